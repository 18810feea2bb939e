/* The proof that a sequence of Grundy values is periodic, from its first terms. */
#pragma once

#include "engine/base/engine.h"

typedef struct {
  guint32 length;    /* the least; 0 while none is proved */
  guint32 preperiod; /* the first heap from which it holds */
  guint32 bound;     /* the proof needs the heaps below this one */
} UpPeriod;

/* `reach` is the most that a move takes, and `splits` says whether one can leave two heaps. */
UpPeriod up_period_prove(UpWorker *worker, const guint16 *values, guint32 count, guint32 reach,
                         bool splits);
