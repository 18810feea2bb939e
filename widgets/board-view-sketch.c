/* Editing a graph: the pointer and the keys make the gestures of gesture.h. */
#include "widgets/board-view-private.h"

/* A click may slip this far, in pixels. */
#define SLIP 5.0

enum {
  MOST_SHEETS = 512
};

static const UpGraph *graph_of(const UpSketcher *sketcher) {
  return up_position_graph(sketcher->position);
}

static UpGraphTool tool_for(const UpBoardView *self, guint term, bool shifted) {
  const UpPosition *position = self->sum->terms[term];

  if (shifted)
    return (UpGraphTool){.kind = UP_TOOL_MOVE};
  return up_graph_tool(up_position_graph(position)->rules,
                       self->host->tool(position->ruleset, self->host_data));
}

/* The nearest point that can be drawn at. */
static UpPoint keep_on_sheet(const UpBoardView *self, guint term, UpPoint point) {
  UpRect room = up_rect_grow(up_sum_figure_sheet(self->figure, term).rect, -UP_SHEET_BORDER);

  return (UpPoint){CLAMP(point.x, room.x, up_rect_right(room)),
                   CLAMP(point.y, room.y, up_rect_bottom(room))};
}

UpPoint up_board_drawing_point(const UpBoardView *self, guint term, UpPoint point) {
  UpPoint origin = up_sum_figure_sheet(self->figure, term).origin;

  return keep_on_sheet(self, term, (UpPoint){point.x - origin.x, point.y - origin.y});
}

static UpGesture gesture_at(const UpBoardView *self, UpAim aim) {
  guint term = aim.part.term;
  UpGraphSpot spot = up_graph_spot_at(up_position_graph(self->sum->terms[term]),
                                      up_board_drawing_point(self, term, aim.point));

  return up_gesture_begin(tool_for(self, term, aim.shifted), spot);
}

static void set_position(UpSketcher *sketcher, const UpPosition *position) {
  g_autoptr(UpPosition) old = sketcher->position;

  sketcher->position = up_position_ref(position);
}

/* False once something else, such as an undo, has changed the graph under the gesture. */
static bool is_held(const UpBoardView *self) {
  const UpGraphSketch *sketch = &self->sketcher.sketch;

  return sketch->stage == UP_SKETCH_HELD && !up_board_is_playing(self) &&
         sketch->term < self->sum->n_terms &&
         self->sum->terms[sketch->term] == self->sketcher.position;
}

/* Sheets */

static void keep_sheet(UpBoardView *self, guint term, const UpPosition *position) {
  UpRect sheet = up_sum_figure_sheet(self->figure, term).rect;

  g_hash_table_insert(self->sketcher.sheets, up_position_ref(position),
                      g_memdup2(&sheet, sizeof sheet));
}

GHashTable *up_board_sheets(UpBoardView *self) {
  UpSketcher *sketcher = &self->sketcher;

  if (sketcher->sheets == NULL)
    sketcher->sheets = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)up_position_unref, g_free);
  /* A sheet that suited a lone graph is too large beside others. */
  if (sketcher->n_terms != self->sum->n_terms)
    g_hash_table_remove_all(sketcher->sheets);
  sketcher->n_terms = self->sum->n_terms;
  return sketcher->sheets;
}

/* The result is drawn on the same sheet, so that the picture stays where it was. */
static void finish_gesture(UpBoardView *self) {
  UpSketcher *sketcher = &self->sketcher;
  guint term = sketcher->sketch.term;
  g_autoptr(GError) error = NULL;
  g_autoptr(UpPosition) result =
      up_gesture_apply(&sketcher->sketch.gesture, sketcher->position, &error);

  sketcher->sketch.stage = UP_SKETCH_AIMED;
  if (error != NULL)
    gtk_widget_error_bell(GTK_WIDGET(self));
  if (result == NULL)
    return;
  if (g_hash_table_size(sketcher->sheets) >= MOST_SHEETS)
    g_hash_table_remove_all(sketcher->sheets);
  if (!self->scene.large)
    keep_sheet(self, term, result);
  self->host->edit(up_sum_block_replace_term(self->scene.block, term, result), UP_CHANGE_STEP,
                   self->host_data);
}

/* The pointer */

static UpPoint sheet_origin(const UpBoardView *self) {
  return up_sum_figure_sheet(self->figure, self->sketcher.sketch.term).origin;
}

static UpPlacement shift_origin(UpPlacement placement, UpPoint by, double sign) {
  placement.origin.x += sign * placement.scale * by.x;
  placement.origin.y += sign * placement.scale * by.y;
  return placement;
}

void up_board_sketch_preview(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  if (self->dragging != NULL) {
    if (is_held(self))
      marks->sketch = self->sketcher.sketch;
    return;
  }
  self->sketcher.sketch.stage = UP_SKETCH_AIMED;
  marks->hover = aim.part;
  if (aim.part.kind != UP_PART_TERM)
    marks->sketch =
        (UpGraphSketch){UP_SKETCH_AIMED, aim.part.term, .gesture = gesture_at(self, aim)};
}

void up_board_sketch_press(UpBoardView *self, UpAim aim) {
  UpSketcher *sketcher = &self->sketcher;

  sketcher->sketch.stage = UP_SKETCH_AIMED;
  if (aim.part.kind == UP_PART_TERM)
    return;
  set_position(sketcher, self->sum->terms[aim.part.term]);
  sketcher->sketch =
      (UpGraphSketch){UP_SKETCH_HELD, aim.part.term, .gesture = gesture_at(self, aim)};
  sketcher->still = shift_origin(self->placement, sheet_origin(self), 1);
}

/* Selecting a term may change the text under the canvas, and so the canvas's size. */
void up_board_sketch_anchor(UpBoardView *self) {
  if (is_held(self))
    self->placement = shift_origin(self->sketcher.still, sheet_origin(self), -1);
}

void up_board_sketch_drag(UpBoardView *self, UpPoint pixel, UpPoint offset) {
  UpGraphSketch *sketch = &self->sketcher.sketch;

  if (!is_held(self) || (!sketch->gesture.travelled && hypot(offset.x, offset.y) < SLIP))
    return;

  UpPoint point = up_placement_to_figure(self->placement, pixel.x, pixel.y);
  up_gesture_go_to(&sketch->gesture, graph_of(&self->sketcher),
                   up_board_drawing_point(self, sketch->term, point));
  up_board_update_marks(self);
}

void up_board_sketch_release(UpBoardView *self) {
  if (!is_held(self))
    return;
  finish_gesture(self);
  self->spent = up_board_aim_at_pixel(self, self->pointer).part;
}

/* The keyboard */

static void aim_at(UpBoardView *self, UpGraphSpot spot) {
  UpGraphSketch *sketch = &self->sketcher.sketch;

  sketch->gesture = up_gesture_begin(tool_for(self, sketch->term, false), spot);
}

/* The same place in a graph that may have changed. An edge is kept if its middle is still there, as
 * it may lie under another. */
static UpGraphSpot find_again(const UpGraph *graph, UpGraphSpot spot) {
  if (spot.kind == UP_SPOT_EDGE && spot.index < graph->n_edges) {
    UpGraphSpot now = up_spot_of_edge(graph, spot.index);
    if (up_spot_equal(&now, &spot))
      return spot;
  }
  return up_graph_spot_at(graph, up_graph_to_drawing(spot.at));
}

/* Brings the cursor to the focused term as that is now. It starts at the first vertex. */
static void settle_cursor(UpBoardView *self) {
  UpSketcher *sketcher = &self->sketcher;
  UpGraphSketch *sketch = &sketcher->sketch;
  guint term = self->focus.term;
  const UpGraph *graph = up_position_graph(self->sum->terms[term]);
  UpGraphSpot spot = sketch->gesture.to;

  if (is_held(self) && sketch->term == term)
    return;
  if (sketcher->position == NULL || sketch->term != term)
    spot = graph->n_vertices > 0 ? up_spot_of_vertex(graph, 0) : (UpGraphSpot){0};
  spot.at = up_graph_from_drawing(keep_on_sheet(self, term, up_graph_to_drawing(spot.at)), 1);
  set_position(sketcher, self->sum->terms[term]);
  *sketch = (UpGraphSketch){UP_SKETCH_AIMED, term, .has_cursor = true};
  aim_at(self, find_again(graph, spot));
}

void up_board_sketch_focus(UpBoardView *self, UpSumMarks *marks) {
  if (marks->focus.kind != UP_PART_SHEET)
    return;
  settle_cursor(self);
  marks->sketch = self->sketcher.sketch;
}

/* The next multiple of `step` in a direction; or with no direction, the nearest. */
static gint32 step_from(gint32 from, double direction, int step) {
  double steps = (double)from / step;

  return step * (gint32)(direction > 0   ? floor(steps) + 1
                         : direction < 0 ? ceil(steps) - 1
                                         : round(steps));
}

/* Passes over points that lead back to where the cursor is, as those near a vertex do. False at the
 * side of the sheet, unless something is held. */
static bool step_cursor(UpBoardView *self, UpPoint direction) {
  UpGraphSketch *sketch = &self->sketcher.sketch;
  const UpGraph *graph = graph_of(&self->sketcher);
  bool held = sketch->stage == UP_SKETCH_HELD;
  int step = held && sketch->gesture.from.kind == UP_SPOT_EDGE ? UP_GRAPH_SNAP / 2 : UP_GRAPH_SNAP;
  UpGraphSpot start = sketch->gesture.to;
  UpGraphPoint at = start.at;

  for (guint i = 0; i < 2 && up_spot_equal(&start, &sketch->gesture.to); i++) {
    at = (UpGraphPoint){step_from(at.x, direction.x, step), step_from(at.y, -direction.y, step)};
    UpPoint point = up_graph_to_drawing(at);
    UpPoint kept = keep_on_sheet(self, sketch->term, point);
    if (fabs((kept.x - point.x) * direction.x + (kept.y - point.y) * direction.y) > 1)
      return held;
    if (held)
      up_gesture_go_to(&sketch->gesture, graph, kept);
    else
      aim_at(self, up_graph_spot_at(graph, kept));
  }
  return true;
}

/* Goes round the vertices and then the edges; or the vertices alone, while an edge is drawn. */
static void jump_cursor(UpBoardView *self, bool forwards) {
  UpGraphSketch *sketch = &self->sketcher.sketch;
  const UpGraph *graph = graph_of(&self->sketcher);
  const UpGraphSpot *now = &sketch->gesture.to;
  bool held = sketch->stage == UP_SKETCH_HELD;
  guint count = graph->n_vertices + (held ? 0 : graph->n_edges);

  if (count == 0 ||
      (held && (sketch->gesture.tool.kind != UP_TOOL_PEN || now->kind == UP_SPOT_EDGE)))
    return;

  guint index = now->kind == UP_SPOT_FREE     ? (forwards ? count - 1 : 0)
                : now->kind == UP_SPOT_VERTEX ? now->index
                                              : graph->n_vertices + now->index;
  index = (index + (forwards ? 1 : count - 1)) % count;
  if (index >= graph->n_vertices) {
    aim_at(self, up_spot_of_edge(graph, index - graph->n_vertices));
  } else if (held) {
    sketch->gesture.to = up_spot_of_vertex(graph, index);
    sketch->gesture.travelled = true;
  } else {
    aim_at(self, up_spot_of_vertex(graph, index));
  }
}

/* Space clicks where a click does something. Return, and Space elsewhere, take hold and let go. */
static void press_cursor(UpBoardView *self, bool clicks) {
  UpGraphSketch *sketch = &self->sketcher.sketch;
  g_autoptr(UpPosition) clicked =
      clicks ? up_gesture_apply(&sketch->gesture, self->sketcher.position, NULL) : NULL;

  if (sketch->stage == UP_SKETCH_HELD || clicked != NULL ||
      !up_gesture_can_travel(&sketch->gesture))
    finish_gesture(self);
  else
    sketch->stage = UP_SKETCH_HELD;
}

static bool use_key(UpBoardView *self, guint key) {
  UpPoint direction = up_board_key_direction(key);

  if (direction.x != 0 || direction.y != 0)
    return step_cursor(self, direction);
  if (key == GDK_KEY_n || key == GDK_KEY_p)
    jump_cursor(self, key == GDK_KEY_n);
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    press_cursor(self, key == GDK_KEY_space);
  else
    return false;
  return true;
}

bool up_board_sketch_key(UpBoardView *self, guint key) {
  UpGraphSketch *sketch = &self->sketcher.sketch;

  if (key == GDK_KEY_Escape && is_held(self)) {
    sketch->stage = UP_SKETCH_AIMED;
    sketch->gesture.to = sketch->gesture.from;
    up_board_update_marks(self);
    return true;
  }
  if (self->dragging != NULL)
    return false;
  if (key == GDK_KEY_n || key == GDK_KEY_p)
    up_board_show_focus(self);
  if (!self->keyboard || self->focus.kind != UP_PART_SHEET)
    return false;
  settle_cursor(self);
  if (!use_key(self, key))
    return false;

  UpPoint at = up_graph_to_drawing(sketch->gesture.to.at);
  up_board_scroll_to_rect(
      self, up_rect_move(up_rect_around(at, UP_EDGE_LENGTH, UP_EDGE_LENGTH), sheet_origin(self)));
  up_board_update_marks(self);
  return true;
}

void up_board_sketch_clear(UpBoardView *self) {
  g_clear_pointer(&self->sketcher.position, up_position_unref);
  g_clear_pointer(&self->sketcher.sheets, g_hash_table_unref);
}
