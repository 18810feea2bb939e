#include "engine/ordinals/finite-tree.h"

#include <glib/gi18n-lib.h>

struct UpFiniteTree {
  GArray *nodes;
  guint height;
  bool is_whole;
};

/* A node whose children are being listed. */
typedef struct {
  UpWellTree *opened;
  guint node;
  guint branch;
  guint member;
} Visit;

static UpFiniteNode *node_at(const UpFiniteTree *tree, guint node) {
  return &g_array_index(tree->nodes, UpFiniteNode, node);
}

static void clear_node(gpointer data) {
  g_clear_pointer(&((UpFiniteNode *)data)->rank, up_ordinal_unref);
}

UpFiniteTree *up_finite_tree_new(void) {
  UpFiniteTree *tree = g_atomic_rc_box_new0(UpFiniteTree);

  tree->nodes = g_array_new(FALSE, FALSE, sizeof(UpFiniteNode));
  tree->is_whole = true;
  g_array_set_clear_func(tree->nodes, clear_node);
  return tree;
}

UpFiniteTree *up_finite_tree_ref(const UpFiniteTree *tree) {
  return g_atomic_rc_box_acquire((UpFiniteTree *)tree);
}

static void clear_tree(gpointer data) {
  g_array_unref(((UpFiniteTree *)data)->nodes);
}

void up_finite_tree_unref(UpFiniteTree *tree) {
  g_atomic_rc_box_release_full(tree, clear_tree);
}

bool up_finite_tree_add(UpFiniteTree *tree, guint parent, bool has_more, const UpOrdinal *rank,
                        GError **error) {
  UpFiniteNode node = {.parent = parent, .size = 1, .has_more = has_more};

  if (tree->nodes->len == UP_LIMIT_FINITE_TREE) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the limit for a tree that is built node by node is %d nodes"),
                UP_LIMIT_FINITE_TREE);
    return false;
  }
  if (parent != UP_NO_NODE) {
    node.depth = node_at(tree, parent)->depth + 1;
    node_at(tree, parent)->n_children++;
  }
  node.rank = rank != NULL ? up_ordinal_ref(rank) : NULL;
  tree->height = MAX(tree->height, node.depth);
  tree->is_whole &= !has_more;
  g_array_append_val(tree->nodes, node);
  return true;
}

void up_finite_tree_finish(UpFiniteTree *tree) {
  for (guint node = tree->nodes->len; node-- > 1;)
    node_at(tree, node_at(tree, node)->parent)->size += node_at(tree, node)->size;
}

static void clear_visit(gpointer data) {
  up_well_tree_unref(((Visit *)data)->opened);
}

static bool enter(UpFiniteTree *tree, GArray *path, guint parent, const UpWellTree *subtree,
                  GError **error) {
  const Visit visit = {.opened = up_well_tree_open(subtree), .node = tree->nodes->len};
  bool has_family = false;

  for (guint i = 0; i < visit.opened->n_branches; i++)
    has_family |= visit.opened->branches[i].exponent != NULL;
  g_array_append_val(path, visit);
  return up_finite_tree_add(tree, parent, has_family, subtree->rank, error);
}

static UpWellTree *take_child(Visit *visit, guint width) {
  const UpBranch *branch = &visit->opened->branches[visit->branch];
  g_autoptr(UpOrdinal) member = up_ordinal_new_ui(visit->member++);

  if (branch->exponent == NULL || visit->member >= width) {
    visit->branch++;
    visit->member = 0;
  }
  return up_branch_child(branch, member);
}

UpFiniteTree *up_finite_tree_prune(const UpWellTree *whole, guint width, GError **error) {
  g_autoptr(UpFiniteTree) tree = up_finite_tree_new();
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Visit));

  g_array_set_clear_func(path, clear_visit);
  enter(tree, path, UP_NO_NODE, whole, NULL);
  while (path->len > 0) {
    Visit *visit = &g_array_index(path, Visit, path->len - 1);

    if (visit->branch == visit->opened->n_branches) {
      g_array_set_size(path, path->len - 1);
      continue;
    }

    g_autoptr(UpWellTree) child = take_child(visit, width);
    if (!enter(tree, path, visit->node, child, error))
      return NULL;
  }
  up_finite_tree_finish(tree);
  return g_steal_pointer(&tree);
}

guint up_finite_tree_size(const UpFiniteTree *tree) {
  return tree->nodes->len;
}

const UpFiniteNode *up_finite_tree_node(const UpFiniteTree *tree, guint node) {
  return node_at(tree, node);
}

guint up_finite_tree_height(const UpFiniteTree *tree) {
  return tree->height;
}

bool up_finite_tree_is_whole(const UpFiniteTree *tree) {
  return tree->is_whole;
}

GArray *up_finite_tree_children(const UpFiniteTree *tree, guint node) {
  GArray *children =
      g_array_sized_new(FALSE, FALSE, sizeof(guint), node_at(tree, node)->n_children);

  for (guint child = node + 1; child < node + node_at(tree, node)->size;
       child += node_at(tree, child)->size)
    g_array_append_val(children, child);
  return children;
}
