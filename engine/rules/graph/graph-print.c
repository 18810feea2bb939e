/* Prints the text form of a graph. Reading it gives the same vertices and edges in the same order,
 * with the same names and layout. */

#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

typedef struct {
  const UpGraph *graph;
  GString *text;
  gsize start;
  guint n_named;       /* the vertices that have been printed */
  guint latest;        /* the vertex that ends the text */
  GHashTable *copies;  /* from a pair of ends to its highest copy so far */
  UpGraphPoint *bends; /* that need no mention */
} Printer;

static void print_whole(GString *text, gint32 number) {
  if (number >= 10)
    print_whole(text, number / 10);
  g_string_append_c(text, (char)('0' + number % 10));
}

static void print_coordinate(GString *text, gint32 coordinate) {
  gint32 fraction = ABS(coordinate) % UP_GRAPH_UNIT;

  if (coordinate < 0)
    g_string_append_c(text, '-');
  print_whole(text, ABS(coordinate) / UP_GRAPH_UNIT);
  if (fraction != 0)
    g_string_append_c(text, '.');
  for (; fraction != 0; fraction = fraction * 10 % UP_GRAPH_UNIT)
    print_whole(text, fraction * 10 / UP_GRAPH_UNIT);
}

static void print_point(GString *text, UpGraphPoint point) {
  g_string_append_c(text, '(');
  print_coordinate(text, point.x);
  g_string_append_c(text, ',');
  print_coordinate(text, point.y);
  g_string_append_c(text, ')');
}

/* Its place and kind go with its first mention. */
static void print_vertex(Printer *printer, guint index) {
  const UpGraph *graph = printer->graph;
  const UpVertex *vertex = &graph->vertices[index];

  g_string_append(printer->text, vertex->name);
  printer->latest = index;
  if (index < printer->n_named)
    return;
  printer->n_named++;
  if (!graph->is_arranged)
    print_point(printer->text, vertex->at);
  if (vertex->kind != 0)
    g_string_append_printf(printer->text, "=%s", graph->rules->vertex_kinds[vertex->kind].word);
}

static void begin_walk(Printer *printer, guint vertex) {
  if (printer->text->len > printer->start)
    g_string_append(printer->text, ", ");
  print_vertex(printer, vertex);
}

static void name_vertices_before(Printer *printer, guint vertex) {
  while (printer->n_named < vertex)
    begin_walk(printer, printer->n_named);
}

static void print_link(const Printer *printer, guint index) {
  const UpGraphEdge *edge = &printer->graph->edges[index];
  const char *word = printer->graph->rules->edge_kinds[edge->kind].word;
  gpointer pair = GUINT_TO_POINTER(up_graph_edge_pair(edge));
  const guint highest = GPOINTER_TO_UINT(g_hash_table_lookup(printer->copies, pair));
  GString *text = printer->text;

  g_string_append_c(text, *word != '\0' ? ' ' : '-');
  g_string_append(text, word);
  if (edge->copy != highest + 1)
    g_string_append_printf(text, "/%u", edge->copy);
  if (!up_graph_points_equal(edge->bend, printer->bends[index]))
    print_point(text, edge->bend);
  if (text->str[text->len - 1] != '-')
    g_string_append_c(text, *word != '\0' ? ' ' : '-');
  g_hash_table_insert(printer->copies, pair, GUINT_TO_POINTER(MAX(highest, edge->copy)));
}

/* Vertices must be first mentioned in their order, so some may have to be listed beforehand. */
static void print_edge(Printer *printer, guint index) {
  const guint from = printer->graph->edges[index].ends[0];
  const guint to = printer->graph->edges[index].ends[1];

  name_vertices_before(printer, to == from + 1 ? from : MAX(from, to));
  if (printer->latest != from)
    begin_walk(printer, from);
  print_link(printer, index);
  print_vertex(printer, to);
}

void up_graph_print(const UpPosition *position, GString *text) {
  const UpGraph *graph = up_position_graph(position);
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
  g_autofree UpGraphPoint *bends = up_graph_fan_edges(graph);

  g_string_append_c(text, '"');
  Printer printer = {graph, text, text->len, 0, G_MAXUINT, copies, bends};
  for (guint e = 0; e < graph->n_edges; e++)
    print_edge(&printer, e);
  name_vertices_before(&printer, graph->n_vertices);
  g_string_append_c(text, '"');
}
