/* Partizan subtraction games (Aviezri Fraenkel and Anton Kotzig).
 *
 * Let m be the largest amount that can be taken. From m on, a heap's value is one fixed function of
 * the values of the m heaps before it, and the same holds for outcomes. So both are found by
 * counting up, and once a run of m of them repeats, all the rest do. */

#include "engine/games/games.h"
#include "engine/rules/heaps.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>

/* For a heap that no table can reach, the search for a period is kept well under a second. Effort
 * is counted, and not timed, so that the answer is always the same. One option of an outcome
 * costs 1. */
enum {
  MOST_EFFORT = 1 << 25,
  VALUE_EFFORT = 1 << 7,
  LISTED_VALUE_EFFORT = 1 << 13, /* for one that is not a number plus ups plus a nimber */
};

enum {
  BYTES_PER_DEPTH = 32, /* in a hash table */
  /* Values show a trend once they are so deep, and so many times as deep as the largest amount. */
  TREND_DEPTH = 500,
  TREND_REACHES = 4,
};

static const UpKernel kernel;

static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const GArray *amounts = up_heaps_amounts(position, side);
  mpz_t size;

  mpz_init(size);
  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    for (guint i = 0; i < amounts->len && !list->truncated; i++) {
      mpz_sub_ui(size, up_heaps_size(position, heap), g_array_index(amounts, guint32, i));
      if (mpz_sgn(size) >= 0)
        up_move_list_take(list, up_heaps_move(side, heap, size));
    }
  mpz_clear(size);
}

static bool is_impartial(const UpPosition *position) {
  const GArray *left = up_heaps_amounts(position, UP_LEFT);
  const GArray *right = up_heaps_amounts(position, UP_RIGHT);

  return left->len == right->len &&
         (left->len == 0 || memcmp(left->data, right->data, left->len * sizeof(guint32)) == 0);
}

/* A part is one heap. Its key is the count of each side's amounts, those amounts, and its size. */
typedef struct {
  guint n_amounts[2];
  const guint32 *amounts[2]; /* rising, and none above the size */
  guint32 reach;             /* the largest of them */
  const guint32 *size;       /* from the lowest word up */
  guint n_size_words;
} Heap;

static void add_heap(const UpPosition *position, mpz_srcptr size, UpParts *parts) {
  guint32 words[2 + 2 * UP_LIMIT_AMOUNTS + UP_LIMIT_NUMBER_BITS / 32] = {0};
  guint n_words = 2;
  gsize n_size_words = 0;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const GArray *amounts = up_heaps_amounts(position, side);

    while (words[side] < amounts->len &&
           mpz_cmp_ui(size, g_array_index(amounts, guint32, words[side])) >= 0)
      words[n_words++] = g_array_index(amounts, guint32, words[side]++);
  }
  mpz_export(words + n_words, &n_size_words, -1, sizeof *words, 0, 0, size);
  if (words[UP_LEFT] + words[UP_RIGHT] > 0)
    up_parts_add(parts, &kernel, 0, false, words, n_words + n_size_words);
}

static void split(const UpPosition *position, UpParts *parts) {
  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    add_heap(position, up_heaps_size(position, heap), parts);
}

static Heap heap_of(const UpPart *part) {
  Heap heap = {.size = part->words + 2};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    heap.n_amounts[side] = part->words[side];
    heap.amounts[side] = heap.size;
    heap.size += heap.n_amounts[side];
    if (heap.n_amounts[side] > 0)
      heap.reach = MAX(heap.reach, heap.size[-1]);
  }
  g_assert(heap.reach > 0);
  heap.n_size_words = (guint)(part->words + part->n_words - heap.size);
  return heap;
}

static guint32 size_modulo(const Heap *heap, guint32 modulus) {
  guint64 rest = 0;

  for (guint i = heap->n_size_words; i-- > 0;)
    rest = (rest << 32 | heap->size[i]) % modulus;
  return (guint32)rest;
}

typedef struct Table Table;

/* The next entry of a table, from those of its options. Left's come first. */
typedef guint32 (*Rule)(Table *table, const guint32 *options, const guint counts[2]);

/* The last `reach` entries of a table. */
struct Table {
  UpWorker *worker;
  const Heap *heap;
  Rule rule;
  guint32 *ring;  /* entry n is at n % reach */
  guint32 length; /* of the table so far */
  guint64 hash;   /* a polynomial in the ring's entries, from the oldest */
  guint64 weight; /* that the oldest would have after one more step */
  gint64 effort_left;
  GHashTable *depths; /* of the listed values so far */
};

#define HASH_BASE G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)

static void extend(Table *table) {
  const Heap *heap = table->heap;
  const guint32 place = table->length % heap->reach;
  guint32 options[2 * UP_LIMIT_AMOUNTS];
  guint counts[2] = {0, 0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < heap->n_amounts[side] && heap->amounts[side][i] <= table->length; i++) {
      const guint32 amount = heap->amounts[side][i];

      options[counts[UP_LEFT] + counts[UP_RIGHT]] =
          table->ring[place >= amount ? place - amount : place + heap->reach - amount];
      counts[side]++;
    }

  const guint32 entry = table->rule(table, options, counts);
  table->hash = table->hash * HASH_BASE + entry;
  if (table->length < heap->reach)
    table->weight *= HASH_BASE;
  else
    table->hash -= table->ring[place] * table->weight;
  table->ring[place] = entry;
  table->length++;
  table->effort_left -= 1 + counts[UP_LEFT] + counts[UP_RIGHT];
}

static bool is_short_of(Table *table, guint32 length) {
  return table->length < length && table->effort_left > 0 && !up_worker_tick(table->worker);
}

static void extend_to(Table *table, guint32 length) {
  while (is_short_of(table, length))
    extend(table);
}

static bool ends_alike(const Table *a, const Table *b) {
  const guint32 reach = a->heap->reach;
  bool alike = a->hash == b->hash;

  for (guint32 i = 0; alike && i < reach; i++)
    alike = a->ring[(a->length + i) % reach] == b->ring[(b->length + i) % reach];
  return alike;
}

/* Brent's search for a cycle. It extends the table until it finds a period, or else as far as it
 * may, and then returns 0. `spare` has room for a ring. */
static guint32 find_period(Table *table, guint32 length, guint32 *spare) {
  extend_to(table, MIN(table->heap->reach, length));
  for (guint32 stride = table->heap->reach; is_short_of(table, length); stride *= 2) {
    Table earlier = *table;

    earlier.ring = memcpy(spare, table->ring, table->heap->reach * sizeof *spare);
    while (is_short_of(table, MIN(earlier.length + stride, length))) {
      extend(table);
      if (ends_alike(table, &earlier))
        return table->length - earlier.length;
    }
  }
  return 0;
}

static guint32 entry_of(UpWorker *worker, const UpPart *part, Rule rule) {
  const Heap heap = heap_of(part);
  const bool in_reach = heap.n_size_words == 1 && heap.size[0] <= UP_LIMIT_HEAP_TABLE;
  guint32 *rings = up_worker_push(worker, 2 * (gsize)heap.reach);
  Table table = {worker, &heap,       rule,
                 rings,  .weight = 1, .effort_left = in_reach ? G_MAXINT64 : MOST_EFFORT};

  if (rings == NULL)
    return 0;

  g_autoptr(GHashTable) depths = g_hash_table_new(NULL, NULL);
  table.depths = depths;
  const guint32 period =
      find_period(&table, in_reach ? heap.size[0] + 1 : G_MAXUINT32, rings + heap.reach);
  table.effort_left = G_MAXINT64;
  if (period > 0)
    extend_to(&table,
              table.length +
                  (size_modulo(&heap, period) + 1 + period - table.length % period) % period);
  else if (!in_reach)
    up_worker_halt(worker, UP_ERROR_LIMIT,
                   _("a heap is beyond the limit of %d counters, and the first %u show no period"),
                   UP_LIMIT_HEAP_TABLE, table.length);

  const guint32 entry = worker->halted ? 0 : rings[(table.length - 1) % heap.reach];
  worker->scratch_top = rings;
  return entry;
}

/* Whether the depth, if it grows as it has so far, passes the limit before the table is done. */
static bool heads_past_limit(const Table *table, guint depth) {
  const Heap *heap = table->heap;

  return depth >= MAX(TREND_DEPTH, TREND_REACHES * heap->reach) &&
         (heap->n_size_words > 1 ||
          (guint64)depth * heap->size[0] > (guint64)UP_LIMIT_NESTING * table->length);
}

/* Each deeper value costs more, and to reach the limit on nesting takes a minute, so the table ends
 * as soon as it is heading there. Any follower of an entry is a closed form or an earlier entry. */
static void note_depth(Table *table, UpValue g) {
  guint depth = 0;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < up_value_n_options(table->worker, g, side); i++) {
      const UpValue option = up_value_option(table->worker, g, side, i);

      depth = MAX(depth,
                  GPOINTER_TO_UINT(g_hash_table_lookup(table->depths, GUINT_TO_POINTER(option))));
    }
  if (g_hash_table_insert(table->depths, GUINT_TO_POINTER(g), GUINT_TO_POINTER(depth + 1)))
    up_worker_charge(table->worker, BYTES_PER_DEPTH);
  if (depth >= UP_LIMIT_NESTING || heads_past_limit(table, depth))
    up_worker_halt(table->worker, UP_ERROR_LIMIT,
                   _("a heap of %u has a value nested %u levels deep, and at that rate this one is "
                     "beyond the limit of %d levels"),
                   table->length, depth + 1, UP_LIMIT_NESTING);
}

static guint32 value_from(Table *table, const guint32 *options, const guint counts[2]) {
  const UpValue g = up_value_from_options(table->worker, options, counts[UP_LEFT],
                                          options + counts[UP_LEFT], counts[UP_RIGHT]);
  const bool is_closed =
      up_value_get_number_up_star(table->worker, g, &(UpValue){0}, &(gint32){0}, &(guint32){0});

  if (!is_closed)
    note_depth(table, g);
  table->effort_left -= (gint64)(counts[UP_LEFT] + counts[UP_RIGHT]) *
                        (is_closed ? VALUE_EFFORT : LISTED_VALUE_EFFORT);
  return g;
}

/* It has the bit 1 << side if that side wins by starting. */
static guint32 winners_from(G_GNUC_UNUSED Table *table, const guint32 *options,
                            const guint counts[2]) {
  guint32 winners = 0;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < counts[side]; i++)
      winners |= (~*options++ >> up_opponent(side) & 1) << side;
  return winners;
}

/* A player who alone can move makes the heap last longest by taking the least each time. */
static UpValue count_lone_moves(UpWorker *worker, const Heap *heap, UpSide side) {
  mpq_t moves;

  mpq_init(moves);
  mpz_import(mpq_numref(moves), heap->n_size_words, -1, sizeof *heap->size, 0, 0, heap->size);
  mpz_fdiv_q_ui(mpq_numref(moves), mpq_numref(moves), heap->amounts[side][0]);
  if (side == UP_RIGHT)
    mpq_neg(moves, moves);
  const UpValue g = up_value_number(worker, moves);
  mpq_clear(moves);
  return g;
}

static bool closed_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  const Heap heap = heap_of(part);

  *value = heap.n_amounts[UP_RIGHT] == 0  ? count_lone_moves(worker, &heap, UP_LEFT)
           : heap.n_amounts[UP_LEFT] == 0 ? count_lone_moves(worker, &heap, UP_RIGHT)
                                          : entry_of(worker, part, value_from);
  return true;
}

static bool wins_alone(UpWorker *worker, const UpPart *part, UpSide side) {
  return entry_of(worker, part, winners_from) >> side & 1;
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, G_GNUC_UNUSED const UpPart *part) {
  return (UpAssessment){.lower = -UP_NO_BOUND, .upper = UP_NO_BOUND, .is_small = true};
}

static const UpKernel kernel = {
    .assess = assess, .closed_value = closed_value, .wins_alone = wins_alone};

const UpRuleset up_partizan_subtraction = {
    .name = "PartizanSubtraction",
    .usage = "PartizanSubtraction(\"1,3\", \"2,3\", 6, 9)",
    .title = N_("Partizan Subtraction"),
    .rules = N_("Take counters from one heap. Left and Right each have their own list of the "
                "amounts that they may take."),
    .example = "1,2|1,3|3,6",
    UP_HEAPS_RULESET(up_heaps_read_with_amounts),
    .list_moves = list_moves,
    .negate = up_heaps_swap_amounts,
    .is_impartial = is_impartial,
    .split = split,
};
