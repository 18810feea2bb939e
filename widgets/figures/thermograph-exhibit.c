#include "widgets/figures/exhibit.h"
#include "widgets/figures/facts.h"
#include "widgets/figures/thermograph-figure.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpExhibit exhibit;
  UpSumFacts *facts;
} Thermograph;

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Thermograph *self = (Thermograph *)exhibit;

  self->facts = up_sum_facts_compute(call->worker, call->figure->items[0]->sum, UP_NEED_TOTAL);
  if (self->facts->analysis == NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the value is beyond the limit on nimbers"));
  return self->facts->analysis != NULL;
}

static UpFigure *draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  UpThermographStyle style = {.flipped = up_settings_is_on(exhibit->settings, "flipped")};

  return up_thermograph_figure_new(((const Thermograph *)exhibit)->facts->analysis, &style);
}

static void clear(UpExhibit *exhibit) {
  up_sum_facts_unref(((Thermograph *)exhibit)->facts);
}

const UpExhibitKind up_thermograph_exhibit = {
    .name = "Thermograph",
    .title = N_("Thermograph"),
    .switches = (const UpSwitch[]){UP_FLIP_SWITCH, {0}},
    .size = sizeof(Thermograph),
    .compute = compute,
    .draw = draw,
    .clear = clear,
};
