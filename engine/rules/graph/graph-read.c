/* Reads the text form of a graph, which docs/graphs.md describes.
 *
 *   graph  = walks, with a comma or a semicolon between them
 *   walk   = vertex { link vertex }
 *   vertex = name [ point ] [ "=" kind ]
 *   link   = [ "-" ] [ colour ] [ "/" copy ] [ point ] [ "-" ], with a first dash or a colour
 *   point  = "(" decimal "," decimal ")"
 */

#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

#include <glib/gi18n-lib.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789"

enum {
  MOST_QUOTED_CHARACTERS = 16,
  GIVEN_POINT = 1 << 0,
  GIVEN_KIND = 1 << 1,
};

typedef struct {
  const char *at;
  GError **error;
  UpGraph graph;
  guint8 *given;       /* for each vertex */
  bool *is_bent;       /* for each edge: the text gives its bend */
  GHashTable *indices; /* from a name to its vertex's index */
  GHashTable *copies;  /* from a pair of ends to its highest copy */
  GHashTable *edges;   /* the set of edges, by their ends and copy */
} Reader;

G_GNUC_PRINTF(2, 3) static bool fail(const Reader *reader, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(reader->error, g_error_new_valist(UP_ERROR, UP_ERROR_INPUT, format, arguments));
  va_end(arguments);
  return false;
}

static bool fail_to_find(const Reader *reader, const char *wanted) {
  g_autofree char *start =
      g_utf8_substring(reader->at, 0, MIN(g_utf8_strlen(reader->at, -1), MOST_QUOTED_CHARACTERS));

  return *start == '\0' ? fail(reader, _("the graph needs %s at its end"), wanted)
                        : fail(reader, _("the graph needs %s at “%s”"), wanted, start);
}

static char peek(Reader *reader) {
  while (g_ascii_isspace(*reader->at))
    reader->at++;
  return *reader->at;
}

static bool accept(Reader *reader, char character) {
  const bool found = peek(reader) == character;

  reader->at += found;
  return found;
}

/* It stops growing once it is past `most`. */
static guint64 read_digits(Reader *reader, guint64 most) {
  guint64 number = 0;

  for (; g_ascii_isdigit(*reader->at); reader->at++)
    number = number > most ? number : number * 10 + (guint)(*reader->at - '0');
  return number;
}

/* Rounded to the nearest step. */
static bool read_coordinate(Reader *reader, gint32 *coordinate) {
  const bool is_negative = accept(reader, '-');

  if (!g_ascii_isdigit(reader->at[reader->at[0] == '.']))
    return fail_to_find(reader, _("a coordinate"));

  guint64 tenths = read_digits(reader, UP_LIMIT_GRAPH_REACH) * UP_GRAPH_UNIT * 10;
  reader->at += *reader->at == '.';
  for (guint64 place = UP_GRAPH_UNIT; g_ascii_isdigit(*reader->at); reader->at++, place /= 10)
    tenths += place * (guint)(*reader->at - '0');

  const guint64 steps = (tenths + 5) / 10;
  if (steps > (guint64)UP_LIMIT_GRAPH_REACH * UP_GRAPH_UNIT) {
    g_set_error(reader->error, UP_ERROR, UP_ERROR_LIMIT,
                _("a coordinate is beyond the limit of %d"), UP_LIMIT_GRAPH_REACH);
    return false;
  }
  *coordinate = is_negative ? -(gint32)steps : (gint32)steps;
  return true;
}

/* After its opening bracket. */
static bool read_point(Reader *reader, UpGraphPoint *point) {
  return read_coordinate(reader, &point->x) &&
         (accept(reader, ',') || fail_to_find(reader, _("a comma between coordinates"))) &&
         read_coordinate(reader, &point->y) &&
         (accept(reader, ')') || fail_to_find(reader, _("a closing bracket")));
}

static bool read_kind(Reader *reader, const UpGraphKind *kinds, guint n_kinds, gsize length,
                      guint8 *kind) {
  g_autoptr(GString) words = g_string_new(NULL);

  for (guint i = 0; i < n_kinds; i++) {
    const char *word = kinds[i].word;

    if ((length > 0 && length == strlen(word) &&
         g_ascii_strncasecmp(reader->at, word, length) == 0) ||
        (length == 1 && strchr(kinds[i].aliases, *reader->at) != NULL)) {
      reader->at += length;
      *kind = (guint8)i;
      return true;
    }
    if (*word != '\0')
      g_string_append_printf(words, words->len > 0 ? ", %s" : "%s", word);
  }

  g_autofree char *wanted = g_strdup_printf(_("a colour (%s)"), words->str);
  return fail_to_find(reader, wanted);
}

static bool read_name(Reader *reader, guint *index) {
  UpGraph *graph = &reader->graph;
  UpVertex vertex = {.is_ground = peek(reader) == '0' && graph->rules->has_ground};
  const gsize length = strspn(reader->at, NAME_CHARACTERS);
  gpointer known = NULL;

  if (length == 0)
    return fail_to_find(reader, _("the name of a vertex, in small letters or digits,"));
  if (length > UP_LIMIT_GRAPH_NAME) {
    g_set_error(reader->error, UP_ERROR, UP_ERROR_LIMIT,
                _("the name of a vertex is beyond the limit of %d characters"),
                UP_LIMIT_GRAPH_NAME);
    return false;
  }
  memcpy(vertex.name, reader->at, length);
  reader->at += length;
  if (g_hash_table_lookup_extended(reader->indices, vertex.name, NULL, &known)) {
    *index = GPOINTER_TO_UINT(known);
    return true;
  }
  if (!up_graph_check_size(graph->n_vertices + 1, graph->n_edges, reader->error))
    return false;
  *index = graph->n_vertices++;
  graph->vertices[*index] = vertex;
  g_hash_table_insert(reader->indices, graph->vertices[*index].name, GUINT_TO_POINTER(*index));
  return true;
}

static bool read_place(Reader *reader, guint index) {
  UpVertex *vertex = &reader->graph.vertices[index];
  UpGraphPoint at = {0, 0};

  if (!read_point(reader, &at))
    return false;
  if (reader->given[index] & GIVEN_POINT && !up_graph_points_equal(at, vertex->at))
    return fail(reader, _("vertex %s is given two places"), vertex->name);
  if (vertex->is_ground && at.y != 0)
    return fail(reader, _("vertex %s is on the ground, so its height must be 0"), vertex->name);
  if (reader->graph.rules->has_ground && !vertex->is_ground && at.y <= 0)
    return fail(reader, _("vertex %s must be above the ground, or have a name that starts with 0"),
                vertex->name);
  reader->given[index] |= GIVEN_POINT;
  vertex->at = at;
  return true;
}

static bool read_vertex_kind(Reader *reader, guint index) {
  const UpGraphRules *rules = reader->graph.rules;
  UpVertex *vertex = &reader->graph.vertices[index];
  gsize length = 0;
  guint8 kind = 0;

  if (rules->n_vertex_kinds == 1)
    return fail(reader, _("in this game vertices have no colours"));
  for (peek(reader); g_ascii_isalpha(reader->at[length]);)
    length++;
  if (!read_kind(reader, rules->vertex_kinds, rules->n_vertex_kinds, length, &kind))
    return false;
  if (reader->given[index] & GIVEN_KIND && kind != vertex->kind)
    return fail(reader, _("vertex %s is given two colours"), vertex->name);
  reader->given[index] |= GIVEN_KIND;
  vertex->kind = kind;
  return true;
}

static bool read_vertex(Reader *reader, guint *index) {
  return read_name(reader, index) && (!accept(reader, '(') || read_place(reader, *index)) &&
         (!accept(reader, '=') || read_vertex_kind(reader, *index));
}

/* An edge with no colour belongs to both players. */
static bool read_edge_kind(Reader *reader, guint8 *kind) {
  const UpGraphRules *rules = reader->graph.rules;
  const bool has_dash = accept(reader, '-');

  /* “Blue” would be a blue edge to the vertex “lue”. */
  if (rules->n_edge_kinds > 1 && g_ascii_isupper(peek(reader)) && g_ascii_islower(reader->at[1]) &&
      (reader->at[-1] == '-' || g_ascii_isspace(reader->at[-1])))
    return fail(reader, _("an edge's colour is one capital letter, as in “a L b”"));
  if (rules->n_edge_kinds > 1 && (!has_dash || g_ascii_isupper(peek(reader))))
    return read_kind(reader, rules->edge_kinds, rules->n_edge_kinds,
                     g_ascii_islower(*reader->at) ? 0 : 1, kind);
  *kind =
      (guint8)(up_graph_find_kind(rules->edge_kinds, rules->n_edge_kinds, UP_HUE_EITHER, false) %
               rules->n_edge_kinds);
  return has_dash || fail_to_find(reader, _("a dash or a comma"));
}

/* Leaves the copy at 0 if the text gives none. */
static bool read_link(Reader *reader, UpGraphEdge *edge, bool *is_bent) {
  if (!read_edge_kind(reader, &edge->kind))
    return false;
  if (accept(reader, '/')) {
    edge->copy = (guint)read_digits(reader, UP_LIMIT_GRAPH_EDGES);
    if (edge->copy == 0)
      return fail(reader, _("copies of an edge are numbered from 1"));
  }
  *is_bent = accept(reader, '(');
  if (*is_bent && !read_point(reader, &edge->bend))
    return false;
  accept(reader, '-');
  return true;
}

static guint hash_edge(gconstpointer edge) {
  return up_graph_edge_pair(edge) * UP_LIMIT_GRAPH_EDGES + ((const UpGraphEdge *)edge)->copy;
}

static gboolean edges_equal(gconstpointer a, gconstpointer b) {
  return up_graph_edge_pair(a) == up_graph_edge_pair(b) &&
         ((const UpGraphEdge *)a)->copy == ((const UpGraphEdge *)b)->copy;
}

static bool add_edge(Reader *reader, UpGraphEdge edge, bool is_bent) {
  UpGraph *graph = &reader->graph;
  gpointer pair = GUINT_TO_POINTER(up_graph_edge_pair(&edge));
  const guint highest = GPOINTER_TO_UINT(g_hash_table_lookup(reader->copies, pair));
  const bool is_loop = edge.ends[0] == edge.ends[1];

  if (!up_graph_check_size(graph->n_vertices, graph->n_edges + 1, reader->error))
    return false;
  edge.copy = edge.copy > 0 ? edge.copy : highest + 1;
  if (edge.copy > UP_LIMIT_GRAPH_EDGES)
    return up_graph_check_size(0, edge.copy, reader->error);

  const guint index = graph->n_edges++;
  graph->edges[index] = edge;
  reader->is_bent[index] = is_bent;
  g_hash_table_insert(reader->copies, pair, GUINT_TO_POINTER(MAX(highest, edge.copy)));

  const char *from = graph->vertices[edge.ends[0]].name;
  const char *to = graph->vertices[edge.ends[1]].name;
  if (is_loop && !graph->rules->is_multigraph)
    return fail(reader, _("in this game an edge cannot join %s to itself"), from);
  if (!g_hash_table_add(reader->edges, &graph->edges[index]) ||
      (edge.copy > 1 && !graph->rules->is_multigraph))
    return fail(reader, _("the edge %s-%s is given twice"), from, to);
  if (is_loop && is_bent && edge.bend.x == 0 && edge.bend.y == 0)
    return fail(reader, _("the loop at %s cannot be straight"), from);
  return true;
}

static bool read_walk(Reader *reader) {
  guint from = 0;

  if (!read_vertex(reader, &from))
    return false;
  while (strchr(",;", peek(reader)) == NULL) {
    UpGraphEdge edge = {.ends = {from}};
    bool is_bent = false;

    if (!read_link(reader, &edge, &is_bent) || !read_vertex(reader, &edge.ends[1]) ||
        !add_edge(reader, edge, is_bent))
      return false;
    from = edge.ends[1];
  }
  return true;
}

static bool check_ground(const Reader *reader) {
  const UpGraph *graph = &reader->graph;
  g_autofree bool *stands = up_graph_standing(graph, NULL);

  for (guint e = 0; graph->rules->has_ground && e < graph->n_edges; e++)
    if (!stands[graph->edges[e].ends[0]]) {
      g_autofree char *name = up_graph_edge_name(graph, e);
      return fail(reader, _("the edge %s is not joined to the ground, which is the vertex 0"),
                  name);
    }
  return true;
}

static bool complete_layout(Reader *reader) {
  UpGraph *graph = &reader->graph;
  bool is_drawn = memchr(reader->is_bent, true, graph->n_edges) != NULL;

  for (guint v = 0; v < graph->n_vertices; v++)
    is_drawn |= (reader->given[v] & GIVEN_POINT) != 0;
  if (!is_drawn) {
    up_graph_lay_out(graph);
    return true;
  }
  for (guint v = 0; v < graph->n_vertices; v++)
    if ((reader->given[v] & GIVEN_POINT) == 0)
      return fail(reader,
                  _("vertex %s has no coordinates; give them for every vertex, or for none"),
                  graph->vertices[v].name);

  g_autofree UpGraphPoint *bends = up_graph_fan_edges(graph);
  for (guint e = 0; e < graph->n_edges; e++)
    if (!reader->is_bent[e])
      graph->edges[e].bend = bends[e];
  return true;
}

static bool read_graph(Reader *reader) {
  while (peek(reader) != '\0')
    if (!accept(reader, ',') && !accept(reader, ';') && !read_walk(reader))
      return false;
  return check_ground(reader) && complete_layout(reader);
}

UpPosition *up_graph_read(const UpRuleset *ruleset, const UpGraphRules *rules, const char *text,
                          GError **error) {
  /* Each vertex and each edge takes a character at least. */
  const gsize room = MIN(strlen(text), MAX(UP_LIMIT_GRAPH_VERTICES, UP_LIMIT_GRAPH_EDGES)) + 1;
  g_autofree UpVertex *vertices = g_new0(UpVertex, room);
  g_autofree UpGraphEdge *edges = g_new0(UpGraphEdge, room);
  g_autofree guint8 *given = g_new0(guint8, room);
  g_autofree bool *is_bent = g_new0(bool, room);
  g_autoptr(GHashTable) indices = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) edge_set = g_hash_table_new(hash_edge, edges_equal);
  const UpGraph graph = {.rules = rules, .vertices = vertices, .edges = edges};
  Reader reader = {text, error, graph, given, is_bent, indices, copies, edge_set};

  return read_graph(&reader) ? up_graph_position_new(ruleset, &reader.graph) : NULL;
}

const char *up_graph_argument(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error) {
  if (n_arguments == 1 && arguments[0].string != NULL)
    return arguments[0].string;
  up_ruleset_refuse(ruleset, error);
  return NULL;
}
