/* What Moves(G) draws, says and offers. */

#include "engine/language/print.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"

static UpExhibit *moves_of(UpWorker *worker, const char *game, const UpSettings *settings) {
  g_autoptr(UpSum) sum = fixture_sum(worker, game);
  g_autoptr(UpResult) position = up_result_new_position(sum);
  g_autoptr(UpResult) figure = up_result_new_figure("Moves", &position, 1);
  g_autoptr(UpSettings) plain = up_settings_new();

  return up_exhibit_compute(
      &(UpExhibitCall){worker, figure, .settings = settings != NULL ? settings : plain}, NULL);
}

static void assert_sentence(const UpExhibit *exhibit, const char *expected) {
  g_autofree char *sentence = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);

  g_assert_cmpstr(sentence, ==, expected);
}

static void assert_row(const UpExhibit *exhibit, UpSide side, guint index, const char *expected) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 0);
  const UpPart row = {UP_PART_ITEM, .index = index, .side = side};
  g_autofree char *description = up_figure_describe(figure, &row);
  UpRect rect;

  g_assert_true(up_figure_part_rect(figure, &row, &rect));
  g_assert_cmpstr(description, ==, expected);
}

static void rows_have_values_and_incentives(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "^*", NULL);
  g_autoptr(UpExhibit) empty = moves_of(worker, "Sum()", NULL);

  assert_sentence(exhibit, "Left has 2 moves, of which 1 wins. Right has 1 move, and it wins.");
  assert_row(exhibit, UP_LEFT, 0, "Left’s move L1, wins, leaves 0, incentive ↓∗");
  assert_row(exhibit, UP_LEFT, 1, "Left’s move L2, loses, leaves ∗, incentive ↓");
  assert_sentence(empty, "Left has no move. Right has no move.");
}

static void a_click_explains_a_move_in_a_number(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "{2|0} + 1/2", NULL);
  g_autoptr(GPtrArray) offers = up_exhibit_offers_at(exhibit, &(UpPart){UP_PART_ITEM, .index = 1});
  const UpOffer *click = offers->pdata[0];
  const UpOffer *replies = offers->pdata[1];
  g_autoptr(UpExhibit) chosen = moves_of(worker, "{2|0} + 1/2", click->settings);
  g_autofree char *opened = up_result_to_text(replies->opened, UP_NOTATION_ASCII, NULL);

  assert_sentence(chosen, "After 2:L1, Right moves first and wins, so the move loses. A move in a "
                          "number is never needed, but it may still win.");
  g_assert_cmpstr(opened, ==, "Moves({2|0} + 0)");
}

static void domination_is_for_the_mover(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) second = up_settings_with_choice(plain, 0, "right-2");
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "{5|-2,-1}", second);
  g_autoptr(UpExhibit) still = moves_of(worker, "Nim(0)", NULL);

  assert_sentence(exhibit, "After R2, Left moves first and loses, so the move wins. It is "
                           "dominated: another move leaves a value that is better for Right.");
  assert_sentence(still, "Neither player has a move.");
}

static void typed_components_name_their_options(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "{70|0} + {1|-1}", NULL);
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 0);
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  const SeenLabel *option = seen_label(seen, "to");

  g_assert_nonnull(option);
  g_assert_nonnull(strstr(option->latex, "70"));
}

static void long_tables_have_pages(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) last = up_settings_with_step(plain, UP_LAST_STEP);
  g_autoptr(UpSettings) stale = up_settings_with_choice(last, 0, "right-1");
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "Nim(25)", stale);

  g_assert_cmpuint(exhibit->n_steps, ==, 3);
  assert_sentence(exhibit, "Each player has 25 moves, of which 1 wins.");
  assert_row(exhibit, UP_LEFT, 24, "Left’s move h1=24, loses, leaves ∗24, incentive ∗");
}

static void wins_need_no_values(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) bare = up_settings_with_switch(plain, "no-values", true);
  g_autoptr(UpExhibit) exhibit = moves_of(worker, "Domineering(8,8) + 100", bare);

  assert_sentence(exhibit, "Left has 57 moves, and all win. Right has 56 moves, and none wins.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/moves/exhibit/rows", rows_have_values_and_incentives);
  test_add_job("/moves/exhibit/choice", a_click_explains_a_move_in_a_number);
  test_add_job("/moves/exhibit/domination", domination_is_for_the_mover);
  test_add_job("/moves/exhibit/options", typed_components_name_their_options);
  test_add_job("/moves/exhibit/pages", long_tables_have_pages);
  test_add_job("/moves/exhibit/no-values", wins_need_no_values);
  return g_test_run();
}
