/* What the window marks on a graph, as part of UpSumMarks. */
#pragma once

#include "widgets/figures/graph/gesture.h"

/* Round the points of a sheet that can be drawn at. */
#define UP_SHEET_BORDER 9.0

typedef struct {
  UpRect rect;    /* in the drawing space */
  UpPoint origin; /* of that space, in the sum's figure */
} UpSheet;

typedef enum {
  UP_SKETCH_NONE,
  UP_SKETCH_AIMED, /* the gesture is the click that would come */
  UP_SKETCH_HELD,
} UpSketchStage;

/* A gesture that has not yet changed the position. */
typedef struct {
  UpSketchStage stage;
  guint term;
  bool has_cursor; /* it is the keyboard's */
  UpGesture gesture;
} UpGraphSketch;

/* The edges that a term had before, and has no longer, on their way down. */
typedef struct {
  UpPosition *before; /* NULL if nothing falls */
  guint term;
  double progress; /* from 0 to 1 */
} UpFall;
