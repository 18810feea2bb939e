#include "engine/games/sprouts/map.h"

enum {
  NO_CORNER = G_MAXUINT16
};

static UpCorner end_of_corners(const UpSproutsMap *map) {
  return up_corner(map->n_spots, 0);
}

static bool is_untouched(const UpSproutsMap *map, UpCorner corner) {
  return map->degree[up_corner_spot(corner)] == 0;
}

void up_sprouts_map_init(UpSproutsMap *map, guint n_spots) {
  *map = (UpSproutsMap){.n_spots = n_spots};
  for (guint spot = 0; spot < n_spots; spot++)
    map->next[up_corner(spot, 0)] = up_corner(spot, 0);
}

void up_sprouts_map_name_regions(UpSproutsMap *map) {
  UpCorner names[UP_SPROUTS_MAX_CORNERS];

  memset(names, 0xff, sizeof names);
  for (UpCorner corner = 0; corner < end_of_corners(map); corner++) {
    if (!up_sprouts_map_has_corner(map, corner))
      continue;
    if (names[map->region[corner]] == NO_CORNER)
      names[map->region[corner]] = corner;
    map->region[corner] = names[map->region[corner]];
  }
}

bool up_sprouts_map_equal(const UpSproutsMap *a, const UpSproutsMap *b) {
  if (a->n_spots != b->n_spots || memcmp(a->degree, b->degree, a->n_spots) != 0)
    return false;
  for (UpCorner corner = 0; corner < end_of_corners(a); corner++)
    if (up_sprouts_map_has_corner(a, corner) &&
        (a->next[corner] != b->next[corner] || a->region[corner] != b->region[corner]))
      return false;
  return true;
}

UpCorner up_sprouts_map_boundary(const UpSproutsMap *map, UpCorner corner) {
  UpCorner least = corner;

  for (UpCorner other = map->next[corner]; other != corner; other = map->next[other])
    least = MIN(least, other);
  return least;
}

guint up_sprouts_map_boundaries(const UpSproutsMap *map, UpCorner region,
                                UpCorner boundaries[UP_SPROUTS_MAX_SPOTS]) {
  bool seen[UP_SPROUTS_MAX_CORNERS] = {0};
  guint count = 0;

  for (UpCorner first = region; first < end_of_corners(map); first++) {
    if (seen[first] || !up_sprouts_map_has_corner(map, first) || map->region[first] != region)
      continue;
    boundaries[count++] = first;
    for (UpCorner corner = first; !seen[corner]; corner = map->next[corner])
      seen[corner] = true;
  }
  return count;
}

bool up_sprouts_map_can_join(const UpSproutsMap *map, UpCorner from, UpCorner to) {
  const guint needed = up_corner_spot(from) == up_corner_spot(to) ? 2 : 1;

  return up_sprouts_map_has_corner(map, from) && up_sprouts_map_has_corner(map, to) &&
         map->region[from] == map->region[to] &&
         up_sprouts_map_lives(map, up_corner_spot(from)) >= needed &&
         up_sprouts_map_lives(map, up_corner_spot(to)) >= needed;
}

/* The boundaries that a curve between two corners must put on one side or the other. */
static guint list_bystanders(const UpSproutsMap *map, UpCorner from, UpCorner to,
                             UpCorner bystanders[UP_SPROUTS_MAX_SPOTS]) {
  const UpCorner own = up_sprouts_map_boundary(map, from);
  guint count = 0;

  if (own != up_sprouts_map_boundary(map, to))
    return 0;

  const guint n_boundaries = up_sprouts_map_boundaries(map, map->region[from], bystanders);
  for (guint i = 0; i < n_boundaries; i++)
    if (bystanders[i] != own)
      bystanders[count++] = bystanders[i];
  return count;
}

bool up_sprouts_map_allows(const UpSproutsMap *map, const UpSproutsMove *move) {
  UpCorner bystanders[UP_SPROUTS_MAX_SPOTS];
  guint n_marks = 0;

  if (!up_sprouts_map_can_join(map, move->from, move->to))
    return false;
  for (guint spot = 0; spot < UP_SPROUTS_MAX_SPOTS; spot++)
    n_marks += move->left[spot];

  const guint n_bystanders = list_bystanders(map, move->from, move->to, bystanders);
  for (guint i = 0; i < n_bystanders; i++)
    n_marks -= move->left[up_corner_spot(bystanders[i])];
  return n_marks == 0;
}

/* Starts a line in a corner, and returns the corner on the line's left, which the boundary now
 * comes to in place of the old one. The old one stays on the line's right. */
static UpCorner start_line(UpSproutsMap *map, UpCorner corner) {
  const guint spot = up_corner_spot(corner);
  const UpCorner added = up_corner(spot, map->degree[spot]++);
  UpCorner before = corner;

  if (added == corner)
    return added;
  while (map->next[before] != corner)
    before = map->next[before];
  map->next[before] = added;
  map->region[added] = map->region[corner];
  return added;
}

static void set_region(UpSproutsMap *map, UpCorner first, UpCorner region) {
  UpCorner corner = first;

  do {
    map->region[corner] = region;
    corner = map->next[corner];
  } while (corner != first);
}

void up_sprouts_map_play(UpSproutsMap *map, const UpSproutsMove *move) {
  UpCorner bystanders[UP_SPROUTS_MAX_SPOTS];
  const guint n_bystanders = list_bystanders(map, move->from, move->to, bystanders);
  const bool cuts =
      up_sprouts_map_boundary(map, move->from) == up_sprouts_map_boundary(map, move->to);
  const guint middle = map->n_spots++;
  const UpCorner backward = up_corner(middle, 0);
  const UpCorner forward = up_corner(middle, 1);

  const UpCorner out = start_line(map, move->from);
  map->next[out] = backward;
  map->next[backward] = move->from;
  map->region[backward] = map->region[move->from];

  /* The second line leaves the new spot, and a loop comes back on the left of its first line. */
  const UpCorner target = move->from == move->to ? out : move->to;
  const UpCorner back = start_line(map, target);
  map->degree[middle] = 2;
  map->next[out] = forward;
  map->next[forward] = target;
  map->next[back] = backward;
  map->region[forward] = map->region[backward];

  if (cuts)
    set_region(map, forward, forward);
  for (guint i = 0; i < n_bystanders; i++)
    if (move->left[up_corner_spot(bystanders[i])])
      set_region(map, bystanders[i], forward);
  up_sprouts_map_name_regions(map);
}

/* Steps to the next choice of sides, like a counter. The first `n_alike` are marked in order. */
static bool next_sides(UpSproutsMove *move, const guint *spots, guint n_alike, guint n_spots) {
  for (guint i = 0; i < n_spots; i++) {
    if (move->left[spots[i]])
      continue;
    move->left[spots[i]] = true;
    for (guint j = 0; i >= n_alike && j < i; j++)
      move->left[spots[j]] = false;
    return true;
  }
  return false;
}

bool up_sprouts_map_foreach_side(const UpSproutsMap *map, UpCorner from, UpCorner to, bool fold,
                                 UpSproutsMoveFunc visit, gpointer data) {
  UpCorner bystanders[UP_SPROUTS_MAX_SPOTS];
  const guint n_bystanders = list_bystanders(map, from, to, bystanders);
  UpSproutsMove move = {.from = from, .to = to};
  guint spots[UP_SPROUTS_MAX_SPOTS];
  guint n_alike = 0;

  for (guint i = 0; fold && i < n_bystanders; i++)
    if (is_untouched(map, bystanders[i]))
      spots[n_alike++] = up_corner_spot(bystanders[i]);

  guint n_spots = n_alike;
  for (guint i = 0; i < n_bystanders; i++)
    if (!fold || !is_untouched(map, bystanders[i]))
      spots[n_spots++] = up_corner_spot(bystanders[i]);

  /* A loop at an untouched spot is the same curve when it is drawn backwards. */
  if (from == to && is_untouched(map, from)) {
    if (n_spots > n_alike)
      n_spots--;
    else
      n_spots = n_alike = n_alike / 2;
  }
  do {
    if (!visit(&move, data))
      return false;
  } while (next_sides(&move, spots, n_alike, n_spots));
  return true;
}

bool up_sprouts_map_foreach_move(const UpSproutsMap *map, bool fold, UpSproutsMoveFunc visit,
                                 gpointer data) {
  guint8 n_untouched[UP_SPROUTS_MAX_CORNERS] = {0}; /* by region */
  guint8 rank[UP_SPROUTS_MAX_SPOTS] = {0};          /* among the untouched spots of its region */

  for (guint spot = 0; fold && spot < map->n_spots; spot++)
    if (map->degree[spot] == 0)
      rank[spot] = n_untouched[map->region[up_corner(spot, 0)]]++;

  for (UpCorner from = 0; from < end_of_corners(map); from++) {
    if (!up_sprouts_map_has_corner(map, from) || rank[up_corner_spot(from)] > 0)
      continue;
    for (UpCorner to = from; to < end_of_corners(map); to++)
      if (rank[up_corner_spot(to)] <= (is_untouched(map, from) ? 1 : 0) &&
          up_sprouts_map_can_join(map, from, to) &&
          !up_sprouts_map_foreach_side(map, from, to, fold, visit, data))
        return false;
  }
  return true;
}
