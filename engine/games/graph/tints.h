/* The kernel of Col and Snort. Stones matter only through the tints that they leave on empty
 * vertices, which say who may still play there. */
#pragma once

#include "engine/games/graph/skeleton.h"

typedef enum {
  UP_COL,   /* a stone bars its own player from the vertices beside it */
  UP_SNORT, /* a stone bars the other player */
} UpTintGame;

/* The labels of vertices. Bit `side` is set if that player is barred. */
typedef enum {
  UP_TINT_NONE,
  UP_TINT_RIGHT_ONLY,
  UP_TINT_LEFT_ONLY,
  UP_TINT_DEAD,
} UpTint;

static inline bool up_tint_allows(guint tint, UpSide side) {
  return (tint >> side & 1) == 0;
}

static inline guint up_tint_negative(guint tint) {
  return (tint >> 1 | tint << 1) & UP_TINT_DEAD;
}

/* What a stone of `side` adds to the tints of its neighbours. */
static inline guint up_tint_beside(UpTintGame game, UpSide side) {
  return 1U << (game == UP_COL ? side : up_opponent(side));
}

/* Adds the parts of a skeleton whose labels are of UpTint, and whose arcs have no colour. */
void up_tints_add_parts(const UpSkeleton *skeleton, UpTintGame game, UpParts *parts);
