/* Labels along one line that never overlap: crowded ones move aside, and minor ones are dropped. */
#pragma once

#include "widgets/figures/label.h"

typedef struct {
  UpLabel *label;
  double at;     /* the place that it names */
  double extent; /* of the label along the line */
  double centre; /* of the label */
  UpRole role;
} UpTick;

/* An array of UpTick that owns its labels. */
GArray *up_axis_new(void);

typedef struct {
  double low; /* the labels stay between these two, if they fit */
  double high;
  double gap;
} UpAxisRoom;

/* Keeps the ticks in order of place, and takes the tick's label. It refuses the tick, and returns
 * false, if a label would then lie further from its place than both `slack` and any did before. */
bool up_axis_add(GArray *axis, UpTick tick, UpAxisRoom room, double slack);
