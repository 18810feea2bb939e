#include "engine/chess/infinite/mate/memo.h"

#include "engine/base/table.h"
#include "engine/chess/infinite/mate/choices.h"
#include "engine/chess/infinite/mate/tasks.h"

#include <string.h>

enum {
  FIRST_SLOTS = 64,
  MOST_WORDS = 7, /* for a square and its man */
  COST_OF_LOOKUP = 2,
  WORDS_PER_COST = 6,
  BYTES_PER_CHARGE = 64 << 10,
};

#define IS_SPELT_OUT (1U << 31)

typedef struct {
  UpMemoEntry entry;
  guint32 key; /* where it starts among the words */
  guint32 n_words;
} Record;

typedef struct {
  guint32 hash;
  guint32 record; /* its number + 1, or 0 */
} Slot;

struct UpMemo {
  const UpMateField *field;
  GArray *records;
  GArray *words; /* of guint32: the keys, one after another */
  Slot *slots;
  guint n_slots;
  gsize charged;
};

UpMemo *up_memo_new(const UpMateField *field) {
  UpMemo *memo = g_new(UpMemo, 1);

  *memo = (UpMemo){.field = field,
                   .records = g_array_new(FALSE, FALSE, sizeof(Record)),
                   .words = g_array_new(FALSE, FALSE, sizeof(guint32)),
                   .slots = g_new0(Slot, FIRST_SLOTS),
                   .n_slots = FIRST_SLOTS};
  return memo;
}

void up_memo_free(UpWorker *worker, UpMemo *memo) {
  up_task_refund(worker, memo->charged);
  g_array_unref(memo->records);
  g_array_unref(memo->words);
  g_free(memo->slots);
  g_free(memo);
}

UpMemoEntry *up_memo_entry(const UpMemo *memo, guint number) {
  return &g_array_index(memo->records, Record, number).entry;
}

/* A square near the origin shares one word with its man. */
static guint32 *write_placed(const UpMateField *field, UpCoord square, UpMan man, guint32 *words) {
  const guint bits = field->dimensions == 3 ? 9 : 13;
  const guint64 half = (guint64)1 << (bits - 1);
  const guint32 code = man.kind == UP_NO_MAN ? 0 : man.kind << 1 | man.side;
  const guint64 x = (guint64)square.x - (guint64)field->origin.x + half;
  const guint64 y = (guint64)square.y - (guint64)field->origin.y + half;
  const guint64 z =
      field->dimensions == 3 ? (guint64)square.z - (guint64)field->origin.z + half : 0;

  if ((x | y | z) >> bits == 0) {
    *words = (guint32)((z << bits | y) << bits | x) << 4 | code;
    return words + 1;
  }
  *words = IS_SPELT_OUT | code;
  memcpy(words + 1, &square, sizeof square);
  return words + MOST_WORDS;
}

/* Writes the key after all the others, and returns its length. */
static guint write_key(UpMemo *memo, const UpChessState *state, const UpLeeway *leeway) {
  const guint start = memo->words->len;
  const bool has_last = !up_move_is_waiting(leeway->last);
  guint n_changes = 0;
  const UpPlaced *changes = up_chess_state_changes(state, &n_changes);

  g_array_set_size(memo->words, start + 1 + (n_changes + 2) * MOST_WORDS);

  guint32 *first = &g_array_index(memo->words, guint32, start);
  guint32 *next = first;
  *next++ = leeway->liberties << 1 | has_last;
  if (has_last) {
    next = write_placed(memo->field, leeway->last.from, (UpMan){0}, next);
    next = write_placed(memo->field, leeway->last.to, (UpMan){0}, next);
  }
  for (guint i = 0; i < n_changes; i++)
    next = write_placed(memo->field, changes[i].square, changes[i].man, next);
  return (guint)(next - first);
}

static bool has_key(const UpMemo *memo, Slot slot, const UpKey *key) {
  const Record *record = &g_array_index(memo->records, Record, slot.record - 1);

  return slot.hash == key->hash && record->n_words == key->n_words &&
         memcmp(&g_array_index(memo->words, guint32, record->key), key->words,
                key->n_words * sizeof(guint32)) == 0;
}

static void double_slots(UpMemo *memo) {
  const guint n_slots = 2 * memo->n_slots;
  Slot *slots = g_new0(Slot, n_slots);

  for (guint i = 0; i < memo->n_slots; i++) {
    guint at = memo->slots[i].hash & (n_slots - 1);

    if (memo->slots[i].record == 0)
      continue;
    while (slots[at].record != 0)
      at = (at + 1) & (n_slots - 1);
    slots[at] = memo->slots[i];
  }
  g_free(memo->slots);
  memo->slots = slots;
  memo->n_slots = n_slots;
}

static void pay_for_growth(UpWorker *worker, UpMemo *memo) {
  const gsize bytes = memo->records->len * sizeof(Record) + memo->words->len * sizeof(guint32) +
                      memo->n_slots * sizeof(Slot);

  if (bytes > memo->charged + BYTES_PER_CHARGE)
    up_task_charge(worker, bytes - memo->charged, &memo->charged);
}

guint up_memo_find(UpWorker *worker, UpMemo *memo, const UpChessState *state,
                   const UpLeeway *leeway, UpEffort *spent) {
  const guint start = memo->words->len;
  const guint n_words = write_key(memo, state, leeway);
  const UpKey key = up_key(UP_TABLE_GAMES, 0, &g_array_index(memo->words, guint32, start), n_words);
  guint at = key.hash & (memo->n_slots - 1);

  *spent += COST_OF_LOOKUP + n_words / WORDS_PER_COST;
  for (; memo->slots[at].record != 0; at = (at + 1) & (memo->n_slots - 1))
    if (has_key(memo, memo->slots[at], &key)) {
      g_array_set_size(memo->words, start);
      return memo->slots[at].record - 1;
    }

  const Record record = {{.least = 1, .length = UP_NO_MATE}, start, n_words};
  g_array_set_size(memo->words, start + n_words);
  g_array_append_val(memo->records, record);
  memo->slots[at] = (Slot){key.hash, memo->records->len};
  if (2 * memo->records->len > memo->n_slots)
    double_slots(memo);
  pay_for_growth(worker, memo);
  return memo->records->len - 1;
}
