/* Where everything in the drawing of a game tree lies. A job makes the plan, so that the figure has
 * only to pick out what is in view. It is immutable, and any thread may read it. */
#pragma once

#include "widgets/figures/tree/node-look.h"
#include "widgets/figures/tree/tree-layout.h"

/* A node of the tree, or the one that stands for a player's other moves from it. */
typedef struct {
  UpRect box;
  UpPart part; /* `index` is the node; for other moves, `counter` is 1 and `side` is set */
} UpPlanItem;

typedef struct {
  UpPoint from;
  UpPoint to;
} UpPlanLine;

enum {
  UP_N_LEANS = UP_LEAN_RIGHT + 1
};

typedef struct {
  UpNodeLook look;
  UpSize size;
  GArray *items;                /* of UpPlanItem, row by row and from the left */
  GArray *lines[2][UP_N_LEANS]; /* of UpPlanLine, by whether they are dimmed, and by UpLean */
  bool has_stubs;               /* some edges to shared nodes are drawn only at their ends */
  GHashTable *sizes; /* of UpSize, for a later plan: boards' by UpSum, captions' by UpFoundValue */
} UpTreePlan;

static inline UpPart up_tree_node_part(guint node) {
  return (UpPart){UP_PART_ITEM, .index = node};
}

/* The tree outlives the plan. `earlier` is optional, and is for the same root. Never NULL. */
UpTreePlan *up_tree_plan_new(UpWorker *worker, const UpGameTree *tree, const UpNodeLook *look,
                             const UpTreePlan *earlier);
void up_tree_plan_free(UpTreePlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpTreePlan, up_tree_plan_free)
