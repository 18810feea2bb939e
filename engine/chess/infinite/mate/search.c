#include "engine/chess/infinite/mate/search.h"

#include "engine/chess/infinite/mate/afar.h"
#include "engine/chess/infinite/mate/words.h"

enum {
  USUAL_EFFORT = 20000000,
  BRIEF_EFFORT = USUAL_EFFORT / 30,
  POLISH_FRACTION = 5,
  AFAR_FRACTION = 2,       /* of the effort, on top of that for the search proper */
  SHORTCUT_FRACTION = 16,  /* is left for that search, if the main line is too long for it */
  EFFORT_PER_MOVE = 10000, /* of a long mate, roughly */
};

static UpInquiry begin(UpWorker *worker, guint reach, UpEffort effort) {
  return (UpInquiry){.worker = worker, .reach = reach, .whole = effort, .left = effort};
}

static UpFinding *find(UpWorker *worker, const UpChess *chess, guint reach, UpEffort effort) {
  const UpEffort least = MIN(effort, BRIEF_EFFORT);
  UpInquiry inquiry = begin(worker, reach, MAX(effort / AFAR_FRACTION, least));
  g_autoptr(UpFinding) afar = up_inquire_from_afar(&inquiry, chess);
  gulong length = 0;

  if (afar != NULL && !up_ordinal_get_ui(afar->verdict->value, effort / EFFORT_PER_MOVE, &length))
    effort = MAX(effort / SHORTCUT_FRACTION, least);
  inquiry = begin(worker, reach, effort);

  g_autoptr(UpFinding) found =
      up_inquire(&inquiry, chess, (UpManner){UP_ALL_STYLES, effort, effort / POLISH_FRACTION});
  if (afar == NULL || (up_finding_has_value(found) &&
                       up_ordinal_compare(found->verdict->value, afar->verdict->value) <= 0))
    return g_steal_pointer(&found);
  return g_steal_pointer(&afar);
}

UpChessVerdict *up_chess_search(UpWorker *worker, const UpChess *chess, guint reach, bool is_brief,
                                UpSide winner) {
  reach = reach == 0 ? UP_USUAL_REACH : MIN(reach, UP_MOST_SEARCH_REACH);

  const UpEffort effort = (UpEffort)(is_brief ? BRIEF_EFFORT : USUAL_EFFORT) * reach /
                          UP_USUAL_REACH / up_chess_drag(chess);
  g_autoptr(UpFinding) finding = find(worker, chess, reach, effort);
  up_finding_put_in_words(finding, up_chess_dimensions(chess), winner);
  finding->verdict->reach = reach < UP_MOST_SEARCH_REACH ? reach : 0;
  return up_chess_verdict_ref(finding->verdict);
}
