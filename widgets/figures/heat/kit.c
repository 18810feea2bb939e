#include "widgets/figures/heat/kit.h"

#include "engine/language/print.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define LINE_HEIGHT 1.35 /* in ems */
#define HEADING_HEIGHT 22.0
#define TAG_PITCH (2 * UP_TAG_RADIUS + 1.5)
#define TAG_STRIDE 2.0

enum {
  LONGEST_GAME = 44
};

UpThermographStyle up_heat_style(const UpExhibit *exhibit, UpSize size) {
  return (UpThermographStyle){size, UP_HEAT_TYPE, up_settings_is_on(exhibit->settings, "flipped")};
}

UpMaths *up_heat_say_number(mpq_srcptr number) {
  g_autoptr(UpForm) form = up_form_new_number_up_star(number, 0, 0);

  return up_say_form(form);
}

char up_heat_letter(guint index) {
  return (char)('A' + index + (index >= 'G' - 'A'));
}

UpMaths *up_heat_say_letter(guint index) {
  return up_maths_new_word((const char[]){up_heat_letter(index), '\0'});
}

UpMaths *up_heat_say_readings(const UpAnalysis *analysis) {
  return up_sentence(_("mean $1, temperature $2"), up_say_form(analysis->mean),
                     up_say_form(analysis->temperature), NULL);
}

UpMaths *up_heat_say_game(const UpSum *game, UpForm *value) {
  g_autoptr(UpMaths) given = up_say_game(game, LONGEST_GAME);
  g_autoptr(UpMaths) worth = up_form_to_maths(value, LONGEST_GAME);

  if (up_maths_read_alike(given, worth))
    return g_steal_pointer(&given);
  return up_say_equal(g_steal_pointer(&given), g_steal_pointer(&worth));
}

UpOffer *up_heat_offer(const UpExhibit *exhibit, UpMaths *title, const char *name,
                       const UpSum *game) {
  g_autoptr(UpSettings) plain = up_settings_new();
  UpOffer *offer = up_offer_figure(title, name, game, NULL);

  offer->settings =
      up_settings_with_switch(plain, "flipped", up_settings_is_on(exhibit->settings, "flipped"));
  return offer;
}

void up_heat_write(UpSketch *sketch, UpMaths *words, double size, UpRect room, UpAnchor anchor,
                   UpRole role) {
  const UpTypeStyle style = {.size = size,
                             .width = room.width,
                             .max_lines = MAX(1, (guint)(room.height / (LINE_HEIGHT * size))),
                             .centred = anchor.x == 0.5};

  up_sketch_label_within(sketch, up_label_new_maths(words, &style), room, anchor, role);
  up_maths_unref(words);
}

void up_heat_heading(UpSketch *sketch, const UpSum *game, UpForm *value, double left,
                     double right) {
  UpMaths *words = up_say_equal(up_maths_new_variable("G"), up_heat_say_game(game, value));

  up_sketch_label_within(sketch, up_type_maths(words, 12),
                         (UpRect){left, -HEADING_HEIGHT - 4, right - left, HEADING_HEIGHT},
                         UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

void up_heat_tag(UpSketch *sketch, UpPoint centre, char letter, UpRole role) {
  const bool solid = role == UP_ROLE_LEFT;

  up_sketch_dot(sketch, centre, UP_TAG_RADIUS,
                (UpStyle){.fill = solid ? role : UP_ROLE_PAPER, .stroke = role, .width = 0.8});
  up_sketch_label(sketch, up_type_text((const char[]){letter, '\0'}, UP_FACE_BOLD, 8.5),
                  (UpPoint){centre.x, centre.y + 0.4}, UP_ANCHOR_CENTRE,
                  solid                   ? UP_ROLE_PAPER
                  : role == UP_ROLE_RIGHT ? role
                                          : UP_ROLE_INK);
}

UpStyle up_heat_line(UpSide side, double width) {
  return (UpStyle){.stroke = up_side_role(side),
                   .width = width,
                   .dash = side == UP_RIGHT ? 0.5 * UP_HEAT_TYPE : 0};
}

static UpPoint point_at(const GArray *points, guint index) {
  return g_array_index(points, UpPoint, index);
}

GArray *up_heat_trace_wall(const UpPlot *plot, const UpAnalysis *analysis, UpSide side) {
  GArray *trace = up_plot_trace(plot, &analysis->thermograph.wall[side], 0);
  const double foot = up_plot_y(plot, analysis->temperature->number);

  while (trace->len > 0 && point_at(trace, trace->len - 1).y < foot - 1e-6)
    g_array_set_size(trace, trace->len - 1);
  return trace;
}

/* The mast is drawn once, as two dashed lines would fill each other's gaps. */
void up_heat_add_outline(UpFigure *figure, const UpAnalysis *analysis, UpStyle style) {
  const UpPlot *plot = up_thermograph_figure_plot(figure);
  g_autoptr(GArray) left = up_plot_trace(plot, &analysis->thermograph.wall[UP_LEFT], 0);
  g_autoptr(GArray) right = up_heat_trace_wall(plot, analysis, UP_RIGHT);

  up_thermograph_figure_add_trace(figure, left, style, 1);
  up_thermograph_figure_add_trace(figure, right, style, 1);
}

bool up_heat_trace_x(const GArray *trace, double y, double *x) {
  for (guint i = 1; i < trace->len; i++) {
    const UpPoint low = point_at(trace, i - 1);
    const UpPoint high = point_at(trace, i);

    if (y <= low.y && y > high.y) {
      *x = low.x + (high.x - low.x) * (low.y - y) / (low.y - high.y);
      return true;
    }
  }
  return false;
}

static bool is_clear(const GArray *taken, UpPoint place) {
  for (guint i = 0; i < taken->len; i++)
    if (hypot(point_at(taken, i).x - place.x, point_at(taken, i).y - place.y) < TAG_PITCH)
      return false;
  return true;
}

bool up_heat_place_tag(GArray *taken, UpRect frame, const GArray *trace, UpTagWish wish,
                       UpPoint *place) {
  for (int i = 0; i * TAG_STRIDE <= 2 * (wish.bottom - wish.top); i++) {
    const int strides = i % 2 == 0 ? -i / 2 : (i + 1) / 2;

    place->y = wish.wish + strides * TAG_STRIDE;
    if (place->y < wish.top || place->y > wish.bottom ||
        !up_heat_trace_x(trace, place->y, &place->x))
      continue;

    place->x += wish.aside;
    if (up_rect_contains(up_rect_grow(frame, -UP_TAG_RADIUS), *place) && is_clear(taken, *place)) {
      g_array_append_val(taken, *place);
      return true;
    }
  }
  return false;
}
