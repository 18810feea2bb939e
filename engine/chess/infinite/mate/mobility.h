/* Which men are worth asking for their moves, where nearly all are walled in. A man who cannot take
 * one step stays so until a square one step from him changes. */
#pragma once

#include "engine/chess/infinite/moves.h"

/* What Black's patterns can do, far from all listed squares. */
typedef enum {
  UP_FAR_MEN_STILL,
  UP_FAR_MEN_STEP,  /* pawns or knights can move, so Black never lacks a move */
  UP_FAR_MEN_SLIDE, /* endlessly many might come from any distance */
} UpFarMen;

/* Appends the squares of a side's men who might move, as UpCoord. Of a pattern these are the copies
 * on the roster, those beside a listed square, and the first few. */
void up_add_mobile_men(const UpChessState *state, UpSide side, GArray *squares);

/* Appends the squares of the men whom some changes may have brought or freed. */
void up_add_freed_men(const UpChessState *state, UpSide side, const UpPlaced *changes,
                      guint n_changes, GArray *squares);

/* It tries far copies in each residue of the patterns' period, which is 0 if it is too long. */
UpFarMen up_far_black_men(const UpChessState *state, guint period);
