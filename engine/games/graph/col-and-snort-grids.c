/* Col and Snort on grids, where cells that share a side are joined. */

#include "engine/games/games.h"
#include "engine/games/graph/tints.h"
#include "engine/rules/grid-ruleset.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_STONE,
  RIGHT_STONE,
  BLOCKED,
  LEFT_ONLY,
  RIGHT_ONLY,
};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_STONE] = {'x', UP_LEFT_ALIASES, N_("Left’s stone"), UP_LOOK_STONE, UP_LEFT},
    [RIGHT_STONE] = {'o', UP_RIGHT_ALIASES, N_("Right’s stone"), UP_LOOK_STONE, UP_RIGHT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
    [LEFT_ONLY] = {'<', "", N_("Kept for Left"), UP_LOOK_RESERVED, UP_LEFT},
    [RIGHT_ONLY] = {'>', "", N_("Kept for Right"), UP_LOOK_RESERVED, UP_RIGHT},
};

static guint tint_of(UpTintGame game, const UpGrid *grid, guint cell) {
  const guint8 own = grid->cells[cell];
  guint tint = own == EMPTY        ? UP_TINT_NONE
               : own == LEFT_ONLY  ? UP_TINT_LEFT_ONLY
               : own == RIGHT_ONLY ? UP_TINT_RIGHT_ONLY
                                   : UP_TINT_DEAD;

  for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
    guint next = cell;

    if (up_grid_step(grid, up_steps[step], &next) && kinds[grid->cells[next]].look == UP_LOOK_STONE)
      tint |= up_tint_beside(game, kinds[grid->cells[next]].owner);
  }
  return tint;
}

static void place(guint tint, UpSide side, guint cell, UpGridMoveFunc emit, gpointer data) {
  if (up_tint_allows(tint, side))
    emit(&(UpGridMove){1, {cell}, {side == UP_LEFT ? LEFT_STONE : RIGHT_STONE}}, data);
}

static void col_moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                           gpointer data) {
  place(tint_of(UP_COL, grid, cell), side, cell, emit, data);
}

static void snort_moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                             gpointer data) {
  place(tint_of(UP_SNORT, grid, cell), side, cell, emit, data);
}

/* Whether the second player wins by answering each move half a turn of the board away. That needs
 * opposite tints there, and that the move itself cannot spoil the answer. */
static bool is_won_by_copying(UpTintGame game, const UpSkeleton *board) {
  for (guint cell = 0; cell < board->n_vertices; cell++) {
    const guint image = board->n_vertices - 1 - cell;

    if (board->labels[image] != up_tint_negative(board->labels[cell]))
      return false;
    if (board->labels[cell] == UP_TINT_DEAD)
      continue;
    if (image == cell)
      return false;
    for (guint i = board->starts[cell]; game == UP_SNORT && i < board->starts[cell + 1]; i++)
      if (up_arc_head(board->arcs[i]) == image)
        return false;
  }
  return true;
}

static bool pack(UpTintGame game, const UpGrid *grid, UpParts *parts) {
  const guint n_cells = up_grid_n_cells(grid);
  UpSkeleton skeleton = UP_SKELETON_ON_STACK(n_cells, 2 * n_cells);
  g_autofree UpSkeletonEdge *links = g_new(UpSkeletonEdge, 2 * n_cells + 1);
  guint n_links = 0;

  skeleton.n_vertices = n_cells;
  for (guint cell = 0; cell < n_cells; cell++) {
    skeleton.labels[cell] = tint_of(game, grid, cell);
    for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
      guint next = cell;

      if (up_grid_step(grid, up_steps[step], &next) && next < cell)
        links[n_links++] = (UpSkeletonEdge){(guint16)cell, up_arc(next, 0)};
    }
  }
  up_skeleton_link(&skeleton, links, n_links);
  if (!is_won_by_copying(game, &skeleton))
    up_tints_add_parts(&skeleton, game, parts);
  return true;
}

static bool pack_col(const UpGrid *grid, UpParts *parts) {
  return pack(UP_COL, grid, parts);
}

static bool pack_snort(const UpGrid *grid, UpParts *parts) {
  return pack(UP_SNORT, grid, parts);
}

/* A stone can tint cells of several parts, so only the kernel splits a board. */
#define RULES                                                                                      \
  .kinds = kinds, .n_kinds = G_N_ELEMENTS(kinds), .first_tool = LEFT_STONE, .filler = BLOCKED,     \
  .style = UP_MOVES_PLACE, .sized = true, .negation = UP_GRID_SWAP_OWNERS,                         \
  .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP

static const UpGridRules col_rules = {RULES, .moves_from = col_moves_from, .pack = pack_col};
static const UpGridRules snort_rules = {RULES, .moves_from = snort_moves_from, .pack = pack_snort};

static bool may_be_graph(const char *text) {
  return text != NULL && strpbrk(text, "-=,") != NULL && strchr(text, '|') == NULL;
}

/* A graph is passed on to the game's other ruleset. A dash is also an empty cell, so a few texts
 * could be either. */
static UpPosition *read_position(const UpRuleset *ruleset, const UpArgument *arguments,
                                 guint n_arguments, GError **error) {
  const UpRuleset *on_graphs = ruleset->grid == &col_rules ? &up_col_graph : &up_snort_graph;

  if (n_arguments != 1 || !may_be_graph(arguments[0].string))
    return up_grid_read(ruleset, arguments, n_arguments, error);

  g_autoptr(UpPosition) grid = up_grid_read(ruleset, arguments, 1, NULL);
  g_autoptr(UpPosition) graph =
      on_graphs->read(on_graphs, arguments, 1, grid == NULL ? error : NULL);
  if (grid == NULL || graph == NULL)
    return grid != NULL ? g_steal_pointer(&grid) : g_steal_pointer(&graph);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("this could be a row of cells or a graph: write . for each empty cell, or use %s"),
              on_graphs->name);
  return NULL;
}

const UpRuleset up_col = {
    .name = "Col",
    .usage = "Col(rows, columns), Col(\"x..|..o\") or Col(\"a-b-c-a\")",
    .title = N_("Col"),
    .rules = N_("Put a stone on an empty cell that is not beside one of your own stones. Left has "
                "the solid blue stones, and Right the red."),
    .example = "x...|..o.|....",
    UP_GRID_RULESET_READ_BY(col_rules, read_position),
};

const UpRuleset up_snort = {
    .name = "Snort",
    .usage = "Snort(rows, columns), Snort(\"x..|..o\") or Snort(\"a-b-c-a\")",
    .title = N_("Snort"),
    .rules =
        N_("Put a stone on an empty cell that is not beside an enemy stone. Left has the solid "
           "blue stones, and Right the red."),
    .example = "x...|....|...o",
    UP_GRID_RULESET_READ_BY(snort_rules, read_position),
};
