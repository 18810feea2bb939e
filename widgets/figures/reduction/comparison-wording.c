#include "engine/language/sentence.h"
#include "engine/rules/literal.h"
#include "widgets/figures/reduction/comparison-figure.h"

#include <glib/gi18n-lib.h>

static UpMaths *say_symbol(UpSymbol symbol) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_symbol(builder, symbol);
  return up_maths_builder_finish(builder);
}

/* Takes the sign. */
static UpMaths *say_pair(UpMaths *sign) {
  return up_sentence("$1$2$3", up_maths_new_variable("G"), sign, up_maths_new_variable("H"), NULL);
}

UpMaths *up_say_difference(void) {
  return say_pair(say_symbol(UP_SYMBOL_MINUS));
}

static UpMaths *say_negative_of_h(void) {
  return up_sentence("$1$2", say_symbol(UP_SYMBOL_NEGATIVE), up_maths_new_variable("H"), NULL);
}

/* The move is made in `sum`, which has the terms of the difference. */
static UpMaths *say_move(const UpComparison *self, const UpSum *sum, const UpMove *move) {
  UpForm *before = up_position_form(sum->terms[move->term]);
  UpMaths *where =
      move->term < self->games[0]->n_terms ? up_maths_new_variable("G") : say_negative_of_h();

  if (before != NULL) {
    g_autoptr(UpForm) after = up_form_option(before, move->side, move->cells[0]);

    return up_sentence(_("the move from $1 to $2 in $3"), up_say_form(before), up_say_form(after),
                       where, NULL);
  }

  g_autofree char *text = sum->n_terms > 2 ? up_sum_move_text(sum, move) : g_strdup(move->text);
  return up_sentence(_("the move $1 in $2"), up_maths_new_word(text), where, NULL);
}

static UpMaths *say_opening(const UpComparison *self, UpSide side) {
  const UpOpening *opening = &self->openings[side];
  const UpSide other = up_opponent(side);

  if (opening->move == NULL)
    return up_sentence(_("$1 has no move, and so loses moving first: $2 wins moving second."),
                       up_say_side(side), up_say_side(other), NULL);
  if (opening->wins)
    return up_sentence(_("$1 wins moving first, by $3. So $2 loses moving second."),
                       up_say_side(side), up_say_side(other),
                       say_move(self, self->difference, opening->move), NULL);

  g_autoptr(UpSum) after = up_sum_play(self->difference, opening->move, NULL);
  return up_sentence(_("$1 loses moving first: $2 has a winning answer to every move, and so wins "
                       "moving second. For instance, $3 is met by $4."),
                     up_say_side(side), up_say_side(other),
                     say_move(self, self->difference, opening->move),
                     say_move(self, after, opening->answer), NULL);
}

static UpMaths *say_conclusion(const UpComparison *self) {
  static const char *const patterns[] = {
      [UP_EQUAL] = N_("Whoever starts $1 loses, so $2: either can replace the other in any sum."),
      [UP_GREATER] = N_("Left wins $1 whoever starts, so $2: Left would rather have $3 than $4."),
      [UP_LESS] = N_("Right wins $1 whoever starts, so $2: Right would rather have $3 than $4."),
      [UP_CONFUSED] = N_("Whoever starts $1 wins, so $2: they are confused, and which is better "
                         "depends on the rest of the sum."),
  };

  return up_sentence(_(patterns[self->relation]), up_say_difference(),
                     say_pair(up_say_relation(self->relation)), up_maths_new_variable("G"),
                     up_maths_new_variable("H"), NULL);
}

UpMaths *up_say_comparison(const UpComparison *comparison, UpComparisonStep step) {
  if (step == UP_COMPARISON_CONCLUSION)
    return say_conclusion(comparison);
  if (step != UP_COMPARISON_DIFFERENCE)
    return say_opening(comparison, step == UP_COMPARISON_LEFT_STARTS ? UP_LEFT : UP_RIGHT);
  return up_sentence(
      _("To see why $1, play the difference $2. It is $3 beside $4, which is $5 with "
        "the players’ roles swapped. Who wins it?"),
      say_pair(up_say_relation(comparison->relation)), up_say_difference(),
      up_maths_new_variable("G"), say_negative_of_h(), up_maths_new_variable("H"), NULL);
}

UpMaths *up_say_comparison_challenge(const UpComparison *comparison, UpSide user, UpSide first) {
  const bool can_win = comparison->openings[first].wins == (user == first);

  return up_sentence(can_win ? _("The claim is that $1. You are $2 in $3, and $4 starts. If the "
                                 "claim is true, you can win.")
                             : _("The claim is that $1. You are $2 in $3, and $4 starts. If the "
                                 "claim is true, you cannot win."),
                     say_pair(up_say_relation(comparison->relation)), up_say_side(user),
                     up_say_difference(), up_say_side(first), NULL);
}
