/* The values that plans derive, and the reasons that they give for failing. */
#include "tests/chess-plans/derivation.h"

#include <string.h>

#define DOOR(plan) "WithPlan(" FIGURE("5c") ", \"spare 2,7 by 0,-1; " plan "\")"
#define OPENING "5,n+5>6,n+6; advance 5,n+4 to 5,4; 5,3>5,4"

static UpEngine *engine;

static void assert_derives(const char *expression, const char *expected) {
  g_autoptr(UpPosition) position = position_of(engine, expression);
  g_autoptr(UpChessVerdict) verdict = derived(engine, position);
  g_autofree char *found = verdict_to_text(verdict);

  if (verdict->value != NULL ? !g_str_equal(found, expected)
                             : strchr(expected, ' ') == NULL || strstr(found, expected) == NULL) {
    g_test_message("%s gives “%s”, and not “%s”", expression, found, expected);
    g_test_fail();
  }
}

/* With the rook one file and d ranks from the king, Black has d − 2 checks before he announces. */
static void test_free_checks(void) {
  static const gint64 distances[] = {2, 3, 4, 7, 9, 10, 11, 12, 70, 1000000000000};

  for (guint i = 0; i < G_N_ELEMENTS(distances); i++)
    for (int way = -1; way <= 1; way += 2) {
      const gint64 d = distances[i];
      g_autofree char *expression =
          g_strdup_printf("Put(" FIGURE("6a") ", \"K12,%" G_GINT64_FORMAT "\")", 3 + way * d);
      g_autofree char *expected =
          d == 2 ? g_strdup("w^2") : g_strdup_printf("w^2+%" G_GINT64_FORMAT, d - 2);

      assert_derives(expression, expected);
    }
  assert_derives("Put(" FIGURE("6a") ", \"K31,4\")", "w^2+18");
  assert_derives("Put(" FIGURE("9") ", \"K22,7\")", "w^2*4");
  assert_derives("Put(" FIGURE("10") ", \"K3,15\")", "w^3");
  assert_derives("Put(" FIGURE("10") ", \"K5,3\")", "w^3+8");
}

static void test_without_harassment(void) {
  assert_derives("Clear(" FIGURE("6b") ", \"12,5\")", "w");
  assert_derives("Clear(" FIGURE("9") ", \"23,9\")", "w*4");
  assert_derives("Clear(" FIGURE("10") ", \"4,13\")", "w^2");
  /* White takes a rook that hangs, if Black spends his move on announcing. */
  assert_derives("Play(Put(" FIGURE("6a") ", \"K12,4\"), \"Rf9\")", "w+1");
}

static void test_carried(void) {
  assert_derives("Shift(" FIGURE("10") ", \"1000000000000,-77\")", "w^3+4");
  assert_derives("Mirror(" FIGURE("9") ")", "w^2*4+2");
  assert_derives("SwapColours(" FIGURE("9") ")", "w^2*4+2");
  assert_derives("Shift(Mirror(SwapColours(" FIGURE("6c") ")), \"-31,4\")", "w^2+1");
  assert_derives("Shift(Mirror(Play(" FIGURE("6a") ", \"Rf9 exf9\")), \"5,5\")", "w*4+4");
}

/* After n steps White needs n + 3 moves, and Black gains by a retreat before each but the first and
 * the last. */
static void test_far_announcements(void) {
  assert_derives("Play(" FIGURE("6a") ", \"6,6>6,1000000000006\")", "w*1000000000001+5");
  assert_derives("Play(" FIGURE("10") ", \"13,6>133,126\")", "w^2*40+w*10+6");
  assert_derives("Play(" FIGURE("10") ", \"13,6>1000013,1000006\")", "limit of 512 rounds");
}

static void test_towers(void) {
  const UpBox box = {{-5, -20, 0}, {40, 40, 0}};
  g_autoptr(UpPosition) built = position_of(engine, "Towers(4)");
  g_autoptr(UpPosition) drawn = position_of(engine, "Put(" FIGURE("9") ", \"K22,7\")");

  for (gint64 x = box.low.x; x <= box.high.x; x++)
    for (gint64 y = box.low.y; y <= box.high.y; y++)
      g_assert_true(
          up_man_equal(up_chess_at(up_position_chess(built)->study.chess, (UpCoord){x, y, 0}),
                       up_chess_at(up_position_chess(drawn)->study.chess, (UpCoord){x, y, 0})));
  assert_derives("Towers(1)", "w^2");
  assert_derives("Towers(2)", "w^2*2");
  assert_derives("Towers(3)", "w^2*3");
  assert_derives("Towers(20)", "w^2*20");
}

static void test_breaking_edits(void) {
  static const char *const cases[][2] = {
      {"Clear(" FIGURE("9") ", \"10,4\")", "j4–j5 is not legal: there is no piece on 10,4"},
      {"Clear(" FIGURE("9") ", \"7,1000000\")", "in a line with Rf6–(6,1000001)"},
      {"Put(" FIGURE("9") ", \"p7,500\")", "g500×f501 is not legal: it would move a black pawn"},
      {"Put(" FIGURE("9") ", \"P6,4000\")", "Rf6–f4001 is not legal"},
      {"Clear(" FIGURE("10") ", \"50,48\")", "(50,48)–(50,49) is not legal"},
      {"Clear(" FIGURE("6a") ", \"7,4\")", "it ends before checkmate"},
      {"Clear(" FIGURE("6a") ", \"6,6\")", "no piece to announce with on f6"},
      {"Clear(" FIGURE("6a") ", \"2,8\")", "no piece for spare moves on b8"},
      {"Put(" FIGURE("6a") ", \"P2,-900\")", "spare moves run out"},
      {"Clear(" FIGURE("6a") ", \"9,100\")", "is broken on i100"},
      {"Put(" FIGURE("6a") ", \"b20,20\")", "bishop on t20 bears on the free region"},
      {"Put(" FIGURE("6a") ", \"K1,1\")", "no king in the free region"},
      {"Put(" FIGURE("6a") ", \"K11,8\")", "White is in check, and is not to move"},
      {"Put(" FIGURE("6a") ", \"q1,1\")", "no answer to Black’s Qa1"},
      {"Clear(" FIGURE("6a") ", \"4,2 6,2\")", "no answer to Black’s Kf4×e3"},
      {"Put(" FIGURE("6a") ", \"p4,4\")", "no answer to Black’s d4×e3"},
      {"Clear(" FIGURE("9") ", \"4,6 5,6\")", "no answer to Black’s Rf6–"},
      {"WithPlan(Chess(\"b k0,0|R9,1|R9,-1|R8,5|p30,0\"), \"spare 30,0 by 0,-1; 8,5>8,0\")",
       "no answer to Black’s K"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_derives(cases[i][0], cases[i][1]);
}

static void test_composed(void) {
  static const char *const cases[][2] = {
      {DOOR("announce 6,6 by 0,1 as n { " OPENING " }"), "w"},
      {"Play(" DOOR("announce 6,6 by 0,1 as n { " OPENING " }") ", \"Rf12\")", "9"},
      {DOOR("announce 6,6 by 0,1 as n { if n < 40 { " OPENING " } }"), "in a line with Rf6–f46"},
      {DOOR("announce 6,6 by 0,1 as 5k+r { if r < 4 { 5,5k+r+5>6,5k+r+6; "
            "advance 5,5k+r+4 to 5,4; 5,3>5,4 } }"),
       "in a line with Rf6–f10"},
      {DOOR("5,5>6,6; 5,4>5,5; 5,3>5,4"), "3"},
      {DOOR("may 6,6>6,8; if r on 6,8 { 5,7>6,8; advance 5,6 to 5,4 } else { 5,5>6,6; 5,4>5,5 }; "
            "5,3>5,4"),
       "5"},
      {DOOR("may 6,6>6,8; 5,5>6,6; 5,4>5,5; 5,3>5,4"), "e5–f6 is not legal"},
      {"WithPlan(" FIGURE("5c") ", \"5,5>6,6\")", "stalemate is not ruled out"},
      /* The spare pawn gets ready to come between the rook and the king. */
      {"WithPlan(Chess(\"b k0,0|R9,1|R9,-1|R-9,5|p-3,2|K20,20\"), "
       "\"spare -3,2 by 0,-1; -9,5>-9,0\")",
       "after spare moves"},
      {"WithPlan(Roller(5), \"for i from 0 to 1 { 4i+3,3>4i+5,3 }\")", "is not legal"},
      {"WithPlan(Roller(5), \"for x from 3 to 5 by 2 { x,3>x+2,3; x,5>x+2,5 }; 7,3>9,3\")", "5"},
      {"WithPlan(Roller(5), \"1,1,1>1,2,1\")", "its squares have 3 coordinates"},
      {"WithPlan(Chess(\"w k0,0,0|R9,1,0|R9,-1,0|R9,0,1|R9,0,-1|R9,1,1|R9,1,-1|R9,-1,1|R9,-1,-1|"
       "R20,0,5\"), \"20,0,5>20,0,0\")",
       "1"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_derives(cases[i][0], cases[i][1]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plans/free-checks", test_free_checks);
  g_test_add_func("/plans/without-harassment", test_without_harassment);
  g_test_add_func("/plans/carried", test_carried);
  g_test_add_func("/plans/far-announcements", test_far_announcements);
  g_test_add_func("/plans/towers", test_towers);
  g_test_add_func("/plans/breaking-edits", test_breaking_edits);
  g_test_add_func("/plans/composed", test_composed);

  g_autoptr(UpEngine) shared = engine = test_engine_new(1);
  return g_test_run();
}
