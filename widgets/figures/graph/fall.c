#include "widgets/figures/graph/fall.h"

#include "widgets/figures/graph/strokes.h"

/* By the end of the fall. */
#define DROP (1.6 * UP_EDGE_LENGTH)
#define TILT 0.45 /* radians */

static bool is_same_vertex(const UpVertex *a, const UpVertex *b) {
  return a->at.x == b->at.x && a->at.y == b->at.y && g_str_equal(a->name, b->name);
}

static bool is_same_edge(const UpGraph *before, guint old, const UpGraph *after, guint kept) {
  const UpGraphEdge *a = &before->edges[old];
  const UpGraphEdge *b = &after->edges[kept];

  return a->kind == b->kind && a->copy == b->copy &&
         is_same_vertex(&before->vertices[a->ends[0]], &after->vertices[b->ends[0]]) &&
         is_same_vertex(&before->vertices[a->ends[1]], &after->vertices[b->ends[1]]);
}

/* The edges that stay keep their order, so one pass matches them. */
bool *up_graph_lost_edges(const UpGraph *before, const UpGraph *after) {
  if (before->rules != after->rules || after->n_edges >= before->n_edges)
    return NULL;

  g_autofree bool *lost = g_new(bool, before->n_edges);
  guint kept = 0;
  for (guint i = 0; i < before->n_edges; i++) {
    lost[i] = kept == after->n_edges || !is_same_edge(before, i, after, kept);
    kept += !lost[i];
  }
  return kept == after->n_edges ? g_steal_pointer(&lost) : NULL;
}

typedef struct {
  UpPoint pivot;
  double angle;
  double drop;
} Topple;

/* It turns about its lowest vertex, towards the side where its weight is. A tall piece turns less,
 * so that its top moves no faster than a short one's. */
static Topple find_topple(const UpGraph *graph, const bool *lost, double progress) {
  UpPoint pivot = {0, -INFINITY};
  double total_x = 0;
  double top = 0;
  guint n_ends = 0;

  for (guint i = 0; i < 2 * graph->n_edges; i++) {
    UpPoint at = up_graph_to_drawing(graph->vertices[graph->edges[i / 2].ends[i % 2]].at);
    if (lost[i / 2]) {
      pivot = at.y > pivot.y ? at : pivot;
      top = MIN(top, at.y);
      total_x += at.x;
      n_ends++;
    }
  }

  double tilt = TILT * MIN(1, 3 * UP_EDGE_LENGTH / MAX(1, pivot.y - top));
  double fallen = progress * progress;
  return (Topple){pivot, (total_x < pivot.x * n_ends ? -tilt : tilt) * fallen, DROP * fallen};
}

/* What reaches the ground lies flat on it. */
static UpPoint topple_point(const Topple *topple, UpPoint point) {
  UpPoint arm = {point.x - topple->pivot.x, point.y - topple->pivot.y};
  double y = topple->pivot.y + arm.x * sin(topple->angle) + arm.y * cos(topple->angle);

  return (UpPoint){topple->pivot.x + arm.x * cos(topple->angle) - arm.y * sin(topple->angle),
                   MIN(0, y + topple->drop)};
}

void up_graph_draw_fall(UpCanvas *canvas, const UpGraph *before, const UpGraph *after,
                        double progress) {
  g_autofree bool *lost = up_graph_lost_edges(before, after);

  if (lost == NULL)
    return;

  Topple topple = find_topple(before, lost, progress);
  canvas->opacity = 1 - progress * progress;
  for (guint i = 0; i < before->n_edges; i++) {
    if (!lost[i])
      continue;
    UpCurve curve = up_graph_curve(before, i);
    curve.from = topple_point(&topple, curve.from);
    curve.middle = topple_point(&topple, curve.middle);
    curve.to = topple_point(&topple, curve.to);
    up_graph_draw_edge(canvas, &curve, before->rules->edge_kinds[before->edges[i].kind].hue);
  }
  canvas->opacity = 1;
}
