/* Let t be the most that a move takes, and let s be at least 1.
 *
 * Guy and Smith's theorem: if g(n + p) = g(n) for s ≤ n < 2s + p + t, that holds for every n ≥ s.
 * For a move from a later n + p leaves a heap of at least s + p, which can lose p counters and keep
 * its value; and a move from n leaves one of at least s, which can gain them.
 *
 * Where no heap splits, a value follows from the t before it, so s ≤ n < s + t is enough. */

#include "engine/games/heaps/period.h"

#include "engine/base/worker.h"

/* How far back from the end each shift agrees with the sequence is its Z-function, read backwards.
 * The least period divides every other and has the same preperiod, so it is proved first. */
UpPeriod up_period_prove(UpWorker *worker, const guint16 *values, guint32 count, guint32 reach,
                         bool splits) {
  const guint32 most = count > reach ? (count - reach) / (splits ? 2 : 1) : 0;
  guint32 *agreements = most > 0 ? up_worker_push(worker, (gsize)most + 1) : NULL;
  UpPeriod period = {0};
  guint32 best = 0; /* the shift whose agreement ends furthest back */
  guint32 end = 0;

  if (agreements == NULL)
    return period;
  for (guint32 p = 1; p <= most && period.length == 0 && !up_worker_tick(worker); p++) {
    guint32 agreement = p < end ? MIN(end - p, agreements[p - best]) : 0;

    while (p + agreement < count &&
           values[count - 1 - agreement] == values[count - 1 - p - agreement])
      agreement++;
    agreements[p] = agreement;
    if (p + agreement > end) {
      best = p;
      end = p + agreement;
    }

    const guint32 preperiod = count - p - agreement;
    const guint32 bound = (MAX(preperiod, 1) + p) * (splits ? 2 : 1) + reach;
    if (bound <= count)
      period = (UpPeriod){p, preperiod, bound};
  }
  worker->scratch_top = agreements;
  return period;
}
