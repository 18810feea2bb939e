/* Keeps a table of one player's moves in the sum on view up to date, while the moves panel is open.
 *
 * The bare list is there at once. The values follow once the sum's own is known, since they need
 * the same search. It emits "changed" whenever its state does. It belongs to the main thread. */
#pragma once

#include "app/models.h"
#include "engine/explain/moves/move-table.h"

#define UP_TYPE_MOVE_WEIGHER (up_move_weigher_get_type())
G_DECLARE_FINAL_TYPE(UpMoveWeigher, up_move_weigher, UP, MOVE_WEIGHER, GObject)

/* Borrowed until the next change. */
typedef struct {
  const UpMoveTable *table; /* NULL while the panel is folded, or values are concealed */
  const GError *error;      /* why the table has no more detail */
  bool slow;                /* the values are taking a while */
  bool judging;             /* a search for the winning moves alone is running */
} UpWeighing;

UpMoveWeigher *up_move_weigher_new(const UpModels *models);

UpWeighing up_move_weigher_get(const UpMoveWeigher *self);

/* Whose moves are listed in Edit mode. In Play mode they are those of the player to move. */
void up_move_weigher_set_side(UpMoveWeigher *self, UpSide side);

/* Searches for the winning moves alone, which are often within reach when the values are not. */
void up_move_weigher_judge(UpMoveWeigher *self);

/* Asks again for whatever is unknown. */
void up_move_weigher_retry(UpMoveWeigher *self);
