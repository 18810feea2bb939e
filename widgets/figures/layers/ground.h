/* The shape of a layer's plate. */
#pragma once

#include "widgets/figures/layers/model.h"

void up_layer_cover_box(UpLayer *layer, UpBox box);

/* `runs` are boxes of one rank each, in any order, and may overlap. It sorts and merges them. */
void up_layer_cover_runs(UpLayer *layer, GArray *runs);
