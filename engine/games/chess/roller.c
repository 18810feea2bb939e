#include "engine/games/chess/roller.h"

UpPosition *up_chess_roller(guint64 n, GError **error) {
  const gint64 file = 6 + (gint64)MIN(n, (guint64)UP_LIMIT_COORDINATE);
  const UpPlaced men[] = {
      {{3, 3, 0}, {UP_ROOK, UP_LEFT}},
      {{3, 5, 0}, {UP_QUEEN, UP_LEFT}},
      {{5, 4, 0}, {UP_KING, UP_RIGHT}},
      {{file, 4, 0}, {UP_KING, UP_LEFT}},
  };
  g_autoptr(UpChess) chess =
      up_chess_new(&(UpChessParts){2, UP_LEFT, men, G_N_ELEMENTS(men), NULL, 0}, error);

  if (chess == NULL)
    return NULL;
  return up_chess_position_new(
      &(UpChessGame){.study.chess = chess, .frame = up_box_grown(up_chess_hull(chess), 2, 2)});
}
