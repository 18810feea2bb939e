/* Small pictures of games, and lines of mathematics, for both exhibits. */
#pragma once

#include "engine/document/play.h"
#include "widgets/figures/label.h"
#include "widgets/figures/reduction/collage.h"

/* Takes the maths. */
UpFigure *up_line_figure_new(UpMaths *maths, UpTypeStyle style);

/* A side's first `most` options, with commas between them, each cut to `limit` characters. */
UpMaths *up_say_options(const UpForm *form, UpSide side, guint most, guint limit);

/* The sum's boards with cells of at most this size, or its forms in type of about that size. A sum
 * that would be too small to read is only described. `play`, which is optional, led to the sum. */
UpFigure *up_game_picture_new(const UpSum *sum, const UpPlay *play, double cell, UpSize room);
