#include "widgets/figures/chess/tray.h"

#include "widgets/figures/chess/chessboard.h"
#include "widgets/figures/tool-figure.h"

#include <glib/gi18n-lib.h>

UpRect up_tray_place(const UpTray *tray, guint index) {
  const UpPoint centre = {tray->centre.x + (index - (tray->n_places - 1) / 2.0) * tray->side,
                          tray->centre.y};

  return up_rect_around(centre, tray->side, tray->side);
}

static void draw_tool(UpCanvas *canvas, UpToolKind kind, UpRect place) {
  g_autoptr(UpFigure) tool = up_tool_figure_new(kind);
  const UpFrame outer =
      up_canvas_enter(canvas, up_rect_centre(place), 0.7 * place.width / UP_TOOL_SIZE);

  up_canvas_figure(canvas, tool, (UpPoint){-UP_TOOL_SIZE / 2, -UP_TOOL_SIZE / 2});
  up_canvas_leave(canvas, outer);
}

static void draw_selector(UpCanvas *canvas, UpRect place) {
  const double side = 0.56 * place.width;

  up_canvas_rect(canvas, up_rect_around(up_rect_centre(place), side, side));
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = side / 12, .dash = side / 6});
}

static bool is_selector(const UpMan *men, guint index) {
  return index > 0 && men[index].kind == UP_NO_MAN && men[index - 1].kind == UP_NO_MAN;
}

void up_tray_draw(const UpTray *tray, UpCanvas *canvas, guint chosen, guint hovered) {
  for (guint i = 0; i < tray->n_places; i++) {
    const UpRect place = up_rect_grow(up_tray_place(tray, i), -0.05 * tray->side);
    const bool is_man = tray->men[i].kind != UP_NO_MAN;

    up_canvas_rounded(canvas, place, 0.14 * tray->side);
    up_canvas_paint(canvas, (UpStyle){is_man ? UP_ROLE_LIGHT_SQUARE : UP_ROLE_SHADE,
                                      i == chosen    ? UP_ROLE_ACCENT
                                      : i == hovered ? UP_ROLE_MUTED
                                                     : UP_ROLE_NONE,
                                      .width = (i == chosen ? 0.06 : 0.025) * tray->side});
    if (is_man)
      up_draw_man(canvas, tray->men[i], up_rect_grow(place, -0.04 * tray->side), 1);
    else if (is_selector(tray->men, i))
      draw_selector(canvas, place);
    else
      draw_tool(canvas, i == 0 ? UP_TOOL_MOVE : UP_TOOL_ERASE, place);
  }
}

const char *up_tray_place_name(const UpMan *men, guint index) {
  if (men[index].kind != UP_NO_MAN)
    return up_man_name(men[index]);
  return is_selector(men, index) ? _("select a box") : index == 0 ? _("drag") : _("eraser");
}
