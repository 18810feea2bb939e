/* Thermographs of values, from temperature -1 upwards, kept in the arena. This header is for the
 * engine's own layers. */
#pragma once

#include "engine/values/value.h"

/* A wall is at `x` at temperature `t`, and goes up from there with a slope of -1, 0 or 1. */
typedef struct {
  UpValue t;
  UpValue x;
  gint32 slope;
} UpCorner;

/* At least one corner, by rising temperature from -1. The last of a wall is the foot of the mast.
 */
typedef struct {
  const UpCorner *corners;
  guint32 count;
} UpTrajectory;

/* It lasts as long as the value does. */
UpTrajectory up_value_trajectory(UpWorker *worker, UpValue g, UpSide side);
