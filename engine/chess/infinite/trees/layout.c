#include "engine/chess/infinite/trees/layout.h"

#include <glib/gi18n-lib.h>

static bool has_room(UpLayout *layout) {
  if (layout->error == NULL &&
      MAX(layout->men->len, layout->embedding->cells->len) >= UP_LIMIT_LISTED)
    g_set_error(&layout->error, UP_ERROR, UP_ERROR_LIMIT,
                _("the tree needs more than the limit of %d listed pieces"), UP_LIMIT_LISTED);
  return layout->error == NULL;
}

void up_layout_put(UpLayout *layout, UpCoord square, UpMan man) {
  const UpPlaced placed = {square, man};

  if (has_room(layout))
    g_array_append_val(layout->men, placed);
}

void up_layout_repeat(UpLayout *layout, const UpPlaced *men, guint n_men, const UpCoord *vectors,
                      guint n_vectors) {
  UpPattern *pattern =
      layout->error == NULL ? up_pattern_new(men, n_men, vectors, n_vectors, &layout->error) : NULL;

  if (pattern != NULL)
    g_ptr_array_add(layout->patterns, pattern);
}

guint up_layout_begin(UpLayout *layout, UpCoord square) {
  const UpChannelCell first = {square, UP_NO_CELL, 0};

  g_array_append_val(layout->embedding->cells, first);
  return 0;
}

guint up_layout_dig(UpLayout *layout, guint cell, UpCoord step, guint count, guint node) {
  GArray *cells = layout->embedding->cells;

  for (guint i = 0; i < count && has_room(layout); i++) {
    const UpChannelCell next = {up_coord_add(up_layout_square(layout, cell), step), cell, node};

    cell = cells->len;
    g_array_append_val(cells, next);
  }
  return cell;
}
