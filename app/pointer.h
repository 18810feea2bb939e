/* The move that the user is pointing at, which the canvas, the moves panel and the play bar share.
 *
 * Make it before any view listens to the workbench, since it forgets a ghost when the position
 * changes. It emits "ghosted" when the ghost changes, and "changed" when either move does. In
 * infinite chess it also holds the man who is chosen on the canvas, and emits "chosen" when he
 * changes. It belongs to the main thread. */
#pragma once

#include "app/workbench.h"

#define UP_TYPE_POINTER (up_pointer_get_type())
G_DECLARE_FINAL_TYPE(UpPointer, up_pointer, UP, POINTER, GObject)

UpPointer *up_pointer_new(UpWorkbench *workbench);

/* These copy the move, which may be NULL. A ghost is a move of either side in a list, for the
 * canvas to show. An aim is the move that a click on the canvas would make. */
void up_pointer_set_ghost(UpPointer *self, const UpMove *move);
void up_pointer_set_aim(UpPointer *self, const UpMove *move);

/* Borrowed until the next change; or NULL. */
const UpMove *up_pointer_ghost(const UpPointer *self);

/* The aim, or else the ghost. An aim may be left over from the position before. */
const UpMove *up_pointer_move(const UpPointer *self);

/* NULL stands for none. */
void up_pointer_set_man(UpPointer *self, const UpCoord *square);
const UpCoord *up_pointer_man(const UpPointer *self);

/* Of UpChessLabel, or NULL. The canvas shows those of the chosen man's moves, until the position
 * changes. This takes its own reference, and emits "ghosted". */
void up_pointer_set_labels(UpPointer *self, GArray *labels);
const GArray *up_pointer_labels(const UpPointer *self);
