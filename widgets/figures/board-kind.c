#include "widgets/figures/board-kind.h"

#include "widgets/figures/graph/gesture.h"

#include <glib/gi18n-lib.h>

static guint n_grid_tools(const UpRuleset *ruleset) {
  return ruleset->grid->n_kinds;
}

static const char *grid_tool_title(const UpRuleset *ruleset, guint tool) {
  return _(ruleset->grid->kinds[tool].title);
}

static guint grid_overlays(const UpPosition *position G_GNUC_UNUSED) {
  return UP_VIEW_REGIONS;
}

static const UpBoardKind grid_kind = {
    .new_board = up_grid_board_new,
    .n_tools = n_grid_tools,
    .tool_title = grid_tool_title,
    .tool_figure = up_cell_figure_new,
    .overlays = grid_overlays,
};

static const UpGraphRules *graph_rules(const UpRuleset *ruleset) {
  g_autoptr(UpPosition) blank = ruleset->read(ruleset, &(UpArgument){.string = ""}, 1, NULL);

  return up_position_graph(blank)->rules;
}

static guint n_graph_tools(const UpRuleset *ruleset) {
  return up_graph_n_tools(graph_rules(ruleset));
}

static const char *graph_tool_title(const UpRuleset *ruleset, guint tool) {
  const UpGraphRules *rules = graph_rules(ruleset);

  return up_graph_tool_title(rules, up_graph_tool(rules, tool));
}

static const char *graph_tool_help(const UpRuleset *ruleset, guint tool) {
  const UpGraphRules *rules = graph_rules(ruleset);

  return up_graph_tool_help(rules, up_graph_tool(rules, tool));
}

static UpFigure *graph_tool_figure(const UpRuleset *ruleset, guint8 tool) {
  const UpGraphRules *rules = graph_rules(ruleset);

  return up_graph_tool_figure_new(rules, up_graph_tool(rules, tool));
}

/* It is the first tool's whichever is chosen, so that a change of tool moves nothing. */
static const char *graph_help(const UpRuleset *ruleset, UpMode mode) {
  return mode == UP_MODE_EDIT ? graph_tool_help(ruleset, 0) : NULL;
}

static const UpBoardKind graph_kind = {
    .new_board = up_graph_board_new,
    .n_tools = n_graph_tools,
    .tool_title = graph_tool_title,
    .tool_help = graph_tool_help,
    .tool_figure = graph_tool_figure,
    .help = graph_help,
};

static const UpBoardKind cake_kind = {.new_board = up_cake_board_new, .overlays = grid_overlays};
static const UpBoardKind form_kind = {.new_board = up_form_board_new, .has_lettering = true};

const UpBoardKind *up_board_kind(const UpRuleset *ruleset) {
  static const UpBoardKind *const kinds[UP_N_SHAPES] = {
      [UP_SHAPE_GRID] = &grid_kind,
      [UP_SHAPE_CAKE] = &cake_kind,
      [UP_SHAPE_FORM] = &form_kind,
      [UP_SHAPE_GRAPH] = &graph_kind,
      [UP_SHAPE_HEAPS] = &up_heaps_board_kind,
      [UP_SHAPE_QUEEN] = &up_queen_board_kind,
      [UP_SHAPE_BAR] = &up_bar_board_kind,
      [UP_SHAPE_POSET] = &up_poset_board_kind,
      [UP_SHAPE_SPROUTS] = &up_sprouts_board_kind,
      [UP_SHAPE_COUNT_DOWN] = &up_count_down_board_kind,
      [UP_SHAPE_TREE] = &up_tree_board_kind,
      [UP_SHAPE_PAWNS] = &up_pawn_board_kind,
      [UP_SHAPE_ORDINAL_HEAPS] = &up_ordinal_heaps_board_kind,
      [UP_SHAPE_STAIRCASE] = &up_staircase_board_kind,
      [UP_SHAPE_MONOID] = &up_monoid_board_kind,
      [UP_SHAPE_CHESS] = &up_chess_board_kind,
  };

  return kinds[ruleset->shape];
}

guint up_term_n_tools(const UpPosition *term) {
  const UpBoardKind *kind = term != NULL ? up_board_kind(term->ruleset) : NULL;

  return kind != NULL && kind->n_tools != NULL ? kind->n_tools(term->ruleset) : 0;
}

guint up_term_overlays(const UpPosition *term) {
  const UpBoardKind *kind = term != NULL ? up_board_kind(term->ruleset) : NULL;

  return kind != NULL && kind->overlays != NULL ? kind->overlays(term) : 0;
}

UpChartCall up_block_chart_call(const UpSumBlock *block, guint term) {
  const UpPosition *position = up_sum_block_shown(block)->terms[term];
  const UpBoardKind *kind = up_board_kind(position->ruleset);

  return (UpChartCall){position,
                       block->sum->terms[term],
                       {up_sum_block_view(block) & kind->charted & up_term_overlays(position),
                        kind->span != NULL ? block->span : 0, .inside = block->inside}};
}

GPtrArray *up_block_charts(UpWorker *worker, const UpSumBlock *block) {
  GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

  for (guint term = 0; term < block->sum->n_terms; term++) {
    const UpChartCall call = up_block_chart_call(block, term);
    const UpBoardKind *kind = up_board_kind(call.position->ruleset);

    g_ptr_array_add(charts, call.look.overlays != 0 ? kind->chart(worker, &call) : NULL);
  }
  return charts;
}
