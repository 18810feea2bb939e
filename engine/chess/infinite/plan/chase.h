/* The harassment in the free region, played by the rules. Private to this folder.
 *
 * The rook checks from as far as it can. It is taken if it can be, and otherwise the king steps
 * diagonally towards it. Every function here needs a region with a rook. */
#pragma once

#include "engine/chess/infinite/plan/region.h"

/* All that the value depends on, of the free region. */
typedef struct {
  bool has_rook;
  bool is_hanging; /* the winner could take it */
  guint64 checks;  /* that it can give in a row without being taken; it hangs after the last */
} UpChase;

enum {
  UP_MOST_RETREATS = 3
};

/* For a king who is not in check. This one also takes a region with no rook. */
UpChase up_chase_measure(const UpFreeRegion *region);

/* The rook's best check, which may be one that loses it. */
UpChessMove up_chase_check(const UpFreeRegion *region);

/* False unless the winner, if it is his turn, can take the rook. */
bool up_chase_capture(const UpFreeRegion *region, UpChessMove *move);

/* The winner's answer to a check. */
UpChessMove up_chase_answer(const UpFreeRegion *region);

/* Fills in the rook's endless rays, and counts them. Each starts where the rook is well past the
 * king, and has room for `room` more steps within the limit on coordinates. */
guint up_chase_retreats(const UpFreeRegion *region, guint64 room, UpSlide rays[UP_MOST_RETREATS]);

/* The chase once the rook has moved to a square from which it gives no check. */
UpChase up_chase_measure_at(const UpFreeRegion *region, UpCoord rook);
