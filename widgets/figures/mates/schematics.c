#include "widgets/figures/mates/schematics.h"

#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PITCH 19.0
#define TOWER ((UpSize){12, 34})

enum {
  N_TOWERS = 4
};

#define STYLE_WAY ((UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.6})

static UpStyle style_of(UpSide wall) {
  return (UpStyle){.fill = wall == UP_LEFT ? UP_ROLE_WHITE_MAN : UP_ROLE_BLACK_MAN,
                   .stroke = UP_ROLE_INK,
                   .width = 0.9};
}

static void draw_way(UpSketch *sketch, UpPoint from, UpPoint to) {
  const double length = hypot(to.x - from.x, to.y - from.y);
  const UpPoint back = {5 * (from.x - to.x) / length, 5 * (from.y - to.y) / length};

  up_sketch_line(sketch, from, to, STYLE_WAY);
  for (int side = -1; side <= 1; side += 2)
    up_sketch_line(sketch, to,
                   (UpPoint){to.x + back.x + side * back.y / 2, to.y + back.y - side * back.x / 2},
                   STYLE_WAY);
}

static void say(UpSketch *sketch, const char *text, UpPoint at, UpAnchor anchor) {
  up_sketch_label(sketch, up_type_text(text, UP_FACE_ITALIC, 10), at, anchor, UP_ROLE_INK);
}

/* White's towers rise to the right of the foot, and Black's hang to its left. The arrow is the
 * order in which they are opened. */
static void draw_staircase(UpSketch *sketch, UpPoint foot, UpSide wall) {
  const double way = wall == UP_LEFT ? 1 : -1;

  for (int i = 0; i < N_TOWERS; i++)
    up_sketch_box(sketch,
                  up_rect_around((UpPoint){foot.x + way * i * PITCH,
                                           foot.y - way * (i * PITCH + TOWER.height / 2)},
                                 TOWER.width, TOWER.height),
                  1.5, style_of(wall));
  for (int i = 0; i < 3; i++) {
    const double along = (N_TOWERS - 0.3) * PITCH + 5 * i;

    up_sketch_dot(sketch,
                  (UpPoint){foot.x + way * along, foot.y - way * (along + TOWER.height / 2)}, 1.2,
                  (UpStyle){.fill = UP_ROLE_INK});
  }

  const double far = (N_TOWERS - 1) * PITCH;
  draw_way(sketch, (UpPoint){foot.x + way * (far + 12), foot.y - way * (far - 8)},
           (UpPoint){foot.x + way * 12, foot.y + way * 8});
}

static void draw_room(UpSketch *sketch, UpPoint centre, const char *text) {
  const UpRect room = up_rect_around(centre, 74, 20);

  up_sketch_box(sketch, room, 4,
                (UpStyle){.fill = UP_ROLE_SHADE, .stroke = UP_ROLE_INK, .width = 0.8});
  up_sketch_label_within(sketch, up_type_text(text, UP_FACE_TEXT, 10), up_rect_grow(room, -3),
                         UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

UpFigure *up_two_staircases_new(void) {
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  draw_staircase(sketch, (UpPoint){0, 0}, UP_LEFT);
  draw_staircase(sketch, (UpPoint){120, 60}, UP_LEFT);
  say(sketch, _("first"), (UpPoint){14, -76}, UP_ANCHOR_RIGHT);
  say(sketch, _("second"), (UpPoint){134, -16}, UP_ANCHOR_RIGHT);
  draw_room(sketch, (UpPoint){10, 24}, _("a key is freed"));
  draw_way(sketch, (UpPoint){10, 36}, (UpPoint){10, 50});
  draw_room(sketch, (UpPoint){10, 62}, _("the bishop flees"));
  draw_way(sketch, (UpPoint){50, 58}, (UpPoint){108, 44});
  draw_room(sketch, (UpPoint){130, 84}, _("mate"));
  return up_sketch_finish(sketch);
}

UpFigure *up_two_colours_new(void) {
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  draw_staircase(sketch, (UpPoint){36, -14}, UP_LEFT);
  draw_staircase(sketch, (UpPoint){-36, 14}, UP_RIGHT);
  draw_room(sketch, (UpPoint){50, 10}, _("Black’s king"));
  draw_room(sketch, (UpPoint){-50, -10}, _("White’s king"));
  say(sketch, _("White’s towers"), (UpPoint){56, -92}, UP_ANCHOR_RIGHT);
  say(sketch, _("Black’s towers"), (UpPoint){-56, 92}, UP_ANCHOR_LEFT);
  return up_sketch_finish(sketch);
}
