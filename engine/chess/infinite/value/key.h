/* A whole key for a position that was reached from a state's start. */
#pragma once

#include "engine/chess/infinite/state.h"

/* Two keys from one start are equal exactly if the positions, the turns and the tags are. */
GBytes *up_chess_key_new(const UpChessState *state, guint tag);

/* From such keys, which it takes, to numbers. */
GHashTable *up_chess_keys_new(void);

/* For budgets: what a key costs in such a table. */
gsize up_chess_key_bytes(GBytes *key);
