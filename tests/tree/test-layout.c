/* The tidy layout, on random trees. */
#include "widgets/figures/tree/tree-layout.h"

#define SLACK 1e-6

static const UpTreeSpacing spacing = {.gap = 6, .slant = 9, .row_gap = 20, .max_row_gap = 50};

static double centre(const UpTreeNode *node) {
  return up_rect_centre(node->box).x;
}

/* Of two nodes in one row. */
static bool comes_first(const UpTreeNode *nodes, guint a, guint b) {
  while (nodes[a].parent != nodes[b].parent) {
    a = nodes[a].parent;
    b = nodes[b].parent;
  }
  return nodes[a].lean != nodes[b].lean ? nodes[a].lean < nodes[b].lean : a < b;
}

static void check_node(const UpTreeNode *nodes, guint n_nodes, guint i) {
  const UpTreeNode *node = &nodes[i];
  const UpTreeNode *parent = &nodes[node->parent];

  g_assert_cmpuint(node->row, ==, parent->row + 1);
  g_assert_cmpfloat(node->box.y + SLACK, >=, up_rect_bottom(parent->box) + spacing.row_gap);
  if (node->lean == UP_LEAN_LEFT)
    g_assert_cmpfloat(centre(parent) - centre(node) + SLACK, >=, spacing.slant);
  if (node->lean == UP_LEAN_RIGHT)
    g_assert_cmpfloat(centre(node) - centre(parent) + SLACK, >=, spacing.slant);
  for (guint j = 1; j < n_nodes; j++) {
    if (j != i && nodes[j].row == node->row && comes_first(nodes, i, j))
      g_assert_cmpfloat(up_rect_right(node->box) + spacing.gap, <=, nodes[j].box.x + SLACK);
  }
}

static void test_random_trees(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint round = 0; round < 2000; round++) {
    UpTreeNode nodes[60];
    int n_nodes = g_rand_int_range(rand, 1, G_N_ELEMENTS(nodes));
    for (int i = 0; i < n_nodes; i++) {
      nodes[i] = (UpTreeNode){
          .parent = i == 0 ? 0 : g_rand_int_range(rand, round % 2 == 0 ? 0 : MAX(0, i - 5), i),
          .lean = g_rand_int_range(rand, UP_LEAN_LEFT, UP_LEAN_RIGHT + 1),
          .box = {0, 0, g_rand_double_range(rand, 1, 60), g_rand_double_range(rand, 1, 30)},
      };
    }

    UpSize size = up_tree_layout(nodes, n_nodes, &spacing);
    UpRect all = nodes[0].box;
    for (int i = 1; i < n_nodes; i++) {
      check_node(nodes, n_nodes, i);
      all = up_rect_union(all, nodes[i].box);
    }
    g_assert_cmpfloat_with_epsilon(all.x, 0, SLACK);
    g_assert_cmpfloat_with_epsilon(all.width, size.width, SLACK);
    g_assert_cmpfloat_with_epsilon(all.height, size.height, SLACK);
  }
}

/* A leaf between two wide subtrees lies half way. */
static void test_spare_room_is_shared(void) {
  const UpRect dot = {0, 0, 4, 4};
  const UpRect wide = {0, 0, 100, 4};
  UpTreeNode nodes[] = {
      {0, UP_LEAN_EITHER, dot, 0}, {0, UP_LEAN_EITHER, dot, 0},  {0, UP_LEAN_EITHER, dot, 0},
      {0, UP_LEAN_EITHER, dot, 0}, {1, UP_LEAN_EITHER, wide, 0}, {3, UP_LEAN_EITHER, wide, 0},
  };

  UpSize size = up_tree_layout(nodes, G_N_ELEMENTS(nodes), &spacing);
  g_assert_cmpfloat_with_epsilon(size.width, 2 * wide.width + spacing.gap, SLACK);
  g_assert_cmpfloat_with_epsilon(centre(&nodes[2]), size.width / 2, SLACK);
  g_assert_cmpfloat_with_epsilon(centre(&nodes[0]), size.width / 2, SLACK);
}

/* Each node of the spine has a leaf too. A quadratic or recursive layout would not get through. */
static void test_deep_tree(void) {
  const guint depth = 200000;
  g_autofree UpTreeNode *nodes = g_new0(UpTreeNode, 2 * depth + 1);

  for (guint i = 1; i <= 2 * depth; i++)
    nodes[i] = (UpTreeNode){.parent = (i - 1) / 2 * 2, .lean = up_side_lean(i % 2)};
  UpSize size = up_tree_layout(nodes, 2 * depth + 1, &spacing);
  g_assert_cmpfloat(size.width, ==, (depth + 1) * spacing.slant);
  g_assert_cmpfloat(size.height, ==, depth * spacing.row_gap);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/random-trees", test_random_trees);
  g_test_add_func("/layout/spare-room-is-shared", test_spare_room_is_shared);
  g_test_add_func("/layout/deep-tree", test_deep_tree);
  return g_test_run();
}
