/* The step on view of a simplification: its tree, with the form in braces as it has changed so far.
 * A part's index is that of its node in the scene. */
#pragma once

#include "engine/explain/reduction/simplification.h"
#include "widgets/figures/figure.h"

/* The simplification outlives it. `aspect` is as for an exhibit. */
UpFigure *up_simplification_figure_new(const UpSimplification *simplification, bool has_marks,
                                       double aspect);
