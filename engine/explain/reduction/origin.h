/* Where a node of a simplification comes from. It is immutable and reference-counted. */
#pragma once

#include "engine/rules/literal.h"

typedef struct {
  UpSum *game;   /* the position that it is, or the form that it stands for */
  UpSum *before; /* optional, with `move`, which led from there to the game */
  UpMove *move;
  char *move_text; /* NULL unless that move is on a board */
} UpOrigin;

UpOrigin *up_origin_new(const UpSum *game);

/* The move is legal. */
UpOrigin *up_origin_new_after(const UpSum *before, const UpMove *move);

/* NULL gives NULL. */
UpOrigin *up_origin_ref(const UpOrigin *origin);
void up_origin_unref(UpOrigin *origin);

/* NULL if there is no origin, or it has no such text. */
static inline const char *up_origin_move_text(const UpOrigin *origin) {
  return origin != NULL ? origin->move_text : NULL;
}
