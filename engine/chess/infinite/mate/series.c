/* Lengths can be compared only if they are the shortest of one kind. So the first sample of a
 * series is searched in every style, and all are then searched to the end in the style that won. */
#include "engine/chess/infinite/mate/series.h"

#include "engine/chess/infinite/mate/bystanders.h"
#include "engine/chess/infinite/mate/tasks.h"

enum {
  FAR_FACTOR = 3,
  FURTHEST_START = 1 << 12, /* from Black's king; a mate that grows from there is beyond reach */
  POLISH_FRACTION = 12,     /* of the whole effort, for choosing a ray's styles */
  MOST_ATTEMPTS = 3,
  FURTHEST_BYSTANDER = 128, /* whom the samples are moved out to pass */
};

typedef struct {
  const UpMateField *field;
  const UpSlide *ray;
  GArray *all;          /* of UpSeries */
  UpInquiry *inquiries; /* one for each sample */
} Sampling;

static void clear_series(gpointer data) {
  UpSeries *series = data;

  for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
    g_clear_pointer(&series->samples[i].finding, up_finding_free);
  g_clear_pointer(&series->supremum, up_ordinal_unref);
}

static guint64 start_from_king(const Sampling *sampling) {
  const guint64 distance = up_coord_distance(sampling->ray->from, sampling->field->origin);

  return MIN(distance, FURTHEST_START);
}

static UpSeries lay_out(const Sampling *sampling, guint64 threshold, guint residue) {
  const guint64 period = sampling->field->period;
  const guint64 close = threshold + UP_CLOSE_SAMPLES * period;
  const guint64 gap = ((FAR_FACTOR - 1) * close + start_from_king(sampling)) / period * period;
  UpSeries series = {0};

  for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
    series.samples[i].steps = threshold + 1 + residue + i * period;
  series.samples[UP_CLOSE_SAMPLES].steps += gap;
  return series;
}

/* False, with the finding as its first sample, if none of these styles mates. */
static bool choose_style(UpInquiry *inquiry, const Sampling *sampling, UpSeries *series,
                         guint32 styles) {
  const UpManner manner = {styles, inquiry->left,
                           inquiry->whole / POLISH_FRACTION / sampling->field->period};
  g_autoptr(UpFinding) first =
      up_inquire_after(inquiry, sampling->field->chess,
                       up_slide_move(sampling->ray, series->samples[0].steps), manner);

  if (!up_finding_has_value(first)) {
    series->samples[0].finding = g_steal_pointer(&first);
    return false;
  }
  series->styles = 1U << first->style;
  return true;
}

/* The far samples come first, since they take longest. */
static UpSeries *series_of_task(const Sampling *sampling, guint task, UpSeriesSample **sample) {
  UpSeries *series = &g_array_index(sampling->all, UpSeries, task % sampling->all->len);

  *sample = &series->samples[UP_CLOSE_SAMPLES - task / sampling->all->len];
  return series;
}

static void take_sample(UpWorker *worker, guint task, gpointer data) {
  const Sampling *sampling = data;
  UpInquiry *inquiry = &sampling->inquiries[task];
  UpSeriesSample *sample = NULL;
  const UpSeries *series = series_of_task(sampling, task, &sample);

  inquiry->worker = worker;
  sample->finding =
      up_inquire_after(inquiry, sampling->field->chess, up_slide_move(sampling->ray, sample->steps),
                       (UpManner){series->styles, inquiry->left, inquiry->left});
}

static UpEffort weight_of_task(const Sampling *sampling, guint task) {
  UpSeriesSample *sample = NULL;

  series_of_task(sampling, task, &sample);
  return (UpEffort)(MIN(sample->steps, FURTHEST_START) + start_from_king(sampling));
}

/* Each gets its part of the effort beforehand, so that they can be taken in any order. */
static void take_samples(UpInquiry *inquiry, Sampling *sampling) {
  const guint n_tasks = sampling->all->len * UP_LEAST_SAMPLES;
  const UpEffort effort = inquiry->left * 2 / 3;
  g_autofree UpInquiry *inquiries = g_new(UpInquiry, n_tasks);
  UpEffort weights = 1;

  for (guint i = 0; i < n_tasks; i++)
    weights += weight_of_task(sampling, i);
  for (guint i = 0; i < n_tasks; i++) {
    inquiries[i] = *inquiry;
    inquiries[i].is_alone = true;
    inquiries[i].left = effort / weights * weight_of_task(sampling, i);
  }
  for (guint i = 0; i < n_tasks; i++)
    inquiry->left -= inquiries[i].left;
  sampling->inquiries = inquiries;
  up_run_tasks(inquiry->worker, inquiry->is_alone, n_tasks, take_sample, sampling);
  sampling->inquiries = NULL;
  for (guint i = 0; i < n_tasks; i++)
    inquiry->left += inquiries[i].left;
}

static bool has_all_values(const UpSeries *series) {
  for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
    if (series->samples[i].finding == NULL || !up_finding_has_value(series->samples[i].finding))
      return false;
  return true;
}

static UpOrdinal *supremum_of(const UpSeries *series) {
  UpChessSample samples[UP_LEAST_SAMPLES];

  for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
    samples[i] =
        (UpChessSample){series->samples[i].steps, series->samples[i].finding->verdict->value};
  return up_chess_supremum(samples, UP_LEAST_SAMPLES);
}

/* Where to sample, and how. */
typedef struct {
  guint64 threshold;
  guint32 styles;
} Attempt;

/* A style that fails gives way to narrower ones, and values with no rule to further ones. Returns
 * whether another attempt is called for. */
static bool conclude(const Sampling *sampling, Attempt *attempt) {
  const Attempt made = *attempt;
  bool has_failed = false;

  for (guint i = 0; i < sampling->all->len; i++) {
    UpSeries *series = &g_array_index(sampling->all, UpSeries, i);

    if (!has_all_values(series))
      attempt->styles &= series->styles - 1;
    else if ((series->supremum = supremum_of(series)) == NULL)
      attempt->threshold = 2 * made.threshold + (guint64)UP_CLOSE_SAMPLES * sampling->field->period;
    has_failed |= series->supremum == NULL;
  }
  return has_failed && attempt->styles != 0;
}

static bool make_attempt(UpInquiry *inquiry, Sampling *sampling, Attempt *attempt) {
  g_array_set_size(sampling->all, 0);
  for (guint residue = 0; residue < sampling->field->period; residue++) {
    UpSeries series = lay_out(sampling, attempt->threshold, residue);
    const bool has_style = choose_style(inquiry, sampling, &series, attempt->styles);

    g_array_append_val(sampling->all, series);
    if (!has_style)
      return false;
  }
  take_samples(inquiry, sampling);
  return conclude(sampling, attempt);
}

/* White's moves without check in a sample's longest line. */
static guint count_quiet_moves(const Sampling *sampling, const UpSeriesSample *sample) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(sampling->field->chess);
  const GArray *line = sample->finding->verdict->line;
  guint count = 0;

  up_chess_state_make(state, up_slide_move(sampling->ray, sample->steps));
  for (guint i = 0; i < line->len; i++) {
    up_chess_state_make(state, g_array_index(line, UpChessMove, i));
    count += i % 2 == 0 && !up_chess_is_in_check(state, UP_RIGHT);
  }
  return count;
}

static void look_beyond(const Sampling *sampling, UpSeries *series, UpBystander last) {
  const guint quiet = count_quiet_moves(sampling, &series->samples[UP_CLOSE_SAMPLES]);

  series->gives_time = quiet > count_quiet_moves(sampling, &series->samples[0]);
  series->bystander = last.square;
  series->has_bystander =
      last.steps >= series->samples[0].steps ||
      (series->gives_time &&
       up_find_latecomer(sampling->field, quiet, sampling->ray->from, &series->bystander));
}

GArray *up_sample_ray(UpInquiry *inquiry, const UpMateField *field, const UpSlide *ray,
                      guint64 threshold) {
  Sampling sampling = {field, ray, g_array_new(FALSE, FALSE, sizeof(UpSeries)), NULL};
  const UpBystander last = up_last_bystander(field, ray);
  Attempt attempt = {threshold, UP_ALL_STYLES};

  if (last.steps <= FURTHEST_BYSTANDER)
    attempt.threshold = MAX(threshold, last.steps + 1);
  g_array_set_clear_func(sampling.all, clear_series);
  for (guint i = 0; i < MOST_ATTEMPTS; i++)
    if (!make_attempt(inquiry, &sampling, &attempt))
      break;
  for (guint i = 0; i < sampling.all->len; i++)
    if (g_array_index(sampling.all, UpSeries, i).supremum != NULL)
      look_beyond(&sampling, &g_array_index(sampling.all, UpSeries, i), last);
  return sampling.all;
}

const UpSeries *up_series_at(const GArray *all, guint64 steps) {
  const guint64 first = g_array_index(all, UpSeries, 0).samples[0].steps % all->len;

  return &g_array_index(all, UpSeries, (steps + all->len - first) % all->len);
}

bool up_series_grows(const UpSeries *series) {
  return up_ordinal_compare(series->supremum,
                            series->samples[UP_CLOSE_SAMPLES].finding->verdict->value) > 0;
}
