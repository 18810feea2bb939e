#include "engine/chess/infinite/value/guess.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/moves.h"

enum {
  FOCUS_MARGIN = 12,
  LONGEST_TRY = 8, /* of a slide, other than a capture */
  FEWEST_WEIGHED = 8,
  MOST_WEIGHED = 400,
  MOST_EFFORT = 2000000, /* moves that are weighed, times men */
  PAWN_SCORE = 100,
  STALEMATE_SCORE = -50,
  PAWN_CHECK_SCORE = 2, /* above that of a far pawn, who only comes a step nearer */
  CLOSE = 3,            /* to the other king: no nearer square is better */
};

typedef struct {
  UpChessMove move;
  int score;
} Guess;

static int worth(UpMan man) {
  static const int pawns[UP_N_MAN_KINDS] = {
      [UP_PAWN] = 1, [UP_KNIGHT] = 2, [UP_BISHOP] = 4, [UP_ROOK] = 6, [UP_QUEEN] = 11};

  return PAWN_SCORE * pawns[man.kind];
}

/* What a capture wins, if the capturer is taken back wherever he can be. */
static int gain_of(UpChessState *state, const UpSlide *capture) {
  const UpChessMove move = up_slide_move(capture, capture->last);
  UpCoord movers[UP_N_DIRECTIONS];

  up_chess_state_make(state, move);

  const bool is_taken_back = up_chess_movers_to(state, move.to, movers) > 0;
  up_chess_state_unmake(state);
  return worth(capture->captured) - (is_taken_back ? worth(capture->mover) : 0);
}

/* For the side that has just moved. */
static int score_replies(UpChessState *state, GArray *slides) {
  int loss = 0;

  if (up_chess_add_slides(state, g_array_set_size(slides, 0)) && slides->len == 0)
    return up_chess_is_in_check(state, up_chess_state_turn(state)) ? G_MAXINT / 2 : STALEMATE_SCORE;
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);
    const int gain = worth(slide->captured) > loss ? gain_of(state, slide) : 0;

    loss = MAX(loss, gain);
  }
  return -loss;
}

static int score_approach(const UpChessState *state, UpChessMove move) {
  UpCoord king = {0};

  if (!up_chess_state_king(state, up_chess_state_turn(state), &king))
    return 0;

  const UpWide before = MAX(up_coord_distance(move.from, king), CLOSE);
  const UpWide after = MAX(up_coord_distance(move.to, king), CLOSE);
  return (int)CLAMP(before - after, -LONGEST_TRY, LONGEST_TRY);
}

static int score(UpChessState *state, UpChessMove move, GArray *slides) {
  const UpMan captured = up_chess_state_make(state, move);
  const bool is_pawn_check = up_chess_state_at(state, move.to).kind == UP_PAWN &&
                             up_chess_is_in_check(state, up_chess_state_turn(state));
  const int total = worth(captured) + score_replies(state, slides) + score_approach(state, move) +
                    (is_pawn_check ? PAWN_CHECK_SCORE : 0);

  up_chess_state_unmake(state);
  return total;
}

static void add_guess(GArray *guesses, UpChessMove move, int first_look) {
  if (up_coord_check(move.to, NULL))
    g_array_append_vals(guesses, &(Guess){move, first_look}, 1);
}

/* Captures score highest for now, and short moves next. */
static void add_guesses(GArray *guesses, const UpSlide *slide) {
  const bool captures = slide->captured.kind != UP_NO_MAN;

  if (captures)
    add_guess(guesses, up_slide_move(slide, slide->last), worth(slide->captured));
  for (int i = 0; i < LONGEST_TRY && slide->first + i <= slide->last - captures; i++)
    add_guess(guesses, up_slide_move(slide, slide->first + i), -i);
}

static int compare_guesses(gconstpointer a, gconstpointer b) {
  return ((const Guess *)b)->score - ((const Guess *)a)->score;
}

/* With as many of the patterns' men as it can hold. */
static UpChessState *state_for(const UpChess *chess) {
  const guint dimensions = up_chess_dimensions(chess);
  const UpBox hull = up_chess_hull(chess);
  UpChessState *state =
      up_chess_state_new(chess, up_box_grown(hull, FOCUS_MARGIN, dimensions), NULL);
  UpCoord middle = hull.low;

  up_chess_king(chess, up_chess_turn(chess), &middle);
  if (state == NULL)
    state = up_chess_state_new(
        chess, up_box_grown((UpBox){middle, middle}, FOCUS_MARGIN, dimensions), NULL);
  return state != NULL ? state : up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
}

GArray *up_chess_plausible_moves(UpWorker *worker, const UpChess *chess) {
  g_autoptr(UpChessState) state = state_for(chess);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  g_autoptr(GArray) guesses = g_array_new(FALSE, FALSE, sizeof(Guess));
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  guint n_foes = 0;

  up_chess_add_slides(state, slides);
  for (guint i = 0; i < slides->len; i++)
    add_guesses(guesses, &g_array_index(slides, UpSlide, i));
  g_array_sort(guesses, compare_guesses);
  up_chess_state_roster(state, up_opponent(up_chess_turn(chess)), &n_foes);
  g_array_set_size(
      guesses, MIN(guesses->len, CLAMP(MOST_EFFORT / (n_foes + 1), FEWEST_WEIGHED, MOST_WEIGHED)));
  for (guint i = 0; i < guesses->len && !up_worker_should_stop_now(worker); i++) {
    Guess *guess = &g_array_index(guesses, Guess, i);

    guess->score = score(state, guess->move, slides);
  }
  g_array_sort(guesses, compare_guesses);
  for (guint i = 0; i < guesses->len; i++)
    g_array_append_val(moves, g_array_index(guesses, Guess, i).move);
  return moves;
}
