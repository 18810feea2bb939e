/* Lands: the independent parts of an outline, as keys.
 *
 * A land is a set of regions that are linked by the spots that they share. Its key is the same for
 * nearly all the ways of writing it: in any order, from any start, and with any region mirrored.
 * Two lands with one key always have the same game tree. */
#pragma once

#include "engine/games/sprouts/outline.h"

typedef void (*UpLandFunc)(const guint32 *key, guint n_words, gpointer data);

/* Simplifies an outline, and visits each land that has a move. */
void up_outline_foreach_land(const UpOutline *outline, UpLandFunc visit, gpointer data);

typedef struct {
  UpOutline outline;
  guint free_letter;            /* this and the next two are not in use */
  bool repeats[UP_OUTLINE_MAX]; /* by boundary: it can be swapped with the one before it */
} UpLand;

void up_land_read(const guint32 *key, UpLand *land);

typedef struct {
  guint lives;
  double moves; /* a guess at how many different ones */
} UpLandSize;

UpLandSize up_land_size(const guint32 *key);
