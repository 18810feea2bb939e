/* A container that can keep its last frame on the screen for a moment.
 *
 * An edit empties the value at once, and most answers come a few milliseconds later. Holding the
 * frame until then shows the old position with its value, and next the new one with its own, and
 * no blank between them. Only drawing waits: input and accessible names are always up to date. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define UP_TYPE_FRAME_HOLD (up_frame_hold_get_type())
G_DECLARE_FINAL_TYPE(UpFrameHold, up_frame_hold, UP, FRAME_HOLD, AdwBin)

/* A hold ends by itself after a few frames, and holding again does not prolong it. */
void up_frame_hold_set_held(UpFrameHold *self, bool held);
