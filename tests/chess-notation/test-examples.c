/* The figures of Evans and Hamkins, and the family of the first. */
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/chess/infinite/play.h"
#include "engine/games/chess/examples.h"
#include "engine/games/chess/position.h"
#include "engine/games/chess/roller.h"

#include <string.h>

static const UpChess *board_of(const UpPosition *position) {
  return up_position_chess(position)->study.chess;
}

static UpPosition *example(const char *name) {
  return up_example_position(up_example_find(name));
}

/* Each move must be legal, and be marked as a check or a mate exactly when it is one. */
static UpChessStatus replay(const UpPosition *start, const char *line) {
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  g_autoptr(UpPosition) position = up_position_ref(start);
  UpChessStatus status = UP_CHESS_PLAYING;

  for (char **word = words; *word != NULL; word++) {
    g_autoptr(UpPosition) before = g_steal_pointer(&position);
    g_autoptr(GError) error = NULL;
    UpChessMove move;

    up_chess_position_read_move(before, *word, &move, &error);
    g_assert_no_error(error);
    position = up_chess_position_play(before, move, NULL);
    g_assert_true(up_chess_status(board_of(position), &status, NULL));
    g_assert_cmpint(status == UP_CHESS_CHECK, ==, strchr(*word, '+') != NULL);
    g_assert_cmpint(status == UP_CHESS_CHECKMATE, ==, strchr(*word, '#') != NULL);
  }
  return status;
}

static UpPosition *completed(const UpPosition *drawn, const char *missing) {
  g_autoptr(GArray) men =
      up_chess_read_men(missing != NULL ? missing : "", up_chess_dimensions(board_of(drawn)), NULL);
  g_autoptr(UpChess) chess =
      up_chess_put(board_of(drawn), (const UpPlaced *)men->data, men->len, NULL);

  return up_chess_position_edited(drawn, chess);
}

static void test_figure(gconstpointer data) {
  const UpChessFigure *figure = data;
  const char *const marks[] = {figure->emphasised, figure->areas, figure->arrow};
  g_autoptr(UpPosition) drawn = example(figure->name);
  g_autoptr(UpPosition) position = completed(drawn, figure->missing);

  g_assert_null(up_position_chess(drawn)->note);
  g_assert_false(up_box_is_empty(up_position_chess(drawn)->frame));
  g_assert_false(up_chess_king_is_exposed(board_of(position)));
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    g_autoptr(GArray) boxes = up_chess_read_boxes(marks[i] != NULL ? marks[i] : "",
                                                  up_chess_dimensions(board_of(drawn)), NULL);

    g_assert_nonnull(boxes);
  }
  for (const UpChessFigureLine *line = figure->lines; line->moves != NULL; line++)
    replay(position, line->moves);
}

static void test_every_example_is_a_figure(void) {
  for (const UpNamedExample *named = up_chess_examples(); named->name != NULL; named++)
    g_assert_nonnull(up_chess_figure_find(named->name));
}

/* The rooks of Figure 10 stand 3 apart on a diagonal, each in a tower with no top. */
static void test_towers_have_no_end(void) {
  g_autoptr(UpPosition) position = example("evans-hamkins-10");
  const UpChess *chess = board_of(position);
  const UpCoord rook = up_coord_along((UpCoord){18, 22, 0}, (UpCoord){3, 3, 0}, 1000000000000);
  const UpCoord high = up_coord_add(rook, (UpCoord){.y = 1000000000000});
  guint64 steps = 0;

  g_assert_true(up_man_is(up_chess_at(chess, rook), UP_ROOK, UP_RIGHT));
  g_assert_cmpuint(up_chess_cast(chess, rook, up_direction_between(rook, high, &steps)).steps, ==,
                   UP_ENDLESS);
  for (gint64 side = -1; side <= 1; side += 2)
    g_assert_true(
        up_man_is(up_chess_at(chess, up_coord_add(high, (UpCoord){.x = side})), UP_PAWN, UP_LEFT));
  g_assert_cmpuint(up_chess_n_listed(chess), <, 400);
}

/* The rook checks from below the black king, and then the queen from behind him. */
static char *rolling_line(guint n) {
  GString *line = g_string_new(NULL);

  for (guint i = 0; i < n; i++) {
    const guint file = 5 + i - i % 2;

    g_string_append_printf(line, i % 2 == 0 ? "R(%u,3)" : "Q(%u,5)", file);
    if (i + 1 < n)
      g_string_append_printf(line, "+ K(%u,4) ", 6 + i);
  }
  return g_string_free(g_string_append_c(line, '#'), FALSE);
}

static void test_roller(void) {
  g_autoptr(UpPosition) drawn = example("evans-hamkins-1");
  g_autoptr(UpPosition) generated = up_chess_roller(17, NULL);

  g_assert_true(up_chess_equal(board_of(drawn), board_of(generated)));
  for (guint n = 1; n <= 40; n++) {
    g_autoptr(UpPosition) position = up_chess_roller(n, NULL);
    g_autofree char *line = rolling_line(n);

    g_assert_cmpint(replay(position, line), ==, UP_CHESS_CHECKMATE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const UpChessFigure *figure = up_chess_figures(); figure->name != NULL; figure++) {
    g_autofree char *path = g_strconcat("/examples/", figure->name, NULL);

    g_test_add_data_func(path, figure, test_figure);
  }
  g_test_add_func("/examples/all-are-figures", test_every_example_is_a_figure);
  g_test_add_func("/examples/towers", test_towers_have_no_end);
  g_test_add_func("/examples/roller", test_roller);
  return g_test_run();
}
