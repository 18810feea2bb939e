/* ImaginedSwitch(G): a game, the switch with its mean and temperature, and their difference. */
#include "engine/explain/heat/imagined.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"
#include "widgets/figures/heat/panels.h"

#include <glib/gi18n-lib.h>

enum {
  PANEL_GAME,
  PANEL_SWITCH,
  PANEL_LEFTOVER,
  N_PANELS,
};

typedef enum {
  STEP_GAME,
  STEP_SWITCH,
  STEP_OVERLAY,
  STEP_LEFTOVER,
  N_STEPS,
} Step;

typedef struct {
  UpExhibit exhibit;
  guint n_panels; /* a number has only its own */
  UpPanel panels[N_PANELS];
} Imagined;

/* The temperature of the highest corner between 0 and the mast, or NULL. Sets whether there
 * are others below it. */
static mpq_srcptr find_bend(const UpAnalysis *analysis, bool *several) {
  mpq_srcptr highest = NULL;

  *several = false;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpWall *wall = &analysis->thermograph.wall[side];

    for (guint i = 0; i + 1 < wall->n_points; i++) {
      mpq_srcptr bend = wall->points[i].temperature;

      if (mpq_sgn(bend) <= 0)
        continue;
      *several |= highest != NULL && !mpq_equal(bend, highest);
      highest = highest == NULL || mpq_cmp(bend, highest) > 0 ? bend : highest;
    }
  }
  return highest;
}

static UpMaths *say_game(const UpAnalysis *game) {
  bool several = false;
  mpq_srcptr bend = find_bend(game, &several);
  const char *pattern =
      mpq_sgn(game->temperature->number) == 0
          ? _("$1 is tepid: both stops are $2, and it has $4. Moving in it gains nothing that a "
              "number can measure.")
      : bend == NULL ? _("$1 has stops $2 and $3, and its walls run straight from there to the "
                         "mast. A player sums it up in two numbers: $4.")
      : several      ? _("$1 has stops $2 and $3, and bends, the highest at temperature $5. A "
                              "player sums it up in two numbers: $4.")
                     : _("$1 has stops $2 and $3, and a bend at temperature $5. A player sums it "
                              "up in two numbers: $4.");

  return up_sentence(pattern, up_maths_new_variable("G"), up_say_form(game->stop[UP_LEFT]),
                     up_say_form(game->stop[UP_RIGHT]), up_heat_say_readings(game),
                     bend != NULL ? up_heat_say_number(bend) : NULL, NULL);
}

static UpMaths *say_switch(const UpAnalysis *imagined) {
  return up_sentence(mpq_sgn(imagined->temperature->number) == 0
                         ? _("With a temperature of 0 both players’ moves go to the mean, $2. So "
                             "there is no true switch to imagine, only $1.")
                         : _("Those two numbers describe a switch: Left moves to $2 + $3, and "
                             "Right to $2 − $3. That is $1, and it has the same mast."),
                     up_say_form(imagined->value), up_say_form(imagined->mean),
                     up_say_form(imagined->temperature), NULL);
}

/* No wall slopes at more than 45 degrees. So one that is at the switch's stop at temperature 0 runs
 * along the switch's wall from there to the mast. */
static UpMaths *say_overlay(const UpAnalysis *game, const UpAnalysis *imagined) {
  const bool same = mpq_equal(game->stop[UP_LEFT]->number, imagined->stop[UP_LEFT]->number) &&
                    mpq_equal(game->stop[UP_RIGHT]->number, imagined->stop[UP_RIGHT]->number);

  return up_sentence(same ? _("Laid over each other, the two thermographs agree from temperature 0 "
                              "upwards. That alone does not make the games equal.")
                          : _("Laid over $1, in fine dots, the switch promises too much: its stops "
                              "are $2 and $3, but play in $1 stops at $4 and $5. Where a wall is "
                              "upright, the first move is answered."),
                     up_maths_new_variable("G"), up_say_form(imagined->stop[UP_LEFT]),
                     up_say_form(imagined->stop[UP_RIGHT]), up_say_form(game->stop[UP_LEFT]),
                     up_say_form(game->stop[UP_RIGHT]), NULL);
}

/* Its mean is 0, so it is 0 if it is a number, and infinitesimal if it is tepid. */
static UpMaths *say_leftover(const UpAnalysis *leftover, const UpAnalysis *imagined) {
  static const char *const patterns[] = {
      N_("$1 less $2 is 0. Nothing is left over: the two are equal, and the summary is exact."),
      N_("$1 less $2 leaves $3. That is infinitesimal, so the summary is right but for what no "
         "number can measure. It can still decide who wins."),
      N_("$1 less $2 leaves $3. Its mean is 0, but it is a fight of its own, with temperature $4, "
         "and the summary misses it."),
  };

  return up_sentence(_(patterns[mpq_sgn(leftover->temperature->number) + 1]),
                     up_maths_new_variable("G"), up_say_form(imagined->value),
                     up_say_form(leftover->value), up_say_form(leftover->temperature), NULL);
}

static UpMaths *say_step(const Imagined *self, Step step) {
  const UpAnalysis *game = self->panels[PANEL_GAME].analysis;
  const UpAnalysis *imagined = self->panels[PANEL_SWITCH].analysis;

  return step == STEP_GAME      ? say_game(game)
         : step == STEP_SWITCH  ? say_switch(imagined)
         : step == STEP_OVERLAY ? say_overlay(game, imagined)
                                : say_leftover(self->panels[PANEL_LEFTOVER].analysis, imagined);
}

/* The user moves first, on a side that wins if there is one. */
static UpOffer *offer_difference(const UpSum *game, const UpAnalysis *imagined, UpOutcome outcome) {
  const UpSide user = outcome == UP_OUTCOME_R ? UP_RIGHT : UP_LEFT;
  g_autoptr(UpForm) negative = up_form_negative(imagined->value);
  g_autoptr(UpPosition) term = up_literal_new(negative);
  g_autoptr(UpSum) difference = up_sum_insert(game, game->n_terms, term);
  UpMaths *challenge = up_sentence(
      outcome == UP_OUTCOME_P
          ? _("The game equals $1. You are $2 and move first in the difference, so you cannot win.")
          : _("The game is not $1. You are $2: move first in the difference, and win to prove it."),
      up_say_form(imagined->value), up_say_side(user), NULL);

  return up_offer_difference(up_sentence(_("Play the Difference"), NULL), challenge, difference,
                             user, user);
}

static void add_offers(Imagined *self) {
  const UpSum *game = self->exhibit.figure->items[0]->sum;
  const UpAnalysis *imagined = self->panels[PANEL_SWITCH].analysis;
  g_autoptr(UpSum) value = up_sum_of_form(imagined->value);

  g_ptr_array_add(self->exhibit.offers,
                  offer_difference(game, imagined, self->panels[PANEL_LEFTOVER].analysis->outcome));
  g_ptr_array_add(self->exhibit.offers,
                  up_offer_figure(up_sentence(_("Compare Them"), NULL), "Comparison", game, value));
}

static void add_switch(Imagined *self, UpWorker *worker, UpValue g) {
  const UpValue imagined = up_value_imagined_switch(worker, g);
  const UpValue leftover = up_value_subtract(worker, g, imagined);

  self->n_panels = N_PANELS;
  self->exhibit.n_steps = N_STEPS;
  const Step step = up_exhibit_step(&self->exhibit);
  self->panels[PANEL_SWITCH] =
      (UpPanel){up_value_analyse(worker, imagined), .name = up_sentence(_("Imagined"), NULL),
                .withheld = step < STEP_SWITCH};
  self->panels[PANEL_LEFTOVER] =
      (UpPanel){up_value_analyse(worker, leftover), .name = up_sentence(_("Remainder"), NULL),
                .withheld = step < STEP_LEFTOVER};
  self->panels[PANEL_GAME].ghost = up_analysis_ref(self->panels[PANEL_SWITCH].analysis);
  self->panels[PANEL_GAME].shows_ghost = step >= STEP_OVERLAY;
  self->exhibit.sentence = say_step(self, step);
  add_offers(self);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  Imagined *self = (Imagined *)exhibit;
  const UpValue g = up_solve_value(call->worker, call->figure->items[0]->sum);
  UpAnalysis *game = up_value_analyse(call->worker, g);

  self->n_panels = 1;
  self->panels[PANEL_GAME] = (UpPanel){game, .name = up_maths_new_variable("G")};
  if (!up_value_is_number(call->worker, g))
    add_switch(self, call->worker, g);
  else
    exhibit->sentence = up_sentence(
        _("$1 is the number $2. Its temperature, $3, is below 0, so there is no fight and no "
          "switch to imagine. It is exactly its mean, and nothing is left over."),
        up_maths_new_variable("G"), up_say_form(game->value), up_say_form(game->temperature), NULL);
  return true;
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  return up_panel_describe(&((const Imagined *)exhibit)->panels[part->index]);
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const Imagined *self = (const Imagined *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  up_panels_side_by_side(sketch, exhibit, self->panels, self->n_panels, aspect);
  return up_sketch_finish(sketch);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpPanel *panel = &((const Imagined *)exhibit)->panels[part->index];
  if (panel->withheld)
    return;

  g_autoptr(UpResult) value = up_result_new_value(panel->analysis->value);
  g_ptr_array_add(offers, up_heat_offer(exhibit, up_sentence(_("Build Its Thermograph"), NULL),
                                        "BuildThermograph", value->sum));
  if (part->index == PANEL_LEFTOVER)
    g_ptr_array_add(offers, up_heat_offer(exhibit, up_sentence(_("Imagine Its Switch"), NULL),
                                          exhibit->kind->name, value->sum));
}

static void clear(UpExhibit *exhibit) {
  for (guint i = 0; i < N_PANELS; i++)
    up_panel_clear(&((Imagined *)exhibit)->panels[i]);
}

const UpExhibitKind up_imagined_switch_exhibit = {
    .name = "ImaginedSwitch",
    .title = N_("The Imagined Switch"),
    .hint = N_("All are drawn to one scale. Click one to build it from its options."),
    .switches = (const UpSwitch[]){UP_FLIP_SWITCH, {0}},
    .is_argument = true,
    .size = sizeof(Imagined),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
