/* Figures set out in rows, each centred in its column and standing at the top of its row. */
#pragma once

#include "widgets/figures/figure.h"

/* An array for the function below. */
GPtrArray *up_figures_new(void);

/* Takes the array. */
UpFigure *up_stack_figure_new(GPtrArray *figures, guint n_columns, double gap);
