/* The figure of a board in space: what it shows, and what its points mean. */

#include "engine/games/chess/position.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/infinite/board-private.h"

#define ROOM ((UpSize){800, 640})

static UpFigure *on_screen(const UpSum *sum, const char *view, guint show) {
  UpCamera camera = {0};

  g_assert_true(up_orbit_parse(&camera.orbit, view, NULL));
  return up_sum_figure_new(
      &(UpSumView){sum, UP_SHOW_STEADY | show, .look = {.room = ROOM, .camera = camera}});
}

static const UpChessBoard *board_of(const UpFigure *figure) {
  return (const UpChessBoard *)up_sum_figure_board(figure, 0, &(UpPoint){0});
}

static void set_gesture(UpFigure *figure, const UpChessGesture *gesture) {
  g_autoptr(GBytes) packed = up_chess_gesture_pack(gesture);

  up_sum_figure_set_marks(figure, &(UpSumMarks){.gesture = packed});
}

static void assert_picks(const UpFigure *figure, UpPoint point, UpCoord square) {
  const UpPart part = up_figure_part_at(figure, point);
  UpCoord picked;

  g_assert_true(up_chess_board_square(&board_of(figure)->figure, &part, &picked));
  g_assert_cmpint(picked.x, ==, square.x);
  g_assert_cmpint(picked.y, ==, square.y);
  g_assert_cmpint(picked.z, ==, square.z);
}

static guint count_pieces(const UpFigure *figure, UpPiece piece) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  return seen->pieces[piece];
}

static void test_active_layer_is_picked(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const views[] = {"stack", "turn=140 tilt=60", "tilt=-35 spread=2", "flat",
                                      "side-by-side"};
  static const gint64 places[] = {0, G_GINT64_CONSTANT(1000000000000), UP_LIMIT_COORDINATE - 4};

  for (guint i = 0; i < G_N_ELEMENTS(views) * G_N_ELEMENTS(places); i++) {
    const gint64 low = places[i % G_N_ELEMENTS(places)];
    g_autofree char *near = up_coord_to_text((UpCoord){low, low, low}, 3);
    g_autofree char *far = up_coord_to_text((UpCoord){low + 4, low + 4, low + 2}, 3);
    g_autofree char *text =
        g_strdup_printf("Chess(\"w K%s|r%s Frame:%s:%s\")", near, far, near, far);
    g_autofree char *view =
        g_strdup_printf("%s layer=%" G_GINT64_FORMAT, views[i / G_N_ELEMENTS(places)], low + 1);
    g_autoptr(UpSum) sum = fixture_sum(worker, text);
    g_autoptr(UpFigure) figure = on_screen(sum, view, 0);
    UpChessGesture gesture = UP_NO_CHESS_GESTURE;

    gesture.tool = UP_CHESS_HAND + 1;
    set_gesture(figure, &gesture);
    for (gint64 n = 0; n < 25; n++) {
      const UpCoord square = {low + n % 5, low + n / 5, low + 1};
      UpPoint point;

      g_assert_true(up_space_board_locate(board_of(figure), square, &point));
      assert_picks(figure, point, square);
    }
  }
}

static void test_every_move_of_a_king_is_picked(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const views[] = {"stack", "layer=0 turn=70", "flat", "side-by-side"};
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"b k3,3,1|P4,3,2 Frame:1,1,0:5,5,2\")");
  g_autoptr(UpChessState) state =
      up_chess_state_new_light(up_position_chess(sum->terms[0])->study.chess);
  UpChessGesture gesture = UP_NO_CHESS_GESTURE;

  gesture.n_slides = up_chess_slides_from(state, (UpCoord){3, 3, 1}, gesture.slides);
  for (guint i = 0; i < G_N_ELEMENTS(views); i++) {
    g_autoptr(UpFigure) figure = on_screen(sum, views[i], UP_SHOW_OPTIONS);

    set_gesture(figure, &gesture);

    g_autoptr(GArray) targets = up_space_board_targets(board_of(figure));
    g_assert_cmpuint(targets->len, ==, 16);
    for (guint j = 0; j < targets->len; j++)
      assert_picks(figure, g_array_index(targets, UpSpaceTarget, j).at,
                   g_array_index(targets, UpSpaceTarget, j).square);
  }
}

static void test_men_out_of_view(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum =
      fixture_sum(worker, "Chess(\"w P1,1,0|P9,9,5|r1,1000000,7 Frame:1,1,0:4,4,1\")");
  g_autoptr(UpFigure) home = on_screen(sum, "", 0);
  g_autoptr(UpFigure) clipped = on_screen(sum, "layers=0..2", 0);
  g_autoptr(UpFigure) away = on_screen(sum, "span=12 centre=1,1000000,7", 0);
  g_autoptr(Seen) seen = seen_new(home, NULL);

  g_assert_cmpuint(count_pieces(home, UP_PIECE_WHITE_PAWN), ==, 2);
  g_assert_nonnull(seen_label(seen, "1 piece is out of view"));
  g_assert_cmpuint(count_pieces(clipped, UP_PIECE_WHITE_PAWN), ==, 1);
  g_assert_cmpuint(count_pieces(away, UP_PIECE_BLACK_ROOK), ==, 1);
}

static void test_flat_view_follows_patterns(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Chess(\"w Repeat:P1,1,0>1,0,0 Frame:1,1,0:4,4,1\")");
  g_autoptr(UpFigure) figure = on_screen(sum, "flat layer=0 span=10 centre=1000,1,0", 0);

  g_assert_cmpuint(count_pieces(figure, UP_PIECE_WHITE_PAWN), >=, 13);
}

static double turn_of(UpWorker *worker, const char *men, const char *corner) {
  g_autofree char *text = g_strdup_printf("Chess(\"w %s Frame:1,1,0:%s\")", men, corner);
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  g_autoptr(UpFigure) figure = on_screen(sum, "stack", 0);

  return up_layers_figure_settled(board_of(figure)->space.layers)->turn;
}

static void test_frame_sets_the_turn(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const double usual = turn_of(worker, "k3,3,1", "5,5,2");

  g_assert_cmpfloat(turn_of(worker, "k3,9,1", "5,5,2"), ==, usual);
  g_assert_cmpfloat(turn_of(worker, "k3,9,1", "5,9,2"), !=, usual);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/chess-space/active-layer-is-picked", test_active_layer_is_picked);
  test_add_job("/chess-space/moves-are-picked", test_every_move_of_a_king_is_picked);
  test_add_job("/chess-space/men-out-of-view", test_men_out_of_view);
  test_add_job("/chess-space/flat-view-follows-patterns", test_flat_view_follows_patterns);
  test_add_job("/chess-space/frame-sets-the-turn", test_frame_sets_the_turn);
  return g_test_run();
}
