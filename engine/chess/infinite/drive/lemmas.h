/* Finished parts of a proof, which are used again wherever the squares they rest on are the same.
 *
 * Where Black has parked a bishop on one layer does not matter on the next. Without this, the
 * proof would repeat each subtree for every choice of such squares below it. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/drive/zone.h"
#include "engine/chess/infinite/state.h"
#include "engine/ordinals/ordinal.h"

/* How White wins from a position. It owns its fields, and both are NULL if he is not seen to. */
typedef struct {
  UpOrdinal *value;
  GArray *line; /* of UpChessMove, from the last to the first */
} UpWin;

void up_win_clear(UpWin *win);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpWin, up_win_clear)

typedef struct UpLemmas UpLemmas;

UpLemmas *up_lemmas_new(UpWorker *worker);
void up_lemmas_free(UpLemmas *lemmas);

/* The win of a lemma that holds in this position, with Black to move. It appends the squares of its
 * mates, and the open lemma comes to rest on it. */
UpWin up_lemmas_recall(UpLemmas *lemmas, const UpChessState *state, GArray *mates);

/* Lemmas nest. Each rests on the evidence that is given while it is open. */
void up_lemmas_open(UpLemmas *lemmas);
bool up_lemmas_are_open(const UpLemmas *lemmas);
void up_lemmas_rest_on(UpLemmas *lemmas, const GArray *evidence);

/* Closes the last, in the position in which it was opened, and keeps it if it is a win. */
void up_lemmas_close(UpLemmas *lemmas, const UpChessState *state, const UpWin *win,
                     const UpCoord *mates, guint n_mates);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpLemmas, up_lemmas_free)
