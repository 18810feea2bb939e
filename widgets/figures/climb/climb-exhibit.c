/* ChessClimb(T, style, width). The steps are the plies of one game. The choices are:
 *
 *   style=stairs, width=3   they outrank the arguments
 *   first=black             in the style "both"
 *   view=pieces, turn=2     in space: tubes, pieces or layer; and twelfths of a circle
 *   verify=yes              for a large tree in space
 *   to=57                   the king passes this cell, and the step is his arrival there
 *   slide4=12               the bishop of node 4 goes 12 squares */
#include "engine/base/halt.h"
#include "engine/chess/infinite/trees/verify.h"
#include "engine/games/chess/position.h"
#include "engine/games/descent/climbing.h"
#include "widgets/figures/climb/scene.h"
#include "widgets/figures/mates/subject.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_NODES = 1000,
  USUAL_WIDTH = 3,
  QUICK_NODES = 60, /* in space a larger tree is verified only on request. A width that nobody has
                       chosen is lowered to keep to so many. */
  WIDEST_CHIP = 6,
  MOST_STOP_CHIPS = 12,
  N_TURNS = 12,
  FAR_SLIDE = 40, /* beyond the listed cells */
};

typedef struct {
  UpClimbScene scene;
  guint width;
  bool is_verified; /* the verifier has run */
  UpOrdinal *value; /* if the position passed */
  bool is_sampled;
  char *fault; /* if it did not */
} Climb;

static const UpWellTree *tree_of(const UpSum *sum) {
  return sum->n_terms == 1 ? up_position_well_tree(sum->terms[0]) : NULL;
}

static bool suits(const UpSum *game) {
  return tree_of(game) != NULL;
}

static const UpEmbedding *embedding_of(const Climb *self) {
  return self->scene.moment.ascent->embedding;
}

static UpTreeStyle style_named(const char *name) {
  UpTreeStyle style = 0;

  while (style < UP_N_TREE_STYLES && g_ascii_strcasecmp(name, up_tree_style_name(style)) != 0)
    style++;
  return style;
}

static bool fits(const UpWellTree *whole, guint width, guint most) {
  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(whole, width, NULL);

  return tree != NULL && up_finite_tree_size(tree) <= most;
}

static bool read_width(const UpExhibitCall *call, const UpWellTree *whole, guint *width,
                       GError **error) {
  for (*width = USUAL_WIDTH; *width > 1 && !fits(whole, *width, QUICK_NODES);)
    --*width;
  if (call->figure->n_items > 2 &&
      !up_option_argument(call->figure->items[2], _("the width"), MOST_NODES, width, error))
    return false;
  *width = up_option_number(call->settings, "width", 1, MOST_NODES, *width);
  if (fits(whole, *width, MOST_NODES))
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
              _("the limit for a tree that is climbed in chess is %d nodes"), MOST_NODES);
  return false;
}

static UpEmbedding *build(Climb *self, const UpExhibitCall *call, GError **error) {
  const UpWellTree *whole = tree_of(call->figure->items[0]->sum);
  const Climb *earlier = (const Climb *)call->earlier;

  if (whole == NULL) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("ChessClimb needs a tree, such as Tree(\"(()(()))\")"));
    return NULL;
  }
  if (!read_width(call, whole, &self->width, error))
    return NULL;

  g_autoptr(UpFiniteTree) tree = up_finite_tree_prune(whole, self->width, NULL);
  const UpTreeStyle given = call->figure->n_items > 1 ? style_named(call->figure->items[1]->text)
                            : up_finite_tree_is_whole(tree) ? UP_BY_CHECKS
                                                            : UP_BY_STAIRS;
  const UpTreeStyle chosen = style_named(up_option_text(call->settings, "style", ""));
  const UpTreeStyle style = chosen < UP_N_TREE_STYLES ? chosen : given;
  if (given == UP_N_TREE_STYLES) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("the styles are \"checks\", \"zugzwang\", \"both\" and \"stairs\""));
    return NULL;
  }
  if (earlier != NULL && earlier->width == self->width && embedding_of(earlier)->style == style)
    return up_embedding_ref(embedding_of(earlier));
  return up_embedding_new(tree, style, error);
}

static void verify(Climb *self, const UpExhibitCall *call, const UpEmbedding *embedding) {
  const Climb *earlier = (const Climb *)call->earlier;
  g_autoptr(GError) fault = NULL;

  self->is_verified = true;
  if (earlier != NULL && earlier->value != NULL && embedding_of(earlier) == embedding) {
    self->value = up_ordinal_ref(earlier->value);
    self->is_sampled = earlier->is_sampled;
    return;
  }

  g_autoptr(UpDrive) drive = up_embedding_verify(call->worker, embedding, &fault);
  if (drive == NULL) {
    self->fault = up_clause_sentence(fault->message);
    return;
  }
  self->value = up_ordinal_ref(drive->value);
  self->is_sampled = drive->is_sampled;
}

static char *slide_key(guint node) {
  return g_strdup_printf("slide%u", node);
}

/* 0 if none is chosen. */
static guint chosen_slide(const UpSettings *settings, guint node) {
  g_autofree char *key = slide_key(node);

  return up_option_number(settings, key, 1, G_MAXINT, 0);
}

static bool is_same_game(const UpExhibitCall *call, const UpEmbedding *embedding) {
  return call->earlier != NULL && embedding_of((const Climb *)call->earlier) == embedding &&
         g_strv_equal((const char *const *)call->settings->choices,
                      (const char *const *)call->earlier->settings->choices);
}

static bool play(Climb *self, const UpExhibitCall *call, const UpEmbedding *embedding,
                 GError **error) {
  const UpSettings *settings = call->settings;
  const guint cell = up_option_number(settings, "to", 0, embedding->cells->len - 1, 0);
  g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(UpBishopStop));

  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    if (chosen_slide(settings, node) > 0)
      g_array_append_vals(stops, &(UpBishopStop){node, chosen_slide(settings, node)}, 1);

  const UpRoute route = {cell, (const UpBishopStop *)stops->data, stops->len,
                         .white_climbs =
                             embedding->style == UP_BY_BOTH &&
                             g_str_equal(up_option_text(settings, "first", ""), "black")};
  UpAscent *ascent = is_same_game(call, embedding)
                         ? up_ascent_ref(((const UpClimbScene *)call->earlier)->moment.ascent)
                         : up_ascent_new(call->worker, embedding, &route, error);
  if (ascent == NULL)
    return false;

  guint arrival = cell > 0 ? up_ascent_arrival(ascent, cell) : 0;
  if (up_ascent_bishop_must_slide(ascent, arrival) &&
      chosen_slide(settings, up_embedding_cell(embedding, cell)->node) > 0)
    arrival += 2;
  up_scene_start(&self->scene, ascent, arrival);
  return true;
}

static void list_choices(UpClimbMoment *moment) {
  g_array_unref(moment->choices);
  moment->choices =
      up_ascent_bishop_must_slide(moment->ascent, moment->ply)
          ? g_array_remove_index(
                up_main_diagonal(moment->ascent->embedding, up_moment_node(moment)), 0)
          : up_ascent_steps(moment->ascent, moment->ply);
}

/* The settings for a new game, in which one option is changed. */
static UpSettings *restarted(const Climb *self, const char *key, const char *value) {
  g_autoptr(UpSettings) unasked = up_options_without(self->scene.exhibit.settings, "verify=");
  g_autoptr(UpSettings) unsteered = up_options_without(unasked, "to=");
  g_autoptr(UpSettings) fresh = up_options_without(unsteered, "slide");

  return up_options_with(fresh, key, value);
}

static UpSettings *with_slide(const Climb *self, guint node, guint steps) {
  g_autofree char *key = slide_key(node);
  g_autoptr(UpSettings) at_node =
      up_options_with_number(self->scene.exhibit.settings, "to",
                             g_array_index(embedding_of(self)->node_cells, guint, node));

  return up_options_with_number(at_node, key, steps);
}

/* One for each number of side channels that he can leave open. */
static void add_bishop_chips(Climb *self) {
  const UpEmbedding *embedding = embedding_of(self);
  const guint node = up_moment_node(&self->scene.moment);
  const char *group = _("Side channels that the bishop passes");
  g_autoptr(GArray) diagonal = up_main_diagonal(embedding, node);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(guint));

  if (diagonal->len == 0)
    return;

  const guint chosen = chosen_slide(self->scene.exhibit.settings, node);
  const guint last = diagonal->len - 1;
  for (guint steps = 1; steps < last; steps++) {
    const guint cell = g_array_index(diagonal, guint, steps);

    if (g_array_index(diagonal, guint, steps + 1) != cell + 1)
      g_array_append_vals(slides, &(guint){steps - 1}, 1);
  }
  g_array_append_val(slides, last);
  for (guint i = 0; i < MIN(slides->len, MOST_STOP_CHIPS); i++) {
    const guint steps = g_array_index(slides, guint, i);
    g_autofree char *title = g_strdup_printf("%u", i);

    up_chips_add(self->scene.chips, group, title, chosen == steps, with_slide(self, node, steps));
  }
  if (up_finite_tree_node(embedding->tree, node)->has_more)
    up_chips_add(self->scene.chips, group, _("Far beyond"), chosen > last,
                 with_slide(self, node, last + FAR_SLIDE));
}

static void add_view_chip(UpClimbScene *scene, const char *group, const char *title, bool is_chosen,
                          UpSettings *taken) {
  g_autoptr(UpSettings) settings = taken;

  up_chips_add(scene->chips, group, title, is_chosen,
               up_settings_with_step(settings, scene->moment.ply));
}

static void choose_view(UpClimbScene *scene) {
  static const char *const views[][2] = {
      {"tubes", N_("Tubes")}, {"pieces", N_("Pieces")}, {"layer", N_("The king’s layer")}};
  const UpSettings *settings = scene->exhibit.settings;
  const guint turn = up_option_number(settings, "turn", 0, N_TURNS - 1, 0);
  guint view = G_N_ELEMENTS(views) - 1;

  while (view > 0 && !g_str_equal(up_option_text(settings, "view", ""), views[view][0]))
    view--;
  scene->shows_tubes = view == 0;
  scene->orbit = (UpOrbit){view == 2 ? UP_FLAT : UP_STACKED, .turn = turn * 360.0 / N_TURNS};
  for (guint i = 0; i < G_N_ELEMENTS(views); i++)
    add_view_chip(scene, _("View"), _(views[i][1]), i == view,
                  up_options_with(settings, "view", views[i][0]));
  for (guint i = 0; i < 2 && view == 1; i++)
    add_view_chip(
        scene, _("Turn"), i == 0 ? _("Left") : _("Right"), false,
        up_options_with_number(settings, "turn", (turn + (i == 0 ? N_TURNS - 1 : 1)) % N_TURNS));
}

static void add_chips(Climb *self) {
  static const char *const titles[UP_N_TREE_STYLES] = {N_("Checks"), N_("Zugzwang"),
                                                       N_("Two-sided"), N_("3D stairs")};
  const UpEmbedding *embedding = embedding_of(self);
  const UpWellTree *whole = tree_of(self->scene.exhibit.figure->items[0]->sum);
  GArray *chips = self->scene.chips;

  for (UpTreeStyle style = 0; style < UP_N_TREE_STYLES; style++)
    up_chips_add(chips, _("Style"), _(titles[style]), style == embedding->style,
                 restarted(self, "style", up_tree_style_name(style)));
  for (guint width = 1; !up_finite_tree_is_whole(embedding->tree) && width <= WIDEST_CHIP &&
                        fits(whole, width, MOST_NODES);
       width++) {
    g_autofree char *text = g_strdup_printf("%u", width);

    up_chips_add(chips, _("Width"), text, width == self->width, restarted(self, "width", text));
  }
  for (UpSide side = UP_LEFT; embedding->style == UP_BY_BOTH && side <= UP_RIGHT; side++)
    up_chips_add(chips, _("First to move"), up_colour_name(side),
                 side != self->scene.moment.ascent->climber,
                 restarted(self, "first", side == UP_LEFT ? "white" : "black"));
  if (embedding->style == UP_BY_STAIRS) {
    choose_view(&self->scene);
    add_bishop_chips(self);
    self->scene.n_chip_rows = 2;
  }
}

static const char *say_verified(const Climb *self) {
  if (!self->is_verified)
    return _("Not verified yet, since so large a tree may take minutes. The moves on view are "
             "checked by the rules.");
  if (self->value == NULL)
    return self->fault;
  if (embedding_of(self)->style == UP_BY_BOTH)
    return _(
        "Verified for both sides: the first player’s plan mates against every reply, and every "
        "leaf can be reached.");
  return self->is_sampled
             ? _("Verified: White’s plan mates against every reply, with samples of the endless "
                 "diagonals, and every leaf can be reached.")
             : _("Verified: White’s plan mates against every reply, and every leaf can be "
                 "reached.");
}

static void add_notes(Climb *self) {
  const UpEmbedding *embedding = embedding_of(self);
  const bool is_whole = up_finite_tree_is_whole(embedding->tree);
  UpClimbScene *scene = &self->scene;

  scene->facts[0] = (UpClimbFact){is_whole ? _("Rank of the tree") : _("Rank of the whole tree"),
                                  up_say_ordinal(up_finite_tree_node(embedding->tree, 0)->rank)};
  scene->facts[1] =
      (UpClimbFact){is_whole ? _("Main line") : _("Main line of what is built"),
                    self->value != NULL ? up_say_mate(self->value, false) : up_maths_new_word("—")};
  scene->notes[0] = g_strdup(say_verified(self));
  if (is_whole)
    scene->notes[1] = g_strdup(_("A quicker win off the main line is not ruled out."));
  else if (embedding->style == UP_BY_STAIRS)
    scene->notes[1] = g_strdup_printf(_("Endless branching is built to width %u. The verifier "
                                        "checks only that White wins, and that "
                                        "Black’s choices follow the tree. That the whole tree has "
                                        "value at least its rank is from "
                                        "Evans and Hamkins, Theorem 10."),
                                      self->width);
  else
    scene->notes[1] = g_strdup_printf(
        _("This flat style holds no endless branching, so it is cut to width %u. Evans and Hamkins "
          "reach the whole tree’s rank in three dimensions."),
        self->width);
}

static const char *say_start(UpTreeStyle style) {
  static const char *const words[UP_N_TREE_STYLES] = {
      N_("As in Figure 13 of Evans and Hamkins, White’s pawns check the king up the marked "
         "squares."),
      N_("As in Figure 12 of Evans and Hamkins, White’s king follows Black’s, who must climb."),
      N_("As in Figure 14 of Evans and Hamkins, whoever starts checks the other king up his tree."),
      N_("As in Figures 16 to 19 of Evans and Hamkins, White must keep checking or threatening "
         "mate, since Black has a mate in 2."),
  };

  return _(words[style]);
}

static char *say_ply(const UpClimbScene *scene) {
  const UpAscent *ascent = scene->moment.ascent;
  const guint node = up_moment_node(&scene->moment);
  const UpFiniteNode *own = up_finite_tree_node(ascent->embedding->tree, node);
  const char *climber = up_colour_name(ascent->climber);
  g_autoptr(GArray) steps = up_ascent_steps(ascent, scene->moment.ply);

  if (scene->moment.ply == 0)
    return g_strdup(say_start(ascent->embedding->style));
  if (scene->moment.ply + 1 == ascent->stages->len)
    return own->n_children == 0
               ? g_strdup_printf(_("%s is mated in a leaf at level %u."), climber, own->depth)
               : g_strdup(_("Black took no side channel, and is mated before his bishop."));
  if (up_ascent_bishop_must_slide(ascent, scene->moment.ply))
    return g_strdup(_("White threatens mate, so the bishop must make way. Choose how far he goes: "
                      "the king can then take any side channel before him."));
  if (steps->len > 1)
    return g_strdup_printf(_("%s is at a fork, and chooses his way."), climber);
  return g_strdup_printf(_("%s to move."),
                         up_colour_name(up_chess_turn(up_moment_stage(&scene->moment)->chess)));
}

/* The next ply at which the climber has a choice; or the last. */
static guint next_choice(const UpClimbScene *scene) {
  guint ply = scene->moment.ply + 1;

  for (; ply + 1 < scene->moment.ascent->stages->len; ply++) {
    g_autoptr(GArray) steps = up_ascent_steps(scene->moment.ascent, ply);

    if (steps->len > 1 || up_ascent_bishop_must_slide(scene->moment.ascent, ply))
      break;
  }
  return MIN(ply, scene->moment.ascent->stages->len - 1);
}

static void add_offers(Climb *self) {
  UpExhibit *exhibit = &self->scene.exhibit;
  g_autoptr(UpPosition) position = up_chess_position_new(
      &(UpChessGame){.study.chess = up_moment_stage(&self->scene.moment)->chess,
                     .frame = embedding_of(self)->frame});

  g_ptr_array_add(
      exhibit->offers,
      up_offer_settings(up_maths_new_word(_("Next Choice")),
                        up_settings_for_step(exhibit->settings, next_choice(&self->scene))));
  if (!self->is_verified) {
    g_autoptr(UpSettings) asked = up_options_with(exhibit->settings, "verify", "yes");

    g_ptr_array_add(exhibit->offers,
                    up_offer_settings(up_maths_new_word(_("Verify")),
                                      up_settings_with_step(asked, self->scene.moment.ply)));
  }
  g_ptr_array_add(exhibit->offers, up_offer_position(_("Open as a Board"), position));
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  Climb *self = (Climb *)exhibit;
  g_autoptr(UpEmbedding) embedding = build(self, call, error);

  if (embedding == NULL || !up_worker_charge(call->worker, up_chess_bytes(embedding->chess)))
    return false;
  if (embedding->style != UP_BY_STAIRS || up_finite_tree_size(embedding->tree) <= QUICK_NODES ||
      up_option_text(call->settings, "verify", NULL) != NULL)
    verify(self, call, embedding);
  if (!play(self, call, embedding, error))
    return false;

  g_autofree char *words = say_ply(&self->scene);
  list_choices(&self->scene.moment);
  up_scene_say(&self->scene, words);
  add_chips(self);
  add_notes(self);
  add_offers(self);
  return true;
}

/* The choices of bishops whom the king has not passed by then are forgotten. */
static UpSettings *steered_to(const Climb *self, guint cell) {
  const UpEmbedding *embedding = embedding_of(self);
  const guint node = up_embedding_cell(embedding, cell)->node;
  UpSettings *settings = up_options_with_number(self->scene.exhibit.settings, "to", cell);

  if (cell <= g_array_index(embedding->node_cells, guint, node)) {
    g_autofree char *key = slide_key(node);
    g_autofree char *prefix = g_strconcat(key, "=", NULL);

    up_settings_replace(&settings, up_options_without(settings, prefix));
  }
  return settings;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Climb *self = (const Climb *)exhibit;
  const UpClimbScene *scene = &self->scene;

  if (up_scene_offer_chip(scene, part, offers))
    return;

  const guint cell = part->term == UP_CLIMB_NODE
                         ? g_array_index(embedding_of(self)->node_cells, guint, part->index)
                         : part->index;
  if (up_ascent_bishop_must_slide(scene->moment.ascent, scene->moment.ply)) {
    const GArray *stops = scene->moment.choices;

    for (guint i = 0; i < stops->len; i++)
      if (g_array_index(stops, guint, i) == cell)
        g_ptr_array_add(offers,
                        up_offer_settings(up_maths_new_word(_("Move the Bishop Here")),
                                          with_slide(self, up_moment_node(&scene->moment), i + 1)));
  }
  g_ptr_array_add(offers, up_offer_settings(up_maths_new_word(_("Take the King Here")),
                                            steered_to(self, cell)));
}

static void clear(UpExhibit *exhibit) {
  up_scene_clear(exhibit);
  g_clear_pointer(&((Climb *)exhibit)->value, up_ordinal_unref);
  g_free(((Climb *)exhibit)->fault);
}

static const UpSwitch switches[] = {
    UP_WHOLE_SWITCH,
    {0},
};

const UpExhibitKind up_chess_climb_exhibit = {
    .name = "ChessClimb",
    .title = N_("A Tree as Chess"),
    .hint = N_("Click a square of a channel, or a node, to take the king there."),
    .switches = switches,
    .size = sizeof(Climb),
    .invitation = N_("Turn It Into Chess"),
    .suits = suits,
    .compute = compute,
    .draw = up_scene_draw,
    .offer = offer,
    .clear = clear,
};
