/* What is known about one value, independent of the store. It is immutable, reference-counted and
 * readable from any thread. */
#pragma once

#include "engine/values/form.h"

typedef struct {
  mpq_t temperature;
  mpq_t value;
} UpWallPoint;

/* The corners of a wall by rising temperature: the first is at -1, and the last is the foot of the
 * mast, at (temperature, mean). Between corners the slope is 0 or ±1. An integer has one corner. */
typedef struct {
  guint n_points;
  UpWallPoint *points;
} UpWall;

typedef struct {
  UpWall wall[2]; /* by UpSide */
} UpThermograph;

/* Sets `value`, which is initialised, to the wall at a rational temperature of at least -1. */
void up_wall_at(const UpWall *wall, mpq_srcptr temperature, mpq_ptr value);

typedef struct {
  UpForm *value;
  UpOutcome outcome;
  UpForm *birthday; /* this and the next three are numbers */
  UpForm *stop[2];  /* by UpSide */
  UpForm *mean;
  UpForm *temperature;
  UpThermograph thermograph;
} UpAnalysis;

/* Never NULL. */
UpAnalysis *up_value_analyse(UpWorker *worker, UpValue g);

UpAnalysis *up_analysis_ref(UpAnalysis *analysis);
void up_analysis_unref(UpAnalysis *analysis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpAnalysis, up_analysis_unref)
