/* The channels of a tree in space as a schematic of tubes, after Figure 16 of Evans and Hamkins. It
 * is sheared, so that stairs stand upright. */
#pragma once

#include "engine/explain/chess/ascent.h"
#include "widgets/figures/sketch.h"

typedef struct {
  const UpAscent *ascent;
  guint ply;
  const GArray *choices; /* of guint: the cells to mark */
  guint term;            /* of the parts, one for each cell */
} UpTubesPlay;

/* With no play it shows the start, and lists no parts. */
void up_tubes_draw(UpSketch *sketch, const UpEmbedding *embedding, const UpTubesPlay *play,
                   UpRect room);
