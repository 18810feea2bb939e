/* Squares, boxes and directions of a board without edges. A flat board is the layer z = 0. */
#pragma once

#include "engine/base/error.h"
#include "engine/chess/man.h"

#define UP_LIMIT_COORDINATE (G_GINT64_CONSTANT(1) << 62)

/* The number of steps along a ray that meets nothing. */
#define UP_ENDLESS G_MAXUINT64

/* Two coordinates can differ by 2⁶³, so their differences and products need this. */
__extension__ typedef __int128 UpWide;

/* A square, or the step between two. a1 is (1,1), and White's pawns go up y. */
typedef struct {
  gint64 x;
  gint64 y;
  gint64 z;
} UpCoord;

/* Both corners belong to it. */
typedef struct {
  UpCoord low;
  UpCoord high;
} UpBox;

#define UP_EMPTY_BOX ((UpBox){{1, 1, 1}, {0, 0, 0}})

/* A man on a square; or no man, where a square is said to be empty. */
typedef struct {
  UpCoord square;
  UpMan man;
} UpPlaced;

/* What a ray meets first: no man after UP_ENDLESS steps, if nothing. */
typedef struct {
  UpMan man;
  guint64 steps;
} UpHit;

#define UP_NO_HIT ((UpHit){{0}, UP_ENDLESS})

/* An index into up_chess_steps. The opposite of d is d ^ 1. */
typedef guint8 UpDirection;

enum {
  UP_N_FLAT_LINES = 8, /* the first directions: a queen's on a flat board */
  UP_N_LINES = 18,     /* a queen's in space. The rest are a knight's leaps. */
  UP_N_DIRECTIONS = 26,
  UP_NO_DIRECTION = UP_N_DIRECTIONS,
};

extern const UpCoord up_chess_steps[UP_N_DIRECTIONS];

static inline guint up_n_lines(guint dimensions) {
  return dimensions == 3 ? UP_N_LINES : UP_N_FLAT_LINES;
}

static inline bool up_coord_equal(UpCoord a, UpCoord b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* By layer, then by rank, then by file. */
static inline int up_coord_compare(UpCoord a, UpCoord b) {
  if (a.z != b.z)
    return a.z < b.z ? -1 : 1;
  if (a.y != b.y)
    return a.y < b.y ? -1 : 1;
  return (a.x > b.x) - (a.x < b.x);
}

/* from + count · step. It wraps round far beyond the limit. */
static inline UpCoord up_coord_along(UpCoord from, UpCoord step, guint64 count) {
  return (UpCoord){(gint64)((guint64)from.x + count * (guint64)step.x),
                   (gint64)((guint64)from.y + count * (guint64)step.y),
                   (gint64)((guint64)from.z + count * (guint64)step.z)};
}

static inline UpCoord up_coord_add(UpCoord a, UpCoord b) {
  return up_coord_along(a, b, 1);
}

static inline UpCoord up_coord_subtract(UpCoord a, UpCoord b) {
  return up_coord_along(a, b, G_MAXUINT64);
}

static inline UpCoord up_coord_step(UpCoord from, UpDirection direction, guint64 count) {
  return up_coord_along(from, up_chess_steps[direction], count);
}

/* Axis 0 is x. */
static inline gint64 up_coord_on(UpCoord square, guint axis) {
  return axis == 0 ? square.x : axis == 1 ? square.y : square.z;
}

static inline guint64 up_gap(gint64 a, gint64 b) {
  return a > b ? (guint64)a - (guint64)b : (guint64)b - (guint64)a;
}

/* The greatest gap on any axis. */
static inline guint64 up_coord_distance(UpCoord a, UpCoord b) {
  const guint64 flat = MAX(up_gap(a.x, b.x), up_gap(a.y, b.y));

  return MAX(flat, up_gap(a.z, b.z));
}

/* Fails, naming the limit, unless a man may stand there. */
bool up_coord_check(UpCoord square, GError **error);

/* Appends 5,6 or 5,6,0. */
void up_coord_print(UpCoord square, guint dimensions, GString *text);
char *up_coord_to_text(UpCoord square, guint dimensions);

/* The line or the leap from one square to another, with its steps; or UP_NO_DIRECTION. */
UpDirection up_direction_between(UpCoord from, UpCoord to, guint64 *steps);

static inline bool up_box_is_empty(UpBox box) {
  return box.low.x > box.high.x || box.low.y > box.high.y || box.low.z > box.high.z;
}

static inline bool up_box_equal(UpBox a, UpBox b) {
  return up_coord_equal(a.low, b.low) && up_coord_equal(a.high, b.high);
}

static inline bool up_box_contains(const UpBox *box, UpCoord square) {
  return square.x >= box->low.x && square.x <= box->high.x && square.y >= box->low.y &&
         square.y <= box->high.y && square.z >= box->low.z && square.z <= box->high.z;
}

/* With these two opposite corners. */
UpBox up_box_between(UpCoord a, UpCoord b);
UpBox up_box_including(UpBox box, UpCoord square);
UpBox up_box_meet(UpBox a, UpBox b);

/* By a margin on every side, as far as the limit. A flat one stays flat, and an empty one empty. */
UpBox up_box_grown(UpBox box, guint64 margin, guint dimensions);

/* Every square within the limit. */
UpBox up_box_of_all(guint dimensions);

/* Its squares, or G_MAXUINT64 if they are more. */
guint64 up_box_volume(UpBox box);

/* Narrows the counts from `first` to `last` to those that put from + count · step in the box. False
 * if none is left. */
bool up_box_clip(const UpBox *box, UpCoord from, UpCoord step, guint64 *first, guint64 *last);

static inline bool up_man_equal(UpMan a, UpMan b) {
  return a.kind == b.kind && (a.kind == UP_NO_MAN || a.side == b.side);
}

/* For sorting and searching arrays of UpCoord. */
int up_squares_compare(gconstpointer a, gconstpointer b);

/* Sorts squares, and drops those that come twice. */
void up_sort_squares(GArray *squares);

/* For sorting arrays of UpPlaced by their squares. */
int up_placed_compare(gconstpointer a, gconstpointer b);

/* In a sorted array: the index of the first entry that is not before the square. */
guint up_placed_search(const UpPlaced *sorted, guint count, UpCoord square);

/* The entry for the square, or NULL. */
const UpPlaced *up_placed_find(const UpPlaced *sorted, guint count, UpCoord square);

/* Rounded down. The divisor is positive. */
static inline UpWide up_wide_floor(UpWide dividend, UpWide divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}
