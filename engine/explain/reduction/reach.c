/* The parts that a search for a value would meet are counted without the tables, so the answer does
 * not depend on what has been solved before. */
#include "engine/explain/reduction/search-cost.h"
#include "engine/search/outcome-search.h"
#include "engine/search/summands.h"
#include "engine/search/value-search.h"

enum {
  MOST_PARTS = 30000,
  MOST_WORDS = 1 << 23, /* in all the options that are made */
};

typedef struct {
  UpWorker *worker;
  GPtrArray *parts; /* of GBytes */
  GHashTable *seen;
  gsize n_words;
} Survey;

/* A small part costs next to nothing, and may have no moves to list. */
static void add_part(Survey *survey, const UpPart *part) {
  if (up_part_assess(survey->worker, part).is_small)
    return;

  const gsize size = sizeof *part + part->n_words * sizeof(guint32);
  UpPart *copy = g_memdup2(part, size);

  copy->negated = false;
  g_autoptr(GBytes) key = g_bytes_new_take(copy, size);
  if (!g_hash_table_contains(survey->seen, key)) {
    g_hash_table_add(survey->seen, key);
    g_ptr_array_add(survey->parts, g_steal_pointer(&key));
  }
}

static void add_options(Survey *survey, const UpPart *part, UpSide side) {
  UpWorker *worker = survey->worker;
  guint32 *mark = worker->scratch_top;
  const UpOption *option = (const UpOption *)mark;
  const gsize count = up_part_expand(worker, part, side, false);

  for (gsize i = 0; i < count && !up_worker_tick(worker); i++) {
    for (const UpPart *next = up_option_first_part(option); next < up_option_end(option);
         next = up_part_next(next))
      add_part(survey, next);
    option = up_option_next(option);
  }
  survey->n_words += (gsize)(worker->scratch_top - mark);
  worker->scratch_top = mark;
}

bool up_value_is_within_reach(UpWorker *worker, const UpSum *sum) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  Survey survey = {worker, parts, seen, 0};
  UpSummands summands;

  up_summands_init(&summands, worker, sum->terms, sum->n_terms);
  const bool has_nimber = mpz_fits_sint_p(summands.grundy);
  for (guint i = 0; i < summands.parts->len && !up_worker_tick(worker); i++)
    add_part(&survey, summands.parts->pdata[i]);
  up_summands_clear(&summands, worker);

  for (guint i = 0; i < parts->len; i++) {
    if (parts->len > MOST_PARTS || survey.n_words > MOST_WORDS || up_worker_tick(worker))
      return false;
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      add_options(&survey, g_bytes_get_data(parts->pdata[i], NULL), side);
  }
  return has_nimber;
}
