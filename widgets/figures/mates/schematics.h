/* Schematics of two constructions that Evans and Hamkins describe and do not draw. */
#pragma once

#include "widgets/figures/figure.h"

UpFigure *up_two_staircases_new(void);
UpFigure *up_two_colours_new(void);
