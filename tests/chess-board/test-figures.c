/* The figure of an unbounded board, on paper and through a camera. */

#include "engine/games/chess/position.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/infinite/diagram.h"
#include "widgets/figures/infinite/plate.h"
#include "widgets/figures/page-figure.h"

#include <math.h>

#define TOWERS "Example(\"evans-hamkins-10\")"
#define FAR G_GINT64_CONSTANT(1000000000000)
#define ROOM ((UpSize){640, 480})

static const gint64 places[] = {0, 20, FAR, -FAR, UP_LIMIT_COORDINATE, -UP_LIMIT_COORDINATE};

static const UpChess *chess_of(const UpSum *sum) {
  return up_position_chess(sum->terms[0])->study.chess;
}

static UpFigure *on_paper(const UpSum *sum, const UpBox *window) {
  return up_sum_figure_new(
      &(UpSumView){sum, .look = {.has_window = window != NULL,
                                 .window = window != NULL ? *window : UP_EMPTY_BOX}});
}

static UpFigure *on_screen(const UpSum *sum, UpCamera camera, bool is_flipped) {
  return up_sum_figure_new(
      &(UpSumView){sum, UP_SHOW_STEADY,
                   .look = {is_flipped ? UP_VIEW_FROM_BLACK : 0, .room = ROOM, .camera = camera}});
}

static const UpFigure *board_of(const UpFigure *figure) {
  return up_sum_figure_board(figure, 0, &(UpPoint){0});
}

static const UpLens *lens_of(const UpFigure *figure) {
  return up_chess_board_lens(board_of(figure));
}

static bool says(const UpFigure *figure, const char *words) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  return seen_label(seen, words) != NULL;
}

static guint count_pieces(const UpFigure *figure) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  guint count = 0;

  for (UpPiece piece = 0; piece < UP_N_PIECES; piece++)
    count += seen->pieces[piece];
  return count;
}

/* A king out of view is drawn too, on his pointer. */
static void assert_men_are_drawn(const UpFigure *figure, const UpChess *chess) {
  const UpBox box = lens_of(figure)->box;
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  guint expected[UP_N_PIECES] = {0};

  for (gint64 y = box.low.y; y <= box.high.y; y++)
    for (gint64 x = box.low.x; x <= box.high.x; x++) {
      const UpMan man = up_chess_at(chess, (UpCoord){x, y, 0});

      if (man.kind != UP_NO_MAN)
        expected[up_piece_of_man(man)]++;
    }
  expected[UP_PIECE_WHITE_KING] = expected[UP_PIECE_BLACK_KING] = 1;
  g_assert_cmpmem(seen->pieces, sizeof seen->pieces, expected, sizeof expected);
}

static void test_men(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, TOWERS);

  for (guint i = 0; i < G_N_ELEMENTS(places) * G_N_ELEMENTS(places); i++) {
    const UpCoord centre = {places[i % G_N_ELEMENTS(places)], places[i / G_N_ELEMENTS(places)], 0};
    const UpBox window = up_box_grown((UpBox){centre, centre}, 9, 2);
    g_autoptr(UpFigure) paper = on_paper(sum, &window);
    g_autoptr(UpFigure) screen =
        on_screen(sum, (UpCamera){centre, 0.3, -0.2, 16, .ranks = 16}, i % 2);

    g_assert_cmpmem(&lens_of(paper)->box, sizeof window, &window, sizeof window);
    assert_men_are_drawn(paper, chess_of(sum));
    assert_men_are_drawn(screen, chess_of(sum));
  }
}

static void test_pointing(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, TOWERS);

  for (guint i = 0; i < 2 * G_N_ELEMENTS(places); i++) {
    const UpCoord centre = {places[i / 2], -places[i / 2], 0};
    const UpBox near = up_box_grown((UpBox){centre, centre}, 2, 2);
    g_autoptr(UpFigure) figure =
        on_screen(sum, (UpCamera){centre, 0.4, 0.1, 14, .ranks = 14}, i % 2);
    const UpPoint low = up_lens_centre(lens_of(figure), near.low);
    const UpPoint high = up_lens_centre(lens_of(figure), near.high);

    g_assert_cmpint(low.x < high.x && low.y > high.y, ==, i % 2 == 0);
    for (gint64 y = near.low.y; y <= near.high.y; y++)
      for (gint64 x = near.low.x; x <= near.high.x; x++) {
        const UpPoint point = up_lens_centre(lens_of(figure), (UpCoord){x, y, 0});
        const UpPart part = up_figure_part_at(board_of(figure), point);
        const UpSite site = up_sum_figure_site(figure, &part, NULL);

        g_assert_true(up_site_equal(&site, &(UpSite){UP_SITE_COORD, 0, {x, y, 0}}));
      }
  }
}

static void test_names(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"w K1,1\")");

  for (guint i = 0; i < 2; i++) {
    const UpCoord centre =
        i == 0 ? (UpCoord){3, FAR + 1, 0} : (UpCoord){UP_LIMIT_COORDINATE, -UP_LIMIT_COORDINATE, 0};
    g_autoptr(UpFigure) figure = on_screen(sum, (UpCamera){centre, .files = 9, .ranks = 9}, false);
    const UpPart part = up_chess_square_part(0, centre);
    g_autofree char *name = up_figure_describe(figure, &part);

    g_assert_true(says(figure, i == 0 ? "1 000 000 000 001" : "4 611 686 018 427 387 904"));
    g_assert_false(says(figure, "387 905"));
    g_assert_true(g_str_has_prefix(name, i == 0 ? "(3,1000000000001)"
                                                : "(4611686018427387904,-4611686018427387904)"));
  }
}

/* From the largest squares to the whole board. The test's canvas refuses a point far outside. */
static void test_zoom(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, TOWERS);
  const UpPoint still = {400, 130};

  for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
    UpCamera camera = {{places[i], places[i], 0}, .files = 1, .ranks = 1};

    for (guint step = 0; step < 13; step++) {
      g_autoptr(UpFigure) before = on_screen(sum, camera, i % 2);
      camera = up_chess_board_zoomed(board_of(before), 1.0 / 47, still);

      g_autoptr(UpFigure) after = on_screen(sum, camera, i % 2);
      const UpCoord kept = up_lens_square_at(lens_of(before), still);
      const UpPoint moved = up_lens_centre(lens_of(after), kept);
      if (step < 9 && up_gap(places[i], 0) <= FAR)
        g_assert_cmpfloat(hypot(moved.x - still.x, moved.y - still.y), <, 2.2);
      g_assert_cmpuint(count_pieces(after), <=, 50);
    }
    g_assert_cmpfloat_with_epsilon(camera.files / UP_MOST_CAMERA_SIDE, 1, 1e-9);
  }
}

static void test_zoom_comes_back(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, TOWERS);
  const UpCamera start = {{FAR, 7, 0}, 0.3, -0.1, 9, .ranks = 9};
  UpCamera camera = start;

  for (guint step = 0; step < 12; step++) {
    g_autoptr(UpFigure) figure = on_screen(sum, camera, false);

    camera = up_chess_board_zoomed(board_of(figure), step < 6 ? 1e-3 : 1e3,
                                   up_chess_board_middle(board_of(figure)));
  }
  g_assert_true(up_coord_equal(camera.square, start.square));
  g_assert_cmpfloat_with_epsilon(camera.x, start.x, 1e-9);
  g_assert_cmpfloat_with_epsilon(camera.ranks, start.ranks, 1e-9);
}

/* Each as "T", "R", "B" or "L" for its edge. */
static void assert_dots(UpWorker *worker, const char *text, UpBox box, const char *expected) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(GString) edges = g_string_new(NULL);
  UpPlate plate;

  up_plate_init_on_box(&plate, chess_of(sum), box, false, true);
  for (guint i = 0; i < plate.dots->len; i++) {
    const UpPoint heading = g_array_index(plate.dots, UpExit, i).heading;

    g_string_append_c(edges, heading.y < 0 ? 'T' : heading.y > 0 ? 'B' : "LR"[heading.x > 0]);
  }
  g_assert_cmpstr(edges->str, ==, expected);
  up_plate_clear(&plate);
}

static void test_dots(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const char *files = "Chess(\"w Repeat:P1,1|p3,1>0,1\")";
  const char *quadrant = "Chess(\"w Repeat:P1,1>1,0>0,1\")";

  assert_dots(worker, "Chess(\"w P1,1|P1,2|P1,3|P1,4\")", (UpBox){{0, 0, 0}, {3, 3, 0}}, "");
  assert_dots(worker, files, (UpBox){{0, 0, 0}, {3, 3, 0}}, "TT");
  assert_dots(worker, files, (UpBox){{0, FAR, 0}, {2, FAR + 3, 0}}, "TB");
  assert_dots(worker, files, (UpBox){{4, 0, 0}, {8, 3, 0}}, "");
  assert_dots(worker, quadrant, (UpBox){{0, 0, 0}, {2, 3, 0}}, "TTRRR");
}

/* The edges of a view cut squares anywhere. */
static void test_dots_on_screen(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"w Repeat:P0,0>0,1\")");

  for (int tenths = -5; tenths <= 5; tenths++) {
    const UpCamera camera = {{0, FAR, 0}, 0, tenths / 10.0, 9, .ranks = 9};
    UpPlate plate;

    up_plate_init_on_camera(&plate, chess_of(sum), &camera, false,
                            (UpRect){0, 0, ROOM.width, ROOM.height}, &(UpRect){0});
    g_assert_cmpuint(plate.dots->len, ==, 2);
    up_plate_clear(&plate);
  }
}

static void test_status(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][2] = {
      {"Chess(\"w K1,1|k5,5\")", "White to move"},
      {"Chess(\"b R5,1000000000000|k5,5\")", "Black to move, in check"},
      {"Example(\"evans-hamkins-2-final\")", "Black is checkmated"},
      {"Chess(\"b k0,0|R1,9|R-1,9|R9,1|R9,-1\")", "Black is stalemated"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpSum) sum = fixture_sum(worker, cases[i][0]);
    g_autoptr(UpFigure) figure = on_paper(sum, NULL);
    g_autoptr(Seen) seen = seen_new(figure, NULL);

    g_assert_nonnull(seen_label(seen, cases[i][1]));
    g_assert_cmpuint(seen->fills[UP_ROLE_LOSS], ==, i == 1 || i == 2);
  }
}

/* The rook is stopped above, takes on its left, and has two endless rays. */
static void test_rays(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"w R0,0|P0,3|p-2,0\")");
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess_of(sum));
  g_autoptr(UpFigure) figure = on_screen(sum, (UpCamera){.files = 9, .ranks = 9}, false);
  UpChessGesture gesture = UP_NO_CHESS_GESTURE;
  const UpBox box = lens_of(figure)->box;

  gesture.n_slides = up_chess_slides_from(state, (UpCoord){0}, gesture.slides);
  g_autoptr(GBytes) packed = up_chess_gesture_pack(&gesture);
  up_sum_figure_set_marks(figure, &(UpSumMarks){.gesture = packed});

  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpuint(seen->strokes[UP_ROLE_ACCENT], ==, 2 + 1);
  g_assert_cmpuint(seen->fills[UP_ROLE_ACCENT], ==, 2 + 2 + 1 + box.high.x - box.low.y);
}

static guint count_marks_in(const UpSumBlock *block, UpBox window) {
  g_autoptr(UpBlock) plain = up_sum_block_clear_marks(block);
  guint count = 0;

  for (guint i = 0; i < 2; i++) {
    g_autoptr(UpFigure) figure = up_block_window_figure_new(i == 0 ? block : up_block_as_sum(plain),
                                                            window, &(UpBlockFacts){0});
    g_autoptr(Seen) seen = seen_new(figure, NULL);

    for (UpRole role = UP_ROLE_NONE + 1; role < UP_N_ROLES; role++)
      count += (i == 0 ? 1 : -1) * (seen->fills[role] + seen->strokes[role]);
  }
  return count;
}

static void test_marks(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"w R2,2\")");
  g_autoptr(UpBlock) plain = up_sum_block_new(sum);
  g_autoptr(UpBlock) marked = up_sum_block_toggle_mark(up_block_as_sum(plain), UP_PEN_RED,
                                                       (UpSite){UP_SITE_COORD, 0, {2, 2}},
                                                       (UpSite){UP_SITE_COORD, 0, {2, FAR}}, NULL);
  const UpSumBlock *block = up_block_as_sum(marked);

  g_assert_cmpuint(count_marks_in(block, (UpBox){{1, 1, 0}, {8, 8, 0}}), >, 0);
  g_assert_cmpuint(count_marks_in(block, (UpBox){{1, FAR - 4, 0}, {8, FAR + 3, 0}}), >, 0);
  g_assert_cmpuint(count_marks_in(block, (UpBox){{4, 1, 0}, {8, 8, 0}}), ==, 0);
}

static void test_layers(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) crowded = fixture_sum(worker, "Chess(\"w P1,1,0|P1,1,4|P2,1,4|P1,1,5\")");
  g_autoptr(UpSum) royal =
      fixture_sum(worker, "Chess(\"w P1,1,4|P2,1,4|K1,1,0|k3,3,7 Layers:top=7\")");
  const UpBox first[] = {up_first_layer(crowded->terms[0]), up_first_layer(royal->terms[0])};
  g_autoptr(UpFigure) fullest = on_paper(crowded, &first[0]);
  g_autoptr(UpFigure) kings = on_paper(royal, &first[1]);

  g_assert_true(says(fullest, "layer 4"));
  g_assert_cmpuint(count_pieces(fullest), ==, 2);
  g_assert_true(says(kings, "layer top"));
  g_assert_cmpuint(count_pieces(kings), ==, 1);
}

static void test_small_pictures(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Example(\"evans-hamkins-3\")");
  g_autoptr(UpFigure) thumbnail = up_thumbnail_figure_new(sum, 1);
  g_autoptr(UpFigure) diagram =
      up_chess_diagram_new(chess_of(sum), &(UpChessDiagram){.box = {{4, 3, 0}, {6, 5, 0}}});

  g_assert_cmpuint(count_pieces(thumbnail), ==, 7);
  g_assert_false(says(thumbnail, ""));
  g_assert_cmpuint(count_pieces(diagram), ==, 3);
  g_assert_true(says(diagram, "Black to move"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/chess-board/men", test_men);
  test_add_job("/chess-board/pointing", test_pointing);
  test_add_job("/chess-board/names", test_names);
  test_add_job("/chess-board/zoom", test_zoom);
  test_add_job("/chess-board/zoom-comes-back", test_zoom_comes_back);
  test_add_job("/chess-board/dots", test_dots);
  test_add_job("/chess-board/dots-on-screen", test_dots_on_screen);
  test_add_job("/chess-board/status", test_status);
  test_add_job("/chess-board/rays", test_rays);
  test_add_job("/chess-board/marks", test_marks);
  test_add_job("/chess-board/layers", test_layers);
  test_add_job("/chess-board/small-pictures", test_small_pictures);
  return g_test_run();
}
