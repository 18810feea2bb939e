/* The functions of a heap game's rule. The heaps of their first argument do not matter. */
#include "engine/explain/grundy/subject.h"
#include "engine/games/heaps/sequence.h"
#include "engine/language/functions.h"
#include "engine/values/value.h"

#include <glib/gi18n-lib.h>

static UpResult *result_of_count(UpWorker *worker, guint32 count) {
  return up_result_of_value(worker, up_value_integer(worker, count));
}

static UpResult *grundy_sequence(const UpCall *call, GError **error) {
  const UpPosition *game = up_heap_game_need(call->arguments[0]->sum, call->name, error);
  guint32 count = 0;

  if (game == NULL ||
      !up_heap_count_read(call->arguments[1]->form->number, UP_LIMIT_HEAP_TABLE, &count, error))
    return NULL;

  const UpSequence sequence = up_sequence_below(call->worker, up_heaps_rule(game), count);
  g_autoptr(GPtrArray) numbers = up_items_new(); /* each value is made once */
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  up_worker_charge(call->worker, 2 * sizeof(gpointer) * count);
  for (guint32 heap = 0; heap < count && !up_worker_should_stop(call->worker); heap++) {
    const guint32 value = up_sequence_at(&sequence, heap);

    while (numbers->len <= value) {
      up_worker_charge(call->worker, 2 * UP_BYTES_PER_ITEM);
      g_ptr_array_add(numbers, result_of_count(call->worker, numbers->len));
    }
    g_ptr_array_add(items, numbers->pdata[value]);
  }
  return up_result_of_items(items);
}

static UpResult *period(const UpCall *call, GError **error) {
  const UpPosition *game = up_heap_game_need(call->arguments[0]->sum, call->name, error);
  const bool is_bounded = call->n_arguments > 1;
  guint32 count = 0;

  if (game == NULL || (is_bounded && !up_heap_count_read(call->arguments[1]->form->number,
                                                         UP_LIMIT_HEAP_TABLE, &count, error)))
    return NULL;

  const UpHeapRule *rule = up_heaps_rule(game);
  if (rule->takes == NULL) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_REACH,
                        _("no period can be proved: a move can take a multiple of any length, so "
                          "the values never repeat"));
    return NULL;
  }

  const UpSequence sequence = is_bounded ? up_sequence_below(call->worker, rule, count)
                                         : up_sequence_seek_period(call->worker, rule);
  if (sequence.period.length == 0 || (is_bounded && sequence.period.bound > count)) {
    g_set_error(error, UP_ERROR, UP_ERROR_REACH, _("the first %u heaps prove no period"),
                is_bounded ? count : sequence.length);
    return NULL;
  }

  g_autoptr(GPtrArray) items = up_items_new();
  g_ptr_array_add(items, result_of_count(call->worker, sequence.period.length));
  g_ptr_array_add(items, result_of_count(call->worker, sequence.period.preperiod));
  return up_result_of_items(items);
}

const UpFunction *up_heap_functions(void) {
  static const UpFunction functions[] = {
      {"GrundySequence", "GrundySequence(Octal(\"0.77\"), n)",
       N_("The Grundy values of the heaps from 0 to n − 1"), "gn", grundy_sequence},
      {"Period", "Period(Octal(\"0.77\"))",
       N_("A heap game's period and preperiod, once proved; a number says how many heaps to try"),
       "gn?", period},
      {0},
  };

  return functions;
}
