/* The figure of the layer view: its drawing, its parts, and picking. */
#include "widgets/figures/layers/figure-private.h"

#define GOING_OPACITY 0.28

static const UpStroke *stroke_at(const UpLayersFigure *self, guint index) {
  return &g_array_index(self->strokes, UpStroke, index);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const double outer = canvas->opacity;

  for (guint pass = 0; pass < 3; pass++)
    for (guint i = 0; i < self->strokes->len; i++) {
      const UpStroke *stroke = stroke_at(self, i);
      const UpLayerItem *item = stroke->item;

      canvas->opacity = outer * stroke->opacity;
      if (pass == 0 && item != NULL && item->kind == UP_ITEM_TUBE)
        up_layers_draw_backing(self, canvas, stroke);
      else if (pass == 1 && item == NULL)
        up_layers_draw_plate(self, canvas, stroke->z);
      else if (item != NULL && pass == (item->kind == UP_ITEM_TEXT ? 2 : 1))
        up_layers_draw_item(self, canvas, stroke);
    }
  canvas->opacity = outer;
  up_layers_draw_names(self, canvas);
}

static bool can_pick(const UpStroke *stroke) {
  return stroke->is_models && up_item_is_thing(stroke->item) && !stroke->is_ghost;
}

static UpPart part_of(const UpLayersFigure *self, const UpLayerItem *thing) {
  UpPart part = self->options.part;

  if (part.kind == UP_PART_NONE)
    part.kind = UP_PART_ITEM;
  part.index = thing->id;
  return part;
}

/* Things overlap, and are no rectangles, so a point has just the one that is seen there. */
static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const bool is_point = area.width <= 1 && area.height <= 1;
  const UpLayerItem *only =
      is_point ? up_layers_figure_thing_at(figure, up_rect_centre(area)) : NULL;

  for (guint i = 0; i < self->strokes->len; i++)
    if (can_pick(stroke_at(self, i)) && (!is_point || stroke_at(self, i)->item == only)) {
      const UpPart part = part_of(self, stroke_at(self, i)->item);

      visit(&part, up_layers_thing_rect(self, stroke_at(self, i)), data);
    }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;

  for (guint i = 0; i < self->strokes->len && self->model->describe != NULL; i++)
    if (can_pick(stroke_at(self, i)) && stroke_at(self, i)->item->id == part->index)
      return self->model->describe(self->model, stroke_at(self, i)->item);
  return NULL;
}

static void clear(UpFigure *figure) {
  UpLayersFigure *self = (UpLayersFigure *)figure;

  up_projection_clear(&self->projection);
  g_hash_table_unref(self->labels);
  g_array_unref(self->tags);
  g_array_unref(self->strokes);
  g_array_unref(self->marks);
  up_layers_unref(self->model);
}

UpFigure *up_layers_figure_new(const UpLayers *layers, const UpOrbit *orbit,
                               const UpLayersOptions *options) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  UpLayersFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->model = up_layers_ref(layers);
  self->options = options != NULL ? *options : (UpLayersOptions){0};
  self->marks = up_layer_items_new();
  if (self->options.marks != NULL)
    g_array_append_vals(self->marks, options->marks->data, options->marks->len);
  self->options.marks = NULL;
  self->labels =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)up_label_free);
  self->given = *orbit;
  up_layers_frame(self);
  up_layers_compose(self);
  up_layers_place_names(self);
  return &self->figure;
}

UpFigure *up_layers_figure_pointing(const UpFigure *figure, guint id) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const UpLayers *model = self->model;
  UpLayersOptions options = self->options;

  options.marks = self->marks;
  UpLayersFigure *copy = (UpLayersFigure *)up_layers_figure_new(model, &self->given, &options);
  for (guint i = 0; i < copy->strokes->len && model->follows != NULL; i++) {
    UpStroke *stroke = &g_array_index(copy->strokes, UpStroke, i);

    if (can_pick(stroke) && model->follows(model, id, stroke->item->id))
      stroke->opacity *= GOING_OPACITY;
  }
  return &copy->figure;
}

const UpLayers *up_layers_figure_model(const UpFigure *figure) {
  return ((const UpLayersFigure *)figure)->model;
}

const UpOrbit *up_layers_figure_orbit(const UpFigure *figure) {
  return &((const UpLayersFigure *)figure)->given;
}

const UpOrbit *up_layers_figure_settled(const UpFigure *figure) {
  return &((const UpLayersFigure *)figure)->orbit;
}

double up_layers_figure_pitch(const UpFigure *figure) {
  return ((const UpLayersFigure *)figure)->projection.pitch;
}

bool up_layers_figure_locate(const UpFigure *figure, UpLocus locus, UpPoint *point) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;

  *point = up_project(&self->projection, locus);
  return up_layers_shows(self, locus.square.z);
}

bool up_layers_figure_square_at(const UpFigure *figure, UpPoint point, UpCoord *square) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const GArray *tiles = self->projection.tiles;
  UpLocus locus;

  for (guint i = 0; tiles != NULL && i < tiles->len; i++) {
    const UpTile *tile = &g_array_index(tiles, UpTile, i);

    /* A point beyond the limit comes back on the edge of the last square. */
    if (up_projection_invert(&self->projection, point, tile->z, &locus) &&
        MAX(ABS(locus.x), ABS(locus.y)) < 0.5 && up_box_contains(&tile->box, locus.square)) {
      *square = locus.square;
      return true;
    }
  }
  if (tiles != NULL || !self->orbit.has_active || !up_layers_shows(self, self->orbit.active) ||
      !up_projection_invert(&self->projection, point, self->orbit.active, &locus))
    return false;
  *square = locus.square;
  return self->model->is_unbounded || up_box_contains(&self->model->box, *square);
}

bool up_layers_figure_square_on(const UpFigure *figure, UpPoint point, gint64 z, UpCoord *square) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  UpLocus locus;

  if (!up_layers_shows(self, z) || !up_projection_invert(&self->projection, point, z, &locus))
    return false;
  *square = locus.square;
  return true;
}

const UpLayerItem *up_layers_figure_thing_at(const UpFigure *figure, UpPoint point) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const UpLayerItem *nearest = NULL;

  for (guint i = self->strokes->len; i-- > 0;) {
    const UpStroke *stroke = stroke_at(self, i);

    if (!can_pick(stroke) || !up_layers_thing_covers(self, stroke, point))
      continue;
    if (!self->orbit.has_active || up_layers_is_active(self, stroke->item->at.square.z))
      return stroke->item;
    if (nearest == NULL)
      nearest = stroke->item;
  }
  return nearest;
}

bool up_layers_figure_name_at(const UpFigure *figure, UpPoint point, gint64 *z) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;

  for (guint i = 0; i < self->tags->len; i++) {
    const UpLayerTag *tag = &g_array_index(self->tags, UpLayerTag, i);

    if (up_rect_contains(up_rect_grow(tag->rect, self->type / 4), point)) {
      *z = tag->z;
      return true;
    }
  }
  return false;
}
