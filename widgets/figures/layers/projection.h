/* Between the points of space and those of a figure, for one arrangement of layers.
 *
 * The projection is parallel, so a square has one size everywhere. Only a distance from the origin
 * is ever put in a double. */
#pragma once

#include "widgets/figures/geometry.h"
#include "widgets/figures/layers/model.h"

/* A layer's place when they lie side by side. */
typedef struct {
  gint64 z;
  UpBox box;
  UpPoint corner; /* of its top left square, in squares */
} UpTile;

typedef struct {
  UpArrangement arrangement;
  UpLocus origin;
  UpPoint anchor; /* where that is drawn, but for a tile's own place */
  double pitch;

  UpPoint axes[3];  /* in squares of the figure: a step along x, along y, and to the next layer */
  double facing[3]; /* and how much nearer each of them comes */
  double spread;
  double rise; /* the cosine of the tilt: how long an upright square looks */
  bool is_below;
  gint64 active;
  GArray *tiles; /* of UpTile, from the lowest; or NULL */
} UpProjection;

/* At a pitch of 1, for an orbit with nothing left open. `aspect` shapes the rows of tiles. */
void up_projection_init(UpProjection *projection, const UpLayers *layers, const UpOrbit *orbit,
                        double aspect);
void up_projection_clear(UpProjection *projection);

/* NULL if the layer has none. */
const UpTile *up_projection_tile(const UpProjection *projection, gint64 z);

UpPoint up_project(const UpProjection *projection, UpLocus locus);

/* The lowest corner of a square. */
static inline UpPoint up_project_corner(const UpProjection *projection, UpCoord square) {
  return up_project(projection, (UpLocus){square, -0.5, -0.5, 0});
}

/* A point of the figure, moved within a layer by so many squares, and up by so many. */
UpPoint up_projection_step(const UpProjection *projection, UpPoint from, double x, double y,
                           double up);

/* Greater for what is nearer. */
double up_projection_nearness(const UpProjection *projection, UpLocus locus);

/* The point of a layer that is drawn at a place. False if the layer is seen edge on. */
bool up_projection_invert(const UpProjection *projection, UpPoint point, gint64 z, UpLocus *locus);

/* The point as near as another, that is drawn so far from it. */
UpLocus up_projection_slide(const UpProjection *projection, UpLocus from, UpPoint by);

/* The corners of a box's lowest layer, in order round it. */
void up_project_box(const UpProjection *projection, UpBox box, UpPoint corners[4]);
