/* The independent regions of a grid. */

#include "engine/rules/grid-ruleset.h"

enum {
  DISCARDED = G_MAXUINT16
};

/* Labels the cells connected to `start`, and lists them in `found`. Returns how many. */
static guint flood(const UpGrid *grid, const UpConnection *connection, guint start, guint16 label,
                   guint16 *labels, guint16 *found) {
  guint count = 1;

  found[0] = (guint16)start;
  labels[start] = label;
  for (guint i = 0; i < count; i++)
    for (guint step = 0; step < connection->n_steps; step++) {
      guint next = found[i];

      if (up_grid_step(grid, up_steps[step], &next) && labels[next] == 0 &&
          (connection->members >> grid->cells[next] & 1) != 0) {
        labels[next] = label;
        found[count++] = (guint16)next;
      }
    }
  return count;
}

guint up_grid_label_connected(const UpGrid *grid, const UpConnection *connection, guint16 *labels) {
  const guint n_cells = up_grid_n_cells(grid);
  guint16 found[UP_LIMIT_GRID_CELLS];
  guint n_regions = 0;

  memset(labels, 0, n_cells * sizeof *labels);
  for (guint start = 0; start < n_cells; start++) {
    if (labels[start] != 0 || (connection->members >> grid->cells[start] & 1) == 0)
      continue;

    const guint count = flood(grid, connection, start, (guint16)(n_regions + 1), labels, found);
    guint kinds = 0;
    for (guint i = 0; i < count; i++)
      kinds |= 1U << grid->cells[found[i]];

    if (count > 1 && (kinds & connection->needs[0]) != 0 && (kinds & connection->needs[1]) != 0)
      n_regions++;
    else
      for (guint i = 0; i < count; i++)
        labels[found[i]] = DISCARDED;
  }
  for (guint cell = 0; cell < n_cells; cell++)
    labels[cell] = labels[cell] == DISCARDED ? 0 : labels[cell];
  return n_regions;
}

guint up_grid_label_linked(const UpGrid *grid, const guint8 *links, guint16 *labels) {
  guint16 found[UP_LIMIT_GRID_CELLS];
  guint16 n_regions = 0;

  memset(labels, 0, up_grid_n_cells(grid) * sizeof *labels);
  for (guint start = 0; start < up_grid_n_cells(grid); start++) {
    if (labels[start] != 0 || links[start] == 0)
      continue;

    labels[start] = ++n_regions;
    found[0] = (guint16)start;
    for (guint i = 0, count = 1; i < count; i++)
      for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
        guint next = found[i];

        if (links[next] >> step & 1 && up_grid_step(grid, up_steps[step], &next) &&
            labels[next] == 0) {
          labels[next] = n_regions;
          found[count++] = (guint16)next;
        }
      }
  }
  return n_regions;
}

/* The kinds that each cell may ever hold, found by letting every rewrite add to them and take none
 * away. By induction on the play, each move that is ever made is on a line that this links. */
typedef struct {
  const UpGrid *grid;
  guint16 kinds[UP_LIMIT_GRID_CELLS];
  guint8 links[UP_LIMIT_GRID_CELLS];
  bool is_pending[UP_LIMIT_GRID_CELLS];
  guint16 pending[UP_LIMIT_GRID_CELLS]; /* the middles of lines that must be looked at again */
  guint n_pending;
} Prospects;

static void look_again(Prospects *prospects, guint middle) {
  if (!prospects->is_pending[middle])
    prospects->pending[prospects->n_pending++] = (guint16)middle;
  prospects->is_pending[middle] = true;
}

static void allow(Prospects *prospects, guint cell, guint8 kind) {
  if (prospects->kinds[cell] >> kind & 1)
    return;
  prospects->kinds[cell] |= 1U << kind;
  look_again(prospects, cell);
  for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
    guint next = cell;

    if (up_grid_step(prospects->grid, up_steps[step], &next))
      look_again(prospects, next);
  }
}

static void try_rewrite(Prospects *prospects, const UpLineRule *rewrite, guint middle, guint step) {
  const guint back = UP_N_ROOK_STEPS - 1 - step;
  guint line[] = {middle, middle, middle};

  if (!up_grid_step(prospects->grid, up_steps[back], &line[0]) ||
      !up_grid_step(prospects->grid, up_steps[step], &line[2]))
    return;
  for (guint i = 0; i < G_N_ELEMENTS(line); i++)
    if ((prospects->kinds[line[i]] >> rewrite->before[i] & 1) == 0)
      return;

  for (guint i = 0; i < G_N_ELEMENTS(line); i++)
    allow(prospects, line[i], rewrite->after[i]);
  prospects->links[line[0]] |= 1U << step;
  prospects->links[line[1]] |= 1U << step | 1U << back;
  prospects->links[line[2]] |= 1U << back;
}

guint up_grid_label_rewritten(const UpGrid *grid, const UpLineRule *rewrites, guint n_rewrites,
                              guint16 *labels) {
  Prospects prospects = {.grid = grid};

  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++) {
    prospects.kinds[cell] = 1U << grid->cells[cell];
    look_again(&prospects, cell);
  }
  while (prospects.n_pending > 0) {
    const guint middle = prospects.pending[--prospects.n_pending];

    prospects.is_pending[middle] = false;
    for (guint i = 0; i < n_rewrites; i++)
      for (guint step = 0;
           prospects.kinds[middle] >> rewrites[i].before[1] & 1 && step < UP_N_ROOK_STEPS; step++)
        try_rewrite(&prospects, &rewrites[i], middle, step);
  }
  return up_grid_label_linked(grid, prospects.links, labels);
}

/* Its ends are just past the last row and column. */
typedef struct {
  guint16 top;
  guint16 left;
  guint16 bottom;
  guint16 right;
} Box;

static void find_boxes(const UpGrid *grid, const guint16 *labels, guint n_regions, Box *boxes) {
  for (guint label = 0; label <= n_regions; label++)
    boxes[label] = (Box){G_MAXUINT16, G_MAXUINT16, 0, 0};
  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++) {
    Box *box = &boxes[labels[cell]];
    const guint row = cell / grid->columns;
    const guint column = cell % grid->columns;

    box->top = MIN(box->top, row);
    box->left = MIN(box->left, column);
    box->bottom = row + 1;
    box->right = MAX(box->right, column + 1);
  }
}

static guint label_whole(const UpGrid *grid, guint16 *labels) {
  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++)
    labels[cell] = 1;
  return MIN(up_grid_n_cells(grid), 1);
}

void up_grid_foreach_region(const UpGridRules *rules, const UpGrid *grid, UpRegionFunc func,
                            gpointer data) {
  guint16 labels[UP_LIMIT_GRID_CELLS];
  guint8 cells[UP_LIMIT_GRID_CELLS];
  Box boxes[UP_LIMIT_GRID_CELLS + 1];
  const guint n_regions =
      (rules->label_regions != NULL ? rules->label_regions : label_whole)(grid, labels);

  find_boxes(grid, labels, n_regions, boxes);

  for (guint label = 1; label <= n_regions; label++) {
    const Box box = boxes[label];
    const UpGrid region = {box.bottom - box.top, box.right - box.left, cells};
    guint8 *next = cells;

    for (guint row = box.top; row < box.bottom; row++)
      for (guint cell = row * grid->columns + box.left; cell < row * grid->columns + box.right;
           cell++)
        *next++ = labels[cell] == label ? grid->cells[cell] : rules->filler;
    func(&region, labels, label, data);
  }
}

typedef struct {
  const UpPosition *whole;
  GPtrArray *regions;
} Collection;

static bool can_move(const UpPosition *position, UpSide side) {
  g_autoptr(UpMoveList) none = up_move_list_new(0);

  up_grid_list_moves(position, side, none);
  return none->truncated;
}

static void collect_region(const UpGrid *grid, const guint16 *labels, guint label, gpointer data) {
  const Collection *collection = data;
  g_autoptr(UpPosition) position = up_grid_position_new(collection->whole->ruleset, grid);

  if (!can_move(position, UP_LEFT) && !can_move(position, UP_RIGHT))
    return;

  UpRegion *region = g_new(UpRegion, 1);
  region->position = g_steal_pointer(&position);
  region->cells = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint cell = 0; cell < up_grid_n_cells(up_position_grid(collection->whole)); cell++)
    if (labels[cell] == label)
      g_array_append_val(region->cells, cell);
  g_ptr_array_add(collection->regions, region);
}

static void free_region(gpointer data) {
  UpRegion *region = data;

  up_position_unref(region->position);
  g_array_unref(region->cells);
  g_free(region);
}

GPtrArray *up_grid_regions(const UpPosition *position) {
  Collection collection = {position, g_ptr_array_new_with_free_func(free_region)};

  up_grid_foreach_region(position->ruleset->grid, up_position_grid(position), collect_region,
                         &collection);
  return collection.regions;
}
