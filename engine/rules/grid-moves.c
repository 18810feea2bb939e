/* The plain moves of grid positions, and their text. */

#include "engine/rules/grid-ruleset.h"

enum {
  N_LETTERS = 26
};

static const char *const exit_names[] = {"west", "east"};

static void append_column(GString *text, guint column) {
  if (column >= N_LETTERS)
    append_column(text, column / N_LETTERS - 1);
  g_string_append_c(text, (char)('a' + column % N_LETTERS));
}

static void append_cell(GString *text, const UpGrid *grid, guint cell) {
  if (up_grid_is_exit(grid, cell)) {
    g_string_append(text, exit_names[up_grid_exit_is_east(grid, cell)]);
    return;
  }
  append_column(text, cell % grid->columns);
  g_string_append_printf(text, "%u", grid->rows - cell / grid->columns);
}

char *up_grid_column_name(guint column) {
  GString *text = g_string_new(NULL);

  append_column(text, column);
  return g_string_free(text, FALSE);
}

char *up_grid_cell_name(const UpGrid *grid, guint cell) {
  GString *text = g_string_new(NULL);

  append_cell(text, grid, cell);
  return g_string_free(text, FALSE);
}

static UpMove describe(const UpGrid *grid, UpSide side, const UpGridMove *played) {
  UpMove move = {.side = side, .n_cells = played->n_cells};
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < played->n_cells; i++) {
    if (i > 0)
      g_string_append_c(text, i == 1 ? '-' : '/');
    append_cell(text, grid, played->cells[i]);
    move.cells[i] = played->cells[i];
  }
  move.text = g_string_free(text, FALSE);
  return move;
}

typedef struct {
  const UpGrid *grid;
  UpSide side;
  UpMoveList *list;
} Listing;

static void list_move(const UpGridMove *move, gpointer data) {
  const Listing *listing = data;

  if (!listing->list->truncated)
    up_move_list_take(listing->list, describe(listing->grid, listing->side, move));
}

void up_grid_list_moves_from(const UpPosition *position, UpSide side, guint cell,
                             UpMoveList *list) {
  Listing listing = {up_position_grid(position), side, list};

  position->ruleset->grid->moves_from(listing.grid, side, cell, list_move, &listing);
}

void up_grid_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const guint n_cells = up_grid_n_cells(up_position_grid(position));

  for (guint cell = 0; cell < n_cells && !list->truncated; cell++)
    up_grid_list_moves_from(position, side, cell, list);
}

static void count_move(G_GNUC_UNUSED const UpGridMove *move, gpointer count) {
  ++*(guint *)count;
}

guint up_grid_count_moves(const UpGridRules *rules, const UpGrid *grid, UpSide side) {
  guint count = 0;

  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++)
    rules->moves_from(grid, side, cell, count_move, &count);
  return count;
}

/* Reads a cell's name and passes it. */
static bool read_cell(const UpGrid *grid, const char **text, guint *cell) {
  const char *next = *text;
  guint column = 0;
  guint rank = 0;

  for (; g_ascii_isalpha(*next) && column <= grid->columns; next++)
    column = column * N_LETTERS + (guint)(g_ascii_tolower(*next) - 'a') + 1;
  for (; g_ascii_isdigit(*next) && rank <= grid->rows; next++)
    rank = rank * 10 + (guint)(*next - '0');
  if (column == 0 || column > grid->columns || rank == 0 || rank > grid->rows)
    return false;

  *cell = (grid->rows - rank) * grid->columns + column - 1;
  *text = next;
  return true;
}

/* The same for the exit that ends a move which starts at `from`. */
static bool read_exit(const UpGrid *grid, const char **text, guint from, guint *exit) {
  for (guint east = 0; east < G_N_ELEMENTS(exit_names); east++)
    if (g_ascii_strcasecmp(*text, exit_names[east]) == 0) {
      *exit = up_grid_exit(grid, from, east);
      *text += strlen(*text);
      return true;
    }
  return false;
}

typedef struct {
  UpGridMove move;
  bool is_legal;
} Wanted;

static void match_move(const UpGridMove *move, gpointer data) {
  Wanted *wanted = data;

  if (move->n_cells == wanted->move.n_cells &&
      memcmp(move->cells, wanted->move.cells, move->n_cells * sizeof *move->cells) == 0)
    *wanted = (Wanted){*move, true};
}

static bool find_move(const UpPosition *position, UpSide side, const char *text, UpGridMove *move) {
  const UpGridRules *rules = position->ruleset->grid;
  const UpGrid *grid = up_position_grid(position);
  Wanted wanted = {0};
  guint *cells = wanted.move.cells;

  do {
    const guint i = wanted.move.n_cells++;

    if (i > 0 && (*text == '-' || *text == '/'))
      text++;
    if (i == UP_MOVE_MAX_CELLS || !(read_cell(grid, &text, &cells[i]) ||
                                    (i > 0 && read_exit(grid, &text, cells[0], &cells[i]))))
      return false;
  } while (*text != '\0');

  /* A tile's ends may be named in either order. */
  if (rules->style == UP_MOVES_COVER && wanted.move.n_cells == 2 && cells[0] > cells[1]) {
    const guint first = cells[1];
    cells[1] = cells[0];
    cells[0] = first;
  }
  rules->moves_from(grid, side, cells[0], match_move, &wanted);
  *move = wanted.move;
  return wanted.is_legal;
}

bool up_grid_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  UpGridMove found;

  if (!find_move(position, side, text, &found))
    return false;
  *move = describe(up_position_grid(position), side, &found);
  return true;
}

UpPosition *up_grid_play(const UpPosition *position, UpSide side, const char *text) {
  UpGridMove move;

  if (!find_move(position, side, text, &move))
    return NULL;

  UpPosition *after = up_grid_position_new(position->ruleset, up_position_grid(position));
  UpGrid grid = *up_position_grid(after);
  up_grid_apply(position->ruleset->grid, &grid, side, &move);
  return after;
}
