/* Finding a table for a bar among the latest, or making one. */
#include "engine/games/chomp/table.h"

#include "engine/base/table.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  MOST_SEARCHED_TABLES = 24
};

/* MacMahon's count of the staircases within a box. */
static double count_in_box(guint rows, guint columns, guint layers) {
  double count = 1;

  for (guint layer = 0; layer < layers; layer++)
    for (guint row = 0; row < rows && count <= UP_MOST_RANKS; row++)
      count *= 1 + (double)columns / (layer + row + 1);
  return count;
}

/* The most that one of the whole boxes within the bar has. */
static double count_at_corners(const UpBar *bar) {
  double most = 0;

  for (guint layer = 0; layer < bar->layers; layer++)
    for (guint row = 0; row < bar->rows && most <= UP_MOST_RANKS; row++) {
      const guint length = up_bar_length(bar, layer, row);

      if (length > MAX(up_bar_length(bar, layer, row + 1), up_bar_length(bar, layer + 1, row)))
        most = fmax(most, count_in_box(row + 1, length, layer + 1));
    }
  return most;
}

double up_bar_count_positions(const UpPosition *position) {
  const UpBar *bar = up_position_bar(position);
  double count = count_at_corners(bar);

  if (count <= UP_MOST_RANKS) {
    g_autofree UpStairs *stairs = g_malloc0(up_stairs_bytes(bar->lengths, bar->rows));

    count = fmax(count, (double)up_stairs_init(stairs, bar->lengths, bar->rows)->count);
  }
  return count <= UP_MOST_RANKS ? count : INFINITY;
}

const UpStairs *up_bar_table_rank_layer(UpWorker *worker, const UpBarTable *table, guint layer) {
  const guint16 *frame = table->frame.lengths + (gsize)layer * table->frame.rows;
  gpointer memory = up_bar_table_alloc(worker, up_stairs_bytes(frame, table->frame.rows));

  return memory != NULL ? up_stairs_init(memory, frame, table->frame.rows) : NULL;
}

static guint64 rank_of(const UpBarTable *table, const UpBar *bar) {
  return table->stairs != NULL ? up_stairs_rank(table->stairs, bar->lengths, bar->rows)
                               : up_box_table_rank(table, bar);
}

static void halt_out_of_reach(UpWorker *worker) {
  up_worker_halt(worker, UP_ERROR_REACH,
                 _("the bar leads to more positions than a table’s limit of a million million"));
}

static bool add_entries(UpWorker *worker, UpBarTable *table, guint64 count) {
  if (count > UP_MOST_RANKS)
    halt_out_of_reach(worker);
  else if (table->question == UP_BAR_GRUNDY)
    table->values = up_bar_table_alloc(worker, count * sizeof *table->values);
  else
    table->wins = up_bar_table_alloc(worker, (count / 64 + 1) * sizeof *table->wins);

  /* No value reaches the number of pieces, and within the limit that number fits an entry. */
  if (table->values != NULL)
    table->values[0] = (guint16)up_bar_n_pieces(&table->frame);
  if (table->wins != NULL)
    table->wins[0] = table->question == UP_BAR_WINS_MISERE ? 3 : 1;
  table->n_done = 1;
  return !worker->halted;
}

static UpBarTable *new_table(UpWorker *worker, const UpBar *frame, UpBarQuestion question) {
  const gsize bytes = sizeof *frame->lengths * frame->rows * frame->layers;
  UpBarTable *table = up_bar_table_alloc(worker, sizeof *table + bytes);

  if (table == NULL)
    return NULL;
  table->question = question;
  table->frame = *frame;
  table->frame.lengths = memcpy(table + 1, frame->lengths, bytes);
  if (frame->layers > 1)
    return add_entries(worker, table, up_box_table_rank_frame(worker, table)) ? table : NULL;
  table->stairs = up_bar_table_rank_layer(worker, table, 0);
  return table->stairs != NULL && add_entries(worker, table, table->stairs->count) ? table : NULL;
}

/* The head of the list of tables, the latest to be used first; or NULL. */
static UpBarTable **find_shelf(UpWorker *worker) {
  const guint32 tag = up_worker_tag(worker, &up_bar_editing);
  const guint64 header = 0;
  const UpKey key = up_key(UP_TABLE_GAMES, sizeof header, &tag, 1);
  UpRef ref = up_table_find(worker, &key);

  if (ref == 0)
    ref = up_table_add(worker, &key, &header, NULL);
  return ref != 0 ? up_worker_at(worker, ref) : NULL;
}

static bool fits(const UpBar *bar, const UpBar *frame) {
  for (guint layer = 0; layer < bar->layers; layer++)
    for (guint row = 0; row < bar->rows; row++)
      if (up_bar_length(bar, layer, row) > up_bar_length(frame, layer, row))
        return false;
  return true;
}

/* A much larger table is no use while it has far to go. */
static bool serves(const UpBarTable *table, const UpBar *bar, double own_count) {
  return fits(bar, &table->frame) &&
         (fits(&table->frame, bar) ||
          (double)rank_of(table, bar) <= (double)table->n_done + own_count);
}

/* Takes one off the shelf, or returns NULL. */
static UpBarTable *take_table(UpBarTable **shelf, const UpPosition *position,
                              UpBarQuestion question, double own_count, guint *turn) {
  const guint n_turns = up_position_bar(position)->layers > 1 ? UP_BAR_N_TURNS : 2;

  for (*turn = 0; *turn < n_turns; ++*turn) {
    g_autoptr(UpPosition) turned = up_bar_turn(position, *turn);
    UpBarTable **link = shelf;

    for (guint i = 0; i < MOST_SEARCHED_TABLES && *link != NULL; i++, link = &(*link)->next) {
      UpBarTable *table = *link;

      if (table->question == question && serves(table, up_position_bar(turned), own_count)) {
        *link = table->next;
        return table;
      }
    }
  }
  return NULL;
}

static void fill(UpWorker *worker, UpBarTable *table, guint64 end) {
  if (table->n_done >= end)
    return;
  if (table->stairs == NULL)
    up_box_table_fill(worker, table, end);
  else if (table->question == UP_BAR_GRUNDY)
    up_flat_table_fill(worker, table, end);
  else
    up_flat_table_sieve(worker, table, end);
}

UpBarAnswers up_bar_answers(UpWorker *worker, const UpPosition *position, UpBarQuestion question) {
  const double own_count = up_bar_count_positions(position);
  UpBarTable **shelf = find_shelf(worker);
  guint turn = 0;

  if (isinf(own_count))
    halt_out_of_reach(worker);
  if (shelf == NULL || worker->halted)
    return (UpBarAnswers){0};

  UpBarTable *table = take_table(shelf, position, question, own_count, &turn);
  if (table == NULL)
    turn = up_bar_best_turn(up_position_bar(position));

  g_autoptr(UpPosition) turned = up_bar_turn(position, turn);
  if (table == NULL)
    table = new_table(worker, up_position_bar(turned), question);
  if (table == NULL)
    return (UpBarAnswers){0};
  table->next = *shelf;
  *shelf = table;
  fill(worker, table, rank_of(table, up_position_bar(turned)) + 1);
  return (UpBarAnswers){worker->halted ? NULL : table, turn};
}

guint up_bar_answer(UpBarAnswers answers, const UpPosition *position) {
  const UpBarTable *table = answers.table;

  if (table == NULL)
    return 0;

  g_autoptr(UpPosition) turned = up_bar_turn(position, answers.turn);
  const guint64 rank = rank_of(table, up_position_bar(turned));
  return table->values != NULL ? table->values[rank] : up_bar_table_wins(table->wins, rank);
}
