/* A chart of how long games last: a bar from the shortest play to the longest, beside each game's
 * picture and value. A part is a bar: `index` is the game, and `side` is who starts. */
#pragma once

#include "engine/explain/tree/play-length.h"
#include "engine/explain/valuer.h"
#include "widgets/figures/figure.h"

typedef struct {
  UpSum *sum;
  UpFoundValue *value;  /* optional */
  guint n_starters;     /* 1 if both players have the same moves, and else 2 */
  UpPlayLines plays[2]; /* by who starts */
} UpGameLengths;

static inline guint up_game_length(const UpGameLengths *game, UpSide first, UpExtreme extreme) {
  return game->plays[first].lines[extreme]->len;
}

/* The moves of a line, cut after `most`; or that there are none. */
char *up_game_line_text(const UpGameLengths *game, UpSide first, UpExtreme extreme, guint most);

/* `games`, of UpGameLengths, outlives the figure. `chosen` is a bar to mark, or no part. */
UpFigure *up_lengths_figure_new(const GArray *games, UpPart chosen);
