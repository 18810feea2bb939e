/* What the files of the layer view share. */
#pragma once

#include "widgets/figures/canvas.h"
#include "widgets/figures/layers/figure.h"
#include "widgets/figures/layers/projection.h"

/* Within a layer and the space above it, from the bottom up. */
typedef enum {
  UP_STOREY_PLATE,
  UP_STOREY_FLOOR, /* marks that lie on the plate */
  UP_STOREY_AIR,
} UpStorey;

/* One thing to draw: a plate, an item, or a short stretch of a long one. */
typedef struct {
  const UpLayerItem *item; /* NULL for a plate */
  gint64 z;
  UpStorey storey;
  guint serial;
  double nearness;
  double opacity;
  UpPoint at;
  UpPoint to;
  bool is_last;   /* of an item's stretches */
  bool is_models; /* or else a mark's */
  bool is_ghost;  /* beside the layer of a flat view */
} UpStroke;

typedef struct {
  gint64 z;
  const UpLabel *label;
  UpRect rect;
  UpPoint target; /* on its plate */
} UpLayerTag;

typedef struct {
  UpFigure figure;
  UpLayers *model;
  UpLayersOptions options;
  GArray *marks;
  UpOrbit given;
  UpOrbit orbit;      /* with nothing left open */
  double fitted_span; /* at which all would be seen */
  double type;        /* the size of the lettering */
  UpRect stage;       /* what the layers are fitted in */
  UpProjection projection;
  GArray *strokes;    /* of UpStroke, from the farthest */
  guint n_plates;     /* among them */
  GArray *tags;       /* of UpLayerTag */
  GHashTable *labels; /* by their texts */
} UpLayersFigure;

static inline UpRect up_layers_bounds(const UpLayersFigure *self) {
  return (UpRect){0, 0, self->figure.size.width, self->figure.size.height};
}

static inline bool up_layers_is_active(const UpLayersFigure *self, gint64 z) {
  return self->orbit.has_active && self->orbit.active == z;
}

/* Whether the squares of a flat view run to its edges. */
static inline bool up_layers_fill_room(const UpLayersFigure *self) {
  return self->orbit.arrangement == UP_FLAT && self->model->is_unbounded &&
         self->options.room.width > 0;
}

/* Many plates that hug their things are seen as one shape: they stay close, and have no numbers. */
static inline bool up_layers_are_solid(const UpLayers *model) {
  return model->hugs && model->layers->len > 6;
}

/* framing.c */
/* From the model, the options and the given orbit: sets the size, the orbit and the projection. */
void up_layers_frame(UpLayersFigure *self);

/* scene.c */
bool up_layers_shows(const UpLayersFigure *self, gint64 z);
/* Where an item starts, or ends. */
UpPoint up_layers_project_end(const UpLayersFigure *self, const UpLayerItem *item, bool is_end);
/* Lists the strokes, in the order in which they are drawn. */
void up_layers_compose(UpLayersFigure *self);

/* plates.c */
/* The squares of a layer that may be on view. */
UpBox up_layers_box_on_view(const UpLayersFigure *self, gint64 z);
/* The rectangle that the active layer is worked on. */
UpBox up_layers_plane(const UpLayersFigure *self, gint64 z);
void up_layers_draw_plate(const UpLayersFigure *self, UpCanvas *canvas, gint64 z);
/* These add to the path what lies within the figure. The polygon is convex. */
void up_layers_trace_quad(const UpLayersFigure *self, UpCanvas *canvas, const UpPoint corners[4]);
void up_layers_trace_line(const UpLayersFigure *self, UpCanvas *canvas, UpPoint from, UpPoint to);
/* The ellipse that looks like a circle of a layer. */
void up_layers_trace_round(const UpLayersFigure *self, UpCanvas *canvas, UpPoint centre,
                           UpSize size);

/* items.c */
/* Whether it is a prominent thing, and is drawn larger than its square so as to be seen. */
bool up_layers_is_enlarged(const UpLayersFigure *self, const UpLayerItem *item);
UpRect up_layers_thing_rect(const UpLayersFigure *self, const UpStroke *stroke);
bool up_layers_thing_covers(const UpLayersFigure *self, const UpStroke *stroke, UpPoint point);
/* The rim of a tube, which goes behind everything so that its bends are closed. */
void up_layers_draw_backing(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke);
void up_layers_draw_item(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke);

/* names.c */
/* Borrowed, at the size of the lettering. */
const UpLabel *up_layers_label(const UpLayersFigure *self, const char *text);
/* The room that the layers' names need on the left. */
double up_layers_names_width(const UpLayersFigure *self);
void up_layers_place_names(UpLayersFigure *self);
void up_layers_draw_names(const UpLayersFigure *self, UpCanvas *canvas);
