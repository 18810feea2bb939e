#include "app/inspector/inspector.h"

#include "app/chess/sections.h"
#include "app/chess/value-panel.h"
#include "app/inspector/advice-panel.h"
#include "app/inspector/fold-button.h"
#include "app/inspector/monoid-section.h"
#include "app/inspector/moves-panel.h"
#include "app/inspector/operators-panel.h"
#include "app/inspector/why-panel.h"
#include "app/play-panel.h"
#include "app/wording.h"
#include "engine/language/print.h"
#include "engine/language/sentence.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"
#include "engine/rules/transfinite.h"
#include "widgets/painting.h"
#include "widgets/thermograph-view.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>

enum {
  SCROLL_MARGIN = 6
};

struct _UpInspector {
  AdwBin parent_instance;
  const UpModels *models;
  GtkScrolledWindow *scroller;
  GtkWidget *value_heading;
  GtkLabel *value_title;
  GtkWidget *copy;
  GtkWidget *ending;
  GtkToggleButton *unfold;
  UpValueView *value;
  GtkLabel *verdict;
  GtkLabel *detail;
  GtkWidget *retry;
  GtkWidget *find_winner;
  UpChessValuePanel *chess_value;
  UpChessSections *chess_sections;
  UpAdvicePanel *advice;
  UpPlayPanel *play;
  UpMonoidSection *monoid;
  GtkWidget *rule;
  GtkWidget *why_section;
  UpWhyPanel *why;
  GtkWidget *moves_open;
  UpMovesPanel *moves;
  GtkWidget *sections;
  GtkWidget *plot_section;
  UpThermographView *thermograph;
  GtkWidget *facts_section;
  UpValueView *outcome;
  UpValueView *left_stop;
  UpValueView *right_stop;
  UpValueView *mean;
  UpValueView *temperature;
  UpValueView *birthday;
  GtkWidget *operators_open;
  UpOperatorsPanel *operators;

  guint page;        /* that it was scrolled on */
  GtkWidget *opened; /* a heading whose section is to be scrolled into view */

  /* Of the last answer or slow search. They hold until the next, so that the panel stays still. */
  bool stuck;
  bool analysed;
};

G_DEFINE_FINAL_TYPE(UpInspector, up_inspector, ADW_TYPE_BIN)

static void update_unfold(UpInspector *self) {
  gboolean unfolded = gtk_toggle_button_get_active(self->unfold);
  gboolean folded;

  g_object_get(self->value, "folded", &folded, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->unfold), folded || unfolded);
  gtk_button_set_label(GTK_BUTTON(self->unfold), unfolded ? _("Show Less") : _("Show More"));
  g_object_set(self->value, "unfolded", unfolded, NULL);
}

/* Misère play has no values, so the outcome takes their place. */
static void show_misere(UpInspector *self, UpAppraisal appraisal) {
  g_autoptr(UpMaths) outcome =
      appraisal.outcome != NULL ? up_maths_new_variable(up_outcome_text(*appraisal.outcome)) : NULL;

  if (outcome != NULL)
    up_value_view_set_maths(self->value, outcome);
  else if (appraisal.outcome_error != NULL)
    up_value_view_set_placeholder(self->value, _("Unknown"), _("Outcome: unknown"));
  else
    up_value_view_set_placeholder(self->value, "…", _("Outcome pending"));
}

static bool has_no_value(UpAppraisal appraisal) {
  return g_error_matches(appraisal.error, UP_ERROR, UP_ERROR_NO_VALUE);
}

/* On an endless board the winner is often proved where the nimber is not. */
static bool lacks_only_nimber(UpAppraisal appraisal, const UpSumBlock *block) {
  return appraisal.outcome != NULL && appraisal.error != NULL &&
         up_error_is_unknown(appraisal.error) && up_sum_is_transfinite(block->sum) &&
         up_sum_is_impartial(block->sum);
}

static void show_value(UpInspector *self, UpAppraisal appraisal, bool concealed) {
  if (appraisal.total == NULL)
    gtk_toggle_button_set_active(self->unfold, false);
  if (concealed)
    up_value_view_set_placeholder(self->value, "?", _("Value hidden"));
  else if (up_workbench_block(self->models->workbench)->is_misere)
    show_misere(self, appraisal);
  else if (appraisal.total != NULL)
    up_value_view_set_worth(self->value, &appraisal.total->worth);
  else if (lacks_only_nimber(appraisal, up_workbench_block(self->models->workbench)))
    up_value_view_set_placeholder(self->value, "∗?", _("Value: unknown"));
  else if (has_no_value(appraisal))
    up_value_view_set_placeholder(self->value, _("No value"), _("Value: none"));
  else if (appraisal.error != NULL)
    up_value_view_set_placeholder(
        self->value, up_error_is_unknown(appraisal.error) ? _("Unknown") : _("Too large"),
        _("Value: unknown"));
  else
    up_value_view_set_placeholder(self->value, "…", _("Value pending"));
}

/* In the middle of a game, "first" and "second" are counted from the player to move. */
static char *outcome_meaning(UpOutcome outcome, const UpSumBlock *block) {
  const UpSide mover = up_play_to_move(block->play);

  if (block->mode == UP_MODE_PLAY && !up_sum_can_move(up_play_position(block->play), mover))
    return g_strdup(_("The game is over."));
  if (up_sum_is_open_game(block->sum))
    return g_strdup(_("This is an ordinal game value: it falls with each of Black’s moves, and at "
                      "0 White has won."));
  if (block->mode == UP_MODE_PLAY && (outcome == UP_OUTCOME_N || outcome == UP_OUTCOME_P))
    return g_strdup_printf(
        _("%s moves next, so %s can win."), up_sum_player(block->sum, mover),
        up_sum_player(block->sum, outcome == UP_OUTCOME_N ? mover : up_opponent(mover)));
  if (block->is_misere)
    return g_strdup(_("Whoever moves last loses. Values say nothing about this."));
  switch (outcome) {
  case UP_OUTCOME_L:
    return g_strdup_printf(_("Positive: whoever starts, %s can win."),
                           up_sum_player(block->sum, UP_LEFT));
  case UP_OUTCOME_R:
    return g_strdup_printf(_("Negative: whoever starts, %s can win."),
                           up_sum_player(block->sum, UP_RIGHT));
  case UP_OUTCOME_N:
    return g_strdup(_("Confused with zero: it pays to start."));
  default:
    return g_strdup(_("Zero: whoever starts loses."));
  }
}

static char *say_unknown(UpAppraisal appraisal, const UpSumBlock *block) {
  g_autofree char *why = up_error_sentence(appraisal.outcome_error != NULL ? appraisal.outcome_error
                                                                           : appraisal.error);
  g_autofree char *text = lacks_only_nimber(appraisal, block)
                              ? g_strdup_printf(_("The Grundy value is unknown. %s"), why)
                              : g_steal_pointer(&why);

  return up_sum_is_short(block->sum) ? g_steal_pointer(&text) : up_respell_ordinals(text);
}

static char *detail_text(UpAppraisal appraisal, const UpSumBlock *block, bool concealed) {
  if (concealed)
    return g_strdup(_("Page Down reveals it."));
  if (appraisal.total != NULL || (block->is_misere && appraisal.outcome != NULL))
    return outcome_meaning(*appraisal.outcome, block);
  if (has_no_value(appraisal) && appraisal.outcome_error == NULL)
    return up_error_sentence(appraisal.error);
  if (appraisal.seeking_outcome)
    return g_strdup(_("Searching for the winner…"));
  if (appraisal.outcome_error != NULL || appraisal.error != NULL)
    return say_unknown(appraisal, block);
  return g_strdup(appraisal.slow ? _("Searching for the value…") : "");
}

static void show_verdict(UpInspector *self, UpAppraisal appraisal, bool concealed) {
  const UpOutcome *outcome = appraisal.outcome;
  const UpSumBlock *block = up_workbench_block(self->models->workbench);
  g_autofree char *meaning = detail_text(appraisal, block, concealed);
  g_autofree char *basis = appraisal.basis != NULL ? up_basis_sentence(appraisal.basis) : NULL;
  g_autofree char *detail =
      basis != NULL ? g_strjoin("\n", basis, meaning, NULL) : g_strdup(meaning);

  up_label_show(self->verdict, outcome != NULL ? up_sum_verdict(block->sum, *outcome)
                               : self->stuck   ? NULL
                                               : "");
  up_widget_set_class(self->verdict, "left", outcome != NULL && *outcome == UP_OUTCOME_L);
  up_widget_set_class(self->verdict, "right", outcome != NULL && *outcome == UP_OUTCOME_R);
  up_label_show(self->detail, detail);
  gtk_widget_set_visible(self->retry, appraisal.retriable);
  gtk_widget_set_visible(self->find_winner, self->stuck && outcome == NULL &&
                                                (appraisal.outcome_error != NULL
                                                     ? up_error_is_passing(appraisal.outcome_error)
                                                     : !has_no_value(appraisal)));
}

static void show_facts(UpInspector *self, UpAppraisal appraisal, guint view) {
  static const UpAnalysis nothing;
  UpAnalysis *analysis = appraisal.total != NULL ? appraisal.total->analysis : NULL;
  const UpAnalysis *facts = analysis != NULL ? analysis : &nothing;
  g_autoptr(UpMaths) outcome =
      appraisal.outcome != NULL ? up_maths_new_variable(up_outcome_text(*appraisal.outcome)) : NULL;

  up_thermograph_view_show(self->thermograph, analysis, (view & UP_VIEW_THERMOGRAPH_FLIPPED) != 0);
  up_value_view_set_maths(self->outcome, outcome);
  up_value_view_set_form(self->left_stop, facts->stop[UP_LEFT]);
  up_value_view_set_form(self->right_stop, facts->stop[UP_RIGHT]);
  up_value_view_set_form(self->mean, facts->mean);
  up_value_view_set_form(self->temperature, facts->temperature);
  up_value_view_set_form(self->birthday, facts->birthday);
}

/* Infinite chess has panels of its own. */
static void yield_to_chess(UpInspector *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  GtkWidget *const others[] = {GTK_WIDGET(self->verdict),
                               GTK_WIDGET(self->detail),
                               self->retry,
                               self->find_winner,
                               self->rule,
                               self->why_section};

  gtk_widget_set_visible(GTK_WIDGET(self->value), found.position == NULL);
  for (guint i = 0; i < G_N_ELEMENTS(others) && found.position != NULL; i++)
    gtk_widget_set_visible(others[i], false);
  if (found.position != NULL)
    up_label_show(self->value_title,
                  found.winner == UP_LEFT ? _("White’s Value") : _("Black’s Value"));
}

static void update(UpInspector *self) {
  UpWorkbench *workbench = self->models->workbench;
  const UpSumBlock *block = up_workbench_block(workbench);
  bool presenting = up_workbench_is_presenting(workbench);
  bool concealed = up_workbench_scene(workbench) == UP_SCENE_CONCEALED;
  bool is_short = up_sum_is_short(block->sum);
  bool explains = !presenting && !block->is_misere && (is_short || up_why_panel_invites(self->why));
  UpAppraisal appraisal = concealed ? (UpAppraisal){0} : up_appraiser_get(self->models->appraiser);

  if (concealed || appraisal.total != NULL || appraisal.error != NULL || appraisal.slow ||
      block->is_misere) {
    self->stuck =
        block->is_misere ? appraisal.outcome_error != NULL : !concealed && appraisal.total == NULL;
    self->analysed = appraisal.total != NULL && appraisal.total->analysis != NULL;
  }
  if (self->page != up_workbench_document(workbench)->current)
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  self->page = up_workbench_document(workbench)->current;
  appraisal.slow = self->stuck;
  g_object_set(self->value, "caption", block->is_misere ? _("Misère outcome") : _("Value"), NULL);
  show_value(self, appraisal, concealed);
  show_verdict(self, appraisal, concealed);
  show_facts(self, appraisal, block->view);
  gtk_widget_set_visible(GTK_WIDGET(self), !presenting || block->sum->n_terms > 0);
  gtk_widget_set_visible(self->value_heading, !presenting || block->is_misere);
  up_label_show(self->value_title, block->is_misere ? _("Misère Outcome") : _("Value"));
  gtk_widget_set_visible(self->copy, !block->is_misere);
  gtk_widget_set_visible(self->ending, !presenting && up_sum_can_be_misere(block->sum));
  gtk_widget_set_visible(GTK_WIDGET(self->play), block->mode == UP_MODE_PLAY && !presenting);
  gtk_widget_set_visible(self->sections, self->analysed && is_short);
  gtk_widget_set_visible(self->plot_section, !presenting);
  gtk_widget_set_visible(self->facts_section, !presenting);
  gtk_widget_set_visible(self->rule, explains || (self->analysed && is_short));
  gtk_widget_set_visible(self->why_section, explains);
  gtk_widget_set_visible(self->moves_open, !presenting && !block->is_misere && is_short);
  gtk_widget_set_visible(self->operators_open, !presenting && is_short);
  yield_to_chess(self);
}

/* It runs once the frame has laid the section out. A section that is too long for the panel is
 * shown from its heading. */
static void show_opened(UpInspector *self, GdkFrameClock *clock) {
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
  GtkWidget *heading = self->opened;
  graphene_rect_t top;
  graphene_rect_t bottom;

  g_signal_handlers_disconnect_by_func(clock, show_opened, self);
  while (gtk_widget_get_next_sibling(heading) == NULL ||
         gtk_orientable_get_orientation(GTK_ORIENTABLE(gtk_widget_get_parent(heading))) !=
             GTK_ORIENTATION_VERTICAL)
    heading = gtk_widget_get_parent(heading);
  if (!gtk_widget_compute_bounds(heading, GTK_WIDGET(self->scroller), &top) ||
      !gtk_widget_compute_bounds(gtk_widget_get_next_sibling(heading), GTK_WIDGET(self->scroller),
                                 &bottom))
    return;

  const double offset = gtk_adjustment_get_value(scroll);
  gtk_adjustment_clamp_page(scroll, offset + top.origin.y,
                            offset + bottom.origin.y + bottom.size.height + SCROLL_MARGIN);
}

static void fold_clicked(UpInspector *self, GtkWidget *heading) {
  self->opened = heading;
  g_signal_connect_object(gtk_widget_get_frame_clock(heading), "after-paint",
                          G_CALLBACK(show_opened), self, G_CONNECT_SWAPPED);
}

void up_inspector_bind(UpInspector *self, const UpModels *models) {
  self->models = models;
  up_advice_panel_bind(self->advice, models);
  up_chess_value_panel_bind(self->chess_value, models);
  up_chess_sections_bind(self->chess_sections, models, G_CALLBACK(fold_clicked), self);
  up_play_panel_bind(self->play, models);
  up_monoid_section_bind(self->monoid, models);
  up_why_panel_bind(self->why, models);
  up_moves_panel_bind(self->moves, models);
  up_operators_panel_bind(self->operators, models);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->appraiser, update, self);
  UP_FOLLOW(models->analyst, update, self);
}

static void up_inspector_class_init(UpInspectorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_ADVICE_PANEL);
  g_type_ensure(UP_TYPE_CHESS_SECTIONS);
  g_type_ensure(UP_TYPE_CHESS_VALUE_PANEL);
  g_type_ensure(UP_TYPE_FOLD_BUTTON);
  g_type_ensure(UP_TYPE_MONOID_SECTION);
  g_type_ensure(UP_TYPE_MOVES_PANEL);
  g_type_ensure(UP_TYPE_OPERATORS_PANEL);
  g_type_ensure(UP_TYPE_PLAY_PANEL);
  g_type_ensure(UP_TYPE_WHY_PANEL);
  g_type_ensure(UP_TYPE_THERMOGRAPH_VIEW);
  g_type_ensure(UP_TYPE_VALUE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/inspector.ui");
  gtk_widget_class_bind_template_child(widget_class, UpInspector, value_heading);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, value_title);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, copy);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, ending);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, unfold);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, value);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, verdict);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, detail);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, retry);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, find_winner);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, advice);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, chess_value);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, chess_sections);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, play);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, monoid);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, sections);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, plot_section);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, thermograph);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, facts_section);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, outcome);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, left_stop);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, right_stop);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, mean);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, temperature);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, birthday);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, scroller);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, rule);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, why_section);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, why);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, moves_open);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, moves);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, operators_open);
  gtk_widget_class_bind_template_child(widget_class, UpInspector, operators);
  gtk_widget_class_bind_template_callback(widget_class, fold_clicked);
  gtk_widget_class_bind_template_callback(widget_class, update_unfold);
}

static void up_inspector_init(UpInspector *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
