/* Points and rectangles. Figures are measured in PostScript points, and y runs down. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  double x;
  double y;
} UpPoint;

typedef struct {
  double width;
  double height;
} UpSize;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} UpRect;

static inline double up_rect_right(UpRect rect) {
  return rect.x + rect.width;
}

static inline double up_rect_bottom(UpRect rect) {
  return rect.y + rect.height;
}

static inline UpPoint up_rect_centre(UpRect rect) {
  return (UpPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline UpRect up_rect_around(UpPoint centre, double width, double height) {
  return (UpRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A negative margin shrinks it. */
static inline UpRect up_rect_grow(UpRect rect, double margin) {
  return (UpRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline UpRect up_rect_move(UpRect rect, UpPoint by) {
  return (UpRect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline UpRect up_rect_union(UpRect a, UpRect b) {
  double x = MIN(a.x, b.x);
  double y = MIN(a.y, b.y);
  return (UpRect){x, y, MAX(up_rect_right(a), up_rect_right(b)) - x,
                  MAX(up_rect_bottom(a), up_rect_bottom(b)) - y};
}

/* What two rectangles that meet have in common. */
static inline UpRect up_rect_meet(UpRect a, UpRect b) {
  double x = MAX(a.x, b.x);
  double y = MAX(a.y, b.y);
  return (UpRect){x, y, MIN(up_rect_right(a), up_rect_right(b)) - x,
                  MIN(up_rect_bottom(a), up_rect_bottom(b)) - y};
}

static inline UpPoint up_rect_nearest(UpRect rect, UpPoint point) {
  return (UpPoint){CLAMP(point.x, rect.x, up_rect_right(rect)),
                   CLAMP(point.y, rect.y, up_rect_bottom(rect))};
}

static inline bool up_rect_contains(UpRect rect, UpPoint point) {
  return point.x >= rect.x && point.x < up_rect_right(rect) && point.y >= rect.y &&
         point.y < up_rect_bottom(rect);
}

static inline bool up_rect_meets(UpRect a, UpRect b) {
  return a.x < up_rect_right(b) && b.x < up_rect_right(a) && a.y < up_rect_bottom(b) &&
         b.y < up_rect_bottom(a);
}
