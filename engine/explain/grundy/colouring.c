#include "engine/explain/grundy/colouring.h"

#define UNMARKED G_MAXUINT

/* The squares that she can move to, or with a direction of 1 those that she can come from. */
static GArray *along_lines(guint side, UpSquare from, int direction) {
  GArray *squares = g_array_new(FALSE, FALSE, sizeof(UpSquare));

  for (UpLine line = 0; line < UP_N_QUEEN_LINES; line++)
    for (UpSquare to = from;;) {
      to.x += (guint)(direction * up_line_changes_x(line));
      to.y += (guint)(direction * up_line_changes_y(line));
      if (to.x >= side || to.y >= side)
        break;
      g_array_append_val(squares, to);
    }
  return squares;
}

static bool has_only_circles_ahead(const UpColouring *colouring, UpSquare square) {
  g_autoptr(GArray) ahead = along_lines(colouring->side, square, -1);

  for (guint i = 0; i < ahead->len; i++) {
    const UpColour *colour = up_colouring_at(colouring, g_array_index(ahead, UpSquare, i));

    if (colour->step == UNMARKED || up_colour_is_losing(colour))
      return false;
  }
  return true;
}

/* These two return how many squares they mark. */
static guint add_crosses(UpColouring *colouring) {
  const guint side = colouring->side;
  guint count = 0;

  for (guint i = 0; i < side * side; i++)
    if (colouring->squares[i].step == UNMARKED &&
        has_only_circles_ahead(colouring, (UpSquare){i % side, i / side})) {
      colouring->squares[i].step = colouring->n_steps;
      count++;
    }
  return count;
}

static guint add_circles(UpColouring *colouring) {
  const guint side = colouring->side;
  guint count = 0;

  for (guint i = 0; i < side * side; i++) {
    if (colouring->squares[i].step != colouring->n_steps - 1)
      continue;

    const UpSquare cross = {i % side, i / side};
    g_autoptr(GArray) behind = along_lines(side, cross, 1);
    for (guint j = 0; j < behind->len; j++) {
      const UpSquare square = g_array_index(behind, UpSquare, j);
      UpColour *colour = &colouring->squares[square.y * side + square.x];

      if (colour->step == UNMARKED) {
        *colour = (UpColour){colouring->n_steps, cross};
        count++;
      }
    }
  }
  return count;
}

UpColouring *up_colouring_new(guint side) {
  UpColouring *colouring = g_malloc0(sizeof *colouring + (gsize)side * side * sizeof(UpColour));

  colouring->side = side;
  for (guint i = 0; i < side * side; i++)
    colouring->squares[i].step = UNMARKED;
  for (guint n_left = side * side; n_left > 0; colouring->n_steps++)
    n_left -= colouring->n_steps % 2 == 0 ? add_crosses(colouring) : add_circles(colouring);
  return colouring;
}
