/* A page of a document as one figure, for export. */
#pragma once

#include "widgets/figures/page-facts.h"

/* The title, the text, each sum as it is on view, and each figure. `facts` are the page's own, and
 * outlive the result. If they have values, so do the sums, with their verdicts, and with the
 * regions and thermographs that their blocks show. */
UpFigure *up_page_figure_new(const UpPage *page, const UpPageFacts *facts);

/* Some steps of one figure, which outlive the result, with or without their sentences. What they
 * assume is a footnote either way. */
UpFigure *up_exhibits_figure_new(const GPtrArray *exhibits, bool sentences);

/* The boards of one block, as on its page. */
UpFigure *up_block_figure_new(const UpSumBlock *block, const UpBlockFacts *known);

/* The same for an unbounded board, with any box of squares in place of its frame. */
UpFigure *up_block_window_figure_new(const UpSumBlock *block, UpBox window,
                                     const UpBlockFacts *known);

/* The same for a board in space, as a window of this size shows it. */
UpFigure *up_block_view_figure_new(const UpSumBlock *block, UpSize room, const UpBlockFacts *known);

/* One term of the block alone, with its value if that is known. */
UpFigure *up_block_term_figure_new(const UpSumBlock *block, guint term, const UpBlockFacts *known);
