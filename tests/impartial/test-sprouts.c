/* Sprouts: its nimbers against a plain search of maps, and its drawings against plain geometry. */
#include "engine/base/halt.h"
#include "engine/games/sprouts/search.h"
#include "engine/games/sprouts/sprouts.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

#include <math.h>

/* The sanitizers slow the router tenfold, and need fewer games to reach all of its code. */
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
#define N_GAMES 8
#else
#define N_GAMES 200
#endif

/* Twice the width of a line on the board. */
#define LEAST_GAP 34.0

typedef struct {
  const UpSproutsMap *map;
  guint64 seen;
} Options;

static guint plain_nimber(const UpSproutsMap *map);

static bool add_option(const UpSproutsMove *move, gpointer data) {
  Options *options = data;
  UpSproutsMap after = *options->map;

  up_sprouts_map_play(&after, move);
  options->seen |= (guint64)1 << plain_nimber(&after);
  return true;
}

static guint plain_nimber(const UpSproutsMap *map) {
  Options options = {map, 0};

  up_sprouts_map_foreach_move(map, false, add_option, &options);
  return (guint)__builtin_ctzll(~options.seen);
}

static UpMove *random_move(GRand *random, const UpSum *sum, UpSide side) {
  g_autoptr(UpMoveList) all = up_sum_list_moves(sum, side, G_MAXUINT);

  return up_move_copy(up_move_list_get(all, g_rand_int_range(random, 0, (gint32)all->moves->len)));
}

static UpSum *sum_of(const char *text) {
  g_autoptr(UpPosition) position = sample_named("Sprouts", text);

  return up_sum_new(&position, 1);
}

static void nimbers(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint game = 0; game < N_GAMES / 2; game++) {
    const guint n_spots = 2 + game % 5;
    g_autoptr(UpSum) sum = sum_of((const char[]){(char)('0' + n_spots), '\0'});

    for (guint lives = 3 * n_spots; up_sum_can_move(sum, UP_LEFT); lives--) {
      g_autoptr(UpSum) before = sum;
      g_autoptr(UpMove) move = random_move(random, before, UP_LEFT);
      const UpSproutsMap *map = up_sprouts_map(before->terms[0]);

      if (lives <= 5 + n_spots / 2)
        g_assert_cmpuint(up_sprouts_nimber(worker, map), ==, plain_nimber(map));
      sum = up_sum_play(before, move, NULL);
    }
  }
}

static gint64 side_of(UpDot a, UpDot b, UpDot c) {
  const gint64 cross = (gint64)(b.x - a.x) * (c.y - a.y) - (gint64)(b.y - a.y) * (c.x - a.x);

  return (cross > 0) - (cross < 0);
}

static double gap(UpDot a, UpDot b, UpDot c) {
  const double x = b.x - a.x;
  const double y = b.y - a.y;
  const double share = CLAMP(((c.x - a.x) * x + (c.y - a.y) * y) / (x * x + y * y), 0, 1);

  return hypot(a.x + share * x - c.x, a.y + share * y - c.y);
}

static bool is_by_spot(const UpDrawing *drawing, guint spot, UpDot dot) {
  return hypot(drawing->spots[spot].x - dot.x, drawing->spots[spot].y - dot.y) < 4 * LEAST_GAP;
}

/* No two segments cross, and away from their own spots no two lines even come close. */
static void check_lines(const UpDrawing *drawing, const UpDrawnLine *one,
                        const UpDrawnLine *other) {
  for (guint i = 0; i + 1 < one->n_dots; i++)
    for (guint j = 0; j + 1 < other->n_dots; j++) {
      const UpDot *a = &one->dots[i];
      const UpDot *b = &other->dots[j];

      if (ABS(a->x - b->x) > 600 || ABS(a->y - b->y) > 600)
        continue;
      g_assert_false(side_of(a[0], a[1], b[0]) * side_of(a[0], a[1], b[1]) < 0 &&
                     side_of(b[0], b[1], a[0]) * side_of(b[0], b[1], a[1]) < 0);
      if (one != other && !is_by_spot(drawing, other->from, *b) &&
          !is_by_spot(drawing, other->to, *b))
        g_assert_cmpfloat(gap(a[0], a[1], *b), >, LEAST_GAP);
    }
}

static void check_geometry(const UpDrawing *drawing) {
  for (const UpDrawnLine *line = drawing->lines; line < drawing->lines + drawing->n_lines; line++) {
    for (guint i = 0; i + 1 < line->n_dots; i++)
      g_assert_cmpfloat(
          hypot(line->dots[i].x - line->dots[i + 1].x, line->dots[i].y - line->dots[i + 1].y), <,
          300);
    /* It is smooth: no bend is as sharp as a right angle. */
    for (const UpDot *at = line->dots + 1; at + 1 < line->dots + line->n_dots; at++)
      g_assert_cmpint(
          (at->x - at[-1].x) * (at[1].x - at->x) + (at->y - at[-1].y) * (at[1].y - at->y), >, 0);
    for (guint i = 0; i < drawing->n_lines; i++)
      check_lines(drawing, line, &drawing->lines[i]);
  }
}

/* The second player wins from six spots. The computer draws its opponent's random moves too. */
static void games(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint game = 0; game < N_GAMES; game++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(game);
    g_autoptr(UpSum) sum = sum_of("6");
    UpSide side = UP_LEFT;

    for (; up_sum_can_move(sum, side); side = up_opponent(side)) {
      g_autoptr(UpSum) before = sum;
      bool wins = true;
      g_autoptr(UpMove) move =
          side == UP_RIGHT ? up_solve_best_move(worker, before, side, &wins)
                           : up_sum_lay_out_move(worker, before, random_move(random, before, side));
      UpSproutsMap intended = *up_sprouts_map(before->terms[0]);
      UpSproutsMove meant;

      g_assert_no_error(up_worker_error(worker));
      g_assert_true(wins);
      g_assert_nonnull(strstr(move->text, UP_MOVE_LAYOUT_MARK));
      g_assert_true(up_sprouts_read_move(before->terms[0], move->text, &meant));
      up_sprouts_map_play(&intended, &meant);
      sum = up_sum_play(before, move, NULL);

      /* The text of a drawing has nothing but its curves. */
      g_autoptr(GString) text = g_string_new(NULL);
      up_drawing_print(up_sprouts_drawing(sum->terms[0]), text);

      g_autoptr(UpDrawing) read = up_drawing_read(text->str, NULL);
      g_assert_true(up_sprouts_map_equal(&read->map, &intended));
      check_geometry(read);
    }
    g_assert_cmpint(side, ==, UP_LEFT);
  }
}

#define THREE_SPOTS "3000x2000(500,1000)(2500,1000)(1500,1500)"

/* The move that a stroke makes, or its fault. */
static void check_stroke(const char *drawn, const UpDot *dots, guint n_dots, UpFaultKind kind,
                         const char *name) {
  g_autoptr(UpSum) sum = sum_of(drawn);
  UpFault fault = {0};
  g_autoptr(UpDrawing) after =
      up_drawing_add_stroke(up_sprouts_drawing(sum->terms[0]), dots, n_dots, &fault);

  g_assert_cmpint(fault.kind, ==, kind);
  g_assert_cmpint(after != NULL, ==, name != NULL);
  if (after == NULL)
    return;

  g_autoptr(UpMove) move = up_sprouts_drawn_move(sum->terms[0], UP_LEFT, after);
  g_autofree char *found = up_sum_move_name(sum, move);
  g_autoptr(UpSum) played = up_sum_play(sum, move, NULL);
  g_assert_cmpstr(found, ==, name);
  g_assert_true(up_drawing_equal(up_sprouts_drawing(played->terms[0]), after));
}

#define STROKE(...) (const UpDot[]){__VA_ARGS__}, sizeof((UpDot[]){__VA_ARGS__}) / sizeof(UpDot)

static void test_strokes(void) {
  const char *joined = THREE_SPOTS "/1(1500,1000)2";
  const char *full = THREE_SPOTS "/1(1500,1000)2/1(1500,500)2/1(900,1400)3";

  check_stroke(THREE_SPOTS, STROKE({2520, 990}, {480, 1010}), UP_FAULT_NONE, "1-2");
  /* Heading east along the foot of the sheet, the third spot is on the left. */
  check_stroke(joined, STROKE({500, 1000}, {700, 1800}, {2300, 1800}, {2500, 1000}), UP_FAULT_NONE,
               "1-2(3)");
  check_stroke(joined, STROKE({500, 1000}, {1500, 1200}, {2500, 1000}), UP_FAULT_NONE, "1-2");
  check_stroke(joined, STROKE({500, 1000}, {700, 1800}, {1900, 1800}, {1900, 1200}, {500, 1000}),
               UP_FAULT_NONE, "1-1(3)");
  check_stroke(joined, STROKE({500, 1000}, {1900, 1200}, {1900, 1800}, {700, 1800}, {500, 1000}),
               UP_FAULT_NONE, "1-1(3)");
  check_stroke(joined, STROKE({1500, 1500}, {1400, 500}, {500, 1000}), UP_FAULT_CROSSING, NULL);
  check_stroke(THREE_SPOTS, STROKE({500, 1000}, {1500, 300}, {1500, 900}, {900, 300}),
               UP_FAULT_SELF_CROSSING, NULL);
  check_stroke(THREE_SPOTS, STROKE({500, 1000}, {900, 1500}, {2000, 1500}, {2500, 1000}),
               UP_FAULT_TOUCHES_SPOT, NULL);
  check_stroke(THREE_SPOTS, STROKE({500, 1000}, {1500, -50}, {2500, 1000}), UP_FAULT_OFF_SHEET,
               NULL);
  check_stroke(THREE_SPOTS, STROKE({900, 300}, {500, 1000}), UP_FAULT_LOOSE_START, NULL);
  check_stroke(THREE_SPOTS, STROKE({500, 1000}, {900, 300}), UP_FAULT_LOOSE_END, NULL);
  check_stroke(full, STROKE({500, 1000}, {500, 1800}, {1500, 1500}), UP_FAULT_FULL_SPOT, NULL);
  check_stroke(full, STROKE({1500, 1500}, {500, 1800}, {500, 1000}), UP_FAULT_FULL_SPOT, NULL);
  check_stroke(full, STROKE({2500, 1000}, {2800, 1300}, {2800, 700}, {2500, 1000}),
               UP_FAULT_FULL_SPOT, NULL);
}

/* Saved games rest on these places. */
static void test_start(void) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint n_spots = 0; n_spots <= UP_SPROUTS_MAX_START; n_spots++) {
    g_autoptr(UpDrawing) drawing = up_drawing_new(n_spots);

    up_drawing_print(drawing, text);
  }

  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
  g_assert_cmpstr(digest, ==, "b345fba9f80815b73d3484b039371a76");
}

/* A channel too narrow for any curve is widened first. */
static void test_narrow(void) {
  g_autoptr(UpSum) sum = sum_of("3000x2000(500,1000)(2500,1000)/1(1500,999)2/1(1500,1001)2: 1a-2b");
  g_autoptr(UpSum) other =
      sum_of("3000x2000(500,1000)(2500,1000)/1(1500,999)2/1(1500,1001)2: 1b-2a");

  g_assert_nonnull(up_sprouts_drawing(sum->terms[0]));
  check_geometry(up_sprouts_drawing(other->terms[0]));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/sprouts/nimbers", nimbers);
  test_add_job("/sprouts/games", games);
  g_test_add_func("/sprouts/strokes", test_strokes);
  g_test_add_func("/sprouts/start", test_start);
  g_test_add_func("/sprouts/narrow", test_narrow);
  return g_test_run();
}
