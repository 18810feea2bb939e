#include "engine/explain/difference.h"
#include "widgets/figures/exhibit.h"
#include "widgets/figures/reduction/simplification-figure.h"
#include "widgets/figures/reduction/wording.h"

#include <glib/gi18n-lib.h>

#define WHOLE_TREE "whole-tree"
#define NO_DOTS "no-dots"

typedef struct {
  UpExhibit exhibit;
  UpSimplification *simplification;
} Simplification;

/* The reason says that `side` wins the difference moving second, so the doubter starts. An equality
 * says it of both players. */
static void offer_difference(UpExhibit *exhibit, UpWorker *worker, const UpReason *reason) {
  g_autoptr(UpSum) difference = up_difference_game(worker, reason->better, reason->worse);

  for (UpSide doubter = UP_LEFT; doubter <= UP_RIGHT; doubter++)
    if (reason->option == NULL || doubter != reason->side)
      g_ptr_array_add(
          exhibit->offers,
          up_offer_difference(up_sentence(_("Doubt It as $1"), up_say_side(doubter), NULL),
                              up_say_challenge(reason, doubter), difference, doubter, doubter));
  g_ptr_array_add(exhibit->offers, up_offer_figure(up_sentence(_("Compare"), NULL), "Comparison",
                                                   reason->better, reason->worse));
}

static UpPart find_spotlight(const UpStepScene *scene) {
  UpPart part = {UP_PART_ITEM, .index = 0};

  for (guint i = 0; i < scene->nodes->len; i++) {
    const UpCast cast = up_scene_node(scene, i)->cast;

    if (cast == UP_CAST_HOST || cast == UP_CAST_REMOVED)
      part.index = i;
    if (cast == UP_CAST_REMOVED)
      break;
  }
  return part;
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  Simplification *self = (Simplification *)exhibit;
  const UpSettings *settings = call->settings;
  const UpSimplificationRequest request = {
      call->figure->items[0]->sum, (const char *const *)settings->choices,
      settings->has_step ? settings->step : 0, up_settings_is_on(settings, WHOLE_TREE)};

  self->simplification = up_simplification_new(call->worker, &request);
  if (up_worker_should_stop(call->worker))
    return false;

  const UpStepScene *scene = up_simplification_scene(self->simplification);
  exhibit->n_steps = self->simplification->n_steps;
  exhibit->sentence = up_say_simplification(self->simplification);
  exhibit->spotlight = find_spotlight(scene);
  if (!scene->is_opening)
    offer_difference(exhibit, call->worker, &scene->reason);
  if (self->simplification->n_chosen > 0) {
    g_autoptr(UpSettings) usual = up_settings_with_choices(settings, (const char *const[]){NULL});

    g_ptr_array_add(exhibit->offers, up_offer_settings(up_sentence(_("Usual Order"), NULL),
                                                       up_settings_with_step(usual, 0)));
  }
  return true;
}

/* Nothing can be clicked on a page. */
static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  return up_simplification_figure_new(((const Simplification *)exhibit)->simplification,
                                      aspect > 0 && !up_settings_is_on(exhibit->settings, NO_DOTS),
                                      aspect);
}

/* A choice forgets those that were made for the same step or a later one. */
static UpSettings *settings_with_choice(const UpSettings *settings, const char *choice) {
  const guint step = up_choice_step(choice);
  g_autoptr(GPtrArray) choices = g_ptr_array_new();

  for (char **earlier = settings->choices; *earlier != NULL; earlier++)
    if (up_choice_step(*earlier) < step)
      g_ptr_array_add(choices, *earlier);
  g_ptr_array_add(choices, (char *)choice);
  g_ptr_array_add(choices, NULL);

  g_autoptr(UpSettings) chosen =
      up_settings_with_choices(settings, (const char *const *)choices->pdata);
  return up_settings_with_step(chosen, step - 1);
}

static void offer_own_simplification(const UpSceneNode *node, GPtrArray *offers) {
  g_autoptr(UpSum) game =
      node->origin != NULL ? up_sum_ref(node->origin->game) : up_sum_of_form(node->form);

  g_ptr_array_add(offers, up_offer_figure(up_sentence(_("Simplify It by Itself"), NULL),
                                          "Simplification", game, NULL));
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const UpStepScene *scene =
      up_simplification_scene(((const Simplification *)exhibit)->simplification);

  if (part->index >= scene->nodes->len)
    return;

  const UpSceneNode *node = up_scene_node(scene, part->index);
  for (UpRewriteKind kind = 0; kind < UP_N_CHOSEN_REWRITES; kind++)
    if (node->choices[kind] != NULL)
      g_ptr_array_add(
          offers, up_offer_settings(up_sentence(up_rewrite_title(kind), NULL),
                                    settings_with_choice(exhibit->settings, node->choices[kind])));
  if (node->n_omitted > 0 && !up_settings_is_on(exhibit->settings, WHOLE_TREE))
    g_ptr_array_add(
        offers, up_offer_settings(up_sentence(_("Show the Whole Tree"), NULL),
                                  up_settings_with_switch(exhibit->settings, WHOLE_TREE, true)));
  if (node->n_omitted == 0 && part->index > 0 && (node->origin != NULL || !node->is_settled))
    offer_own_simplification(node, offers);
}

static void clear(UpExhibit *exhibit) {
  up_simplification_free(((Simplification *)exhibit)->simplification);
}

const UpExhibitKind up_simplification_exhibit = {
    .name = "Simplification",
    .title = N_("Simplification"),
    .hint = N_("Step through it, or click an option with a dot to make it the next step."),
    .switches = (const UpSwitch[]){{WHOLE_TREE, N_("Whole Tree"),
                                    N_("Draw the tree even where it does not fit the screen")},
                                   {NO_DOTS, N_("Next Steps"),
                                    N_("Put a dot wherever the next step can be made")},
                                   {0}},
    .is_argument = true,
    .size = sizeof(Simplification),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
