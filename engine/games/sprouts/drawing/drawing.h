/* A position of Sprouts as it is drawn: spots, and lines between them, on a sheet.
 *
 * Drawings are immutable and reference-counted. Coordinates are integers, so every test for a
 * crossing is exact, and no drawing exists in which lines cross or touch. As on the screen, y runs
 * down, and the map's left is the viewer's. */
#pragma once

#include "engine/base/engine.h"
#include "engine/games/sprouts/map.h"

enum {
  UP_DRAWING_SPOT_RADIUS = 45,
  UP_DRAWING_SNAP = 90, /* a stroke that starts or ends this near a spot does so at the spot */
  UP_DRAWING_MAX_SIDE = 16000,
  UP_DRAWING_MAX_BENDS = 30000, /* in all lines together */
};

typedef struct {
  int x;
  int y;
} UpDot;

/* A polyline between two different spots. Its places include theirs, and at least one more. */
typedef struct {
  guint from;
  guint to;
  guint n_dots;
  const UpDot *dots;
} UpDrawnLine;

/* All lies strictly between (0, 0) and `size`. A move adds a spot and two lines, each at the end of
 * its list. */
typedef struct {
  UpDot size;
  guint n_spots;
  const UpDot *spots;
  guint n_lines;
  const UpDrawnLine *lines;
  UpSproutsMap map; /* as read back from the lines */
} UpDrawing;

typedef enum {
  UP_FAULT_NONE,
  UP_FAULT_LOOSE_START, /* it does not start at a spot */
  UP_FAULT_LOOSE_END,   /* it has not reached a spot, and nothing else is wrong so far */
  UP_FAULT_FULL_SPOT,   /* it would be a fourth line at a spot */
  UP_FAULT_CROSSING,
  UP_FAULT_SELF_CROSSING,
  UP_FAULT_TOUCHES_LINE,
  UP_FAULT_TOUCHES_SPOT,
  UP_FAULT_OFF_SHEET,
  UP_FAULT_CRAMPED, /* there is no room for a spot */
  UP_FAULT_LIMIT,
} UpFaultKind;

/* Why something cannot be drawn, and where. */
typedef struct {
  UpFaultKind kind;
  UpDot at;
} UpFault;

/* A translated sentence. */
const char *up_fault_message(UpFaultKind kind);

/* The start of a game, with at most UP_SPROUTS_MAX_START spots. */
UpDrawing *up_drawing_new(guint n_spots);

UpDrawing *up_drawing_ref(const UpDrawing *drawing);
void up_drawing_unref(UpDrawing *drawing);

bool up_drawing_equal(const UpDrawing *a, const UpDrawing *b);

/* Whether it is `start` with nothing shifted, and perhaps more spots and lines. */
bool up_drawing_extends(const UpDrawing *whole, const UpDrawing *start);

/* The nearest spot or line within `reach` of a place, or -1. */
int up_drawing_spot_at(const UpDrawing *drawing, UpDot place, int reach);
int up_drawing_line_at(const UpDrawing *drawing, UpDot place, int reach);

/* Text. It has no spaces, colons or quotes, and commas only within round brackets. */

/* The text starts with the sheet's size, as in "3200x2400". */
void up_drawing_print(const UpDrawing *drawing, GString *text);
UpDrawing *up_drawing_read(const char *text, GError **error);

/* The layout of a move: what `after` adds to `before`, or all of it if anything else has shifted.
 * The reader checks the drawing, and up_drawing_find_move() says which move it shows. */
void up_drawing_print_step(const UpDrawing *before, const UpDrawing *after, GString *text);
UpDrawing *up_drawing_read_step(const UpDrawing *before, const char *text, GError **error);

/* Moves */

/* The move that leads from one drawing's map to the other's. False if there is none. */
bool up_drawing_find_move(const UpDrawing *before, const UpDrawing *after, UpSproutsMove *move);

/* Adds a stroke of the pointer, snapped to its spots and smoothed, with a new spot on it. Returns
 * NULL, and sets the first fault along the stroke, if it is no move. It is quick enough to call
 * whenever the pointer moves. */
UpDrawing *up_drawing_add_stroke(const UpDrawing *drawing, const UpDot *stroke, guint n_dots,
                                 UpFault *fault);

/* Draws a move that the map allows, so that the result's map is that of up_sprouts_map_play().
 * Where the curve would be cramped, the other lines and spots give way. `worker` is optional.
 * Returns NULL if it halts, or if the drawing would pass its limits. */
UpDrawing *up_drawing_route(UpWorker *worker, const UpDrawing *drawing, const UpSproutsMove *move);

/* The same for a preview: nothing gives way, so it is NULL too if the curve finds no room. */
UpDrawing *up_drawing_route_in_place(const UpDrawing *drawing, const UpSproutsMove *move);

/* Draws the easiest move between two spots, or an empty loop at one; NULL if there is no move. */
UpDrawing *up_drawing_join(const UpDrawing *drawing, guint from, guint to);

/* Edits. Those with a fault return NULL if they set it. */

/* The same map, with its lines smoothed and evenly spaced. */
UpDrawing *up_drawing_tidy(const UpDrawing *drawing);

UpDrawing *up_drawing_add_spot(const UpDrawing *drawing, UpDot place, UpFault *fault);

/* For a spot without lines. It may land in another region. */
UpDrawing *up_drawing_move_spot(const UpDrawing *drawing, guint spot, UpDot place, UpFault *fault);

/* Its lines go with it, and later spots take lower numbers. These two return NULL if that frees
 * more lives than a game may have. */
UpDrawing *up_drawing_remove_spot(const UpDrawing *drawing, guint spot);
UpDrawing *up_drawing_remove_line(const UpDrawing *drawing, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpDrawing, up_drawing_unref)
