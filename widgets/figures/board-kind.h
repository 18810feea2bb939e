/* How each shape of position is drawn: its board, its editor's tools, and its overlays. */
#pragma once

#include "widgets/figures/board.h"

/* What a chart is of. `start` is the position before any move was played. */
typedef struct {
  const UpPosition *position;
  const UpPosition *start;
  UpBoardLook look;
} UpChartCall;

/* All but `new_board` are optional. Texts are translated. */
typedef struct {
  UpFigure *(*new_board)(const UpTermView *view);
  bool has_lettering; /* so it must not be drawn very small */
  bool fills_room;    /* alone in a window: see UpBoardLook */

  /* For a board with places out of view: what a mark on a part names. It draws those marks itself
   * that stay on it. */
  UpSite (*site)(const UpFigure *board, const UpPart *part);

  /* The tools are the toolbar's first buttons, and the keys 1 to 9. */
  guint (*n_tools)(const UpRuleset *ruleset);
  const char *(*tool_title)(const UpRuleset *ruleset, guint tool);
  const char *(*tool_help)(const UpRuleset *ruleset, guint tool); /* optional among these too */
  UpFigure *(*tool_figure)(const UpRuleset *ruleset, guint8 tool);
  bool draws_tools; /* the board has its own palette instead, and needs only `n_tools` */

  /* What stands under the board in place of its bare value, or NULL. */
  UpMaths *(*equation)(const UpTermView *view);

  /* A sentence under the rules, on what the pointer does. Where it is NULL, the editor shows the
   * help of the tool in use. */
  const char *(*help)(const UpRuleset *ruleset, UpMode mode);

  /* Of UpViewFlags: the overlays that it can draw for a position. */
  guint (*overlays)(const UpPosition *position);
  /* For an endless board: the span on view, which is the look's own unless that is 0. */
  guint (*span)(const UpChartCall *call);
  bool spans_points; /* and not squares */

  /* The overlays in `charted` need a chart: facts in a layout of the kind's own. It is computed in
   * a job apart from the value's, and until it comes the board is drawn without. Never NULL. */
  guint charted;
  GBytes *(*chart)(UpWorker *worker, const UpChartCall *call);
  /* A chart depends on the span on view alone, and one of another span is better than none. */
  bool charts_by_span;
} UpBoardKind;

extern const UpBoardKind up_heaps_board_kind;
extern const UpBoardKind up_queen_board_kind;
extern const UpBoardKind up_bar_board_kind;
extern const UpBoardKind up_poset_board_kind;
extern const UpBoardKind up_sprouts_board_kind;
extern const UpBoardKind up_pawn_board_kind;
extern const UpBoardKind up_count_down_board_kind;
extern const UpBoardKind up_tree_board_kind;
extern const UpBoardKind up_ordinal_heaps_board_kind;
extern const UpBoardKind up_staircase_board_kind;
extern const UpBoardKind up_monoid_board_kind;
extern const UpBoardKind up_chess_board_kind;

const UpBoardKind *up_board_kind(const UpRuleset *ruleset);

/* These allow a position that is NULL. */
guint up_term_n_tools(const UpPosition *term);
guint up_term_overlays(const UpPosition *term);

/* For a term of the block's sum on view. Its look has only the overlays that need a chart. */
UpChartCall up_block_chart_call(const UpSumBlock *block, guint term);

/* Of GBytes, one for each term on view, with NULL where no chart is needed. */
GPtrArray *up_block_charts(UpWorker *worker, const UpSumBlock *block);
