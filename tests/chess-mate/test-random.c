/* The search against a plain solver, on positions made by chance. `-m thorough` tries more. */
#include "tests/chess-mate/searches.h"

enum {
  SPREAD = 3, /* of the men round Black's king */
  REACH = 2,
  NEAR_STEPS = 2 * SPREAD + REACH, /* cover the window from any man */
  FAR_STEPS = 14,                  /* of Black's */
};

typedef struct {
  const char *letters;
  guint depth; /* to which the plain solver looks */
  guint count;
} Material;

typedef struct {
  UpChessState *state;
  UpBox box; /* where White may move */
  guint64 white_steps;
} Plain;

static bool mates_in(const Plain *plain, guint depth);

static bool loses_in(const Plain *plain, guint depth) {
  if (depth == 0 && !up_chess_is_in_check(plain->state, UP_RIGHT))
    return false;

  /* A far check can be blocked far away. */
  const bool is_in_check = up_chess_is_in_check(plain->state, UP_RIGHT);
  g_autoptr(GArray) moves = moves_up_to(plain->state, is_in_check ? G_MAXINT : FAR_STEPS);
  bool loses = moves->len > 0 || is_in_check;
  for (guint i = 0; i < moves->len && loses; i++) {
    up_chess_state_make(plain->state, g_array_index(moves, UpChessMove, i));
    loses = mates_in(plain, depth);
    up_chess_state_unmake(plain->state);
  }
  return loses;
}

static bool mates_in(const Plain *plain, guint depth) {
  if (depth == 0)
    return false;
  if (mates_in(plain, depth - 1))
    return true;

  g_autoptr(GArray) moves = moves_up_to(plain->state, plain->white_steps);
  bool mates = false;
  for (guint i = 0; i < moves->len && !mates; i++) {
    const UpChessMove move = g_array_index(moves, UpChessMove, i);

    if (!up_box_contains(&plain->box, move.to))
      continue;
    up_chess_state_make(plain->state, move);
    mates = loses_in(plain, depth - 1);
    up_chess_state_unmake(plain->state);
  }
  return mates;
}

static bool wins_in(const Plain *plain, guint depth) {
  return up_chess_state_turn(plain->state) == UP_LEFT ? mates_in(plain, depth)
                                                      : loses_in(plain, depth);
}

/* White's first move is taken from the verdict, since trying all his long ones is too slow. */
static void assert_mate_holds(const Plain *plain, const UpChessVerdict *verdict) {
  const guint given = up_chess_state_turn(plain->state) == UP_LEFT ? 1
                      : length_of(verdict) > 1                     ? 2
                                                                   : 0;

  for (guint i = 0; i < given; i++) {
    const UpChessMove move = g_array_index(verdict->line, UpChessMove, i);

    g_assert_true(up_chess_is_legal(plain->state, move));
    up_chess_state_make(plain->state, move);
  }
  g_assert_true(loses_in(plain, length_of(verdict) - (given > 0)));
  for (guint i = 0; i < given; i++)
    up_chess_state_unmake(plain->state);
}

/* Returns the verdict's basis. */
static UpChessBasis compare(UpWorker *worker, const UpChess *chess, guint depth) {
  const UpBox window = up_box_grown(up_chess_hull(chess), REACH, 2);
  g_autoptr(UpChessState) state = up_chess_state_new(chess, up_box_grown(window, 16, 2), NULL);
  g_autoptr(UpChessVerdict) verdict = up_chess_search(worker, chess, REACH, true, UP_LEFT);
  const Plain confined = {state, window, NEAR_STEPS + REACH};
  const Plain roaming = {state, up_box_of_all(2), FAR_STEPS + 2 * NEAR_STEPS};

  if (verdict->value == NULL || !up_ordinal_is_finite(verdict->value)) {
    g_assert_false(wins_in(&confined, MIN(depth, up_chess_turn(chess) == UP_LEFT ? 2 : 1)));
    return verdict->basis;
  }

  const guint length = length_of(verdict);
  if (verdict->basis == UP_CHESS_PROVED)
    assert_tree_holds(worker, verdict, chess);
  else if (length <= depth)
    assert_mate_holds(&roaming, verdict);
  if (length > 0 && !verdict->is_bound)
    g_assert_false(wins_in(&confined, MIN(depth, length - 1)));
  return verdict->basis;
}

/* A check leaves Black no long moves, which are the hard part. */
static UpChess *draw(GRand *chance, const char *letters, UpSide turn) {
  for (;;) {
    g_autoptr(UpChess) chess = scatter(chance, letters, SPREAD, turn);

    if (turn == UP_LEFT || status_of(chess) != UP_CHESS_CHECK)
      return g_steal_pointer(&chess);
  }
}

static void test_against_plain_solver(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const Material materials[] = {
      {"QQ", 3, 6},
      {"QRK", 2, 6},
      {"QQRp", 2, 8},
      {"QQRr", 2, 8},
      {"QRRBNKbn", 2, 8},
      {"QQQRKqp", 2, 8},
      {"RRRNPPb", 2, 6},
      {"QQRBPPPPPPPPPn", 2, 6},
      {"QQpppppppppppr", 2, 6},
  };
  g_autoptr(GRand) chance = g_rand_new_with_seed(7);
  guint counts[UP_CHESS_MAIN_LINE + 1] = {0};

  for (guint i = 0; i < G_N_ELEMENTS(materials); i++)
    for (guint j = 0; j < materials[i].count * (g_test_thorough() ? 20 : 1); j++) {
      g_autoptr(UpChess) chess =
          draw(chance, materials[i].letters, j % 2 == 0 ? UP_LEFT : UP_RIGHT);

      counts[compare(worker, chess, materials[i].depth)]++;
    }
  g_test_message("%u proved, %u in a window, %u infinite, %u unknown", counts[UP_CHESS_PROVED],
                 counts[UP_CHESS_IN_WINDOW], counts[UP_CHESS_MAIN_LINE], counts[UP_CHESS_UNKNOWN]);
  g_assert_cmpuint(counts[UP_CHESS_PROVED], >, 10);
  g_assert_cmpuint(counts[UP_CHESS_IN_WINDOW], >, 2);
  g_assert_cmpuint(counts[UP_CHESS_UNKNOWN], >, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/mate/plain-solver", test_against_plain_solver);
  return g_test_run();
}
