/* A value typeset as in a textbook, as a figure of its own. */
#pragma once

#include "widgets/figures/facts.h"
#include "widgets/figures/figure.h"
#include "widgets/figures/label.h"

/* The figure is as wide as its widest line. To show one in a widget, give the style in pixels and
 * use the scale 1. `worth` is known. */
UpFigure *up_worth_figure_new(const UpWorth *worth, const UpTypeStyle *style);
UpFigure *up_maths_figure_new(const UpMaths *maths, const UpTypeStyle *style);

/* Plain text. */
UpFigure *up_text_figure_new(const char *text, UpFace face, const UpTypeStyle *style);

/* True if one of these figures leaves something out. */
bool up_value_figure_is_folded(const UpFigure *figure);
