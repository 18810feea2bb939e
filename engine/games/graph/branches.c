/* A branch is a block (a bridge, or a piece with no cut vertex) with all that stands on it. Those
 * that stand on the ground are independent. By the colon principle (Winning Ways, chapter 7), any
 * other may be replaced by something of equal value, so its value joins the label of the vertex
 * that it stands on. Nothing is ever replaced by its value while another branch stands on it.
 *
 * A search for values replaces them all, so its parts are stalks and single blocks. A search for
 * outcomes replaces only those in closed form, and its parts may be compound. */

#include "engine/games/graph/branches.h"

#include "engine/search/outcome-search.h"
#include "engine/search/value-search.h"
#include "engine/values/number.h"
#include "engine/values/store.h"

enum {
  CUT = UP_GREEN + 1, /* the colour of an edge while the position without it is taken apart */
  UNSEEN = G_MAXUINT16,
  MOST_SMALL_EDGES = 9,
};

typedef enum {
  SINGLE_BLOCK,
  COMPOUND,
} Variant;

static const UpKernel kernel;
static const UpSkeletonFormat format = {&kernel, .is_rooted = true,
                                        .colour_bits = UP_ARC_COLOUR_BITS};

/* A vertex in a depth-first search from the ground. Nodes are numbered as they are found, so a
 * node's descendants are those from it up to `end`. */
typedef struct {
  UpValue label;
  guint16 vertex;
  guint16 parent;
  guint16 end;
  guint16 low; /* the first node that it or a descendant touches, but by the edge to `parent` */
  guint16 next_arc; /* that the search has not yet followed */
  guint16 degree;
  guint16 index;    /* in the branch that is being gathered */
  guint8 colour;    /* of the edge to `parent` */
  bool met_parent;  /* by that edge */
  bool goes_on;     /* it is inside a stalk */
  bool is_replaced; /* with its descendants */
  bool is_compound; /* a branch that was not replaced stands on it or on a descendant */
} Node;

typedef struct {
  UpParts *parts;
  const UpSkeleton *whole;
  Node *nodes;
  guint16 *numbers; /* each vertex's node */
  guint8 *colours;  /* room for a stalk */
  UpSkeleton block; /* room for a branch */
} Splitter;

static guint visit(const Splitter *splitter, guint number, guint parent, UpArc arc) {
  const guint vertex = up_arc_head(arc);

  splitter->numbers[vertex] = (guint16)number;
  splitter->nodes[number] = (Node){.label = splitter->whole->labels[vertex],
                                   .vertex = (guint16)vertex,
                                   .parent = (guint16)parent,
                                   .low = (guint16)number,
                                   .next_arc = splitter->whole->starts[vertex],
                                   .colour = (guint8)up_arc_colour(arc)};
  return number;
}

/* Hopcroft and Tarjan's search. What it does not reach has fallen. */
static void explore(const Splitter *splitter) {
  const UpSkeleton *whole = splitter->whole;
  guint n_nodes = 1;

  memset(splitter->numbers, 0xff, whole->n_vertices * sizeof *splitter->numbers);
  for (guint at = visit(splitter, 0, UNSEEN, 0); at != UNSEEN;) {
    Node *node = &splitter->nodes[at];

    if (node->next_arc == whole->starts[node->vertex + 1]) {
      node->end = (guint16)n_nodes;
      if ((at = node->parent) != UNSEEN)
        splitter->nodes[at].low = MIN(splitter->nodes[at].low, node->low);
      continue;
    }

    const UpArc arc = whole->arcs[node->next_arc++];
    const guint16 other = splitter->numbers[up_arc_head(arc)];
    if (up_arc_colour(arc) == CUT)
      continue;
    node->degree++;
    if (other == UNSEEN)
      at = visit(splitter, n_nodes++, at, arc);
    else if (other == node->parent && !node->met_parent)
      node->met_parent = true;
    else
      node->low = MIN(node->low, other);
  }
}

static UpStalk gather_stalk(const Splitter *splitter, const Node *node) {
  guint n_edges = 0;

  for (; node->goes_on; node++)
    splitter->colours[n_edges++] = node->colour;
  splitter->colours[n_edges++] = node->colour;
  return (UpStalk){splitter->colours, n_edges, node->label};
}

/* The first node from `number` on that has not been replaced, unless that is past `end`. */
static guint next_kept(const Splitter *splitter, guint number, guint end) {
  while (number < end && splitter->nodes[number].is_replaced)
    number = splitter->nodes[number].end;
  return number;
}

/* The branch that starts with the edge from a node's parent to it. */
static const UpSkeleton *gather_block(Splitter *splitter, guint first) {
  const UpSkeleton *whole = splitter->whole;
  Node *nodes = splitter->nodes;
  const guint end = nodes[first].end;
  UpSkeleton *block = &splitter->block;
  UpSkeletonEdge *links = g_newa(UpSkeletonEdge, up_skeleton_n_edges(whole));
  guint n_links = 0;

  block->labels[0] = UP_VALUE_ZERO;
  block->n_vertices = 1;
  nodes[nodes[first].parent].index = 0;
  for (guint number = first; number < end; number = next_kept(splitter, number + 1, end)) {
    Node *node = &nodes[number];

    node->index = (guint16)block->n_vertices++;
    block->labels[node->index] = node->label;
    for (guint i = whole->starts[node->vertex]; i < whole->starts[node->vertex + 1]; i++) {
      const guint other = splitter->numbers[up_arc_head(whole->arcs[i])];
      const guint colour = up_arc_colour(whole->arcs[i]);

      if (other < number && colour != CUT)
        links[n_links++] = (UpSkeletonEdge){node->index, up_arc(nodes[other].index, colour)};
    }
  }
  up_skeleton_link(block, links, n_links);
  return block;
}

/* Whether a label could be made of edges of one colour. */
static bool has_colour(const UpWorker *worker, UpValue label, guint colour) {
  UpValue number = UP_VALUE_ZERO;
  gint32 ups = 0;
  guint32 nimber = 0;

  if (!up_value_get_number_up_star(worker, label, &number, &ups, &nimber) || ups != 0)
    return false;
  if (colour == UP_GREEN)
    return number == UP_VALUE_ZERO;
  return nimber == 0 && up_number_is_integer(worker, number) &&
         !up_number_is_better(worker, (UpSide)colour, UP_VALUE_ZERO, number);
}

/* For a block, other than a bridge, that is all of one colour. Blue edges can be cut one at a time,
 * so each is worth a move. Green cycles fuse into one vertex (Winning Ways, chapter 7), so each of
 * their edges becomes a loop, and is worth ∗. Either way the labels then simply add. */
static bool one_colour_value(UpWorker *worker, const UpSkeleton *block, UpValue *value) {
  const guint colour = up_arc_colour(block->arcs[0]);
  const gint64 n_edges = up_skeleton_n_edges(block);

  for (guint i = 0; i < 2 * n_edges; i++)
    if (up_arc_colour(block->arcs[i]) != colour)
      return false;
  for (guint v = 0; v < block->n_vertices; v++)
    if (!has_colour(worker, block->labels[v], colour))
      return false;
  *value = colour == UP_GREEN ? up_value_nimber(worker, (guint64)n_edges % 2)
                              : up_value_integer(worker, colour == UP_BLUE ? n_edges : -n_edges);
  for (guint v = 0; v < block->n_vertices; v++)
    *value = up_value_add(worker, *value, block->labels[v]);
  return true;
}

static void add_block(const UpSkeleton *block, UpParts *parts) {
  UpValue g = UP_VALUE_ZERO;

  if (one_colour_value(parts->worker, block, &g))
    up_parts_add_value(parts, g);
  else
    up_skeleton_add_part(block, &format, SINGLE_BLOCK, false, parts);
}

/* The total value of the parts that `add` makes of a skeleton. */
static UpValue solve(UpWorker *worker, const UpSkeleton *skeleton,
                     void (*add)(const UpSkeleton *, UpParts *)) {
  guint32 *mark = worker->scratch_top;
  UpParts parts = {.worker = worker, .for_values = true};
  UpValue g = UP_VALUE_ZERO;

  if (up_parts_begin_option(&parts)) {
    add(skeleton, &parts);
    g = up_option_value(worker, parts.option);
  }
  worker->scratch_top = mark;
  return g;
}

static bool starts_with_bridge(const Node *node) {
  return node->low > node->parent;
}

/* False if the branch is to stay as it is. */
static bool find_branch_value(Splitter *splitter, guint first, UpValue *value) {
  UpWorker *worker = splitter->parts->worker;
  const Node *node = &splitter->nodes[first];

  if (node->is_compound)
    return false;
  if (starts_with_bridge(node)) {
    const UpStalk stalk = gather_stalk(splitter, node);

    if (!splitter->parts->for_values && !up_stalk_is_closed(worker, stalk))
      return false;
    *value = up_stalk_value(worker, stalk);
    return true;
  }

  const UpSkeleton *block = gather_block(splitter, first);
  if (!splitter->parts->for_values)
    return one_colour_value(worker, block, value);
  *value = solve(worker, block, add_block);
  return true;
}

static void add_branch(Splitter *splitter, guint first) {
  const Node *node = &splitter->nodes[first];

  if (node->is_compound)
    up_skeleton_add_part(gather_block(splitter, first), &format, COMPOUND, false, splitter->parts);
  else if (starts_with_bridge(node))
    up_stalk_add_part(gather_stalk(splitter, node), splitter->parts);
  else
    add_block(gather_block(splitter, first), splitter->parts);
}

/* All of the node's descendants are settled. */
static void settle(Splitter *splitter, guint number) {
  Node *node = &splitter->nodes[number];
  Node *parent = &splitter->nodes[node->parent];
  UpValue g = UP_VALUE_ZERO;

  if (node->parent == 0) {
    add_branch(splitter, number);
  } else if (node->low < node->parent) {
    parent->is_compound |= node->is_compound;
  } else if (parent->degree == 2 && parent->label == UP_VALUE_ZERO) {
    parent->goes_on = true;
    parent->is_compound = node->is_compound;
  } else if (find_branch_value(splitter, number, &g)) {
    parent->label = up_value_add(splitter->parts->worker, parent->label, g);
    node->is_replaced = true;
  } else {
    parent->is_compound = true;
  }
}

void up_branches_add_parts(const UpSkeleton *skeleton, UpParts *parts) {
  const guint n = skeleton->n_vertices;
  Splitter splitter = {parts,
                       skeleton,
                       g_newa(Node, n),
                       g_newa(guint16, n),
                       g_newa(guint8, n),
                       UP_SKELETON_ON_STACK(n, up_skeleton_n_edges(skeleton))};

  if (up_skeleton_tick(parts->worker, skeleton))
    return;
  explore(&splitter);
  up_parts_add_value(parts, skeleton->labels[0]);
  for (guint number = splitter.nodes[0].end - 1U; number > 0 && !parts->worker->halted; number--)
    settle(&splitter, number);
}

static bool closed_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  if (part->variant == SINGLE_BLOCK)
    return false;

  UpSkeleton skeleton = UP_SKELETON_FOR_PART(part);
  up_skeleton_unpack(&skeleton, &format, part);
  *value = solve(worker, &skeleton, up_branches_add_parts);
  return true;
}

static void add_option(const UpSkeleton *skeleton, UpParts *options) {
  if (up_parts_begin_option(options))
    up_branches_add_parts(skeleton, options);
}

static void add_cut(const UpSkeleton *skeleton, guint tail, UpArc *arc, UpParts *options) {
  const guint head = up_arc_head(*arc);
  const guint colour = up_arc_colour(*arc);
  UpArc *reverse = skeleton->arcs + skeleton->starts[head];

  while (*reverse != up_arc(tail, colour))
    reverse++;
  *arc = up_arc(head, CUT);
  *reverse = up_arc(tail, CUT);
  add_option(skeleton, options);
  *arc = up_arc(head, colour);
  *reverse = up_arc(tail, colour);
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  UpWorker *worker = options->worker;
  UpSkeleton skeleton = UP_SKELETON_FOR_PART(part);

  up_skeleton_unpack(&skeleton, &format, part);
  for (guint v = 0; v < skeleton.n_vertices && !worker->halted; v++) {
    const UpValue label = skeleton.labels[v];
    UpArc previous = 0;

    for (guint32 i = 0; i < up_value_n_options(worker, label, side) && !worker->halted; i++) {
      skeleton.labels[v] = up_value_option(worker, label, side, i);
      add_option(&skeleton, options);
    }
    skeleton.labels[v] = label;
    for (guint i = skeleton.starts[v]; i < skeleton.starts[v + 1]; previous = skeleton.arcs[i++]) {
      UpArc *arc = &skeleton.arcs[i];

      if (up_arc_head(*arc) > v && *arc != previous &&
          up_colour_is_cut_by(up_arc_colour(*arc), side))
        add_cut(&skeleton, v, arc, options);
    }
  }
}

/* A number of edges of one player's colour that is at least as good for them as the label. */
static gint32 label_bound(const UpWorker *worker, UpValue label, UpSide side) {
  const gint32 gain = up_node_gain(up_node(worker, label), side);

  return gain >= UP_GAIN_MOST ? UP_LIMIT_GRAPH_EDGES : gain < 0 ? 0 : (gain >> UP_GAIN_BITS) + 1;
}

/* A player never loses by the cut of an edge of the other's colour: the other can only copy moves,
 * until forced to cut it. So nobody gets more moves than are left once all those edges are cut. */
static gint32 most_for(const UpWorker *worker, const UpSkeleton *skeleton, UpSide side) {
  guint16 *queue = g_newa0(guint16, skeleton->n_vertices);
  bool *is_reached = g_newa0(bool, skeleton->n_vertices);
  gint32 n_arcs = 0;
  gint32 in_labels = 0;

  is_reached[0] = true;
  for (guint place = 0, length = 1; place < length; place++) {
    const guint v = queue[place];

    in_labels += label_bound(worker, skeleton->labels[v], side);
    for (guint i = skeleton->starts[v]; i < skeleton->starts[v + 1]; i++) {
      const guint head = up_arc_head(skeleton->arcs[i]);

      if (!up_colour_is_cut_by(up_arc_colour(skeleton->arcs[i]), side))
        continue;
      n_arcs++;
      if (!is_reached[head])
        queue[length++] = (guint16)head;
      is_reached[head] = true;
    }
  }
  return n_arcs / 2 + in_labels;
}

/* Things count for less the higher they are. The vertices are in breadth-first order. */
static gint32 guess_merit(const UpWorker *worker, const UpSkeleton *skeleton) {
  guint16 *heights = g_newa0(guint16, skeleton->n_vertices);
  gint64 merit = 0;

  for (guint v = 0; v < skeleton->n_vertices; v++) {
    const gint64 divisor = heights[v] + 1;

    merit += up_value_merit(worker, skeleton->labels[v]) / divisor;
    for (guint i = skeleton->starts[v]; i < skeleton->starts[v + 1]; i++) {
      const guint head = up_arc_head(skeleton->arcs[i]);
      const guint colour = up_arc_colour(skeleton->arcs[i]);

      if (head > v && heights[head] == 0)
        heights[head] = heights[v] + 1;
      if (head > v && colour != UP_GREEN)
        merit += (colour == UP_BLUE ? UP_MERIT_OF_A_MOVE : -UP_MERIT_OF_A_MOVE) / divisor;
    }
  }
  return (gint32)merit;
}

/* Every blue-red position is a number (On Numbers and Games, chapter 8). */
static bool is_blue_red(const UpWorker *worker, const UpSkeleton *skeleton) {
  for (guint i = 0; i < 2 * up_skeleton_n_edges(skeleton); i++)
    if (up_arc_colour(skeleton->arcs[i]) == UP_GREEN)
      return false;
  for (guint v = 0; v < skeleton->n_vertices; v++)
    if (!up_value_is_number(worker, skeleton->labels[v]))
      return false;
  return true;
}

static UpAssessment assess(UpWorker *worker, const UpPart *part) {
  UpSkeleton skeleton = UP_SKELETON_FOR_PART(part);
  guint size = up_part_n_edges(part);

  up_skeleton_unpack(&skeleton, &format, part);
  up_skeleton_tick(worker, &skeleton);
  for (guint v = 0; v < skeleton.n_vertices; v++)
    size += skeleton.labels[v] != UP_VALUE_ZERO ? 2 : 0;

  const gint32 left = most_for(worker, &skeleton, UP_LEFT);
  const gint32 right = most_for(worker, &skeleton, UP_RIGHT);
  return (UpAssessment){
      .lower = -right,
      .upper = left,
      .merit = (left - right) * UP_MERIT_OF_A_MOVE + guess_merit(worker, &skeleton) / 4,
      .size = (gint32)size,
      .is_small = size <= MOST_SMALL_EDGES,
      .is_cold = is_blue_red(worker, &skeleton),
  };
}

static const UpKernel kernel = {
    .expand = expand,
    .assess = assess,
    .closed_value = closed_value,
    .favours_values = true,
};
