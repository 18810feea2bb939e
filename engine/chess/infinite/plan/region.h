/* The free region, where a rook harasses the winner's king. Private to this folder.
 *
 * It is a half of the board behind a wall: an endless file of the winner's pawns. It holds the king
 * and the rook alone, and no move of a plan touches it or the wall. So no move on one side of the
 * wall bears on whether a move on the other is legal, and the two sides can be played apart. */
#pragma once

#include "engine/chess/infinite/plan/steps.h"

/* It owns `wall`, which is NULL if there is no free rook. Then the squares mean nothing. */
typedef struct {
  const UpChessPlan *plan;
  UpChess *wall; /* a board with nothing else */
  UpCoord king;
  UpCoord rook;
} UpFreeRegion;

/* Fails, and names the square, if the board is not as described above. Once the rook has been
 * taken, the winner may have any men in the region. */
bool up_free_region_find(const UpChessPlan *plan, const UpChess *chess, UpFreeRegion *region,
                         GError **error);
void up_free_region_clear(UpFreeRegion *region);

/* How many files a square lies beyond the wall: 0 on it, and less on the other side. */
UpWide up_free_region_depth(const UpChessPlan *plan, UpCoord square);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpFreeRegion, up_free_region_clear)
