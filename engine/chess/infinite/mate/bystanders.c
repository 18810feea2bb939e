#include "engine/chess/infinite/mate/bystanders.h"

enum {
  BESIDE = 6 /* squares from a ray, within which its mates are taken to be played out */
};

/* The squares from + count · step. */
typedef struct {
  UpCoord from;
  UpCoord step;
} Track;

static UpWide gap_on(const Track *ray, const Track *other, guint axis) {
  return (UpWide)up_coord_on(other->from, axis) - up_coord_on(ray->from, axis);
}

static guint moving_axis(const Track *track) {
  return track->step.x != 0 ? 0 : track->step.y != 0 ? 1 : 2;
}

static void note(UpBystander *last, UpWide steps, UpCoord square) {
  if (steps > (UpWide)last->steps)
    *last = (UpBystander){(guint64)MIN(steps, (UpWide)UP_LIMIT_COORDINATE), square};
}

static void note_if_close(UpBystander *last, const Track *ray, UpWide steps, const Track *other,
                          UpWide others_steps) {
  for (guint axis = 0; axis < 3; axis++) {
    const UpWide gap = gap_on(ray, other, axis) + others_steps * up_coord_on(other->step, axis) -
                       steps * up_coord_on(ray->step, axis);

    if (gap > BESIDE || gap < -BESIDE)
      return;
  }
  note(last, steps, other->from);
}

static void note_square(UpBystander *last, const Track *ray, UpCoord square) {
  const Track still = {square, {0}};
  const guint axis = moving_axis(ray);

  note_if_close(last, ray, gap_on(ray, &still, axis) * up_coord_on(ray->step, axis), &still, 0);
}

/* Tracks that pass close to each other cross when they are seen along some axis. */
static void note_line(UpBystander *last, const Track *ray, const Track *line) {
  for (guint i = 0; i < 3; i++) {
    const guint j = (i + 1) % 3;
    const gint64 area = up_coord_on(ray->step, i) * up_coord_on(line->step, j) -
                        up_coord_on(ray->step, j) * up_coord_on(line->step, i);

    if (area == 0)
      continue;

    const UpWide steps = (gap_on(ray, line, i) * up_coord_on(line->step, j) -
                          gap_on(ray, line, j) * up_coord_on(line->step, i)) /
                         area;
    const UpWide along = (gap_on(ray, line, i) * up_coord_on(ray->step, j) -
                          gap_on(ray, line, j) * up_coord_on(ray->step, i)) /
                         area;
    if (along > 0)
      note_if_close(last, ray, steps, line, along);
  }
}

/* Men in the way count for nothing, since they may move. */
static void note_lines(UpBystander *last, const UpMateField *field, const Track *ray) {
  for (guint i = 0; i < field->mobile[UP_RIGHT]->len; i++) {
    const UpCoord square = g_array_index(field->mobile[UP_RIGHT], UpCoord, i);
    const UpMan man = up_chess_at(field->chess, square);

    for (guint line = 0; line < up_n_lines(field->dimensions); line++)
      if (up_man_attacks(man, line, 2))
        note_line(last, ray, &(Track){square, up_chess_steps[line]});
  }
}

static void note_copies(UpBystander *last, const UpPattern *pattern, const Track *beside) {
  UpProgression counts;

  for (guint man = 0; man < pattern->n_men; man++)
    if (up_pattern_meet(pattern, man, beside->from, beside->step, &counts)) {
      const guint64 steps = counts.last != UP_ENDLESS ? counts.last : counts.first;

      note(last, steps, up_coord_along(beside->from, beside->step, steps));
    }
}

/* Where a pattern starts or stops, on each track that runs beside the ray. */
static void note_patterns(UpBystander *last, const UpMateField *field, const Track *ray) {
  const GPtrArray *patterns = up_chess_patterns(field->chess);
  const gint64 depth = field->dimensions == 3 ? BESIDE : 0;

  for (gint64 z = -depth; z <= depth; z++)
    for (gint64 y = -BESIDE; y <= BESIDE; y++)
      for (gint64 x = -BESIDE; x <= BESIDE; x++) {
        const UpCoord offset = {x, y, z};
        const Track beside = {up_coord_add(ray->from, offset), ray->step};

        for (guint i = 0; up_coord_on(offset, moving_axis(ray)) == 0 && i < patterns->len; i++)
          note_copies(last, patterns->pdata[i], &beside);
      }
}

UpBystander up_last_bystander(const UpMateField *field, const UpSlide *ray) {
  g_autoptr(GArray) listed = up_chess_listed(field->chess);
  const Track track = {ray->from, up_chess_steps[ray->direction]};
  UpBystander last = {0};

  for (guint i = 0; i < listed->len; i++)
    note_square(&last, &track, g_array_index(listed, UpPlaced, i).square);
  note_lines(&last, field, &track);
  note_patterns(&last, field, &track);
  return last;
}

/* Of a black pawn: the steps to the next man on his file or one beside it, whichever is furthest;
 * or 0 if they are all empty. */
static guint64 steps_to_meet(const UpMateField *field, UpCoord pawn) {
  static const UpCoord sides[] = {{0, 0, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}};
  guint64 steps = 0;
  const UpDirection down = up_direction_between((UpCoord){0}, (UpCoord){0, -1, 0}, &steps);
  guint64 most = 0;

  for (guint i = 0; i < (field->dimensions == 3 ? 5 : 3); i++) {
    steps = up_chess_cast(field->chess, up_coord_add(pawn, sides[i]), down).steps;
    if (steps != UP_ENDLESS)
      most = MAX(most, steps);
  }
  return most;
}

static bool is_far_piece(const UpMateField *field, UpCoord square) {
  return up_chess_at(field->chess, square).kind != UP_PAWN &&
         !up_box_contains(&field->window, square);
}

static bool is_late_pawn(const UpMateField *field, UpCoord square, guint moves) {
  return up_chess_at(field->chess, square).kind == UP_PAWN && steps_to_meet(field, square) > moves;
}

bool up_find_latecomer(const UpMateField *field, guint moves, UpCoord except, UpCoord *square) {
  for (guint i = 0; i < field->mobile[UP_RIGHT]->len; i++) {
    *square = g_array_index(field->mobile[UP_RIGHT], UpCoord, i);
    if (!up_coord_equal(*square, except) &&
        (is_far_piece(field, *square) || is_late_pawn(field, *square, moves)))
      return true;
  }
  return false;
}

bool up_has_far_helper(const UpMateField *field) {
  for (guint i = 0; i < field->mobile[UP_LEFT]->len; i++)
    if (is_far_piece(field, g_array_index(field->mobile[UP_LEFT], UpCoord, i)))
      return true;
  return false;
}
