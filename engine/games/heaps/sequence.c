#include "engine/games/heaps/sequence.h"

#include "engine/base/table.h"
#include "engine/games/heaps/counter.h"

#include <glib/gi18n-lib.h>

#define QUICK_EFFORT (G_GUINT64_CONSTANT(1) << 29)
#define PATIENT_EFFORT (G_GUINT64_CONSTANT(1) << 33)

enum {
  FULL_LENGTH = UP_LIMIT_HEAP_TABLE + 1,
  FIRST_REVIEW = 256,
  KEY_HEAD_WORDS = 4,
};

typedef struct {
  UpCounter counter;
  bool can_repeat;
  guint32 reach;
  UpPeriod period;
  guint32 tried;       /* the length at which a period was last looked for */
  guint32 next_review; /* of the period and the sparse space */
} Table;

/* A set and a code with the same moves share a table. NULL once the worker has halted. */
static Table *find_table(UpWorker *worker, const UpHeapRule *rule, UpSequenceKind kind) {
  static const char owner = 0;
  const guint n_takes = rule->takes != NULL ? rule->takes->len : 0;
  guint32 words[KEY_HEAD_WORDS + UP_LIMIT_AMOUNTS + 1] = {up_worker_tag(worker, &owner), kind,
                                                          rule->takes != NULL, n_takes};
  UpTake take = {0};

  for (guint i = 0; i < n_takes && up_heap_rule_take(rule, i, &take); i++)
    words[KEY_HEAD_WORDS + i] = (guint32)take.amount << 3 | take.digit;

  const UpKey key = up_key(UP_TABLE_GAMES, sizeof(guint64), words, KEY_HEAD_WORDS + n_takes);
  UpRef record = up_table_find(worker, &key);
  if (record == 0) {
    const guint64 header = up_worker_alloc(worker, sizeof(Table));
    if (header == 0)
      return NULL;

    Table *table = up_worker_at(worker, (UpRef)header);
    *table = (Table){.can_repeat = rule->takes != NULL,
                     .reach = (guint32)take.amount,
                     .next_review = FIRST_REVIEW};
    up_counter_init(worker, &table->counter, rule, kind == UP_SEQUENCE_MISERE);
    record = up_table_add(worker, &key, &header, NULL);
  }
  if (worker->halted)
    return NULL;

  const guint64 *header = up_worker_at(worker, record);
  return up_worker_at(worker, (UpRef)*header);
}

static void try_period(UpWorker *worker, Table *table) {
  const UpCounter *counter = &table->counter;

  if (!table->can_repeat || table->period.length > 0 || table->tried == counter->length)
    return;
  table->period =
      up_period_prove(worker, counter->values, counter->length, table->reach, counter->splits);
  if (!worker->halted)
    table->tried = counter->length;
}

/* Counts up until there are `length` heaps, a period is proved, or the effort is spent. */
static void extend(UpWorker *worker, Table *table, guint32 length, guint64 most_effort) {
  UpCounter *counter = &table->counter;

  while (counter->length < length && table->period.length == 0 && counter->effort < most_effort &&
         !worker->halted) {
    up_counter_extend(worker, counter, MIN(length, table->next_review), most_effort);
    if (counter->length < table->next_review)
      continue;
    try_period(worker, table);
    up_counter_retune(worker, counter);
    if (!worker->halted)
      table->next_review += table->next_review / 4;
  }
}

static UpSequence sequence_of(const UpWorker *worker, const Table *table) {
  static const guint16 zero = 0;

  if (worker->halted || table == NULL)
    return (UpSequence){&zero, 1, {.length = 1}};
  return (UpSequence){table->counter.values, table->counter.length, table->period};
}

static UpSequence count_and_prove(UpWorker *worker, const UpHeapRule *rule, UpSequenceKind kind,
                                  guint32 length, guint64 most_effort) {
  if (rule->kind == UP_HEAPS_ANY)
    return (UpSequence){0};

  Table *table = find_table(worker, rule, kind);
  if (table != NULL) {
    extend(worker, table, MAX(length, 1), most_effort);
    try_period(worker, table);
  }
  return sequence_of(worker, table);
}

static UpSequence reach_beyond(UpWorker *worker, const UpHeapRule *rule, UpSequenceKind kind) {
  if (rule->takes == NULL) {
    up_worker_halt(worker, UP_ERROR_LIMIT, _("a heap is beyond the limit of %d counters"),
                   UP_LIMIT_HEAP_TABLE);
    return sequence_of(worker, NULL);
  }

  const UpSequence sequence = count_and_prove(worker, rule, kind, FULL_LENGTH, QUICK_EFFORT);
  if (sequence.period.length > 0)
    return sequence;
  up_worker_halt(worker, UP_ERROR_LIMIT,
                 _("a heap is beyond the limit of %d counters, and the first %u show no period"),
                 UP_LIMIT_HEAP_TABLE, sequence.length);
  return sequence_of(worker, NULL);
}

UpSequence up_sequence_for(UpWorker *worker, const UpPosition *position, UpSequenceKind kind) {
  const UpHeapRule *rule = up_heaps_rule(position);
  guint32 largest = 0;

  if (rule->kind == UP_HEAPS_ANY)
    return (UpSequence){0};
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    if (mpz_cmp_ui(up_heaps_size(position, heap), UP_LIMIT_HEAP_TABLE) > 0)
      return reach_beyond(worker, rule, kind);
    largest = MAX(largest, (guint32)mpz_get_ui(up_heaps_size(position, heap)));
  }

  Table *table = find_table(worker, rule, kind);
  if (table != NULL)
    extend(worker, table, largest + 1, G_MAXUINT64);
  return sequence_of(worker, table);
}

UpSequence up_sequence_below(UpWorker *worker, const UpHeapRule *rule, guint32 count) {
  g_assert(count <= FULL_LENGTH);
  return count_and_prove(worker, rule, UP_SEQUENCE_NORMAL, count, G_MAXUINT64);
}

UpSequence up_sequence_seek_period(UpWorker *worker, const UpHeapRule *rule) {
  return count_and_prove(worker, rule, UP_SEQUENCE_NORMAL, FULL_LENGTH, PATIENT_EFFORT);
}

guint32 up_sequence_reduce(const UpSequence *sequence, mpz_srcptr heap, guint32 least) {
  const guint32 period = sequence->period.length;

  if (period == 0 || mpz_cmp_ui(heap, least) < 0)
    return (guint32)mpz_get_ui(heap);
  return least + ((guint32)mpz_fdiv_ui(heap, period) + period - least % period) % period;
}
