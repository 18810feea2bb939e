/* The search's view of a poset. The whole order is entered once in the games' table, and a part is
 * a reference to that record, followed by a bit for each element of a connected set. */
#include "engine/base/table.h"
#include "engine/games/poset/order.h"
#include "engine/search/nimber-search.h"

enum {
  HEADER_BYTES = 8,
};

typedef enum {
  NORMAL,
  MISERE, /* a chain stays a part */
} Variant;

/* The key of the order's record. */
typedef struct {
  guint32 tag;
  guint32 size;
  guint32 n_swaps;
  /* For each element, the set of itself and those above it. Then for each swap, which is a symmetry
   * of the order, the image of each element. */
  guint32 words[];
} Record;

/* Only the first `width` words are in use. The functions that take it are inlined with a constant
 * for the usual widths. */
typedef UpElements Bits;

typedef struct {
  UpParts *parts;
  UpRef ref;
  const Record *record;
  Variant variant;
} Maker;

static const UpKernel kernel;

static guint width_of(guint size) {
  return (size + 63) / 64;
}

static const Record *record_at(const UpWorker *worker, UpRef ref) {
  return (const Record *)((const guint32 *)up_worker_at(worker, ref) + HEADER_BYTES / 4);
}

UP_ALWAYS_INLINE guint64 above_word(const Record *record, guint element, guint word, guint width) {
  guint64 bits = 0;

  memcpy(&bits, record->words + 2 * ((gsize)element * width + word), sizeof bits);
  return bits;
}

UP_ALWAYS_INLINE guint first_of(const Bits *set, guint width) {
  for (guint i = 0; i < width; i++)
    if (set->words[i] != 0)
      return i * 64 + (guint)__builtin_ctzll(set->words[i]);
  return UP_NO_ELEMENT;
}

UP_ALWAYS_INLINE void copy_bits(Bits *to, gconstpointer from, guint width) {
  memcpy(to->words, from, width * sizeof(guint64));
}

/* As up_diagram_component(), and takes the component out of the set. */
UP_ALWAYS_INLINE void take_component(const Maker *maker, Bits *set, Bits *component, guint width) {
  const Record *record = maker->record;
  const guint first = first_of(set, width);
  Bits rest;

  for (guint i = 0; i < width; i++)
    component->words[i] = set->words[i] & above_word(record, first, i, width);
  for (bool again = true; again && (width <= 2 || !up_worker_tick(maker->parts->worker));) {
    bool grew = false;
    bool missed = false;

    for (guint i = 0; i < width; i++)
      rest.words[i] = set->words[i] & ~component->words[i];
    for (guint least; (least = first_of(&rest, width)) != UP_NO_ELEMENT;) {
      guint64 shared = 0;

      for (guint i = 0; i < width; i++) {
        shared |= component->words[i] & above_word(record, least, i, width);
        rest.words[i] &= ~above_word(record, least, i, width);
      }
      for (guint i = 0; shared != 0 && i < width; i++)
        component->words[i] |= set->words[i] & above_word(record, least, i, width);
      grew |= shared != 0;
      missed |= shared == 0;
    }
    again = grew && missed;
  }
  for (guint i = 0; i < width; i++)
    set->words[i] &= ~component->words[i];
}

/* Its size if it is a chain, which is a heap of Nim; and otherwise 0. */
UP_ALWAYS_INLINE guint32 chain_length(const Record *record, const Bits *set, guint width) {
  guint32 length = 0;
  Bits rest;

  copy_bits(&rest, set, width);
  for (guint least; (least = first_of(&rest, width)) != UP_NO_ELEMENT; length++) {
    for (guint i = 0; i < width; i++)
      if ((rest.words[i] & ~above_word(record, least, i, width)) != 0)
        return 0;
    up_elements_drop(&rest, least);
  }
  return length;
}

/* Replaces the set by its image, if that comes earlier. */
UP_ALWAYS_INLINE bool try_swap(const guint32 *swap, Bits *set, guint width) {
  Bits image;
  guint top = width - 1;

  memset(&image, 0, width * sizeof(guint64));
  for (guint i = 0; i < width; i++)
    for (guint64 bits = set->words[i]; bits != 0; bits &= bits - 1) {
      const guint32 element = swap[i * 64 + (guint)__builtin_ctzll(bits)];

      image.words[width == 1 ? 0 : element / 64] |= (guint64)1 << element % 64;
    }
  while (top > 0 && image.words[top] == set->words[top])
    top--;
  if (image.words[top] >= set->words[top])
    return false;
  copy_bits(set, &image, width);
  return true;
}

/* Any image has the same game tree, so it does no harm that this may stop short of the least. */
UP_ALWAYS_INLINE void fold(const Record *record, Bits *set, guint width) {
  const guint32 *swaps = record->words + (gsize)2 * width * record->size;

  for (guint i = 0, n_tried = 0; n_tried < record->n_swaps; i = i + 1 < record->n_swaps ? i + 1 : 0)
    n_tried = try_swap(swaps + (gsize)i * record->size, set, width) ? 1 : n_tried + 1;
}

/* Empties the set. */
UP_ALWAYS_INLINE void add_components(const Maker *maker, Bits *set, guint width) {
  guint32 words[1 + 2 * UP_ELEMENTS_WORDS];
  guint32 nimber = 0;
  Bits component;

  words[0] = maker->ref;
  while (first_of(set, width) != UP_NO_ELEMENT) {
    take_component(maker, set, &component, width);

    const guint32 length =
        maker->variant == NORMAL ? chain_length(maker->record, &component, width) : 0;
    nimber ^= length;
    if (length == 0) {
      fold(maker->record, &component, width);
      memcpy(words + 1, &component, width * sizeof(guint64));
      up_parts_add(maker->parts, &kernel, maker->variant, false, words, 1 + 2 * width);
    }
  }
  if (nimber != 0)
    up_parts_add_nimber(maker->parts, nimber);
}

UP_ALWAYS_INLINE void add_options(const Maker *maker, const UpPart *part, guint width) {
  Bits whole;
  Bits untried;
  Bits left;

  copy_bits(&whole, part->words + 1, width);
  copy_bits(&untried, &whole, width);
  for (guint taken; (taken = first_of(&untried, width)) != UP_NO_ELEMENT &&
                    up_parts_begin_option(maker->parts);) {
    up_elements_drop(&untried, taken);
    for (guint i = 0; i < width; i++)
      left.words[i] = whole.words[i] & ~above_word(maker->record, taken, i, width);
    add_components(maker, &left, width);
  }
}

static void expand(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  const Maker maker = {options, part->words[0], record_at(options->worker, part->words[0]),
                       part->variant};
  const guint width = MIN(part->n_words / 2, UP_ELEMENTS_WORDS);

  if (width == 1)
    add_options(&maker, part, 1);
  else if (width == 2)
    add_options(&maker, part, 2);
  else if (width > 2)
    add_options(&maker, part, width);
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  UpAssessment assessment = {.lower = -1, .upper = 1};

  for (guint i = 1; i < part->n_words; i++)
    assessment.size += __builtin_popcount(part->words[i]);
  return assessment;
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

/* Two primes that divide n equally often can be exchanged. */
static guint32 append_swaps(GArray *key, const UpDiagram *diagram) {
  const UpFactors *factors = &diagram->factors;
  guint strides[UP_MOST_PRIMES + 1] = {1};
  guint32 n_swaps = 0;

  if (factors->n_primes < 2)
    return 0;

  /* An element's code has its exponents as digits. */
  g_autofree guint *codes = g_new0(guint, diagram->size);
  g_autofree guint32 *coded = g_new(guint32, diagram->size);
  for (guint p = 0; p < factors->n_primes; p++)
    strides[p + 1] = strides[p] * (factors->exponents[p] + 1);
  for (guint i = 0; i < diagram->size; i++) {
    guint exponents[UP_MOST_PRIMES] = {0};

    up_diagram_exponents(diagram, i, exponents);
    for (guint p = 0; p < factors->n_primes; p++)
      codes[i] += exponents[p] * strides[p];
    coded[codes[i]] = i;
  }
  for (guint p = 0; p + 1 < factors->n_primes; p++) {
    const guint base = factors->exponents[p] + 1;

    if (factors->exponents[p + 1] + 1 != base)
      continue;
    for (guint i = 0; i < diagram->size; i++) {
      const guint change = codes[i] / strides[p] % base - codes[i] / strides[p + 1] % base;

      g_array_append_val(key, coded[codes[i] + change * (strides[p + 1] - strides[p])]);
    }
    n_swaps++;
  }
  return n_swaps;
}

/* 0 once the worker has halted. */
static UpRef enter_order(UpWorker *worker, const UpDiagram *diagram) {
  g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(guint32));

  g_array_append_vals(words, (guint32[]){up_worker_tag(worker, &kernel), diagram->size, 0},
                      sizeof(Record) / sizeof(guint32));
  for (guint i = 0; i < diagram->size; i++)
    g_array_append_vals(words, &diagram->above[i], 2 * width_of(diagram->size));

  const guint32 n_swaps = append_swaps(words, diagram);
  Record *record = (Record *)(gpointer)words->data;
  record->n_swaps = n_swaps;

  const UpKey key = up_key(UP_TABLE_GAMES, HEADER_BYTES, (const guint32 *)record, words->len);
  return up_table_add(worker, &key, &(guint64){0}, NULL);
}

static void split(const UpPosition *position, UpParts *parts, Variant variant) {
  const UpOrder *order = up_position_order(position);
  const guint width = MIN(width_of(order->diagram->size), UP_ELEMENTS_WORDS);
  const UpRef ref = enter_order(parts->worker, order->diagram);
  Bits set = up_order_takeable(order);

  if (ref != 0 && width > 0)
    add_components(&(Maker){parts, ref, record_at(parts->worker, ref), variant}, &set, width);
}

void up_order_split(const UpPosition *position, UpParts *parts) {
  split(position, parts, NORMAL);
}

void up_order_split_for_misere(const UpPosition *position, UpParts *parts) {
  split(position, parts, MISERE);
}
