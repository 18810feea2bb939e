/* Reading many squares of a position at once. */
#include "engine/chess/infinite/chess-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void up_chess_visit_listed(const UpChess *chess, UpBox box, UpPlacedFunc visit, gpointer data) {
  const UpPlaced *ground = (const UpPlaced *)chess->ground->listed->data;
  const guint n_ground = chess->ground->listed->len;
  guint i = up_placed_search(ground, n_ground, box.low);
  guint j = up_placed_search(chess->changes, chess->n_changes, box.low);

  while (i < n_ground || j < chess->n_changes) {
    const int order = i == n_ground           ? 1
                      : j == chess->n_changes ? -1
                                              : up_placed_compare(&ground[i], &chess->changes[j]);
    const UpPlaced *next = order < 0 ? &ground[i] : &chess->changes[j];

    if (up_coord_compare(next->square, box.high) > 0)
      return;
    if (up_box_contains(&box, next->square))
      visit(next, data);
    i += order <= 0;
    j += order >= 0;
  }
}

typedef struct {
  const UpChess *chess;
  GArray *squares;
  UpBox hull;
} Listing;

/* The ground lists only squares that differ from the patterns, but a change may put one back. */
static bool is_listed(const UpChess *chess, const UpPlaced *placed) {
  return up_placed_find(chess->changes, chess->n_changes, placed->square) == NULL ||
         !up_man_equal(placed->man, up_chess_pattern_at(chess, placed->square));
}

static void add_listed(const UpPlaced *placed, gpointer data) {
  const Listing *listing = data;

  if (is_listed(listing->chess, placed))
    g_array_append_vals(listing->squares, placed, 1);
}

static GArray *listed_in(const UpChess *chess, UpBox box) {
  Listing listing = {.chess = chess, .squares = g_array_new(FALSE, FALSE, sizeof(UpPlaced))};

  up_chess_visit_listed(chess, box, add_listed, &listing);
  return listing.squares;
}

GArray *up_chess_listed(const UpChess *chess) {
  return listed_in(chess, up_box_of_all(chess->dimensions));
}

static void widen_hull(const UpPlaced *placed, gpointer data) {
  Listing *listing = data;

  if (!up_box_contains(&listing->hull, placed->square) && is_listed(listing->chess, placed))
    listing->hull = up_box_including(listing->hull, placed->square);
}

UpBox up_chess_hull(const UpChess *chess) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  Listing listing = {.chess = chess, .hull = UP_EMPTY_BOX};

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint j = 0; j < pattern->n_men; j++)
      listing.hull = up_box_including(listing.hull, pattern->men[j].square);
  }
  up_chess_visit_listed(chess, up_box_of_all(chess->dimensions), widen_hull, &listing);
  return listing.hull;
}

/* The sort is stable, so the first word on each square is the one that stands. */
static void keep_men(GArray *squares) {
  UpPlaced *all = (UpPlaced *)squares->data;
  UpCoord last = {0};
  guint kept = 0;

  for (guint i = 0; i < squares->len; i++) {
    const bool is_first = i == 0 || !up_coord_equal(last, all[i].square);

    last = all[i].square;
    if (is_first && all[i].man.kind != UP_NO_MAN)
      all[kept++] = all[i];
  }
  g_array_set_size(squares, kept);
}

GArray *up_chess_men_in(const UpChess *chess, UpBox box, guint most, GError **error) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  g_autoptr(GArray) men = listed_in(chess, box);
  /* Gaps and overlaps hide some copies. */
  const guint room = (guint)MIN(2 * ((guint64)most + men->len) + UP_LIMIT_PATTERN_MEN, G_MAXINT);
  bool fits = true;

  for (guint i = 0; i < patterns->len && fits; i++)
    fits = up_pattern_add_men(patterns->pdata[i], box, room, men);
  if (fits) {
    if (patterns->len > 0)
      g_array_sort(men, up_placed_compare);
    keep_men(men);
  }
  if (fits && men->len <= most)
    return g_steal_pointer(&men);
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
              _("the box is too large: it can hold more than the limit of %u pieces"), most);
  return NULL;
}

static void paint_pattern(const UpPattern *pattern, const UpRaster *raster, UpMan *men) {
  for (guint row = 0; row < raster->rows; row++) {
    const UpCoord start = up_coord_along(raster->low, (UpCoord){0, raster->stride, 0}, row);

    for (guint man = pattern->n_men; man-- > 0;) {
      UpProgression columns;

      if (!up_pattern_meet(pattern, man, start, (UpCoord){raster->stride, 0, 0}, &columns))
        continue;
      for (guint64 column = columns.first; column < raster->columns && column <= columns.last;
           column += columns.period)
        men[(gsize)row * raster->columns + column] = pattern->men[man].man;
    }
  }
}

typedef struct {
  const UpRaster *raster;
  UpMan *men;
} Painting;

static void paint_listed(const UpPlaced *placed, gpointer data) {
  const Painting *painting = data;
  const UpRaster *raster = painting->raster;
  const guint64 column = up_gap(placed->square.x, raster->low.x) / (guint64)raster->stride;
  const guint64 row = up_gap(placed->square.y, raster->low.y) / (guint64)raster->stride;
  UpMan *block = &painting->men[row * raster->columns + column];

  if (raster->stride == 1 || (placed->man.kind != UP_NO_MAN && block->kind != UP_KING))
    *block = placed->man;
}

static gint64 far_side(gint64 low, guint blocks, gint64 stride) {
  const UpWide side = low + (UpWide)blocks * stride - 1;

  return (gint64)MIN(side, UP_LIMIT_COORDINATE);
}

void up_chess_paint(const UpChess *chess, const UpRaster *raster, UpMan *men) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  const UpBox box = {raster->low,
                     {far_side(raster->low.x, raster->columns, raster->stride),
                      far_side(raster->low.y, raster->rows, raster->stride), raster->low.z}};

  memset(men, 0, (gsize)raster->columns * raster->rows * sizeof *men);
  for (guint i = patterns->len; i-- > 0;)
    paint_pattern(patterns->pdata[i], raster, men);
  up_chess_visit_listed(chess, box, paint_listed, &(Painting){raster, men});
}
