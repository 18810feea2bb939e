#include "engine/chess/infinite/plan/worth.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/value/supremum.h"
#include "engine/ordinals/arithmetic.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_RUN = 8,  /* of quiet turns or of checks, that is evaluated turn by turn */
  RUN_SAMPLES = 4,  /* the longest of those, which give the values of longer runs */
  FAR_RETREAT = 50, /* beyond the first sample */
  SHORT_SAMPLE = 3, /* the steps of the announcement that a line shows */
  ENTRY_BYTES = 256,
};

/* The free rook's retreats along one ray. Any later retreat is as good, since the region is empty
 * and endless. */
typedef struct {
  UpSlide ray;
  guint64 steps[UP_LEAST_SAMPLES];
  UpChase chases[UP_LEAST_SAMPLES];
} Retreat;

struct UpPlanWorth {
  UpWorker *worker;
  guint n_retreats;
  Retreat retreats[UP_MOST_RETREATS];
  GHashTable *values;    /* from UpPlanNode to UpOrdinal */
  GHashTable *retreated; /* the same for the supremum of the retreats */
  UpOrdinal *zero;
  GError *error;
};

static guint hash_node(gconstpointer data) {
  const UpPlanNode *node = data;

  return g_direct_hash(node->place.fork) * 961 + (guint)node->place.quiet * 92821 +
         (guint)node->chase.checks * 4 + node->chase.has_rook * 2 + node->chase.is_hanging;
}

static gboolean are_nodes_equal(gconstpointer one, gconstpointer other) {
  const UpPlanNode *a = one;
  const UpPlanNode *b = other;

  return a->place.fork == b->place.fork && a->place.quiet == b->place.quiet &&
         a->chase.has_rook == b->chase.has_rook && a->chase.is_hanging == b->chase.is_hanging &&
         a->chase.checks == b->chase.checks;
}

static GHashTable *new_table(void) {
  return g_hash_table_new_full(hash_node, are_nodes_equal, g_free,
                               (GDestroyNotify)up_ordinal_unref);
}

static void sample_retreats(UpPlanWorth *worth, const UpFreeRegion *region) {
  UpSlide rays[UP_MOST_RETREATS];

  worth->n_retreats = up_chase_retreats(region, FAR_RETREAT, rays);
  if (worth->n_retreats < UP_MOST_RETREATS)
    g_set_error(&worth->error, UP_ERROR, UP_ERROR_LIMIT,
                _("the free rook is too near the limit on coordinates to retreat"));
  for (guint i = 0; i < worth->n_retreats; i++) {
    Retreat *retreat = &worth->retreats[i];

    retreat->ray = rays[i];
    retreat->ray.first = 1;
    for (guint j = 0; j < UP_LEAST_SAMPLES; j++) {
      retreat->steps[j] = rays[i].first + (j + 1 < UP_LEAST_SAMPLES ? j : FAR_RETREAT);
      retreat->chases[j] =
          up_chase_measure_at(region, up_slide_move(&rays[i], retreat->steps[j]).to);
    }
  }
}

UpPlanWorth *up_plan_worth_new(UpWorker *worker, const UpFreeRegion *region) {
  UpPlanWorth *worth = g_new0(UpPlanWorth, 1);

  worth->worker = worker;
  worth->values = new_table();
  worth->retreated = new_table();
  worth->zero = up_ordinal_new_ui(0);
  if (region->wall != NULL)
    sample_retreats(worth, region);
  return worth;
}

void up_plan_worth_free(UpPlanWorth *worth) {
  g_hash_table_unref(worth->values);
  g_hash_table_unref(worth->retreated);
  up_ordinal_unref(worth->zero);
  g_clear_error(&worth->error);
  g_free(worth);
}

bool up_plan_worth_check(const UpPlanWorth *worth, GError **error) {
  if (worth->error != NULL)
    g_propagate_error(error, g_error_copy(worth->error));
  return worth->error == NULL;
}

/* Takes a value, or NULL for one that is unknown. */
static UpOrdinal *required(UpPlanWorth *worth, UpOrdinal *value) {
  if (value == NULL && worth->error == NULL)
    g_set_error(&worth->error, UP_ERROR, UP_ERROR_REACH,
                _("its sampled values neither stay the same nor grow evenly"));
  return value != NULL ? value : up_ordinal_ref(worth->zero);
}

/* Takes `value`. True if it is the greater. */
static bool raise_to(UpOrdinal **most, UpOrdinal *value) {
  const bool is_greater = *most == NULL || up_ordinal_compare(value, *most) > 0;
  g_autoptr(UpOrdinal) less = is_greater ? *most : value;

  if (is_greater)
    *most = value;
  return is_greater;
}

UpPlanNode up_plan_node_after_check(UpPlanNode node) {
  const guint64 checks = node.chase.checks;

  return (UpPlanNode){node.place,
                      checks > 0 ? (UpChase){true, checks == 1, checks - 1} : (UpChase){0}};
}

/* Taking the rook gives the defender another turn before the plan's move. He may use it to announce
 * after all, or to announce further. */
static UpPlanNode after_capture(UpPlanNode node, const UpPlanBranch *branch) {
  const UpPlanPlace before_answer = {branch->then.quiet + 1, branch->then.fork};

  return (UpPlanNode){.place = branch->kind == UP_BRANCH_MOVE ? before_answer : node.place};
}

UpPlanNode up_plan_worth_after(UpPlanWorth *worth, UpPlanNode node, const UpPlanBranch *branch) {
  const UpPlanNode planned = {branch->then, node.chase};

  if (!node.chase.is_hanging)
    return planned;

  const UpPlanNode captured = after_capture(node, branch);
  return up_ordinal_compare(up_plan_worth_at(worth, captured), up_plan_worth_at(worth, planned)) < 0
             ? captured
             : planned;
}

static UpOrdinal *branch_value(UpPlanWorth *worth, UpPlanNode node, const UpPlanBranch *branch) {
  return up_ordinal_successor(up_plan_worth_at(worth, up_plan_worth_after(worth, node, branch)));
}

static guint count_branches(UpPlanPlace place) {
  return place.quiet > 0 ? 1 : place.fork->branches->len;
}

static UpPlanBranch branch_at(UpPlanPlace place, guint index) {
  if (place.quiet > 0)
    return (UpPlanBranch){.kind = UP_BRANCH_WAIT, .then = {place.quiet - 1, place.fork}};
  return g_array_index(place.fork->branches, UpPlanBranch, index);
}

static bool can_harass(UpPlanNode node) {
  return node.chase.has_rook && (node.place.quiet > 0 || !node.place.fork->is_check);
}

static bool can_announce(UpPlanNode node) {
  return node.place.quiet == 0 && node.place.fork->period > 0;
}

static void add_sample(GArray *samples, guint64 steps, UpOrdinal *value) {
  g_array_append_vals(samples, &(UpChessSample){steps, value}, 1);
}

/* Over the last samples, which take the residues in turn. */
static UpOrdinal *supremum_of(UpPlanWorth *worth, const GArray *samples, guint period) {
  const guint first = samples->len - UP_LEAST_SAMPLES * period;
  UpOrdinal *most = up_ordinal_ref(worth->zero);

  for (guint residue = 0; residue < period; residue++) {
    UpChessSample alike[UP_LEAST_SAMPLES];

    for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
      alike[i] = g_array_index(samples, UpChessSample, first + i * period + residue);
    raise_to(&most, required(worth, up_chess_supremum(alike, UP_LEAST_SAMPLES)));
  }
  return most;
}

static UpChessAnnouncement sample_announcement(UpPlanWorth *worth, UpPlanNode node) {
  const UpPlanFork *fork = node.place.fork;
  GArray *samples = up_chess_samples_new();

  for (guint i = 0; i < count_branches(node.place); i++) {
    const UpPlanBranch branch = branch_at(node.place, i);

    if (branch.kind == UP_BRANCH_SAMPLE)
      add_sample(samples, branch.steps, branch_value(worth, node, &branch));
  }
  return (UpChessAnnouncement){fork->ray, samples, supremum_of(worth, samples, fork->period)};
}

static UpChessAnnouncement sample_retreat(UpPlanWorth *worth, UpPlanPlace place,
                                          const Retreat *retreat) {
  const UpPlanBranch wait = branch_at(place, 0);
  GArray *samples = up_chess_samples_new();

  for (guint i = 0; i < UP_LEAST_SAMPLES; i++)
    add_sample(samples, retreat->steps[i],
               branch_value(worth, (UpPlanNode){place, retreat->chases[i]}, &wait));
  return (UpChessAnnouncement){retreat->ray, samples, supremum_of(worth, samples, 1)};
}

static UpOrdinal *supremum_alone(UpChessAnnouncement announcement) {
  g_array_unref(announcement.samples);
  return announcement.supremum;
}

typedef UpOrdinal *(*Evaluate)(UpPlanWorth *worth, UpPlanNode node);

static const UpOrdinal *remembered(UpPlanWorth *worth, GHashTable *table, Evaluate evaluate,
                                   UpPlanNode node) {
  UpOrdinal *value = g_hash_table_lookup(table, &node);

  if (value != NULL)
    return value;
  if (worth->error != NULL || up_worker_should_stop(worth->worker) ||
      !up_worker_charge(worth->worker, ENTRY_BYTES))
    return worth->zero;
  value = evaluate(worth, node);
  g_hash_table_insert(table, g_memdup2(&node, sizeof node), value);
  return value;
}

static UpOrdinal *evaluate_retreats(UpPlanWorth *worth, UpPlanNode node) {
  UpOrdinal *most = NULL;

  for (guint i = 0; i < worth->n_retreats; i++)
    raise_to(&most, supremum_alone(sample_retreat(worth, node.place, &worth->retreats[i])));
  return most;
}

static UpOrdinal *retreat_value(UpPlanWorth *worth, UpPlanPlace place) {
  return up_ordinal_ref(
      remembered(worth, worth->retreated, evaluate_retreats, (UpPlanNode){.place = place}));
}

static UpPlanBranch short_sample(UpPlanPlace place) {
  guint index = count_branches(place) - 1;

  while (branch_at(place, index).steps > SHORT_SAMPLE &&
         branch_at(place, index - 1).kind == UP_BRANCH_SAMPLE)
    index--;
  return branch_at(place, index);
}

static UpOrdinal *defend(UpPlanWorth *worth, UpPlanNode node, UpPlanOption *best) {
  UpOrdinal *most = up_ordinal_ref(worth->zero);

  *best = (UpPlanOption){.kind = UP_OPTION_NONE};
  if (can_harass(node) && raise_to(&most, up_ordinal_successor(up_plan_worth_at(
                                              worth, up_plan_node_after_check(node)))))
    *best = (UpPlanOption){.kind = UP_OPTION_CHECK};
  for (guint i = 0; i < count_branches(node.place); i++) {
    const UpPlanBranch branch = branch_at(node.place, i);

    if (raise_to(&most, branch_value(worth, node, &branch)))
      *best = (UpPlanOption){UP_OPTION_BRANCH, branch};
  }
  if (can_announce(node) && raise_to(&most, supremum_alone(sample_announcement(worth, node))))
    *best = (UpPlanOption){UP_OPTION_ANNOUNCE, short_sample(node.place)};
  if (can_harass(node) && raise_to(&most, retreat_value(worth, node.place)))
    *best = (UpPlanOption){UP_OPTION_RETREAT, branch_at(node.place, 0)};
  return most;
}

UpPlanOption up_plan_worth_defence(UpPlanWorth *worth, UpPlanNode node) {
  UpPlanOption best;

  up_ordinal_unref(defend(worth, node, &best));
  return best;
}

/* The value for a long run. `length` points into `node`. */
static UpOrdinal *evaluate_run(UpPlanWorth *worth, UpPlanNode *node, guint64 *length) {
  const guint64 wanted = *length;
  UpChessSample samples[RUN_SAMPLES];

  for (guint i = 0; i < RUN_SAMPLES; i++) {
    *length = LONGEST_RUN - RUN_SAMPLES + 1 + i;
    samples[i] = (UpChessSample){*length, (UpOrdinal *)up_plan_worth_at(worth, *node)};
  }
  return required(worth, up_chess_extrapolate(samples, RUN_SAMPLES, wanted));
}

static UpOrdinal *evaluate(UpPlanWorth *worth, UpPlanNode node) {
  UpPlanOption best;

  if (node.place.quiet > LONGEST_RUN)
    return evaluate_run(worth, &node, &node.place.quiet);
  if (node.chase.checks > LONGEST_RUN)
    return evaluate_run(worth, &node, &node.chase.checks);
  return defend(worth, node, &best);
}

const UpOrdinal *up_plan_worth_at(UpPlanWorth *worth, UpPlanNode node) {
  return remembered(worth, worth->values, evaluate, node);
}

/* Takes the announcement. */
static void add_if_growing(GArray *announcements, UpChessAnnouncement announcement) {
  const GArray *samples = announcement.samples;
  const UpOrdinal *last = g_array_index(samples, UpChessSample, samples->len - 1).value;

  if (up_ordinal_compare(announcement.supremum, last) > 0 &&
      up_ordinal_is_limit(announcement.supremum))
    g_array_append_val(announcements, announcement);
  else
    up_ordinal_unref(supremum_alone(announcement));
}

void up_plan_worth_add_announcements(UpPlanWorth *worth, UpPlanNode node, GArray *announcements) {
  if (can_announce(node))
    add_if_growing(announcements, sample_announcement(worth, node));
  for (guint i = 0; can_harass(node) && i < worth->n_retreats; i++)
    add_if_growing(announcements, sample_retreat(worth, node.place, &worth->retreats[i]));
}
