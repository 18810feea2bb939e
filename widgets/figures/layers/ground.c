#include "widgets/figures/layers/ground.h"

/* A gap in a rank that is no longer than this is filled in. */
#define LONGEST_BRIDGE 2

static void add_edge(UpLayer *layer, gint64 x0, gint64 y0, gint64 x1, gint64 y1) {
  const UpPlateEdge edge = {{x0, y0, layer->z}, {x1, y1, layer->z}};

  g_array_append_val(layer->edges, edge);
}

static void add_patch(UpLayer *layer, UpBox patch) {
  g_array_append_val(layer->patches, patch);
  layer->box = up_box_including(up_box_including(layer->box, patch.low), patch.high);
  add_edge(layer, patch.low.x, patch.low.y, patch.low.x, patch.high.y + 1);
  add_edge(layer, patch.high.x + 1, patch.low.y, patch.high.x + 1, patch.high.y + 1);
}

static void uncover(UpLayer *layer) {
  g_array_set_size(layer->patches, 0);
  g_array_set_size(layer->edges, 0);
  layer->box = UP_EMPTY_BOX;
}

void up_layer_cover_box(UpLayer *layer, UpBox box) {
  box.low.z = box.high.z = layer->z;
  uncover(layer);
  add_patch(layer, box);
  add_edge(layer, box.low.x, box.low.y, box.high.x + 1, box.low.y);
  add_edge(layer, box.low.x, box.high.y + 1, box.high.x + 1, box.high.y + 1);
}

static int compare_runs(gconstpointer a, gconstpointer b) {
  return up_coord_compare(((const UpBox *)a)->low, ((const UpBox *)b)->low);
}

static void merge(GArray *runs) {
  UpBox *all = &g_array_index(runs, UpBox, 0);
  guint kept = 0;

  g_array_sort(runs, compare_runs);
  for (guint i = 0; i < runs->len; i++)
    if (kept > 0 && all[kept - 1].low.y == all[i].low.y &&
        all[i].low.x <= all[kept - 1].high.x + 1 + LONGEST_BRIDGE)
      all[kept - 1].high.x = MAX(all[kept - 1].high.x, all[i].high.x);
    else
      all[kept++] = all[i];
  g_array_set_size(runs, kept);
}

/* The first run that is not wholly before a square. */
static guint search(const GArray *runs, UpCoord square) {
  guint low = 0;

  for (guint high = runs->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (up_coord_compare(g_array_index(runs, UpBox, middle).high, square) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Where a run has no neighbour in the rank above or below. */
static void add_open_side(UpLayer *layer, const GArray *runs, UpBox run, gint64 step) {
  const gint64 rank = run.low.y + step;
  const gint64 line = MAX(rank, run.low.y);
  gint64 x = run.low.x;

  for (guint i = search(runs, (UpCoord){x, rank, layer->z}); i < runs->len; i++) {
    const UpBox *other = &g_array_index(runs, UpBox, i);

    if (other->low.y != rank || other->low.x > run.high.x)
      break;
    if (other->low.x > x)
      add_edge(layer, x, line, other->low.x, line);
    x = other->high.x + 1;
  }
  if (x <= run.high.x)
    add_edge(layer, x, line, run.high.x + 1, line);
}

/* Equal runs in neighbouring ranks make one patch. */
void up_layer_cover_runs(UpLayer *layer, GArray *runs) {
  uncover(layer);
  merge(runs);

  g_autofree bool *is_taken = g_new0(bool, runs->len);
  for (guint i = 0; i < runs->len; i++) {
    UpBox patch = g_array_index(runs, UpBox, i);

    add_open_side(layer, runs, patch, -1);
    add_open_side(layer, runs, patch, 1);
    while (!is_taken[i]) {
      const UpBox next = {{patch.low.x, patch.high.y + 1, layer->z},
                          {patch.high.x, patch.high.y + 1, layer->z}};
      const guint found = search(runs, next.low);

      if (found < runs->len && up_box_equal(g_array_index(runs, UpBox, found), next)) {
        is_taken[found] = true;
        patch.high.y++;
      } else {
        is_taken[i] = true;
        add_patch(layer, patch);
      }
    }
  }
}
