/* What the ruleset of Sprouts needs of its positions. */
#pragma once

#include "engine/games/sprouts/sprouts.h"

UpPosition *up_sprouts_read(const UpRuleset *ruleset, const UpArgument *arguments,
                            guint n_arguments, GError **error);
void up_sprouts_print(const UpPosition *position, GString *text);
void up_sprouts_clear(UpPosition *position);

UpPosition *up_sprouts_play(const UpPosition *position, UpSide side, const char *text);
void up_sprouts_lay_out_move(UpWorker *worker, const UpPosition *position, UpMove *move);

/* Without a layout. The caller frees its text. */
UpMove up_sprouts_plain_move(const UpSproutsMap *map, UpSide side, const UpSproutsMove *move);
