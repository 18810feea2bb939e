/* A page of a document as one figure, for export. */
#pragma once

#include "widgets/figures/facts.h"
#include "widgets/figures/figure.h"

/* The title, the text, and each sum as it is on view. With `facts`, which are the page's own, sums
 * have their values and verdict, and the regions and thermograph that their blocks show. With NULL
 * there are only the boards. */
UpFigure *up_page_figure_new(const UpPage *page, const UpPageFacts *facts);

/* The boards of one block, as on its page. `facts` may be NULL. */
UpFigure *up_block_figure_new(const UpSumBlock *block, const UpSumFacts *facts);

/* One term of the block alone, with its value if there are facts. */
UpFigure *up_block_term_figure_new(const UpSumBlock *block, guint term, const UpSumFacts *facts);
