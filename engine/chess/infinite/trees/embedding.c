#include "engine/chess/infinite/trees/embedding.h"

#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/trees/layout.h"

const char *up_tree_style_name(UpTreeStyle style) {
  static const char *const names[UP_N_TREE_STYLES] = {"checks", "zugzwang", "both", "stairs"};

  return names[style];
}

static void clear_embedding(gpointer data) {
  UpEmbedding *embedding = data;

  up_finite_tree_unref(embedding->tree);
  g_clear_pointer(&embedding->chess, up_chess_unref);
  g_array_unref(embedding->cells);
  g_array_unref(embedding->node_cells);
  g_array_unref(embedding->open_ends);
}

UpEmbedding *up_embedding_ref(const UpEmbedding *embedding) {
  return g_atomic_rc_box_acquire((UpEmbedding *)embedding);
}

void up_embedding_unref(UpEmbedding *embedding) {
  g_atomic_rc_box_release_full(embedding, clear_embedding);
}

static UpBox shifted(UpBox box, UpCoord shift) {
  if (up_box_is_empty(box))
    return box;
  return (UpBox){up_coord_add(box.low, shift), up_coord_add(box.high, shift)};
}

/* Moves everything, so that the frame starts at a1 of layer 0. */
static bool settle(UpEmbedding *embedding, const UpChess *chess, GError **error) {
  const UpCoord shift = up_coord_subtract((UpCoord){1, 1, 0}, embedding->frame.low);

  embedding->chess = up_chess_carry_all(chess, &(UpCarry){.to = shift}, error);
  embedding->frame = shifted(embedding->frame, shift);
  embedding->room = shifted(embedding->room, shift);
  embedding->centre = up_coord_along(embedding->centre, shift, 2);
  for (guint i = 0; i < embedding->cells->len; i++) {
    UpChannelCell *cell = &g_array_index(embedding->cells, UpChannelCell, i);

    cell->square = up_coord_add(cell->square, shift);
  }
  return embedding->chess != NULL;
}

UpEmbedding *up_embedding_new(const UpFiniteTree *tree, UpTreeStyle style, GError **error) {
  g_autoptr(UpEmbedding) embedding = g_atomic_rc_box_new0(UpEmbedding);
  g_autoptr(GArray) men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  g_autoptr(GPtrArray) patterns = g_ptr_array_new_with_free_func((GDestroyNotify)up_pattern_unref);
  UpLayout layout = {embedding, men, patterns, UP_LEFT, NULL};

  embedding->tree = up_finite_tree_ref(tree);
  embedding->style = style;
  embedding->room = UP_EMPTY_BOX;
  embedding->cells = g_array_new(FALSE, FALSE, sizeof(UpChannelCell));
  embedding->open_ends = g_array_new(FALSE, FALSE, sizeof(guint));
  embedding->node_cells =
      g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), up_finite_tree_size(tree));
  (style == UP_BY_STAIRS ? up_layout_tubes : up_layout_flat)(&layout);
  if (layout.error != NULL) {
    g_propagate_error(error, layout.error);
    return NULL;
  }

  const UpChessParts parts = {style == UP_BY_STAIRS ? 3 : 2,       layout.turn,
                              (const UpPlaced *)men->data,         men->len,
                              (UpPattern *const *)patterns->pdata, patterns->len};
  g_autoptr(UpChess) chess = up_chess_new(&parts, error);
  return chess != NULL && settle(embedding, chess, error) ? g_steal_pointer(&embedding) : NULL;
}

guint up_embedding_find(const UpEmbedding *embedding, UpCoord square) {
  for (guint cell = 0; cell < embedding->cells->len; cell++)
    if (up_coord_equal(up_embedding_cell(embedding, cell)->square, square))
      return cell;
  for (guint i = 0; i < embedding->open_ends->len; i++) {
    const guint cell = g_array_index(embedding->open_ends, guint, i);
    const UpCoord end = up_embedding_cell(embedding, cell)->square;

    if (square.z == end.z && square.y > end.y &&
        (UpWide)square.x - end.x == (UpWide)square.y - end.y)
      return cell;
  }
  return UP_NO_CELL;
}
