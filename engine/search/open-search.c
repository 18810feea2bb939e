#include "engine/search/open-search.h"

#include "engine/base/halt.h"
#include "engine/rules/sudden.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

/* NULL after a halt. */
static const UpOpenRules *rules_of(UpWorker *worker, const UpSum *sum) {
  if (up_sum_open_rules(sum) == NULL)
    up_worker_halt(worker, UP_ERROR_INPUT,
                   _("only a game such as CountDown, Tree or Chess has an ordinal game value"));
  else if (!up_sum_is_open_game(sum))
    up_worker_halt(worker, UP_ERROR_NO_VALUE, "%s", up_open_lack(sum));
  return up_worker_error(worker) == NULL ? up_sum_open_rules(sum) : NULL;
}

static UpOrdinal *find_value(UpWorker *worker, const UpSum *sum, UpValueQuestion question,
                             UpValueNote *note) {
  const UpOpenRules *rules = rules_of(worker, sum);

  if (rules == NULL)
    return NULL;
  if (rules->contest != NULL)
    return rules->contest->value(worker, sum->terms[0], question, note);
  if (question.reach != 0) {
    up_worker_halt(worker, UP_ERROR_INPUT, _("only a chess position is searched in a window"));
    return NULL;
  }

  UpOrdinal *value = rules->value(worker, sum->terms[0], &note->basis);
  if (question.winner == UP_BLACK)
    up_worker_halt(worker, UP_ERROR_NO_VALUE, _("White wins this game, and Black only delays"));
  return value;
}

UpOrdinal *up_solve_game_value(UpWorker *worker, const UpSum *sum, UpValueQuestion question,
                               UpValueNote *note) {
  UpOrdinal *value = find_value(worker, sum, question, note);

  return value != NULL ? value : up_ordinal_new_ui(0);
}

UpSide up_open_winner(UpWorker *worker, const UpSum *sum, char **basis) {
  UpValueNote note = {0};
  UpSide winner = UP_WHITE;

  /* In any other game, to have a value is to be won by White. */
  if (up_sum_is_contest(sum))
    winner = up_sum_open_rules(sum)->contest->winner(worker, sum->terms[0], &note.basis);
  else
    up_ordinal_unref(up_solve_game_value(worker, sum, UP_WHITES_VALUE, &note));
  if (basis != NULL && note.basis != NULL)
    *basis = g_steal_pointer(&note.basis);
  g_free(note.basis);
  return winner;
}

/* Halts if the position says that it is the other side's turn. */
static bool may_start(UpWorker *worker, const UpSum *sum, UpSide side) {
  const UpSide starter = up_sum_open_rules(sum)->starter(sum->terms[0]);

  if (side != starter)
    up_worker_halt(worker, UP_ERROR_INPUT, _("it is %s’s turn in this position"),
                   up_sum_player(sum, starter));
  return side == starter;
}

bool up_open_wins_first(UpWorker *worker, const UpSum *sum, UpSide side) {
  return (!up_sum_is_contest(sum) || may_start(worker, sum, side)) &&
         up_open_winner(worker, sum, NULL) == side && up_worker_error(worker) == NULL;
}

void up_open_add_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, UpMoveList *list) {
  if (up_sum_is_contest(sum) ? may_start(worker, sum, side) : up_open_wins_first(worker, sum, side))
    up_sum_open_rules(sum)->winning_moves(worker, sum->terms[0], list);
}

UpMove *up_open_best_move(UpWorker *worker, const UpSum *sum, UpSide side, bool *wins) {
  const UpOpenRules *rules = rules_of(worker, sum);
  g_autofree char *text = NULL;
  bool is_win = false;

  if (rules != NULL && rules->contest == NULL) {
    is_win = wins != NULL && up_open_wins_first(worker, sum, side);
    text = rules->best_move(worker, sum->terms[0], side);
  } else if (rules != NULL && may_start(worker, sum, side)) {
    text = rules->contest->best_move(worker, sum->terms[0], &is_win);
  }
  if (wins != NULL)
    *wins = is_win;
  return text != NULL ? up_sum_read_move(sum, side, text, NULL) : NULL;
}
