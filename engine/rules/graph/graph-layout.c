/* Lays out each connected piece by itself, and stands the pieces side by side. Trees, paths, cycles
 * and arches have exact layouts. Anything else starts as a spanning tree, and is then relaxed. */

#include "engine/rules/graph/graph-layout.h"

#include "engine/rules/graph/graph-ruleset.h"

enum {
  WORK = 6 * 1000 * 1000, /* for a whole graph: about a tenth of a second */
  GAP = UP_GRAPH_UNIT * 3 / 2,
  LONGEST_STRAIGHT = 12, /* path, in edges */
  FINE = 1 << 20,
};

#define NONE G_MAXUINT

/* A connected piece without its loops and copies. Its vertices are in breadth-first order from
 * those on the ground, or else from its first. */
typedef struct {
  UpGraph graph;
  guint *originals; /* each vertex's index in the whole graph */
  guint *parents;   /* NONE for a root */
  guint *degrees;
  guint n_roots;
} Piece;

typedef struct {
  const UpGraph *whole;
  UpIncidence incidence;
  guint *indices; /* each vertex's index in its piece, or NONE until it has one */
  guint *joined;  /* for each vertex: the latest that was joined to it */
  Piece piece;
} Walker;

static void admit(Walker *walker, guint original, guint parent) {
  Piece *piece = &walker->piece;
  const guint v = piece->graph.n_vertices++;

  walker->indices[original] = v;
  walker->joined[original] = NONE;
  piece->graph.vertices[v] = walker->whole->vertices[original];
  piece->originals[v] = original;
  piece->parents[v] = parent;
  piece->degrees[v] = 0;
}

static void grow(Walker *walker, const guint *roots, guint n_roots) {
  Piece *piece = &walker->piece;

  piece->graph.n_vertices = piece->graph.n_edges = 0;
  piece->n_roots = n_roots;
  for (guint i = 0; i < n_roots; i++)
    admit(walker, roots[i], NONE);
  for (guint v = 0; v < piece->graph.n_vertices; v++) {
    const guint from = piece->originals[v];

    for (guint i = walker->incidence.starts[from]; i < walker->incidence.starts[from + 1]; i++) {
      const guint to =
          up_graph_edge_other_end(&walker->whole->edges[walker->incidence.edges[i]], from);

      if (walker->indices[to] == NONE)
        admit(walker, to, v);
      if (walker->indices[to] > v && walker->joined[to] != from) {
        walker->joined[to] = from;
        piece->graph.edges[piece->graph.n_edges++] =
            (UpGraphEdge){.ends = {v, walker->indices[to]}};
        piece->degrees[v]++;
        piece->degrees[walker->indices[to]]++;
      }
    }
  }
}

static gint by_index(gconstpointer a, gconstpointer b) {
  return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

static void find_piece(Walker *walker, guint first) {
  const Piece *piece = &walker->piece;
  g_autoptr(GArray) feet = g_array_new(FALSE, FALSE, sizeof(guint));

  grow(walker, &first, 1);
  for (guint v = 0; v < piece->graph.n_vertices; v++)
    if (piece->graph.vertices[v].is_ground)
      g_array_append_val(feet, piece->originals[v]);
  if (feet->len == 0)
    return;
  for (guint v = 0; v < piece->graph.n_vertices; v++)
    walker->indices[piece->originals[v]] = NONE;
  g_array_sort(feet, by_index);
  grow(walker, (const guint *)feet->data, feet->len);
}

/* Each leaf has a column of its own, and each vertex stands below the middle of its leaves. So
 * subtrees lie in strips that do not overlap, and no edges of the forest cross. */
static void place_forest(Piece *piece) {
  const guint n = piece->graph.n_vertices;
  g_autofree gint32 *widths = g_new0(gint32, n);
  g_autofree gint32 *next_free = g_new0(gint32, n + 1);

  for (guint v = n; v-- > 0;) {
    widths[v] = MAX(widths[v], UP_GRAPH_UNIT);
    if (piece->parents[v] != NONE)
      widths[piece->parents[v]] += widths[v];
  }
  for (guint v = 0; v < n; v++) {
    const guint parent = MIN(piece->parents[v], n);
    const gint32 y = parent < n ? piece->graph.vertices[parent].at.y + UP_GRAPH_UNIT : 0;

    next_free[v] = next_free[parent];
    next_free[parent] += widths[v];
    piece->graph.vertices[v].at = (UpGraphPoint){next_free[v] + widths[v] / 2, y};
  }
}

/* For a path or a cycle: each vertex's place along it, from `start`. Free it. */
static guint *rank_along(const Piece *piece, guint start) {
  const UpGraph *graph = &piece->graph;
  g_auto(UpIncidence) incidence = {0};
  guint *ranks = g_new0(guint, graph->n_vertices);

  up_incidence_init(&incidence, graph);
  for (guint rank = 1, v = start, edge = NONE; rank < graph->n_vertices; rank++) {
    const guint *edges = incidence.edges + incidence.starts[v];

    edge = edges[edges[0] == edge];
    v = up_graph_edge_other_end(&graph->edges[edge], v);
    ranks[v] = rank;
  }
  return ranks;
}

/* A long path winds to and fro in rows, so that it fits a page. */
static void place_path(Piece *piece) {
  const gint32 n_edges = (gint32)piece->graph.n_edges;
  const bool is_grounded = piece->graph.vertices[0].is_ground;
  gint32 width = n_edges > LONGEST_STRAIGHT ? 5 : is_grounded ? 0 : n_edges;
  guint end = 0;

  while (n_edges > LONGEST_STRAIGHT && 2 * width * width < 3 * n_edges)
    width++;
  while (piece->degrees[end] > 1)
    end++;

  g_autofree guint *ranks = rank_along(piece, end);
  for (guint v = 0; v < piece->graph.n_vertices; v++) {
    const gint32 rank = (gint32)ranks[v] - is_grounded;
    const gint32 row = rank / (width + 1);
    const gint32 column = row % 2 == 0 ? rank % (width + 1) : width - rank % (width + 1);

    piece->graph.vertices[v].at = rank < 0
                                      ? (UpGraphPoint){0, -UP_GRAPH_UNIT}
                                      : (UpGraphPoint){column * UP_GRAPH_UNIT, row * UP_GRAPH_UNIT};
  }
}

/* On the corners of a regular polygon, clockwise from `start`/4 of a turn. */
static void place_on_polygon(Piece *piece, gint64 n_sides, gint64 start) {
  const gint64 radius = (gint64)UP_GRAPH_UNIT * FINE / 2 / up_graph_polar(FINE, 1, 2 * n_sides).x;
  g_autofree guint *ranks = rank_along(piece, 0);

  for (guint v = 0; v < piece->graph.n_vertices; v++)
    piece->graph.vertices[v].at =
        up_graph_polar(radius, 4 * (gint64)ranks[v] + start * n_sides, 4 * n_sides);
}

static void place_piece(Piece *piece, guint64 work) {
  const guint n = piece->graph.n_vertices;
  const bool is_tree = piece->graph.n_edges + 1 == n;
  const bool is_grounded = piece->graph.vertices[0].is_ground;
  bool is_thread = true;

  for (guint v = 0; v < n; v++)
    is_thread &= piece->degrees[v] <= 2;
  if (is_thread && is_tree && piece->n_roots == 1 && (!is_grounded || piece->degrees[0] == 1)) {
    place_path(piece);
  } else if (is_thread && !is_tree && piece->n_roots == 1) {
    place_on_polygon(piece, n, is_grounded ? 2 : 0);
  } else if (is_thread && piece->n_roots == 2 && piece->degrees[0] + piece->degrees[1] == 2) {
    place_on_polygon(piece, 2 * (gint64)(n - 1), 3);
  } else {
    place_forest(piece);
    if (!is_tree || piece->n_roots > 1)
      up_graph_relax(&piece->graph, work);
  }
}

/* Copies the places to the whole graph, with the piece's lower left corner at (left, 0). Returns
 * its right edge. */
static gint32 stand_piece(const Piece *piece, UpGraph *whole, gint32 left) {
  const UpVertex *vertices = piece->graph.vertices;
  UpGraphPoint corner = vertices[0].at;
  gint32 right = left;

  for (guint v = 0; v < piece->graph.n_vertices; v++)
    corner = (UpGraphPoint){MIN(corner.x, vertices[v].at.x), MIN(corner.y, vertices[v].at.y)};
  for (guint v = 0; v < piece->graph.n_vertices; v++) {
    UpVertex *vertex = &whole->vertices[piece->originals[v]];

    vertex->at = (UpGraphPoint){vertices[v].at.x - corner.x + left, vertices[v].at.y - corner.y};
    if (whole->rules->has_ground && !vertex->is_ground)
      vertex->at.y = vertex->at.y > 0 ? vertex->at.y : UP_GRAPH_UNIT / 2;
    right = MAX(right, vertex->at.x);
  }
  return right;
}

void up_graph_lay_out(UpGraph *graph) {
  const guint n = graph->n_vertices;
  g_autofree UpVertex *vertices = g_new0(UpVertex, n + 1);
  g_autofree UpGraphEdge *edges = g_new0(UpGraphEdge, graph->n_edges + 1);
  g_autofree guint *indices = g_new0(guint, n + 1);
  g_autofree guint *joined = g_new0(guint, n + 1);
  g_autofree guint *originals = g_new0(guint, n + 1);
  g_autofree guint *parents = g_new0(guint, n + 1);
  g_autofree guint *degrees = g_new0(guint, n + 1);
  const UpGraph room = {.rules = graph->rules, .vertices = vertices, .edges = edges};
  Walker walker = {graph, {0}, indices, joined, {room, originals, parents, degrees, 0}};
  gint32 left = 0;

  up_incidence_init(&walker.incidence, graph);
  memset(indices, 0xff, n * sizeof *indices);
  for (guint v = 0; v < n; v++)
    if (indices[v] == NONE) {
      find_piece(&walker, v);
      place_piece(&walker.piece, (guint64)WORK * walker.piece.graph.n_vertices / n);
      left = stand_piece(&walker.piece, graph, left) + GAP;
    }
  up_incidence_clear(&walker.incidence);

  g_autofree UpGraphPoint *bends = up_graph_fan_edges(graph);
  for (guint e = 0; e < graph->n_edges; e++)
    graph->edges[e].bend = bends[e];
  graph->is_arranged = true;
}
