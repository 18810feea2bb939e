/* ComputableClimb(rule, strategy, levels). The steps are the plies of one game. The choices rule=,
 * black= and levels= outrank the arguments, and white= is checks, waiting or zugzwang. */
#include "engine/base/halt.h"
#include "engine/explain/chess/climber.h"
#include "widgets/figures/climb/scene.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_LEVELS = 12,
  LEVELS_STRIDE = 8,
};

typedef struct {
  const char *name;
  const char *title; /* marked for gettext, as is the next */
  const char *words;
  UpTreeStyle style;
  bool waits;
} Method;

static const Method methods[] = {
    {"checks", N_("Checks"), N_("Every move of White’s is a check."), UP_BY_CHECKS, false},
    {"waiting", N_("Waits"),
     N_("White only moves his king to and fro, until Black has walked into a dead end."),
     UP_BY_CHECKS, true},
    {"zugzwang", N_("Follows"), N_("White’s king follows Black’s, who must climb."), UP_BY_ZUGZWANG,
     false},
};

typedef struct {
  UpClimbScene scene;
  const UpTreeRule *rule;
  const Method *method;
  UpClimber climber;
  guint levels;
  guint leaf; /* where Black's strategy leads */
} Duel;

static bool read_arguments(Duel *self, const UpResult *figure, GError **error) {
  self->levels = USUAL_LEVELS;
  self->rule =
      figure->n_items > 0 ? up_tree_rule_find(figure->items[0]->text, error) : up_tree_rules();
  return self->rule != NULL &&
         up_climber_read(figure->n_items > 1 ? figure->items[1]->text : "right", &self->climber,
                         error) &&
         (figure->n_items < 3 || up_option_argument(figure->items[2], _("the number of levels"),
                                                    self->rule->most_levels, &self->levels, error));
}

static void read_choices(Duel *self, const UpSettings *settings) {
  const UpTreeRule *rule = up_tree_rule_find(up_option_text(settings, "rule", ""), NULL);

  self->rule = rule != NULL ? rule : self->rule;
  self->levels =
      MIN(up_option_number(settings, "levels", 1, G_MAXINT, self->levels), self->rule->most_levels);
  up_climber_read(up_option_text(settings, "black", ""), &self->climber, NULL);
  self->method = methods;
  for (guint i = 0; i < G_N_ELEMENTS(methods); i++)
    if (g_str_equal(up_option_text(settings, "white", ""), methods[i].name))
      self->method = &methods[i];
}

static UpEmbedding *build(const Duel *self, const Duel *earlier, GError **error) {
  if (earlier != NULL && earlier->rule == self->rule && earlier->levels == self->levels &&
      earlier->method->style == self->method->style)
    return up_embedding_ref(earlier->scene.moment.ascent->embedding);

  g_autoptr(UpFiniteTree) tree = up_tree_rule_build(self->rule, self->levels, error);
  return tree != NULL ? up_embedding_new(tree, self->method->style, error) : NULL;
}

static UpAscent *play(Duel *self, const UpExhibitCall *call, GError **error) {
  const Duel *earlier = (const Duel *)call->earlier;
  g_autoptr(UpEmbedding) embedding = build(self, earlier, error);

  if (embedding == NULL || !up_worker_charge(call->worker, up_chess_bytes(embedding->chess)))
    return NULL;
  self->leaf = up_climber_leaf(&self->climber, self->rule, embedding->tree);
  if (earlier != NULL && earlier->scene.moment.ascent->embedding == embedding &&
      earlier->leaf == self->leaf && earlier->method == self->method)
    return up_ascent_ref(earlier->scene.moment.ascent);
  return up_ascent_new(call->worker, embedding,
                       &(UpRoute){g_array_index(embedding->node_cells, guint, self->leaf),
                                  .waits = self->method->waits},
                       error);
}

static void add_chip(Duel *self, const char *group, const char *title, bool is_chosen,
                     const char *key, const char *value) {
  up_chips_add(self->scene.chips, group, title, is_chosen,
               up_options_with(self->scene.exhibit.settings, key, value));
}

static void add_turn_chips(Duel *self) {
  const char *turns = self->climber.turns;
  const gsize length = strlen(turns);
  g_autofree char *shorter = g_strndup(turns, length - 1);

  add_chip(self, _("Turns"), turns, true, "black", turns);
  for (const char *turn = "LR"; *turn != '\0' && length < UP_LONGEST_TURNS; turn++) {
    g_autofree char *title = g_strdup_printf("+%c", *turn);
    g_autofree char *longer = g_strdup_printf("%s%c", turns, *turn);

    add_chip(self, _("Turns"), title, false, "black", longer);
  }
  if (length > 1)
    add_chip(self, _("Turns"), _("Shorter"), false, "black", shorter);
}

static void add_sight_chips(Duel *self) {
  static const guint sights[] = {1, 2, 3, 6, UP_FARTHEST_SIGHT};

  for (guint i = 0; i < G_N_ELEMENTS(sights); i++) {
    g_autofree char *title = g_strdup_printf("%u", sights[i]);
    g_autofree char *value = g_strconcat("ahead", title, NULL);

    add_chip(self, _("By"), title, self->climber.sight == sights[i], "black", value);
  }
}

static void add_chips(Duel *self) {
  static const char *const plain[][2] = {
      {"L", N_("Always left")}, {"R", N_("Always right")}, {"LR", N_("Alternates")}};

  for (const UpTreeRule *rule = up_tree_rules(); rule->name != NULL; rule++)
    add_chip(self, _("Tree"), _(rule->title), rule == self->rule, "rule", rule->name);
  for (guint levels = LEVELS_STRIDE / 2; levels <= self->rule->most_levels;
       levels += levels < 2 * LEVELS_STRIDE ? LEVELS_STRIDE / 2 : LEVELS_STRIDE) {
    g_autofree char *text = g_strdup_printf("%u", levels);

    add_chip(self, _("Levels"), text, levels == self->levels, "levels", text);
  }
  for (guint i = 0; i < G_N_ELEMENTS(plain); i++)
    add_chip(self, _("Black"), _(plain[i][1]), g_str_equal(self->climber.turns, plain[i][0]),
             "black", plain[i][0]);
  add_chip(self, _("Black"), _("Looks ahead"), self->climber.sight > 0, "black", "ahead1");
  (self->climber.sight > 0 ? add_sight_chips : add_turn_chips)(self);
  for (guint i = 0; i < G_N_ELEMENTS(methods); i++)
    add_chip(self, _("White"), _(methods[i].title), self->method == &methods[i], "white",
             methods[i].name);
  self->scene.n_chip_rows = 2;
}

static void add_notes(Duel *self) {
  UpClimbScene *scene = &self->scene;
  const UpFiniteTree *tree = scene->moment.ascent->embedding->tree;

  scene->facts[0] = (UpClimbFact){_("Nodes built"), up_say_count(up_finite_tree_size(tree))};
  scene->facts[1] =
      (UpClimbFact){_("Black’s strategy"),
                    up_sentence(scene->moment.ascent->is_mate ? _("loses at level $1")
                                                              : _("goes on past level $1"),
                                up_say_count(up_finite_tree_node(tree, self->leaf)->depth), NULL)};
  scene->notes[0] = g_strdup(_(self->rule->summary));
  scene->notes[1] = g_strdup(
      self->rule->has_computable_branch
          ? _("So some program draws for Black here. Theorems 6 to 9 of Evans and Hamkins need a "
              "tree with no computable branch, such as Kleene’s.")
          : _("This is one game against one strategy. Theorems 6 to 9 of Evans and Hamkins are "
              "about "
              "all computable strategies, and a draw by an uncomputable one. No run can show "
              "those."));
}

static char *say_end(const Duel *self) {
  const UpFiniteTree *tree = self->scene.moment.ascent->embedding->tree;

  if (!self->scene.moment.ascent->is_mate)
    return g_strdup_printf(
        _("Black’s strategy survives the %u levels that are built. The tree goes "
          "on, so nobody has won."),
        self->levels);

  g_autofree char *why =
      self->rule->explain_leaf != NULL
          ? self->rule->explain_leaf(up_tree_rule_word(self->rule, tree, self->leaf))
          : g_strdup(_("The rule allows neither turn."));
  return g_strdup_printf(_("Black is mated in a dead end. %s"), why);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Duel *self = (Duel *)exhibit;

  if (!read_arguments(self, call->figure, error))
    return false;
  read_choices(self, call->settings);

  UpAscent *ascent = play(self, call, error);
  if (ascent == NULL)
    return false;
  up_scene_start(&self->scene, ascent, ascent->stages->len - 1);

  g_autofree char *words = self->scene.moment.ply + 1 == exhibit->n_steps
                               ? say_end(self)
                               : g_strdup(_(self->method->words));
  up_scene_say(&self->scene, words);
  add_chips(self);
  add_notes(self);
  if (!ascent->is_mate && self->levels < self->rule->most_levels)
    g_ptr_array_add(exhibit->offers,
                    up_offer_settings(up_maths_new_word(_("Build More Levels")),
                                      up_options_with_number(exhibit->settings, "levels",
                                                             self->levels + LEVELS_STRIDE / 2)));
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  up_scene_offer_chip((const UpClimbScene *)exhibit, part, offers);
}

static const UpSwitch switches[] = {UP_WHOLE_SWITCH, {0}};

const UpExhibitKind up_computable_climb_exhibit = {
    .name = "ComputableClimb",
    .title = N_("White Against a Program"),
    .hint = N_("Choose a tree and Black’s strategy, and step through the game. Dots mean that the "
               "tree goes on."),
    .switches = switches,
    .size = sizeof(Duel),
    .compute = compute,
    .draw = up_scene_draw,
    .offer = offer,
    .clear = up_scene_clear,
};
