#include "widgets/figures/page-figure.h"

#include "engine/document/text-block.h"
#include "widgets/figures/canvas.h"
#include "widgets/figures/sum-figure.h"
#include "widgets/figures/thermograph-figure.h"
#include "widgets/figures/value-figure.h"

#define TEXT_WIDTH 380.0
#define TEXT_SIZE 10.0
#define TITLE_SIZE 14.0
#define BLOCK_GAP 14.0

/* Figures one below another, on a common axis. */
typedef struct {
  UpFigure figure;
  GPtrArray *rows;
} PageFigure;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const GPtrArray *rows = ((const PageFigure *)figure)->rows;
  double y = 0;
  for (guint i = 0; i < rows->len; i++) {
    const UpFigure *row = rows->pdata[i];
    up_canvas_figure(canvas, row, (UpPoint){(figure->size.width - row->size.width) / 2, y});
    y += row->size.height + BLOCK_GAP;
  }
}

static void clear(UpFigure *figure) {
  g_ptr_array_unref(((PageFigure *)figure)->rows);
}

static void add_row(PageFigure *self, UpFigure *row) {
  UpSize *size = &self->figure.size;
  size->width = MAX(size->width, row->size.width);
  size->height += row->size.height + (self->rows->len > 0 ? BLOCK_GAP : 0);
  g_ptr_array_add(self->rows, row);
}

static guint flags_for(const UpSumBlock *block, const UpSumFacts *facts) {
  return (block->view & UP_VIEW_COORDINATES ? UP_SHOW_COORDINATES : 0) |
         (block->view & UP_VIEW_REGIONS ? UP_SHOW_REGIONS : 0) |
         (facts != NULL ? UP_SHOW_VALUES | UP_SHOW_TOTAL : 0);
}

static UpFigure *new_sum(const UpSumBlock *block, const UpSumFacts *facts, guint show) {
  return up_sum_figure_new(&(UpSumView){.sum = up_sum_block_shown(block),
                                        .show = flags_for(block, facts) | show,
                                        .play = block->mode == UP_MODE_PLAY ? block->play : NULL,
                                        .terms = facts != NULL ? facts->terms : NULL,
                                        .total = facts});
}

UpFigure *up_block_figure_new(const UpSumBlock *block, const UpSumFacts *facts) {
  return new_sum(block, facts, 0);
}

UpFigure *up_block_term_figure_new(const UpSumBlock *block, guint term, const UpSumFacts *facts) {
  const UpSum *shown = up_sum_block_shown(block);
  if (shown->n_terms <= 1)
    return up_block_figure_new(block, facts);

  g_autoptr(UpSum) alone = up_sum_new(&shown->terms[term], 1);
  const UpSumFacts *total =
      facts != NULL ? &(UpSumFacts){.worth = facts->terms[term]->worth} : NULL;
  return up_sum_figure_new(&(UpSumView){.sum = alone,
                                        .show = flags_for(block, facts),
                                        .play = block->mode == UP_MODE_PLAY ? block->play : NULL,
                                        .first_term = term,
                                        .terms = facts != NULL ? &facts->terms[term] : NULL,
                                        .total = total});
}

static void add_sum(PageFigure *self, const UpSumBlock *block, const UpSumFacts *facts) {
  add_row(self, new_sum(block, facts, UP_SHOW_VERDICT));
  if (facts != NULL && facts->analysis != NULL && block->view & UP_VIEW_THERMOGRAPH) {
    UpThermographStyle style = {.flipped = block->view & UP_VIEW_THERMOGRAPH_FLIPPED};
    add_row(self, up_thermograph_figure_new(facts->analysis, &style));
  }
}

UpFigure *up_page_figure_new(const UpPage *page, const UpPageFacts *facts) {
  static const UpFigureKind kind = {.draw = draw, .clear = clear};
  PageFigure *self = up_figure_alloc(&kind, sizeof *self);
  self->rows = g_ptr_array_new_with_free_func((GDestroyNotify)up_figure_free);

  if (page->title[0] != '\0')
    add_row(self, up_text_figure_new(page->title, UP_FACE_BOLD,
                                     &(UpTypeStyle){TITLE_SIZE, TEXT_WIDTH, .centred = true}));
  for (guint i = 0; i < page->n_blocks; i++) {
    const char *text = up_block_text(page->blocks[i]);
    const UpSumBlock *sum = up_block_as_sum(page->blocks[i]);
    if (text != NULL)
      add_row(self, up_text_figure_new(text, UP_FACE_TEXT,
                                       &(UpTypeStyle){.size = TEXT_SIZE, .width = TEXT_WIDTH}));
    else if (sum != NULL)
      add_sum(self, sum, facts != NULL ? facts->blocks[i] : NULL);
  }
  return &self->figure;
}
