#include "engine/chess/infinite/value/appraise.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/mate/search.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/tables/bare-king.h"
#include "engine/chess/infinite/value/no-value.h"
#include "engine/chess/infinite/value/notebook.h"
#include "engine/chess/infinite/value/reversal.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const UpChessStudy *study;
  UpSide winner;
  bool is_brief;
} Question;

typedef UpChessVerdict *(*Method)(UpWorker *worker, Question question);

static Question briefly(Question question) {
  question.is_brief = true;
  return question;
}

/* Asks a method, unless the notebook has its answer. The name must be the method's alone. */
static UpChessVerdict *ask(UpWorker *worker, Question question, const char *name, Method method) {
  const UpChessStudy *study = question.study;
  g_autoptr(GString) topic = g_string_new(NULL);

  g_string_printf(topic, "%s %d %d %u ", name, question.winner, question.is_brief, study->reach);
  if (study->plan != NULL)
    up_chess_plan_print(study->plan, topic);

  UpChessVerdict *verdict = up_notebook_find_verdict(worker, study->chess, topic->str);
  if (verdict == NULL) {
    verdict = method(worker, question);
    up_notebook_keep_verdict(worker, study->chess, topic->str, verdict);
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

/* Whether a proved mate says more than another verdict does. */
static bool outdoes(const UpChessVerdict *mate, const UpChessVerdict *other) {
  if (mate->basis != UP_CHESS_PROVED)
    return false;
  if (other->value == NULL)
    return true;

  const int order = up_ordinal_compare(mate->value, other->value);
  return order < 0 || (order == 0 && other->basis == UP_CHESS_MAIN_LINE);
}

/* Takes a verdict from a plan or a table, which may both miss a short cut. */
static UpChessVerdict *or_quicker_mate(UpWorker *worker, Question question, UpChessVerdict *owned) {
  g_autoptr(UpChessVerdict) verdict = owned;
  g_autoptr(UpChessVerdict) mate = search(worker, briefly(question));

  return up_chess_verdict_ref(outdoes(mate, verdict) ? mate : verdict);
}

static UpChessVerdict *by_tables_or_search(UpWorker *worker, Question question) {
  g_autoptr(UpChess) chess = upright(question);
  g_autoptr(UpChessVerdict) tabled = turned_back(
      up_chess_consult_tables(worker, chess, question.study->reach, !question.is_brief),
      question.winner);

  if (tabled != NULL && tabled->value != NULL)
    return question.is_brief ? g_steal_pointer(&tabled)
                             : or_quicker_mate(worker, question, g_steal_pointer(&tabled));

  g_autoptr(UpChessVerdict) searched = search(worker, question);
  return up_chess_verdict_ref(tabled != NULL && searched->value == NULL ? tabled : searched);
}

static UpChessVerdict *seek_win(UpWorker *worker, Question question) {
  const UpChessStudy *study = question.study;

  if (study->plan == NULL || up_chess_plan_winner(study->plan) != question.winner)
    return by_tables_or_search(worker, question);
  return or_quicker_mate(worker, question, up_chess_plan_derive(worker, study->plan, study->chess));
}

/* No value, if the defender is proved to mate; or NULL. */
static UpChessVerdict *seek_defeat(UpWorker *worker, Question question) {
  const UpSide winner = question.winner;

  question.winner = up_opponent(winner);

  g_autoptr(UpChessVerdict) ruled_out =
      up_chess_verdict_by_rules(question.study->chess, question.winner);
  if (ruled_out != NULL)
    return NULL;

  g_autoptr(UpChessVerdict) defenders = search(worker, question);
  return up_chess_verdict_by_defeat(defenders, winner);
}

static UpChessVerdict *appraise_afresh(UpWorker *worker, Question question) {
  const UpChess *chess = question.study->chess;
  g_autoptr(UpChessVerdict) verdict = up_chess_verdict_by_rules(chess, question.winner);

  if (verdict == NULL)
    verdict = up_chess_verdict_by_refuge(worker, chess, question.winner);
  if (verdict != NULL)
    return g_steal_pointer(&verdict);
  verdict = seek_win(worker, question);
  if (verdict->tree != NULL)
    return g_steal_pointer(&verdict);

  /* A proof outweighs a main line, which may overlook the defender's own attack. */
  question.is_brief |= verdict->value != NULL || question.study->plan != NULL;
  UpChessVerdict *defeat = seek_defeat(worker, question);
  return defeat != NULL ? defeat : g_steal_pointer(&verdict);
}

UpChessVerdict *up_chess_appraise(UpWorker *worker, const UpChessStudy *study, UpSide winner) {
  return ask(worker, (Question){study, winner, false}, "value", appraise_afresh);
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
  return ask(worker, (Question){&after, winner, true}, "value", appraise_afresh);
}
