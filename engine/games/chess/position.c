#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/chess/infinite/play.h"
#include "engine/games/chess/position-private.h"
#include "engine/games/games.h"

#include <string.h>

enum {
  MARGIN = 2,
  COPIES_SHOWN = 3, /* of a pattern, along each vector */
};

typedef struct {
  UpPosition position;
  UpChessGame game;
} Chess;

const UpChessGame *up_position_chess(const UpPosition *position) {
  return position->ruleset == &up_chess ? &((const Chess *)position)->game : NULL;
}

UpPosition *up_chess_position_new(const UpChessGame *game) {
  Chess *chess = up_position_alloc(&up_chess, sizeof *chess);

  chess->game = *game;
  up_chess_ref(game->study.chess);
  if (game->study.plan != NULL)
    up_chess_plan_ref(game->study.plan);
  up_layer_names_ref(game->layers);
  chess->game.note = g_strdup(game->note);
  return &chess->position;
}

void up_chess_position_clear(UpPosition *position) {
  UpChessGame *game = &((Chess *)position)->game;

  up_chess_unref(game->study.chess);
  g_clear_pointer(&game->study.plan, up_chess_plan_unref);
  up_layer_names_unref(game->layers);
  g_free(game->note);
}

UpPosition *up_chess_position_edited(const UpPosition *position, const UpChess *chess) {
  UpChessGame game = *up_position_chess(position);

  game.study.chess = (UpChess *)chess;
  return up_chess_position_new(&game);
}

UpPosition *up_chess_position_with_plan(const UpPosition *position, const char *text,
                                        GError **error) {
  const bool is_blank = text[strspn(text, " \t\r\n")] == '\0';
  g_autoptr(UpChessPlan) plan = is_blank ? NULL : up_chess_plan_read(text, error);
  UpChessGame game = *up_position_chess(position);

  game.study.plan = plan;
  return is_blank || plan != NULL ? up_chess_position_new(&game) : NULL;
}

UpPosition *up_chess_position_play(const UpPosition *position, UpChessMove move, GError **error) {
  UpChessGame game = *up_position_chess(position);
  g_autoptr(UpChess) after = up_chess_play(game.study.chess, move, error);

  if (after == NULL)
    return NULL;

  g_autoptr(UpChessPlan) rest =
      game.study.plan != NULL ? up_chess_plan_after(game.study.plan, game.study.chess, move) : NULL;
  game.study.chess = after;
  game.study.plan = rest;
  return up_chess_position_new(&game);
}

static UpBox including_copies(UpBox box, const UpPattern *pattern) {
  for (guint i = 0; i < pattern->n_men; i++)
    for (guint j = 0; j < pattern->n_vectors; j++)
      box = up_box_including(
          box, up_coord_along(pattern->men[i].square, pattern->vectors[j], COPIES_SHOWN - 1));
  return box;
}

UpBox up_chess_position_frame(const UpPosition *position) {
  const UpChessGame *game = up_position_chess(position);
  const GPtrArray *patterns = up_chess_patterns(game->study.chess);

  if (!up_box_is_empty(game->frame))
    return game->frame;

  UpBox box = up_chess_hull(game->study.chess);
  if (up_box_is_empty(box))
    return (UpBox){{1, 1, 0}, {8, 8, 0}};
  for (guint i = 0; i < patterns->len; i++)
    box = including_copies(box, patterns->pdata[i]);

  UpBox grown = up_box_grown(box, MARGIN, 3);
  grown.low.z = MAX(box.low.z, -UP_LIMIT_COORDINATE);
  grown.high.z = MIN(box.high.z, UP_LIMIT_COORDINATE);
  return grown;
}

UpMove up_chess_plain_move(const UpPosition *position, UpChessMove move) {
  const UpChessGame *game = up_position_chess(position);

  return (UpMove){.side = up_chess_turn(game->study.chess),
                  .text = up_chess_name_move(game->study.chess, game->layers, move)};
}

UpMove *up_chess_position_name_move(const UpPosition *position, UpChessMove move) {
  const UpMove named = up_chess_plain_move(position, move);

  return g_memdup2(&named, sizeof named);
}

bool up_chess_position_read_move(const UpPosition *position, const char *text, UpChessMove *move,
                                 GError **error) {
  const UpChessGame *game = up_position_chess(position);

  return up_chess_read_move(game->study.chess, game->layers, text, move, error);
}
