/* Reduces a game to canonical form: it drops dominated options and bypasses reversible ones. */

#include "engine/values/order.h"
#include "engine/values/simplicity.h"

enum {
  /* Most comparisons with a draft end quickly, and only a long one is worth a table. */
  VISITS_BEFORE_MEMO = 256,
  /* Comparisons that the gains decide do not tick, so a pass over this many options polls. */
  LONG_ANTICHAIN = 256,
};

/* A game that is not a number, and is not yet in the store. */
typedef struct {
  UpWorker *worker;
  const UpOptions *options;
  gint32 gain[2];
  guint visits;
  GHashTable *memo[2]; /* answers of search_draft(), by side */
} Draft;

/* Options of one side, none of which dominates another. The first few are not reversible. */
typedef struct {
  UpValue *options;
  guint32 count;
  guint32 n_checked;
} Antichain;

/* The array has room for one more. */
UP_ALWAYS_INLINE void offer(UpWorker *worker, UpSide side, Antichain *chain, UpValue g) {
  const guint32 n_checked = chain->n_checked;
  guint32 kept = 0;

  if (G_UNLIKELY(chain->count >= LONG_ANTICHAIN))
    up_worker_poll(worker);
  for (guint32 i = 0; i < chain->count; i++)
    if (up_no_better(worker, side, g, chain->options[i]))
      return;
  for (guint32 i = 0; i < chain->count; i++) {
    if (!up_no_better(worker, side, chain->options[i], g))
      chain->options[kept++] = chain->options[i];
    else if (i < n_checked)
      chain->n_checked--;
  }
  chain->options[kept] = g;
  chain->count = kept + 1;
}

/* The option with the best stops goes first, since it tends to dominate the most. */
UP_ALWAYS_INLINE void drop_dominated(UpWorker *worker, UpOptions *form, UpSide side) {
  UpValue *options = form->options[side];
  Antichain chain = {options, 1, 0};
  gint64 best_merit = G_MININT64;
  guint32 best = 0;

  for (guint32 i = 0; i < form->count[side]; i++) {
    const UpNode *node = up_node(worker, options[i]);
    const gint64 merit = (gint64)up_node_gain(node, side) - up_node_gain(node, up_opponent(side));

    best = merit > best_merit ? i : best;
    best_merit = MAX(merit, best_merit);
  }

  const UpValue first = options[best];
  options[best] = options[0];
  options[0] = first;
  for (guint32 i = 1; i < form->count[side] && !worker->halted; i++)
    offer(worker, side, &chain, options[i]);
  form->count[side] = chain.count;
}

static bool search_draft(Draft *draft, UpSide side, UpValue g);

UP_ALWAYS_INLINE bool gains_allow(const Draft *draft, UpSide side, const UpNode *node) {
  return up_node_gain(node, side) <= draft->gain[side] &&
         up_node_gain(node, up_opponent(side)) >= draft->gain[up_opponent(side)];
}

/* g ≤ the draft for Left, and g ≥ the draft for Right. */
UP_ALWAYS_INLINE bool no_better_than_draft(Draft *draft, UpSide side, UpValue g) {
  const UpNode *node = up_node(draft->worker, g);

  return gains_allow(draft, side, node) &&
         (up_node_gain(node, side) + draft->gain[up_opponent(side)] < 0 ||
          search_draft(draft, side, g));
}

/* Finds a reply to g that is no better for `side` than the draft. A number needs no move, because
 * the draft is not one; and but for the first, a large nimber's options have its own gains. */
UP_ALWAYS_INLINE bool find_reply(Draft *draft, UpSide side, UpValue g, UpValue *reply) {
  UpWorker *worker = draft->worker;
  const UpNode *node = up_node(worker, g);
  guint32 count = node->kind == UP_NODE_NUMBER ? 0 : node->n_options[up_opponent(side)];

  if (count >= UP_LARGE_NIMBER && node->kind != UP_NODE_LISTED && !gains_allow(draft, side, node))
    count = 1;
  for (guint32 i = 0; i < count && !worker->halted; i++) {
    *reply = up_store_option(worker, g, up_opponent(side), i);
    if (no_better_than_draft(draft, side, *reply))
      return true;
  }
  return false;
}

static bool play_against_draft(Draft *draft, UpSide side, UpValue g) {
  const UpSide other = up_opponent(side);
  UpValue reply = UP_VALUE_ZERO;

  if (G_UNLIKELY(draft->options->count[other] >= LONG_ANTICHAIN))
    up_worker_poll(draft->worker);
  for (guint32 i = 0; i < draft->options->count[other]; i++)
    if (up_no_better(draft->worker, side, draft->options->options[other][i], g))
      return false;
  return !find_reply(draft, other, g, &reply);
}

static bool search_draft(Draft *draft, UpSide side, UpValue g) {
  gpointer known = NULL;

  if (up_worker_tick(draft->worker))
    return false;
  if (draft->visits < VISITS_BEFORE_MEMO) {
    draft->visits++;
    return play_against_draft(draft, side, g);
  }

  if (draft->memo[side] == NULL)
    draft->memo[side] = g_hash_table_new(NULL, NULL);
  if (g_hash_table_lookup_extended(draft->memo[side], up_node(draft->worker, g), NULL, &known))
    return known != NULL;

  const bool holds = play_against_draft(draft, side, g);
  g_hash_table_insert(draft->memo[side], up_node(draft->worker, g), holds ? draft : NULL);
  return holds;
}

/* Leaves one side's canonical options on the scratch stack. An undominated number is never
 * reversible: if its reply were no better than the game, then some option would be at least as good
 * as that reply, and so better than the number. */
static Antichain bypass_reversible(Draft *draft, UpSide side) {
  UpWorker *worker = draft->worker;
  const guint32 count = draft->options->count[side];
  Antichain chain = {up_worker_push(worker, count), count, 0};
  UpValue reply = UP_VALUE_ZERO;

  if (chain.options == NULL)
    return (Antichain){0};
  memcpy(chain.options, draft->options->options[side], count * sizeof(UpValue));

  while (chain.n_checked < chain.count && !worker->halted) {
    if (!find_reply(draft, side, chain.options[chain.n_checked], &reply)) {
      chain.n_checked++;
      continue;
    }

    const guint32 n_more = up_node(worker, reply)->n_options[side];
    chain.options[chain.n_checked] = chain.options[--chain.count];
    worker->scratch_top = chain.options + chain.count;
    if (up_worker_push(worker, n_more) == NULL)
      break;
    for (guint32 i = 0; i < n_more && !worker->halted; i++)
      offer(worker, side, &chain, up_store_option(worker, reply, side, i));
  }
  return chain;
}

static UpValue reduce(Draft *draft) {
  UpWorker *worker = draft->worker;
  guint32 *mark = worker->scratch_top;
  const Antichain left = bypass_reversible(draft, UP_LEFT);
  const Antichain right = bypass_reversible(draft, UP_RIGHT);
  const UpOptions canonical = {{left.options, right.options}, {left.count, right.count}};
  const UpValue g = up_store_intern(worker, &canonical);

  worker->scratch_top = mark;
  g_clear_pointer(&draft->memo[UP_LEFT], g_hash_table_unref);
  g_clear_pointer(&draft->memo[UP_RIGHT], g_hash_table_unref);
  return g;
}

UpValue up_options_value(UpWorker *worker, UpOptions *options) {
  if (up_worker_tick(worker))
    return UP_VALUE_ZERO;

  Draft draft = {
      .worker = worker,
      .options = options,
      .gain = {up_options_gain(worker, options, UP_LEFT),
               up_options_gain(worker, options, UP_RIGHT)},
  };
  UpValue g = UP_VALUE_ZERO;
  if (up_options_make_number(worker, options, draft.gain, &g))
    return g;

  drop_dominated(worker, options, UP_LEFT);
  drop_dominated(worker, options, UP_RIGHT);
  g = up_store_find(worker, options);
  return g != UP_VALUE_ZERO ? g : reduce(&draft);
}

UpValue up_value_from_options(UpWorker *worker, const UpValue *left, gsize n_left,
                              const UpValue *right, gsize n_right) {
  guint32 *mark = worker->scratch_top;
  UpOptions options;

  if (!up_options_push(worker, &options, n_left, n_right))
    return UP_VALUE_ZERO;
  for (gsize i = 0; i < n_left; i++)
    options.options[UP_LEFT][i] = left[i];
  for (gsize i = 0; i < n_right; i++)
    options.options[UP_RIGHT][i] = right[i];

  const UpValue g = up_options_value(worker, &options);
  worker->scratch_top = mark;
  return g;
}
