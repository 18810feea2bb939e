#include "engine/base/halt.h"
#include "engine/chess/infinite/notation/line.h"
#include "engine/games/chess/editing.h"
#include "engine/games/chess/exchange.h"
#include "engine/games/chess/position-private.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static UpPosition *read_chess(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error) {
  if (n_arguments < 1 || n_arguments > 2 || arguments[0].string == NULL ||
      arguments[n_arguments - 1].string == NULL)
    return up_ruleset_refuse(ruleset, error);

  const char *text = arguments[0].string;
  g_autoptr(UpPosition) position =
      up_chess_position_read(text, strlen(text), UP_LOSS_DETAIL, error);
  if (position == NULL || n_arguments == 1)
    return g_steal_pointer(&position);
  return up_chess_position_with_plan(position, arguments[1].string, error);
}

static void print_chess(const UpPosition *position, GString *text) {
  const UpChessGame *game = up_position_chess(position);
  const UpChessRecord record = {
      .chess = game->study.chess,
      .frame = game->frame,
      .reach = game->study.reach,
      .layers = game->layers,
  };

  g_string_append_c(text, '"');
  up_chess_record_print(&record, text);
  if (game->study.plan != NULL)
    up_chess_plan_print(game->study.plan, g_string_append(text, "\", \""));
  g_string_append_c(text, '"');
}

static const char *note(const UpPosition *position) {
  return up_position_chess(position)->note;
}

static bool find_move(const UpPosition *position, UpSide side, const char *text, UpChessMove *move,
                      GError **error) {
  const UpSide turn = up_chess_turn(up_position_chess(position)->study.chess);

  if (side == turn)
    return up_chess_position_read_move(position, text, move, error);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("it is %s’s turn"), up_colour_name(turn));
  return false;
}

static bool read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  UpChessMove found;

  if (!find_move(position, side, text, &found, NULL))
    return false;
  *move = up_chess_plain_move(position, found);
  return true;
}

static void refuse_move(const UpPosition *position, UpSide side, const char *text, GError **error) {
  UpChessMove found;

  find_move(position, side, text, &found, error);
}

static UpPosition *play(const UpPosition *position, UpSide side, const char *text) {
  UpChessMove move;

  return find_move(position, side, text, &move, NULL) ? up_chess_position_play(position, move, NULL)
                                                      : NULL;
}

static UpPosition *play_line(UpWorker *worker, const UpPosition *start, const char *text,
                             GError **error) {
  const UpChessGame *game = up_position_chess(start);
  g_autoptr(UpChessLine) line =
      up_chess_line_read(text, up_chess_dimensions(game->study.chess), game->layers, error);
  UpPosition *position = line != NULL ? up_position_ref(start) : NULL;

  for (guint i = 0;
       position != NULL && i < up_chess_line_length(line) && !up_worker_should_stop_now(worker);
       i++) {
    g_autoptr(UpPosition) before = g_steal_pointer(&position);
    UpChessMove move;

    if (up_chess_line_move(line, i, up_position_chess(before)->study.chess, &move, error))
      position = up_chess_position_play(before, move, error);
  }
  return position;
}

const UpRuleset up_chess = {
    .name = "Chess",
    .usage = "Chess(\"b r5,6|k5,5|R6,4\")",
    .title = N_("Infinite Chess"),
    .rules = N_("White (Left) must mate. There is no edge, double step, promotion or castling."),
    .example = "b Rows:3,6:r1r1r/2k/3R/1Q2P Frame:1,1:9,11",
    .shape = UP_SHAPE_CHESS,
    .read = read_chess,
    .print = print_chess,
    .note = note,
    .clear = up_chess_position_clear,
    .list_moves = up_chess_list_moves,
    .read_move = read_move,
    .refuse_move = refuse_move,
    .play = play,
    .play_line = play_line,
    .open = &up_chess_open_rules,
    .editing = &up_chess_editing,
};
