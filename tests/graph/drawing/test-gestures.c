#include "engine/games/registry.h"
#include "tests/support/samples.h"
#include "widgets/figures/graph/fall.h"
#include "widgets/figures/graph/gesture.h"

enum {
  BLUE,
  RED,
  GREEN,
  MOVE,
  ERASE,
};

enum {
  PLAIN,
  LEFT_STONE,
};

/* In units, with y up. */
static UpPoint point_at(double x, double y) {
  return (UpPoint){x * UP_EDGE_LENGTH, -y * UP_EDGE_LENGTH};
}

/* The pointer goes down at the first of the points, and comes up at the last. */
static UpPosition *gesture(const UpPosition *position, guint tool, const UpPoint *path,
                           guint length, GError **error) {
  const UpGraph *graph = up_position_graph(position);
  UpGesture made = up_gesture_begin(up_graph_tool(graph->rules, tool),
                                    up_graph_spot_at(graph, point_at(path[0].x, path[0].y)));

  for (guint i = 1; i < length; i++)
    up_gesture_go_to(&made, graph, point_at(path[i].x, path[i].y));
  return up_gesture_apply(&made, position, error);
}

#define PATH(...) (UpPoint[]){__VA_ARGS__}, G_N_ELEMENTS(((UpPoint[]){__VA_ARGS__}))

static char *text_of(const UpPosition *position) {
  GString *text = g_string_new(NULL);

  position->ruleset->print(position, text);
  return g_string_free(text, false);
}

/* `after` is NULL if nothing should change. */
static void check(const char *game, const char *before, const char *after, guint tool,
                  const UpPoint *path, guint length) {
  g_autoptr(UpPosition) start = sample_named(game, before);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpPosition) result = gesture(start, tool, path, length, &error);
  g_autoptr(UpPosition) wanted = after != NULL ? sample_named(game, after) : NULL;
  g_autofree char *result_text = result != NULL ? text_of(result) : NULL;
  g_autofree char *wanted_text = wanted != NULL ? text_of(wanted) : NULL;

  g_assert_no_error(error);
  g_assert_cmpstr(result_text, ==, wanted_text);
}

static void test_drawing_snaps(void) {
  check("Hackenbush", "", "L", BLUE, PATH({0.1, -0.2}, {-0.2, 1.1}));
  check("Hackenbush", "L", "LR", RED, PATH({0.1, 0.9}, {0.2, 2.2}));
  check("Hackenbush", "L", "0(0,0) L 1(0,1) E 0a(1.5,0)", GREEN, PATH({0, 1}, {1.4, -3}));
  check("Hackenbush", "L", "0(0,0) L 1(0,1), 2(1,2) R 1", RED, PATH({1, 2}, {0.1, 1.1}));
  check("Hackenbush", "0(0,0) L a(0,1), 0a(1,0) L b(1.3,1.2)",
        "0(0,0) L a(0,1), 0a(1,0) L b(1.3,1.2), a R b", RED, PATH({0, 1}, {1.4, 1.1}));
}

static void test_clicks(void) {
  check("Hackenbush", "LLL", "LEL", GREEN, PATH({0.1, 1.5}));
  check("Hackenbush", "LLL", NULL, BLUE, PATH({0.1, 1.5}));
  check("Hackenbush", "LLL", NULL, RED, PATH({2, 0}));
  check("Hackenbush", "LLL", NULL, RED, PATH({0, 1}, {0.1, 1.1}));
  check("Hackenbush", "LRE", "L", ERASE, PATH({0, 1.5}));
  check("Hackenbush", "LRE", "L", ERASE, PATH({0, 2}));
  check("Hackenbush", "LRE", NULL, ERASE, PATH({1, 2}));
  check("ColGraph", "a(0,0)-b(1,0)", "a(0,0)=L-b(1,0)", LEFT_STONE, PATH({0.1, 0}));
  check("ColGraph", "a(0,0)=L-b(1,0)", "a(0,0)-b(1,0)", LEFT_STONE, PATH({0.1, 0}));
  check("ColGraph", "a(0,0)-b(1,0)", "a(0,0)-b(1,0), 1(0.5,-1)", PLAIN, PATH({0.6, -0.9}));
}

static void test_moving_and_bending(void) {
  check("Hackenbush", "LR", "0(0,0) L 1(1,0.5) R 2(0,2)", MOVE, PATH({0, 1}, {1, -2}));
  check("Hackenbush", "LR", "0(-1,0) L 1(0,1) R 2(0,2)", MOVE, PATH({0, 0}, {-1, 3}));
  check("Hackenbush", "LR", NULL, MOVE, PATH({0, 1}, {0, 2}));
  check("Hackenbush", "L", "0(0,0) L(0.4,0) 1(0,1)", MOVE, PATH({0, 0.5}, {0.4, 0.5}));
  check("Hackenbush", "0(0,0) L(0.4,0) 1(0,1)", "L", RED, PATH({0.4, 0.5}, {0.05, 0.5}));
}

static void test_loops(void) {
  g_autoptr(UpPosition) stalk = sample_named("Hackenbush", "L");
  g_autoptr(UpPosition) looped = gesture(stalk, RED, PATH({0, 1}, {1, 1}, {0, 1}), NULL);
  const UpGraph *graph = up_position_graph(looped);

  g_assert_cmpuint(graph->n_vertices, ==, 2);
  g_assert_cmpuint(graph->n_edges, ==, 2);
  g_assert_true(up_graph_curve(graph, 1).is_loop);
  check("SnortGraph", "a(0,0)-b(1,0)", NULL, PLAIN, PATH({0, 0}, {0, 1}, {0, 0}));
}

static void test_new_edges_keep_clear(void) {
  g_autoptr(UpPosition) stalk = sample_named("Hackenbush", "LL");
  g_autoptr(UpPosition) bypassed = gesture(stalk, RED, PATH({0, 0}, {0, 2}), NULL);
  g_autoptr(UpPosition) arched = gesture(stalk, RED, PATH({1, 0}, {3, 0}), NULL);
  UpCurve bypass = up_graph_curve(up_position_graph(bypassed), 2);

  g_assert_cmpfloat(up_curve_distance(&bypass, point_at(0, 1)), >, 6);
  g_assert_cmpfloat(up_graph_curve(up_position_graph(arched), 2).middle.y, <, -6);
}

static void test_refusals(void) {
  g_autoptr(UpPosition) stalk = sample_named("Hackenbush", "L");
  g_autoptr(UpPosition) pair = sample_named("ColGraph", "a(0,0)-b(1,0)");
  g_autoptr(GError) floating = NULL;
  g_autoptr(GError) doubled = NULL;

  g_assert_null(gesture(stalk, BLUE, PATH({2, 1}, {2, 2}), &floating));
  g_assert_error(floating, UP_ERROR, UP_ERROR_INPUT);
  g_assert_null(gesture(pair, PLAIN, PATH({0, 0}, {1, 0}), &doubled));
  g_assert_error(doubled, UP_ERROR, UP_ERROR_INPUT);
}

static void check_drawing(const UpPosition *position) {
  const UpGraph *graph = up_position_graph(position);
  g_autofree char *text = text_of(position);
  g_autofree char *argument = g_strndup(text + 1, strlen(text) - 2);
  g_autoptr(UpPosition) again = sample_named(position->ruleset->name, argument);

  g_assert_cmpuint(up_position_graph(again)->n_edges, ==, graph->n_edges);
  for (guint i = 0; i < graph->n_vertices; i++) {
    UpGraphSpot found = up_graph_spot_at(graph, up_graph_to_drawing(graph->vertices[i].at));
    UpGraphSpot own = up_spot_of_vertex(graph, i);
    g_assert_true(up_spot_equal(&found, &own));
  }
}

/* No scribble hides one vertex under another, or makes a position that cannot be read back. */
static void test_scribbles(void) {
  static const char *const games[] = {"Hackenbush", "ColGraph", "SnortGraph"};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint game = 0; game < G_N_ELEMENTS(games); game++) {
    g_autoptr(UpPosition) position = sample_named(games[game], "");
    guint n_tools = up_graph_n_tools(up_position_graph(position)->rules);
    guint n_changes = 0;
    for (guint i = 0; i < 600; i++) {
      UpPoint path[3];
      for (guint j = 0; j < G_N_ELEMENTS(path); j++)
        path[j] = (UpPoint){g_rand_double_range(random, -2, 2), g_rand_double_range(random, -1, 2)};
      guint tool = g_rand_int_range(random, 0, (int)n_tools);
      UpPosition *next = gesture(position, tool, path, 1 + i % G_N_ELEMENTS(path), NULL);
      if (next != NULL) {
        up_position_unref(position);
        position = next;
        check_drawing(position);
        n_changes++;
      }
    }
    g_assert_cmpuint(n_changes, >, 100);
  }
}

static void test_lost_edges_are_those_that_fall(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint i = 0; i < 60; i++) {
    g_autoptr(UpPosition) before = sample_position(random, up_ruleset_find("Hackenbush"), 10);
    const UpGraph *graph = up_position_graph(before);
    for (guint edge = 0; edge < graph->n_edges; edge++) {
      g_autoptr(UpPosition) after = up_graph_remove_edge(before, edge);
      g_autofree bool *falling = up_graph_falling(graph, edge);
      g_autofree bool *lost = up_graph_lost_edges(graph, up_position_graph(after));
      g_assert_cmpmem(lost, graph->n_edges, falling, graph->n_edges);
    }
  }

  g_autoptr(UpPosition) one = sample_named("Hackenbush", "LRL");
  g_autoptr(UpPosition) other = sample_named("Hackenbush", "LL");
  g_autofree bool *none = up_graph_lost_edges(up_position_graph(one), up_position_graph(other));
  g_assert_null(none);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gestures/drawing-snaps", test_drawing_snaps);
  g_test_add_func("/gestures/clicks", test_clicks);
  g_test_add_func("/gestures/moving-and-bending", test_moving_and_bending);
  g_test_add_func("/gestures/loops", test_loops);
  g_test_add_func("/gestures/new-edges-keep-clear", test_new_edges_keep_clear);
  g_test_add_func("/gestures/refusals", test_refusals);
  g_test_add_func("/gestures/scribbles", test_scribbles);
  g_test_add_func("/gestures/lost-edges", test_lost_edges_are_those_that_fall);
  return g_test_run();
}
