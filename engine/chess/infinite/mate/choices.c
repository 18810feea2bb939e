#include "engine/chess/infinite/mate/choices.h"

enum {
  FEW_MEN = 12,       /* are all asked for their moves, and all serve as landmarks */
  SHORT_SLIDE = 64,   /* is tried at every length */
  END_STEPS = 2,      /* are tried at each end of any slide */
  STEPPER_RANGE = 4,  /* from further away, no pawn or knight gives check in one move */
  MOST_CROSSINGS = 9, /* of a ray with the planes that hold a square's lines */
  MOST_FAR_CHANGES = 8,
  LONGEST_COSTED_CHECK = 4096,
  COST_OF_MOVE = 1,
  COST_OF_LIST = 2,
};

void up_chooser_init(UpChooser *chooser, const UpMateField *field) {
  *chooser = (UpChooser){.field = field,
                         .slides = g_array_new(FALSE, FALSE, sizeof(UpSlide)),
                         .steps = g_array_new(FALSE, FALSE, sizeof(guint64)),
                         .squares = g_array_new(FALSE, FALSE, sizeof(UpCoord))};
}

void up_chooser_clear(UpChooser *chooser) {
  g_array_unref(chooser->slides);
  g_array_unref(chooser->steps);
  g_array_unref(chooser->squares);
}

void up_chooser_make(UpChooser *chooser, UpChessMove move) {
  chooser->spent += COST_OF_MOVE;
  if (up_move_is_waiting(move))
    up_chess_state_pass(chooser->state);
  else
    up_chess_state_make(chooser->state, move);
}

void up_chooser_unmake(UpChooser *chooser, UpChessMove move) {
  if (up_move_is_waiting(move))
    up_chess_state_pass(chooser->state);
  else
    up_chess_state_unmake(chooser->state);
}

static UpCoord black_king(const UpChooser *chooser) {
  UpCoord king = {0};

  up_chess_state_king(chooser->state, UP_RIGHT, &king);
  return king;
}

static bool has_few_men(const UpChessState *state, UpSide side) {
  guint count = 0;

  up_chess_state_roster(state, side, &count);
  return count <= FEW_MEN && up_chess_state_roster_is_whole(state, side);
}

static bool is_slider(UpMan man) {
  return man.kind == UP_BISHOP || man.kind == UP_ROOK || man.kind == UP_QUEEN;
}

static bool might_check(const UpChessState *state, UpCoord square, UpCoord king) {
  guint64 steps = 0;

  return up_coord_distance(square, king) <= STEPPER_RANGE ||
         is_slider(up_chess_state_at(state, square)) ||
         up_direction_between(king, square, &steps) != UP_NO_DIRECTION;
}

static void keep_possible_checkers(UpChooser *chooser) {
  UpCoord *squares = (UpCoord *)chooser->squares->data;
  const UpCoord king = black_king(chooser);
  guint kept = 0;

  for (guint i = 0; i < chooser->squares->len; i++)
    if (might_check(chooser->state, squares[i], king))
      squares[kept++] = squares[i];
  g_array_set_size(chooser->squares, kept);
}

static void push_slides_in_crowd(UpChooser *chooser, UpSide side, bool for_checks) {
  const GArray *mobile = chooser->field->mobile[side];
  GArray *squares = chooser->squares;
  guint n_changes = 0;
  const UpPlaced *changes = up_chess_state_changes(chooser->state, &n_changes);

  g_array_set_size(squares, 0);
  g_array_append_vals(squares, mobile->data, mobile->len);
  up_add_freed_men(chooser->state, side, changes, n_changes, squares);
  chooser->spent += n_changes + squares->len / 8;
  if (for_checks)
    keep_possible_checkers(chooser);
  up_sort_squares(squares);
  up_chess_add_slides_from(chooser->state, (const UpCoord *)squares->data, squares->len,
                           chooser->slides);
  chooser->spent += 2 * (UpEffort)squares->len;
}

static UpCover cover_out_of_check(const UpChooser *chooser, UpSide side) {
  if (up_chess_state_roster_is_whole(chooser->state, side))
    return UP_COVERS_ALL;
  return side == UP_RIGHT && chooser->field->far_men == UP_FAR_MEN_SLIDE ? UP_COVERS_TOO_LITTLE
                                                                         : UP_COVERS_SAMPLE;
}

/* What the rules spend on a list: more for more men, in space, and away from the tiles. */
static UpEffort cost_of_list(const UpChooser *chooser, UpSide side) {
  const UpMateField *field = chooser->field;
  guint n_men = 0;

  up_chess_state_roster(chooser->state, side, &n_men);
  return (UpEffort)(COST_OF_LIST + MIN(n_men, FEW_MEN) / 2) * (field->dimensions == 3 ? 4 : 2) *
         (up_box_contains(&field->focus, black_king(chooser)) ? 1 : field->cost_outside);
}

/* With endlessly many men, the answers to a check are looked for from each square of its line. */
static UpEffort cost_of_answers(const UpChooser *chooser, UpSide side) {
  UpCoord king = {0};
  UpPlaced checker = {0};

  if (up_chess_state_roster_is_whole(chooser->state, side) ||
      !up_chess_state_king(chooser->state, side, &king) ||
      !up_chess_is_attacked(chooser->state, king, up_opponent(side), &checker))
    return 0;

  const guint64 steps = up_coord_distance(king, checker.square);
  return (UpEffort)MIN(steps, LONGEST_COSTED_CHECK) * chooser->field->cost_outside;
}

UpCover up_chooser_push_slides(UpChooser *chooser, bool for_checks) {
  const UpChessState *state = chooser->state;
  const UpSide side = up_chess_state_turn(state);

  chooser->spent += cost_of_list(chooser, side) + cost_of_answers(chooser, side);
  if (has_few_men(state, side) || up_chess_is_in_check(state, side))
    return up_chess_add_slides(state, chooser->slides) ? UP_COVERS_ALL : UP_COVERS_TOO_LITTLE;
  push_slides_in_crowd(chooser, side, for_checks);
  return cover_out_of_check(chooser, side);
}

bool up_chooser_black_can_wait(const UpChooser *chooser) {
  return chooser->field->far_men == UP_FAR_MEN_STEP &&
         !up_chess_is_in_check(chooser->state, UP_RIGHT);
}

/* Pushes as many of these lengths as the slide has. */
static void push_range(UpChooser *chooser, const UpSlide *slide, UpWide first, UpWide last) {
  last = MIN(last, (UpWide)slide->last);
  for (UpWide wide = MAX(first, (UpWide)slide->first); wide <= last; wide++) {
    const guint64 steps = (guint64)wide;

    g_array_append_val(chooser->steps, steps);
  }
}

static guint add_root(UpWide offset, gint64 slope, UpWide *roots, guint count) {
  if (slope == 0 || ((slope == 2 || slope == -2) && (offset & 1) != 0))
    return count;
  roots[count] = (slope > 0 ? -offset : offset) >> (slope == 2 || slope == -2);
  return count + 1;
}

/* The lengths at which a slide along a line can come into line with a square: there a coordinate of
 * the offset vanishes, or two are equal in size. */
static guint find_crossings(const UpChooser *chooser, const UpSlide *slide, UpCoord square,
                            UpWide crossings[MOST_CROSSINGS]) {
  const UpCoord step = up_chess_steps[slide->direction];
  const UpWide offsets[] = {(UpWide)slide->from.x - square.x, (UpWide)slide->from.y - square.y,
                            (UpWide)slide->from.z - square.z};
  const gint64 slopes[] = {step.x, step.y, step.z};
  guint count = 0;

  for (guint i = 0; i < MIN(chooser->field->dimensions, 3); i++) {
    count = add_root(offsets[i], slopes[i], crossings, count);
    for (guint j = 0; j < i; j++) {
      count = add_root(offsets[i] + offsets[j], slopes[i] + slopes[j], crossings, count);
      count = add_root(offsets[i] - offsets[j], slopes[i] - slopes[j], crossings, count);
    }
  }
  return count;
}

static bool has_length(const UpSlide *slide, UpWide steps) {
  return steps >= slide->first && steps <= MIN(slide->last, (guint64)UP_LIMIT_COORDINATE);
}

static void push_crossings(UpChooser *chooser, const UpSlide *slide, UpCoord square, guint spread) {
  UpWide crossings[MOST_CROSSINGS];
  const guint count = find_crossings(chooser, slide, square, crossings);

  for (guint i = 0; i < count; i++)
    if (has_length(slide, crossings[i]))
      push_range(chooser, slide, crossings[i] - spread, crossings[i] + spread);
}

static void push_crossings_with_men(UpChooser *chooser, const UpSlide *slide) {
  guint count = 0;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpPlaced *roster = up_chess_state_roster(chooser->state, side, &count);

    for (guint i = 0; has_few_men(chooser->state, side) && i < count; i++)
      if (roster[i].man.kind != UP_NO_MAN)
        push_crossings(chooser, slide, roster[i].square, 0);
  }

  const UpPlaced *changes = up_chess_state_changes(chooser->state, &count);
  for (guint i = 0, n_far = 0; i < count && n_far < MOST_FAR_CHANGES; i++)
    if (changes[i].man.kind != UP_NO_MAN &&
        !up_box_contains(&chooser->field->window, changes[i].square)) {
      push_crossings(chooser, slide, changes[i].square, 0);
      n_far++;
    }
}

static UpBox round_black_king(const UpChooser *chooser) {
  const UpCoord king = black_king(chooser);

  return up_box_grown((UpBox){king, king}, chooser->field->reach, chooser->field->dimensions);
}

static void push_within(UpChooser *chooser, const UpSlide *slide, UpBox box) {
  UpSlide inside = *slide;

  if (up_slide_clip(&inside, &box))
    push_range(chooser, slide, inside.first, inside.last);
}

static guint64 last_within(UpSlide slide, UpBox box) {
  return up_slide_clip(&slide, &box) ? slide.last : 0;
}

guint64 up_chooser_threshold(const UpChooser *chooser, const UpSlide *ray) {
  const guint64 in_window = last_within(*ray, chooser->field->window);
  const guint64 near_king = last_within(*ray, round_black_king(chooser));
  const guint64 last = MAX(in_window, near_king);

  return MAX(last, END_STEPS);
}

static void push_far_steps(UpChooser *chooser, const UpSlide *slide) {
  const UpWide threshold = up_chooser_threshold(chooser, slide);
  const UpWide remote = slide->last == UP_ENDLESS ? threshold + UP_REMOTE_STEPS : slide->last / 2;
  const guint period = chooser->field->period;

  push_crossings_with_men(chooser, slide);
  push_range(chooser, slide, threshold + 1, threshold + period);
  push_range(chooser, slide, remote + 1, remote + period);
}

static void sort_steps(GArray *steps, guint start) {
  guint64 *all = (guint64 *)steps->data;
  guint kept = start;

  for (guint i = start; i < steps->len; i++) {
    const guint64 next = all[i];
    guint at = kept;

    while (at > start && all[at - 1] > next)
      at--;
    if (at > start && all[at - 1] == next)
      continue;
    for (guint j = kept++; j > at; j--)
      all[j] = all[j - 1];
    all[at] = next;
  }
  g_array_set_size(steps, kept);
}

UpCover up_chooser_push_steps(UpChooser *chooser, const UpSlide *slide, bool goes_far) {
  const guint start = chooser->steps->len;
  UpCoord king = {0};

  if (slide->last - slide->first < SHORT_SLIDE) {
    push_range(chooser, slide, slide->first, slide->last);
    return UP_COVERS_ALL;
  }
  push_range(chooser, slide, 1, END_STEPS);
  push_within(chooser, slide, chooser->field->window);
  push_within(chooser, slide, round_black_king(chooser));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_chess_state_king(chooser->state, side, &king))
      push_crossings(chooser, slide, king, 1);
  if (slide->last != UP_ENDLESS)
    push_range(chooser, slide, (UpWide)slide->last - END_STEPS, slide->last);
  if (goes_far)
    push_far_steps(chooser, slide);
  chooser->spent += COST_OF_LIST + (chooser->steps->len - start) / 4;
  sort_steps(chooser->steps, start);
  return goes_far && chooser->field->period == 0 ? UP_COVERS_TOO_LITTLE : UP_COVERS_SAMPLE;
}

static bool uncovers_check(const UpChessState *state, const UpSlide *slide, UpCoord king) {
  guint64 steps = 0;
  const UpDirection line = up_direction_between(king, slide->from, &steps);

  if (line >= UP_N_LINES || up_chess_state_cast(state, king, line).steps != steps)
    return false;

  const UpMan behind = up_chess_state_cast(state, slide->from, line).man;
  return behind.side == UP_LEFT && is_slider(behind) && up_man_attacks(behind, line ^ 1, 1);
}

static void push_if_aimed(UpChooser *chooser, const UpSlide *slide, UpWide length, UpCoord king) {
  guint64 steps = 0;

  if (length != slide->last && !has_length(slide, length))
    return;

  const UpDirection aim =
      up_direction_between(up_slide_move(slide, (guint64)length).to, king, &steps);
  if (up_man_attacks(slide->mover, aim, steps))
    push_range(chooser, slide, length, length);
}

void up_chooser_push_checking_steps(UpChooser *chooser, const UpSlide *slide) {
  const guint start = chooser->steps->len;
  const UpCoord king = black_king(chooser);

  chooser->spent += COST_OF_MOVE;
  if (uncovers_check(chooser->state, slide, king)) {
    up_chooser_push_steps(chooser, slide, false);
    return;
  }
  if (slide->first < slide->last) {
    UpWide crossings[MOST_CROSSINGS];
    const guint count = find_crossings(chooser, slide, king, crossings);

    for (guint i = 0; i < count; i++)
      push_if_aimed(chooser, slide, crossings[i], king);
  }
  /* A capture can give check along the line of the slide itself. */
  if (slide->last != UP_ENDLESS)
    push_if_aimed(chooser, slide, slide->last, king);
  sort_steps(chooser->steps, start);
}
