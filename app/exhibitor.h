/* Keeps the exhibit of the figure on view up to date, and acts on what the user does with it.
 *
 * While only the settings change, the earlier exhibit stays until the next has come, since it is
 * true in itself. An exhibit of another figure is dropped at once. Make the exhibitor before any
 * view listens to the workbench. It emits "changed" when an exhibit or an error arrives, and when
 * the wait turns long. It belongs to the main thread. */
#pragma once

#include "app/jobs.h"
#include "app/workbench.h"
#include "widgets/figures/exhibit.h"

#define UP_TYPE_EXHIBITOR (up_exhibitor_get_type())
G_DECLARE_FINAL_TYPE(UpExhibitor, up_exhibitor, UP, EXHIBITOR, GObject)

/* Borrowed until the workbench or the exhibitor next changes. */
typedef struct {
  const UpExhibit *exhibit; /* NULL until there is one */
  const GError *error;      /* why there is none for the present settings */
  bool pending;
  bool slow;
  guint step; /* the one on view, or on its way */
  guint n_steps;
  bool animating;
} UpShowing;

UpExhibitor *up_exhibitor_new(UpJobs *jobs, UpWorkbench *workbench);

UpShowing up_exhibitor_get(const UpExhibitor *self);

/* These are for when a figure is on view, and the first for when it has an exhibit. */
void up_exhibitor_go_to(UpExhibitor *self, guint step);
void up_exhibitor_accept(UpExhibitor *self, const UpOffer *offer);
void up_exhibitor_retry(UpExhibitor *self);

/* Goes through the steps by itself, from the first if the last is on view. Any other change of
 * step or of figure ends it. */
void up_exhibitor_animate(UpExhibitor *self, bool on);

/* Whether the page on view is the last game that a figure opened, and still follows a figure. */
bool up_exhibitor_is_aside(const UpExhibitor *self);
