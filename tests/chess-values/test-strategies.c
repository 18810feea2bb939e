/* Whole games, in which the computer plays one side or both. */
#include "engine/games/chess/position.h"
#include "engine/games/examples.h"
#include "tests/chess-values/positions.h"

/* An example's name, or ICN. */
static UpPosition *position_of(const char *text) {
  const UpNamedExample *example = up_example_find(text);

  if (example != NULL)
    return up_example_position(example);

  g_autoptr(UpChess) chess = chess_of(text);
  return up_chess_position_new(&(UpChessGame){.study.chess = chess, .frame = UP_EMPTY_BOX});
}

static UpChessMove computer_move(UpWorker *worker, const UpChessGame *game,
                                 UpChessStrategy expected) {
  UpChessStrategy strategy = UP_CHESS_GUESSES;
  UpChessMove move = {0};

  g_assert_true(up_chess_choose_move(worker, &game->study, &move, &strategy));
  g_assert_cmpint(strategy, ==, expected);
  return move;
}

static UpChessMove chance_move(GRand *chance, const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  g_autoptr(GArray) moves = moves_up_to(state, 6);

  return g_array_index(moves, UpChessMove, g_rand_int_range(chance, 0, (gint32)moves->len));
}

static void make_move(UpPosition **position, UpChessMove move) {
  g_autoptr(UpPosition) before = *position;
  g_autoptr(GError) error = NULL;

  *position = up_chess_position_play(before, move, &error);
  g_assert_no_error(error);
}

/* Plays to mate, and counts the winner's moves. His value must fall with each of them, and never
 * rise. The defender plays by chance, if that is given. */
static guint play_out(UpWorker *worker, const UpPosition *start, UpSide winner, GRand *chance) {
  g_autoptr(UpPosition) position = up_position_ref(start);
  g_autoptr(UpChessVerdict) before =
      up_chess_appraise(worker, &up_position_chess(start)->study, winner);
  guint n_moves = 0;

  g_assert_nonnull(before->value);
  while (status_of(up_position_chess(position)->study.chess) != UP_CHESS_CHECKMATE) {
    const UpChessGame *game = up_position_chess(position);
    const bool attacks = up_chess_turn(game->study.chess) == winner;
    const UpChessMove move = attacks          ? computer_move(worker, game, UP_CHESS_REDUCES)
                             : chance != NULL ? chance_move(chance, game->study.chess)
                                              : computer_move(worker, game, UP_CHESS_DELAYS);
    g_autoptr(UpChessVerdict) label = up_chess_appraise_move(worker, &game->study, move, winner);

    g_assert_nonnull(label->value);
    g_assert_cmpint(up_ordinal_compare(label->value, before->value), <=, attacks ? -1 : 0);
    make_move(&position, move);
    up_chess_verdict_unref(before);
    before = up_chess_appraise(worker, &up_position_chess(position)->study, winner);
    g_assert_nonnull(before->value);
    g_assert_cmpint(up_ordinal_compare(before->value, label->value), <=, 0);
    n_moves += attacks;
  }
  g_assert_cmpint(up_chess_turn(up_position_chess(position)->study.chess), !=, winner);
  g_assert_cmpuint(length_of(before), ==, 0);
  return n_moves;
}

static void test_exact_games(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *text;
    UpSide winner;
    guint length;
  } games[] = {
      {"evans-hamkins-2", UP_LEFT, 4},
      {"b r3,-3|q3,-5|K5,-4|k9,-4", UP_RIGHT, 3},
  };

  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(UpPosition) position = position_of(games[i].text);

    g_assert_cmpuint(play_out(worker, position, games[i].winner, NULL), ==, games[i].length);
  }
}

static void test_chance_defence(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(11);
  g_autoptr(UpPosition) position = position_of("evans-hamkins-2");

  for (guint round = 0; round < 3; round++)
    g_assert_cmpuint(play_out(worker, position, UP_LEFT, chance), <=, 4);
}

/* Black's longest defence is an announcement, which no shorter game can follow. */
static void test_transfinite_games(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const figures[] = {"5a", "3", "4b", "5b", "5c", "6a", "6b", "6c", "9"};

  for (guint i = 0; i < (g_test_slow() ? G_N_ELEMENTS(figures) : 1); i++) {
    g_autofree char *text = g_strdup_printf("evans-hamkins-%s", figures[i]);
    g_autoptr(UpPosition) position = position_of(text);
    const guint n_moves = play_out(worker, position, UP_LEFT, NULL);

    g_test_message("Figure %s: mate after %u moves", figures[i], n_moves);
    g_assert_cmpuint(n_moves, >, 4);
  }
}

/* White plays by chance, and never gets a value. */
static void test_maintaining(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const texts[] = {
      "b Q3,3|Q8,9|k3,4|K20,20",
      "b K0,0|R5,1|k3,3",
      PERPETUAL,
  };
  g_autoptr(GRand) chance = g_rand_new_with_seed(5);

  /* In the last, Black first seeks a mate of his own at length. */
  for (guint i = 0; i < G_N_ELEMENTS(texts) - !g_test_slow(); i++) {
    g_autoptr(UpPosition) position = position_of(texts[i]);

    for (guint ply = 0; ply < 8; ply++) {
      const UpChessGame *game = up_position_chess(position);
      g_autoptr(UpChessVerdict) verdict = up_chess_appraise(worker, &game->study, UP_LEFT);

      g_assert_cmpint(verdict->basis, ==, UP_CHESS_NO_VALUE);
      make_move(&position, ply % 2 == 0 ? computer_move(worker, game, UP_CHESS_MAINTAINS)
                                        : chance_move(chance, game->study.chess));
    }
  }
}

static void test_game_over(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const texts[] = {"b k0,0|R0,1|Q0,-1", "b k0,0|R1,9|R-1,9|R9,1|R9,-1"};

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(UpChess) chess = chess_of(texts[i]);
    UpChessStrategy strategy = UP_CHESS_GUESSES;
    UpChessMove move = {0};

    g_assert_false(up_chess_choose_move(worker, &(UpChessStudy){.chess = chess}, &move, &strategy));
  }
}

/* With Black to move, the value is the greatest that a move leaves. */
static void test_labels(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) chess = chess_of("b Q3,2|Q7,3|k7,8");
  g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  g_autoptr(GArray) moves = moves_up_to(state, 1);
  const UpChessStudy study = {.chess = chess};
  g_autoptr(UpChessVerdict) verdict = up_chess_appraise(worker, &study, UP_LEFT);
  g_autoptr(UpChessVerdict) illegal =
      up_chess_appraise_move(worker, &study, move_of(7, 8, 7, 7), UP_LEFT);
  guint longest = 0;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(UpChessVerdict) label =
        up_chess_appraise_move(worker, &study, g_array_index(moves, UpChessMove, i), UP_LEFT);
    const guint length = length_of(label);

    longest = MAX(longest, length);
  }
  g_assert_cmpuint(longest, ==, length_of(verdict));
  g_assert_cmpint(illegal->basis, ==, UP_CHESS_UNKNOWN);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/strategies/exact-games", test_exact_games);
  test_add_job("/strategies/chance-defence", test_chance_defence);
  test_add_job("/strategies/maintaining", test_maintaining);
  test_add_job("/strategies/game-over", test_game_over);
  test_add_job("/strategies/labels", test_labels);
  test_add_job("/strategies/transfinite-games", test_transfinite_games);
  return g_test_run();
}
