/* Infinite chess in the layer view. */
#pragma once

#include "engine/chess/infinite/chess.h"
#include "engine/chess/infinite/notation/layers.h"
#include "widgets/figures/layers/model.h"

enum {
  UP_MOST_LAYERED_MEN = 20000,
};

/* A finished model of the men in a box, with dots where patterns go on beyond it. A small or full
 * box has whole plates, and in any other they hug the men. `names` may be NULL.
 *
 * A box with too many men is narrowed round a king, or round its middle. `shown`, unless it is
 * NULL, is set to the box that is left. */
UpLayers *up_chess_layers_new(const UpChess *chess, const UpLayerNames *names, UpBox box,
                              UpBox *shown);

/* A man as a thing, or as a mark for one who is on his way. Kings are prominent. */
UpLayerItem up_chess_layer_item(UpMan man, UpLocus at);

/* How many listed men a box leaves out. */
guint up_chess_count_outside(const UpChess *chess, UpBox shown);
