/* What lies on the chocolate: the overlays, marked moves, and previews. */
#include "widgets/figures/chomp/bar-board.h"

#define DISC_RADIUS 6.3
#define VEIL_OPACITY 0.68

bool up_bar_chart_read(const UpBarBoard *board, UpPlace place, guint *entry) {
  const UpTermView *view = board->view;
  gsize bytes = 0;
  const guint16 *entries = view->chart != NULL ? g_bytes_get_data(view->chart, &bytes) : NULL;

  if (entries == NULL || bytes != up_bar_chart_bytes(board->bar) ||
      !(view->look.overlays & (UP_VIEW_COLOURING | UP_VIEW_GRUNDY)) ||
      !up_bar_has(board->bar, place) || up_place_is_poison(place))
    return false;
  *entry = entries[up_bar_chart_index(board->bar, place)];
  return true;
}

static void draw_cross(UpCanvas *canvas, UpPoint centre) {
  for (int slope = -1; slope <= 1; slope += 2)
    up_canvas_line(canvas, (UpPoint){centre.x - 2.8, centre.y - 2.8 * slope},
                   (UpPoint){centre.x + 2.8, centre.y + 2.8 * slope});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_CHOCOLATE_DARK, .width = 1.6});
}

static void draw_entry(const UpBarBoard *board, UpCanvas *canvas, UpPlace place, guint entry) {
  const UpPoint centre = up_rect_centre(up_place_rect(place));
  const bool has_values = board->view->look.overlays & UP_VIEW_GRUNDY;

  if (entry == 0) {
    up_canvas_circle(canvas, centre, DISC_RADIUS);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_WIN, UP_ROLE_CREAM, .width = 0.6});
  }
  if (has_values) {
    up_canvas_label_within(canvas, up_numeral(board->digits, entry), up_rect_around(centre, 13, 13),
                           UP_ANCHOR_CENTRE, entry == 0 ? UP_ROLE_CHOCOLATE_DARK : UP_ROLE_CREAM);
  } else if (entry == 0) {
    draw_cross(canvas, centre);
  } else {
    up_canvas_circle(canvas, centre, 3.2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_CREAM, .width = 0.7});
  }
}

void up_bar_draw_overlays(const UpBarBoard *board, UpCanvas *canvas, const UpBarSpan *span) {
  UpPlace place = {.layer = span->layer};
  guint entry = 0;

  for (place.row = span->first_row; board->view->chart != NULL && place.row < span->end_row;
       place.row++)
    for (place.column = span->first_column; place.column < span->end_column; place.column++)
      if (up_bar_chart_read(board, place, &entry) && (entry == 0 || !span->is_coarse))
        draw_entry(board, canvas, place, entry);
}

void up_bar_mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const UpBarBoard *board = (const UpBarBoard *)figure;
  const UpPlace place = up_place_at(move->cells[0]);
  const UpRect cell = up_place_rect(place);
  guint entry = 0;

  if (!up_bar_has(board->bar, place) || (!wins && up_bar_chart_read(board, place, &entry)))
    return;

  const UpFrame outer =
      up_canvas_enter(canvas, up_bar_board_corner(board, place.layer), board->scale);
  if (wins && up_rect_meets(cell, up_canvas_view(canvas))) {
    up_canvas_rounded(canvas, up_rect_grow(cell, -1.8), 2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_WIN, .width = 2.2});
  }
  if (!up_bar_chart_read(board, place, &entry) && up_rect_meets(cell, up_canvas_view(canvas))) {
    up_canvas_circle(canvas, up_rect_centre(cell), wins ? 3 : 1.5);
    up_canvas_paint(canvas, (UpStyle){.fill = wins ? UP_ROLE_WIN : UP_ROLE_CREAM});
  }
  up_canvas_leave(canvas, outer);
}

static void trace_level(UpCanvas *canvas, guint row, guint from, guint to) {
  if (from < to)
    up_canvas_line(canvas, (UpPoint){from * UP_CELL_SIZE, row * UP_CELL_SIZE},
                   (UpPoint){to * UP_CELL_SIZE, row * UP_CELL_SIZE});
}

static void trace_upright(UpCanvas *canvas, guint row, guint column) {
  up_canvas_line(canvas, (UpPoint){column * UP_CELL_SIZE, row * UP_CELL_SIZE},
                 (UpPoint){column * UP_CELL_SIZE, (row + 1) * UP_CELL_SIZE});
}

/* The border of what `outer` has of a layer, and `inner` lacks. */
static void trace_border(UpCanvas *canvas, const UpBar *outer, const UpBar *inner, guint layer) {
  guint from_above = outer->columns;
  guint to_above = outer->columns;

  for (guint row = 0; row <= outer->rows; row++) {
    const guint from = up_bar_length(inner, layer, row);
    const guint to = up_bar_length(outer, layer, row);

    trace_level(canvas, row, from, MIN(to, from_above));
    trace_level(canvas, row, MAX(to, from_above), to_above);
    if (from < to) {
      trace_upright(canvas, row, from);
      trace_upright(canvas, row, to);
    }
    from_above = from;
    to_above = to;
  }
}

/* The pieces that would go are veiled, and so are those that would come. */
static void draw_change(const UpBarBoard *board, UpCanvas *canvas, const UpBar *after,
                        const UpBarSpan *span) {
  const bool grows = up_bar_n_pieces(after) > up_bar_n_pieces(board->bar);
  const UpBar *outer = grows ? after : board->bar;
  const UpBar *inner = grows ? board->bar : after;
  const double opacity = canvas->opacity;

  up_chocolate_trace(canvas, outer, inner, span);
  canvas->opacity *= grows ? UP_GHOST_OPACITY : VEIL_OPACITY;
  up_canvas_paint(canvas, (UpStyle){.fill = grows ? UP_ROLE_CHOCOLATE : UP_ROLE_SHADE});
  canvas->opacity = opacity;
  trace_border(canvas, outer, inner, span->layer);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.3 / board->scale});
}

void up_bar_draw_preview(const UpBarBoard *board, UpCanvas *canvas, const UpBarSpan *span) {
  const UpTermView *view = board->view;
  const UpMove *ghost = view->marks->ghost;
  g_autoptr(UpPosition) bitten = up_board_has_move(view, ghost)
                                     ? up_bar_bite(view->position, up_place_at(ghost->cells[0]))
                                     : NULL;
  const UpPosition *after = bitten != NULL ? bitten : up_board_gesture(view);

  if (after != NULL)
    draw_change(board, canvas, up_position_bar(after), span);
}
