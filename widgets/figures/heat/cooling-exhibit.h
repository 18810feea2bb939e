/* Cooling(G): what its sentences and its drawing share. */
#pragma once

#include "engine/explain/heat/cooling.h"
#include "widgets/figures/heat/kit.h"

/* The `term` of a part. A move's `index` is its side, and a component's is its row. */
enum {

  UP_COOLING_PART_COOLED,
  UP_COOLING_PART_MOVE,
  UP_COOLING_PART_COMPONENT,
};

typedef struct {
  UpExhibit exhibit;
  UpCooling *cooling;
} UpCoolingExhibit;

/* Whether a player wants to move; then the wall, and the best move. */
UpMaths *up_cooling_say_urge(const UpCoolingExhibit *self, UpSide side);
UpMaths *up_cooling_say_move(const UpCoolingExhibit *self, UpSide side);

/* Whether a component is worth moving in. */
UpMaths *up_cooling_say_state(const UpCooling *cooling, const UpCooledTerm *term);

UpMaths *up_cooling_describe(const UpExhibit *exhibit, const UpPart *part);
UpFigure *up_cooling_draw(const UpExhibit *exhibit, double aspect);
