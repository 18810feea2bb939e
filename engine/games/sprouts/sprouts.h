/* Positions of Sprouts. Each has a map, and either a drawing of its own or the move that led to it,
 * which is routed only when someone asks for the drawing. */
#pragma once

#include "engine/games/sprouts/drawing/drawing.h"
#include "engine/rules/ruleset.h"

extern const UpRuleset up_sprouts;

UpPosition *up_sprouts_position_new(const UpDrawing *drawing);

const UpSproutsMap *up_sprouts_map(const UpPosition *position);

/* Borrowed from the position. NULL only if routing its moves would pass a drawing's limits. */
const UpDrawing *up_sprouts_drawing(const UpPosition *position);

/* Reads a legal move, and ignores any layout. A move's cells are its two spots. */
bool up_sprouts_read_move(const UpPosition *position, const char *text, UpSproutsMove *move);

/* The move that gives this drawing, with its layout; or NULL if there is none. */
UpMove *up_sprouts_drawn_move(const UpPosition *position, UpSide side, const UpDrawing *after);
