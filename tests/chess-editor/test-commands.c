/* The commands for a whole position, and what becomes of its plan. */
#include "engine/games/chess/editing.h"
#include "engine/games/chess/towers.h"
#include "engine/language/print.h"

static const UpCommand *command_named(const char *start) {
  const UpCommand *command = up_chess_editing.commands;

  while (command->title != NULL && !g_str_has_prefix(command->title, start))
    command++;
  g_assert_nonnull(command->title);
  return command;
}

static UpPosition *after(const UpPosition *position, const char *name, const char *answer) {
  g_autoptr(GError) error = NULL;
  UpPosition *edited = command_named(name)->apply(position, answer, &error);

  g_assert_no_error(error);
  return edited;
}

static const UpChessStudy *study_of(const UpPosition *position) {
  return &up_position_chess(position)->study;
}

static void assert_same(const UpPosition *a, const UpPosition *b) {
  g_autofree char *first = up_position_to_text(a, NULL);
  g_autofree char *second = up_position_to_text(b, NULL);

  g_assert_cmpstr(first, ==, second);
}

static void test_offered_answers_change_nothing(void) {
  static const char *const names[] = {"Frame", "Plan", "Shift"};
  g_autoptr(UpPosition) towers = up_chess_towers(2, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *answer = command_named(names[i])->answer(towers);
    g_autoptr(UpPosition) same = after(towers, names[i], answer);

    assert_same(same, towers);
  }
}

static void test_carrying_keeps_the_plan(void) {
  static const char *const cases[][3] = {{"Shift", "7,-1000000000000", "-7,1000000000000"},
                                         {"Mirror", NULL, NULL},
                                         {"Exchange", NULL, NULL}};
  g_autoptr(UpPosition) towers = up_chess_towers(2, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpPosition) there = after(towers, cases[i][0], cases[i][1]);
    g_autoptr(UpPosition) back = after(there, cases[i][0], cases[i][2]);

    g_assert_false(up_chess_equal(study_of(there)->chess, study_of(towers)->chess));
    g_assert_nonnull(study_of(there)->plan);
    assert_same(back, towers);
  }
}

static void test_emptying_drops_the_plan(void) {
  g_autoptr(UpPosition) towers = up_chess_towers(2, NULL);
  g_autoptr(UpPosition) empty = after(towers, "Empty", NULL);

  g_assert_true(up_box_is_empty(up_chess_hull(study_of(empty)->chess)));
  g_assert_null(study_of(empty)->plan);
}

static void test_bad_answers_are_refused(void) {
  static const char *const cases[][2] = {
      {"Frame", "1,1:"},  {"Plan", "announce"}, {"Shift", "4611686018427387904,0"},
      {"Mate in n", "0"}, {"Value", "many"},    {"Value", "501"}};
  g_autoptr(UpPosition) towers = up_chess_towers(2, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(command_named(cases[i][0])->apply(towers, cases[i][1], &error));
    g_assert_nonnull(error);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chess-editor/offered-answers", test_offered_answers_change_nothing);
  g_test_add_func("/chess-editor/carrying-keeps-the-plan", test_carrying_keeps_the_plan);
  g_test_add_func("/chess-editor/emptying-drops-the-plan", test_emptying_drops_the_plan);
  g_test_add_func("/chess-editor/bad-answers", test_bad_answers_are_refused);
  return g_test_run();
}
