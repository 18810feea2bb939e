#include "engine/chess/infinite/plan/column.h"

/* How far the patterns alone are sure to go on with such pawns. */
static guint64 patterned_length(const UpColumnReader *reader, UpCoord from, UpDirection line) {
  const GPtrArray *patterns = up_chess_patterns(up_chess_state_start(reader->state));
  guint64 covered = 0;
  guint64 undisturbed = UP_ENDLESS;

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men; man++) {
      UpProgression counts;

      if (!up_pattern_meet(pattern, man, from, up_chess_steps[line], &counts))
        continue;
      if (!up_man_is(pattern->men[man].man, UP_PAWN, reader->side))
        undisturbed = MIN(undisturbed, counts.first);
      else if (counts.first == 0 && counts.period == 1)
        covered = MAX(covered, counts.last);
    }
  }
  return MIN(covered, undisturbed);
}

static guint64 steps_to_nearest(const UpPlaced *squares, guint count, UpCoord from,
                                UpDirection line) {
  guint64 nearest = UP_ENDLESS;

  for (guint i = 0; i < count; i++) {
    guint64 steps = 0;

    if (up_direction_between(from, squares[i].square, &steps) == line)
      nearest = MIN(nearest, steps);
  }
  return nearest;
}

/* How many are sure to stand there, given that the first does. */
static guint64 sure_length(const UpColumnReader *reader, UpCoord from, UpDirection line) {
  if (up_chess_pattern_at(up_chess_state_start(reader->state), from).kind != UP_PAWN)
    return 1;

  const guint64 patterned = patterned_length(reader, from, line);
  if (patterned <= 1)
    return 1;

  guint n_changes = 0;
  const UpPlaced *changes = up_chess_state_changes(reader->state, &n_changes);
  const guint64 changed = steps_to_nearest(changes, n_changes, from, line);
  const guint64 listed =
      steps_to_nearest((const UpPlaced *)reader->listed->data, reader->listed->len, from, line);
  return MIN(patterned, MIN(changed, listed));
}

guint64 up_column_length(UpColumnReader *reader, UpCoord from, UpDirection line, guint64 most) {
  guint64 length = 0;

  for (; length < most && reader->effort > 0; reader->effort--) {
    const UpCoord square = up_coord_step(from, line, length);

    if (!up_coord_check(square, NULL) ||
        !up_man_is(up_chess_state_at(reader->state, square), UP_PAWN, reader->side))
      break;

    const guint64 sure = sure_length(reader, square, line);
    length += MIN(sure, most - length);
  }
  return length;
}

/* How far along a line a king's safety can depend on the board: to the second man. */
static guint64 sight(const UpChessState *state, UpCoord king, UpDirection line) {
  const guint64 near = up_chess_state_cast(state, king, line).steps;

  if (near > (guint64)UP_LIMIT_COORDINATE)
    return UP_ENDLESS;

  const guint64 far = up_chess_state_cast(state, up_coord_step(king, line, near), line).steps;
  return MIN(far, UP_ENDLESS - near) + near;
}

guint64 up_column_unseen_length(const UpChessState *state, UpCoord gap, UpDirection back,
                                guint64 length) {
  const UpBox column = up_box_between(gap, up_coord_step(gap, back, length));
  const guint n_lines = up_n_lines(up_chess_dimensions(up_chess_state_start(state)));
  UpCoord king = {0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint line = 0; line < n_lines && up_chess_state_king(state, side, &king); line++) {
      guint64 first = 1;
      guint64 last = sight(state, king, line);

      if (!up_box_clip(&column, king, up_chess_steps[line], &first, &last))
        continue;
      length = MIN(length, up_coord_distance(gap, up_coord_step(king, line, first)));
      length = MIN(length, up_coord_distance(gap, up_coord_step(king, line, last)));
    }
  return length;
}
