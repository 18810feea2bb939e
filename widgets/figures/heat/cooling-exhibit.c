#include "widgets/figures/heat/cooling-exhibit.h"

#include "engine/explain/heat/taxes.h"
#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

static const char *choose_pattern(const UpCooling *cooling) {
  const int excess = mpq_cmp(cooling->tax->number, cooling->analysis->temperature->number);
  const int sign = mpq_sgn(cooling->tax->number);

  if (excess < 0)
    return sign < 0 ? _("A tax of $1 pays the players to move, so both want to: the play is worth "
                        "$2 if Left starts, and $3 if Right does.")
           : sign == 0 ? _("With no tax both players want to move. The walls are at the stops: $2 "
                           "if Left starts, and $3 if Right does.")
                       : _("With a tax of $1 on every move, both players still want to move: the "
                           "play is worth $2 if Left starts, and $3 if Right does.");
  if (excess == 0)
    return _(
        "The walls meet at this tax, so the temperature is $1 and the mean is $2. The cooled game "
        "is $5, which differs from the mean only by an infinitesimal.");
  if (up_form_is_number(cooling->analysis->value))
    return _("$6 is the number $2, and its temperature, $4, is below this tax. Nobody gains by "
             "moving in it, and cooling leaves it as it is.");
  return _("A tax of $1 is above the temperature, $4, so nobody gains by moving. The game has "
           "frozen to its mean, $2.");
}

/* A component that is hotter than the tax need not be worth a move: a hotter one comes first. */
static UpMaths *say_components(const UpCooling *cooling, guint n_terms) {
  const guint hot = cooling->n_hot_terms;

  if (hot == 0)
    return up_sentence(_("No component is hotter than the tax."), NULL);
  if (cooling->best[UP_LEFT].urge != UP_URGE_GAINS)
    return up_sentence(_("Yet $1 components are hotter than the tax: their gains cancel out."),
                       up_say_count(hot), NULL);
  if (hot == n_terms)
    return up_sentence(_("Every component is hotter than the tax."), NULL);
  return up_sentence(g_dngettext(GETTEXT_PACKAGE,
                                 "Only $1 of the $2 components is hotter than the tax.",
                                 "Only $1 of the $2 components are hotter than the tax.", hot),
                     up_say_count(hot), up_say_count(n_terms), NULL);
}

static UpMaths *say_cooling(const UpCooling *cooling, const UpSum *game) {
  UpMaths *words = up_sentence(
      choose_pattern(cooling), up_say_form(cooling->tax), up_say_form(cooling->best[UP_LEFT].wall),
      up_say_form(cooling->best[UP_RIGHT].wall), up_say_form(cooling->analysis->temperature),
      up_say_form(cooling->cooled), up_maths_new_variable("G"), NULL);

  if (cooling->n_terms == 0)
    return words;
  return up_sentence("$1 $2", words, say_components(cooling, game->n_terms), NULL);
}

/* The dial decides the tax if it is set, and then the step follows it. */
static UpForm *choose_tax(UpExhibit *exhibit, const UpTaxes *taxes) {
  UpForm *dial = exhibit->settings->dial;
  if (dial == NULL)
    return up_form_ref(g_ptr_array_index(taxes->tour, up_exhibit_step(exhibit)));

  UpForm *tax = mpq_cmp_si(dial->number, -1, 1) <= 0             ? taxes->least
                : mpq_cmp(dial->number, taxes->most->number) > 0 ? taxes->most
                                                                 : dial;
  exhibit->own_step = up_taxes_find(taxes, tax->number);
  return up_form_ref(tax);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  UpCoolingExhibit *self = (UpCoolingExhibit *)exhibit;
  const UpSum *game = call->figure->items[0]->sum;
  g_autoptr(UpTaxes) taxes = up_taxes_new(call->worker, game);
  if (taxes == NULL)
    return true;

  exhibit->n_steps = taxes->tour->len;
  exhibit->dial = (UpDial){N_("Tax"), up_form_ref(taxes->least), up_form_ref(taxes->most),
                           up_form_ref(taxes->stride), choose_tax(exhibit, taxes)};
  self->cooling = up_cooling_new(call->worker, game, exhibit->dial.value->number);
  if (up_worker_should_stop(call->worker))
    return true;

  exhibit->sentence = say_cooling(self->cooling, game);
  g_ptr_array_add(exhibit->offers,
                  up_heat_offer(exhibit, up_sentence(_("Build the Thermograph"), NULL),
                                "BuildThermograph", game));
  return true;
}

UpMaths *up_cooling_say_urge(const UpCoolingExhibit *self, UpSide side) {
  static const char *const urges[] = {
      [UP_URGE_NO_MOVE] = N_("$1 has no move"),
      [UP_URGE_LOSES] = N_("$1 would rather not move"),
      [UP_URGE_EVEN] = N_("$1 can move at no loss"),
      [UP_URGE_GAINS] = N_("$1 wants to move"),
  };

  return up_sentence(_(urges[self->cooling->best[side].urge]), up_say_side(side), NULL);
}

UpMaths *up_cooling_say_move(const UpCoolingExhibit *self, UpSide side) {
  const UpTaxedMove *best = &self->cooling->best[side];
  const UpSum *game = self->exhibit.figure->items[0]->sum;
  if (best->urge == UP_URGE_NO_MOVE)
    return up_sentence(_("The wall is at $1."), up_say_form(best->wall), NULL);

  const bool named = best->move != NULL && up_position_form(game->terms[best->move->term]) == NULL;
  UpMaths *move = named ? up_maths_new_word(best->move->text)
                        : up_sentence(_("to $1"), up_say_form(best->option), NULL);
  if (best->move != NULL && game->n_terms > 1)
    move = up_sentence(_("$1 in component $2"), move, up_say_count(best->move->term + 1), NULL);
  return up_sentence(
      best->urge == UP_URGE_LOSES
          ? _("After tax even the best move, $1, gets $2. That is worse for $4 than $3.")
          : _("After tax the move $1 gets $2."),
      move, up_say_form(best->gets), up_say_form(best->wall), up_say_side(side), NULL);
}

UpMaths *up_cooling_say_state(const UpCooling *cooling, const UpCooledTerm *term) {
  const int excess = mpq_cmp(term->temperature->number, cooling->tax->number);

  return up_sentence(excess > 0 ? _("still hot") : excess == 0 ? _("tepid") : _("frozen"), NULL);
}

UpMaths *up_cooling_describe(const UpExhibit *exhibit, const UpPart *part) {
  const UpCoolingExhibit *self = (const UpCoolingExhibit *)exhibit;
  const UpCooling *cooling = self->cooling;

  switch (part->term) {
  case UP_COOLING_PART_COOLED:
    return up_sentence(_("Cooled by $1: $2"), up_say_form(cooling->tax),
                       up_say_form(cooling->cooled), NULL);
  case UP_COOLING_PART_MOVE:
    return up_sentence("$1. $2", up_cooling_say_urge(self, part->index),
                       up_cooling_say_move(self, part->index), NULL);
  default: {
    const UpCooledTerm *term = &cooling->terms[part->index];

    return up_sentence(_("Component $1, $2: temperature $3, cooled to $4, $5"),
                       up_say_count(term->index + 1), up_say_form(term->value),
                       up_say_form(term->temperature), up_say_form(term->cooled),
                       up_cooling_say_state(cooling, term), NULL);
  }
  }
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpCooling *cooling = ((const UpCoolingExhibit *)exhibit)->cooling;

  if (part->term == UP_COOLING_PART_COOLED) {
    UpOffer *open = up_offer_open(up_sentence(_("Open the Cooled Game"), NULL),
                                  up_result_new_value(cooling->cooled));

    open->heading = N_("Cooled Game");
    open->challenge =
        up_sentence(_("This is $1 cooled by $2."), up_say_form(cooling->analysis->value),
                    up_say_form(cooling->tax), NULL);
    g_ptr_array_add(offers, open);
  } else if (part->term == UP_COOLING_PART_MOVE && cooling->best[part->index].after != NULL) {
    UpOffer *open = up_offer_open(up_sentence(_("Open What the Move Leaves"), NULL),
                                  up_result_new_position(cooling->best[part->index].after));

    open->heading = N_("After the Move");
    open->challenge = up_sentence(_("This is what $1’s best move leaves when the tax is $2."),
                                  up_say_side(part->index), up_say_form(cooling->tax), NULL);
    g_ptr_array_add(offers, open);
  } else if (part->term == UP_COOLING_PART_COMPONENT) {
    const UpSum *game = exhibit->figure->items[0]->sum;
    g_autoptr(UpSum) alone = up_sum_new(&game->terms[cooling->terms[part->index].index], 1);

    g_ptr_array_add(offers, up_heat_offer(exhibit, up_sentence(_("Cool This Component"), NULL),
                                          exhibit->kind->name, alone));
  }
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((UpCoolingExhibit *)exhibit)->cooling, up_cooling_free);
}

const UpExhibitKind up_cooling_exhibit = {
    .name = "Cooling",
    .title = N_("Cooling"),
    .hint = N_("Each move costs its player the tax. Slide the tax, or step from one corner of the "
               "thermograph to the next."),
    .switches = (const UpSwitch[]){UP_FLIP_SWITCH, {0}},
    .size = sizeof(UpCoolingExhibit),
    .compute = compute,
    .draw = up_cooling_draw,
    .offer = offer,
    .clear = clear,
};
