/* What matters of a Sprouts position to the rest of the game: its regions, each with a number of
 * untouched spots and some boundaries, which are cycles of marks for the spots that still have
 * lives. This is the representation of Lemoine and Viennot. */
#pragma once

#include "engine/games/sprouts/map.h"

enum {
  UP_MARK_TWO_LIVES,
  UP_MARK_ONE_LIFE,     /* of a spot that is marked nowhere else */
  UP_MARK_FIRST_LETTER, /* a letter stands at both corners of a spot with one life */
  UP_N_MARKS = 256,

  /* A life is marked at most twice. A move marks its new spot before anything is dropped. */
  UP_OUTLINE_MAX = 2 * UP_SPROUTS_LIVES * UP_SPROUTS_MAX_START + 2,
};

G_STATIC_ASSERT(UP_MARK_FIRST_LETTER + UP_SPROUTS_MAX_SPOTS <= UP_N_MARKS);

typedef struct {
  guint16 start; /* among the marks */
  guint16 end;
} UpOutlineBoundary;

typedef struct {
  guint16 start; /* among the boundaries */
  guint16 end;
  guint16 n_untouched;
} UpOutlineRegion;

typedef struct {
  guint marks;
  guint boundaries;
  guint regions;
} UpOutlineCounts;

typedef struct {
  UpOutlineCounts n;
  guint8 marks[UP_OUTLINE_MAX];
  UpOutlineBoundary boundaries[UP_OUTLINE_MAX];
  UpOutlineRegion regions[UP_OUTLINE_MAX];
} UpOutline;

/* An outline is written in order, from zero counts. What is empty is left out. */

static inline void up_outline_add_mark(UpOutline *outline, guint mark) {
  outline->marks[outline->n.marks++] = (guint8)mark;
}

static inline void up_outline_end_boundary(UpOutline *outline) {
  const guint16 start =
      outline->n.boundaries > 0 ? outline->boundaries[outline->n.boundaries - 1].end : 0;

  if (outline->n.marks > start)
    outline->boundaries[outline->n.boundaries++] =
        (UpOutlineBoundary){start, (guint16)outline->n.marks};
}

static inline void up_outline_end_region(UpOutline *outline, guint n_untouched) {
  const guint16 start = outline->n.regions > 0 ? outline->regions[outline->n.regions - 1].end : 0;

  if (outline->n.boundaries > start || n_untouched > 0)
    outline->regions[outline->n.regions++] =
        (UpOutlineRegion){start, (guint16)outline->n.boundaries, (guint16)n_untouched};
}

/* The marks of all of a region's boundaries. */
static inline UpOutlineBoundary up_outline_region_marks(const UpOutline *outline,
                                                        const UpOutlineRegion *region) {
  if (region->start == region->end)
    return (UpOutlineBoundary){0, 0};
  return (UpOutlineBoundary){outline->boundaries[region->start].start,
                             outline->boundaries[region->end - 1].end};
}

void up_outline_of_map(const UpSproutsMap *map, UpOutline *outline);

/* Writes a shorter outline with the same game tree, but for repeated options. */
void up_outline_simplify(const UpOutline *outline, UpOutline *simple);
