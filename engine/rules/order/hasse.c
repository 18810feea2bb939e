/* Sugiyama's method. Each row is sorted by the mean place of its neighbours, and then adjacent
 * spots swap while that helps. A small diagram is tried from many seeded starts. */
#include "engine/rules/order/hasse.h"

enum {
  SWEEPS = 4,
  MOST_PASSES = 12,
  MOST_STARTS = 64,
  SPOTS_IN_ALL_STARTS = 2048,
  BYTES_FOR_A_LINK = 256, /* with the spot and the node that it may need */
};

typedef enum {
  DOWN,
  UP,
} Way;

typedef struct {
  guint64 crossings;
  double length; /* the sum of the squares of the links' widths */
  double moment; /* greater when earlier elements lie further left */
} Cost;

typedef struct Node {
  guint row;
  double x;
  double pull;
  GPtrArray *neighbours[2]; /* of Node, by Way */
  struct Node *image;       /* in the mirror, or NULL */
} Node;

typedef struct {
  UpWorker *worker;
  guint n_nodes;
  Node *nodes; /* one for each spot */
  guint n_rows;
  GPtrArray **rows;
  guint first_free; /* the rows below this one are reflections */
} Layout;

static UpSpot *spot_at(const UpHasse *hasse, guint index) {
  return &g_array_index(hasse->spots, UpSpot, index);
}

static void add_links(UpHasse *hasse, UpCover cover) {
  const guint *rank = hasse->poset->rank;
  guint lower = cover.lower;

  for (guint row = rank[cover.lower] + 1; row < rank[cover.upper]; row++) {
    g_array_append_vals(hasse->links, &(UpHasseLink){lower, hasse->spots->len, cover}, 1);
    lower = hasse->spots->len;
    g_array_append_vals(hasse->spots, &(UpSpot){.row = row}, 1);
  }
  g_array_append_vals(hasse->links, &(UpHasseLink){lower, cover.upper, cover}, 1);
}

static bool can_reflect(const UpHasse *hasse, const guint *mirror) {
  const UpPoset *poset = hasse->poset;
  bool can = mirror != NULL && hasse->spots->len == poset->size;

  for (guint i = 0; can && i < poset->size; i++)
    can = poset->rank[i] + poset->rank[mirror[i]] + 1 == poset->n_ranks;
  return can;
}

static void init_layout(Layout *layout, const UpHasse *hasse, const guint *mirror) {
  layout->n_nodes = hasse->spots->len;
  layout->nodes = g_new0(Node, layout->n_nodes);
  layout->n_rows = hasse->poset->n_ranks;
  layout->rows = g_new(GPtrArray *, layout->n_rows);
  layout->first_free = can_reflect(hasse, mirror) ? layout->n_rows / 2 : 0;
  for (guint row = 0; row < layout->n_rows; row++)
    layout->rows[row] = g_ptr_array_new();

  for (guint i = 0; i < layout->n_nodes; i++) {
    Node *node = &layout->nodes[i];

    node->row = spot_at(hasse, i)->row;
    node->neighbours[DOWN] = g_ptr_array_new();
    node->neighbours[UP] = g_ptr_array_new();
    if (layout->n_rows - 1 - node->row < layout->first_free)
      node->image = &layout->nodes[mirror[i]];
    g_ptr_array_add(layout->rows[node->row], node);
  }
  for (guint i = 0; i < hasse->links->len; i++) {
    const UpHasseLink *link = &g_array_index(hasse->links, UpHasseLink, i);

    g_ptr_array_add(layout->nodes[link->lower].neighbours[UP], &layout->nodes[link->upper]);
    g_ptr_array_add(layout->nodes[link->upper].neighbours[DOWN], &layout->nodes[link->lower]);
  }
}

static void clear_layout(Layout *layout) {
  for (guint i = 0; i < layout->n_nodes; i++) {
    g_ptr_array_unref(layout->nodes[i].neighbours[DOWN]);
    g_ptr_array_unref(layout->nodes[i].neighbours[UP]);
  }
  for (guint row = 0; row < layout->n_rows; row++)
    g_ptr_array_unref(layout->rows[row]);
  g_free(layout->nodes);
  g_free(layout->rows);
}

static void put_node(GPtrArray *row, guint place, Node *node) {
  row->pdata[place] = node;
  node->x = place - (row->len - 1) / 2.0;
  if (node->image != NULL)
    node->image->x = node->x;
}

static int compare_pulls(gconstpointer first, gconstpointer second) {
  const Node *a = *(Node *const *)first;
  const Node *b = *(Node *const *)second;

  return (a->pull > b->pull) - (a->pull < b->pull);
}

static void sort_by_pull(GPtrArray *row) {
  g_ptr_array_sort(row, compare_pulls);
  for (guint i = 0; i < row->len; i++)
    put_node(row, i, row->pdata[i]);
}

static void follow_neighbours(GPtrArray *row, Way way) {
  for (guint i = 0; i < row->len; i++) {
    Node *node = row->pdata[i];
    const GPtrArray *neighbours = node->neighbours[way];
    double sum = 0;

    for (guint j = 0; j < neighbours->len; j++)
      sum += ((const Node *)neighbours->pdata[j])->x;
    node->pull = neighbours->len > 0 ? sum / neighbours->len : node->x;
  }
  sort_by_pull(row);
}

/* The crossings between the links that leave two nodes of one row, if `a` is on the left. */
static guint count_crossings(const Node *a, const Node *b, Way way) {
  guint count = 0;

  for (guint i = 0; i < a->neighbours[way]->len; i++)
    for (guint j = 0; j < b->neighbours[way]->len; j++)
      count += ((const Node *)a->neighbours[way]->pdata[i])->x >
               ((const Node *)b->neighbours[way]->pdata[j])->x;
  return count;
}

static double measure_links(const Node *node, double x, Way way) {
  double length = 0;

  for (guint i = 0; i < node->neighbours[way]->len; i++) {
    const double width = ((const Node *)node->neighbours[way]->pdata[i])->x - x;

    length += width * width;
  }
  return length;
}

/* With `a` at `x`, and `b` next on its right. */
static Cost cost_of_pair(const Node *a, const Node *b, double x) {
  Cost cost = {0};

  for (Way way = DOWN; way <= UP; way++) {
    cost.crossings += count_crossings(a, b, way);
    cost.length += measure_links(a, x, way) + measure_links(b, x + 1, way);
  }
  return cost;
}

static bool is_cheaper(Cost a, Cost b) {
  if (a.crossings != b.crossings)
    return a.crossings < b.crossings;
  return a.length != b.length ? a.length < b.length : a.moment > b.moment;
}

static bool swap_pairs(GPtrArray *row) {
  bool swapped = false;

  for (guint i = 0; i + 1 < row->len; i++) {
    Node *a = row->pdata[i];
    Node *b = row->pdata[i + 1];

    if (is_cheaper(cost_of_pair(b, a, a->x), cost_of_pair(a, b, a->x))) {
      put_node(row, i, b);
      put_node(row, i + 1, a);
      swapped = true;
    }
  }
  return swapped;
}

static void untangle(const Layout *layout) {
  bool swapped = true;

  for (guint sweep = 0; sweep < SWEEPS && !up_poset_should_stop(layout->worker); sweep++) {
    for (guint row = layout->n_rows; row-- > layout->first_free;)
      follow_neighbours(layout->rows[row], UP);
    for (guint row = layout->first_free; row < layout->n_rows; row++)
      follow_neighbours(layout->rows[row], DOWN);
  }
  for (guint pass = 0; swapped && pass < MOST_PASSES; pass++) {
    swapped = false;
    for (guint row = layout->first_free; row < layout->n_rows; row++)
      swapped |= !up_poset_should_stop(layout->worker) && swap_pairs(layout->rows[row]);
  }
}

static Cost cost_of_layout(const Layout *layout) {
  Cost cost = {0};

  for (guint i = 0; i < layout->n_nodes && !up_poset_should_stop(layout->worker); i++) {
    const Node *a = &layout->nodes[i];
    const GPtrArray *row = layout->rows[a->row];

    cost.length += measure_links(a, a->x, UP);
    cost.moment += i * a->x;
    for (guint j = 0; j < row->len; j++)
      if (a->x < ((const Node *)row->pdata[j])->x)
        cost.crossings += count_crossings(a, row->pdata[j], UP);
  }
  return cost;
}

static void search(const Layout *layout, UpHasse *hasse) {
  const guint n_starts = CLAMP(SPOTS_IN_ALL_STARTS / (layout->n_nodes + 1), 1, MOST_STARTS);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Cost best = {.crossings = G_MAXUINT64};

  for (guint start = 0; start < n_starts; start++) {
    for (guint i = 0; i < layout->n_nodes; i++)
      layout->nodes[i].pull = start == 0 ? i : g_rand_int(random);
    for (guint row = layout->first_free; row < layout->n_rows; row++)
      sort_by_pull(layout->rows[row]);
    untangle(layout);

    const Cost cost = cost_of_layout(layout);
    if (is_cheaper(cost, best)) {
      best = cost;
      for (guint i = 0; i < layout->n_nodes; i++)
        spot_at(hasse, i)->x = layout->nodes[i].x;
    }
  }
  hasse->n_crossings = best.crossings;
}

UpHasse *up_hasse_new(UpWorker *worker, const UpPoset *poset, const guint *mirror) {
  g_autoptr(UpHasse) hasse = g_atomic_rc_box_new0(UpHasse);
  Layout layout = {.worker = worker};

  hasse->poset = up_poset_ref(poset);
  hasse->spots = g_array_new(FALSE, FALSE, sizeof(UpSpot));
  hasse->links = g_array_new(FALSE, FALSE, sizeof(UpHasseLink));
  for (guint i = 0; i < poset->size; i++)
    g_array_append_vals(hasse->spots, &(UpSpot){.row = poset->rank[i]}, 1);
  for (guint i = 0; i < poset->covers->len; i++) {
    const UpCover cover = g_array_index(poset->covers, UpCover, i);
    const gsize n_links = poset->rank[cover.upper] - poset->rank[cover.lower];

    if (worker != NULL && !up_worker_charge(worker, n_links * BYTES_FOR_A_LINK))
      return NULL;
    add_links(hasse, cover);
  }

  init_layout(&layout, hasse, mirror);
  search(&layout, hasse);
  clear_layout(&layout);
  return up_poset_should_stop(worker) ? NULL : g_steal_pointer(&hasse);
}

UpHasse *up_hasse_ref(const UpHasse *hasse) {
  return g_atomic_rc_box_acquire((UpHasse *)hasse);
}

static void clear(gpointer data) {
  UpHasse *hasse = data;

  up_poset_unref(hasse->poset);
  g_array_unref(hasse->spots);
  g_array_unref(hasse->links);
}

void up_hasse_unref(UpHasse *hasse) {
  g_atomic_rc_box_release_full(hasse, clear);
}
