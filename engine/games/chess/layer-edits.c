#include "engine/games/chess/layer-edits.h"

#include <glib/gi18n-lib.h>

enum {
  ENDLESS_COPIES_SHOWN = 4
};

UpPosition *up_chess_position_lifted(const UpPosition *position, GError **error) {
  const UpChess *flat = up_position_chess(position)->study.chess;
  const char *names = "α=0|β=1|γ=2";
  UpBox frame = up_chess_position_frame(position);

  if (up_chess_dimensions(flat) == 3) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("this board is in space already"));
    return NULL;
  }

  g_autoptr(UpChess) chess = up_chess_lifted(flat, error);
  g_autoptr(UpLayerNames) layers = up_layer_names_scan(&names, NULL);
  frame.high.z = 2;
  return chess != NULL ? up_chess_position_new(
                             &(UpChessGame){.study.chess = chess, .frame = frame, .layers = layers})
                       : NULL;
}

UpPosition *up_chess_position_name_layer(const UpPosition *position, gint64 z, const char *name,
                                         GError **error) {
  UpChessGame game = *up_position_chess(position);
  g_autoptr(UpLayerNames) renamed = NULL;

  if (!up_layer_names_rename(game.layers, z, name, &renamed, error))
    return NULL;
  game.layers = renamed;
  return up_chess_position_new(&game);
}

static UpBox frame_with_copies(UpBox frame, gint64 z, UpCoord step, guint64 copies) {
  const UpCoord low = {frame.low.x, frame.low.y, z};
  const UpCoord high = {frame.high.x, frame.high.y, z};

  frame = up_box_including(frame, low);
  frame = up_box_including(frame, up_coord_along(low, step, copies));
  frame = up_box_including(frame, up_coord_along(high, step, copies));
  return up_box_meet(frame, up_box_of_all(3));
}

UpPosition *up_chess_position_stack_layer(const UpPosition *position, gint64 z, UpCoord step,
                                          guint64 copies, GError **error) {
  UpChessGame game = *up_position_chess(position);
  g_autoptr(UpChess) chess = up_chess_stack_layer(game.study.chess, z, step, copies, error);

  if (chess == NULL)
    return NULL;
  game.study.chess = chess;
  if (!up_box_is_empty(game.frame))
    game.frame = frame_with_copies(game.frame, z, step,
                                   copies == UP_ENDLESS ? ENDLESS_COPIES_SHOWN : copies);
  return up_chess_position_new(&game);
}
