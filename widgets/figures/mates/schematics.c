#include "widgets/figures/mates/schematics.h"

#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PITCH 19.0
#define TOWER ((UpSize){12, 34})

enum {
  N_TOWERS = 4,
  N_LEVELS = 5,
};

#define STYLE_WAY ((UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.6})
#define STYLE_CHANNEL ((UpStyle){.stroke = UP_ROLE_INK, .width = 1.4})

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

static UpFigure *finish_labelled(UpSketch *sketch, UpPoint corner) {
  up_sketch_label(sketch, up_type_text(_("Schematic"), UP_FACE_ITALIC, 8.5), corner,
                  UP_ANCHOR_TOP_LEFT, UP_ROLE_MUTED);
  return up_sketch_finish(sketch);
}

static void draw_onward(UpSketch *sketch, UpPoint from, UpPoint step) {
  for (int i = 2; i <= 4; i++)
    up_sketch_dot(sketch, (UpPoint){from.x + i * step.x, from.y + i * step.y}, 1,
                  (UpStyle){.fill = UP_ROLE_INK});
}

static void draw_dead_end(UpSketch *sketch, UpPoint at) {
  up_sketch_dot(sketch, at, 3, (UpStyle){.fill = UP_ROLE_RIGHT});
}

static void draw_king(UpSketch *sketch, UpSide side, UpPoint at) {
  up_sketch_dot(sketch, at, 11, (UpStyle){.fill = UP_ROLE_LIGHT_SQUARE});
  up_sketch_piece(sketch, up_piece_of_man((UpMan){UP_KING, side}), up_rect_around(at, 19, 19));
}

/* Where the attacker needs a quiet move. */
static void draw_pause(UpSketch *sketch, UpPoint at) {
  up_sketch_box(sketch, up_rect_around(at, 8, 8), 1,
                (UpStyle){.fill = UP_ROLE_WIN, .stroke = UP_ROLE_INK, .width = 0.9});
}

/* Black's king climbs up the page, and White's down it. Returns where he stands at a level. */
static UpPoint on_trunk(UpPoint root, UpSide king, int level) {
  const double way = king == UP_RIGHT ? 1 : -1;

  return (UpPoint){root.x + way * (level % 2) * 16, root.y - way * level * 30};
}

/* A binary tree has one dead end beside each step. A well-founded one has endless layers of them.
 */
static void draw_trunk(UpSketch *sketch, UpPoint root, UpSide king, bool has_layers) {
  const double way = king == UP_RIGHT ? 1 : -1;

  for (int level = 0; level < N_LEVELS; level++) {
    const UpPoint from = on_trunk(root, king, level);
    const UpPoint to = on_trunk(root, king, level + 1);
    const bool is_pause = level % 2 == 1;
    const int n_ends = has_layers ? 3 * is_pause : 1;

    up_sketch_line(sketch, from, to, STYLE_CHANNEL);
    for (int i = 0; i < n_ends; i++) {
      const UpPoint end = {from.x + (is_pause ? way : -way) * (14 + 12 * i), to.y + way * 10};

      up_sketch_line(sketch, from, end, STYLE_CHANNEL);
      draw_dead_end(sketch, end);
      if (i == 2)
        draw_onward(sketch, end, (UpPoint){way * 4, 0});
    }
    if (is_pause)
      draw_pause(sketch, from);
  }
  if (has_layers)
    draw_dead_end(sketch, on_trunk(root, king, N_LEVELS));
  else
    draw_onward(sketch, on_trunk(root, king, N_LEVELS), (UpPoint){0, -way * 3.5});
  draw_king(sketch, king, root);
}

static UpFigure *two_trees_new(bool has_layers, const char *key) {
  const UpPoint roots[] = {[UP_LEFT] = {-50, -N_LEVELS * 30}, [UP_RIGHT] = {50, 0}};
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  for (UpSide king = UP_LEFT; king <= UP_RIGHT; king++)
    draw_trunk(sketch, roots[king], king, has_layers);
  draw_way(sketch, (UpPoint){26, -72}, (UpPoint){-26, -96});
  draw_way(sketch, (UpPoint){-26, -78}, (UpPoint){26, -54});
  say(sketch, _("Black drives White’s king"), (UpPoint){-62, -N_LEVELS * 30 - 26},
      UP_ANCHOR_CENTRE);
  say(sketch, _("White drives Black’s king"), (UpPoint){62, 26}, UP_ANCHOR_CENTRE);
  draw_pause(sketch, (UpPoint){-116, 48});
  say(sketch, key, (UpPoint){-107, 48}, UP_ANCHOR_LEFT);
  return finish_labelled(sketch, (UpPoint){-120, 58});
}

UpFigure *up_taking_turns_new(void) {
  return two_trees_new(false, _("a quiet move, and the other side takes over"));
}

UpFigure *up_opposing_trees_new(void) {
  return two_trees_new(true, _("a branching layer, where the other side takes over"));
}

/* A point of the one branching layer: so far along the diagonals, and so many of them back. */
static UpPoint on_layer(double along, double row) {
  return (UpPoint){along + 22 * row, -34 * row};
}

static void draw_bridge(UpSketch *sketch, UpPoint from, UpPoint to, double height) {
  const UpPoint corners[] = {from, {from.x, from.y - height}, {to.x, to.y - height}, to};

  for (guint i = 0; i < 2; i++)
    up_sketch_line(sketch, corners[i], corners[i + 1], STYLE_WAY);
  draw_way(sketch, corners[2], corners[3]);
}

UpFigure *up_bridges_new(void) {
  const UpPoint sheet[] = {on_layer(-22, -0.6), on_layer(214, -0.6), on_layer(214, 2.7),
                           on_layer(-22, 2.7)};
  const double starts[] = {0, 40, 92};
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  up_sketch_polygon(sketch, sheet, G_N_ELEMENTS(sheet),
                    (UpStyle){.fill = UP_ROLE_SHADE, .stroke = UP_ROLE_RULE, .width = 0.7});
  for (int row = 0; row < 3; row++) {
    up_sketch_line(sketch, on_layer(starts[row], row), on_layer(186, row), STYLE_CHANNEL);
    draw_onward(sketch, on_layer(186, row), (UpPoint){4, 0});
    for (int i = 0; i < 2; i++) {
      up_sketch_line(sketch, on_layer(140 + 28 * i, row), on_layer(140 + 28 * i, row + 0.4),
                     STYLE_CHANNEL);
      draw_dead_end(sketch, on_layer(140 + 28 * i, row + 0.4));
    }
  }
  for (int row = 1; row < 3; row++) {
    up_sketch_line(sketch, on_layer(starts[row], 0), on_layer(starts[row], 0.3), STYLE_CHANNEL);
    draw_bridge(sketch, on_layer(starts[row], 0.3), on_layer(starts[row], row), 44);
  }
  draw_king(sketch, UP_RIGHT, on_layer(0, 0));
  say(sketch, _("bridges, at most m layers high"), (UpPoint){128, -124}, UP_ANCHOR_CENTRE);
  say(sketch, _("one layer holds every branching diagonal"), (UpPoint){84, 32}, UP_ANCHOR_CENTRE);
  return finish_labelled(sketch, (UpPoint){-35, 44});
}
