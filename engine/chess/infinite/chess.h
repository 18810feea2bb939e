/* A position of infinite chess, in two dimensions or three: whose turn it is, any endless patterns,
 * and the squares that are listed over them. It knows no rules.
 *
 * A square holds what is listed there, which may be a gap in a pattern; or else the man of the
 * first pattern that has one there. Positions are immutable and reference-counted, so any thread
 * may use them. One that is made by a small change shares nearly all its memory with the one
 * before. */
#pragma once

#include "engine/chess/infinite/pattern.h"

enum {
  UP_LIMIT_LISTED = 1000000,
};

typedef struct UpChess UpChess;

typedef struct {
  guint dimensions; /* 2, where every z is 0; or 3 */
  UpSide turn;
  const UpPlaced *listed; /* in any order */
  guint n_listed;
  UpPattern *const *patterns;
  guint n_patterns;
} UpChessParts;

/* These fail, naming the limit, unless a position can list so many squares, or repeat so many men.
 */
bool up_chess_check_listed(gsize n_listed, GError **error);
bool up_chess_check_repeated(gsize n_men, GError **error);

/* Fails for a square given twice, two kings of one colour, a knight in space, or beyond a limit. A
 * side may have no king, and either king may be in check. */
UpChess *up_chess_new(const UpChessParts *parts, GError **error);
UpChess *up_chess_ref(const UpChess *chess);
void up_chess_unref(UpChess *chess);

/* With some squares set, in order, so that the last word on a square stands. It fails as above. */
UpChess *up_chess_change(const UpChess *chess, const UpPlaced *changes, guint n_changes,
                         UpSide turn, GError **error);

guint up_chess_dimensions(const UpChess *chess);
UpSide up_chess_turn(const UpChess *chess);

/* False if the side has none. */
bool up_chess_king(const UpChess *chess, UpSide side, UpCoord *square);

UpMan up_chess_at(const UpChess *chess, UpCoord square);

/* The first man beyond a square along one of the first UP_N_LINES directions, however far. */
UpHit up_chess_cast(const UpChess *chess, UpCoord from, UpDirection line);

/* Of UpPlaced, sorted: the squares that differ from what the patterns say. */
GArray *up_chess_listed(const UpChess *chess);
guint up_chess_n_listed(const UpChess *chess);

typedef void (*UpPlacedFunc)(const UpPlaced *placed, gpointer data);

/* Visits in order the listed squares in a box, and some squares that say what the patterns say. */
void up_chess_visit_listed(const UpChess *chess, UpBox box, UpPlacedFunc visit, gpointer data);

/* Of UpPattern, borrowed. */
const GPtrArray *up_chess_patterns(const UpChess *chess);

/* For counting effort: about how many times longer a ray takes than among small patterns. */
guint up_chess_drag(const UpChess *chess);

/* What the patterns alone put on a square. */
UpMan up_chess_pattern_at(const UpChess *chess, UpCoord square);

/* Whether a side has men in a pattern, and so has endlessly many. */
bool up_chess_is_endless(const UpChess *chess, UpSide side);

/* The least box round the listed squares and the patterns' first copies. It reads them all. */
UpBox up_chess_hull(const UpChess *chess);

/* Whether they are written alike: the same turn, patterns and listed squares. */
bool up_chess_equal(const UpChess *a, const UpChess *b);

/* For budgets: the memory that it does not share with the position it was made from. */
gsize up_chess_bytes(const UpChess *chess);

/* Of UpPlaced, sorted: every man in a box. It fails, naming the limit, if they are more than
 * `most`.
 */
GArray *up_chess_men_in(const UpChess *chess, UpBox box, guint most, GError **error);

/* A rectangle of one layer, in blocks of `stride` by `stride` squares. */
typedef struct {
  UpCoord low; /* with the far corner, it may lie a little beyond the limit */
  guint columns;
  guint rows;
  gint64 stride;
} UpRaster;

/* Fills in a man for each block, row by row from the lowest rank. With a stride above 1 it is some
 * listed man of the block, a king before all; or else the patterns' man on its lowest corner. */
void up_chess_paint(const UpChess *chess, const UpRaster *raster, UpMan *men);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChess, up_chess_unref)
