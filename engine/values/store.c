#include "engine/values/store.h"

#include "engine/values/number.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT(UP_NODE_NUMBER == 0);

enum {
  LISTED_HEADER_BYTES = offsetof(UpNode, n_options),
  MOST_FOR_INSERTION_SORT = 24,
};

guint32 up_memo_add(UpWorker *worker, UpQuestion question, guint32 answer) {
  const UpKey key = up_question_key(&question);

  up_table_add(worker, &key, &answer, NULL);
  return answer;
}

static UpValue add_number_up_star(UpWorker *worker, const UpKey *key, UpValue number, UpUpStar g) {
  UpClosedNode header = {.node.kind = UP_NODE_NUMBER_UP_STAR};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const gint32 gain = up_node_gain(up_node(worker, number), side);
    const bool wins = up_gain_is_exact(gain) && up_up_star_wins_first(g.ups, g.nimber, side);

    header.node.gain_plus_one[side] = gain + (wins ? 3 : 1);
    header.node.n_options[side] = up_up_star_n_options(g, side);
  }
  return up_table_add(worker, key, &header, NULL);
}

UpValue up_value_number_up_star(UpWorker *worker, UpValue number, gint64 ups, guint64 nimber) {
  if (ups == 0 && nimber == 0)
    return number;
  if (ups > UP_LIMIT_MULTIPLE || ups < -UP_LIMIT_MULTIPLE || nimber > UP_LIMIT_MULTIPLE) {
    up_worker_halt(worker, UP_ERROR_LIMIT,
                   nimber > UP_LIMIT_MULTIPLE ? _("the nimber is beyond the limit of *%d")
                                              : _("the multiple of up is beyond the limit of %d"),
                   UP_LIMIT_MULTIPLE);
    return UP_VALUE_ZERO;
  }

  const guint32 words[] = {number, (guint32)ups, (guint32)nimber};
  const UpKey key = up_key(UP_TABLE_NUMBER_UP_STARS, sizeof(UpClosedNode), words, 3);
  const UpRef known = up_table_find(worker, &key);
  if (known != 0)
    return known;
  return add_number_up_star(worker, &key, number, (UpUpStar){(gint32)ups, (guint32)nimber});
}

static UpValue find_closed_option(UpWorker *worker, UpValue g, UpSide side, guint32 index) {
  if (up_value_is_number(worker, g))
    return up_number_option(worker, g, side);

  const UpUpStar option = up_up_star_option(up_store_up_star(worker, g), side, index);
  return up_value_number_up_star(worker, up_store_number_part(worker, g), option.ups,
                                 option.nimber);
}

UpValue up_store_closed_option(UpWorker *worker, UpValue g, UpSide side, guint32 index) {
  UpClosedNode *node = (UpClosedNode *)up_node(worker, g);
  if (index >= G_N_ELEMENTS(node->first_options_plus_one[side]))
    return find_closed_option(worker, g, side, index);

  _Atomic(UpValue) *remembered = &node->first_options_plus_one[side][index];
  const UpValue known = atomic_load_explicit(remembered, memory_order_acquire);
  if (known != 0)
    return known - 1;

  const UpValue option = find_closed_option(worker, g, side, index);
  if (!worker->halted)
    atomic_store_explicit(remembered, option + 1, memory_order_release);
  return option;
}

bool up_store_may_write_out(UpWorker *worker, guint64 depth) {
  if (depth > UP_LIMIT_NESTING)
    up_worker_halt(worker, UP_ERROR_LIMIT,
                   _("this needs a value written out in braces, beyond the nesting limit of %d"),
                   UP_LIMIT_NESTING);
  return !worker->halted;
}

/* ∗n has n options, and is n deep. */
bool up_store_may_list_options(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  return node->kind == UP_NODE_LISTED || up_store_may_write_out(worker, node->n_options[UP_LEFT]);
}

bool up_options_push(UpWorker *worker, UpOptions *options, gsize n_left, gsize n_right) {
  UpValue *room = up_worker_push(worker, n_left + n_right);

  if (room == NULL)
    return false;
  *options = (UpOptions){{room, room + n_left}, {(guint32)n_left, (guint32)n_right}};
  return true;
}

gint32 up_options_gain(const UpWorker *worker, const UpOptions *options, UpSide side) {
  gint32 best = -UP_GAIN_MOST;

  for (guint32 i = 0; i < options->count[side]; i++) {
    const gint32 gain =
        -up_node_gain(up_node(worker, options->options[side][i]), up_opponent(side));
    best = MAX(best, gain);
  }
  return best;
}

/* Whether a side's options, which are distinct, are x, x∗, x∗2 and so on with no gap. */
static bool is_nimber_run(const UpWorker *worker, const UpOptions *form, UpSide side, UpValue x) {
  for (guint32 i = 0; i < form->count[side]; i++) {
    const UpValue option = form->options[side][i];

    if (up_node(worker, option)->kind == UP_NODE_LISTED ||
        up_store_number_part(worker, option) != x || up_store_up_star(worker, option).ups != 0 ||
        up_store_up_star(worker, option).nimber >= form->count[side])
      return false;
  }
  return true;
}

/* Inverts the rules of closed-form.c. UP_VALUE_ZERO if the form is none of theirs. */
static UpValue recognise(UpWorker *worker, const UpOptions *form) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpSide other = up_opponent(side);
    const UpValue reply = form->options[other][0];
    if (up_node(worker, reply)->kind == UP_NODE_LISTED)
      return UP_VALUE_ZERO;

    const UpValue x = up_store_number_part(worker, reply);
    const UpUpStar rest = up_store_up_star(worker, reply);
    const gint64 sign = side == UP_LEFT ? 1 : -1;
    if (!is_nimber_run(worker, form, side, x))
      continue;
    if (form->count[side] == form->count[other] && is_nimber_run(worker, form, other, x))
      return up_value_number_up_star(worker, x, 0, form->count[side]);
    if (form->count[other] == 1 && form->count[side] == (reply == x ? 2 : 1) &&
        sign * rest.ups >= 0)
      return up_value_number_up_star(worker, x, rest.ups + sign, rest.nimber ^ 1);
  }
  return UP_VALUE_ZERO;
}

static int compare_ids(const void *a, const void *b) {
  return (*(const UpValue *)a > *(const UpValue *)b) - (*(const UpValue *)a < *(const UpValue *)b);
}

static void copy_sorted(UpValue *sorted, const UpValue *values, guint32 count) {
  if (count > MOST_FOR_INSERTION_SORT) {
    memcpy(sorted, values, count * sizeof *values);
    qsort(sorted, count, sizeof *values, compare_ids);
    return;
  }
  for (guint32 i = 0; i < count; i++) {
    guint32 j = i;
    for (; j > 0 && sorted[j - 1] > values[i]; j--)
      sorted[j] = sorted[j - 1];
    sorted[j] = values[i];
  }
}

static UpValue look_up(UpWorker *worker, const UpOptions *form, bool add) {
  if (worker->halted)
    return UP_VALUE_ZERO;

  const UpValue closed = recognise(worker, form);
  const gsize n_words = (gsize)2 + form->count[UP_LEFT] + form->count[UP_RIGHT];
  guint32 *words = closed == UP_VALUE_ZERO ? up_worker_push(worker, n_words) : NULL;
  if (words == NULL)
    return closed;

  memcpy(words, form->count, sizeof form->count);
  copy_sorted(words + 2, form->options[UP_LEFT], form->count[UP_LEFT]);
  copy_sorted(words + 2 + form->count[UP_LEFT], form->options[UP_RIGHT], form->count[UP_RIGHT]);

  const UpKey key = up_key(UP_TABLE_FORMS, LISTED_HEADER_BYTES, words, n_words);
  UpValue g = up_table_find(worker, &key);
  if (g == UP_VALUE_ZERO && add) {
    const UpNode header = {
        .gain_plus_one = {up_options_gain(worker, form, UP_LEFT) + 1,
                          up_options_gain(worker, form, UP_RIGHT) + 1},
        .kind = UP_NODE_LISTED,
    };
    g = up_table_add(worker, &key, &header, NULL);
  }
  worker->scratch_top = words;
  return g;
}

UpValue up_store_find(UpWorker *worker, const UpOptions *options) {
  return look_up(worker, options, false);
}

UpValue up_store_intern(UpWorker *worker, const UpOptions *options) {
  return look_up(worker, options, true);
}

bool up_value_is_number(const UpWorker *worker, UpValue g) {
  return up_node(worker, g)->kind == UP_NODE_NUMBER;
}

bool up_value_is_integer(const UpWorker *worker, UpValue g) {
  return up_value_is_number(worker, g) && up_number_is_integer(worker, g);
}

bool up_value_get_number_up_star(const UpWorker *worker, UpValue g, UpValue *number, gint32 *ups,
                                 guint32 *nimber) {
  if (up_node(worker, g)->kind == UP_NODE_LISTED)
    return false;

  *number = up_store_number_part(worker, g);
  *ups = up_store_up_star(worker, g).ups;
  *nimber = up_store_up_star(worker, g).nimber;
  return true;
}

guint32 up_value_n_options(const UpWorker *worker, UpValue g, UpSide side) {
  return up_node(worker, g)->n_options[side];
}

UpValue up_value_option(UpWorker *worker, UpValue g, UpSide side, guint32 index) {
  return up_store_option(worker, g, side, index);
}
