/* Only the squares with x ≤ y are kept. Each line has the set of its values so far, and a square's
 * value is the first that is in none of its three sets. */
#include "engine/games/wythoff/grundy-table.h"

#include "engine/base/table.h"

#include <glib/gi18n-lib.h>

enum {
  WORD_BITS = 64,
  SLAB_ROWS = 256,
  SQUARES_PER_POLL = 2048,
};

/* Its sides are powers of two. The width is at most 2¹⁴, so a value lies within 2¹⁵ of its row. */
struct UpWythoffTable {
  UpRef older;
  guint width;
  guint height;
  guint n_rows;  /* that are finished */
  guint n_words; /* in a set */
  UpRef sets;    /* one for each column, then a ring of as many for diagonals, and one for a row */
  UpRef slabs[]; /* of gint16, each value less its row's number */
};

static guint slab_width(const UpWythoffTable *table, guint y) {
  return MIN(table->width, (y / SLAB_ROWS + 1) * SLAB_ROWS);
}

static gint16 *row_at(const UpWorker *worker, const UpWythoffTable *table, guint y) {
  gint16 *slab = up_worker_at(worker, table->slabs[y / SLAB_ROWS]);

  return slab + (gsize)(y % SLAB_ROWS) * slab_width(table, y);
}

guint up_wythoff_table_get(const UpWorker *worker, const UpWythoffTable *table, UpSquare square) {
  const guint y = MAX(square.x, square.y);

  return (guint)((int)y + row_at(worker, table, y)[MIN(square.x, square.y)]);
}

/* Adds the least value from `least` on that is in none of the sets to all three, and returns it. */
static inline guint take_mex(guint64 *restrict row, guint64 *restrict column,
                             guint64 *restrict diagonal, guint least) {
  gsize word = least / WORD_BITS;
  guint64 missing = ~(row[word] | column[word] | diagonal[word]) & G_MAXUINT64 << least % WORD_BITS;

  while (missing == 0) {
    word++;
    missing = ~(row[word] | column[word] | diagonal[word]);
  }

  const guint64 bit = missing & -missing;
  row[word] |= bit;
  column[word] |= bit;
  diagonal[word] |= bit;
  return (guint)word * WORD_BITS + (guint)__builtin_ctzll(bit);
}

/* For the row, or the diagonal, that starts at (0,y): no value outside this stretch is looked at.
 */
static void empty_set(const UpWythoffTable *table, guint64 *set, guint y) {
  const guint first = (y - MIN(y, 2 * table->width)) / WORD_BITS;
  const guint last = (y + 2 * table->width) / WORD_BITS;

  memset(set + first, 0, (last - first + 1) * sizeof *set);
}

static void add_row(const UpWorker *worker, UpWythoffTable *table) {
  const guint y = table->n_rows++;
  const guint ring = table->width - 1;
  const gsize n_words = table->n_words;
  guint64 *columns = up_worker_at(worker, table->sets);
  guint64 *diagonals = columns + table->width * n_words;
  guint64 *row = diagonals + table->width * n_words;
  gint16 *values = row_at(worker, table, y);

  empty_set(table, row, y);
  empty_set(table, diagonals + (y & ring) * n_words, y);
  for (guint x = 0; x < MIN(y + 1, table->width); x++) {
    /* Below the diagonal, a column is the mirror image of a row. */
    if (x == y)
      memcpy(columns + x * n_words, row, n_words * sizeof *row);

    const guint value = take_mex(row, columns + x * n_words, diagonals + ((y - x) & ring) * n_words,
                                 y - MIN(y, 2 * x));
    values[x] = (gint16)((int)value - (int)y);
  }
}

static void grow(UpWorker *worker, UpWythoffTable *table, guint n_rows) {
  guint n_squares = 0;

  while (table->n_rows < n_rows && !worker->halted) {
    UpRef *slab = &table->slabs[table->n_rows / SLAB_ROWS];
    const guint width = slab_width(table, table->n_rows);

    if (*slab == 0)
      *slab = up_worker_alloc(worker, sizeof(gint16) * MIN(SLAB_ROWS, table->height) * width);
    if (*slab != 0)
      add_row(worker, table);
    n_squares += width;
    if (n_squares >= SQUARES_PER_POLL) {
      n_squares = 0;
      up_worker_poll(worker);
    }
  }
}

/* Where the latest table is noted; or NULL once the worker has halted. */
static UpRef *find_shelf(UpWorker *worker) {
  static const guint64 header = 0;
  const guint32 tag = up_worker_tag(worker, &up_wythoff);
  const UpKey key = up_key(UP_TABLE_GAMES, sizeof header, &tag, 1);
  const UpRef record = up_table_add(worker, &key, &header, NULL);

  return record != 0 ? up_worker_at(worker, record) : NULL;
}

static UpWythoffTable *add_table(UpWorker *worker, UpRef *shelf, guint width, guint height) {
  const guint n_words = (height + 2 * width) / WORD_BITS + 1;
  const UpRef sets = up_worker_alloc(worker, sizeof(guint64) * n_words * (2 * width + 1));
  const UpRef ref =
      up_worker_alloc(worker, sizeof(UpWythoffTable) + sizeof(UpRef) * (height / SLAB_ROWS + 1));

  if (ref == 0)
    return NULL;

  UpWythoffTable *table = up_worker_at(worker, ref);
  *table = (UpWythoffTable){*shelf, width, height, 0, n_words, sets};
  *shelf = ref;
  return table;
}

static guint power_above(guint number) {
  return 1U << g_bit_storage(number);
}

bool up_wythoff_is_within_reach(UpSquare square) {
  return (square.x + 1.0) * (square.y + 1.0) <= UP_LIMIT_WYTHOFF_SQUARES;
}

const UpWythoffTable *up_wythoff_table(UpWorker *worker, UpSquare square) {
  const guint x = MIN(square.x, square.y);
  const guint y = MAX(square.x, square.y);
  UpWythoffTable *fitting = NULL;

  if (!up_wythoff_is_within_reach(square))
    up_worker_halt(worker, UP_ERROR_REACH,
                   _("the Grundy value of so distant a queen has no known formula, and a table has "
                     "a limit of %d squares"),
                   UP_LIMIT_WYTHOFF_SQUARES);

  UpRef *shelf = worker->halted ? NULL : find_shelf(worker);
  if (shelf == NULL)
    return NULL;
  for (UpRef ref = *shelf; ref != 0;) {
    UpWythoffTable *table = up_worker_at(worker, ref);

    if (x < table->width && y < table->n_rows)
      return table;
    if (table->width == power_above(x) && table->height == power_above(y))
      fitting = table;
    ref = table->older;
  }
  if (fitting == NULL)
    fitting = add_table(worker, shelf, power_above(x), power_above(y));
  if (fitting != NULL)
    grow(worker, fitting, y + 1);
  return worker->halted ? NULL : fitting;
}
