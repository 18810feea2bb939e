#include "engine/chess/infinite/tables/bare-king.h"
#include "tests/chess-values/positions.h"

#include <string.h>

static guint add_one(UpMatingTree *tree, UpChessMove move, guint node) {
  return up_mating_tree_add(tree, &(UpMatingBranch){move, node}, 1);
}

/* Rook and queen check in turn, and each reply is forced. */
static UpMatingTree *ladder_tree(guint n) {
  UpMatingTree *tree = up_mating_tree_new();
  guint node = up_mating_tree_add(tree, NULL, 0);

  for (gint64 i = n; i-- > 0;) {
    const gint64 rank = i % 2 == 0 ? 3 : 5;
    const gint64 file = 3 + i / 2 * 2;

    if (i + 1 < n)
      node = add_one(tree, move_of(5 + i, 4, 6 + i, 4), node);
    node = add_one(tree, move_of(file, rank, file + 2, rank), node);
  }
  return tree;
}

static void assert_fault(UpWorker *worker, const UpMatingTree *tree, const char *position,
                         const char *fault) {
  g_autoptr(UpChess) chess = chess_of(position);
  g_autoptr(GError) error = NULL;
  guint length = 0;

  g_assert_false(up_mating_tree_check(worker, tree, chess, &length, &error));
  g_assert_nonnull(strstr(error->message, fault));
}

static void test_long_line(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const guint lengths[] = {1, 3, 17, 100001};

  for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
    g_autoptr(UpMatingTree) tree = ladder_tree(lengths[i]);
    g_autoptr(UpChess) chess = ladder(lengths[i]);
    g_autoptr(GError) error = NULL;
    guint length = 0;

    up_mating_tree_check(worker, tree, chess, &length, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(length, ==, lengths[i]);
  }
}

static void test_faults(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpMatingTree) three = ladder_tree(3);
  g_autoptr(UpMatingTree) tree = up_mating_tree_new();

  assert_fault(worker, three, "w R3,3|Q3,5|k5,4|K11,4", "not answered");
  assert_fault(worker, three, "w R3,3|Q3,5|k5,4|K9,4|p4,3", "not legal");
  assert_fault(worker, three, "w R3,3|Q3,5|k5,4|K9,4|r5,-1000000000000", "not answered");
  assert_fault(worker, three, "w R3,3|Q3,5|K9,4", "no king");
  assert_fault(worker, three, "w R3,3|Q3,5|k5,4|K9,4|N4,2", "in check");
  assert_fault(worker, tree, "b k0,0|R0,1|Q0,-1", "empty");
  up_mating_tree_add(tree, NULL, 0);
  assert_fault(worker, tree, "b k0,0|R1,9|R-1,9|R9,1|R9,-1", "stalemated");
  assert_fault(worker, tree, "b k0,0|r50,50", "endlessly many");
  assert_fault(worker, tree, "w k0,0|R5,1", "exactly one");
  add_one(tree, move_of(0, 0, 0, 1), 1);
  assert_fault(worker, tree, "b k0,0", "earlier node");
}

/* Black has two moves, and one mating move answers only the first. */
static void test_sharing(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char position[] = "b k0,0|R1,9|R-1,9|R9,1|R9,-1|R20,30|p5,5|p6,31";
  g_autoptr(UpChess) harmless = chess_of("b k0,0|R1,9|R-1,9|R9,1|R9,-1|R20,30|p5,5|p6,21");
  guint length = 0;

  for (guint round = 0; round < 3; round++) {
    g_autoptr(UpMatingTree) tree = up_mating_tree_new();
    const guint mating = add_one(tree, move_of(20, 30, 0, 30), up_mating_tree_add(tree, NULL, 0));
    const UpChessMove seconds[] = {move_of(6, 21, 6, 20), move_of(6, 31, 6, 30),
                                   move_of(5, 5, 5, 4)};
    const UpMatingBranch replies[] = {{move_of(5, 5, 5, 4), mating}, {seconds[round], mating}};

    up_mating_tree_add(tree, replies, 2);
    if (round > 0)
      assert_fault(worker, tree, position, round == 1 ? "not legal" : "not answered");
    else
      g_assert_true(up_mating_tree_check(worker, tree, harmless, &length, NULL));
  }
  g_assert_cmpuint(length, ==, 1);
}

/* One of Black's nodes loses a branch, or has one move twice. */
static UpMatingTree *damaged(const UpMatingTree *tree, guint victim, bool repeats) {
  UpMatingTree *copy = up_mating_tree_new();

  for (guint node = 0; node < up_mating_tree_size(tree); node++) {
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);
    g_autofree UpMatingBranch *changed = g_memdup2(branches, count * sizeof *branches);

    if (node == victim && repeats && count > 1)
      changed[0] = changed[1];
    else if (node == victim && count > 0)
      count--;
    up_mating_tree_add(copy, changed, count);
  }
  return copy;
}

static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) chess = chess_of("w Q3,2|Q3,3|k7,8");
  g_autoptr(UpChessVerdict) verdict = up_chess_consult_tables(worker, chess, 0, true);
  guint length = 0;

  g_assert_true(up_mating_tree_check(worker, verdict->tree, chess, &length, NULL));
  g_assert_cmpuint(length, ==, 4);
  for (guint node = 0; node < up_mating_tree_size(verdict->tree); node++) {
    guint count = 0;

    up_mating_tree_branches(verdict->tree, node, &count);
    for (guint repeats = 0; repeats < 2 && count > 0; repeats++) {
      g_autoptr(UpMatingTree) broken = damaged(verdict->tree, node, repeats);

      g_assert_false(up_mating_tree_check(worker, broken, chess, &length, NULL));
    }
  }
}

static void test_part(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) chess = chess_of("w Q3,2|Q3,3|k7,8");
  g_autoptr(UpChessVerdict) verdict = up_chess_consult_tables(worker, chess, 0, true);
  guint count = 0;
  const UpMatingBranch *first =
      up_mating_tree_branches(verdict->tree, up_mating_tree_root(verdict->tree), &count);
  g_autoptr(UpChess) after = up_chess_play(chess, first->move, NULL);
  g_autoptr(UpMatingTree) part = up_mating_tree_below(verdict->tree, first->node);
  guint length = 0;

  g_assert_true(up_mating_tree_check(worker, part, after, &length, NULL));
  g_assert_cmpuint(length, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/checker/long-line", test_long_line);
  test_add_job("/checker/faults", test_faults);
  test_add_job("/checker/sharing", test_sharing);
  test_add_job("/checker/damage", test_damage);
  test_add_job("/checker/part", test_part);
  return g_test_run();
}
