/* What the files of the game tree share. */
#pragma once

#include "engine/explain/tree/game-tree.h"

/* A choice's word is one of these, a colon, and the line of play that reaches a position: its moves
 * with commas between, each after its player's letter and a dot. So "open:L.a1-a2,R.b1-c1". */
typedef enum {
  UP_WISH_OPEN, /* "open" */
  UP_WISH_SHUT, /* "shut" */
  UP_WISH_ALL,  /* "all": it and all below it are open, but for those that a later word shuts */
  UP_WISH_MORE, /* "more": its fan is widened once */
  UP_WISH_AT,   /* "at": it has the spotlight */
} UpWish;

typedef struct {
  char *word;
  UpWish wish;
  guint stamp;     /* from 1, in the order of the words */
  GPtrArray *line; /* of UpFanMove, whose `to` is not set */
  UpSum *reached;
  bool is_live; /* it bears on the tree */
} UpChoice;

/* Of UpChoice. It passes over words that mean nothing from this root. */
GPtrArray *up_choices_read(UpWorker *worker, const UpSum *root, const char *const *words);

typedef struct {
  guint n_edges;
  UpJudgement of[];
} UpJudgements;

void up_judgements_unref(UpJudgements *judgements);

/* What a tree knows of one position, at however many nodes it stands. */
typedef struct UpEntry UpEntry;

struct UpEntry {
  UpPlace *place;
  bool can_move;
  guint widenings;
  guint node;      /* the one that it shares, or 0: no move leads to the root */
  GSList *choices; /* those that reach it, borrowed, the latest first */
  UpFan *fan;
  UpFoundValue *value;
  UpJudgements *judgements; /* of the fan's moves */
  const UpEntry *earlier;   /* in the earlier tree, while this one grows; or NULL */
};

/* What a tree knows of a node, beyond what it shows. */
typedef struct {
  UpEntry *entry;
  GSList *choices; /* where nothing is shared: those whose lines pass through it */
  UpChoice *own;   /* the last that opens or shuts it, or NULL */
  guint sweep;     /* the stamp of the latest "all" that reaches it from above, or 0 */
} UpNodeState;

typedef enum {
  UP_REACH_UNMEASURED,
  UP_REACH_WITHIN,
  UP_REACH_BEYOND,
} UpReach;

struct UpTreeMemory {
  UpSum *root;
  UpPositionKeys *keys;
  UpReach reach; /* of the root */
  guint depth;
  GHashTable *entries; /* by place */
  GArray *states;      /* of UpNodeState, by node */
  GPtrArray *choices;
};

static inline UpNodeState *up_node_state(const UpGameTree *tree, guint node) {
  return &g_array_index(tree->memory->states, UpNodeState, node);
}

/* Measures the root's reach if it must, and sets `is_solved`. */
void up_tree_decide_solving(UpGameTree *tree, UpValuer *valuer, UpSolving solving);

/* The entry's value, which is solved if need be; or NULL. */
const UpFoundValue *up_entry_solve(UpEntry *entry, UpValuer *valuer);

/* Gives a grown tree its values, and judges and dims its options. */
void up_tree_appraise(UpGameTree *tree, UpWorker *worker, UpValuer *valuer);
