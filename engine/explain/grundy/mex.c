#include "engine/explain/grundy/mex.h"

#include "engine/base/halt.h"

static void add_option(GArray *columns, const UpSequence *sequence, UpRemains remains) {
  const guint32 value =
      up_sequence_at(sequence, remains.first) ^ up_sequence_at(sequence, remains.second);

  if (value >= columns->len)
    g_array_set_size(columns, value + 1);

  UpMexColumn *column = &g_array_index(columns, UpMexColumn, value);
  if (column->count < UP_MEX_WITNESSES)
    column->witnesses[column->count] = remains;
  column->count++;
}

GArray *up_mex_columns(UpWorker *worker, const UpHeapRule *rule, const UpSequence *sequence,
                       guint32 heap) {
  GArray *columns = g_array_new(FALSE, TRUE, sizeof(UpMexColumn));
  UpTake take;

  g_array_set_size(columns, up_sequence_at(sequence, heap) + 1);
  for (guint i = 0;
       up_heap_rule_take(rule, i, &take) && take.amount <= heap && !up_worker_should_stop(worker);
       i++) {
    const guint32 rest = heap - (guint32)take.amount;

    if (up_take_leaves(take, rest == 0))
      add_option(columns, sequence, (UpRemains){rest, 0});
    for (guint32 part = 1; (take.digit & UP_LEAVES_TWO) && part <= rest / 2; part++)
      add_option(columns, sequence, (UpRemains){rest - part, part});
  }
  up_worker_charge(worker, columns->len * sizeof(UpMexColumn));
  return columns;
}

bool up_sequence_is_exception(const UpSequence *sequence, guint32 heap) {
  const UpPeriod period = sequence->period;

  if (period.length == 0 || heap >= period.preperiod)
    return false;

  const guint32 rounds = (period.preperiod - heap + period.length - 1) / period.length;
  return up_sequence_at(sequence, heap) != up_sequence_at(sequence, heap + rounds * period.length);
}
