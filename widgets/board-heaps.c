/* Playing on heaps. A click takes a counter and all after it. But where a heap can be split, it
 * takes as few as it can, and a drag takes those that it spans. */
#include "engine/rules/heaps.h"
#include "widgets/board-view-private.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPart first; /* UP_PART_NONE while there is no drag */
  UpPart last;
} Sweep;

static Sweep *sweep_of(const UpBoardView *self) {
  return up_board_state(self, UP_SHAPE_HEAPS);
}

static bool is_row(const UpPosition *term) {
  return up_heaps_rule(term) != NULL && up_heaps_rule(term)->splits;
}

static guint count_of(const UpBoardView *self, const UpPart *counter) {
  return (guint)mpz_get_ui(up_heaps_size(self->sum->terms[counter->term], counter->index));
}

/* NULL unless it is legal to take the counters from `first` up to `end`. */
static UpMove *take(const UpBoardView *self, const UpPart *counter, guint first, guint end) {
  const UpPosition *term = self->sum->terms[counter->term];
  mpz_t before;
  mpz_t after;

  mpz_init_set_ui(before, first);
  mpz_init_set_ui(after, count_of(self, counter) - end);

  UpMove move = is_row(term)
                    ? up_heaps_row_move(up_board_mover(self), counter->index, before, after)
                    : up_heaps_move(up_board_mover(self), counter->index, before);
  g_autofree char *text = move.text;
  g_autoptr(UpPosition) played = term->ruleset->play(term, move.side, text);
  mpz_clears(before, after, NULL);
  move.term = counter->term;
  return played != NULL ? up_move_copy(&move) : NULL;
}

static UpMove *play_preview(const UpBoardView *self, UpAim aim) {
  const UpPart *part = &aim.part;

  if (!self->scene.human_to_move || part->kind != UP_PART_COUNTER)
    return NULL;

  const guint count = count_of(self, part);
  if (!is_row(self->sum->terms[part->term]))
    return take(self, part, part->counter, count);

  UpMove *move = NULL;
  for (guint amount = 1; move == NULL && amount <= count; amount++)
    for (guint back = 0; move == NULL && back < amount && back <= part->counter; back++)
      if (part->counter - back + amount <= count)
        move = take(self, part, part->counter - back, part->counter - back + amount);
  return move;
}

static UpMove *swept_move(const UpBoardView *self) {
  const Sweep *sweep = sweep_of(self);

  if (sweep->first.kind == UP_PART_NONE || !self->scene.human_to_move)
    return NULL;
  if (sweep->first.counter == sweep->last.counter)
    return play_preview(self, (UpAim){.part = sweep->first});
  return take(self, &sweep->first, MIN(sweep->first.counter, sweep->last.counter),
              MAX(sweep->first.counter, sweep->last.counter) + 1);
}

static void play_press(UpBoardView *self, UpAim aim) {
  if (aim.part.kind == UP_PART_HEAP && self->scene.human_to_move)
    self->host->ask(&aim.part, self->host_data);
  else if (aim.part.kind == UP_PART_COUNTER && is_row(self->sum->terms[aim.part.term]))
    *sweep_of(self) = (Sweep){aim.part, aim.part};
  else
    up_board_play_click(self, aim);
}

static void play_drag(UpBoardView *self, UpPoint pixel, UpPoint offset G_GNUC_UNUSED) {
  Sweep *sweep = sweep_of(self);
  const UpPart part = up_board_aim_at_pixel(self, pixel).part;

  if (sweep->first.kind == UP_PART_COUNTER && part.kind == UP_PART_COUNTER &&
      part.term == sweep->first.term && part.index == sweep->first.index)
    sweep->last = part;
  up_board_update_marks(self);
}

static void play_release(UpBoardView *self) {
  g_autoptr(UpMove) move = swept_move(self);
  const bool is_refused =
      move == NULL && sweep_of(self)->first.kind != UP_PART_NONE && self->scene.human_to_move;

  *sweep_of(self) = (Sweep){0};
  if (move != NULL)
    self->host->move(move, self->host_data);
  if (is_refused)
    up_board_refuse(self, _("No move takes just those counters."));
}

static void reset(UpBoardView *self) {
  *sweep_of(self) = (Sweep){0};
}

/* The board's gesture is the move that the drag would make. */
static void add_marks(UpBoardView *self, UpAim aim G_GNUC_UNUSED, UpSumMarks *marks) {
  UpMove *move = swept_move(self);

  if (move != NULL) {
    marks->gesture_term = move->term;
    marks->gesture =
        g_bytes_new_with_free_func(move, sizeof *move, (GDestroyNotify)up_move_free, move);
  }
}

static void edit_press(UpBoardView *self, UpAim aim) {
  if (aim.part.kind == UP_PART_AMOUNTS && up_heaps_rule(self->sum->terms[aim.part.term]) != NULL)
    self->host->command(0, &aim.part, self->host_data);
  else
    up_board_edit_press(self, aim);
}

const UpBoardShape up_board_heaps_shape = {
    .state_size = sizeof(Sweep),
    .reset = reset,
    .add_marks = add_marks,
    .edit_preview = up_board_edit_preview,
    .edit_press = edit_press,
    .play_preview = play_preview,
    .play_press = play_press,
    .play_drag = play_drag,
    .play_release = play_release,
};
