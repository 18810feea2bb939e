/* The Grundy values of single heaps under a rule. The engine's tables keep them between jobs.
 *
 * These functions are for a job's first worker, and a sequence lasts as long as the job. Once the
 * worker has halted they give a sequence of zeros. */
#pragma once

#include "engine/games/heaps/period.h"
#include "engine/rules/heaps.h"

typedef struct {
  const guint16 *values; /* NULL for Nim, where a heap is its own value */
  guint32 length;
  UpPeriod period; /* if it is proved, every heap has a value */
} UpSequence;

typedef enum {
  UP_SEQUENCE_NORMAL,
  /* For a rule that splits no heap: 0 exactly where the mover loses a lone heap in misère play. */
  UP_SEQUENCE_MISERE,
} UpSequenceKind;

/* It covers each heap of the position. For one beyond UP_LIMIT_HEAP_TABLE it looks for a period,
 * for a fraction of a second, and halts with UP_ERROR_LIMIT if there is none. */
UpSequence up_sequence_for(UpWorker *worker, const UpPosition *position, UpSequenceKind kind);

/* It covers the heaps below `count`, which is at most UP_LIMIT_HEAP_TABLE + 1, and has any period
 * that they prove. It may know more from earlier work. */
UpSequence up_sequence_below(UpWorker *worker, const UpHeapRule *rule, guint32 count);

/* Looks for a period for a few seconds, which are counted in steps and not timed. */
UpSequence up_sequence_seek_period(UpWorker *worker, const UpHeapRule *rule);

/* For a heap that the sequence covers. */
static inline guint32 up_sequence_at(const UpSequence *sequence, guint32 heap) {
  const UpPeriod period = sequence->period;

  if (sequence->values == NULL)
    return heap;
  if (heap >= sequence->length)
    heap = period.preperiod + (heap - period.preperiod) % period.length;
  return sequence->values[heap];
}

/* The least heap from `least` on that stands at the same place in the period, or the heap itself if
 * that is less or there is no period. `least` is not within the preperiod. */
guint32 up_sequence_reduce(const UpSequence *sequence, mpz_srcptr heap, guint32 least);

/* For a heap of any size that the sequence covers, but not for Nim. */
static inline guint32 up_sequence_of(const UpSequence *sequence, mpz_srcptr heap) {
  return up_sequence_at(sequence, up_sequence_reduce(sequence, heap, sequence->period.preperiod));
}
