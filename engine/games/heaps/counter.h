/* Counting up a game's Grundy values, heap by heap. Private to sequence.c.
 *
 * A counter and all that it points to lie in the arena. It is whole after each heap, so a later job
 * goes on where an earlier one halted. */
#pragma once

#include "engine/games/heaps/scan.h"
#include "engine/rules/heap-rule.h"

#include "engine/base/engine.h"

typedef struct {
  guint32 *amounts; /* rising */
  guint count;
} UpAmounts;

typedef struct {
  guint16 *values;
  guint32 length;
  guint64 effort; /* so far, in steps of about a cycle; it is the same on every processor */
  bool splits;

  bool is_misere;
  UpAmounts leaving[3]; /* by the number of heaps */
  guint32 capacity;
  guint32 span; /* a power of two above every value */
  guint8 *seen; /* by value: whether an option of the next heap has it */

  /* The rest is for a game that splits heaps. */
  UpScanFunc scan;
  guint16 *mirror; /* the value of heap n is at mirror[-n] */
  guint32 opening; /* so many splits of each size are marked before any is searched for */
  guint32 mask;    /* that tells rare heaps from common ones, or 0 if there is no sparse space */
  guint32 *rare;   /* rising, from heap 1 */
  guint32 n_rare;
} UpCounter;

/* These may halt. A misère game does not split, and a heap with no move has the value 1 in it. */
void up_counter_init(UpWorker *worker, UpCounter *counter, const UpHeapRule *rule, bool is_misere);

/* Adds heaps until there are `length`, or until the effort reaches `most_effort`. */
void up_counter_extend(UpWorker *worker, UpCounter *counter, guint32 length, guint64 most_effort);

/* Looks for a sparse space in the values so far. It changes the speed, and never a value. */
void up_counter_retune(UpWorker *worker, UpCounter *counter);
