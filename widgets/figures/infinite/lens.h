/* Between the squares of an unbounded board and the points of a figure.
 *
 * Only a square's distance from the origin is ever put in a double. */
#pragma once

#include "engine/document/camera.h"
#include "widgets/figures/geometry.h"

/* No camera makes a square larger. */
#define UP_MOST_PITCH 140.0

typedef struct {
  UpRect rect;     /* that the squares are seen in */
  UpBox box;       /* the squares that meet it, in one layer and within the limit */
  UpCoord origin;  /* some square nearby */
  UpPoint anchor;  /* its centre */
  double pitch;    /* the side of a square */
  bool is_flipped; /* Black is at the bottom */
} UpLens;

/* It shows exactly a box of one layer, from a corner. */
UpLens up_lens_on_box(UpBox box, UpPoint corner, double pitch, bool is_flipped);

/* It shows what the camera asks for at the centre of a rectangle, and fills the rest. */
UpLens up_lens_on_camera(const UpCamera *camera, UpRect rect, bool is_flipped);

/* The same, seen through a smaller rectangle. */
UpLens up_lens_cropped(UpLens lens, UpRect rect);

/* The square at any point, or the nearest within the limit. */
UpCoord up_lens_square_at(const UpLens *lens, UpPoint point);

/* These may lie very far outside the figure: clip them before they are drawn. */
UpPoint up_lens_centre(const UpLens *lens, UpCoord square);
UpRect up_lens_square(const UpLens *lens, UpCoord square);

/* What is on view of a box. False if that is nothing. */
bool up_lens_box(const UpLens *lens, UpBox box, UpRect *rect);

static inline bool up_lens_shows(const UpLens *lens, UpCoord square) {
  return up_box_contains(&lens->box, square);
}

/* The way of a step in the figure, of length 1; or zero for a step between layers. */
UpPoint up_lens_heading(const UpLens *lens, UpCoord step);

/* Shortens a line to what lies in a rectangle. False if that is nothing. */
bool up_clip_line(UpRect rect, UpPoint *from, UpPoint *to);

/* The same for a line without end. */
bool up_clip_ray(UpRect rect, UpPoint *from, UpPoint heading, UpPoint *to);
