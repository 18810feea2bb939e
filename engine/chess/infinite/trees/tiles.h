/* The blocks of men from which a tree is built in space.
 *
 * The stair is that of Evans and Hamkins. They draw the branching layer and the foot of a stair
 * only in part, so the floors, roofs, guards and cages here complete theirs, and the room is ours.
 * Every pawn of a cage is blocked, or one move would free a bishop and give White a quick mate. */
#pragma once

#include "engine/chess/infinite/space.h"

/* Each is placed by one square of its channel. */
typedef enum {
  UP_TILE_STAIR,    /* one layer of a stair, which climbs by (0, 1, 1) */
  UP_TILE_CLIMBED,  /* the same after the king has passed */
  UP_TILE_ENTRY,    /* the last 3 steps of a stair, and the first 6 cells of a main diagonal, with
                       Black's bishop on the second. It is placed by the first of those 6. */
  UP_TILE_MAIN,     /* one rank of a main diagonal, which runs along (1, 1, 0) */
  UP_TILE_JUNCTION, /* 5 ranks of it, from whose middle a side channel leaves */
  UP_TILE_SIDE,     /* one rank of a side channel, which runs along (−1, 1, 0) */
  UP_TILE_FOOT,     /* 3 cells of a side channel, and the first step of a stair */
  UP_TILE_ROOM,     /* round White's king, who has no move. Black mates with two pawn moves. */
  UP_N_TILES,
} UpTile;

/* Of UpPlaced: its men, with that square at 0,0,0. */
GArray *up_tile_men(UpTile tile);
