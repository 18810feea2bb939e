/* The layer view: a model's layers as a stack in space, one at a time, or side by side.
 *
 * A figure is for one orbit, and is cheap enough to make for every frame. Its parts are the things
 * on view, from the farthest. steering.h gives the orbits that follow from it. */
#pragma once

#include "widgets/figures/figure.h"
#include "widgets/figures/layers/model.h"

/* Zero means "none" for every field. */
typedef struct {
  /* It fills so many pixels, and shows what the orbit's span and centre ask for. Without a room it
   * is for paper: it shows all the layers in range, at a size of its own. */
  UpSize room;
  const GArray *marks; /* of UpLayerItem, copied: drawn with the model's, but not fitted in */
  UpPart part;         /* that of every thing, but for its index; or else UP_PART_ITEM */
  bool is_bare;        /* with no names, as for a thumbnail */
} UpLayersOptions;

/* It takes its own reference. `options` may be NULL. */
UpFigure *up_layers_figure_new(const UpLayers *layers, const UpOrbit *orbit,
                               const UpLayersOptions *options);

/* The same view, in which the things that would go with one are faint. */
UpFigure *up_layers_figure_pointing(const UpFigure *figure, guint id);

const UpLayers *up_layers_figure_model(const UpFigure *figure);

/* The orbit that it was given. */
const UpOrbit *up_layers_figure_orbit(const UpFigure *figure);

/* The same with all that was left open filled in: the angles, the spread, the range, the span, the
 * centre, and the active layer of a flat view. */
const UpOrbit *up_layers_figure_settled(const UpFigure *figure);

/* The side of a square that faces the viewer. */
double up_layers_figure_pitch(const UpFigure *figure);

/* Where a point of space is drawn. False if its layer is not on view. */
bool up_layers_figure_locate(const UpFigure *figure, UpLocus locus, UpPoint *point);

/* The square under a point: of the active layer; or side by side, of the layer that is there. False
 * if there is none, or that layer is seen edge on. */
bool up_layers_figure_square_at(const UpFigure *figure, UpPoint point, UpCoord *square);

/* The same for any layer that is on view, whose plane has no edge. */
bool up_layers_figure_square_on(const UpFigure *figure, UpPoint point, gint64 z, UpCoord *square);

/* Borrowed: the model's nearest thing under a point, or NULL. One of the active layer is seen
 * through those that are faded in front of it. */
const UpLayerItem *up_layers_figure_thing_at(const UpFigure *figure, UpPoint point);

/* The layer whose name is written at a point. False if there is none. */
bool up_layers_figure_name_at(const UpFigure *figure, UpPoint point, gint64 *z);

/* The turn that suits a model in this box: as a rule, the longer side runs across the view. */
double up_layers_usual_turn(const UpLayers *model, UpBox box);
