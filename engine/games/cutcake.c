/* Cutcake, solved in Winning Ways. */

#include "engine/games/games.h"
#include "engine/rules/cake.h"
#include "engine/rules/editing.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>

static void list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const UpCake *cake = up_position_cake(position);

  for (guint slice = 0; slice < cake->n_slices; slice++)
    for (guint count = 1; count < cake->slices[slice].length[side] && !list->truncated; count++)
      up_move_list_take(list, up_cake_move(side, slice, count));
}

static UpPosition *play(const UpPosition *position, UpSide side, const char *text) {
  UpMove move;

  if (!up_cake_read_move(position, side, text, &move))
    return NULL;
  g_free(move.text);
  return up_cake_cut(position, side, move.cells[0], move.cells[1]);
}

/* The theorem: halving both sides of a slice, and rounding down, keeps its value while both are at
 * least 2. A single row of n cells is n - 1 moves for Left, and a column as many for Right. */
static gint64 value_of(const UpSlice *slice) {
  const guint halvings = g_bit_storage(MIN(slice->length[UP_LEFT], slice->length[UP_RIGHT])) - 1;

  return (gint64)(slice->length[UP_LEFT] >> halvings) - (slice->length[UP_RIGHT] >> halvings);
}

/* Let p be the greatest power of two in a slice's height. Up to a width of p its value rises only
 * at powers of two, and from there by 1 at each multiple of p. So Left loses nothing by trimming
 * the narrower piece to a power of two that is at most p, and giving the rest to the other. */
static void list_best_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const UpCake *cake = up_position_cake(position);

  for (guint slice = 0; slice < cake->n_slices; slice++)
    for (guint count = 1; count <= cake->slices[slice].length[side] / 2 && !list->truncated;
         count *= 2)
      up_move_list_take(list, up_cake_move(side, slice, count));
}

/* The total is less than the cake's area, which fits. */
static void split(const UpPosition *position, UpParts *parts) {
  const UpCake *cake = up_position_cake(position);
  gint64 total = 0;

  for (guint slice = 0; slice < cake->n_slices; slice++)
    total += value_of(&cake->slices[slice]);
  up_parts_add_value(parts, up_value_integer(parts->worker, total));
}

const UpRuleset up_cutcake = {
    .name = "Cutcake",
    .usage = "Cutcake(rows, columns) or Cutcake(\"4x7: 4x3 1x4 3x4\")",
    .title = N_("Cutcake"),
    .rules = N_("Cut one piece of cake in two, along a line. Left cuts vertically, and Right "
                "horizontally."),
    .example = "4x7",
    .shape = UP_SHAPE_CAKE,
    .editing = &up_cake_editing,
    .read = up_cake_read,
    .print = up_cake_print,
    .list_moves = list_moves,
    .list_best_moves = list_best_moves,
    .read_move = up_cake_read_move,
    .play = play,
    .negate = up_cake_transpose,
    .split = split,
};
