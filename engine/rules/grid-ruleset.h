/* For grid games: the ruleset that their UpGridRules imply, and helpers for writing those rules. */
#pragma once

#include "engine/rules/editing.h"
#include "engine/rules/grid.h"

/* The fields of an UpRuleset that are the same for every grid game. */
#define UP_GRID_RULESET(rules) UP_GRID_RULESET_READ_BY(rules, up_grid_read)
#define UP_GRID_RULESET_READ_BY(rules, reader)                                                     \
  .shape = UP_SHAPE_GRID, .grid = &(rules), .editing = &up_grid_editing, .read = (reader),         \
  .print = up_grid_print, .list_moves = up_grid_list_moves, .read_move = up_grid_read_move,        \
  .play = up_grid_play, .negate = up_grid_negate, .split = up_grid_split

#define UP_EMPTY_ALIASES "_-·□☐"
#define UP_BLOCKED_ALIASES "■█"
#define UP_LEFT_ALIASES "XLlBb●"
#define UP_RIGHT_ALIASES "ORrWw○"

UpPosition *up_grid_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                         GError **error);
void up_grid_print(const UpPosition *position, GString *text);
void up_grid_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);
bool up_grid_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_grid_play(const UpPosition *position, UpSide side, const char *text);
UpPosition *up_grid_negate(const UpPosition *position);
void up_grid_split(const UpPosition *position, UpParts *parts);

/* The parts of the game in which either player has the moves of both. They keep its game tree. */
void up_grid_split_impartially(const UpPosition *position, UpParts *parts);

/* up_grid_split() under other rules, whose address the engine keeps. */
void up_grid_add_parts(const UpGridRules *rules, const UpGrid *grid, UpParts *parts);

/* A position with a copy of the grid, which is within the limits and the rules. */
UpPosition *up_grid_position_new(const UpRuleset *ruleset, const UpGrid *grid);

/* The same, but it fails if the rules forbid the grid. */
UpPosition *up_grid_position_try(const UpRuleset *ruleset, const UpGrid *grid, GError **error);

bool up_grid_check_size(const UpGridRules *rules, guint64 rows, guint64 columns, GError **error);

typedef struct {
  int down;
  int right;
} UpStep;

enum {
  UP_N_ROOK_STEPS = 4,
  UP_N_KING_STEPS = 8,
};

/* The rook's steps come first, and the reverse of its step i is step 3 - i. */
extern const UpStep up_steps[UP_N_KING_STEPS];

/* Moves `cell` by one step, unless that leaves the grid. */
static inline bool up_grid_step(const UpGrid *grid, UpStep step, guint *cell) {
  const guint row = *cell / grid->columns + (guint)step.down;
  const guint column = *cell % grid->columns + (guint)step.right;

  if (row >= grid->rows || column >= grid->columns)
    return false;
  *cell = row * grid->columns + column;
  return true;
}

static inline void up_grid_apply(const UpGridRules *rules, UpGrid *grid, UpSide side,
                                 const UpGridMove *move) {
  if (rules->side_effects != NULL)
    rules->side_effects(grid, side, move);
  for (guint i = 0; i < move->n_cells; i++)
    if (!up_grid_is_exit(grid, move->cells[i]))
      grid->cells[move->cells[i]] = move->kinds[i];
}

guint up_grid_count_moves(const UpGridRules *rules, const UpGrid *grid, UpSide side);

/* `image` has room for the cells. `transform` is of UpGridTransform. */
void up_grid_transform(const UpGridRules *rules, const UpGrid *grid, guint transform,
                       UpGrid *image);

/* How cells join into regions. Sets of kinds have the bit 1 << kind. */
typedef struct {
  guint members;  /* the kinds that regions are made of */
  guint n_steps;  /* UP_N_ROOK_STEPS or UP_N_KING_STEPS */
  guint needs[2]; /* a region counts if it has two cells, and a kind from each of these sets */
} UpConnection;

/* A `label_regions` for games whose regions are connected sets of cells. */
guint up_grid_label_connected(const UpGrid *grid, const UpConnection *connection, guint16 *labels);

/* The same for any way of joining neighbours. links[cell] has the bit 1 << i if the rook's step i
 * leads to a cell that it is joined to, which is joined to it in turn. */
guint up_grid_label_linked(const UpGrid *grid, const guint8 *links, guint16 *labels);

/* A change to the kinds of three cells in a line, in any of the rook's directions. */
typedef struct {
  guint8 before[3];
  guint8 after[3];
} UpLineRule;

/* A `label_regions` for games in which each move is a series of these. */
guint up_grid_label_rewritten(const UpGrid *grid, const UpLineRule *rewrites, guint n_rewrites,
                              guint16 *labels);

/* Called with a region, cropped, and the labels of the whole grid. */
typedef void (*UpRegionFunc)(const UpGrid *region, const guint16 *labels, guint label,
                             gpointer data);

void up_grid_foreach_region(const UpGridRules *rules, const UpGrid *grid, UpRegionFunc func,
                            gpointer data);
