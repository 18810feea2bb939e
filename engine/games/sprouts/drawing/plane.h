/* Vectors in the plane of a drawing. For a drawing's own coordinates, which are small integers,
 * every product here is exact. */
#pragma once

#include "engine/games/sprouts/drawing/drawing.h"

#include <math.h>

typedef struct {
  double x;
  double y;
} UpVec;

static inline UpVec up_vec(UpDot dot) {
  return (UpVec){dot.x, dot.y};
}

static inline UpDot up_vec_round(UpVec a) {
  return (UpDot){(int)lround(a.x), (int)lround(a.y)};
}

/* a + factor * b */
static inline UpVec up_vec_add(UpVec a, double factor, UpVec b) {
  return (UpVec){a.x + factor * b.x, a.y + factor * b.y};
}

static inline UpVec up_vec_between(UpVec from, UpVec to) {
  return (UpVec){to.x - from.x, to.y - from.y};
}

static inline UpVec up_vec_mix(UpVec a, UpVec b, double share) {
  return up_vec_add(a, share, up_vec_between(a, b));
}

static inline UpVec up_vec_polar(UpVec centre, double radius, double angle) {
  return (UpVec){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

static inline double up_vec_dot(UpVec a, UpVec b) {
  return a.x * b.x + a.y * b.y;
}

/* Positive if b is turned clockwise from a, as the viewer sees it. Angles rise that way too. */
static inline double up_vec_cross(UpVec a, UpVec b) {
  return a.x * b.y - a.y * b.x;
}

static inline double up_vec_length(UpVec a) {
  return sqrt(up_vec_dot(a, a));
}

static inline double up_vec_distance(UpVec a, UpVec b) {
  return up_vec_length(up_vec_between(a, b));
}

static inline double up_vec_bearing(UpVec from, UpVec to) {
  return atan2(to.y - from.y, to.x - from.x);
}

/* The sign says on which side of the line through a and b the point lies. */
static inline double up_vec_side(UpVec a, UpVec b, UpVec point) {
  return up_vec_cross(up_vec_between(a, b), up_vec_between(a, point));
}

/* How far along the segment its nearest point is, from 0 to 1. */
static inline double up_vec_foot(UpVec a, UpVec b, UpVec point) {
  const UpVec along = up_vec_between(a, b);
  const double reach = up_vec_dot(along, up_vec_between(a, point));
  const double whole = up_vec_dot(along, along);

  return reach <= 0 ? 0 : reach >= whole ? 1 : reach / whole;
}

static inline double up_vec_gap(UpVec a, UpVec b, UpVec point) {
  return up_vec_distance(up_vec_mix(a, b, up_vec_foot(a, b, point)), point);
}

static inline bool up_vec_lies_on(UpVec a, UpVec b, UpVec point) {
  return up_vec_side(a, b, point) == 0 &&
         up_vec_dot(up_vec_between(point, a), up_vec_between(point, b)) <= 0;
}

/* Whether each segment has its ends strictly on the two sides of the other. */
static inline bool up_vec_cross_over(UpVec a, UpVec b, UpVec c, UpVec d) {
  return up_vec_side(a, b, c) * up_vec_side(a, b, d) < 0 &&
         up_vec_side(c, d, a) * up_vec_side(c, d, b) < 0;
}

/* The distance between two segments. */
static inline double up_vec_span_gap(UpVec a, UpVec b, UpVec c, UpVec d) {
  if (up_vec_cross_over(a, b, c, d))
    return 0;
  return fmin(fmin(up_vec_gap(a, b, c), up_vec_gap(a, b, d)),
              fmin(up_vec_gap(c, d, a), up_vec_gap(c, d, b)));
}
