#include "engine/chess/infinite/drive/pushes.h"
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/mate/search.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/trees/verify.h"
#include "tests/support/support.h"

#include <string.h>

static UpEmbedding *embed(const char *text, UpTreeStyle style, guint width) {
  g_autoptr(GError) error = NULL;
  g_autoptr(UpWellTree) whole = up_well_tree_read(text, &error);

  g_assert_no_error(error);
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(whole, width, &error);
  g_assert_no_error(error);
  UpEmbedding *embedding = up_embedding_new(tree, style, &error);
  g_assert_no_error(error);
  return embedding;
}

static UpDrive *verified(UpWorker *worker, const UpEmbedding *embedding) {
  g_autoptr(GError) error = NULL;
  UpDrive *drive = up_embedding_verify(worker, embedding, &error);

  g_assert_no_error(error);
  return drive;
}

static gulong length_of(const UpDrive *drive) {
  gulong length = 0;

  g_assert_true(up_ordinal_get_ui(drive->value, G_MAXUINT, &length));
  return length;
}

static void add_random_tree(GRand *chance, guint n_nodes, GString *text) {
  g_string_append_c(text, '(');
  for (guint left = n_nodes - 1; left > 0;) {
    const guint share = g_rand_int_range(chance, 1, (gint32)left + 1);

    add_random_tree(chance, share, text);
    left -= share;
  }
  g_string_append_c(text, ')');
}

/* The line is legal and mates, and the king walks from cell to cell. */
static void assert_line(const UpEmbedding *embedding, const UpDrive *drive) {
  g_autoptr(UpChess) chess = up_chess_ref(embedding->chess);
  UpChessStatus status = UP_CHESS_PLAYING;
  guint cell = 0;
  gulong n_whites = 0;

  for (guint i = 0; i < drive->line->len; i++) {
    g_autoptr(UpChess) before = chess;
    UpCoord king;

    n_whites += up_chess_turn(before) == UP_LEFT;
    chess = up_chess_play(before, g_array_index(drive->line, UpChessMove, i), NULL);
    g_assert_nonnull(chess);
    g_assert_true(up_chess_king(chess, UP_RIGHT, &king));

    const guint next = up_embedding_find(embedding, king);
    g_assert_true(next == cell || up_embedding_cell(embedding, next)->previous == cell);
    cell = next;
  }
  g_assert_true(up_chess_status(chess, &status, NULL));
  g_assert_cmpint(status, ==, UP_CHESS_CHECKMATE);
  g_assert_cmpuint(n_whites, ==, length_of(drive));
}

static void test_random(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const guint n_trees = g_test_thorough() ? 400 : 8;
  g_autoptr(GRand) chance = g_rand_new_with_seed(1316);

  for (guint i = 0; i < n_trees; i++) {
    g_autoptr(GString) text = g_string_new(NULL);

    add_random_tree(chance, 1 + i * 2 % 41, text);
    for (UpTreeStyle style = 0; style < UP_N_TREE_STYLES; style++) {
      g_autoptr(UpEmbedding) embedding = embed(text->str, style, 1);
      g_autoptr(UpDrive) drive = verified(worker, embedding);

      g_assert_cmpuint(length_of(drive), >=, up_finite_tree_height(embedding->tree));
      g_assert_false(drive->is_sampled);
      assert_line(embedding, drive);
    }
  }
}

static void test_chains(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (UpTreeStyle style = 0; style < UP_N_TREE_STYLES; style++) {
    gulong before = 0;

    for (guint rank = 0; rank <= 6; rank++) {
      g_autofree char *text = g_strdup_printf("%u", rank);
      g_autoptr(UpEmbedding) embedding = embed(text, style, 1);
      g_autoptr(UpDrive) drive = verified(worker, embedding);

      g_assert_cmpuint(length_of(drive), >, MAX(before, rank));
      before = length_of(drive);
    }
  }
}

/* A guard bishop that one move sets free, or a pawn that one move brings to guard a cell, would
 * give White a quick mate whatever the tree. */
static void test_no_short_cut(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) embedding = embed("(()(()))", UP_BY_STAIRS, 1);
  g_autoptr(UpDrive) drive = verified(worker, embedding);
  g_autoptr(UpChess) chess = up_chess_ref(embedding->chess);

  for (guint i = 0; i < drive->line->len; i++) {
    g_autoptr(UpChess) before = chess;

    if (i % 2 == 0) {
      g_autoptr(UpChessVerdict) found = up_chess_search(worker, before, 0, true, UP_LEFT);
      gulong length = 0;

      g_assert_false(found->value != NULL &&
                     up_ordinal_get_ui(found->value, length_of(drive) - i / 2 - 1, &length));
    }
    chess = up_chess_play(before, g_array_index(drive->line, UpChessMove, i), NULL);
  }
}

static void test_endless(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) embedding = embed("(n+()...)", UP_BY_STAIRS, 2);
  g_autoptr(UpDrive) drive = verified(worker, embedding);
  const UpChannelCell *end =
      up_embedding_cell(embedding, g_array_index(embedding->open_ends, guint, 0));
  const UpCoord far = up_coord_along(end->square, (UpCoord){1, 1, 0}, 1000000000000);

  g_assert_true(drive->is_sampled);
  g_assert_cmpint(up_ordinal_compare(drive->value, up_finite_tree_node(embedding->tree, 0)->rank),
                  >=, 0);
  g_assert_cmpuint(up_embedding_cell(embedding, up_embedding_find(embedding, far))->node, ==, 0);
  g_assert_cmpint(up_chess_at(embedding->chess, far).kind, ==, UP_NO_MAN);
  g_assert_cmpint(up_chess_at(embedding->chess, up_coord_add(far, (UpCoord){0, -1, 0})).kind, ==,
                  UP_PAWN);
}

enum {
  NO_MATE = G_MAXINT / 2,
  FURTHEST = 80, /* more than the breadth of these positions */
};

static guint plain_black(UpChessState *state, GArray *slides);

static guint plain_white(UpChessState *state, bool must_mate, GArray *slides) {
  UpPushes pushes;
  guint length = NO_MATE;

  if (up_pushes_find_checks(state, 3, &pushes))
    return 1;
  if (must_mate)
    return NO_MATE;
  up_pushes_find(state, 3, false, &pushes);
  for (guint i = 0; i < pushes.count && length >= NO_MATE; i++) {
    UpPushes checks;

    up_chess_state_make(state, pushes.moves[i]);
    up_chess_state_pass(state);

    const bool is_forcing =
        up_chess_is_in_check(state, UP_RIGHT) || up_pushes_find_checks(state, 3, &checks);
    up_chess_state_pass(state);
    if (is_forcing)
      length = 1 + plain_black(state, slides);
    up_chess_state_unmake(state);
  }
  return MIN(length, NO_MATE);
}

/* White keeps to the same plan, but every move of every black man is played, and nothing is
 * remembered. */
static guint plain_black(UpChessState *state, GArray *slides) {
  const guint first = slides->len;
  const bool is_all = up_chess_add_slides(state, slides);
  guint length = slides->len > first || up_chess_is_in_check(state, UP_RIGHT) ? 0 : NO_MATE;

  g_assert_true(is_all);
  for (guint i = slides->len; i-- > first;) {
    const UpSlide slide = g_array_index(slides, UpSlide, i);

    for (guint64 steps = slide.first; steps <= MIN(slide.last, FURTHEST) && length < NO_MATE;
         steps++) {
      const UpChessMove move = up_slide_move(&slide, steps);

      up_chess_state_make(state, move);

      const guint left =
          plain_white(state, slide.mover.kind == UP_KING && move.to.y <= move.from.y, slides);
      up_chess_state_unmake(state);
      length = MAX(length, left);
    }
  }
  g_array_set_size(slides, first);
  return length;
}

static guint plain_length(const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, up_chess_hull(chess), NULL);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  return plain_white(state, false, slides);
}

static void test_against_plain(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) embedding = embed("(()(()()))", UP_BY_STAIRS, 1);
  g_autoptr(UpDrive) drive = verified(worker, embedding);

  g_assert_cmpuint(length_of(drive), ==, plain_length(embedding->chess));
}

/* With a man near the channel taken away or made black, a mate that is still claimed is there. */
static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const guint n_trials = g_test_thorough() ? 600 : 40;
  g_autoptr(GRand) chance = g_rand_new_with_seed(18);
  g_autoptr(UpEmbedding) embedding =
      embed(g_test_thorough() ? "((()())())" : "(()())", UP_BY_STAIRS, 1);
  guint n_broken = 0;

  for (guint i = 0; i < n_trials; i++) {
    const guint cell = g_rand_int_range(chance, 1, (gint32)embedding->cells->len);
    const UpCoord offset = {g_rand_int_range(chance, -2, 3), g_rand_int_range(chance, -2, 3),
                            g_rand_int_range(chance, -1, 2)};
    const UpPlaced change = {up_coord_add(up_embedding_cell(embedding, cell)->square, offset),
                             i % 2 == 0 ? (UpMan){0} : (UpMan){UP_PAWN, UP_RIGHT}};
    g_autoptr(UpChess) chess = up_chess_put(embedding->chess, &change, 1, NULL);
    g_autoptr(UpDrive) drive = up_chess_drive(worker, chess, 100000);

    n_broken += drive->value == NULL;
    if (drive->value != NULL && !drive->is_sampled)
      g_assert_cmpuint(plain_length(chess), <=, length_of(drive));
  }
  g_assert_cmpuint(n_broken, >, 0);
  g_assert_cmpuint(n_broken, <, n_trials);
}

static void assert_fault(UpWorker *worker, const UpEmbedding *sound, UpPlaced change,
                         const char *fault) {
  g_autoptr(UpChess) chess = up_chess_put(sound->chess, &change, 1, NULL);
  g_autoptr(GError) error = NULL;
  UpEmbedding broken = *sound;

  broken.chess = chess;
  g_assert_null(up_embedding_verify(worker, &broken, &error));
  g_assert_nonnull(strstr(error->message, fault));
}

static void test_faults(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpEmbedding) flat = embed("(()())", UP_BY_CHECKS, 1);
  g_autoptr(UpEmbedding) tubes = embed("(()())", UP_BY_STAIRS, 1);
  const UpChannelCell *leaf = up_embedding_node_cell(flat, 1);
  const UpCoord before = up_embedding_cell(flat, leaf->previous)->square;
  const UpCoord rook = {2 * leaf->square.x - before.x, before.y, 0};
  UpCoord king;

  assert_fault(worker, flat, (UpPlaced){rook, {UP_PAWN, UP_LEFT}}, "leaf");
  assert_fault(worker, flat, (UpPlaced){{2, 40, 0}, {UP_ROOK, UP_RIGHT}}, "defence");
  g_assert_true(up_chess_king(tubes->chess, UP_LEFT, &king));
  assert_fault(worker, tubes, (UpPlaced){up_coord_add(king, (UpCoord){-1, 3, 0}), {0}},
               "mate in two");
}

static void test_limits(void) {
  g_autoptr(UpWellTree) wide = up_well_tree_read("w^w", NULL);
  g_autoptr(UpWellTree) long_stair = up_well_tree_read("60000", NULL);
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(long_stair, 1, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_null(up_finite_tree_prune(wide, 20, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  g_clear_error(&error);
  g_assert_null(up_embedding_new(tree, UP_BY_STAIRS, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/chess-trees/random", test_random);
  test_add_job("/chess-trees/chains", test_chains);
  test_add_job("/chess-trees/no-short-cut", test_no_short_cut);
  test_add_job("/chess-trees/endless", test_endless);
  test_add_job("/chess-trees/against-plain", test_against_plain);
  test_add_job("/chess-trees/damage", test_damage);
  test_add_job("/chess-trees/faults", test_faults);
  g_test_add_func("/chess-trees/limits", test_limits);
  return g_test_run();
}
