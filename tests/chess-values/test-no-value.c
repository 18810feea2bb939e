#include "engine/chess/infinite/edits.h"
#include "engine/chess/infinite/mate/search.h"
#include "engine/chess/infinite/tables/bare-king.h"
#include "engine/chess/infinite/value/appraise.h"
#include "engine/chess/infinite/value/material.h"
#include "engine/chess/infinite/value/no-value.h"
#include "tests/chess-values/positions.h"

#include <string.h>

static bool may_mate(const UpChess *chess) {
  const UpMaterial material = up_material_of(chess);

  return up_material_may_mate(&material, UP_LEFT);
}

static void test_material(void) {
  static const char *const too_little[] = {"K", "Q", "KQ", "KR", "RR", "KBB", "KNN", "KRN"};
  static const char *const enough[] = {"QQ", "QR", "KRR", "RRR", "KQpp", "Npppppppp"};
  g_autoptr(GRand) chance = g_rand_new_with_seed(1);

  for (guint i = 0; i < G_N_ELEMENTS(too_little); i++) {
    g_autoptr(UpChess) chess = scatter(chance, too_little[i], 9, UP_RIGHT);

    g_assert_false(may_mate(chess));
  }
  for (guint i = 0; i < G_N_ELEMENTS(enough); i++) {
    g_autoptr(UpChess) chess = scatter(chance, enough[i], 9, UP_RIGHT);

    g_assert_true(may_mate(chess));
  }
}

/* No mate that turns up by chance may have material that is called too little. */
static void test_chance_mates(void) {
  g_autoptr(GRand) chance = g_rand_new_with_seed(2);
  guint n_mates = 0;

  for (guint round = 0; round < (g_test_slow() ? 400000 : 40000); round++) {
    char letters[8] = {0};
    const gint32 n_attackers = g_rand_int_range(chance, 2, 4);
    const gint32 n_men = n_attackers + g_rand_int_range(chance, 0, 4);

    letters[0] = "KQQR"[g_rand_int_range(chance, 0, 4)];
    for (gint32 i = 1; i < n_men; i++)
      letters[i] = (i < n_attackers ? "QRBNP" : "ppppn")[g_rand_int_range(chance, 0, 5)];

    g_autoptr(UpChess) chess = scatter(chance, letters, 2, UP_RIGHT);
    if (status_of(chess) == UP_CHESS_CHECKMATE) {
      g_assert_true(may_mate(chess));
      n_mates++;
    }
  }
  g_assert_cmpuint(n_mates, >, 100);
}

/* A refuge and a mate exclude each other. */
static void test_refuge_against_mates(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const forces[] = {"QQ", "QQ", "QQ", "KQQn", "KRRr", "KQRq", "KNNNNp"};
  const guint n_forces = g_test_slow() ? G_N_ELEMENTS(forces) : 1;
  g_autoptr(GRand) chance = g_rand_new_with_seed(3);
  guint n_refuges = 0;

  for (guint round = 0; round < 300; round++) {
    g_autoptr(UpChess) chess = scatter(chance, forces[round % n_forces], 2, UP_RIGHT);
    g_autoptr(UpChessVerdict) over = up_chess_verdict_by_rules(chess, UP_LEFT);
    g_autoptr(UpChessVerdict) refuge =
        over == NULL ? up_chess_verdict_by_refuge(worker, chess, UP_LEFT) : NULL;

    if (refuge == NULL)
      continue;

    g_autoptr(UpChessVerdict) mate = up_chess_consult_tables(worker, chess, 0, false);
    if (mate == NULL)
      mate = up_chess_search(worker, chess, 0, true, UP_LEFT);
    g_assert_null(mate->value);
    n_refuges++;
  }
  g_assert_cmpuint(n_refuges, >, 30);
}

static void assert_no_value(UpWorker *worker, UpChess *chess, UpSide winner, const char *reason) {
  g_autoptr(UpChessVerdict) verdict =
      up_chess_appraise(worker, &(UpChessStudy){.chess = chess}, winner);

  g_assert_cmpint(verdict->basis, ==, UP_CHESS_NO_VALUE);
  g_assert_null(verdict->value);
  g_assert_nonnull(strstr(verdict->words, reason));
}

static void test_reasons(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][2] = {
      {"w Q0,0|Q5,5", "no king"},
      {"b k0,0|R1,9|R-1,9|R9,1|R9,-1", "stalemated"},
      {"w K0,0|r0,1|q0,-1|k9,9", "is mated"},
      {"w K1,1|Q3,9|k5,5", "too little material"},
      {"w Q3,3,0|Q3,5,0|k5,4,0", "too little material"},
      {"b Q3,3|Q8,9|k3,4", "captures"},
      {PERPETUAL, "check for ever"},
      {"b r3,3|q3,5|K5,4|k7,4|Q20,30|Q21,40", "proved mate in at most 1"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpChess) chess = chess_of(cases[i][0]);
    g_autoptr(UpChess) reversed = up_chess_reversed(chess);

    assert_no_value(worker, chess, UP_LEFT, cases[i][1]);
    assert_no_value(worker, reversed, UP_RIGHT, cases[i][1]);
  }
}

/* With one gap in the wall, the king walks out of the checks. */
static void test_perpetual(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpChess) chess = chess_of(PERPETUAL);
  g_autoptr(UpChess) leaky = up_chess_put(chess, &(UpPlaced){.square = {-1, -1, 0}}, 1, NULL);
  g_autoptr(UpChessVerdict) verdict = up_chess_verdict_by_refuge(worker, chess, UP_LEFT);

  g_assert_true(
      up_chess_move_equal(g_array_index(verdict->line, UpChessMove, 0), move_of(3, 1, 1, 2)));
  g_assert_null(up_chess_verdict_by_refuge(worker, leaky, UP_LEFT));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/no-value/material", test_material);
  g_test_add_func("/no-value/chance-mates", test_chance_mates);
  test_add_job("/no-value/refuge-against-mates", test_refuge_against_mates);
  test_add_job("/no-value/reasons", test_reasons);
  test_add_job("/no-value/perpetual", test_perpetual);
  return g_test_run();
}
