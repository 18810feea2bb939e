#include "engine/games/chomp/bites.h"

/* Three lines from the poison, on which a bite leaves the other two alone: a game of Nim. */
static bool is_hook(const UpBar *bar) {
  return up_bar_length(bar, 0, 1) <= 1 && up_bar_length(bar, 1, 0) <= 1 &&
         up_bar_length(bar, 1, 1) == 0;
}

/* This agrees with the tables for all lengths within the limit. */
static guint grundy_of_two_rows(guint first, guint second) {
  const guint overhang = first - second;

  if (overhang % 2 == 0)
    return (2 * first + second - 1) / 2;
  return MIN(first - 1 - (second + 1) / 2, 3 * (overhang - 1) / 2);
}

bool up_bar_closed_grundy(const UpPosition *position, guint *value) {
  const UpBar *bar = up_position_bar(position);

  if (is_hook(bar)) {
    *value = (bar->rows - 1) ^ (bar->columns - 1) ^ (bar->layers - 1);
    return true;
  }
  if (!up_bar_is_flat(bar) || (bar->rows != 2 && bar->columns != 2 && bar->layers != 2))
    return false;

  g_autoptr(UpPosition) turned = up_bar_turn(position, up_bar_best_turn(bar));
  const guint16 *lengths = up_position_bar(turned)->lengths;
  *value = grundy_of_two_rows(lengths[0], lengths[1]);
  return true;
}

/* Its first row is as long as its first column, so the bite at (2,2) leaves two equal arms. */
static bool is_balanced(const UpBar *bar) {
  return bar->layers == 1 && bar->rows == bar->columns && !is_hook(bar);
}

bool up_bar_known_bite(const UpPosition *position, UpPlace *place) {
  *place = (UpPlace){1, 1, 0};
  return is_balanced(up_position_bar(position));
}

/* Strategy stealing wins a whole box. If the bite at the far corner loses, then the answer to it
 * could have been played at once. In misère play it must leave a move to answer with. */
static bool is_known(const UpPosition *position, UpBarQuestion question, guint *answer) {
  const UpBar *bar = up_position_bar(position);

  if (question == UP_BAR_WINS_MISERE) {
    *answer = up_bar_n_pieces(bar) != 2;
    return up_bar_is_whole(bar);
  }
  if (up_bar_closed_grundy(position, answer)) {
    *answer = question == UP_BAR_WINS ? *answer != 0 : *answer;
    return true;
  }
  *answer = 1;
  return question == UP_BAR_WINS && (up_bar_is_whole(bar) || is_balanced(bar));
}

/* Questions about one bar and its options, which call for its table only when they must. */
typedef struct {
  UpWorker *worker;
  const UpPosition *position;
  UpBarQuestion question;
  UpBarAnswers answers;
} Inquiry;

static guint ask(Inquiry *inquiry, const UpPosition *position) {
  guint answer = 0;

  if (inquiry->answers.table == NULL && is_known(position, inquiry->question, &answer))
    return answer;
  if (inquiry->answers.table == NULL)
    inquiry->answers = up_bar_answers(inquiry->worker, inquiry->position, inquiry->question);
  return up_bar_answer(inquiry->answers, position);
}

static guint ask_after(Inquiry *inquiry, UpPlace place) {
  g_autoptr(UpPosition) after = up_bar_bite(inquiry->position, place);

  return ask(inquiry, after);
}

guint up_bar_solve(UpWorker *worker, const UpPosition *position, UpBarQuestion question) {
  return ask(&(Inquiry){worker, position, .question = question}, position);
}

GArray *up_bar_bites_to(UpWorker *worker, const UpPosition *position, UpBarQuestion question,
                        guint answer) {
  const UpBar *bar = up_position_bar(position);
  /* Then a bite beyond (2,2) leaves the bar balanced, and loses. */
  const bool skips_inside = question == UP_BAR_WINS && answer == 0 && is_balanced(bar);
  GArray *places = g_array_new(FALSE, FALSE, sizeof(UpPlace));
  Inquiry inquiry = {worker, position, .question = question};

  for (UpPlace place = {0}; up_bar_next_piece(bar, &place) && !up_worker_tick(worker);)
    if (skips_inside && place.row > 0 && place.column > 0 && place.row + place.column > 2)
      place.column = bar->columns;
    else if (ask_after(&inquiry, place) == answer)
      g_array_append_val(places, place);
  return places;
}

GArray *up_bar_values_left(UpWorker *worker, const UpPosition *position) {
  GArray *values = g_array_new(FALSE, FALSE, sizeof(guint));
  Inquiry inquiry = {worker, position, .question = UP_BAR_GRUNDY};

  for (UpPlace place = {0};
       up_bar_next_piece(up_position_bar(position), &place) && !up_worker_tick(worker);) {
    const guint value = ask_after(&inquiry, place);

    g_array_append_val(values, value);
  }
  return values;
}

GPtrArray *up_bar_openings(UpWorker *worker, const UpPosition *largest) {
  const UpBar *bar = up_position_bar(largest);
  GPtrArray *openings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  up_bar_answers(worker, largest, UP_BAR_WINS);
  for (guint i = 0; i < bar->rows * bar->columns && !up_worker_tick(worker); i++) {
    g_autoptr(UpPosition) rectangle =
        up_bar_new_box(i / bar->columns + 1, i % bar->columns + 1, 1, NULL);

    g_ptr_array_add(openings, up_bar_bites_to(worker, rectangle, UP_BAR_WINS, 0));
  }
  return openings;
}
