#include "engine/games/registry.h"
#include "engine/rules/grid.h"
#include "engine/rules/sudden.h"
#include "engine/search/solve.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/screen.h"

enum {
  EDITING = UP_SHOW_STEADY | UP_SHOW_VALUES | UP_SHOW_ADD_SLOT | UP_SHOW_HANDLES
};

static const char mixed[] = "Domineering(\"..#.|..#.\") + Clobber(\"xxo\") + Nim(3, 40) + {2,*|1}";

static UpFigure *figure_of(UpWorker *worker, const char *text, guint show, bool solved) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(UpSumFacts) facts = solved ? fixture_facts(worker, text) : NULL;
  return up_sum_figure_new(
      &(UpSumView){sum, show, 1.5, .terms = solved ? facts->terms : NULL, .total = facts});
}

static UpRect rect_of(const UpFigure *figure, UpPart part) {
  UpRect rect;
  g_assert_true(up_figure_part_rect(figure, &part, &rect));
  return rect;
}

static UpRect whole(const UpFigure *figure) {
  return (UpRect){0, 0, figure->size.width, figure->size.height};
}

static void test_lone_board_is_centred(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const guint extras[] = {0, UP_SHOW_TOTAL | UP_SHOW_VERDICT, UP_SHOW_COORDINATES};
  for (guint i = 0; i < G_N_ELEMENTS(extras); i++) {
    g_autoptr(UpFigure) figure = figure_of(worker, "Domineering(3,5)", EDITING | extras[i], true);
    UpPlacement placement =
        up_figure_fit(figure, (UpSize){800, 600}, UP_LEAST_BOARD_SCALE, UP_MOST_BOARD_SCALE);
    UpPoint centre = up_rect_centre(
        up_placement_to_pixels(placement, rect_of(figure, (UpPart){UP_PART_CELL, .index = 7})));
    g_assert_cmpfloat_with_epsilon(centre.x, 400, 1e-6);
    g_assert_cmpfloat_with_epsilon(centre.y, 300, 1e-6);
  }
}

static void test_values_move_no_board(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  guint show = EDITING | UP_SHOW_TOTAL | UP_SHOW_VERDICT | UP_SHOW_REGIONS;
  g_autoptr(UpFigure) known = figure_of(worker, mixed, show, true);
  static const guint states[] = {0, UP_SHOW_PENDING, UP_SHOW_HIDDEN};
  for (guint i = 0; i < G_N_ELEMENTS(states); i++) {
    g_autoptr(UpFigure) other = figure_of(worker, mixed, show | states[i], false);
    g_assert_cmpmem(&known->size, sizeof(UpSize), &other->size, sizeof(UpSize));
    for (guint term = 0; term < 4; term++) {
      UpRect before = rect_of(known, (UpPart){UP_PART_TERM, .term = term});
      UpRect after = rect_of(other, (UpPart){UP_PART_TERM, .term = term});
      g_assert_cmpmem(&before, sizeof before, &after, sizeof after);
    }
  }
}

static void test_hidden_values_leave_no_trace(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const char *text = "Domineering(\"..#.|..#.\") + Clobber(\"xxo\")";
  guint show = UP_SHOW_VALUES | UP_SHOW_TOTAL | UP_SHOW_VERDICT | UP_SHOW_REGIONS;
  g_autoptr(UpFigure) open = figure_of(worker, text, show, true);
  g_autoptr(UpFigure) hidden = figure_of(worker, text, show | UP_SHOW_HIDDEN, true);
  g_autoptr(Seen) all = seen_new(open, NULL);
  g_autoptr(Seen) none = seen_new(hidden, NULL);
  static const char *const answers[] = {"\\uparrow", "{\\pm}1", "wins"};
  for (guint i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_assert_nonnull(seen_label(all, answers[i]));
    g_assert_null(seen_label(none, answers[i]));
  }
  g_assert_nonnull(seen_label(none, "?"));
  g_assert_cmpuint(all->fills[UP_ROLE_TINT + 1], >, 0);
}

static void check_part(const UpPart *part, UpRect rect, gpointer figure) {
  g_autofree char *phrase = up_figure_describe(figure, part);
  UpPart found = up_figure_part_at(figure, up_rect_centre(rect));
  g_assert_nonnull(phrase);
  g_assert_cmpuint(found.term, ==, part->term);
  if (part->kind != UP_PART_TERM && part->kind != UP_PART_HEAP)
    g_assert_true(up_part_equal(&found, part));
}

static void test_parts(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) figure = figure_of(worker, mixed, EDITING | UP_SHOW_OPTIONS, true);
  up_figure_list_parts(figure, whole(figure), check_part, figure);

  UpRect top = rect_of(figure, (UpPart){UP_PART_CELL, .index = 0});
  g_assert_cmpfloat(top.y, <, rect_of(figure, (UpPart){UP_PART_CELL, .index = 4}).y);
  g_assert_cmpfloat(top.x, <, rect_of(figure, (UpPart){UP_PART_CELL, .index = 1}).x);
  rect_of(figure, (UpPart){UP_PART_EDGE, .index = UP_EDGE_BOTTOM});
  rect_of(figure, (UpPart){UP_PART_COUNTER, 2, .counter = 3});
  rect_of(figure, (UpPart){UP_PART_HEAP, 2, .index = 2});
  rect_of(figure, (UpPart){UP_PART_OPTION, 3, 1, .side = UP_LEFT});
  rect_of(figure, (UpPart){.kind = UP_PART_ADD});
  g_assert_false(up_figure_part_rect(figure, &(UpPart){UP_PART_CELL, .index = 8}, &top));
  g_assert_cmpint(up_figure_part_at(figure, (UpPoint){-5, -5}).kind, ==, UP_PART_NONE);
}

static void test_culling(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *stones = g_strnfill(1024, 'x');
  g_autofree char *text = g_strdup_printf("Clobber(\"%s\")", stones);
  g_autoptr(UpFigure) figure = figure_of(worker, text, EDITING | UP_SHOW_COORDINATES, false);
  g_autoptr(Seen) all = seen_new(figure, NULL);
  g_autoptr(Seen) some = seen_new(figure, &(UpRect){5000, 0, 10 * UP_CELL_SIZE, 1000});
  g_assert_cmpuint(all->pieces[UP_PIECE_LEFT_STONE], ==, 1024);
  g_assert_cmpuint(some->pieces[UP_PIECE_LEFT_STONE], >=, 10);
  g_assert_cmpuint(some->pieces[UP_PIECE_LEFT_STONE], <=, 11);
  g_assert_cmpuint(some->labels->len, <=, 11);
}

static void test_rows_follow_aspect(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum =
      fixture_sum(worker, "Domineering(3,3)+Domineering(3,3)+Domineering(3,3)+Domineering(3,3)");
  g_autoptr(UpFigure) wide = up_thumbnail_figure_new(sum, 6);
  g_autoptr(UpFigure) square = up_thumbnail_figure_new(sum, 1);
  g_assert_cmpfloat(wide->size.height, <, 4 * UP_CELL_SIZE);
  g_assert_cmpfloat(square->size.height, >, 6 * UP_CELL_SIZE);
  g_assert_cmpfloat(square->size.height, <, 8 * UP_CELL_SIZE);
}

static void test_values_stay_by_their_boards(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) figure =
      figure_of(worker, "Domineering(7,1) + Clobber(\"xxo\")", UP_SHOW_VALUES, true);
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  double drop = seen_label(seen, "\\uparrow")->ink.y -
                up_rect_bottom(rect_of(figure, (UpPart){UP_PART_CELL, .term = 1}));
  g_assert_cmpfloat(drop, >, 0);
  g_assert_cmpfloat(drop, <, UP_CELL_SIZE / 2);
}

static void test_slot_stays_by_the_last_term(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Domineering(4,4) + Clobber(\"xxoxo\")");
  for (guint tenths = 2; tenths < 30; tenths++) {
    g_autoptr(UpFigure) figure =
        up_sum_figure_new(&(UpSumView){sum, EDITING, .aspect = tenths / 10.0});
    UpPoint last = up_rect_centre(rect_of(figure, (UpPart){UP_PART_CELL, .term = 1}));
    UpPoint slot = up_rect_centre(rect_of(figure, (UpPart){.kind = UP_PART_ADD}));
    g_assert_cmpfloat_with_epsilon(slot.y, last.y, 1e-6);
  }
}

static void test_numbers(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) lone = figure_of(worker, "Domineering(2,2)", UP_SHOW_NUMBERS, false);
  g_autoptr(UpFigure) pair =
      figure_of(worker, "Domineering(2,2) + Domineering(1,2)", UP_SHOW_NUMBERS, false);
  g_autoptr(Seen) none = seen_new(lone, NULL);
  g_autoptr(Seen) both = seen_new(pair, NULL);
  g_assert_cmpuint(none->labels->len, ==, 0);
  g_assert_cmpfloat(seen_label(both, "1")->ink.y, >=, 0);
  g_assert_cmpfloat(up_rect_bottom(seen_label(both, "2")->ink), <,
                    rect_of(pair, (UpPart){UP_PART_CELL, .term = 1}).y);
}

static UpPlay *play_once(UpWorker *worker, UpPlay *play) {
  g_autoptr(UpPlay) before = play;
  g_autoptr(UpMove) move =
      up_sum_plausible_move(worker, up_play_position(play), up_play_to_move(play));
  return move == NULL ? NULL : up_play_move(before, move, NULL);
}

static void test_played_tiles(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Domineering(4,4)");
  g_autoptr(UpPlay) play = up_play_new(sum, UP_LEFT);
  for (guint i = 0; i < 3; i++)
    play = play_once(worker, play);
  g_autoptr(UpPlay) earlier = up_play_go_to(play, 2);
  g_autoptr(UpFigure) figure =
      up_sum_figure_new(&(UpSumView){up_play_position(earlier), .play = earlier});
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpuint(seen->fills[UP_ROLE_LEFT], ==, 1);
  g_assert_cmpuint(seen->fills[UP_ROLE_RIGHT_PALE], ==, 1);
  g_assert_cmpuint(seen->fills[UP_ROLE_BLOCKED], ==, 0);
}

static void show_on_screen(const UpFigure *figure, UpPalette palette) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 200, 200);
  cairo_t *cr = cairo_create(surface);
  up_figure_show(figure, cr, palette, up_figure_fit(figure, (UpSize){200, 200}, 0, 5));
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush(surface);
  g_assert_nonnull(memchr(cairo_image_surface_get_data(surface), 0xff, 200 * 200));
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void show_with_marks(const UpPlay *play) {
  const UpSum *sum = up_play_position(play);
  g_autoptr(UpMoveList) moves = up_sum_list_moves(sum, up_play_to_move(play), 50);
  const UpMove *first = moves->moves->len > 0 ? up_move_list_get(moves, 0) : NULL;
  g_autoptr(UpFigure) figure = up_sum_figure_new(
      &(UpSumView){sum, UP_SHOW_STEADY | UP_SHOW_REGIONS | UP_SHOW_PENDING, .play = play});
  UpPart nowhere = {UP_PART_CELL, .index = 100000};
  UpSumMarks marks = {.hover = nowhere,
                      .focus = nowhere,
                      .painting = true,
                      .ghost = first,
                      .chosen = first,
                      .targets = &nowhere,
                      .n_targets = 1};
  marks.legal[up_play_to_move(play)] = marks.winning[up_play_to_move(play)] = moves;
  up_sum_figure_set_marks(figure, &marks);
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpint(seen->fills[UP_ROLE_WIN] + seen->strokes[UP_ROLE_WIN] > 0, ==, first != NULL);
  show_on_screen(figure, UP_PALETTE_DARK);
}

static void test_every_ruleset(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (const UpRuleset *const *each = up_rulesets(); *each != NULL; each++) {
    g_autoptr(UpPosition) example = up_ruleset_example(*each);
    g_autoptr(UpSum) sum = up_sum_new(&example, 1);
    g_autoptr(UpFigure) thumbnail = up_thumbnail_figure_new(sum, 1);
    show_on_screen(thumbnail, UP_PALETTE_LIGHT);
    for (guint kind = 0; (*each)->grid != NULL && kind < (*each)->grid->n_kinds; kind++) {
      g_autoptr(UpFigure) cell = up_board_kind(*each)->tool_figure(*each, kind);
      show_on_screen(cell, UP_PALETTE_LIGHT);
    }
    UpSide first = UP_LEFT;
    up_position_starter(example, &first);
    for (UpPlay *play = up_play_new(sum, first); play != NULL; play = play_once(worker, play))
      show_with_marks(play);
  }
}

static void test_ghost_lights_a_typed_value(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Nim(2) + {4|1}");
  g_autoptr(UpFigure) figure = up_sum_figure_new(&(UpSumView){.sum = sum, .show = EDITING});
  g_autoptr(UpMove) move = up_sum_read_move(sum, UP_LEFT, "2:L1", NULL);
  g_autoptr(Seen) before = seen_new(figure, NULL);
  up_sum_figure_set_marks(figure, &(UpSumMarks){.ghost = move});
  g_autoptr(Seen) after = seen_new(figure, NULL);
  g_assert_cmpuint(before->fills[UP_ROLE_HIGHLIGHT], ==, 0);
  g_assert_cmpuint(after->fills[UP_ROLE_HIGHLIGHT], ==, 1);
}

static void test_empty_sum(void) {
  g_autoptr(UpSum) sum = up_sum_new(NULL, 0);
  g_autoptr(UpFigure) bare = up_thumbnail_figure_new(sum, 1);
  g_autoptr(UpFigure) editable = up_sum_figure_new(&(UpSumView){sum, .show = EDITING});
  g_autoptr(Seen) seen = seen_new(bare, NULL);
  g_assert_nonnull(seen_label(seen, "$0"));
  g_assert_cmpint(up_figure_part_at(editable, up_rect_centre(whole(editable))).kind, ==,
                  UP_PART_ADD);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/sum/lone-board-is-centred", test_lone_board_is_centred);
  test_add_job("/sum/values-move-no-board", test_values_move_no_board);
  test_add_job("/sum/hidden-values-leave-no-trace", test_hidden_values_leave_no_trace);
  test_add_job("/sum/parts", test_parts);
  test_add_job("/sum/culling", test_culling);
  test_add_job("/sum/rows-follow-aspect", test_rows_follow_aspect);
  test_add_job("/sum/values-stay-by-their-boards", test_values_stay_by_their_boards);
  test_add_job("/sum/slot-stays-by-the-last-term", test_slot_stays_by_the_last_term);
  test_add_job("/sum/numbers", test_numbers);
  test_add_job("/sum/played-tiles", test_played_tiles);
  test_add_job("/sum/every-ruleset", test_every_ruleset);
  g_test_add_func("/sum/empty", test_empty_sum);
  test_add_job("/sum/ghost-lights-a-typed-value", test_ghost_lights_a_typed_value);
  return g_test_run();
}
