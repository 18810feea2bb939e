/* Counter machines, the trees that rules give, and Black's strategies in them. */
#include "engine/explain/chess/climber.h"
#include "engine/explain/chess/counter-machine.h"

static const UpTreeRule *rule_named(const char *name) {
  return up_tree_rule_find(name, NULL);
}

/* Each is traced from the numbering's description. */
static void machines_run_as_documented(void) {
  static const struct {
    guint32 number;
    guint input;
    UpMachineRun run;
  } cases[] = {
      {0, 7, {true, 0, 1}},     /* no instruction */
      {1, 4, {true, 5, 0}},     /* 0: empties counter 0 */
      {2, 4, {true, 1, 1}},     /* 1: adds 1 */
      {5, 5, {true, 7, 1}},     /* 0 1: empties it, and adds 1 */
      {6, 6, {false, 100, 0}},  /* 1 0: adds and takes for ever */
      {8, 3, {true, 1, 1}},     /* 3: adds to counter 1 */
      {72, 0, {false, 100, 0}}, /* 3 2: the same for ever in counter 1 */
      {80, 3, {true, 2, 1}},    /* 4 1: takes 1 and goes to instruction 1, which adds 1 */
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const UpMachineRun run = up_machine_run(cases[i].number, cases[i].input, 100);

    g_test_message("machine %u", cases[i].number);
    g_assert_cmpint(run.has_halted, ==, cases[i].run.has_halted);
    g_assert_cmpuint(run.steps, ==, cases[i].run.steps);
    if (run.has_halted)
      g_assert_cmpuint(run.answer, ==, cases[i].run.answer);
  }
}

static guint count_level(const UpFiniteTree *tree, guint level) {
  guint count = 0;

  for (guint node = 0; node < up_finite_tree_size(tree); node++)
    count += up_finite_tree_node(tree, node)->depth == level;
  return count;
}

/* A machine that has halted fixes its digit, and any other leaves it free. */
static void kleenes_levels_follow_the_machines(void) {
  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(rule_named("kleene"), 26, NULL);

  for (guint level = 0; level <= 26; level++) {
    guint n_running = 0;

    for (guint e = 0; e < level; e++)
      n_running += !up_machine_run(e, e, level).has_halted;
    g_assert_cmpuint(count_level(tree, level), ==, 1U << n_running);
  }
}

static void words_without_repeats_are_counted(void) {
  static const guint overlap_free[] = {1, 2, 4, 6, 10, 14, 20, 24, 30, 36, 44, 48, 60};
  static const guint cube_free[] = {1, 2, 4, 6, 10, 16, 24, 36, 56, 80, 118, 174, 254};
  g_autoptr(UpFiniteTree) first = up_tree_rule_build(rule_named("overlap-free"), 12, NULL);
  g_autoptr(UpFiniteTree) second = up_tree_rule_build(rule_named("Cube-Free"), 12, NULL);
  UpWord thue_morse = {0};

  for (guint level = 0; level <= 12; level++) {
    g_assert_cmpuint(count_level(first, level), ==, overlap_free[level]);
    g_assert_cmpuint(count_level(second, level), ==, cube_free[level]);
  }
  while (thue_morse.length < UP_LONGEST_WORD) {
    thue_morse = up_word_then(thue_morse, __builtin_parity(thue_morse.length));
    g_assert_true(rule_named("overlap-free")->allows(thue_morse));
    g_assert_true(rule_named("cube-free")->allows(thue_morse));
  }
}

static void a_cut_off_node_goes_on_if_it_has_a_child(void) {
  for (const UpTreeRule *rule = up_tree_rules(); rule->name != NULL; rule++) {
    g_autoptr(UpFiniteTree) tree = up_tree_rule_build(rule, 6, NULL);
    g_autoptr(UpFiniteTree) taller = up_tree_rule_build(rule, 7, NULL);
    guint twin = 0;

    g_assert_cmpuint(rule->most_levels + UP_FARTHEST_SIGHT, <, UP_LONGEST_WORD);
    for (guint node = 0; node < up_finite_tree_size(tree); node++, twin++) {
      const UpFiniteNode *own = up_finite_tree_node(tree, node);

      while (up_finite_tree_node(taller, twin)->depth == 7)
        twin++;
      g_assert_cmpuint(up_tree_rule_word(rule, tree, node).digits, ==,
                       up_tree_rule_word(rule, taller, twin).digits);
      g_assert_cmpint(own->has_more, ==,
                      own->depth == 6 && up_finite_tree_node(taller, twin)->n_children > 0);
    }
  }
}

/* The level of the dead end, or 0 if he goes on. */
static guint fate(const char *name, const char *strategy, guint levels) {
  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(rule_named(name), levels, NULL);
  UpClimber climber;

  g_assert_true(up_climber_read(strategy, &climber, NULL));

  const UpFiniteNode *leaf =
      up_finite_tree_node(tree, up_climber_leaf(&climber, rule_named(name), tree));
  return leaf->has_more ? 0 : leaf->depth;
}

/* The levels in Kleene's tree are from a separate program. */
static void strategies_meet_their_fates(void) {
  g_assert_cmpuint(fate("kleene", "left", 12), ==, 4);
  g_assert_cmpuint(fate("kleene", "right", 12), ==, 6);
  g_assert_cmpuint(fate("kleene", "alternate", 12), ==, 4);
  g_assert_cmpuint(fate("kleene", "ahead1", 12), ==, 9);
  g_assert_cmpuint(fate("kleene", "ahead2", 20), ==, 18);
  g_assert_cmpuint(fate("kleene", "ahead3", 24), ==, 0);
  g_assert_cmpuint(fate("kleene", "ahead3", 25), ==, 25);
  g_assert_cmpuint(fate("comb", "right", 48), ==, 0);
  g_assert_cmpuint(fate("comb", "ahead1", 48), ==, 0);
  g_assert_cmpuint(fate("comb", "rrRL", 48), ==, 4);
}

static void bad_names_are_refused(void) {
  static const char *const bad[] = {"",       "up",      "ahead",
                                    "ahead0", "ahead13", "LRLRLRLRLRLRLRLRLRLRLRLRL"};
  g_autoptr(GError) unknown = NULL;
  UpClimber climber;

  for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_false(up_climber_read(bad[i], &climber, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
  g_assert_null(up_tree_rule_find("oak", &unknown));
  g_assert_nonnull(strstr(unknown->message, "\"kleene\""));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rules/machines", machines_run_as_documented);
  g_test_add_func("/rules/kleene", kleenes_levels_follow_the_machines);
  g_test_add_func("/rules/repeats", words_without_repeats_are_counted);
  g_test_add_func("/rules/cut-off", a_cut_off_node_goes_on_if_it_has_a_child);
  g_test_add_func("/rules/strategies", strategies_meet_their_fates);
  g_test_add_func("/rules/refusals", bad_names_are_refused);
  return g_test_run();
}
