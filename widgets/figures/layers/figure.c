/* The layer view: settling its orbit, fitting it in its room, and picking. */
#include "widgets/figures/layers/figure-private.h"
#include "widgets/figures/sum-figure.h"

#include <math.h>

#define USUAL_TURN (-18.0)
#define SIDE_TURN (-72.0)
#define OBLONG 1.15
#define CORNER_TURN (-52.0)
#define USUAL_TILT 36.0
#define CLEARANCE 0.6

#define LEAST_USUAL_SPREAD 1.8
#define TALLEST 2.8 /* a stack's usual height, in breadths of its layers */

#define SCREEN_TYPE 13.0
#define PAPER_TYPE 9.0
#define MARGIN 1.7 /* in sizes of the type */
#define MOST_FITTED_PITCH 72.0
#define GOING_OPACITY 0.28

/* On paper, in points. The squares shrink to fit a page, until they are too small to read. */
#define PAGE ((UpSize){420, 600})
#define LEAST_PAPER_PITCH 5.0
#define LARGEST_SHEET 1400.0

static double breadth(UpBox box, guint axis) {
  return (double)up_gap(up_coord_on(box.low, axis), up_coord_on(box.high, axis)) + 1;
}

/* The longer side of the layers runs across the view. */
static double own_turn(const UpLayers *model) {
  if (model->own.has_turn)
    return model->own.turn;
  if (up_layers_are_solid(model))
    return CORNER_TURN;
  return breadth(model->box, 1) > OBLONG * breadth(model->box, 0) ? SIDE_TURN : USUAL_TURN;
}

/* Layers are clear of each other if that does not make too tall a tower. */
static double usual_spread(const UpLayers *model, const UpOrbit *orbit) {
  const double turn = own_turn(model) * G_PI / 180;
  const double width = breadth(model->box, 0);
  const double depth = breadth(model->box, 1);
  const double count = (double)up_gap(orbit->lowest, orbit->highest) + 1;
  const double chord = 1 / MAX(fabs(cos(turn)) / depth, fabs(sin(turn)) / width);
  const double clear = chord * tan(USUAL_TILT * G_PI / 180) + CLEARANCE;

  if (up_layers_are_solid(model))
    return LEAST_USUAL_SPREAD;
  return CLAMP(MIN(clear, TALLEST * MAX(width, depth) / count), LEAST_USUAL_SPREAD, UP_MOST_SPREAD);
}

static UpOrbit settled(const UpLayers *model, UpOrbit orbit) {
  const UpOrbit *own = &model->own;

  if (!orbit.has_turn)
    orbit.turn = own_turn(model);
  if (!orbit.has_tilt)
    orbit.tilt = own->has_tilt ? own->tilt : USUAL_TILT;
  orbit.has_turn = orbit.has_tilt = true;
  if (!orbit.is_clipped) {
    orbit.lowest = model->box.low.z;
    orbit.highest = model->box.high.z;
  }
  if (orbit.spread <= 0)
    orbit.spread = own->spread > 0 ? own->spread : usual_spread(model, &orbit);
  if (!orbit.has_active && orbit.arrangement == UP_FLAT) {
    orbit.has_active = true;
    orbit.active = CLAMP(own->has_active ? own->active : orbit.lowest, orbit.lowest, orbit.highest);
  }
  if (orbit.has_active && !orbit.is_clipped) {
    orbit.lowest = MIN(orbit.lowest, orbit.active);
    orbit.highest = MAX(orbit.highest, orbit.active);
  }
  return orbit;
}

typedef struct {
  bool any;
  UpRect rect;
} Extent;

static void include(Extent *extent, UpRect rect) {
  extent->rect = extent->any ? up_rect_union(extent->rect, rect) : rect;
  extent->any = true;
}

static void include_box(Extent *extent, const UpProjection *projection, UpBox box) {
  UpPoint corners[4];

  up_project_box(projection, box, corners);
  for (guint i = 0; i < 4; i++)
    include(extent, up_rect_around(corners[i], 0, 0));
}

static void include_item(Extent *extent, const UpLayersFigure *self, const UpLayerItem *item) {
  const double size =
      item->kind == UP_ITEM_CUBE && self->model->headroom > 0 ? 0 : MAX(1, item->size);
  const bool is_long = item->kind >= UP_ITEM_LINE && item->kind <= UP_ITEM_FRAME;

  for (guint end = 0; end <= is_long; end++) {
    const UpLocus locus = end == 0 ? item->at : item->to;
    const UpPoint point = up_layers_project_end(self, item, end == 1);

    if (up_layers_shows(self, item->kind == UP_ITEM_DOTS ? item->at.square.z : locus.square.z))
      include(extent, up_rect_around(up_projection_step(&self->projection, point, 0, 0,
                                                        up_item_is_thing(item) ? 0.5 : 0),
                                     size, size));
  }
}

/* In squares. A flat view has one extent for all its layers, so that it keeps still. */
static UpRect measure(const UpLayersFigure *self) {
  const UpLayers *model = self->model;
  const bool is_flat = self->orbit.arrangement == UP_FLAT;
  Extent extent = {0};

  for (guint i = 0; i < model->layers->len && !is_flat; i++) {
    const UpLayer *layer = &g_array_index(model->layers, UpLayer, i);
    const UpTile *tile = up_projection_tile(&self->projection, layer->z);

    if (tile != NULL)
      include_box(&extent, &self->projection, tile->box);
    for (guint j = 0; j < layer->patches->len && up_layers_shows(self, layer->z); j++)
      include_box(&extent, &self->projection, g_array_index(layer->patches, UpBox, j));
  }
  if (is_flat ||
      (self->orbit.has_active && up_layers_shows(self, self->orbit.active) &&
       (self->options.room.width == 0 || up_layers_find(model, self->orbit.active) == NULL)))
    include_box(&extent, &self->projection, up_layers_plane(self, self->orbit.active));
  const double headroom = extent.any ? model->headroom * self->projection.rise : 0;
  extent.rect.y -= headroom;
  extent.rect.height += headroom;
  for (guint i = 0; i < model->items->len && (!is_flat || self->options.room.width == 0); i++)
    include_item(&extent, self, &g_array_index(model->items, UpLayerItem, i));
  return extent.any ? extent.rect : (UpRect){0, 0, 1, 1};
}

static double fitting_pitch(UpRect extent, UpSize room) {
  return MIN(room.width / MAX(extent.width, 1), room.height / MAX(extent.height, 1));
}

static double paper_pitch(UpRect extent, UpSize margins) {
  const UpSize page = {PAGE.width - margins.width, PAGE.height - margins.height};
  const double pitch = MIN(UP_CELL_SIZE, fitting_pitch(extent, page));

  return MAX(pitch,
             MIN(LEAST_PAPER_PITCH, fitting_pitch(extent, (UpSize){LARGEST_SHEET, LARGEST_SHEET})));
}

static void fit(UpLayersFigure *self) {
  UpProjection *projection = &self->projection;
  UpOrbit *orbit = &self->orbit;
  const UpRect extent = measure(self);
  const double margin = self->options.is_bare ? 1 : MARGIN * self->type;
  const double names = up_layers_names_width(self);
  const UpSize margins = {2 * margin + names, 2 * margin};
  const UpSize room = self->options.room;
  UpSize stage = {MAX(1, room.width - margins.width), MAX(1, room.height - margins.height)};
  double pitch = MIN(MOST_FITTED_PITCH, fitting_pitch(extent, stage));

  if (room.width == 0) {
    pitch = paper_pitch(extent, margins);
    stage = (UpSize){MAX(1, pitch * extent.width), MAX(1, pitch * extent.height)};
  }
  self->figure.size =
      room.width > 0 ? room : (UpSize){stage.width + margins.width, stage.height + margins.height};
  self->stage = (UpRect){margin + names, margin, stage.width, stage.height};

  const double side = MIN(stage.width, stage.height);
  UpPoint focus = up_rect_centre(extent);
  self->fitted_span = CLAMP(side / pitch, UP_LEAST_ORBIT_SPAN, UP_MOST_ORBIT_SPAN);
  if (orbit->span > 0) {
    pitch = side / orbit->span;
    focus = up_project(
        projection,
        (UpLocus){{orbit->centre.square.x, orbit->centre.square.y,
                   orbit->arrangement == UP_FLAT ? orbit->active : orbit->centre.square.z},
                  orbit->centre.x,
                  orbit->centre.y,
                  orbit->arrangement == UP_FLAT ? 0 : orbit->centre.z});
  } else {
    UpBox box = self->model->box;

    box.low.z = box.high.z = orbit->arrangement == UP_FLAT ? orbit->active : orbit->lowest;
    if (orbit->arrangement == UP_STACKED)
      box.high.z = orbit->highest;

    const UpLocus middle = up_locus_between(up_locus(box.low), up_locus(box.high), 0.5);
    const UpPoint seen = up_project(projection, middle);
    orbit->span = self->fitted_span;
    orbit->centre =
        up_projection_slide(projection, middle, (UpPoint){focus.x - seen.x, focus.y - seen.y});
  }
  projection->pitch = pitch;
  projection->anchor = (UpPoint){up_rect_centre(self->stage).x - pitch * focus.x,
                                 up_rect_centre(self->stage).y - pitch * focus.y};
}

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
  self->orbit = settled(layers, *orbit);

  const bool is_paper = self->options.room.width <= 0 || self->options.room.height <= 0;
  const UpSize shape = is_paper ? (UpSize){PAGE.width, PAGE.width} : self->options.room;
  if (is_paper) {
    self->options.room = (UpSize){0};
    self->orbit.span = 0;
  }
  self->type = is_paper ? PAPER_TYPE : SCREEN_TYPE;
  up_projection_init(&self->projection, layers, &self->orbit, shape.width / shape.height);
  fit(self);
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

    if (up_projection_invert(&self->projection, point, tile->z, &locus) &&
        up_box_contains(&tile->box, locus.square)) {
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
