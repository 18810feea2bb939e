#include "engine/chess/infinite/repeat.h"

#include <glib/gi18n-lib.h>

static bool refuse(GError **error, const char *why) {
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, why);
  return false;
}

/* Steps */

static bool read_step(const char *word, guint dimensions, UpCoord *step, GError **error) {
  g_auto(GStrv) numbers = g_strsplit(word, ",", 4);
  const guint count = g_strv_length(numbers);
  gint64 values[3] = {0};
  bool is_sound = count == 2 || count == dimensions;

  for (guint i = 0; i < count && is_sound; i++)
    is_sound = g_ascii_string_to_signed(numbers[i], 10, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE,
                                        &values[i], NULL);
  *step = (UpCoord){values[0], values[1], values[2]};
  if (!is_sound)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("“%s” is not a step: give files and ranks, as in 3,-1"), word);
  return is_sound;
}

/* With plain minus signs, no space round a comma, and one space between steps. */
static char *tidied(const char *text) {
  GString *tidy = g_string_new(text);

  g_string_replace(tidy, "−", "-", 0);
  g_strdelimit(tidy->str, ";()\t", ' ');
  while (g_string_replace(tidy, "  ", " ", 0) > 0)
    continue;
  g_string_replace(tidy, ", ", ",", 0);
  g_string_replace(tidy, " ,", ",", 0);
  return g_strstrip(g_string_free(tidy, FALSE));
}

bool up_steps_read(const char *text, guint dimensions, UpStepSet *steps, GError **error) {
  g_autofree char *tidy = tidied(text);
  g_auto(GStrv) words = g_strsplit(tidy, " ", UP_MOST_STEPS + 1);
  UpStepSet read = {.count = g_strv_length(words)};

  if (read.count > UP_MOST_STEPS)
    return refuse(error, _("a pattern has at most four steps: both ways along two lines"));
  for (guint i = 0; i < read.count; i++)
    if (!read_step(words[i], dimensions, &read.steps[i], error))
      return false;
  *steps = read;
  return true;
}

char *up_steps_to_text(const UpStepSet *steps, guint dimensions) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < steps->count; i++) {
    g_string_append(text, i > 0 ? "; " : "");
    up_coord_print(steps->steps[i], dimensions, text);
  }
  return g_string_free(text, FALSE);
}

static int sign(gint64 number) {
  return (number > 0) - (number < 0);
}

static UpCoord way_of(UpCoord step) {
  return (UpCoord){sign(step.x), sign(step.y), sign(step.z)};
}

static bool are_parallel(UpCoord a, UpCoord b) {
  return (UpWide)a.x * b.y == (UpWide)a.y * b.x && (UpWide)a.y * b.z == (UpWide)a.z * b.y &&
         (UpWide)a.z * b.x == (UpWide)a.x * b.z;
}

static void add_step(UpStepSet *steps, UpCoord step) {
  steps->steps[steps->count++] = step;
}

bool up_steps_go(const UpStepSet *steps, UpCoord way) {
  for (guint i = 0; i < steps->count; i++)
    if (up_coord_equal(way_of(steps->steps[i]), way))
      return true;
  return false;
}

/* Sorts the steps by their lines, oldest first. Returns the number of lines. */
static guint sort_into_lines(const UpStepSet *steps, UpStepSet lines[UP_MOST_STEPS]) {
  guint n_lines = 0;

  for (guint i = 0; i < steps->count; i++) {
    guint line = 0;

    while (line < n_lines && !are_parallel(lines[line].steps[0], steps->steps[i]))
      line++;
    if (line == n_lines)
      lines[n_lines++].count = 0;
    add_step(&lines[line], steps->steps[i]);
  }
  return n_lines;
}

static gint64 side_of(UpBox box, guint axis) {
  return (gint64)MIN(up_gap(up_coord_on(box.low, axis), up_coord_on(box.high, axis)) + 1,
                     (guint64)UP_LIMIT_COORDINATE);
}

/* The opposite of a step that goes the other way, or else the size of the box. */
static UpCoord step_towards(const UpStepSet *steps, UpCoord way, UpBox box) {
  for (guint i = 0; i < steps->count; i++) {
    const UpCoord opposite = up_coord_subtract((UpCoord){0}, steps->steps[i]);

    if (up_coord_equal(way_of(opposite), way))
      return opposite;
  }
  return (UpCoord){way.x * side_of(box, 0), way.y * side_of(box, 1), way.z * side_of(box, 2)};
}

static UpStepSet with_step(const UpStepSet *steps, UpCoord step) {
  UpStepSet others = {0};
  UpStepSet after = {0};
  UpStepSet lines[UP_MOST_STEPS];

  for (guint i = 0; i < steps->count; i++)
    if (!are_parallel(steps->steps[i], step))
      add_step(&others, steps->steps[i]);

  const guint n_lines = sort_into_lines(&others, lines);
  for (guint i = 0; i < steps->count && after.count < UP_MOST_STEPS - 1; i++)
    if (are_parallel(steps->steps[i], step) ||
        are_parallel(steps->steps[i], lines[n_lines - 1].steps[0]))
      add_step(&after, steps->steps[i]);
  add_step(&after, step);
  return after;
}

UpStepSet up_steps_toggle(const UpStepSet *steps, UpCoord way, UpBox box) {
  UpStepSet rest = {0};

  if (!up_steps_go(steps, way))
    return with_step(steps, step_towards(steps, way, box));
  for (guint i = 0; i < steps->count; i++)
    if (!up_coord_equal(way_of(steps->steps[i]), way))
      add_step(&rest, steps->steps[i]);
  return rest;
}

/* Repeating */

static bool check_lines(const UpStepSet *steps, const UpStepSet *lines, guint n_lines,
                        GError **error) {
  if (up_steps_go(steps, (UpCoord){0}))
    return refuse(error, _("a pattern’s step cannot be zero"));
  if (n_lines == 0 || n_lines > UP_MOST_VECTORS)
    return refuse(error, _("a pattern repeats along one line or two"));
  for (guint i = 0; i < n_lines; i++)
    if (lines[i].count > 2 || (lines[i].count == 2 && up_coord_equal(way_of(lines[i].steps[0]),
                                                                     way_of(lines[i].steps[1]))))
      return refuse(error, _("two steps on one line must go opposite ways"));
  return true;
}

/* With the last pattern's men repeated along other vectors too. */
static UpChess *repeat_again(const UpChess *chess, const UpCoord *vectors, GError **error) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  const UpPattern *last = patterns->pdata[patterns->len - 1];
  g_autoptr(UpPattern) next =
      up_pattern_new(last->men, last->n_men, vectors, last->n_vectors, error);

  return next != NULL ? up_chess_add_pattern(chess, next, error) : NULL;
}

UpChess *up_chess_repeat_along(const UpChess *chess, UpBox box, const UpStepSet *steps,
                               GError **error) {
  UpStepSet lines[UP_MOST_STEPS] = {0};
  const guint n_lines = sort_into_lines(steps, lines);
  g_autoptr(UpChess) repeated = NULL;

  if (!check_lines(steps, lines, n_lines, error))
    return NULL;
  for (guint i = 0; i < lines[0].count; i++)
    for (guint j = 0; j < MAX(1, lines[1].count); j++) {
      const UpCoord vectors[] = {lines[0].steps[i], lines[1].steps[j]};
      g_autoptr(UpChess) before = repeated;

      repeated = before == NULL ? up_chess_repeat_box(chess, box, vectors, n_lines, error)
                                : repeat_again(before, vectors, error);
      if (repeated == NULL)
        return NULL;
    }
  return g_steal_pointer(&repeated);
}

/* Motifs */

/* False, with nothing changed, if the motif would have too many steps. */
static bool join(UpMotif *motif, const UpPattern *pattern) {
  UpStepSet steps = motif->steps;

  for (guint i = 0; i < pattern->n_vectors; i++) {
    guint known = 0;

    while (known < steps.count && !up_coord_equal(steps.steps[known], pattern->vectors[i]))
      known++;
    if (known == UP_MOST_STEPS)
      return false;
    if (known == steps.count)
      add_step(&steps, pattern->vectors[i]);
  }
  motif->steps = steps;
  motif->n_patterns++;
  return true;
}

static UpMotif motif_of(const UpPattern *pattern, guint index) {
  UpMotif motif = {.first = index, .box = UP_EMPTY_BOX, .n_men = pattern->n_men};

  for (guint i = 0; i < pattern->n_men; i++)
    motif.box = up_box_including(motif.box, pattern->men[i].square);
  join(&motif, pattern);
  return motif;
}

GArray *up_chess_motifs(const UpChess *chess) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  GArray *motifs = g_array_new(FALSE, FALSE, sizeof(UpMotif));

  for (guint i = 0; i < patterns->len; i++)
    if (i == 0 || !up_patterns_start_alike(patterns->pdata[i - 1], patterns->pdata[i]) ||
        !join(&g_array_index(motifs, UpMotif, motifs->len - 1), patterns->pdata[i])) {
      const UpMotif motif = motif_of(patterns->pdata[i], i);

      g_array_append_val(motifs, motif);
    }
  return motifs;
}

UpChess *up_chess_end_motif(const UpChess *chess, const UpMotif *motif, GError **error) {
  UpChess *rest = up_chess_ref(chess);

  for (guint i = 0; i < motif->n_patterns && rest != NULL; i++) {
    g_autoptr(UpChess) before = rest;

    rest = up_chess_end_pattern(before, motif->first, error);
  }
  return rest;
}

/* A box that is too large to tell counts as holding a copy. */
static bool has_copy_in(const UpChess *chess, const UpMotif *motif, UpBox box) {
  g_autoptr(GArray) copies = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  for (guint i = 0; i < motif->n_patterns; i++)
    if (!up_pattern_add_men(up_chess_patterns(chess)->pdata[motif->first + i], box, 0, copies))
      return true;
  return false;
}

UpChess *up_chess_end_motifs_in(const UpChess *chess, UpBox box, GError **error) {
  g_autoptr(GArray) motifs = up_chess_motifs(chess);
  g_autoptr(UpChess) rest = up_chess_ref(chess);

  for (guint i = motifs->len; i-- > 0 && rest != NULL;) {
    const UpMotif *motif = &g_array_index(motifs, UpMotif, i);

    if (has_copy_in(chess, motif, box)) {
      g_autoptr(UpChess) before = rest;

      rest = up_chess_end_motif(before, motif, error);
    }
  }
  if (rest != chess)
    return g_steal_pointer(&rest);
  refuse(error, _("no pattern has a piece there"));
  return NULL;
}
