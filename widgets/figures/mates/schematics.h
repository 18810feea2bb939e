/* Schematics of constructions that Evans and Hamkins describe and do not draw. */
#pragma once

#include "widgets/figures/figure.h"

UpFigure *up_two_staircases_new(void);
UpFigure *up_two_colours_new(void);

/* Theorem 9, and the two variants of Theorem 10 with which the paper closes. */
UpFigure *up_taking_turns_new(void);
UpFigure *up_opposing_trees_new(void);
UpFigure *up_bridges_new(void);
