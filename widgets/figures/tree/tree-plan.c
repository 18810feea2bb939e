/* Each node hangs from one parent in the row above it, and that tree is laid out. An edge that
 * skips rows runs down a lane, which has a narrow slot in each of them, so that it crosses no node.
 *
 * In a crowded drawing the edges to distant shared nodes would blot out the rest, so only their
 * ends are drawn; but those of the node in the spotlight are whole. */
#include "widgets/figures/tree/tree-plan.h"

#include "widgets/figures/tree/untangle.h"

#include <math.h>

#define MARGIN 3.0
#define MORE_PADDING 8.0
#define CLEARANCE 1.5 /* between a node and its edges */
#define TWIN_SHIFT 1.8
#define DISTANT 240.0
#define STUB_LENGTH 7.0

enum {
  CROWD_OF_EDGES = 400
};

typedef struct {
  const UpGameTree *tree;
  UpTreePlan *plan;
  const UpTreePlan *earlier;
  bool is_crowded;
  guint *slots;      /* by node */
  guint *parents;    /* by node: the edge that it hangs from */
  GArray *boxes;     /* of UpTreeNode, by slot */
  GArray *parts;     /* of UpPart, by slot; none for a lane's */
  GArray *links;     /* of UpTreeLink, between slots */
  GByteArray *fades; /* by link: whether it is dimmed */
} Planner;

static UpTreeNode *box_at(const Planner *planner, guint slot) {
  return &g_array_index(planner->boxes, UpTreeNode, slot);
}

static UpLean lean_of(const UpGameTree *tree, UpSide side) {
  return tree->is_impartial ? UP_LEAN_EITHER : up_side_lean(side);
}

static bool is_dimmed(const Planner *planner, const UpGameEdge *edge) {
  return planner->plan->look.is_dimming && edge->is_dimmed;
}

static UpSize measure_board(const UpNodeLook *look, gconstpointer sum) {
  g_autoptr(UpFigure) board = up_node_board_new(sum);

  return up_node_board_size(look, board);
}

static UpSize measure_caption(const UpNodeLook *look, gconstpointer value) {
  g_autoptr(UpLabel) label = up_node_caption_new(look, value);

  return (UpSize){label->box.width, label->box.height};
}

static UpSize size_of(const Planner *planner, gconstpointer thing,
                      UpSize (*measure)(const UpNodeLook *look, gconstpointer thing)) {
  const UpSize *known = g_hash_table_lookup(planner->plan->sizes, thing);

  if (known != NULL)
    return *known;
  if (planner->earlier != NULL)
    known = g_hash_table_lookup(planner->earlier->sizes, thing);

  const UpSize size = known != NULL ? *known : measure(&planner->plan->look, thing);
  g_hash_table_insert(planner->plan->sizes, (gpointer)thing, g_memdup2(&size, sizeof size));
  return size;
}

static UpSize node_size(const Planner *planner, guint index) {
  const UpNodeLook *look = &planner->plan->look;
  const UpGameNode *node = &planner->tree->nodes[index];
  const char *name = up_node_name(look, planner->tree, index);
  g_autoptr(UpLabel) label = name != NULL ? up_node_name_label_new(name) : NULL;
  const UpSize board =
      up_node_look_has_boards(look) ? size_of(planner, node->sum, measure_board) : (UpSize){0};

  return up_node_size(look, board,
                      look->has_values ? size_of(planner, node->value, measure_caption).width : 0,
                      label != NULL ? label->box.width : 0);
}

/* Of a node's parents in the row above, the one with the fewest children so far. */
static void choose_parents(Planner *planner) {
  const UpGameTree *tree = planner->tree;
  g_autofree guint *n_children = g_new0(guint, tree->n_nodes);

  for (guint node = 0; node < tree->n_nodes; node++)
    planner->parents[node] = G_MAXUINT;
  for (guint i = 0; i < tree->n_edges; i++) {
    const UpGameEdge *edge = &tree->edges[i];
    const guint chosen = planner->parents[edge->to];

    if (tree->nodes[edge->from].row + 1 != tree->nodes[edge->to].row ||
        (chosen != G_MAXUINT && n_children[tree->edges[chosen].from] <= n_children[edge->from] + 1))
      continue;
    if (chosen != G_MAXUINT)
      n_children[tree->edges[chosen].from]--;
    n_children[edge->from]++;
    planner->parents[edge->to] = i;
  }
}

static guint add_slot(Planner *planner, guint parent, UpLean lean, UpSize size, UpPart part) {
  const UpTreeNode box = {parent, lean, .box = {0, 0, size.width, size.height}};

  g_array_append_val(planner->boxes, box);
  g_array_append_val(planner->parts, part);
  return planner->boxes->len - 1;
}

static void add_link(Planner *planner, UpTreeLink link, bool dimmed) {
  g_array_append_val(planner->links, link);
  g_byte_array_append(planner->fades, &(guint8){dimmed}, 1);
}

static void add_more(Planner *planner, guint node, UpSide side, double width) {
  const UpLean lean = lean_of(planner->tree, side);
  const UpSize size = {width, 0};
  const guint slot = add_slot(planner, planner->slots[node], lean, size,
                              (UpPart){UP_PART_ITEM, .index = node, .counter = 1, .side = side});

  add_link(planner, (UpTreeLink){planner->slots[node], slot, lean}, false);
}

/* Gives slots to the children that hang from a node, and to what stands for its other moves. */
static void hang_children(Planner *planner, guint node, double more_width) {
  const UpGameTree *tree = planner->tree;
  const UpFan *fan = tree->nodes[node].fan;

  if (fan->has_more[UP_LEFT] && !tree->is_impartial)
    add_more(planner, node, UP_LEFT, more_width);
  for (guint i = tree->nodes[node].first_edge, end = i + fan->n_moves; i < end; i++) {
    const UpGameEdge *edge = &tree->edges[i];

    if (planner->parents[edge->to] == i)
      planner->slots[edge->to] =
          add_slot(planner, planner->slots[node], lean_of(tree, edge->move->side),
                   node_size(planner, edge->to), up_tree_node_part(edge->to));
  }

  const UpSide last = tree->is_impartial ? UP_LEFT : UP_RIGHT;
  if (fan->has_more[last])
    add_more(planner, node, last, more_width);
}

/* The slot from which an edge comes down to its end. `lane` holds the links of the lane that its
 * player's edges from this node share, as far down as it has been made. */
static guint run_down(Planner *planner, const UpGameEdge *edge, GArray *lane) {
  const UpGameTree *tree = planner->tree;
  const UpLean lean = lean_of(tree, edge->move->side);
  const guint n_skipped = tree->nodes[edge->to].row - tree->nodes[edge->from].row - 1;
  guint slot = planner->slots[edge->from];

  for (guint i = 0; i < n_skipped && !planner->is_crowded; i++) {
    if (i == lane->len) {
      const guint next =
          add_slot(planner, slot, i == 0 ? lean : UP_LEAN_EITHER, (UpSize){0}, (UpPart){0});

      g_array_append_val(lane, planner->links->len);
      add_link(planner, (UpTreeLink){slot, next, lean}, true);
    }

    const guint link = g_array_index(lane, guint, i);
    planner->fades->data[link] &= is_dimmed(planner, edge);
    slot = g_array_index(planner->links, UpTreeLink, link).to;
  }
  return slot;
}

static void link_options(Planner *planner, const UpGameNode *node, GArray *lane) {
  for (guint i = 0; i < node->fan->n_moves; i++) {
    const UpGameEdge *edge = &planner->tree->edges[node->first_edge + i];

    if (i == 0 || edge->move->side != edge[-1].move->side)
      g_array_set_size(lane, 0);

    const UpTreeLink link = {run_down(planner, edge, lane), planner->slots[edge->to],
                             lean_of(planner->tree, edge->move->side)};
    add_link(planner, link, is_dimmed(planner, edge));
  }
}

static void make_slots(Planner *planner, UpWorker *worker) {
  const UpGameTree *tree = planner->tree;
  g_autoptr(UpLabel) more = up_node_more_label_new();
  g_autoptr(GArray) lane = g_array_new(FALSE, FALSE, sizeof(guint));

  add_slot(planner, 0, UP_LEAN_EITHER, node_size(planner, 0), up_tree_node_part(0));
  for (guint i = 0; i < tree->n_nodes && !up_worker_should_stop_now(worker); i++)
    if (tree->nodes[tree->order[i]].fan != NULL)
      hang_children(planner, tree->order[i], more->box.width + MORE_PADDING);
  for (guint node = 0; node < tree->n_nodes && !up_worker_should_stop_now(worker); node++)
    if (tree->nodes[node].fan != NULL)
      link_options(planner, &tree->nodes[node], lane);
}

/* All the boxes of a row are as tall as its tallest, so edges stay in the gaps between rows. */
static void level_rows(Planner *planner) {
  g_autofree double *heights = g_new0(double, planner->boxes->len);

  for (guint slot = 0; slot < planner->boxes->len; slot++) {
    UpTreeNode *box = box_at(planner, slot);

    box->row = slot == 0 ? 0 : box_at(planner, box->parent)->row + 1;
    heights[box->row] = MAX(heights[box->row], box->box.height);
  }
  for (guint slot = 0; slot < planner->boxes->len; slot++)
    box_at(planner, slot)->box.height = heights[box_at(planner, slot)->row];
}

static void lay_out(Planner *planner) {
  const UpNodeLook *look = &planner->plan->look;
  const bool has_dots = !look->has_values && !up_node_look_has_boards(look);
  const guint n_slots = planner->boxes->len;
  const guint n_crossing = planner->links->len + 1 - n_slots;
  const UpTreeSpacing spacing = {.gap = has_dots ? 14 : 9,
                                 .slant = up_node_look_has_boards(look) ? 20 : 15,
                                 .row_gap = 20 + MIN(n_crossing, 20),
                                 .max_row_gap = 64};
  UpSize size = up_tree_layout(box_at(planner, 0), n_slots, &spacing);

  if (!planner->is_crowded && n_crossing > 0)
    size.width = up_tree_untangle(box_at(planner, 0), n_slots, (UpTreeLink *)planner->links->data,
                                  planner->links->len, &spacing);
  for (guint slot = 0; slot < n_slots; slot++)
    box_at(planner, slot)->box =
        up_rect_move(box_at(planner, slot)->box, (UpPoint){MARGIN, MARGIN});
  planner->plan->size =
      (UpSize){size.width + 2 * MARGIN, size.height + 2 * MARGIN + UP_NODE_KNOB_ROOM};
}

static bool is_lane(const Planner *planner, guint slot) {
  return g_array_index(planner->parts, UpPart, slot).kind == UP_PART_NONE;
}

/* Whether the other player's link from the same slot has the same end. Those are neighbours. */
static bool has_twin(const Planner *planner, guint index) {
  const UpTreeLink *links = (const UpTreeLink *)planner->links->data;
  const UpTreeLink *link = &links[index];
  const int step = link->lean == UP_LEAN_LEFT ? 1 : -1;

  for (guint i = index + step, n = 0; i < planner->links->len && n < 4 * UP_FAN_WHOLE;
       i += step, n++)
    if (links[i].from == link->from && links[i].to == link->to && links[i].lean != link->lean)
      return true;
  return false;
}

static UpPlanLine line_of(const Planner *planner, guint index) {
  const UpTreeLink *link = &g_array_index(planner->links, UpTreeLink, index);
  const UpRect from = box_at(planner, link->from)->box;
  const UpRect to = box_at(planner, link->to)->box;
  const bool has_dots = from.height == UP_NODE_DOT_SIZE;
  const double clearance = has_dots ? -UP_NODE_DOT_SIZE / 2 : CLEARANCE;
  const double shift = !planner->is_crowded && has_twin(planner, index)
                           ? TWIN_SHIFT * ((int)link->lean - UP_LEAN_EITHER)
                           : 0;

  return (UpPlanLine){{up_rect_centre(from).x + shift, up_rect_bottom(from) + MIN(0, clearance)},
                      {up_rect_centre(to).x + shift, to.y - clearance}};
}

static bool is_cut_short(const Planner *planner, const UpTreeLink *link, UpPlanLine line) {
  const UpTreeNode *to = box_at(planner, link->to);
  const guint spotlight = planner->slots[planner->tree->spotlight];

  return planner->is_crowded && to->parent != link->from && link->from != spotlight &&
         link->to != spotlight &&
         (fabs(line.to.x - line.from.x) > DISTANT ||
          to->row > box_at(planner, link->from)->row + 1);
}

/* `drawn` has a bit for each stub that a slot has, since many edges would give it the same one. */
static void add_stubs(const UpTreeLink *link, UpPlanLine line, GArray *lines, guint16 *drawn) {
  const bool goes_right = line.to.x > line.from.x;
  const double across = (goes_right ? 1 : -1) * STUB_LENGTH * (1 + 0.5 * link->lean);
  const UpPlanLine stubs[] = {{line.from, {line.from.x + across, line.from.y + STUB_LENGTH}},
                              {line.to, {line.to.x - across, line.to.y - STUB_LENGTH}}};

  for (guint end = 0; end < G_N_ELEMENTS(stubs); end++) {
    const guint16 bit = 1 << (4 * link->lean + 2 * end + goes_right);
    guint16 *bits = &drawn[end == 0 ? link->from : link->to];

    if (!(*bits & bit))
      g_array_append_val(lines, stubs[end]);
    *bits |= bit;
  }
}

static void make_lines(Planner *planner) {
  UpTreePlan *plan = planner->plan;
  g_autofree guint16 *stubs = g_new0(guint16, 2 * (gsize)planner->boxes->len);

  for (guint i = 0; i < planner->links->len; i++) {
    const UpTreeLink *link = &g_array_index(planner->links, UpTreeLink, i);
    const bool dimmed = planner->fades->data[i];
    const UpPlanLine line = line_of(planner, i);
    GArray *lines = plan->lines[dimmed][link->lean];

    if (is_cut_short(planner, link, line)) {
      plan->has_stubs = true;
      add_stubs(link, line, lines, stubs + (dimmed ? planner->boxes->len : 0));
      continue;
    }
    g_array_append_val(lines, line);
    if (is_lane(planner, link->to)) {
      const double drop = box_at(planner, link->to)->box.height;
      const UpPlanLine through = {line.to, {line.to.x, line.to.y + drop + CLEARANCE}};

      if (drop > UP_NODE_DOT_SIZE)
        g_array_append_val(lines, through);
    }
  }
}

static int compare_items(gconstpointer first, gconstpointer second) {
  const UpRect *a = &((const UpPlanItem *)first)->box;
  const UpRect *b = &((const UpPlanItem *)second)->box;
  const double difference = a->y != b->y ? a->y - b->y : a->x - b->x;

  return (difference > 0) - (difference < 0);
}

static void make_items(Planner *planner) {
  for (guint slot = 0; slot < planner->boxes->len; slot++) {
    const UpPlanItem item = {box_at(planner, slot)->box,
                             g_array_index(planner->parts, UpPart, slot)};

    if (!is_lane(planner, slot))
      g_array_append_val(planner->plan->items, item);
  }
  g_array_sort(planner->plan->items, compare_items);
}

static UpTreePlan *new_plan(const UpNodeLook *look) {
  UpTreePlan *plan = g_new0(UpTreePlan, 1);

  plan->look = *look;
  plan->items = g_array_new(FALSE, FALSE, sizeof(UpPlanItem));
  plan->sizes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint dimmed = 0; dimmed < 2; dimmed++)
    for (guint lean = 0; lean < UP_N_LEANS; lean++)
      plan->lines[dimmed][lean] = g_array_new(FALSE, FALSE, sizeof(UpPlanLine));
  return plan;
}

UpTreePlan *up_tree_plan_new(UpWorker *worker, const UpGameTree *tree, const UpNodeLook *look,
                             const UpTreePlan *earlier) {
  g_autofree guint *slots = g_new0(guint, tree->n_nodes);
  g_autofree guint *parents = g_new(guint, tree->n_nodes);
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(UpTreeNode));
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(UpPart));
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(UpTreeLink));
  g_autoptr(GByteArray) fades = g_byte_array_new();
  Planner planner = {tree,  new_plan(look), earlier, tree->n_edges > CROWD_OF_EDGES,
                     slots, parents,        boxes,   parts,
                     links, fades};

  choose_parents(&planner);
  make_slots(&planner, worker);
  if (!up_worker_should_stop(worker)) {
    level_rows(&planner);
    lay_out(&planner);
    make_lines(&planner);
    make_items(&planner);
  }
  return planner.plan;
}

void up_tree_plan_free(UpTreePlan *plan) {
  g_array_unref(plan->items);
  g_hash_table_unref(plan->sizes);
  for (guint dimmed = 0; dimmed < 2; dimmed++)
    for (guint lean = 0; lean < UP_N_LEANS; lean++)
      g_array_unref(plan->lines[dimmed][lean]);
  g_free(plan);
}
