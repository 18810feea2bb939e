/* The channels of a tree in space as a schematic of tubes, after Figure 16 of Evans and Hamkins. It
 * is sheared, so that stairs stand upright. */
#pragma once

#include "widgets/figures/climb/moment.h"

/* With a moment it shows the play, and lists the cells as parts. With NULL it shows the start. */
void up_tubes_draw(UpSketch *sketch, const UpEmbedding *embedding, const UpClimbMoment *moment,
                   UpRect room);
