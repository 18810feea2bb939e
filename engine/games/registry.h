/* The games that Upstar knows. */
#pragma once

#include "engine/rules/ruleset.h"

/* In the gallery's order, and ended by NULL. */
const UpRuleset *const *up_rulesets(void);

/* Ignores letter case. NULL if there is no such game. */
const UpRuleset *up_ruleset_find(const char *name);
