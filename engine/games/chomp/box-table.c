/* The tables of bars with several layers.
 *
 * Each layer is a staircase, known by its rank within that layer of the frame. Bars are ranked as
 * in a dictionary by those numbers, so a rank is a sum of one term a layer. The term depends on the
 * layer before, which bounds the choice. */
#include "engine/games/chomp/table.h"

enum {
  /* Far more than any budget has room for, and few enough to be multiplied. */
  MOST_STAIRS = 1 << 28
};

struct UpRankedLayer {
  const UpStairs *stairs;
  /* For each staircase of the layer before, and each rank of this one up to its count: the ways to
   * fill this layer and all later ones, with a lower rank here. The first layer has one such row.
   */
  guint64 *lower;
  /* For each staircase, and each place of a layer: the rank after a bite there, or else its own. */
  guint32 *bitten;
};

static guint n_places(const UpBarTable *table) {
  return table->frame.rows * table->frame.columns;
}

static guint64 *lower_under(const UpRankedLayer *layer, guint64 before) {
  return layer->lower + before * (layer->stairs->count + 1);
}

static void list_bites(UpWorker *worker, const UpBarTable *table, UpRankedLayer *layer) {
  const UpStairs *stairs = layer->stairs;
  guint16 lengths[UP_LIMIT_BAR_SIDE];

  layer->bitten = up_bar_table_alloc(worker, stairs->count * n_places(table) * sizeof(guint32));
  for (guint64 rank = 0; rank < stairs->count && !up_worker_tick(worker); rank++) {
    guint32 *bitten = layer->bitten + rank * n_places(table);

    up_stairs_unrank(stairs, rank, lengths);
    for (guint column = 0; column < table->frame.columns; column++)
      for (guint64 row = stairs->n_rows, left = rank; row-- > 0;) {
        const guint64 *shorter = stairs->rows[row].shorter;

        left -= shorter[lengths[row]] - shorter[MIN(lengths[row], column)];
        bitten[row * table->frame.columns + column] = (guint32)left;
      }
  }
}

static bool lies_within(const guint16 *inner, const guint16 *outer, guint n_rows) {
  for (guint row = 0; row < n_rows; row++)
    if (inner[row] > outer[row])
      return false;
  return true;
}

/* `before` and `next` are NULL at the ends. Returns the count under the whole layer before. */
static guint64 count_lower(UpWorker *worker, const UpStairs *before, UpRankedLayer *layer,
                           const UpRankedLayer *next) {
  const UpStairs *stairs = layer->stairs;
  const guint64 n_before = before != NULL ? before->count : 1;
  g_autofree guint16 *outer = g_new0(guint16, stairs->n_rows);
  g_autofree guint16 *inner = g_new0(guint16, stairs->n_rows);
  guint64 total = 0;

  layer->lower = up_bar_table_alloc(worker, n_before * (stairs->count + 1) * sizeof(guint64));
  for (guint64 i = 0; i < n_before && !worker->halted; i++) {
    if (before != NULL)
      up_stairs_unrank(before, i, outer);
    total = 0;
    for (guint64 rank = 0; rank < stairs->count && !up_worker_tick(worker); rank++) {
      if (rank == 0)
        up_stairs_unrank(stairs, rank, inner);
      else
        up_stairs_advance(stairs, inner);
      if (before == NULL || lies_within(inner, outer, stairs->n_rows))
        total += next != NULL ? lower_under(next, rank)[next->stairs->count] : 1;
      lower_under(layer, i)[rank + 1] = total = MIN(total, UP_MOST_RANKS + 1);
    }
  }
  return total;
}

guint64 up_box_table_rank_frame(UpWorker *worker, UpBarTable *table) {
  const guint n_layers = table->frame.layers;
  UpRankedLayer *layers = up_bar_table_alloc(worker, n_layers * sizeof *layers);
  guint64 count = 0;

  for (guint i = 0; i < n_layers && !worker->halted; i++) {
    layers[i].stairs = up_bar_table_rank_layer(worker, table, i);
    if (layers[i].stairs == NULL || layers[i].stairs->count > MOST_STAIRS) {
      up_worker_halt_for_memory(worker);
      return 0;
    }
  }
  for (guint i = n_layers; i-- > 0 && count <= UP_MOST_RANKS && !worker->halted;) {
    count = count_lower(worker, i > 0 ? layers[i - 1].stairs : NULL, &layers[i],
                        i + 1 < n_layers ? &layers[i + 1] : NULL);
    list_bites(worker, table, &layers[i]);
  }
  table->layers = layers;
  return count;
}

guint64 up_box_table_rank(const UpBarTable *table, const UpBar *bar) {
  guint64 rank = 0;

  for (guint64 i = 0, before = 0; i < bar->layers; i++) {
    const UpRankedLayer *layer = &table->layers[i];
    const guint64 own = up_stairs_rank(layer->stairs, bar->lengths + i * bar->rows, bar->rows);

    rank += lower_under(layer, before)[own];
    before = own;
  }
  return rank;
}

/* One layer of the position at hand. */
typedef struct {
  guint32 own;          /* its staircase */
  guint64 start;        /* the sum of the terms of the layers before it */
  const guint64 *lower; /* under the layer before */
  const guint32 *bitten;
} Level;

typedef struct {
  const UpBarTable *table;
  Level *levels;
  guint n_levels; /* that are not empty */
} Walk;

/* Moves on to a higher rank. The first `kept` layers stay as they are. */
static void walk_to(Walk *walk, guint kept, guint64 rank) {
  const UpBarTable *table = walk->table;

  for (guint i = kept; i < table->frame.layers; i++) {
    Level *level = &walk->levels[i];

    if (i > kept)
      *level = (Level){.start = level[-1].start + level[-1].lower[level[-1].own],
                       .lower = lower_under(&table->layers[i], level[-1].own)};
    while (level->lower[level->own + 1] <= rank - level->start)
      level->own++;
    if (level->own == 0)
      break;
    level->bitten = table->layers[i].bitten + (gsize)level->own * n_places(table);
    walk->n_levels = i + 1;
  }
}

static void advance(Walk *walk, guint64 rank) {
  guint kept = MIN(walk->n_levels, walk->table->frame.layers - 1);

  while (kept > 0 && rank - walk->levels[kept].start >=
                         walk->levels[kept].lower[walk->table->layers[kept].stairs->count])
    kept--;
  walk_to(walk, kept, rank);
}

/* The ranks after the bites at one place of each layer. Returns their number. */
static guint list_options(const Walk *walk, guint place, guint64 *options) {
  guint count = 0;
  guint64 rest = 0;

  g_assert(walk->levels[0].bitten != NULL);
  if (walk->levels[0].bitten[place] == walk->levels[0].own)
    return 0;
  for (guint i = walk->n_levels; i-- > 0;) {
    const Level *level = &walk->levels[i];
    const guint32 left = level->bitten[place];

    if (i + 1 < walk->n_levels)
      rest += lower_under(&walk->table->layers[i + 1], left)[level[1].bitten[place]];
    options[count] = level->start + level->lower[left] + rest;
    count += left != level->own;
  }
  return count;
}

static guint16 find_value(const Walk *walk, guint64 rank, guint64 *options, guint64 *seen) {
  for (guint place = n_places(walk->table); place-- > 0;)
    for (guint i = list_options(walk, place, options); i-- > 0;)
      seen[walk->table->values[options[i]]] = rank;
  return up_bar_table_mex(seen, rank);
}

static bool can_win(const Walk *walk, guint64 *options) {
  for (guint place = 0; place < n_places(walk->table); place++)
    for (guint i = list_options(walk, place, options); i-- > 0;)
      if (!up_bar_table_wins(walk->table->wins, options[i]))
        return true;
  return false;
}

void up_box_table_fill(UpWorker *worker, UpBarTable *table, guint64 end) {
  g_autofree Level *levels = g_new0(Level, table->frame.layers);
  g_autofree guint64 *options = g_new0(guint64, table->frame.layers);
  g_autofree guint64 *seen = g_new0(guint64, up_bar_n_pieces(&table->frame) + 1);
  Walk walk = {table, levels, 0};

  levels[0].lower = table->layers[0].lower;
  for (guint64 rank = table->n_done; rank < end && !up_worker_tick(worker); rank++) {
    advance(&walk, rank);
    if (table->values != NULL)
      table->values[rank] = find_value(&walk, rank, options, seen);
    else if (can_win(&walk, options))
      up_bar_table_mark(table->wins, rank);
    table->n_done++;
    worker->nodes++;
  }
}
