/* Filling, pasting and repeating boxes, against answers found square by square. */
#include "engine/chess/infinite/repeat.h"

#define WHITE(kind) ((UpMan){kind, UP_LEFT})
#define BLACK(kind) ((UpMan){kind, UP_RIGHT})

static const gint64 FAR = G_GINT64_CONSTANT(1000000000000);

static UpCoord at(gint64 x, gint64 y) {
  return (UpCoord){x, y, 0};
}

static UpChess *board_of(guint dimensions, const UpPlaced *men, guint n_men) {
  return up_chess_new(&(UpChessParts){dimensions, UP_LEFT, men, n_men, NULL, 0}, NULL);
}

static void assert_holds(const UpChess *chess, UpCoord square, UpMan man) {
  g_assert_cmpstr(up_man_name(up_chess_at(chess, square)), ==, up_man_name(man));
}

static void assert_says(GError **error, const char *words) {
  g_assert_nonnull(*error);
  if (strstr((*error)->message, words) == NULL)
    g_error("“%s” does not say “%s”", (*error)->message, words);
  g_clear_error(error);
}

static UpStepSet steps_of(const char *text) {
  UpStepSet steps;

  g_assert_true(up_steps_read(text, 3, &steps, NULL));
  return steps;
}

static void assert_steps(UpStepSet steps, const char *text) {
  g_autofree char *printed = up_steps_to_text(&steps, 2);

  g_assert_cmpstr(printed, ==, text);
}

static void test_steps_are_read(void) {
  GError *error = NULL;
  UpStepSet steps;

  assert_steps(steps_of(" (0, 2)  (−3 ,+1);4,4"), "0,2; -3,1; 4,4");
  assert_steps(steps_of(""), "");
  g_assert_cmpint(steps_of("1,2,3").steps[0].z, ==, 3);
  g_assert_false(up_steps_read("1,2,3", 2, &steps, &error));
  assert_says(&error, "“1,2,3” is not a step");
  g_assert_false(up_steps_read("0,1 up", 2, &steps, &error));
  assert_says(&error, "“up” is not a step");
  g_assert_false(up_steps_read("1,0 2,0 3,0 4,0 5,0", 2, &steps, &error));
  assert_says(&error, "at most four");
}

static void test_ways_are_toggled(void) {
  const UpBox box = {at(1, 1), at(3, 2)};
  UpStepSet steps = up_steps_toggle(&(UpStepSet){0}, at(0, 1), box);

  assert_steps(steps, "0,2");
  assert_steps(steps = up_steps_toggle(&steps, at(-1, 0), box), "0,2; -3,0");
  assert_steps(steps = up_steps_toggle(&steps, at(0, -1), box), "0,2; -3,0; 0,-2");
  assert_steps(steps = up_steps_toggle(&steps, at(1, 1), box), "-3,0; 3,2");
  assert_steps(steps = up_steps_toggle(&steps, at(-1, 0), box), "3,2");
  steps = steps_of("5,7");
  assert_steps(up_steps_toggle(&steps, at(-1, -1), box), "5,7; -5,-7");
}

static bool is_multiple(gint64 offset, gint64 step, bool both_ways) {
  return offset % step == 0 && (both_ways || offset / step >= 0);
}

/* A box of two squares, one of them empty, repeats in each half plane, quarter and whole plane. */
static void test_both_ways(void) {
  static const char *const texts[] = {"2,0 0,3", "2,0 -2,0 0,3", "2,0 0,3 0,-3",
                                      "0,-3 2,0 -2,0 0,3"};
  const UpPlaced rook = {at(FAR, 1), BLACK(UP_ROOK)};
  const UpBox box = {rook.square, at(FAR + 1, 1)};
  g_autoptr(UpChess) seed = board_of(2, &rook, 1);

  for (guint both = 0; both < G_N_ELEMENTS(texts); both++) {
    const UpStepSet steps = steps_of(texts[both]);
    g_autoptr(UpChess) chess = up_chess_repeat_along(seed, box, &steps, NULL);
    g_autoptr(GArray) motifs = up_chess_motifs(chess);

    for (gint64 x = -7; x <= 7; x++)
      for (gint64 y = -7; y <= 7; y++)
        assert_holds(chess, at(FAR + x, 1 + y),
                     is_multiple(x, 2, both & 1) && is_multiple(y, 3, both & 2) ? rook.man
                                                                                : (UpMan){0});
    g_assert_cmpuint(motifs->len, ==, 1);
    g_assert_cmpuint(g_array_index(motifs, UpMotif, 0).steps.count, ==, steps.count);

    const UpBox copy = {at(FAR + 20, 31), at(FAR + 20, 31)};
    g_autoptr(UpChess) ended = up_chess_end_motifs_in(chess, copy, NULL);
    g_assert_true(up_chess_equal(ended, seed));
  }
}

static void test_bad_steps(void) {
  static const char *const cases[][2] = {
      {"", "one line or two"},      {"1,0 0,1 1,1", "one line or two"}, {"0,0", "cannot be zero"},
      {"1,0 2,0", "opposite ways"}, {"0,1 0,-1 0,-2", "opposite ways"}, {"0,1 0,-4097", "limit"},
      {"0,0,1", "third coordinate"}};
  const UpPlaced pawn = {at(1, 1), WHITE(UP_PAWN)};
  g_autoptr(UpChess) seed = board_of(2, &pawn, 1);
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const UpStepSet steps = steps_of(cases[i][0]);

    g_assert_null(up_chess_repeat_along(seed, (UpBox){at(1, 1), at(1, 1)}, &steps, &error));
    assert_says(&error, cases[i][1]);
  }
}

static void test_only_motifs_in_the_box_end(void) {
  const UpPlaced men[] = {{at(1, 1), WHITE(UP_PAWN)}, {at(3, 1), BLACK(UP_PAWN)}};
  const UpStepSet steps = steps_of("0,2 0,-2");
  g_autoptr(UpChess) seed = board_of(2, men, 2);
  g_autoptr(UpChess) one = up_chess_repeat_along(seed, (UpBox){at(1, 1), at(1, 1)}, &steps, NULL);
  g_autoptr(UpChess) two = up_chess_repeat_along(one, (UpBox){at(3, 1), at(3, 1)}, &steps, NULL);
  g_autoptr(UpChess) ended = up_chess_end_motifs_in(two, (UpBox){at(2, -9), at(5, -5)}, NULL);
  GError *error = NULL;

  g_assert_true(up_chess_equal(ended, one));
  g_assert_null(up_chess_end_motifs_in(two, (UpBox){at(1, 2), at(9, 2)}, &error));
  assert_says(&error, "no pattern");
}

static void test_fill(void) {
  g_autoptr(UpChess) empty = board_of(3, NULL, 0);
  const UpBox box = {{1, 1, 5}, {4, 3, 5}};
  g_autoptr(UpChess) filled = up_chess_fill_box(empty, box, BLACK(UP_PAWN), NULL);
  GError *error = NULL;

  g_assert_cmpuint(up_chess_n_listed(filled), ==, 12);
  assert_holds(filled, box.high, BLACK(UP_PAWN));
  g_assert_null(up_chess_fill_box(empty, box, BLACK(UP_KING), &error));
  assert_says(&error, "two kings");
  g_assert_null(up_chess_fill_box(empty, box, BLACK(UP_KNIGHT), &error));
  assert_says(&error, "no knight");
  g_assert_null(up_chess_fill_box(empty, up_box_of_all(3), BLACK(UP_PAWN), &error));
  assert_says(&error, "limit");
}

static void test_paste(void) {
  const UpPlaced men[] = {
      {at(1, 1), WHITE(UP_KING)}, {at(3, 1), BLACK(UP_ROOK)}, {at(12, 1), WHITE(UP_PAWN)}};
  const UpBox box = {at(1, 1), at(3, 1)};
  g_autoptr(UpChess) chess = board_of(2, men, 3);
  g_autoptr(UpChess) space = board_of(3, NULL, 0);
  g_autoptr(UpChess) beside = up_chess_paste(chess, chess, box, at(11, 1), NULL);
  g_autoptr(UpChess) over = up_chess_paste(chess, chess, box, at(0, 1), NULL);
  g_autoptr(UpChess) lifted = up_chess_paste(space, chess, box, (UpCoord){FAR, 0, 7}, NULL);
  GError *error = NULL;

  assert_holds(beside, at(1, 1), WHITE(UP_KING));
  assert_holds(beside, at(11, 1), (UpMan){0});
  assert_holds(beside, at(12, 1), (UpMan){0});
  assert_holds(beside, at(13, 1), BLACK(UP_ROOK));
  assert_holds(over, at(0, 1), WHITE(UP_KING));
  assert_holds(over, at(1, 1), (UpMan){0});
  assert_holds(lifted, (UpCoord){FAR, 0, 7}, WHITE(UP_KING));
  assert_holds(lifted, (UpCoord){FAR + 2, 0, 7}, BLACK(UP_ROOK));
  g_assert_null(up_chess_paste(chess, chess, box, at(UP_LIMIT_COORDINATE - 1, 1), &error));
  assert_says(&error, "limit");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chess-editor/steps-are-read", test_steps_are_read);
  g_test_add_func("/chess-editor/ways-are-toggled", test_ways_are_toggled);
  g_test_add_func("/chess-editor/both-ways", test_both_ways);
  g_test_add_func("/chess-editor/bad-steps", test_bad_steps);
  g_test_add_func("/chess-editor/only-motifs-in-the-box-end", test_only_motifs_in_the_box_end);
  g_test_add_func("/chess-editor/fill", test_fill);
  g_test_add_func("/chess-editor/paste", test_paste);
  return g_test_run();
}
