#include "engine/games/sprouts/land-moves.h"

enum {
  UNTOUCHED = G_MAXUINT16, /* in place of a boundary */
  NO_MARK = UP_N_MARKS,
};

/* One end of a curve. */
typedef struct {
  guint boundary;
  guint place;
  guint mark; /* that its spot has afterwards, or NO_MARK */
} End;

typedef struct {
  UpLand land;
  UpOutlineFunc visit;
  gpointer data;
  bool has_ended;

  const UpOutlineRegion *region; /* that the move is in */
  guint spent[2];                /* the letters that it uses up, or NO_MARK */
  bool is_left[UP_OUTLINE_MAX];  /* by boundary */
  UpOutline option;
} Mover;

static guint new_spot(const Mover *mover) {
  return mover->land.free_letter + 2;
}

/* `which` is 0 or 1. */
static End take_end(Mover *mover, guint which, guint boundary, guint place) {
  mover->spent[which] = NO_MARK;
  if (boundary == UNTOUCHED)
    return (End){boundary, place, UP_MARK_TWO_LIVES};

  const guint mark = mover->land.outline.marks[place];
  if (mark >= UP_MARK_FIRST_LETTER)
    mover->spent[which] = mark;
  return (End){boundary, place,
               mark == UP_MARK_TWO_LIVES ? mover->land.free_letter + which : NO_MARK};
}

static void add_mark(Mover *mover, guint mark) {
  if (mark != NO_MARK)
    up_outline_add_mark(&mover->option, mark);
}

static void copy_marks(Mover *mover, guint start, guint end) {
  for (guint i = start; i < end; i++) {
    const guint mark = mover->land.outline.marks[i];

    if (mark != mover->spent[0] && mark != mover->spent[1])
      up_outline_add_mark(&mover->option, mark);
  }
}

static void copy_boundary(Mover *mover, guint index) {
  const UpOutlineBoundary boundary = mover->land.outline.boundaries[index];

  copy_marks(mover, boundary.start, boundary.end);
  up_outline_end_boundary(&mover->option);
}

static void copy_other_regions(Mover *mover) {
  const UpOutline *outline = &mover->land.outline;

  mover->option.n = (UpOutlineCounts){0};
  for (guint r = 0; r < outline->n.regions; r++) {
    const UpOutlineRegion *region = &outline->regions[r];

    if (region == mover->region)
      continue;
    for (guint b = region->start; b < region->end; b++)
      copy_boundary(mover, b);
    up_outline_end_region(&mover->option, region->n_untouched);
  }
}

/* Walks from one end to the other along their boundary, all the way round if they are at one place,
 * and then comes to the new spot. */
static void add_walk(Mover *mover, End from, End to) {
  add_mark(mover, from.mark);
  if (from.boundary != UNTOUCHED) {
    const UpOutlineBoundary boundary = mover->land.outline.boundaries[from.boundary];

    copy_marks(mover, from.place + 1, from.place < to.place ? to.place : boundary.end);
    if (from.place >= to.place)
      copy_marks(mover, boundary.start, to.place);
    add_mark(mover, to.mark);
  }
  add_mark(mover, new_spot(mover));
}

static void finish_option(Mover *mover) {
  mover->has_ended = mover->has_ended || !mover->visit(&mover->option, mover->data);
}

static void join(Mover *mover, End from, End to) {
  const UpOutlineRegion *region = mover->region;

  copy_other_regions(mover);
  add_walk(mover, from, from);
  add_walk(mover, to, to);
  up_outline_end_boundary(&mover->option);
  for (guint b = region->start; b < region->end; b++)
    if (b != from.boundary && b != to.boundary)
      copy_boundary(mover, b);
  up_outline_end_region(&mover->option, (guint)region->n_untouched - (from.boundary == UNTOUCHED) -
                                            (to.boundary == UNTOUCHED));
  finish_option(mover);
}

static UpOutlineBoundary places_of(const Mover *mover, guint boundary) {
  return boundary == UNTOUCHED ? (UpOutlineBoundary){0, 1}
                               : mover->land.outline.boundaries[boundary];
}

static void join_boundaries(Mover *mover, guint first, guint second) {
  const UpOutlineBoundary from = places_of(mover, first);
  const UpOutlineBoundary to = places_of(mover, second);

  for (guint i = from.start; i < from.end; i++)
    for (guint j = to.start; j < to.end && !mover->has_ended; j++)
      join(mover, take_end(mover, 0, first, i), take_end(mover, 1, second, j));
}

/* Steps to the next choice of sides, like a counter. Of boundaries that are alike, those on the
 * left come first. After the last choice all are on the right again. */
static bool next_sides(Mover *mover, guint own) {
  const UpOutlineRegion *region = mover->region;

  for (guint b = region->start; b < region->end; b++) {
    if (b == own || mover->is_left[b])
      continue;

    guint first_alike = b;
    while (mover->land.repeats[first_alike])
      first_alike--;
    memset(mover->is_left + region->start, 0, (first_alike - region->start) * sizeof(bool));
    mover->is_left[b] = true;
    return true;
  }
  memset(mover->is_left + region->start, 0, (gsize)(region->end - region->start) * sizeof(bool));
  return false;
}

static void add_side(Mover *mover, End from, End to, bool is_left, guint n_untouched) {
  if (is_left && from.boundary != UNTOUCHED && from.place == to.place)
    add_mark(mover, new_spot(mover));
  else
    add_walk(mover, from, to);
  up_outline_end_boundary(&mover->option);
  for (guint b = mover->region->start; b < mover->region->end; b++)
    if (b != from.boundary && mover->is_left[b] == is_left)
      copy_boundary(mover, b);
  up_outline_end_region(&mover->option, n_untouched);
}

static void cut(Mover *mover, End from, End to) {
  const bool is_symmetric = from.boundary == UNTOUCHED;
  const guint n_untouched = (guint)mover->region->n_untouched - is_symmetric;

  copy_other_regions(mover);

  const UpOutlineCounts others = mover->option.n;
  do {
    for (guint n_left = 0; n_left <= (is_symmetric ? n_untouched / 2 : n_untouched); n_left++) {
      mover->option.n = others;
      add_side(mover, from, to, true, n_left);
      add_side(mover, to, from, false, n_untouched - n_left);
      finish_option(mover);
    }
  } while (!mover->has_ended && next_sides(mover, from.boundary));
}

static void cut_boundary(Mover *mover, guint index) {
  const UpOutlineBoundary boundary = mover->land.outline.boundaries[index];
  const guint8 *marks = mover->land.outline.marks;

  for (guint i = boundary.start; i < boundary.end; i++) {
    if (marks[i] == UP_MARK_TWO_LIVES) {
      mover->spent[0] = mover->spent[1] = NO_MARK;
      cut(mover, (End){index, i, NO_MARK}, (End){index, i, NO_MARK});
    }
    for (guint j = i + 1; j < boundary.end && !mover->has_ended; j++)
      if (marks[i] < UP_MARK_FIRST_LETTER || marks[i] != marks[j])
        cut(mover, take_end(mover, 0, index, i), take_end(mover, 1, index, j));
  }
}

static void move_in_region(Mover *mover) {
  const UpOutlineRegion *region = mover->region;

  if (region->n_untouched > 0) {
    const End looped = {UNTOUCHED, 0, mover->land.free_letter};

    mover->spent[0] = mover->spent[1] = NO_MARK;
    cut(mover, looped, looped);
  }
  if (region->n_untouched > 1)
    join_boundaries(mover, UNTOUCHED, UNTOUCHED);
  for (guint b = region->start; b < region->end && !mover->has_ended; b++) {
    if (mover->land.repeats[b])
      continue;
    cut_boundary(mover, b);
    if (region->n_untouched > 0)
      join_boundaries(mover, b, UNTOUCHED);
    for (guint other = b + 1; other < region->end; other++)
      if (other == b + 1 || !mover->land.repeats[other])
        join_boundaries(mover, b, other);
  }
}

void up_land_foreach_option(const guint32 *key, UpOutlineFunc visit, gpointer data) {
  Mover mover;

  up_land_read(key, &mover.land);
  mover.visit = visit;
  mover.data = data;
  mover.has_ended = false;
  memset(mover.is_left, 0, sizeof mover.is_left);
  for (guint r = 0; r < mover.land.outline.n.regions && !mover.has_ended; r++) {
    mover.region = &mover.land.outline.regions[r];
    move_in_region(&mover);
  }
}
