/* The drawing of BuildThermograph(G): one plot for all steps, with each player's options beside it.
 */
#include "widgets/figures/heat/build-exhibit.h"

#include "engine/language/print.h"
#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

#define PLOT_SIZE ((UpSize){380, 260})
#define CARD ((UpSize){108, 38})
#define GAP 5.0
#define ROW 16.0
#define THIN (0.6 * UP_HEAT_WALL)
#define BOLD (1.3 * UP_HEAT_WALL)
#define FAINT 0.35
#define BARB 3.5

enum {
  LONGEST_OPTION = 60,
  REACH = 3, /* how many of its own heights the range grows by, at most, to show the options */
};

typedef struct {
  const UpBuildExhibit *exhibit;
  const UpConstruction *built;
  UpBuildStage stage;
  UpSketch *sketch;
  UpFigure *axes;
  const UpPlot *plot;
  GArray *taken; /* of UpPoint: where no more tags may go */
} Drawing;

/* Covers a point, unless it is so far off that the game itself would be a speck. */
static void cover_near(UpPlotRange *range, const UpPlotRange *limit, mpq_srcptr value,
                       mpq_srcptr temperature) {
  if (mpq_cmp(value, limit->least) >= 0 && mpq_cmp(value, limit->most) <= 0 &&
      mpq_cmp(temperature, limit->hottest) <= 0) {
    up_plot_range_cover_value(range, value);
    up_plot_range_cover_temperature(range, temperature);
  }
}

/* The wall that matters, at least as far up as the game's mast; and the other from 0 up. */
static void cover_option(UpPlotRange *range, const UpPlotRange *limit, const UpAnalysis *option,
                         UpSide side, mpq_srcptr meeting) {
  const UpWall *facing = &option->thermograph.wall[up_opponent(side)];
  mpq_t value;

  mpq_init(value);
  up_wall_at(facing, meeting, value);
  cover_near(range, limit, value, meeting);
  mpq_clear(value);
  for (guint i = 0; i < facing->n_points; i++)
    cover_near(range, limit, facing->points[i].value, facing->points[i].temperature);
  cover_near(range, limit, option->stop[side]->number, option->temperature->number);
}

static void init_range(UpPlotRange *range, const UpConstruction *built) {
  g_auto(UpPlotRange) limit;
  mpq_t height;

  up_plot_range_init(range, built->analysis);
  up_plot_range_init(&limit, built->analysis);
  mpq_init(height);
  mpq_set_ui(height, 1, 1);
  mpq_add(height, height, range->hottest);
  for (guint i = 0; i < REACH; i++) {
    mpq_sub(limit.least, limit.least, height);
    mpq_add(limit.most, limit.most, height);
    mpq_add(limit.hottest, limit.hottest, height);
  }

  mpq_clear(height);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < built->scaffold[side].n_shown; i++)
      cover_option(range, &limit, built->scaffold[side].shown[i].analysis, side,
                   built->analysis->temperature->number);
}

static UpFigure *axes_new(const UpBuildExhibit *exhibit) {
  const UpConstruction *built = exhibit->built;
  const UpThermographStyle style = up_heat_style(&exhibit->exhibit, PLOT_SIZE);
  UpAnalysis *analyses[1 + 2 * UP_SCAFFOLD_SHOWN] = {built->analysis};
  g_auto(UpPlotRange) range;
  UpPlotSubject subject = {&range, analyses, .n_analyses = 1, .n_main = 1, .snug = true};

  init_range(&range, built);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < built->scaffold[side].n_shown; i++)
      analyses[subject.n_analyses++] = built->scaffold[side].shown[i].analysis;
  return up_thermograph_axes_new(&subject, &style);
}

static GArray *trace_facing(const Drawing *self, UpSide side, const UpScaffoldOption *option) {
  return up_plot_trace(self->plot, &option->analysis->thermograph.wall[up_opponent(side)], 0);
}

/* Which way a player's scaffold leans on the page: 1 for the right. */
static int lean(const Drawing *self, UpSide side) {
  return (side == UP_LEFT) != self->plot->flipped ? 1 : -1;
}

static void draw_arrow(const Drawing *self, UpSide side, UpPoint from, double length) {
  const UpStyle style = {.stroke = up_side_role(side), .width = 0.6};
  const UpPoint tip = {from.x + lean(self, side) * (length - 2), from.y};

  up_sketch_line(self->sketch, from, tip, style);
  for (int up = -1; up <= 1; up += 2)
    up_sketch_line(self->sketch, tip,
                   (UpPoint){tip.x - lean(self, side) * BARB, tip.y + up * 0.55 * BARB}, style);
}

/* Each option's arrows lie a little lower than the last one's. */
static void draw_shear(const Drawing *self, UpSide side, guint index, const GArray *facing,
                       const GArray *taxed) {
  const double height = self->plot->zero - self->plot->frame.y;
  const guint n_arrows = self->built->scaffold[side].n_shown > 2 ? 1 : 3;

  for (guint i = 1; i <= n_arrows; i++) {
    const double tax = height * (i - 0.15 * index) / (n_arrows + 0.8);
    UpPoint from = {0, self->plot->zero - tax};
    double end = 0;

    if (tax > 2 * BARB && up_heat_trace_x(facing, from.y, &from.x) &&
        up_heat_trace_x(taxed, from.y, &end))
      draw_arrow(self, side, from, tax);
  }
}

static void draw_tag(const Drawing *self, UpSide side, guint index, UpPoint centre) {
  up_heat_tag(self->sketch, centre, up_heat_letter(up_build_letter(self->built, side, index)),
              up_side_role(side));
}

static void tag_option(const Drawing *self, UpSide side, guint index, const GArray *trace) {
  const UpRect frame = self->plot->frame;
  const UpTagWish wish = {frame.y, frame.y + 2 * UP_TAG_RADIUS, up_rect_bottom(frame), 0};
  UpPoint place;

  if (up_heat_place_tag(self->taken, frame, trace, wish, &place))
    draw_tag(self, side, index, place);
}

static void draw_option(const Drawing *self, UpSide side, guint index) {
  const UpScaffoldOption *option = &self->built->scaffold[side].shown[index];
  const UpBuildStage shear = UP_BUILD_SHEAR_LEFT + side;
  g_autoptr(GArray) other = up_heat_trace_wall(self->plot, option->analysis, side);
  g_autoptr(GArray) facing = trace_facing(self, side, option);
  g_autoptr(GArray) taxed = up_plot_trace(self->plot, &option->taxed, up_tax_slope(side));

  if (self->stage >= UP_BUILD_SCAFFOLD_LEFT + side) {
    if (self->stage <= UP_BUILD_SCAFFOLD_RIGHT)
      up_thermograph_figure_add_trace(self->axes, taxed, up_heat_line(side, THIN), FAINT);
    return;
  }

  const bool plain = self->stage == UP_BUILD_OPTIONS;
  GArray *tagged = self->stage < shear ? facing : taxed;
  const UpStyle style = up_heat_line(side, plain ? 0.8 * UP_HEAT_WALL : UP_HEAT_WALL);
  if (self->stage <= UP_BUILD_WALLS) {
    up_thermograph_figure_add_guides(self->axes, option->analysis);
    up_thermograph_figure_add_trace(self->axes, other, plain ? style : up_heat_line(side, THIN),
                                    plain ? 1 : FAINT);
  }
  if (self->stage == shear) {
    up_thermograph_figure_add_trace(self->axes, facing, up_heat_line(side, THIN), FAINT);
    draw_shear(self, side, index, facing, taxed);
  }
  up_thermograph_figure_add_trace(self->axes, tagged, style, 1);
  tag_option(self, side, index, tagged);
}

/* A tag stands outside its stretch if there is room, and a dot marks where the next takes over. */
static void tag_stretches(const Drawing *self, UpSide side, const GArray *trace, double meeting) {
  const UpScaffold *scaffold = &self->built->scaffold[side];
  const UpRect frame = self->plot->frame;
  const bool spent = self->stage >= UP_BUILD_MAST;
  const double top = spent ? meeting : frame.y;

  for (guint first = 0, end = 0; first < scaffold->wall.n_points; first = end) {
    const UpPoint start = up_plot_corner(self->plot, &scaffold->wall.points[first]);
    UpTagWish wish = {
        .top = top, .bottom = start.y, .aside = -2 * lean(self, side) * UP_TAG_RADIUS};
    UpPoint place;

    end = up_build_stretch_end(scaffold, first);
    if (start.y <= top)
      break;
    if (end < scaffold->wall.n_points)
      wish.top = MAX(top, up_plot_y(self->plot, scaffold->wall.points[end].temperature));
    wish.wish = ((start.y > meeting ? MAX(wish.top, meeting) : wish.top) + wish.bottom) / 2;
    if (!spent && first > 0 && up_rect_contains(frame, start))
      up_sketch_dot(self->sketch, start, 2.2, (UpStyle){.fill = up_side_role(side)});
    if (scaffold->leaders[first] != UP_SCAFFOLD_UNSHOWN &&
        up_heat_place_tag(self->taken, frame, trace, wish, &place))
      draw_tag(self, side, scaffold->leaders[first], place);
  }
}

static void draw_scaffold(const Drawing *self, UpSide side) {
  const UpScaffold *scaffold = &self->built->scaffold[side];
  g_autoptr(GArray) trace = up_plot_trace(self->plot, &scaffold->wall, up_tax_slope(side));
  const bool spent = self->stage >= UP_BUILD_MAST;
  const double meeting = up_plot_y(self->plot, self->built->analysis->temperature->number);

  tag_stretches(self, side, trace, meeting);
  if (!spent) {
    up_thermograph_figure_add_trace(self->axes, trace, up_heat_line(side, BOLD), 1);
  } else if (self->stage == UP_BUILD_MAST) {
    guint below = 0;
    while (below < trace->len && g_array_index(trace, UpPoint, below).y >= meeting)
      below++;
    g_array_remove_range(trace, 0, below);
    g_array_prepend_val(
        trace, ((UpPoint){up_plot_x(self->plot, self->built->analysis->mean->number), meeting}));
    up_thermograph_figure_add_trace(self->axes, trace, up_heat_line(side, THIN), FAINT);
  }
}

static void draw_plot(const Drawing *self) {
  UpAnalysis *analysis = self->built->analysis;
  const UpPoint meeting = {up_plot_x(self->plot, analysis->mean->number),
                           up_plot_y(self->plot, analysis->temperature->number)};

  if (self->stage >= UP_BUILD_SCAFFOLD_RIGHT)
    g_array_append_val(self->taken, meeting);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    for (guint i = 0; i < self->built->scaffold[side].n_shown; i++)
      draw_option(self, side, i);
    if (self->stage >= UP_BUILD_SCAFFOLD_LEFT + side && self->built->scaffold[side].n_shown > 0)
      draw_scaffold(self, side);
  }
  if (self->stage == UP_BUILD_MEETING) {
    up_thermograph_figure_add_guides(self->axes, analysis);
    up_sketch_dot(self->sketch, meeting, 5, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.4});
  }
  if (self->stage >= UP_BUILD_MAST)
    up_thermograph_figure_show(self->axes, analysis);
}

/* The move if it has a name, and why the option's lines are not to be seen. NULL for neither. */
static UpMaths *say_note(const Drawing *self, UpSide side, const UpScaffoldOption *option) {
  const UpSum *game = self->exhibit->exhibit.figure->items[0]->sum;
  g_autoptr(GArray) facing = trace_facing(self, side, option);

  if (self->stage >= UP_BUILD_SCAFFOLD_LEFT + side && !option->leads)
    return up_sentence(_("never ahead"), NULL);
  if (facing->len == 0)
    return up_sentence(_("off the plot"), NULL);
  if (option->move == NULL || up_position_form(game->terms[option->move->term]) != NULL)
    return NULL;

  g_autofree char *text = up_sum_move_text(game, option->move);
  return up_maths_new_word(text);
}

static void draw_card(const Drawing *self, UpSide side, guint index, UpRect card) {
  const UpScaffoldOption *option = &self->built->scaffold[side].shown[index];
  UpRect room = {card.x + 24, card.y + 2, card.width - 27, card.height - 4};
  UpMaths *note = say_note(self, side, option);

  up_sketch_box(self->sketch, card, 4, UP_STYLE_PLAIN);
  draw_tag(self, side, index, (UpPoint){card.x + 12, up_rect_centre(card).y});
  if (note != NULL) {
    room.height -= 12;
    up_heat_write(self->sketch, note, UP_HEAT_SMALL_TYPE,
                  (UpRect){room.x, up_rect_bottom(room), room.width, 12}, UP_ANCHOR_LEFT,
                  UP_ROLE_MUTED);
  }
  up_heat_write(self->sketch, up_form_to_maths(option->analysis->value, LONGEST_OPTION),
                UP_HEAT_TYPE, room, UP_ANCHOR_LEFT, UP_ROLE_INK);

  up_sketch_part(self->sketch, (UpPart){.kind = UP_PART_ITEM, .index = index, .side = side}, card);
}

static void draw_cards(const Drawing *self, UpSide side, double x) {
  const UpScaffold *scaffold = &self->built->scaffold[side];
  UpRect card = {x, ROW + GAP, CARD.width, CARD.height};

  up_heat_write(
      self->sketch, up_sentence(side == UP_LEFT ? _("Left’s options") : _("Right’s options"), NULL),
      UP_HEAT_TYPE, (UpRect){x, GAP / 2, CARD.width, ROW}, UP_ANCHOR_CENTRE, up_side_role(side));
  for (guint i = 0; i < scaffold->n_shown; i++) {
    draw_card(self, side, i, card);
    card.y += CARD.height + GAP;
  }
  if (scaffold->n_options > scaffold->n_shown)
    up_heat_write(self->sketch,
                  up_sentence(_("and $1 more, not drawn"),
                              up_say_count(scaffold->n_options - scaffold->n_shown), NULL),
                  UP_HEAT_SMALL_TYPE, (UpRect){x, card.y, CARD.width, 26}, UP_ANCHOR_TOP,
                  UP_ROLE_MUTED);
}

static void draw_readings(const Drawing *self, UpRect room) {
  const UpAnalysis *analysis = self->built->analysis;

  up_sketch_reserve(self->sketch, room);
  if (self->stage == UP_BUILD_READINGS)
    up_sketch_label_within(self->sketch,
                           up_type_maths(up_sentence(_("left stop $1, right stop $2, $3"),
                                                     up_say_form(analysis->stop[UP_LEFT]),
                                                     up_say_form(analysis->stop[UP_RIGHT]),
                                                     up_heat_say_readings(analysis), NULL),
                                         11),
                           room, UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

UpFigure *up_build_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const UpBuildExhibit *build = (const UpBuildExhibit *)exhibit;
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(UpPoint));
  UpFigure *axes = axes_new(build);
  const Drawing self = {build,        build->built,
                        build->stage, up_sketch_new(exhibit, up_build_describe),
                        axes,         up_thermograph_figure_plot(axes),
                        taken};
  const double left = -CARD.width - GAP;
  const double right = axes->size.width + GAP + CARD.width;
  double bottom = axes->size.height;

  up_sketch_figure(self.sketch, axes, (UpRect){0, 0, axes->size.width, axes->size.height});
  draw_plot(&self);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpScaffold *scaffold = &self.built->scaffold[side];

    if (scaffold->n_shown > 0)
      draw_cards(&self, side, lean(&self, side) > 0 ? left : right - CARD.width);
    bottom = MAX(bottom, (scaffold->n_options > scaffold->n_shown ? 3 : 1) * ROW +
                             scaffold->n_shown * (CARD.height + GAP));
  }
  up_heat_heading(self.sketch, exhibit->figure->items[0]->sum, self.built->analysis->value, left,
                  right);
  draw_readings(&self, (UpRect){left, bottom, right - left, 20});
  return up_sketch_finish(self.sketch);
}
