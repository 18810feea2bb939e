#include "engine/chess/infinite/mate/search.h"

#include "engine/chess/infinite/mate/inquiry.h"
#include "engine/chess/infinite/mate/words.h"

enum {
  USUAL_EFFORT = 20000000,
  BRIEF_EFFORT = USUAL_EFFORT / 30,
  POLISH_FRACTION = 5,
};

UpChessVerdict *up_chess_search(UpWorker *worker, const UpChess *chess, guint reach,
                                bool is_brief, UpSide winner) {
  reach = reach == 0 ? UP_USUAL_REACH : MIN(reach, UP_MOST_SEARCH_REACH);

  const UpEffort effort = (UpEffort)(is_brief ? BRIEF_EFFORT : USUAL_EFFORT) * reach / UP_USUAL_REACH;
  UpInquiry inquiry = {.worker = worker, .reach = reach, .whole = effort, .left = effort};
  g_autoptr(UpFinding) finding =
      up_inquire(&inquiry, chess, (UpManner){UP_ALL_STYLES, effort, effort / POLISH_FRACTION});
  up_finding_put_in_words(finding, up_chess_dimensions(chess), winner);
  finding->verdict->reach = reach < UP_MOST_SEARCH_REACH ? reach : 0;
  return up_chess_verdict_ref(finding->verdict);
}
