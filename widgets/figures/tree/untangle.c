/* The barycentre method (Sugiyama, Tagawa and Toda). Sweeps go down and up in turn, and each node
 * asks for the mean place of its neighbours in the row before. */
#include "widgets/figures/tree/untangle.h"

#include <math.h>

enum {
  N_SWEEPS = 6
};

/* What the row before asks of a node. */
typedef struct {
  double total;
  guint count;
  double least; /* to keep its options on their own sides */
  double most;
} Pull;

typedef struct {
  guint node;
  double wish; /* for its centre */
  double tie;  /* orders equal wishes */
} Seat;

/* Neighbouring seats that touch, and so move as one. */
typedef struct {
  double total; /* of their wishes, each less its offset */
  guint count;
} Block;

typedef struct {
  UpTreeNode *nodes;
  const UpTreeSpacing *spacing;
  GArray *seats; /* of Seat */
  GArray *above; /* of UpTreeLink: those into this row */
  GArray *below;
} Row;

static double centre_of(const UpTreeNode *node) {
  return up_rect_centre(node->box).x;
}

static void add_pulls(const Row *row, bool from_above, Pull *pulls) {
  const GArray *links = from_above ? row->above : row->below;

  for (guint i = 0; i < row->seats->len; i++)
    pulls[g_array_index(row->seats, Seat, i).node] = (Pull){0, 0, -INFINITY, INFINITY};
  for (guint i = 0; i < links->len; i++) {
    const UpTreeLink *link = &g_array_index(links, UpTreeLink, i);
    const double slant = ((int)link->lean - UP_LEAN_EITHER) * row->spacing->slant;
    const double x = from_above ? centre_of(&row->nodes[link->from]) + slant
                                : centre_of(&row->nodes[link->to]) - slant;
    Pull *pull = &pulls[from_above ? link->to : link->from];

    pull->total += x;
    pull->count++;
    if (!from_above && link->lean == UP_LEAN_LEFT)
      pull->least = MAX(pull->least, x);
    if (!from_above && link->lean == UP_LEAN_RIGHT)
      pull->most = MIN(pull->most, x);
  }
}

static void make_wishes(Row *row, bool from_above, Pull *pulls) {
  add_pulls(row, from_above, pulls);
  for (guint i = 0; i < row->seats->len; i++) {
    Seat *seat = &g_array_index(row->seats, Seat, i);
    const Pull *pull = &pulls[seat->node];

    seat->tie = seat->wish;
    seat->wish = pull->count > 0 ? pull->total / pull->count : centre_of(&row->nodes[seat->node]);
    if (pull->least <= pull->most)
      seat->wish = CLAMP(seat->wish, pull->least, pull->most);
  }
}

static int compare_seats(gconstpointer first, gconstpointer second) {
  const Seat *a = first;
  const Seat *b = second;
  const double difference = fabs(a->wish - b->wish) > 1e-6 ? a->wish - b->wish : a->tie - b->tie;

  return (difference > 0) - (difference < 0);
}

/* The least squares places that keep the order and the gaps, by pooling adjacent violators. */
static void place_seats(Row *row) {
  g_autofree Block *blocks = g_new(Block, row->seats->len);
  guint n_blocks = 0;
  double offset = 0;

  for (guint i = 0; i < row->seats->len; i++) {
    const Seat *seat = &g_array_index(row->seats, Seat, i);
    UpRect *box = &row->nodes[seat->node].box;
    Block block = {seat->wish - box->width / 2 - offset, 1};

    box->x = offset;
    offset += box->width + row->spacing->gap;
    while (n_blocks > 0 &&
           blocks[n_blocks - 1].total / blocks[n_blocks - 1].count > block.total / block.count) {
      n_blocks--;
      block = (Block){block.total + blocks[n_blocks].total, block.count + blocks[n_blocks].count};
    }
    blocks[n_blocks++] = block;
  }
  for (guint b = 0, i = 0; b < n_blocks; b++)
    for (guint end = i + blocks[b].count; i < end; i++)
      row->nodes[g_array_index(row->seats, Seat, i).node].box.x +=
          blocks[b].total / blocks[b].count;
}

static void clear_row(gpointer data) {
  Row *row = data;

  g_array_unref(row->seats);
  g_array_unref(row->above);
  g_array_unref(row->below);
}

static GArray *make_rows(UpTreeNode *nodes, guint n_nodes, const UpTreeSpacing *spacing) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));

  g_array_set_clear_func(rows, clear_row);
  for (guint i = 0; i < n_nodes; i++) {
    if (nodes[i].row == rows->len) {
      const Row row = {nodes, spacing, g_array_new(FALSE, FALSE, sizeof(Seat)),
                       g_array_new(FALSE, FALSE, sizeof(UpTreeLink)),
                       g_array_new(FALSE, FALSE, sizeof(UpTreeLink))};
      g_array_append_val(rows, row);
    }

    const Seat seat = {i, centre_of(&nodes[i]), 0};
    g_array_append_val(g_array_index(rows, Row, nodes[i].row).seats, seat);
  }
  return rows;
}

/* Only the way down changes the order, so a position's Left options stay left of its Right ones.
 */
static void sweep(GArray *rows, Pull *pulls) {
  for (guint i = 1; i < rows->len; i++) {
    Row *row = &g_array_index(rows, Row, i);

    make_wishes(row, true, pulls);
    g_array_sort(row->seats, compare_seats);
    place_seats(row);
  }
  for (guint i = rows->len - 1; i-- > 0;) {
    make_wishes(&g_array_index(rows, Row, i), false, pulls);
    place_seats(&g_array_index(rows, Row, i));
  }
}

double up_tree_untangle(UpTreeNode *nodes, guint n_nodes, const UpTreeLink *links, guint n_links,
                        const UpTreeSpacing *spacing) {
  g_autoptr(GArray) rows = make_rows(nodes, n_nodes, spacing);
  g_autofree Pull *pulls = g_new0(Pull, n_nodes);

  for (guint i = 0; i < n_links; i++) {
    g_array_append_val(g_array_index(rows, Row, nodes[links[i].from].row).below, links[i]);
    g_array_append_val(g_array_index(rows, Row, nodes[links[i].to].row).above, links[i]);
  }
  for (guint i = 0; i < N_SWEEPS; i++)
    sweep(rows, pulls);

  UpRect all = nodes[0].box;
  for (guint i = 1; i < n_nodes; i++)
    all = up_rect_union(all, nodes[i].box);
  for (guint i = 0; i < n_nodes; i++)
    nodes[i].box.x -= all.x;
  return all.width;
}
