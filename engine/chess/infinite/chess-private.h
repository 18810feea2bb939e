/* What chess.c, which makes positions, shares with survey.c, which reads boxes of them. */
#pragma once

#include "engine/chess/infinite/chess.h"
#include "engine/chess/infinite/ground.h"

struct UpChess {
  guint dimensions;
  UpSide turn;
  bool has_king[2];
  UpCoord kings[2];
  UpGround *ground;
  bool shares_ground; /* with the position it was made from */
  guint n_listed;
  guint n_changes;
  UpPlaced changes[]; /* sorted; each differs from the ground */
};
