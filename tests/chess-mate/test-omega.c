/* The paper's Figures 3 to 5, moved about and edited. */
#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/value/appraise.h"
#include "tests/chess-mate/searches.h"
#include "tests/support/races.h"

#define FAR_AWAY G_GINT64_CONSTANT(1000000000000)

static void assert_omega(const UpChessVerdict *verdict) {
  g_assert_cmpint(verdict->basis, ==, UP_CHESS_MAIN_LINE);

  g_autofree char *text = up_ordinal_to_text(verdict->value);
  g_assert_cmpstr(text, ==, "w");
  g_assert_cmpuint(verdict->announcements->len, ==, 1);
}

/* Each slide up the file, from `first` steps on, leaves a mate in `extra` more than its steps. */
static void assert_samples(const UpChessVerdict *verdict, guint64 first, guint extra) {
  const GArray *samples = g_array_index(verdict->announcements, UpChessAnnouncement, 0).samples;

  g_assert_cmpuint(samples->len, >, 10);
  for (guint i = first - 1; i < samples->len; i++) {
    const UpChessSample *sample = &g_array_index(samples, UpChessSample, i);
    gulong length = 0;

    g_assert_true(up_ordinal_get_ui(sample->value, G_MAXUINT, &length));
    g_assert_cmpuint(length, ==, sample->steps + extra);
    if (i < 8)
      g_assert_cmpuint(sample->steps, ==, i + 1);
  }
}

/* Each stands far away, and every other one is mirrored. */
static void test_figures(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *number;
    guint first;
    guint extra;
  } cases[] = {{"3", 1, 1}, {"5a", 1, 4}, {"5b", 2, 5}, {"5c", 1, 3}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const UpCarry carry = {.to = {FAR_AWAY, -FAR_AWAY - 1, 0}, .mirrors = {i % 2 == 0}};
    g_autoptr(UpChess) drawn = figure(cases[i].number);
    g_autoptr(UpChess) chess = up_chess_carry_all(drawn, &carry, NULL);
    g_autoptr(UpChessVerdict) verdict = search_fully(worker, chess);

    assert_omega(verdict);
    g_assert_false(verdict->is_bound);
    assert_samples(verdict, cases[i].first, cases[i].extra);
  }
}

static void test_black_wins(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("5c");
  g_autoptr(UpChess) chess = up_chess_reversed(drawn);
  g_autoptr(UpChessVerdict) verdict =
      up_chess_appraise(worker, &(UpChessStudy){.chess = chess}, UP_RIGHT);

  assert_omega(verdict);
  g_assert_cmpint(g_array_index(verdict->announcements, UpChessAnnouncement, 0).ray.from.y, ==, -6);

  g_autoptr(UpChess) broken = edited(drawn, ".2,7");
  g_autoptr(UpChessVerdict) unknown = up_chess_search(worker, broken, 0, true, UP_RIGHT);
  assert_says(unknown, "after White’s 6,-6>6,-5, no mate was found; Black has none");
}

static void test_harmless_men(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("5c");
  g_autoptr(UpChess) chess = edited(drawn, "P-900,5 p-900,6 K40,0 .2,7 p-20,30");
  g_autoptr(UpChessVerdict) verdict = search_fully(worker, chess);

  assert_omega(verdict);
  assert_samples(verdict, 1, 3);
}

/* The rolling mates are still there, but after Bb4 the distance no longer matters. */
static void test_shortcut(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("3");
  g_autoptr(UpChess) chess = edited(drawn, "B7,-1");
  g_autoptr(UpChessVerdict) verdict = search_fully(worker, chess);

  g_assert_cmpint(verdict->basis, ==, UP_CHESS_IN_WINDOW);
  g_assert_cmpuint(length_of(verdict), >=, 3);
  g_assert_cmpuint(verdict->announcements->len, ==, 0);
}

static void test_short_mate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("3");
  g_autoptr(UpChess) after = up_chess_play(drawn, move_of(5, 6, 5, 8), NULL);
  g_autoptr(UpChessVerdict) verdict = search_briefly(worker, after);

  g_assert_cmpint(verdict->basis, ==, UP_CHESS_PROVED);
  g_assert_cmpuint(length_of(verdict), ==, 3);
  g_assert_false(verdict->is_bound);
}

static void test_long_mates(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("3");

  for (guint rank = 10; rank <= 100; rank += 30) {
    g_autoptr(UpChess) chess = up_chess_play(drawn, move_of(5, 6, 5, rank), NULL);
    g_autoptr(UpChessVerdict) verdict = search_briefly(worker, chess);

    g_assert_cmpint(verdict->basis, ==, UP_CHESS_PROVED);
    g_assert_cmpuint(length_of(verdict), ==, rank - 5);
    g_assert_cmpuint(verdict->line->len, ==, 2 * (rank - 5) - 1);
    g_assert_true(verdict->is_bound);
  }
}

static void assert_bound(const UpChessVerdict *verdict, const char *expected) {
  g_assert_cmpint(verdict->basis, ==, UP_CHESS_MAIN_LINE);
  g_assert_true(verdict->is_bound);

  g_autofree char *text = up_ordinal_to_text(verdict->value);
  g_assert_cmpstr(text, ==, expected);
}

/* The value counts down along the line that the verdicts give. */
static void test_far_announcement(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const values[] = {"999999999995", "999999999994", "999999999994"};
  g_autoptr(UpChess) drawn = figure("3");
  g_autoptr(UpChess) chess = up_chess_play(drawn, move_of(5, 6, 5, FAR_AWAY), NULL);
  g_autoptr(UpChess) barred = edited(chess, "p6,5000");
  g_autoptr(UpChessVerdict) unknown = search_briefly(worker, barred);

  g_assert_cmpint(unknown->basis, ==, UP_CHESS_UNKNOWN);
  for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
    g_autoptr(UpChess) before = chess;
    g_autoptr(UpChessVerdict) verdict = search_briefly(worker, before);

    assert_bound(verdict, values[i]);
    chess = up_chess_play(before, g_array_index(verdict->line, UpChessMove, 0), NULL);
    g_assert_nonnull(chess);
  }
}

/* White's first move is then as far away as the rook that it captures. */
static void test_far_capture(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) drawn = figure("5c");
  g_autoptr(UpChess) chess = up_chess_play(drawn, move_of(6, 6, 6, 1000001), NULL);
  g_autoptr(UpChessVerdict) verdict = search_briefly(worker, chess);

  assert_bound(verdict, "999998");
  g_assert_cmpint(g_array_index(verdict->line, UpChessMove, 0).to.y, ==, 1000001);
}

static void test_broken_mates(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *number;
    const char *edits;
    bool is_brief;
    const char *words;
  } cases[] = {
      {"3", ".7,3", true, "after Black’s 5,5>6,4, no mate was found"},
      /* The bishop cuts the file a thousand ranks up. */
      {"3", "b1000,0", false, "the square 1000,0 may come into play"},
      /* A hole in the wall; and an end to the pawn's moves, which saved Black from stalemate. */
      {"5c", ".7,1000", false, "the square 7,1000 may come into play"},
      {"5c", "P2,-1000", false, "the square 2,7 may come into play"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpChess) drawn = figure(cases[i].number);
    g_autoptr(UpChess) chess = edited(drawn, cases[i].edits);
    g_autoptr(UpChessVerdict) verdict =
        up_chess_search(worker, chess, 2, cases[i].is_brief, UP_LEFT);

    g_assert_cmpint(verdict->basis, ==, UP_CHESS_UNKNOWN);
    assert_says(verdict, cases[i].words);
  }
}

/* Appends all that the verdicts on some positions say. */
static void describe_verdicts(UpWorker *worker, gpointer text) {
  static const char *const positions[] = {"5a", "2", "13b"};

  for (guint i = 0; i < G_N_ELEMENTS(positions); i++) {
    g_autoptr(UpChess) chess = figure(positions[i]);
    g_autoptr(UpChessVerdict) verdict = up_chess_search(worker, chess, 2, i > 0, UP_LEFT);

    g_string_append_printf(text, "%s %s", verdict->words, verdict->details ?: "");
    for (guint j = 0; j < verdict->line->len; j++)
      up_coord_print(g_array_index(verdict->line, UpChessMove, j).to, 2, text);
  }
}

static void test_threads(void) {
  g_autoptr(UpEngine) alone = test_engine_new(1);
  g_autoptr(UpEngine) crew = test_engine_new(4);
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autoptr(GString) found = g_string_new(NULL);

  test_run(alone, describe_verdicts, expected);
  test_run(crew, describe_verdicts, found);
  g_assert_cmpstr(found->str, ==, expected->str);
}

static gpointer search_at_length(UpWorker *worker, gpointer chess, G_GNUC_UNUSED GError **error) {
  return up_chess_search(worker, chess, UP_MOST_SEARCH_REACH, false, UP_LEFT);
}

/* The limits fall in different parts of the search. */
static void test_halts(void) {
  g_autoptr(UpEngine) engine = test_engine_new(3);
  g_autoptr(UpChess) drawn = figure("3");
  g_autoptr(UpChess) chess = edited(drawn, "p7,20");

  for (guint milliseconds = 1; milliseconds < 300; milliseconds *= 3) {
    const UpJobSpec spec = {.run = search_at_length,
                            .data = chess,
                            .free_result = (GDestroyNotify)up_chess_verdict_unref,
                            .time_limit = milliseconds / 1000.0};
    g_autoptr(GError) error = NULL;

    g_assert_null(up_engine_run(engine, &spec, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_TIME);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/omega/short-mate", test_short_mate);
  test_add_job("/omega/long-mates", test_long_mates);
  test_add_job("/omega/far-capture", test_far_capture);
  g_test_add_func("/omega/threads", test_threads);
  g_test_add_func("/omega/halts", test_halts);
  if (!test_looks_for_races()) {
    test_add_job("/omega/figures", test_figures);
    test_add_job("/omega/black-wins", test_black_wins);
    test_add_job("/omega/harmless-men", test_harmless_men);
    test_add_job("/omega/shortcut", test_shortcut);
    test_add_job("/omega/far-announcement", test_far_announcement);
    test_add_job("/omega/broken-mates", test_broken_mates);
  }
  return g_test_run();
}
