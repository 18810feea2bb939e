/* A set of squares that may hold endless rays. It keeps one interval of each line of the board, so
 * it can hold more squares than were added, and never fewer. */
#pragma once

#include "engine/chess/infinite/space.h"

/* A square, and the next `steps` along a line, which may be UP_ENDLESS. */
typedef struct {
  UpCoord from;
  guint64 steps;
  UpDirection line;
} UpStretch;

typedef struct UpZone UpZone;

UpZone *up_zone_new(void);
void up_zone_free(UpZone *zone);

void up_zone_add(UpZone *zone, UpStretch stretch);
void up_zone_add_zone(UpZone *zone, const UpZone *other);
bool up_zone_contains(const UpZone *zone, UpCoord square);

/* For budgets. */
gsize up_zone_bytes(const UpZone *zone);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpZone, up_zone_free)
