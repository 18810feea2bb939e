/* StrategyStealing(G), after David Gale. A choice is the name of a reply to suppose. */
#include "engine/explain/grundy/strategies.h"
#include "engine/language/sentence.h"
#include "widgets/figures/poset/diagram-figure.h"

#include <glib/gi18n-lib.h>

typedef enum {
  STEP_TOP,
  STEP_NIBBLE,
  STEP_REPLY,
  STEP_THEFT,
  STEP_VERDICT,
  N_STEPS,
} Step;

typedef struct {
  UpExhibit exhibit;
  UpPosition *position;
  UpTheft theft;
  guint supposed; /* the reply on view, or UP_NO_ELEMENT if the top is all that can be taken */
} Stealing;

static const UpOrder *order_of(const UpExhibit *exhibit) {
  return up_position_order(((const Stealing *)exhibit)->position);
}

static UpMaths *say(const UpExhibit *exhibit, guint element) {
  return up_maths_new_word(order_of(exhibit)->diagram->elements[element].name);
}

static bool is_reply(const Stealing *self, guint element) {
  const UpElements takeable = up_order_takeable(order_of(&self->exhibit));

  return up_elements_has(&takeable, element) && element != self->theft.top;
}

static guint find_supposed(const Stealing *self) {
  const UpOrder *order = order_of(&self->exhibit);
  const char *choice = self->exhibit.settings->choices[0];
  const guint chosen = choice != NULL ? up_diagram_find(order->diagram, choice) : UP_NO_ELEMENT;
  guint supposed = is_reply(self, chosen) ? chosen : self->theft.reply;

  for (guint i = order->diagram->size; supposed == UP_NO_ELEMENT && i-- > 0;)
    supposed = is_reply(self, i) ? i : UP_NO_ELEMENT;
  return supposed;
}

static UpMaths *say_step(const Stealing *self, Step step) {
  const UpExhibit *exhibit = &self->exhibit;
  const guint top = self->theft.top;

  if (step == STEP_TOP)
    return up_sentence(
        _("$1 lies above every other element. So whatever the first move is, it takes "
          "$1 too."),
        say(exhibit, top), NULL);
  if (step == STEP_NIBBLE)
    return up_sentence(
        _("Let the first player take $1 alone. Either that wins, or the second player "
          "has a winning reply."),
        say(exhibit, top), NULL);
  if (step == STEP_REPLY && self->supposed != UP_NO_ELEMENT)
    return up_sentence(_("Suppose that $1 is such a reply. Then whoever must move in what is left "
                         "loses."),
                       say(exhibit, self->supposed), NULL);
  if (step == STEP_THEFT && self->supposed != UP_NO_ELEMENT)
    return up_sentence(
        _("But the first player can open with $1, which takes $2 as well. That leaves "
          "the very same position, to the opponent."),
        say(exhibit, self->supposed), say(exhibit, top), NULL);
  return up_sentence(self->theft.reply != UP_NO_ELEMENT
                         ? _("So the first player wins either way. The argument does not say how: "
                             "here a search finds that the reply $1 can be stolen.")
                         : _("So the first player wins either way. The argument does not say how: "
                             "here a search finds that taking $1 alone wins."),
                     say(exhibit, self->theft.reply != UP_NO_ELEMENT ? self->theft.reply : top),
                     NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Stealing *self = (Stealing *)exhibit;
  const UpSum *game = call->figure->items[0]->sum;

  self->position = up_sum_need_order(game, exhibit->kind->name, error);
  if (self->position == NULL || !up_theft_find(call->worker, self->position, &self->theft, error))
    return false;
  up_diagram_places(order_of(exhibit)->diagram);
  self->supposed = find_supposed(self);
  exhibit->n_steps = self->supposed != UP_NO_ELEMENT ? N_STEPS : STEP_REPLY + 1;
  exhibit->sentence = say_step(self, up_exhibit_step(exhibit));
  g_ptr_array_add(exhibit->offers, up_offer_play(up_sentence(_("Play Second"), NULL),
                                                 up_sum_ref(game), UP_RIGHT, UP_LEFT));
  return true;
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  return say(exhibit, part->index);
}

static void take(const UpOrder *order, UpDiagramLook *look, UpSide side, guint element) {
  look->going[side] = up_diagram_bite(order->diagram, &look->left, element);
  up_elements_remove(&look->left, &look->going[side]);
  up_elements_put(&look->chosen, element);
}

static void add_caption(UpSketch *sketch, UpRect place, UpMaths *caption) {
  up_sketch_label_within(sketch, up_type_maths(caption, 10),
                         (UpRect){place.x - 14, up_rect_bottom(place) + 6, place.width + 28, 14},
                         UP_ANCHOR_CENTRE, UP_ROLE_INK);
}

/* The game in two moves is on the left, and the game in one on the right. */
static UpFigure *draw(const UpExhibit *exhibit, double aspect G_GNUC_UNUSED) {
  const Stealing *self = (const Stealing *)exhibit;
  const UpOrder *order = order_of(exhibit);
  const Step step = up_exhibit_step(exhibit);
  const guint reply = step == STEP_VERDICT ? self->theft.reply : self->supposed;
  const bool has_reply = step >= STEP_REPLY && reply != UP_NO_ELEMENT;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  UpDiagramLook slow = {.left = order->left};
  UpDiagramLook quick = slow;

  up_elements_put(&slow.chosen, self->theft.top);
  if (step >= STEP_NIBBLE)
    take(order, &slow, UP_LEFT, self->theft.top);
  if (has_reply)
    take(order, &slow, UP_RIGHT, reply);

  const UpRect first = up_sketch_diagram(sketch, 0, (UpPoint){0}, order, &slow);
  const UpRect second = up_rect_move(first, (UpPoint){first.width + 44, 0});
  up_sketch_reserve(sketch, up_rect_grow(up_rect_union(first, second), 20));
  if (step >= STEP_NIBBLE)
    add_caption(sketch, first,
                has_reply ? up_sentence(_("$1, then $2"), say(exhibit, self->theft.top),
                                        say(exhibit, reply), NULL)
                          : up_sentence(_("$1 alone"), say(exhibit, self->theft.top), NULL));
  if (has_reply && step >= STEP_THEFT) {
    take(order, &quick, UP_LEFT, reply);
    add_caption(sketch, second, up_sentence(_("$1 at once"), say(exhibit, reply), NULL));
  }
  up_sketch_diagram(sketch, 1, (UpPoint){second.x, second.y}, order, &quick);
  return up_sketch_finish(sketch);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  if (!is_reply((const Stealing *)exhibit, part->index))
    return;

  const char *name = order_of(exhibit)->diagram->elements[part->index].name;
  g_autoptr(UpSettings) chosen = up_settings_with_choice(exhibit->settings, 0, name);
  g_ptr_array_add(offers, up_offer_settings(up_sentence(_("Suppose This Reply"), NULL),
                                            up_settings_for_step(chosen, STEP_THEFT)));
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((Stealing *)exhibit)->position, up_position_unref);
}

const UpExhibitKind up_stealing_exhibit = {
    .name = "StrategyStealing",
    .title = N_("Strategy Stealing"),
    .hint =
        N_("The first player’s bite is blue, and the second’s is red. Click an element to suppose "
           "another reply."),
    .is_argument = true,
    .size = sizeof(Stealing),
    .invitation = N_("Steal a Strategy"),
    .suits = up_sum_has_top,
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
