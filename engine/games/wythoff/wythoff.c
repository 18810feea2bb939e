/* Wythoff's queen. Several queens are a sum, so their Grundy values add as nimbers. */

#include "engine/games/wythoff/grundy-table.h"
#include "engine/games/wythoff/losing-squares.h"
#include "engine/rules/impartial.h"
#include "engine/rules/kernel.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* One queen */

static mpz_srcptr lesser(const UpQueen *queen) {
  return mpz_cmp(queen->x, queen->y) <= 0 ? queen->x : queen->y;
}

static mpz_srcptr greater(const UpQueen *queen) {
  return lesser(queen) == queen->x ? queen->y : queen->x;
}

/* There she is a heap of Nim. */
static bool is_on_edge(const UpQueen *queen) {
  return mpz_sgn(lesser(queen)) == 0;
}

static double queen_effort(const UpQueen *queen) {
  const UpSquare square = up_queen_square(queen);
  const double width = MIN(square.x, square.y);

  if (queen->is_losing || is_on_edge(queen))
    return 0;
  if (!up_wythoff_is_within_reach(square))
    return INFINITY;
  return (double)square.x * square.y * (1 + width / 1000) / 20;
}

static void add_grundy(UpWorker *worker, const UpQueen *queen, mpz_ptr total) {
  if (is_on_edge(queen)) {
    mpz_xor(total, total, greater(queen));
  } else if (!queen->is_losing) {
    const UpSquare square = up_queen_square(queen);
    const UpWythoffTable *table = up_wythoff_table(worker, square);
    mpz_t value;

    mpz_init_set_ui(value, table != NULL ? up_wythoff_table_get(worker, table, square) : 0);
    mpz_xor(total, total, value);
    mpz_clear(value);
  }
}

/* Negative if `value` is below the bounds that grundy-table.h gives for hers, and positive if it is
 * above them. */
static int compare_with_bounds(mpz_srcptr value, const UpQueen *queen) {
  mpz_t bound;

  mpz_init(bound);
  mpz_add(bound, queen->x, queen->y);
  const bool is_above = mpz_cmp(value, bound) > 0;
  mpz_submul_ui(bound, lesser(queen), 3);
  const bool is_below = mpz_cmp(value, bound) < 0;
  mpz_clear(bound);
  return is_above - is_below;
}

static bool queen_has_value(UpWorker *worker, const UpQueen *queen, mpz_srcptr value) {
  mpz_t difference;

  if (mpz_sgn(value) == 0)
    return queen->is_losing;
  if (compare_with_bounds(value, queen) != 0)
    return false;
  mpz_init_set(difference, value);
  add_grundy(worker, queen, difference);
  const bool has = mpz_sgn(difference) == 0;
  mpz_clear(difference);
  return has;
}

/* One queen's moves */

typedef struct {
  const UpPosition *position;
  UpSide side;
  guint queen;
  UpMoveList *list;
} Listing;

static void list_moves_to_losing(const Listing *listing, UpWythoffEnding ending) {
  const UpQueen *queen = up_queens_get(listing->position, listing->queen);
  mpz_t x;
  mpz_t y;

  mpz_inits(x, y, NULL);
  for (UpLine line = 0; line < UP_N_QUEEN_LINES; line++)
    if (up_wythoff_losing_on_line(queen, line, ending, x, y))
      up_move_list_take(listing->list,
                        up_queens_move(listing->position, listing->side, listing->queen, x, y));
  mpz_clears(x, y, NULL);
}

/* Looks for the value on a line, from `square` itself on. It is there once at most. */
static void search_line(UpWorker *worker, const Listing *listing, UpSquare square, UpLine line,
                        mpz_srcptr value) {
  const UpWythoffTable *table = up_wythoff_table(worker, square);
  const UpQueen *queen = up_queens_get(listing->position, listing->queen);
  const guint left = up_line_changes_x(line);
  const guint down = up_line_changes_y(line);

  while (table != NULL && mpz_cmp_ui(value, up_wythoff_table_get(worker, table, square)) != 0) {
    if (square.x < left || square.y < down || up_worker_tick(worker))
      return;
    square = (UpSquare){square.x - left, square.y - down};
  }
  if (table != NULL && up_queen_reaches_square(queen, square))
    up_move_list_take(listing->list, up_queens_move_to_square(listing->position, listing->side,
                                                              listing->queen, square));
}

/* For a value below the queen's bounds. Her two shorter lines have no lower bounds than hers, and
 * on the longest the value lies no further out than itself plus twice her lesser coordinate. */
static void search_longest_line(UpWorker *worker, const Listing *listing, mpz_srcptr value) {
  const UpQueen *queen = up_queens_get(listing->position, listing->queen);
  const UpLine line = lesser(queen) == queen->x ? UP_LINE_DOWN : UP_LINE_LEFT;
  UpQueen nearer = {.is_losing = false};

  mpz_init_set(nearer.x, lesser(queen));
  mpz_init_set(nearer.y, value);
  mpz_addmul_ui(nearer.y, nearer.x, 2);
  if (line == UP_LINE_LEFT)
    mpz_swap(nearer.x, nearer.y);
  if (is_on_edge(queen))
    up_move_list_take(listing->list, up_queens_move(listing->position, listing->side,
                                                    listing->queen, nearer.x, nearer.y));
  else
    search_line(worker, listing, up_queen_square(&nearer), line, value);
  mpz_clears(nearer.x, nearer.y, NULL);
}

static void list_moves_to_value(UpWorker *worker, const Listing *listing, mpz_srcptr value) {
  const UpQueen *queen = up_queens_get(listing->position, listing->queen);
  const int order = compare_with_bounds(value, queen);

  if (mpz_sgn(value) == 0)
    list_moves_to_losing(listing, UP_WYTHOFF_NORMAL);
  else if (order < 0)
    search_longest_line(worker, listing, value);
  else if (order == 0 && !is_on_edge(queen))
    for (UpLine line = 0; line < UP_N_QUEEN_LINES; line++)
      search_line(worker, listing, up_queen_square(queen), line, value);
}

/* The whole board */

typedef struct {
  guint count;
  const UpQueen *queens[UP_LIMIT_QUEENS];
} Unpaired;

static bool are_twins(const UpQueen *a, const UpQueen *b) {
  return mpz_cmp(lesser(a), lesser(b)) == 0 && mpz_cmp(greater(a), greater(b)) == 0;
}

/* The queens but for one, which may be none. Two on one square or on mirror images cancel, and the
 * hardest of the rest comes first. */
static Unpaired find_unpaired(const UpPosition *position, guint left_out) {
  Unpaired rest = {0};

  for (guint i = 0; i < up_queens_count(position); i++) {
    const UpQueen *queen = up_queens_get(position, i);
    guint twin = 0;

    if (i == left_out)
      continue;
    while (twin < rest.count && !are_twins(queen, rest.queens[twin]))
      twin++;
    if (twin < rest.count)
      rest.queens[twin] = rest.queens[--rest.count];
    else
      rest.queens[rest.count++] = queen;
  }
  for (guint i = 1; i < rest.count; i++) {
    const UpQueen *queen = rest.queens[i];

    if (queen_effort(queen) > queen_effort(rest.queens[0])) {
      rest.queens[i] = rest.queens[0];
      rest.queens[0] = queen;
    }
  }
  return rest;
}

static void add_values(UpWorker *worker, const Unpaired *rest, guint first, mpz_ptr total) {
  for (guint i = first; i < rest->count; i++)
    add_grundy(worker, rest->queens[i], total);
}

static void grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  const Unpaired rest = find_unpaired(position, UP_LIMIT_QUEENS);

  mpz_set_ui(value, 0);
  add_values(worker, &rest, 0, value);
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  const Unpaired rest = find_unpaired(position, UP_LIMIT_QUEENS);
  mpz_t needed;

  if (rest.count == 0)
    return mpz_sgn(value) == 0;
  mpz_init_set(needed, value);
  add_values(worker, &rest, 1, needed);
  const bool has = queen_has_value(worker, rest.queens[0], needed);
  mpz_clear(needed);
  return has;
}

static double effort(const UpPosition *position) {
  const Unpaired rest = find_unpaired(position, UP_LIMIT_QUEENS);

  return rest.count > 0 ? queen_effort(rest.queens[0]) : 0;
}

static bool can_move(const UpQueen *queen) {
  return mpz_sgn(greater(queen)) > 0;
}

static void moves_to(UpWorker *worker, const UpPosition *position, UpSide side, mpz_srcptr target,
                     UpMoveList *list) {
  mpz_t needed;

  /* No move keeps the value, and this may be known where no queen's own value is. */
  if (effort(position) == 0 && equals(worker, position, target))
    return;
  mpz_init(needed);
  for (guint i = 0; i < up_queens_count(position) && !list->truncated && !worker->halted; i++) {
    if (!can_move(up_queens_get(position, i)) || !up_queens_is_first_there(position, i))
      continue;

    const Unpaired others = find_unpaired(position, i);
    mpz_set(needed, target);
    add_values(worker, &others, 0, needed);
    list_moves_to_value(worker, &(Listing){position, side, i, list}, needed);
    up_worker_poll(worker);
  }
  mpz_clear(needed);
}

/* Misère play */

static void expand(const UpPart *part, UpSide side, UpParts *options);

static UpAssessment assess(UpWorker *worker G_GNUC_UNUSED, const UpPart *part) {
  return (UpAssessment){-1, 1, .size = (gint32)(part->words[0] + part->words[1])};
}

static void add_part(UpParts *parts, guint x, guint y) {
  static const UpKernel kernel = {.expand = expand, .assess = assess};
  const guint32 key[] = {MIN(x, y), MAX(x, y)};

  if (key[1] > 0)
    up_parts_add(parts, &kernel, 0, false, key, G_N_ELEMENTS(key));
}

static void expand(const UpPart *part, UpSide side G_GNUC_UNUSED, UpParts *options) {
  for (UpLine line = 0; line < UP_N_QUEEN_LINES; line++) {
    const guint left = up_line_changes_x(line);
    const guint down = up_line_changes_y(line);

    for (guint x = part->words[0], y = part->words[1];
         x >= left && y >= down && up_parts_begin_option(options);)
      add_part(options, x -= left, y -= down);
  }
}

static void split_for_misere(const UpPosition *position, UpParts *parts) {
  for (guint i = 0; i < up_queens_count(position); i++) {
    const UpSquare square = up_queen_square(up_queens_get(position, i));

    if (up_wythoff_is_within_reach(square))
      add_part(parts, square.x, square.y);
    else
      up_worker_halt(parts->worker, UP_ERROR_REACH,
                     _("misère play has a formula for a lone queen only, and a search has a limit "
                       "of %d squares"),
                     UP_LIMIT_WYTHOFF_SQUARES);
  }
}

/* Returns how many queens can move, and sets the last of them. */
static guint count_movers(const UpPosition *position, guint *last) {
  guint count = 0;

  for (guint i = 0; i < up_queens_count(position); i++)
    if (can_move(up_queens_get(position, i))) {
      *last = i;
      count++;
    }
  return count;
}

static bool wins_misere_alone(UpWorker *worker G_GNUC_UNUSED, const UpPosition *position,
                              bool *wins) {
  guint index = 0;
  const guint count = count_movers(position, &index);
  const UpQueen *queen = count == 1 ? up_queens_get(position, index) : NULL;

  *wins = queen == NULL || !up_wythoff_is_losing(queen->x, queen->y, UP_WYTHOFF_MISERE);
  return count <= 1;
}

static void list_misere_winning(UpWorker *worker G_GNUC_UNUSED, const UpPosition *position,
                                UpSide side, UpMoveList *list) {
  guint index = 0;

  if (count_movers(position, &index) == 1)
    list_moves_to_losing(&(Listing){position, side, index, list}, UP_WYTHOFF_MISERE);
}

const UpRuleset up_wythoff = {
    .name = "Wythoff",
    .usage = "Wythoff(x, y), Wythoff(x1, y1, x2, y2, ...)",
    .title = N_("Wythoff’s Queen"),
    .rules = N_("Move one queen any distance left, down, or diagonally down and left. Whoever "
                "brings the last queen to the corner wins."),
    .example = "7,5",
    .shape = UP_SHAPE_QUEEN,
    .editing = &up_queens_editing,
    .read = up_queens_read,
    .print = up_queens_print,
    .clear = up_queens_clear,
    .list_moves = up_queens_list_moves,
    .read_move = up_queens_read_move,
    .play = up_queens_play,
    .negate = up_position_ref,
    .solver = &(const UpGrundySolver){grundy, equals, moves_to, effort},
    .misere = &(const UpMisereRules){.split = split_for_misere,
                                     .wins_alone = wins_misere_alone,
                                     .list_winning = list_misere_winning},
};
