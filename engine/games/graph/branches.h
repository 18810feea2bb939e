/* Takes a Hackenbush position apart, and solves what is neither a stalk nor in closed form. */
#pragma once

#include "engine/games/graph/skeleton.h"
#include "engine/games/graph/stalks.h"

/* Adds the parts of a skeleton. Vertex 0 is the ground, the colours of arcs are of UpColour, and a
 * vertex's label is the value of whatever else stands on it. */
void up_branches_add_parts(const UpSkeleton *skeleton, UpParts *parts);
