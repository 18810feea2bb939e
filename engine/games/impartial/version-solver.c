/* Grundy values of impartial versions. A game's own kernels prune and use closed forms that hold
 * for its partizan value alone. So a grid goes to the general kernel, and any other shape is
 * searched by its plain moves. */
#include "engine/base/halt.h"
#include "engine/games/impartial/version.h"
#include "engine/rules/heaps.h"
#include "engine/rules/impartial.h"
#include "engine/search/nimber-search.h"

#include <math.h>

enum {
  BYTES_PER_ENTRY = 64,
  MOST_COUNTED_MOVES = 200,
};

typedef struct {
  UpWorker *worker;
  GHashTable *values; /* by a position's text */
  const UpPosition *position;
  GHashTable *options; /* the set of their values */
} Search;

static guint search(UpWorker *worker, GHashTable *values, const UpPosition *position);

static bool add_option(UpMoveList *list, const UpMove *move) {
  const Search *state = list->filter_data;
  g_autoptr(UpPosition) after =
      state->position->ruleset->partizan->play(state->position, move->side, move->text);

  g_hash_table_add(state->options, GUINT_TO_POINTER(search(state->worker, state->values, after)));
  list->truncated = up_worker_should_stop(state->worker);
  return false;
}

static guint search(UpWorker *worker, GHashTable *values, const UpPosition *position) {
  g_autoptr(GString) text = g_string_new(NULL);
  gpointer known = NULL;

  position->ruleset->partizan->print(position, text);
  if (g_hash_table_lookup_extended(values, text->str, NULL, &known) ||
      up_worker_should_stop(worker) || !up_worker_charge(worker, BYTES_PER_ENTRY + text->len))
    return GPOINTER_TO_UINT(known);

  g_autoptr(GHashTable) options = g_hash_table_new(NULL, NULL);
  g_autoptr(UpMoveList) list = up_move_list_new(G_MAXUINT);
  Search state = {worker, values, position, options};
  guint mex = 0;

  list->filter = add_option;
  list->filter_data = &state;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT && !list->truncated; side++)
    position->ruleset->partizan->list_moves(position, side, list);
  while (g_hash_table_contains(options, GUINT_TO_POINTER(mex)))
    mex++;
  g_hash_table_insert(values, g_strdup(text->str), GUINT_TO_POINTER(mex));
  return mex;
}

static guint search_plainly(UpWorker *worker, const UpPosition *position) {
  g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  guint total = 0;

  if (position->ruleset->shape != UP_SHAPE_HEAPS)
    return search(worker, values, position);
  for (guint heap = 0; heap < up_heaps_count(position); heap++) {
    g_autoptr(UpPosition) lone = up_heaps_lone(position, up_heaps_size(position, heap));

    total ^= search(worker, values, lone);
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
