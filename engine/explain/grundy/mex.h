/* The calculation of one heap's Grundy value: the least that none of its options has. */
#pragma once

#include "engine/games/heaps/sequence.h"

enum {
  UP_MEX_WITNESSES = 4,
};

/* What a move leaves: two heaps, of which either may be empty. */
typedef struct {
  guint32 first;
  guint32 second;
} UpRemains;

/* The options that have one value. */
typedef struct {
  guint64 count;
  UpRemains witnesses[UP_MEX_WITNESSES]; /* the first few */
} UpMexColumn;

/* Of UpMexColumn, by value, up to the mex at least. The sequence covers the heap. It may halt. */
GArray *up_mex_columns(UpWorker *worker, const UpHeapRule *rule, const UpSequence *sequence,
                       guint32 heap);

/* Whether a heap before the preperiod has another value than the period would give it. */
bool up_sequence_is_exception(const UpSequence *sequence, guint32 heap);
