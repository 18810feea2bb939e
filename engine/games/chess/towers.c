#include "engine/games/chess/towers.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  GArray *listed; /* all three of UpPlaced */
  GArray *rising;
  GArray *falling;
} Layout;

static void add_man(GArray *men, char letter, gint64 x, gint64 y) {
  g_array_append_vals(men, &(UpPlaced){{x, y, 0}, up_man_of_letter(letter)}, 1);
}

/* A file, read downwards from a rank, with a dot for an empty square. White pawns go on below it
 * without end, and above it too unless it starts with a rook. */
static void add_file(const Layout *layout, gint64 x, gint64 top, const char *letters) {
  const gint64 length = (gint64)strlen(letters);

  if (letters[0] != 'r')
    add_man(layout->rising, 'P', x, top + 1);
  for (gint64 i = 0; i < length; i++)
    if (letters[i] != '.')
      add_man(layout->listed, letters[i], x, top - i);
  add_man(layout->falling, 'P', x, top - length);
}

static UpCoord rook_of(guint tower) {
  return (UpCoord){6 + 3 * (gint64)tower, 6 + (gint64)tower, 0};
}

static void add_towers(const Layout *layout, guint count) {
  add_file(layout, 4, 5, "");
  add_file(layout, 5, 5, "");
  for (guint tower = 0; tower < count; tower++) {
    const UpCoord rook = rook_of(tower);
    const bool is_last = tower + 1 == count;

    add_file(layout, rook.x, rook.y, tower == 0 ? "rB" : "rB.B");
    add_file(layout, rook.x + 1, rook.y + 1, is_last ? "kP.B" : "PP.B");
    add_file(layout, rook.x + 2, rook.y, is_last ? ".B" : "p");
  }
}

static UpChess *board_new(guint count, gint64 wall, GError **error) {
  g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  g_autoptr(GArray) rising = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  g_autoptr(GArray) falling = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  const Layout layout = {listed, rising, falling};
  const gint64 rank = rook_of(count - 1).y;

  add_towers(&layout, count);
  add_file(&layout, wall - 1, rank, "");
  add_file(&layout, wall, rank, "");
  add_man(listed, 'p', 2, 9);
  add_man(listed, 'K', wall + 3, rank - 2);
  add_man(listed, 'r', wall + 4, rank);

  g_autoptr(UpPattern) above =
      up_pattern_new((const UpPlaced *)rising->data, rising->len, &(UpCoord){0, 1, 0}, 1, NULL);
  g_autoptr(UpPattern) below =
      up_pattern_new((const UpPlaced *)falling->data, falling->len, &(UpCoord){0, -1, 0}, 1, NULL);
  return up_chess_new(&(UpChessParts){2, UP_RIGHT, (const UpPlaced *)listed->data, listed->len,
                                      (UpPattern *[]){above, below}, 2},
                      error);
}

UpPosition *up_chess_towers(guint64 k, GError **error) {
  if (k > UP_LIMIT_TOWERS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for a chain of towers is %d"),
                UP_LIMIT_TOWERS);
    return NULL;
  }

  const guint last = (guint)k - 1;
  const UpCoord rook = rook_of(last);
  const gint64 wall = rook.x + 4;
  g_autofree char *text = g_strdup_printf(UP_TOWERS_PLAN("%u", "%u"), (guint)wall, last, last);
  g_autoptr(UpChessPlan) plan = up_chess_plan_read(text, error);
  g_autoptr(UpChess) chess = plan != NULL ? board_new(last + 1, wall, error) : NULL;
  if (chess == NULL)
    return NULL;
  return up_chess_position_new(&(UpChessGame){.study = {.chess = chess, .plan = plan},
                                              .frame = {{1, 1, 0}, {wall + 6, rook.y + 6, 0}}});
}
