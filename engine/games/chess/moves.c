/* The plain moves: a window on the legal ones. */
#include "engine/chess/infinite/play.h"
#include "engine/games/chess/position-private.h"

/* True too where that is unknown. */
static bool can_move(const UpChess *chess) {
  UpChessStatus status = UP_CHESS_PLAYING;

  return !up_chess_status(chess, &status, NULL) || status == UP_CHESS_PLAYING ||
         status == UP_CHESS_CHECK;
}

/* True if they are all the legal moves. A frame with too many men gives the listed ones alone. */
static bool add_slides(const UpChess *chess, UpBox frame, GArray *slides) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, frame, NULL);

  if (state == NULL)
    state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  return up_chess_add_slides(state, slides) || (slides->len == 0 && !can_move(chess));
}

/* True if the frame holds them all. */
static bool list_slide(const UpPosition *position, UpSlide slide, const UpBox *frame,
                       UpMoveList *list) {
  const UpSlide whole = slide;

  if (!up_slide_clip(&slide, frame))
    return false;
  for (guint64 steps = slide.first; steps <= slide.last && !list->truncated; steps++)
    up_move_list_take(list, up_chess_plain_move(position, up_slide_move(&slide, steps)));
  return slide.first == whole.first && slide.last == whole.last;
}

void up_chess_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const UpChess *chess = up_position_chess(position)->study.chess;

  if (side != up_chess_turn(chess))
    return;
  if (list->limit == 0 && list->filter == NULL) {
    list->truncated |= can_move(chess);
    return;
  }

  const UpBox frame = up_chess_position_frame(position);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  bool is_whole = add_slides(chess, frame, slides);
  for (guint i = 0; i < slides->len && !list->truncated; i++)
    is_whole &= list_slide(position, g_array_index(slides, UpSlide, i), &frame, list);
  list->truncated |= !is_whole;
}
