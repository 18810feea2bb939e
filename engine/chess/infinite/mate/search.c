#include "engine/chess/infinite/mate/search.h"

#include "engine/chess/infinite/mate/inquiry.h"
#include "engine/chess/infinite/mate/words.h"
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_EFFORT = 20000000,
  BRIEF_EFFORT = USUAL_EFFORT / 30,
  POLISH_FRACTION = 5,
};

static UpChessVerdict *without_value(UpChessBasis basis, const char *words) {
  return up_chess_verdict_new(basis, NULL, g_strdup(words));
}

/* NULL if there is something to search for. */
static UpChessVerdict *judge_at_sight(const UpChess *chess) {
  UpChessStatus status = UP_CHESS_PLAYING;
  UpCoord king = {0};

  if (!up_chess_king(chess, UP_RIGHT, &king))
    return without_value(UP_CHESS_NO_VALUE, _("there is no king to mate"));
  if (up_chess_king_is_exposed(chess))
    return without_value(UP_CHESS_UNKNOWN, _("the side that is not to move is in check"));
  if (!up_chess_status(chess, &status, NULL))
    return NULL;
  if (status == UP_CHESS_STALEMATE)
    return without_value(UP_CHESS_NO_VALUE, _("it is stalemate"));
  if (status == UP_CHESS_CHECKMATE && up_chess_turn(chess) == UP_LEFT)
    return without_value(UP_CHESS_NO_VALUE, _("White is checkmated"));
  return NULL;
}

static UpChessVerdict *search(UpWorker *worker, const UpChess *chess, guint reach, UpEffort usual) {
  UpChessVerdict *verdict = judge_at_sight(chess);

  if (verdict != NULL)
    return verdict;
  reach = reach == 0 ? UP_USUAL_REACH : MIN(reach, UP_MOST_SEARCH_REACH);

  const UpEffort effort = usual * reach / UP_USUAL_REACH;
  UpInquiry inquiry = {.worker = worker, .reach = reach, .whole = effort, .left = effort};
  g_autoptr(UpFinding) finding =
      up_inquire(&inquiry, chess, (UpManner){UP_ALL_STYLES, effort, effort / POLISH_FRACTION});
  up_finding_put_in_words(finding, up_chess_dimensions(chess));
  finding->verdict->reach = reach < UP_MOST_SEARCH_REACH ? reach : 0;
  return up_chess_verdict_ref(finding->verdict);
}

UpChessVerdict *up_chess_search(UpWorker *worker, const UpChess *chess, guint reach) {
  return search(worker, chess, reach, USUAL_EFFORT);
}

UpChessVerdict *up_chess_search_briefly(UpWorker *worker, const UpChess *chess, guint reach) {
  return search(worker, chess, reach, BRIEF_EFFORT);
}
