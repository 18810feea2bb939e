#include "engine/chess/infinite/value/appraise.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/drive/driven.h"
#include "engine/chess/infinite/mate/search.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/tables/bare-king.h"
#include "engine/chess/infinite/value/no-value.h"
#include "engine/chess/infinite/value/notebook.h"
#include "engine/chess/infinite/value/remainder.h"
#include "engine/chess/infinite/value/reversal.h"

#include <glib/gi18n-lib.h>

enum {
  BRIEF_DRIVE = 60000, /* positions */
  FULL_DRIVE = 2000000,
  LONG_DRIVE = 24, /* plies, beyond which a full search would not settle the value */
};

typedef struct {
  const UpChessStudy *study;
  UpSide winner;
  bool is_brief;
} Question;

typedef UpChessVerdict *(*Method)(UpWorker *worker, Question question);

static const char value_topic[] = "value";

static Question briefly(Question question) {
  question.is_brief = true;
  return question;
}

/* The name must be one method's alone. */
static char *topic_of(Question question, const char *name) {
  const UpChessStudy *study = question.study;
  GString *topic = g_string_new(NULL);

  g_string_printf(topic, "%s %d %d %u ", name, question.winner, question.is_brief, study->reach);
  if (study->plan != NULL)
    up_chess_plan_print(study->plan, topic);
  return g_string_free(topic, FALSE);
}

/* Asks a method, unless the notebook has its answer. */
static UpChessVerdict *ask(UpWorker *worker, Question question, const char *name, Method method) {
  g_autofree char *topic = topic_of(question, name);
  UpChessVerdict *verdict = up_notebook_find_verdict(worker, question.study->chess, topic);

  if (verdict == NULL) {
    verdict = method(worker, question);
    up_notebook_keep_verdict(worker, question.study->chess, topic, verdict);
  }
  return verdict;
}

/* The position in which White has the winner's part. */
static UpChess *upright(Question question) {
  const UpChess *chess = question.study->chess;

  return question.winner == UP_LEFT ? up_chess_ref(chess) : up_chess_reversed(chess);
}

static UpChessVerdict *turned_back(UpChessVerdict *verdict, UpSide winner) {
  if (verdict != NULL && winner == UP_RIGHT)
    up_chess_verdict_reverse(verdict);
  return verdict;
}

/* A verdict stands as proved, or keeps a tree, only if the checker finds the same length. */
static bool passes_checker(UpWorker *worker, const UpChessVerdict *verdict, const UpChess *chess) {
  guint length = 0;
  gulong claimed = 0;

  if (verdict->tree == NULL)
    return verdict->basis != UP_CHESS_PROVED;
  return verdict->value != NULL && up_ordinal_get_ui(verdict->value, G_MAXUINT, &claimed) &&
         up_mating_tree_check(worker, verdict->tree, chess, &length, NULL) && length == claimed;
}

static UpChessVerdict *search_afresh(UpWorker *worker, Question question) {
  g_autoptr(UpChess) chess = upright(question);
  g_autoptr(UpChessVerdict) verdict =
      up_chess_search(worker, chess, question.study->reach, question.is_brief, question.winner);

  if (verdict->basis != UP_CHESS_PROVED)
    g_clear_pointer(&verdict->tree, up_mating_tree_unref);
  if (!passes_checker(worker, verdict, chess))
    return up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL,
                                g_strdup(_("a mate was found, but the checker rejects its tree")));
  return turned_back(g_steal_pointer(&verdict), question.winner);
}

static UpChessVerdict *search(UpWorker *worker, Question question) {
  return ask(worker, question, "search", search_afresh);
}

/* Whether a proved mate says more than another verdict does. A mate in 1 needs no window. */
static bool outdoes(const UpChessVerdict *mate, const UpChessVerdict *other) {
  gulong length = 0;

  if (mate == NULL || mate->basis != UP_CHESS_PROVED)
    return false;
  if (other->value == NULL)
    return true;

  const int order = up_ordinal_compare(mate->value, other->value);
  return order < 0 || (order == 0 && (other->basis == UP_CHESS_MAIN_LINE ||
                                      up_ordinal_get_ui(mate->value, 1, &length)));
}

/* Takes a verdict from a plan or a table, which may both miss a short cut. */
static UpChessVerdict *or_quicker_mate(UpWorker *worker, Question question, UpChessVerdict *owned) {
  g_autoptr(UpChessVerdict) verdict = owned;
  g_autoptr(UpChessVerdict) mate = search(worker, briefly(question));

  return up_chess_verdict_ref(outdoes(mate, verdict) ? mate : verdict);
}

static UpChessVerdict *by_tables_or_search(UpWorker *worker, Question question) {
  g_autoptr(UpChess) chess = upright(question);
  g_autoptr(UpChessVerdict) tabled =
      turned_back(up_chess_consult_tables(worker, chess, question.study->reach, !question.is_brief),
                  question.winner);

  if (tabled != NULL && tabled->value != NULL)
    return question.is_brief ? g_steal_pointer(&tabled)
                             : or_quicker_mate(worker, question, g_steal_pointer(&tabled));

  g_autoptr(UpChessVerdict) searched = search(worker, question);
  return up_chess_verdict_ref(tabled != NULL && searched->value == NULL ? tabled : searched);
}

static UpChessVerdict *drive(UpWorker *worker, Question question) {
  g_autoptr(UpChess) chess = upright(question);
  g_autoptr(UpDrive) found = up_chess_drive(
      worker, chess, (question.is_brief ? BRIEF_DRIVE : FULL_DRIVE) / up_chess_drag(chess));

  if (found->value == NULL)
    return up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL, g_strdup(""));
  return turned_back(up_drive_verdict(found, question.winner), question.winner);
}

static UpChessVerdict *without_plan(UpWorker *worker, Question question) {
  g_autoptr(UpChessVerdict) driven = ask(worker, question, "drive", drive);

  if (driven->line->len > LONG_DRIVE)
    return or_quicker_mate(worker, question, g_steal_pointer(&driven));

  g_autoptr(UpChessVerdict) found = by_tables_or_search(worker, question);
  const bool is_driven_better =
      driven->value != NULL &&
      (found->value == NULL || up_ordinal_compare(driven->value, found->value) < 0);
  return up_chess_verdict_ref(is_driven_better ? driven : found);
}

static UpChessVerdict *follow_plan(UpWorker *worker, Question question) {
  return up_chess_plan_derive(worker, question.study->plan, question.study->chess);
}

static UpChessVerdict *seek_win(UpWorker *worker, Question question) {
  const UpChessPlan *plan = question.study->plan;

  if (plan == NULL || up_chess_plan_winner(plan) != question.winner)
    return without_plan(worker, question);
  return or_quicker_mate(worker, question, ask(worker, briefly(question), "plan", follow_plan));
}

/* The defender's own value, or NULL if he has none to be found. */
static UpChessVerdict *seek_defeat(UpWorker *worker, Question question) {
  question.winner = up_opponent(question.winner);

  g_autoptr(UpChessVerdict) ruled_out =
      up_chess_verdict_by_rules(question.study->chess, question.winner);
  g_autoptr(UpChessVerdict) verdict = ruled_out == NULL ? seek_win(worker, question) : NULL;
  return verdict != NULL && verdict->value != NULL ? g_steal_pointer(&verdict) : NULL;
}

/* At most one side has a value. So a side is not searched at length once the other seems to win,
 * and a win that is not proved stands only if none is found for the other. */
static UpChessVerdict *weigh_both_sides(UpWorker *worker, Question question) {
  g_autoptr(UpChessVerdict) defeat =
      question.is_brief ? NULL : seek_defeat(worker, briefly(question));

  if (defeat != NULL && defeat->tree != NULL)
    return up_chess_verdict_by_defeat(defeat, question.winner);

  g_autoptr(UpChessVerdict) verdict =
      up_chess_verdict_by_refuge(worker, question.study->chess, question.winner);
  if (verdict != NULL)
    return g_steal_pointer(&verdict);
  question.is_brief |= defeat != NULL && question.study->reach == 0;
  verdict = seek_win(worker, question);
  if (verdict->tree != NULL)
    return g_steal_pointer(&verdict);
  question.is_brief |= verdict->value != NULL || question.study->plan != NULL;
  if (defeat == NULL)
    defeat = seek_defeat(worker, question);
  return defeat != NULL ? up_chess_verdict_by_defeat(defeat, question.winner)
                        : g_steal_pointer(&verdict);
}

static UpChessVerdict *appraise_afresh(UpWorker *worker, Question question) {
  UpChessVerdict *verdict = up_chess_verdict_by_rules(question.study->chess, question.winner);

  return verdict != NULL ? verdict : weigh_both_sides(worker, question);
}

UpChessVerdict *up_chess_appraise(UpWorker *worker, const UpChessStudy *study, UpSide winner) {
  return ask(worker, (Question){study, winner, false}, value_topic, appraise_afresh);
}

/* What a move leaves of the position's own mating tree, if that is in the notebook; or NULL. */
static UpChessVerdict *inherit(UpWorker *worker, Question question, UpChessMove move) {
  g_autofree char *topic = topic_of(question, value_topic);
  g_autoptr(UpChessVerdict) before = up_notebook_find_verdict(worker, question.study->chess, topic);

  return before != NULL ? up_chess_verdict_after(before, move) : NULL;
}

UpChessVerdict *up_chess_appraise_move(UpWorker *worker, const UpChessStudy *study,
                                       UpChessMove move, UpSide winner) {
  g_autoptr(GError) error = NULL;
  g_autoptr(UpChess) chess = up_chess_play(study->chess, move, &error);

  if (chess == NULL)
    return up_chess_verdict_new(UP_CHESS_UNKNOWN, NULL, g_strdup(error->message));

  g_autoptr(UpChessPlan) plan =
      study->plan != NULL ? up_chess_plan_after(study->plan, study->chess, move) : NULL;
  const UpChessStudy after = {chess, plan, study->reach};
  g_autoptr(UpChessVerdict) found =
      ask(worker, (Question){&after, winner, true}, value_topic, appraise_afresh);
  g_autoptr(UpChessVerdict) inherited = inherit(worker, (Question){study, winner, false}, move);
  return up_chess_verdict_ref(outdoes(inherited, found) ? inherited : found);
}
