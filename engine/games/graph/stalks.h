/* Hackenbush stalks: a path of edges from the ground, with some value on top. */
#pragma once

#include "engine/rules/kernel.h"

/* The colours of edges. The first two are numbered as the sides that own them. */
typedef enum {
  UP_BLUE,
  UP_RED,
  UP_GREEN,
} UpColour;

static inline bool up_colour_is_cut_by(guint colour, UpSide side) {
  return colour == UP_GREEN || colour == (guint)side;
}

/* Its value is the ordinal sum of its edges, from the ground up, and `top`. It has an edge. */
typedef struct {
  const guint8 *colours;
  guint n_edges;
  UpValue top;
} UpStalk;

void up_stalk_add_part(UpStalk stalk, UpParts *parts);

/* Whether its value is a number plus a nimber that needs no search. */
bool up_stalk_is_closed(const UpWorker *worker, UpStalk stalk);

UpValue up_stalk_value(UpWorker *worker, UpStalk stalk);
