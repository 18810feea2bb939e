#include "engine/explain/chess/countdown.h"

#include "engine/base/halt.h"

UpSide up_chess_favourite(const UpPosition *position) {
  const UpChessPlan *plan = up_position_chess(position)->study.plan;

  return plan != NULL ? up_chess_plan_winner(plan) : UP_LEFT;
}

UpChessVerdict *up_chess_appraise_either(UpWorker *worker, const UpPosition *position,
                                         UpSide *winner) {
  const UpChessStudy *study = &up_position_chess(position)->study;

  *winner = up_chess_favourite(position);
  g_autoptr(UpChessVerdict) first = up_chess_appraise(worker, study, *winner);
  if (first->value != NULL)
    return g_steal_pointer(&first);

  g_autoptr(UpChessVerdict) second = up_chess_appraise(worker, study, up_opponent(*winner));
  if (second->value == NULL)
    return g_steal_pointer(&first);
  *winner = up_opponent(*winner);
  return g_steal_pointer(&second);
}

static int compare_greatest_first(gconstpointer a, gconstpointer b) {
  return up_ordinal_compare((*(const UpChessAnnouncement *const *)b)->supremum,
                            (*(const UpChessAnnouncement *const *)a)->supremum);
}

GPtrArray *up_chess_announcements(const UpChessVerdict *verdict) {
  GPtrArray *all = g_ptr_array_new();

  for (guint i = 0; i < verdict->announcements->len; i++)
    g_ptr_array_add(all, &g_array_index(verdict->announcements, UpChessAnnouncement, i));
  g_ptr_array_sort(all, compare_greatest_first);
  return all;
}

guint64 up_chess_least_announced(const UpChessAnnouncement *announcement) {
  return g_array_index(announcement->samples, UpChessSample, 0).steps;
}

static guint64 distance_from(const UpChessAnnouncement *announcement, UpBox frame) {
  const UpCoord middle = {frame.low.x / 2 + frame.high.x / 2, frame.low.y / 2 + frame.high.y / 2,
                          frame.low.z / 2 + frame.high.z / 2};

  return up_coord_distance(
      up_slide_move(&announcement->ray, up_chess_least_announced(announcement)).to, middle);
}

const UpChessAnnouncement *up_chess_usual_announcement(const UpPosition *position,
                                                       const UpChessVerdict *verdict) {
  g_autoptr(GPtrArray) all = up_chess_announcements(verdict);
  if (all->len == 0)
    return NULL;

  const UpBox frame = up_chess_position_frame(position);
  const UpChessAnnouncement *usual = all->pdata[0];
  for (guint i = 1; i < all->len; i++) {
    const UpChessAnnouncement *other = all->pdata[i];

    if (up_ordinal_compare(other->supremum, usual->supremum) == 0 &&
        distance_from(other, frame) < distance_from(usual, frame))
      usual = other;
  }
  return usual;
}

const UpChessAnnouncement *up_chess_announcement_of(const UpChessVerdict *verdict,
                                                    const UpSlide *slide) {
  for (guint i = 0; verdict != NULL && i < verdict->announcements->len; i++) {
    const UpChessAnnouncement *one = &g_array_index(verdict->announcements, UpChessAnnouncement, i);

    if (one->ray.direction == slide->direction && up_coord_equal(one->ray.from, slide->from))
      return one;
  }
  return NULL;
}

/* The moves of both sides in which the value's last, finite term runs out; or `most`. */
static guint moves_to_limit(const UpOrdinal *value, bool winner_moves, guint most) {
  if (!up_ordinal_is_successor(value))
    return 0;

  mpz_srcptr count = value->terms[value->n_terms - 1].coefficient;
  return mpz_cmp_ui(count, most) > 0 ? most
                                     : MIN(2 * (guint)mpz_get_ui(count) - winner_moves, most);
}

/* A verdict's line may stop short, and then the position at its end is asked for more. */
static void follow_lines(UpWorker *worker, const UpPosition *start, const UpChessVerdict *first,
                         UpSide winner, guint most, GArray *line) {
  g_autoptr(UpPosition) position = up_position_ref(start);
  g_autoptr(UpChessVerdict) verdict = up_chess_verdict_ref(first);

  while (verdict->value != NULL && !up_worker_should_stop(worker)) {
    const bool winner_moves = up_chess_turn(up_position_men(position)) == winner;
    const guint wanted = moves_to_limit(verdict->value, winner_moves, most - line->len);
    const guint known = MIN(wanted, verdict->line->len);

    g_array_append_vals(line, verdict->line->data, known);
    if (known == 0 || known == wanted)
      return;
    for (guint i = 0; i < known && position != NULL; i++) {
      g_autoptr(UpPosition) before = position;
      position = up_chess_position_play(before, g_array_index(verdict->line, UpChessMove, i), NULL);
    }
    if (position == NULL)
      return;
    up_chess_verdict_unref(verdict);
    verdict = up_chess_appraise(worker, &up_position_chess(position)->study, winner);
  }
}

GArray *up_chess_fast_forward(UpWorker *worker, const UpPosition *position,
                              const UpChessVerdict *verdict, UpSide winner, guint most) {
  const UpChessStudy *study = &up_position_chess(position)->study;

  if (study->plan != NULL && verdict->basis == UP_CHESS_MAIN_LINE &&
      up_chess_plan_winner(study->plan) == winner)
    return up_chess_plan_skip_checks(worker, study->plan, study->chess, most);

  GArray *line = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  follow_lines(worker, position, verdict, winner, most, line);
  return line;
}
