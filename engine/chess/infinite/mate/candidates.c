/* The moves that a prover's style allows White, the most forcing first. */
#include "engine/chess/infinite/mate/prover-private.h"

/* White's moves are tried in the order of their ranks. A check's is its number of replies. */
enum {
  RANK_OF_FOLLOW_UP = 2,
  MOST_RANKED_REPLIES = 32,
  RANK_OF_CAPTURE,
  RANK_OF_QUIET_MOVE, /* and more, by its distance from Black's king */
  MOST_RANKED_DISTANCE = 16,
};

/* A position with White to move, while his moves are gathered. */
typedef struct {
  UpLeeway leeway;
  guint depth;
  bool is_in_check;
  UpCoord king; /* Black's */
} Turn;

/* After a move of White's: Black's answers to it, or UP_ANY_REPLIES + 1 if it gives no check. */
static guint count_replies(UpChooser *chooser, UpChessMove move) {
  const guint start = chooser->slides->len;
  guint count = UP_ANY_REPLIES + 1U;

  up_chooser_make(chooser, move);
  if (up_chess_is_in_check(chooser->state, UP_RIGHT)) {
    const UpCover cover = up_chooser_push_slides(chooser, false);

    count = cover == UP_COVERS_ALL ? chooser->slides->len - start : UP_ANY_REPLIES;
    g_array_set_size(chooser->slides, start);
  }
  up_chooser_unmake(chooser, move);
  return count;
}

static bool follows_up(const Turn *turn, const UpSlide *slide, UpChessMove move, bool captures) {
  const UpChessMove last = turn->leeway.last;

  if (captures || turn->is_in_check || up_move_is_waiting(last))
    return true;
  if (!up_coord_equal(move.from, last.to))
    return up_coord_equal(move.to, last.from);
  return slide->mover.kind == UP_PAWN;
}

static bool walks_up(const Turn *turn, const UpSlide *slide, UpChessMove move) {
  return slide->mover.kind == UP_KING &&
         up_coord_distance(move.to, turn->king) < up_coord_distance(move.from, turn->king);
}

static guint rank_of(const Turn *turn, UpChessMove move, guint replies, bool captures) {
  const guint64 distance = up_coord_distance(move.to, turn->king);

  if (replies <= UP_ANY_REPLIES)
    return MIN(replies, MOST_RANKED_REPLIES);
  return captures ? RANK_OF_CAPTURE : RANK_OF_QUIET_MOVE + MIN(distance, MOST_RANKED_DISTANCE);
}

static bool is_on_board(const UpChooser *chooser, UpCoord square) {
  return up_box_contains(&chooser->field->window, square) || up_coord_check(square, NULL);
}

/* Adds a move to the candidates, if the style allows it. */
static void consider(UpProver *prover, const Turn *turn, const UpSlide *slide, guint64 steps,
                     bool might_check) {
  const UpChessMove move = up_slide_move(slide, steps);
  const bool captures = steps == slide->last && slide->captured.kind != UP_NO_MAN;
  const bool is_limited = turn->leeway.liberties != UP_ANY_MOVES;
  const bool follows = is_limited && prover->style.follows_up;
  const bool is_follow_up = follows && follows_up(turn, slide, move, captures);

  if (!is_on_board(&prover->chooser, move.to))
    return;

  const guint replies = might_check ? count_replies(&prover->chooser, move) : UP_ANY_REPLIES + 1U;
  const bool is_free = !is_limited || is_follow_up || replies <= prover->style.replies ||
                       (prover->style.walks && walks_up(turn, slide, move));
  if ((turn->depth == 1 && replies > 0) || (!is_free && turn->leeway.liberties == 0))
    return;

  UpCandidate candidate = {{move, turn->leeway}, rank_of(turn, move, replies, captures)};
  candidate.attack.leeway.liberties -= !is_free;
  if (follows && !turn->is_in_check)
    candidate.attack.leeway.last = move;
  if (is_follow_up && !up_move_is_waiting(turn->leeway.last))
    candidate.rank = MIN(candidate.rank, RANK_OF_FOLLOW_UP);
  g_array_append_val(prover->candidates, candidate);
}

static bool only_checks(const UpProver *prover, const Turn *turn) {
  return turn->depth == 1 ||
         (turn->leeway.liberties == 0 && !prover->style.follows_up && !prover->style.walks);
}

static void consider_slide(UpProver *prover, const Turn *turn, UpSlide slide) {
  UpChooser *chooser = &prover->chooser;
  const guint start = chooser->steps->len;

  up_chooser_push_checking_steps(chooser, &slide);

  const guint end_of_checks = chooser->steps->len;
  if (!only_checks(prover, turn))
    up_chooser_push_steps(chooser, &slide, false);

  const guint64 *steps = (const guint64 *)chooser->steps->data;
  for (guint i = start; i < end_of_checks; i++)
    consider(prover, turn, &slide, steps[i], true);
  for (guint i = end_of_checks, check = start; i < chooser->steps->len; i++) {
    while (check < end_of_checks && steps[check] < steps[i])
      check++;
    if (check == end_of_checks || steps[check] != steps[i])
      consider(prover, turn, &slide, steps[i], false);
  }
  chooser->spent += (chooser->steps->len - end_of_checks) / 2;
  g_array_set_size(chooser->steps, start);
}

static bool has_mate_in_hand(const UpProver *prover, guint start) {
  for (guint i = start; i < prover->candidates->len; i++)
    if (g_array_index(prover->candidates, UpCandidate, i).rank == 0)
      return true;
  return false;
}

static void gather_candidates(UpProver *prover, const UpLeeway *leeway, guint depth) {
  UpChooser *chooser = &prover->chooser;
  const guint start = chooser->slides->len;
  Turn turn = {*leeway, depth, up_chess_is_in_check(chooser->state, UP_LEFT), {0}};

  up_chess_state_king(chooser->state, UP_RIGHT, &turn.king);
  up_chooser_push_slides(chooser, only_checks(prover, &turn));
  for (guint i = start; i < chooser->slides->len && !up_prover_must_stop(prover); i++) {
    const guint first = prover->candidates->len;

    consider_slide(prover, &turn, g_array_index(chooser->slides, UpSlide, i));
    if (has_mate_in_hand(prover, first))
      break;
  }
  g_array_set_size(chooser->slides, start);
}

static int compare_ranks(gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer data) {
  return (int)((const UpCandidate *)a)->rank - (int)((const UpCandidate *)b)->rank;
}

static void order_candidates(UpProver *prover, guint start) {
  UpCandidate *candidates = (UpCandidate *)prover->candidates->data;
  const UpChessMove best_before = *up_prover_killer(prover);
  const guint count = prover->candidates->len - start;

  if (count < 2)
    return;
  for (guint i = start; i < start + count; i++)
    if (up_chess_move_equal(candidates[i].attack.move, best_before))
      candidates[i].rank = MIN(candidates[i].rank, 1);
  prover->chooser.spent += count;
  g_qsort_with_data(&candidates[start], (gint)count, sizeof(UpCandidate), compare_ranks, NULL);
}

void up_prover_push_candidates(UpProver *prover, const UpLeeway *leeway, guint depth) {
  const guint start = prover->candidates->len;

  gather_candidates(prover, leeway, depth);
  order_candidates(prover, start);
}
