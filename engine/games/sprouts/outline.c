#include "engine/games/sprouts/outline.h"

enum {
  FEWEST_PLAYABLE_LIVES = 2,
  /* After a move in a region with so few lives, the new spot meets the last one whatever the
   * boundaries were, so they need not be told apart. */
  MOST_SHAPELESS_LIVES = 3,
};

static void add_boundary_of_map(const UpSproutsMap *map, UpCorner first, UpOutline *outline) {
  UpCorner corner = first;

  do {
    const guint spot = up_corner_spot(corner);
    const guint lives = up_sprouts_map_lives(map, spot);

    if (lives > 0)
      up_outline_add_mark(outline, lives == 2 ? UP_MARK_TWO_LIVES : UP_MARK_FIRST_LETTER + spot);
    corner = map->next[corner];
  } while (corner != first);
  up_outline_end_boundary(outline);
}

void up_outline_of_map(const UpSproutsMap *map, UpOutline *outline) {
  outline->n = (UpOutlineCounts){0};
  for (UpCorner region = 0; region < up_corner(map->n_spots, 0); region++) {
    if (!up_sprouts_map_has_corner(map, region) || map->region[region] != region)
      continue;

    UpCorner boundaries[UP_SPROUTS_MAX_SPOTS];
    const guint n_boundaries = up_sprouts_map_boundaries(map, region, boundaries);
    guint n_untouched = 0;

    for (guint i = 0; i < n_boundaries; i++)
      if (map->degree[up_corner_spot(boundaries[i])] == 0)
        n_untouched++;
      else
        add_boundary_of_map(map, boundaries[i], outline);
    up_outline_end_region(outline, n_untouched);
  }
}

/* Where a letter stands, among the regions that have a move. */
typedef enum {
  NOWHERE,
  ONCE,
  IN_TWO_REGIONS,
  TWICE_IN_A_REGION,
  REPLACED, /* by a single UP_MARK_ONE_LIFE */
} Standing;

typedef struct {
  guint8 standings[UP_N_MARKS];
  guint16 latest[UP_N_MARKS]; /* the region in which each letter was seen, from 1 */
} Letters;

/* Counts a region's lives, and notes its letters if it has a move. */
static guint survey_region(const UpOutline *outline, guint index, Letters *letters) {
  const UpOutlineBoundary all = up_outline_region_marks(outline, &outline->regions[index]);
  guint lives = UP_SPROUTS_LIVES * outline->regions[index].n_untouched;

  for (guint i = all.start; i < all.end; i++) {
    const guint mark = outline->marks[i];

    if (mark < UP_MARK_FIRST_LETTER) {
      lives += mark == UP_MARK_TWO_LIVES ? 2 : 1;
    } else if (letters->latest[mark] == index + 1) {
      letters->standings[mark] = TWICE_IN_A_REGION;
    } else {
      letters->latest[mark] = (guint16)(index + 1);
      letters->standings[mark]++;
      lives++;
    }
  }
  if (lives == 1 && outline->marks[all.start] >= UP_MARK_FIRST_LETTER)
    letters->standings[outline->marks[all.start]]--;
  return lives;
}

static void simplify_boundary(const UpOutline *outline, UpOutlineBoundary boundary,
                              bool is_shapeless, Letters *letters, UpOutline *simple) {
  for (guint i = boundary.start; i < boundary.end; i++) {
    guint mark = outline->marks[i];

    if (letters->standings[mark] == REPLACED)
      continue;
    if (letters->standings[mark] == ONCE) {
      mark = UP_MARK_ONE_LIFE;
    } else if (letters->standings[mark] == TWICE_IN_A_REGION &&
               (is_shapeless || (i + 1 < boundary.end && outline->marks[i + 1] == mark) ||
                (i == boundary.start && outline->marks[boundary.end - 1] == mark))) {
      letters->standings[mark] = REPLACED;
      mark = UP_MARK_ONE_LIFE;
    }
    up_outline_add_mark(simple, mark);
  }
  up_outline_end_boundary(simple);
}

void up_outline_simplify(const UpOutline *outline, UpOutline *simple) {
  guint16 lives[UP_OUTLINE_MAX];
  Letters letters = {0};

  for (guint i = 0; i < outline->n.regions; i++)
    lives[i] = (guint16)survey_region(outline, i, &letters);

  simple->n = (UpOutlineCounts){0};
  for (guint i = 0; i < outline->n.regions; i++) {
    const UpOutlineRegion *region = &outline->regions[i];

    if (lives[i] < FEWEST_PLAYABLE_LIVES)
      continue;
    if (lives[i] <= MOST_SHAPELESS_LIVES)
      simplify_boundary(outline, up_outline_region_marks(outline, region), true, &letters, simple);
    else
      for (guint b = region->start; b < region->end; b++)
        simplify_boundary(outline, outline->boundaries[b], false, &letters, simple);
    up_outline_end_region(simple, region->n_untouched);
  }
}
