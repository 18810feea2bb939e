/* One ply of a game up a tree, and the pictures of its board. */
#pragma once

#include "engine/document/orbit.h"
#include "engine/explain/chess/ascent.h"
#include "widgets/figures/sketch.h"

/* The `term` of a part. */
enum {
  UP_CLIMB_CHIP,
  UP_CLIMB_CELL,
  UP_CLIMB_NODE,
};

typedef struct {
  UpAscent *ascent;
  guint ply;
  GArray *choices; /* of guint: the cells that a click can choose, for the king or a bishop */
  bool is_whole;   /* all of the position is shown, and not only the squares near the king */
} UpClimbMoment;

static inline const UpStage *up_moment_stage(const UpClimbMoment *moment) {
  return up_ascent_stage(moment->ascent, moment->ply);
}

/* The node that the king has reached or is heading for. */
static inline guint up_moment_node(const UpClimbMoment *moment) {
  return up_embedding_cell(moment->ascent->embedding, up_moment_stage(moment)->cell)->node;
}

static inline UpCoord up_moment_square(const UpClimbMoment *moment, guint cell) {
  return up_ascent_square(moment->ascent,
                          up_embedding_cell(moment->ascent->embedding, cell)->square);
}

/* Each draws in a room, and lists the cells on view as parts. The moment outlives the sketch. */

/* flat-board.c */
void up_moment_draw_flat(UpSketch *sketch, const UpClimbMoment *moment, UpRect room);

/* space-board.c: the real men, as the orbit's arrangement and turn say. */
void up_moment_draw_in_space(UpSketch *sketch, const UpClimbMoment *moment, const UpOrbit *orbit,
                             UpRect room);
