#include "engine/chess/infinite/value/mating-tree.h"

struct UpMatingTree {
  GArray *branches; /* of UpMatingBranch, node by node */
  GArray *ends;     /* of guint: where each node's branches end */
};

UpMatingTree *up_mating_tree_new(void) {
  UpMatingTree *tree = g_atomic_rc_box_new(UpMatingTree);

  tree->branches = g_array_sized_new(FALSE, FALSE, sizeof(UpMatingBranch), 1);
  tree->ends = g_array_new(FALSE, FALSE, sizeof(guint));
  return tree;
}

UpMatingTree *up_mating_tree_ref(const UpMatingTree *tree) {
  return g_atomic_rc_box_acquire((UpMatingTree *)tree);
}

static void clear_tree(gpointer data) {
  UpMatingTree *tree = data;

  g_array_unref(tree->branches);
  g_array_unref(tree->ends);
}

void up_mating_tree_unref(UpMatingTree *tree) {
  g_atomic_rc_box_release_full(tree, clear_tree);
}

guint up_mating_tree_add(UpMatingTree *tree, const UpMatingBranch *branches, guint n_branches) {
  g_array_append_vals(tree->branches, branches, n_branches);
  g_array_append_val(tree->ends, tree->branches->len);
  return up_mating_tree_root(tree);
}

guint up_mating_tree_size(const UpMatingTree *tree) {
  return tree->ends->len;
}

guint up_mating_tree_root(const UpMatingTree *tree) {
  return tree->ends->len - 1;
}

const UpMatingBranch *up_mating_tree_branches(const UpMatingTree *tree, guint node, guint *count) {
  const guint start = node > 0 ? g_array_index(tree->ends, guint, node - 1) : 0;

  *count = g_array_index(tree->ends, guint, node) - start;
  return &g_array_index(tree->branches, UpMatingBranch, start);
}
