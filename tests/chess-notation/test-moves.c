/* The name of every legal move reads back as that move. */
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/moves.h"
#include "engine/chess/infinite/notation/line.h"
#include "tests/chess-rules/random-chess.h"

static void assert_name_reads_back(const UpChess *chess, const UpLayerNames *layers,
                                   UpChessMove move) {
  g_autofree char *name = up_chess_name_move(chess, layers, move);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpChessLine) line =
      up_chess_line_read(name, up_chess_dimensions(chess), layers, &error);
  UpChessMove read;

  g_assert_no_error(error);
  g_assert_cmpuint(up_chess_line_length(line), ==, 1);
  up_chess_line_move(line, 0, chess, &read, &error);
  g_assert_no_error(error);
  g_assert_true(up_chess_move_equal(read, move));
}

static guint check_moves(const UpChess *chess, const UpLayerNames *layers, UpBox box) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, box, NULL);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  guint count = 0;

  up_chess_add_slides(state, slides);
  for (guint i = 0; i < slides->len; i++) {
    UpSlide slide = g_array_index(slides, UpSlide, i);

    if (!up_slide_clip(&slide, &box))
      continue;
    for (guint64 steps = slide.first; steps <= slide.last; steps++, count++)
      assert_name_reads_back(chess, layers, up_slide_move(&slide, steps));
  }
  return count;
}

/* The places lie across the ends of the letters and the ranks, and on the file x, whose letter also
 * marks a capture. */
static void test_names(gconstpointer data) {
  static const UpCoord places[] = {
      {1, 1, 0}, {-2, -2, 0}, {21, 7, 0}, {23, 9997, 0}, {-1000000000000, 5, 0}};
  const guint dimensions = GPOINTER_TO_UINT(data);
  g_autoptr(GRand) chance = g_rand_new_with_seed(dimensions);
  const char *names = "α=0|β=1|γγ=2|top=3";
  g_autoptr(UpLayerNames) layers = dimensions == 3 ? up_layer_names_scan(&names, NULL) : NULL;
  guint count = 0;

  for (guint round = 0; round < (dimensions == 2 ? 600 : 100); round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, dimensions, round % 3 == 0);
    g_autoptr(UpChess) drawn = draft_build(draft, round % 2 == 0 ? UP_LEFT : UP_RIGHT);
    const UpCoord place = places[round % G_N_ELEMENTS(places)];
    g_autoptr(UpChess) chess =
        up_chess_carry_all(drawn, &(UpCarry){.to = up_coord_subtract(place, draft->origin)}, NULL);

    draft->origin = place;
    count += check_moves(chess, layers, draft_box(draft, 1));
  }
  g_assert_cmpuint(count, >, 3000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/moves/flat", GUINT_TO_POINTER(2), test_names);
  g_test_add_data_func("/moves/space", GUINT_TO_POINTER(3), test_names);
  return g_test_run();
}
