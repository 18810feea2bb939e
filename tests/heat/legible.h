/* The check that the tests of thermographs share. */
#pragma once

#include "tests/figures/fixtures.h"

/* No label leaves the figure, or touches another. */
static inline void assert_labels_are_clear(const UpFigure *figure) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  UpRect bounds = up_rect_grow((UpRect){0, 0, figure->size.width, figure->size.height}, 1);
  g_assert_cmpuint(seen->labels->len, >=, 4);
  for (guint i = 0; i < seen->labels->len; i++) {
    UpRect ink = g_array_index(seen->labels, SeenLabel, i).ink;
    g_assert_true(up_rect_contains(bounds, (UpPoint){ink.x, ink.y}));
    g_assert_true(up_rect_contains(bounds, (UpPoint){up_rect_right(ink), up_rect_bottom(ink)}));
    for (guint j = 0; j < i; j++)
      g_assert_false(up_rect_meets(ink, g_array_index(seen->labels, SeenLabel, j).ink));
  }
}
