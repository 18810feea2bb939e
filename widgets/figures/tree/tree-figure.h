/* The drawing of a game tree. Its parts are the plan's items. */
#pragma once

#include "widgets/figures/tree/tree-plan.h"

/* The tree and the plan outlive the figure. */
UpFigure *up_tree_figure_new(const UpGameTree *tree, const UpTreePlan *plan);
