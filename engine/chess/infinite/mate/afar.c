#include "engine/chess/infinite/mate/afar.h"

#include "engine/chess/infinite/mate/series.h"
#include "engine/chess/infinite/play.h"

enum {
  MOST_REPLIES = 8,   /* to a check */
  QUICK_FRACTION = 8, /* of the effort that is left, for a reply that loses soon */
};

/* The move that might have brought a man from the window to where he stands. */
typedef struct {
  UpSlide ray;
  guint64 steps;
  guint64 threshold;
} Journey;

static bool retrace(const UpMateField *field, UpCoord square, UpDirection line, Journey *journey) {
  const UpMan man = up_chess_at(field->chess, square);
  UpSlide back = {.from = square, .first = 1, .direction = line};

  if (!up_man_attacks(man, line, 2))
    return false;
  back.last = up_chess_cast(field->chess, square, line).steps - 1;
  if (back.last == 0 || !up_slide_clip(&back, &field->window))
    return false;
  *journey = (Journey){{up_slide_move(&back, back.last).to, 1, UP_ENDLESS, line ^ 1, man, {0}},
                       back.last,
                       back.last - back.first};
  return true;
}

static bool find_journey(const UpMateField *field, Journey *journey) {
  for (guint i = 0; i < field->mobile[UP_RIGHT]->len; i++) {
    const UpCoord square = g_array_index(field->mobile[UP_RIGHT], UpCoord, i);

    for (guint line = 0; line < up_n_lines(field->dimensions); line++)
      if (!up_box_contains(&field->window, square) && retrace(field, square, line, journey))
        return true;
  }
  return false;
}

/* A square of White's first move stays where it is, or goes along with Black's man. */
static UpCoord carried(const Journey *journey, const UpSeries *series, UpCoord first, UpCoord far) {
  return up_coord_equal(first, far) ? first
                                    : up_coord_step(first, journey->ray.direction,
                                                    journey->steps - series->samples[0].steps);
}

static UpChessMove first_move(const Journey *journey, const UpSeries *series) {
  const UpChessMove first =
      g_array_index(series->samples[0].finding->verdict->line, UpChessMove, 0);
  const UpChessMove far =
      g_array_index(series->samples[UP_CLOSE_SAMPLES].finding->verdict->line, UpChessMove, 0);

  return (UpChessMove){carried(journey, series, first.from, far.from),
                       carried(journey, series, first.to, far.to)};
}

static UpFinding *extrapolate(const UpChess *chess, const Journey *journey, const UpSeries *series,
                              guint period) {
  const UpChessMove move = first_move(journey, series);
  g_autoptr(UpChess) after = up_chess_play(chess, move, NULL);
  g_autoptr(UpFinding) finding = up_finding_new();
  UpChessVerdict *verdict = finding->verdict;
  UpChessSample samples[UP_CLOSE_SAMPLES];

  for (guint i = 0; i < UP_CLOSE_SAMPLES; i++)
    samples[i] = (UpChessSample){i, series->samples[i].finding->verdict->value};
  verdict->value = up_chess_extrapolate(samples, UP_CLOSE_SAMPLES,
                                        (journey->steps - series->samples[0].steps) / period);
  verdict->basis = UP_CHESS_MAIN_LINE;
  verdict->is_bound = true;
  g_array_append_vals(verdict->line, &move, 1);
  return after != NULL && verdict->value != NULL && up_ordinal_is_finite(verdict->value)
             ? g_steal_pointer(&finding)
             : NULL;
}

static UpFinding *sample_journey(UpInquiry *inquiry, const UpChess *chess, const UpMateField *home,
                                 const Journey *journey) {
  g_autoptr(GArray) all = up_sample_ray(inquiry, home, &journey->ray, journey->threshold);

  if (all->len < home->period)
    return NULL;

  const UpSeries *series = up_series_at(all, journey->steps);
  if (series->supremum == NULL || !up_series_grows(series) || series->has_bystander ||
      journey->steps < series->samples[UP_CLOSE_SAMPLES].steps)
    return NULL;
  return extrapolate(chess, journey, series, home->period);
}

/* The field of the position before the journey; or NULL. */
static UpMateField *find_home(const UpInquiry *inquiry, const UpChess *chess, Journey *journey) {
  UpMateField *field = up_mate_field_new(inquiry->worker, chess, inquiry->reach);

  if (field == NULL)
    return NULL;

  const bool is_found = field->period > 0 && find_journey(field, journey);
  up_mate_field_free(inquiry->worker, field);
  if (!is_found)
    return NULL;

  const UpChessMove move = up_slide_move(&journey->ray, journey->steps);
  const UpPlaced changes[] = {{move.to, {0}}, {move.from, journey->ray.mover}};
  g_autoptr(UpChess) before =
      up_chess_change(chess, changes, G_N_ELEMENTS(changes), UP_RIGHT, NULL);
  return before != NULL ? up_mate_field_new(inquiry->worker, before, inquiry->reach) : NULL;
}

/* A check on White's king is peculiar to one distance. */
static UpFinding *attack_from_afar(UpInquiry *inquiry, const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  Journey journey = {0};
  UpMateField *home =
      up_chess_is_in_check(state, UP_LEFT) ? NULL : find_home(inquiry, chess, &journey);

  if (home == NULL)
    return NULL;

  UpFinding *finding = sample_journey(inquiry, chess, home, &journey);
  up_mate_field_free(inquiry->worker, home);
  return finding;
}

/* Black's answers to a check, each a slide of one length. There are none unless they are few. */
static GArray *list_answers(const UpInquiry *inquiry, const UpChess *chess) {
  UpMateField *field = up_mate_field_new(inquiry->worker, chess, inquiry->reach);
  GArray *slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));

  if (field == NULL)
    return slides;

  const UpChessState *state = up_mate_field_state(inquiry->worker, field);
  if (state == NULL || field->window_is_all || !up_chess_is_in_check(state, UP_RIGHT) ||
      !up_chess_add_slides(state, slides) || slides->len > MOST_REPLIES)
    g_array_set_size(slides, 0);
  up_mate_field_free(inquiry->worker, field);
  return slides;
}

static UpFinding *inquire_after_answer(UpInquiry *inquiry, const UpChess *chess, UpChessMove move) {
  g_autoptr(UpChess) after = up_chess_play(chess, move, NULL);

  if (after == NULL)
    return NULL;

  g_autoptr(UpFinding) quick =
      up_inquire(inquiry, after, (UpManner){UP_ALL_STYLES, inquiry->left / QUICK_FRACTION, 0});
  UpFinding *finding =
      up_finding_has_value(quick) ? g_steal_pointer(&quick) : attack_from_afar(inquiry, after);
  if (finding != NULL)
    g_array_prepend_val(finding->verdict->line, move);
  return finding;
}

static UpFinding *defend_from_afar(UpInquiry *inquiry, const UpChess *chess) {
  g_autoptr(GArray) slides = list_answers(inquiry, chess);
  g_autoptr(UpFinding) longest = NULL;

  for (guint i = 0; i < slides->len; i++) {
    const UpSlide *slide = &g_array_index(slides, UpSlide, i);
    g_autoptr(UpFinding) next =
        inquire_after_answer(inquiry, chess, up_slide_move(slide, slide->first));

    if (next == NULL)
      return NULL;
    if (longest == NULL || up_ordinal_compare(next->verdict->value, longest->verdict->value) > 0) {
      g_clear_pointer(&longest, up_finding_free);
      longest = g_steal_pointer(&next);
    }
  }
  return longest != NULL && longest->verdict->basis == UP_CHESS_MAIN_LINE &&
                 up_ordinal_is_finite(longest->verdict->value)
             ? g_steal_pointer(&longest)
             : NULL;
}

UpFinding *up_inquire_from_afar(UpInquiry *inquiry, const UpChess *chess) {
  return up_chess_turn(chess) == UP_LEFT ? attack_from_afar(inquiry, chess)
                                         : defend_from_afar(inquiry, chess);
}
