#include "engine/games/sprouts/drawing/paths.h"

#define LATTICE 150.0
#define LONGEST_HOP 230.0
#define AMPLE_ROOM 170.0
#define WIDEST_TURN (G_PI / 2.5) /* between two waypoints around a node */
#define NONE G_MAXUINT

/* A segment as it leaves one of its ends. Its wedge is the angle on its left. */
typedef struct {
  guint node;
  guint far;
  double bearing;
  bool is_start;
} Spoke;

typedef struct {
  UpVec at;
  double room;
  guint spoke; /* or NONE, in the lattice */
  guint next;  /* in its cell */
  guint parent;
  bool is_reached;
} Waypoint;

struct UpField {
  const UpNet *net;
  UpIndex *index;
  double *radii;  /* by node */
  GArray *spokes; /* by node, and then clockwise */
  guint *firsts;  /* by node, and one more: into `spokes` */
  GArray *waypoints;
  guint columns;
  guint *cells; /* the first waypoint in each square of side LONGEST_HOP */
};

static Spoke *spoke_at(const UpField *field, guint index) {
  return &g_array_index(field->spokes, Spoke, index);
}

static Waypoint *waypoint_at(const UpField *field, guint index) {
  return &g_array_index(field->waypoints, Waypoint, index);
}

static double border_room(const UpNet *net, UpVec at) {
  return fmin(fmin(at.x, net->size.x - at.x), fmin(at.y, net->size.y - at.y));
}

static double room_at(const UpField *field, UpVec at, double most) {
  double room = fmin(most, border_room(field->net, at));

  for (guint i = up_index_find(field->index, at, at, most); i-- > 0;) {
    const UpSegment *segment = field->index->found[i];

    room = fmin(
        room, up_vec_gap(up_net_at(field->net, segment->a), up_net_at(field->net, segment->b), at));
  }
  return room;
}

/* A strip this wide on each side of a segment holds no node but its ends. */
static void find_radii(const UpField *field) {
  const UpNet *net = field->net;
  UpIndex *index = field->index;

  for (guint node = 0; node < net->nodes->len; node++)
    field->radii[node] = 0.4 * fmin(AMPLE_ROOM, border_room(net, up_net_at(net, node)));
  for (guint node = 0; node < net->nodes->len; node++) {
    const UpVec at = up_net_at(net, node);

    for (guint i = up_index_find(index, at, at, AMPLE_ROOM); i-- > 0;) {
      const guint nodes[] = {node, index->found[i]->a, index->found[i]->b};
      const double radius =
          0.4 * up_vec_gap(up_net_at(net, nodes[1]), up_net_at(net, nodes[2]), at);

      for (guint j = 0; j < G_N_ELEMENTS(nodes) && !up_segment_has(index->found[i], node); j++)
        field->radii[nodes[j]] = MIN(field->radii[nodes[j]], radius);
    }
  }
}

static int by_node_and_bearing(gconstpointer first, gconstpointer second) {
  const Spoke *a = first;
  const Spoke *b = second;

  return a->node != b->node ? (a->node > b->node) - (a->node < b->node)
                            : (a->bearing > b->bearing) - (a->bearing < b->bearing);
}

static void add_spoke(const UpField *field, guint node, guint far) {
  const Spoke spoke = {node, far,
                       .bearing =
                           up_vec_bearing(up_net_at(field->net, node), up_net_at(field->net, far))};

  g_array_append_val(field->spokes, spoke);
  field->firsts[node + 1]++;
}

/* A node without segments gets a spoke to itself. */
static void find_spokes(const UpField *field) {
  const guint n_nodes = field->net->nodes->len;

  for (guint i = 0; i < field->index->n_segments; i++) {
    const UpSegment *segment = &field->index->segments[i];

    if (segment->a != segment->b) {
      add_spoke(field, segment->a, segment->b);
      add_spoke(field, segment->b, segment->a);
    }
  }
  for (guint node = 0; node < n_nodes; node++) {
    if (field->firsts[node + 1] == 0)
      add_spoke(field, node, node);
    field->firsts[node + 1] += field->firsts[node];
  }
  g_array_sort(field->spokes, by_node_and_bearing);
}

static guint cell_of(const UpField *field, UpVec at) {
  return ((guint)(at.y / LONGEST_HOP) + 1) * field->columns + (guint)(at.x / LONGEST_HOP) + 1;
}

static void add_waypoint(const UpField *field, UpVec at, double room, guint spoke) {
  guint *cell = &field->cells[cell_of(field, at)];

  g_array_append_vals(field->waypoints, &(Waypoint){at, room, spoke, *cell, NONE, false}, 1);
  *cell = field->waypoints->len - 1;
}

static void fill_wedge(const UpField *field, guint index) {
  const Spoke *spoke = spoke_at(field, index);
  const double start =
      index > field->firsts[spoke->node]
          ? spoke[-1].bearing
          : spoke_at(field, field->firsts[spoke->node + 1] - 1)->bearing - 2 * G_PI;
  const double angle = spoke->bearing - start;
  const double radius = field->radii[spoke->node];
  /* The first and the last are square to the wedge's sides. */
  const guint count = angle < 1.3 * G_PI ? 1 : (guint)ceil((angle - G_PI) / WIDEST_TURN) + 1;
  const bool is_bare = spoke->far == spoke->node;

  for (guint i = 0; i < (is_bare ? 6 : count); i++) {
    const double turn = is_bare      ? i * G_PI / 3
                        : count == 1 ? angle / 2
                                     : G_PI / 2 + (angle - G_PI) * i / (count - 1);

    add_waypoint(field, up_vec_polar(up_net_at(field->net, spoke->node), radius, start + turn),
                 radius * sin(fmin(angle, G_PI) / 2), index);
  }
}

UpField *up_field_new(const UpNet *net, double shift) {
  UpField *field = g_new0(UpField, 1);
  const guint columns = (guint)(net->size.x / LONGEST_HOP) + 3;
  const guint n_cells = columns * ((guint)(net->size.y / LONGEST_HOP) + 3);

  *field = (UpField){net,
                     up_index_new(net),
                     g_new0(double, net->nodes->len),
                     g_array_new(FALSE, FALSE, sizeof(Spoke)),
                     g_new0(guint, net->nodes->len + 1),
                     g_array_new(FALSE, FALSE, sizeof(Waypoint)),
                     columns,
                     memset(g_new(guint, n_cells), 0xff, n_cells * sizeof(guint))};
  find_radii(field);
  find_spokes(field);
  for (guint i = 0; i < field->spokes->len; i++)
    fill_wedge(field, i);
  for (guint row = 0; row < net->size.y / LATTICE; row++)
    for (guint column = 0; column < net->size.x / LATTICE; column++) {
      const UpVec at = {(column + shift) * LATTICE, (row + shift) * LATTICE};
      const double room = room_at(field, at, AMPLE_ROOM);

      if (room > LATTICE / 4)
        add_waypoint(field, at, room, NONE);
    }
  return field;
}

void up_field_free(UpField *field) {
  up_index_free(field->index);
  g_free(field->radii);
  g_array_unref(field->spokes);
  g_free(field->firsts);
  g_array_unref(field->waypoints);
  g_free(field->cells);
  g_free(field);
}

double up_field_radius(const UpField *field, guint node) {
  return field->radii[node];
}

void up_field_start_at(UpField *field, guint node) {
  for (guint i = field->firsts[node]; i < field->firsts[node + 1]; i++)
    spoke_at(field, i)->is_start = true;
}

/* At its far end, a spoke is followed by the next one clockwise from the way back. */
static Spoke *follow(const UpField *field, const Spoke *spoke) {
  guint back = field->firsts[spoke->far];

  while (spoke_at(field, back)->far != spoke->node)
    back++;
  return spoke_at(field,
                  back + 1 < field->firsts[spoke->far + 1] ? back + 1 : field->firsts[spoke->far]);
}

void up_field_start_along(UpField *field, guint from, guint to) {
  Spoke *spoke = follow(field, spoke_at(field, field->firsts[from]));

  for (; spoke->node != to && !spoke->is_start; spoke = follow(field, spoke))
    spoke->is_start = true;
}

/* The search. A hop is tested only when it is the cheapest way on. */

typedef struct {
  double cost;
  guint from;
  guint to;
} Hop;

static void push(GArray *heap, Hop hop) {
  guint place = heap->len;
  Hop *hops = (Hop *)(gpointer)g_array_set_size(heap, place + 1)->data;

  for (; place > 0 && hops[(place - 1) / 2].cost > hop.cost; place = (place - 1) / 2)
    hops[place] = hops[(place - 1) / 2];
  hops[place] = hop;
}

static Hop pop(GArray *heap) {
  Hop *hops = (Hop *)(gpointer)heap->data;
  const guint count = heap->len - 1;
  const Hop top = hops[0];
  guint place = 0;

  for (guint child = 1; child < count; place = child, child = 2 * child + 1) {
    child += child + 1 < count && hops[child + 1].cost < hops[child].cost;
    if (hops[child].cost >= hops[count].cost)
      break;
    hops[place] = hops[child];
  }
  hops[place] = hops[count];
  g_array_set_size(heap, count);
  return top;
}

static bool is_clear(const UpField *field, const Waypoint *from, const Waypoint *to) {
  const double margin = 0.3 * MIN(from->room, to->room);

  for (guint i = up_index_find(field->index, from->at, to->at, margin); i-- > 0;) {
    const UpSegment *segment = field->index->found[i];

    if (up_vec_span_gap(from->at, to->at, up_net_at(field->net, segment->a),
                        up_net_at(field->net, segment->b)) <= margin)
      return false;
  }
  return true;
}

static void push_hops(const UpField *field, GArray *heap, Hop arrival) {
  const Waypoint *from = waypoint_at(field, arrival.to);
  const guint corner = cell_of(field, from->at) - field->columns - 1;

  for (guint i = 0; i < 9; i++)
    for (guint next = field->cells[corner + i / 3 * field->columns + i % 3]; next != NONE;
         next = waypoint_at(field, next)->next) {
      const Waypoint *to = waypoint_at(field, next);
      const double length = up_vec_distance(from->at, to->at);

      if (!to->is_reached && length < LONGEST_HOP)
        push(heap, (Hop){arrival.cost + length * (1 + sqrt(AMPLE_ROOM / MIN(from->room, to->room))),
                         arrival.to, next});
    }
}

static UpPath trace_back(const UpField *field, Hop last) {
  const Waypoint *at = waypoint_at(field, last.to);
  UpPath path = {.to = spoke_at(field, at->spoke)->node,
                 .bends = g_array_new(FALSE, FALSE, sizeof(UpVec)),
                 .cost = last.cost};

  for (; at->parent != NONE; at = waypoint_at(field, at->parent))
    g_array_prepend_val(path.bends, at->at);
  g_array_prepend_val(path.bends, at->at);
  path.from = spoke_at(field, at->spoke)->node;
  return path;
}

bool up_field_find(UpField *field, const bool *goals, UpPath *path) {
  g_autoptr(GArray) heap = g_array_new(FALSE, FALSE, sizeof(Hop));

  for (guint i = 0; i < field->waypoints->len; i++) {
    const guint spoke = waypoint_at(field, i)->spoke;

    if (spoke != NONE && spoke_at(field, spoke)->is_start)
      push(heap, (Hop){0, NONE, i});
  }
  while (heap->len > 0) {
    const Hop hop = pop(heap);
    Waypoint *to = waypoint_at(field, hop.to);

    if (to->is_reached || (hop.from != NONE && !is_clear(field, waypoint_at(field, hop.from), to)))
      continue;
    to->is_reached = true;
    to->parent = hop.from;
    if (to->spoke != NONE && goals[spoke_at(field, to->spoke)->node]) {
      *path = trace_back(field, hop);
      return true;
    }
    push_hops(field, heap, hop);
  }
  return false;
}
