/* The palette above a chess board in Edit mode: men to place or drag, and then an eraser. A hand
 * may come before them all, and a tool that selects boxes after. Its places are the board's tools.
 */
#pragma once

#include "engine/chess/man.h"
#include "widgets/figures/canvas.h"

typedef struct {
  const UpMan *men; /* no man for each of those three */
  guint n_places;
  UpPoint centre;
  double side; /* of a place */
} UpTray;

UpRect up_tray_place(const UpTray *tray, guint index);

/* `chosen` and `hovered` are places, or else mark none. */
void up_tray_draw(const UpTray *tray, UpCanvas *canvas, guint chosen, guint hovered);

/* Translated. */
const char *up_tray_place_name(const UpMan *men, guint index);
