/* Moves on a grid: tiles, arrows, ghosts and targets. */
#include "widgets/figures/grid-board.h"

#include <math.h>

#define TILE_INSET 2.6
#define ARROW_HEAD 4.6
#define FALLEN_OPACITY 0.3

enum {
  ARC_STEPS = 12
};

static bool has_place(const UpGridBoard *board, guint cell) {
  return cell < up_grid_n_cells(board->grid) + (board->rules->exits ? 2 * board->grid->rows : 0);
}

static bool lies_on(const UpGridBoard *board, const UpMove *move) {
  if (!up_board_has_move(board->view, move))
    return false;
  for (guint i = 0; i < move->n_cells; i++)
    if (!has_place(board, move->cells[i]))
      return false;
  return true;
}

/* NULL if the move is not legal here. */
static UpPosition *play(const UpGridBoard *board, const UpMove *move) {
  const UpPosition *position = board->view->position;
  return move->text != NULL ? position->ruleset->play(position, move->side, move->text) : NULL;
}

static UpRect bounds_of(const UpGrid *grid, const UpMove *move) {
  UpRect bounds = up_grid_cell_rect(grid, move->cells[0]);
  for (guint i = 1; i < move->n_cells; i++)
    bounds = up_rect_union(bounds, up_grid_cell_rect(grid, move->cells[i]));
  return bounds;
}

static UpPoint centre_of(const UpGrid *grid, guint cell) {
  return up_rect_centre(up_grid_cell_rect(grid, cell));
}

void up_grid_draw_tile(UpCanvas *canvas, const UpGrid *grid, const UpMove *move) {
  UpRect tile = up_rect_grow(bounds_of(grid, move), -TILE_INSET);
  if (!up_rect_meets(up_rect_grow(tile, TILE_INSET), up_canvas_view(canvas)))
    return;
  up_canvas_rounded(canvas, tile, 3);
  up_canvas_paint(canvas, up_side_style(move->side, 1.1));
  if (move->n_cells != 2)
    return;

  UpPoint centre = up_rect_centre(tile);
  UpPoint half = tile.height > tile.width ? (UpPoint){4.5, 0} : (UpPoint){0, 4.5};
  up_canvas_line(canvas, (UpPoint){centre.x - half.x, centre.y - half.y},
                 (UpPoint){centre.x + half.x, centre.y + half.y});
  up_canvas_paint(
      canvas,
      (UpStyle){.stroke = move->side == UP_LEFT ? UP_ROLE_LEFT_PALE : UP_ROLE_RIGHT, .width = 0.7});
}

/* A small domino across the line between the cells. */
static void mark_cover(UpCanvas *canvas, const UpGrid *grid, const UpMove *move, bool wins) {
  UpRect bounds = bounds_of(grid, move);
  UpRect bar = up_rect_around(up_rect_centre(bounds), bounds.width > UP_CELL_SIZE ? 10 : 4,
                              bounds.height > UP_CELL_SIZE ? 10 : 4);
  if (wins) {
    bar = up_rect_grow(bar, 0.7);
    up_canvas_rounded(canvas, up_rect_grow(bar, 2), 3.2);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_WIN});
  }
  up_canvas_rounded(canvas, bar, 1.2);
  up_canvas_paint(canvas, up_side_style(move->side, 0.6));
}

/* The outline of a stone. Right's lies within Left's, since both may play on one cell. */
static void mark_place(UpCanvas *canvas, UpPoint centre, UpSide side, bool wins) {
  double radius = side == UP_LEFT ? 7 : 5.2;
  if (wins) {
    up_canvas_circle(canvas, centre, radius);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_WIN, .width = 2.8});
  }
  up_canvas_circle(canvas, centre, radius);
  up_canvas_paint(
      canvas,
      (UpStyle){.stroke = up_side_role(side), .width = 0.7, .dash = side == UP_RIGHT ? 1.8 : 0});
}

typedef struct {
  UpPoint tail;
  UpPoint tip;
  double bulge; /* of its middle, to its left */
  UpSide side;
  UpRole halo; /* sets it off from the pieces */
} Arrow;

/* `t` runs from 0 at the tail to 1 at the tip. */
static UpPoint point_on(const Arrow *arrow, double t) {
  UpPoint span = {arrow->tip.x - arrow->tail.x, arrow->tip.y - arrow->tail.y};
  double aside = 4 * t * (1 - t) * arrow->bulge / hypot(span.x, span.y);
  return (UpPoint){arrow->tail.x + t * span.x + aside * span.y,
                   arrow->tail.y + t * span.y - aside * span.x};
}

static void trace_shaft(UpCanvas *canvas, const Arrow *arrow, double end) {
  guint n_steps = arrow->bulge != 0 ? ARC_STEPS : 1;
  up_canvas_move_to(canvas, arrow->tail);
  for (guint i = 1; i <= n_steps; i++)
    up_canvas_line_to(canvas, point_on(arrow, end * i / n_steps));
}

static void draw_arrow(UpCanvas *canvas, Arrow arrow) {
  double length = hypot(arrow.tip.x - arrow.tail.x, arrow.tip.y - arrow.tail.y);
  if (length == 0)
    return;
  double neck = 1 - 0.7 * ARROW_HEAD / hypot(length, 4 * arrow.bulge);
  double halo_width = arrow.halo == UP_ROLE_WIN ? 3.4 : 2.2;

  trace_shaft(canvas, &arrow, neck);
  up_canvas_paint(canvas, (UpStyle){.stroke = arrow.halo, .width = halo_width});
  up_canvas_arrowhead(canvas, point_on(&arrow, neck), arrow.tip, ARROW_HEAD);
  up_canvas_paint(canvas, (UpStyle){arrow.halo, arrow.halo, .width = halo_width});
  trace_shaft(canvas, &arrow, neck);
  up_canvas_paint(canvas, (UpStyle){.stroke = up_side_role(arrow.side),
                                    .width = 1.1,
                                    .dash = arrow.side == UP_RIGHT ? 2 : 0});
  up_canvas_arrowhead(canvas, point_on(&arrow, neck), arrow.tip, ARROW_HEAD);
  up_canvas_paint(canvas, up_side_style(arrow.side, 0.6));
}

/* The way from one cell to another, for arrows to be placed along and beside. */
typedef struct {
  UpPoint start;
  UpPoint along; /* of length 1 */
  double length;
} Way;

static Way way_between(const UpGrid *grid, guint from, guint to) {
  UpPoint start = centre_of(grid, from);
  UpPoint end = centre_of(grid, to);
  double length = hypot(end.x - start.x, end.y - start.y);
  return (Way){start, {(end.x - start.x) / length, (end.y - start.y) / length}, length};
}

static UpPoint on_way(Way way, double ahead, double to_right) {
  return (UpPoint){way.start.x + ahead * way.along.x - to_right * way.along.y,
                   way.start.y + ahead * way.along.y + to_right * way.along.x};
}

/* Whether the move starts by passing over a piece in its row or column. */
static bool is_jump(const UpGrid *grid, const UpMove *move) {
  Way way = way_between(grid, move->cells[0], move->cells[1]);
  if (way.length < 2 * UP_CELL_SIZE || way.along.x * way.along.y != 0)
    return false;
  long stride = lround(way.along.x + way.along.y * grid->columns);
  return grid->cells[move->cells[0] + stride] != UP_CELL_EMPTY;
}

/* An arrow keeps to its right, so that opposite ones lie side by side. Each jump is an arc. */
static void mark_slide(UpCanvas *canvas, const UpGrid *grid, const UpMove *move, UpRole halo) {
  Way way = way_between(grid, move->cells[0], move->cells[1]);
  if (is_jump(grid, move)) {
    for (guint hop = 0; hop < lround(way.length / (2 * UP_CELL_SIZE)); hop++)
      draw_arrow(canvas,
                 (Arrow){on_way(way, 2 * hop * UP_CELL_SIZE + 3, -1),
                         on_way(way, 2 * (hop + 1) * UP_CELL_SIZE - 2, -1), 7.5, move->side, halo});
  } else if (up_grid_is_exit(grid, move->cells[1])) {
    /* A bare board has no margin to draw in. */
    draw_arrow(canvas,
               (Arrow){on_way(way, 3, 7), on_way(way, way.length - 5.5, 7), 0, move->side, halo});
  } else {
    draw_arrow(canvas,
               (Arrow){on_way(way, 5, 3), on_way(way, way.length - 3, 3), 0, move->side, halo});
  }
}

/* Left pushes high and Right low, since both may push one domino. */
static void mark_topple(UpCanvas *canvas, const UpGrid *grid, const UpMove *move, UpRole halo) {
  Way way = way_between(grid, move->cells[0], move->cells[1]);
  double height = (move->side == UP_LEFT ? -5.5 : 3) * way.along.x;
  draw_arrow(canvas, (Arrow){on_way(way, 2.6, height), on_way(way, 9.4, height + 2 * way.along.x),
                             0, move->side, halo});
}

/* An arrow to each other cell that the move changes. */
static void mark_split(const UpGridBoard *board, UpCanvas *canvas, const UpMove *move,
                       UpRole halo) {
  g_autoptr(UpPosition) after = play(board, move);
  const guint8 *cells = after != NULL ? up_position_grid(after)->cells : board->grid->cells;
  for (guint cell = 0; cell < up_grid_n_cells(board->grid); cell++) {
    if (cell == move->cells[0] || cells[cell] == board->grid->cells[cell])
      continue;
    Way way = way_between(board->grid, move->cells[0], cell);
    draw_arrow(canvas,
               (Arrow){on_way(way, 5, 0), on_way(way, way.length - 4, 0), 0, move->side, halo});
  }
}

static void mark_shot(UpCanvas *canvas, UpPoint from, UpPoint at, UpSide side) {
  up_canvas_line(canvas, from, at);
  up_canvas_paint(canvas, (UpStyle){.stroke = up_side_role(side), .width = 0.5, .dash = 1});
  up_canvas_rect(canvas, up_rect_around(at, 6.4, 6.4));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_WIN});
  up_canvas_rect(canvas, up_rect_around(at, 3.4, 3.4));
  up_canvas_paint(canvas, up_side_style(side, 0.6));
}

static void mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const UpGridBoard *board = (const UpGridBoard *)figure;
  const UpGrid *grid = board->grid;
  UpRole halo = wins ? UP_ROLE_WIN : UP_ROLE_CELL;
  if (!lies_on(board, move) ||
      !up_rect_meets(up_rect_grow(bounds_of(grid, move), UP_CELL_SIZE), up_canvas_view(canvas)))
    return;
  switch (board->rules->style) {
  case UP_MOVES_COVER:
    mark_cover(canvas, grid, move, wins);
    break;
  case UP_MOVES_PLACE:
    mark_place(canvas, centre_of(grid, move->cells[0]), up_board_move_owner(board->view, move),
               wins);
    break;
  case UP_MOVES_SLIDE:
    if (wins && move->n_cells > 2)
      mark_shot(canvas, centre_of(grid, move->cells[1]), centre_of(grid, move->cells[2]),
                move->side);
    mark_slide(canvas, grid, move, halo);
    break;
  case UP_MOVES_SPLIT:
    mark_split(board, canvas, move, halo);
    break;
  case UP_MOVES_TOPPLE:
    mark_topple(canvas, grid, move, halo);
    break;
  }
}

static void veil(UpCanvas *canvas, UpRect cell, double strength) {
  double outer = canvas->opacity;
  canvas->opacity *= strength;
  up_canvas_rect(canvas, up_rect_grow(cell, -0.45));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CELL});
  canvas->opacity = outer;
}

/* Veils what a cell holds, and shows a kind faintly in its place. */
static void draw_ghost_kind(const UpGridBoard *board, UpCanvas *canvas, guint cell, guint8 kind) {
  UpRect rect = up_grid_cell_rect(board->grid, cell);
  double outer = canvas->opacity;
  bool replaces = kind != UP_CELL_EMPTY && board->grid->cells[cell] != UP_CELL_EMPTY;
  veil(canvas, rect, replaces ? 1 : 1 - UP_GHOST_OPACITY / 2);
  canvas->opacity *= UP_GHOST_OPACITY;
  up_grid_draw_kind(canvas, &board->rules->kinds[kind], rect);
  canvas->opacity = outer;
}

static void draw_ghost_changes(const UpGridBoard *board, UpCanvas *canvas, const UpGrid *after) {
  bool topples = board->rules->style == UP_MOVES_TOPPLE;
  for (guint cell = 0; cell < up_grid_n_cells(after); cell++) {
    if (after->cells[cell] == board->grid->cells[cell])
      continue;
    if (topples)
      veil(canvas, up_grid_cell_rect(after, cell), 1);
    else
      draw_ghost_kind(board, canvas, cell, after->cells[cell]);
  }
}

static void draw_ghost_move(const UpGridBoard *board, UpCanvas *canvas, const UpMove *move) {
  UpMoveStyle style = board->rules->style;
  g_autoptr(UpPosition) after = style != UP_MOVES_COVER ? play(board, move) : NULL;
  double outer = canvas->opacity;

  if (after != NULL)
    draw_ghost_changes(board, canvas, up_position_grid(after));
  canvas->opacity *= UP_GHOST_OPACITY;
  if (style == UP_MOVES_COVER)
    up_grid_draw_tile(canvas, board->grid, move);
  else if (style == UP_MOVES_TOPPLE && after != NULL)
    up_grid_draw_fall(board, canvas, board->grid, up_position_grid(after), move);
  canvas->opacity = outer;
  if (style != UP_MOVES_COVER && style != UP_MOVES_PLACE && after != NULL)
    mark_move(&board->figure, canvas, move, false);
}

/* What a click would paint, or a cross where the rules forbid that. */
static void draw_ghost_paint(const UpGridBoard *board, UpCanvas *canvas, guint cell, guint8 kind) {
  g_autoptr(UpPosition) painted = up_grid_paint(board->view->position, cell, kind, NULL);
  UpRect cross = up_rect_around(centre_of(board->grid, cell), 9, 9);
  if (painted != NULL) {
    draw_ghost_kind(board, canvas, cell, kind);
    return;
  }
  veil(canvas, up_grid_cell_rect(board->grid, cell), 1 - UP_GHOST_OPACITY);
  up_canvas_line(canvas, (UpPoint){cross.x, cross.y},
                 (UpPoint){up_rect_right(cross), up_rect_bottom(cross)});
  up_canvas_line(canvas, (UpPoint){cross.x, up_rect_bottom(cross)},
                 (UpPoint){up_rect_right(cross), cross.y});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = 1.4});
}

static void draw_chosen(const UpGridBoard *board, UpCanvas *canvas, const UpMove *move) {
  if (move->n_cells >= 2 && board->view->marks->ghost == NULL) {
    draw_ghost_kind(board, canvas, move->cells[0], UP_CELL_EMPTY);
    draw_ghost_kind(board, canvas, move->cells[1], board->grid->cells[move->cells[0]]);
  }
  for (guint i = 0; i < move->n_cells; i++)
    up_canvas_rect(canvas, up_rect_grow(up_grid_cell_rect(board->grid, move->cells[i]), -0.7));
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.4, .crisp = true});
}

static void draw_target(const UpGridBoard *board, UpCanvas *canvas, guint cell) {
  bool empty = up_grid_is_exit(board->grid, cell) || board->grid->cells[cell] == UP_CELL_EMPTY;
  up_canvas_circle(canvas, centre_of(board->grid, cell), empty ? 2.6 : 9);
  up_canvas_paint(canvas, empty ? (UpStyle){.fill = UP_ROLE_ACCENT}
                                : (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.1});
}

static bool is_cell(const UpGridBoard *board, const UpPart *part) {
  return up_board_has_part(board->view, part, UP_PART_CELL) && has_place(board, part->index);
}

void up_grid_draw_marks(const UpGridBoard *board, UpCanvas *canvas) {
  const UpTermView *view = board->view;
  const UpSumMarks *marks = view->marks;
  const UpMove *last = up_board_last_move(view);

  /* A cell that was shot at is blocked, which hides its highlight. */
  if (last != NULL && board->rules->style == UP_MOVES_SLIDE && last->n_cells > 2) {
    up_canvas_circle(canvas, centre_of(board->grid, last->cells[2]), 2.6);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  }
  if (board->before != NULL && board->rules->style == UP_MOVES_TOPPLE) {
    double outer = canvas->opacity;
    canvas->opacity *= FALLEN_OPACITY;
    up_grid_draw_fall(board, canvas, up_position_grid(board->before), board->grid, last);
    canvas->opacity = outer;
  }
  up_board_mark_moves(view, &board->figure, canvas, mark_move);
  if (marks->painting && is_cell(board, &marks->hover) &&
      !up_grid_is_exit(board->grid, marks->hover.index) && marks->paint < board->rules->n_kinds)
    draw_ghost_paint(board, canvas, marks->hover.index, marks->paint);
  if (lies_on(board, marks->ghost))
    draw_ghost_move(board, canvas, marks->ghost);
  if (lies_on(board, marks->chosen))
    draw_chosen(board, canvas, marks->chosen);
  for (guint i = 0; i < marks->n_targets; i++)
    if (is_cell(board, &marks->targets[i]))
      draw_target(board, canvas, marks->targets[i].index);
}
