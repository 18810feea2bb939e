#include "engine/games/bitboard.h"

bool up_bits_pack(UpParts *parts, UpBitGame game, const UpGrid *region, guint8 outside,
                  const guint8 piece_kinds[2]) {
  const bool transposed = region->rows > region->columns;
  const guint layout = up_bits_layout_for(MAX(region->rows, region->columns));
  UpBitboard board = {0};

  if (layout > UP_LAYOUT_LINE || MIN(region->rows, region->columns) << layout > 64)
    return false;

  for (guint row = 0; row < region->rows; row++)
    for (guint column = 0; column < region->columns; column++) {
      const guint8 kind = region->cells[row * region->columns + column];
      const guint64 bit = G_GUINT64_CONSTANT(1)
                          << (transposed ? (column << layout) + row : (row << layout) + column);

      board.cells |= kind != outside ? bit : 0;
      for (UpSide side = UP_LEFT; game.n_planes > 1 && side <= UP_RIGHT; side++)
        board.pieces[side] |= kind == piece_kinds[side] ? bit : 0;
    }
  up_bits_add(parts, game, board, transposed && game.by_direction, layout);
  return true;
}
