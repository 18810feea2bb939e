/* The options of `export` that set a figure's step, dial, switches, choices and view. */
#pragma once

#include "app/cli/cli.h"
#include "engine/document/figure-block.h"
#include "widgets/figures/page-facts.h"

/* As typed; NULL where not given. */
typedef struct {
  char *step;
  char *dial;
  char *view;
  GStrv switches;
  GStrv choices;
} UpFigureOptions;

void up_figure_options_clear(UpFigureOptions *options);

bool up_figure_options_given(const UpFigureOptions *options);

/* What is wrong with them, or NULL. */
const char *up_figure_options_check(const UpFigureOptions *options);

UpSteps up_figure_options_steps(const UpFigureOptions *options);

/* The block with the options set, and flipped if `flip` is and it can be. Fails for a switch that
 * the figure lacks, for a dial that is no number, and for a view of a figure with no layers. */
UpBlock *up_figure_options_apply(const UpFigureOptions *options, bool flip, UpCli *cli,
                                 const UpFigureBlock *block, GError **error);
