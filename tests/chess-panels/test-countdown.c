/* Playing a value down to mate, and ranking moves by the values that they leave. */

#include "engine/explain/chess/ranking.h"
#include "engine/games/examples.h"
#include "engine/ordinals/expression.h"
#include "tests/support/support.h"
#include "widgets/figures/mates/words.h"

enum {
  LONGEST_RUN = 10000
};

static UpPosition *figure(const char *id) {
  g_autofree char *name = g_strconcat("evans-hamkins-", id, NULL);

  return up_example_position(up_example_find(name));
}

static void play(UpPosition **position, UpChessMove move) {
  g_autoptr(UpPosition) before = *position;
  g_autoptr(GError) error = NULL;

  *position = up_chess_position_play(before, move, &error);
  g_assert_no_error(error);
}

static UpChessVerdict *appraise(UpWorker *worker, const UpPosition *position) {
  return up_chess_appraise(worker, &up_position_chess(position)->study, UP_LEFT);
}

/* What the two buttons do: Fast-Forward where it can, and otherwise a short announcement. It
 * returns whether that was an announcement. */
static bool advance(UpWorker *worker, UpPosition **position, const UpChessVerdict *verdict) {
  g_autoptr(GArray) line = up_chess_fast_forward(worker, *position, verdict, UP_LEFT, LONGEST_RUN);

  for (guint i = 0; i < line->len; i++)
    play(position, g_array_index(line, UpChessMove, i));
  if (line->len > 0)
    return false;

  const UpChessAnnouncement *greatest = up_chess_usual_announcement(*position, verdict);
  g_assert_nonnull(greatest);
  g_assert_cmpint(up_ordinal_compare(greatest->supremum, verdict->value), ==, 0);
  play(position, up_slide_move(&greatest->ray, MAX(up_chess_least_announced(greatest), 2)));
  return true;
}

static guint count_down(UpWorker *worker, const char *id) {
  g_autoptr(UpPosition) position = figure(id);
  g_autoptr(UpChessVerdict) verdict = appraise(worker, position);
  guint n_announcements = 0;

  g_assert_nonnull(verdict->value);
  while (!up_ordinal_is_zero(verdict->value)) {
    g_autoptr(UpChessVerdict) earlier = verdict;

    n_announcements += advance(worker, &position, earlier);
    verdict = appraise(worker, position);

    g_autofree char *brief = up_verdict_brief(verdict);
    g_test_message("%s: %s, %s", id, brief, verdict->words);
    g_assert_nonnull(verdict->value);
    g_assert_cmpint(up_ordinal_compare(verdict->value, earlier->value), <, 0);
  }

  g_autoptr(UpChessSurvey) end = up_chess_survey_new(position);
  g_assert_cmpint(end->status, ==, UP_CHESS_CHECKMATE);
  return n_announcements;
}

static void omega_takes_one_announcement(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_assert_cmpuint(count_down(worker, "3"), ==, 1);
  g_assert_cmpuint(count_down(worker, "5c"), ==, 1);
  for (const char *const *id = (const char *const[]){"4a", "4b", "5a", "5b", NULL};
       *id != NULL && g_test_slow(); id++)
    g_assert_cmpuint(count_down(worker, *id), ==, 1);
}

static void plans_count_down_to_mate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_assert_cmpuint(count_down(worker, "6a"), ==, 4);
  if (!g_test_slow())
    return;
  g_assert_cmpuint(count_down(worker, "6b"), >, 1);
  g_assert_cmpuint(count_down(worker, "6c"), >, 1);
  g_assert_cmpuint(count_down(worker, "9"), >, 4);
}

static void omega_cubed_counts_down_to_mate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_assert_cmpuint(count_down(worker, "10"), >, 4);
}

typedef struct {
  UpWorker *worker;
  const UpPosition *position;
  GPtrArray *verdicts;
} Labeller;

static const UpChessVerdict *label(UpChessMove move, gpointer data) {
  const Labeller *labeller = data;
  UpChessVerdict *verdict = up_chess_appraise_move(
      labeller->worker, &up_position_chess(labeller->position)->study, move, UP_LEFT);

  g_ptr_array_add(labeller->verdicts, verdict);
  return verdict;
}

static void the_announcement_ranks_first(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPosition) position = figure("3");
  g_autoptr(UpChessVerdict) verdict = appraise(worker, position);
  g_autoptr(UpChessSurvey) survey = up_chess_survey_new(position);
  g_autoptr(GArray) rays = up_rays_new(survey);
  g_autoptr(GPtrArray) kept =
      g_ptr_array_new_with_free_func((GDestroyNotify)up_chess_verdict_unref);
  const UpMoveLabels labels = {verdict, false, label, &(Labeller){worker, position, kept}};

  up_rays_sort(rays, &labels);

  UpRay *first = &g_array_index(rays, UpRay, 0);
  g_autofree char *text = up_slide_text(position, &first->slide);
  g_assert_cmpstr(text, ==, "Re7, Re8, …");
  g_assert_true(up_ray_has_gap(first));
  g_assert_cmpuint(up_ray_best(first, &labels), ==, UP_RAY_BATCH - 1);
  up_ray_extend(first);
  g_assert_cmpuint(up_ray_n_listed(first), ==, (guint64)2 * UP_RAY_BATCH);

  g_autofree char *second = up_chess_move_text(position, up_ray_move(first + 1, 0));
  g_assert_cmpstr(second, ==, "Ref6");
}

static void values_are_put_into_words(void) {
  static const char *const cases[][2] = {
      {"w", "Black can announce any number of moves, and last that long, but not for ever."},
      {"w^2*4+2", "White makes 2 moves. Then Black makes 4 large announcements, each of how many "
                  "small ones will follow. A small one is a number of moves."},
      {"w+1", "White makes 1 move. Then Black makes 1 small announcement, of how many moves he "
              "will last."},
      {"w^3+1", "White makes 1 move. Then Black makes 1 announcement, of how many large ones will "
                "follow. A large one is a number of small ones. A small one is a number of moves."},
      {"7", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpChessVerdict) verdict =
        up_chess_verdict_new(UP_CHESS_MAIN_LINE, up_ordinal_read(cases[i][0], NULL), NULL);
    g_autofree char *meaning = up_verdict_meaning(verdict, UP_LEFT);

    g_assert_cmpstr(meaning, ==, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/countdown/omega", omega_takes_one_announcement);
  test_add_job("/countdown/ranking", the_announcement_ranks_first);
  g_test_add_func("/countdown/words", values_are_put_into_words);
  test_add_job("/countdown/plans", plans_count_down_to_mate);
  if (g_test_slow())
    test_add_job("/countdown/omega-cubed", omega_cubed_counts_down_to_mate);
  return g_test_run();
}
