/* The tree of one step of a simplification. A part's index is that of its node in the scene. */
#pragma once

#include "engine/explain/reduction/scene.h"
#include "widgets/figures/canvas.h"

typedef struct {
  bool has_boards; /* a node's origin is drawn above its form */
  bool has_marks;  /* on the nodes that have choices */
} UpSceneStyle;

/* The scene outlives it. Sets `top` to the x of the middle of the top node. */
UpFigure *up_scene_figure_new(const UpStepScene *scene, UpSceneStyle style, double *top);

/* A line that says what the scene's plates and marks mean. It may be empty. */
UpFigure *up_scene_key_new(const UpStepScene *scene, UpSceneStyle style);
