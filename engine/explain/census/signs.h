/* Sign expansions: the path from 0 to a number in the number tree, with '+' for each step to the
 * greater child and '-' for each step to the lesser. Any thread may call these. */
#pragma once

#include "engine/values/side.h"

#include <glib.h>
#include <gmp.h>

/* The first `limit` signs of a rational in lowest terms, or all if it has fewer. A dyadic number
 * has as many signs as its birthday, and the others have no last sign. */
char *up_sign_expansion(mpq_srcptr number, gsize limit);

/* Sets `number`, which is initialised, to the end of the path of the first `length` signs. */
void up_signs_number(mpq_ptr number, const char *signs, gsize length);

/* The number at the end of that path is {a | b}, where a is the last number that the path left by a
 * plus, and b the last that it left by a minus. Gives the length of the path to `side`'s option, or
 * -1 if there is none. */
gssize up_signs_option(const char *signs, gsize length, UpSide side);
