/* The bends of loops and of multiple edges, and the geometry that layouts share. */

#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

enum {
  ONE = 1 << 28,       /* in the fixed point of sines */
  HALF_PI = 421657428, /* times ONE */
  N_BEARINGS = 72,
  LOOP_SIZE = UP_GRAPH_UNIT * 3 / 4,
  BOW_SPACING = UP_GRAPH_UNIT * 2 / 5,
  WIDEST_BOWS = UP_GRAPH_UNIT * 6 / 5,
};

void up_incidence_init(UpIncidence *incidence, const UpGraph *graph) {
  guint *starts = g_new0(guint, graph->n_vertices + 1);
  guint *edges = g_new0(guint, 2 * graph->n_edges + 1);

  for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    starts[edge->ends[0]]++;
    starts[edge->ends[1]] += edge->ends[0] != edge->ends[1];
  }
  for (guint v = 1; v <= graph->n_vertices; v++)
    starts[v] += starts[v - 1];
  for (guint e = graph->n_edges; e-- > 0;) {
    const guint *ends = graph->edges[e].ends;

    edges[--starts[ends[0]]] = e;
    if (ends[0] != ends[1])
      edges[--starts[ends[1]]] = e;
  }
  *incidence = (UpIncidence){starts, edges};
}

void up_incidence_clear(UpIncidence *incidence) {
  g_free(incidence->starts);
  g_free(incidence->edges);
}

/* Newton's method, which falls to the root from above. */
gint64 up_graph_length(gint64 x, gint64 y) {
  const gint64 square = x * x + y * y;
  gint64 root = MAX(ABS(x), ABS(y)) + (MIN(ABS(x), ABS(y)) + 1) / 2;

  while (root * root > square)
    root = (root + square / root) / 2;
  return root;
}

/* radius · sin(part/whole quarter turns), by Taylor's series on the first quarter. */
static gint32 sine(gint64 radius, gint64 part, gint64 whole) {
  const gint64 in_half = part % (2 * whole);
  const gint64 angle = HALF_PI * MIN(in_half, 2 * whole - in_half) / whole;
  gint64 total = 0;

  for (gint64 term = angle, n = 2; term != 0; n += 2) {
    total += term;
    term = -term * angle / ONE * angle / ONE / (n * (n + 1));
  }

  const gint64 size = (radius * total + ONE / 2) / ONE;
  return (gint32)(part / (2 * whole) % 2 == 0 ? size : -size);
}

UpGraphPoint up_graph_polar(gint64 radius, gint64 part, gint64 whole) {
  const gint64 quarters = 4 * (part % whole + whole);

  return (UpGraphPoint){sine(radius, quarters, whole), sine(radius, quarters + whole, whole)};
}

typedef struct {
  const UpGraph *graph;
  UpIncidence incidence;
  UpGraphPoint compass[N_BEARINGS];
  guint *n_between; /* for each vertex: its edges to the vertex in hand */
  guint *n_bent;    /* of those */
  UpGraphPoint *bends;
} Fan;

static UpGraphPoint chord(const UpGraph *graph, guint from, guint to) {
  return (UpGraphPoint){graph->vertices[to].at.x - graph->vertices[from].at.x,
                        graph->vertices[to].at.y - graph->vertices[from].at.y};
}

static guint nearest_bearing(const Fan *fan, UpGraphPoint direction) {
  guint nearest = 0;
  gint64 most = G_MININT64;

  for (guint i = 0; i < N_BEARINGS; i++) {
    const gint64 along =
        (gint64)direction.x * fan->compass[i].x + (gint64)direction.y * fan->compass[i].y;

    if (along > most) {
      most = along;
      nearest = i;
    }
  }
  return nearest;
}

typedef struct {
  guint start;
  guint width;
} Gap;

/* Between the bearings of a vertex's edges, and of the ground. */
static Gap widest_gap(const Fan *fan, guint v) {
  bool is_taken[N_BEARINGS] = {false};
  Gap widest = {N_BEARINGS / 2, 0};

  for (guint i = N_BEARINGS / 4; fan->graph->vertices[v].is_ground && i <= N_BEARINGS * 3 / 4; i++)
    is_taken[i] = true;
  for (guint i = fan->incidence.starts[v]; i < fan->incidence.starts[v + 1]; i++) {
    const guint other = up_graph_edge_other_end(&fan->graph->edges[fan->incidence.edges[i]], v);

    if (other != v)
      is_taken[nearest_bearing(fan, chord(fan->graph, v, other))] = true;
  }
  for (guint start = 0; start < N_BEARINGS; start++) {
    guint width = 1;

    while (is_taken[start] && !is_taken[(start + width) % N_BEARINGS])
      width++;
    if (is_taken[start] && width > widest.width)
      widest = (Gap){start, width};
  }
  return (Gap){widest.start, widest.width > 0 ? widest.width : N_BEARINGS};
}

/* The bend of the edge that is `rank` of `count`, counted from 0. */

static UpGraphPoint petal(Gap gap, gint64 rank, gint64 count) {
  return up_graph_polar(LOOP_SIZE, gap.start * (count + 1) + gap.width * (rank + 1),
                        N_BEARINGS * (count + 1));
}

static UpGraphPoint bow(const UpGraph *graph, guint from, guint to, gint64 rank, gint64 count) {
  const UpGraphPoint along = chord(graph, from, to);
  const gint64 length = up_graph_length(along.x, along.y);
  const gint64 spread = MIN(BOW_SPACING * count, WIDEST_BOWS);
  const gint64 offset = spread * (2 * rank + 1 - count) / (2 * count);

  if (graph->vertices[from].is_ground && graph->vertices[to].is_ground)
    return (UpGraphPoint){0, (gint32)(LOOP_SIZE + spread * rank / count)};
  if (length == 0)
    return (UpGraphPoint){(gint32)offset, 0};
  return (UpGraphPoint){(gint32)(offset * along.y / length), (gint32)(-offset * along.x / length)};
}

/* Bends the edges from a vertex to itself and to later ones. */
static void fan_at(const Fan *fan, guint v) {
  const UpGraph *graph = fan->graph;
  const guint *first = fan->incidence.edges + fan->incidence.starts[v];
  const guint *end = fan->incidence.edges + fan->incidence.starts[v + 1];

  for (const guint *e = first; e < end; e++)
    fan->n_between[up_graph_edge_other_end(&graph->edges[*e], v)]++;

  const Gap gap = fan->n_between[v] > 0 ? widest_gap(fan, v) : (Gap){0, 0};
  for (const guint *e = first; e < end; e++) {
    const guint other = up_graph_edge_other_end(&graph->edges[*e], v);
    const guint rank = fan->n_bent[other]++;
    const guint count = fan->n_between[other];

    if (other >= v)
      fan->bends[*e] = other == v ? petal(gap, rank, count) : bow(graph, v, other, rank, count);
    if (rank + 1 == count)
      fan->n_bent[other] = fan->n_between[other] = 0;
  }
}

static bool has_loop(const UpGraph *graph) {
  for (guint e = 0; e < graph->n_edges; e++)
    if (graph->edges[e].ends[0] == graph->edges[e].ends[1])
      return true;
  return false;
}

UpGraphPoint *up_graph_fan_edges(const UpGraph *graph) {
  g_autofree guint *n_between = g_new0(guint, graph->n_vertices);
  g_autofree guint *n_bent = g_new0(guint, graph->n_vertices);
  Fan fan = {.graph = graph, .n_between = n_between, .n_bent = n_bent};

  fan.bends = g_new0(UpGraphPoint, graph->n_edges + 1);
  up_incidence_init(&fan.incidence, graph);
  for (guint i = has_loop(graph) ? N_BEARINGS : 0; i-- > 0;)
    fan.compass[i] = up_graph_polar(1 << 16, i, N_BEARINGS);
  for (guint v = 0; v < graph->n_vertices; v++)
    fan_at(&fan, v);
  up_incidence_clear(&fan.incidence);
  return fan.bends;
}
