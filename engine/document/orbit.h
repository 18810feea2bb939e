/* An orbit: how a layered position is looked at. It is a plain value.
 *
 * All zero leaves everything to the view, and so does each field that is zero or not flagged. */
#pragma once

#include "engine/chess/infinite/space.h"
#include "engine/document/section.h"

#define UP_LEAST_SPREAD 1.0
#define UP_MOST_SPREAD 64.0
#define UP_LEAST_ORBIT_SPAN 2.0
#define UP_MOST_ORBIT_SPAN 1e20

/* A point of space, as a square and an offset from its middle, so that it is exact anywhere. */
typedef struct {
  UpCoord square;
  double x;
  double y;
  double z; /* in layers */
} UpLocus;

static inline UpLocus up_locus(UpCoord square) {
  return (UpLocus){.square = square};
}

/* Its offsets end within ±½, and its square within the limit. */
UpLocus up_locus_moved(UpLocus locus, double x, double y, double z);

/* The point a fraction of the way from one to another. */
UpLocus up_locus_between(UpLocus from, UpLocus to, double fraction);

/* How far one point lies from another along an axis. Axis 0 is x. */
double up_locus_offset(const UpLocus *from, const UpLocus *to, guint axis);

typedef enum {
  UP_STACKED,
  UP_FLAT, /* the active layer from above, with its neighbours as ghosts */
  UP_SIDE_BY_SIDE,
  UP_N_ARRANGEMENTS,
} UpArrangement;

typedef struct {
  UpArrangement arrangement;
  bool has_turn;
  bool has_tilt;
  double turn;   /* degrees anticlockwise about z, within ±180. At 0 the low ranks are nearest. */
  double tilt;   /* degrees above the layers, within ±90 */
  double spread; /* from one layer to the next, in squares */

  double span;    /* the squares across a window's shorter side; or 0 to fit everything */
  UpLocus centre; /* in the middle of the window, if there is a span */

  bool has_active;
  gint64 active;
  bool is_clipped; /* to the layers from `lowest` to `highest` */
  gint64 lowest;
  gint64 highest;
} UpOrbit;

bool up_orbit_equal(const UpOrbit *a, const UpOrbit *b);

/* Words such as "stack turn=30 tilt=20 spread=4 layer=2 layers=0..5 span=12 centre=3,4,2". It is
 * empty for the orbit that is all zero. */
char *up_orbit_to_text(const UpOrbit *orbit);

/* Changes what the words name. On failure the orbit is as it was. */
bool up_orbit_parse(UpOrbit *orbit, const char *text, GError **error);

/* The key View of a block's section, which an orbit that is all zero does without. */
void up_orbit_write(const UpOrbit *orbit, UpSection *section);
UpOrbit up_orbit_read(UpSection *section);
