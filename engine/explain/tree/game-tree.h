/* The part of a game's tree that is on view: positions, the plain moves between them, their values,
 * and the options that simplification would prune.
 *
 * A tree is immutable and independent of the store, so any thread may read it. It depends on its
 * request alone. */
#pragma once

#include "engine/explain/tree/fan.h"
#include "engine/explain/valuer.h"

/* Beyond any of these, a position is expanded only if a choice names it. */
enum {
  UP_TREE_MOST_NODES = 20000,
  UP_TREE_MOST_EDGES = 200000,
  UP_TREE_MOST_BYTES = 32 << 20, /* of the positions */
};

typedef enum {
  UP_SHARE_POSITIONS, /* those that are written alike, but for a typed form with no moves */
  UP_SHARE_NOTHING,
  UP_SHARE_VALUES, /* at each level, those of one value; the first stands for them all */
} UpSharing;

typedef enum {
  UP_SOLVE_WITHIN_REACH, /* as valuer.h measures it */
  UP_SOLVE_ALL,
  UP_SOLVE_NONE,
} UpSolving;

/* An option is judged as simplification does it: by its value, against the options on view. */
typedef enum {
  UP_PRUNING_NONE,
  UP_PRUNING_DOMINATED,
  UP_PRUNING_REPEATED, /* dominated by an earlier option of the same value */
  UP_PRUNING_REVERSIBLE,
} UpPruning;

typedef struct {
  UpPruning pruning;
  guint rival;   /* if it is dominated: the undominated edge, counted from the node's first */
  UpForm *reply; /* if it is reversible: the option of its canonical form that reverses it */
} UpJudgement;

typedef struct {
  guint from;
  guint to;
  const UpFanMove *move;
  UpJudgement judgement;
  bool is_dimmed; /* it is pruned, or play reaches it only through dominated options */
} UpGameEdge;

typedef struct {
  const UpSum *sum;
  const UpFoundValue *value; /* NULL if it was not sought, or is out of reach */
  const UpFan *fan;          /* NULL unless it is expanded */
  guint first_edge;          /* of the fan's, which follow in order */
  guint arrival;             /* the first edge into it, but for the root */
  guint n_arrivals;
  guint level; /* the number of moves in the line of first arrivals */
  guint row;   /* and in the longest line on view that reaches it */
  bool can_move;
  bool is_dimmed; /* as every edge into it is */
} UpGameNode;

typedef struct UpTreeMemory UpTreeMemory;

typedef struct {
  guint n_nodes;
  guint n_edges;
  UpGameNode *nodes; /* the root is first */
  UpGameEdge *edges;
  guint *order;      /* the nodes, with each after all that lead to it */
  guint n_levels;    /* at which something is expanded */
  guint spotlight;   /* the node that the last choice was about, or 0 */
  bool is_impartial; /* each edge is either player's, and is listed as Left's */
  bool is_cut;       /* a limit left some nodes as they were */
  bool is_solved;    /* every position was solved, and no reach was measured but the root's */
  UpSharing sharing; /* values are shared only in a tree that is solved */
  UpTreeMemory *memory;
} UpGameTree;

typedef struct {
  const UpSum *root;
  guint depth; /* the levels that are expanded unless a choice says otherwise */
  UpSharing sharing;
  UpSolving solving;
  const char *const *choices; /* optional: from the functions below */
  const UpGameTree *earlier;  /* optional: it saves work if it has the very same root */
} UpTreeRequest;

/* Never NULL. The tree counts only if the worker has not halted. */
UpGameTree *up_game_tree_grow(UpWorker *worker, const UpTreeRequest *request);
void up_game_tree_free(UpGameTree *tree);

/* Whether every move of every position is on view. */
bool up_game_tree_is_whole(const UpGameTree *tree);

/* The choices that lead from this tree to one that differs at a node. Those that no longer bear on
 * anything are left out, so the list stays as short as the tree is small. */
GStrv up_game_tree_toggle(const UpGameTree *tree, guint node);
GStrv up_game_tree_expand_all(const UpGameTree *tree, guint node);
GStrv up_game_tree_widen(const UpGameTree *tree, guint node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpGameTree, up_game_tree_free)
