#include "widgets/figures/layers/projection.h"

#include <math.h>

/* In squares. */
#define GHOST_SHIFT 0.24
#define LEAST_TILE_GAP 2.0
#define TILE_GAP 0.16 /* of a tile's longer side */

/* A square that looks thinner than this cannot be pointed at. */
#define LEAST_SQUASH 0.03

static double length_of(gint64 low, gint64 high) {
  return (double)up_gap(low, high) + 1;
}

static UpTile *tile_at(const UpProjection *self, guint index) {
  return &g_array_index(self->tiles, UpTile, index);
}

static guint best_columns(guint count, UpSize cell, double aspect) {
  guint best = 1;
  double least = INFINITY;

  for (guint columns = 1; columns <= count; columns++) {
    const double cost =
        MAX(columns * cell.width / aspect, ceil((double)count / columns) * cell.height);

    if (cost < least) {
      least = cost;
      best = columns;
    }
  }
  return best;
}

static void lay_tiles(UpProjection *self, const UpLayers *layers, const UpOrbit *orbit,
                      double aspect) {
  UpSize cell = {1, 1};

  self->tiles = g_array_new(false, false, sizeof(UpTile));
  for (guint i = 0; i < layers->layers->len; i++) {
    const UpLayer *layer = &g_array_index(layers->layers, UpLayer, i);
    UpTile tile = {layer->z, .box = up_box_is_empty(layer->box) ? layers->box : layer->box};

    tile.box.low.z = tile.box.high.z = layer->z;
    if (layer->z < orbit->lowest || layer->z > orbit->highest)
      continue;
    cell.width = MAX(cell.width, length_of(tile.box.low.x, tile.box.high.x));
    cell.height = MAX(cell.height, length_of(tile.box.low.y, tile.box.high.y));
    g_array_append_val(self->tiles, tile);
  }

  const double gap = MAX(LEAST_TILE_GAP, TILE_GAP * MAX(cell.width, cell.height));
  const UpSize stride = {cell.width + gap, cell.height + 1.5 * gap};
  const guint columns = best_columns(self->tiles->len, stride, aspect);
  for (guint i = 0, row = 0; i < self->tiles->len; i++, row = i / columns)
    tile_at(self, i)->corner = (UpPoint){i % columns * stride.width, row * stride.height};
}

void up_projection_init(UpProjection *projection, const UpLayers *layers, const UpOrbit *orbit,
                        double aspect) {
  const bool is_stack = orbit->arrangement == UP_STACKED;
  const double turn = is_stack ? orbit->turn * G_PI / 180 : 0;
  const double up = is_stack ? sin(orbit->tilt * G_PI / 180) : 1;
  const double rise = is_stack ? cos(orbit->tilt * G_PI / 180) : 0;

  *projection = (UpProjection){
      .arrangement = orbit->arrangement,
      .origin = orbit->span > 0 ? orbit->centre : up_locus(layers->box.low),
      .pitch = 1,
      .axes = {{cos(turn), -sin(turn) * up},
               {-sin(turn), -cos(turn) * up},
               {0, -orbit->spread * rise}},
      .facing = {-sin(turn) * rise, -cos(turn) * rise, orbit->spread * up},
      .spread = orbit->spread,
      .rise = rise,
      .is_below = up < 0,
      .active = orbit->active,
  };
  if (orbit->arrangement == UP_SIDE_BY_SIDE)
    lay_tiles(projection, layers, orbit, aspect);
}

void up_projection_clear(UpProjection *projection) {
  g_clear_pointer(&projection->tiles, g_array_unref);
}

/* The first that is not below z, or else the last. */
static const UpTile *nearest_tile(const UpProjection *self, gint64 z) {
  guint low = 0;

  if (self->tiles == NULL || self->tiles->len == 0)
    return NULL;
  for (guint high = self->tiles->len - 1; low < high;) {
    const guint middle = (low + high) / 2;

    if (tile_at(self, middle)->z < z)
      low = middle + 1;
    else
      high = middle;
  }
  return tile_at(self, low);
}

const UpTile *up_projection_tile(const UpProjection *projection, gint64 z) {
  const UpTile *tile = nearest_tile(projection, z);

  return tile != NULL && tile->z == z ? tile : NULL;
}

static UpPoint on_tile(const UpProjection *self, const UpLocus *locus, gint64 z) {
  const UpTile *tile = nearest_tile(self, z);

  if (tile == NULL)
    return (UpPoint){0};

  const UpLocus corner = up_locus((UpCoord){tile->box.low.x, tile->box.high.y, z});
  return (UpPoint){tile->corner.x + up_locus_offset(&corner, locus, 0),
                   tile->corner.y - up_locus_offset(&corner, locus, 1)};
}

/* What is between two layers is on its way from one tile to the other. */
static UpPoint among_tiles(const UpProjection *self, const UpLocus *locus) {
  const UpPoint near = on_tile(self, locus, locus->square.z);
  const double share = fabs(locus->z);

  if (share == 0)
    return near;

  const UpPoint far = on_tile(self, locus, locus->square.z + (locus->z > 0 ? 1 : -1));
  return (UpPoint){near.x + share * (far.x - near.x), near.y + share * (far.y - near.y)};
}

UpPoint up_project(const UpProjection *projection, UpLocus locus) {
  const UpPoint *axes = projection->axes;
  UpPoint point = {0};

  if (projection->arrangement == UP_SIDE_BY_SIDE) {
    point = among_tiles(projection, &locus);
  } else {
    for (guint axis = 0; axis < 3; axis++) {
      const double length = up_locus_offset(&projection->origin, &locus, axis);

      point = (UpPoint){point.x + length * axes[axis].x, point.y + length * axes[axis].y};
    }
  }
  if (projection->arrangement == UP_FLAT) {
    const double above = up_locus_offset(&(UpLocus){.square.z = projection->active}, &locus, 2);
    const double shift = GHOST_SHIFT * CLAMP(above, -1, 1);

    point = (UpPoint){point.x + shift, point.y - shift};
  }
  return (UpPoint){projection->anchor.x + projection->pitch * point.x,
                   projection->anchor.y + projection->pitch * point.y};
}

UpPoint up_projection_step(const UpProjection *projection, UpPoint from, double x, double y,
                           double up) {
  const UpPoint *axes = projection->axes;
  const double pitch = projection->pitch;

  return (UpPoint){from.x + pitch * (x * axes[0].x + y * axes[1].x),
                   from.y + pitch * (x * axes[0].y + y * axes[1].y - up * projection->rise)};
}

double up_projection_nearness(const UpProjection *projection, UpLocus locus) {
  double nearness = 0;

  for (guint axis = 0; axis < 3; axis++)
    nearness += projection->facing[axis] * up_locus_offset(&projection->origin, &locus, axis);
  return nearness;
}

bool up_projection_invert(const UpProjection *projection, UpPoint point, gint64 z, UpLocus *locus) {
  const UpPoint *axes = projection->axes;
  const double area = axes[0].x * axes[1].y - axes[1].x * axes[0].y;
  const UpTile *tile = nearest_tile(projection, z);
  const UpCoord near = tile != NULL ? tile->box.low : projection->origin.square;
  const UpLocus known = up_locus((UpCoord){near.x, near.y, z});
  const UpPoint from = up_project(projection, known);
  const UpPoint by = {(point.x - from.x) / projection->pitch,
                      (point.y - from.y) / projection->pitch};

  if (fabs(area) < LEAST_SQUASH)
    return false;
  *locus = up_locus_moved(known, (by.x * axes[1].y - by.y * axes[1].x) / area,
                          (by.y * axes[0].x - by.x * axes[0].y) / area, 0);
  return true;
}

/* The axes are the columns of an orthogonal matrix, once the spread is taken out. */
UpLocus up_projection_slide(const UpProjection *projection, UpLocus from, UpPoint by) {
  double lengths[3];

  for (guint axis = 0; axis < 3; axis++)
    lengths[axis] =
        (by.x * projection->axes[axis].x + by.y * projection->axes[axis].y) / projection->pitch;
  return up_locus_moved(from, lengths[0], lengths[1],
                        lengths[2] / (projection->spread * projection->spread));
}

void up_project_box(const UpProjection *projection, UpBox box, UpPoint corners[4]) {
  const gint64 z = box.low.z;

  corners[0] = up_project_corner(projection, box.low);
  corners[1] = up_project_corner(projection, (UpCoord){box.high.x + 1, box.low.y, z});
  corners[2] = up_project_corner(projection, (UpCoord){box.high.x + 1, box.high.y + 1, z});
  corners[3] = up_project_corner(projection, (UpCoord){box.low.x, box.high.y + 1, z});
}
