#include "widgets/figures/exhibit.h"
#include "widgets/figures/reduction/comparison-figure.h"

#include <glib/gi18n-lib.h>

#define SOLVE_ALL "solve-all"

typedef struct {
  UpExhibit exhibit;
  UpComparison *comparison;
} Comparison;

static UpOffer *offer_start(const UpComparison *comparison, UpSide user, UpSide first) {
  return up_offer_difference(
      up_sentence(user == first ? _("Start as $1") : _("Go Second as $1"), up_say_side(user), NULL),
      up_say_comparison_challenge(comparison, user, first), comparison->difference, user, first);
}

/* A doubter takes the side that is said to lose. */
static UpOffer *offer_doubt(const UpComparison *comparison, UpSide first) {
  return offer_start(comparison, comparison->openings[first].wins ? up_opponent(first) : first,
                     first);
}

static UpOffer *offer_to_open(const UpComparison *comparison) {
  UpOffer *offer = up_offer_open(up_sentence(_("Open the Difference"), NULL),
                                 up_result_new_position(comparison->difference));

  offer->heading = N_("Difference Game");
  return offer;
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  Comparison *self = (Comparison *)exhibit;
  const bool insists = up_settings_is_on(call->settings, SOLVE_ALL);

  self->comparison =
      call->earlier != NULL && up_settings_is_on(call->earlier->settings, SOLVE_ALL) == insists
          ? up_comparison_ref(((const Comparison *)call->earlier)->comparison)
          : up_comparison_new(call->worker, call->figure->items[0]->sum,
                              call->figure->items[1]->sum, insists);
  if (up_worker_should_stop(call->worker))
    return false;

  exhibit->n_steps = UP_N_COMPARISON_STEPS;
  exhibit->sentence = up_say_comparison(self->comparison, up_exhibit_step(exhibit));
  for (UpSide first = UP_LEFT; first <= UP_RIGHT; first++)
    g_ptr_array_add(exhibit->offers, offer_doubt(self->comparison, first));
  return true;
}

static UpFigure *draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  return up_comparison_figure_new(((const Comparison *)exhibit)->comparison,
                                  up_exhibit_step(exhibit));
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpComparison *comparison = ((const Comparison *)exhibit)->comparison;

  if (part->index == UP_COMPARED_DIFFERENCE) {
    g_ptr_array_add(offers, offer_to_open(comparison));
  } else if (part->index > UP_COMPARED_DIFFERENCE) {
    const UpSide first = part->index == UP_COMPARED_LEFT_START ? UP_LEFT : UP_RIGHT;
    UpOffer *doubt = offer_doubt(comparison, first);

    g_ptr_array_add(offers, doubt);
    g_ptr_array_add(offers, offer_start(comparison, up_opponent(doubt->user), first));
  } else if (comparison->values[part->index] == NULL) {
    g_ptr_array_add(offers,
                    up_offer_settings(up_sentence(_("Work Out the Values"), NULL),
                                      up_settings_with_switch(exhibit->settings, SOLVE_ALL, true)));
  } else {
    g_ptr_array_add(offers, up_offer_figure(up_sentence(_("Simplify It"), NULL), "Simplification",
                                            comparison->games[part->index], NULL));
  }
}

static void clear(UpExhibit *exhibit) {
  up_comparison_unref(((Comparison *)exhibit)->comparison);
}

const UpExhibitKind up_comparison_exhibit = {
    .name = "Comparison",
    .title = N_("Comparison"),
    .hint = N_("If you doubt it, play the difference: the buttons give you the side that loses."),
    .switches =
        (const UpSwitch[]){
            {SOLVE_ALL, N_("Solve All"), N_("Find both values, however long it takes")}, {0}},
    .is_argument = true,
    .size = sizeof(Comparison),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
