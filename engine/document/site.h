/* A site: a place on a board of a sum, which a mark can name. It is a plain value. */
#pragma once

#include "engine/chess/infinite/space.h"
#include "engine/rules/sum.h"

/* Each says what its numbers are, if it has other than one. */
typedef enum {
  UP_SITE_NONE,
  UP_SITE_VALUE, /* a typed value as a whole: none */
  UP_SITE_LEFT_OPTION,
  UP_SITE_RIGHT_OPTION,
  UP_SITE_CELL,
  UP_SITE_HEAP,
  UP_SITE_COUNTER, /* the heap, and the counter */
  UP_SITE_SLICE,
  UP_SITE_VERTEX,
  UP_SITE_EDGE,
  UP_SITE_SQUARE, /* of a queen's board: the column and the row */
  UP_SITE_PIECE,  /* of a Chomp bar: the row, the column and the layer, as they are drawn */
  UP_SITE_ELEMENT,
  UP_SITE_SPOT,
  UP_SITE_NODE,  /* of those on view in a tree */
  UP_SITE_STICK, /* of those on view in a count */
  UP_SITE_POINT, /* of a monoid: the ranks among its members of the coefficients of 1, ω and ω² */
  UP_SITE_COORD, /* of an unbounded board: x, y and z, which alone may be negative */
  UP_N_SITE_KINDS,
} UpSiteKind;

enum {
  UP_SITE_MAX_NUMBERS = 3
};

/* Numbers count from 0, and those that the kind does not use are 0. */
typedef struct {
  UpSiteKind kind;
  guint term;
  gint64 numbers[UP_SITE_MAX_NUMBERS];
} UpSite;

static inline UpCoord up_site_coord(const UpSite *site) {
  return (UpCoord){site->numbers[0], site->numbers[1], site->numbers[2]};
}

bool up_site_equal(const UpSite *a, const UpSite *b);

/* False if the position is known to lack the site, as it lacks the editor's place for a new heap.
 * The site's term is not read. */
bool up_site_fits(const UpSite *site, const UpPosition *position);

/* Whether the sites that fit both positions mean the same in both. */
bool up_edit_keeps_sites(const UpPosition *before, const UpPosition *after);

/* The text form, such as 2:counter(1,3), is part of the file format. */
void up_site_print(const UpSite *site, GString *text);
bool up_site_read(const char *text, guint n_terms, UpSite *site, GError **error);
