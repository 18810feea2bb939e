/* What the layer view shows, for any game: plates with names, and items on them and between them.
 *
 * A model is filled in, then finished. From then on it is immutable and reference-counted, so any
 * thread may use it. */
#pragma once

#include "engine/document/orbit.h"
#include "widgets/figures/artwork.h"

typedef enum {
  /* Things. They stand on `at`, and can be picked. */
  UP_ITEM_PIECE, /* upright from every angle */
  UP_ITEM_CUBE,  /* a square wide and high, in `role`; a piece of chocolate if it has none */
  UP_ITEM_BEAD,  /* a disc in `role`, with `text` on it */

  /* Marks on a plate, at `at`. */
  UP_ITEM_LIGHT, /* the square is washed in `role` */
  UP_ITEM_DOT,
  UP_ITEM_RING,

  /* Marks from `at` to `to`, through any layers. */
  UP_ITEM_LINE,
  UP_ITEM_ARROW,
  UP_ITEM_TUBE,
  UP_ITEM_DOTS,  /* three, for "and so on" */
  UP_ITEM_FRAME, /* the outline of the box with these corners */

  UP_ITEM_TEXT, /* at `at`, over everything */
  UP_ITEM_VEIL, /* gives the model's thing on that square this opacity, which may be 0 */
} UpItemKind;

/* A plain value. Zero gives the usual role, opacity and size. */
typedef struct {
  UpItemKind kind;
  UpLocus at;
  UpLocus to;
  UpRole role;
  double opacity;
  double size;       /* in squares: a thing's or a dot's breadth, or a line's */
  bool is_dashed;    /* of a line or a frame */
  bool is_prominent; /* it is never faded with its layer, nor too small to see */
  UpPiece piece;
  guint id; /* the owner's, for a thing. It is the `index` of the thing's part. */
  char text[32];
} UpLayerItem;

static inline bool up_item_is_thing(const UpLayerItem *item) {
  return item->kind <= UP_ITEM_BEAD;
}

/* An empty array of UpLayerItem. */
GArray *up_layer_items_new(void);

/* Appends a line or a tube like `style` from each square to the next, as for a trail. */
void up_layer_items_add_path(GArray *items, const UpLayerItem *style, const UpCoord *squares,
                             guint n_squares);

/* A side of a plate, between two corners of squares. A corner has the number of the square whose
 * lowest it is. */
typedef struct {
  UpCoord from;
  UpCoord to;
} UpPlateEdge;

typedef struct {
  gint64 z;
  char *name;      /* or NULL, and it goes by its number */
  UpBox box;       /* round its plate; empty if it has none */
  GArray *patches; /* of UpBox, which do not overlap: the plate */
  GArray *edges;   /* of UpPlateEdge */
  bool goes_on[2]; /* dots lead down from it; and up */
} UpLayer;

typedef enum {
  UP_GROUND_PLAIN,
  UP_GROUND_CHEQUERED,
  UP_GROUND_ROUND, /* each plate is the ellipse in its box */
} UpGround;

typedef struct UpLayers UpLayers;

struct UpLayers {
  /* Set these freely before it is finished. */
  GArray *items; /* of UpLayerItem */
  UpGround ground;
  bool is_unbounded; /* there are squares beyond the plates, and layers beyond the last */
  double headroom;   /* in squares: a view keeps so much room over every plate, full or not */
  char *(*name_line)(guint axis, gint64 line);                         /* optional: of x or y */
  char *(*describe)(const UpLayers *layers, const UpLayerItem *thing); /* optional */

  /* Optional: whether a thing would go if the one that is pointed at were taken, by their ids. */
  bool (*follows)(const UpLayers *layers, guint pointed, guint other);

  /* These may be set until the model is shared. */
  UpOrbit own;   /* optional: the angles, the spread and the flat view's layer that suit it */
  gpointer data; /* the owner's */
  GDestroyNotify free_data;

  /* Read these once it is finished. */
  GArray *layers; /* of UpLayer, from the lowest: those with a plate or a thing */
  UpBox box;      /* round the plates and the things; never empty */
  bool hugs;      /* some plate is less than a rectangle */
};

UpLayers *up_layers_new(void);

/* Gives each layer of a box a rectangular plate, in place of any other. */
void up_layers_add_plates(UpLayers *layers, UpBox box);

/* Gives each layer that has things a plate of just the squares within a margin of them. */
void up_layers_hug(UpLayers *layers, guint margin);

/* It does nothing for a layer with no plate. */
void up_layers_set_name(UpLayers *layers, gint64 z, const char *name);

/* Returns the same. */
UpLayers *up_layers_finish(UpLayers *layers);

UpLayers *up_layers_ref(const UpLayers *layers);
void up_layers_unref(UpLayers *layers);

/* These are borrowed; or NULL. */
const UpLayerItem *up_layers_thing(const UpLayers *layers, guint id);
const UpLayer *up_layers_find(const UpLayers *layers, gint64 z);

/* A layer's name, or else its number. */
char *up_layers_name(const UpLayers *layers, gint64 z);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpLayers, up_layers_unref)
