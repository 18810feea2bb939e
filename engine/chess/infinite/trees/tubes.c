/* Trees in space. A node with several children is a branching layer, and one with a single child is
 * a stretch of stair.
 *
 * Seen along the stairs, a stair is a point, main diagonals all run one way, and side channels run
 * across them. The layout has no crossing in that view, so nothing collides at any height: each
 * side channel that leads to a layer is long enough to pass all that its later siblings carry. */
#include "engine/chess/infinite/trees/layout.h"
#include "engine/chess/infinite/trees/tiles.h"

enum {
  /* In cells along a channel. */
  STEPS_FOR_NODE = 2, /* on a stair */
  STEPS_IN_ENTRY = 3, /* of stair, before the main diagonal */
  TO_FIRST_FORK = 8,  /* from the start of a main diagonal */
  BETWEEN_FORKS = 6,  /* one more than a junction's ranks */
  SIDE_IN_JUNCTION = 2,
  PAST_END = 2, /* of walls, which guard each other */

  /* In cells across the main diagonals. */
  TO_STAIR = 5, /* by the shortest side channel */
  STAIR_BREADTH = 2,
  LAYER_BREADTH = 8, /* with its cages and its dead ends */
  CLEARANCE = 5,

  FRAME_PAST_END = 3, /* of an endless diagonal */
};

static const UpCoord stair_step = {0, 1, 1};
static const UpCoord main_step = {1, 1, 0};
static const UpCoord side_step = {-1, 1, 0};

/* From the first cell. White's king has the other colour, so no black bishop can ever check him,
 * and he lies on no line of a white bishop. */
static const UpCoord room_place = {7, -2, 0};

typedef struct {
  guint breadth;  /* of its subtree, beyond its stair */
  guint detour;   /* cells that its side channel has beyond the least */
  bool has_layer; /* somewhere in its subtree */
} Place;

typedef struct {
  UpLayout *layout;
  const UpFiniteTree *tree;
  GArray *tiles[UP_N_TILES];
  Place *places;
} Builder;

static bool is_layer(const UpFiniteNode *node) {
  return node->n_children > 1 || (node->n_children == 1 && node->has_more);
}

static void measure(Builder *builder, guint node) {
  g_autoptr(GArray) children = up_finite_tree_children(builder->tree, node);
  Place *place = &builder->places[node];

  if (!is_layer(up_finite_tree_node(builder->tree, node))) {
    *place = children->len > 0 ? builder->places[node + 1] : (Place){.breadth = STAIR_BREADTH};
    return;
  }

  guint taken = 0;
  for (guint i = children->len; i-- > 0;) {
    const guint index = g_array_index(children, guint, i);
    Place *child = &builder->places[index];

    if (up_finite_tree_node(builder->tree, index)->n_children == 0)
      continue;
    if (child->has_layer && taken > 0)
      child->detour = taken + CLEARANCE - TO_STAIR;
    taken = MAX(taken, TO_STAIR + child->detour + child->breadth);
  }
  *place = (Place){.breadth = MAX(taken, LAYER_BREADTH), .has_layer = true};
}

static void lay(const Builder *builder, UpTile tile, UpCoord square) {
  const GArray *men = builder->tiles[tile];

  for (guint i = 0; i < men->len; i++) {
    const UpPlaced *placed = &g_array_index(men, UpPlaced, i);

    up_layout_put(builder->layout, up_coord_add(square, placed->square), placed->man);
  }
}

/* Digs on from a cell, with a tile round each new one. */
static guint tunnel(const Builder *builder, guint cell, UpTile tile, UpCoord step, guint count,
                    guint node) {
  for (guint i = 0; i < count && builder->layout->error == NULL; i++) {
    cell = up_layout_dig(builder->layout, cell, step, 1, node);
    lay(builder, tile, up_layout_square(builder->layout, cell));
  }
  return cell;
}

/* A black pawn on the next square makes a cell a dead end. */
static void close_after(const Builder *builder, guint cell, UpTile tile, UpCoord step) {
  const UpCoord end = up_layout_square(builder->layout, cell);

  up_layout_put(builder->layout, up_coord_add(end, step), (UpMan){UP_PAWN, UP_RIGHT});
  for (guint i = 1; i <= PAST_END; i++)
    lay(builder, tile, up_coord_along(end, step, i));
}

static void leave_open_after(const Builder *builder, guint cell) {
  UpLayout *layout = builder->layout;
  g_autoptr(GArray) men = g_array_copy(builder->tiles[UP_TILE_MAIN]);
  const UpCoord next = up_coord_add(up_layout_square(layout, cell), main_step);

  for (guint i = 0; i < men->len; i++) {
    UpPlaced *placed = &g_array_index(men, UpPlaced, i);

    placed->square = up_coord_add(next, placed->square);
  }
  up_layout_repeat(layout, (const UpPlaced *)men->data, men->len, &main_step, 1);
  g_array_append_val(layout->embedding->open_ends, cell);
  layout->embedding->frame =
      up_box_including(layout->embedding->frame, up_coord_along(next, main_step, FRAME_PAST_END));
}

/* From the last cell of a stair so far, up to a node's own cell. */
static void climb(const Builder *builder, guint cell, guint node) {
  const UpFiniteNode *own = up_finite_tree_node(builder->tree, node);

  if (is_layer(own)) {
    cell = up_layout_dig(builder->layout, cell, stair_step, STEPS_IN_ENTRY + 1, node);
  } else {
    cell = tunnel(builder, cell, UP_TILE_STAIR, stair_step, STEPS_FOR_NODE, node);
    if (own->n_children == 0)
      close_after(builder, cell, UP_TILE_STAIR, stair_step);
  }
  *up_layout_node_cell(builder->layout, node) = cell;
}

static void branch_off(const Builder *builder, guint fork, guint child) {
  UpLayout *layout = builder->layout;
  guint cell = up_layout_dig(layout, fork, side_step, SIDE_IN_JUNCTION, child);

  if (up_finite_tree_node(builder->tree, child)->n_children == 0) {
    cell = tunnel(builder, cell, UP_TILE_SIDE, side_step, 1, child);
    close_after(builder, cell, UP_TILE_SIDE, side_step);
    *up_layout_node_cell(layout, child) = cell;
    return;
  }
  cell = tunnel(builder, cell, UP_TILE_SIDE, side_step, builder->places[child].detour, child);
  cell = tunnel(builder, cell, UP_TILE_FOOT, side_step, 1, child);
  cell = up_layout_dig(layout, cell, side_step, 2, child);
  cell = up_layout_dig(layout, cell, stair_step, 1, child);
  climb(builder, tunnel(builder, cell, UP_TILE_STAIR, stair_step, 1, child), child);
}

static void build_layer(const Builder *builder, guint node) {
  UpLayout *layout = builder->layout;
  g_autoptr(GArray) children = up_finite_tree_children(builder->tree, node);
  guint cell = *up_layout_node_cell(layout, node);

  lay(builder, UP_TILE_ENTRY, up_layout_square(layout, cell));
  cell = up_layout_dig(layout, cell, main_step, TO_FIRST_FORK - BETWEEN_FORKS / 2, node);
  for (guint i = 0; i < children->len; i++) {
    cell = up_layout_dig(layout, cell, main_step, BETWEEN_FORKS / 2, node);
    lay(builder, UP_TILE_JUNCTION, up_layout_square(layout, cell));
    branch_off(builder, cell, g_array_index(children, guint, i));
    cell = up_layout_dig(layout, cell, main_step, BETWEEN_FORKS / 2 - 1, node);
    cell = tunnel(builder, cell, UP_TILE_MAIN, main_step, 1, node);
  }
  if (up_finite_tree_node(builder->tree, node)->has_more)
    leave_open_after(builder, cell);
  else
    close_after(builder, cell, UP_TILE_MAIN, main_step);
}

/* The king has just been checked up a stair, as in Figure 17. */
static void build_start(const Builder *builder) {
  UpLayout *layout = builder->layout;
  const UpCoord king = {0};
  const GArray *room = builder->tiles[UP_TILE_ROOM];

  lay(builder, UP_TILE_CLIMBED, up_coord_along(king, stair_step, -(guint64)2));
  lay(builder, UP_TILE_STAIR, up_coord_subtract(king, stair_step));
  lay(builder, UP_TILE_STAIR, king);
  up_layout_put(layout, king, (UpMan){UP_KING, UP_RIGHT});
  lay(builder, UP_TILE_ROOM, room_place);
  for (guint i = 0; i < room->len; i++)
    layout->embedding->room = up_box_including(
        layout->embedding->room, up_coord_add(room_place, g_array_index(room, UpPlaced, i).square));
  climb(builder, up_layout_begin(layout, king), 0);
}

void up_layout_tubes(UpLayout *layout) {
  UpEmbedding *embedding = layout->embedding;
  const guint size = up_finite_tree_size(embedding->tree);
  g_autofree Place *places = g_new0(Place, size);
  Builder builder = {layout, embedding->tree, .places = places};

  for (UpTile tile = 0; tile < UP_N_TILES; tile++)
    builder.tiles[tile] = up_tile_men(tile);
  for (guint node = size; node-- > 0;)
    measure(&builder, node);
  embedding->frame = UP_EMPTY_BOX;
  build_start(&builder);
  for (guint node = 0; node < size && layout->error == NULL; node++) {
    const UpFiniteNode *own = up_finite_tree_node(embedding->tree, node);

    if (is_layer(own))
      build_layer(&builder, node);
    else if (own->n_children == 1)
      climb(&builder, *up_layout_node_cell(layout, node), node + 1);
  }
  for (guint i = 0; i < layout->men->len; i++)
    embedding->frame =
        up_box_including(embedding->frame, g_array_index(layout->men, UpPlaced, i).square);
  for (UpTile tile = 0; tile < UP_N_TILES; tile++)
    g_array_unref(builder.tiles[tile]);
}
