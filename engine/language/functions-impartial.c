/* Impartial versions and misère play. These functions take a game as it is played, and never by its
 * value. */
#include "engine/games/impartial/version.h"
#include "engine/language/functions.h"
#include "engine/search/misere/misere.h"

#include <glib/gi18n-lib.h>

static UpResult *impartial(const UpCall *call, G_GNUC_UNUSED GError **error) {
  g_autoptr(UpSum) sum = up_sum_make_impartial(call->worker, call->arguments[0]->sum);

  return up_result_new_position(sum);
}

static UpResult *outcome(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_outcome(up_misere_outcome(call->worker, call->arguments[0]->sum));
}

static UpResult *winning_moves(const UpCall *call, GError **error) {
  const UpSum *game = call->arguments[0]->sum;
  g_autoptr(UpMoveList) moves =
      up_misere_winning_moves(call->worker, game, UP_LEFT, UP_LONGEST_LIST);

  return up_result_of_moves(call->worker, game, moves, error);
}

const UpFunction *up_impartial_functions(void) {
  static const UpFunction functions[] = {
      {"Impartial", "Impartial(G)",
       N_("The game in which either player may make the moves of both"), "m", impartial},
      {"MisereOutcome", "MisereOutcome(G)",
       N_("Who wins an impartial game if the last to move loses: N (the mover) or P"), "m",
       outcome},
      {"MisereWinningMoves", "MisereWinningMoves(G)",
       N_("The winning moves in an impartial game if the last to move loses"), "m", winning_moves},
      {0},
  };

  return functions;
}
