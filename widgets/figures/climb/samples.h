/* For the gallery: still pictures of some trees, and the figures in which they are climbed. */
#pragma once

#include "engine/language/result.h"
#include "widgets/figures/figure.h"

/* Figure 15 of Evans and Hamkins. The first tree is the one that is climbed. */
UpFigure *up_ranked_trees_new(void);
UpResult *up_climb_of_ranked_tree(void);

/* After their Figure 16. */
UpFigure *up_tubes_sample_new(void);
UpResult *up_climb_of_tubes(void);

UpFigure *up_kleene_sample_new(void);
UpResult *up_climb_of_kleene(void);
