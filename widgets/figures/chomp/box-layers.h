/* A box of Chomp in the layer view. */
#pragma once

#include "engine/games/chomp/bar.h"
#include "widgets/figures/layers/model.h"

/* A model of the bar's pieces, on plates as large as the tray. A thing's id is its place's index.
 * `wins` is optional, of UpPlace: those pieces are golden. */
UpLayers *up_box_layers_new(const UpBar *bar, const UpBar *tray, const GArray *wins);

/* Its square there: columns and layers count from 1, and rows from −1 towards the viewer. */
static inline UpCoord up_place_square(UpPlace place) {
  return (UpCoord){(gint64)place.column + 1, -(gint64)place.row - 1, (gint64)place.layer + 1};
}
