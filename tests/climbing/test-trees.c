/* Well-founded trees and the two games of descent, on seeded random inputs. */
#include "engine/games/descent/climbing.h"
#include "engine/games/descent/count-down.h"
#include "engine/ordinals/arithmetic.h"
#include "engine/search/solve.h"
#include "tests/support/support.h"

#include <pthread.h>

enum {
  ROUNDS = 300,
  SMALL_STACK = 256 << 10,
};

#define CHECK(a, relation, b) g_assert_cmpint(up_ordinal_compare(a, b), relation, 0)

static guint below(GRand *random, guint bound) {
  return (guint)g_rand_int_range(random, 0, (gint32)bound);
}

static UpOrdinal *random_ordinal(GRand *random, guint height) {
  UpOrdinal *sum = up_ordinal_new_ui((gulong)below(random, 2) * below(random, 6));

  for (guint n = height > 0 ? below(random, 3) : 0; n > 0; n--) {
    g_autoptr(UpOrdinal) before = sum;
    g_autoptr(UpOrdinal) exponent = random_ordinal(random, height - 1);
    g_autoptr(UpOrdinal) count = up_ordinal_new_ui(1 + below(random, 5));
    g_autoptr(UpOrdinal) term = up_ordinal_new_term(exponent, count->terms[0].coefficient);

    sum = up_ordinal_natural_sum(before, term);
  }
  return sum;
}

static UpWellTree *random_tree(GRand *random, guint depth) {
  UpBranch branches[3] = {0};
  const guint count = depth > 0 ? below(random, 4) : 0;

  for (guint i = 0; i < count; i++) {
    branches[i].tree = random_tree(random, depth - 1);
    branches[i].exponent = below(random, 2) ? random_ordinal(random, 2) : NULL;
  }

  g_autoptr(UpWellTree) tree = up_well_tree_join(branches, count, NULL);
  g_autoptr(UpOrdinal) steps = random_ordinal(random, below(random, 2));
  for (guint i = 0; i < count; i++) {
    up_well_tree_unref(branches[i].tree);
    g_clear_pointer(&branches[i].exponent, up_ordinal_unref);
  }
  return up_well_tree_raise(steps, tree, NULL);
}

static char *text_of(const UpWellTree *tree) {
  GString *text = g_string_new(NULL);

  up_well_tree_print(tree, text);
  return g_string_free(text, FALSE);
}

/* Writes a finite tree, and returns its rank by the plain recursion. */
static gulong write_finite(GRand *random, guint depth, GString *text) {
  gulong rank = 0;

  g_string_append_c(text, '(');
  for (guint n = depth > 0 ? below(random, 4) : 0; n > 0; n--) {
    const gulong child = write_finite(random, depth - 1, text);

    rank = MAX(rank, child + 1);
  }
  g_string_append_c(text, ')');
  return rank;
}

static void test_finite_ranks(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(UpOrdinal) rank = up_ordinal_new_ui(write_finite(random, round % 9, text));
    g_autoptr(UpWellTree) tree = up_well_tree_read(text->str, NULL);
    g_autofree char *again = text_of(tree);

    CHECK(tree->rank, ==, rank);
    g_assert_cmpstr(again, ==, text->str);
  }
}

static void test_trees_of_ordinals(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(UpOrdinal) ordinal = random_ordinal(random, 3);
    g_autofree char *text = up_ordinal_to_text(ordinal);
    g_autoptr(UpWellTree) tree = up_well_tree_read(text, NULL);

    CHECK(tree->rank, ==, ordinal);
  }
}

/* The greatest rank + 1 among the children with this n. All must have lower ranks than the root. */
static UpOrdinal *reach_of_children(const UpWellTree *opened, gulong index) {
  g_autoptr(UpOrdinal) n = up_ordinal_new_ui(index);
  UpOrdinal *reach = up_ordinal_new_ui(0);

  for (guint i = 0; i < opened->n_branches; i++) {
    g_autoptr(UpWellTree) child = up_branch_child(&opened->branches[i], n);

    CHECK(child->rank, <, opened->rank);
    if (up_ordinal_compare(child->rank, reach) >= 0) {
      up_ordinal_unref(reach);
      reach = up_ordinal_successor(child->rank);
    }
  }
  return reach;
}

/* No coefficient of a sample is near 1000, so those members pass the rank's first approximations.
 */
static void check_supremum(const UpWellTree *opened) {
  for (gulong n = 0; n < 5; n++) {
    g_autoptr(UpOrdinal) reach = reach_of_children(opened, n + 1000);
    g_autoptr(UpOrdinal) least = up_ordinal_is_limit(opened->rank)
                                     ? up_ordinal_fundamental_ui(opened->rank, n * 100)
                                     : up_ordinal_ref(opened->rank);

    CHECK(reach, >=, least);
    up_ordinal_unref(reach_of_children(opened, n));
  }
}

static void test_ranks_are_suprema(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(UpWellTree) tree = random_tree(random, 3);

    for (guint step = 0; step < 12 && !up_well_tree_is_leaf(tree); step++) {
      g_autoptr(UpWellTree) opened = up_well_tree_open(tree);
      g_autoptr(UpOrdinal) n = up_ordinal_new_ui(below(random, 6));

      CHECK(opened->rank, ==, tree->rank);
      check_supremum(opened);
      up_well_tree_unref(tree);
      tree = up_branch_child(&opened->branches[below(random, opened->n_branches)], n);
    }
  }
}

static void test_texts_read_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(UpWellTree) tree = random_tree(random, 3);
    g_autofree char *text = text_of(tree);
    g_autoptr(GError) error = NULL;
    g_autoptr(UpWellTree) read = up_well_tree_read(text, &error);

    g_assert_no_error(error);
    g_autofree char *again = text_of(read);
    g_assert_cmpstr(again, ==, text);
    CHECK(read->rank, ==, tree->rank);
  }
}

static char *chain(guint nodes) {
  char *text = g_strnfill(2 * (gsize)nodes, ')');

  memset(text, '(', nodes);
  return text;
}

static void *use_deep_trees(G_GNUC_UNUSED void *data) {
  g_autofree char *deepest = chain(UP_LIMIT_NESTING);
  g_autofree char *deeper = chain(UP_LIMIT_NESTING + 1);
  g_autoptr(UpWellTree) tree = up_well_tree_read(deepest, NULL);
  g_autoptr(UpOrdinal) rank = up_ordinal_new_ui(UP_LIMIT_NESTING - 1);
  g_autofree char *again = text_of(tree);
  g_autoptr(GError) error = NULL;

  CHECK(tree->rank, ==, rank);
  g_assert_cmpstr(again, ==, deepest);
  g_assert_null(up_well_tree_read(deeper, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  g_clear_error(&error);
  g_assert_null(up_well_tree_join(&(UpBranch){tree, NULL}, 1, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  return NULL;
}

static void test_deep_trees(void) {
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, SMALL_STACK);
  g_assert_cmpint(pthread_create(&thread, &attributes, use_deep_trees, NULL), ==, 0);
  pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
}

static void test_shared_trees_meet_the_limit(void) {
  g_autoptr(GError) error = NULL;

  for (UpWellTree *tree = up_well_tree_new_leaf(); tree != NULL;) {
    g_autoptr(UpWellTree) half = tree;

    tree = up_well_tree_join((UpBranch[]){{half, NULL}, {half, NULL}}, 2, &error);
  }
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
}

/* Black's defence loses 1 at a successor, and something at a limit. White's answer loses nothing.
 */
static void check_defence(UpWorker *worker, UpPosition *position) {
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);

  for (guint ply = 0; ply < 40; ply++) {
    const UpSide side = ply % 2 == 0 ? UP_BLACK : UP_WHITE;
    g_autoptr(UpOrdinal) before =
        up_solve_game_value(worker, sum, UP_WHITES_VALUE, &(UpValueNote){0});
    bool wins = false;
    g_autoptr(UpMove) move = up_solve_best_move(worker, sum, side, &wins);

    g_assert_cmpint(wins, ==, side == UP_WHITE);
    g_assert_cmpint(move == NULL, ==, side == UP_BLACK && up_ordinal_is_zero(before));
    g_assert_cmpint(move != NULL, ==, up_sum_can_move(sum, side));
    if (move == NULL)
      return;

    g_autoptr(UpSum) earlier = sum;
    sum = up_sum_play(earlier, move, NULL);
    g_autoptr(UpOrdinal) after =
        up_solve_game_value(worker, sum, UP_WHITES_VALUE, &(UpValueNote){0});
    g_autoptr(UpOrdinal) next =
        side == UP_BLACK ? up_ordinal_successor(after) : up_ordinal_ref(after);
    if (side == UP_BLACK && up_ordinal_is_limit(before))
      CHECK(next, <, before);
    else
      CHECK(next, ==, before);
  }
}

static void test_longest_defence(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (guint round = 0; round < ROUNDS / 3; round++) {
    g_autoptr(UpWellTree) tree = random_tree(random, 2);
    g_autoptr(UpPosition) climbing = up_climbing_new(tree);
    g_autoptr(UpPosition) counting = up_count_down_new(tree->rank);

    check_defence(worker, climbing);
    check_defence(worker, counting);
  }
}

static void test_endless_lists_are_truncated(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (guint round = 0; round < ROUNDS; round++) {
    g_autoptr(UpOrdinal) ordinal = random_ordinal(random, 1);
    g_autoptr(UpWellTree) tree = up_well_tree_of_ordinal(ordinal, NULL);
    g_autoptr(UpPosition) climbing = up_climbing_new(tree);
    g_autoptr(UpPosition) counting = up_count_down_new(ordinal);
    g_autoptr(UpMoveList) climbs = up_move_list_new(G_MAXUINT);
    g_autoptr(UpMoveList) counts = up_move_list_new(G_MAXUINT);

    climbing->ruleset->list_moves(climbing, UP_BLACK, climbs);
    counting->ruleset->list_moves(counting, UP_BLACK, counts);
    g_assert_cmpint(climbs->truncated, ==, up_ordinal_is_limit(ordinal));
    g_assert_cmpint(counts->truncated, ==, !up_ordinal_is_finite(ordinal));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trees/finite-ranks", test_finite_ranks);
  g_test_add_func("/trees/of-ordinals", test_trees_of_ordinals);
  g_test_add_func("/trees/ranks-are-suprema", test_ranks_are_suprema);
  g_test_add_func("/trees/texts-read-back", test_texts_read_back);
  g_test_add_func("/trees/deep", test_deep_trees);
  g_test_add_func("/trees/shared", test_shared_trees_meet_the_limit);
  g_test_add_func("/descent/truncated", test_endless_lists_are_truncated);
  test_add_job("/descent/longest-defence", test_longest_defence);
  return g_test_run();
}
