/* Infinite chess as an open game. */
#include "engine/base/halt.h"
#include "engine/games/chess/position-private.h"

#include <glib/gi18n-lib.h>

static void halt(UpWorker *worker) {
  up_worker_halt(worker, UP_ERROR_REACH, _("no method gives the value of this position"));
}

static UpOrdinal *value(UpWorker *worker, G_GNUC_UNUSED const UpPosition *position,
                        G_GNUC_UNUSED char **basis) {
  halt(worker);
  return NULL;
}

static void winning_moves(UpWorker *worker, G_GNUC_UNUSED const UpPosition *position,
                          G_GNUC_UNUSED UpMoveList *list) {
  halt(worker);
}

static char *best_move(UpWorker *worker, G_GNUC_UNUSED const UpPosition *position,
                       G_GNUC_UNUSED UpSide side) {
  halt(worker);
  return NULL;
}

static UpSide starter(const UpPosition *position) {
  return up_chess_turn(up_position_chess(position)->study.chess);
}

const UpOpenRules up_chess_open_rules = {
    .value = value,
    .winning_moves = winning_moves,
    .best_move = best_move,
    .starter = starter,
};
