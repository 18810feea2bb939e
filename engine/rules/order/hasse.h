/* The layout of a Hasse diagram, for any finite partial order: a centred row for each rank, in an
 * order that has few crossings and then short lines. It depends on the order alone.
 *
 * Graphviz is not used, as it cannot be halted or held to a budget, and keeps global state.
 *
 * A layout is immutable and reference-counted, and any thread may read it. */
#pragma once

#include "engine/rules/order/poset.h"

typedef struct {
  guint row; /* from the bottom */
  double x;  /* from the centre line; neighbours are 1 apart */
} UpSpot;

/* A straight piece of the line of a cover, between spots in adjacent rows. */
typedef struct {
  guint lower;
  guint upper;
  UpCover cover;
} UpHasseLink;

/* Read the fields freely, and change none. */
typedef struct {
  UpPoset *poset;
  GArray *spots; /* of UpSpot: the elements, then the places where a line passes through a row */
  GArray *links; /* of UpHasseLink */
  guint64 n_crossings;
} UpHasse;

/* `mirror` is optional. It pairs the elements so as to reverse the order, as negation does. If that
 * turns the ranks upside down, the lower half of the diagram is the reflection of the upper half.
 * NULL if the worker halts. */
UpHasse *up_hasse_new(UpWorker *worker, const UpPoset *poset, const guint *mirror);

UpHasse *up_hasse_ref(const UpHasse *hasse);
void up_hasse_unref(UpHasse *hasse);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpHasse, up_hasse_unref)
