/* A game tree in translated words. */
#pragma once

#include "engine/language/maths.h"
#include "widgets/figures/tree/tree-plan.h"

/* For a tooltip and a screen reader: the moves to it, any reason to prune them, and its value. */
char *up_tree_describe_node(const UpGameTree *tree, const UpNodeLook *look, guint node);
char *up_tree_describe_more(const UpGameTree *tree, guint node, UpSide side);

/* How much is shown, and what is dimmed or left out. `asked` is the sharing that was asked for. */
UpMaths *up_tree_sentence(const UpGameTree *tree, const UpTreePlan *plan, UpSharing asked);
