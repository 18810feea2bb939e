/* A heap's value is the least that none of its options has. The options that split it are many, and
 * three things avoid visiting them one by one.
 *
 * The first few splits give most of the small values, and are simply marked.
 *
 * A value that is still missing is searched for in the other splits, many at a time. The search
 * ends at the first find, so only the answer itself costs a whole pass.
 *
 * In a sparse space (Elwyn Berlekamp; Anil Gangolli and Thane Plambeck) even that pass is saved.
 * Put a heap's value and the last bit of its size side by side, and call the heap common if a mask
 * picks an odd number of ones from them, and else rare. That count adds modulo 2, so two common
 * heaps always add up to what would be a rare one. So once the splits that have a rare heap are
 * marked, a common value that is missing is missing for good. This holds for any mask. */

#include "engine/games/heaps/counter.h"

#include "engine/base/worker.h"

#include <glib/gi18n-lib.h>

enum {
  N_VALUES = G_MAXUINT16 + 1,
  FIRST_CAPACITY = 1 << 10,
  RARITY = 16,         /* a space is sparse if one heap in so many is rare, at most */
  USUAL_FINDS = 10,    /* for each heap: with more than these, marking is cheaper than searching */
  FIRST_STRETCH = 256, /* of a search */
  PAIRS_PER_STEP = 8,  /* in a search */
  CALL_EFFORT = 32,
  EFFORT_PER_POLL = 1 << 18,
};

static gpointer allocate(UpWorker *worker, gsize bytes) {
  const UpRef ref = up_worker_alloc(worker, MAX(bytes, 1));

  return ref != 0 ? up_worker_at(worker, ref) : NULL;
}

static bool takes_within_table(const UpHeapRule *rule, guint index, UpTake *take) {
  return up_heap_rule_take(rule, index, take) && take->amount <= UP_LIMIT_HEAP_TABLE;
}

void up_counter_init(UpWorker *worker, UpCounter *counter, const UpHeapRule *rule, bool is_misere) {
  guint n_takes = 0;
  UpTake take;

  while (takes_within_table(rule, n_takes, &take))
    n_takes++;
  *counter = (UpCounter){.splits = rule->splits,
                         .is_misere = is_misere,
                         .span = 2,
                         .seen = allocate(worker, N_VALUES + 1),
                         .scan = up_scan_choose()};
  for (guint n_left = 0; n_left < G_N_ELEMENTS(counter->leaving); n_left++) {
    UpAmounts *list = &counter->leaving[n_left];

    list->amounts = allocate(worker, n_takes * sizeof(guint32));
    for (guint i = 0; list->amounts != NULL && takes_within_table(rule, i, &take); i++)
      if (take.digit >> n_left & 1)
        list->amounts[list->count++] = (guint32)take.amount;
  }
}

/* The arena takes nothing back, so it grows in long strides. */
static bool grow(UpWorker *worker, UpCounter *counter) {
  const guint32 capacity = CLAMP(4 * counter->capacity, FIRST_CAPACITY, UP_LIMIT_HEAP_TABLE + 1);
  guint16 *values = allocate(worker, capacity * sizeof *values * (counter->splits ? 2 : 1));
  guint32 *rare = counter->splits ? allocate(worker, capacity / RARITY * sizeof *rare) : NULL;

  if (worker->halted)
    return false;
  for (gsize heap = 0; heap < counter->length; heap++)
    values[heap] = counter->values[heap];
  if (counter->splits) {
    counter->mirror = values + 2 * (gsize)capacity - 1;
    for (gsize heap = 0; heap < counter->length; heap++)
      *(counter->mirror - heap) = values[heap];
    for (guint32 i = 0; i < counter->n_rare; i++)
      rare[i] = counter->rare[i];
  }
  counter->values = values;
  counter->rare = rare;
  counter->capacity = capacity;
  return true;
}

static guint32 signature(guint32 value, guint32 size) {
  return value << 1 | (size & 1);
}

/* Sizes are counted with the least amount that splits, since then they add up as values do. */
static guint32 signature_of(const UpCounter *counter, guint32 heap) {
  return signature(counter->values[heap], heap + counter->leaving[2].amounts[0]);
}

static bool is_common(const UpCounter *counter, guint32 bits) {
  return __builtin_parity(bits & counter->mask);
}

/* How many of the amounts are below `bound`. */
static guint count_below(const UpAmounts *list, guint32 bound) {
  guint low = 0;
  guint high = list->count;

  if (high == 0 || list->amounts[high - 1] < bound)
    return high;
  while (low < high) {
    const guint middle = (low + high) / 2;

    if (list->amounts[middle] < bound)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Marks the options that leave one heap or none. False if there is no such move. */
static bool mark_takes(UpCounter *counter, guint32 heap) {
  const guint16 *here = counter->values + heap;
  const guint32 *amounts = counter->leaving[1].amounts;
  const guint count = count_below(&counter->leaving[1], heap);
  const bool can_clear =
      count_below(&counter->leaving[0], heap + 1) > count_below(&counter->leaving[0], heap);
  guint8 *seen = counter->seen;

#pragma GCC unroll 4
  for (guint i = 0; i < count; i++)
    seen[*(here - amounts[i])] = true;
  if (can_clear)
    seen[counter->values[0]] = true;
  counter->effort += CALL_EFFORT + 2 * count + counter->span / 16;
  return can_clear || count > 0;
}

/* The splits of `total` counters whose smaller heap is within the opening, four at a time. */
static void mark_opening(UpCounter *counter, guint32 total) {
  const guint32 count = MIN(counter->opening, total / 2);
  const guint16 *a = counter->values + 1;
  const guint16 *b = counter->mirror - (total - 1);
  guint8 *seen = counter->seen;
  gsize i = 0;

#pragma GCC unroll 2
  for (; i + 4 <= count; i += 4) {
    guint64 x;
    guint64 y;

    memcpy(&x, a + i, sizeof x);
    memcpy(&y, b + i, sizeof y);
    x ^= y;
    seen[(guint16)x] = seen[(guint32)x >> 16] = seen[(guint16)(x >> 32)] = seen[x >> 48] = true;
  }
  for (; i < count; i++)
    seen[a[i] ^ b[i]] = true;
  counter->effort += CALL_EFFORT + count;
}

static void mark_rare(UpCounter *counter, guint32 total) {
  const guint16 *values = counter->values;
  const guint16 *others = counter->mirror - total;
  const guint32 *rare = counter->rare;
  const guint count = count_below(&(UpAmounts){counter->rare, counter->n_rare}, total);
  guint8 *seen = counter->seen;

#pragma GCC unroll 4
  for (guint i = 0; i < count; i++)
    seen[values[rare[i]] ^ others[rare[i]]] = true;
  counter->effort += 2 * count;
}

/* Whether a split past the opening has this value. The amounts take turns, in longer and longer
 * stretches, since a value may be easy to reach by one of them and impossible by another. */
static bool search_splits(UpCounter *counter, guint32 heap, guint n_amounts, guint32 value) {
  bool goes_on = true;

  for (guint32 from = counter->opening, stretch = FIRST_STRETCH; goes_on;
       from += stretch, stretch *= 4) {
    goes_on = false;
    for (guint i = 0; i < n_amounts; i++) {
      const guint32 total = heap - counter->leaving[2].amounts[i];
      if (from >= total / 2 || is_common(counter, signature(value, total)))
        continue;

      const guint32 count = MIN(stretch, total / 2 - from);
      const guint32 place = counter->scan(
          counter->values + 1 + from, counter->mirror - (total - 1 - from), count, (guint16)value);
      counter->effort += CALL_EFFORT + place / PAIRS_PER_STEP;
      if (place < count)
        return true;
      goes_on = true;
    }
  }
  return false;
}

static guint32 next_missing(const UpCounter *counter, guint32 from) {
  const guint8 *missing = memchr(counter->seen + from, false, counter->span + 1 - from);

  return (guint32)(missing - counter->seen);
}

static guint32 value_with_splits(UpCounter *counter, guint32 heap) {
  const guint n_amounts = count_below(&counter->leaving[2], heap);
  guint n_finds = 0;

  for (guint i = 0; i < n_amounts; i++) {
    mark_opening(counter, heap - counter->leaving[2].amounts[i]);
    mark_rare(counter, heap - counter->leaving[2].amounts[i]);
  }

  guint32 value = next_missing(counter, 0);
  for (; value < counter->span && search_splits(counter, heap, n_amounts, value); n_finds++)
    value = next_missing(counter, value + 1);
  if (n_finds > USUAL_FINDS)
    counter->opening += 1 + counter->opening / 64;
  else
    counter->opening -= (counter->opening + 63) / 64;
  return value;
}

static guint32 next_value(UpCounter *counter) {
  memset(counter->seen, false, counter->span);

  const bool can_take = mark_takes(counter, counter->length);
  if (counter->splits)
    return value_with_splits(counter, counter->length);
  return can_take ? next_missing(counter, 0) : counter->is_misere;
}

/* The sparse space is given up when it no longer pays. */
static void note_if_rare(UpCounter *counter, guint32 heap) {
  if (counter->mask == 0 || is_common(counter, signature_of(counter, heap)))
    return;
  if (counter->n_rare < counter->length / RARITY)
    counter->rare[counter->n_rare++] = heap;
  else
    counter->mask = counter->n_rare = 0;
}

static void append(UpCounter *counter, guint16 value) {
  const guint32 heap = counter->length++;

  counter->values[heap] = value;
  if (value == counter->span)
    counter->span *= 2;
  if (counter->splits) {
    *(counter->mirror - heap) = value;
    note_if_rare(counter, heap);
  }
}

void up_counter_extend(UpWorker *worker, UpCounter *counter, guint32 length, guint64 most_effort) {
  guint64 next_poll = counter->effort + EFFORT_PER_POLL;

  while (counter->length < length && counter->effort < most_effort && !worker->halted &&
         (counter->length < counter->capacity || grow(worker, counter))) {
    const guint32 value = next_value(counter);

    if (value < N_VALUES)
      append(counter, (guint16)value);
    else
      up_worker_halt(worker, UP_ERROR_REACH,
                     _("a heap of %u has a Grundy value beyond the limit of %d for a table"),
                     counter->length, N_VALUES - 1);
    if (counter->effort >= next_poll) {
      up_worker_poll(worker);
      next_poll = counter->effort + EFFORT_PER_POLL;
    }
  }
}

/* The Walsh–Hadamard transform of the signatures' counts gives, for every mask at once, the rare
 * heaps less the common ones. */
void up_counter_retune(UpWorker *worker, UpCounter *counter) {
  const guint32 n_masks = 2 * counter->span;
  gint32 *excess = counter->splits ? (gint32 *)up_worker_push(worker, n_masks) : NULL;

  if (excess == NULL)
    return;
  memset(excess, 0, n_masks * sizeof *excess);
  for (guint32 heap = 1; heap < counter->length; heap++)
    excess[signature_of(counter, heap)]++;
  for (guint32 bit = 1; bit < n_masks; bit *= 2)
    for (guint32 mask = 0; mask < n_masks; mask++)
      if (mask & bit) {
        const gint32 with = excess[mask];

        excess[mask] = excess[mask ^ bit] - with;
        excess[mask ^ bit] += with;
      }

  guint32 best = 0;
  for (guint32 mask = 1; mask < n_masks; mask++)
    if (excess[mask] < excess[best])
      best = mask;
  worker->scratch_top = (guint32 *)excess;
  if (best == counter->mask)
    return;
  counter->mask = best;
  counter->n_rare = 0;
  for (guint32 heap = 1; heap < counter->length && counter->mask != 0; heap++)
    note_if_rare(counter, heap);
}
