/* The drawing of Cooling(G). Its boxes keep their places, so nothing jumps as the tax slides. */
#include "widgets/figures/heat/cooling-exhibit.h"

#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

#define PLOT_SIZE ((UpSize){270, 260})
#define TAX_WIDTH 36.0
#define WIDTH 270.0
#define COOLED_HEIGHT 58.0
#define MOVE_HEIGHT 46.0
#define ROW 18.0
#define GAP 6.0

enum {
  LONGEST_COOLED = 160,
  N_COLUMNS = 5,
};

static UpFigure *plot_new(const UpCoolingExhibit *self) {
  const UpThermographStyle style = up_heat_style(&self->exhibit, PLOT_SIZE);
  UpAnalysis *analysis = self->cooling->analysis;
  g_auto(UpPlotRange) range;

  up_plot_range_init(&range, analysis);
  up_plot_range_cover_temperature(&range, self->exhibit.dial.most->number);

  const UpPlotSubject subject = {&range, &analysis, .n_analyses = 1, .n_main = 1,
                                 .short_mast = true};
  UpFigure *plot = up_thermograph_axes_new(&subject, &style);
  up_thermograph_figure_show(plot, analysis);
  up_thermograph_figure_set_tax(plot, self->cooling->tax->number);
  return plot;
}

/* At the end of its line. */
static void draw_tax(UpSketch *sketch, const UpPlot *plot, mpq_srcptr tax) {
  const double left = up_rect_right(plot->frame) + 3;
  const UpRect room = {left, up_plot_y(plot, tax) - ROW / 2,
                       plot->size.width + TAX_WIDTH - 3 - left, ROW};

  up_sketch_label_within(sketch, up_plot_number(plot, "t", tax), room, UP_ANCHOR_LEFT,
                         UP_ROLE_ACCENT);
}

static void draw_cooled(UpSketch *sketch, const UpCooling *cooling, UpRect box) {
  const UpRect inside = up_rect_grow(box, -4);

  up_sketch_box(sketch, box, 4, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 0.8});
  up_heat_write(sketch,
                up_sentence(_("$1 cooled by $2"), up_maths_new_variable("G"),
                            up_say_form(cooling->tax), NULL),
                UP_HEAT_TYPE, (UpRect){inside.x, inside.y - 2, inside.width, ROW}, UP_ANCHOR_CENTRE,
                UP_ROLE_ACCENT);

  UpMaths *value = up_form_to_maths(cooling->cooled, LONGEST_COOLED);
  const UpRect room = {inside.x, inside.y + ROW - 2, inside.width, inside.height - ROW + 4};
  g_autoptr(UpLabel) line = up_type_maths(up_maths_ref(value), 16);
  up_heat_write(sketch, value, line->box.width <= room.width ? 16 : UP_HEAT_TYPE, room,
                UP_ANCHOR_CENTRE, UP_ROLE_INK);
  up_sketch_part(sketch, up_item(UP_COOLING_PART_COOLED, 0), box);
}

/* The box of a player who wants to move has that player's line round it. */
static void draw_move(UpSketch *sketch, const UpCoolingExhibit *self, UpSide side, UpRect box) {
  const bool wants = self->cooling->best[side].urge == UP_URGE_GAINS;
  const UpRect title = {box.x + 8, box.y + 2, box.width - 16, 15};

  up_sketch_box(sketch, box, 4, wants ? up_heat_line(side, UP_HEAT_WALL) : UP_STYLE_RULE);
  up_heat_write(sketch, up_cooling_say_urge(self, side), 11, title, UP_ANCHOR_LEFT,
                wants ? up_side_role(side) : UP_ROLE_MUTED);
  up_heat_write(sketch, up_cooling_say_move(self, side), UP_HEAT_TYPE,
                (UpRect){title.x, up_rect_bottom(title), title.width, box.height - 19},
                UP_ANCHOR_LEFT, UP_ROLE_INK);
  up_sketch_part(sketch, up_item(UP_COOLING_PART_MOVE, side), box);
}

/* It takes the cells. */
static void draw_row(UpSketch *sketch, UpRect row, UpMaths *const cells[N_COLUMNS], UpRole role) {
  static const double shares[N_COLUMNS] = {0.06, 0.26, 0.2, 0.26, 0.22};
  double x = row.x;

  for (guint i = 0; i < N_COLUMNS; i++) {
    const double width = shares[i] * row.width;

    up_heat_write(sketch, cells[i], UP_HEAT_SMALL_TYPE, (UpRect){x + 1, row.y, width - 2, ROW},
                  UP_ANCHOR_CENTRE, role);
    x += width;
  }
}

static void draw_components(UpSketch *sketch, const UpCooling *cooling, guint n_terms, UpRect row) {
  draw_row(sketch, row,
           (UpMaths *[]){up_sentence("", NULL), up_sentence(_("component"), NULL),
                         up_sentence(_("temperature"), NULL), up_sentence(_("cooled"), NULL),
                         up_sentence("", NULL)},
           UP_ROLE_MUTED);
  for (guint i = 0; i < cooling->n_terms; i++) {
    const UpCooledTerm *term = &cooling->terms[i];
    const bool hot = i < cooling->n_hot_terms;

    row.y += ROW + 1;
    up_sketch_box(sketch, row, 3, (UpStyle){.fill = hot ? UP_ROLE_HIGHLIGHT : UP_ROLE_SHADE});
    draw_row(sketch, row,
             (UpMaths *[]){up_say_count(term->index + 1), up_say_form(term->value),
                           up_say_form(term->temperature), up_say_form(term->cooled),
                           up_cooling_say_state(cooling, term)},
             hot ? UP_ROLE_INK : UP_ROLE_MUTED);
    up_sketch_part(sketch, up_item(UP_COOLING_PART_COMPONENT, i), row);
  }
  row.y += ROW + 1;
  if (n_terms > cooling->n_terms)
    up_heat_write(sketch,
                  up_sentence(_("and $1 more, none of them hotter"),
                              up_say_count(n_terms - cooling->n_terms), NULL),
                  UP_HEAT_SMALL_TYPE, row, UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
}

UpFigure *up_cooling_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const UpCoolingExhibit *self = (const UpCoolingExhibit *)exhibit;
  const UpSum *game = exhibit->figure->items[0]->sum;
  UpSketch *sketch = up_sketch_new(exhibit, up_cooling_describe);
  UpFigure *plot = plot_new(self);
  const double boxes = COOLED_HEIGHT + 2 * (GAP + MOVE_HEIGHT);
  const double top = self->cooling->n_terms > 0 ? GAP : (PLOT_SIZE.height - boxes) / 2 - GAP;
  UpRect box = {PLOT_SIZE.width + TAX_WIDTH, top, WIDTH, COOLED_HEIGHT};

  up_heat_heading(sketch, game, self->cooling->analysis->value, 0, up_rect_right(box));
  up_sketch_figure(sketch, plot, (UpRect){0, 0, PLOT_SIZE.width, PLOT_SIZE.height});

  draw_tax(sketch, up_thermograph_figure_plot(plot), self->cooling->tax->number);
  draw_cooled(sketch, self->cooling, box);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    box = (UpRect){box.x, up_rect_bottom(box) + GAP, WIDTH, MOVE_HEIGHT};
    draw_move(sketch, self, side, box);
  }
  if (self->cooling->n_terms > 0)
    draw_components(sketch, self->cooling, game->n_terms,
                    (UpRect){box.x, up_rect_bottom(box) + 2, WIDTH, ROW});
  return up_sketch_finish(sketch);
}
