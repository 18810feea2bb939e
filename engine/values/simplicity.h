/* The simplicity theorem: if some number z has every Left option ⧏ z ⧏ every Right option, then the
 * game is the simplest such number. This header is for the engine's own layers. */
#pragma once

#include "engine/values/store.h"

/* True if the options make a number; then sets it. `gain` is up_options_gain() for each side. */
bool up_options_make_number(UpWorker *worker, const UpOptions *options, const gint32 gain[2],
                            UpValue *number);
