/* What the number tree and the exhibits of the census share: days, choices and offers. */
#pragma once

#include "widgets/figures/exhibit.h"

/* Sets `day` to the figure's argument, if it has one. `reason` says, in translated words, why no
 * day after `last` can be shown. */
bool up_read_day(const UpExhibitCall *call, guint last, const char *reason, guint *day,
                 GError **error);

/* The first choice, or "". */
const char *up_choice_of(const UpExhibit *exhibit);

/* How a choice names a form or a value: its text in ASCII. */
char *up_word_for(UpForm *form);

/* It takes the title. */
UpOffer *up_offer_day_figure(UpMaths *title, const char *name, guint day);

/* These choose a value, and nothing. */
UpOffer *up_offer_value(const UpExhibit *exhibit, UpForm *value);
UpOffer *up_offer_clear(const UpExhibit *exhibit);

/* Opens a figure whose arguments are forms, as they are written. `second` may be NULL. */
UpOffer *up_offer_form_figure(UpMaths *title, const char *name, UpForm *first, UpForm *second);
UpOffer *up_offer_simplification(UpForm *form);
