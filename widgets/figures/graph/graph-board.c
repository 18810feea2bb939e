/* The board of a position on a graph: its sheet, its ground and its parts. */
#include "widgets/figures/graph/graph-board.h"

/* The least sheets for editing, in edges. */
#define LONE_SHEET ((UpSize){7, 5})
#define SHARED_SHEET ((UpSize){3, 3})

#define NAME_MARGIN 17.0
#define LETTER_WIDTH 5.4 /* at most, in a name */
#define HATCH 3.0

/* Lattices and hatching of fewer units on the canvas than these would be a grey wash. */
#define LEAST_LATTICE 9.0
#define LEAST_HATCH 2.0

/* A page with a longer ground is scaled down so far that hatching would only swell the file. */
#define LONGEST_HATCHED 20000.0

/* Of the square at an edge's middle, which stands for it under the keyboard. */
#define HANDLE_SIZE 11.0

/* The sheet */

/* Out to the lattice that vertices snap to. */
static UpRect round_out(UpRect rect) {
  double step = UP_SNAP_LENGTH;
  UpPoint corner = {step * floor(rect.x / step + 0.01), step * floor(rect.y / step + 0.01)};

  return (UpRect){corner.x, corner.y, step * ceil(up_rect_right(rect) / step - 0.01) - corner.x,
                  step * ceil(up_rect_bottom(rect) / step - 0.01) - corner.y};
}

/* The graph with a margin, and nothing below a ground. */
static UpRect room_for(const UpGraph *graph, double margin) {
  UpRect room = up_rect_grow(up_graph_bounds(graph), margin);

  if (graph->rules->has_ground)
    room.height = -room.y;
  return room;
}

static UpRect first_room(const UpGraph *graph, UpSize least) {
  UpRect room = room_for(graph, UP_EDGE_LENGTH);
  UpRect ample = up_rect_around(up_rect_centre(room), least.width * UP_EDGE_LENGTH,
                                least.height * UP_EDGE_LENGTH);

  if (graph->rules->has_ground)
    ample.y = -ample.height;
  return up_rect_union(room, ample);
}

/* Growth shifts the picture, so it waits until the graph reaches a side, and is then generous. */
static UpRect later_room(const UpGraph *graph, UpRect before) {
  UpRect needed = up_rect_union(before, room_for(graph, UP_SNAP_LENGTH / 2));
  bool cramped = needed.width > before.width + 0.01 || needed.height > before.height + 0.01;

  return cramped ? up_rect_union(before, room_for(graph, 1.5 * UP_EDGE_LENGTH)) : before;
}

static UpRect editing_sheet(const UpTermView *view, const UpGraph *graph) {
  UpRect room = view->sheet.width > 0
                    ? later_room(graph, up_rect_grow(view->sheet, -UP_SHEET_BORDER))
                    : first_room(graph, view->is_alone ? LONE_SHEET : SHARED_SHEET);

  return up_rect_grow(round_out(room), UP_SHEET_BORDER);
}

/* What the longest name needs at each side, beyond the usual margin. */
static double name_overhang(const UpGraph *graph) {
  gsize longest = 0;

  for (guint i = 0; i < graph->n_vertices; i++)
    longest = MAX(longest, strlen(graph->vertices[i].name));
  return longest > 1 ? (double)(longest - 1) * LETTER_WIDTH : 0;
}

/* A game keeps the room that it had at the start, so that nothing shifts when edges fall. */
static UpRect choose_sheet(const UpTermView *view) {
  const UpGraph *start = up_position_graph(view->start);
  bool named = view->show & UP_SHOW_COORDINATES;
  double margin = named ? NAME_MARGIN : UP_SHEET_BORDER;

  if (view->show & UP_SHOW_HANDLES)
    return editing_sheet(view, start);

  UpRect sheet = up_rect_grow(up_graph_bounds(start), margin);
  double overhang = named ? name_overhang(start) : start->rules->has_ground ? HATCH : 0;
  return (UpRect){sheet.x - overhang, sheet.y, sheet.width + 2 * overhang, sheet.height};
}

/* What a rectangle has in view, give or take a step of the lattice. */
static UpRect visible_part(const UpCanvas *canvas, UpRect rect) {
  UpRect view = round_out(up_rect_grow(up_canvas_view(canvas), UP_SNAP_LENGTH));
  UpPoint corner = {MAX(rect.x, view.x), MAX(rect.y, view.y)};

  return (UpRect){corner.x, corner.y, MIN(up_rect_right(rect), up_rect_right(view)) - corner.x,
                  MIN(up_rect_bottom(rect), up_rect_bottom(view)) - corner.y};
}

static void draw_sheet(const UpGraphBoard *self, UpCanvas *canvas) {
  UpRect paper = {self->sheet.x, self->sheet.y, self->sheet.width, self->figure.size.height};
  UpRect lattice = visible_part(canvas, up_rect_grow(self->sheet, -UP_SHEET_BORDER));
  long n_rows = lround(lattice.height / UP_SNAP_LENGTH) + 1;
  long n_columns = lround(lattice.width / UP_SNAP_LENGTH) + 1;

  up_board_draw_sheet(canvas, paper);
  if (canvas->frame.scale * UP_SNAP_LENGTH < LEAST_LATTICE)
    return;
  for (long row = 0; row < n_rows; row++) {
    for (long column = 0; column < n_columns; column++) {
      UpPoint at = {lattice.x + (double)column * UP_SNAP_LENGTH,
                    lattice.y + (double)row * UP_SNAP_LENGTH};
      up_canvas_line(canvas, at, at);
    }
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.9});
  }
}

static void draw_ground(const UpGraphBoard *self, UpCanvas *canvas) {
  UpRect ground = {self->sheet.x + 2, 0, self->sheet.width - 4, HATCH};
  UpRect seen = visible_part(canvas, ground);

  if (seen.width <= 0 || seen.height <= 0)
    return;
  if (canvas->frame.scale * HATCH >= LEAST_HATCH && seen.width <= LONGEST_HATCHED) {
    for (long i = lround(ceil(seen.x / HATCH)); (double)(i + 1) * HATCH <= up_rect_right(seen); i++)
      up_canvas_line(canvas, (UpPoint){(double)i * HATCH, HATCH},
                     (UpPoint){(double)(i + 1) * HATCH, 0});
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.5});
  }
  up_canvas_line(canvas, (UpPoint){seen.x, 0}, (UpPoint){up_rect_right(seen), 0});
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = UP_ROLE_INK, .width = MAX(1, 0.5 / canvas->frame.scale)});
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpGraphBoard *self = (const UpGraphBoard *)figure;
  UpFrame outer = up_canvas_enter(canvas, (UpPoint){-self->sheet.x, -self->sheet.y}, 1);

  if (self->view->show & UP_SHOW_HANDLES) {
    draw_sheet(self, canvas);
  } else if (self->graph->n_vertices == 0 && !self->graph->rules->has_ground) {
    up_canvas_rounded(canvas, up_rect_grow(self->sheet, -1), 3);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.5, .dash = 2});
  }
  if (self->graph->rules->has_ground)
    draw_ground(self, canvas);
  up_graph_draw_marked(self, canvas);
  up_canvas_leave(canvas, outer);
}

/* Parts */

static void list_parts(const UpFigure *figure, G_GNUC_UNUSED UpRect area, UpPartFunc visit,
                       gpointer data) {
  const UpGraphBoard *self = (const UpGraphBoard *)figure;
  const UpGraph *graph = self->graph;
  UpPoint origin = {-self->sheet.x, -self->sheet.y};
  bool cuts = up_graph_cuts_edges(graph->rules);
  double size = cuts ? HANDLE_SIZE : 2 * UP_STONE_RADIUS + 2;

  visit(&(UpPart){UP_PART_SHEET, .term = self->view->term}, up_rect_move(self->sheet, origin),
        data);
  for (guint i = 0; i < (cuts ? graph->n_edges : graph->n_vertices); i++) {
    UpPoint at =
        cuts ? up_graph_curve(graph, i).middle : up_graph_to_drawing(graph->vertices[i].at);
    visit(&(UpPart){cuts ? UP_PART_LINK : UP_PART_VERTEX, self->view->term, .index = i},
          up_rect_move(up_rect_around(at, size, size), origin), data);
  }
}

static bool has_spot(const UpGraph *graph, const UpGraphSpot *spot) {
  return spot->kind == UP_SPOT_FREE ||
         spot->index < (spot->kind == UP_SPOT_EDGE ? graph->n_edges : graph->n_vertices);
}

const UpGraphSketch *up_graph_board_sketch(const UpGraphBoard *board) {
  const UpGraphSketch *sketch = &board->view->marks->sketch;
  bool is_here = sketch->stage != UP_SKETCH_NONE && sketch->term == board->view->term &&
                 has_spot(board->graph, &sketch->gesture.from) &&
                 has_spot(board->graph, &sketch->gesture.to);

  return is_here ? sketch : NULL;
}

UpRect up_graph_board_sheet(const UpFigure *board) {
  return ((const UpGraphBoard *)board)->sheet;
}

UpFigure *up_graph_board_new(const UpTermView *view) {
  static const UpFigureKind kind = {
      .draw = draw, .list_parts = list_parts, .describe = up_graph_describe};
  UpGraphBoard *self = up_figure_alloc(&kind, sizeof *self);

  self->view = view;
  self->graph = up_position_graph(view->position);
  self->sheet = choose_sheet(view);
  self->figure.size = (UpSize){self->sheet.width, self->sheet.height};
  /* The names of the vertices on the ground lie below an editor's border. */
  if ((view->show & UP_SHOW_HANDLES) && (view->show & UP_SHOW_COORDINATES) &&
      self->graph->rules->has_ground)
    self->figure.size.height += NAME_MARGIN - UP_SHEET_BORDER;
  return &self->figure;
}
