/* Two games and their relation, above their difference and how each player fares who starts it. */
#pragma once

#include "engine/explain/reduction/comparison.h"
#include "engine/language/maths.h"
#include "widgets/figures/figure.h"

typedef enum {
  UP_COMPARISON_DIFFERENCE,
  UP_COMPARISON_LEFT_STARTS,
  UP_COMPARISON_RIGHT_STARTS,
  UP_COMPARISON_CONCLUSION,
  UP_N_COMPARISON_STEPS,
} UpComparisonStep;

/* The indices of the parts. */
typedef enum {
  UP_COMPARED_G,
  UP_COMPARED_H,
  UP_COMPARED_DIFFERENCE,
  UP_COMPARED_LEFT_START,
  UP_COMPARED_RIGHT_START,
} UpComparedPart;

/* Every step has the same size. */
UpFigure *up_comparison_figure_new(const UpComparison *comparison, UpComparisonStep step);

/* The sentence of a step. */
UpMaths *up_say_comparison(const UpComparison *comparison, UpComparisonStep step);

/* For the page on which the user plays the difference. */
UpMaths *up_say_comparison_challenge(const UpComparison *comparison, UpSide user, UpSide first);

/* G − H */
UpMaths *up_say_difference(void);
