/* Keeps the values of the sum on view up to date; or in misère play, its outcome alone. It
 * leaves a lone position of infinite chess to the analyst.
 *
 * Each term is a job of its own, so a cheap one never waits for a dear one, and an edit leaves the
 * other terms' answers and searches alone. Make the appraiser before anything else listens to the
 * workbench: it then drops an old answer before anyone can show it beside a new position. It emits
 * "changed" when answers arrive. It belongs to the main thread. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"
#include "widgets/figures/facts.h"

#define UP_TYPE_APPRAISER (up_appraiser_get_type())
G_DECLARE_FINAL_TYPE(UpAppraiser, up_appraiser, UP, APPRAISER, GObject)

/* Borrowed until the workbench or the appraiser next changes. */
typedef struct {
  UpTermFacts *const *terms; /* one for each term, NULL where not known */
  const UpSumFacts *total;   /* NULL until known */
  const GError *error;       /* why the total stays unknown */
  bool retriable;            /* that is a budget or a stop, and not a limit */
  bool pending;              /* some value is on its way */
  bool slow;                 /* and the total is taking a while */

  const UpOutcome *outcome; /* NULL until known, from the total or by a search of its own */
  const char *basis;        /* of the total or else of the outcome, unless that is exact */
  const GError *outcome_error;
  bool seeking_outcome;
} UpAppraisal;

UpAppraiser *up_appraiser_new(UpJobs *jobs, UpWorkbench *workbench);

UpAppraisal up_appraiser_get(const UpAppraiser *self);

/* Asks again for whatever is unknown. */
void up_appraiser_retry(UpAppraiser *self);

/* Searches for the winner alone, which is often within reach when the value is not. */
void up_appraiser_seek_outcome(UpAppraiser *self);
