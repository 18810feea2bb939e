/* Trees on a flat board. Every channel runs up a diagonal, in an endless field of white men.
 *
 * A subtree keeps to a rectangle whose sides are diagonals and whose lowest corner is its root. At
 * a fork, one of the two channels is long enough to clear the other's rectangle. A node with more
 * than two children is a row of forks. */
#include "engine/chess/infinite/trees/layout.h"

enum {
  SPACING = 3, /* between channels: with less, the men between them would be unguarded */
  MARGIN = 3,  /* of men round the channels */
  SEAM = 2,    /* empty files between a position and its dual */
};

static const UpCoord up_left = {-1, 1, 0};
static const UpCoord up_right = {1, 1, 0};
static const UpMan white_pawn = {UP_PAWN, UP_LEFT};
static const UpMan white_rook = {UP_ROOK, UP_LEFT};

/* In diagonal steps. */
typedef struct {
  guint64 left;
  guint64 right;
} Span;

typedef struct {
  Span extent; /* of its subtree */
  Span fork;   /* to it, and on to its next sibling or that one's fork */
} Place;

/* Forks to a child on the left and to the rest on the right, in the squarer of the two ways. */
static Span fork_between(Place *child, Span rest) {
  const Span own = child->extent;
  const Span wide = {MAX(SPACING + own.left, rest.left), own.right + SPACING + rest.right};
  const Span tall = {rest.left + SPACING + own.left, MAX(own.right, SPACING + rest.right)};

  if (MAX(wide.left, wide.right) <= MAX(tall.left, tall.right)) {
    child->fork = (Span){SPACING, own.right + SPACING};
    return wide;
  }
  child->fork = (Span){rest.left + SPACING, SPACING};
  return tall;
}

static Span lead_to_only_child(Place *child) {
  const Span own = child->extent;

  child->fork = own.left < own.right ? (Span){SPACING, 0} : (Span){0, SPACING};
  return (Span){own.left + child->fork.left, own.right + child->fork.right};
}

static void measure(const UpFiniteTree *tree, guint node, Place *places) {
  g_autoptr(GArray) children = up_finite_tree_children(tree, node);

  if (children->len == 1) {
    places[node].extent = lead_to_only_child(&places[node + 1]);
    return;
  }
  for (guint i = children->len; i-- > 0;) {
    Place *child = &places[g_array_index(children, guint, i)];

    places[node].extent =
        i + 1 == children->len ? child->extent : fork_between(child, places[node].extent);
  }
}

static void dig_to_children(UpLayout *layout, guint node, const Place *places) {
  g_autoptr(GArray) children = up_finite_tree_children(layout->embedding->tree, node);
  guint cell = *up_layout_node_cell(layout, node);

  if (children->len == 1) {
    const Span step = places[node + 1].fork;

    *up_layout_node_cell(layout, node + 1) =
        up_layout_dig(layout, cell, step.left > 0 ? up_left : up_right, SPACING, node + 1);
  }
  for (guint i = 0; i + 1 < children->len; i++) {
    const guint child = g_array_index(children, guint, i);
    const guint next = g_array_index(children, guint, i + 1);
    const bool is_last = i + 2 == children->len;

    *up_layout_node_cell(layout, child) =
        up_layout_dig(layout, cell, up_left, places[child].fork.left, child);
    cell = up_layout_dig(layout, cell, up_right, places[child].fork.right, is_last ? next : node);
    *up_layout_node_cell(layout, next) = cell;
  }
}

/* Returns the field: the box of the channels, with a margin. */
static UpBox dig_channels(UpLayout *layout) {
  const UpEmbedding *embedding = layout->embedding;
  const guint size = up_finite_tree_size(embedding->tree);
  g_autofree Place *places = g_new0(Place, size);
  UpBox box = UP_EMPTY_BOX;

  for (guint node = size; node-- > 0;)
    measure(embedding->tree, node, places);
  *up_layout_node_cell(layout, 0) =
      up_layout_dig(layout, up_layout_begin(layout, (UpCoord){0}), up_right, SPACING, 0);
  for (guint node = 0; node < size; node++)
    dig_to_children(layout, node, places);
  for (guint cell = 0; cell < embedding->cells->len; cell++)
    box = up_box_including(box, up_layout_square(layout, cell));
  return up_box_grown(box, MARGIN, 2);
}

static void fill_quadrant(UpLayout *layout, UpCoord corner, UpMan man, gint64 sign) {
  const UpCoord vectors[] = {{sign, 0, 0}, {0, sign, 0}};

  up_layout_repeat(layout, &(UpPlaced){corner, man}, 1, vectors, G_N_ELEMENTS(vectors));
}

/* Of the two squares from which a pawn would guard a cell, the king comes from one, and the other
 * holds a rook. So the cells are the only squares that he may enter. */
static void place_rooks(UpLayout *layout) {
  const UpEmbedding *embedding = layout->embedding;

  up_layout_put(layout, (UpCoord){0}, (UpMan){UP_KING, UP_RIGHT});
  up_layout_put(layout, (UpCoord){-1, -1, 0}, (UpMan){0});
  up_layout_put(layout, (UpCoord){1, -1, 0}, white_rook);
  for (guint i = 1; i < embedding->cells->len; i++) {
    const UpChannelCell *cell = up_embedding_cell(embedding, i);
    const UpCoord before = up_layout_square(layout, cell->previous);

    up_layout_put(layout, (UpCoord){2 * cell->square.x - before.x, before.y, 0}, white_rook);
  }
}

static void build_checks(UpLayout *layout, UpBox field) {
  const UpCoord king = {field.low.x - 2, field.low.y - 2, 0};

  place_rooks(layout);
  fill_quadrant(layout, field.low, white_pawn, 1);
  up_layout_put(layout, king, (UpMan){UP_KING, UP_LEFT});
  layout->embedding->frame = (UpBox){{king.x - 1, king.y - 1, 0}, field.high};
}

static void build_both(UpLayout *layout, UpBox field) {
  const UpCoord centre = {2 * field.low.x - SEAM - 1, field.low.y + field.high.y, 0};

  place_rooks(layout);
  for (guint i = 0, count = layout->men->len; i < count; i++) {
    UpPlaced placed = g_array_index(layout->men, UpPlaced, i);

    if (placed.man.kind != UP_NO_MAN)
      placed.man.side = up_opponent(placed.man.side);
    up_layout_put(layout, up_coord_subtract(centre, placed.square), placed.man);
  }
  fill_quadrant(layout, field.low, white_pawn, 1);
  fill_quadrant(layout, up_coord_subtract(centre, field.low), (UpMan){UP_PAWN, UP_RIGHT}, -1);
  layout->embedding->centre = centre;
  layout->embedding->frame =
      (UpBox){{centre.x - field.high.x, field.low.y - 1, 0}, {field.high.x, field.high.y + 1, 0}};
}

/* Empties a square of the channel, and lines it with bishops, who can never enter it. */
static void line_with_bishops(UpCoord square, GArray *changes) {
  const UpPlaced hole = {square, {0}};

  for (guint line = 0; line < UP_N_FLAT_LINES / 2; line++) {
    const UpPlaced bishop = {up_coord_step(square, line, 1), {UP_BISHOP, UP_LEFT}};

    g_array_append_val(changes, bishop);
  }
  g_array_append_val(changes, hole);
}

/* Before a dead end stands a pawn. Once it is taken, the pawn below it mates. */
static void set_traps(const UpLayout *layout, GArray *changes) {
  const UpEmbedding *embedding = layout->embedding;

  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++) {
    const UpCoord bait =
        up_layout_square(layout, up_embedding_node_cell(embedding, node)->previous);
    const UpPlaced pawns[] = {{bait, white_pawn}, {{bait.x, bait.y - 1, 0}, white_pawn}};

    if (up_finite_tree_node(embedding->tree, node)->n_children == 0)
      g_array_append_vals(changes, pawns, G_N_ELEMENTS(pawns));
  }
}

static void build_zugzwang(UpLayout *layout, UpBox field) {
  const GArray *cells = layout->embedding->cells;
  const UpCoord corner = {field.low.x - 2, field.low.y - 2, 0};
  const UpPlaced kings[] = {{{0}, {UP_KING, UP_RIGHT}}, {{-2, -2, 0}, {UP_KING, UP_LEFT}}};
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  line_with_bishops((UpCoord){-2, -2, 0}, changes);
  line_with_bishops((UpCoord){-1, -1, 0}, changes);
  for (guint cell = 0; cell < cells->len && layout->error == NULL; cell++)
    line_with_bishops(up_layout_square(layout, cell), changes);
  set_traps(layout, changes);
  g_array_append_vals(changes, kings, G_N_ELEMENTS(kings));

  /* The sort is stable, and the last word on a square stands. */
  g_array_sort(changes, up_placed_compare);
  for (guint i = 0; i < changes->len; i++) {
    const UpPlaced *placed = &g_array_index(changes, UpPlaced, i);

    if (i + 1 == changes->len || !up_coord_equal(placed[1].square, placed->square))
      up_layout_put(layout, placed->square, placed->man);
  }
  up_layout_repeat(layout, &(UpPlaced){corner, white_pawn}, 1, &(UpCoord){0, 1, 0}, 1);
  up_layout_repeat(layout, &(UpPlaced){{corner.x + 1, corner.y, 0}, white_pawn}, 1,
                   &(UpCoord){1, 0, 0}, 1);
  fill_quadrant(layout, up_coord_add(corner, up_right), white_rook, 1);
  layout->turn = UP_RIGHT;
  layout->embedding->frame = (UpBox){up_coord_subtract(corner, up_right), field.high};
}

void up_layout_flat(UpLayout *layout) {
  const UpTreeStyle style = layout->embedding->style;
  const UpBox field = dig_channels(layout);

  if (layout->error != NULL)
    return;
  if (style == UP_BY_ZUGZWANG)
    build_zugzwang(layout, field);
  else if (style == UP_BY_BOTH)
    build_both(layout, field);
  else
    build_checks(layout, field);
}
