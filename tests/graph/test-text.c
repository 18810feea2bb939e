/* The text form of graphs, their edits, and the names of their moves. */

#include "engine/games/games.h"
#include "engine/rules/graph/graph-ruleset.h"
#include "tests/support/samples.h"

static void assert_prints(const UpPosition *position, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *quoted = g_strdup_printf("\"%s\"", expected);

  position->ruleset->print(position, text);
  g_assert_cmpstr(text->str, ==, quoted);
}

static void assert_same(const UpGraph *a, const UpGraph *b) {
  g_assert_cmpuint(a->n_vertices, ==, b->n_vertices);
  g_assert_cmpuint(a->n_edges, ==, b->n_edges);
  for (const UpVertex *u = a->vertices, *v = b->vertices; u < a->vertices + a->n_vertices;
       u++, v++) {
    g_assert_cmpstr(u->name, ==, v->name);
    g_assert_true(u->kind == v->kind && u->is_ground == v->is_ground);
    g_assert_cmpmem(&u->at, sizeof u->at, &v->at, sizeof v->at);
  }
  for (const UpGraphEdge *e = a->edges, *f = b->edges; e < a->edges + a->n_edges; e++, f++) {
    g_assert_cmpmem(e->ends, sizeof e->ends, f->ends, sizeof f->ends);
    g_assert_true(e->kind == f->kind && e->copy == f->copy);
    g_assert_cmpmem(&e->bend, sizeof e->bend, &f->bend, sizeof f->bend);
  }
}

static void assert_reads_back(const UpPosition *position) {
  g_autoptr(GString) text = g_string_new(NULL);

  position->ruleset->print(position, text);
  g_string_truncate(text, text->len - 1);

  g_autoptr(UpPosition) again = sample_named(position->ruleset->name, text->str + 1);
  assert_same(up_position_graph(again), up_position_graph(position));
}

static void test_spellings(void) {
  static const char *const cases[][3] = {
      {"Hackenbush", "bbrg", "LLRE"},
      {"Hackenbush", "+ + - +", "LLRL"},
      {"Hackenbush", "0L1R2", "LR"},
      {"Hackenbush", "0(0,0) L 1(0,1) R 2(0,2)", "LR"},
      {"Hackenbush", "0-B-a-b; aGa", "0 L a E b, a E a"},
      {"Hackenbush", "0 L/3 a R 0 L/1 a", "0 L/3 a R 0 L/1 a"},
      {"Hackenbush", "0(-.5,0) L(0.256,0) a(1.50,2)", "0(-0.5,0) L(0.26,0) a(1.5,2)"},
      {"Hackenbush", "b,", "b,"},
      {"Col", " a - b=x - c, d=ONLYR ", "a-b=L-c, d=onlyR"},
      {"Snort", "1,2,3, 3-1", "1, 2, 3-1"},
      {"ColGraph", "a(0,0)-(0,-1)-b(1,0)", "a(0,0)-(0,-1)-b(1,0)"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpPosition) position = sample_named(cases[i][0], cases[i][1]);

    assert_prints(position, cases[i][2]);
    assert_reads_back(position);
  }
}

/* The moves that are left keep their texts, and there are no new ones. */
static UpPosition *play_at_random(GRand *random, const UpPosition *position) {
  const UpRuleset *ruleset = position->ruleset;
  const UpSide side = g_rand_boolean(random) ? UP_LEFT : UP_RIGHT;
  g_autoptr(UpMoveList) before = up_move_list_new(G_MAXUINT);
  g_autoptr(UpMoveList) after = up_move_list_new(G_MAXUINT);

  ruleset->list_moves(position, side, before);
  if (before->moves->len == 0)
    return NULL;

  const guint chosen = g_rand_int(random) % before->moves->len;
  UpPosition *next = ruleset->play(position, side, up_move_list_get(before, chosen)->text);
  guint index = 0;

  ruleset->list_moves(next, side, after);
  for (guint i = 0; i < before->moves->len && index < after->moves->len; i++)
    index += i != chosen &&
             g_str_equal(up_move_list_get(before, i)->text, up_move_list_get(after, index)->text);
  g_assert_cmpuint(index, ==, after->moves->len);
  return next;
}

static void test_read_back(gconstpointer ruleset) {
  g_autoptr(GRand) random = g_rand_new_with_seed(41);

  for (guint i = 0; i < 60; i++) {
    g_autoptr(UpPosition) drawn = sample_position(random, ruleset, 1 + i % 14);

    for (UpPosition *position = i % 3 == 0 ? up_graph_arrange(drawn) : up_position_ref(drawn);
         position != NULL;) {
      g_autoptr(UpPosition) played = position;

      assert_reads_back(played);
      position = play_at_random(random, played);
    }
  }
}

static void test_falling(void) {
  g_autoptr(UpPosition) arch = sample_named(
      "Hackenbush", "0(0,0) L a(0,1) R b(1,1) L 0a(1,0), b E c(1,2) E c, 0b(3,0) R d(3,1)");
  g_autofree bool *falls = up_graph_falling(up_position_graph(arch), 3);
  g_autoptr(UpPosition) opened = up_hackenbush.play(arch, UP_LEFT, "0A-b");
  g_autoptr(UpPosition) felled = up_hackenbush.play(opened, UP_RIGHT, "a-b");
  g_autoptr(UpPosition) uprooted = up_graph_remove_vertex(opened, 0);

  g_assert_cmpmem(falls, 6, ((const bool[]){false, false, false, true, true, false}), 6);
  assert_prints(felled, "0(0,0) L a(0,1), 0b(3,0) R d(3,1)");
  assert_prints(uprooted, "0b(3,0) R d(3,1)");
  g_assert_null(up_hackenbush.play(arch, UP_LEFT, "a-b"));
  g_assert_null(up_hackenbush.play(arch, UP_LEFT, "c-c/2"));
}

static void test_edits(void) {
  g_autoptr(UpPosition) stalk = sample_named("Hackenbush", "LR");
  g_autoptr(UpPosition) budding = up_graph_add_vertex(stalk, (UpGraphPoint){0, 300}, 0, NULL);
  g_autoptr(UpPosition) taller = up_graph_add_edge(budding, 2, 3, 0, NULL);
  g_autoptr(UpPosition) painted = up_graph_paint_edge(taller, 0, 2);
  g_autoptr(UpPosition) dragged = up_graph_move_vertex(stalk, 0, (UpGraphPoint){G_MAXINT32, 50});
  g_autoptr(UpPosition) footed = up_graph_add_vertex(stalk, (UpGraphPoint){100, -5}, 0, NULL);
  g_autoptr(UpPosition) bent = up_graph_bend_edge(footed, 1, (UpGraphPoint){25, 0});
  g_autoptr(UpPosition) map = sample_named("ColGraph", "a-b");
  g_autoptr(GError) error = NULL;

  assert_prints(painted, "ERL");
  assert_prints(dragged, "0(100000,0) L 1(0,1) R 2(0,2)");
  assert_prints(bent, "0(0,0) L 1(0,1) R(0.25,0) 2(0,2), 0a(1,0)");
  g_assert_null(up_graph_add_edge(budding, 3, 3, 0, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  g_assert_null(up_graph_add_edge(map, 1, 0, 0, NULL));
  g_assert_null(up_graph_add_edge(map, 1, 1, 0, NULL));
}

static void assert_beyond_limit(const UpRuleset *ruleset, const char *text) {
  g_autoptr(GError) error = NULL;

  g_assert_null(ruleset->read(ruleset, &(UpArgument){.string = text}, 1, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
}

static void test_limits(void) {
  g_autofree char *letters = g_strnfill(UP_LIMIT_GRAPH_VERTICES, 'L');
  g_autoptr(UpPosition) longest = sample_named("Hackenbush", letters + 1);
  g_autoptr(GString) loops = g_string_new("0");
  g_autoptr(GString) path = g_string_new("0");

  assert_prints(longest, letters + 1);
  g_assert_null(up_graph_add_vertex(longest, (UpGraphPoint){0, 1}, 0, NULL));
  assert_beyond_limit(&up_hackenbush, letters);
  for (guint i = 1; i <= UP_LIMIT_GRAPH_EDGES + 1; i++) {
    g_string_append(loops, "L0");
    g_string_append_printf(path, "-%u", i);
  }
  assert_beyond_limit(&up_hackenbush, loops->str);
  assert_beyond_limit(&up_col, path->str);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graph/spellings", test_spellings);
  g_test_add_data_func("/graph/read-back/edges", &up_hackenbush, test_read_back);
  g_test_add_data_func("/graph/read-back/vertices", &up_snort_graph, test_read_back);
  g_test_add_func("/graph/falling", test_falling);
  g_test_add_func("/graph/edits", test_edits);
  g_test_add_func("/graph/limits", test_limits);
  return g_test_run();
}
