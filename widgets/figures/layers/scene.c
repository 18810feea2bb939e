/* The order of drawing.
 *
 * The plates are parallel, and cut space into slabs. Every line of sight crosses the slabs in one
 * order, so they are drawn in that order, and what is in each from its far side. Whatever passes
 * through a plate is cut there. */
#include "widgets/figures/infinite/lens.h"
#include "widgets/figures/layers/figure-private.h"

#include <math.h>

/* Beside an active layer: in front of it, behind it, and in a flat view. */
#define NEARER_OPACITY 0.3
#define FARTHER_OPACITY 0.55
#define SOLID_FADING 0.55 /* where many layers lie over one another */
#define GHOST_OPACITY 0.5

#define REACH 2.0 /* in squares: nothing is drawn farther than this from its place */
#define HIGHEST_DOTS 4.5
#define LEAST_REACH 16.0
#define LEAST_STRETCH 14.0 /* in the figure's units */
#define MOST_STRETCHES 512 /* of one item */

bool up_layers_shows(const UpLayersFigure *self, gint64 z) {
  const UpOrbit *orbit = &self->orbit;

  if (orbit->arrangement == UP_FLAT)
    return up_gap(z, orbit->active) <= 1;
  if (orbit->arrangement == UP_SIDE_BY_SIDE)
    return up_projection_tile(&self->projection, z) != NULL;
  return !orbit->is_clipped || (z >= orbit->lowest && z <= orbit->highest);
}

/* Dots keep near their own layer, however wide the spread. */
UpPoint up_layers_project_end(const UpLayersFigure *self, const UpLayerItem *item, bool is_end) {
  const UpLocus base = up_locus(item->at.square);
  UpLocus locus = is_end ? item->to : item->at;

  if (item->kind == UP_ITEM_DOTS && self->orbit.spread > HIGHEST_DOTS)
    locus.z -= up_locus_offset(&base, &locus, 2) * (1 - HIGHEST_DOTS / self->orbit.spread);
  return up_project(&self->projection, locus);
}

static double layer_opacity(const UpLayersFigure *self, gint64 z) {
  const UpOrbit *orbit = &self->orbit;

  if (!orbit->has_active || z == orbit->active || orbit->arrangement == UP_SIDE_BY_SIDE)
    return 1;
  if (orbit->arrangement == UP_FLAT)
    return GHOST_OPACITY;
  return ((z > orbit->active) != self->projection.is_below ? NEARER_OPACITY : FARTHER_OPACITY) *
         (up_layers_are_solid(self->model) ? SOLID_FADING : 1);
}

static UpRect reach(const UpLayersFigure *self) {
  return up_rect_grow(up_layers_bounds(self), MAX(LEAST_REACH, REACH * self->projection.pitch));
}

static UpStroke stroke_for(const UpLayersFigure *self, const UpLayerItem *item, UpLocus place) {
  const bool lies = item->kind >= UP_ITEM_LIGHT && item->kind <= UP_ITEM_RING;
  const bool fades = up_item_is_thing(item) && !item->is_prominent;

  place = up_locus_moved(place, 0, 0, 0);
  return (UpStroke){
      .item = item,
      .z = place.square.z - (place.z < -1e-6),
      .storey = lies ? UP_STOREY_FLOOR : UP_STOREY_AIR,
      .nearness = lies ? 0 : up_projection_nearness(&self->projection, place),
      .opacity =
          (item->opacity > 0 ? item->opacity : 1) *
          (fades || self->orbit.arrangement == UP_FLAT ? layer_opacity(self, place.square.z) : 1),
      .is_ghost = self->orbit.arrangement == UP_FLAT && place.square.z != self->orbit.active,
  };
}

/* A flat view has its ghosts on the active plate, under that layer's own things. Side by side, what
 * joins two layers lies over all of them. */
static void add(UpLayersFigure *self, UpStroke stroke) {
  stroke.serial = self->strokes->len;
  if (self->orbit.arrangement == UP_FLAT) {
    stroke.z = self->orbit.active;
    stroke.nearness = stroke.is_ghost ? -1 : 0;
  }
  g_array_append_val(self->strokes, stroke);
}

static void add_stretch(UpLayersFigure *self, const UpLayerItem *item, UpLocus from, UpLocus to,
                        bool is_last) {
  UpStroke stroke = stroke_for(self, item, up_locus_between(from, to, 0.5));

  stroke.at = up_project(&self->projection, from);
  stroke.to = up_project(&self->projection, to);
  stroke.is_last = is_last;
  /* A line along a plate lies under the things that stand on it. */
  if (item->kind != UP_ITEM_TUBE && from.square.z == to.square.z && from.z == 0 && to.z == 0 &&
      item->kind != UP_ITEM_ARROW) {
    stroke.storey = UP_STOREY_FLOOR;
    stroke.nearness = 1;
  }
  if (self->orbit.arrangement == UP_SIDE_BY_SIDE && from.square.z != to.square.z)
    stroke.z = G_MAXINT64;
  if (self->orbit.arrangement == UP_FLAT &&
      (from.square.z == self->orbit.active || to.square.z == self->orbit.active)) {
    stroke.opacity = item->opacity > 0 ? item->opacity : 1;
    stroke.is_ghost = false;
  }
  if (up_clip_line(reach(self), &stroke.at, &stroke.to))
    add(self, stroke);
}

/* Narrows two fractions of the way along a line to where it is within the range of layers. */
static void clip_to_range(const UpLayersFigure *self, UpLocus from, UpLocus to, double ends[2]) {
  const UpOrbit *orbit = &self->orbit;
  const bool is_flat = orbit->arrangement == UP_FLAT;
  const double climb = up_locus_offset(&from, &to, 2);

  if (climb == 0) {
    ends[1] = up_layers_shows(self, from.square.z) ? ends[1] : -1;
  } else if (is_flat || orbit->is_clipped) {
    const UpLocus low = {.square.z = is_flat ? orbit->active - 1 : orbit->lowest};
    const UpLocus high = {.square.z = is_flat ? orbit->active + 1 : orbit->highest};
    const double first = up_locus_offset(&from, &low, 2) / climb;
    const double second = up_locus_offset(&from, &high, 2) / climb;

    ends[0] = MAX(ends[0], MIN(first, second));
    ends[1] = MIN(ends[1], MAX(first, second));
  }
}

/* The same, to where it is on view. */
static void clip_to_view(const UpLayersFigure *self, UpLocus from, UpLocus to, double ends[2]) {
  const UpPoint start = up_project(&self->projection, from);
  const UpPoint end = up_project(&self->projection, to);
  const double length = hypot(end.x - start.x, end.y - start.y);
  UpPoint first = start;
  UpPoint last = end;

  if (!up_clip_line(reach(self), &first, &last)) {
    ends[1] = -1;
  } else if (length > 0) {
    ends[0] = MAX(ends[0], hypot(first.x - start.x, first.y - start.y) / length);
    ends[1] = MIN(ends[1], 1 - hypot(last.x - end.x, last.y - end.y) / length);
  }
}

static void add_line(UpLayersFigure *self, const UpLayerItem *item, UpLocus from, UpLocus to) {
  const double climb = fabs(up_locus_offset(&from, &to, 2));
  const double run = hypot(up_locus_offset(&from, &to, 0), up_locus_offset(&from, &to, 1));
  double ends[2] = {0, 1};

  if (self->orbit.arrangement == UP_SIDE_BY_SIDE) {
    if (up_layers_shows(self, from.square.z) && up_layers_shows(self, to.square.z))
      add_stretch(self, item, from, to, true);
    return;
  }
  clip_to_range(self, from, to, ends);
  if (self->orbit.arrangement == UP_STACKED)
    clip_to_view(self, from, to, ends);
  if (ends[1] <= ends[0])
    return;

  /* Each layer that it climbs has a whole number of stretches, so that they end on the plates. */
  const double squares = MIN(run, run * self->projection.pitch / LEAST_STRETCH);
  const double wanted = item->kind == UP_ITEM_TUBE ? squares : 1;
  const double count = climb >= 1 ? climb * ceil(MAX(1, wanted / climb)) : ceil(MAX(1, wanted));
  const double step = MAX(1 / count, (ends[1] - ends[0]) / MOST_STRETCHES);
  double start = ends[0];
  for (guint i = 0; start < ends[1] && i <= MOST_STRETCHES + 1; i++) {
    const double next = (floor(start / step + 1e-6) + 1) * step;
    const double end = next > ends[1] - 1e-6 * step ? ends[1] : next;

    add_stretch(self, item, up_locus_between(from, to, start), up_locus_between(from, to, end),
                end == 1);
    start = end;
  }
}

/* Its top and its bottom, and the four uprights. */
static void add_frame(UpLayersFigure *self, const UpLayerItem *item) {
  const UpBox box = up_box_between(item->at.square, item->to.square);
  UpLocus corners[2][4];

  for (guint i = 0; i < 8; i++) {
    const bool is_right = i % 4 == 1 || i % 4 == 2;
    const bool is_far = i % 4 >= 2;

    corners[i / 4][i % 4] =
        (UpLocus){{is_right ? box.high.x : box.low.x, is_far ? box.high.y : box.low.y,
                   i < 4 ? box.low.z : box.high.z},
                  is_right ? 0.5 : -0.5,
                  is_far ? 0.5 : -0.5,
                  0};
  }
  for (guint i = 0; i < 4 && self->orbit.arrangement == UP_STACKED; i++) {
    add_line(self, item, corners[0][i], corners[0][(i + 1) % 4]);
    if (box.low.z < box.high.z) {
      add_line(self, item, corners[1][i], corners[1][(i + 1) % 4]);
      add_line(self, item, corners[0][i], corners[1][i]);
    }
  }
  for (guint j = 0; j < self->n_plates && self->orbit.arrangement != UP_STACKED; j++) {
    const gint64 z = g_array_index(self->strokes, UpStroke, j).z;

    for (guint i = 0; i < 4; i++)
      corners[0][i].square.z = z;
    for (guint i = 0; i < 4 && z >= box.low.z && z <= box.high.z; i++)
      add_line(self, item, corners[0][i], corners[0][(i + 1) % 4]);
  }
}

static double veil_over(const GPtrArray *veils, const UpLayerItem *thing) {
  for (guint i = 0; i < veils->len && up_item_is_thing(thing); i++) {
    const UpLayerItem *veil = veils->pdata[i];

    if (up_coord_equal(veil->at.square, thing->at.square))
      return veil->opacity;
  }
  return 1;
}

/* Dots belong to the layer that they start from, and are left out where they would mislead. */
static bool is_shown(const UpLayersFigure *self, const UpLayerItem *item, const UpStroke *stroke) {
  if (item->kind == UP_ITEM_DOTS && self->orbit.arrangement != UP_STACKED &&
      (stroke->is_ghost || up_locus_offset(&item->at, &item->to, 2) != 0))
    return false;
  return stroke->opacity > 0 && up_layers_shows(self, item->at.square.z) &&
         up_rect_contains(reach(self), stroke->at);
}

static void add_items(UpLayersFigure *self, const GArray *items, const GPtrArray *veils) {
  for (guint i = 0; i < items->len; i++) {
    const UpLayerItem *item = &g_array_index(items, UpLayerItem, i);

    if (item->kind == UP_ITEM_FRAME) {
      add_frame(self, item);
    } else if (item->kind >= UP_ITEM_LINE && item->kind <= UP_ITEM_TUBE) {
      add_line(self, item, item->at, item->to);
    } else if (item->kind != UP_ITEM_VEIL) {
      UpStroke stroke = stroke_for(self, item, item->at);

      stroke.at = up_layers_project_end(self, item, false);
      if (item->kind == UP_ITEM_DOTS)
        stroke.to = up_layers_project_end(self, item, true);
      stroke.is_models = veils != NULL;
      stroke.opacity *= veils != NULL ? veil_over(veils, item) : 1;
      if (self->orbit.arrangement == UP_SIDE_BY_SIDE && item->at.z != 0)
        stroke.z = G_MAXINT64;
      /* A bead is read as a label is, so no line or plate covers it; and so is what is enlarged.
       * Nor does a piece vanish under a plate on its way to another layer. */
      if (item->kind == UP_ITEM_BEAD || up_layers_is_enlarged(self, item) ||
          (item->kind == UP_ITEM_PIECE && item->at.z != 0))
        stroke.z = self->projection.is_below ? G_MININT64 : G_MAXINT64;
      if (is_shown(self, item, &stroke))
        add(self, stroke);
    }
  }
}

static int compare_strokes(gconstpointer first, gconstpointer second, gpointer is_below) {
  const UpStroke *a = first;
  const UpStroke *b = second;

  if (a->z != b->z)
    return (a->z < b->z) != (is_below != NULL) ? -1 : 1;
  if (a->storey != b->storey)
    return (a->storey < b->storey) != (is_below != NULL) ? -1 : 1;
  if (a->nearness != b->nearness)
    return a->nearness < b->nearness ? -1 : 1;
  return (a->serial > b->serial) - (a->serial < b->serial);
}

static void add_plate(UpLayersFigure *self, gint64 z) {
  if (up_layers_shows(self, z) && (self->orbit.arrangement != UP_FLAT || z == self->orbit.active))
    add(self, (UpStroke){.z = z, .opacity = layer_opacity(self, z)});
}

void up_layers_compose(UpLayersFigure *self) {
  const UpLayers *model = self->model;
  g_autoptr(GPtrArray) veils = g_ptr_array_new();

  self->strokes = g_array_sized_new(false, false, sizeof(UpStroke),
                                    model->items->len + model->layers->len + self->marks->len);
  for (guint i = 0; i < model->layers->len; i++)
    add_plate(self, g_array_index(model->layers, UpLayer, i).z);
  if (self->orbit.has_active && up_layers_find(model, self->orbit.active) == NULL)
    add_plate(self, self->orbit.active);
  self->n_plates = self->strokes->len;
  for (guint i = 0; i < self->marks->len; i++)
    if (g_array_index(self->marks, UpLayerItem, i).kind == UP_ITEM_VEIL)
      g_ptr_array_add(veils, &g_array_index(self->marks, UpLayerItem, i));
  add_items(self, model->items, veils);
  add_items(self, self->marks, NULL);
  g_array_sort_with_data(self->strokes, compare_strokes,
                         GINT_TO_POINTER(self->projection.is_below));
}
