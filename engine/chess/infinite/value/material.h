/* Material with which no mate exists, however the men stand. */
#pragma once

#include "engine/chess/infinite/state.h"

/* How many men of each kind each side has, as far as it matters. */
typedef struct {
  guint dimensions;
  guint8 counts[2][UP_N_MAN_KINDS];
} UpMaterial;

/* A side with men in a pattern is given as many of each kind as could matter. */
UpMaterial up_material_of(const UpChess *chess);

/* After a capture. A count that was too large to keep stays as it was. */
void up_material_remove(UpMaterial *material, UpMan man);

/* False only if it is proved that no position with these men, or with fewer, is a mate by `side`.
 */
bool up_material_may_mate(const UpMaterial *material, UpSide side);
