/* The move generator, against the rules as a player would apply them: move, and look at the king.
 */
#include "engine/chess/infinite/play.h"
#include "tests/chess-rules/random-chess.h"

#include <string.h>

#define FAR G_GINT64_CONSTANT(1000000000000)

static const UpCoord none = {0};
static const UpCoord up = {0, 1, 0};
static const UpCoord down = {0, -1, 0};
static const UpCoord right = {1, 0, 0};

static bool is_shaped_for(UpMan man, UpCoord step, bool captures) {
  const guint64 length = up_coord_distance(step, none);
  const guint axes = (step.x != 0) + (step.y != 0) + (step.z != 0);
  const bool is_line =
      axes <= 2 && ABS(step.x) + ABS(step.y) + ABS(step.z) == (gint64)(axes * length);

  switch (man.kind) {
  case UP_PAWN:
    return length == 1 && step.y == (man.side == UP_LEFT ? 1 : -1) && axes == 1U + captures;
  case UP_KNIGHT:
    return length == 2 && ABS(step.x * step.y) == 2;
  case UP_BISHOP:
    return is_line && axes == 2;
  case UP_ROOK:
    return axes == 1;
  default:
    return is_line && (man.kind == UP_QUEEN || length == 1);
  }
}

static bool can_be_taken(const UpChess *chess, UpCoord square, UpSide by) {
  for (guint direction = 0; direction < UP_N_DIRECTIONS; direction++) {
    const UpHit hit = direction < UP_N_LINES
                          ? up_chess_cast(chess, square, direction)
                          : (UpHit){up_chess_at(chess, up_coord_step(square, direction, 1)), 1};

    if (hit.man.kind != UP_NO_MAN && hit.man.side == by &&
        is_shaped_for(hit.man, up_coord_step(none, direction ^ 1, hit.steps), true))
      return true;
  }
  return false;
}

static bool is_plainly_legal(const UpChess *chess, UpChessMove move) {
  const UpMan man = up_chess_at(chess, move.from);
  const UpMan target = up_chess_at(chess, move.to);
  const UpCoord step = up_coord_subtract(move.to, move.from);
  const gint64 length = (gint64)up_coord_distance(step, none);

  if (man.kind == UP_NO_MAN || man.side != up_chess_turn(chess) || target.kind == UP_KING ||
      (target.kind != UP_NO_MAN && target.side == man.side) ||
      !is_shaped_for(man, step, target.kind != UP_NO_MAN))
    return false;
  for (gint64 i = 1; man.kind != UP_KNIGHT && i < length; i++) {
    const UpCoord unit = {step.x / length, step.y / length, step.z / length};

    if (up_chess_at(chess, up_coord_along(move.from, unit, i)).kind != UP_NO_MAN)
      return false;
  }

  const UpPlaced changes[] = {{.square = move.from}, {move.to, man}};
  g_autoptr(UpChess) after = up_chess_change(chess, changes, 2, up_opponent(man.side), NULL);
  UpCoord king;
  return !up_chess_king(after, man.side, &king) ||
         !can_be_taken(after, king, up_opponent(man.side));
}

/* Appends the legal moves of one man that end in a box. */
static void check_man(const UpChessState *state, const UpChess *chess, UpCoord from, UpBox box,
                      GArray *moves) {
  UpSlide slides[UP_MOST_SLIDES];
  const guint n_slides = up_chess_slides_from(state, from, slides);
  guint n_legal = 0;

  for (guint64 i = 0; i < up_box_volume(box); i++) {
    const UpChessMove move = {from, box_square(box, i)};
    const bool is_legal = is_plainly_legal(chess, move);

    g_assert_cmpint(up_chess_is_legal(state, move), ==, is_legal);
    n_legal += is_legal;
    if (is_legal)
      g_array_append_val(moves, move);
  }
  for (guint i = 0; i < n_slides; i++)
    if (up_slide_clip(&slides[i], &box)) {
      const UpChessMove last = up_slide_move(&slides[i], slides[i].last);

      n_legal -= slides[i].last - slides[i].first + 1;
      g_assert_true(up_man_equal(slides[i].captured, up_chess_at(chess, last.to)));
    }
  g_assert_cmpuint(n_legal, ==, 0);
}

/* Of UpChessMove: the legal moves within a box. */
static GArray *check_moves(const UpChessState *state, const UpChess *chess, UpBox box) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, NULL);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  const bool is_complete = up_chess_add_slides(state, slides);
  guint64 n_listed = 0;

  for (guint i = 0; i < men->len; i++)
    if (g_array_index(men, UpPlaced, i).man.side == up_chess_turn(chess))
      check_man(state, chess, g_array_index(men, UpPlaced, i).square, box, moves);
  for (guint i = 0; i < slides->len; i++) {
    UpSlide *slide = &g_array_index(slides, UpSlide, i);

    if (up_box_contains(&box, slide->from) && up_slide_clip(slide, &box))
      n_listed += slide->last - slide->first + 1;
  }
  if (is_complete)
    g_assert_cmpuint(n_listed, ==, moves->len);
  g_assert_cmpuint(n_listed, <=, moves->len);

  UpChessStatus status = UP_CHESS_PLAYING;
  if (up_chess_status(chess, &status, NULL) && (is_complete || moves->len > 0))
    g_assert_cmpint(status == UP_CHESS_PLAYING || status == UP_CHESS_CHECK, ==,
                    slides->len + moves->len > 0);
  return moves;
}

static void check_game(GRand *chance, UpChessState *state, const UpChess *chess, UpBox box,
                       guint plies) {
  g_autoptr(GArray) moves = check_moves(state, chess, box);

  if (plies > 0 && moves->len > 0) {
    const UpChessMove move =
        g_array_index(moves, UpChessMove, g_rand_int_range(chance, 0, (gint32)moves->len));
    g_autoptr(UpChess) after = up_chess_play(chess, move, NULL);

    up_chess_state_make(state, move);
    check_game(chance, state, after, box, plies - 1);
    up_chess_state_unmake(state);
  }

  g_autoptr(UpChess) now = up_chess_state_position(state, NULL);
  g_assert_true(up_chess_equal(now, chess));
}

/* The focus is anywhere, so that men stand and move inside it and outside. */
static void test_random_games(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(11);

  for (guint round = 0; round < 240; round++) {
    g_autoptr(Draft) draft = draft_new_random(chance, round % 4 == 3 ? 3 : 2, round % 3);
    g_autoptr(UpChess) chess = draft_build(draft, round % 2);
    const UpBox box = draft_box(draft, draft->dimensions == 2);
    const UpCoord corner = random_square_in(chance, box);
    const UpBox focus =
        round % 5 == 0 ? box : up_box_between(corner, random_square_in(chance, box));
    g_autoptr(UpChessState) state =
        round % 7 == 0 ? up_chess_state_new_light(chess) : up_chess_state_new(chess, focus, NULL);

    check_game(chance, state, chess, box, 5);
    g_array_unref(check_moves(state, chess, box));
  }
}

static void assert_status(const Draft *draft, UpSide turn, UpChessStatus expected) {
  g_autoptr(UpChess) chess = draft_build(draft, turn);
  g_autoptr(GError) error = NULL;
  UpChessStatus status = UP_CHESS_PLAYING;

  up_chess_status(chess, &status, &error);
  g_assert_no_error(error);
  g_assert_cmpint(status, ==, expected);
}

static void test_far_check(void) {
  g_autoptr(Draft) draft = draft_new(2);

  draft_list(draft, 'k', 0, 0);
  for (gint64 x = -1; x <= 1; x++)
    draft_list(draft, 'R', x, FAR);
  assert_status(draft, UP_RIGHT, UP_CHESS_CHECKMATE);
  draft_list(draft, 'b', -FAR / 2, -7);
  assert_status(draft, UP_RIGHT, UP_CHESS_CHECK);
}

static void test_endless_stalemate(void) {
  g_autoptr(Draft) draft = draft_new(2);

  draft_repeat(draft, placed_at('P', 0, 0), right, up);
  draft_repeat(draft, placed_at('P', 0, -1), right, down);
  assert_status(draft, UP_LEFT, UP_CHESS_STALEMATE);
  draft_list(draft, '.', FAR, -FAR);
  assert_status(draft, UP_LEFT, UP_CHESS_PLAYING);
}

/* Two rows of pawns block each other, until a third row crosses them far away. */
static void test_far_mobility(void) {
  g_autoptr(Draft) draft = draft_new(2);

  draft_repeat(draft, placed_at('P', 0, 0), (UpCoord){2, 0, 0}, none);
  draft_repeat(draft, placed_at('p', 0, 1), (UpCoord){2, 0, 0}, none);
  assert_status(draft, UP_LEFT, UP_CHESS_STALEMATE);
  draft_repeat(draft, placed_at('p', 1, 1001), (UpCoord){1, -1, 0}, none);
  assert_status(draft, UP_LEFT, UP_CHESS_PLAYING);

  g_ptr_array_remove_index(draft->patterns, 2);
  draft_repeat(draft, placed_at('p', 1, FAR + 1), (UpCoord){1, -1, 0}, none);

  g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
  UpChessStatus status = UP_CHESS_STALEMATE;
  g_autoptr(GError) error = NULL;
  g_assert_false(up_chess_status(chess, &status, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_REACH);
}

static void test_reasons(void) {
  static const struct {
    UpChessMove move;
    const char *cause;
  } cases[] = {
      {{{9, 9, 0}, {9, 8, 0}}, "no piece on 9,9"},
      {{{0, 9, 0}, {0, 8, 0}}, "White’s turn"},
      {{{0, 1, 0}, {1, 2, 0}}, "does not move in that way"},
      {{{0, 1, 0}, {1, 1, 0}}, "in check from the black rook on 0,9"},
      {{{0, 1, 0}, {0, 12, 0}}, "blocked by the black rook on 0,9"},
      {{{5, 5, 0}, {6, 6, 0}}, "nothing to capture"},
      {{{FAR, 0, 0}, {FAR, 2 * FAR, 0}},
       "blocked by the black pawn on 1000000000000,1000000000000"},
      {{{FAR, 0, 0}, {FAR, -UP_LIMIT_COORDINATE - 1, 0}}, "limit"},
  };
  g_autoptr(Draft) draft = draft_new(2);

  draft_list(draft, 'K', 0, 0);
  draft_list(draft, 'R', 0, 1);
  draft_list(draft, 'r', 0, 9);
  draft_list(draft, 'P', 5, 5);
  draft_list(draft, 'R', FAR, 0);
  draft_repeat(draft, placed_at('p', 20, 20), (UpCoord){1, 1, 0}, none);

  g_autoptr(UpChess) chess = draft_build(draft, UP_LEFT);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(up_chess_play(chess, cases[i].move, &error));
    g_assert_nonnull(strstr(error->message, cases[i].cause));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chess/rules/random-games", test_random_games);
  g_test_add_func("/chess/rules/far-check", test_far_check);
  g_test_add_func("/chess/rules/endless-stalemate", test_endless_stalemate);
  g_test_add_func("/chess/rules/far-mobility", test_far_mobility);
  g_test_add_func("/chess/rules/reasons", test_reasons);
  return g_test_run();
}
