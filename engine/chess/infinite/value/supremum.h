/* The supremum of the values along an endless ray, from samples of them. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

enum {
  UP_LEAST_SAMPLES = 5,
};

/* The samples, at least UP_LEAST_SAMPLES, lie at rising distances of one residue, and the last is
 * much further than the rest. If their values are equal, that is the supremum. If the highest
 * coefficient that changes, that of ω^e, grows linearly with the distance, it is their common head
 * + ω^(e+1). Otherwise it is unknown, and the result is NULL. */
UpOrdinal *up_chess_supremum(const UpChessSample *samples, guint n_samples);

/* The value at a later distance, from samples at two or more distances in a row. It is NULL unless
 * they have the same powers of ω, and each coefficient stays the same or grows linearly. */
UpOrdinal *up_chess_extrapolate(const UpChessSample *samples, guint n_samples, guint64 steps);
