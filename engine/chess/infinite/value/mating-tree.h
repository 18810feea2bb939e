/* A proof that White mates: one move at each of White's turns, and an answer to every move of
 * Black's. Equal positions may share a node. A tree is built by one thread, and then any may read
 * it. It is reference-counted. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"

typedef struct UpMatingTree UpMatingTree;

typedef struct {
  UpChessMove move;
  guint node;
} UpMatingBranch;

UpMatingTree *up_mating_tree_new(void);
UpMatingTree *up_mating_tree_ref(const UpMatingTree *tree);
void up_mating_tree_unref(UpMatingTree *tree);

/* Adds a node above nodes that are there already, and returns its number. One with no branch is a
 * mate. The last to be added is the root. */
guint up_mating_tree_add(UpMatingTree *tree, const UpMatingBranch *branches, guint n_branches);

guint up_mating_tree_size(const UpMatingTree *tree);
guint up_mating_tree_root(const UpMatingTree *tree);
const UpMatingBranch *up_mating_tree_branches(const UpMatingTree *tree, guint node, guint *count);

/* Replays the tree by the rules alone, sharing no code with the searches. Each of Black's nodes
 * must have finitely many legal moves, and cover them all. It sets the most moves of White's in any
 * line, or fails and names the first fault. It may halt. */
bool up_mating_tree_check(UpWorker *worker, const UpMatingTree *tree, const UpChess *chess,
                          guint *length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpMatingTree, up_mating_tree_unref)
