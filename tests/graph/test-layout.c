/* The automatic layout of graphs. */

#include "engine/games/games.h"
#include "engine/rules/graph/graph-layout.h"
#include "tests/support/samples.h"

static gint64 distance(UpGraphPoint a, UpGraphPoint b) {
  return up_graph_length(a.x - b.x, a.y - b.y);
}

static int turn(UpGraphPoint a, UpGraphPoint b, UpGraphPoint c) {
  const gint64 area = (gint64)(b.x - a.x) * (c.y - a.y) - (gint64)(b.y - a.y) * (c.x - a.x);

  return (area > 0) - (area < 0);
}

static void assert_untangled(const UpGraph *graph) {
  const UpVertex *vertices = graph->vertices;

  for (guint v = 0; v < graph->n_vertices; v++)
    for (guint u = 0; u < v; u++)
      g_assert_cmpint(distance(vertices[u].at, vertices[v].at), >=, UP_GRAPH_UNIT / 2);
  for (const UpGraphEdge *e = graph->edges; e < graph->edges + graph->n_edges; e++)
    for (const UpGraphEdge *f = graph->edges; f < e; f++) {
      const UpGraphPoint a = vertices[e->ends[0]].at;
      const UpGraphPoint b = vertices[e->ends[1]].at;
      const UpGraphPoint c = vertices[f->ends[0]].at;
      const UpGraphPoint d = vertices[f->ends[1]].at;

      g_assert_false(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
    }
}

static void test_trees(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(51);

  for (gint32 size = 1; size < 60; size++) {
    g_autoptr(GString) text = g_string_new("0 R stump, 0a E weed");

    for (gint32 v = 1; v <= size; v++)
      g_string_append_printf(text, ", %d L %d", g_rand_int_range(random, 0, v), v);

    g_autoptr(UpPosition) forest = sample_named("Hackenbush", text->str);
    const UpGraph *graph = up_position_graph(forest);
    assert_untangled(graph);
    for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
      g_assert_cmpint(graph->vertices[edge->ends[1]].at.y, >, graph->vertices[edge->ends[0]].at.y);
  }
}

static void test_cycles(void) {
  for (guint size = 3; size < 300; size += size / 3) {
    g_autoptr(GString) text = g_string_new("0");

    for (guint v = 1; v <= size; v++)
      g_string_append_printf(text, "-%u", v % size);

    g_autoptr(UpPosition) cycle = sample_named(size % 2 == 0 ? "Hackenbush" : "Col", text->str);
    const UpVertex *vertices = up_position_graph(cycle)->vertices;
    const gint64 width = distance(vertices[0].at, vertices[size / 2].at);
    for (guint v = 0; v < size; v++) {
      const gint64 side = distance(vertices[v].at, vertices[(v + 1) % size].at);
      const gint64 across = distance(vertices[v].at, vertices[(v + size / 2) % size].at);

      g_assert_cmpint(ABS(side - UP_GRAPH_UNIT), <=, 3);
      g_assert_cmpint(ABS(across - width), <=, 3);
    }
  }
}

static void test_planar(void) {
  static const char *const graphs[][2] = {
      {"Hackenbush", "LRLRLLLRRREEELLRRLLRELRLRLLLRRREEELLRRLLRE"},
      {"Hackenbush", "0 L a R b L c R 0a"},
      {"Hackenbush", "0 L a R b L c R 0a, a E c, b E d"},
      {"Hackenbush", "0-a-w, 0a-b-w-n-h1-h2-h3-n, n-l-ll, n-r-rr"},
      {"Col", "1-2-3, 4-5-6, 7-8-9, 1-4-7, 2-5-8, 3-6-9"},
      {"Col", "a-b-c-d-e-f-a, h-a, h-b, h-c, h-d, h-e, h-f, y-z"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(graphs); i++) {
    g_autoptr(UpPosition) position = sample_named(graphs[i][0], graphs[i][1]);
    assert_untangled(up_position_graph(position));
  }
}

static void test_ground(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(52);

  for (guint i = 0; i < 40; i++) {
    g_autoptr(UpPosition) drawn = sample_position(random, &up_hackenbush, 1 + i % 16);
    g_autoptr(UpPosition) arranged = up_graph_arrange(drawn);
    const UpGraph *graph = up_position_graph(arranged);

    for (const UpVertex *v = graph->vertices; v < graph->vertices + graph->n_vertices; v++)
      g_assert_true(v->is_ground ? v->at.y == 0 : v->at.y > 0);
  }
}

/* Texts leave these coordinates out, so they must be the same on every machine. */
static void test_fixed(void) {
  g_autoptr(UpPosition) house = sample_named("Hackenbush", "0 L a R b L c R 0a, a E c, b E b");
  g_autoptr(UpPosition) drawn =
      up_graph_move_vertex(house, 0, up_position_graph(house)->vertices[0].at);
  g_autoptr(GString) text = g_string_new(NULL);

  up_hackenbush.print(drawn, text);
  g_assert_cmpstr(text->str, ==,
                  "\"0(0,0) L a(0,1.07) R b(0.55,1.92) L c(1.09,1.07) R 0a(1.09,0), "
                  "a E c, b E b\"");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graph/layout/trees", test_trees);
  g_test_add_func("/graph/layout/cycles", test_cycles);
  g_test_add_func("/graph/layout/planar", test_planar);
  g_test_add_func("/graph/layout/ground", test_ground);
  g_test_add_func("/graph/layout/fixed", test_fixed);
  return g_test_run();
}
