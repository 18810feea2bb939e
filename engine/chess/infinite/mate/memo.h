/* A search's transposition table: what is known of each position with White to move. It compares
 * whole keys, forgets nothing, and belongs to one thread at a time. */
#pragma once

#include "engine/chess/infinite/mate/field.h"

/* What White may still do in a line. */
typedef struct {
  guint liberties;  /* moves that his style does not give him freely; or UP_ANY_MOVES */
  UpChessMove last; /* his last move, where his style follows it up; or else UP_WAITING_MOVE */
} UpLeeway;

enum {
  UP_ANY_MOVES = 15,
  UP_NO_MATE = G_MAXUINT16, /* as a length */
};

typedef struct {
  guint16 least;  /* no mate is shorter */
  guint16 length; /* of the best mate that is known */
  guint16 open;   /* while it is being searched, the moves that were left; or else 0 */
  bool was_met;   /* again, while it was open */
  guint32 era;    /* in which `least` was found */
  guint32 win;    /* the searcher's number for the mating move */
} UpMemoEntry;

typedef struct UpMemo UpMemo;

UpMemo *up_memo_new(const UpMateField *field);
void up_memo_free(UpWorker *worker, UpMemo *memo);

/* The number of an entry, which it adds if need be. It adds its work to `spent`. It may halt, and
 * the entry is there all the same. */
guint up_memo_find(UpWorker *worker, UpMemo *memo, const UpChessState *state,
                   const UpLeeway *leeway, UpEffort *spent);

/* Until the next entry is added. */
UpMemoEntry *up_memo_entry(const UpMemo *memo, guint number);
