#include "widgets/figures/thermograph-plot.h"

#include <math.h>

#define PAPER_SIZE ((UpSize){230, 170})
#define PAPER_TYPE_SIZE 9.0

/* In ems. */
#define SNAP_DISTANCE 0.35
#define FINEST_STEP 0.4
#define LEAST_MAST 2.4
#define SIDE_ROOM 1.2
#define LABEL_GAP 0.6
#define DOT_RADIUS 0.17
#define LEAST_WIDTH 9
#define LEAST_PANEL_WIDTH 5

/* In points: further than any frame reaches. */
#define FAR_AWAY 1e7

enum {
  PLAIN_DIGITS = 6,
  MOST_CORNERS = 16, /* of each wall, that are tried for labels */
};

/* Numbers that want labels, the most important first. The first `n_required` always get them. */
typedef struct {
  GPtrArray *numbers; /* of mpq_srcptr, borrowed */
  GPtrArray *labels;
  guint n_required;
} Wishes;

static double scaled_difference(const UpPlot *plot, mpq_srcptr number, mpq_srcptr origin) {
  mpq_t result;
  mpq_init(result);
  mpq_sub(result, number, origin);
  mpq_mul(result, result, plot->scale);
  double points = mpq_get_d(result);
  mpq_clear(result);
  return CLAMP(points, -FAR_AWAY, FAR_AWAY);
}

double up_plot_x(const UpPlot *plot, mpq_srcptr value) {
  double offset = scaled_difference(plot, value, plot->middle);
  return up_rect_centre(plot->frame).x + (plot->flipped ? offset : -offset);
}

double up_plot_y(const UpPlot *plot, mpq_srcptr temperature) {
  return up_rect_bottom(plot->frame) - scaled_difference(plot, temperature, plot->coldest);
}

UpPoint up_plot_corner(const UpPlot *plot, const UpWallPoint *corner) {
  return (UpPoint){up_plot_x(plot, corner->value), up_plot_y(plot, corner->temperature)};
}

/* Appends the part of a rising segment that lies within the frame. */
static void add_clipped(GArray *points, UpRect frame, UpPoint from, int slope, double top) {
  double start = 0;
  double end = from.y - MAX(top, frame.y);
  double near = slope > 0 ? frame.x - from.x : from.x - up_rect_right(frame);
  if (slope != 0) {
    start = MAX(start, near);
    end = MIN(end, near + frame.width);
  } else if (near > 0 || near < -frame.width) {
    return;
  }
  if (end < start)
    return;
  if (points->len == 0)
    g_array_append_val(points, ((UpPoint){from.x + slope * start, from.y - start}));
  g_array_append_val(points, ((UpPoint){from.x + slope * end, from.y - end}));
}

/* A wall never turns back, so it meets the frame in one piece. */
GArray *up_plot_trace(const UpPlot *plot, const UpWall *wall, int last_slope) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(UpPoint));
  for (guint i = 0; i < wall->n_points; i++) {
    const UpWallPoint *corner = &wall->points[i];
    bool last = i + 1 == wall->n_points;
    int slope = last ? last_slope : mpq_cmp(corner[1].value, corner->value);
    add_clipped(points, plot->frame, up_plot_corner(plot, corner),
                (plot->flipped ? 1 : -1) * CLAMP(slope, -1, 1),
                last ? plot->frame.y : up_plot_y(plot, corner[1].temperature));
  }
  return points;
}

UpLabel *up_plot_number(const UpPlot *plot, const char *variable, mpq_srcptr number) {
  return up_label_new_number(variable, number, PLAIN_DIGITS, plot->type_size);
}

void up_plot_draw_dot(const UpPlot *plot, UpCanvas *canvas, UpPoint centre, UpRole role) {
  up_canvas_circle(canvas, centre, DOT_RADIUS * plot->type_size);
  up_canvas_paint(canvas, (UpStyle){role == UP_ROLE_RIGHT ? UP_ROLE_PAPER : role, role,
                                    .width = 0.6 * UP_PLOT_WALL_WIDTH * plot->type_size});
}

static void wish_for(const UpPlot *plot, Wishes *wishes, mpq_srcptr number) {
  for (guint i = 0; i < wishes->numbers->len; i++)
    if (mpq_equal(wishes->numbers->pdata[i], number))
      return;
  g_ptr_array_add(wishes->numbers, (gpointer)number);
  g_ptr_array_add(wishes->labels, up_plot_number(plot, NULL, number));
}

static void wish_for_readings(const UpPlot *plot, const UpAnalysis *analysis, Wishes *values,
                              Wishes *degrees) {
  wish_for(plot, values, analysis->mean->number);
  wish_for(plot, values, analysis->stop[UP_LEFT]->number);
  wish_for(plot, values, analysis->stop[UP_RIGHT]->number);
  wish_for(plot, degrees, analysis->temperature->number);
}

/* From the mast down, and evenly through a wall that has too many. */
static void wish_for_corners(const UpPlot *plot, const UpThermograph *thermograph, Wishes *values,
                             Wishes *degrees) {
  for (guint i = MOST_CORNERS; i-- > 0;) {
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const UpWall *wall = &thermograph->wall[side];
      const UpWallPoint *corner = &wall->points[(guint64)i * wall->n_points / MOST_CORNERS];
      wish_for(plot, values, corner->value);
      wish_for(plot, degrees, corner->temperature);
    }
  }
}

static void gather_wishes(const UpPlot *plot, const UpPlotSubject *subject, mpq_srcptr zero,
                          Wishes *values, Wishes *degrees) {
  for (guint i = 0; i < subject->n_main; i++)
    wish_for_readings(plot, subject->analyses[i], values, degrees);
  wish_for(plot, degrees, zero);
  wish_for(plot, degrees, plot->coldest);
  values->n_required = values->numbers->len;
  degrees->n_required = degrees->numbers->len;

  for (guint i = 0; i < subject->n_main; i++)
    wish_for_corners(plot, &subject->analyses[i]->thermograph, values, degrees);
  for (guint i = subject->n_main; i < subject->n_analyses; i++)
    wish_for_readings(plot, subject->analyses[i], values, degrees);
  for (guint i = 0; subject->n_main == 0 && i < subject->n_analyses; i++)
    wish_for_corners(plot, &subject->analyses[i]->thermograph, values, degrees);
}

/* So that a far-off number neither gets a tick nor widens the margins. */
static void drop_wishes_outside(Wishes *wishes, mpq_srcptr least, mpq_srcptr most) {
  for (guint i = wishes->numbers->len; i-- > wishes->n_required;) {
    mpq_srcptr number = wishes->numbers->pdata[i];
    if (mpq_cmp(number, least) < 0 || mpq_cmp(number, most) > 0) {
      g_ptr_array_remove_index(wishes->numbers, i);
      up_label_free(g_ptr_array_remove_index(wishes->labels, i));
    }
  }
}

static UpSize largest_label(const Wishes *wishes) {
  UpSize largest = {0, 0};
  for (guint i = 0; i < wishes->labels->len; i++) {
    UpRect box = ((const UpLabel *)wishes->labels->pdata[i])->box;
    largest = (UpSize){MAX(largest.width, box.width), MAX(largest.height, box.height)};
  }
  return largest;
}

static double required_width(const UpPlot *plot, const Wishes *wishes) {
  double width = 0;
  for (guint i = 0; i < wishes->n_required; i++)
    width += ((const UpLabel *)wishes->labels->pdata[i])->box.width + LABEL_GAP * plot->type_size;
  return width;
}

/* Lowers the scale until `span` units take at most `points`. */
static void limit_scale(UpPlot *plot, mpq_srcptr span, double points) {
  if (mpq_sgn(span) == 0)
    return;
  mpq_t most;
  mpq_init(most);
  mpq_set_d(most, floor(MAX(points, 1)));
  mpq_div(most, most, span);
  if (mpq_sgn(plot->scale) == 0 || mpq_cmp(most, plot->scale) < 0)
    mpq_set(plot->scale, most);
  mpq_clear(most);
}

/* Fits the range into the frame, and returns the size of the frame that it needs. */
static UpSize choose_scale(UpPlot *plot, const UpPlotSubject *subject) {
  const UpPlotRange *range = subject->range;
  double sides = 2 * SIDE_ROOM * plot->type_size;
  double share = mpq_sgn(range->hottest) == 0 ? 0.45 : 0.2;
  double mast =
      MAX(LEAST_MAST * plot->type_size, subject->short_mast ? 0 : share * plot->frame.height);
  mpq_t span;
  mpq_init(span);

  mpq_add(plot->middle, range->most, range->least);
  mpq_div_2exp(plot->middle, plot->middle, 1);
  mpq_sub(span, range->hottest, plot->coldest);
  limit_scale(plot, span, subject->rise > 0 ? subject->rise : plot->frame.height - mast);
  mpq_sub(span, range->most, range->least);
  if (subject->rise == 0)
    limit_scale(plot, span, plot->frame.width - sides);
  mpq_clear(span);
  return (UpSize){scaled_difference(plot, range->most, range->least) + sides,
                  scaled_difference(plot, range->hottest, plot->coldest) + mast};
}

/* Distinct numbers can share a place. This parts them by less than can be seen, in their order. */
static double nudge(const Wishes *wishes, guint index) {
  guint smaller = 0;
  for (guint i = 0; i < wishes->numbers->len; i++)
    smaller += mpq_cmp(wishes->numbers->pdata[i], wishes->numbers->pdata[index]) < 0;
  return 1e-6 * smaller;
}

static GArray *grant_wishes(const UpPlot *plot, const Wishes *wishes, bool upright) {
  double em = plot->type_size;
  UpAxisRoom room = upright
                        ? (UpAxisRoom){plot->frame.y, up_rect_bottom(plot->frame) + em, 0.1 * em}
                        : (UpAxisRoom){plot->frame.x - em, up_rect_right(plot->frame) + 0.4 * em,
                                       LABEL_GAP * em * plot->value_scale};
  GArray *axis = up_axis_new();
  for (guint i = 0; i < wishes->numbers->len; i++) {
    mpq_srcptr number = wishes->numbers->pdata[i];
    UpLabel *label = g_steal_pointer(&wishes->labels->pdata[i]);
    bool required = i < wishes->n_required;
    UpTick tick = {label, .role = required ? UP_ROLE_INK : UP_ROLE_MUTED};
    tick.at = upright ? up_plot_y(plot, number) : up_plot_x(plot, number);
    tick.at += (plot->flipped && !upright ? 1 : -1) * nudge(wishes, i);
    tick.extent =
        upright ? label->box.height * plot->degree_scale : label->box.width * plot->value_scale;
    up_axis_add(axis, tick, room, required ? INFINITY : 0.9 * em);
  }
  return axis;
}

static void place_frame(UpPlot *plot, const UpPlotSubject *subject, const Wishes *values,
                        const Wishes *degrees, bool snug) {
  double em = plot->type_size;
  double widest = largest_label(degrees).width;
  plot->degree_scale = MIN(1, 0.33 * plot->size.width / widest);
  double left = widest * plot->degree_scale + (UP_PLOT_LEADER + 0.3) * em;
  double below = largest_label(values).height + (UP_PLOT_LEADER + 0.3) * em;
  plot->frame = (UpRect){left, 1.3 * em, MAX(em, plot->size.width - left - em),
                         MAX(em, plot->size.height - 1.3 * em - below)};

  UpSize needed = choose_scale(plot, subject);
  double labels = required_width(plot, values);
  if (subject->rise > 0) {
    double width = MAX(MIN(labels, plot->frame.width), LEAST_PANEL_WIDTH * em);
    plot->frame.width = MAX(needed.width, width);
    plot->frame.height = needed.height;
  } else if (snug) {
    plot->frame.width = MIN(plot->frame.width, MAX(MAX(needed.width, labels), LEAST_WIDTH * em));
    plot->frame.height = MIN(plot->frame.height, needed.height);
  }
  plot->value_scale = MIN(1, (plot->frame.width + em) / MAX(labels, em));
  if (snug)
    plot->size = (UpSize){up_rect_right(plot->frame) + em, up_rect_bottom(plot->frame) + below};
}

void up_plot_init(UpPlot *plot, const UpPlotSubject *subject, const UpThermographStyle *style) {
  bool for_paper = style->size.width <= 0 || style->size.height <= 0;
  *plot = (UpPlot){.type_size = style->type_size > 0 ? style->type_size : PAPER_TYPE_SIZE,
                   .flipped = style->flipped,
                   .size = for_paper ? PAPER_SIZE : style->size};
  g_autoptr(GPtrArray) value_numbers = g_ptr_array_new();
  g_autoptr(GPtrArray) value_labels = g_ptr_array_new();
  g_autoptr(GPtrArray) degree_numbers = g_ptr_array_new();
  g_autoptr(GPtrArray) degree_labels = g_ptr_array_new();
  Wishes values = {value_numbers, value_labels, 0};
  Wishes degrees = {degree_numbers, degree_labels, 0};
  mpq_t zero;
  mpq_inits(zero, plot->scale, plot->middle, plot->coldest, NULL);
  mpq_set_si(plot->coldest, -1, 1);

  gather_wishes(plot, subject, zero, &values, &degrees);
  drop_wishes_outside(&values, subject->range->least, subject->range->most);
  drop_wishes_outside(&degrees, plot->coldest, subject->range->hottest);
  place_frame(plot, subject, &values, &degrees, for_paper || subject->snug || subject->rise > 0);
  plot->zero = up_plot_y(plot, zero);
  plot->values = grant_wishes(plot, &values, false);
  plot->degrees = grant_wishes(plot, &degrees, true);
  mpq_clear(zero);
}

void up_plot_clear(UpPlot *plot) {
  g_array_unref(plot->values);
  g_array_unref(plot->degrees);
  mpq_clears(plot->scale, plot->middle, plot->coldest, NULL);
}

static bool snap_to_corner(const UpPlot *plot, const UpThermograph *thermograph, double y,
                           mpq_ptr temperature) {
  double most = SNAP_DISTANCE * plot->type_size;
  mpq_set_ui(temperature, 0, 1);
  double nearest = fabs(up_plot_y(plot, temperature) - y);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpWall *wall = &thermograph->wall[side];
    for (guint i = 0; i < wall->n_points; i++) {
      double distance = fabs(up_plot_y(plot, wall->points[i].temperature) - y);
      if (distance < nearest) {
        nearest = distance;
        mpq_set(temperature, wall->points[i].temperature);
      }
    }
  }
  return nearest <= most;
}

/* A power of two, or of ten where steps are 100 or more, that is about the finest step. */
static void choose_step(const UpPlot *plot, mpq_ptr step) {
  mpq_set_d(step, FINEST_STEP * plot->type_size);
  mpq_div(step, step, plot->scale);
  int base = mpq_cmp_ui(step, 100, 1) >= 0 ? 10 : 2;
  glong exponent =
      (glong)mpz_sizeinbase(mpq_numref(step), base) - (glong)mpz_sizeinbase(mpq_denref(step), base);
  mpq_set_ui(step, 1, 1);
  mpz_ui_pow_ui(exponent >= 0 ? mpq_numref(step) : mpq_denref(step), base, labs(exponent));
}

void up_plot_snap(const UpPlot *plot, const UpThermograph *thermograph, double y,
                  mpq_ptr temperature) {
  if (snap_to_corner(plot, thermograph, y, temperature))
    return;
  mpq_t step;
  mpq_init(step);
  choose_step(plot, step);

  mpq_set_d(temperature, up_rect_bottom(plot->frame) - y);
  mpq_div(temperature, temperature, plot->scale);
  mpq_add(temperature, temperature, plot->coldest);
  mpq_div(temperature, temperature, step);
  mpq_set_d(temperature, round(mpq_get_d(temperature)));
  mpq_mul(temperature, temperature, step);
  if (mpq_cmp(temperature, plot->coldest) < 0)
    mpq_set(temperature, plot->coldest);
  mpq_clear(step);
}
