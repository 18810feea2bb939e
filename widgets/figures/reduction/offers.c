#include "widgets/figures/reduction/offers.h"

#include <glib/gi18n-lib.h>

UpOffer *up_offer_figure(const char *title, const char *name, const UpSum *first,
                         const UpSum *second) {
  g_autoptr(UpResult) g = up_result_new_position(first);
  g_autoptr(UpResult) h = second != NULL ? up_result_new_position(second) : NULL;

  return up_offer_open(up_sentence(title, NULL),
                       up_result_new_figure(name, (UpResult *[]){g, h}, second != NULL ? 2 : 1));
}

UpOffer *up_offer_difference(UpMaths *title, UpMaths *challenge, const UpSum *difference,
                             UpSide user, UpSide first) {
  UpOffer *offer = up_offer_play(title, up_sum_ref(difference), user, first);

  offer->heading = N_("Difference Game");
  offer->challenge = challenge;
  return offer;
}
