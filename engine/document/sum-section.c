#include "engine/document/sum-section.h"

#include "engine/base/halt.h"
#include "engine/document/annotations-section.h"
#include "engine/document/file.h"
#include "engine/document/section.h"
#include "engine/document/sum-block.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "engine/rules/heaps.h"
#include "engine/rules/open.h"

#include <glib/gi18n-lib.h>

/* These words are part of the file format, in the order of their enums. */
static const char *const mode_names[] = {"edit", "play", NULL};
static const char *const ending_names[] = {"normal", "misere", NULL};
static const char *const side_names[] = {"left", "right", NULL};
static const char *const player_names[] = {"human", "computer", NULL};
static const char *const player_keys[] = {"Left", "Right"};
static const char *const view_names[] = {
    "regions",     "coordinates", "legal-moves", "winning-moves", "thermograph",
    "flipped",     "facts",       "moves",       "operators",     "why",
    "colouring",   "grundy",      "heat-map",    "golden-lines",  "from-one",
    "nim-sum",     "from-black",  "key-moves",   "heap-sizes",    "pairs",
    "follow-king", NULL,
};

guint up_view_flag_named(const char *name) {
  for (guint i = 0; view_names[i] != NULL; i++)
    if (g_str_equal(view_names[i], name))
      return 1U << i;
  return 0;
}

/* Estimates, for the memory budget. */
enum {
  BYTES_PER_MOVE = 400,
  BYTES_PER_HEAP = 48,
};

typedef struct {
  char text[32];
} Key;

/* Files count from 1. */
static Key numbered(const char *stem, guint index) {
  Key key;
  g_snprintf(key.text, sizeof key.text, "%s%u", stem, index + 1);
  return key;
}

static void write_terms(const UpSum *sum, UpSection *section) {
  guint64 bytes = 0;

  up_section_set_number(section, "Terms", sum->n_terms);
  for (guint i = 0; i < sum->n_terms; i++) {
    Key key = numbered("Term", i);
    GError *error = NULL;
    g_autofree char *text = up_position_to_text(sum->terms[i], &error);
    if (text == NULL || !up_file_check_size(bytes += strlen(text), &error)) {
      up_section_take_error(section, key.text, error);
      return;
    }
    up_section_set_text(section, key.text, text);
  }
}

typedef struct {
  UpSection *section;
  const UpSum *sum;
  guint n_lines;
} LineWriter;

static void write_line(guint shared, const UpMove *const *moves, guint n_moves, gpointer data) {
  LineWriter *writer = data;
  g_autoptr(GString) line = g_string_new(NULL);

  for (guint i = 0; i < n_moves; i++) {
    g_autofree char *text = up_sum_move_text(writer->sum, moves[i]);
    g_string_append_printf(line, i > 0 ? " %s" : "%s", text);
  }

  Key branch_key = numbered("Branch", writer->n_lines);
  Key line_key = numbered("Line", writer->n_lines);
  if (writer->n_lines++ > 0)
    up_section_set_number(writer->section, branch_key.text, shared);
  up_section_set_text(writer->section, line_key.text, line->str);
}

void up_sum_section_write(const UpBlock *block, UpSection *section) {
  const UpSumBlock *self = up_block_as_sum(block);

  write_terms(self->sum, section);
  if (self->selected > 0)
    up_section_set_number(section, "Selected", self->selected + 1);
  up_section_set_text(section, "Mode", mode_names[self->mode]);
  up_section_set_flags(section, "Show", view_names, self->view);
  if (self->span > 0)
    up_section_set_number(section, "Span", self->span);
  if (self->inside > 0)
    up_section_set_number(section, "Inside", self->inside);
  up_camera_write(&self->camera, section);
  if (self->is_misere)
    up_section_set_text(section, "Ending", ending_names[true]);
  up_section_set_text(section, "First", side_names[self->first]);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    up_section_set_text(section, player_keys[side], player_names[self->players[side]]);

  if (!up_play_is_empty(self->play)) {
    LineWriter writer = {section, self->sum, 0};
    up_play_foreach_line(self->play, write_line, &writer);
    up_section_set_number(section, "Lines", writer.n_lines);
    up_section_set_number(section, "Played", up_play_ply(self->play));
  }
  up_annotations_write(self->annotations, section);
}

static UpPosition *read_term(UpWorker *worker, UpSection *section, const char *key) {
  g_autofree char *text = up_section_get_text(section, key);
  if (up_section_failed(section))
    return NULL;

  g_autoptr(GError) error = NULL;
  g_autoptr(UpSum) sum = up_read_sum(worker, text, &error);
  if (up_section_should_stop(section, key, worker))
    return NULL;
  if (sum == NULL) {
    up_section_take_error(section, key, g_steal_pointer(&error));
    return NULL;
  }
  if (sum->n_terms != 1) {
    up_section_fail(section, key, _("a term must be one position, not a sum"));
    return NULL;
  }
  return up_position_ref(sum->terms[0]);
}

static UpSum *read_terms(UpWorker *worker, UpSection *section) {
  guint n_terms = up_section_get_number(section, "Terms", 0, G_MAXINT);
  g_autoptr(GPtrArray) terms = g_ptr_array_new_with_free_func((GDestroyNotify)up_position_unref);

  while (terms->len < n_terms) {
    Key key = numbered("Term", terms->len);
    UpPosition *term = read_term(worker, section, key.text);
    if (term == NULL)
      return NULL;
    g_ptr_array_add(terms, term);
  }
  return up_sum_new((UpPosition *const *)terms->pdata, terms->len);
}

/* The history keeps a sum for each move, so a short file can ask for a great deal of memory. This
 * is about what one move in a term takes. A literal form, which has no `print`, is shared. */
static gsize move_cost(const UpSum *sum, guint index) {
  const UpPosition *term = sum->terms[index];
  g_autoptr(GString) text = g_string_new(NULL);

  if (term->ruleset->print != NULL)
    term->ruleset->print(term, text);
  gsize heaps = term->ruleset->shape == UP_SHAPE_HEAPS ? up_heaps_count(term) : 0;
  return BYTES_PER_MOVE + sum->n_terms * sizeof(UpPosition *) +
         MAX(text->len, up_position_bytes(term)) + heaps * BYTES_PER_HEAP;
}

typedef struct {
  UpWorker *worker;
  UpSection *section;
  UpPlay *play;
  gsize *costs; /* of a move in each term; 0 until it is known */
} LineReader;

static void advance(LineReader *reader, UpPlay *next) {
  up_play_unref(reader->play);
  reader->play = next;
}

static void read_move(LineReader *reader, const char *key, const char *text) {
  const UpSum *position = up_play_position(reader->play);
  GError *error = NULL;
  g_autoptr(UpMove) move = up_sum_read_move(position, up_play_to_move(reader->play), text, &error);
  UpPlay *next = move != NULL ? up_play_move(reader->play, move, &error) : NULL;

  if (next == NULL) {
    g_prefix_error(&error, _("move %u: "), up_play_ply(reader->play) + 1);
    up_section_take_error(reader->section, key, error);
    return;
  }
  if (reader->costs[move->term] == 0)
    reader->costs[move->term] = move_cost(position, move->term);
  up_worker_charge(reader->worker, reader->costs[move->term]);
  advance(reader, next);
}

/* Goes back to the ply that `key` gives, which is on the way to the current node. */
static void read_ply(LineReader *reader, const char *key) {
  guint ply = up_section_get_number(reader->section, key, 0, up_play_ply(reader->play));
  advance(reader, up_play_go_to(reader->play, ply));
}

static void read_line(LineReader *reader, guint index) {
  Key branch_key = numbered("Branch", index);
  Key key = numbered("Line", index);

  if (index > 0)
    read_ply(reader, branch_key.text);

  g_autofree char *line = up_section_get_text(reader->section, key.text);
  char *rest = NULL;
  char *word = strtok_r(line, UP_SECTION_SPACES, &rest);
  if (word == NULL)
    up_section_fail(reader->section, key.text, _("a line must have a move"));
  while (!up_section_should_stop(reader->section, key.text, reader->worker) && word != NULL) {
    read_move(reader, key.text, word);
    word = strtok_r(NULL, UP_SECTION_SPACES, &rest);
  }
}

static UpPlay *read_play(UpWorker *worker, UpSection *section, const UpSum *sum, UpSide first) {
  g_autofree gsize *costs = g_new0(gsize, sum->n_terms);
  LineReader reader = {worker, section, up_play_new(sum, first), costs};

  if (up_section_has(section, "Lines")) {
    guint n_lines = up_section_get_number(section, "Lines", 0, G_MAXINT);
    for (guint i = 0; i < n_lines && !up_section_failed(section); i++)
      read_line(&reader, i);
    read_ply(&reader, "Played");
  }
  return reader.play;
}

static UpAnnotations *read_marks(UpSection *section, const UpSum *sum, const UpPlay *play) {
  if (!up_section_has(section, "Marks"))
    return NULL;

  g_autoptr(GPtrArray) line = up_play_line(play);
  return up_annotations_read(section, sum->n_terms, line->len);
}

UpBlock *up_sum_section_read(UpWorker *worker, UpSection *section) {
  g_autoptr(UpSum) sum = read_terms(worker, section);
  if (sum == NULL)
    return NULL;

  /* The fallbacks are part of the format: they stay, even if the settings of a new block change. */
  UpSumBlock state = {.sum = sum};
  if (up_section_has(section, "Selected"))
    state.selected = up_section_get_number(section, "Selected", 1, MAX(sum->n_terms, 1)) - 1;
  state.mode = up_section_get_choice(section, "Mode", mode_names, UP_MODE_EDIT);
  state.view =
      up_section_get_flags(section, "Show", view_names, UP_VIEW_THERMOGRAPH | UP_VIEW_FACTS);
  if (up_section_has(section, "Span"))
    state.span = up_section_get_number(section, "Span", UP_LEAST_SPAN, UP_MOST_SPAN);
  if (up_section_has(section, "Inside"))
    state.inside = up_section_get_number(section, "Inside", 1, G_MAXINT);
  if (up_sum_has_camera(sum))
    state.camera = up_camera_read(section);
  state.is_misere = up_section_get_choice(section, "Ending", ending_names, false);
  if (state.is_misere && !up_sum_can_be_misere(sum))
    up_section_fail(section, "Ending", _("misère play is for impartial games alone"));
  state.first = up_section_get_choice(section, "First", side_names, UP_LEFT);
  if (up_sum_is_contest(sum))
    state.first = up_sum_open_rules(sum)->starter(sum->terms[0]);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    state.players[side] =
        up_section_get_choice(section, player_keys[side], player_names,
                              side == UP_LEFT ? UP_PLAYER_HUMAN : UP_PLAYER_COMPUTER);

  g_autoptr(UpPlay) play = read_play(worker, section, sum, state.first);
  g_autoptr(UpAnnotations) marks = read_marks(section, sum, play);
  state.play = play;
  state.annotations = marks;
  return up_sum_block_from_state(&state);
}
