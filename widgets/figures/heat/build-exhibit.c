#include "widgets/figures/heat/build-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_NAMED_STRETCHES = 4
};

static UpMaths *say_source(const UpConstruction *built) {
  static const char *const reasons[] = {
      [UP_BUILT_FROM_ITSELF] = N_("The thermograph of $1 is built from those of its options, "
                                  "which are drawn here on the same axes."),
      [UP_BUILT_FROM_CANONICAL] =
          N_("The thermograph of $1 is built from those of its options. These are the options of "
             "its canonical form, not its own moves: equal games have the same thermograph, and "
             "that form is the simplest."),
      [UP_BUILT_FROM_FEWER] =
          N_("$1 has too many moves to draw, so these are the thermographs of its canonical "
             "form’s options. Equal games have the same thermograph, so either will do."),
      [UP_BUILT_FROM_MOVES] =
          N_("These are the thermographs of the moves in $1 as it stands, one for each value. "
             "Equal games have the same thermograph, so its canonical form would give the same."),
  };

  return up_sentence(_(reasons[built->source]), up_maths_new_variable("G"), NULL);
}

static UpMaths *say_shear(UpSide side) {
  return up_sentence(side == UP_LEFT
                         ? _("At temperature $1 Left pays a tax of $1 to move. That takes $1 from "
                             "each of her walls: an upright stretch leans over, and a sloping one "
                             "stands upright. At 0 nothing moves.")
                         : _("Right pays the same tax, and what he pays is Left’s gain. That adds "
                             "$1 to each of his walls, so they lean the other way."),
                     up_maths_new_variable("t"), NULL);
}

guint up_build_stretch_end(const UpScaffold *scaffold, guint corner) {
  guint end = corner + 1;

  while (end < scaffold->wall.n_points && scaffold->leaders[end] == scaffold->leaders[corner])
    end++;
  return end;
}

static UpMaths *say_leader(const UpConstruction *built, UpSide side, guint corner) {
  return up_heat_say_letter(up_build_letter(built, side, built->scaffold[side].leaders[corner]));
}

/* The first few stretches always have leaders that are shown. */
static UpMaths *say_leaders(const UpConstruction *built, UpSide side) {
  G_STATIC_ASSERT((int)MOST_NAMED_STRETCHES <= (int)UP_SCAFFOLD_SHOWN);
  const UpScaffold *scaffold = &built->scaffold[side];
  guint corner = up_build_stretch_end(scaffold, 0);
  if (corner == scaffold->wall.n_points)
    return up_sentence(_("$1 gives all of it."), say_leader(built, side, 0), NULL);

  UpMaths *words = up_sentence(_("$1 gives it at first"), say_leader(built, side, 0), NULL);
  for (guint named = 1; named < MOST_NAMED_STRETCHES && corner < scaffold->wall.n_points; named++) {
    words =
        up_sentence(_("$1, then $2 from temperature $3"), words, say_leader(built, side, corner),
                    up_heat_say_number(scaffold->wall.points[corner].temperature), NULL);
    corner = up_build_stretch_end(scaffold, corner);
  }
  return up_sentence(corner < scaffold->wall.n_points ? _("$1, and so on.") : "$1.", words, NULL);
}

static UpMaths *say_scaffold(const UpConstruction *built, UpSide side) {
  if (built->scaffold[side].n_options == 1)
    return up_sentence(side == UP_LEFT
                           ? _("Left’s scaffold is the best that she can get at each temperature. "
                               "Here $1 is all that she has, so its taxed wall is her scaffold.")
                           : _("Right’s scaffold is the best that he can get at each temperature. "
                               "Here $1 is all that he has, so its taxed wall is his scaffold."),
                       say_leader(built, side, 0), NULL);
  return up_sentence(side == UP_LEFT ? _("At each temperature Left takes the greatest of her taxed "
                                         "walls, and that is her scaffold. $1")
                                     : _("At each temperature Right takes the least of his taxed "
                                         "walls, and that is his scaffold. $1"),
                     say_leaders(built, side), NULL);
}

/* Each of these has three wordings: for a number, for a tepid game, and for a hot one. */
static UpMaths *say_by_temperature(const UpAnalysis *analysis, const char *const patterns[3]) {
  return up_sentence(_(patterns[mpq_sgn(analysis->temperature->number) + 1]),
                     up_say_form(analysis->temperature), up_say_form(analysis->mean),
                     up_say_form(analysis->stop[UP_LEFT]), up_say_form(analysis->stop[UP_RIGHT]),
                     up_maths_new_variable("G"), NULL);
}

static const char *const meetings[] = {
    N_("The scaffolds first meet at the value $2 and the temperature $1. That is below 0, as $5 is "
       "a number: the players must be paid before they will move in it."),
    N_("The scaffolds first meet at the value $2 and the temperature 0. Even with no tax, moving "
       "first gains nothing that a number can measure."),
    N_("The scaffolds first meet at the value $2 and the temperature $1. Below that, each player "
       "does better by moving first than by waiting."),
};

static const char *const readings[] = {
    N_("The mast stands at the mean, $2, and starts at the temperature, $1. At 0 there is only the "
       "mast, so both stops are $2 too: $5 is that number."),
    N_("The mast stands at the mean, $2, and starts at the temperature, 0. Both stops are $2 too, "
       "so $5 is tepid: it differs from $2 by an infinitesimal."),
    N_("With no tax the walls give the stops: $3 if Left starts, and $4 if Right does. The mast "
       "stands at the mean, $2, and starts at the temperature, $1."),
};

static UpMaths *say_stage(const UpConstruction *built, UpBuildStage stage) {
  switch (stage) {
  case UP_BUILD_OPTIONS:
    return say_source(built);
  case UP_BUILD_WALLS:
    return up_sentence(_("After Left has moved it is Right’s turn, so only the right wall of each "
                         "of her options matters, with its mast. Of Right’s options, only the left "
                         "walls matter."),
                       NULL);
  case UP_BUILD_SHEAR_LEFT:
  case UP_BUILD_SHEAR_RIGHT:
    return say_shear(stage == UP_BUILD_SHEAR_LEFT ? UP_LEFT : UP_RIGHT);
  case UP_BUILD_SCAFFOLD_LEFT:
  case UP_BUILD_SCAFFOLD_RIGHT:
    return say_scaffold(built, stage == UP_BUILD_SCAFFOLD_LEFT ? UP_LEFT : UP_RIGHT);
  case UP_BUILD_MEETING:
    return say_by_temperature(built->analysis, meetings);
  case UP_BUILD_MAST:
    return up_sentence(
        built->source == UP_BUILT_FROM_NOTHING
            ? _("$1 is the integer $2. Nobody gains by moving in an integer, so it "
                "needs no scaffolds: by definition its thermograph is a bare mast, "
                "from the lowest temperature up.")
            : _("Above the meeting nobody gains by moving, so the value stays at "
                "$2: that is the mast. Below it, the scaffolds are the walls of $1."),
        up_maths_new_variable("G"), up_say_form(built->analysis->mean), NULL);
  default:
    return say_by_temperature(built->analysis, readings);
  }
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  UpBuildExhibit *self = (UpBuildExhibit *)exhibit;
  const UpSum *game = call->figure->items[0]->sum;

  self->built =
      up_construction_new(call->worker, game, up_settings_is_on(call->settings, "every-move"));
  if (up_worker_should_stop(call->worker))
    return true;

  const UpBuildStage first =
      self->built->source == UP_BUILT_FROM_NOTHING ? UP_BUILD_MAST : UP_BUILD_OPTIONS;
  exhibit->n_steps = UP_BUILD_N_STAGES - first;
  self->stage = first + up_exhibit_step(exhibit);
  exhibit->sentence = say_stage(self->built, self->stage);
  g_ptr_array_add(exhibit->offers,
                  up_heat_offer(exhibit, up_sentence(_("Cool It"), NULL), "Cooling", game));
  return true;
}

UpMaths *up_build_describe(const UpExhibit *exhibit, const UpPart *part) {
  const UpBuildExhibit *self = (const UpBuildExhibit *)exhibit;
  const UpAnalysis *option = self->built->scaffold[part->side].shown[part->index].analysis;
  return up_sentence(_("$1’s option $2, $3: stops $4 and $5, $6"), up_say_side(part->side),
                     up_heat_say_letter(up_build_letter(self->built, part->side, part->index)),
                     up_say_form(option->value), up_say_form(option->stop[UP_LEFT]),
                     up_say_form(option->stop[UP_RIGHT]), up_heat_say_readings(option), NULL);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {

  const UpScaffold *scaffold = &((const UpBuildExhibit *)exhibit)->built->scaffold[part->side];
  const UpSum *after = scaffold->shown[part->index].after;
  UpOffer *build = up_heat_offer(exhibit, up_sentence(_("Build Its Thermograph"), NULL),
                                 exhibit->kind->name, after);
  g_autoptr(UpSettings) flipped = build->settings;

  build->settings = up_settings_with_switch(flipped, "every-move",
                                            up_settings_is_on(exhibit->settings, "every-move"));
  g_ptr_array_add(offers, build);
  g_ptr_array_add(offers,
                  up_heat_offer(exhibit, up_sentence(_("Cool It"), NULL), "Cooling", after));
}

static void clear(UpExhibit *exhibit) {
  up_construction_free(((UpBuildExhibit *)exhibit)->built);
}

const UpExhibitKind up_build_thermograph_exhibit = {
    .name = "BuildThermograph",
    .title = N_("Building a Thermograph"),
    .hint = N_("Temperature runs up the page, and value across it. Click an option to build its "
               "own thermograph."),
    .switches =
        (const UpSwitch[]){{"every-move", N_("Every Move"),
                            N_("Use the game’s own moves, and not those of its canonical form")},
                           UP_FLIP_SWITCH,
                           {0}},
    .is_argument = true,
    .size = sizeof(UpBuildExhibit),
    .compute = compute,
    .draw = up_build_draw,
    .offer = offer,
    .clear = clear,
};
