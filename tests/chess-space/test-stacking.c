/* Lifting a board into space, and naming and stacking its layers. */
#include "engine/games/chess/exchange.h"
#include "engine/games/chess/layer-edits.h"
#include "engine/language/print.h"
#include "tests/chess-rules/random-chess.h"

static UpPosition *board(const char *text) {
  g_autoptr(GError) error = NULL;
  UpPosition *position = up_chess_position_read(text, strlen(text), UP_LOSS_RULE, &error);

  g_assert_no_error(error);
  return position;
}

/* Takes the position. */
static void assert_is(UpPosition *position, const char *text) {
  g_autoptr(UpPosition) taken = position;
  g_autoptr(UpPosition) expected = board(text);
  g_autofree char *first = up_position_to_text(taken, NULL);
  g_autofree char *second = up_position_to_text(expected, NULL);

  g_assert_cmpstr(first, ==, second);
}

static void assert_refused(const UpPosition *position, GError **error, const char *words) {
  g_assert_null(position);
  g_assert_nonnull(strstr((*error)->message, words));
  g_clear_error(error);
}

static void test_lifting(void) {
  g_autoptr(UpPosition) flat = board("b K1,1|r3,4 Repeat:P5,5>1,1 Frame:1,1:8,8");
  g_autoptr(UpPosition) knight = board("w K1,1|N3,4");
  GError *error = NULL;

  assert_is(up_chess_position_lifted(flat, NULL),
            "b K1,1,0|r3,4,0 Repeat:P5,5,0>1,1,0 Frame:1,1,0:8,8,2 Layers:α=0|β=1|γ=2");
  assert_refused(up_chess_position_lifted(knight, &error), &error, "knight");
}

static void test_names(void) {
  g_autoptr(UpPosition) two = board("w K1,1,0 Layers:α=0|β=1");
  g_autoptr(UpPosition) one = board("w K1,1,0 Layers:α=0");
  GError *error = NULL;

  assert_is(up_chess_position_name_layer(two, 0, "ω", NULL), "w K1,1,0 Layers:ω=0|β=1");
  assert_is(up_chess_position_name_layer(two, 1, "β", NULL), "w K1,1,0 Layers:α=0|β=1");
  assert_is(up_chess_position_name_layer(one, -7, "top", NULL), "w K1,1,0 Layers:α=0|top=-7");
  assert_is(up_chess_position_name_layer(one, 0, "", NULL), "w K1,1,0");
  assert_refused(up_chess_position_name_layer(two, 0, "β", &error), &error, "another layer");
  assert_refused(up_chess_position_name_layer(two, 0, "a=1|b", &error), &error, "letters");
  assert_refused(up_chess_position_name_layer(two, 0, "abcdefghijklmnopqrstuvwxyz", &error), &error,
                 "limit");
}

static void test_frame_grows(void) {
  g_autoptr(UpPosition) start = board("w K1,1,0|P2,2,0|r2,3,1 Frame:1,1,0:4,4,0");

  assert_is(up_chess_position_stack_layer(start, 0, (UpCoord){0, 1, 1}, 2, NULL),
            "w K1,1,0|P2,2,0|r2,3,1|P2,4,2 Frame:1,1,0:4,6,2");
}

static void test_refusals(void) {
  static const struct {
    const char *text;
    UpCoord step;
    guint64 copies;
    const char *words;
  } cases[] = {
      {"w P1,1,0", {1, 0, 0}, 2, "change the layer"},
      {"w K1,1,0|P1,1,1", {0, 0, 1}, 2, "no piece"},
      {"w P1,1,0", {0, 0, 1}, UP_LIMIT_STACK + 1, "limit"},
      {"w P4611686018427387904,1,0", {1, 0, 1}, 1, "limit"},
      {"w P4611686018427387904,1,0", {1, 0, 1}, UP_ENDLESS, "limit"},
      {"w _2,2,0 Repeat:P1,1,0>1,1,0", {0, 0, 1}, UP_ENDLESS, "gap"},
      {"w Repeat:P1,1,0>1,0,0>0,1,0", {0, 0, 1}, UP_ENDLESS, "two already"},
      {"w Repeat:P1,1,0>1,0,0>0,0,1", {0, 1, 1}, 1, "through the layers"},
  };
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpPosition) start = board(cases[i].text);

    assert_refused(up_chess_position_stack_layer(start, 0, cases[i].step, cases[i].copies, &error),
                   &error, cases[i].words);
  }
}

/* What stood there; or else, within the stack, the man whom the layer has below. */
static UpMan expected_at(const UpChess *chess, gint64 z, UpCoord step, guint64 copies,
                         UpCoord square) {
  const UpMan there = up_chess_at(chess, square);
  const gint64 n = (square.z - z) / step.z;

  if (there.kind != UP_NO_MAN || (square.z - z) % step.z != 0 || n < 1 || (guint64)n > copies)
    return there;

  const UpMan copied = up_chess_at(chess, up_coord_along(square, step, (guint64)-n));
  return copied.kind == UP_KING ? (UpMan){0} : copied;
}

static void test_against_model(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(8);
  guint n_stacked = 0;

  for (guint round = 0; round < 200; round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, 3, round % 3);
    g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
    const UpBox box = draft_box(draft, 3);
    const gint64 z = random_square_in(chance, draft_box(draft, 0)).z;
    const UpCoord step = {g_rand_int_range(chance, -1, 2), g_rand_int_range(chance, -1, 2),
                          round % 5 == 0 ? -2 : 1};
    const guint64 copies = round % 2 == 0 ? UP_ENDLESS : 1 + round % 4;
    g_autoptr(UpChess) stacked = up_chess_stack_layer(chess, z, step, copies, NULL);

    n_stacked += stacked != NULL;
    for (guint64 i = 0; stacked != NULL && i < up_box_volume(box); i++) {
      const UpCoord square = box_square(box, i);

      g_assert_true(
          up_man_equal(up_chess_at(stacked, square), expected_at(chess, z, step, copies, square)));
    }
  }
  g_assert_cmpuint(n_stacked, >, 80);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chess-space/lifting", test_lifting);
  g_test_add_func("/chess-space/names", test_names);
  g_test_add_func("/chess-space/frame-grows", test_frame_grows);
  g_test_add_func("/chess-space/refusals", test_refusals);
  g_test_add_func("/chess-space/against-model", test_against_model);
  return g_test_run();
}
