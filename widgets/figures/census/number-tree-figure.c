/* The two drawings of the number tree: all of it over a number line, and one path in a table. */
#include "widgets/figures/census/number-tree.h"
#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  LAST_DAY_TO_SCALE = 4,
  LAST_DAY_NAMED_ON_LINE = 3,
  PATH_ROWS = 9,
};

#define TYPE 11.0
#define NODE_HEIGHT 23.0
#define SIGNS_HEIGHT 9.0
#define SIGN_PITCH 8.5
#define TREE_ROW 52.0
#define PATH_ROW 33.0
#define PATH_STRIDE 30.0

#define PATH_STYLE ((UpStyle){.stroke = UP_ROLE_ACCENT, .width = 2.4})
#define BRANCH_STYLE ((UpStyle){.stroke = UP_ROLE_MUTED, .width = 0.9})

typedef struct {
  const UpNumberTree *tree;
  UpSketch *sketch;
  bool with_signs;
  double unit;       /* of the number line */
  double half_width; /* from 0 to the greatest number */
  double line_y;
} Scene;

static UpMaths *describe(G_GNUC_UNUSED const UpExhibit *exhibit, const UpPart *part) {
  const UpNumberNode node = part->index;

  return up_sentence(node == UP_TREE_ROOT ? _("$1 = $2, born on day $3")
                                          : _("$1 = $2, born on day $3, with signs $4"),
                     up_say_node(node), up_say_node_form(node),
                     up_say_count(up_number_node_day(node)), up_say_node_signs(node), NULL);
}

static UpStyle style_of(const UpNumberTree *tree, UpNumberNode node) {
  if (node == tree->focus)
    return UP_STYLE_CHOSEN;
  if (!up_number_node_leads_to(node, tree->focus))
    return UP_STYLE_PLAIN;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (node == up_number_node_option(tree->focus, side))
      return up_side_box_style(side);
  return (UpStyle){.fill = UP_ROLE_PAPER, .stroke = UP_ROLE_ACCENT, .width = 1.2};
}

/* They are ruled, because a font's signs are faint, and its minuses run together. */
static void add_signs(const Scene *scene, UpNumberNode node, UpPoint left_end, double pitch) {
  const guint length = up_number_node_day(node);
  const double arm = 0.32 * pitch;

  for (guint i = 0; i < length; i++) {
    const UpSide side = (node >> (length - 1 - i)) % 2 == 1 ? UP_LEFT : UP_RIGHT;
    const UpStyle style = {.stroke = up_side_role(side), .width = 0.13 * pitch};
    const UpPoint at = {left_end.x + (i + 0.5) * pitch, left_end.y};

    up_sketch_line(scene->sketch, (UpPoint){at.x - arm, at.y}, (UpPoint){at.x + arm, at.y}, style);
    if (side == UP_LEFT)
      up_sketch_line(scene->sketch, (UpPoint){at.x, at.y - arm}, (UpPoint){at.x, at.y + arm},
                     style);
  }
}

static void add_node(const Scene *scene, UpNumberNode node, UpPoint centre, double most_width,
                     UpRole role) {
  UpLabel *number = up_type_maths(up_say_node(node), TYPE);
  const guint n_signs = scene->with_signs ? up_number_node_day(node) : 0;
  const double width = MAX(number->box.width, n_signs * SIGN_PITCH) + 7;
  const UpRect box = up_rect_around(centre, MIN(MAX(width, NODE_HEIGHT), most_width),
                                    NODE_HEIGHT + (n_signs > 0 ? SIGNS_HEIGHT : 0));
  const UpRect room = {box.x + 1, box.y, box.width - 2, NODE_HEIGHT};

  up_sketch_box(scene->sketch, box, 6, style_of(scene->tree, node));
  up_sketch_label_within(scene->sketch, number, room, UP_ANCHOR_CENTRE, role);
  if (n_signs > 0) {
    const double pitch = MIN(SIGN_PITCH, (room.width - 1) / n_signs);

    add_signs(scene, node, (UpPoint){centre.x - pitch * n_signs / 2, up_rect_bottom(room) + 2.5},
              pitch);
  }
  up_sketch_part(scene->sketch, up_item(0, node), box);
}

static void add_branch(const Scene *scene, UpNumberNode node, UpPoint parent, UpPoint child) {
  up_sketch_line(scene->sketch, parent, child,
                 up_number_node_leads_to(node, scene->tree->focus) ? PATH_STYLE : BRANCH_STYLE);
}

static void add_day(const Scene *scene, guint day, UpPoint right_end, UpRole role) {
  up_sketch_label(scene->sketch,
                  up_type_maths(up_sentence(_("Day $1"), up_say_count(day), NULL), TYPE), right_end,
                  UP_ANCHOR_RIGHT, role);
}

static double x_on_line(const Scene *scene, UpNumberNode node) {
  g_autoptr(UpForm) number = up_number_node_number(node);

  return scene->unit * mpq_get_d(number->number);
}

/* A number stands over its place on the line while the last row has room for that, and for any
 * signs. In a deeper tree the numbers are evenly spaced. */
static bool is_to_scale(const Scene *scene) {
  return scene->tree->day + scene->with_signs <= LAST_DAY_TO_SCALE;
}

static UpPoint place_in_tree(const Scene *scene, UpNumberNode node) {
  const guint day = up_number_node_day(node);
  const double n_leaves = 1U << scene->tree->day;
  const double across = (2.0 * node + 1) / (1U << day) - 3; /* between -1 and 1 */

  return (UpPoint){is_to_scale(scene) ? x_on_line(scene, node)
                                      : across * scene->half_width * n_leaves / (n_leaves - 1),
                   day * TREE_ROW};
}

/* The nearest neighbours in a row are those on each side of 0. */
static double room_in_row(const Scene *scene, guint day) {
  return day == 0 ? INFINITY : 2 * place_in_tree(scene, 3U << (day - 1)).x - 2.5;
}

static void add_plumb_line(const Scene *scene, UpNumberNode node) {
  const UpPoint top = place_in_tree(scene, node);
  const UpPoint bend = {top.x, (scene->tree->day + 0.4) * TREE_ROW};
  const UpStyle style = node == scene->tree->focus
                            ? (UpStyle){.stroke = UP_ROLE_INK, .width = 1, .dash = 2.5}
                            : (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4, .dash = 2.5};

  up_sketch_line(scene->sketch, top, bend, style);
  up_sketch_line(scene->sketch, bend, (UpPoint){x_on_line(scene, node), scene->line_y}, style);
}

static void add_number_line(const Scene *scene, UpNumberNode n_nodes) {
  const double reach = scene->half_width + 14;

  up_sketch_line(scene->sketch, (UpPoint){-reach, scene->line_y}, (UpPoint){reach, scene->line_y},
                 (UpStyle){.stroke = UP_ROLE_INK, .width = 1});
  up_sketch_reserve(scene->sketch, (UpRect){-reach - 4, scene->line_y, 2 * reach + 8, 28});
  for (UpNumberNode node = UP_TREE_ROOT; node < n_nodes; node++) {
    const UpPoint at = {x_on_line(scene, node), scene->line_y};
    const guint day = up_number_node_day(node);
    const double tick = 5.5 - 0.7 * day;

    up_sketch_line(scene->sketch, (UpPoint){at.x, at.y - tick}, (UpPoint){at.x, at.y + tick},
                   (UpStyle){.stroke = UP_ROLE_INK, .width = 0.9});
    if (day <= LAST_DAY_NAMED_ON_LINE || fmod(at.x, scene->unit) == 0)
      up_sketch_label(scene->sketch, up_type_maths(up_say_node(node), 9.5),
                      (UpPoint){at.x, at.y + 16}, UP_ANCHOR_CENTRE, UP_ROLE_INK);
  }
  if (scene->tree->focus != 0)
    up_sketch_dot(scene->sketch, (UpPoint){x_on_line(scene, scene->tree->focus), scene->line_y},
                  3.5, UP_STYLE_CHOSEN);
}

static void add_tree(Scene *scene, guint step) {
  const guint last_day = scene->tree->day;
  const UpNumberNode n_nodes = 2U << step;

  scene->unit = last_day == LAST_DAY_TO_SCALE ? 96 : 80;
  scene->half_width = MAX(last_day, 1) * scene->unit;
  scene->line_y = (last_day + (is_to_scale(scene) ? 0.8 : 1.3)) * TREE_ROW;
  for (UpNumberNode node = UP_TREE_ROOT; node < n_nodes; node++)
    add_plumb_line(scene, node);
  for (UpNumberNode node = 2; node < n_nodes; node++)
    add_branch(scene, node, place_in_tree(scene, node / 2), place_in_tree(scene, node));
  for (UpNumberNode node = UP_TREE_ROOT; node < n_nodes; node++)
    add_node(scene, node, place_in_tree(scene, node), room_in_row(scene, up_number_node_day(node)),
             UP_ROLE_INK);
  add_number_line(scene, n_nodes);
  for (guint day = 0; day <= last_day; day++)
    add_day(scene, day, (UpPoint){-scene->half_width - 28, day * TREE_ROW},
            day == step ? UP_ROLE_INK : UP_ROLE_MUTED);
}

static double stride_to(UpNumberNode node) {
  return node % 2 == 1 ? PATH_STRIDE : -PATH_STRIDE;
}

/* The sign expansion and the form of a number on the path, on each side of the zigzag. */
static void add_path_row(const Scene *scene, UpNumberNode node, double y) {
  const double inner = PATH_ROWS * PATH_STRIDE / 2 + 34;
  const double signs_x = inner + 120;
  const double right = signs_x + SIGN_PITCH * MAX(up_number_node_day(scene->tree->focus), 10) + 8;
  const UpRect band = {-inner - 48, y - PATH_ROW / 2, right + inner + 48, PATH_ROW};
  const guint day = up_number_node_day(node);

  up_sketch_reserve(scene->sketch, band);
  if (day % 2 == 0)
    up_sketch_box(scene->sketch, band, 4, (UpStyle){.fill = UP_ROLE_SHADE});
  add_day(scene, day, (UpPoint){-inner - 6, y},
          node == scene->tree->focus ? UP_ROLE_INK : UP_ROLE_MUTED);
  if (node > scene->tree->focus)
    return;
  up_sketch_label_within(scene->sketch, up_type_maths(up_say_node_form(node), TYPE),
                         (UpRect){inner, band.y, signs_x - inner - 10, band.height},
                         UP_ANCHOR_CENTRE, UP_ROLE_INK);
  add_signs(scene, node, (UpPoint){signs_x, y}, SIGN_PITCH);
}

/* The last days of the path, with the turnings that it passed by and the two that come next. */
static void add_path(const Scene *scene, guint step) {
  const UpNumberNode focus = scene->tree->focus;
  const guint n_taken = MIN(step + 1, PATH_ROWS - (step < UP_PATH_LAST_DAY));
  const guint n_forks = n_taken - (step == UP_PATH_LAST_DAY);
  const UpNumberNode top = focus >> (n_taken - 1);
  UpPoint places[PATH_ROWS] = {{0, 0}};
  double least = 0;
  double most = 0;

  for (guint row = 1; row < n_taken; row++) {
    places[row] =
        (UpPoint){places[row - 1].x + stride_to(focus >> (n_taken - 1 - row)), row * PATH_ROW};
    least = MIN(least, places[row].x);
    most = MAX(most, places[row].x);
  }
  for (guint row = 0; row < n_taken; row++)
    places[row].x -= (least + most) / 2;
  for (guint row = 0; row <= n_forks; row++)
    add_path_row(scene, row < n_taken ? focus >> (n_taken - 1 - row) : 2 * focus, row * PATH_ROW);
  up_sketch_reserve(scene->sketch, (UpRect){0, -PATH_ROW / 2, 0, PATH_ROWS * PATH_ROW});

  /* From the bottom up, so that each number lies on the branches that leave it. */
  for (guint row = n_forks; row-- > 0;) {
    const UpNumberNode parent = focus >> (n_taken - 1 - row);

    for (UpNumberNode child = 2 * parent; child <= 2 * parent + 1; child++) {
      const UpPoint at = {places[row].x + stride_to(child), places[row].y + PATH_ROW};

      add_branch(scene, child, places[row], at);
      add_node(scene, child, at, 2 * PATH_STRIDE - 4,
               up_number_node_leads_to(child, focus) ? UP_ROLE_INK : UP_ROLE_MUTED);
    }
  }
  add_node(scene, top, places[0], 2 * PATH_STRIDE - 4, UP_ROLE_INK);
}

UpFigure *up_number_tree_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  Scene scene = {(const UpNumberTree *)exhibit, .sketch = up_sketch_new(exhibit, describe)};
  const guint step = up_exhibit_step(exhibit);

  if (step <= scene.tree->day) {
    scene.with_signs = up_settings_is_on(exhibit->settings, "signs");
    add_tree(&scene, step);
  } else {
    add_path(&scene, step);
  }
  return up_sketch_finish(scene.sketch);
}
