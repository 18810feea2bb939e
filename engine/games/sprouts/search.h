/* Nimbers of Sprouts positions, by a proof-number search that the workers share. These are for the
 * leader, and may halt. */
#pragma once

#include "engine/base/halt.h"
#include "engine/games/sprouts/map.h"

guint up_sprouts_nimber(UpWorker *worker, const UpSproutsMap *map);
bool up_sprouts_has_nimber(UpWorker *worker, const UpSproutsMap *map, guint nimber);
