/* The Hasse diagram that a game of Chomp on a poset starts from: named elements, and their order.
 *
 * Elements are numbered so that each comes after all that lie below it. A poison lies below all the
 * others, so it is element 0. The layout is saved and drawn, and never enters a key.
 *
 * A diagram is immutable and reference-counted, and any thread may read it. */
#pragma once

#include "engine/games/poset/elements.h"
#include "engine/rules/graph/graph.h"
#include "engine/rules/order/poset.h"

enum {
  UP_LIMIT_POSET_COVERS = 10000,
  UP_LIMIT_POSET_NAME = 23, /* characters */
  UP_MOST_PRIMES = 10,      /* of a number whose divisors are within the limit */
};

typedef struct {
  char name[UP_LIMIT_POSET_NAME + 1];
  UpGraphPoint at; /* if the diagram is placed. Rows and neighbours are UP_GRAPH_UNIT apart. */
} UpElement;

/* The greatest exponents come first. */
typedef struct {
  guint n_primes;
  guint64 primes[UP_MOST_PRIMES];
  guint exponents[UP_MOST_PRIMES];
} UpFactors;

/* Read the fields freely, and change none. */
typedef struct {
  guint size;
  UpElement *elements;
  UpElements *above; /* by element: itself, and all that lie above it */
  guint *rank;       /* by element: the number of elements in the longest chain below it */
  GArray *covers;    /* of UpCover, by rising `lower` and then `upper` */
  bool has_poison;
  bool is_placed;    /* or else its layout is the automatic one */
  UpFactors factors; /* of n, if the elements are the divisors of n; or else no primes */
  _Atomic(UpGraphPoint *) places; /* for up_diagram_places() alone */
} UpDiagram;

/* A diagram in the making. Its elements may come in any order. */
typedef struct {
  guint size;
  UpElement elements[UP_LIMIT_POSET_ELEMENTS];
  UpElements uppers[UP_LIMIT_POSET_ELEMENTS]; /* by element: those that it is said to lie below */
  guint poison;                               /* or UP_NO_ELEMENT */
  bool is_placed;
  bool is_sorted; /* each element follows all below it, and they are to keep that order */
  UpFactors factors;
} UpDiagramDraft;

/* Release it with g_free(). */
UpDiagramDraft *up_diagram_draft_new(void);

/* Returns its index; or UP_NO_ELEMENT beyond the limit. The name must be valid, and new. */
guint up_diagram_draft_add(UpDiagramDraft *draft, const char *name, UpGraphPoint at,
                           GError **error);

guint up_diagram_draft_find(const UpDiagramDraft *draft, const char *name);

/* The length of the name that the text starts with, which may be 0 or beyond the limit. */
gsize up_element_name_length(const char *text);

/* Fails for a name that is empty, too long, or not made of the right characters. */
bool up_element_check_name(const char *name, GError **error);

/* Unless the draft is sorted, elements are numbered by rank and then by name. In a placed draft, an
 * element that is not above those below it is lifted, and a poison is lowered. Fails for a cycle,
 * which it names, for an element below the poison, and beyond the limits. */
UpDiagram *up_diagram_new(const UpDiagramDraft *draft, GError **error);

UpDiagram *up_diagram_ref(const UpDiagram *diagram);
void up_diagram_unref(UpDiagram *diagram);

/* Or UP_NO_ELEMENT. */
guint up_diagram_find(const UpDiagram *diagram, const char *name);

static inline UpCover up_diagram_cover(const UpDiagram *diagram, guint index) {
  return g_array_index(diagram->covers, UpCover, index);
}

static inline bool up_diagram_is_poison(const UpDiagram *diagram, guint element) {
  return diagram->has_poison && element == 0;
}

/* The members of `set` that comparisons within it join to its first. It is not empty. */
UpElements up_diagram_component(const UpDiagram *diagram, const UpElements *set);

/* The member that lies above all the others, or UP_NO_ELEMENT. */
guint up_diagram_maximum(const UpDiagram *diagram, const UpElements *set);

/* For a diagram with factors: how often each prime divides an element. */
void up_diagram_exponents(const UpDiagram *diagram, guint element, guint *exponents);

/* layout.c */

/* By element, and borrowed: its own places, or else the automatic ones, which are found once. */
const UpGraphPoint *up_diagram_places(const UpDiagram *diagram);

/* twins.c */

/* Looks for an isomorphism between two sets, and sets `image` for the members of the first. The
 * search is bounded, so on very regular orders it can miss one. */
bool up_diagram_match(const UpDiagram *diagram, const UpElements *set, const UpDiagram *other,
                      const UpElements *other_set, guint *image);

/* Pairs off isomorphic components of `set`, and drops them from it. Returns the earlier one of each
 * pair, and sets `twin` both ways for the members of the pairs. */
UpElements up_diagram_pair_off(const UpDiagram *diagram, UpElements *set, guint *twin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpDiagram, up_diagram_unref)
