/* A position of Sprouts without its geometry: a map on the sphere, with numbered spots.
 *
 * A line joins two different spots. A move draws two lines: from its first spot to a new spot,
 * which takes the next number, and from there to its second spot. At each spot the lines take slots
 * 0, 1 and 2 in the order in which they were drawn.
 *
 * A corner is the angle at a spot that lies on the left of the line in one slot, as that line
 * leaves the spot. A spot without lines has one corner, in slot 0. Leaving a corner by its line,
 * with the region on the left, leads to the next corner, and such a cycle of corners is a boundary.
 * The boundaries of one region share no spot, so each is named by its least spot.
 *
 * Which hand is the left is for the drawing to say. Maps are plain values, copied by assignment. */
#pragma once

#include "engine/base/error.h"

enum {
  UP_SPROUTS_LIVES = 3,
  UP_SPROUTS_MAX_START = 60,
  /* For the spots and their lives together, which no move increases. */
  UP_SPROUTS_MAX_SPOTS = UP_SPROUTS_MAX_START * (UP_SPROUTS_LIVES + 1),
  UP_SPROUTS_MAX_CORNERS = UP_SPROUTS_MAX_SPOTS * UP_SPROUTS_LIVES,
};

typedef guint16 UpCorner;

/* Entries for corners that do not exist mean nothing. */
typedef struct {
  guint n_spots;
  guint8 degree[UP_SPROUTS_MAX_SPOTS];
  UpCorner next[UP_SPROUTS_MAX_CORNERS];
  UpCorner region[UP_SPROUTS_MAX_CORNERS]; /* each is named by its least corner */
} UpSproutsMap;

/* A curve between two corners of one region. If they are on one boundary it cuts the region in two,
 * and `left` marks, by their least spots, the other boundaries that end on its left. A loop, from a
 * corner to itself, runs so that the lines already at its spot end on its right. */
typedef struct {
  UpCorner from;
  UpCorner to;
  bool left[UP_SPROUTS_MAX_SPOTS];
} UpSproutsMove;

static inline UpCorner up_corner(guint spot, guint slot) {
  return (UpCorner)(spot * UP_SPROUTS_LIVES + slot);
}

static inline guint up_corner_spot(UpCorner corner) {
  return corner / UP_SPROUTS_LIVES;
}

static inline guint up_corner_slot(UpCorner corner) {
  return corner % UP_SPROUTS_LIVES;
}

static inline guint up_sprouts_map_lives(const UpSproutsMap *map, guint spot) {
  return UP_SPROUTS_LIVES - map->degree[spot];
}

static inline guint up_sprouts_map_n_corners(const UpSproutsMap *map, guint spot) {
  return MAX(map->degree[spot], 1);
}

static inline bool up_sprouts_map_has_corner(const UpSproutsMap *map, UpCorner corner) {
  return up_corner_spot(corner) < map->n_spots &&
         up_corner_slot(corner) < up_sprouts_map_n_corners(map, up_corner_spot(corner));
}

/* So many spots, and no lines. */
void up_sprouts_map_init(UpSproutsMap *map, guint n_spots);

/* For whoever fills in a map: `region` may hold any labels below UP_SPROUTS_MAX_CORNERS, and this
 * replaces them by the regions' names. */
void up_sprouts_map_name_regions(UpSproutsMap *map);

bool up_sprouts_map_equal(const UpSproutsMap *a, const UpSproutsMap *b);

/* The least corner of the boundary that a corner is on. */
UpCorner up_sprouts_map_boundary(const UpSproutsMap *map, UpCorner corner);

/* Writes the least corner of each of a region's boundaries, in order, and returns how many. */
guint up_sprouts_map_boundaries(const UpSproutsMap *map, UpCorner region,
                                UpCorner boundaries[UP_SPROUTS_MAX_SPOTS]);

/* Whether the corners share a region, and their spots have the lives for a curve between them. */
bool up_sprouts_map_can_join(const UpSproutsMap *map, UpCorner from, UpCorner to);

/* Whether its corners can be joined, and `left` marks only what it may. */
bool up_sprouts_map_allows(const UpSproutsMap *map, const UpSproutsMove *move);

/* Plays a move that the map allows. */
void up_sprouts_map_play(UpSproutsMap *map, const UpSproutsMove *move);

/* Returns false to end the listing. */
typedef bool (*UpSproutsMoveFunc)(const UpSproutsMove *move, gpointer data);

/* Visits each move once, with `from` at most `to`. With `fold`, moves that differ only in which
 * untouched spots of a region they use are visited as one. False if `visit` ended the listing. */
bool up_sprouts_map_foreach_move(const UpSproutsMap *map, bool fold, UpSproutsMoveFunc visit,
                                 gpointer data);

/* The same for the moves between two corners that can be joined. The first marks nothing. */
bool up_sprouts_map_foreach_side(const UpSproutsMap *map, UpCorner from, UpCorner to, bool fold,
                                 UpSproutsMoveFunc visit, gpointer data);
