/* Keeps the charts of the boards on view up to date: what their overlays need from the engine.
 *
 * Each is a job of its own, apart from the values. Make the charter before any panel listens to the
 * workbench. It emits "changed" when a chart arrives. It belongs to the main thread. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"

#define UP_TYPE_CHARTER (up_charter_get_type())
G_DECLARE_FINAL_TYPE(UpCharter, up_charter, UP, CHARTER, GObject)

UpCharter *up_charter_new(UpJobs *jobs, UpWorkbench *workbench);

/* One for each term on view, NULL where there is none. Borrowed until the next change. */
GBytes *const *up_charter_get(const UpCharter *self);

/* True while a chart is on its way, and has not yet taken long. */
bool up_charter_is_imminent(const UpCharter *self);
