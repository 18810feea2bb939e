/* Grundy values of impartial versions. A game's own kernels prune and use closed forms that hold
 * for its partizan value alone. So a grid goes to the general kernel, and any other shape is
 * searched by its plain moves. */
#include "engine/base/halt.h"
#include "engine/games/impartial/version.h"
#include "engine/rules/cake.h"
#include "engine/rules/heaps.h"
#include "engine/rules/impartial.h"
#include "engine/search/nimber-search.h"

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
  if (position->ruleset->split != NULL)
    up_search_grundy(worker, position, value);
  else
    mpz_set_ui(value, search_plainly(worker, position));
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  return position->ruleset->split != NULL
             ? up_search_grundy_equals(worker, position, value)
             : mpz_cmp_ui(value, search_plainly(worker, position)) == 0;
}

static double effort(const UpPosition *position) {
  g_autoptr(UpMoveList) list = up_move_list_new(MOST_COUNTED_MOVES);

  position->ruleset->list_moves(position, UP_LEFT, list);
  return list->moves->len * exp2(list->moves->len / 2.0);
}

const UpGrundySolver up_version_solver = {.grundy = grundy, .equals = equals, .effort = effort};
