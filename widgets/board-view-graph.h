/* What the board view keeps for graphs. */
#pragma once

#include "widgets/board-view.h"
#include "widgets/figures/screen.h"

/* The graph editor. It changes the document only when a gesture ends. */
typedef struct {
  UpGraphSketch sketch; /* the gesture that is held, or else the keyboard's place */
  UpPosition *position; /* the term that its spots belong to; NULL before the first */
  UpPlacement still;    /* of the drawing space, when the pointer went down */
  GHashTable *sheets;   /* as in UpSumView: the sheets that positions were edited on */
  guint n_terms;        /* of the sum that they were in */
} UpSketcher;

typedef struct {
  UpFall fall;  /* it owns `before` */
  gint64 began; /* by the frame clock; 0 until the first frame */
  guint tick;
} UpFaller;
