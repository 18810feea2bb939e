/* Patterns, rays, boxes and edits, against squares that are worked out one by one. */
#include "engine/chess/infinite/edits.h"
#include "tests/chess-rules/random-chess.h"

#include <string.h>

#define FAR G_GINT64_CONSTANT(1000000000000)

enum {
  MOST_COPIES = 100, /* along a vector: enough to cover a draft's box with a margin of 4 */
  FURTHEST_LOOK = 400,
};

static void assert_man(UpMan found, UpMan expected) {
  g_assert_cmpint(up_man_letter(found), ==, up_man_letter(expected));
}

static void assert_at(const UpChess *chess, gint64 x, gint64 y, char letter) {
  g_assert_cmpint(up_man_letter(up_chess_at(chess, (UpCoord){x, y, 0})), ==, letter);
}

static void write_square(UpBox box, UpMan *men, UpCoord square, UpMan man) {
  const UpCoord at = up_coord_subtract(square, box.low);
  const gint64 side = box.high.x - box.low.x + 1;

  if (up_box_contains(&box, square))
    men[at.x + side * (at.y + side * at.z)] = man;
}

/* By writing every copy, from the last in precedence to the first. */
static UpMan *write_out(const Draft *draft, UpBox box) {
  UpMan *men = g_new0(UpMan, up_box_volume(box));

  for (guint i = draft->patterns->len; i-- > 0;) {
    const UpPattern *pattern = draft->patterns->pdata[i];

    for (guint man = pattern->n_men; man-- > 0;)
      for (guint a = 0; a < MOST_COPIES; a++)
        for (guint b = 0; b < (pattern->n_vectors == 2 ? MOST_COPIES : 1); b++)
          write_square(
              box, men,
              up_coord_along(up_coord_along(pattern->men[man].square, pattern->vectors[0], a),
                             pattern->vectors[1], b),
              pattern->men[man].man);
  }
  for (guint i = 0; i < draft->listed->len; i++)
    write_square(box, men, g_array_index(draft->listed, UpPlaced, i).square,
                 g_array_index(draft->listed, UpPlaced, i).man);
  return men;
}

static void check_box(const UpChess *chess, UpBox box, const UpMan *expected) {
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, NULL);
  const guint side = box.high.x - box.low.x + 1;
  g_autofree UpMan *painted = g_new(UpMan, side * side);
  guint next = 0;

  up_chess_paint(chess, &(UpRaster){box.low, side, side, 1}, painted);
  for (guint64 i = 0; i < up_box_volume(box); i++) {
    assert_man(up_chess_at(chess, box_square(box, i)), expected[i]);
    if (i < side * side)
      assert_man(painted[i], expected[i]);
    if (expected[i].kind == UP_NO_MAN)
      continue;
    g_assert_cmpuint(next, <, men->len);
    g_assert_true(up_coord_equal(g_array_index(men, UpPlaced, next).square, box_square(box, i)));
    assert_man(g_array_index(men, UpPlaced, next++).man, expected[i]);
  }
  g_assert_cmpuint(next, ==, men->len);
}

static void check_ray(const UpChess *chess, UpCoord from, UpDirection line) {
  const UpHit hit = up_chess_cast(chess, from, line);

  for (guint64 steps = 1; steps < MIN(hit.steps, FURTHEST_LOOK); steps++)
    g_assert_cmpint(up_chess_at(chess, up_coord_step(from, line, steps)).kind, ==, UP_NO_MAN);
  g_assert_true((hit.man.kind == UP_NO_MAN) == (hit.steps == UP_ENDLESS));
  if (hit.steps != UP_ENDLESS)
    assert_man(hit.man, up_chess_at(chess, up_coord_step(from, line, hit.steps)));
}

static void test_random_boards(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(7);

  for (guint round = 0; round < 200; round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, 2 + round % 2, round % 4);
    g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
    const UpBox box = draft_box(draft, 4);
    g_autofree UpMan *expected = write_out(draft, box);

    /* Enough single changes that some boards are given a new ground. */
    for (guint i = 0; i < round % 60; i++) {
      const UpPlaced change = {random_square_in(chance, box), up_man_of_letter(".Rp"[i % 3])};
      g_autoptr(UpChess) before = chess;

      chess = up_chess_change(before, &change, 1, UP_LEFT, NULL);
      write_square(box, expected, change.square, change.man);
    }
    check_box(chess, box, expected);

    g_autoptr(GArray) listed = up_chess_listed(chess);
    g_assert_cmpuint(listed->len, ==, up_chess_n_listed(chess));
    for (guint i = 0; i < 60; i++)
      check_ray(chess, random_square_in(chance, box), i % up_n_lines(draft->dimensions));
  }
}

static void test_far_pattern(void) {
  g_autoptr(Draft) draft = draft_new(2);

  draft_repeat(draft, placed_at('p', 0, 0), (UpCoord){1, 1, 0}, (UpCoord){0});
  draft_list(draft, '.', FAR + 1, FAR + 1);

  g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
  g_assert_cmpuint(up_chess_cast(chess, (UpCoord){FAR, 0, 0}, 0).steps, ==, FAR);
  g_assert_cmpuint(up_chess_cast(chess, (UpCoord){FAR + 1, 0, 0}, 0).steps, ==, UP_ENDLESS);
  g_assert_cmpuint(up_chess_cast(chess, (UpCoord){-1, -5, 0}, 0).steps, ==, UP_ENDLESS);
}

static void test_whole_width(void) {
  g_autoptr(Draft) draft = draft_new(2);

  draft_list(draft, 'B', UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE);
  draft_list(draft, 'b', UP_LIMIT_COORDINATE, -UP_LIMIT_COORDINATE);

  g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
  const UpHit hit =
      up_chess_cast(chess, (UpCoord){-UP_LIMIT_COORDINATE, -UP_LIMIT_COORDINATE, 0}, 4);
  g_assert_cmpuint(hit.steps, ==, G_GUINT64_CONSTANT(1) << 63);
  g_assert_cmpint(up_man_letter(hit.man), ==, 'B');
}

static void assert_refused(gconstpointer result, GError **error, const char *cause) {
  g_assert_null(result);
  g_assert_nonnull(strstr((*error)->message, cause));
  g_clear_error(error);
}

static void test_refusals(void) {
  const UpPlaced men[] = {placed_at('P', 1, 1), placed_at('N', 1, 1), placed_at('K', 2, 2),
                          placed_at('K', 3, 3), placed_at('q', UP_LIMIT_COORDINATE + 1, 0)};
  const UpCoord vectors[] = {{1, 2, 0}, {-2, -4, 0}, {0, 5000, 0}};
  GError *error = NULL;

  assert_refused(up_chess_new(&(UpChessParts){2, UP_LEFT, men, 2, NULL, 0}, &error), &error,
                 "1,1 is given twice");
  assert_refused(up_chess_new(&(UpChessParts){3, UP_LEFT, men + 1, 1, NULL, 0}, &error), &error,
                 "knight");
  assert_refused(up_chess_new(&(UpChessParts){2, UP_LEFT, men + 2, 2, NULL, 0}, &error), &error,
                 "two kings");
  assert_refused(up_chess_new(&(UpChessParts){2, UP_LEFT, men + 4, 1, NULL, 0}, &error), &error,
                 "limit");
  assert_refused(up_pattern_new(men, 1, vectors, 2, &error), &error, "one line");
  assert_refused(up_pattern_new(men, 1, vectors + 2, 1, &error), &error, "limit");
  assert_refused(up_pattern_new(men + 2, 1, vectors, 1, &error), &error, "king");

  g_autoptr(Draft) draft = draft_new(2);
  draft_repeat(draft, men[0], (UpCoord){1, 0, 0}, (UpCoord){0, 1, 0});

  g_autoptr(UpChess) filled = draft_build(draft, UP_LEFT);
  assert_refused(up_chess_cut_off(filled, up_box_of_all(2), &error), &error, "limit");
}

static void test_edits(void) {
  const UpBox box = {{1, 1, 0}, {2, 2, 0}};
  g_autoptr(Draft) draft = draft_new(2);

  draft_list(draft, 'K', 1, 1);
  draft_list(draft, 'R', 2, 2);
  draft_list(draft, 'n', 5, 2);

  g_autoptr(UpChess) start = draft_build(draft, UP_LEFT);
  g_autoptr(UpChess) moved = up_chess_carry_box(start, box, &(UpCarry){.to = {5, 1, 0}}, NULL);
  assert_at(moved, 5, 1, 'K');
  assert_at(moved, 5, 2, '.');
  assert_at(moved, 2, 2, '.');

  g_autoptr(UpChess) flipped =
      up_chess_carry_box(start, box, &(UpCarry){{8, 1, 0}, {true, false, false}, true}, NULL);
  assert_at(flipped, 8, 2, 'r');
  assert_at(flipped, 9, 1, 'k');
  assert_at(flipped, 1, 1, '.');

  g_autoptr(UpChess) copied = up_chess_paste(start, start, box, (UpCoord){8, 1, 0}, NULL);
  assert_at(copied, 9, 2, 'R');
  assert_at(copied, 8, 1, '.');
  assert_at(copied, 1, 1, 'K');

  g_autoptr(UpChess) repeated = up_chess_repeat_box(start, box, &(UpCoord){0, 2, 0}, 1, NULL);
  assert_at(repeated, 2, FAR, 'R');
  assert_at(repeated, 1, 3, '.');

  const UpPlaced king = placed_at('K', 2, FAR);
  g_autoptr(UpChess) put = up_chess_put(repeated, &king, 1, NULL);
  assert_at(put, 1, 1, '.');
  assert_at(put, 2, FAR, 'K');
  assert_at(put, 2, FAR + 2, 'R');

  g_autoptr(UpChess) cleared = up_chess_clear_box(repeated, (UpBox){{0, 4, 0}, {9, 7, 0}}, NULL);
  assert_at(cleared, 2, 6, '.');
  assert_at(cleared, 2, 8, 'R');

  g_autoptr(UpChess) ended = up_chess_end_pattern(cleared, 0, NULL);
  g_assert_true(up_chess_equal(ended, start));

  g_autoptr(UpChess) reversed = up_chess_reversed(cleared);
  g_autoptr(UpChess) back = up_chess_reversed(reversed);
  assert_at(reversed, 2, -FAR, 'r');
  g_assert_cmpint(up_chess_turn(reversed), ==, UP_RIGHT);
  g_assert_true(up_chess_equal(back, cleared));
  g_assert_false(up_chess_equal(back, repeated));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chess/model/random-boards", test_random_boards);
  g_test_add_func("/chess/model/far-pattern", test_far_pattern);
  g_test_add_func("/chess/model/whole-width", test_whole_width);
  g_test_add_func("/chess/model/refusals", test_refusals);
  g_test_add_func("/chess/model/edits", test_edits);
  return g_test_run();
}
