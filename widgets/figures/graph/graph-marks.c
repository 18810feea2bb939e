/* What lies under and over a graph: moves, ghosts, and the editor's sketch. */
#include "widgets/figures/graph/fall.h"
#include "widgets/figures/graph/graph-board.h"

#define HALO_WIDTH 5.4
#define HALO_OPACITY 0.3
#define CUT_ARM 3.8
#define CURSOR_ARM 7.5
#define REFUSAL_SIZE 6.0

static UpPoint vertex_point(const UpGraph *graph, guint vertex) {
  return up_graph_to_drawing(graph->vertices[vertex].at);
}

static bool is_move_here(const UpGraphBoard *board, const UpMove *move) {
  const UpGraph *graph = board->graph;

  return up_board_has_move(board->view, move) &&
         move->cells[0] < (up_graph_cuts_edges(graph->rules) ? graph->n_edges : graph->n_vertices);
}

static void draw_edge_halo(UpCanvas *canvas, const UpGraph *graph, guint edge, UpRole role) {
  UpCurve curve = up_graph_curve(graph, edge);

  if (up_graph_in_view(canvas, up_curve_bounds(&curve)))
    up_curve_paint(canvas, &curve, (UpStyle){.stroke = role, .width = HALO_WIDTH});
}

static void draw_disc(UpCanvas *canvas, UpPoint at, double radius, UpStyle style) {
  if (!up_graph_in_view(canvas, up_rect_around(at, 0, 0)))
    return;
  up_canvas_circle(canvas, at, radius);
  up_canvas_paint(canvas, style);
}

/* A stroke across the middle of an edge, where it would be cut. */
static void draw_cut(UpCanvas *canvas, const UpGraph *graph, guint edge, UpStyle style) {
  UpCurve curve = up_graph_curve(graph, edge);
  UpPoint heading = up_curve_heading(&curve, 0.5);
  UpPoint arm = {CUT_ARM * (0.4 * heading.x - heading.y), CUT_ARM * (0.4 * heading.y + heading.x)};

  if (!up_graph_in_view(canvas, up_rect_around(curve.middle, 0, 0)))
    return;
  up_canvas_line(canvas, (UpPoint){curve.middle.x - arm.x, curve.middle.y - arm.y},
                 (UpPoint){curve.middle.x + arm.x, curve.middle.y + arm.y});
  up_canvas_paint(canvas, style);
}

/* Moves */

/* An edge that was cut is found by its name, in the position that the game started from. */
static void mark_last_move(const UpGraphBoard *board, UpCanvas *canvas) {
  const UpMove *last = up_board_last_move(board->view);
  const UpGraph *start = up_position_graph(board->view->start);

  if (last == NULL)
    return;
  if (!up_graph_cuts_edges(start->rules)) {
    draw_disc(canvas, vertex_point(board->graph, last->cells[0]), UP_STONE_RADIUS + 2.6,
              (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
    return;
  }
  for (guint i = last->cells[0]; i < start->n_edges; i++) {
    g_autofree char *name = up_graph_edge_name(start, i);
    if (g_str_equal(name, last->text)) {
      UpCurve curve = up_graph_curve(start, i);
      up_curve_paint(canvas, &curve, (UpStyle){.stroke = UP_ROLE_HIGHLIGHT, .width = 2.2});
      draw_cut(canvas, start, i, (UpStyle){.stroke = UP_ROLE_HIGHLIGHT, .width = 1.4});
      return;
    }
  }
}

static void mark_under(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const UpGraphBoard *board = (const UpGraphBoard *)figure;

  if (!wins || !is_move_here(board, move))
    return;
  if (up_graph_cuts_edges(board->graph->rules))
    draw_edge_halo(canvas, board->graph, move->cells[0], UP_ROLE_WIN);
  else
    draw_disc(canvas, vertex_point(board->graph, move->cells[0]), UP_STONE_RADIUS + 2,
              (UpStyle){.fill = UP_ROLE_WIN});
}

static void mark_over(const UpFigure *figure, UpCanvas *canvas, const UpMove *move,
                      G_GNUC_UNUSED bool wins) {
  const UpGraphBoard *board = (const UpGraphBoard *)figure;
  UpStyle style = {.stroke = up_side_role(move->side), .width = 0.9};

  if (!is_move_here(board, move))
    return;
  if (up_graph_cuts_edges(board->graph->rules)) {
    draw_cut(canvas, board->graph, move->cells[0], style);
  } else {
    const UpSide owner = up_board_move_owner(board->view, move);

    style.stroke = up_side_role(owner);
    style.dash = owner == UP_RIGHT ? 2.16 : 0;
    draw_disc(canvas, vertex_point(board->graph, move->cells[0]), UP_STONE_RADIUS, style);
  }
}

static void draw_graph(const UpGraphBoard *board, UpCanvas *canvas, const UpGraph *graph,
                       const bool *faint) {
  const UpTermView *view = board->view;

  up_graph_draw(canvas, graph, faint);
  if (view->show & UP_SHOW_COORDINATES)
    up_graph_draw_names(canvas, graph,
                        graph == board->graph ? up_position_graph(view->start) : graph);
}

static void draw_with_ghost(const UpGraphBoard *board, UpCanvas *canvas, const UpMove *ghost) {
  const UpGraph *graph = board->graph;

  if (up_graph_cuts_edges(graph->rules)) {
    g_autofree bool *falling = up_graph_falling(graph, ghost->cells[0]);
    draw_graph(board, canvas, graph, falling);
    draw_cut(canvas, graph, ghost->cells[0], (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.8});
  } else {
    double opacity = canvas->opacity;
    draw_graph(board, canvas, graph, NULL);
    canvas->opacity *= UP_GHOST_OPACITY;
    up_graph_draw_stone(canvas, vertex_point(graph, ghost->cells[0]),
                        up_board_move_owner(board->view, ghost));
    canvas->opacity = opacity;
  }
}

/* The sketch */

static void draw_spot_halo(UpCanvas *canvas, const UpGraph *graph, const UpGraphSpot *spot) {
  bool is_place = !up_graph_cuts_edges(graph->rules);

  canvas->opacity = HALO_OPACITY;
  if (spot->kind == UP_SPOT_EDGE)
    draw_edge_halo(canvas, graph, spot->index, UP_ROLE_ACCENT);
  else
    draw_disc(canvas, up_graph_to_drawing(spot->at), is_place ? UP_STONE_RADIUS + 2.4 : 5,
              (UpStyle){.fill = UP_ROLE_ACCENT});
  canvas->opacity = 1;
}

/* Whether something would happen if the gesture were made, or taken further. */
static bool is_inviting(const UpGraph *graph, const UpGesture *gesture) {
  const UpGraphSpot *spot = &gesture->from;

  return spot->kind != UP_SPOT_FREE ||
         (gesture->tool.kind == UP_TOOL_PEN && (!graph->rules->has_ground || spot->at.y == 0));
}

/* Four corners round the keyboard's place. */
static void draw_cursor(UpCanvas *canvas, UpPoint at) {
  for (guint i = 0; i < 4; i++) {
    UpPoint arm = {i % 2 == 0 ? CURSOR_ARM : -CURSOR_ARM, i / 2 == 0 ? CURSOR_ARM : -CURSOR_ARM};
    up_canvas_move_to(canvas, (UpPoint){at.x + arm.x / 2, at.y + arm.y});
    up_canvas_line_to(canvas, (UpPoint){at.x + arm.x, at.y + arm.y});
    up_canvas_line_to(canvas, (UpPoint){at.x + arm.x, at.y + arm.y / 2});
  }
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.1});
}

/* The edge that cannot be, with the reason at the top of what is in view. */
static void draw_refusal(const UpGraphBoard *board, UpCanvas *canvas, const UpGesture *gesture,
                         const GError *error) {
  UpRect view = up_canvas_view(canvas);
  double left = MAX(view.x, board->sheet.x);
  double right = MIN(up_rect_right(view), up_rect_right(board->sheet));
  UpTypeStyle style = {MAX(REFUSAL_SIZE, 12 / canvas->frame.scale),
                       MAX(right - left - UP_SHEET_BORDER, UP_EDGE_LENGTH), .centred = true};
  g_autoptr(UpLabel) label = up_label_new_text(error->message, UP_FACE_SANS, &style);
  UpPoint at = {(left + right) / 2, MAX(view.y, board->sheet.y) + 3};

  up_canvas_line(canvas, up_graph_to_drawing(gesture->from.at),
                 up_graph_to_drawing(gesture->to.at));
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = 0.8, .dash = 1.5});
  up_canvas_rounded(canvas, up_rect_grow(up_label_place(label, at, UP_ANCHOR_TOP), 1.5), 2);
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_PAPER, UP_ROLE_RULE, .width = 0.3});
  up_canvas_label(canvas, label, at, UP_ANCHOR_TOP, UP_ROLE_INK);
}

/* What a click would make of one edge or vertex, faintly over what it is now. */
static void draw_ghost_paint(UpCanvas *canvas, const UpGraph *draft, const UpGraphSpot *spot) {
  canvas->opacity = 1.5 * UP_GHOST_OPACITY;
  if (spot->kind == UP_SPOT_EDGE) {
    UpCurve curve = up_graph_curve(draft, spot->index);
    up_graph_draw_edge(canvas, &curve,
                       draft->rules->edge_kinds[draft->edges[spot->index].kind].hue);
  } else {
    guint vertex = spot->kind == UP_SPOT_VERTEX ? spot->index : draft->n_vertices - 1;
    up_graph_draw_kind(canvas, vertex_point(draft, vertex),
                       &draft->rules->vertex_kinds[draft->vertices[vertex].kind]);
  }
  canvas->opacity = 1;
}

/* A drag shows its result in place of the graph. A click that is yet to come shows a ghost. */
static void draw_with_sketch(const UpGraphBoard *board, UpCanvas *canvas,
                             const UpGraphSketch *sketch) {
  const UpGesture *gesture = &sketch->gesture;
  g_autoptr(GError) error = NULL;
  g_autoptr(UpPosition) result = up_gesture_apply(gesture, board->view->position, &error);
  const UpGraph *draft = result != NULL ? up_position_graph(result) : board->graph;

  if (gesture->travelled) {
    draw_spot_halo(canvas, draft, &gesture->to);
    draw_graph(board, canvas, draft, NULL);
    if (error != NULL)
      draw_refusal(board, canvas, gesture, error);
  } else {
    bool erases = gesture->tool.kind == UP_TOOL_ERASE;
    g_autofree bool *lost = up_graph_lost_edges(board->graph, draft);
    if (is_inviting(board->graph, gesture))
      draw_spot_halo(canvas, board->graph, &gesture->from);
    draw_graph(board, canvas, board->graph, lost);
    if (result != NULL && !erases)
      draw_ghost_paint(canvas, draft, &gesture->from);
  }
  if (sketch->has_cursor)
    draw_cursor(canvas, up_graph_to_drawing(gesture->to.at));
}

void up_graph_draw_marked(const UpGraphBoard *board, UpCanvas *canvas) {
  const UpTermView *view = board->view;
  const UpSumMarks *marks = view->marks;
  const UpGraphSketch *sketch = up_graph_board_sketch(board);

  mark_last_move(board, canvas);
  up_board_mark_moves(view, &board->figure, canvas, mark_under);
  if (is_move_here(board, marks->ghost))
    draw_with_ghost(board, canvas, marks->ghost);
  else if (sketch != NULL)
    draw_with_sketch(board, canvas, sketch);
  else
    draw_graph(board, canvas, board->graph, NULL);
  up_board_mark_moves(view, &board->figure, canvas, mark_over);
  if (marks->fall.before != NULL && marks->fall.term == view->term)
    up_graph_draw_fall(canvas, up_position_graph(marks->fall.before), board->graph,
                       marks->fall.progress);
}
