#include "engine/games/heaps/solver.h"

#include "engine/base/worker.h"

#include <math.h>

enum {
  BYTES_PER_MOVE = 96, /* without its text */
  QUICK_SEARCH_EFFORT = 4000000,
  CLASSIC_EFFORT = 500,
};

/* Sets what the take leaves of a heap. False past the last take that fits. */
static bool take_from(const UpPosition *position, guint heap, guint index, UpTake *take,
                      mpz_ptr rest) {
  if (!up_heap_rule_take(up_heaps_rule(position), index, take))
    return false;
  mpz_sub_ui(rest, up_heaps_size(position, heap), (gulong)take->amount);
  return mpz_sgn(rest) >= 0;
}

void up_heaps_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  UpTake take;
  mpz_t before;
  mpz_t after;

  mpz_inits(before, after, NULL);
  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    for (guint i = 0; !list->truncated && take_from(position, heap, i, &take, after); i++) {
      if (up_take_leaves(take, mpz_sgn(after) == 0))
        up_move_list_take(list, up_heaps_move(side, heap, after));
      mpz_set_ui(before, 0);
      while (take.digit & UP_LEAVES_TWO && mpz_cmp_ui(after, 1) > 0 && !list->truncated) {
        mpz_add_ui(before, before, 1);
        mpz_sub_ui(after, after, 1);
        up_move_list_take(list, up_heaps_row_move(side, heap, before, after));
      }
    }
  mpz_clears(before, after, NULL);
}

/* The splits of `total` counters that have a value. */
typedef struct {
  UpWorker *worker;
  const UpSequence *sequence;
  guint32 value;
  UpSide side;
  guint heap;
  UpMoveList *list;
  mpz_t total;
  mpz_t skipped; /* whole periods, which the first heap has beyond its stand-in */
} Splits;

static bool has_room(const Splits *splits) {
  return !splits->list->truncated && !up_worker_tick(splits->worker);
}

static void add_split(const Splits *splits, guint32 first) {
  mpz_t before;
  mpz_t after;

  mpz_inits(before, after, NULL);
  mpz_add_ui(before, splits->skipped, first);
  mpz_sub(after, splits->total, before);

  const UpMove move = up_heaps_row_move(splits->side, splits->heap, before, after);
  up_worker_charge(splits->worker, BYTES_PER_MOVE + strlen(move.text));
  up_move_list_take(splits->list, move);
  mpz_clears(before, after, NULL);
}

/* Tries the splits of a stand-in for the total whose first heap is from `from` to below `to`.
 * `found` is optional, and collects those first heaps. */
static void add_splits_between(const Splits *splits, guint32 total, guint32 from, guint32 to,
                               GArray *found) {
  for (guint32 first = from; first < to && has_room(splits); first++)
    if ((up_sequence_at(splits->sequence, first) ^
         up_sequence_at(splits->sequence, total - first)) == splits->value) {
      add_split(splits, first);
      if (found != NULL)
        g_array_append_val(found, first);
    }
}

/* While both heaps are past the preperiod, the splits' values repeat. So a long row is like a short
 * one whose middle period comes many times. */
static void add_splits(Splits *splits) {
  const guint32 period = splits->sequence->period.length;
  const guint32 start = MAX(splits->sequence->period.preperiod, 1);
  const guint32 total = up_sequence_reduce(splits->sequence, splits->total, 2 * start + period);

  mpz_set_ui(splits->skipped, 0);
  if (mpz_cmp_ui(splits->total, total) == 0) {
    add_splits_between(splits, total, 1, total, NULL);
    return;
  }

  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint32));
  mpz_t middle;
  mpz_init(middle);
  mpz_sub_ui(middle, splits->total, total);
  add_splits_between(splits, total, 1, start, NULL);
  add_splits_between(splits, total, start, start + period, found);
  while (found->len > 0 && mpz_cmp(splits->skipped, middle) < 0 && has_room(splits)) {
    mpz_add_ui(splits->skipped, splits->skipped, period);
    for (guint i = 0; i < found->len && has_room(splits); i++)
      add_split(splits, g_array_index(found, guint32, i));
  }
  mpz_set(splits->skipped, middle);
  add_splits_between(splits, total, start + period, total, NULL);
  mpz_clear(middle);
}

void up_heaps_list_moves_to(UpWorker *worker, const UpPosition *position,
                            const UpSequence *sequence, guint heap, guint32 value, UpSide side,
                            UpMoveList *list) {
  Splits splits = {worker, sequence, value, side, heap, .list = list};
  UpTake take;

  mpz_inits(splits.total, splits.skipped, NULL);
  for (guint i = 0; has_room(&splits) && take_from(position, heap, i, &take, splits.total); i++) {
    if (up_take_leaves(take, mpz_sgn(splits.total) == 0) &&
        up_sequence_of(sequence, splits.total) == value)
      up_move_list_take(list, up_heaps_move(side, heap, splits.total));
    if (take.digit & UP_LEAVES_TWO)
      add_splits(&splits);
  }
  mpz_clears(splits.total, splits.skipped, NULL);
}

static guint32 nim_sum(const UpPosition *position, const UpSequence *sequence) {
  guint32 sum = 0;

  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    sum ^= up_sequence_of(sequence, up_heaps_size(position, heap));
  return sum;
}

static void grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  const UpSequence sequence = up_sequence_for(worker, position, UP_SEQUENCE_NORMAL);

  mpz_set_ui(value, nim_sum(position, &sequence));
}

static void moves_to(UpWorker *worker, const UpPosition *position, UpSide side, mpz_srcptr target,
                     UpMoveList *list) {
  const UpSequence sequence = up_sequence_for(worker, position, UP_SEQUENCE_NORMAL);
  const guint32 change = nim_sum(position, &sequence) ^ (guint32)mpz_get_ui(target);

  if (change == 0 || mpz_cmp_ui(target, G_MAXUINT16) > 0)
    return;
  for (guint heap = 0; heap < up_heaps_count(position) && !list->truncated; heap++)
    up_heaps_list_moves_to(worker, position, &sequence, heap,
                           up_sequence_of(&sequence, up_heaps_size(position, heap)) ^ change, side,
                           list);
}

/* Kayles and Dawson's games prove their periods within 200 heaps. */
static bool is_classic(const UpHeapRule *rule) {
  if (rule->kind != UP_HEAPS_CODE || rule->takes->len > 3)
    return false;

  g_autofree char *code = up_heap_rule_text(rule, "");
  return g_strv_contains((const char *const[]){"0.77", "0.07", "0.137", NULL}, code);
}

static double effort(const UpPosition *position) {
  const UpHeapRule *rule = up_heaps_rule(position);
  double largest = 0;

  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    largest = MAX(largest, mpz_cmp_ui(up_heaps_size(position, heap), UP_LIMIT_HEAP_TABLE) > 0
                               ? INFINITY
                               : mpz_get_d(up_heaps_size(position, heap)));
  if (rule->takes == NULL)
    return largest * (1 + sqrt(largest) / 100);
  if (is_classic(rule))
    return MIN(largest, CLASSIC_EFFORT);
  if (largest > UP_LIMIT_HEAP_TABLE)
    return QUICK_SEARCH_EFFORT;
  return largest * (1 + rule->takes->len * (rule->splits ? largest / 2000 : 0.01));
}

const UpGrundySolver up_heaps_solver = {.grundy = grundy, .moves_to = moves_to, .effort = effort};
