#include "engine/games/heaps/misere.h"

#include "engine/games/heaps/solver.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>

/* A part's variant is the kind of its rule. Its key is the heap's size, and then for a set or a
 * code each take that fits, as its amount and its digit in one word. */
enum {
  DIGIT_BITS = 3,
  DIGIT_MASK = (1 << DIGIT_BITS) - 1,
};

typedef struct {
  UpHeapKind kind;
  guint n_takes;
  guint32 key[1 + 1 + UP_LIMIT_AMOUNTS];
} Keyer;

static const UpKernel kernel;

static void add_heap(UpParts *parts, Keyer *keyer, guint32 size) {
  guint n_takes = 0;

  while (n_takes < keyer->n_takes && keyer->key[1 + n_takes] >> DIGIT_BITS <= size)
    n_takes++;
  keyer->key[0] = size;
  if (size > 0 && (n_takes > 0 || keyer->kind == UP_HEAPS_SQUARES))
    up_parts_add(parts, &kernel, keyer->kind, false, keyer->key, 1 + n_takes);
}

static bool take_of(const Keyer *keyer, guint index, UpTake *take) {
  if (keyer->kind == UP_HEAPS_SQUARES)
    return up_heap_rule_take(&(UpHeapRule){.kind = keyer->kind}, index, take);
  if (index < keyer->n_takes)
    *take = (UpTake){keyer->key[1 + index] >> DIGIT_BITS, keyer->key[1 + index] & DIGIT_MASK};
  return index < keyer->n_takes;
}

static void expand(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  const guint32 size = part->words[0];
  Keyer keyer;
  UpTake take = {0};

  keyer.kind = part->variant;
  keyer.n_takes = part->n_words - 1U;
  memcpy(keyer.key, part->words, part->n_words * sizeof(guint32));
  for (guint i = 0; take_of(&keyer, i, &take) && take.amount <= size; i++) {
    const guint32 rest = size - (guint32)take.amount;
    const guint32 most = take.digit & UP_LEAVES_TWO ? rest / 2 : 0;

    for (guint32 less = !up_take_leaves(take, rest == 0); less <= most; less++) {
      if (!up_parts_begin_option(options))
        return;
      add_heap(options, &keyer, less);
      add_heap(options, &keyer, rest - less);
    }
  }
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  return (UpAssessment){
      .lower = -UP_NO_BOUND, .upper = UP_NO_BOUND, .size = (gint32)part->words[0]};
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static void split(const UpPosition *position, UpParts *parts) {
  const UpHeapRule *rule = up_heaps_rule(position);
  Keyer keyer = {.kind = rule->kind};
  UpTake take;

  while (rule->takes != NULL && up_heap_rule_take(rule, keyer.n_takes, &take))
    keyer.key[++keyer.n_takes] = (guint32)take.amount << DIGIT_BITS | take.digit;
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    if (mpz_cmp_ui(up_heaps_size(position, heap), UP_LIMIT_HEAP_TABLE) <= 0)
      add_heap(parts, &keyer, (guint32)mpz_get_ui(up_heaps_size(position, heap)));
    else
      up_worker_halt(parts->worker, UP_ERROR_REACH,
                     _("a heap is beyond the limit of %d counters for a misère search"),
                     UP_LIMIT_HEAP_TABLE);
  }
}

/* The one heap that is not empty, in a game where it stays one. */
static bool find_lone_heap(const UpPosition *position, guint *lone) {
  guint count = 0;

  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    if (mpz_sgn(up_heaps_size(position, heap)) > 0) {
      *lone = heap;
      count++;
    }
  return count == 1 && !up_heaps_rule(position)->splits;
}

static bool wins_alone(UpWorker *worker, const UpPosition *position, bool *wins) {
  guint heap = 0;

  if (!find_lone_heap(position, &heap))
    return false;

  const UpSequence sequence = up_sequence_for(worker, position, UP_SEQUENCE_MISERE);
  *wins = up_sequence_of(&sequence, up_heaps_size(position, heap)) != 0;
  return true;
}

static void list_winning(UpWorker *worker, const UpPosition *position, UpSide side,
                         UpMoveList *list) {
  const UpSequence sequence = up_sequence_for(worker, position, UP_SEQUENCE_MISERE);
  guint heap = 0;

  if (find_lone_heap(position, &heap))
    up_heaps_list_moves_to(worker, position, &sequence, heap, 0, side, list);
}

const UpMisereRules up_heaps_misere = {
    .split = split, .wins_alone = wins_alone, .list_winning = list_winning};
