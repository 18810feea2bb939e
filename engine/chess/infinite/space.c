#include "engine/chess/infinite/space.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const UpCoord up_chess_steps[UP_N_DIRECTIONS] = {
    {0, 1, 0}, {0, -1, 0},  {1, 0, 0},  {-1, 0, 0},
    {1, 1, 0}, {-1, -1, 0}, {-1, 1, 0}, {1, -1, 0},
    {0, 0, 1}, {0, 0, -1},
    {0, 1, 1}, {0, -1, -1}, {0, 1, -1}, {0, -1, 1},
    {1, 0, 1}, {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1},
    {1, 2, 0}, {-1, -2, 0}, {-1, 2, 0}, {1, -2, 0},
    {2, 1, 0}, {-2, -1, 0}, {-2, 1, 0}, {2, -1, 0},
};

/* By the signs of z, y and x. */
static const UpDirection lines_by_signs[3][3][3] = {
    {{UP_NO_DIRECTION, 11, UP_NO_DIRECTION}, {15, 9, 16}, {UP_NO_DIRECTION, 12, UP_NO_DIRECTION}},
    {{5, 1, 7}, {3, UP_NO_DIRECTION, 2}, {6, 0, 4}},
    {{UP_NO_DIRECTION, 13, UP_NO_DIRECTION}, {17, 8, 14}, {UP_NO_DIRECTION, 10, UP_NO_DIRECTION}},
};
/* clang-format on */

bool up_coord_check(UpCoord square, GError **error) {
  if (up_coord_distance(square, (UpCoord){0}) <= (guint64)UP_LIMIT_COORDINATE)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("a coordinate is beyond the limit of ±2^62"));
  return false;
}

void up_coord_print(UpCoord square, guint dimensions, GString *text) {
  char digits[72];

  g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, square.x, square.y);
  g_string_append(text, digits);
  if (dimensions == 3)
    g_string_append_printf(text, ",%" G_GINT64_FORMAT, square.z);
}

char *up_coord_to_text(UpCoord square, guint dimensions) {
  GString *text = g_string_new(NULL);

  up_coord_print(square, dimensions, text);
  return g_string_free(text, FALSE);
}

static int sign_index(gint64 from, gint64 to) {
  return 1 + (to > from) - (to < from);
}

UpDirection up_direction_between(UpCoord from, UpCoord to, guint64 *steps) {
  const guint64 x = up_gap(from.x, to.x);
  const guint64 y = up_gap(from.y, to.y);
  const guint64 z = up_gap(from.z, to.z);
  const guint64 most = x | y | z;

  if ((x == 0 || x == most) && (y == 0 || y == most) && (z == 0 || z == most)) {
    *steps = most;
    return lines_by_signs[sign_index(from.z, to.z)][sign_index(from.y, to.y)]
                         [sign_index(from.x, to.x)];
  }
  *steps = 1;
  for (guint leap = UP_N_LINES; most == 3 && leap < UP_N_DIRECTIONS; leap++)
    if (up_coord_equal(up_coord_step(from, leap, 1), to))
      return leap;
  return UP_NO_DIRECTION;
}

static UpCoord least(UpCoord a, UpCoord b) {
  return (UpCoord){MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};
}

static UpCoord greatest(UpCoord a, UpCoord b) {
  return (UpCoord){MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)};
}

UpBox up_box_between(UpCoord a, UpCoord b) {
  return (UpBox){least(a, b), greatest(a, b)};
}

UpBox up_box_including(UpBox box, UpCoord square) {
  return up_box_is_empty(box) ? (UpBox){square, square}
                              : (UpBox){least(box.low, square), greatest(box.high, square)};
}

UpBox up_box_meet(UpBox a, UpBox b) {
  return (UpBox){greatest(a.low, b.low), least(a.high, b.high)};
}

static gint64 within_limit(UpWide coordinate) {
  return (gint64)CLAMP(coordinate, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE);
}

static UpCoord pushed(UpCoord corner, UpWide margin, guint dimensions) {
  return (UpCoord){within_limit(corner.x + margin), within_limit(corner.y + margin),
                   dimensions == 3 ? within_limit(corner.z + margin) : corner.z};
}

UpBox up_box_grown(UpBox box, guint64 margin, guint dimensions) {
  if (up_box_is_empty(box))
    return box;
  return (UpBox){pushed(box.low, -(UpWide)margin, dimensions),
                 pushed(box.high, margin, dimensions)};
}

UpBox up_box_of_all(guint dimensions) {
  return up_box_grown((UpBox){{0}, {0}}, UP_LIMIT_COORDINATE, dimensions);
}

guint64 up_box_volume(UpBox box) {
  guint64 volume = up_box_is_empty(box) ? 0 : 1;

  for (guint axis = 0; axis < 3; axis++)
    if (!g_uint64_checked_mul(&volume, volume,
                              up_gap(up_coord_on(box.low, axis), up_coord_on(box.high, axis)) + 1))
      return G_MAXUINT64;
  return volume;
}

static inline void clip_axis(gint64 low, gint64 high, gint64 from, gint64 step, UpWide *first,
                             UpWide *last) {
  UpWide enters = step < 0 ? (UpWide)from - high : (UpWide)low - from;
  UpWide leaves = step < 0 ? (UpWide)from - low : (UpWide)high - from;
  const gint64 pace = ABS(step);

  if (pace == 0) {
    if (enters > 0 || leaves < 0)
      *last = -1;
    return;
  }
  if (pace > 1) {
    enters = -up_wide_floor(-enters, pace);
    leaves = up_wide_floor(leaves, pace);
  }
  *first = MAX(*first, enters);
  *last = MIN(*last, leaves);
}

bool up_box_clip(const UpBox *box, UpCoord from, UpCoord step, guint64 *first, guint64 *last) {
  UpWide start = *first;
  UpWide end = *last;

  clip_axis(box->low.x, box->high.x, from.x, step.x, &start, &end);
  clip_axis(box->low.y, box->high.y, from.y, step.y, &start, &end);
  clip_axis(box->low.z, box->high.z, from.z, step.z, &start, &end);
  if (start > end)
    return false;
  *first = (guint64)start;
  *last = (guint64)end;
  return true;
}

int up_squares_compare(gconstpointer a, gconstpointer b) {
  return up_coord_compare(*(const UpCoord *)a, *(const UpCoord *)b);
}

void up_sort_squares(GArray *squares) {
  UpCoord *all = (UpCoord *)squares->data;
  guint kept = 0;

  g_array_sort(squares, up_squares_compare);
  for (guint i = 0; i < squares->len; i++)
    if (kept == 0 || !up_coord_equal(all[kept - 1], all[i]))
      all[kept++] = all[i];
  g_array_set_size(squares, kept);
}

int up_placed_compare(gconstpointer a, gconstpointer b) {
  return up_coord_compare(((const UpPlaced *)a)->square, ((const UpPlaced *)b)->square);
}

guint up_placed_search(const UpPlaced *sorted, guint count, UpCoord square) {
  guint low = 0;

  while (low < count) {
    const guint middle = low + (count - low) / 2;

    if (up_coord_compare(sorted[middle].square, square) < 0)
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

const UpPlaced *up_placed_find(const UpPlaced *sorted, guint count, UpCoord square) {
  const guint index = up_placed_search(sorted, count, square);

  return index < count && up_coord_equal(sorted[index].square, square) ? &sorted[index] : NULL;
}
