/* The tree of moves, and the edits of a sum block. */
#include "engine/language/print.h"
#include "tests/document/fixtures.h"

#include <pthread.h>

enum {
  LONG_LINE = 100000,
  SMALL_STACK = 1 << 20,
};

/* Takes `moves`. */
static void assert_moves(GPtrArray *moves, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf(text, i > 0 ? " %s" : "%s", ((const UpMove *)moves->pdata[i])->text);
  g_ptr_array_unref(moves);
  g_assert_cmpstr(text->str, ==, expected);
}

static void assert_sum(const UpSum *sum, const char *expected) {
  g_autofree char *text = up_sum_to_text(sum, NULL);
  g_assert_cmpstr(text, ==, expected);
}

static UpPlay *new_play(UpWorker *worker, const char *text, UpSide first) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);
  return up_play_new(sum, first);
}

static void test_stepping(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPlay) start = new_play(worker, "Nim(9)", UP_RIGHT);
  g_autoptr(UpPlay) play = up_play_ref(start);

  fixture_play(&play, "h1=7 h1=4 h1=2");
  g_assert_null(up_play_next_move(play));
  fixture_go_to(&play, 1);
  assert_sum(up_play_position(play), "Nim(7)");
  assert_moves(up_play_line(play), "h1=7 h1=4 h1=2");
  g_assert_cmpint(up_play_to_move(play), ==, UP_LEFT);
  g_assert_cmpstr(up_play_last_move(play)->text, ==, "h1=7");
  g_assert_cmpstr(up_play_next_move(play)->text, ==, "h1=4");

  fixture_go_to(&play, G_MAXUINT);
  g_assert_cmpuint(up_play_ply(play), ==, 3);
  fixture_go_to(&play, 0);
  g_assert_null(up_play_last_move(play));
  g_assert_false(up_play_is_empty(play));
  g_assert_true(up_play_is_empty(start));
}

static void test_variations(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPlay) play = new_play(worker, "Nim(9)", UP_LEFT);
  const char *const lines[] = {"h1=8", "h1=7 h1=4 h1=2", "h1=6 h1=0", "h1=5"};

  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
    fixture_play(&play, lines[i]);
    fixture_go_to(&play, 0);
  }
  assert_moves(up_play_variations(play), "h1=5 h1=6 h1=7 h1=8");

  fixture_play(&play, "h1=7");
  assert_moves(up_play_line(play), "h1=7 h1=4 h1=2");
  fixture_go_to(&play, 0);
  assert_moves(up_play_variations(play), "h1=7 h1=5 h1=6 h1=8");
}

static void test_refused_moves(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPlay) play = new_play(worker, "Nim(3)", UP_LEFT);
  char legal[] = "h1=1";
  char illegal[] = "h1=4";
  const UpMove moves[] = {{.side = UP_RIGHT, .text = legal}, {.side = UP_LEFT, .text = illegal}};

  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(up_play_move(play, &moves[i], &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
}

/* A block in Play mode, on the second of three terms, after one move. */
static UpBlock *block_in_play(UpWorker *worker) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Nim(1) + Nim(2) + Nim(3)");
  g_autoptr(UpPlay) play = up_play_new(sum, UP_LEFT);

  fixture_play(&play, "3:h1=1");
  return up_sum_block_from_state(
      &(UpSumBlock){.sum = sum, .mode = UP_MODE_PLAY, .selected = 1, .play = play});
}

/* Takes `block`. */
static void assert_block(UpBlock *block, const char *shown, guint selected, bool has_moves) {
  const UpSumBlock *self = up_block_as_sum(block);

  assert_sum(up_sum_block_shown(self), shown);
  g_assert_cmpuint(self->selected, ==, selected);
  g_assert_cmpint(!up_play_is_empty(self->play), ==, has_moves);
  g_assert_cmpint(up_play_to_move(self->play), ==, (self->first + up_play_ply(self->play)) % 2);
  up_block_unref(block);
}

static void test_block_edits(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_in_play(worker);
  g_autoptr(UpSum) seven = fixture_sum(worker, "Nim(7)");
  const UpSumBlock *self = up_block_as_sum(block);
  const char *start = "Nim(1) + Nim(2) + Nim(3)";

  assert_block(up_sum_block_select(self, 2), "Nim(1) + Nim(2) + Nim(1)", 2, true);
  assert_block(up_sum_block_set_mode(self, UP_MODE_EDIT), start, 1, true);
  assert_block(up_sum_block_go_to(self, 0), start, 1, true);
  assert_block(up_sum_block_restart(self), start, 1, false);
  assert_block(up_sum_block_set_first(self, UP_RIGHT), start, 1, false);
  assert_block(up_sum_block_set_sum(self, seven), "Nim(7)", 0, false);
  assert_block(up_sum_block_remove_term(self, 0), "Nim(2) + Nim(3)", 0, false);
  assert_block(up_sum_block_remove_term(self, 1), "Nim(1) + Nim(3)", 1, false);
  assert_block(up_sum_block_replace_term(self, 2, seven->terms[0]), "Nim(1) + Nim(2) + Nim(7)", 2,
               false);
  assert_block(up_sum_block_insert_term(self, 0, seven->terms[0]),
               "Nim(7) + Nim(1) + Nim(2) + Nim(3)", 0, false);
}

static void test_idle_edits(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_in_play(worker);
  const UpSumBlock *self = up_block_as_sum(block);
  UpBlock *results[] = {
      up_sum_block_select(self, 1),
      up_sum_block_replace_term(self, 1, self->sum->terms[1]),
      up_sum_block_set_mode(self, UP_MODE_PLAY),
      up_sum_block_set_view(self, UP_VIEW_REGIONS, false),
      up_sum_block_set_first(self, UP_LEFT),
      up_sum_block_set_player(self, UP_LEFT, UP_PLAYER_HUMAN),
      up_sum_block_go_to(self, 5),
  };

  for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
    g_assert_true(results[i] == block);
    up_block_unref(results[i]);
  }
}

static void *step_write_and_free(void *data) {
  g_autoptr(UpSum) sum = data;
  g_autoptr(UpPlay) play = up_play_new(sum, UP_LEFT);

  for (guint left = LONG_LINE; left-- > 0;) {
    g_autofree char *move = g_strdup_printf("h1=%u", left);
    fixture_play(&play, move);
  }
  g_autoptr(UpPlay) end = up_play_ref(play);
  fixture_go_to(&play, 1);

  g_autoptr(GPtrArray) line = up_play_line(play);
  g_assert_cmpuint(line->len, ==, LONG_LINE);

  g_autoptr(UpBlock) block = up_sum_block_from_state(&(UpSumBlock){.sum = sum, .play = play});
  g_autoptr(UpPage) page = up_page_new(NULL, &block, 1);
  g_autoptr(UpDocument) document = up_document_new(&page, 1, 0);
  return up_document_write(document, NULL);
}

/* A worker's stack is large enough to hide a recursion, so this runs on a small one. */
static void test_long_line(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *heap = g_strdup_printf("Nim(%d)", LONG_LINE);
  g_autofree char *text = NULL;
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, SMALL_STACK);
  g_assert_cmpint(
      pthread_create(&thread, &attributes, step_write_and_free, fixture_sum(worker, heap)), ==, 0);
  pthread_join(thread, (void **)&text);
  pthread_attr_destroy(&attributes);

  g_autoptr(UpDocument) document = up_document_read(worker, text, strlen(text), NULL);
  const UpPlay *play = up_page_find_sum(document->pages[0], NULL)->play;
  g_autoptr(UpPlay) end = up_play_go_to(play, G_MAXUINT);
  g_assert_cmpuint(up_play_ply(play), ==, 1);
  g_assert_cmpuint(up_play_ply(end), ==, LONG_LINE);
  assert_sum(up_play_position(end), "Nim(0)");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/play/stepping", test_stepping);
  test_add_job("/play/variations", test_variations);
  test_add_job("/play/refused-moves", test_refused_moves);
  test_add_job("/play/long-line", test_long_line);
  test_add_job("/sum-block/edits", test_block_edits);
  test_add_job("/sum-block/idle-edits", test_idle_edits);
  return g_test_run();
}
