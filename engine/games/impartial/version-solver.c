/* Grundy values of impartial versions. A game's own kernels prune, and use closed forms that hold
 * for its partizan value alone. So a grid goes to the general kernel, Hackenbush turns green, and
 * the rest are searched by their plain moves. */
#include "engine/base/halt.h"
#include "engine/games/impartial/version.h"
#include "engine/rules/cake.h"
#include "engine/rules/graph/graph-ruleset.h"
#include "engine/rules/heaps.h"
#include "engine/rules/impartial.h"
#include "engine/search/nimber-search.h"
#include "engine/search/solve.h"

#include <math.h>

enum {
  BYTES_PER_ENTRY = 64,
  BYTES_PER_FRAME = 1200,
  MOST_COUNTED_MOVES = 200,
};

typedef struct {
  UpWorker *worker;
  GHashTable *values; /* by a position's text */
  guint depth;
  guint deepest; /* so far, and paid for */
} Search;

typedef struct {
  Search *search;
  const UpPosition *position;
  GHashTable *options; /* the set of their values */
} Frame;

static guint solve(Search *search, const UpPosition *position);

static bool add_option(UpMoveList *list, const UpMove *move) {
  const Frame *frame = list->filter_data;
  g_autoptr(UpPosition) after =
      frame->position->ruleset->partizan->play(frame->position, move->side, move->text);

  g_hash_table_add(frame->options, GUINT_TO_POINTER(solve(frame->search, after)));
  list->truncated = up_worker_should_stop(frame->search->worker);
  return false;
}

static guint find_mex(Search *search, const UpPosition *position) {
  g_autoptr(GHashTable) options = g_hash_table_new(NULL, NULL);
  g_autoptr(UpMoveList) list = up_move_list_new(G_MAXUINT);
  Frame frame = {search, position, options};
  guint mex = 0;

  list->filter = add_option;
  list->filter_data = &frame;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT && !list->truncated; side++)
    position->ruleset->partizan->list_moves(position, side, list);
  while (g_hash_table_contains(options, GUINT_TO_POINTER(mex)))
    mex++;
  return mex;
}

static guint solve_whole(Search *search, const UpPosition *position) {
  g_autoptr(GString) text = g_string_new(NULL);
  gpointer known = NULL;

  position->ruleset->partizan->print(position, text);
  if (g_hash_table_lookup_extended(search->values, text->str, NULL, &known))
    return GPOINTER_TO_UINT(known);

  const gsize frame_bytes = BYTES_PER_FRAME + 2 * text->allocated_len + up_position_bytes(position);
  if (up_worker_should_stop(search->worker) ||
      !up_worker_charge(search->worker, BYTES_PER_ENTRY + text->len +
                                            (search->depth == search->deepest ? frame_bytes : 0)))
    return 0;
  search->depth++;
  search->deepest = MAX(search->deepest, search->depth);

  const guint mex = find_mex(search, position);
  search->depth--;
  g_hash_table_insert(search->values, g_strdup(text->str), GUINT_TO_POINTER(mex));
  return mex;
}

/* A cake's slices are independent. */
static guint solve(Search *search, const UpPosition *position) {
  guint total = 0;

  if (position->ruleset->shape != UP_SHAPE_CAKE)
    return solve_whole(search, position);
  for (guint i = 0; i < up_position_cake(position)->n_slices; i++) {
    const guint *length = up_position_cake(position)->slices[i].length;
    const UpSlice slice = {.length = {length[0], length[1]}};
    g_autoptr(UpPosition) lone = up_cake_new(position->ruleset, slice, &slice, 1);

    total ^= solve_whole(search, lone);
  }
  return total;
}

/* Where moves cut edges, the version is the game itself with every edge either player's. NULL for
 * other games. */
static UpPosition *in_green(const UpPosition *position) {
  const UpGraph *graph =
      position->ruleset->shape == UP_SHAPE_GRAPH ? up_position_graph(position) : NULL;

  for (guint8 kind = 0; graph != NULL && graph->rules->style == UP_GRAPH_MOVES_CUT &&
                        kind < graph->rules->n_edge_kinds;
       kind++) {
    if (graph->rules->edge_kinds[kind].hue != UP_HUE_EITHER)
      continue;

    UpGraph green = *graph;
    g_autofree UpGraphEdge *edges = g_memdup2(graph->edges, graph->n_edges * sizeof *edges);
    for (guint i = 0; i < graph->n_edges; i++)
      edges[i].kind = kind;
    green.edges = edges;
    return up_graph_position_new(position->ruleset->partizan, &green);
  }
  return NULL;
}

static guint search_plainly(UpWorker *worker, const UpPosition *position) {
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Search search = {.worker = worker, .values = values};
  guint total = 0;

  if (position->ruleset->shape != UP_SHAPE_HEAPS)
    return solve(&search, position);
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    g_autoptr(UpPosition) lone = up_heaps_lone(position, up_heaps_size(position, heap));

    total ^= solve(&search, lone);
  }
  return total;
}

static void grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value) {
  g_autoptr(UpPosition) green = in_green(position);
  g_autoptr(UpSum) sum = green != NULL ? up_sum_new(&green, 1) : NULL;

  if (sum != NULL)
    up_solve_grundy(worker, sum, value);
  else if (position->ruleset->split != NULL)
    up_search_grundy(worker, position, value);
  else
    mpz_set_ui(value, search_plainly(worker, position));
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  if (position->ruleset->split != NULL)
    return up_search_grundy_equals(worker, position, value);

  mpz_t own;
  mpz_init(own);
  grundy(worker, position, own);

  const bool is_equal = mpz_cmp(own, value) == 0;
  mpz_clear(own);
  return is_equal;
}

static double effort(const UpPosition *position) {
  g_autoptr(UpMoveList) list = up_move_list_new(MOST_COUNTED_MOVES);

  position->ruleset->list_moves(position, UP_LEFT, list);
  return list->moves->len * exp2(list->moves->len / 2.0);
}

const UpGrundySolver up_version_solver = {.grundy = grundy, .equals = equals, .effort = effort};
