/* A state is one value, which is the sum of all small parts, and a sorted list of large parts.
 * Proved bounds on the large parts decide many states at sight, and guesses order the moves in the
 * rest. Workers share the search as in value-search.h. */

#include "engine/search/outcome-search.h"

#include "engine/search/value-search.h"
#include "engine/values/store.h"

typedef enum {
  VERDICT_OPEN, /* in a record: someone is working on it */
  VERDICT_WINS,
  VERDICT_LOSES,
} Verdict;

typedef _Atomic(guint32) Record;

/* A key in the table of outcomes. */
typedef struct {
  guint32 n_words_and_side; /* twice the words that the parts fill, plus the side to move */
  UpValue value;
  guint32 parts[];
} State;

enum {
  STATE_HEAD_WORDS = sizeof(State) / sizeof(guint32),
  /* Priorities below those of all ordinary moves. */
  PRIORITY_IN_NUMBER = G_MININT32 + 2,
  PRIORITY_PASSED_OVER = G_MININT32 + 1,
  PRIORITY_DONE = G_MININT32,
};

/* The assessments of a state's large parts, added up. */
typedef struct {
  gint64 lower;
  gint64 upper;
  gint64 merit;
  gint64 size;
} Total;

/* A state after a move. It ends the line of children on the scratch stack while it is built. */
typedef struct {
  gint32 priority;
  guint32 state[];
} Child;

typedef struct {
  UpWorker *worker;
  const State *state;
  UpSide side;
  Total total;
  guint32 n_children;
  bool has_won;
} Node;

static UpAssessment assess_with_sign(UpWorker *worker, const UpPart *part, bool negated) {
  const UpAssessment plain = up_part_kernel(worker, part)->assess(worker, part);

  if (!negated)
    return plain;
  return (UpAssessment){-plain.upper, -plain.lower,   -plain.merit,
                        plain.size,   plain.is_small, plain.is_cold};
}

UpAssessment up_part_assess(UpWorker *worker, const UpPart *part) {
  return assess_with_sign(worker, part, part->negated);
}

gint64 up_value_merit(const UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  return ((gint64)up_node_gain(node, UP_LEFT) - up_node_gain(node, UP_RIGHT)) * UP_MERIT_OF_A_MOVE /
         (2 << UP_GAIN_BITS);
}

static void total_add(Total *total, UpAssessment assessment, gint64 sign) {
  total->lower += sign * assessment.lower;
  total->upper += sign * assessment.upper;
  total->merit += sign * assessment.merit;
  total->size += sign * assessment.size;
}

static guint32 part_words(const State *state) {
  return state->n_words_and_side / 2;
}

static UpSide mover(const State *state) {
  return (UpSide)(state->n_words_and_side % 2);
}

static const UpPart *first_part(const State *state) {
  return (const UpPart *)state->parts;
}

static const UpPart *end_of_parts(const State *state) {
  return (const UpPart *)(state->parts + part_words(state));
}

static UpKey state_key(const State *state) {
  return up_key(UP_TABLE_OUTCOMES, sizeof(Record), (const guint32 *)state,
                STATE_HEAD_WORDS + part_words(state));
}

/* By key, whatever their signs. */
static int compare_parts(const UpPart *a, const UpPart *b) {
  const guint32 *first = (const guint32 *)a + 1;
  const guint32 *second = (const guint32 *)b + 1;

  for (guint i = 0; i <= a->n_words; i++)
    if (first[i] != second[i])
      return first[i] < second[i] ? -1 : 1;
  return 0;
}

/* The state is on top of the scratch stack. A part cancels its negative. */
static void insert_part(UpWorker *worker, State *state, const UpPart *part, bool negated) {
  const guint32 length = UP_PART_HEAD_WORDS + part->n_words;
  const UpPart *place = first_part(state);
  int order = 1;

  while (place < end_of_parts(state) && (order = compare_parts(part, place)) > 0)
    place = up_part_next(place);

  guint32 *words = state->parts + ((const guint32 *)place - state->parts);
  const gsize n_after = (gsize)((const guint32 *)end_of_parts(state) - words);
  if (order == 0 && place->negated != negated) {
    memmove(words, words + length, (n_after - length) * sizeof *words);
    state->n_words_and_side -= 2 * length;
    worker->scratch_top -= length;
  } else if (up_worker_push(worker, length) != NULL) {
    memmove(words + length, words, n_after * sizeof *words);
    memcpy(words, part, length * sizeof *words);
    ((UpPart *)words)->negated = negated;
    state->n_words_and_side += 2 * length;
  }
}

/* Where the value's stop and the bounds decide. Even an inexact gain lies on the same side of each
 * integer as the stop does, unless it is at an end of its range. */
static Verdict judge_by_bounds(const UpWorker *worker, UpValue value, Total total, UpSide side) {
  const gint64 gain = up_node_gain(up_node(worker, value), side);
  const gint64 worst = side == UP_LEFT ? total.lower : -total.upper;
  const gint64 best = side == UP_LEFT ? total.upper : -total.lower;

  if (gain > -UP_GAIN_MOST && gain + worst * (1 << UP_GAIN_BITS) > 0)
    return VERDICT_WINS;
  if (gain < UP_GAIN_MOST && gain + best * (1 << UP_GAIN_BITS) < 0)
    return VERDICT_LOSES;
  return VERDICT_OPEN;
}

static Verdict judge_value(const UpWorker *worker, UpValue value, UpSide side) {
  return up_node_gain(up_node(worker, value), side) > 0 ? VERDICT_WINS : VERDICT_LOSES;
}

/* Pushes the state without one of its parts, with a new value and the other side to move. */
static Child *push_child(Node *node, const UpPart *played, UpValue value) {
  const State *state = node->state;
  const guint32 *cut = (const guint32 *)(played != NULL ? played : end_of_parts(state));
  const guint32 *rest = played != NULL ? (const guint32 *)up_part_next(played) : cut;
  const gsize n_before = (gsize)(cut - state->parts);
  const gsize n_after = (gsize)((const guint32 *)end_of_parts(state) - rest);
  Child *child = (Child *)up_worker_push(node->worker, 1 + STATE_HEAD_WORDS + n_before + n_after);

  if (child == NULL)
    return NULL;

  State *after = (State *)child->state;
  *after = (State){(guint32)(n_before + n_after) * 2 + up_opponent(node->side), value};
  memcpy(after->parts, state->parts, n_before * sizeof(guint32));
  memcpy(after->parts + n_before, rest, n_after * sizeof(guint32));
  return child;
}

/* Keeps the child that is on top of the scratch stack, unless it is decided at sight. */
static void keep_child(Node *node, Child *child, Total total) {
  UpWorker *worker = node->worker;
  const State *state = (const State *)child->state;
  const Verdict verdict = part_words(state) == 0
                              ? judge_value(worker, state->value, mover(state))
                              : judge_by_bounds(worker, state->value, total, mover(state));

  if (verdict != VERDICT_OPEN) {
    node->has_won |= verdict == VERDICT_LOSES;
    worker->scratch_top = (guint32 *)child;
    return;
  }

  const gint64 merit = total.merit + up_value_merit(worker, state->value);
  const gint64 priority = (node->side == UP_LEFT ? merit : -merit) - total.size;
  const UpKey key = state_key(state);
  child->priority = (gint32)CLAMP(priority, PRIORITY_IN_NUMBER + 1, G_MAXINT32);
  up_table_prefetch(worker, &key);
  node->n_children++;
}

static void add_move_in_part(Node *node, const UpPart *played, const UpOption *option,
                             Total total) {
  UpWorker *worker = node->worker;
  Child *child = push_child(node, played, node->state->value);
  if (child == NULL)
    return;

  State *state = (State *)child->state;
  UpValue gained = up_value_integer(worker, option->integer);
  for (const UpPart *part = up_option_first_part(option); part < up_option_end(option);
       part = up_part_next(part)) {
    const bool negated = part->negated != played->negated;
    UpValue known = UP_VALUE_ZERO;

    if (up_part_kernel(worker, part)->favours_values && up_part_known_value(worker, part, &known)) {
      gained = up_value_add(worker, gained, known);
      continue;
    }

    const UpAssessment assessment = assess_with_sign(worker, part, negated);
    if (assessment.is_small) {
      gained = up_value_add(worker, gained, up_part_value(worker, part));
    } else {
      total_add(&total, assessment, 1);
      insert_part(worker, state, part, negated);
    }
  }
  state->value = played->negated ? up_value_subtract(worker, state->value, gained)
                                 : up_value_add(worker, state->value, gained);
  keep_child(node, child, total);
}

/* The children of a part are built above its options, and then take their place. */
static void add_moves_in_part(Node *node, const UpPart *part) {
  UpWorker *worker = node->worker;
  guint32 *start = worker->scratch_top;
  const UpOption *option = (const UpOption *)start;
  const guint32 count =
      up_part_expand(worker, part, part->negated ? up_opponent(node->side) : node->side, false);
  const guint32 *children = worker->scratch_top;
  Total others = node->total;

  total_add(&others, up_part_assess(worker, part), -1);
  for (guint32 i = 0; i < count && !node->has_won && !up_worker_tick(worker); i++) {
    add_move_in_part(node, part, option, others);
    option = up_option_next(option);
  }

  const gsize n_words = (gsize)(worker->scratch_top - children);
  memmove(start, children, n_words * sizeof *start);
  worker->scratch_top = start + n_words;
}

/* A move in a number comes last. It cannot be left out, for the parts may add up to a number. */
static void add_moves_in_value(Node *node) {
  UpWorker *worker = node->worker;
  const UpValue value = node->state->value;
  const guint32 count = up_value_n_options(worker, value, node->side);

  for (guint32 i = 0; i < count && !node->has_won && !up_worker_tick(worker); i++) {
    Child *child = push_child(node, NULL, up_store_option(worker, value, node->side, i));
    if (child == NULL)
      return;

    keep_child(node, child, node->total);
    if (up_value_is_number(worker, value))
      child->priority = PRIORITY_IN_NUMBER;
  }
}

static void add_moves(Node *node) {
  const UpPart *end = end_of_parts(node->state);
  const UpPart *previous = NULL;

  for (const UpPart *part = first_part(node->state); part < end; part = up_part_next(part))
    total_add(&node->total, up_part_assess(node->worker, part), 1);
  add_moves_in_value(node);
  for (const UpPart *part = first_part(node->state); part < end && !node->has_won;
       previous = part, part = up_part_next(part))
    if (previous == NULL || compare_parts(previous, part) != 0)
      add_moves_in_part(node, part);
}

static Child *next_child(Child *child) {
  return (Child *)(child->state + STATE_HEAD_WORDS + part_words((const State *)child->state));
}

/* Sets `claimed` if the state is open and has a record. */
static Verdict recall(const UpWorker *worker, const State *state, bool *claimed) {
  const UpKey key = state_key(state);
  const UpRef ref = up_table_find(worker, &key);
  const Verdict verdict =
      atomic_load_explicit((Record *)up_worker_at(worker, ref), memory_order_relaxed);

  *claimed = ref != 0 && verdict == VERDICT_OPEN;
  return verdict;
}

/* Strikes out the children that the table has decided. True if one of them is a win. */
static bool recall_children(const Node *node, Child *child) {
  for (guint32 i = 0; i < node->n_children; i++, child = next_child(child)) {
    bool claimed = false;
    const Verdict verdict = recall(node->worker, (const State *)child->state, &claimed);

    if (verdict == VERDICT_LOSES)
      return true;
    if (verdict == VERDICT_WINS)
      child->priority = PRIORITY_DONE;
  }
  return false;
}

/* NULL when all are done. */
static Child *best_child(const Node *node, Child *child) {
  Child *best = NULL;

  for (guint32 i = 0; i < node->n_children; i++, child = next_child(child))
    if (child->priority > (best != NULL ? best->priority : PRIORITY_DONE))
      best = child;
  return best;
}

static Verdict search(UpWorker *worker, const State *state);

/* All workers enter the most promising child, since it usually settles the matter. Once that has
 * failed, each is likely to be needed, so they share out the rest. */
static Verdict try_children(const Node *node, Child *children, const Record *record) {
  UpWorker *worker = node->worker;
  bool is_eldest = true;

  for (Child *child = best_child(node, children); child != NULL && !up_worker_tick(worker);
       child = best_child(node, children), is_eldest = false) {
    const State *state = (const State *)child->state;
    const Verdict elsewhere = atomic_load_explicit(record, memory_order_relaxed);
    bool claimed = false;

    if (elsewhere != VERDICT_OPEN)
      return elsewhere;
    if (!is_eldest && child->priority != PRIORITY_PASSED_OVER)
      recall(worker, state, &claimed);
    child->priority = claimed ? PRIORITY_PASSED_OVER : PRIORITY_DONE;
    if (!claimed && search(worker, state) == VERDICT_LOSES)
      return VERDICT_WINS;
  }
  return VERDICT_LOSES;
}

static Verdict search(UpWorker *worker, const State *state) {
  const UpKey key = state_key(state);
  const guint32 open = VERDICT_OPEN;
  UpRef ref = up_table_find(worker, &key);

  if (up_worker_tick(worker) || (ref == 0 && (ref = up_table_add(worker, &key, &open, NULL)) == 0))
    return VERDICT_LOSES;

  Record *record = up_worker_at(worker, ref);
  Verdict verdict = atomic_load_explicit(record, memory_order_relaxed);
  if (verdict != VERDICT_OPEN)
    return verdict;

  guint32 *mark = worker->scratch_top;
  Node node = {.worker = worker, .state = state, .side = mover(state)};
  worker->nodes++;
  add_moves(&node);
  verdict = node.has_won || worker->halted || recall_children(&node, (Child *)mark)
                ? VERDICT_WINS
                : try_children(&node, (Child *)mark, record);
  worker->scratch_top = mark;

  if (!worker->halted)
    atomic_store_explicit(record, verdict, memory_order_relaxed);
  return verdict;
}

bool up_search_wins_first(UpWorker *worker, const UpPart *const *parts, guint n_parts,
                          UpValue value, UpSide side) {
  guint32 *mark = up_worker_push(worker, STATE_HEAD_WORDS);
  if (mark == NULL)
    return false;

  State *state = (State *)mark;
  *state = (State){side, value};
  for (guint i = 0; i < n_parts && !up_worker_tick(worker); i++)
    insert_part(worker, state, parts[i], parts[i]->negated);

  const Verdict verdict =
      part_words(state) == 0 ? judge_value(worker, value, side) : search(worker, state);
  worker->scratch_top = mark;
  return verdict == VERDICT_WINS;
}
