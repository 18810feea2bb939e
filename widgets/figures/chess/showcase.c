#include "widgets/figures/chess/showcase.h"

#include "widgets/figures/sum-figure.h"

#define BOARD_SCALE 0.55
#define LEAST_WIDTH 62.0
#define GAP 9.0
#define LINE_HEIGHT 12.0
#define PAGE_ASPECT 1.1

static void clear_piece(gpointer data) {
  UpShowpiece *piece = data;

  g_clear_pointer(&piece->position, up_position_unref);
  up_maths_unref(piece->lines[0]);
  up_maths_unref(piece->lines[1]);
}

GArray *up_showpieces_new(void) {
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(UpShowpiece));

  g_array_set_clear_func(pieces, clear_piece);
  return pieces;
}

UpMaths *up_showpiece_describe(const UpShowpiece *piece) {
  return up_sentence("$1; $2", up_maths_ref(piece->lines[0]), up_maths_ref(piece->lines[1]), NULL);
}

static guint choose_columns(guint count, UpSize card, double aspect) {
  guint best = 1;
  double best_scale = 0;

  for (guint columns = 1; columns <= count; columns++) {
    const guint rows = (count + columns - 1) / columns;
    const double scale = MIN(aspect / (columns * card.width), 1 / (rows * card.height));

    if (scale > best_scale) {
      best = columns;
      best_scale = scale;
    }
  }
  return best;
}

static void add_card(UpSketch *sketch, const UpShowpiece *piece, UpFigure *board, UpRect card) {
  const UpRect room = up_rect_grow(card, -GAP / 2);
  const double foot = up_rect_bottom(room) - 2 * LINE_HEIGHT;

  up_sketch_figure(sketch, board,
                   up_rect_around((UpPoint){up_rect_centre(room).x, (room.y + foot) / 2},
                                  MIN(BOARD_SCALE * board->size.width, room.width),
                                  MIN(BOARD_SCALE * board->size.height, foot - room.y)));
  for (guint i = 0; i < G_N_ELEMENTS(piece->lines); i++)
    up_sketch_label_within(sketch, up_type_maths(up_maths_ref(piece->lines[i]), 10),
                           (UpRect){room.x, foot + i * LINE_HEIGHT, room.width, LINE_HEIGHT},
                           UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

UpFigure *up_showcase_new_of_pictures(const UpExhibit *exhibit, const GArray *pieces,
                                      UpFigure *const *pictures, UpSize most, double aspect,
                                      UpDescribeFunc describe) {
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  const UpSize card = {most.width + GAP, most.height + 2 * LINE_HEIGHT + GAP};
  const guint columns = choose_columns(pieces->len, card, aspect > 0 ? aspect : PAGE_ASPECT);

  for (guint i = 0; i < pieces->len; i++) {
    const guint row = i / columns;
    const UpRect place = {i % columns * card.width, row * card.height, card.width, card.height};

    add_card(sketch, &g_array_index(pieces, UpShowpiece, i), pictures[i], place);
    up_sketch_part(sketch, up_item(0, i), place);
  }
  return up_sketch_finish(sketch);
}

UpFigure *up_showcase_new(const UpExhibit *exhibit, const GArray *pieces, double aspect,
                          UpDescribeFunc describe) {
  g_autofree UpFigure **boards = g_new(UpFigure *, pieces->len);
  UpSize most = {LEAST_WIDTH, 0};

  for (guint i = 0; i < pieces->len; i++) {
    g_autoptr(UpSum) sum = up_sum_new(&g_array_index(pieces, UpShowpiece, i).position, 1);

    boards[i] = up_sum_figure_new(&(UpSumView){.sum = sum, .show = UP_SHOW_COORDINATES});
    most = (UpSize){MAX(most.width, BOARD_SCALE * boards[i]->size.width),
                    MAX(most.height, BOARD_SCALE * boards[i]->size.height)};
  }
  return up_showcase_new_of_pictures(exhibit, pieces, boards, most, aspect, describe);
}
