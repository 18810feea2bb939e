/* Games up a tree: each is legal, and ends where its route leads. */
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/trees/verify.h"
#include "engine/explain/chess/ascent.h"
#include "engine/explain/chess/climber.h"
#include "tests/support/support.h"

static UpEmbedding *embed(const char *text, guint width, UpTreeStyle style) {
  g_autoptr(UpWellTree) whole = up_well_tree_read(text, NULL);
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(whole, width, NULL);

  return up_embedding_new(tree, style, NULL);
}

static guint cell_of(const UpEmbedding *embedding, guint node) {
  return g_array_index(embedding->node_cells, guint, node);
}

static UpChessStatus status_after(const UpAscent *ascent, guint ply) {
  UpChessStatus status = UP_CHESS_PLAYING;

  g_assert_true(up_chess_status(up_ascent_stage(ascent, ply)->chess, &status, NULL));
  return status;
}

static UpAscent *ascend(UpWorker *worker, const UpEmbedding *embedding, UpRoute route) {
  g_autoptr(GError) error = NULL;
  UpAscent *ascent = up_ascent_new(worker, embedding, &route, &error);

  g_assert_no_error(error);
  g_assert_cmpint(status_after(ascent, ascent->stages->len - 1) == UP_CHESS_CHECKMATE, ==,
                  ascent->is_mate);
  return ascent;
}

static UpCoord last_square(const UpAscent *ascent) {
  UpCoord king = {0};

  up_chess_king(up_ascent_stage(ascent, ascent->stages->len - 1)->chess, ascent->climber, &king);
  return up_ascent_square(ascent, king);
}

static void assert_ends_on(const UpAscent *ascent, guint node) {
  g_assert_true(
      up_coord_equal(last_square(ascent), up_embedding_node_cell(ascent->embedding, node)->square));
}

/* Returns the most moves that White needs. */
static guint climb_to_each_leaf(UpWorker *worker, const UpEmbedding *embedding, UpRoute route) {
  guint longest = 0;

  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++) {
    if (up_finite_tree_node(embedding->tree, node)->n_children > 0)
      continue;
    route.cell = cell_of(embedding, node);

    g_autoptr(UpAscent) ascent = ascend(worker, embedding, route);
    g_assert_true(ascent->is_mate);
    g_assert_cmpint(ascent->climber, ==, route.white_climbs ? UP_LEFT : UP_RIGHT);
    assert_ends_on(ascent, node);
    longest = MAX(longest, ascent->stages->len / 2);
  }
  return longest;
}

static void write_random_tree(GRand *random, guint depth, GString *text) {
  g_string_append_c(text, '(');
  for (gint32 i = depth > 0 ? g_rand_int_range(random, 0, 4) : 0; i > 0; i--)
    write_random_tree(random, depth - 1, text);
  g_string_append_c(text, ')');
}

/* On a flat board Black has nothing but the channels, so the longest game is the main line. */
static void flat_games_agree_with_the_verifier(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);

  for (guint i = 0; i < 18; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    gulong value = 0;

    write_random_tree(random, 3, text);
    g_test_message("%s", text->str);

    g_autoptr(UpEmbedding) embedding = embed(text->str, 1, (UpTreeStyle)(i % 3));
    g_autoptr(UpDrive) drive = up_embedding_verify(worker, embedding, NULL);
    up_ordinal_get_ui(drive->value, G_MAXINT, &value);
    g_assert_cmpuint(climb_to_each_leaf(worker, embedding, (UpRoute){0}), ==, value);
    if (embedding->style == UP_BY_BOTH)
      g_assert_cmpuint(climb_to_each_leaf(worker, embedding, (UpRoute){.white_climbs = true}), ==,
                       value);
    if (embedding->style == UP_BY_CHECKS)
      climb_to_each_leaf(worker, embedding, (UpRoute){.waits = true});
  }
}

static void every_leaf_in_space_is_reached(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const trees[] = {"()", "2+()", "(()(()())(()))", "(n+(()())...)"};

  for (guint i = 0; i < G_N_ELEMENTS(trees); i++) {
    g_autoptr(UpEmbedding) embedding = embed(trees[i], 2, UP_BY_STAIRS);

    climb_to_each_leaf(worker, embedding, (UpRoute){0});
  }
}

/* Wherever the bishop stops, the king takes the last side channel before him, since it is the
 * deepest. */
static void the_bishop_limits_the_choice(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) embedding = embed("(n+()...)", 2, UP_BY_STAIRS);
  g_autoptr(GArray) diagonal = up_main_diagonal(embedding, 0);

  for (guint steps = 1; steps < diagonal->len + 3; steps++) {
    g_autoptr(UpAscent) ascent =
        ascend(worker, embedding, (UpRoute){.stops = &(UpBishopStop){0, steps}, .n_stops = 1});
    const guint choice = up_ascent_arrival(ascent, cell_of(embedding, 0));
    const UpChessMove slide = up_ascent_stage(ascent, choice + 1)->move;

    g_assert_true(ascent->is_mate);
    g_assert_true(up_ascent_bishop_must_slide(ascent, choice));
    g_assert_cmpuint(up_coord_distance(slide.from, slide.to), ==, steps);
    if (steps > 7)
      assert_ends_on(ascent, steps > 13 ? 3 : 1);
    else
      g_assert_cmpint(last_square(ascent).z, ==, slide.from.z);
  }
}

static void a_far_bishop_makes_a_long_game(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) embedding = embed("(()...)", 1, UP_BY_STAIRS);
  const guint end = g_array_index(embedding->open_ends, guint, 0);
  g_autoptr(UpAscent) near =
      ascend(worker, embedding, (UpRoute){end, &(UpBishopStop){0, 30}, .n_stops = 1});
  g_autoptr(UpAscent) far =
      ascend(worker, embedding, (UpRoute){end, &(UpBishopStop){0, 70}, .n_stops = 1});

  g_assert_cmpuint(far->stages->len, ==, near->stages->len + 2 * 40);
}

static guint count_legal_moves(const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, up_chess_hull(chess), NULL);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  g_assert_true(up_chess_add_slides(state, slides));
  return slides->len;
}

/* Theorem 7: checks alone, or the king alone until the last three moves, which force mate. */
static void white_defeats_a_strategy_in_both_ways(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(up_tree_rules(), 12, NULL);
  g_autoptr(UpEmbedding) embedding = up_embedding_new(tree, UP_BY_CHECKS, NULL);
  const guint cell =
      cell_of(embedding, up_climber_leaf(&(UpClimber){.sight = 1}, up_tree_rules(), tree));
  g_autoptr(UpAscent) checking = ascend(worker, embedding, (UpRoute){.cell = cell});
  g_autoptr(UpAscent) waiting = ascend(worker, embedding, (UpRoute){.cell = cell, .waits = true});
  const guint last = waiting->stages->len - 1;

  g_assert_true(checking->is_mate && waiting->is_mate);
  for (guint ply = 1; ply < checking->stages->len; ply += 2)
    g_assert_cmpint(status_after(checking, ply), !=, UP_CHESS_PLAYING);
  for (guint ply = 1; ply <= last; ply += 2) {
    const UpStage *stage = up_ascent_stage(waiting, ply);

    g_assert_cmpint(up_chess_at(stage->chess, stage->move.to).kind, ==,
                    ply + 4 < last ? UP_KING : UP_PAWN);
    if (ply + 4 >= last)
      g_assert_cmpuint(count_legal_moves(stage->chess), ==, ply < last);
  }
}

static void a_cut_off_leaf_is_no_win(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const UpTreeRule *comb = up_tree_rule_find("comb", NULL);
  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(comb, 5, NULL);
  const guint leaf = up_climber_leaf(&(UpClimber){.turns = "R"}, comb, tree);

  for (guint i = 0; i < 3; i++) {
    g_autoptr(UpEmbedding) embedding =
        up_embedding_new(tree, i == 2 ? UP_BY_ZUGZWANG : UP_BY_CHECKS, NULL);
    g_autoptr(UpAscent) ascent =
        ascend(worker, embedding, (UpRoute){cell_of(embedding, leaf), .waits = i == 1});

    g_assert_false(ascent->is_mate);
    assert_ends_on(ascent, leaf);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/ascents/flat", flat_games_agree_with_the_verifier);
  test_add_job("/ascents/space", every_leaf_in_space_is_reached);
  test_add_job("/ascents/bishop", the_bishop_limits_the_choice);
  test_add_job("/ascents/far-bishop", a_far_bishop_makes_a_long_game);
  test_add_job("/ascents/theorem-7", white_defeats_a_strategy_in_both_ways);
  test_add_job("/ascents/cut-off", a_cut_off_leaf_is_no_win);
  return g_test_run();
}
