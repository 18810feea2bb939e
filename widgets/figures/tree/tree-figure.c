/* A frame costs what is in view: boards and labels are made when they are first seen, lines are cut
 * to the view, and marks that would fall on the same pixels are drawn once. */
#include "widgets/figures/tree/tree-figure.h"

#include "engine/language/print.h"
#include "widgets/figures/board.h"
#include "widgets/figures/tree/tree-words.h"

#include <math.h>

#define DIMMED_OPACITY 0.45
#define BADGE_TYPE_SIZE 6.5
#define KNOB_RADIUS 3.2
#define MORE_HEIGHT 13.0

/* Below this scale nothing can be read, so nodes are plain blocks. No export is smaller. */
#define LEAST_DETAILED_SCALE 0.25

/* In the back end's units. */
#define LEAST_APART 2.0
#define SKETCH_WIDTH 0.7

enum {
  /* Cairo's time for a path grows with the crossings within it. */
  LINES_IN_PATH = 32
};

typedef struct {
  UpFigure figure;
  const UpGameTree *tree;
  const UpTreePlan *plan;
  GHashTable *boards;   /* by UpSum */
  GHashTable *captions; /* by UpFoundValue */
  GHashTable *names;    /* by text */
  UpLabel *outcomes[UP_OUTCOME_N + 1];
  UpLabel *more;
} TreeFigure;

static UpPoint along(UpPlanLine line, double part) {
  return (UpPoint){line.from.x + part * (line.to.x - line.from.x),
                   line.from.y + part * (line.to.y - line.from.y)};
}

/* Narrows the range of a line's parameter to where one coordinate lies between two bounds. */
static void clip_range(double from, double to, double low, double high, double range[2]) {
  if (from == to)
    return;

  const double first = (low - from) / (to - from);
  const double second = (high - from) / (to - from);
  range[0] = MAX(range[0], MIN(first, second));
  range[1] = MIN(range[1], MAX(first, second));
}

/* False if none of it is in view. It starts at a whole `period`, so that dashes stay put. */
static bool clip(UpPlanLine *line, UpRect view, double period) {
  const UpPoint from = line->from;
  const UpPoint to = line->to;
  double range[2] = {0, 1};

  if (MAX(from.x, to.x) < view.x || MIN(from.x, to.x) > up_rect_right(view) ||
      MAX(from.y, to.y) < view.y || MIN(from.y, to.y) > up_rect_bottom(view))
    return false;
  clip_range(from.x, to.x, view.x, up_rect_right(view), range);
  clip_range(from.y, to.y, view.y, up_rect_bottom(view), range);
  if (range[0] >= range[1])
    return false;
  if (period > 0 && range[0] > 0)
    range[0] -= fmod(range[0], period / hypot(to.x - from.x, to.y - from.y));
  *line = (UpPlanLine){along(*line, range[0]), along(*line, range[1])};
  return true;
}

static bool is_near(UpPoint a, UpPoint b, double distance) {
  return fabs(a.x - b.x) < distance && fabs(a.y - b.y) < distance;
}

static bool is_detailed(const UpCanvas *canvas) {
  return canvas->frame.scale >= LEAST_DETAILED_SCALE;
}

static void draw_lines(UpCanvas *canvas, const GArray *lines, UpStyle style) {
  const UpRect view = up_rect_grow(up_canvas_view(canvas), style.width);
  const double least_apart = LEAST_APART / canvas->frame.scale;
  UpPlanLine last = {{INFINITY, INFINITY}, {INFINITY, INFINITY}};
  guint n_drawn = 0;

  if (!is_detailed(canvas))
    style = (UpStyle){.stroke = style.stroke, .width = SKETCH_WIDTH / canvas->frame.scale};
  for (guint i = 0; i < lines->len; i++) {
    UpPlanLine line = g_array_index(lines, UpPlanLine, i);

    if (!clip(&line, view, style.dash * (1 + UP_DASH_GAP)) ||
        (is_near(line.from, last.from, least_apart) && is_near(line.to, last.to, least_apart)) ||
        (!is_detailed(canvas) && is_near(line.from, line.to, 2 * least_apart)))
      continue;
    up_canvas_line(canvas, line.from, line.to);
    if (++n_drawn % LINES_IN_PATH == 0)
      up_canvas_paint(canvas, style);
    last = line;
  }
  up_canvas_paint(canvas, style);
}

static void draw_board(const TreeFigure *self, UpCanvas *canvas, const UpSum *sum, UpRect strip) {
  const UpNodeLook *look = &self->plan->look;
  UpFigure *board = g_hash_table_lookup(self->boards, sum);

  if (board == NULL) {
    board = up_node_board_new(sum);
    g_hash_table_insert(self->boards, (gpointer)sum, board);
  }
  if (look->padding > 0) {
    const double width = up_node_board_size(look, board).width;

    up_canvas_rounded(canvas, up_rect_around(up_rect_centre(strip), width, strip.height),
                      look->padding);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_CELL, UP_ROLE_RULE, .width = 0.4});
  }

  const double scale = up_node_board_scale(look, board);
  const UpPoint origin = {up_rect_centre(strip).x - scale * board->size.width / 2,
                          up_rect_bottom(strip) - look->padding - scale * board->size.height};
  const UpFrame outer = up_canvas_enter(canvas, origin, scale);
  up_canvas_figure(canvas, board, (UpPoint){0, 0});
  up_canvas_leave(canvas, outer);
}

/* A win for one player is in that player's style. N is ringed, and P is not. */
static void draw_outcome(const TreeFigure *self, UpCanvas *canvas, UpOutcome outcome, UpPoint at) {
  static const UpRole letters[] = {[UP_OUTCOME_P] = UP_ROLE_MUTED,
                                   [UP_OUTCOME_L] = UP_ROLE_LEFT_PALE,
                                   [UP_OUTCOME_R] = UP_ROLE_INK,
                                   [UP_OUTCOME_N] = UP_ROLE_INK};
  const UpStyle plates[] = {[UP_OUTCOME_P] = {.fill = UP_ROLE_SHADE},
                            [UP_OUTCOME_L] = up_side_style(UP_LEFT, 0.5),
                            [UP_OUTCOME_R] = up_side_style(UP_RIGHT, 0.5),
                            [UP_OUTCOME_N] = {UP_ROLE_SHADE, UP_ROLE_MUTED, .width = 0.5}};

  up_canvas_rounded(canvas, up_rect_around(at, 2 * UP_NODE_BADGE_RADIUS, 2 * UP_NODE_BADGE_RADIUS),
                    2);
  up_canvas_paint(canvas, plates[outcome]);
  up_canvas_label(canvas, self->outcomes[outcome], (UpPoint){at.x, at.y + 0.5}, UP_ANCHOR_CENTRE,
                  letters[outcome]);
}

static void draw_caption(const TreeFigure *self, UpCanvas *canvas, const UpFoundValue *value,
                         UpRect room) {
  const UpNodeLook *look = &self->plan->look;
  UpLabel *label = g_hash_table_lookup(self->captions, value);
  UpPoint at = up_rect_centre(room);

  if (label == NULL) {
    label = up_node_caption_new(look, value);
    g_hash_table_insert(self->captions, (gpointer)value, label);
  }
  if (value != NULL && up_node_look_has_boards(look))
    at.x -= UP_NODE_BADGE_ROOM / 2;
  up_canvas_label(canvas, label, at, UP_ANCHOR_CENTRE, value != NULL ? UP_ROLE_INK : UP_ROLE_MUTED);
  at.x += label->box.width / 2 + UP_NODE_BADGE_ROOM - UP_NODE_BADGE_RADIUS;
  if (value != NULL)
    draw_outcome(self, canvas, value->outcome, at);
}

static void draw_name(const TreeFigure *self, UpCanvas *canvas, guint node, UpRect room) {
  const UpGameTree *tree = self->tree;
  const char *name = up_node_name(&self->plan->look, tree, node);
  if (name == NULL)
    return;

  const UpSide side = tree->edges[tree->nodes[node].arrival].move->side;
  UpLabel *label = g_hash_table_lookup(self->names, name);
  if (label == NULL) {
    label = up_node_name_label_new(name);
    g_hash_table_insert(self->names, (gpointer)name, label);
  }
  up_canvas_label(canvas, label, (UpPoint){up_rect_centre(room).x, room.y}, UP_ANCHOR_TOP,
                  tree->is_impartial ? UP_ROLE_MUTED : up_side_role(side));
}

static void draw_knob(UpCanvas *canvas, UpPoint at) {
  const double arm = 0.55 * KNOB_RADIUS;

  up_canvas_circle(canvas, at, KNOB_RADIUS);
  up_canvas_line(canvas, (UpPoint){at.x - arm, at.y}, (UpPoint){at.x + arm, at.y});
  up_canvas_line(canvas, (UpPoint){at.x, at.y - arm}, (UpPoint){at.x, at.y + arm});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = 0.6});
}

static bool has_knob(const TreeFigure *self, const UpPlanItem *item) {
  const UpGameNode *node = &self->tree->nodes[item->part.index];

  return item->part.counter == 0 && node->can_move && node->fan == NULL;
}

/* Takes a strip from the top of `rest`. */
static UpRect take(UpRect *rest, double height) {
  const UpRect strip = {rest->x, rest->y, rest->width, height};

  *rest = (UpRect){rest->x, rest->y + height, rest->width, rest->height - height};
  return strip;
}

static void draw_node(const TreeFigure *self, UpCanvas *canvas, const UpPlanItem *item) {
  const UpNodeLook *look = &self->plan->look;
  const UpGameNode *node = &self->tree->nodes[item->part.index];
  UpRect rest = item->box;

  if (look->has_names)
    draw_name(self, canvas, item->part.index, take(&rest, UP_NODE_NAME_HEIGHT));
  if (up_node_look_has_boards(look))
    draw_board(self, canvas, node->sum,
               take(&rest, rest.height - (look->has_values ? UP_NODE_CAPTION_HEIGHT : 0)));
  if (look->has_values) {
    draw_caption(self, canvas, node->value, rest);
  } else if (!up_node_look_has_boards(look)) {
    up_canvas_circle(canvas, up_rect_centre(rest), UP_NODE_DOT_SIZE / 2);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_INK});
  }
  if (has_knob(self, item))
    draw_knob(canvas, (UpPoint){up_rect_centre(rest).x,
                                up_rect_bottom(rest) + UP_NODE_KNOB_ROOM - KNOB_RADIUS - 1});
}

static UpRect rect_of(const TreeFigure *self, const UpPlanItem *item) {
  UpRect rect = item->box;

  if (item->part.counter > 0)
    rect.height = MORE_HEIGHT;
  else if (has_knob(self, item))
    rect.height += UP_NODE_KNOB_ROOM;
  return rect;
}

static void draw_more(const TreeFigure *self, UpCanvas *canvas, UpRect rect) {
  up_canvas_rounded(canvas, rect, MORE_HEIGHT / 2);
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_SHADE, UP_ROLE_RULE, .width = 0.5});
  up_canvas_label(canvas, self->more, up_rect_centre(rect), UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

static void draw_items(const TreeFigure *self, UpCanvas *canvas) {
  const UpRect view = up_rect_grow(up_canvas_view(canvas), 1);
  const GArray *items = self->plan->items;
  const double opacity = canvas->opacity;

  for (guint i = 0; i < items->len; i++) {
    const UpPlanItem *item = &g_array_index(items, UpPlanItem, i);
    const bool is_dimmed =
        self->plan->look.is_dimming && self->tree->nodes[item->part.index].is_dimmed;

    if (!up_rect_meets(rect_of(self, item), view))
      continue;
    canvas->opacity = opacity * (is_dimmed && item->part.counter == 0 ? DIMMED_OPACITY : 1);
    if (item->part.counter > 0)
      draw_more(self, canvas, rect_of(self, item));
    else
      draw_node(self, canvas, item);
  }
  canvas->opacity = opacity;
}

/* Nodes too close to tell apart make one block. */
static void sketch_items(const TreeFigure *self, UpCanvas *canvas) {
  const UpRect view = up_canvas_view(canvas);
  const double unit = 1 / canvas->frame.scale;
  const GArray *items = self->plan->items;

  for (guint i = 0; i < items->len;) {
    UpRect block = g_array_index(items, UpPlanItem, i++).box;

    for (; i < items->len; i++) {
      const UpRect next = g_array_index(items, UpPlanItem, i).box;
      if (next.y != block.y || next.x - up_rect_right(block) > unit / 2)
        break;
      block.width = up_rect_right(next) - block.x;
    }
    if (up_rect_meets(block, view))
      up_canvas_rect(canvas, up_rect_around(up_rect_centre(block), MAX(block.width, unit),
                                            MAX(block.height, unit)));
  }
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_RULE});
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const TreeFigure *self = (const TreeFigure *)figure;
  const double opacity = canvas->opacity;

  for (int dimmed = 1; dimmed >= 0; dimmed--) {
    canvas->opacity = opacity * (dimmed ? DIMMED_OPACITY : 1);
    for (UpLean lean = UP_LEAN_LEFT; lean <= UP_LEAN_RIGHT; lean++)
      draw_lines(canvas, self->plan->lines[dimmed][lean], up_move_edge_style(lean));
  }
  if (is_detailed(canvas))
    draw_items(self, canvas);
  else
    sketch_items(self, canvas);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const TreeFigure *self = (const TreeFigure *)figure;
  const GArray *items = self->plan->items;

  for (guint i = 0; i < items->len; i++) {
    const UpPlanItem *item = &g_array_index(items, UpPlanItem, i);

    if (up_rect_meets(up_rect_grow(item->box, 2 * UP_NODE_KNOB_ROOM), area))
      visit(&item->part, up_rect_grow(rect_of(self, item), 2), data);
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const TreeFigure *self = (const TreeFigure *)figure;

  return part->counter > 0 ? up_tree_describe_more(self->tree, part->index, part->side)
                           : up_tree_describe_node(self->tree, &self->plan->look, part->index);
}

static void clear(UpFigure *figure) {
  TreeFigure *self = (TreeFigure *)figure;

  g_hash_table_unref(self->boards);
  g_hash_table_unref(self->captions);
  g_hash_table_unref(self->names);
  for (guint i = 0; i < G_N_ELEMENTS(self->outcomes); i++)
    up_label_free(self->outcomes[i]);
  up_label_free(self->more);
}

UpFigure *up_tree_figure_new(const UpGameTree *tree, const UpTreePlan *plan) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  TreeFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->figure.size = plan->size;
  self->tree = tree;
  self->plan = plan;
  self->boards = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_figure_free);
  self->captions = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_label_free);
  self->names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)up_label_free);
  for (UpOutcome outcome = UP_OUTCOME_P; outcome <= UP_OUTCOME_N; outcome++)
    self->outcomes[outcome] = up_label_new_text(up_outcome_text(outcome), UP_FACE_SANS,
                                                &(UpTypeStyle){.size = BADGE_TYPE_SIZE});
  self->more = up_node_more_label_new();
  return &self->figure;
}
