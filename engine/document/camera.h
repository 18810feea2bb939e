/* A camera: the part of an unbounded board that is on view. It is a plain value.
 *
 * Its centre is a square and a small fraction, so it is as exact at the limit as at a1. */
#pragma once

#include "engine/document/orbit.h"
#include "engine/rules/ruleset.h"

#define UP_LEAST_CAMERA_SIDE 1.0
#define UP_MOST_CAMERA_SIDE 1e20

/* All zero stands for none, which shows the position's frame. */
typedef struct {
  UpCoord square; /* at the centre; its z is the layer on view */
  double x;       /* from the middle of that square: this and the next are within ±½ */
  double y;
  double files; /* a view shows at least so many, and more on one axis if its shape differs */
  double ranks;
  UpOrbit orbit; /* of a board in space, which needs no more of the rest than the layer */
} UpCamera;

static inline bool up_camera_is_set(const UpCamera *camera) {
  return camera->files > 0;
}

/* The layer that the keys and the commands for layers work on. */
static inline gint64 up_camera_layer(const UpCamera *camera) {
  return camera->orbit.has_active ? camera->orbit.active : camera->square.z;
}

bool up_camera_equal(const UpCamera *a, const UpCamera *b);

/* One layer of the frame of a position of Chess: a king's, or else the one that lists most men. */
UpBox up_first_layer(const UpPosition *position);

/* The camera if it is set; or else one on that. */
UpCamera up_camera_or_frame(const UpCamera *camera, const UpPosition *position);

/* On the lowest layer of a box that is not empty. */
UpCamera up_camera_on_box(UpBox box);

/* Moves a coordinate and its fraction, which ends within ±½, as far as the limit. */
void up_move_along(gint64 *whole, double *fraction, double by);

/* By so many files and ranks, as far as the limit. */
UpCamera up_camera_moved(UpCamera camera, double files, double ranks);

/* The keys of a sum block's section. A camera that is not set has none. */
void up_camera_write(const UpCamera *camera, UpSection *section);
UpCamera up_camera_read(UpSection *section);
