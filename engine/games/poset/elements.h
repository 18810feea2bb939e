/* Sets of the elements of a poset. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  UP_LIMIT_POSET_ELEMENTS = 1024,
  UP_ELEMENTS_WORDS = UP_LIMIT_POSET_ELEMENTS / 64,
};

#define UP_NO_ELEMENT G_MAXUINT

typedef struct {
  guint64 words[UP_ELEMENTS_WORDS];
} UpElements;

/* False for UP_NO_ELEMENT. */
static inline bool up_elements_has(const UpElements *set, guint element) {
  return element < UP_LIMIT_POSET_ELEMENTS && (set->words[element / 64] >> element % 64 & 1) != 0;
}

static inline void up_elements_put(UpElements *set, guint element) {
  set->words[element / 64] |= (guint64)1 << element % 64;
}

static inline void up_elements_drop(UpElements *set, guint element) {
  set->words[element / 64] &= ~((guint64)1 << element % 64);
}

static inline void up_elements_add(UpElements *set, const UpElements *other) {
  for (guint i = 0; i < UP_ELEMENTS_WORDS; i++)
    set->words[i] |= other->words[i];
}

static inline void up_elements_remove(UpElements *set, const UpElements *other) {
  for (guint i = 0; i < UP_ELEMENTS_WORDS; i++)
    set->words[i] &= ~other->words[i];
}

static inline UpElements up_elements_common(const UpElements *a, const UpElements *b) {
  UpElements common;

  for (guint i = 0; i < UP_ELEMENTS_WORDS; i++)
    common.words[i] = a->words[i] & b->words[i];
  return common;
}

static inline bool up_elements_within(const UpElements *set, const UpElements *whole) {
  for (guint i = 0; i < UP_ELEMENTS_WORDS; i++)
    if ((set->words[i] & ~whole->words[i]) != 0)
      return false;
  return true;
}

static inline guint up_elements_count(const UpElements *set) {
  guint count = 0;

  for (guint i = 0; i < UP_ELEMENTS_WORDS; i++)
    count += (guint)__builtin_popcountll(set->words[i]);
  return count;
}

/* The first member that is at least `from`, or UP_NO_ELEMENT. */
static inline guint up_elements_from(const UpElements *set, guint from) {
  for (guint i = from / 64; i < UP_ELEMENTS_WORDS; i++) {
    const guint64 word = set->words[i] & (i == from / 64 ? G_MAXUINT64 << from % 64 : G_MAXUINT64);

    if (word != 0)
      return i * 64 + (guint)__builtin_ctzll(word);
  }
  return UP_NO_ELEMENT;
}

static inline bool up_elements_are_none(const UpElements *set) {
  return up_elements_from(set, 0) == UP_NO_ELEMENT;
}

/* In rising order. The body may change the set. */
#define UP_EACH_ELEMENT(element, set)                                                              \
  for (guint element = up_elements_from(set, 0); (element) != UP_NO_ELEMENT;                       \
       (element) = up_elements_from(set, (element) + 1))
