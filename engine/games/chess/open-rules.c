/* Infinite chess as an open game. */
#include "engine/base/halt.h"
#include "engine/chess/infinite/play.h"
#include "engine/games/chess/position-private.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_JUDGED_MOVES = 256,
};

static const UpChessStudy *study_of(const UpPosition *position) {
  return &up_position_chess(position)->study;
}

static UpSide starter(const UpPosition *position) {
  return up_chess_turn(study_of(position)->chess);
}

/* For a verdict with no value. */
static void halt_for(UpWorker *worker, const UpChessStudy *study, const UpChessVerdict *verdict) {
  const UpError code = verdict->basis == UP_CHESS_NO_VALUE      ? UP_ERROR_NO_VALUE
                       : up_chess_king_is_exposed(study->chess) ? UP_ERROR_INPUT
                                                                : UP_ERROR_REACH;

  up_worker_halt(worker, code, "%s", verdict->words);
}

static UpOrdinal *value(UpWorker *worker, const UpPosition *position, UpValueQuestion question,
                        UpValueNote *note) {
  UpChessStudy study = *study_of(position);

  if (question.reach != 0)
    study.reach = question.reach;

  g_autoptr(UpChessVerdict) verdict = up_chess_appraise(worker, &study, question.winner);
  if (verdict->value == NULL) {
    halt_for(worker, &study, verdict);
    return NULL;
  }
  *note = (UpValueNote){g_strdup(verdict->words), verdict->is_bound};
  return up_ordinal_ref(verdict->value);
}

static UpSide winner(UpWorker *worker, const UpPosition *position, char **basis) {
  const UpChessStudy *study = study_of(position);
  g_autoptr(UpChessVerdict) whites = up_chess_appraise(worker, study, UP_WHITE);

  if (whites->value != NULL) {
    *basis = g_strdup(whites->words);
    return UP_WHITE;
  }

  g_autoptr(UpChessVerdict) blacks = up_chess_appraise(worker, study, UP_BLACK);
  if (blacks->value != NULL)
    *basis = g_strdup(blacks->words);
  else if (whites->basis == UP_CHESS_NO_VALUE && blacks->basis == UP_CHESS_NO_VALUE)
    up_worker_halt(worker, UP_ERROR_NO_VALUE, _("the game is a draw, so neither side wins"));
  else
    halt_for(worker, study, whites->basis == UP_CHESS_UNKNOWN ? whites : blacks);
  return UP_BLACK;
}

/* Of UpChessMove: every legal move, or NULL if they are too many. */
static GArray *list_few_moves(const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new(chess, UP_EMPTY_BOX, NULL);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(UpChessMove));

  if (state == NULL || !up_chess_add_slides(state, slides))
    return NULL;
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    for (guint64 steps = slide->first; steps <= slide->last; steps++) {
      const UpChessMove move = up_slide_move(slide, steps);

      if (g_array_append_val(moves, move)->len > MOST_JUDGED_MOVES)
        return NULL;
    }
  }
  return g_steal_pointer(&moves);
}

static void judge_move(UpWorker *worker, const UpPosition *position, UpChessMove move,
                       UpMoveList *list) {
  g_autoptr(UpChessVerdict) verdict =
      up_chess_appraise_move(worker, study_of(position), move, starter(position));

  if (verdict->value != NULL) {
    up_move_list_take(list, up_chess_plain_move(position, move));
  } else if (verdict->basis == UP_CHESS_UNKNOWN) {
    g_autoptr(UpMove) named = up_chess_position_name_move(position, move);

    up_worker_halt(worker, UP_ERROR_REACH, _("it is not known whether %s wins: %s"), named->text,
                   verdict->words);
  }
}

/* The list is given only if every move is settled. */
static void winning_moves(UpWorker *worker, const UpPosition *position, UpMoveList *list) {
  const UpChessStudy *study = study_of(position);
  g_autoptr(UpChessVerdict) verdict = up_chess_appraise(worker, study, starter(position));

  if (verdict->basis == UP_CHESS_UNKNOWN)
    halt_for(worker, study, verdict);
  if (verdict->value == NULL)
    return;

  g_autoptr(GArray) moves = list_few_moves(study->chess);
  if (moves == NULL) {
    up_worker_halt(worker, UP_ERROR_REACH, _("%s wins, but has too many moves to judge each one"),
                   up_colour_name(starter(position)));
    return;
  }
  for (guint i = 0; i < moves->len && !list->truncated && !up_worker_should_stop_now(worker); i++)
    judge_move(worker, position, g_array_index(moves, UpChessMove, i), list);
}

static char *best_move(UpWorker *worker, const UpPosition *position, bool *wins) {
  UpChessStrategy strategy = UP_CHESS_GUESSES;
  UpChessMove move = {0};

  if (!up_chess_choose_move(worker, study_of(position), &move, &strategy) ||
      up_worker_error(worker) != NULL) {
    up_worker_halt(worker, UP_ERROR_REACH, _("no legal move was found"));
    return NULL;
  }
  *wins = strategy == UP_CHESS_REDUCES;
  return up_chess_plain_move(position, move).text;
}

const UpOpenRules up_chess_open_rules = {
    .winning_moves = winning_moves,
    .starter = starter,
    .contest = &(const UpContestRules){value, winner, best_move},
};
