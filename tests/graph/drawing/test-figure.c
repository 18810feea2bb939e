#include "tests/figures/fixtures.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"
#include "widgets/figures/export.h"

enum {
  EDITING = UP_SHOW_STEADY | UP_SHOW_HANDLES,
  PLAYING = UP_SHOW_STEADY | UP_SHOW_COORDINATES,
};

static UpSum *sum_of(const char *game, const char *argument) {
  g_autoptr(UpPosition) position = sample_named(game, argument);

  return up_sum_new(&position, 1);
}

static UpFigure *figure_of(const char *game, const char *argument, guint show) {
  g_autoptr(UpSum) sum = sum_of(game, argument);

  return up_sum_figure_new(&(UpSumView){.sum = sum, .show = show});
}

static UpRect rect_of(const UpFigure *figure, UpPartKind kind, guint index) {
  UpRect rect;

  g_assert_true(up_figure_part_rect(figure, &(UpPart){kind, .index = index}, &rect));
  return rect;
}

static void assert_described(const UpFigure *figure, UpPartKind kind, guint index,
                             const char *words) {
  g_autofree char *said = up_figure_describe(figure, &(UpPart){kind, .index = index});

  g_assert_cmpstr(said, ==, words);
}

static char *export_tikz(const UpFigure *figure) {
  g_autoptr(GBytes) bytes =
      up_figure_export(figure, &(UpExportOptions){.format = UP_EXPORT_TIKZ}, NULL);

  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_edges_differ_in_line(void) {
  g_autoptr(UpFigure) blue = figure_of("Hackenbush", "L", 0);
  g_autoptr(UpFigure) red = figure_of("Hackenbush", "R", 0);
  g_autoptr(UpFigure) green = figure_of("Hackenbush", "E", 0);
  g_autofree char *blue_text = export_tikz(blue);
  g_autofree char *red_text = export_tikz(red);
  g_autoptr(Seen) seen = seen_new(green, NULL);

  g_assert_null(strstr(blue_text, "dash pattern"));
  g_assert_nonnull(strstr(red_text, "dash pattern"));
  g_assert_cmpuint(seen->strokes[UP_ROLE_NEUTRAL], ==, 1);
  g_assert_cmpuint(seen->strokes[UP_ROLE_PAPER], ==, 1);
}

static void test_ink_stays_inside(void) {
  static const char *const graphs[] = {"", "LRE", "0 L 0 R 0", "0 L a R a E a L a, 0 R a, a E 0a",
                                       "0(0,0) L(3,1) abcd(0,1)"};
  static const guint shows[] = {0, UP_SHOW_COORDINATES, EDITING | UP_SHOW_COORDINATES};

  for (guint i = 0; i < G_N_ELEMENTS(graphs) * G_N_ELEMENTS(shows); i++) {
    g_autoptr(UpFigure) figure =
        figure_of("Hackenbush", graphs[i / G_N_ELEMENTS(shows)], shows[i % G_N_ELEMENTS(shows)]);
    UpRect ink = up_figure_ink(figure);
    g_assert_cmpfloat(ink.width, >, 0);
    g_assert_cmpfloat(MIN(ink.x, ink.y), >=, 0);
    g_assert_cmpfloat(up_rect_right(ink), <=, figure->size.width);
    g_assert_cmpfloat(up_rect_bottom(ink), <=, figure->size.height);
  }
}

static void test_long_names_fit(void) {
  g_autoptr(UpFigure) figure =
      figure_of("ColGraph", "wwwwwwwwwww(0,0)-mmmmmmmmmmm(1,0)", UP_SHOW_COORDINATES);
  UpRect ink = up_figure_ink(figure);

  g_assert_cmpfloat(ink.x, >=, 0);
  g_assert_cmpfloat(up_rect_right(ink), <=, figure->size.width);
}

static void test_names_and_words(void) {
  const char *text = "0 L top, 0 R top";
  g_autoptr(UpFigure) bare = figure_of("Hackenbush", text, 0);
  g_autoptr(UpFigure) named = figure_of("Hackenbush", text, UP_SHOW_COORDINATES);
  g_autoptr(Seen) none = seen_new(bare, NULL);
  g_autoptr(Seen) all = seen_new(named, NULL);

  g_assert_cmpuint(none->labels->len, ==, 0);
  g_assert_nonnull(seen_label(all, "top"));
  g_assert_nonnull(seen_label(all, "/2"));
  assert_described(named, UP_PART_LINK, 1, "0-top/2, Red edge");

  g_autoptr(UpFigure) sheet = figure_of("Hackenbush", text, UP_SHOW_HANDLES);
  g_autoptr(UpFigure) footed = figure_of("Hackenbush", text, UP_SHOW_HANDLES | UP_SHOW_COORDINATES);
  g_assert_cmpfloat(footed->size.height, >, sheet->size.height);
}

static void test_who_may_play(void) {
  const char *text = "a=L-b-c-d=R-e-f-g";
  g_autoptr(UpFigure) col = figure_of("ColGraph", text, 0);
  g_autoptr(UpFigure) snort = figure_of("SnortGraph", text, 0);
  g_autoptr(UpFigure) dead = figure_of("SnortGraph", "a=L-b-c=R", 0);
  g_autoptr(Seen) seen = seen_new(col, NULL);

  g_assert_cmpuint(seen->pieces[UP_PIECE_LEFT_STONE], ==, 1);
  g_assert_cmpuint(seen->pieces[UP_PIECE_RIGHT_STONE], ==, 1);
  g_assert_cmpuint(seen->fills[UP_ROLE_LEFT], ==, 2);
  g_assert_cmpuint(seen->fills[UP_ROLE_RIGHT_PALE], ==, 1);
  g_assert_cmpuint(seen->fills[UP_ROLE_RULE], ==, 2);
  assert_described(col, UP_PART_VERTEX, 1, "b, Empty, only Right may play here, 2 edges");
  assert_described(snort, UP_PART_VERTEX, 1, "b, Empty, only Left may play here, 2 edges");
  assert_described(snort, UP_PART_VERTEX, 6, "g, Empty, 1 edge");
  assert_described(dead, UP_PART_VERTEX, 1, "b, Empty, neither may play here, 2 edges");
}

static void test_play_keeps_the_picture(void) {
  g_autoptr(UpSum) sum = sum_of("Hackenbush", "RLRR");
  g_autoptr(UpPlay) start = up_play_new(sum, UP_LEFT);
  g_autoptr(UpMove) move = up_sum_read_move(sum, UP_LEFT, "1-2", NULL);
  g_autoptr(UpPlay) play = up_play_move(start, move, NULL);
  g_autoptr(UpFigure) before = up_sum_figure_new(&(UpSumView){sum, PLAYING, .play = start});
  g_autoptr(UpFigure) after =
      up_sum_figure_new(&(UpSumView){up_play_position(play), PLAYING, .play = play});
  UpRect was = rect_of(before, UP_PART_LINK, 0);
  UpRect is = rect_of(after, UP_PART_LINK, 0);
  g_autoptr(Seen) still = seen_new(after, NULL);

  g_assert_cmpmem(&before->size, sizeof(UpSize), &after->size, sizeof(UpSize));
  g_assert_cmpmem(&was, sizeof was, &is, sizeof is);
  g_assert_cmpuint(still->strokes[UP_ROLE_RIGHT], ==, 1);
  g_assert_cmpuint(still->strokes[UP_ROLE_HIGHLIGHT], >, 0);

  up_sum_figure_set_marks(after, &(UpSumMarks){.fall = {sum->terms[0], .progress = 0.5}});
  g_autoptr(Seen) falling = seen_new(after, NULL);
  g_assert_cmpuint(falling->strokes[UP_ROLE_RIGHT], ==, 3);
  g_assert_cmpuint(falling->strokes[UP_ROLE_LEFT], ==, 1);
}

static void test_ghost_fades_what_would_fall(void) {
  g_autoptr(UpSum) sum = sum_of("Hackenbush", "0 E a L b R c");
  g_autoptr(UpFigure) figure = up_sum_figure_new(&(UpSumView){.sum = sum});
  g_autoptr(UpMove) move = up_sum_read_move(sum, UP_LEFT, "a-b", NULL);

  up_sum_figure_set_marks(figure, &(UpSumMarks){.ghost = move});
  g_autofree char *text = export_tikz(figure);
  g_assert_false(g_regex_match_simple("draw=upstar-neutral[^]]*opacity", text, 0, 0));
  g_assert_true(g_regex_match_simple("draw=upstar-left[^]]*opacity", text, 0, 0));
  g_assert_true(g_regex_match_simple("draw=upstar-right,[^]]*opacity", text, 0, 0));
}

static UpRect sheet_after(const char *graph, UpRect before) {
  g_autoptr(UpSum) sum = sum_of("Hackenbush", graph);
  g_autoptr(GHashTable) sheets = g_hash_table_new(NULL, NULL);

  g_hash_table_insert(sheets, sum->terms[0], &before);
  g_autoptr(UpFigure) figure = up_sum_figure_new(&(UpSumView){sum, EDITING, .sheets = sheets});
  return up_sum_figure_sheet(figure, 0).rect;
}

static void test_sheet_grows_only_at_its_side(void) {
  UpRect first = sheet_after("L", (UpRect){0});
  UpRect near = sheet_after("0(0,0) L a(3,4.5)", first);
  UpRect emptied = sheet_after("", first);
  UpRect grown = sheet_after("0(0,0) L a(3.5,1)", first);

  g_assert_cmpmem(&near, sizeof near, &first, sizeof first);
  g_assert_cmpmem(&emptied, sizeof emptied, &first, sizeof first);
  g_assert_cmpfloat(grown.x, ==, first.x);
  g_assert_cmpfloat(grown.width, >=, first.width + UP_EDGE_LENGTH);
}

static void test_grounds_are_level(void) {
  g_autoptr(UpPosition) tall = sample_named("Hackenbush", "LRLR");
  g_autoptr(UpPosition) low = sample_named("Hackenbush", "E");
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *[]){tall, low}, 2);
  g_autoptr(UpFigure) figure = up_sum_figure_new(&(UpSumView){.sum = sum});

  g_assert_cmpfloat_with_epsilon(up_sum_figure_sheet(figure, 0).origin.y,
                                 up_sum_figure_sheet(figure, 1).origin.y, 1e-9);
}

static void test_long_stalk(void) {
  g_autofree char *stalk = g_strnfill(1000, 'L');
  g_autoptr(UpFigure) figure = figure_of("Hackenbush", stalk, 0);
  g_autoptr(Seen) all = seen_new(figure, NULL);
  g_autoptr(Seen) corner = seen_new(figure, &(UpRect){0, 100, 80, 80});

  g_assert_cmpfloat(MAX(figure->size.width, figure->size.height), <, 1200);
  g_assert_cmpuint(all->strokes[UP_ROLE_LEFT], ==, 1000);
  g_assert_cmpuint(corner->strokes[UP_ROLE_LEFT], >, 0);
  g_assert_cmpuint(corner->strokes[UP_ROLE_LEFT], <, 30);
  for (UpExportFormat format = 0; format < UP_N_EXPORT_FORMATS; format++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        up_figure_export(figure, &(UpExportOptions){.format = format, .max_pixels = 800}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(g_bytes_get_size(bytes), <, 1000000);
  }
}

static void test_long_value_stays_legible(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *stalk = g_strnfill(1000, 'R');
  g_autofree char *text = g_strdup_printf("Hackenbush(\"L%s\")", stalk);
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(UpSumFacts) facts = fixture_facts(worker, text);
  g_autoptr(UpFigure) figure =
      up_sum_figure_new(&(UpSumView){sum, EDITING | UP_SHOW_VALUES, .terms = facts->terms});
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  g_assert_nonnull(seen_label(seen, "1000}"));
}

/* A stale sketch may name an edge that has gone. */
static void test_stale_marks_are_ignored(void) {
  g_autoptr(UpFigure) figure = figure_of("Hackenbush", "L", EDITING);
  UpGesture gesture = up_gesture_begin((UpGraphTool){.kind = UP_TOOL_ERASE},
                                       (UpGraphSpot){UP_SPOT_EDGE, .index = 7});

  up_sum_figure_set_marks(figure, &(UpSumMarks){.sketch = {UP_SKETCH_HELD, .gesture = gesture},
                                                .ghost = &(UpMove){.n_cells = 1, .cells = {7}}});
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpuint(seen->strokes[UP_ROLE_ACCENT], ==, 0);
  assert_described(figure, UP_PART_SHEET, 0, "Drawing sheet");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graph-figure/edges-differ-in-line", test_edges_differ_in_line);
  g_test_add_func("/graph-figure/ink-stays-inside", test_ink_stays_inside);
  g_test_add_func("/graph-figure/long-names-fit", test_long_names_fit);
  g_test_add_func("/graph-figure/names-and-words", test_names_and_words);
  g_test_add_func("/graph-figure/who-may-play", test_who_may_play);
  g_test_add_func("/graph-figure/play-keeps-the-picture", test_play_keeps_the_picture);
  g_test_add_func("/graph-figure/ghost", test_ghost_fades_what_would_fall);
  g_test_add_func("/graph-figure/sheet-grows-only-at-its-side", test_sheet_grows_only_at_its_side);
  g_test_add_func("/graph-figure/grounds-are-level", test_grounds_are_level);
  g_test_add_func("/graph-figure/long-stalk", test_long_stalk);
  test_add_job("/graph-figure/long-value-stays-legible", test_long_value_stays_legible);
  g_test_add_func("/graph-figure/stale-marks", test_stale_marks_are_ignored);
  return g_test_run();
}
