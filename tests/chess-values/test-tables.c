#include "engine/base/worker.h"
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/mate/search.h"
#include "engine/chess/infinite/tables/bare-king.h"
#include "engine/chess/infinite/tables/table.h"
#include "tests/chess-values/positions.h"
#include "tests/support/races.h"

typedef struct {
  const char *letters;
  guint reach;
  guint king_reach;
} Case;

typedef struct {
  UpWorker *worker;
  UpTableWindow window;
  UpChessTable *table;
} Tabled;

static Tabled open_table(UpWorker *worker, const Case *given) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(1);
  g_autoptr(UpChess) chess = scatter(chance, given->letters, 9, UP_RIGHT);
  Tabled tabled = {worker, {.reach = given->reach, .king_reach = given->king_reach}, NULL};

  g_assert_true(up_force_of(chess, &tabled.window.force));
  tabled.table = up_chess_table_open(worker, &tabled.window);
  return tabled;
}

static guint look_up(const Tabled *tabled, const UpChessState *state) {
  UpFormation formation;

  if (!up_window_formation(&tabled->window, state, &formation))
    return UP_TABLE_NO_MATE;
  return up_chess_table_solve(tabled->worker, tabled->table, &formation,
                              up_chess_state_turn(state));
}

/* From the table's values after each move that the rules allow. */
static guint work_out(const Tabled *tabled, UpChessState *state) {
  g_autoptr(GArray) moves = moves_up_to(state, 2 * tabled->window.reach + 2);
  const bool is_whites = up_chess_state_turn(state) == UP_LEFT;
  guint best = is_whites ? UP_TABLE_NO_MATE : 0;

  if (!is_whites && moves->len == 0 && !up_chess_is_in_check(state, UP_RIGHT))
    return UP_TABLE_NO_MATE;
  for (guint i = 0; i < moves->len; i++) {
    up_chess_state_make(state, g_array_index(moves, UpChessMove, i));

    const guint length = look_up(tabled, state);
    up_chess_state_unmake(state);
    best = is_whites ? MIN(best, length + 1) : MAX(best, length);
  }
  return best;
}

/* Only the true values satisfy these equations everywhere. It also follows best play, since few
 * positions by chance are near a mate. */
static guint assert_equations(const Tabled *tabled, UpChessState *state, GRand *chance) {
  const guint length = look_up(tabled, state);
  g_autoptr(GArray) moves = moves_up_to(state, 2 * tabled->window.reach + 2);
  const guint start = g_rand_int_range(chance, 0, G_MAXINT16);
  const guint next = length - (up_chess_state_turn(state) == UP_LEFT);

  g_assert_cmpuint(length, ==, work_out(tabled, state));
  for (guint i = 0; i < moves->len && length != UP_TABLE_NO_MATE; i++) {
    up_chess_state_make(state, g_array_index(moves, UpChessMove, (start + i) % moves->len));
    if (look_up(tabled, state) == next)
      return 1 + assert_equations(tabled, state, chance);
    up_chess_state_unmake(state);
  }
  return 0;
}

static void test_against_rules(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const Case cases[] = {
      {"QQ", 5, 0},   {"QQ", 17, 0},  {"KQR", 4, 6},  {"KRR", 4, 5},  {"QQR", 3, 0}, {"QRB", 3, 0},
      {"KQQ", 3, 4},  {"KQN", 3, 4},  {"KQP", 3, 4},  {"QQP", 3, 0},  {"QQN", 3, 0}, {"KQB", 3, 4},
      {"KNNN", 2, 2}, {"RRRR", 2, 0}, {"KRRP", 2, 3}, {"KBBB", 2, 2},
  };
  g_autoptr(GRand) chance = g_rand_new_with_seed(7);
  guint n_followed = 0;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const Tabled tabled = open_table(worker, &cases[i]);

    for (guint round = 0; round < (g_test_slow() ? 20000 : 400); round++) {
      const gint32 distance = g_rand_int_range(chance, 2, (gint32)cases[i].reach + 3);
      g_autoptr(UpChess) chess = scatter(chance, cases[i].letters, distance, round % 2);
      g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
      UpFormation formation;

      if (up_window_formation(&tabled.window, state, &formation))
        n_followed += assert_equations(&tabled, state, chance);
    }
  }
  g_assert_cmpuint(n_followed, >, 3000);
}

static void test_ladders(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint n = 1; n <= 19; n++) {
    g_autoptr(UpChess) chess = ladder(n);
    g_autoptr(UpChessVerdict) verdict = up_chess_consult_tables(worker, chess, 0, true);

    g_assert_cmpint(verdict->basis, ==, UP_CHESS_IN_WINDOW);
    g_assert_cmpuint(length_of(verdict), ==, n);
    g_assert_cmpuint(verdict->reach, ==, 10);
    g_assert_cmpuint(verdict->line->len, ==, 2 * n - 1);
    g_assert_nonnull(verdict->tree);
  }
}

static void test_carried(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const UpCarry carries[] = {
      {.to = {1000000000000, -7, 0}, .mirrors = {true, false}},
      {.to = {-5, UP_LIMIT_COORDINATE - 100, 0}, .mirrors = {false, true}},
      {.to = {100 - UP_LIMIT_COORDINATE, 100 - UP_LIMIT_COORDINATE, 0}, .mirrors = {true, true}},
  };

  for (guint n = 1; n <= 7; n++) {
    g_autoptr(UpChess) chess = ladder(n);

    for (guint i = 0; i < G_N_ELEMENTS(carries); i++) {
      g_autoptr(UpChess) carried = up_chess_carry_all(chess, &carries[i], NULL);
      g_autoptr(UpChessVerdict) verdict = up_chess_consult_tables(worker, carried, 0, true);

      g_assert_cmpuint(length_of(verdict), ==, n);
      g_assert_nonnull(verdict->tree);
    }
  }
}

/* The table's window holds the search's, so the search never does better. */
static void compare_with_search(UpWorker *worker, gpointer letters) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(19);
  guint n_mates = 0;
  guint n_equal = 0;

  for (guint round = 0; n_mates < (g_test_slow() ? 30 : 12); round++) {
    g_autoptr(UpChess) chess = scatter(chance, letters, 3, round % 2);
    g_autoptr(UpChessVerdict) searched = up_chess_search(worker, chess, 1, true, UP_LEFT);

    if (searched->value == NULL)
      continue;

    g_autoptr(UpChessVerdict) tabled = up_chess_consult_tables(worker, chess, 0, true);
    g_assert_cmpuint(length_of(tabled), <=, length_of(searched));
    n_mates++;
    n_equal += length_of(tabled) == length_of(searched);
  }
  g_test_message("%s: %u of %u lengths are equal", (const char *)letters, n_equal, n_mates);
  g_assert_cmpuint(n_equal, >, n_mates / 2);
}

static void test_against_search(void) {
  static const char *const forces[] = {"QQ", "KQR", "KRR", "QRB"};

  for (guint i = 0; i < (g_test_slow() ? G_N_ELEMENTS(forces) : 1); i++) {
    g_autoptr(UpEngine) engine = test_engine_new(2);

    test_run(engine, compare_with_search, (gpointer)forces[i]);
  }
}

static void test_two_queens(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const Tabled tabled = open_table(worker, &(Case){"QQ", 20, 0});
  guint longest = 0;

  for (int first = 0; first < 33 * 33; first++) {
    for (int second = 0; second < first; second++) {
      const UpFormation formation = {
          {{first % 33 - 16, first / 33 - 16}, {second % 33 - 16, second / 33 - 16}}};
      bool checks = false;

      for (guint man = 0; man < 2; man++) {
        const UpSpot spot = formation.spots[man];

        checks |= spot.x == 0 || spot.y == 0 || ABS(spot.x) == ABS(spot.y);
      }
      if (!checks) {
        const guint length = up_chess_table_solve(worker, tabled.table, &formation, UP_LEFT);

        longest = MAX(longest, length);
      }
    }
  }
  g_assert_cmpuint(longest, ==, 4);
}

static void test_outside(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const positions[] = {
      "w Q3,2|Q3,4611686018427387904|k7,8", "w Q3,2|Q3,3|k7,8|p0,0", "w Q3,2,0|Q3,3,0|k7,8,0",
      "w Q3,2|Q3,3|Q3,5|Q3,6|Q3,7|k7,8",    "w Q3,2|Q3,3|K7,8",
  };

  for (guint i = 0; i < G_N_ELEMENTS(positions); i++) {
    g_autoptr(UpChess) chess = chess_of(positions[i]);

    g_assert_null(up_chess_consult_tables(worker, chess, 0, true));
  }
}

typedef struct {
  bool is_interrupted;
  guint n_halts;
  GByteArray *lengths;
} Survey;

static void survey(UpWorker *worker, gpointer data) {
  Survey *found = data;
  const Tabled tabled = open_table(worker, &(Case){"KQR", 4, 8});
  g_autoptr(GRand) chance = g_rand_new_with_seed(3);

  for (guint round = 0; round < 500; round++) {
    g_autoptr(UpChess) chess = scatter(chance, "KQR", 4, round % 2);
    g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
    guint8 length = 0;

    for (;; found->n_halts++) {
      up_worker_begin_attempt(worker, found->is_interrupted ? 23 : 0);
      length = look_up(&tabled, state);
      if (up_worker_end_attempt(worker))
        break;
    }
    g_byte_array_append(found->lengths, &length, 1);
  }
}

static void test_threads_and_halts(void) {
  g_autoptr(UpEngine) alone = test_engine_new(1);
  g_autoptr(UpEngine) crowd = test_engine_new(3);
  g_autoptr(GByteArray) expected = g_byte_array_new();
  g_autoptr(GByteArray) lengths = g_byte_array_new();
  Survey interrupted = {true, 0, lengths};

  test_run(alone, survey, &(Survey){false, 0, expected});
  test_run(crowd, survey, &interrupted);
  g_assert_cmpuint(interrupted.n_halts, >, 10);
  g_assert_cmpmem(lengths->data, lengths->len, expected->data, expected->len);

  /* The table is warm in the next job, so nothing is left to interrupt. */
  interrupted.n_halts = 0;
  test_run(crowd, survey, &interrupted);
  g_assert_cmpuint(interrupted.n_halts, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/tables/against-rules", test_against_rules);
  g_test_add_func("/tables/against-search", test_against_search);
  test_add_job("/tables/two-queens", test_two_queens);
  test_add_job("/tables/outside", test_outside);
  g_test_add_func("/tables/threads-and-halts", test_threads_and_halts);
  if (!test_looks_for_races()) {
    test_add_job("/tables/ladders", test_ladders);
    test_add_job("/tables/carried", test_carried);
  }
  return g_test_run();
}
