/* The automatic layout of a diagram. Each rank is a row.
 *
 * The divisors of a number are drawn as the shadow of a box: each prime has its own direction. In
 * any other poset the components stand side by side. Each takes the order of its rows from hasse.h,
 * and then its elements slide along the rows towards their neighbours. */
#include "engine/games/poset/diagram.h"
#include "engine/rules/order/hasse.h"

#include <math.h>
#include <stdatomic.h>

enum {
  MOST_UNTANGLED_LINKS = 600, /* a larger diagram only has its rows sorted once */
  SLIDES = 40,
};

static UpGraphPoint place_at(double x, guint row) {
  return (UpGraphPoint){(gint32)lround(x * UP_GRAPH_UNIT), (gint32)row * UP_GRAPH_UNIT};
}

/* Divisors */

/* Sets the places of the divisors that use no later prime, and says whether they all differ. */
static bool cast_shadow(const UpDiagram *diagram, const guint *exponents, const int *slants,
                        guint n_primes, int *columns) {
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < diagram->size; i++) {
    const guint *own = exponents + (gsize)i * UP_MOST_PRIMES;
    guint rank = 0;

    columns[i] = 0;
    for (guint p = 0; p < n_primes; p++) {
      columns[i] += (int)own[p] * slants[p];
      rank += own[p];
    }
    if (rank == diagram->rank[i] &&
        !g_hash_table_add(taken, GINT_TO_POINTER(columns[i] * UP_LIMIT_POSET_ELEMENTS + (int)rank)))
      return false;
  }
  return true;
}

/* Each prime takes the least slant that keeps the divisors apart. Then the whole is sheared, so
 * that the number stands nearly above 1. */
static void lay_out_divisors(const UpDiagram *diagram, UpGraphPoint *places) {
  g_autofree guint *exponents = g_new0(guint, (gsize)diagram->size * UP_MOST_PRIMES);
  g_autofree int *columns = g_new0(int, diagram->size);
  const guint top = diagram->size - 1;
  int slants[UP_MOST_PRIMES] = {0};

  for (guint i = 0; i < diagram->size; i++)
    up_diagram_exponents(diagram, i, exponents + (gsize)i * UP_MOST_PRIMES);
  for (guint p = 0; p < diagram->factors.n_primes; p++)
    while (!cast_shadow(diagram, exponents, slants, p + 1, columns))
      slants[p] = slants[p] > 0 ? -slants[p] : 1 - slants[p];

  const double shear =
      diagram->factors.n_primes == 2 ? 0.5 : round(2.0 * columns[top] / diagram->rank[top]) / 2;
  for (guint i = 0; i < diagram->size; i++)
    places[i] = place_at(columns[i] - shear * diagram->rank[i], diagram->rank[i]);
}

/* One component */

typedef struct {
  guint row;
  double x;
  double pull; /* the sum of the places that its links draw it to */
  guint n_pulls;
} Node;

typedef struct {
  const UpDiagram *diagram;
  guint size;
  guint members[UP_LIMIT_POSET_ELEMENTS];
  GArray *nodes;   /* of Node: the members, and then where lines pass through rows */
  GArray *links;   /* of UpCover, between nodes */
  GPtrArray *rows; /* the nodes, by row and then from the left */
} Component;

static Node *node_at(const Component *component, guint index) {
  return &g_array_index(component->nodes, Node, index);
}

static UpRelation compare_members(G_GNUC_UNUSED UpWorker *worker, guint a, guint b,
                                  gconstpointer data) {
  const Component *component = data;
  const UpElements *above = component->diagram->above;

  if (up_elements_has(&above[component->members[a]], component->members[b]))
    return UP_LESS;
  return up_elements_has(&above[component->members[b]], component->members[a]) ? UP_GREATER
                                                                               : UP_CONFUSED;
}

static void add_untangled(Component *component, const UpPoset *poset) {
  g_autoptr(UpHasse) hasse = up_hasse_new(NULL, poset, NULL);

  for (guint i = 0; i < hasse->spots->len; i++) {
    const UpSpot *spot = &g_array_index(hasse->spots, UpSpot, i);

    g_array_append_vals(component->nodes, &(Node){spot->row, .x = spot->x}, 1);
  }
  for (guint i = 0; i < hasse->links->len; i++) {
    const UpHasseLink *link = &g_array_index(hasse->links, UpHasseLink, i);

    g_array_append_vals(component->links, &(UpCover){link->lower, link->upper}, 1);
  }
}

/* An element starts at the mean place of those that it covers, whose covers are listed earlier. */
static void add_roughly(Component *component, const UpPoset *poset) {
  for (guint i = 0; i < poset->size; i++)
    g_array_append_vals(component->nodes, &(Node){poset->rank[i], .x = i}, 1);
  g_array_append_vals(component->links, poset->covers->data, poset->covers->len);
  for (guint i = 0; i < poset->covers->len; i++) {
    const UpCover cover = g_array_index(poset->covers, UpCover, i);
    Node *upper = node_at(component, cover.upper);

    upper->pull += node_at(component, cover.lower)->x;
    upper->x = upper->pull / ++upper->n_pulls;
  }
}

static int by_row_and_place(gconstpointer first, gconstpointer second) {
  const Node *a = *(Node *const *)first;
  const Node *b = *(Node *const *)second;

  return a->row != b->row ? (int)a->row - (int)b->row : (a->x > b->x) - (a->x < b->x);
}

static guint end_of_row(const Component *component, guint start) {
  Node *const *nodes = (Node *const *)component->rows->pdata;
  guint end = start;

  while (end < component->rows->len && nodes[end]->row == nodes[start]->row)
    end++;
  return end;
}

/* Brings a row as near to its nodes' places as their order and a gap of 1 allow: neighbours that
 * press on each other pool into a block, which lies at the mean of their wishes. */
static void spread_row(Node *const *row, guint count) {
  g_autofree double *totals = g_new(double, count);
  g_autofree guint *sizes = g_new(guint, count);
  guint n_blocks = 0;

  for (guint i = 0; i < count; i++) {
    double total = row[i]->x - i;
    guint size = 1;

    for (; n_blocks > 0 && totals[n_blocks - 1] / sizes[n_blocks - 1] > total / size; n_blocks--) {
      total += totals[n_blocks - 1];
      size += sizes[n_blocks - 1];
    }
    totals[n_blocks] = total;
    sizes[n_blocks++] = size;
  }
  for (guint block = 0, i = 0; block < n_blocks; block++)
    for (guint j = 0; j < sizes[block]; j++, i++)
      row[i]->x = totals[block] / sizes[block] + i;
}

static void slide(const Component *component) {
  Node *const *nodes = (Node *const *)component->rows->pdata;

  for (guint i = 0; i < component->rows->len; i++) {
    nodes[i]->pull = nodes[i]->x;
    nodes[i]->n_pulls = 1;
  }
  for (guint i = 0; i < component->links->len; i++) {
    const UpCover link = g_array_index(component->links, UpCover, i);
    Node *lower = node_at(component, link.lower);
    Node *upper = node_at(component, link.upper);

    lower->pull += upper->x;
    upper->pull += lower->x;
    lower->n_pulls++;
    upper->n_pulls++;
  }
  for (guint i = 0; i < component->rows->len; i++)
    nodes[i]->x = nodes[i]->pull / nodes[i]->n_pulls;
  for (guint start = 0, end = 0; start < component->rows->len; start = end) {
    end = end_of_row(component, start);
    spread_row(nodes + start, end - start);
  }
}

/* To half units, row by row. A row first shifts as the one below it did, so that lines of one slope
 * keep to one slope. */
static void snap(const Component *component) {
  Node *const *nodes = (Node *const *)component->rows->pdata;
  double shift = -nodes[0]->x;

  for (guint start = 0, end = 0; start < component->rows->len; start = end) {
    double total = 0;

    end = end_of_row(component, start);
    for (guint i = start; i < end; i++) {
      double x = floor(2 * (nodes[i]->x + shift) + 0.5) / 2;

      x = i > start ? MAX(x, nodes[i - 1]->x + 1) : x;
      total += x - nodes[i]->x;
      nodes[i]->x = x;
    }
    shift = total / (end - start);
  }
}

/* From `left` on. Returns where it ends. */
static double lay_out_component(const UpDiagram *diagram, const UpElements *set, bool untangles,
                                double left, UpGraphPoint *places) {
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(UpCover));
  g_autoptr(GPtrArray) rows = g_ptr_array_new();
  Component component = {diagram, .nodes = nodes, .links = links, .rows = rows};
  double least = INFINITY;
  double most = -INFINITY;

  UP_EACH_ELEMENT (i, set)
    component.members[component.size++] = i;

  g_autoptr(UpPoset) poset = up_poset_new(NULL, component.size, compare_members, &component);
  (untangles && component.size > 2 ? add_untangled : add_roughly)(&component, poset);
  for (guint i = 0; i < nodes->len; i++)
    g_ptr_array_add(rows, node_at(&component, i));
  g_ptr_array_sort(rows, by_row_and_place);
  for (guint i = 0; i < SLIDES; i++)
    slide(&component);
  snap(&component);

  for (guint i = 0; i < component.size; i++) {
    least = MIN(least, node_at(&component, i)->x);
    most = MAX(most, node_at(&component, i)->x);
  }
  for (guint i = 0; i < component.size; i++)
    places[component.members[i]] =
        place_at(node_at(&component, i)->x - least + left, diagram->rank[component.members[i]]);
  return left + most - least;
}

/* The whole */

static guint count_links(const UpDiagram *diagram) {
  guint count = 0;

  for (guint i = 0; i < diagram->covers->len; i++) {
    const UpCover cover = up_diagram_cover(diagram, i);

    count += diagram->rank[cover.upper] - diagram->rank[cover.lower];
  }
  return count;
}

static void centre_poison(const UpDiagram *diagram, UpGraphPoint *places) {
  double total = 0;
  guint count = 0;

  for (; count < diagram->covers->len && up_diagram_cover(diagram, count).lower == 0; count++)
    total += places[up_diagram_cover(diagram, count).upper].x;
  places[0] = place_at(round(4 * total / MAX(count, 1) / UP_GRAPH_UNIT) / 4, 0);
}

static void lay_out(const UpDiagram *diagram, UpGraphPoint *places) {
  const bool untangles = count_links(diagram) <= MOST_UNTANGLED_LINKS;
  UpElements rest = {0};
  double left = 0;

  for (guint i = diagram->has_poison; i < diagram->size; i++)
    up_elements_put(&rest, i);
  while (!up_elements_are_none(&rest)) {
    const UpElements component = up_diagram_component(diagram, &rest);

    up_elements_remove(&rest, &component);
    left = lay_out_component(diagram, &component, untangles, left, places) + 1;
  }
  if (diagram->has_poison)
    centre_poison(diagram, places);
}

const UpGraphPoint *up_diagram_places(const UpDiagram *diagram) {
  UpGraphPoint *known = atomic_load(&((UpDiagram *)diagram)->places);

  if (known != NULL)
    return known;

  UpGraphPoint *places = g_new0(UpGraphPoint, diagram->size + 1);
  if (diagram->is_placed)
    for (guint i = 0; i < diagram->size; i++)
      places[i] = diagram->elements[i].at;
  else if (diagram->factors.n_primes > 0)
    lay_out_divisors(diagram, places);
  else
    lay_out(diagram, places);
  if (atomic_compare_exchange_strong(&((UpDiagram *)diagram)->places, &known, places))
    return places;
  g_free(places);
  return known;
}
