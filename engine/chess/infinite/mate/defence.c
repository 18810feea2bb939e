#include "engine/chess/infinite/mate/defence.h"

#include "engine/chess/infinite/mate/bystanders.h"
#include "engine/chess/infinite/mate/choices.h"
#include "engine/chess/infinite/mate/memo.h"
#include "engine/chess/infinite/mate/series.h"

/* Fractions of the whole effort. */
enum {
  REMOTE_FRACTION = 100, /* to see whether the distance matters at all */
  THOROUGH_FRACTION = 4, /* and to make sure, where it seems to */
  SHORTCUT_FRACTION = 400,
  POLISH_FRACTION = 6,
  FAIR_FRACTION = 8, /* with less, a failure says nothing about the move */
};

typedef struct {
  UpChessMove move;
  guint64 steps;
  UpFinding *finding;
  bool is_polished;
} Reply;

typedef struct {
  UpInquiry *inquiry;
  const UpMateField *field;
  UpChooser chooser;
  GArray *replies;   /* of Reply, each with a value */
  UpFinding *result; /* it gathers the announcements; or else says what failed */
  bool has_failed;
  bool may_be_hastened; /* in a way that was not settled, so that a supremum is only a bound */
} Defence;

static void clear_reply(gpointer reply) {
  up_finding_free(((Reply *)reply)->finding);
}

static Reply *reply_at(const Defence *defence, guint index) {
  return &g_array_index(defence->replies, Reply, index);
}

static const UpOrdinal *value_of(const UpFinding *finding) {
  return finding->verdict->value;
}

/* It takes the finding. */
static void fail(Defence *defence, UpFinding *finding, UpChessMove move) {
  up_finding_free(defence->result);
  defence->result = finding;
  defence->has_failed = true;
  finding->has_move = true;
  finding->move = move;
}

static void fail_for(Defence *defence, UpSnag snag, UpChessMove move) {
  fail(defence, up_finding_new(), move);
  defence->result->snag = snag;
  defence->result->has_move = !up_move_is_waiting(move);
}

/* It takes the finding. */
static void add_reply(Defence *defence, const UpSlide *slide, guint64 steps, UpFinding *finding) {
  const Reply reply = {up_slide_move(slide, steps), steps, finding, false};

  g_clear_pointer(&finding->verdict->tree, up_mating_tree_unref);
  if (up_finding_has_value(finding))
    g_array_append_val(defence->replies, reply);
  else
    fail(defence, finding, reply.move);
}

static UpFinding *inquire(const Defence *defence, const UpSlide *slide, guint64 steps,
                          UpManner manner) {
  return up_inquire_after(defence->inquiry, defence->field->chess, up_slide_move(slide, steps),
                          manner);
}

/* It takes both. */
static UpFinding *the_better(UpFinding *first, UpFinding *second) {
  const bool is_second =
      !up_finding_has_value(first) ||
      (up_finding_has_value(second) && up_ordinal_compare(value_of(second), value_of(first)) <= 0);

  up_finding_free(is_second ? first : second);
  return is_second ? second : first;
}

/* First in the styles that won further along the ray, if there are any. */
static void try_move(Defence *defence, const UpSlide *slide, guint64 steps, guint32 styles) {
  const UpInquiry *inquiry = defence->inquiry;
  const UpEffort effort = inquiry->left / 2;
  UpFinding *finding = styles != 0
                           ? inquire(defence, slide, steps, (UpManner){styles, effort, effort})
                           : up_finding_new();
  UpManner plain = UP_PLAIN_MANNER;

  if (up_finding_has_value(finding))
    plain.effort = inquiry->whole / SHORTCUT_FRACTION;

  const bool is_fair = inquiry->left >= inquiry->whole / FAIR_FRACTION;
  finding = the_better(finding, inquire(defence, slide, steps, plain));
  if (!is_fair && finding->snag == UP_SNAG_NO_MATE && finding->least != UP_NO_MATE)
    finding->snag = UP_SNAG_SPENT;
  add_reply(defence, slide, steps, finding);
}

static bool is_tried(const Defence *defence, guint first, guint64 steps) {
  for (guint i = first; i < defence->replies->len; i++)
    if (reply_at(defence, i)->steps == steps)
      return true;
  return false;
}

static bool gives_check(Defence *defence, UpChessMove move) {
  up_chooser_make(&defence->chooser, move);

  const bool is_check = up_chess_is_in_check(defence->chooser.state, UP_LEFT);
  up_chooser_unmake(&defence->chooser, move);
  return is_check;
}

/* The moves of a slide that are not among the replies from `first` on. Where a series grows, it
 * speaks for the moves beyond its last sample, unless they give check. */
static void try_slide(Defence *defence, const UpSlide *slide, guint first, const GArray *all,
                      guint32 growing) {
  GArray *lengths = defence->chooser.steps;

  g_array_set_size(lengths, 0);
  if (up_chooser_push_steps(&defence->chooser, slide, true) == UP_COVERS_TOO_LITTLE)
    fail_for(defence, UP_SNAG_FAR_MOVES, UP_WAITING_MOVE);
  for (guint i = 0; i < lengths->len && !defence->has_failed; i++) {
    const guint64 steps = g_array_index(lengths, guint64, i);
    const UpSeries *series = all != NULL ? up_series_at(all, steps) : NULL;
    const bool is_spoken_for = series != NULL &&
                               (growing >> steps % defence->field->period & 1) != 0 &&
                               steps > series->samples[UP_CLOSE_SAMPLES].steps &&
                               !gives_check(defence, up_slide_move(slide, steps));

    if (!is_spoken_for && !is_tried(defence, first, steps))
      try_move(defence, slide, steps, series != NULL ? series->styles : 0);
  }
}

/* Whether White mates at a distance that no line could cover, in every residue. If not, `least` is
 * the length below which he has no such mate. */
static bool is_steady(Defence *defence, const UpSlide *ray, guint64 threshold, UpManner manner,
                      guint *least) {
  for (guint i = 1; i <= defence->field->period; i++) {
    const guint64 steps = threshold + UP_REMOTE_STEPS + i;
    g_autoptr(UpFinding) finding = inquire(defence, ray, steps, manner);

    *least = finding->least;
    if (!up_finding_has_value(finding)) {
      defence->may_be_hastened |= i > 1 || finding->snag == UP_SNAG_ESCAPE;
      return false;
    }
    add_reply(defence, ray, steps, g_steal_pointer(&finding));
  }
  return true;
}

static void fail_in_series(Defence *defence, const UpSlide *ray, GArray *all) {
  for (guint i = 0; i < all->len * UP_LEAST_SAMPLES; i++) {
    UpSeriesSample *sample = &g_array_index(all, UpSeries, i % all->len).samples[i / all->len];

    if (sample->finding != NULL && !up_finding_has_value(sample->finding)) {
      fail(defence, g_steal_pointer(&sample->finding), up_slide_move(ray, sample->steps));
      return;
    }
  }
  fail_for(defence, UP_SNAG_IRREGULAR, up_slide_move(ray, 1));
}

static int compare_samples(gconstpointer a, gconstpointer b) {
  const guint64 first = ((const UpChessSample *)a)->steps;
  const guint64 second = ((const UpChessSample *)b)->steps;

  return (first > second) - (first < second);
}

static void announce(Defence *defence, const UpSlide *ray, guint first, const UpSeries *greatest) {
  UpChessAnnouncement announcement = {*ray, up_chess_samples_new(),
                                      up_ordinal_ref(greatest->supremum)};

  for (guint i = first; i < defence->replies->len; i++) {
    const Reply *reply = reply_at(defence, i);

    if (reply->steps < greatest->samples[UP_CLOSE_SAMPLES].steps + defence->field->period) {
      const UpChessSample sample = {reply->steps, up_ordinal_ref(value_of(reply->finding))};

      g_array_append_val(announcement.samples, sample);
    }
  }
  g_array_sort(announcement.samples, compare_samples);
  g_array_append_val(defence->result->verdict->announcements, announcement);
}

/* The growing series with the greatest supremum, and a bit for the residue of each that grows. NULL
 * if there is none, or after a failure. */
static const UpSeries *find_growth(Defence *defence, const UpSlide *ray, GArray *all,
                                   guint32 *growing) {
  const UpSeries *greatest = NULL;

  for (guint i = 0; i < all->len; i++) {
    const UpSeries *series = &g_array_index(all, UpSeries, i);

    if (series->supremum == NULL) {
      fail_in_series(defence, ray, all);
      return NULL;
    }
    if (!up_series_grows(series))
      continue;
    if (series->has_bystander) {
      fail_for(defence, UP_SNAG_BYSTANDER, up_slide_move(ray, series->samples[0].steps));
      defence->result->bystander = series->bystander;
      return NULL;
    }
    defence->may_be_hastened |= series->gives_time && up_has_far_helper(defence->field);
    *growing |= 1U << series->samples[0].steps % defence->field->period;
    if (greatest == NULL || up_ordinal_compare(series->supremum, greatest->supremum) > 0)
      greatest = series;
  }
  return greatest;
}

/* Growing mates may hide a short one with a quiet move, which is far harder to find. False if one
 * turns up, so that the ray is steady after all. */
static bool try_unsteady_ray(Defence *defence, const UpSlide *ray, guint64 threshold) {
  const UpInquiry *inquiry = defence->inquiry;
  g_autoptr(GArray) all = up_sample_ray(defence->inquiry, defence->field, ray, threshold);
  guint32 growing = 0;
  const UpSeries *greatest = find_growth(defence, ray, all, &growing);
  const UpManner thorough = {UP_WIDE_STYLES,
                             MIN(inquiry->left / 2, inquiry->whole / THOROUGH_FRACTION), 0};

  if (defence->has_failed)
    return true;
  if (greatest != NULL && is_steady(defence, ray, threshold, thorough, &defence->result->shortcut))
    return false;

  const guint first = defence->replies->len;
  for (guint i = 0; i < all->len * UP_LEAST_SAMPLES; i++) {
    UpSeriesSample *sample = &g_array_index(all, UpSeries, i % all->len).samples[i / all->len];

    add_reply(defence, ray, sample->steps, g_steal_pointer(&sample->finding));
  }
  try_slide(defence, ray, first, all, growing);
  if (greatest != NULL && !defence->has_failed)
    announce(defence, ray, first, greatest);
  return true;
}

static void try_ray(Defence *defence, const UpSlide *ray) {
  const UpManner quick = {UP_ALL_STYLES, defence->inquiry->whole / REMOTE_FRACTION, 0};
  const guint64 threshold = up_chooser_threshold(&defence->chooser, ray);
  const guint first = defence->replies->len;
  guint least = 0;

  if (!is_steady(defence, ray, threshold, quick, &least) &&
      try_unsteady_ray(defence, ray, threshold))
    return;
  for (guint i = 1; i <= UP_CLOSE_SAMPLES * defence->field->period && !defence->has_failed; i++)
    try_move(defence, ray, threshold + i, 0);
  try_slide(defence, ray, first, NULL, 0);
}

static void try_all(Defence *defence) {
  const GArray *slides = defence->chooser.slides;

  if (up_chooser_push_slides(&defence->chooser, false) == UP_COVERS_TOO_LITTLE ||
      up_chooser_black_can_wait(&defence->chooser) || defence->field->period == 0)
    fail_for(defence, UP_SNAG_FAR_MOVES, UP_WAITING_MOVE);
  /* A short move that holds saves the sampling of every ray. */
  for (guint i = 0; i < slides->len && !defence->has_failed; i++)
    if (g_array_index(slides, UpSlide, i).last != UP_ENDLESS)
      try_slide(defence, &g_array_index(slides, UpSlide, i), defence->replies->len, NULL, 0);
  for (guint i = 0; i < slides->len && !defence->has_failed; i++)
    if (g_array_index(slides, UpSlide, i).last == UP_ENDLESS)
      try_ray(defence, &g_array_index(slides, UpSlide, i));
}

/* Among equals, one whose value is settled, and then the shortest move. */
static Reply *longest_reply(const Defence *defence) {
  Reply *longest = reply_at(defence, 0);

  for (guint i = 1; i < defence->replies->len; i++) {
    Reply *reply = reply_at(defence, i);
    int order = up_ordinal_compare(value_of(reply->finding), value_of(longest->finding));

    if (order == 0)
      order = longest->finding->verdict->is_bound - reply->finding->verdict->is_bound;
    if (order > 0 || (order == 0 && reply->steps < longest->steps))
      longest = reply;
  }
  return longest;
}

/* Only the longest mates decide the value, so only they are worth shortening. */
static Reply *polish(Defence *defence) {
  UpInquiry *inquiry = defence->inquiry;
  const UpEffort floor = inquiry->left - MIN(inquiry->left, inquiry->whole / POLISH_FRACTION);
  Reply *longest = longest_reply(defence);

  while (longest->finding->verdict->is_bound && !longest->is_polished && inquiry->left > floor &&
         up_ordinal_is_finite(value_of(longest->finding))) {
    const UpEffort effort = inquiry->left - floor;

    longest->is_polished = true;
    longest->finding =
        the_better(longest->finding, up_inquire_after(inquiry, defence->field->chess, longest->move,
                                                      (UpManner){UP_ALL_STYLES, effort, effort}));
    longest = longest_reply(defence);
  }
  return longest;
}

static const UpChessAnnouncement *greatest_announcement(const GArray *announcements) {
  const UpChessAnnouncement *greatest = NULL;

  for (guint i = 0; i < announcements->len; i++) {
    const UpChessAnnouncement *next = &g_array_index(announcements, UpChessAnnouncement, i);

    if (greatest == NULL || up_ordinal_compare(next->supremum, greatest->supremum) > 0)
      greatest = next;
  }
  return greatest;
}

/* The first sample past the window. */
static const Reply *example_of(const Defence *defence, const UpChessAnnouncement *announcement) {
  const UpSlide *ray = &announcement->ray;
  const guint64 threshold = up_chooser_threshold(&defence->chooser, ray);
  const Reply *example = NULL;

  for (guint i = 0; i < defence->replies->len; i++) {
    const Reply *reply = reply_at(defence, i);

    if (reply->steps > threshold && (example == NULL || reply->steps < example->steps) &&
        up_chess_move_equal(reply->move, up_slide_move(ray, reply->steps)))
      example = reply;
  }
  return example;
}

static void sum_up(Defence *defence) {
  UpFinding *result = defence->result;
  UpChessVerdict *verdict = result->verdict;
  const UpChessAnnouncement *limit = greatest_announcement(verdict->announcements);
  const Reply *reply = limit != NULL ? longest_reply(defence) : polish(defence);
  const bool is_limit =
      limit != NULL && up_ordinal_compare(limit->supremum, value_of(reply->finding)) > 0;

  if (is_limit)
    reply = example_of(defence, limit);

  const UpChessVerdict *after = reply->finding->verdict;
  verdict->value = up_ordinal_ref(is_limit ? limit->supremum : after->value);
  verdict->basis = up_ordinal_is_finite(verdict->value) ? UP_CHESS_IN_WINDOW : UP_CHESS_MAIN_LINE;
  verdict->is_bound = is_limit ? defence->may_be_hastened : after->is_bound;
  g_array_append_vals(verdict->line, &reply->move, 1);
  g_array_append_vals(verdict->line, after->line->data, after->line->len);
  result->window = defence->field->window;
  result->window_is_all = defence->field->window_is_all;
  result->style = reply->finding->style;
}

bool up_can_announce(const UpInquiry *inquiry, const UpMateField *field) {
  UpChooser chooser;
  bool has_ray = false;

  if (up_chess_turn(field->chess) != UP_RIGHT || field->far_men == UP_FAR_MEN_STEP)
    return false;
  up_chooser_init(&chooser, field);
  chooser.state = up_mate_field_state(inquiry->worker, field);
  if (chooser.state != NULL)
    up_chooser_push_slides(&chooser, false);
  for (guint i = 0; i < chooser.slides->len; i++)
    has_ray |= g_array_index(chooser.slides, UpSlide, i).last == UP_ENDLESS;
  up_chooser_clear(&chooser);
  return has_ray;
}

UpFinding *up_value_defences(UpInquiry *inquiry, const UpMateField *field) {
  g_autoptr(GArray) replies = g_array_new(FALSE, FALSE, sizeof(Reply));
  Defence defence = {
      .inquiry = inquiry, .field = field, .replies = replies, .result = up_finding_new()};

  g_array_set_clear_func(replies, clear_reply);
  up_chooser_init(&defence.chooser, field);
  defence.chooser.state = up_mate_field_state(inquiry->worker, field);
  if (defence.chooser.state != NULL)
    try_all(&defence);
  if (!defence.has_failed && replies->len > 0)
    sum_up(&defence);
  up_chooser_clear(&defence.chooser);
  return defence.result;
}
