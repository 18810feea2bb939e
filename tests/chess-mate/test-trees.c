/* Long forced lines with a few branches: the paper's trees and stairs, built to any size. */
#include "tests/chess-mate/searches.h"

enum {
  HEIGHT = 3,              /* of the full binary tree; the edges at height h are 2^h cells long */
  TOP = (2 << HEIGHT) - 2, /* the rank of its leaves */
  MARGIN = 6,
  STAIRS = 12,
};

static void put(GArray *men, char letter, gint64 x, gint64 y, gint64 z) {
  const UpPlaced placed = {{x, y, z}, letter == '.' ? (UpMan){0} : up_man_of_letter(letter)};

  g_array_append_val(men, placed);
}

/* The last word on a square stands. */
static UpChess *build(const GArray *men, guint dimensions, UpSide turn) {
  g_autoptr(UpChess) empty = up_chess_new(&(UpChessParts){.dimensions = dimensions}, NULL);

  return up_chess_change(empty, (const UpPlaced *)men->data, men->len, turn, NULL);
}

static GArray *filled_with(char letter) {
  GArray *men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  for (gint64 y = -MARGIN; y <= TOP + MARGIN; y++)
    for (gint64 x = -TOP - MARGIN; x <= TOP + MARGIN; x++)
      put(men, letter, x, y, 0);
  return men;
}

/* A cell, whose parent is at x − slant. */
typedef void (*CellFunc)(GArray *men, gint64 x, gint64 y, gint64 slant);

static void grow(GArray *men, CellFunc add_cell, gint64 x, gint64 y, guint height) {
  const gint64 length = 1 << height;

  for (gint64 slant = -1; slant <= 1 && height > 0; slant += 2) {
    for (gint64 i = 1; i <= length; i++)
      add_cell(men, x + slant * i, y + i, slant);
    grow(men, add_cell, x + slant * length, y + length, height - 1);
  }
}

/* It takes the verdict. */
static void assert_mate(UpChessVerdict *owned, guint length) {
  g_autoptr(UpChessVerdict) verdict = owned;

  g_assert_cmpint(verdict->basis, ==, UP_CHESS_PROVED);
  g_assert_cmpuint(length_of(verdict), ==, length);
}

static void add_cell_among_pawns(GArray *men, gint64 x, gint64 y, gint64 slant) {
  put(men, 'R', x + slant, y - 1, 0);
}

/* Figure 13: a pawn checks at each cell. */
static void test_checks(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GArray) men = filled_with('P');

  grow(men, add_cell_among_pawns, 0, 0, HEIGHT);
  put(men, 'R', 1, -1, 0);
  put(men, '.', -1, -1, 0);
  put(men, 'k', 0, 0, 0);

  g_autoptr(UpChess) chess = build(men, 2, UP_LEFT);
  assert_mate(search_briefly(worker, chess), TOP + 1);
}

static void add_cell_among_rooks(GArray *men, gint64 x, gint64 y, G_GNUC_UNUSED gint64 slant) {
  put(men, '.', x, y, 0);
  put(men, 'B', x - 1, y, 0);
  put(men, 'B', x + 1, y, 0);
  put(men, 'B', x, y - 1, 0);
  put(men, 'B', x, y + 1, 0);
}

static void add_dead_end(GArray *men, gint64 x, gint64 y, gint64 slant) {
  add_cell_among_rooks(men, x + slant, y + 1, slant);
  add_cell_among_rooks(men, x + 2 * slant, y + 2, slant);
  put(men, 'P', x + slant, y + 1, 0);
  put(men, 'P', x + slant, y, 0);
}

/* Figure 12: White's king follows Black's, who has no other move than to climb. */
static void test_zugzwang(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const gint64 length = 1 << HEIGHT;
  g_autoptr(GArray) men = filled_with('R');

  for (gint64 i = -2; i <= length; i++) {
    add_cell_among_rooks(men, i, i, 1);
    if (i > 2)
      add_cell_among_rooks(men, 4 - i, i, -1);
  }
  add_dead_end(men, length, length, 1);
  add_dead_end(men, 4 - length, length, -1);
  put(men, 'K', -2, -2, 0);
  put(men, 'k', 0, 0, 0);

  g_autoptr(UpChess) chess = build(men, 2, UP_RIGHT);
  assert_mate(search_fully(worker, chess), length + 2);
}

/* Figure 17, closed by a black pawn. */
static void test_stairs(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const rows[] = {"P.P", "P.P", "pPp", "PpP", ".P."};
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  for (gint64 z = -3; z < STAIRS + 3; z++)
    for (guint row = 0; row < G_N_ELEMENTS(rows); row++)
      for (gint64 x = -1; x <= 1; x++)
        put(men, rows[row][x + 1], x, z + 1 - row, z);
  put(men, '.', 0, -3, -2);
  put(men, 'P', 0, -2, -2);
  put(men, 'k', 0, 0, 0);
  put(men, 'p', 0, STAIRS, STAIRS);

  g_autoptr(UpChess) chess = build(men, 3, UP_LEFT);
  assert_mate(search_briefly(worker, chess), STAIRS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/trees/checks", test_checks);
  test_add_job("/trees/zugzwang", test_zugzwang);
  test_add_job("/trees/stairs", test_stairs);
  return g_test_run();
}
