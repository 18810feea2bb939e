/* MirrorStrategy(G). The choices name the first player's moves, and after them the game plays
 * itself out. */
#include "engine/explain/grundy/strategies.h"
#include "engine/language/sentence.h"
#include "widgets/figures/poset/diagram-figure.h"

#include <glib/gi18n-lib.h>

/* Step 2n + 1 is the first player's move n, and the next is its reply. */
typedef struct {
  UpExhibit exhibit;
  UpPosition *position;
  guint twins[UP_LIMIT_POSET_ELEMENTS];
  guint moves[UP_LIMIT_POSET_ELEMENTS / 2];
  guint n_moves;
  UpDiagramLook look;
} Mirror;

static const UpOrder *order_of(const UpExhibit *exhibit) {
  return up_position_order(((const Mirror *)exhibit)->position);
}

static const char *name_of(const UpExhibit *exhibit, guint element) {
  return order_of(exhibit)->diagram->elements[element].name;
}

static UpMaths *say(const UpExhibit *exhibit, guint element) {
  return up_maths_new_word(name_of(exhibit, element));
}

/* One from fairly high up, so that the game lasts a few moves. */
static guint own_move(const UpElements *takeable) {
  guint skipped = 2 * up_elements_count(takeable) / 3;
  guint element = up_elements_from(takeable, 0);

  while (skipped-- > 0)
    element = up_elements_from(takeable, element + 1);
  return element;
}

static void play_out(Mirror *self) {
  const UpOrder *order = order_of(&self->exhibit);
  const char *const *choice = (const char *const *)self->exhibit.settings->choices;

  for (UpElements takeable = up_order_takeable(order); !up_elements_are_none(&takeable);) {
    guint element = *choice != NULL ? up_diagram_find(order->diagram, *choice++) : UP_NO_ELEMENT;

    if (!up_elements_has(&takeable, element))
      element = own_move(&takeable);
    self->moves[self->n_moves++] = element;
    up_elements_remove(&takeable, &order->diagram->above[element]);
    up_elements_remove(&takeable, &order->diagram->above[self->twins[element]]);
  }
}

static guint move_at(const Mirror *self, guint step) {
  const guint element = self->moves[(step - 1) / 2];

  return step % 2 == 1 ? element : self->twins[element];
}

static UpDiagramLook look_at(const Mirror *self, guint step) {
  const UpOrder *order = order_of(&self->exhibit);
  UpDiagramLook look = {.left = order->left};

  for (guint i = 1; i <= step; i++) {
    const UpElements bite = up_diagram_bite(order->diagram, &look.left, move_at(self, i));

    if (i + 1 - step % 2 >= step) {
      look.going[i % 2 == 1 ? UP_LEFT : UP_RIGHT] = bite;
      up_elements_put(&look.chosen, move_at(self, i));
    }
    up_elements_remove(&look.left, &bite);
  }
  return look;
}

static UpMaths *say_step(const Mirror *self, guint step) {
  const UpExhibit *exhibit = &self->exhibit;

  if (step == 0)
    return up_sentence(
        _("The position is two copies of one poset, and a move in one leaves the other "
          "as it is. The second player wins by keeping them alike."),
        NULL);
  if (step % 2 == 1)
    return up_sentence(
        _("The first player takes $1. Its twin $2 is still there, because the copies "
          "were alike."),
        say(exhibit, move_at(self, step)), say(exhibit, move_at(self, step + 1)), NULL);
  return up_sentence(
      step < 2 * self->n_moves
          ? _("The second player takes $1, and the copies are alike again.")
          : _("The second player takes $1. Every move had its reply, so it is the first "
              "player who has none left, and loses."),
      say(exhibit, move_at(self, step)), NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Mirror *self = (Mirror *)exhibit;
  g_autoptr(UpPosition) given =
      up_sum_need_order(call->figure->items[0]->sum, exhibit->kind->name, error);

  self->position = given != NULL ? up_order_mirrored(given, self->twins, error) : NULL;
  if (self->position == NULL)
    return false;
  up_diagram_places(order_of(exhibit)->diagram);
  play_out(self);
  exhibit->n_steps = 2 * self->n_moves + 1;
  exhibit->own_step = 2 * MIN(self->n_moves, g_strv_length(exhibit->settings->choices));
  self->look = look_at(self, up_exhibit_step(exhibit));
  exhibit->sentence = say_step(self, up_exhibit_step(exhibit));
  g_ptr_array_add(exhibit->offers,
                  up_offer_play(up_sentence(_("Play Second"), NULL), up_sum_new(&self->position, 1),
                                UP_RIGHT, UP_LEFT));
  return true;
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  if (up_diagram_is_poison(order_of(exhibit)->diagram, part->index))
    return up_sentence(_("$1, the poison"), say(exhibit, part->index), NULL);
  return up_sentence(_("$1, the twin of $2"), say(exhibit, part->index),
                     say(exhibit, ((const Mirror *)exhibit)->twins[part->index]), NULL);
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect G_GNUC_UNUSED) {
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  up_sketch_diagram(sketch, 0, (UpPoint){0}, order_of(exhibit), &((const Mirror *)exhibit)->look);
  return up_sketch_finish(sketch);
}

/* A click is the first player's next move, and it gets its reply. */
static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Mirror *self = (const Mirror *)exhibit;
  const guint n_played = (up_exhibit_step(exhibit) + 1) / 2;
  const UpDiagramLook look = look_at(self, 2 * n_played);
  g_autofree const char **names = g_new0(const char *, n_played + 2);

  if (!up_elements_has(&look.left, part->index) ||
      up_diagram_is_poison(order_of(exhibit)->diagram, part->index))
    return;
  for (guint i = 0; i <= n_played; i++)
    names[i] = name_of(exhibit, i < n_played ? self->moves[i] : part->index);

  g_autoptr(UpSettings) chosen = up_settings_with_choices(exhibit->settings, names);
  g_ptr_array_add(offers, up_offer_settings(up_sentence(_("Take It"), NULL),
                                            up_settings_for_step(chosen, 2 * n_played + 2)));
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((Mirror *)exhibit)->position, up_position_unref);
}

const UpExhibitKind up_mirror_exhibit = {
    .name = "MirrorStrategy",
    .title = N_("The Mirror Strategy"),
    .hint = N_("The first player’s bite is blue, and the reply is red. Click an element to take it "
               "yourself."),
    .size = sizeof(Mirror),
    .invitation = N_("Mirror Two Copies"),
    .suits = up_sum_has_order,
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
