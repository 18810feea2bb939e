/* What an orbit leaves open, and how the layers are fitted in their room. */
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

/* On paper, in points. The squares shrink to fit a page, until they are too small to read. */
#define PAGE ((UpSize){420, 600})
#define LEAST_PAPER_PITCH 5.0
#define LARGEST_SHEET 1400.0

static double breadth(UpBox box, guint axis) {
  return (double)up_gap(up_coord_on(box.low, axis), up_coord_on(box.high, axis)) + 1;
}

double up_layers_usual_turn(const UpLayers *model, UpBox box) {
  if (up_layers_are_solid(model))
    return CORNER_TURN;
  return breadth(box, 1) > OBLONG * breadth(box, 0) ? SIDE_TURN : USUAL_TURN;
}

static double own_turn(const UpLayers *model) {
  return model->own.has_turn ? model->own.turn : up_layers_usual_turn(model, model->box);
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

void up_layers_frame(UpLayersFigure *self) {
  self->orbit = settled(self->model, self->given);

  const bool is_paper = self->options.room.width <= 0 || self->options.room.height <= 0;
  const UpSize shape = is_paper ? (UpSize){PAGE.width, PAGE.width} : self->options.room;
  if (is_paper) {
    self->options.room = (UpSize){0};
    self->orbit.span = 0;
  }
  self->type = is_paper ? PAPER_TYPE : SCREEN_TYPE;
  up_projection_init(&self->projection, self->model, &self->orbit, shape.width / shape.height);
  fit(self);
}
