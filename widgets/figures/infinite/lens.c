#include "widgets/figures/infinite/lens.h"

#include <math.h>

/* Less of a square than this is not on view. It is in points. */
#define SLIVER 1e-3

static double sense(const UpLens *lens) {
  return lens->is_flipped ? -1 : 1;
}

UpLens up_lens_on_box(UpBox box, UpPoint corner, double pitch, bool is_flipped) {
  box.high.z = box.low.z;
  return (UpLens){
      .rect = {corner.x, corner.y, pitch * ((double)up_gap(box.low.x, box.high.x) + 1),
               pitch * ((double)up_gap(box.low.y, box.high.y) + 1)},
      .box = box,
      .origin = {is_flipped ? box.high.x : box.low.x, is_flipped ? box.low.y : box.high.y,
                 box.low.z},
      .anchor = {corner.x + pitch / 2, corner.y + pitch / 2},
      .pitch = pitch,
      .is_flipped = is_flipped,
  };
}

UpLens up_lens_on_camera(const UpCamera *camera, UpRect rect, bool is_flipped) {
  UpLens lens = {.origin = camera->square,
                 .anchor = up_rect_centre(rect),
                 .pitch = MIN(rect.width / camera->files, rect.height / camera->ranks),
                 .is_flipped = is_flipped};

  lens.pitch = MIN(lens.pitch, UP_MOST_PITCH);
  lens.anchor.x -= sense(&lens) * camera->x * lens.pitch;
  lens.anchor.y += sense(&lens) * camera->y * lens.pitch;
  return up_lens_cropped(lens, rect);
}

UpLens up_lens_cropped(UpLens lens, UpRect rect) {
  const UpRect inner = up_rect_grow(rect, -SLIVER);

  lens.rect = rect;
  lens.box = up_box_between(
      up_lens_square_at(&lens, (UpPoint){inner.x, inner.y}),
      up_lens_square_at(&lens, (UpPoint){up_rect_right(inner), up_rect_bottom(inner)}));
  return lens;
}

UpCoord up_lens_square_at(const UpLens *lens, UpPoint point) {
  const double scale = sense(lens) / lens->pitch;

  return up_camera_moved((UpCamera){.square = lens->origin}, scale * (point.x - lens->anchor.x),
                         scale * (lens->anchor.y - point.y))
      .square;
}

UpPoint up_lens_centre(const UpLens *lens, UpCoord square) {
  const double scale = sense(lens) * lens->pitch;

  return (UpPoint){lens->anchor.x + scale * (double)((UpWide)square.x - lens->origin.x),
                   lens->anchor.y - scale * (double)((UpWide)square.y - lens->origin.y)};
}

UpRect up_lens_square(const UpLens *lens, UpCoord square) {
  return up_rect_around(up_lens_centre(lens, square), lens->pitch, lens->pitch);
}

bool up_lens_box(const UpLens *lens, UpBox box, UpRect *rect) {
  if (up_box_is_empty(box) || up_box_is_empty(box = up_box_meet(box, lens->box)))
    return false;
  *rect = up_rect_union(up_lens_square(lens, box.low), up_lens_square(lens, box.high));
  return true;
}

UpPoint up_lens_heading(const UpLens *lens, UpCoord step) {
  const double length = sense(lens) * hypot((double)step.x, (double)step.y);

  return step.z != 0 || length == 0 ? (UpPoint){0}
                                    : (UpPoint){(double)step.x / length, (double)-step.y / length};
}

/* Narrows the times from `first` to `last` to those at which start + time · speed is in a range. */
static bool clip_axis(double start, double speed, double low, double high, double *first,
                      double *last) {
  if (speed == 0)
    return start >= low && start <= high;
  *first = MAX(*first, MIN((low - start) / speed, (high - start) / speed));
  *last = MIN(*last, MAX((low - start) / speed, (high - start) / speed));
  return *first <= *last;
}

static bool clip(UpRect rect, UpPoint *from, UpPoint run, double last, UpPoint *to) {
  const UpPoint start = *from;
  double first = 0;

  if (!clip_axis(start.x, run.x, rect.x, up_rect_right(rect), &first, &last) ||
      !clip_axis(start.y, run.y, rect.y, up_rect_bottom(rect), &first, &last))
    return false;
  *from = up_rect_nearest(rect, (UpPoint){start.x + first * run.x, start.y + first * run.y});
  *to = up_rect_nearest(rect, (UpPoint){start.x + last * run.x, start.y + last * run.y});
  return true;
}

/* It is measured from the nearer end, which has not lost its fraction. */
bool up_clip_line(UpRect rect, UpPoint *from, UpPoint *to) {
  const bool is_nearer =
      hypot(from->x - rect.x, from->y - rect.y) <= hypot(to->x - rect.x, to->y - rect.y);
  UpPoint *near = is_nearer ? from : to;
  UpPoint *far = is_nearer ? to : from;

  return clip(rect, near, (UpPoint){far->x - near->x, far->y - near->y}, 1, far);
}

bool up_clip_ray(UpRect rect, UpPoint *from, UpPoint heading, UpPoint *to) {
  return (heading.x != 0 || heading.y != 0) && clip(rect, from, heading, INFINITY, to);
}
