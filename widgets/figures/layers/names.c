/* The names of the layers, and of the files and ranks of those that are being read. */
#include "widgets/figures/layers/figure-private.h"

#include <math.h>

/* In sizes of the type. */
#define NAME_GAP 0.5
#define NAME_PITCH 1.35
#define LONGEST_NAME 9.0
#define LEADER_WIDTH 0.05
#define LINE_TYPE 0.78
#define LINE_GAP 0.75
#define LINE_PITCH 1.15

#define LEADER_OPACITY 0.6
#define MOST_NAMED_TILES 24
#define MOST_LINE_NAMES 64
#define LONGEST_STRIDE 1e18
#define MOST_TAGS 128
#define N_RANKS 5

const UpLabel *up_layers_label(const UpLayersFigure *self, const char *text) {
  UpLabel *label = g_hash_table_lookup(self->labels, text);

  if (label == NULL) {
    label = up_label_new_text(text, UP_FACE_SANS, &(UpTypeStyle){.size = self->type});
    g_hash_table_insert(self->labels, g_strdup(text), label);
  }
  return label;
}

/* Outside a stack, dots that lead to other layers stand beside the name. */
static const UpLabel *label_of(const UpLayersFigure *self, gint64 z) {
  const UpLayer *layer =
      self->orbit.arrangement != UP_STACKED ? up_layers_find(self->model, z) : NULL;
  g_autofree char *name = up_layers_name(self->model, z);
  g_autofree char *text = g_strconcat(layer != NULL && layer->goes_on[0] ? "… " : "", name,
                                      layer != NULL && layer->goes_on[1] ? " …" : "", NULL);

  return up_layers_label(self, text);
}

double up_layers_names_width(const UpLayersFigure *self) {
  const GArray *layers = self->model->layers;
  double width = 0;

  if (self->options.is_bare || self->orbit.arrangement != UP_STACKED || layers->len == 0)
    return 0;
  for (guint i = 0; i < layers->len; i++) {
    const UpLayer *layer = &g_array_index(layers, UpLayer, i);

    if (layer->name != NULL || i == 0 || i + 1 == layers->len)
      width = MAX(width, label_of(self, layer->z)->box.width);
  }
  return MIN(width, LONGEST_NAME * self->type) + NAME_GAP * self->type;
}

static UpPoint leftmost(const UpLayersFigure *self, UpBox box, UpPoint best) {
  UpPoint corners[4];

  up_project_box(&self->projection, box, corners);
  if (self->model->ground == UP_GROUND_ROUND) {
    const UpPoint centre = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};

    return (UpPoint){centre.x - self->projection.pitch * (double)(box.high.x - box.low.x + 1) / 2,
                     centre.y};
  }
  for (guint i = 0; i < 4; i++)
    if (corners[i].x < best.x - 1e-6)
      best = corners[i];
  return best;
}

static UpPoint target_of(const UpLayersFigure *self, gint64 z) {
  const UpLayer *layer = up_layers_find(self->model, z);
  UpPoint best = {INFINITY, 0};

  if (layer == NULL || layer->patches->len == 0 || up_layers_is_active(self, z))
    return leftmost(self, up_layers_plane(self, z), best);
  for (guint i = 0; i < layer->patches->len; i++)
    best = leftmost(self, g_array_index(layer->patches, UpBox, i), best);
  return best;
}

static bool is_crowded(const UpLayersFigure *self, double y) {
  for (guint i = 0; i < self->tags->len; i++)
    if (fabs(g_array_index(self->tags, UpLayerTag, i).target.y - y) < NAME_PITCH * self->type)
      return true;
  return false;
}

static void place_name(UpLayersFigure *self, gint64 z, double column) {
  const UpRect bounds = up_layers_bounds(self);
  UpLayerTag tag = {.z = z};
  UpPoint corners[4];

  if (self->orbit.arrangement == UP_STACKED) {
    tag.target = target_of(self, z);
    if (tag.target.y < 0 || tag.target.y > bounds.height || is_crowded(self, tag.target.y))
      return;
    tag.label = label_of(self, z);
    tag.rect = up_label_place(tag.label, (UpPoint){MAX(column, tag.label->box.width), tag.target.y},
                              UP_ANCHOR_RIGHT);
  } else {
    up_project_box(&self->projection, up_layers_plane(self, z), corners);
    tag.target = (UpPoint){(corners[2].x + corners[3].x) / 2, corners[3].y - 0.2 * self->type};
    if (self->orbit.arrangement == UP_FLAT)
      tag.target = (UpPoint){up_rect_centre(self->stage).x, 1.5 * self->type};
    if (!up_rect_contains(bounds, tag.target) || self->tags->len >= MOST_TAGS)
      return;
    tag.label = label_of(self, z);
    tag.rect = up_label_place(tag.label, tag.target, (UpAnchor){0.5, 1});
  }
  g_array_append_val(self->tags, tag);
}

/* Where they would collide the active layer comes first, then those with names, and then round
 * numbers. */
static guint rank_of(const UpLayersFigure *self, gint64 z) {
  const UpLayer *layer = up_layers_find(self->model, z);

  if (up_layers_is_active(self, z))
    return 0;
  if (self->orbit.arrangement == UP_STACKED && layer->patches->len == 0)
    return N_RANKS;
  if (layer->name != NULL)
    return 1;
  if (self->orbit.arrangement == UP_STACKED && up_layers_are_solid(self->model) &&
      !self->orbit.is_clipped)
    return N_RANKS;
  return z % 10 == 0 ? 2 : z % 5 == 0 ? 3 : 4;
}

void up_layers_place_names(UpLayersFigure *self) {
  g_autoptr(GArray) plates = g_array_new(false, false, sizeof(gint64));
  double column = INFINITY;

  self->tags = g_array_new(false, false, sizeof(UpLayerTag));
  for (guint i = 0; i < self->strokes->len && !self->options.is_bare; i++) {
    const UpStroke *stroke = &g_array_index(self->strokes, UpStroke, i);

    if (stroke->item == NULL) {
      g_array_append_val(plates, stroke->z);
      column = MIN(column, target_of(self, stroke->z).x);
    }
  }
  column = MAX(column, self->stage.x) - (NAME_GAP + 2 * LINE_GAP) * self->type;
  for (guint rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < plates->len; i++)
      if (rank_of(self, g_array_index(plates, gint64, i)) == rank)
        place_name(self, g_array_index(plates, gint64, i), column);
}

static void draw_line_name(const UpLayersFigure *self, UpCanvas *canvas, guint axis, gint64 line,
                           UpPoint at, double scale) {
  if (!up_rect_contains(up_layers_bounds(self), at))
    return;

  g_autofree char *name = self->model->name_line(axis, line);
  const UpFrame outer = up_canvas_enter(canvas, at, scale);
  up_canvas_label(canvas, up_layers_label(self, name), (UpPoint){0}, UP_ANCHOR_CENTRE,
                  UP_ROLE_MUTED);
  up_canvas_leave(canvas, outer);
}

static UpSize widest_name(const UpLayersFigure *self, UpBox box, guint axis) {
  UpSize widest = {0};

  for (guint end = 0; end < 2; end++) {
    g_autofree char *name =
        self->model->name_line(axis, up_coord_on(end == 0 ? box.low : box.high, axis));
    const UpRect rect = up_layers_label(self, name)->box;

    widest = (UpSize){MAX(widest.width, rect.width), MAX(widest.height, rect.height)};
  }
  return widest;
}

/* Names stand at its multiples, and so at least `least` apart. */
static gint64 stride_for(const UpLayersFigure *self, UpBox box, guint axis, double least) {
  const double count = (double)up_gap(up_coord_on(box.low, axis), up_coord_on(box.high, axis)) + 1;

  return (gint64)ceil(
      MIN(MAX(least / self->projection.pitch, count / MOST_LINE_NAMES), LONGEST_STRIDE));
}

static gint64 last_line(UpBox box, guint axis, gint64 stride) {
  return (gint64)(up_wide_floor(up_coord_on(box.high, axis), stride) * stride);
}

/* Along the nearer of the two sides that run with an axis; or along the left, if neither is. */
static void draw_line_names(const UpLayersFigure *self, UpCanvas *canvas, UpBox box, guint axis) {
  const UpProjection *projection = &self->projection;
  const UpPoint along = projection->axes[axis];
  const UpPoint across = projection->axes[1 - axis];
  const double reach = hypot(across.x, across.y);
  const double scale = CLAMP(0.62 * projection->pitch / self->type, 0.6, LINE_TYPE);
  const bool is_high =
      fabs(across.y) > 1e-6 ? (across.y > 0) != projection->is_below : across.x < 0;
  const UpSize sample = widest_name(self, box, axis);
  const double least =
      LINE_PITCH * scale *
      MIN(sample.width / MAX(fabs(along.x), 1e-9), 0.8 * self->type / MAX(fabs(along.y), 1e-9));
  const gint64 stride = stride_for(self, box, axis, least);

  if (reach < 0.1)
    return;

  const double gap =
      scale * (LINE_GAP * self->type + fabs(across.x) * MAX(0, sample.width - self->type) / 2);
  const double out = (is_high ? 1 : -1) * (0.5 + gap / (reach * projection->pitch));
  const UpCoord side = is_high ? box.high : box.low;
  for (gint64 line = last_line(box, axis, stride); line >= up_coord_on(box.low, axis);
       line -= stride) {
    const UpLocus locus = axis == 0 ? (UpLocus){{line, side.y, side.z}, .y = out}
                                    : (UpLocus){{side.x, line, side.z}, .x = out};

    draw_line_name(self, canvas, axis, line, up_project(projection, locus), scale);
  }
}

/* On strips along the left and the bottom, which cover the squares. */
static void draw_rulers(const UpLayersFigure *self, UpCanvas *canvas) {
  const UpRect bounds = up_layers_bounds(self);
  const UpBox box = up_layers_box_on_view(self, self->orbit.active);
  const UpSize widest[] = {widest_name(self, box, 0), widest_name(self, box, 1)};
  const double left = LINE_TYPE * widest[1].width + NAME_GAP * self->type;
  const double bottom = bounds.height - NAME_PITCH * self->type;

  up_canvas_rect(canvas, (UpRect){0, 0, left, bounds.height});
  up_canvas_rect(canvas, (UpRect){0, bottom, bounds.width, bounds.height - bottom});
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_PAPER, .crisp = true});
  for (guint axis = 0; axis < 2; axis++) {
    const double room = axis == 0 ? widest[0].width + NAME_GAP * self->type : self->type;
    const gint64 stride = stride_for(self, box, axis, LINE_PITCH * LINE_TYPE * room);

    for (gint64 line = last_line(box, axis, stride); line >= up_coord_on(box.low, axis);
         line -= stride) {
      const UpPoint at = up_project(&self->projection, up_locus((UpCoord){line, line, box.low.z}));

      if (axis == 0 ? at.x > left + room / 2 : at.y < bottom - room / 2)
        draw_line_name(self, canvas, axis, line,
                       axis == 0 ? (UpPoint){at.x, (bottom + bounds.height) / 2}
                                 : (UpPoint){left / 2, at.y},
                       LINE_TYPE);
    }
  }
}

static bool has_line_names(const UpLayersFigure *self, gint64 z) {
  if (self->model->name_line == NULL || up_layers_fill_room(self))
    return false;
  if (self->orbit.arrangement == UP_SIDE_BY_SIDE)
    return self->tags->len <= MOST_NAMED_TILES;
  if (self->orbit.has_active)
    return z == self->orbit.active;
  return !self->model->hugs &&
         z == (self->projection.is_below ? self->orbit.highest : self->orbit.lowest);
}

void up_layers_draw_names(const UpLayersFigure *self, UpCanvas *canvas) {
  const double outer = canvas->opacity;
  const double gap = NAME_GAP * self->type;

  if (up_layers_fill_room(self) && self->model->name_line != NULL && !self->options.is_bare)
    draw_rulers(self, canvas);
  for (guint i = 0; i < self->tags->len; i++) {
    const UpLayerTag *tag = &g_array_index(self->tags, UpLayerTag, i);
    const UpRole role = up_layers_is_active(self, tag->z) ? UP_ROLE_ACCENT : UP_ROLE_INK;

    for (guint axis = 0; axis < 2 && has_line_names(self, tag->z); axis++)
      draw_line_names(self, canvas, up_layers_plane(self, tag->z), axis);
    canvas->opacity = outer * LEADER_OPACITY;
    if (self->orbit.arrangement == UP_STACKED &&
        tag->target.x > up_rect_right(tag->rect) + 5 * gap) {
      up_layers_trace_line(self, canvas, (UpPoint){up_rect_right(tag->rect) + gap, tag->target.y},
                           (UpPoint){tag->target.x - gap, tag->target.y});
      up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE,
                                        .width = LEADER_WIDTH * self->type,
                                        .dash = 0.3 * self->type});
    }
    canvas->opacity = outer;
    if (self->options.room.width > 0) {
      up_canvas_rounded(canvas, up_rect_grow(tag->rect, gap / 3), gap / 2);
      up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_PAPER});
    }
    up_canvas_label(canvas, tag->label, (UpPoint){tag->rect.x, tag->rect.y}, UP_ANCHOR_TOP_LEFT,
                    role);
  }
}
