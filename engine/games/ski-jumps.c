/* Ski Jumps, from Winning Ways. */

#include "engine/games/games.h"
#include "engine/rules/grid-ruleset.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_JUMPER,
  RIGHT_JUMPER,
  LEFT_SLIPPER,
  RIGHT_SLIPPER,
};

static const guint8 jumpers[2] = {LEFT_JUMPER, RIGHT_JUMPER};
static const guint8 slippers[2] = {LEFT_SLIPPER, RIGHT_SLIPPER};

static bool is_skier(guint8 kind, UpSide side) {
  return kind == jumpers[side] || kind == slippers[side];
}

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  const guint8 skier = grid->cells[cell];
  const guint landing = cell + 2 * grid->columns;

  if (!is_skier(skier, side))
    return;
  if (skier == jumpers[side] && landing < up_grid_n_cells(grid) && grid->cells[landing] == EMPTY &&
      is_skier(grid->cells[cell + grid->columns], up_opponent(side)))
    emit(&(UpGridMove){2, {cell, landing}, {EMPTY, skier}}, data);

  for (guint to = cell; up_grid_step(grid, (UpStep){0, side == UP_LEFT ? 1 : -1}, &to);) {
    if (grid->cells[to] != EMPTY)
      return;
    emit(&(UpGridMove){2, {cell, to}, {EMPTY, skier}}, data);
  }
  emit(&(UpGridMove){2, {cell, up_grid_exit(grid, cell, side == UP_LEFT)}, {EMPTY}}, data);
}

static void side_effects(UpGrid *grid, UpSide side, const UpGridMove *move) {
  if (!up_grid_is_exit(grid, move->cells[1]) &&
      move->cells[1] == move->cells[0] + 2 * grid->columns)
    grid->cells[move->cells[0] + grid->columns] = slippers[up_opponent(side)];
}

/* The single steps that take a side's skier from a column off the board. */
static guint run_from(const UpGrid *grid, UpSide side, guint column) {
  return side == UP_LEFT ? grid->columns - column : column + 1;
}

/* The longest runs that the skiers in a row may ever have ahead of them, by UpSide. */
typedef struct {
  guint16 skier[2];
  guint16 jumper[2];
} Runs;

static Runs find_runs(const UpGrid *grid, guint row) {
  Runs runs = {0};

  for (guint column = 0; column < grid->columns; column++)
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const guint8 kind = grid->cells[row * grid->columns + column];

      if (is_skier(kind, side))
        runs.skier[side] = MAX(runs.skier[side], run_from(grid, side, column));
      if (kind == jumpers[side])
        runs.jumper[side] = MAX(runs.jumper[side], run_from(grid, side, column));
    }
  return runs;
}

/* Only a jump joins rows, and it needs a jumper that has not yet passed an opponent in the row
 * below. The jumper lands no further back than it was. */
static guint label_regions(const UpGrid *grid, guint16 *labels) {
  Runs runs[UP_LIMIT_GRID_SIDE];
  guint end_of_region = 0;
  guint16 n_regions = 0;

  for (guint row = 0; row < grid->rows; row++)
    runs[row] = find_runs(grid, row);
  for (guint row = 0; row < grid->rows; row++) {
    if (row >= end_of_region && runs[row].skier[UP_LEFT] + runs[row].skier[UP_RIGHT] > 0) {
      n_regions++;
      end_of_region = row + 1;
    }
    for (UpSide side = UP_LEFT; side <= UP_RIGHT && row + 2 < grid->rows; side++) {
      const guint16 run = runs[row].jumper[side];

      if ((guint)run + runs[row + 1].skier[up_opponent(side)] > grid->columns) {
        end_of_region = row + 3;
        runs[row + 2].skier[side] = MAX(runs[row + 2].skier[side], run);
        runs[row + 2].jumper[side] = MAX(runs[row + 2].jumper[side], run);
      }
    }
    for (guint column = 0; column < grid->columns; column++)
      labels[row * grid->columns + column] = row < end_of_region ? n_regions : 0;
  }
  return n_regions;
}

/* In a lone row whose opponents have passed each other, nobody can hinder a player from making each
 * single step a move, with the foremost skier first. */
static bool pack(const UpGrid *region, UpParts *parts) {
  const Runs runs = find_runs(region, 0);
  gint32 lead = 0;

  if (region->rows > 1 || (guint)runs.skier[UP_LEFT] + runs.skier[UP_RIGHT] > region->columns)
    return false;
  for (guint column = 0; column < region->columns; column++)
    if (is_skier(region->cells[column], UP_LEFT))
      lead += (gint32)run_from(region, UP_LEFT, column);
    else if (is_skier(region->cells[column], UP_RIGHT))
      lead -= (gint32)run_from(region, UP_RIGHT, column);
  up_parts_add_integer(parts, lead);
  return true;
}

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_JUMPER] = {'L', "X", N_("Left’s jumper"), UP_LOOK_JUMPER, UP_LEFT},
    [RIGHT_JUMPER] = {'R', "O", N_("Right’s jumper"), UP_LOOK_JUMPER, UP_RIGHT},
    [LEFT_SLIPPER] = {'l', "x", N_("Left’s slipper"), UP_LOOK_SLIPPER, UP_LEFT},
    [RIGHT_SLIPPER] = {'r', "o", N_("Right’s slipper"), UP_LOOK_SLIPPER, UP_RIGHT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = LEFT_JUMPER,
    .style = UP_MOVES_SLIDE,
    .exits = true,
    .negation = UP_GRID_MIRROR | UP_GRID_SWAP_OWNERS,
    .moves_from = moves_from,
    .side_effects = side_effects,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_ski_jumps = {
    .name = "SkiJumps",
    .usage = "SkiJumps(\"L..|..R|...\")",
    .title = N_("Ski Jumps"),
    .rules = N_("Left’s skiers slide right and Right’s left, even off the board. A jumper may leap "
                "down over an opponent, who becomes a slipper and cannot jump."),
    .example = "L....|....R|.....",
    UP_GRID_RULESET(rules),
};
