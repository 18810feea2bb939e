#include "widgets/figures/page-figure.h"

#include "engine/document/text-block.h"
#include "widgets/figures/stack-figure.h"
#include "widgets/figures/sum-figure.h"
#include "widgets/figures/thermograph-figure.h"
#include "widgets/figures/value-figure.h"

#define TEXT_WIDTH 380.0
#define TEXT_SIZE 10.0
#define FOOTNOTE_SIZE 8.0
#define TITLE_SIZE 14.0
#define BLOCK_GAP 14.0
#define SENTENCE_GAP 8.0
#define STEP_GAP 22.0
#define LEAST_STEP_WIDTH 220.0

static bool is_option(const UpSite *site) {
  return site->kind == UP_SITE_LEFT_OPTION || site->kind == UP_SITE_RIGHT_OPTION;
}

/* A mark on an option needs its form written out, as it is in the window during play. */
static bool has_marked_option(const UpSumBlock *block) {
  for (guint i = 0; i < up_annotations_count(block->annotations); i++) {
    const UpAnnotation *mark = up_annotations_get(block->annotations, i);

    if (mark->ply == up_sum_block_ply(block) && (is_option(&mark->from) || is_option(&mark->to)))
      return true;
  }
  return false;
}

static guint flags_for(const UpSumBlock *block, const UpSumFacts *facts) {
  return (block->view & UP_VIEW_COORDINATES ? UP_SHOW_COORDINATES : 0) |
         (up_sum_block_view(block) & UP_VIEW_REGIONS ? UP_SHOW_REGIONS : 0) |
         (block->mode == UP_MODE_PLAY && has_marked_option(block) ? UP_SHOW_OPTIONS : 0) |
         (facts == NULL      ? 0
          : facts->is_misere ? UP_SHOW_VERDICT
                             : UP_SHOW_VALUES | UP_SHOW_TOTAL);
}

static GBytes *const *charts_from(const UpBlockFacts *known, guint term) {
  return known->charts != NULL && known->charts->len > 0
             ? (GBytes *const *)known->charts->pdata + term
             : NULL;
}

static UpFigure *new_sum(const UpSumBlock *block, const UpBlockFacts *known, guint show,
                         UpBoardLook look) {
  const UpSumFacts *facts = known->sum;

  UpFigure *figure =
      up_sum_figure_new(&(UpSumView){.sum = up_sum_block_shown(block),
                                     .show = flags_for(block, facts) | show,
                                     .play = block->mode == UP_MODE_PLAY ? block->play : NULL,
                                     .terms = facts != NULL ? facts->terms : NULL,
                                     .total = facts,
                                     .look = look,
                                     .charts = charts_from(known, 0),
                                     .annotations = block->annotations,
                                     .ply = up_sum_block_ply(block)});

  if (facts != NULL)
    up_sum_figure_set_marks(
        figure, &(UpSumMarks){.winning = {facts->key_moves[UP_LEFT], facts->key_moves[UP_RIGHT]}});
  return figure;
}

UpFigure *up_block_figure_new(const UpSumBlock *block, const UpBlockFacts *known) {
  return new_sum(block, known, 0, up_block_look(block));
}

UpFigure *up_block_window_figure_new(const UpSumBlock *block, UpBox window,
                                     const UpBlockFacts *known) {
  UpBoardLook look = up_block_look(block);

  look.has_window = true;
  look.window = window;
  return new_sum(block, known, 0, look);
}

UpFigure *up_block_view_figure_new(const UpSumBlock *block, UpSize room,
                                   const UpBlockFacts *known) {
  UpBoardLook look = up_block_look(block);

  look.room = room;
  return new_sum(block, known, 0, look);
}

UpFigure *up_block_term_figure_new(const UpSumBlock *block, guint term, const UpBlockFacts *known) {
  const UpSum *shown = up_sum_block_shown(block);
  const UpSumFacts *facts = known->sum;
  if (shown->n_terms <= 1)
    return up_block_figure_new(block, known);

  g_autoptr(UpSum) alone = up_sum_new(&shown->terms[term], 1);
  const UpSumFacts *total =
      facts != NULL ? &(UpSumFacts){.worth = facts->terms[term]->worth} : NULL;
  return up_sum_figure_new(&(UpSumView){.sum = alone,
                                        .show = flags_for(block, facts),
                                        .play = block->mode == UP_MODE_PLAY ? block->play : NULL,
                                        .first_term = term,
                                        .terms = facts != NULL ? &facts->terms[term] : NULL,
                                        .total = total,
                                        .look = up_block_look(block),
                                        .charts = charts_from(known, term),
                                        .annotations = block->annotations,
                                        .ply = up_sum_block_ply(block)});
}

static void add_sum(GPtrArray *rows, const UpSumBlock *block, const UpBlockFacts *known) {
  const UpSumFacts *facts = known->sum;

  g_ptr_array_add(rows, new_sum(block, known, UP_SHOW_VERDICT, up_block_look(block)));
  if (facts != NULL && facts->analysis != NULL && block->view & UP_VIEW_THERMOGRAPH) {
    UpThermographStyle style = {.flipped = block->view & UP_VIEW_THERMOGRAPH_FLIPPED};
    g_ptr_array_add(rows, up_thermograph_figure_new(facts->analysis, &style));
  }
}

/* Takes the drawing. `number` is 0 for a step that stands alone. */
static UpFigure *add_sentence(UpFigure *drawing, const UpMaths *sentence, guint number,
                              double width) {
  g_autoptr(UpMaths) numbered =
      number > 0 ? up_sentence("$1. $2", up_say_count(number), up_maths_ref(sentence), NULL)
                 : up_maths_ref(sentence);
  GPtrArray *rows = up_figures_new();

  g_ptr_array_add(rows, drawing);
  g_ptr_array_add(rows,
                  up_maths_figure_new(numbered, &(UpTypeStyle){TEXT_SIZE, width, .centred = true}));
  return up_stack_figure_new(rows, 1, SENTENCE_GAP);
}

/* Takes the drawing. */
static UpFigure *add_footnote(UpFigure *drawing, const char *clause) {
  g_autofree char *text = up_clause_sentence(clause);
  const UpTypeStyle style = {FOOTNOTE_SIZE, TEXT_WIDTH, .centred = true};
  GPtrArray *rows = up_figures_new();

  g_ptr_array_add(rows, drawing);
  g_ptr_array_add(rows, up_text_figure_new(text, UP_FACE_ITALIC, &style));
  return up_stack_figure_new(rows, 1, SENTENCE_GAP);
}

/* Narrow steps stand two abreast, and very many of them more, so that the figure stays a page. */
static guint count_columns(guint n_steps, UpSize step) {
  guint columns = step.width <= 0.7 * TEXT_WIDTH && n_steps > 1 ? 2 : 1;

  while (n_steps * step.height > 2.5 * columns * columns * step.width)
    columns++;
  return MIN(columns, n_steps);
}

UpFigure *up_exhibits_figure_new(const GPtrArray *exhibits, bool sentences) {
  const UpExhibit *const *all = (const UpExhibit *const *)exhibits->pdata;
  GPtrArray *steps = up_figures_new();
  bool several = exhibits->len > 1;
  UpSize most = {several ? LEAST_STEP_WIDTH : TEXT_WIDTH, 0};

  for (guint i = 0; i < exhibits->len; i++) {
    UpFigure *drawing = all[i]->kind->draw(all[i], 0);
    most = (UpSize){MAX(most.width, drawing->size.width), MAX(most.height, drawing->size.height)};
    g_ptr_array_add(steps, drawing);
  }
  for (guint i = 0; sentences && i < exhibits->len; i++)
    if (all[i]->sentence != NULL)
      steps->pdata[i] = add_sentence(steps->pdata[i], all[i]->sentence, several ? i + 1 : 0,
                                     MIN(most.width, TEXT_WIDTH));

  UpFigure *figure = up_stack_figure_new(steps, count_columns(exhibits->len, most), STEP_GAP);
  return exhibits->len > 0 && all[0]->assumption != NULL ? add_footnote(figure, all[0]->assumption)
                                                         : figure;
}

UpFigure *up_page_figure_new(const UpPage *page, const UpPageFacts *facts) {
  GPtrArray *rows = up_figures_new();

  if (page->title[0] != '\0')
    g_ptr_array_add(rows,
                    up_text_figure_new(page->title, UP_FACE_BOLD,
                                       &(UpTypeStyle){TITLE_SIZE, TEXT_WIDTH, .centred = true}));
  for (guint i = 0; i < page->n_blocks; i++) {
    const char *text = up_block_text(page->blocks[i]);
    const UpSumBlock *sum = up_block_as_sum(page->blocks[i]);
    if (text != NULL)
      g_ptr_array_add(rows,
                      up_text_figure_new(text, UP_FACE_TEXT,
                                         &(UpTypeStyle){.size = TEXT_SIZE, .width = TEXT_WIDTH}));
    else if (sum != NULL)
      add_sum(rows, sum, &facts->blocks[i]);
    else
      g_ptr_array_add(rows, up_exhibits_figure_new(facts->blocks[i].exhibits, true));
  }
  return up_stack_figure_new(rows, 1, BLOCK_GAP);
}
