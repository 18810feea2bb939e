/* The built-in ruleset of typed values: a position is a form, and its moves are the form's options
 * as written. The move L2 is to the second Left option; its one cell is that option's index.
 *
 * Forms have a notation of their own, so the language reads and prints them, and this ruleset has
 * no `read`, `print` or `example`. It is not in the registry. */
#pragma once

#include "engine/rules/ruleset.h"
#include "engine/values/form.h"

extern const UpRuleset up_literal_ruleset;

/* Takes a new reference to the form. */
UpPosition *up_literal_new(UpForm *form);

/* The position's form, borrowed; or NULL if the position belongs to another ruleset. */
UpForm *up_position_form(const UpPosition *position);
