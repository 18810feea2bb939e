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

UpJobSpec up_chess_choice_job(const UpPosition *position) {
  return (UpJobSpec){.run = run_choice,
                     .data = up_position_ref(position),
                     .free_data = (GDestroyNotify)up_position_unref,
                     .free_result = g_free,
                     .priority = UP_PRIORITY_NORMAL};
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
