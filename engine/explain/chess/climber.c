#include "engine/explain/chess/climber.h"

#include <glib/gi18n-lib.h>

bool up_climber_read(const char *text, UpClimber *climber, GError **error) {
  static const char *const named[][2] = {{"LEFT", "L"}, {"RIGHT", "R"}, {"ALTERNATE", "LR"}};
  g_autofree char *capitals = g_ascii_strup(text, -1);
  const char *turns = capitals;
  guint64 sight = 0;

  for (guint i = 0; i < G_N_ELEMENTS(named); i++)
    if (g_str_equal(capitals, named[i][0]))
      turns = named[i][1];

  const gsize length = strlen(turns);
  if (length > 0 && length <= UP_LONGEST_TURNS && strspn(turns, "LR") == length) {
    *climber = (UpClimber){0};
    g_strlcpy(climber->turns, turns, sizeof climber->turns);
    return true;
  }
  if (g_str_has_prefix(capitals, "AHEAD") &&
      g_ascii_string_to_unsigned(capitals + strlen("AHEAD"), 10, 1, UP_FARTHEST_SIGHT, &sight,
                                 NULL)) {
    *climber = (UpClimber){.sight = (guint)sight};
    return true;
  }
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("a strategy is \"left\", \"right\", \"alternate\", a word of at most %d turns such "
                "as \"LLR\", or one of \"ahead1\" to \"ahead%d\""),
              UP_LONGEST_TURNS, UP_FARTHEST_SIGHT);
  return false;
}

/* How many levels there are past a node, up to `sight`. */
static guint levels_past(const UpTreeRule *rule, UpWord word, guint sight) {
  guint levels = 0;

  for (guint digit = 0; digit < 2 && levels < sight; digit++)
    if (rule->allows(up_word_then(word, digit))) {
      const guint beyond = 1 + levels_past(rule, up_word_then(word, digit), sight - 1);

      levels = MAX(levels, beyond);
    }
  return levels;
}

static bool turns_right(const UpClimber *climber, const UpTreeRule *rule, UpWord fork,
                        guint n_forks_passed) {
  if (climber->sight == 0)
    return climber->turns[n_forks_passed % strlen(climber->turns)] == 'R';
  return levels_past(rule, up_word_then(fork, 1), climber->sight) >
         levels_past(rule, up_word_then(fork, 0), climber->sight);
}

guint up_climber_leaf(const UpClimber *climber, const UpTreeRule *rule, const UpFiniteTree *tree) {
  guint node = 0;
  guint n_forks = 0;

  while (up_finite_tree_node(tree, node)->n_children > 0) {
    const bool goes_right =
        up_finite_tree_node(tree, node)->n_children == 2 &&
        turns_right(climber, rule, up_tree_rule_word(rule, tree, node), n_forks++);

    node += 1 + (goes_right ? up_finite_tree_node(tree, node + 1)->size : 0);
  }
  return node;
}
