/* Improves the tidy layout of a tree in which some nodes have several parents. */
#pragma once

#include "widgets/figures/tree/tree-layout.h"

/* From a node to one in the next row. */
typedef struct {
  guint from;
  guint to;
  UpLean lean;
} UpTreeLink;

/* Reorders and shifts the boxes within their rows, so that each lies near all its parents and
 * children. The links include those of the tree. Returns the new width. */
double up_tree_untangle(UpTreeNode *nodes, guint n_nodes, const UpTreeLink *links, guint n_links,
                        const UpTreeSpacing *spacing);
