/* Remembers the values of forms and the canonical forms of values, within one job, so that asking
 * about each follower of a deep form costs little more than asking about the form. */
#pragma once

#include "engine/values/form.h"

typedef struct UpCatalogue UpCatalogue;

UpCatalogue *up_catalogue_new(UpWorker *worker);
void up_catalogue_free(UpCatalogue *catalogue);

UpValue up_catalogue_value(UpCatalogue *catalogue, UpForm *form);

/* The canonical form, borrowed. Ask about a game before its options, which then cost nothing. */
UpForm *up_catalogue_form(UpCatalogue *catalogue, UpValue g);

/* Whether these values, as a set with no repeats, are the options of g's canonical form. */
bool up_catalogue_has_options(UpCatalogue *catalogue, UpValue g, UpSide side,
                              const GArray *options);

/* Whether the form is canonical, and is written with every name that it and its followers have. */
bool up_catalogue_is_final(UpCatalogue *catalogue, UpForm *form);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpCatalogue, up_catalogue_free)
