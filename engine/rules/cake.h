/* Positions that are a rectangle of cake, cut into rectangular slices that stay where they are.
 *
 * The text form gives the cake's size and then its slices': "4x7: 4x3 1x4 3x4". Slices are in the
 * order of their top left cells, row by row, so each lies at the first cell that is still free.
 *
 * The move p2v3 cuts the second slice vertically after its third column, and p2h1 horizontally
 * after its first row. Left's cuts are the vertical ones. A move's cells are the slice and that
 * count. */
#pragma once

#include "engine/rules/ruleset.h"

enum {
  UP_LIMIT_CAKE_SIDE = 1000000000,
  UP_LIMIT_CAKE_SLICES = 10000, /* in a text form */
};

/* Its arrays are by the side whose cuts shorten them: Left's columns, and Right's rows. */
typedef struct {
  guint start[2];
  guint length[2];
} UpSlice;

typedef struct {
  UpSlice whole;
  guint n_slices;
  const UpSlice *slices;
} UpCake;

/* `position` has UP_SHAPE_CAKE in all of these. Edits return new positions. */

const UpCake *up_position_cake(const UpPosition *position);

/* NULL unless the cut lies inside a slice. */
UpPosition *up_cake_cut(const UpPosition *position, UpSide side, guint slice, guint count);

/* The slice that one of a side's cuts parts `slice` from, on its left or above it. False if there
 * is none that makes a rectangle with it. */
bool up_cake_find_mate(const UpCake *cake, UpSide side, guint slice, guint *mate);

/* Undoes that cut. NULL if there is no mate. */
UpPosition *up_cake_mend(const UpPosition *position, UpSide side, guint slice);

/* As up_grid_resize(). The slices along a side that moves grow or shrink with it. */
UpPosition *up_cake_resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                           int column_shift, GError **error);

UpPosition *up_cake_transpose(const UpPosition *position);

/* A quarter turn clockwise. */
UpPosition *up_cake_rotate(const UpPosition *position);

/* The move that makes a cut, legal or not. The caller frees its text. */
UpMove up_cake_move(UpSide side, guint slice, guint count);

/* For rulesets. */

UpPosition *up_cake_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                         GError **error);
void up_cake_print(const UpPosition *position, GString *text);
bool up_cake_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);

/* Between the files of this shape. The slices, in any order, fill the cake. */
UpPosition *up_cake_new(const UpRuleset *ruleset, UpSlice whole, const UpSlice *slices,
                        guint n_slices);
bool up_cake_check_size(guint64 rows, guint64 columns, GError **error);

static inline guint up_slice_end(const UpSlice *slice, UpSide side) {
  return slice->start[side] + slice->length[side];
}
