/* The records behind values. This header is for the engine's own layers.
 *
 * A value is the UpRef of its node. A node of all zero bytes is the number 0, so UP_VALUE_ZERO is
 * the arena's root and needs no setting up. Nodes never change once they are in a table, apart from
 * the atomic fields, which remember answers. */
#pragma once

#include "engine/base/table.h"
#include "engine/values/closed-form.h"
#include "engine/values/value.h"

typedef enum {
  UP_NODE_NUMBER,
  UP_NODE_NUMBER_UP_STAR, /* that is not a number */
  UP_NODE_LISTED,         /* everything else */
} UpNodeKind;

/* A side's gain is its stop, seen from that side, in units of 2^-UP_GAIN_BITS; plus 1 if the side
 * wins moving first against that number, and minus 1 if it loses. A stop that is too large or too
 * fine for this gets an even gain instead. Gains never fall as the stop rises, so they decide most
 * comparisons by themselves, and a side wins moving first exactly when its gain is positive. */
enum {
  UP_GAIN_BITS = 16,
  UP_GAIN_MOST = 1 << 29,
};

typedef struct {
  gint32 gain_plus_one[2];
  _Atomic(UpValue) negative; /* 0 until it is known */
  guint32 kind;
  guint32 n_options[2];
} UpNode;

/* The key is the two counts and the options: Left's by rising id, then Right's. */
typedef struct {
  UpNode node;
  UpValue options[];
} UpListedNode;

typedef struct {
  UpNode node;
  _Atomic(UpValue) first_options_plus_one[2][2]; /* 0 until they are known */
} UpClosedNode;

typedef struct {
  UpClosedNode closed;
  UpValue number; /* the key starts here */
  UpUpStar up_star;
} UpNumberUpStarNode;

static inline UpNode *up_node(const UpWorker *worker, UpValue g) {
  return up_worker_at(worker, g);
}

static inline gint32 up_node_gain(const UpNode *node, UpSide side) {
  return node->gain_plus_one[side] - 1;
}

static inline bool up_gain_is_exact(gint32 gain) {
  return gain % 2 != 0;
}

static inline const UpValue *up_node_listed(const UpNode *node, UpSide side) {
  return ((const UpListedNode *)node)->options + (side == UP_LEFT ? 0 : node->n_options[UP_LEFT]);
}

UpValue up_store_closed_option(UpWorker *worker, UpValue g, UpSide side, guint32 index);

static inline UpValue up_store_option(UpWorker *worker, UpValue g, UpSide side, guint32 index) {
  const UpNode *node = up_node(worker, g);

  return G_LIKELY(node->kind == UP_NODE_LISTED) ? up_node_listed(node, side)[index]
                                                : up_store_closed_option(worker, g, side, index);
}

/* The parts of a value whose kind is not UP_NODE_LISTED. */

static inline UpValue up_store_number_part(const UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  return node->kind == UP_NODE_NUMBER ? g : ((const UpNumberUpStarNode *)node)->number;
}

static inline UpUpStar up_store_up_star(const UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  return node->kind == UP_NODE_NUMBER ? (UpUpStar){0, 0}
                                      : ((const UpNumberUpStarNode *)node)->up_star;
}

/* These halt, and return false, if a closed form would pass the limit on nesting when written out:
 * one that is so deep, and one whose options are all needed. */
bool up_store_may_write_out(UpWorker *worker, guint64 depth);
bool up_store_may_list_options(UpWorker *worker, UpValue g);

/* A set of options for each side. The arrays belong to the caller. */
typedef struct {
  UpValue *options[2];
  guint32 count[2];
} UpOptions;

/* Pushes room for so many options on the scratch stack. False once the worker has halted. */
bool up_options_push(UpWorker *worker, UpOptions *options, gsize n_left, gsize n_right);

/* The gain of a game with these options, unless that game is a number. */
gint32 up_options_gain(const UpWorker *worker, const UpOptions *options, UpSide side);

/* The value of these options if they are a canonical form that the store has, or that is a number
 * plus ups and a nimber; else UP_VALUE_ZERO. The game is not a number. */
UpValue up_store_find(UpWorker *worker, const UpOptions *options);

/* The value of a canonical form that is not a number. */
UpValue up_store_intern(UpWorker *worker, const UpOptions *options);

/* The value of any options. It overwrites the arrays. */
UpValue up_options_value(UpWorker *worker, UpOptions *options);

/* Answers that are kept until the tables are dropped. */

typedef enum {
  UP_MEMO_SUM,
  UP_MEMO_STOP,
  UP_MEMO_BIRTHDAY,
  UP_MEMO_REMOTE_STAR,
  UP_MEMO_THERMOGRAPH,
  UP_MEMO_COOLED,
  UP_MEMO_HEATED,
  UP_MEMO_OVERHEATED,
  UP_MEMO_PAIR,
  UP_MEMO_NORTON_PRODUCT,
  UP_MEMO_STARLESS,
  UP_MEMO_ORDINAL_SUM,
  UP_MEMO_ATOMIC_WEIGHT,
  UP_MEMO_ENDINGS,
} UpMemoKind;

typedef struct {
  guint32 words[3]; /* an UpMemoKind, and two arguments */
} UpQuestion;

static inline UpKey up_question_key(const UpQuestion *question) {
  return up_key(UP_TABLE_OPERATIONS, sizeof(guint32), question->words, 3);
}

static inline bool up_memo_find(const UpWorker *worker, UpQuestion question, guint32 *answer) {
  const UpKey key = up_question_key(&question);
  const UpRef ref = up_table_find(worker, &key);

  *answer = *(const guint32 *)up_worker_at(worker, ref);
  return ref != 0;
}

/* Returns the answer. */
guint32 up_memo_add(UpWorker *worker, UpQuestion question, guint32 answer);
