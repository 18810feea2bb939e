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
  return points;
}

static const UpWall *wall_of(const UpPlot *plot, UpSide side) {
  return &plot->analysis->thermograph.wall[side];
}

static mpq_srcptr coldest(const UpPlot *plot) {
  return wall_of(plot, UP_LEFT)->points[0].temperature;
}

double up_plot_x(const UpPlot *plot, mpq_srcptr value) {
  double offset = scaled_difference(plot, value, plot->middle);
  return up_rect_centre(plot->frame).x + (plot->flipped ? offset : -offset);
}

double up_plot_y(const UpPlot *plot, mpq_srcptr temperature) {
  return up_rect_bottom(plot->frame) - scaled_difference(plot, temperature, coldest(plot));
}

UpPoint up_plot_corner(const UpPlot *plot, const UpWallPoint *corner) {
  return (UpPoint){up_plot_x(plot, corner->value), up_plot_y(plot, corner->temperature)};
}

UpLabel *up_plot_number(const UpPlot *plot, const char *variable, mpq_srcptr number) {
  return up_label_new_number(variable, number, PLAIN_DIGITS, plot->type_size);
}

static void wish_for(const UpPlot *plot, Wishes *wishes, mpq_srcptr number) {
  for (guint i = 0; i < wishes->numbers->len; i++)
    if (mpq_equal(wishes->numbers->pdata[i], number))
      return;
  g_ptr_array_add(wishes->numbers, (gpointer)number);
  g_ptr_array_add(wishes->labels, up_plot_number(plot, NULL, number));
}

static void gather_wishes(const UpPlot *plot, mpq_srcptr zero, Wishes *values, Wishes *degrees) {
  const UpAnalysis *analysis = plot->analysis;
  wish_for(plot, values, analysis->mean->number);
  wish_for(plot, values, analysis->stop[UP_LEFT]->number);
  wish_for(plot, values, analysis->stop[UP_RIGHT]->number);
  values->n_required = values->numbers->len;
  wish_for(plot, degrees, analysis->temperature->number);
  wish_for(plot, degrees, zero);
  wish_for(plot, degrees, coldest(plot));
  degrees->n_required = degrees->numbers->len;

  /* From the mast down, and evenly through a wall that has too many. */
  for (guint i = MOST_CORNERS; i-- > 0;) {
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const UpWall *wall = wall_of(plot, side);
      const UpWallPoint *corner = &wall->points[(guint64)i * wall->n_points / MOST_CORNERS];
      wish_for(plot, values, corner->value);
      wish_for(plot, degrees, corner->temperature);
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

/* Fits the walls into the frame, and returns the size of the frame that they need. The walls are
 * furthest apart at their feet. The temperature 0 is always in sight. */
static UpSize choose_scale(UpPlot *plot, mpq_srcptr zero) {
  mpq_srcptr left = wall_of(plot, UP_LEFT)->points[0].value;
  mpq_srcptr right = wall_of(plot, UP_RIGHT)->points[0].value;
  mpq_srcptr temperature = plot->analysis->temperature->number;
  mpq_srcptr top = mpq_sgn(temperature) > 0 ? temperature : zero;
  double sides = 2 * SIDE_ROOM * plot->type_size;
  double mast = MAX(LEAST_MAST * plot->type_size, (top == zero ? 0.45 : 0.2) * plot->frame.height);
  mpq_t span;
  mpq_init(span);

  mpq_add(plot->middle, left, right);
  mpq_div_2exp(plot->middle, plot->middle, 1);
  mpq_sub(span, top, coldest(plot));
  limit_scale(plot, span, plot->frame.height - mast);
  mpq_sub(span, left, right);
  limit_scale(plot, span, plot->frame.width - sides);
  mpq_clear(span);
  return (UpSize){scaled_difference(plot, left, right) + sides,
                  scaled_difference(plot, top, coldest(plot)) + mast};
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

static void place_frame(UpPlot *plot, const Wishes *values, const Wishes *degrees, mpq_srcptr zero,
                        bool for_paper) {
  double em = plot->type_size;
  double widest = largest_label(degrees).width;
  plot->degree_scale = MIN(1, 0.33 * plot->size.width / widest);
  double left = widest * plot->degree_scale + (UP_PLOT_LEADER + 0.3) * em;
  double below = largest_label(values).height + (UP_PLOT_LEADER + 0.3) * em;
  plot->frame = (UpRect){left, 1.3 * em, MAX(em, plot->size.width - left - em),
                         MAX(em, plot->size.height - 1.3 * em - below)};

  UpSize needed = choose_scale(plot, zero);
  double labels = required_width(plot, values);
  plot->value_scale = MIN(1, (plot->frame.width + em) / labels);
  if (for_paper) {
    plot->frame.width = MIN(plot->frame.width, MAX(MAX(needed.width, labels), 9 * em));
    plot->frame.height = MIN(plot->frame.height, needed.height);
    plot->size = (UpSize){up_rect_right(plot->frame) + em, up_rect_bottom(plot->frame) + below};
  }
}

void up_plot_init(UpPlot *plot, UpAnalysis *analysis, const UpThermographStyle *style) {
  bool for_paper = style->size.width <= 0 || style->size.height <= 0;
  *plot = (UpPlot){.analysis = up_analysis_ref(analysis),
                   .type_size = style->type_size > 0 ? style->type_size : PAPER_TYPE_SIZE,
                   .flipped = style->flipped,
                   .size = for_paper ? PAPER_SIZE : style->size};
  g_autoptr(GPtrArray) value_numbers = g_ptr_array_new();
  g_autoptr(GPtrArray) value_labels = g_ptr_array_new();
  g_autoptr(GPtrArray) degree_numbers = g_ptr_array_new();
  g_autoptr(GPtrArray) degree_labels = g_ptr_array_new();
  Wishes values = {value_numbers, value_labels, 0};
  Wishes degrees = {degree_numbers, degree_labels, 0};
  mpq_t zero;
  mpq_inits(zero, plot->scale, plot->middle, NULL);

  gather_wishes(plot, zero, &values, &degrees);
  place_frame(plot, &values, &degrees, zero, for_paper);
  plot->values = grant_wishes(plot, &values, false);
  plot->degrees = grant_wishes(plot, &degrees, true);
  mpq_clear(zero);
}

void up_plot_clear(UpPlot *plot) {
  g_array_unref(plot->values);
  g_array_unref(plot->degrees);
  mpq_clears(plot->scale, plot->middle, NULL);
  up_analysis_unref(plot->analysis);
}

static bool snap_to_corner(const UpPlot *plot, double y, mpq_ptr temperature) {
  double most = SNAP_DISTANCE * plot->type_size;
  mpq_set_ui(temperature, 0, 1);
  double nearest = fabs(up_plot_y(plot, temperature) - y);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpWall *wall = wall_of(plot, side);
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

void up_plot_snap(const UpPlot *plot, double y, mpq_ptr temperature) {
  if (snap_to_corner(plot, y, temperature))
    return;
  mpq_t step;
  mpq_init(step);
  choose_step(plot, step);

  mpq_set_d(temperature, up_rect_bottom(plot->frame) - y);
  mpq_div(temperature, temperature, plot->scale);
  mpq_add(temperature, temperature, coldest(plot));
  mpq_div(temperature, temperature, step);
  mpq_set_d(temperature, round(mpq_get_d(temperature)));
  mpq_mul(temperature, temperature, step);
  if (mpq_cmp(temperature, coldest(plot)) < 0)
    mpq_set(temperature, coldest(plot));
  mpq_clear(step);
}
