#include "app/play-bar.h"

#include "app/chess/countdown-bar.h"
#include "app/overlay-tools.h"
#include "app/wording.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"
#include "widgets/figures/mates/words.h"
#include "widgets/figures/moves/move-words.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

struct _UpPlayBar {
  GtkBox parent_instance;
  const UpModels *models;
  GtkLabel *status;
  GtkLabel *remark;
  GtkWidget *hints;
  UpOverlayTools *overlays;
  GtkWidget *pause;
  GtkWidget *resume;
  GtkWidget *again;
  UpCountdownBar *countdown;
  GtkWidget *offer;
  GtkLabel *excuse;
  GtkWidget *think;
};

G_DEFINE_FINAL_TYPE(UpPlayBar, up_play_bar, GTK_TYPE_BOX)

/* The player to move; or once the game is over, its winner. */
static UpSide side_in_view(const UpSumBlock *block, UpTurn turn) {
  const UpSide mover = up_play_to_move(block->play);
  const guint winners = up_sum_winners(up_play_position(block->play));

  if (turn != UP_TURN_OVER || block->is_misere || winners == 1U << mover)
    return mover;
  return up_opponent(mover);
}

static char *status_text(const UpSumBlock *block, UpTurn turn) {
  const UpSum *sum = up_play_position(block->play);
  const char *mover = up_sum_player(sum, up_play_to_move(block->play));
  const char *winner = up_sum_player(sum, side_in_view(block, turn));

  if (turn != UP_TURN_OVER)
    return g_strdup_printf(turn == UP_TURN_THINKING ? _("%s is thinking…") : _("%s to move"),
                           mover);
  if (block->is_misere)
    return g_strdup_printf(_("%s has no move, and wins."), mover);
  if (up_sum_open_rules(sum) != NULL && !up_sum_is_open_game(sum))
    return g_strdup_printf(_("%s has no move."), mover);
  if (up_sum_fault(sum) != NULL)
    return g_strdup_printf(_("%s has no pawn move."), mover);
  if (up_sum_winners(sum) != 0)
    return g_strdup_printf(_("%s has promoted, and wins."), winner);
  return g_strdup_printf(up_sum_assumption(sum) != NULL ? _("%s must move the king. %s wins.")
                                                        : _("%s has no move. %s wins."),
                         mover, winner);
}

static char *chess_status_text(const UpChessSurvey *survey, const UpSumBlock *block, UpTurn turn) {
  const UpSide mover = up_play_to_move(block->play);

  if (turn == UP_TURN_OVER)
    return survey != NULL ? up_chess_status_text(survey->status, mover)
                          : g_strdup(_("The game is over."));
  if (turn != UP_TURN_THINKING && survey != NULL && survey->status == UP_CHESS_CHECK)
    return g_strdup_printf(_("%s to move, in check"), up_colour_name(mover));
  return status_text(block, turn);
}

static bool is_known_number(const UpTermFacts *facts) {
  return facts != NULL && facts->worth.form != NULL && up_form_is_number(facts->worth.form);
}

/* Whether the move pointed at is in a number, while another term is known not to be one. */
static bool points_at_number(const UpPlayBar *self, const UpSum *sum) {
  const UpMove *move = up_pointer_move(self->models->pointer);
  UpTermFacts *const *terms = up_appraiser_get(self->models->appraiser).terms;

  if (move == NULL || move->term >= sum->n_terms || !is_known_number(terms[move->term]))
    return false;
  for (guint i = 0; i < sum->n_terms; i++)
    if (terms[i] != NULL && !is_known_number(terms[i]))
      return true;
  return false;
}

static char *remark_text(const UpPlayBar *self, UpRuling ruling, const UpPlay *play) {
  const UpMove *last = up_play_last_move(play);
  bool concealed = up_workbench_scene(self->models->workbench) == UP_SCENE_CONCEALED;
  const UpOpenRules *open = up_sum_open_rules(up_play_position(play));
  const bool has_hint = ruling.winning_error != NULL || (ruling.winning != NULL && !concealed);
  UpChessStrategy strategy;

  if (ruling.turn == UP_TURN_HUMAN && !concealed && points_at_number(self, up_play_position(play)))
    return g_strdup(up_number_move_hint());
  if (last != NULL && !has_hint && up_referee_strategy(self->models->referee, play, &strategy))
    return up_chess_strategy_text(strategy, last->side);
  if (last != NULL && up_referee_was_guess(self->models->referee, play))
    return g_strdup(_("The last move was only a plausible one."));
  if (ruling.winning_error != NULL)
    return g_strdup(_("The winning moves are unknown."));
  if (ruling.winning != NULL && !concealed) {
    guint n = ruling.winning->moves->len;
    if (n == 0)
      return g_strdup(_("There is no winning move."));
    if (ruling.winning->truncated && n == 1)
      return g_strdup(_("One winning move is shown. There may be others."));
    if (ruling.winning->truncated)
      return g_strdup_printf(_("The first %u winning moves are shown."), n);
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "There is %u winning move.", "There are %u winning moves.", n),
        n);
  }
  if (ruling.legal != NULL && ruling.legal->truncated && !up_sum_is_short(up_play_position(play)))
    return g_strdup(_("There are more legal moves than can be shown."));
  if (ruling.legal != NULL && ruling.legal->truncated)
    return g_strdup_printf(_("The first %u legal moves are shown."), ruling.legal->moves->len);
  if (last != NULL && open != NULL && open->remark != NULL)
    return g_strdup(open->remark(last));
  return NULL;
}

static void update_offer(UpPlayBar *self, UpRuling ruling) {
  gtk_widget_set_visible(self->offer, ruling.turn == UP_TURN_TOO_LARGE);
  if (ruling.turn != UP_TURN_TOO_LARGE)
    return;

  g_autofree char *why = up_error_sentence(ruling.error);
  gtk_widget_set_visible(self->think, up_error_is_passing(ruling.error));
  gtk_label_set_text(self->excuse,
                     g_error_matches(ruling.error, UP_ERROR, UP_ERROR_TIME)
                         ? _("This position is too large for perfect play within a few seconds.")
                     : g_error_matches(ruling.error, UP_ERROR, UP_ERROR_MEMORY)
                         ? _("This position is too large for perfect play in the memory at hand.")
                         : why);
}

static void update(UpPlayBar *self) {
  const UpSumBlock *block = up_workbench_block(self->models->workbench);
  UpRuling ruling = up_referee_get(self->models->referee);
  UpSide side = side_in_view(block, ruling.turn);
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  const bool is_chess = found.position != NULL;
  g_autofree char *status = is_chess ? chess_status_text(found.survey, block, ruling.turn)
                                     : status_text(block, ruling.turn);
  bool over = ruling.turn == UP_TURN_OVER;
  bool no_human = block->players[UP_LEFT] == UP_PLAYER_COMPUTER &&
                  block->players[UP_RIGHT] == UP_PLAYER_COMPUTER;
  g_autofree char *remark = remark_text(self, ruling, block->play);

  up_label_show(self->status, status);
  up_widget_set_class(self->status, "left", !is_chess && side == UP_LEFT);
  up_widget_set_class(self->status, "right", !is_chess && side == UP_RIGHT);
  up_label_show(self->remark, remark == NULL && is_chess ? "" : remark);
  gtk_widget_set_visible(self->hints,
                         !over && !up_workbench_is_presenting(self->models->workbench));
  gtk_widget_set_visible(self->pause, ruling.turn == UP_TURN_THINKING && no_human);
  gtk_widget_set_visible(self->resume, ruling.turn == UP_TURN_PAUSED);
  gtk_widget_set_visible(self->again, over && up_play_ply(block->play) > 0);
  update_offer(self, ruling);
}

void up_play_bar_bind(UpPlayBar *self, const UpModels *models) {
  self->models = models;
  up_overlay_tools_bind(self->overlays, models);
  up_countdown_bar_bind(self->countdown, models);
  UP_FOLLOW(models->analyst, update, self);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->referee, update, self);
  UP_FOLLOW(models->appraiser, update, self);
  UP_FOLLOW(models->pointer, update, self);
}

static void up_play_bar_class_init(UpPlayBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_COUNTDOWN_BAR);
  g_type_ensure(UP_TYPE_OVERLAY_TOOLS);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/play-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, status);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, remark);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, hints);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, overlays);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, pause);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, resume);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, again);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, countdown);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, offer);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, excuse);
  gtk_widget_class_bind_template_child(widget_class, UpPlayBar, think);
}

static void up_play_bar_init(UpPlayBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
