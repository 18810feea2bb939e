#include "engine/games/impartial/version.h"
#include "widgets/board-view-private.h"

#include "engine/rules/grid.h"

#include <math.h>

/* An exit is not one. */
static bool is_cell_of(const UpBoardView *self, const UpPart *part, UpMoveStyle style) {
  const UpPosition *term = part->kind == UP_PART_CELL ? self->sum->terms[part->term] : NULL;

  return term != NULL && term->ruleset->grid->style == style &&
         !up_grid_is_exit(up_position_grid(term), part->index);
}

/* The mover's own come last, unless Shift is down. */
static void add_moves_from(const UpBoardView *self, guint term, guint cell, UpMoveList *moves) {
  const UpSide last = self->shifted ? up_opponent(up_board_mover(self)) : up_board_mover(self);
  const UpSide sides[] = {up_opponent(last), last};

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    if (up_board_may_use(self, term, sides[i]))
      up_grid_list_moves_from(self->sum->terms[term], sides[i], cell, moves);
}

static UpMoveList *moves_from(const UpBoardView *self, const UpPart *cell) {
  UpMoveList *moves = up_move_list_new(G_MAXUINT);

  add_moves_from(self, cell->term, cell->index, moves);
  return moves;
}

UpMove *up_board_own_move(const UpBoardView *self, const UpMove *move, guint term) {
  UpMove *copy = up_move_copy(move);

  copy->term = term;
  up_move_adopt(copy, self->sum->terms[term], up_board_mover(self));
  return copy;
}

void up_board_play_click(UpBoardView *self, UpAim aim) {
  g_autoptr(UpMove) move = up_board_shape_at(self, &aim.part)->play_preview(self, aim);

  up_board_play_cancel(self);
  if (move != NULL)
    self->host->move(move, self->host_data);
}

/* Tiles */

/* How far the tile's centre is from a point, which is given in cells from the centre of `cell`; or
 * infinity if the tile does not cover that cell. */
static double tile_distance(const UpMove *tile, const UpGrid *grid, guint cell, UpPoint point) {
  bool covers = false;
  UpPoint total = {0};

  for (guint i = 0; i < tile->n_cells; i++) {
    covers = covers || tile->cells[i] == cell;
    total.x += (int)(tile->cells[i] % grid->columns) - (int)(cell % grid->columns);
    total.y += (int)(tile->cells[i] / grid->columns) - (int)(cell / grid->columns);
  }
  return covers ? hypot(total.x / tile->n_cells - point.x, total.y / tile->n_cells - point.y)
                : INFINITY;
}

/* The moves that start near enough to `cell` to cover it. */
static UpMoveList *tiles_near(const UpBoardView *self, guint term, guint cell) {
  const UpGrid *grid = up_position_grid(self->sum->terms[term]);
  UpMoveList *list = up_move_list_new(G_MAXUINT);
  guint reach = UP_MOVE_MAX_CELLS - 1;
  guint row = cell / grid->columns;
  guint column = cell % grid->columns;

  for (guint r = row - MIN(row, reach); r <= MIN(row + reach, grid->rows - 1); r++)
    for (guint c = column - MIN(column, reach); c <= MIN(column + reach, grid->columns - 1); c++)
      add_moves_from(self, term, r * grid->columns + c, list);
  return list;
}

static UpMove *tile_under(const UpBoardView *self, UpAim aim) {
  const UpPosition *term = self->sum->terms[aim.part.term];
  g_autoptr(UpMoveList) tiles = tiles_near(self, aim.part.term, aim.part.index);
  const UpMove *best = NULL;
  double least = INFINITY;
  UpRect rect = {0};

  up_figure_part_rect(self->figure, &aim.part, &rect);
  UpPoint centre = up_rect_centre(rect);
  UpPoint point = {(aim.point.x - centre.x) / UP_CELL_SIZE,
                   (aim.point.y - centre.y) / UP_CELL_SIZE};
  for (guint i = 0; i < tiles->moves->len; i++) {
    const UpMove *tile = up_move_list_get(tiles, i);
    double distance = tile_distance(tile, up_position_grid(term), aim.part.index, point);
    if (distance < least) {
      least = distance;
      best = tile;
    }
  }
  return best != NULL ? up_board_own_move(self, best, aim.part.term) : NULL;
}

/* Pieces */

/* The move that one click on a cell makes, if it has any. A domino falls towards the half of its
 * cell that the pointer is in, and its fall to the west is listed first. */
static UpMove *move_at(const UpBoardView *self, UpAim aim) {
  g_autoptr(UpMoveList) moves = moves_from(self, &aim.part);
  UpRect rect = {0};

  if (moves->moves->len == 0)
    return NULL;
  up_figure_part_rect(self->figure, &aim.part, &rect);
  guint index = aim.point.x < up_rect_centre(rect).x ? 0 : moves->moves->len - 1;
  return up_board_own_move(self, up_move_list_get(moves, index), aim.part.term);
}

/* Any place on one side of a chosen domino stands for the exit on that side. */
static guint place_meant(const UpBoardView *self, const UpPart *part) {
  guint chosen = self->pick.chosen.cells[0];

  if (!is_cell_of(self, part, UP_MOVES_TOPPLE) || part->index == chosen)
    return part->index;
  return up_grid_exit(up_position_grid(self->sum->terms[part->term]), chosen, part->index > chosen);
}

static bool continues(const UpMove *move, const UpMove *chosen) {
  return move->n_cells > chosen->n_cells &&
         memcmp(move->cells, chosen->cells, chosen->n_cells * sizeof(guint)) == 0;
}

/* A move that goes on from the chosen cells to this part, or NULL. */
static const UpMove *continuation(const UpBoardView *self, const UpPart *part) {
  const UpPick *pick = &self->pick;

  if (pick->candidates == NULL || part->kind != UP_PART_CELL || part->term != pick->chosen.term)
    return NULL;

  for (guint i = 0; i < pick->candidates->moves->len; i++) {
    const UpMove *move = up_move_list_get(pick->candidates, i);
    if (continues(move, &pick->chosen) &&
        move->cells[pick->chosen.n_cells] == place_meant(self, part))
      return move;
  }
  return NULL;
}

GArray *up_board_play_targets(const UpBoardView *self) {
  const UpPick *pick = &self->pick;
  GArray *targets = g_array_new(false, false, sizeof(UpPart));
  bool listed[UP_LIMIT_GRID_CELLS + 2 * UP_LIMIT_GRID_SIDE] = {false};

  for (guint i = 0; pick->candidates != NULL && i < pick->candidates->moves->len; i++) {
    const UpMove *move = up_move_list_get(pick->candidates, i);
    if (!continues(move, &pick->chosen) || listed[move->cells[pick->chosen.n_cells]])
      continue;
    UpPart target = {UP_PART_CELL, pick->chosen.term, .index = move->cells[pick->chosen.n_cells]};
    listed[target.index] = true;
    g_array_append_val(targets, target);
  }
  return targets;
}

bool up_board_play_cancel(UpBoardView *self) {
  bool picking = self->pick.candidates != NULL;

  g_clear_pointer(&self->pick.candidates, up_move_list_free);
  return picking;
}

/* A second press on the chosen piece puts it down again. */
static void pick_up(UpBoardView *self, const UpPart *part) {
  const UpMove *chosen = &self->pick.chosen;
  bool again =
      up_board_play_cancel(self) && chosen->term == part->term && chosen->cells[0] == part->index;

  if (again || !(is_cell_of(self, part, UP_MOVES_SLIDE) || is_cell_of(self, part, UP_MOVES_TOPPLE)))
    return;

  g_autoptr(UpMoveList) moves = moves_from(self, part);
  if (moves->moves->len > 0)
    self->pick = (UpPick){
        .chosen = {.side = up_board_mover(self),
                   .term = part->term,
                   .n_cells = 1,
                   .cells = {part->index}},
        .candidates = g_steal_pointer(&moves),
    };
}

/* Forms */

static UpMove *choose_option(const UpPart *part) {
  g_autofree char *text = g_strdup_printf("%c%u", "LR"[part->side], part -> index + 1);

  return up_move_copy(&(UpMove){part->side, part->term, text, 1, {part->index}});
}

UpMove *up_board_play_preview(const UpBoardView *self, UpAim aim) {
  const UpPart *part = &aim.part;

  if (!self->scene.human_to_move)
    return NULL;
  if (part->kind == UP_PART_OPTION && part->side == up_board_mover(self))
    return choose_option(part);
  if (is_cell_of(self, part, UP_MOVES_COVER))
    return tile_under(self, aim);
  /* The keys cannot aim at half a cell, so they choose a domino and then a side. */
  if (is_cell_of(self, part, UP_MOVES_PLACE) || is_cell_of(self, part, UP_MOVES_SPLIT) ||
      (is_cell_of(self, part, UP_MOVES_TOPPLE) && !self->keyboard && self->pick.candidates == NULL))
    return move_at(self, aim);

  const UpMove *move = continuation(self, part);
  bool completes = move != NULL && move->n_cells == self->pick.chosen.n_cells + 1;
  return completes ? up_board_own_move(self, move, part->term) : NULL;
}

void up_board_play_press(UpBoardView *self, UpAim aim) {
  g_autoptr(UpMove) move = up_board_play_preview(self, aim);
  UpMove *chosen = &self->pick.chosen;

  if (!self->scene.human_to_move)
    return;
  if (move != NULL)
    self->host->move(move, self->host_data);
  else if (continuation(self, &aim.part) != NULL)
    chosen->cells[chosen->n_cells++] = aim.part.index;
  else
    pick_up(self, &aim.part);
}

void up_board_play_drop(UpBoardView *self, UpAim aim) {
  if (continuation(self, &aim.part) != NULL)
    up_board_play_press(self, aim);
}
