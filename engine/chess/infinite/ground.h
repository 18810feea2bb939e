/* The ground of a board: its patterns, and the squares that are listed over them. Boards that
 * differ in a few squares share one. It is immutable and reference-counted, and private to chess.c.
 */
#pragma once

#include "engine/chess/infinite/pattern.h"

typedef struct {
  GPtrArray *patterns; /* of UpPattern */
  GArray *listed;      /* of UpPlaced, sorted; none says what the patterns say */
  /* Of guint, made on demand: the listed men in order along the lines of each pair of directions.
   */
  GArray *lines[UP_N_LINES / 2];
} UpGround;

/* Takes a reference to each array. */
UpGround *up_ground_new(GPtrArray *patterns, GArray *listed);
UpGround *up_ground_ref(const UpGround *ground);
void up_ground_unref(UpGround *ground);

UpMan up_patterns_at(const GPtrArray *patterns, UpCoord square);
UpMan up_ground_at(const UpGround *ground, UpCoord square);

typedef UpHit (*UpCastFunc)(gconstpointer below, UpCoord from, UpDirection line);

/* An UpCastFunc. */
UpHit up_ground_cast(gconstpointer ground, UpCoord from, UpDirection line);

/* What a ray meets when a few sorted squares are laid over something else. */
UpHit up_cast_over(const UpPlaced *changes, guint n_changes, UpCastFunc cast, gconstpointer below,
                   UpCoord from, UpDirection line);
