/* Stress majorisation (Gansner, Koren and North): each vertex in turn moves to where its distances
 * to the others best match their distances in the graph, with nearer ones counting for more. It
 * finds a local optimum, so several starts are tried, and the least tangled result is kept. */

#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

enum {
  SCALE = 16, /* places are this much finer while they move */
  UNIT = UP_GRAPH_UNIT * SCALE,
  WEIGHT = 1 << 20,
  FEWEST_SWEEPS = 20,
  MOST_SWEEPS = 120,
  MOST_STARTS = 10,
  LOWEST = UNIT * 3 / 5,     /* of vertices above the ground */
  CLEARANCE = UNIT / 5,      /* between an edge and another vertex */
  COST_OF_TOUCHING = 4,      /* in crossings */
  SETTLED = SCALE / 8,       /* a sweep that moves nothing further is the last */
  ELBOW_ROOM = UNIT * 3 / 5, /* between vertices */
  NEARLY = UNIT / 12,        /* in line */
  N_TURNS = 180,
  FINE = 1 << 16,
};

typedef struct {
  gint64 x;
  gint64 y;
} Place;

typedef struct {
  const UpGraph *graph;
  guint n_feet;       /* the first vertices are on the ground */
  guint16 *distances; /* n by n */
  Place *places;
} Relaxer;

/* Neighbouring feet count as joined, so that what stands on them cannot lie down flat. */
static void measure_from(const Relaxer *relaxer, const UpIncidence *incidence, guint source) {
  const UpGraph *graph = relaxer->graph;
  guint16 *distances = relaxer->distances + (gsize)source * graph->n_vertices;
  g_autofree guint *queue = g_new(guint, graph->n_vertices);
  guint length = 1;

  queue[0] = source;
  for (guint head = 0; head < length; head++) {
    const guint v = queue[head];
    const guint end = incidence->starts[v + 1];

    for (guint i = incidence->starts[v]; i < end + (v < relaxer->n_feet ? 2 : 0); i++) {
      const guint next = i < end    ? up_graph_edge_other_end(&graph->edges[incidence->edges[i]], v)
                         : i == end ? MAX(v, 1) - 1
                                    : MIN(v + 1, relaxer->n_feet - 1);

      if (next != source && distances[next] == 0) {
        distances[next] = distances[v] + 1;
        queue[length++] = next;
      }
    }
  }
}

/* Returns how far it moved. */
static gint64 settle(const Relaxer *relaxer, guint v) {
  const guint n = relaxer->graph->n_vertices;
  const Place old = relaxer->places[v];
  Place sum = {0, 0};
  gint64 total = 0;

  for (guint u = 0; u < n; u++) {
    const gint64 distance = relaxer->distances[(gsize)v * n + u];
    const Place other = relaxer->places[u];
    const Place away = {old.x - other.x, old.y - other.y};
    const gint64 length = MAX(up_graph_length(away.x, away.y), 1);
    const gint64 weight = distance == 0 ? 0 : WEIGHT / (distance * distance);

    sum.x += weight * (other.x + away.x * distance * UNIT / length);
    sum.y += weight * (other.y + away.y * distance * UNIT / length);
    total += weight;
  }

  Place *place = &relaxer->places[v];
  *place = (Place){sum.x / MAX(total, 1), sum.y / MAX(total, 1)};
  if (relaxer->n_feet > 0)
    place->y = v < relaxer->n_feet ? 0 : MAX(place->y, LOWEST);
  return ABS(place->x - old.x) + ABS(place->y - old.y);
}

static void sweep(const Relaxer *relaxer, guint64 n_sweeps) {
  for (gint64 furthest = UNIT; n_sweeps > 0 && furthest > SETTLED; n_sweeps--) {
    furthest = 0;
    for (guint v = 0; v < relaxer->graph->n_vertices; v++) {
      const gint64 moved = settle(relaxer, v);
      furthest = MAX(furthest, moved);
    }
  }
}

/* Twice the signed area of a triangle. */
static gint64 area(Place a, Place b, Place c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool separates(Place a, Place b, Place c, Place d) {
  return (area(a, b, c) > 0 && area(a, b, d) < 0) || (area(a, b, c) < 0 && area(a, b, d) > 0);
}

static bool touches(Place a, Place b, Place c) {
  const gint64 length = up_graph_length(b.x - a.x, b.y - a.y);
  const gint64 along = (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);

  return ABS(area(a, b, c)) <= CLEARANCE * length && along >= -CLEARANCE * length &&
         along <= (length + CLEARANCE) * length;
}

static guint64 count_tangles(const Relaxer *relaxer) {
  const UpGraph *graph = relaxer->graph;
  const Place *places = relaxer->places;
  guint64 tangles = 0;

  for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    const Place a = places[edge->ends[0]];
    const Place b = places[edge->ends[1]];

    for (const UpGraphEdge *other = graph->edges; other < edge; other++)
      tangles += separates(a, b, places[other->ends[0]], places[other->ends[1]]) &&
                 separates(places[other->ends[0]], places[other->ends[1]], a, b);
    for (guint v = 0; v < graph->n_vertices; v++)
      if (v != edge->ends[0] && v != edge->ends[1] && touches(a, b, places[v]))
        tangles += COST_OF_TOUCHING;
  }
  for (guint v = 0; v < graph->n_vertices; v++)
    for (guint u = 0; u < v; u++)
      if (up_graph_length(places[u].x - places[v].x, places[u].y - places[v].y) < ELBOW_ROOM)
        tangles += COST_OF_TOUCHING;
  return tangles;
}

/* GLib's generator depends on the environment, so this has its own: Knuth's, for MMIX. */
static gint64 jitter(guint64 *seed, gint64 reach) {
  *seed = *seed * G_GUINT64_CONSTANT(6364136223846793005) + G_GUINT64_CONSTANT(1442695040888963407);
  return (gint64)(*seed >> 33) % (2 * reach + 1) - reach;
}

/* The first start is the given layout, barely shaken, and later ones are shaken more and more. */
static void start(const Relaxer *relaxer, guint round) {
  const gint64 reach = round == 0 ? SCALE : (gint64)round * UNIT / 2;
  guint64 seed = round;

  for (guint v = 0; v < relaxer->graph->n_vertices; v++) {
    const UpGraphPoint at = relaxer->graph->vertices[v].at;

    relaxer->places[v].x = (gint64)at.x * SCALE + jitter(&seed, reach);
    relaxer->places[v].y = (gint64)at.y * SCALE + (relaxer->n_feet > 0 ? 0 : jitter(&seed, reach));
  }
}

static Place turned(Place place, UpGraphPoint turn) {
  return (Place){(place.x * turn.y + place.y * turn.x) / FINE,
                 (place.y * turn.y - place.x * turn.x) / FINE};
}

/* Small when the graph lies on its side, with its edges level or upright. */
static gint64 awkwardness(const UpGraph *graph, const Place *places, UpGraphPoint turn) {
  gint64 bottom = G_MAXINT32;
  gint64 top = G_MININT32;
  gint64 slant = 0;

  for (guint v = 0; v < graph->n_vertices; v++) {
    bottom = MIN(bottom, turned(places[v], turn).y);
    top = MAX(top, turned(places[v], turn).y);
  }
  for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    const Place a = turned(places[edge->ends[0]], turn);
    const Place b = turned(places[edge->ends[1]], turn);

    slant += MIN(ABS(a.x - b.x), ABS(a.y - b.y));
  }
  return top - bottom + slant;
}

static void level(const UpGraph *graph, Place *places) {
  UpGraphPoint best = {0, FINE};
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < N_TURNS; i++) {
    const UpGraphPoint turn = up_graph_polar(FINE, i, 2 * (gint64)N_TURNS);
    const gint64 cost = awkwardness(graph, places, turn);

    best = cost < least ? turn : best;
    least = MIN(least, cost);
  }
  for (guint v = 0; v < graph->n_vertices; v++)
    places[v] = turned(places[v], best);
}

/* Shears it, so that its middle is above the middle of its feet. */
static void stand_upright(Place *places, guint n_vertices, guint n_feet) {
  Place total = {0, 0};
  gint64 feet = 0;

  for (guint v = 0; v < n_vertices; v++) {
    total = (Place){total.x + places[v].x, total.y + places[v].y};
    feet += v < n_feet ? places[v].x : 0;
  }

  const gint64 lean = total.x - feet * n_vertices / n_feet;
  for (guint v = 0; v < n_vertices && total.y > 0; v++)
    places[v].x -= places[v].y * lean / total.y;
}

/* Vertices that are nearly in one row or column are put exactly in it. */
static void align(Place *places, guint n_vertices) {
  for (guint v = 0; v < n_vertices; v++) {
    const Place old = places[v];

    for (guint u = v; u-- > 0;) {
      places[v].x = ABS(places[u].x - old.x) <= NEARLY ? places[u].x : places[v].x;
      places[v].y = ABS(places[u].y - old.y) <= NEARLY ? places[u].y : places[v].y;
    }
  }
}

static void finish(UpGraph *graph, Place *places, guint n_feet) {
  if (n_feet > 0)
    stand_upright(places, graph->n_vertices, n_feet);
  else
    level(graph, places);
  align(places, graph->n_vertices);
  for (guint v = 0; v < graph->n_vertices; v++)
    graph->vertices[v].at =
        (UpGraphPoint){(gint32)(places[v].x / SCALE), (gint32)(places[v].y / SCALE)};
}

void up_graph_relax(UpGraph *graph, guint64 work) {
  const guint n = graph->n_vertices;
  const guint64 n_sweeps = work / ((guint64)n * n);
  const guint64 n_pairs = (guint64)graph->n_edges * graph->n_edges;

  if (n_sweeps < FEWEST_SWEEPS)
    return;

  const guint64 n_starts = CLAMP(MIN(n_sweeps / MOST_SWEEPS, work / n_pairs), 1, MOST_STARTS);
  g_autofree guint16 *distances = g_new0(guint16, (gsize)n * n);
  g_autofree Place *places = g_new0(Place, n);
  g_autofree Place *best = g_new0(Place, n);
  g_auto(UpIncidence) incidence = {0};
  Relaxer relaxer = {graph, 0, distances, places};
  guint64 fewest = G_MAXUINT64;

  while (relaxer.n_feet < n && graph->vertices[relaxer.n_feet].is_ground)
    relaxer.n_feet++;
  up_incidence_init(&incidence, graph);
  for (guint v = 0; v < n; v++)
    measure_from(&relaxer, &incidence, v);
  for (guint round = 0; round < n_starts && fewest > 0; round++) {
    start(&relaxer, round);
    sweep(&relaxer, MIN(n_sweeps, MOST_SWEEPS));

    const guint64 tangles = n_starts > 1 ? count_tangles(&relaxer) : 0;
    if (tangles < fewest)
      memcpy(best, places, n * sizeof *best);
    fewest = MIN(fewest, tangles);
  }
  finish(graph, best, relaxer.n_feet);
}
