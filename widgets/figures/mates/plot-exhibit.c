/* MatePlot(P). It has a step for each announcement. If none is open in P, it is about the position
 * in which best play reaches the next. */
#include "widgets/figures/mates/plot.h"
#include "widgets/figures/mates/subject.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

#define SIZE ((UpSize){250, 150})

enum {
  LONGEST_PRELUDE = 2000
};

typedef struct {
  UpExhibit exhibit;
  UpPosition *position;
  guint n_skipped;
  UpChessVerdict *verdict;
  const UpChessAnnouncement *announcement; /* of this step */
} Plot;

static void skip_to_announcement(Plot *self, UpWorker *worker, UpSide winner) {
  g_autoptr(GArray) line =
      up_chess_fast_forward(worker, self->position, self->verdict, winner, LONGEST_PRELUDE);

  for (; self->n_skipped < line->len; self->n_skipped++) {
    UpPosition *after = up_chess_position_play(
        self->position, g_array_index(line, UpChessMove, self->n_skipped), NULL);

    if (after == NULL)
      return;
    up_position_unref(self->position);
    self->position = after;
  }
  up_chess_verdict_unref(self->verdict);
  self->verdict = up_chess_appraise(worker, &up_position_chess(self->position)->study, winner);
}

static bool find_announcements(Plot *self, const UpExhibitCall *call, GError **error) {
  const UpPosition *position = up_chess_subject(call, error);
  UpSide winner;

  if (position == NULL)
    return false;
  self->position = up_position_ref(position);
  self->verdict = up_chess_appraise_either(call->worker, position, &winner);
  if (!up_verdict_require_value(self->verdict, error))
    return false;
  if (self->verdict->announcements->len == 0 && !up_ordinal_is_finite(self->verdict->value))
    skip_to_announcement(self, call->worker, winner);
  if (self->verdict->announcements->len == 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("there is nothing to plot: the value grows along no endless ray"));
  return self->verdict->announcements->len > 0;
}

static UpMaths *say_step(const Plot *self) {
  const UpChessAnnouncement *announcement = self->announcement;
  g_autofree char *ray = up_slide_text(self->position, &announcement->ray);
  g_autofree char *basis = up_verdict_basis(self->verdict);
  UpMaths *words = up_sentence(
      _("The further $1 slides ($2), the longer he lasts. The supremum is $3. $4"),
      up_maths_new_word(up_colour_name(announcement->ray.mover.side)), up_maths_new_word(ray),
      up_say_ordinal(announcement->supremum), up_sentence(basis, NULL), NULL);

  return self->n_skipped == 0 ? words
                              : up_sentence(_("This is $1 half-moves further on. $2"),
                                            up_say_count(self->n_skipped), words, NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Plot *self = (Plot *)exhibit;
  const Plot *earlier = (const Plot *)call->earlier;

  if (earlier != NULL) {
    self->position = up_position_ref(earlier->position);
    self->n_skipped = earlier->n_skipped;
    self->verdict = up_chess_verdict_ref(earlier->verdict);
  } else if (!find_announcements(self, call, error)) {
    return false;
  }

  g_autoptr(GPtrArray) announcements = up_chess_announcements(self->verdict);
  exhibit->n_steps = announcements->len;
  self->announcement = announcements->pdata[up_exhibit_step(exhibit)];
  exhibit->sentence = say_step(self);
  exhibit->assumption = up_verdict_assumption(self->verdict);
  return true;
}

static const UpChessSample *sample_at(const Plot *self, const UpPart *part) {
  return &g_array_index(self->announcement->samples, UpChessSample, part->index);
}

static UpChessMove move_at(const Plot *self, const UpPart *part) {
  return up_slide_move(&self->announcement->ray, sample_at(self, part)->steps);
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const Plot *self = (const Plot *)exhibit;
  g_autofree char *move = up_chess_move_text(self->position, move_at(self, part));

  return up_sentence(_("$1, a slide of $2, leaves $3"), up_maths_new_word(move),
                     up_say_count(sample_at(self, part)->steps),
                     up_say_ordinal(sample_at(self, part)->value), NULL);
}

static UpFigure *draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  up_mate_plot_draw(sketch, ((const Plot *)exhibit)->announcement, SIZE);
  return up_sketch_finish(sketch);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Plot *self = (const Plot *)exhibit;
  g_autoptr(UpPosition) after = up_chess_position_play(self->position, move_at(self, part), NULL);

  if (after != NULL)
    g_ptr_array_add(offers, up_offer_position(_("Open the Position After It"), after));
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((Plot *)exhibit)->position, up_position_unref);
  g_clear_pointer(&((Plot *)exhibit)->verdict, up_chess_verdict_unref);
}

const UpExhibitKind up_mate_plot_exhibit = {
    .name = "MatePlot",
    .title = N_("Mate Against Distance"),
    .hint = N_("Each dot is a move whose value was computed. Click one to open its position."),
    .size = sizeof(Plot),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
