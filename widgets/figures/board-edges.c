/* The handles by which a rectangle of cells is resized. */
#include "widgets/figures/board-edges.h"

#include "engine/rules/editing.h"

#include <glib/gi18n-lib.h>

static bool has_edge(const UpTermView *view, UpEdge edge) {
  return view->show & UP_SHOW_HANDLES &&
         (up_editing_of(view->position)->limit(view->position->ruleset).rows > 1 ||
          edge == UP_EDGE_LEFT || edge == UP_EDGE_RIGHT);
}

/* The strip outside an edge, from `near` to `far` away from it. */
static UpRect edge_rect(UpRect whole, UpEdge edge, double near, double far) {
  const UpRect strips[] = {
      [UP_EDGE_TOP] = {whole.x, whole.y - far, whole.width, far - near},
      [UP_EDGE_RIGHT] = {up_rect_right(whole) + near, whole.y, far - near, whole.height},
      [UP_EDGE_BOTTOM] = {whole.x, up_rect_bottom(whole) + near, whole.width, far - near},
      [UP_EDGE_LEFT] = {whole.x - far, whole.y, far - near, whole.height},
  };
  return strips[edge];
}

void up_board_draw_edges(const UpTermView *view, UpCanvas *canvas, UpRect whole) {
  const UpSumMarks *marks = view->marks;
  bool near = marks->hover.term == view->term && marks->hover.kind != UP_PART_NONE &&
              marks->hover.kind != UP_PART_ADD;
  for (UpEdge edge = UP_EDGE_TOP; near && edge <= UP_EDGE_LEFT; edge++) {
    bool hovered = marks->hover.kind == UP_PART_EDGE && marks->hover.index == edge;
    bool lettered = view->show & UP_SHOW_COORDINATES && edge >= UP_EDGE_BOTTOM;
    if (!has_edge(view, edge) || (lettered && !hovered))
      continue;
    UpRect strip = edge_rect(whole, edge, 2, 3.5);
    if (!hovered)
      strip = up_rect_around(up_rect_centre(strip), MIN(strip.width, 10), MIN(strip.height, 10));
    up_canvas_rounded(canvas, strip, 1);
    up_canvas_paint(canvas, (UpStyle){.fill = hovered ? UP_ROLE_ACCENT : UP_ROLE_RULE});
  }
}

void up_board_list_edges(const UpTermView *view, UpRect whole, UpPartFunc visit, gpointer data) {
  for (UpEdge edge = UP_EDGE_TOP; edge <= UP_EDGE_LEFT; edge++)
    if (has_edge(view, edge))
      visit(&(UpPart){UP_PART_EDGE, view->term, .index = edge},
            edge_rect(whole, edge, 0, 0.7 * UP_BOARD_MARGIN), data);
}

char *up_board_describe_edge(UpEdge edge) {
  static const char *const names[] = {N_("Top edge"), N_("Right edge"), N_("Bottom edge"),
                                      N_("Left edge")};
  return g_strdup(_(names[edge]));
}
