#include "widgets/figures/climb/samples.h"

#include "engine/explain/chess/tree-rules.h"
#include "engine/games/descent/climbing.h"
#include "engine/games/examples.h"
#include "widgets/figures/climb/tree-picture.h"
#include "widgets/figures/climb/tubes.h"

#define ROOM ((UpRect){0, 0, 284, 250})
#define TUBES_TREE "(()(()(()())...)(()...))"

enum {
  WIDTH = 3,
  TUBES_WIDTH = 2,
  KLEENE_LEVELS = 12,
};

static UpResult *climb_of(UpPosition *taken) {
  g_autoptr(UpPosition) position = taken;
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  g_autoptr(UpResult) tree = up_result_new_position(sum);

  return up_result_new_figure("ChessClimb", &tree, 1);
}

static void draw_example(UpSketch *sketch, const char *name, UpRect room) {
  g_autoptr(UpPosition) position = up_example_position(up_example_find(name));
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(up_position_well_tree(position), WIDTH, NULL);

  up_tree_picture_draw(sketch, tree, room);
}

UpFigure *up_ranked_trees_new(void) {
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  draw_example(sketch, "evans-hamkins-15a", (UpRect){0, 0, 110, ROOM.height});
  draw_example(sketch, "evans-hamkins-15b", (UpRect){80, 0, 260, ROOM.height});
  return up_sketch_finish(sketch);
}

UpResult *up_climb_of_ranked_tree(void) {
  return climb_of(up_example_position(up_example_find("evans-hamkins-15a")));
}

UpFigure *up_tubes_sample_new(void) {
  g_autoptr(UpWellTree) whole = up_well_tree_read(TUBES_TREE, NULL);
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(whole, TUBES_WIDTH, NULL);
  g_autoptr(UpEmbedding) embedding = up_embedding_new(tree, UP_BY_STAIRS, NULL);
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  up_tubes_draw(sketch, embedding, NULL, ROOM);
  return up_sketch_finish(sketch);
}

UpResult *up_climb_of_tubes(void) {
  g_autoptr(UpWellTree) whole = up_well_tree_read(TUBES_TREE, NULL);

  return climb_of(up_climbing_new(whole));
}

UpFigure *up_kleene_sample_new(void) {
  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(up_tree_rules(), KLEENE_LEVELS, NULL);
  UpSketch *sketch = up_sketch_new(NULL, NULL);

  up_tree_picture_draw(sketch, tree, ROOM);
  return up_sketch_finish(sketch);
}

UpResult *up_climb_of_kleene(void) {
  return up_result_new_figure("ComputableClimb", NULL, 0);
}
