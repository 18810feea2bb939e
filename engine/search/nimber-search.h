/* Grundy values of the parts of impartial games, by a search that the workers share.
 *
 * Such a kernel's `expand` is asked for Left's options alone, and adds no integers and no negated
 * parts. Of `assess` only `size` is read, and smaller options are tried first. A nimber that is
 * known in closed form is added as a part by up_parts_add_nimber(). All of these are for the
 * leader.
 */
#pragma once

#include "engine/rules/impartial.h"
#include "engine/rules/kernel.h"

void up_parts_add_nimber(UpParts *parts, guint32 nimber);

/* The `grundy` and `equals` of an UpGrundySolver, for a ruleset whose `split` gives such parts. */
void up_search_grundy(UpWorker *worker, const UpPosition *position, mpz_ptr value);
bool up_search_grundy_equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value);
