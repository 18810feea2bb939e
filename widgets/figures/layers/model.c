#include "widgets/figures/layers/model.h"

#include "widgets/figures/layers/ground.h"

GArray *up_layer_items_new(void) {
  return g_array_new(false, false, sizeof(UpLayerItem));
}

void up_layer_items_add_path(GArray *items, const UpLayerItem *style, const UpCoord *squares,
                             guint n_squares) {
  for (guint i = 1; i < n_squares; i++) {
    UpLayerItem item = *style;

    item.at = up_locus(squares[i - 1]);
    item.to = up_locus(squares[i]);
    g_array_append_val(items, item);
  }
}

static void clear_layer(gpointer data) {
  UpLayer *layer = data;

  g_free(layer->name);
  g_array_unref(layer->patches);
  g_array_unref(layer->edges);
}

UpLayers *up_layers_new(void) {
  UpLayers *self = g_atomic_rc_box_new0(UpLayers);

  self->items = up_layer_items_new();
  self->layers = g_array_new(false, false, sizeof(UpLayer));
  g_array_set_clear_func(self->layers, clear_layer);
  return self;
}

UpLayers *up_layers_ref(const UpLayers *layers) {
  return g_atomic_rc_box_acquire((gpointer)layers);
}

static void clear(gpointer data) {
  UpLayers *self = data;

  if (self->data != NULL && self->free_data != NULL)
    self->free_data(self->data);
  g_array_unref(self->items);
  g_array_unref(self->layers);
}

void up_layers_unref(UpLayers *layers) {
  g_atomic_rc_box_release_full(layers, clear);
}

const UpLayerItem *up_layers_thing(const UpLayers *layers, guint id) {
  for (guint i = 0; i < layers->items->len; i++) {
    const UpLayerItem *item = &g_array_index(layers->items, UpLayerItem, i);

    if (up_item_is_thing(item) && item->id == id)
      return item;
  }
  return NULL;
}

/* The index of the first layer that is not below z. */
static guint search(const UpLayers *self, gint64 z) {
  guint low = 0;

  for (guint high = self->layers->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (g_array_index(self->layers, UpLayer, middle).z < z)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const UpLayer *up_layers_find(const UpLayers *layers, gint64 z) {
  const guint index = search(layers, z);

  return index < layers->layers->len && g_array_index(layers->layers, UpLayer, index).z == z
             ? &g_array_index(layers->layers, UpLayer, index)
             : NULL;
}

static UpLayer *ensure(UpLayers *self, gint64 z) {
  const guint index = search(self, z);

  if (up_layers_find(self, z) == NULL) {
    const UpLayer layer = {z, NULL, UP_EMPTY_BOX, g_array_new(false, false, sizeof(UpBox)),
                           .edges = g_array_new(false, false, sizeof(UpPlateEdge))};

    g_array_insert_val(self->layers, index, layer);
  }
  return &g_array_index(self->layers, UpLayer, index);
}

void up_layers_add_plates(UpLayers *layers, UpBox box) {
  for (gint64 z = box.low.z; z <= box.high.z && !up_box_is_empty(box); z++)
    up_layer_cover_box(ensure(layers, z), box);
}

static void ensure_all(UpLayers *self) {
  for (guint i = 0; i < self->items->len; i++) {
    const UpLayerItem *item = &g_array_index(self->items, UpLayerItem, i);

    if (up_item_is_thing(item))
      ensure(self, item->at.square.z);
  }
}

void up_layers_hug(UpLayers *layers, guint margin) {
  g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  ensure_all(layers);
  for (guint i = 0; i < layers->layers->len; i++)
    g_ptr_array_add(runs, g_array_new(false, false, sizeof(UpBox)));
  for (guint i = 0; i < layers->items->len; i++) {
    const UpLayerItem *item = &g_array_index(layers->items, UpLayerItem, i);
    const UpCoord at = item->at.square;

    for (gint64 y = at.y - margin; up_item_is_thing(item) && y <= at.y + margin; y++) {
      const UpBox run = {{at.x - margin, y, at.z}, {at.x + margin, y, at.z}};

      g_array_append_val(runs->pdata[search(layers, at.z)], run);
    }
  }
  for (guint i = 0; i < runs->len; i++)
    if (((const GArray *)runs->pdata[i])->len > 0)
      up_layer_cover_runs(&g_array_index(layers->layers, UpLayer, i), runs->pdata[i]);
  layers->hugs = true;
}

void up_layers_set_name(UpLayers *layers, gint64 z, const char *name) {
  if (up_layers_find(layers, z) == NULL)
    return;

  UpLayer *layer = ensure(layers, z);
  g_free(layer->name);
  layer->name = g_strdup(name);
}

UpLayers *up_layers_finish(UpLayers *layers) {
  UpBox box = UP_EMPTY_BOX;

  ensure_all(layers);
  for (guint i = 0; i < layers->layers->len; i++) {
    const UpBox plate = g_array_index(layers->layers, UpLayer, i).box;

    if (!up_box_is_empty(plate))
      box = up_box_including(up_box_including(box, plate.low), plate.high);
  }
  for (guint i = 0; i < layers->items->len; i++) {
    const UpLayerItem *item = &g_array_index(layers->items, UpLayerItem, i);

    if (up_item_is_thing(item) || item->kind == UP_ITEM_TUBE)
      box = up_box_including(box, item->at.square);
    if (item->kind == UP_ITEM_TUBE)
      box = up_box_including(box, item->to.square);
    if (item->kind == UP_ITEM_DOTS && up_layers_find(layers, item->at.square.z) != NULL &&
        up_locus_offset(&item->at, &item->to, 2) != 0)
      ensure(layers, item->at.square.z)->goes_on[up_locus_offset(&item->at, &item->to, 2) > 0] =
          true;
  }
  layers->box = up_box_is_empty(box) ? (UpBox){0} : box;
  return layers;
}

char *up_layers_name(const UpLayers *layers, gint64 z) {
  const UpLayer *layer = up_layers_find(layers, z);

  if (layer != NULL && layer->name != NULL)
    return g_strdup(layer->name);
  return g_strdup_printf("%s%" G_GUINT64_FORMAT, z < 0 ? "−" : "", up_gap(z, 0));
}
