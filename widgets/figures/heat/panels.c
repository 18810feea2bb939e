#include "widgets/figures/heat/panels.h"

#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

#define SCREEN_ROOM ((UpSize){600, 290})
#define PAGE_ROOM ((UpSize){460, 420})
#define MARGINS ((UpSize){62, 120}) /* about what a panel needs beyond its range */
#define LEAST_RISE 50.0
#define MOST_RISE 160.0
#define LEAST_WIDTH 120.0
#define TITLE_HEIGHT 30.0
#define CAPTION_HEIGHT 16.0
#define GAP 8.0

#define OVERLAID_SIZE ((UpSize){370, 270})
#define LEGEND ((UpSize){200, 38})
#define SAMPLE 34.0

enum {
  LONGEST_TITLE = 60
};

/* They differ in dash and weight as well as in colour, and avoid the players' colours. */
static const UpStyle lines[UP_MOST_OVERLAID] = {
    {.stroke = UP_ROLE_INK, .width = 1.2},
    {.stroke = UP_ROLE_ACCENT, .width = 1.6, .dash = 7},
    {.stroke = UP_ROLE_NEUTRAL, .width = 2.2, .dash = 2.6},
    {.stroke = UP_ROLE_MUTED, .width = 0.9, .dash = 12},
    {.stroke = UP_ROLE_COUNTER_EDGE, .width = 1, .dash = 3.6},
    {.stroke = UP_ROLE_WIN, .width = 3.2},
};

void up_panel_clear(UpPanel *panel) {
  g_clear_pointer(&panel->analysis, up_analysis_unref);
  g_clear_pointer(&panel->ghost, up_analysis_unref);
  g_clear_pointer(&panel->name, up_maths_unref);
}

static UpStyle ghost_line(UpRole role) {
  return (UpStyle){.stroke = role, .width = 0.9, .dash = 2};
}

static void add_ghost(UpFigure *axes, const UpPanel *panel, UpRole role) {
  for (UpSide side = UP_LEFT; panel->shows_ghost && side <= UP_RIGHT; side++) {
    g_autoptr(GArray) trace =
        up_heat_trace_wall(up_thermograph_figure_plot(axes), panel->ghost, side);

    up_thermograph_figure_add_trace(axes, trace, ghost_line(role), 1);
  }
}

static void cover_panel(UpPlotRange *range, const UpPanel *panel) {
  up_plot_range_cover(range, panel->analysis);
  if (panel->ghost != NULL)
    up_plot_range_cover(range, panel->ghost);
}

static UpMaths *say_title(const UpPanel *panel) {
  return up_say_equal(up_maths_ref(panel->name),
                      up_form_to_maths(panel->analysis->value, LONGEST_TITLE));
}

UpMaths *up_panel_describe(const UpPanel *panel) {
  if (panel->withheld)
    return up_sentence(_("$1: not shown yet"), up_maths_ref(panel->name), NULL);
  return up_sentence(
      _("$1: stops $2 and $3, $4"), say_title(panel), up_say_form(panel->analysis->stop[UP_LEFT]),
      up_say_form(panel->analysis->stop[UP_RIGHT]), up_heat_say_readings(panel->analysis), NULL);
}

/* Each panel has its own values, and all have the same temperatures. */
static void init_ranges(UpPlotRange *ranges, const UpPanel *panels, guint n_panels) {
  for (guint i = 0; i < n_panels; i++) {
    up_plot_range_init(&ranges[i], panels[i].analysis);
    cover_panel(&ranges[i], &panels[i]);
    for (guint j = 0; j < n_panels; j++)
      up_plot_range_cover_temperature(&ranges[i], panels[j].analysis->temperature->number);
  }
}

static double choose_rise(const UpPlotRange *ranges, guint n_panels, guint n_columns, UpSize room) {
  const guint n_rows = (n_panels + n_columns - 1) / n_columns;
  double rise = MIN(MOST_RISE, room.height / n_rows - MARGINS.height);
  const double width = room.width - n_columns * MARGINS.width;

  for (guint first = 0; first < n_panels; first += n_columns) {
    double aspects = 0;

    for (guint i = first; i < MIN(n_panels, first + n_columns); i++)
      aspects += up_plot_range_aspect(&ranges[i]);
    if (aspects * rise > width)
      rise = width / aspects;
  }
  return MAX(rise, LEAST_RISE);
}

static UpFigure *panel_new(const UpExhibit *exhibit, const UpPanel *panel, const UpPlotRange *range,
                           double rise) {
  const UpThermographStyle style = up_heat_style(exhibit, (UpSize){0, 0});
  UpAnalysis *const analyses[] = {panel->analysis, panel->ghost};
  const UpPlotSubject subject = {
      range,       analyses,           .n_analyses = panel->ghost != NULL ? 2 : 1,
      .n_main = 1, .short_mast = true, .rise = rise};
  UpFigure *axes = up_thermograph_axes_new(&subject, &style);

  add_ghost(axes, panel, UP_ROLE_ACCENT);
  if (panel->shows_ghost)
    up_thermograph_figure_add_guides(axes, panel->ghost);
  up_thermograph_figure_show(axes, panel->analysis);
  return axes;
}

/* It takes the axes, whose tops are level across a row. */
static void place_panel(UpSketch *sketch, const UpPanel *panel, UpFigure *axes, UpRect cell) {
  const UpRect title = {cell.x, cell.y, cell.width, TITLE_HEIGHT};

  if (panel->withheld) {
    up_sketch_box(sketch, cell, 6, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.5, .dash = 3});
    up_heat_write(sketch, up_maths_ref(panel->name), 11, cell, UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
    up_figure_free(axes);
    return;
  }
  up_heat_write(sketch, say_title(panel), 11, title, (UpAnchor){0.5, 1}, UP_ROLE_INK);
  up_sketch_figure(sketch, axes,
                   (UpRect){cell.x, up_rect_bottom(title), cell.width, axes->size.height});
  up_heat_write(sketch, up_heat_say_readings(panel->analysis), UP_HEAT_SMALL_TYPE,
                (UpRect){cell.x, up_rect_bottom(cell) - CAPTION_HEIGHT, cell.width, CAPTION_HEIGHT},
                UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
}

static double cell_width(const UpFigure *axes) {
  return MAX(axes->size.width, LEAST_WIDTH);
}

/* Centres the panels from `first` to before `end` on the line x = 0. Returns their foot. */
static double place_row(UpSketch *sketch, const UpPanel *panels, const GPtrArray *axes, guint first,
                        guint end, double top) {
  UpRect cell = {GAP / 2, top, 0, 0};

  for (guint i = first; i < end; i++) {
    const UpFigure *figure = g_ptr_array_index(axes, i);

    cell.x -= (cell_width(figure) + GAP) / 2;
    cell.height = MAX(cell.height, TITLE_HEIGHT + figure->size.height + CAPTION_HEIGHT);
  }
  for (guint i = first; i < end; i++) {
    cell.width = cell_width(g_ptr_array_index(axes, i));
    place_panel(sketch, &panels[i], g_ptr_array_index(axes, i), cell);
    up_sketch_part(sketch, up_item(0, i), cell);
    cell.x += cell.width + GAP;
  }
  return up_rect_bottom(cell);
}

void up_panels_side_by_side(UpSketch *sketch, const UpExhibit *exhibit, const UpPanel *panels,
                            guint n_panels, double aspect) {
  const bool wide = aspect > 1;
  const guint most_columns = !wide ? 3 : n_panels <= 4 ? 4 : n_panels <= 10 ? 5 : 6;
  const guint n_rows = (n_panels + most_columns - 1) / most_columns;
  const guint n_columns = (n_panels + n_rows - 1) / n_rows;
  UpPlotRange ranges[UP_MOST_PANELS];
  g_autoptr(GPtrArray) axes = g_ptr_array_new();

  init_ranges(ranges, panels, n_panels);
  const double rise = choose_rise(ranges, n_panels, n_columns, wide ? SCREEN_ROOM : PAGE_ROOM);
  for (guint i = 0; i < n_panels; i++) {
    g_ptr_array_add(axes, panel_new(exhibit, &panels[i], &ranges[i], rise));
    up_plot_range_clear(&ranges[i]);
  }

  double top = 0;
  for (guint first = 0; first < n_panels; first += n_columns)
    top = place_row(sketch, panels, axes, first, MIN(n_panels, first + n_columns), top) + GAP;
}

static UpFigure *shared_axes_new(const UpExhibit *exhibit, const UpPanel *panels, guint n_panels) {
  const UpThermographStyle style = up_heat_style(exhibit, OVERLAID_SIZE);
  UpAnalysis *analyses[UP_MOST_OVERLAID];
  g_auto(UpPlotRange) range;

  up_plot_range_init(&range, panels[0].analysis);
  for (guint i = 0; i < n_panels; i++) {
    analyses[i] = panels[i].analysis;
    cover_panel(&range, &panels[i]);
  }
  return up_thermograph_axes_new(&(UpPlotSubject){&range, analyses, n_panels, .snug = true},
                                 &style);
}

static UpStyle line_of(const UpPanel *panels, guint index) {
  return lines[panels[index].is_total ? UP_MOST_OVERLAID - 1 : index];
}

static void draw_tag(UpSketch *sketch, const UpPanel *panels, guint index, UpPoint centre) {
  up_heat_tag(sketch, centre, panels[index].is_total ? 'S' : up_heat_letter(index),
              line_of(panels, index).stroke);
}

/* Masts may coincide, so each wall that is long enough has a tag too. */
static void tag_outline(UpSketch *sketch, const UpPlot *plot, const UpPanel *panels, guint index,
                        GArray *taken) {
  const UpAnalysis *analysis = panels[index].analysis;
  const double foot = up_plot_y(plot, analysis->temperature->number);
  const double bottom = up_rect_bottom(plot->frame);
  const UpTagWish on_mast = {plot->frame.y, plot->frame.y + UP_TAG_RADIUS + 1, foot, 0};
  const UpTagWish on_wall = {foot + 4 * UP_TAG_RADIUS, MAX(foot, plot->zero - 2 * UP_TAG_RADIUS),
                             bottom, 0};
  UpPoint place = {up_plot_x(plot, analysis->mean->number), foot};

  up_sketch_dot(sketch, place, 2.6, (UpStyle){.fill = line_of(panels, index).stroke});
  g_array_append_val(taken, place);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(GArray) trace = up_plot_trace(plot, &analysis->thermograph.wall[side], 0);

    if (side == UP_LEFT && up_heat_place_tag(taken, plot->frame, trace, on_mast, &place))
      draw_tag(sketch, panels, index, place);
    if (up_heat_place_tag(taken, plot->frame, trace, on_wall, &place))
      draw_tag(sketch, panels, index, place);
  }
}

static void draw_legend_row(UpSketch *sketch, const UpPanel *panels, guint index, UpRect row) {
  const double middle = up_rect_centre(row).y;
  const double x = row.x + SAMPLE + 2 * UP_TAG_RADIUS + GAP;
  const UpRect value = {x, row.y, up_rect_right(row) - x, row.height - CAPTION_HEIGHT};

  up_sketch_line(sketch, (UpPoint){row.x + 2, middle}, (UpPoint){row.x + 2 + SAMPLE, middle},
                 line_of(panels, index));
  draw_tag(sketch, panels, index, (UpPoint){row.x + SAMPLE + UP_TAG_RADIUS + 2, middle});
  up_heat_write(sketch, say_title(&panels[index]), 11, value, UP_ANCHOR_LEFT, UP_ROLE_INK);
  up_heat_write(sketch, up_heat_say_readings(panels[index].analysis), UP_HEAT_SMALL_TYPE,
                (UpRect){x, up_rect_bottom(value) - 2, value.width, CAPTION_HEIGHT}, UP_ANCHOR_LEFT,
                UP_ROLE_MUTED);
  up_sketch_part(sketch, up_item(0, index), row);
}

void up_panels_overlaid(UpSketch *sketch, const UpExhibit *exhibit, const UpPanel *panels,
                        guint n_panels) {
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(UpPoint));
  UpFigure *axes = shared_axes_new(exhibit, panels, n_panels);
  UpRect row = {axes->size.width, (axes->size.height - n_panels * (LEGEND.height + 4)) / 2,
                LEGEND.width, LEGEND.height};

  /* The total comes last, and its broad line must lie under the others. */
  for (guint i = n_panels; i-- > 0;) {
    up_thermograph_figure_add_guides(axes, panels[i].analysis);
    add_ghost(axes, &panels[i], line_of(panels, i).stroke);
    up_heat_add_outline(axes, panels[i].analysis, line_of(panels, i));
  }
  up_sketch_figure(sketch, axes, (UpRect){0, 0, axes->size.width, axes->size.height});
  for (guint i = 0; i < n_panels; i++) {
    tag_outline(sketch, up_thermograph_figure_plot(axes), panels, i, taken);
    draw_legend_row(sketch, panels, i, row);
    row.y += LEGEND.height + 4;
  }
}
