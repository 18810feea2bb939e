/* The three tools of an editor for a drawing, in the order of UpToolKind. */
#pragma once

#include "widgets/figures/board.h"

#define UP_TOOL_SIZE 20.0

/* The picture on its button. */
UpFigure *up_tool_figure_new(UpToolKind tool);

/* For an UpBoardKind. */
guint up_drawing_n_tools(const UpRuleset *ruleset);
const char *up_drawing_tool_title(const UpRuleset *ruleset, guint tool);
UpFigure *up_drawing_tool_figure(const UpRuleset *ruleset, guint8 tool);
