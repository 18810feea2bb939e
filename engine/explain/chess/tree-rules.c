#include "engine/explain/chess/tree-rules.h"

#include "engine/explain/chess/counter-machine.h"

#include <glib/gi18n-lib.h>

/* The first machine e that halts on its own number within as many steps as the word has digits, and
 * whose answer is digit e; or the word's length. */
static guint agreeing_machine(UpWord word) {
  for (guint e = 0; e < word.length; e++) {
    const UpMachineRun run = up_machine_run(e, e, word.length);

    if (run.has_halted && run.answer == up_word_digit(word, e))
      return e;
  }
  return word.length;
}

/* A machine that computed a branch would halt on its own number, and agree with the branch there.
 */
static bool kleene_allows(UpWord word) {
  return agreeing_machine(word) == word.length;
}

static char *explain_kleene_leaf(UpWord leaf) {
  const guint machine = agreeing_machine(up_word_then(leaf, 0));
  const UpMachineRun run = up_machine_run(machine, machine, leaf.length + 1);

  return g_strdup_printf(_("Machine %u halts after %u steps and answers %u, which is the turn that "
                           "he took at level %u."),
                         machine, run.steps, run.answer, machine);
}

/* Whether the word ends in `copies` of some block, and then `extra` more of its digits. */
static bool ends_in_repeat(UpWord word, guint copies, guint extra) {
  for (guint period = 1; copies * period + extra <= word.length; period++) {
    const guint compared = (copies - 1) * period + extra;
    const guint64 differences = word.digits ^ word.digits << period;

    if ((differences >> (word.length - compared) & (((guint64)1 << compared) - 1)) == 0)
      return true;
  }
  return false;
}

static bool is_cube_free(UpWord word) {
  return !ends_in_repeat(word, 3, 0);
}

static bool is_overlap_free(UpWord word) {
  return !ends_in_repeat(word, 2, 1);
}

static bool comb_allows(UpWord word) {
  return word.length == 1 || up_word_digit(word, word.length - 2) == 1;
}

static const UpTreeRule rules[] = {
    {"kleene", N_("Kleene"),
     N_("Level n runs machines 0 to n − 1 for n steps, and drops each word whose digit e is "
        "machine e’s answer. The tree is infinite, but no branch is computable."),
     32, false, kleene_allows, explain_kleene_leaf},
    {"overlap-free", N_("No overlap"),
     N_("The words in which no block comes twice running and then starts again. The Thue–Morse "
        "sequence is a computable branch."),
     48, true, is_overlap_free, NULL},
    {"cube-free", N_("No cube"),
     N_("The words in which no block comes three times running. The Thue–Morse sequence is a "
        "computable branch."),
     16, true, is_cube_free, NULL},
    {"comb", N_("Comb"),
     N_("Every left turn is a dead end. The one branch, always right, is computable."), 48, true,
     comb_allows, NULL},
    {0},
};

const UpTreeRule *up_tree_rules(void) {
  return rules;
}

const UpTreeRule *up_tree_rule_find(const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);

  for (const UpTreeRule *rule = rules; rule->name != NULL; rule++) {
    if (g_ascii_strcasecmp(rule->name, name) == 0)
      return rule;
    g_string_append_printf(names, "%s\"%s\"", rule > rules ? ", " : "", rule->name);
  }
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the rules for a tree are %s"), names->str);
  return NULL;
}

static bool grow(const UpTreeRule *rule, UpFiniteTree *tree, guint parent, UpWord word,
                 guint levels, GError **error) {
  const guint node = up_finite_tree_size(tree);
  const bool has_child[] = {rule->allows(up_word_then(word, 0)),
                            rule->allows(up_word_then(word, 1))};
  const bool is_top = word.length == levels;

  if (!up_finite_tree_add(tree, parent, is_top && (has_child[0] || has_child[1]), NULL, error))
    return false;
  for (guint digit = 0; digit < 2 && !is_top; digit++)
    if (has_child[digit] && !grow(rule, tree, node, up_word_then(word, digit), levels, error))
      return false;
  return true;
}

UpFiniteTree *up_tree_rule_build(const UpTreeRule *rule, guint levels, GError **error) {
  g_autoptr(UpFiniteTree) tree = up_finite_tree_new();

  if (!grow(rule, tree, UP_NO_NODE, (UpWord){0}, levels, error))
    return NULL;
  up_finite_tree_finish(tree);
  return g_steal_pointer(&tree);
}

UpWord up_tree_rule_word(const UpTreeRule *rule, const UpFiniteTree *tree, guint node) {
  const guint parent = up_finite_tree_node(tree, node)->parent;

  if (parent == UP_NO_NODE)
    return (UpWord){0};

  const UpWord stem = up_tree_rule_word(rule, tree, parent);
  return up_word_then(stem, node != parent + 1 || !rule->allows(up_word_then(stem, 0)));
}
