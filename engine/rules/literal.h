/* The built-in ruleset of typed values: a position is a form, and its moves are the form's options
 * as written. The move L2 is to the second Left option; its one cell is that option's index.
 *
 * Forms have a notation of their own, so the language reads and prints them, and this ruleset has
 * no `read`, `print` or `example`. It is not in the registry. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/form.h"

extern const UpRuleset up_literal_ruleset;

/* Takes a new reference to the form. */
UpPosition *up_literal_new(UpForm *form);

/* The position's form, borrowed; or NULL if the position belongs to another ruleset. */
UpForm *up_position_form(const UpPosition *position);

/* The sum of one literal position. It takes a new reference to the form. */
UpSum *up_sum_of_form(UpForm *form);

/* The form of a sum that is one literal position, borrowed; or NULL. */
UpForm *up_sum_form(const UpSum *sum);

/* True if every term is a literal position. */
bool up_sum_is_literal(const UpSum *sum);
