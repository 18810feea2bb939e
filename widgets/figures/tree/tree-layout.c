/* Subtrees are laid out from the leaves up, and pushed together until their outlines touch. An
 * outline is a linked list with a node for each row, so joining two subtrees costs the height of
 * the lower, and all the joins together cost no more than the number of nodes (Reingold and
 * Tilford). Small subtrees between two large ones share out the spare room (Walker). */
#include "widgets/figures/tree/tree-layout.h"

#include <math.h>

/* The slope below which edges count as too flat. */
#define LEAST_SLOPE 0.2

/* The root is nobody's child, sibling or successor. */
#define NONE 0

/* One side of a subtree's outline. Distances are between centres, from the node that holds it. */
typedef struct {
  guint next; /* in the row below */
  double to_next;
  guint last; /* in the subtree's lowest row */
  double to_last;
} Outline;

typedef struct {
  guint first_child;
  guint sibling;
  guint rank;   /* among its siblings */
  guint height; /* the rows below it */
  double x;     /* from its first sibling; then from its parent; and at last from the root */
  double pace;  /* by how much more each gap grows, from the one after this node onwards */
  Outline outline[2];
} Subtree;

typedef struct {
  UpTreeNode *nodes;
  Subtree *trees;
  const UpTreeSpacing *spacing;
  GArray *exposed; /* the siblings so far that show from the right, the last and lowest on top */
} Layout;

/* A node of an outline, and where it lies among the siblings that are being joined. */
typedef struct {
  guint node;
  double x;
} Mark;

/* The siblings that have been joined so far. */
typedef struct {
  guint newest;
  guint height;
  Mark last[2];
} Forest;

static void link_children(Layout *layout, guint n_nodes) {
  for (int lean = UP_LEAN_RIGHT; lean >= UP_LEAN_LEFT; lean--) {
    for (guint i = n_nodes - 1; i > 0; i--) {
      if (layout->nodes[i].lean != (UpLean)lean)
        continue;
      g_assert(layout->nodes[i].parent < i);
      Subtree *parent = &layout->trees[layout->nodes[i].parent];
      layout->trees[i].sibling = parent->first_child;
      parent->first_child = i;
    }
  }
}

static Mark descend(const Layout *layout, Mark mark, UpSide side) {
  const Outline *outline = &layout->trees[mark.node].outline[side];
  return (Mark){outline->next, mark.x + outline->to_next};
}

static Mark last_of(const Layout *layout, guint node, UpSide side) {
  const Subtree *tree = &layout->trees[node];
  return (Mark){tree->outline[side].last, tree->x + tree->outline[side].to_last};
}

static void continue_outline(Layout *layout, Mark end, Mark next, UpSide side) {
  Outline *outline = &layout->trees[end.node].outline[side];
  outline->next = next.node;
  outline->to_next = next.x - end.x;
}

static Subtree *top_exposed(const Layout *layout) {
  return &layout->trees[g_array_index(layout->exposed, guint, layout->exposed->len - 1)];
}

/* Moves a subtree clear of an earlier sibling, and widens the gaps between the two evenly. Those
 * between them are lower than both, so they lie on no outline, and can be moved later. */
static void push(Subtree *tree, Subtree *obstacle, double distance) {
  double share = distance / (tree->rank - obstacle->rank);
  tree->x += distance;
  obstacle->pace += share;
  tree->pace -= share;
}

/* Adds the next sibling to the forest. */
static void join(Layout *layout, Forest *forest, guint node) {
  Subtree *tree = &layout->trees[node];
  const Subtree *before = &layout->trees[forest->newest];
  const UpTreeNode *nodes = layout->nodes;
  Mark right = {forest->newest, before->x};
  Mark left = {node, 0};

  tree->rank = before->rank + 1;
  tree->x = before->x + (nodes[node].lean - nodes[forest->newest].lean) * layout->spacing->slant;
  for (guint row = 0; right.node != NONE && left.node != NONE; row++) {
    while (top_exposed(layout)->height < row)
      g_array_set_size(layout->exposed, layout->exposed->len - 1);
    double apart = (nodes[right.node].box.width + nodes[left.node].box.width) / 2;
    double overlap = right.x + apart + layout->spacing->gap - (tree->x + left.x);
    if (overlap > 0)
      push(tree, top_exposed(layout), overlap);
    right = descend(layout, right, UP_RIGHT);
    left = descend(layout, left, UP_LEFT);
  }

  if (left.node != NONE) {
    continue_outline(layout, forest->last[UP_LEFT], (Mark){left.node, tree->x + left.x}, UP_LEFT);
    forest->last[UP_LEFT] = last_of(layout, node, UP_LEFT);
  }
  if (right.node != NONE)
    continue_outline(layout, last_of(layout, node, UP_RIGHT), right, UP_RIGHT);
  else
    forest->last[UP_RIGHT] = last_of(layout, node, UP_RIGHT);
  forest->height = MAX(forest->height, tree->height);
  forest->newest = node;
  while (layout->exposed->len > 0 && top_exposed(layout)->height <= tree->height)
    g_array_set_size(layout->exposed, layout->exposed->len - 1);
  g_array_append_val(layout->exposed, node);
}

/* Places the siblings again, each gap being its least and its shares of the pushes. */
static void share_room(Layout *layout, guint first) {
  double pace = 0;

  for (guint i = first; layout->trees[i].sibling != NONE; i = layout->trees[i].sibling) {
    guint next = layout->trees[i].sibling;
    double least = (layout->nodes[next].lean - layout->nodes[i].lean) * layout->spacing->slant;
    pace += layout->trees[i].pace;
    layout->trees[next].x = layout->trees[i].x + least + pace;
  }
}

/* As near the middle of its children as leaves each on its own side. */
static double parent_place(const Layout *layout, guint first, guint last) {
  double x = (layout->trees[first].x + layout->trees[last].x) / 2;

  for (guint i = first; i != NONE; i = layout->trees[i].sibling) {
    if (layout->nodes[i].lean == UP_LEAN_LEFT)
      x = MAX(x, layout->trees[i].x + layout->spacing->slant);
    else if (layout->nodes[i].lean == UP_LEAN_RIGHT)
      x = MIN(x, layout->trees[i].x - layout->spacing->slant);
  }
  return x;
}

static void place_children(Layout *layout, guint node) {
  Subtree *tree = &layout->trees[node];
  guint first = tree->first_child;

  if (first == NONE) {
    tree->outline[UP_LEFT].last = tree->outline[UP_RIGHT].last = node;
    return;
  }

  Forest forest = {first,
                   layout->trees[first].height,
                   {last_of(layout, first, UP_LEFT), last_of(layout, first, UP_RIGHT)}};
  g_array_set_size(layout->exposed, 0);
  g_array_append_val(layout->exposed, first);
  for (guint i = layout->trees[first].sibling; i != NONE; i = layout->trees[i].sibling)
    join(layout, &forest, i);
  share_room(layout, first);

  double x = parent_place(layout, first, forest.newest);
  for (guint i = first; i != NONE; i = layout->trees[i].sibling)
    layout->trees[i].x -= x;
  tree->height = forest.height + 1;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    guint next = side == UP_LEFT ? first : forest.newest;
    Mark last = forest.last[side];
    tree->outline[side] = (Outline){next, layout->trees[next].x, last.node, last.x - x};
  }
}

/* Sets each box's y, while each x is still from the parent. Returns the whole height. */
static double place_rows(Layout *layout, guint n_nodes) {
  const UpTreeSpacing *spacing = layout->spacing;
  guint n_rows = layout->trees[0].height + 1;
  g_autofree double *heights = g_new0(double, n_rows);
  g_autofree double *reaches = g_new0(double, n_rows);
  g_autofree double *tops = g_new0(double, n_rows);

  for (guint i = 0; i < n_nodes; i++) {
    UpTreeNode *node = &layout->nodes[i];
    node->row = i == 0 ? 0 : layout->nodes[node->parent].row + 1;
    heights[node->row] = MAX(heights[node->row], node->box.height);
    reaches[node->row] = MAX(reaches[node->row], fabs(layout->trees[i].x));
  }
  for (guint row = 1; row < n_rows; row++) {
    double gap = MAX(spacing->row_gap, MIN(LEAST_SLOPE * reaches[row], spacing->max_row_gap));
    tops[row] = tops[row - 1] + heights[row - 1] + gap;
  }
  for (guint i = 0; i < n_nodes; i++)
    layout->nodes[i].box.y = tops[layout->nodes[i].row];
  return tops[n_rows - 1] + heights[n_rows - 1];
}

/* Sets each box's x. Returns the whole width. */
static double place_columns(Layout *layout, guint n_nodes) {
  double left = 0;
  double right = 0;

  for (guint i = 0; i < n_nodes; i++) {
    UpTreeNode *node = &layout->nodes[i];
    if (i > 0)
      layout->trees[i].x += layout->trees[node->parent].x;
    node->box.x = layout->trees[i].x - node->box.width / 2;
    left = MIN(left, node->box.x);
    right = MAX(right, up_rect_right(node->box));
  }
  for (guint i = 0; i < n_nodes; i++)
    layout->nodes[i].box.x -= left;
  return right - left;
}

UpSize up_tree_layout(UpTreeNode *nodes, guint n_nodes, const UpTreeSpacing *spacing) {
  g_autofree Subtree *trees = g_new0(Subtree, n_nodes);
  g_autoptr(GArray) exposed = g_array_new(FALSE, FALSE, sizeof(guint));
  Layout layout = {nodes, trees, spacing, exposed};

  g_assert(n_nodes > 0);
  link_children(&layout, n_nodes);
  for (guint i = n_nodes; i-- > 0;)
    place_children(&layout, i);

  double height = place_rows(&layout, n_nodes);
  return (UpSize){place_columns(&layout, n_nodes), height};
}

UpStyle up_move_edge_style(UpLean lean) {
  static const UpStyle styles[] = {
      [UP_LEAN_LEFT] = {.stroke = UP_ROLE_LEFT, .width = 1},
      [UP_LEAN_EITHER] = {.stroke = UP_ROLE_INK, .width = 0.8},
      [UP_LEAN_RIGHT] = {.stroke = UP_ROLE_RIGHT, .width = 1, .dash = 3.5},
  };
  return styles[lean];
}

void up_canvas_move_edge(UpCanvas *canvas, UpPoint from, UpPoint to, UpLean lean) {
  up_canvas_line(canvas, from, to);
  up_canvas_paint(canvas, up_move_edge_style(lean));
}
