/* What ChessClimb says of the position, and of the ply on view. */
#include "widgets/figures/climb/climb-exhibit.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

static const char *say_verified(const UpClimbExhibit *self) {
  if (!self->is_verified)
    return _("Not verified yet, since so large a tree may take minutes. The moves on view are "
             "checked by the rules.");
  if (self->value == NULL)
    return self->fault;
  if (up_climb_embedding(self)->style == UP_BY_BOTH)
    return _(
        "Verified for both sides: the first player’s plan mates against every reply, and every "
        "leaf can be reached.");
  return self->is_sampled
             ? _("Verified: White’s plan mates against every reply, with samples of the endless "
                 "diagonals, and every leaf can be reached.")
             : _("Verified: White’s plan mates against every reply, and every leaf can be "
                 "reached.");
}

static void add_notes(UpClimbExhibit *self) {
  const UpEmbedding *embedding = up_climb_embedding(self);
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

void up_climb_exhibit_say(UpClimbExhibit *self) {
  g_autofree char *words = say_ply(&self->scene);

  up_scene_say(&self->scene, words);
  add_notes(self);
}
