#include "engine/chess/infinite/value/no-value.h"

#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/value/material.h"
#include "engine/chess/infinite/value/refuge.h"
#include "engine/chess/infinite/value/reversal.h"

#include <glib/gi18n-lib.h>

static UpChessVerdict *no_value(char *words) {
  return up_chess_verdict_new(UP_CHESS_NO_VALUE, NULL, words);
}

static UpChessVerdict *mate_on_the_board(void) {
  UpChessVerdict *verdict =
      up_chess_verdict_new(UP_CHESS_PROVED, up_ordinal_new_ui(0), g_strdup(_("proved: checkmate")));

  verdict->tree = up_mating_tree_new();
  up_mating_tree_add(verdict->tree, NULL, 0);
  return verdict;
}

UpChessVerdict *up_chess_verdict_by_rules(const UpChess *chess, UpSide winner) {
  const UpSide turn = up_chess_turn(chess);
  UpChessStatus status = UP_CHESS_PLAYING;
  UpCoord king = {0};

  if (up_chess_king_is_exposed(chess))
    return up_chess_verdict_new(
        UP_CHESS_UNKNOWN, NULL,
        g_strdup_printf(_("%s is in check with %s to move, which no game can lead to"),
                        up_colour_name(up_opponent(turn)), up_colour_name(turn)));
  if (!up_chess_king(chess, up_opponent(winner), &king))
    return no_value(
        g_strdup_printf(_("%s has no king to be mated"), up_colour_name(up_opponent(winner))));

  const bool is_known = up_chess_status(chess, &status, NULL);
  if (is_known && status == UP_CHESS_STALEMATE)
    return no_value(g_strdup_printf(_("%s is stalemated, which is a draw"), up_colour_name(turn)));
  if (is_known && status == UP_CHESS_CHECKMATE)
    return turn == winner ? no_value(g_strdup_printf(_("%s is mated"), up_colour_name(turn)))
                          : mate_on_the_board();

  const UpMaterial material = up_material_of(chess);
  if (up_material_may_mate(&material, winner))
    return NULL;
  return no_value(g_strdup_printf(_("%s has too little material ever to mate on an endless board"),
                                  up_colour_name(winner)));
}

static char *describe_refuge(UpRefuge refuge, const char *defender) {
  switch (refuge) {
  case UP_REFUGE_CAPTURE:
    return g_strdup_printf(_("%s captures, and what is left can never mate"), defender);
  case UP_REFUGE_PERPETUAL:
    return g_strdup_printf(_("%s can check for ever, or until there is no mate to fear"), defender);
  default:
    return g_strdup_printf(
        _("%s can keep the game within finitely many positions, and is mated in none"), defender);
  }
}

UpChessVerdict *up_chess_verdict_by_refuge(UpWorker *worker, const UpChess *chess, UpSide winner) {
  g_autoptr(UpChess) upright = winner == UP_LEFT ? up_chess_ref(chess) : up_chess_reversed(chess);
  UpChessMove move = {0};
  const UpRefuge refuge = up_chess_find_refuge(worker, upright, &move);

  if (refuge == UP_REFUGE_NONE)
    return NULL;

  UpChessVerdict *verdict = no_value(describe_refuge(refuge, up_colour_name(up_opponent(winner))));
  if (up_chess_turn(chess) != winner && !up_coord_equal(move.from, move.to))
    g_array_append_val(verdict->line, move);
  if (winner == UP_RIGHT)
    up_chess_verdict_reverse(verdict);
  return verdict;
}

UpChessVerdict *up_chess_verdict_by_defeat(const UpChessVerdict *defenders, UpSide winner) {
  const char *defender = up_colour_name(up_opponent(winner));
  g_autofree char *value = up_ordinal_to_text(defenders->value);

  if (defenders->tree != NULL)
    return no_value(g_strdup_printf(_("%s has a proved mate in at most %s"), defender, value));
  return up_chess_verdict_new(
      UP_CHESS_UNKNOWN, NULL,
      g_strdup_printf(_("it is %s who seems to win, with the value %s, but that is not proved"),
                      defender, value));
}
