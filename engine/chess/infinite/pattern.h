/* An endless pattern: some men, and their copies at every sum of natural multiples of one or two
 * vectors. Where copies of two of its men fall on one square, the man who is listed first stands.
 *
 * Patterns are immutable and reference-counted. Every question about one is answered by arithmetic
 * on its period, so no answer depends on a distance. */
#pragma once

#include "engine/chess/infinite/space.h"

enum {
  UP_MOST_VECTORS = 2,
  UP_LIMIT_PERIOD = 4096,      /* for each coordinate of a vector */
  UP_LIMIT_PATTERN_MEN = 4096, /* in all the patterns of a board together */
};

typedef struct UpLattice UpLattice;

/* Read the fields freely, and change none. */
typedef struct {
  guint n_vectors;
  UpCoord vectors[UP_MOST_VECTORS];
  UpLattice *lattice;
  guint n_men;
  UpPlaced men[];
} UpPattern;

/* The counts first, first + period, … up to at most `last`, which may be UP_ENDLESS. */
typedef struct {
  guint64 first;
  guint64 period;
  guint64 last;
} UpProgression;

/* Fails if there is no man, a king or a square given twice, if the vectors are zero or parallel, or
 * beyond a limit. */
UpPattern *up_pattern_new(const UpPlaced *men, guint n_men, const UpCoord *vectors, guint n_vectors,
                          GError **error);
UpPattern *up_pattern_ref(const UpPattern *pattern);
void up_pattern_unref(UpPattern *pattern);

bool up_pattern_equal(const UpPattern *a, const UpPattern *b);

/* Whether their first copies are the same. */
bool up_patterns_start_alike(const UpPattern *a, const UpPattern *b);

UpMan up_pattern_at(const UpPattern *pattern, UpCoord square);

/* The counts n ≥ 0 for which from + n · step holds a copy of one man. False if there is none. A
 * count that 64 bits cannot hold is given as UP_ENDLESS − 1. */
bool up_pattern_meet(const UpPattern *pattern, guint man, UpCoord from, UpCoord step,
                     UpProgression *counts);

/* The first man beyond a square along a step, if he is nearer than `hit`; or else `hit`. */
UpHit up_pattern_cast(const UpPattern *pattern, UpCoord from, UpCoord step, UpHit hit);

/* Appends, as UpPlaced, the copies in a box. False once the array is longer than `most`, or if the
 * box is too large to tell. */
bool up_pattern_add_men(const UpPattern *pattern, UpBox box, guint most, GArray *men);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPattern, up_pattern_unref)
