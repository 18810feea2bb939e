/* Offers that both exhibits make. */
#pragma once

#include "widgets/figures/exhibit.h"

/* To open the figure of this name, about one game or two. `title` is translated. */
UpOffer *up_offer_figure(const char *title, const char *name, const UpSum *first,
                         const UpSum *second);

/* To play a difference game. It takes the title and the challenge. */
UpOffer *up_offer_difference(UpMaths *title, UpMaths *challenge, const UpSum *difference,
                             UpSide user, UpSide first);
