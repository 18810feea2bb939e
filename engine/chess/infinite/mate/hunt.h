/* The search for a mate in n: provers of several styles take turns, on all the workers. They learn
 * of each other's mates only between rounds, and each round's effort is dealt out beforehand. So
 * the result is the same on any number of threads. */
#pragma once

#include "engine/chess/infinite/mate/field.h"
#include "engine/chess/infinite/mate/finding.h"

#define UP_ALL_STYLES G_MAXUINT32
#define UP_WIDE_STYLES (7U << 10) /* the last three, which mix quiet moves with any checks */

typedef struct {
  guint32 styles; /* a bit for each number */
  bool goes_far;  /* as for a prover */
  bool is_alone;  /* as for tasks */
  UpEffort effort;
  UpEffort polish; /* the least of it that may go on shorter mates, once one is found */
} UpHunt;

/* A mate is proved if its tree is complete, and otherwise holds in the window. It adds its effort
 * to `spent`. Never NULL. */
UpFinding *up_hunt_mate(UpWorker *worker, const UpMateField *field, const UpHunt *hunt,
                        UpEffort *spent);
