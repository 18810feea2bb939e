/* The plain moves of queens, and their texts. */
#include "engine/games/wythoff/queens.h"

static guint clip(mpz_srcptr coordinate) {
  return mpz_cmp_ui(coordinate, UP_FAR) < 0 ? (guint)mpz_get_ui(coordinate) : UP_FAR;
}

UpSquare up_queen_square(const UpQueen *queen) {
  return (UpSquare){clip(queen->x), clip(queen->y)};
}

bool up_queen_reaches(const UpQueen *queen, mpz_srcptr x, mpz_srcptr y) {
  mpz_t left;
  mpz_t down;

  mpz_inits(left, down, NULL);
  mpz_sub(left, queen->x, x);
  mpz_sub(down, queen->y, y);
  const bool reaches = mpz_sgn(left) == 0
                           ? mpz_sgn(down) > 0
                           : mpz_sgn(left) > 0 && (mpz_sgn(down) == 0 || mpz_cmp(left, down) == 0);
  mpz_clears(left, down, NULL);
  return reaches;
}

bool up_queen_reaches_square(const UpQueen *queen, UpSquare square) {
  mpz_t x;
  mpz_t y;

  mpz_init_set_ui(x, square.x);
  mpz_init_set_ui(y, square.y);
  const bool reaches = up_queen_reaches(queen, x, y);
  mpz_clears(x, y, NULL);
  return reaches;
}

/* What the texts of a queen's moves start with. */
static char *origin_text(const UpPosition *position, guint queen) {
  if (up_queens_count(position) == 1)
    return g_strdup("");

  g_autofree char *x = up_coordinate_text(up_queens_get(position, queen)->x);
  g_autofree char *y = up_coordinate_text(up_queens_get(position, queen)->y);
  return g_strconcat("(", x, ",", y, ")-", NULL);
}

/* A coordinate beside its digits. Those of a huge one are far cheaper to count down than to write.
 */
typedef struct {
  mpz_t number;
  char *digits;
} Counter;

static void counter_init(Counter *counter, mpz_srcptr number) {
  mpz_init_set(counter->number, number);
  counter->digits = up_coordinate_text(number);
}

static void counter_clear(Counter *counter) {
  mpz_clear(counter->number);
  g_free(counter->digits);
}

/* False at 0. */
static bool count_down(Counter *counter) {
  const gsize length = strlen(counter->digits);
  char *digit = counter->digits + length - 1;

  if (mpz_sgn(counter->number) == 0)
    return false;
  mpz_sub_ui(counter->number, counter->number, 1);
  for (; *digit == '0'; digit--)
    *digit = '9';
  --*digit;
  if (counter->digits[0] == '0' && length > 1)
    memmove(counter->digits, counter->digits + 1, length);
  return true;
}

static UpMove make_move(UpSide side, guint queen, const char *origin, const Counter *x,
                        const Counter *y) {
  return (UpMove){.side = side,
                  .text = g_strconcat(origin, "(", x->digits, ",", y->digits, ")", NULL),
                  .n_cells = 3,
                  .cells = {queen, clip(x->number), clip(y->number)}};
}

UpMove up_queens_move(const UpPosition *position, UpSide side, guint queen, mpz_srcptr x,
                      mpz_srcptr y) {
  g_autofree char *origin = origin_text(position, queen);
  Counter to[2];

  counter_init(&to[0], x);
  counter_init(&to[1], y);
  const UpMove move = make_move(side, queen, origin, &to[0], &to[1]);
  counter_clear(&to[0]);
  counter_clear(&to[1]);
  return move;
}

UpMove up_queens_move_to_square(const UpPosition *position, UpSide side, guint queen,
                                UpSquare square) {
  mpz_t x;
  mpz_t y;

  mpz_init_set_ui(x, square.x);
  mpz_init_set_ui(y, square.y);
  const UpMove move = up_queens_move(position, side, queen, x, y);
  mpz_clears(x, y, NULL);
  return move;
}

static void list_line(const UpPosition *position, UpSide side, guint queen, UpLine line,
                      UpMoveList *list) {
  g_autofree char *origin = origin_text(position, queen);
  Counter x;
  Counter y;

  counter_init(&x, up_queens_get(position, queen)->x);
  counter_init(&y, up_queens_get(position, queen)->y);
  while (!list->truncated && (!up_line_changes_x(line) || count_down(&x)) &&
         (!up_line_changes_y(line) || count_down(&y)))
    up_move_list_take(list, make_move(side, queen, origin, &x, &y));
  counter_clear(&x);
  counter_clear(&y);
}

void up_queens_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  for (guint queen = 0; queen < up_queens_count(position) && !list->truncated; queen++)
    if (up_queens_is_first_there(position, queen))
      for (UpLine line = 0; line < UP_N_QUEEN_LINES && !list->truncated; line++)
        list_line(position, side, queen, line, list);
}

/* Passes over the character and any spaces around it, if it is there. */
static bool skip(const char **text, char character) {
  *text += strspn(*text, " ");
  if (**text != character)
    return false;
  *text += 1 + strspn(*text + 1, " ");
  return true;
}

/* The brackets may be left out. */
static bool scan_square(const char **text, mpz_ptr x, mpz_ptr y) {
  const bool is_bracketed = skip(text, '(');

  return up_coordinate_scan(text, x) && skip(text, ',') && up_coordinate_scan(text, y) &&
         skip(text, ')') == is_bracketed;
}

/* The origin may be left out where only one square's queen can make the move. */
static bool read_legal(const UpPosition *position, const char *text, guint *index, mpz_ptr x,
                       mpz_ptr y) {
  guint n_found = 0;
  mpz_t from_x;
  mpz_t from_y;

  mpz_inits(from_x, from_y, NULL);
  bool sound = scan_square(&text, x, y);
  const bool has_origin = sound && skip(&text, '-');
  if (has_origin) {
    mpz_swap(x, from_x);
    mpz_swap(y, from_y);
    sound = scan_square(&text, x, y);
  }
  for (guint i = 0; sound && *text == '\0' && i < up_queens_count(position); i++) {
    const UpQueen *queen = up_queens_get(position, i);

    if ((!has_origin || (mpz_cmp(queen->x, from_x) == 0 && mpz_cmp(queen->y, from_y) == 0)) &&
        up_queen_reaches(queen, x, y) && up_queens_is_first_there(position, i)) {
      *index = i;
      n_found++;
    }
  }
  mpz_clears(from_x, from_y, NULL);
  return n_found == 1;
}

bool up_queens_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  guint queen = 0;
  mpz_t x;
  mpz_t y;

  mpz_inits(x, y, NULL);
  const bool is_legal = read_legal(position, text, &queen, x, y);
  if (is_legal)
    *move = up_queens_move(position, side, queen, x, y);
  mpz_clears(x, y, NULL);
  return is_legal;
}

UpPosition *up_queens_play(const UpPosition *position, UpSide side G_GNUC_UNUSED,
                           const char *text) {
  guint queen = 0;
  mpz_t x;
  mpz_t y;

  mpz_inits(x, y, NULL);
  UpPosition *after =
      read_legal(position, text, &queen, x, y) ? up_queens_put(position, queen, x, y) : NULL;
  mpz_clears(x, y, NULL);
  return after;
}
