/* The kernel that solves any grid game from its plain moves, at any size. It serves for games with
 * no kernel of their own, and for regions too large for theirs.
 *
 * A key is the size, then four bits for each cell. Its variant is the tag of the game's rules. */

#include "engine/rules/grid-ruleset.h"
#include "engine/rules/kernel.h"

enum {
  CELLS_PER_WORD = 8,
  MOST_WORDS = 1 + UP_LIMIT_GRID_CELLS / CELLS_PER_WORD,
  MOST_SMALL_MOVES = 12,
};

typedef struct {
  const UpGridRules *rules;
  UpParts *parts;
  const UpGrid *grid; /* that is being expanded */
  UpSide side;
  bool is_impartial; /* either player has the moves of both */
} Splitter;

static const UpKernel grid_kernel;
static const UpKernel impartial_kernel;

static guint encode(const UpGrid *grid, guint32 *words) {
  const guint n_words = 1 + (up_grid_n_cells(grid) + CELLS_PER_WORD - 1) / CELLS_PER_WORD;

  memset(words, 0, n_words * sizeof *words);
  words[0] = grid->rows << 16 | grid->columns;
  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++)
    words[1 + cell / CELLS_PER_WORD] |= (guint32)grid->cells[cell] << cell % CELLS_PER_WORD * 4;
  return n_words;
}

static UpGrid decode(const UpPart *part, guint8 *cells) {
  const UpGrid grid = {part->words[0] >> 16, part->words[0] & 0xffff, cells};

  for (guint cell = 0; cell < up_grid_n_cells(&grid); cell++)
    cells[cell] = part->words[1 + cell / CELLS_PER_WORD] >> cell % CELLS_PER_WORD * 4 & 0xf;
  return grid;
}

static bool precedes(const UpGrid *a, const UpGrid *b) {
  return a->rows != b->rows ? a->rows < b->rows
                            : memcmp(a->cells, b->cells, up_grid_n_cells(a)) < 0;
}

/* Adds the least of the region's images under the symmetries and negation. */
static void add_folded(const Splitter *splitter, const UpGrid *region) {
  const UpGridRules *rules = splitter->rules;
  guint8 cells[3][UP_LIMIT_GRID_CELLS];
  UpGrid negative = {.cells = cells[0]};
  UpGrid image = {.cells = cells[1]};
  UpGrid least = {region->rows, region->columns, cells[2]};
  bool negated = false;

  memcpy(least.cells, region->cells, up_grid_n_cells(region));
  up_grid_transform(rules, region, rules->negation, &negative);
  for (guint negate = 0; negate < 2; negate++)
    for (guint transform = 0; transform <= rules->symmetries; transform++) {
      if ((transform & ~(guint)rules->symmetries) != 0)
        continue;

      up_grid_transform(rules, negate ? &negative : region, transform, &image);
      if (precedes(&image, &least)) {
        const UpGrid spare = least;
        least = image;
        image = spare;
        negated = negate;
      }
    }

  guint32 words[MOST_WORDS];
  const guint n_words = encode(&least, words);
  up_parts_add(splitter->parts, splitter->is_impartial ? &impartial_kernel : &grid_kernel,
               up_worker_tag(splitter->parts->worker, rules), negated && !splitter->is_impartial,
               words, n_words);
}

static void add_region(const UpGrid *region, G_GNUC_UNUSED const guint16 *labels,
                       G_GNUC_UNUSED guint label, gpointer data) {
  const Splitter *splitter = data;

  if (splitter->is_impartial || splitter->rules->pack == NULL ||
      !splitter->rules->pack(region, splitter->parts))
    add_folded(splitter, region);
}

void up_grid_add_parts(const UpGridRules *rules, const UpGrid *grid, UpParts *parts) {
  up_grid_foreach_region(rules, grid, add_region, &(Splitter){.rules = rules, .parts = parts});
}

void up_grid_split(const UpPosition *position, UpParts *parts) {
  up_grid_add_parts(position->ruleset->grid, up_position_grid(position), parts);
}

void up_grid_split_impartially(const UpPosition *position, UpParts *parts) {
  Splitter splitter = {.rules = position->ruleset->grid, .parts = parts, .is_impartial = true};

  up_grid_foreach_region(splitter.rules, up_position_grid(position), add_region, &splitter);
}

static void add_option(const UpGridMove *move, gpointer data) {
  Splitter *splitter = data;
  guint8 cells[UP_LIMIT_GRID_CELLS];
  UpGrid after = {splitter->grid->rows, splitter->grid->columns, cells};

  /* An option here can cost a thousand times more than a tick stands for. */
  up_worker_poll(splitter->parts->worker);
  if (!up_parts_begin_option(splitter->parts))
    return;
  memcpy(cells, splitter->grid->cells, up_grid_n_cells(&after));
  up_grid_apply(splitter->rules, &after, splitter->side, move);
  up_grid_foreach_region(splitter->rules, &after, add_region, splitter);
}

static void add_options(const UpPart *part, UpSide side, bool is_impartial, UpParts *options) {
  guint8 cells[UP_LIMIT_GRID_CELLS];
  const UpGrid grid = decode(part, cells);
  Splitter splitter = {up_worker_tagged(options->worker, part->variant), options, &grid, side,
                       is_impartial};

  for (guint cell = 0; cell < up_grid_n_cells(&grid) && !options->worker->halted; cell++)
    splitter.rules->moves_from(&grid, side, cell, add_option, &splitter);
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  add_options(part, side, false, options);
}

static void expand_impartially(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  add_options(part, UP_LEFT, true, options);
  add_options(part, UP_RIGHT, true, options);
}

static UpAssessment assess(UpWorker *worker, const UpPart *part) {
  const UpGridRules *rules = up_worker_tagged(worker, part->variant);
  guint8 cells[UP_LIMIT_GRID_CELLS];
  const UpGrid grid = decode(part, cells);

  up_worker_poll(worker);
  const gint32 left = worker->halted ? 0 : (gint32)up_grid_count_moves(rules, &grid, UP_LEFT);
  const gint32 right = worker->halted ? 0 : (gint32)up_grid_count_moves(rules, &grid, UP_RIGHT);

  return (UpAssessment){
      .lower = -UP_NO_BOUND,
      .upper = UP_NO_BOUND,
      .merit = (left - right) * (UP_MERIT_OF_A_MOVE / 4),
      .size = left + right,
      .is_small = left + right <= MOST_SMALL_MOVES,
  };
}

static const UpKernel grid_kernel = {.expand = expand, .assess = assess};
static const UpKernel impartial_kernel = {.expand = expand_impartially, .assess = assess};
