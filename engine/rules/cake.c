/* Cakes and their edits. */

#include "engine/rules/cake.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
  UpCake cake;
  UpSlice slices[];
} CakePosition;

static int compare_corners(gconstpointer first, gconstpointer second) {
  const UpSlice *a = first;
  const UpSlice *b = second;
  const UpSide side = a->start[UP_RIGHT] != b->start[UP_RIGHT] ? UP_RIGHT : UP_LEFT;

  return (a->start[side] > b->start[side]) - (a->start[side] < b->start[side]);
}

static bool is_void(const UpSlice *slice) {
  return slice->length[UP_LEFT] == 0 || slice->length[UP_RIGHT] == 0;
}

UpPosition *up_cake_new(const UpRuleset *ruleset, UpSlice whole, const UpSlice *slices,
                        guint n_slices) {
  CakePosition *position = up_position_alloc(ruleset, sizeof *position + n_slices * sizeof *slices);
  UpCake *cake = &position->cake;

  *cake = (UpCake){is_void(&whole) ? (UpSlice){.start = {0, 0}} : whole, 0, position->slices};
  for (guint i = 0; i < n_slices; i++)
    if (!is_void(&slices[i]))
      position->slices[cake->n_slices++] = slices[i];
  qsort(position->slices, cake->n_slices, sizeof *slices, compare_corners);
  return &position->head;
}

const UpCake *up_position_cake(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_CAKE);
  return &((const CakePosition *)position)->cake;
}

bool up_cake_check_size(guint64 rows, guint64 columns, GError **error) {
  if (MAX(rows, columns) <= UP_LIMIT_CAKE_SIDE)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
              _("the cake is beyond the limit of %d cells on a side"), UP_LIMIT_CAKE_SIDE);
  return false;
}

/* With room for one more, which is void. */
static UpSlice *copy_slices(const UpCake *cake) {
  return memcpy(g_new0(UpSlice, cake->n_slices + 1), cake->slices,
                cake->n_slices * sizeof(UpSlice));
}

UpPosition *up_cake_cut(const UpPosition *position, UpSide side, guint slice, guint count) {
  const UpCake *cake = up_position_cake(position);

  if (slice >= cake->n_slices || count == 0 || count >= cake->slices[slice].length[side])
    return NULL;

  g_autofree UpSlice *slices = copy_slices(cake);
  UpSlice *rest = &slices[cake->n_slices];
  *rest = slices[slice];
  rest->start[side] += count;
  rest->length[side] -= count;
  slices[slice].length[side] = count;
  return up_cake_new(position->ruleset, cake->whole, slices, cake->n_slices + 1);
}

bool up_cake_find_mate(const UpCake *cake, UpSide side, guint slice, guint *mate) {
  const UpSlice *own = &cake->slices[slice];
  const UpSide across = up_opponent(side);

  for (*mate = slice; (*mate)-- > 0;) {
    const UpSlice *other = &cake->slices[*mate];

    if (up_slice_end(other, side) == own->start[side] &&
        other->start[across] == own->start[across] && other->length[across] == own->length[across])
      return true;
  }
  return false;
}

UpPosition *up_cake_mend(const UpPosition *position, UpSide side, guint slice) {
  const UpCake *cake = up_position_cake(position);
  guint mate = 0;

  if (!up_cake_find_mate(cake, side, slice, &mate))
    return NULL;

  g_autofree UpSlice *slices = copy_slices(cake);
  slices[mate].length[side] += slices[slice].length[side];
  slices[slice].length[side] = 0;
  return up_cake_new(position->ruleset, cake->whole, slices, cake->n_slices);
}

/* Where a line across the cake goes when its length changes. */
static guint move_line(guint line, guint old_length, guint length, int shift) {
  return line == 0 ? 0 : line == old_length ? length : CLAMP((gint64)line + shift, 0, length);
}

UpPosition *up_cake_resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                           int column_shift, GError **error) {
  const UpCake *cake = up_position_cake(position);
  const UpSlice whole = {.length = {[UP_LEFT] = columns, [UP_RIGHT] = rows}};
  const int shifts[] = {[UP_LEFT] = column_shift, [UP_RIGHT] = row_shift};

  if (!up_cake_check_size(rows, columns, error))
    return NULL;
  if (cake->n_slices == 0)
    return up_cake_new(position->ruleset, whole, &whole, 1);

  g_autofree UpSlice *slices = copy_slices(cake);
  for (guint i = 0; i < cake->n_slices; i++)
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const guint old = cake->whole.length[side];
      const guint end =
          move_line(up_slice_end(&slices[i], side), old, whole.length[side], shifts[side]);

      slices[i].start[side] =
          move_line(slices[i].start[side], old, whole.length[side], shifts[side]);
      slices[i].length[side] = end - slices[i].start[side];
    }
  return up_cake_new(position->ruleset, whole, slices, cake->n_slices);
}

static UpSlice transposed(const UpSlice *slice) {
  return (UpSlice){{slice->start[1], slice->start[0]}, {slice->length[1], slice->length[0]}};
}

static UpPosition *turn(const UpPosition *position, bool mirrored) {
  const UpCake *cake = up_position_cake(position);
  const UpSlice whole = transposed(&cake->whole);
  g_autofree UpSlice *slices = copy_slices(cake);

  for (guint i = 0; i < cake->n_slices; i++) {
    slices[i] = transposed(&slices[i]);
    if (mirrored)
      slices[i].start[UP_LEFT] = whole.length[UP_LEFT] - up_slice_end(&slices[i], UP_LEFT);
  }
  return up_cake_new(position->ruleset, whole, slices, cake->n_slices);
}

UpPosition *up_cake_transpose(const UpPosition *position) {
  return turn(position, false);
}

UpPosition *up_cake_rotate(const UpPosition *position) {
  return turn(position, true);
}
