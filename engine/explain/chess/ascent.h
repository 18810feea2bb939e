/* One game in a position that was built from a tree: the king climbs by a chosen route, and his
 * opponent keeps to the verifier's plan. The rules check every move.
 *
 * Ascents are immutable and reference-counted, so any thread may use them. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"
#include "engine/chess/infinite/trees/embedding.h"

enum {
  UP_LONGEST_ASCENT = 20000, /* plies */
  UP_LONGEST_SLIDE = 1000,   /* along an endless diagonal */
};

/* How far Black's bishop goes in the branching layer of a node. */
typedef struct {
  guint node;
  guint steps;
} UpBishopStop;

/* Beyond its cell the king makes for the deepest leaf that he can reach. A bishop goes to the last
 * listed cell, unless he has a stop that leaves the way to that cell open. */
typedef struct {
  guint cell;
  const UpBishopStop *stops;
  guint n_stops;
  bool white_climbs; /* for UP_BY_BOTH: Black starts */
  bool waits;        /* for UP_BY_CHECKS: White moves only his king until Black is in a dead end */
} UpRoute;

/* The game after some plies. */
typedef struct {
  UpChess *chess;
  UpChessMove move; /* that led here; zero at the start */
  guint cell;       /* the last listed one that the king has stood on */
} UpStage;

/* Read the fields freely, and change none. */
typedef struct {
  UpEmbedding *embedding;
  UpSide climber;
  GArray *stages; /* of UpStage, from the start */
  bool is_mate;   /* or else the king has reached a leaf whose children are not built */
} UpAscent;

/* It fails for a game beyond the limit, and may halt. */
UpAscent *up_ascent_new(UpWorker *worker, const UpEmbedding *embedding, const UpRoute *route,
                        GError **error);
UpAscent *up_ascent_ref(const UpAscent *ascent);
void up_ascent_unref(UpAscent *ascent);

static inline const UpStage *up_ascent_stage(const UpAscent *ascent, guint ply) {
  return &g_array_index(ascent->stages, UpStage, ply);
}

/* Where a square of Black's channels lies for this climber, and equally the reverse. */
static inline UpCoord up_ascent_square(const UpAscent *ascent, UpCoord square) {
  return ascent->climber == UP_RIGHT ? square
                                     : up_coord_subtract(ascent->embedding->centre, square);
}

/* The first ply at which the climber is to move from a cell; or the last, if there is none. */
guint up_ascent_arrival(const UpAscent *ascent, guint cell);

/* Of guint: the cells that the king may step to after so many plies. It is empty unless it is his
 * turn. */
GArray *up_ascent_steps(const UpAscent *ascent, guint ply);

/* Whether Black's bishop must choose how far he goes, after so many plies. */
bool up_ascent_bishop_must_slide(const UpAscent *ascent, guint ply);

/* Of guint: the listed cells of a node's main diagonal, from the one on which the bishop starts. It
 * is empty unless the node is a branching layer. */
GArray *up_main_diagonal(const UpEmbedding *embedding, guint node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpAscent, up_ascent_unref)
