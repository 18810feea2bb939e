#include "widgets/figures/climb/tree-picture.h"

#include "engine/language/print.h"
#include "widgets/figures/tree/tree-layout.h"

#define KING 17.0
#define MOST_RADIUS 3.6
#define MOST_PITCH 44.0
#define RANK_SIZE 7.5
#define ROOM_FOR_RANK ((UpSize){20, 11})
#define LEAST_PART 5.0

enum {
  LONGEST_RANK = 12 /* characters */
};

typedef struct {
  UpSketch *sketch;
  const GArray *spots;
  const UpFiniteTree *tree;
  UpPoint origin;
  UpSize pitch; /* between neighbours, and between levels */
  double radius;
} Picture;

static bool has_family(const UpFiniteNode *node) {
  return node->has_more && node->n_children > 0;
}

GArray *up_tree_spots(const UpFiniteTree *tree) {
  const guint size = up_finite_tree_size(tree);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(UpTreeNode));
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(UpPoint));

  for (guint i = 0; i < 2 * size; i++) {
    const UpFiniteNode *node = up_finite_tree_node(tree, i % size);
    const UpTreeNode placed = {i >= size ? i - size
                               : i > 0   ? node->parent
                                         : 0,
                               UP_LEAN_EITHER, .box = {0, 0, 0.5, 0.5}};

    if (i < size || has_family(node))
      g_array_append_val(nodes, placed);
  }
  up_tree_layout((UpTreeNode *)nodes->data, nodes->len,
                 &(UpTreeSpacing){.gap = 0.5, .row_gap = 0.5});
  for (guint i = 0; i < nodes->len; i++) {
    const UpTreeNode *placed = &g_array_index(nodes, UpTreeNode, i);

    g_array_append_vals(spots, &(UpPoint){placed->box.x, placed->row}, 1);
  }
  return spots;
}

static UpPoint point_of(const Picture *picture, guint spot) {
  const UpPoint place = g_array_index(picture->spots, UpPoint, spot);

  return (UpPoint){picture->origin.x + place.x * picture->pitch.width,
                   picture->origin.y - place.y * picture->pitch.height};
}

static UpPoint between(UpPoint from, UpPoint to, double share) {
  return (UpPoint){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

/* On a node, or so far along the edge to it as he is along its channel. */
static UpPoint king_point(const Picture *picture, const UpEmbedding *embedding, guint here) {
  const guint node = up_embedding_cell(embedding, here)->node;
  guint length = 0;
  guint behind = 0;

  if (node == 0)
    return point_of(picture, 0);
  for (guint cell = g_array_index(embedding->node_cells, guint, node);
       up_embedding_cell(embedding, cell)->node == node;
       cell = up_embedding_cell(embedding, cell)->previous) {
    length++;
    behind += cell <= here;
  }
  return between(point_of(picture, up_finite_tree_node(picture->tree, node)->parent),
                 point_of(picture, node), (double)behind / length);
}

/* From the root to a point on the edge to a node. */
static void draw_way(const Picture *picture, guint node, UpPoint end, UpStyle style) {
  while (node != 0) {
    node = up_finite_tree_node(picture->tree, node)->parent;
    up_sketch_line(picture->sketch, point_of(picture, node), end, style);
    end = point_of(picture, node);
  }
}

static void draw_dots(const Picture *picture, UpPoint centre, UpPoint step) {
  for (int i = -1; i <= 1; i++)
    up_sketch_dot(picture->sketch, (UpPoint){centre.x + i * step.x, centre.y + i * step.y},
                  CLAMP(picture->pitch.width / 3, 0.3, 0.75), (UpStyle){.fill = UP_ROLE_INK});
}

static void draw_edges(const Picture *picture) {
  const double width = CLAMP(picture->pitch.width / 4, 0.25, 0.8);
  guint dots = up_finite_tree_size(picture->tree);

  for (guint i = 0; i < up_finite_tree_size(picture->tree); i++) {
    const UpFiniteNode *node = up_finite_tree_node(picture->tree, i);
    const UpPoint point = point_of(picture, i);

    if (i > 0)
      up_sketch_line(picture->sketch, point_of(picture, node->parent), point,
                     (UpStyle){.stroke = UP_ROLE_INK, .width = width});
    if (has_family(node)) {
      up_sketch_line(picture->sketch, point, between(point, point_of(picture, dots), 0.75),
                     (UpStyle){.stroke = UP_ROLE_MUTED, .width = width, .dash = 2});
      draw_dots(picture, point_of(picture, dots++), (UpPoint){MIN(3, picture->pitch.width / 3), 0});
    } else if (node->has_more) {
      draw_dots(picture, (UpPoint){point.x, point.y - picture->radius - 5}, (UpPoint){0, 2.4});
    }
  }
}

/* A dead end is solid. */
static void draw_node(const Picture *picture, guint index) {
  const UpFiniteNode *node = up_finite_tree_node(picture->tree, index);
  const UpPoint point = point_of(picture, index);

  if (node->n_children == 0 && !node->has_more)
    up_sketch_dot(picture->sketch, point, MAX(picture->radius, 0.8),
                  (UpStyle){.fill = UP_ROLE_RIGHT});
  else if (picture->radius > 1.2)
    up_sketch_dot(picture->sketch, point, picture->radius,
                  (UpStyle){.fill = UP_ROLE_PAPER, .stroke = UP_ROLE_INK, .width = 0.7});
  if (node->rank != NULL && node->n_children > 0 && picture->pitch.width >= ROOM_FOR_RANK.width &&
      picture->pitch.height >= ROOM_FOR_RANK.height)
    up_sketch_label_within(picture->sketch,
                           up_type_maths(up_ordinal_to_maths(node->rank, LONGEST_RANK), RANK_SIZE),
                           (UpRect){point.x + KING / 2 + 1, point.y, picture->pitch.width, 10},
                           UP_ANCHOR_LEFT, UP_ROLE_MUTED);
}

static Picture picture_in(UpSketch *sketch, const UpFiniteTree *tree, const GArray *spots,
                          UpRect room) {
  const UpRect inner = {room.x + KING, room.y + KING * 0.75, room.width - 2 * KING,
                        room.height - KING * 1.3};
  UpSize span = {0, up_finite_tree_height(tree)};

  for (guint i = 0; i < spots->len; i++)
    span.width = MAX(span.width, g_array_index(spots, UpPoint, i).x);

  const UpSize pitch = {MIN(MOST_PITCH, inner.width / (span.width + 0.5)),
                        MIN(MOST_PITCH, inner.height / MAX(span.height, 1))};
  const UpPoint centre = up_rect_centre(inner);
  return (Picture){
      sketch, spots,
      tree,   {centre.x - pitch.width * span.width / 2, centre.y + pitch.height * span.height / 2},
      pitch,  MIN(MOST_RADIUS, MIN(pitch.width, pitch.height) / 4)};
}

static void draw_tree(const Picture *picture) {
  draw_edges(picture);
  for (guint node = 0; node < up_finite_tree_size(picture->tree); node++)
    draw_node(picture, node);
}

void up_tree_picture_draw(UpSketch *sketch, const UpFiniteTree *tree, UpRect room) {
  g_autoptr(GArray) spots = up_tree_spots(tree);
  const Picture picture = picture_in(sketch, tree, spots, room);

  draw_tree(&picture);
}

void up_tree_picture_draw_climb(UpSketch *sketch, const UpClimbMoment *moment, const GArray *spots,
                                UpRect room) {
  const UpEmbedding *embedding = moment->ascent->embedding;
  const guint cell = up_moment_stage(moment)->cell;
  const Picture picture = picture_in(sketch, embedding->tree, spots, room);
  const UpPoint king = king_point(&picture, embedding, cell);
  const double side = CLAMP(MIN(picture.pitch.width, picture.pitch.height), LEAST_PART, KING);

  draw_way(&picture, up_embedding_cell(embedding, cell)->node, king,
           (UpStyle){.stroke = UP_ROLE_WIN, .width = 4.5});
  draw_tree(&picture);
  up_sketch_dot(sketch, king, KING / 2,
                (UpStyle){.fill = UP_ROLE_WIN, .stroke = UP_ROLE_GOLD, .width = 1.2});
  up_sketch_piece(sketch, up_piece_of_man((UpMan){UP_KING, moment->ascent->climber}),
                  up_rect_around(king, KING - 3, KING - 3));
  for (guint node = 0; node < up_finite_tree_size(picture.tree); node++)
    up_sketch_part(sketch, up_item(UP_CLIMB_NODE, node),
                   up_rect_around(point_of(&picture, node), side, side));
}
