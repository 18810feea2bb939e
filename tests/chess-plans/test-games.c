/* Whole games under a plan. Every position is derived afresh, and must agree with the one before.
 */
#include "engine/chess/infinite/play.h"
#include "engine/ordinals/arithmetic.h"
#include "tests/chess-plans/derivation.h"
#include "tests/support/races.h"

static UpEngine *engine;

typedef struct {
  UpPosition *position;
  UpChessVerdict *verdict;
} Game;

static Game game_from(const char *expression) {
  UpPosition *position = position_of(engine, expression);

  return (Game){position, derived(engine, position)};
}

static void clear_game(Game *game) {
  up_position_unref(game->position);
  up_chess_verdict_unref(game->verdict);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, clear_game)

static const UpChess *board_of(const Game *game) {
  return up_position_chess(game->position)->study.chess;
}

/* Each move of White's takes exactly 1 off the value, and none of Black's adds to it. */
static void play(Game *game, UpChessMove move) {
  g_autoptr(GError) error = NULL;
  g_auto(Game) before = *game;

  game->position = up_chess_position_play(before.position, move, &error);
  g_assert_no_error(error);
  game->verdict = derived(engine, game->position);
  if (game->verdict->value == NULL)
    g_error("%s", game->verdict->words);

  g_autoptr(UpOrdinal) successor = up_ordinal_successor(game->verdict->value);
  if (up_chess_turn(board_of(&before)) == UP_LEFT)
    g_assert_cmpint(up_ordinal_compare(successor, before.verdict->value), ==, 0);
  else
    g_assert_cmpint(up_ordinal_compare(game->verdict->value, before.verdict->value), <=, 0);
}

static void assert_value(const Game *game, const char *expected) {
  g_autofree char *value = verdict_to_text(game->verdict);

  g_assert_cmpstr(value, ==, expected);
}

static void assert_mated(const Game *game) {
  UpChessStatus status = UP_CHESS_PLAYING;

  g_assert_true(up_chess_status(board_of(game), &status, NULL));
  g_assert_cmpint(status, ==, UP_CHESS_CHECKMATE);
  assert_value(game, "0");
}

static void test_recorded(gconstpointer id) {
  g_autofree char *name = g_strdup_printf("figure-%s.moves", (const char *)id);
  g_autofree char *expression = g_strdup_printf(FIGURE("%s"), (const char *)id);
  g_autofree char *text = NULL;
  g_auto(Game) game = game_from(expression);

  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "chess-plans", name, NULL),
                                    &text, NULL, NULL));

  g_auto(GStrv) words = g_strsplit_set(g_strstrip(text), " \n", -1);
  for (char **word = words; *word != NULL; word++) {
    UpChessMove move;

    g_assert_true(up_chess_position_read_move(game.position, *word, &move, NULL));
    play(&game, move);
  }
  assert_mated(&game);
}

static UpChessMove first_move(const Game *game) {
  g_assert_cmpuint(game->verdict->line->len, >, 0);
  return g_array_index(game->verdict->line, UpChessMove, 0);
}

/* The sample's value is held against the position that it leads to. */
static void announce(Game *game, GRand *chance) {
  const GArray *all = game->verdict->announcements;
  const UpChessAnnouncement *one =
      &g_array_index(all, UpChessAnnouncement, g_rand_int_range(chance, 0, (gint32)all->len));
  const UpChessSample sample =
      g_array_index(one->samples, UpChessSample, g_rand_int_range(chance, 0, 3));
  g_autoptr(UpOrdinal) promised = up_ordinal_ref(sample.value);

  play(game, up_slide_move(&one->ray, sample.steps));
  g_assert_cmpint(up_ordinal_compare(game->verdict->value, promised), ==, 0);
}

/* Black announces when he pleases, and so may forgo checks, or leave his rook to be taken. */
static void test_random(gconstpointer expression) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(g_str_hash(expression));
  g_auto(Game) game = game_from(expression);

  while (game.verdict->line->len > 0)
    if (game.verdict->announcements->len > 0 && g_rand_boolean(chance))
      announce(&game, chance);
    else
      play(&game, first_move(&game));
  assert_mated(&game);
}

typedef struct {
  const UpChessStudy *study;
  guint most;
  GArray *line;
} Skip;

static void skip(UpWorker *worker, gpointer data) {
  Skip *request = data;

  request->line =
      up_chess_plan_skip_checks(worker, request->study->plan, request->study->chess, request->most);
}

/* Returns the count of moves. */
static guint fast_forward(Game *game, guint most) {
  Skip request = {&up_position_chess(game->position)->study, most, NULL};

  test_run(engine, skip, &request);

  g_autoptr(GArray) line = request.line;
  for (guint i = 0; i < line->len; i++)
    play(game, g_array_index(line, UpChessMove, i));
  return line->len;
}

static void test_fast_forward(void) {
  g_auto(Game) game = game_from(FIGURE("9"));

  g_assert_cmpuint(fast_forward(&game, 1000), ==, 4);
  assert_value(&game, "w^2*4");
  g_assert_cmpuint(fast_forward(&game, 1000), ==, 0);
  play(&game, (UpChessMove){{6, 6, 0}, {6, 9, 0}});
  g_assert_cmpuint(fast_forward(&game, 1000), ==, 3);
  assert_value(&game, "w^2*3+w*7");

  g_auto(Game) far = game_from("Put(" FIGURE("6a") ", \"K12,1000000003\")");
  g_assert_cmpuint(fast_forward(&far, 20), ==, 20);
  assert_value(&far, "w^2+999999988");
}

/* It is saved as its text. */
static void test_saved_midway(void) {
  g_auto(Game) game = game_from("Play(" FIGURE("10") ", \"13,6>16,9 17,8>16,9\")");

  for (guint i = 0; i < 20; i++) {
    g_autofree char *text = up_position_to_text(game.position, NULL);
    g_autofree char *value = verdict_to_text(game.verdict);
    g_auto(Game) opened = game_from(text);

    assert_value(&opened, value);
    for (guint j = 0; j < 5 && game.verdict->line->len > 0; j++)
      play(&game, first_move(&game));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/plans/random/6a", FIGURE("6a"), test_random);
  g_test_add_data_func("/plans/random/6b", FIGURE("6b"), test_random);
  g_test_add_data_func("/plans/random/6c", FIGURE("6c"), test_random);
  g_test_add_data_func("/plans/random/towers", "Towers(2)", test_random);
  g_test_add_func("/plans/fast-forward", test_fast_forward);
  if (!test_looks_for_races()) {
    g_test_add_data_func("/plans/recorded/9", "9", test_recorded);
    g_test_add_data_func("/plans/recorded/10", "10", test_recorded);
    g_test_add_data_func("/plans/random/10", FIGURE("10"), test_random);
    g_test_add_func("/plans/saved-midway", test_saved_midway);
  }

  g_autoptr(UpEngine) shared = engine = test_engine_new(1);
  return g_test_run();
}
