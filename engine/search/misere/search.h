/* The search for a win under misère play. Private to it. */
#pragma once

#include "engine/search/misere/components.h"

/* Whether the mover wins the sum of these components. It sorts them. */
bool up_misere_search(UpComponents *components, GArray *sum);
