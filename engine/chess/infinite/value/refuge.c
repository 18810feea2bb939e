/* The positions are explored breadth first: all of White's moves, and some of Black's. One is
 * *unsafe* if Black is mated there, or if it was not explored, or if White can force play into such
 * a one. From any other Black can stay among the safe ones for ever, so White has no value. */
#include "engine/chess/infinite/value/refuge.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/moves.h"
#include "engine/chess/infinite/value/key.h"
#include "engine/chess/infinite/value/material.h"

enum {
  MOST_POSITIONS = 6000,
  MOST_EFFORT = 1500000, /* men whose moves are listed */
  CAPTURE_EFFORT = 100,
  ANSWER_EFFORT = 32,
  MEN_PER_EFFORT = 32,
  MOST_PLIES = 200,
  MOST_WHITE_MOVES = 64,
  LONGEST_TRY = 16, /* of Black's slides, other than a capture */
  FOCUS_MARGIN = 12,
  NO_EDGE = G_MAXINT,
};

typedef struct {
  guint from;
  guint to;
  guint next; /* edge into the same position */
  UpChessMove move;
} Edge;

typedef struct {
  guint way_in; /* the edge that found it */
  guint last_in;
  guint depth;
  guint n_lives;    /* it is unsafe once so many of its moves lead to unsafe positions */
  bool is_harmless; /* White's material can never mate */
  UpMaterial material;
} Node;

typedef struct {
  UpWorker *worker;
  UpChessState *state;
  bool checks_only;
  guint move_effort; /* a move outside the focus is made by a look through the roster */
  guint64 effort;
  GArray *nodes;
  GArray *edges;
  GHashTable *numbers; /* of the nodes, by position */
  GArray *slides[2];   /* by side */
} Graph;

static Node *node_at(const Graph *graph, guint number) {
  return &g_array_index(graph->nodes, Node, number);
}

static const Edge *edge_at(const Graph *graph, guint number) {
  return &g_array_index(graph->edges, Edge, number);
}

/* False if some of the moves could not be listed. */
static bool list_slides(Graph *graph) {
  const UpSide turn = up_chess_state_turn(graph->state);
  guint n_men = 0;

  up_chess_state_roster(graph->state, turn, &n_men);
  graph->effort += n_men + 1 + ANSWER_EFFORT * up_chess_far_squares_to_answer(graph->state);
  return up_chess_add_slides(graph->state, g_array_set_size(graph->slides[turn], 0));
}

static bool white_has_few_moves(Graph *graph) {
  const GArray *slides = graph->slides[UP_LEFT];
  guint64 count = 0;

  /* Only a check can narrow the moves of men who are not all on the roster. */
  if (!up_chess_state_roster_is_whole(graph->state, UP_LEFT) &&
      !up_chess_is_in_check(graph->state, UP_LEFT))
    return false;
  if (!list_slides(graph))
    return false;
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    count += MIN(slide->last - slide->first, MOST_WHITE_MOVES) + 1;
  }
  return count <= MOST_WHITE_MOVES;
}

static bool is_spent(const Graph *graph) {
  return graph->nodes->len >= MOST_POSITIONS ||
         graph->effort >= MOST_EFFORT / up_chess_drag(up_chess_state_start(graph->state)) ||
         up_worker_should_stop(graph->worker);
}

/* The state is that of the node, which is added unless it is there. */
static guint find_node(Graph *graph, const Node *node) {
  g_autoptr(GBytes) key = up_chess_key_new(graph->state, 0);
  gpointer known = NULL;

  if (g_hash_table_lookup_extended(graph->numbers, key, NULL, &known))
    return GPOINTER_TO_UINT(known);
  g_hash_table_insert(graph->numbers, g_steal_pointer(&key), GUINT_TO_POINTER(graph->nodes->len));
  g_array_append_vals(graph->nodes, node, 1);
  return graph->nodes->len - 1;
}

/* Every move of White's is added, but of Black's only those that could lead to a proof. */
static bool add_edge(Graph *graph, guint from, UpChessMove move) {
  const bool is_whites = up_chess_state_turn(graph->state) == UP_LEFT;
  const UpMan captured = up_chess_state_make(graph->state, move);
  Node node = {.way_in = graph->edges->len,
               .last_in = NO_EDGE,
               .depth = node_at(graph, from)->depth + 1,
               .material = node_at(graph, from)->material};

  up_material_remove(&node.material, captured);
  node.is_harmless = captured.kind != UP_NO_MAN && !up_material_may_mate(&node.material, UP_LEFT);
  graph->effort += graph->move_effort + (captured.kind != UP_NO_MAN ? CAPTURE_EFFORT : 0);

  const bool is_kept = is_whites || node.is_harmless ||
                       ((!graph->checks_only || up_chess_is_in_check(graph->state, UP_LEFT)) &&
                        white_has_few_moves(graph));
  if (is_kept) {
    const guint to = find_node(graph, &node);
    const Edge edge = {from, to, node_at(graph, to)->last_in, move};

    node_at(graph, to)->last_in = graph->edges->len;
    g_array_append_val(graph->edges, edge);
  }
  up_chess_state_unmake(graph->state);
  return is_kept;
}

/* These two return the node's lives. */

static guint expand_white(Graph *graph, guint number) {
  const GArray *slides = graph->slides[UP_LEFT];

  if (!white_has_few_moves(graph))
    return 0;
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);

    for (guint64 steps = slide->first; steps <= slide->last; steps++)
      add_edge(graph, number, up_slide_move(slide, steps));
  }
  return 1;
}

static guint expand_black(Graph *graph, guint number) {
  const GArray *slides = graph->slides[UP_RIGHT];
  guint n_kept = 0;

  if (list_slides(graph) && slides->len == 0)
    return !up_chess_is_in_check(graph->state, UP_RIGHT);
  for (guint i = 0; i < slides->len && !is_spent(graph); i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);
    const guint64 last = MIN(slide->last, slide->first + LONGEST_TRY - 1);

    for (guint64 steps = slide->first; steps <= last; steps++)
      n_kept += add_edge(graph, number, up_slide_move(slide, steps));
    if (slide->last > last && slide->captured.kind != UP_NO_MAN)
      n_kept += add_edge(graph, number, up_slide_move(slide, slide->last));
  }
  return n_kept;
}

static void expand(Graph *graph, guint number) {
  const guint depth = node_at(graph, number)->depth;
  UpChessMove line[MOST_PLIES];

  if (depth > MOST_PLIES)
    return;
  for (guint ply = depth, at = number; ply-- > 0;) {
    line[ply] = edge_at(graph, node_at(graph, at)->way_in)->move;
    at = edge_at(graph, node_at(graph, at)->way_in)->from;
  }
  for (guint ply = 0; ply < depth; ply++)
    up_chess_state_make(graph->state, line[ply]);

  const guint n_lives = up_chess_state_turn(graph->state) == UP_LEFT ? expand_white(graph, number)
                                                                     : expand_black(graph, number);
  node_at(graph, number)->n_lives = n_lives;
  for (guint ply = 0; ply < depth; ply++)
    up_chess_state_unmake(graph->state);
}

static void explore(Graph *graph, const UpMaterial *material) {
  g_array_set_size(graph->nodes, 0);
  g_array_set_size(graph->edges, 0);
  g_hash_table_remove_all(graph->numbers);
  graph->effort = 0;
  find_node(graph, &(Node){.last_in = NO_EDGE, .material = *material});
  for (guint number = 0; number < graph->nodes->len; number++) {
    if (node_at(graph, number)->is_harmless)
      node_at(graph, number)->n_lives = 1;
    else if (!is_spent(graph))
      expand(graph, number);
  }
}

static void spread_danger(Graph *graph) {
  g_autoptr(GArray) unsafe = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint number = 0; number < graph->nodes->len; number++)
    if (node_at(graph, number)->n_lives == 0)
      g_array_append_val(unsafe, number);
  for (guint i = 0; i < unsafe->len; i++) {
    for (guint in = node_at(graph, g_array_index(unsafe, guint, i))->last_in; in != NO_EDGE;
         in = edge_at(graph, in)->next) {
      Node *before = node_at(graph, edge_at(graph, in)->from);

      if (before->n_lives > 0 && --before->n_lives == 0)
        g_array_append_vals(unsafe, &edge_at(graph, in)->from, 1);
    }
  }
}

/* Of a graph whose first position is safe. */
static UpRefuge read_refuge(const Graph *graph, UpChessMove *move) {
  for (guint i = 0; i < graph->edges->len && edge_at(graph, i)->from == 0; i++) {
    const Node *after = node_at(graph, edge_at(graph, i)->to);

    if (after->n_lives > 0)
      *move = edge_at(graph, i)->move;
    if (after->is_harmless && up_chess_state_turn(graph->state) == UP_RIGHT)
      return UP_REFUGE_CAPTURE;
  }
  return graph->checks_only ? UP_REFUGE_PERPETUAL : UP_REFUGE_FINITE;
}

UpRefuge up_chess_find_refuge(UpWorker *worker, const UpChess *chess, UpChessMove *move) {
  UpCoord king = {0};

  if (!up_chess_king(chess, UP_LEFT, &king))
    up_chess_king(chess, UP_RIGHT, &king);

  const UpBox focus = up_box_grown((UpBox){king, king}, FOCUS_MARGIN, up_chess_dimensions(chess));
  g_autoptr(UpChessState) state = up_chess_state_new(chess, focus, NULL);
  if (state == NULL)
    return UP_REFUGE_NONE;

  const UpMaterial material = up_material_of(chess);
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
  g_autoptr(GHashTable) numbers = up_chess_keys_new();
  g_autoptr(GArray) whites = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  g_autoptr(GArray) blacks = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  Graph graph = {worker,
                 state,
                 true,
                 1 + up_chess_n_listed(chess) / MEN_PER_EFFORT,
                 0,
                 nodes,
                 edges,
                 numbers,
                 {whites, blacks}};
  for (guint round = 0; round < 2; round++, graph.checks_only = false) {
    explore(&graph, &material);
    spread_danger(&graph);
    if (node_at(&graph, 0)->n_lives > 0)
      return read_refuge(&graph, move);
  }
  return UP_REFUGE_NONE;
}
