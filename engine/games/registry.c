#include "engine/games/registry.h"

#include "engine/games/games.h"

#define LIST_GAME(ruleset) &(ruleset),

static const UpRuleset *const rulesets[] = {UP_GAMES(LIST_GAME) NULL};

const UpRuleset *const *up_rulesets(void) {
  return rulesets;
}

const UpRuleset *up_ruleset_find(const char *name) {
  const UpRuleset *const *ruleset = rulesets;

  while (*ruleset != NULL && g_ascii_strcasecmp((*ruleset)->name, name) != 0)
    ruleset++;
  return *ruleset;
}
