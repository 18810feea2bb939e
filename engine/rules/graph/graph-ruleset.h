/* For graph games: the ruleset that their UpGraphRules imply, and helpers for writing those rules.
 */
#pragma once

#include "engine/rules/editing.h"
#include "engine/rules/graph/graph.h"

/* The fields of an UpRuleset that are the same for every graph game. */
#define UP_GRAPH_RULESET                                                                           \
  .shape = UP_SHAPE_GRAPH, .editing = &up_graph_editing, .list_moves = up_graph_list_moves,        \
  .read_move = up_graph_read_move, .play = up_graph_play, .negate = up_graph_negate

/* The one string that a graph is written as, or NULL with an error. */
const char *up_graph_argument(const UpRuleset *ruleset, const UpArgument *arguments,
                              guint n_arguments, GError **error);

UpPosition *up_graph_read(const UpRuleset *ruleset, const UpGraphRules *rules, const char *text,
                          GError **error);
void up_graph_print(const UpPosition *position, GString *text);

void up_graph_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);
bool up_graph_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_graph_play(const UpPosition *position, UpSide side, const char *text);
UpPosition *up_graph_negate(const UpPosition *position);

/* A position with a copy of the graph, which is within the limits and keeps the invariants of
 * graph.h. */
UpPosition *up_graph_position_new(const UpRuleset *ruleset, const UpGraph *graph);

bool up_graph_check_size(gsize n_vertices, gsize n_edges, GError **error);

static inline UpHue up_hue_of(UpSide side) {
  return side == UP_LEFT ? UP_HUE_LEFT : UP_HUE_RIGHT;
}

/* The index of the first such kind, or `n_kinds`. */
guint up_graph_find_kind(const UpGraphKind *kinds, guint n_kinds, UpHue hue, bool is_tint);

static inline guint up_graph_edge_other_end(const UpGraphEdge *edge, guint vertex) {
  return edge->ends[edge->ends[0] == vertex];
}

/* The same for all edges between two vertices, in either direction, and for no others. */
static inline guint up_graph_edge_pair(const UpGraphEdge *edge) {
  return MIN(edge->ends[0], edge->ends[1]) * UP_LIMIT_GRAPH_VERTICES +
         MAX(edge->ends[0], edge->ends[1]);
}

/* A flag for each vertex: whether it reaches the ground without the edges that are flagged in
 * `is_cut`, which may be NULL. Free it. */
bool *up_graph_standing(const UpGraph *graph, const bool *is_cut);
