/* The value of a position and of those that it leads to, out of one store of effort. */
#pragma once

#include "engine/chess/infinite/mate/hunt.h"

typedef struct {
  UpWorker *worker;
  guint reach;
  UpEffort whole; /* that the user's question began with */
  UpEffort left;
  guint nesting;
  bool is_alone; /* as for tasks */
} UpInquiry;

/* How to look for one position's mate: these are as for a hunt. */
typedef struct {
  guint32 styles;
  UpEffort effort; /* if so much is left */
  UpEffort polish;
} UpManner;

#define UP_PLAIN_MANNER ((UpManner){UP_ALL_STYLES, G_MAXINT64, 0})

/* Black must have a king. Neither returns NULL. */
UpFinding *up_inquire(UpInquiry *inquiry, const UpChess *chess, UpManner manner);
UpFinding *up_inquire_after(UpInquiry *inquiry, const UpChess *chess, UpChessMove move,
                            UpManner manner);
