#pragma once

#include "widgets/figures/exhibit.h"

/* An offer to open the figure of this name, about one game or two. `title` is translated. */
static inline UpOffer *up_offer_figure(const char *title, const char *name, const UpSum *first,
                                       const UpSum *second) {
  g_autoptr(UpResult) g = up_result_new_position(first);
  g_autoptr(UpResult) h = second != NULL ? up_result_new_position(second) : NULL;

  return up_offer_open(up_sentence(title, NULL),
                       up_result_new_figure(name, (UpResult *[]){g, h}, second != NULL ? 2 : 1));
}
