#include "engine/chess/infinite/chess-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool check_man(guint dimensions, const UpPlaced *placed, GError **error) {
  if (dimensions == 3 && placed->man.kind == UP_KNIGHT)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("there is no knight in three dimensions: Evans and Hamkins define none"));
  else if (dimensions == 2 && placed->square.z != 0)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("a flat board has no third coordinate"));
  else
    return up_coord_check(placed->square, error);
  return false;
}

bool up_chess_check_listed(gsize n_listed, GError **error) {
  if (n_listed > UP_LIMIT_LISTED)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the position lists more than the limit of 1,000,000 pieces"));
  return n_listed <= UP_LIMIT_LISTED;
}

bool up_chess_check_repeated(gsize n_men, GError **error) {
  if (n_men > UP_LIMIT_PATTERN_MEN)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the patterns repeat more than the limit of %d pieces"), UP_LIMIT_PATTERN_MEN);
  return n_men <= UP_LIMIT_PATTERN_MEN;
}

static bool check_patterns(const UpChessParts *parts, GError **error) {
  guint n_men = 0;

  for (guint i = 0; i < parts->n_patterns; i++) {
    const UpPattern *pattern = parts->patterns[i];

    n_men += pattern->n_men;
    if (!up_chess_check_repeated(n_men, error))
      return false;
    for (guint j = 0; j < pattern->n_men; j++)
      if (!check_man(parts->dimensions, &pattern->men[j], error))
        return false;
    for (guint j = 0; j < pattern->n_vectors; j++)
      if (!check_man(parts->dimensions, &(UpPlaced){.square = pattern->vectors[j]}, error))
        return false;
  }
  return true;
}

/* Checks a square, and notes it if it holds a king. */
static bool admit(UpChess *chess, const UpPlaced *placed, GError **error) {
  const UpSide side = placed->man.side;

  if (!check_man(chess->dimensions, placed, error))
    return false;
  if (placed->man.kind != UP_KING)
    return true;
  if (chess->has_king[side]) {
    g_autofree char *one = up_coord_to_text(chess->kings[side], chess->dimensions);
    g_autofree char *other = up_coord_to_text(placed->square, chess->dimensions);

    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s has two kings, on %s and %s; a side has at most one"), up_colour_name(side),
                one, other);
    return false;
  }
  chess->has_king[side] = true;
  chess->kings[side] = placed->square;
  return true;
}

/* Entries for one square stay in their order. */
static GArray *sorted_copy(const UpPlaced *squares, guint count) {
  GArray *sorted = g_array_sized_new(FALSE, FALSE, sizeof(UpPlaced), count);

  g_array_append_vals(sorted, squares, count);
  g_array_sort(sorted, up_placed_compare);
  return sorted;
}

static bool is_given_again(const GArray *sorted, guint index) {
  const UpPlaced *squares = (const UpPlaced *)sorted->data;

  return index + 1 < sorted->len &&
         up_coord_equal(squares[index].square, squares[index + 1].square);
}

static UpChess *alloc_chess(guint dimensions, UpSide turn, guint room) {
  UpChess *chess = g_atomic_rc_box_alloc0(sizeof(UpChess) + room * sizeof(UpPlaced));

  chess->dimensions = dimensions;
  chess->turn = turn;
  return chess;
}

UpChess *up_chess_new(const UpChessParts *parts, GError **error) {
  if (!up_chess_check_listed(parts->n_listed, error) || !check_patterns(parts, error))
    return NULL;

  g_autoptr(UpChess) chess = alloc_chess(parts->dimensions, parts->turn, 0);
  g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
  g_autoptr(GArray) listed = sorted_copy(parts->listed, parts->n_listed);
  for (guint i = 0; i < parts->n_patterns; i++)
    g_ptr_array_add(patterns, up_pattern_ref(parts->patterns[i]));
  for (guint i = 0; i < listed->len; i++) {
    const UpPlaced placed = g_array_index(listed, UpPlaced, i);

    if (is_given_again(listed, i)) {
      g_autofree char *square = up_coord_to_text(placed.square, parts->dimensions);

      g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the square %s is given twice"), square);
      return NULL;
    }
    if (!admit(chess, &placed, error))
      return NULL;
    if (!up_man_equal(placed.man, up_patterns_at(patterns, placed.square)))
      g_array_index(listed, UpPlaced, chess->n_listed++) = placed;
  }
  g_array_set_size(listed, chess->n_listed);
  chess->ground = up_ground_new(patterns, listed);
  return g_steal_pointer(&chess);
}

UpChess *up_chess_ref(const UpChess *chess) {
  return g_atomic_rc_box_acquire((UpChess *)chess);
}

static void clear_chess(gpointer chess) {
  g_clear_pointer(&((UpChess *)chess)->ground, up_ground_unref);
}

void up_chess_unref(UpChess *chess) {
  g_atomic_rc_box_release_full(chess, clear_chess);
}

/* The same position on a ground of its own. */
static UpChess *settled(const UpChess *chess) {
  UpChess *fresh = alloc_chess(chess->dimensions, chess->turn, 0);
  g_autoptr(GArray) listed = up_chess_listed(chess);

  *fresh = *chess;
  fresh->n_changes = 0;
  fresh->shares_ground = false;
  fresh->ground = up_ground_new(chess->ground->patterns, listed);
  return fresh;
}

/* Appends a change of `before`, which follows those that `after` has. */
static bool apply(UpChess *after, const UpChess *before, const UpPlaced *change, GError **error) {
  if (!admit(after, change, error))
    return false;

  const UpMan patterned = up_chess_pattern_at(before, change->square);
  after->n_listed += !up_man_equal(change->man, patterned);
  after->n_listed -= !up_man_equal(up_chess_at(before, change->square), patterned);
  if (!up_man_equal(change->man, up_ground_at(before->ground, change->square)))
    after->changes[after->n_changes++] = *change;
  return true;
}

UpChess *up_chess_change(const UpChess *chess, const UpPlaced *changes, guint n_changes,
                         UpSide turn, GError **error) {
  g_autoptr(GArray) sorted = sorted_copy(changes, n_changes);
  const UpPlaced *fresh = (const UpPlaced *)sorted->data;
  g_autoptr(UpChess) after = alloc_chess(chess->dimensions, turn, chess->n_changes + n_changes);
  guint old = 0;

  after->ground = up_ground_ref(chess->ground);
  after->shares_ground = true;
  after->n_listed = chess->n_listed;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    after->kings[side] = chess->kings[side];
    after->has_king[side] =
        chess->has_king[side] && up_placed_find(fresh, n_changes, chess->kings[side]) == NULL;
  }
  for (guint i = 0; i < n_changes; i++) {
    if (is_given_again(sorted, i))
      continue;
    for (; old < chess->n_changes && up_placed_compare(&chess->changes[old], &fresh[i]) <= 0; old++)
      if (!up_coord_equal(chess->changes[old].square, fresh[i].square))
        after->changes[after->n_changes++] = chess->changes[old];
    if (!apply(after, chess, &fresh[i], error))
      return NULL;
  }
  while (old < chess->n_changes)
    after->changes[after->n_changes++] = chess->changes[old++];
  if (!up_chess_check_listed(after->n_listed, error))
    return NULL;
  /* Every ray reads all the changes, and a new ground costs all the listed squares. */
  if (MAX(after->n_changes, n_changes) > 32 + chess->ground->listed->len / 256)
    return settled(after);
  return g_steal_pointer(&after);
}

guint up_chess_dimensions(const UpChess *chess) {
  return chess->dimensions;
}

UpSide up_chess_turn(const UpChess *chess) {
  return chess->turn;
}

bool up_chess_king(const UpChess *chess, UpSide side, UpCoord *square) {
  if (chess->has_king[side])
    *square = chess->kings[side];
  return chess->has_king[side];
}

UpMan up_chess_at(const UpChess *chess, UpCoord square) {
  const UpPlaced *change = up_placed_find(chess->changes, chess->n_changes, square);

  return change != NULL ? change->man : up_ground_at(chess->ground, square);
}

UpHit up_chess_cast(const UpChess *chess, UpCoord from, UpDirection line) {
  return up_cast_over(chess->changes, chess->n_changes, up_ground_cast, chess->ground, from, line);
}

guint up_chess_n_listed(const UpChess *chess) {
  return chess->n_listed;
}

const GPtrArray *up_chess_patterns(const UpChess *chess) {
  return chess->ground->patterns;
}

guint up_chess_drag(const UpChess *chess) {
  const guint men_of_small_patterns = 48;
  const GPtrArray *patterns = up_chess_patterns(chess);
  guint n_men = 0;

  for (guint i = 0; i < patterns->len; i++)
    n_men += ((const UpPattern *)patterns->pdata[i])->n_men;
  return n_men <= men_of_small_patterns ? 1 : n_men / (men_of_small_patterns / 4);
}

UpMan up_chess_pattern_at(const UpChess *chess, UpCoord square) {
  return up_patterns_at(chess->ground->patterns, square);
}

bool up_chess_is_endless(const UpChess *chess, UpSide side) {
  const GPtrArray *patterns = chess->ground->patterns;

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint j = 0; j < pattern->n_men; j++)
      if (pattern->men[j].man.side == side)
        return true;
  }
  return false;
}

bool up_chess_equal(const UpChess *a, const UpChess *b) {
  const GPtrArray *patterns = a->ground->patterns;

  if (a->dimensions != b->dimensions || a->turn != b->turn || a->n_listed != b->n_listed ||
      patterns->len != b->ground->patterns->len)
    return false;
  for (guint i = 0; i < patterns->len; i++)
    if (!up_pattern_equal(patterns->pdata[i], b->ground->patterns->pdata[i]))
      return false;

  g_autoptr(GArray) listed = up_chess_listed(a);
  for (guint i = 0; i < listed->len; i++) {
    const UpPlaced *placed = &g_array_index(listed, UpPlaced, i);

    if (!up_man_equal(placed->man, up_chess_at(b, placed->square)))
      return false;
  }
  return true;
}

gsize up_chess_bytes(const UpChess *chess) {
  return g_atomic_rc_box_get_size((UpChess *)chess) +
         (chess->shares_ground ? 0 : chess->ground->listed->len * sizeof(UpPlaced));
}
