/* Zooming an endless board, which shows more or fewer squares in the same room. */
#include "widgets/board-view-private.h"

#include "widgets/figures/board-kind.h"

/* The spans that zooming stops at. */
static const guint stops[] = {UP_LEAST_SPAN, 12,  16,  20,  30,          40, 60,
                              100,           150, 250, 500, UP_MOST_SPAN};

static guint next_stop(guint span, bool wider) {
  for (guint i = 0; i < G_N_ELEMENTS(stops); i++) {
    const guint stop = stops[wider ? i : G_N_ELEMENTS(stops) - 1 - i];

    if (wider ? stop > span : stop < span)
      return stop;
  }
  return span;
}

bool up_board_zoom_span(UpBoardView *self, guint term, double factor) {
  const UpSumBlock *block = self->scene.block;
  const UpBoardKind *kind =
      term < self->sum->n_terms ? up_board_kind(self->sum->terms[term]->ruleset) : NULL;

  if (kind == NULL || kind->span == NULL)
    return false;

  const UpChartCall call = up_block_chart_call(block, term);
  const guint span = factor == 0 ? 0 : next_stop(kind->span(&call), factor < 1);
  self->host->edit(up_sum_block_set_span(block, span), UP_CHANGE_VIEW, self->host_data);
  return true;
}

void up_board_view_widen(UpBoardView *self, int steps) {
  for (int i = 0; i < ABS(steps); i++)
    up_board_zoom_span(self, self->scene.block->selected, steps > 0 ? 0.5 : 2);
}
