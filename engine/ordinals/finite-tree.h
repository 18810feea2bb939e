/* A finite tree with every node listed, which may be the first part of an endless one.
 *
 * One thread builds it, and then any may read it. It is reference-counted. */
#pragma once

#include "engine/ordinals/well-tree.h"

enum {
  UP_LIMIT_FINITE_TREE = 100000, /* nodes */
};

#define UP_NO_NODE G_MAXUINT

/* Node 0 is the root. A node's subtree follows it, so its first child is the next node. */
typedef struct {
  guint parent; /* UP_NO_NODE for the root */
  guint depth;
  guint n_children;
  guint size;      /* of its subtree: its next sibling is so many nodes on */
  bool has_more;   /* in the whole tree it has children that are left out here */
  UpOrdinal *rank; /* in the whole tree; or NULL if that has none, or none is known */
} UpFiniteNode;

typedef struct UpFiniteTree UpFiniteTree;

UpFiniteTree *up_finite_tree_new(void);
UpFiniteTree *up_finite_tree_ref(const UpFiniteTree *tree);
void up_finite_tree_unref(UpFiniteTree *tree);

/* Adds the next node, whose parent is the last node or one of its ancestors. It fails, naming the
 * limit, if the tree is full. */
bool up_finite_tree_add(UpFiniteTree *tree, guint parent, bool has_more, const UpOrdinal *rank,
                        GError **error);

/* Call it after the last node is added. */
void up_finite_tree_finish(UpFiniteTree *tree);

/* Keeps the first `width` members of each endless family. */
UpFiniteTree *up_finite_tree_prune(const UpWellTree *whole, guint width, GError **error);

guint up_finite_tree_size(const UpFiniteTree *tree);
const UpFiniteNode *up_finite_tree_node(const UpFiniteTree *tree, guint node);

/* Its greatest depth, which is the rank of the listed part. */
guint up_finite_tree_height(const UpFiniteTree *tree);

/* Whether no node is left out. */
bool up_finite_tree_is_whole(const UpFiniteTree *tree);

/* Of guint: a node's children, in order. */
GArray *up_finite_tree_children(const UpFiniteTree *tree, guint node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpFiniteTree, up_finite_tree_unref)
