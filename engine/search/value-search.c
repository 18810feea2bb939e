#include "engine/search/value-search.h"

#include "engine/values/store.h"

/* In a record: someone is working on this part. As a result: it was passed over. */
#define CLAIMED G_MAXUINT32

typedef _Atomic(UpValue) Record;

UP_ALWAYS_INLINE UpKey part_key(const UpPart *part) {
  const guint32 *words = (const guint32 *)part + 1;

  /* The commonest length is a constant here, so that its loops unroll. */
  return part->n_words == 2 ? up_key(UP_TABLE_POSITIONS, sizeof(Record), words, 3)
                            : up_key(UP_TABLE_POSITIONS, sizeof(Record), words, part->n_words + 1U);
}

static UpValue record_value(const UpWorker *worker, UpRef ref) {
  return atomic_load_explicit((Record *)up_worker_at(worker, ref), memory_order_acquire);
}

UP_ALWAYS_INLINE UpValue with_sign(UpWorker *worker, const UpPart *part, UpValue g) {
  return part->negated && g != CLAIMED ? up_value_negative(worker, g) : g;
}

static UpValue compute(UpWorker *worker, const UpPart *part, const Record *record);

static UpValue search_part(UpWorker *worker, const UpPart *part, const UpKey *key, UpRef ref,
                           bool pass_over_claims) {
  const UpValue claim = CLAIMED;
  bool is_mine = false;

  if (ref == 0 && (ref = up_table_add(worker, key, &claim, &is_mine)) == 0)
    return UP_VALUE_ZERO;

  UpValue g = record_value(worker, ref);
  if (g == CLAIMED && (is_mine || !pass_over_claims)) {
    Record *record = up_worker_at(worker, ref);

    g = compute(worker, part, record);
    if (!worker->halted)
      atomic_store_explicit(record, g, memory_order_release);
  }
  return g;
}

UP_ALWAYS_INLINE UpValue part_value(UpWorker *worker, const UpPart *part, bool pass_over_claims) {
  const UpKey key = part_key(part);
  const UpRef ref = up_table_find(worker, &key);
  const UpValue g = ref == 0 ? CLAIMED : record_value(worker, ref);

  return with_sign(worker, part,
                   g != CLAIMED ? g : search_part(worker, part, &key, ref, pass_over_claims));
}

UP_ALWAYS_INLINE UpValue option_value(UpWorker *worker, const UpOption *option,
                                      bool pass_over_claims) {
  UpValue total = UP_VALUE_ZERO;

  for (const UpPart *part = up_option_first_part(option); part < up_option_end(option);
       part = up_part_next(part)) {
    const UpValue g = part_value(worker, part, pass_over_claims);

    if (g == CLAIMED)
      return CLAIMED;
    total = total == UP_VALUE_ZERO ? g : up_value_add(worker, total, g);
  }
  if (option->integer != 0)
    total = up_value_add(worker, total, up_value_integer(worker, option->integer));
  return total;
}

static void prefetch_parts(const UpWorker *worker, const UpOption *option, gsize count) {
  for (gsize i = 0; i < count; i++, option = up_option_next(option))
    for (const UpPart *part = up_option_first_part(option); part < up_option_end(option);
         part = up_part_next(part)) {
      const UpKey key = part_key(part);
      up_table_prefetch(worker, &key);
    }
}

/* Finds the values that are still CLAIMED. True if it passed over none. */
static bool solve_options(UpWorker *worker, const UpOption *option, UpValue *values, gsize count,
                          bool pass_over_claims) {
  bool is_complete = true;

  for (gsize i = 0; i < count && !worker->halted; i++, option = up_option_next(option))
    if (values[i] == CLAIMED) {
      values[i] = option_value(worker, option, pass_over_claims);
      is_complete &= values[i] != CLAIMED;
    }
  return is_complete;
}

static UpValue compute(UpWorker *worker, const UpPart *part, const Record *record) {
  const UpKernel *kernel = up_part_kernel(worker, part);
  UpValue g = UP_VALUE_ZERO;

  if (up_worker_tick(worker))
    return UP_VALUE_ZERO;
  worker->nodes++;
  if (kernel->closed_value != NULL && kernel->closed_value(worker, part, &g))
    return g;

  guint32 *mark = worker->scratch_top;
  const UpOption *first = (const UpOption *)mark;
  const gsize n_left = up_part_expand(worker, part, UP_LEFT, true);
  const gsize count = n_left + up_part_expand(worker, part, UP_RIGHT, true);
  UpOptions form;

  if (up_options_push(worker, &form, n_left, count - n_left)) {
    UpValue *values = form.options[UP_LEFT];

    for (gsize i = 0; i < count; i++)
      values[i] = CLAIMED;
    prefetch_parts(worker, first, count);
    if (!solve_options(worker, first, values, count, true))
      solve_options(worker, first, values, count, false);

    g = atomic_load_explicit(record, memory_order_acquire);
    if (g == CLAIMED)
      g = up_options_value(worker, &form);
  }
  worker->scratch_top = mark;
  return g;
}

UpValue up_part_value(UpWorker *worker, const UpPart *part) {
  return part_value(worker, part, false);
}

UpValue up_option_value(UpWorker *worker, const UpOption *option) {
  return option_value(worker, option, false);
}

bool up_part_known_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  const UpKey key = part_key(part);
  const UpRef ref = up_table_find(worker, &key);

  *value = with_sign(worker, part, ref == 0 ? CLAIMED : record_value(worker, ref));
  return *value != CLAIMED;
}

void up_part_record_value(UpWorker *worker, const UpPart *part, UpValue value) {
  const UpKey key = part_key(part);
  const UpValue g = with_sign(worker, part, value);
  const UpRef ref = worker->halted ? 0 : up_table_add(worker, &key, &g, NULL);

  if (ref != 0)
    atomic_store_explicit((Record *)up_worker_at(worker, ref), g, memory_order_release);
}

bool up_attempt_shared(UpWorker *worker, UpSharedFunc func, gconstpointer data, guint64 polls) {
  up_worker_begin_attempt(worker, polls);
  up_crew_begin_sharing(worker, func, data);
  func(worker, data);
  up_crew_end_sharing(worker);
  return up_worker_end_attempt(worker);
}

static void find_part_value(UpWorker *worker, gconstpointer part) {
  up_part_value(worker, part);
}

bool up_attempt_part_value(UpWorker *worker, const UpPart *part, guint64 polls) {
  return up_attempt_shared(worker, find_part_value, part, polls);
}
