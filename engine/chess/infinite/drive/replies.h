/* Black's moves that matter when White threatens mate in one.
 *
 * The mate rests on a few squares. A move that neither starts nor ends on one of them leaves them
 * as they are, so the same mate answers it. That covers every move elsewhere, however many. */
#pragma once

#include "engine/chess/infinite/drive/evidence.h"

/* Of UpSlide: Black's other moves. It appends the evidence for all of this. NULL if White threatens
 * no mate with a pawn, or if the mate rests on a long open line. */
GArray *up_replies_to_threat(UpChessState *state, const UpArsenal *arsenal, GArray *evidence);
