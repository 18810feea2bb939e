#include "app/chess/turns.h"

#include "engine/base/halt.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_RUN = 20000 /* plies */
};

typedef struct {
  UpBlock *block;
  UpPosition *position;
  UpChessVerdict *verdict;
  UpSide winner;
} Run;

static gpointer run_choice(UpWorker *worker, gpointer position, GError **error) {
  UpChessChoice choice;

  if (up_chess_choose_move(worker, &up_position_chess(position)->study, &choice.move,
                           &choice.strategy))
    return g_memdup2(&choice, sizeof choice);
  g_set_error_literal(error, UP_ERROR, UP_ERROR_REACH, _("the computer has found no move"));
  return NULL;
}

static gpointer run_winning(UpWorker *worker, gpointer position, GError **error) {
  const UpChessStudy *study = &up_position_chess(position)->study;
  const UpSide mover = up_chess_turn(study->chess);
  UpSide winner = mover;
  g_autoptr(UpChessVerdict) verdict = up_chess_appraise_either(worker, position, &winner);

  if (winner != mover && verdict->value != NULL)
    return up_move_list_new(1);
  if (winner != mover) {
    up_chess_verdict_unref(g_steal_pointer(&verdict));
    verdict = up_chess_appraise(worker, study, mover);
  }
  if (verdict->basis == UP_CHESS_NO_VALUE)
    return up_move_list_new(1);

  g_autoptr(GArray) line = up_chess_fast_forward(worker, position, verdict, mover, 1);
  if (line->len == 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_REACH, verdict->words);
    return NULL;
  }

  g_autofree UpMove *best =
      up_chess_position_name_move(position, g_array_index(line, UpChessMove, 0));
  UpMoveList *list = up_move_list_new(1);
  up_move_list_take(list, *best);
  list->truncated = true;
  return list;
}

static UpJobSpec job_on(const UpPosition *position, UpJobFunc run, GDestroyNotify free_result) {
  return (UpJobSpec){.run = run,
                     .data = up_position_ref(position),
                     .free_data = (GDestroyNotify)up_position_unref,
                     .free_result = free_result,
                     .priority = UP_PRIORITY_NORMAL};
}

UpJobSpec up_chess_choice_job(const UpPosition *position) {
  return job_on(position, run_choice, g_free);
}

UpJobSpec up_chess_winning_job(const UpPosition *position) {
  return job_on(position, run_winning, (GDestroyNotify)up_move_list_free);
}

static gpointer run_fast_forward(UpWorker *worker, gpointer data, GError **error) {
  const Run *run = data;
  g_autoptr(GArray) line =
      up_chess_fast_forward(worker, run->position, run->verdict, run->winner, LONGEST_RUN);
  UpBlock *block = up_block_ref(run->block);

  for (guint i = 0; i < line->len && block != NULL && !up_worker_should_stop_now(worker); i++) {
    g_autoptr(UpBlock) before = block;
    const UpSumBlock *played = up_block_as_sum(before);
    g_autoptr(UpMove) move = up_chess_position_name_move(up_sum_chess(up_sum_block_shown(played)),
                                                         g_array_index(line, UpChessMove, i));

    block = up_sum_block_move(played, move, error);
  }
  return block;
}

static void free_run(gpointer data) {
  Run *run = data;

  up_block_unref(run->block);
  up_position_unref(run->position);
  up_chess_verdict_unref(run->verdict);
  g_free(run);
}

UpJobSpec up_chess_fast_forward_job(const UpSumBlock *block, const UpPosition *position,
                                    const UpChessVerdict *verdict, UpSide winner) {
  const Run run = {up_block_ref(&block->block), up_position_ref(position),
                   up_chess_verdict_ref(verdict), winner};

  return (UpJobSpec){.run = run_fast_forward,
                     .data = g_memdup2(&run, sizeof run),
                     .free_data = free_run,
                     .free_result = (GDestroyNotify)up_block_unref,
                     .priority = UP_PRIORITY_NORMAL};
}
