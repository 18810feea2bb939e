#include "engine/chess/infinite/drive/drive.h"

#include "engine/base/halt.h"
#include "engine/chess/infinite/drive/lemmas.h"
#include "engine/chess/infinite/drive/pushes.h"
#include "engine/chess/infinite/drive/replies.h"
#include "engine/chess/infinite/mate/field.h"
#include "engine/chess/infinite/notation/line.h"
#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/value/supremum.h"
#include "engine/ordinals/arithmetic.h"

enum {
  BESIDE_RAY = 4,   /* squares, within which a listed man may break a ray's pattern */
  FAR_PERIODS = 50, /* from a ray's threshold to its last sample */
  STRAYING = 200,   /* squares beyond the listed men, where the plan gives up */
  GLANCE = 200,     /* positions */
  LARGEST_FOCUS = 3000000,
};

typedef struct {
  UpWorker *worker;
  const UpChess *start;
  UpChessState *state;
  UpArsenal arsenal;
  UpBox bounds;
  UpLemmas *lemmas;
  GArray *evidence;
  guint64 effort;
  guint n_plies;
  guint n_samples; /* in the line. The king may follow one beyond the bounds. */
  UpDrive *result;
} Driver;

static UpWin white_wins(Driver *driver, bool must_mate);
static UpWin black_loses(Driver *driver);

static UpCoord king_of(const Driver *driver) {
  UpCoord king = {0};

  up_chess_state_king(driver->state, UP_RIGHT, &king);
  return king;
}

static bool is_spent(Driver *driver) {
  driver->result->is_exhausted |=
      driver->result->n_positions >= driver->effort || driver->n_plies == UP_LIMIT_LINE_MOVES;
  return driver->result->is_exhausted || up_worker_should_stop(driver->worker);
}

static void give_evidence(Driver *driver) {
  up_lemmas_rest_on(driver->lemmas, driver->evidence);
  g_array_set_size(driver->evidence, 0);
}

/* The win after a move, with the move before its line. Its value leaves the move out. */
static UpWin after(Driver *driver, UpChessMove move) {
  const bool is_whites = up_chess_state_turn(driver->state) == UP_LEFT;
  const UpCoord king = king_of(driver);

  if (is_spent(driver) || (driver->n_samples == 0 && !up_box_contains(&driver->bounds, king)) ||
      !up_coord_check(move.to, NULL))
    return (UpWin){0};
  driver->result->n_positions++;
  driver->n_plies++;
  up_chess_state_make(driver->state, move);
  if (is_whites && up_lemmas_are_open(driver->lemmas)) {
    up_evidence_of_move(driver->state, &driver->arsenal, move, driver->evidence);
    give_evidence(driver);
  }

  const bool has_strayed = up_coord_equal(move.from, king) && move.to.y <= king.y;
  const UpWin win = is_whites ? black_loses(driver) : white_wins(driver, has_strayed);
  up_chess_state_unmake(driver->state);
  driver->n_plies--;
  if (win.value != NULL)
    g_array_append_val(win.line, move);
  return win;
}

static UpWin first_that_wins(Driver *driver, const UpPushes *pushes) {
  GArray *mates = driver->result->mates;
  const guint n_mates = mates->len;

  for (guint i = 0; i < pushes->count; i++) {
    g_auto(UpWin) win = after(driver, pushes->moves[i]);

    if (win.value != NULL)
      return (UpWin){up_ordinal_successor(win.value), g_steal_pointer(&win.line)};
    g_array_set_size(mates, n_mates);
  }
  return (UpWin){0};
}

/* Unless Black's king has just gone up the board, or stayed, White must mate at once. So no line
 * goes round, and a wrong push is soon given up. */
static UpWin white_wins(Driver *driver, bool must_mate) {
  const UpArsenal *arsenal = &driver->arsenal;
  g_autofree UpPushes *pushes = g_new(UpPushes, 1); /* too large for so deep a stack */

  if (!must_mate)
    up_pushes_find(driver->state, arsenal->dimensions, arsenal->is_bare, pushes);
  else if (!up_pushes_find_checks(driver->state, arsenal->dimensions, pushes))
    return (UpWin){0};
  return first_that_wins(driver, pushes);
}

/* Takes a win, and keeps the longer, or the later of two that are as long. False if there is none
 * to take. */
static bool keep_longer(UpWin *longest, UpWin win) {
  if (win.value == NULL)
    return false;
  if (longest->value != NULL && up_ordinal_compare(win.value, longest->value) < 0) {
    up_win_clear(&win);
  } else {
    up_win_clear(longest);
    *longest = win;
  }
  return true;
}

typedef struct {
  const UpSlide *ray;
  guint64 steps;
} Threshold;

static void pass_man(const UpPlaced *placed, gpointer data) {
  Threshold *threshold = data;
  const UpSlide *ray = threshold->ray;
  const guint64 steps = up_coord_distance(ray->from, placed->square);

  if (up_coord_distance(up_slide_move(ray, steps).to, placed->square) <= BESIDE_RAY)
    threshold->steps = MAX(threshold->steps, steps + BESIDE_RAY);
}

/* The steps along a ray beyond which only patterns lie beside it. */
static guint64 find_threshold(const Driver *driver, const UpSlide *ray) {
  Threshold threshold = {ray, ray->first};
  guint count = 0;
  const UpPlaced *changes = up_chess_state_changes(driver->state, &count);

  up_chess_visit_listed(driver->start, up_box_of_all(driver->arsenal.dimensions), pass_man,
                        &threshold);
  for (guint i = 0; i < count; i++)
    pass_man(&changes[i], &threshold);
  return threshold.steps;
}

/* The supremum over one residue of a ray's distances, with the line of its first sample. */
static UpWin sample_residue(Driver *driver, const UpSlide *ray, guint64 first, guint period) {
  g_autoptr(GArray) samples = up_chess_samples_new();
  g_autoptr(GArray) line = NULL;

  for (guint i = 0; i < UP_LEAST_SAMPLES; i++) {
    const guint64 steps = first + (guint64)period * (i + 1 < UP_LEAST_SAMPLES ? i : FAR_PERIODS);

    driver->n_samples++;
    g_auto(UpWin) win = after(driver, up_slide_move(ray, steps));
    driver->n_samples--;
    if (win.value == NULL)
      return (UpWin){0};
    g_array_append_vals(samples, &(UpChessSample){steps, g_steal_pointer(&win.value)}, 1);
    if (line == NULL)
      line = g_steal_pointer(&win.line);
  }

  UpOrdinal *supremum = up_chess_supremum((const UpChessSample *)samples->data, samples->len);
  return supremum != NULL ? (UpWin){supremum, g_steal_pointer(&line)} : (UpWin){0};
}

/* A side channel may outlast the near samples, so they start where the ray's own length leads. */
static bool answer_ray(Driver *driver, const UpSlide *ray, guint64 first, UpWin *longest) {
  const guint period = up_mate_period(driver->start);
  gulong lead = 0;

  if (period == 0 || longest->value == NULL)
    return false;
  up_ordinal_get_ui(longest->value, UP_LIMIT_LINE_MOVES, &lead);
  driver->result->is_sampled = true;
  for (guint residue = 0; residue < period; residue++)
    if (!keep_longer(longest, sample_residue(driver, ray, first + lead + residue, period)))
      return false;
  return true;
}

static bool answer_slide(Driver *driver, const UpSlide *slide, UpWin *longest) {
  const guint64 last = slide->last == UP_ENDLESS ? find_threshold(driver, slide) : slide->last;

  for (guint64 steps = slide->first; steps <= last; steps++)
    if (!keep_longer(longest, after(driver, up_slide_move(slide, steps))))
      return false;
  return slide->last != UP_ENDLESS || answer_ray(driver, slide, last + 1, longest);
}

static bool answer_some(Driver *driver, const GArray *slides, bool kings_steps, UpWin *longest) {
  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);
    const bool is_kings_step = slide->mover.kind == UP_KING && slide->captured.kind == UP_NO_MAN;

    if (is_kings_step == kings_steps && !answer_slide(driver, slide, longest))
      return false;
  }
  return true;
}

/* The king's own steps go last: they lead furthest, and the other moves show a mistake soonest. */
static UpWin answer_all(Driver *driver, const GArray *slides) {
  UpWin longest = {0};

  if (!answer_some(driver, slides, false, &longest) || !answer_some(driver, slides, true, &longest))
    up_win_clear(&longest);
  return longest;
}

static UpWin answer_check(Driver *driver) {
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  const bool is_shown = !up_lemmas_are_open(driver->lemmas) ||
                        up_evidence_of_check(driver->state, &driver->arsenal, driver->evidence);

  give_evidence(driver);
  if (!is_shown || !up_chess_add_slides(driver->state, slides))
    return (UpWin){0};
  if (slides->len > 0)
    return answer_all(driver, slides);

  const UpCoord king = king_of(driver);
  g_array_append_val(driver->result->mates, king);
  return (UpWin){up_ordinal_new_ui(0), g_array_new(FALSE, FALSE, sizeof(UpChessMove))};
}

static UpWin answer_zugzwang(Driver *driver) {
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  const UpCoord king = king_of(driver);

  up_chess_add_slides_from(driver->state, &king, 1, slides);
  return answer_all(driver, slides);
}

/* Black needs a move among these, or he might be stalemated. */
static UpWin answer_threat(Driver *driver) {
  GArray *mates = driver->result->mates;
  const guint n_earlier = mates->len;
  UpWin win = up_lemmas_recall(driver->lemmas, driver->state, mates);

  if (win.value != NULL)
    return win;
  up_lemmas_open(driver->lemmas);

  g_autoptr(GArray) slides =
      up_replies_to_threat(driver->state, &driver->arsenal, driver->evidence);
  give_evidence(driver);
  if (slides != NULL)
    win = answer_all(driver, slides);
  up_lemmas_close(driver->lemmas, driver->state, &win,
                  win.value != NULL ? &g_array_index(mates, UpCoord, n_earlier) : NULL,
                  mates->len - n_earlier);
  return win;
}

static UpWin black_loses(Driver *driver) {
  if (up_chess_is_in_check(driver->state, UP_RIGHT))
    return answer_check(driver);
  return driver->arsenal.is_bare ? answer_zugzwang(driver) : answer_threat(driver);
}

static UpDrive *drive_new(void) {
  UpDrive *drive = g_new0(UpDrive, 1);

  drive->line = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  drive->mates = g_array_new(FALSE, FALSE, sizeof(UpCoord));
  return drive;
}

/* It takes the state. */
static UpDrive *drive_on(UpWorker *worker, UpChessState *owned, UpBox hull, guint64 effort) {
  g_autoptr(UpChessState) state = owned;
  g_autoptr(UpLemmas) lemmas = up_lemmas_new(worker);
  g_autoptr(GArray) evidence = g_array_new(FALSE, FALSE, sizeof(UpStretch));
  const UpChess *chess = up_chess_state_start(state);
  Driver driver = {.worker = worker,
                   .start = chess,
                   .state = state,
                   .arsenal = up_arsenal_of(chess),
                   .bounds = up_box_grown(hull, STRAYING, up_chess_dimensions(chess)),
                   .lemmas = lemmas,
                   .evidence = evidence,
                   .effort = effort,
                   .result = drive_new()};
  g_auto(UpWin) win =
      up_chess_turn(chess) == UP_LEFT ? white_wins(&driver, false) : black_loses(&driver);

  driver.result->value = g_steal_pointer(&win.value);
  for (guint i = win.line != NULL ? win.line->len : 0; i-- > 0;)
    g_array_append_val(driver.result->line, g_array_index(win.line, UpChessMove, i));
  up_sort_squares(driver.result->mates);
  return driver.result;
}

/* A state with a focus is much the faster, but slow to make. Most positions need none. */
UpDrive *up_chess_drive(UpWorker *worker, const UpChess *chess, guint64 effort) {
  UpCoord king;

  if (!up_chess_king(chess, UP_RIGHT, &king) || up_chess_king_is_exposed(chess))
    return drive_new();

  const UpBox hull = up_chess_hull(chess);
  UpDrive *glance = drive_on(worker, up_chess_state_new_light(chess), hull, MIN(effort, GLANCE));
  if (!glance->is_exhausted || effort <= GLANCE)
    return glance;
  up_drive_free(glance);

  UpChessState *state =
      up_box_volume(hull) <= LARGEST_FOCUS ? up_chess_state_new(chess, hull, NULL) : NULL;
  return drive_on(worker, state != NULL ? state : up_chess_state_new_light(chess), hull, effort);
}

void up_drive_free(UpDrive *drive) {
  g_clear_pointer(&drive->value, up_ordinal_unref);
  g_array_unref(drive->line);
  g_array_unref(drive->mates);
  g_free(drive);
}
