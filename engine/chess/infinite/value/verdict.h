/* What is known of a position's game value, and what that rests on. The one who makes a verdict
 * fills it in; after that any thread may read it. It is reference-counted, and owns its fields. */
#pragma once

#include "engine/chess/infinite/moves.h"
#include "engine/chess/infinite/value/mating-tree.h"
#include "engine/ordinals/ordinal.h"

typedef enum {
  UP_CHESS_UNKNOWN,
  UP_CHESS_NO_VALUE,  /* it is proved that the side cannot force mate */
  UP_CHESS_PROVED,    /* by a mating tree that the checker has replayed */
  UP_CHESS_IN_WINDOW, /* exact among the moves that a window allows */
  UP_CHESS_MAIN_LINE, /* derived from sampled announcements, by search or from a plan */
} UpChessBasis;

/* The value that one move of a ray leaves. */
typedef struct {
  guint64 steps;
  UpOrdinal *value;
} UpChessSample;

/* An endless ray of the defender's, on which the value grows with the distance. */
typedef struct {
  UpSlide ray;
  GArray *samples; /* of UpChessSample, by rising steps */
  UpOrdinal *supremum;
} UpChessAnnouncement;

typedef struct {
  UpChessBasis basis;
  UpOrdinal *value; /* NULL for the first two bases */
  bool is_bound;    /* "at most": a shorter win is not ruled out */
  char *words;      /* translated: the basis in a few words, or why there is no value to give */
  char *details;    /* optional, translated: whole sentences on the window or the assumptions */
  guint reach;      /* of the window, if a larger one could say more; or 0 */
  GArray *line;     /* of UpChessMove: how best play starts; it may be empty */
  GArray *announcements; /* of UpChessAnnouncement: those open to the side to move */
  UpMatingTree *tree;    /* optional */
} UpChessVerdict;

/* With empty arrays, which free their entries. It takes the value and the words. */
UpChessVerdict *up_chess_verdict_new(UpChessBasis basis, UpOrdinal *value, char *words);
UpChessVerdict *up_chess_verdict_ref(const UpChessVerdict *verdict);
void up_chess_verdict_unref(UpChessVerdict *verdict);

/* An empty array of UpChessSample, which frees its entries. */
GArray *up_chess_samples_new(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessVerdict, up_chess_verdict_unref)
