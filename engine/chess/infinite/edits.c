#include "engine/chess/infinite/edits.h"

#include <glib/gi18n-lib.h>

static GArray *new_squares(void) {
  return g_array_new(FALSE, FALSE, sizeof(UpPlaced));
}

static UpChess *changed(const UpChess *chess, const GArray *changes, GError **error) {
  return up_chess_change(chess, (const UpPlaced *)changes->data, changes->len, up_chess_turn(chess),
                         error);
}

static UpChess *assembled(guint dimensions, UpSide turn, const GArray *listed,
                          const GPtrArray *patterns, GError **error) {
  return up_chess_new(&(UpChessParts){dimensions, turn, (const UpPlaced *)listed->data, listed->len,
                                      (UpPattern *const *)patterns->pdata, patterns->len},
                      error);
}

UpChess *up_chess_put(const UpChess *chess, const UpPlaced *men, guint n_men, GError **error) {
  g_autoptr(GArray) changes = new_squares();

  for (guint i = 0; i < n_men; i++) {
    UpPlaced vacated = {0};

    if (men[i].man.kind == UP_KING && up_chess_king(chess, men[i].man.side, &vacated.square))
      g_array_append_val(changes, vacated);
  }
  g_array_append_vals(changes, men, n_men);
  return changed(chess, changes, error);
}

UpChess *up_chess_with_turn(const UpChess *chess, UpSide turn) {
  return up_chess_change(chess, NULL, 0, turn, NULL);
}

static bool add_clearing(const UpChess *chess, UpBox box, GArray *changes, GError **error) {
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, error);

  for (guint i = 0; men != NULL && i < men->len; i++)
    g_array_append_vals(changes, &(UpPlaced){.square = g_array_index(men, UpPlaced, i).square}, 1);
  return men != NULL;
}

UpChess *up_chess_clear_box(const UpChess *chess, UpBox box, GError **error) {
  g_autoptr(GArray) changes = new_squares();

  return add_clearing(chess, box, changes, error) ? changed(chess, changes, error) : NULL;
}

UpChess *up_chess_fill_box(const UpChess *chess, UpBox box, UpMan man, GError **error) {
  g_autoptr(GArray) changes = new_squares();

  if (up_box_volume(box) > UP_LIMIT_LISTED) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the box would hold more than the limit of 1,000,000 pieces"));
    return NULL;
  }
  for (gint64 z = box.low.z; z <= box.high.z; z++)
    for (gint64 y = box.low.y; y <= box.high.y; y++)
      for (gint64 x = box.low.x; x <= box.high.x; x++)
        g_array_append_vals(changes, &(UpPlaced){{x, y, z}, man}, 1);
  return up_chess_put(chess, (const UpPlaced *)changes->data, changes->len, error);
}

/* Beyond the limit it is only just beyond, and is refused later. */
static gint64 carried_on(guint axis, UpCoord square, const UpBox *box, const UpCarry *carry) {
  const UpWide at = up_coord_on(square, axis);
  const UpWide to =
      up_coord_on(carry->to, axis) +
      (carry->mirrors[axis] ? up_coord_on(box->high, axis) - at : at - up_coord_on(box->low, axis));

  return (gint64)CLAMP(to, -UP_LIMIT_COORDINATE - 1, UP_LIMIT_COORDINATE + 1);
}

static UpCoord carried_square(UpCoord square, const UpBox *box, const UpCarry *carry) {
  return (UpCoord){carried_on(0, square, box, carry), carried_on(1, square, box, carry),
                   carried_on(2, square, box, carry)};
}

static UpPlaced carried(UpPlaced placed, const UpBox *box, const UpCarry *carry) {
  placed.square = carried_square(placed.square, box, carry);
  if (carry->swaps_colours && placed.man.kind != UP_NO_MAN)
    placed.man.side = up_opponent(placed.man.side);
  return placed;
}

UpBox up_box_carried(UpBox box, const UpCarry *carry) {
  return up_box_between(carried_square(box.low, &box, carry),
                        carried_square(box.high, &box, carry));
}

UpChess *up_chess_carry_box(const UpChess *chess, UpBox box, const UpCarry *carry, GError **error) {
  const UpBox target = up_box_carried(box, carry);
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, error);
  g_autoptr(GArray) changes = new_squares();

  if (men == NULL || !add_clearing(chess, box, changes, error) ||
      !add_clearing(chess, target, changes, error))
    return NULL;
  for (guint i = 0; i < men->len; i++) {
    const UpPlaced placed = carried(g_array_index(men, UpPlaced, i), &box, carry);

    g_array_append_val(changes, placed);
  }
  return changed(chess, changes, error);
}

bool up_chess_takes_pasted(const UpChess *chess, UpBox target, UpMan man) {
  UpCoord king;

  return man.kind != UP_KING || !up_chess_king(chess, man.side, &king) ||
         up_box_contains(&target, king);
}

UpChess *up_chess_paste(const UpChess *chess, const UpChess *source, UpBox box, UpCoord to,
                        GError **error) {
  const UpCarry carry = {.to = to};
  const UpBox target = up_box_carried(box, &carry);
  g_autoptr(GArray) men = up_chess_men_in(source, box, UP_LIMIT_LISTED, error);
  g_autoptr(GArray) changes = new_squares();

  if (men == NULL || !add_clearing(chess, target, changes, error))
    return NULL;
  for (guint i = 0; i < men->len; i++) {
    const UpPlaced placed = carried(g_array_index(men, UpPlaced, i), &box, &carry);

    if (up_chess_takes_pasted(chess, target, placed.man))
      g_array_append_val(changes, placed);
  }
  return changed(chess, changes, error);
}

static const UpBox origin = {{0}, {0}};

static UpPattern *carried_pattern(const UpPattern *pattern, const UpCarry *carry, GError **error) {
  g_autofree UpPlaced *men = g_new(UpPlaced, pattern->n_men);
  UpCoord vectors[UP_MOST_VECTORS];
  UpCarry turning = *carry;

  turning.to = origin.low;
  for (guint i = 0; i < UP_MOST_VECTORS; i++)
    vectors[i] = carried_square(pattern->vectors[i], &origin, &turning);
  for (guint i = 0; i < pattern->n_men; i++)
    men[i] = carried(pattern->men[i], &origin, carry);
  return up_pattern_new(men, pattern->n_men, vectors, pattern->n_vectors, error);
}

UpChess *up_chess_carry_all(const UpChess *chess, const UpCarry *carry, GError **error) {
  const GPtrArray *old = up_chess_patterns(chess);
  g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
  g_autoptr(GArray) listed = up_chess_listed(chess);
  const UpSide turn = up_chess_turn(chess);

  for (guint i = 0; i < listed->len; i++)
    g_array_index(listed, UpPlaced, i) =
        carried(g_array_index(listed, UpPlaced, i), &origin, carry);
  for (guint i = 0; i < old->len; i++) {
    UpPattern *pattern = carried_pattern(old->pdata[i], carry, error);

    if (pattern == NULL)
      return NULL;
    g_ptr_array_add(patterns, pattern);
  }
  return assembled(up_chess_dimensions(chess), carry->swaps_colours ? up_opponent(turn) : turn,
                   listed, patterns, error);
}

UpChess *up_chess_reversed(const UpChess *chess) {
  return up_chess_carry_all(chess, &(UpCarry){.mirrors = {[1] = true}, .swaps_colours = true},
                            NULL);
}

/* An array that borrows them. */
static GPtrArray *copy_patterns(const UpChess *chess) {
  GPtrArray *patterns = g_ptr_array_new();

  g_ptr_array_extend(patterns, (GPtrArray *)up_chess_patterns(chess), NULL, NULL);
  return patterns;
}

UpChess *up_chess_add_pattern(const UpChess *chess, const UpPattern *pattern, GError **error) {
  g_autoptr(GPtrArray) patterns = copy_patterns(chess);
  g_autoptr(GArray) listed = up_chess_listed(chess);

  g_ptr_array_add(patterns, (UpPattern *)pattern);

  g_autoptr(UpChess) repeated =
      assembled(up_chess_dimensions(chess), up_chess_turn(chess), listed, patterns, error);
  return repeated != NULL ? up_chess_put(repeated, pattern->men, pattern->n_men, error) : NULL;
}

UpChess *up_chess_repeat_box(const UpChess *chess, UpBox box, const UpCoord *vectors,
                             guint n_vectors, GError **error) {
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_PATTERN_MEN, error);

  if (men == NULL)
    return NULL;
  for (guint i = men->len; i-- > 0;)
    if (g_array_index(men, UpPlaced, i).man.kind == UP_KING)
      g_array_remove_index(men, i);

  g_autoptr(UpPattern) pattern =
      up_pattern_new((const UpPlaced *)men->data, men->len, vectors, n_vectors, error);
  return pattern != NULL ? up_chess_add_pattern(chess, pattern, error) : NULL;
}

UpChess *up_chess_end_pattern(const UpChess *chess, guint index, GError **error) {
  g_autoptr(GPtrArray) patterns = copy_patterns(chess);
  const UpPattern *ended = g_ptr_array_remove_index(patterns, index);
  g_autoptr(GArray) listed = up_chess_listed(chess);
  g_autoptr(GArray) first_copy = new_squares();
  g_autoptr(UpChess) rest =
      assembled(up_chess_dimensions(chess), up_chess_turn(chess), listed, patterns, error);

  for (guint i = 0; i < ended->n_men; i++) {
    const UpCoord square = ended->men[i].square;

    g_array_append_vals(first_copy, &(UpPlaced){square, up_chess_at(chess, square)}, 1);
  }
  return rest != NULL ? changed(rest, first_copy, error) : NULL;
}

UpChess *up_chess_cut_off(const UpChess *chess, UpBox box, GError **error) {
  g_autoptr(GArray) men = up_chess_men_in(chess, box, UP_LIMIT_LISTED, error);
  g_autoptr(GPtrArray) none = g_ptr_array_new();

  return men != NULL ? assembled(up_chess_dimensions(chess), up_chess_turn(chess), men, none, error)
                     : NULL;
}
