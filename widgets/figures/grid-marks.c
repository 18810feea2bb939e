/* Moves on a grid: tiles, arrows, ghosts and targets. */
#include "widgets/figures/grid-board.h"

#include <math.h>

#define TILE_INSET 2.6
#define ARROW_HEAD 4.6

static bool lies_on(const UpGrid *grid, const UpMove *move) {
  for (guint i = 0; i < move->n_cells; i++)
    if (move->cells[i] >= grid->rows * grid->columns)
      return false;
  return true;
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

/* The arrow keeps to its right, so that opposite ones lie side by side. A halo sets it off from the
 * pieces. */
static void draw_arrow(UpCanvas *canvas, UpPoint from, UpPoint to, UpSide side, UpRole halo) {
  double length = hypot(to.x - from.x, to.y - from.y);
  if (length == 0)
    return;
  UpPoint along = {(to.x - from.x) / length, (to.y - from.y) / length};
  UpPoint aside = {-3 * along.y, 3 * along.x};
  UpPoint tail = {from.x + 5 * along.x + aside.x, from.y + 5 * along.y + aside.y};
  UpPoint tip = {to.x - 3 * along.x + aside.x, to.y - 3 * along.y + aside.y};
  UpPoint neck = {tip.x - 0.7 * ARROW_HEAD * along.x, tip.y - 0.7 * ARROW_HEAD * along.y};

  up_canvas_line(canvas, tail, neck);
  up_canvas_arrowhead(canvas, tail, tip, ARROW_HEAD);
  up_canvas_paint(canvas, (UpStyle){halo, halo, .width = halo == UP_ROLE_WIN ? 3.4 : 2.2});
  up_canvas_line(canvas, tail, neck);
  up_canvas_paint(
      canvas,
      (UpStyle){.stroke = up_side_role(side), .width = 1.1, .dash = side == UP_RIGHT ? 2 : 0});
  up_canvas_arrowhead(canvas, tail, tip, ARROW_HEAD);
  up_canvas_paint(canvas, up_side_style(side, 0.6));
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
  if (!lies_on(grid, move) || !up_rect_meets(bounds_of(grid, move), up_canvas_view(canvas)))
    return;
  if (board->rules->style == UP_MOVES_COVER || move->n_cells < 2) {
    mark_cover(canvas, grid, move, wins);
    return;
  }
  UpPoint to = centre_of(grid, move->cells[1]);
  if (wins && move->n_cells > 2)
    mark_shot(canvas, to, centre_of(grid, move->cells[2]), move->side);
  draw_arrow(canvas, centre_of(grid, move->cells[0]), to, move->side,
             wins ? UP_ROLE_WIN : UP_ROLE_CELL);
}

/* Veils what the cell holds, and shows a kind faintly in its place. */
static void draw_ghost_kind(UpCanvas *canvas, const UpCellKind *kind, UpRect cell) {
  canvas->opacity = 1 - UP_GHOST_OPACITY;
  up_canvas_rect(canvas, up_rect_grow(cell, -0.3));
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CELL});
  canvas->opacity = UP_GHOST_OPACITY;
  up_grid_draw_kind(canvas, kind, cell);
  canvas->opacity = 1;
}

static void draw_ghost_move(const UpGridBoard *board, UpCanvas *canvas, const UpMove *move) {
  const UpGrid *grid = board->grid;
  if (board->rules->style == UP_MOVES_COVER) {
    canvas->opacity = UP_GHOST_OPACITY;
    up_grid_draw_tile(canvas, grid, move);
    canvas->opacity = 1;
  } else if (move->n_cells >= 2) {
    const UpCellKind *kinds = board->rules->kinds;
    draw_ghost_kind(canvas, &kinds[UP_CELL_EMPTY], up_grid_cell_rect(grid, move->cells[0]));
    draw_ghost_kind(canvas, &kinds[grid->cells[move->cells[0]]],
                    up_grid_cell_rect(grid, move->cells[1]));
    if (move->n_cells > 2)
      draw_ghost_kind(canvas, &(UpCellKind){.look = UP_LOOK_BLOCKED},
                      up_grid_cell_rect(grid, move->cells[2]));
  }
}

static void draw_chosen(const UpGridBoard *board, UpCanvas *canvas, const UpMove *move) {
  if (move->n_cells >= 2 && board->view->marks->ghost == NULL)
    draw_ghost_move(board, canvas, move);
  for (guint i = 0; i < move->n_cells; i++)
    up_canvas_rect(canvas, up_rect_grow(up_grid_cell_rect(board->grid, move->cells[i]), -0.7));
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.4, .crisp = true});
}

static void draw_target(const UpGridBoard *board, UpCanvas *canvas, guint cell) {
  bool empty = board->grid->cells[cell] == UP_CELL_EMPTY;
  up_canvas_circle(canvas, centre_of(board->grid, cell), empty ? 2.6 : 9);
  up_canvas_paint(canvas, empty ? (UpStyle){.fill = UP_ROLE_ACCENT}
                                : (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.1});
}

static bool is_cell(const UpGridBoard *board, const UpPart *part) {
  return up_board_has_part(board->view, part, UP_PART_CELL) &&
         part->index < board->grid->rows * board->grid->columns;
}

void up_grid_draw_marks(const UpGridBoard *board, UpCanvas *canvas) {
  const UpBoardView *view = board->view;
  const UpSumMarks *marks = view->marks;
  const UpMove *last = up_board_last_move(view);

  /* A cell that was shot at is blocked, which hides its highlight. */
  if (last != NULL && board->rules->style == UP_MOVES_SLIDE && last->n_cells > 2) {
    up_canvas_circle(canvas, centre_of(board->grid, last->cells[2]), 2.6);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  }
  up_board_mark_moves(view, &board->figure, canvas, mark_move);
  if (marks->painting && is_cell(board, &marks->hover) && marks->paint < board->rules->n_kinds)
    draw_ghost_kind(canvas, &board->rules->kinds[marks->paint],
                    up_grid_cell_rect(board->grid, marks->hover.index));
  if (up_board_has_move(view, marks->ghost) && lies_on(board->grid, marks->ghost))
    draw_ghost_move(board, canvas, marks->ghost);
  if (up_board_has_move(view, marks->chosen) && lies_on(board->grid, marks->chosen))
    draw_chosen(board, canvas, marks->chosen);
  for (guint i = 0; i < marks->n_targets; i++)
    if (is_cell(board, &marks->targets[i]))
      draw_target(board, canvas, marks->targets[i].index);
}
