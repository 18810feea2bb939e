/* A finite tree that grows upward, with solid dead ends, and dots where it goes on. */
#pragma once

#include "widgets/figures/climb/moment.h"

void up_tree_picture_draw(UpSketch *sketch, const UpFiniteTree *tree, UpRect room);

/* Of UpPoint, in steps across and up: each node's place, and then that of each family's dots. */
GArray *up_tree_spots(const UpFiniteTree *tree);

/* With the king where he has got to. It lists the nodes as parts. */
void up_tree_picture_draw_climb(UpSketch *sketch, const UpClimbMoment *moment, const GArray *spots,
                                UpRect room);
