/* What a move may do to a heap in an impartial game, in the terms of Richard Guy and Cedric Smith:
 * each amount that may be taken has an octal digit, which says what may be left. */
#pragma once

#include "engine/base/error.h"

#include <gmp.h>

enum {
  UP_LIMIT_HEAP_TABLE = 10000000, /* the largest heap that is reached by counting up */
  UP_LIMIT_AMOUNTS = 1000,        /* in one set, and the digits after a code's point */
};

typedef enum {
  UP_LEAVES_NONE = 1,
  UP_LEAVES_ONE = 2,
  UP_LEAVES_TWO = 4, /* heaps, neither of them empty */
} UpLeaves;

typedef struct {
  guint64 amount;
  guint digit; /* of UpLeaves */
} UpTake;

typedef enum {
  UP_HEAPS_ANY, /* any amount, as in Nim */
  UP_HEAPS_SQUARES,
  UP_HEAPS_SET,
  UP_HEAPS_CODE,
} UpHeapKind;

typedef struct {
  UpHeapKind kind;
  /* Of UpTake, rising and with no digit 0; NULL where they are endless. It is never changed. */
  GArray *takes;
  bool splits; /* some move leaves two heaps */
} UpHeapRule;

/* Of guint32, rising: a list such as "1,3,4". */
GArray *up_amounts_read(const char *text, GError **error);

/* For a set or a code. The caller frees `takes`. */
bool up_heap_rule_read(UpHeapRule *rule, UpHeapKind kind, const char *text, GError **error);
char *up_heap_rule_text(const UpHeapRule *rule, const char *comma);

/* The takes in rising order. False past the last. */
bool up_heap_rule_take(const UpHeapRule *rule, guint index, UpTake *take);

/* 0 if the amount cannot be taken. */
guint up_heap_rule_digit(const UpHeapRule *rule, mpz_srcptr amount);

/* Whether the take may leave this many counters in one heap, or none if it is 0. */
static inline bool up_take_leaves(UpTake take, bool is_empty) {
  return (take.digit & (is_empty ? UP_LEAVES_NONE : UP_LEAVES_ONE)) != 0;
}
