#include "app/chess/value-panel.h"

#include "app/chess/kit.h"
#include "app/wording.h"
#include "widgets/figures/mates/words.h"
#include "widgets/painting.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>

struct _UpChessValuePanel {
  GtkBox parent_instance;
  const UpModels *models;
  UpValueView *value;
  GtkLabel *headline;
  GtkLabel *meaning;
  GtkLabel *basis;
  GtkButton *retry;
};

G_DEFINE_FINAL_TYPE(UpChessValuePanel, up_chess_value_panel, GTK_TYPE_BOX)

static void show_value(UpChessValuePanel *self, const UpChessFindings *found) {
  const UpChessVerdict *verdict = found->verdict;
  g_autoptr(UpMaths) maths = verdict != NULL ? up_say_verdict(verdict) : NULL;

  g_object_set(self->value, "caption", found->winner == UP_LEFT ? _("Value") : _("Black’s value"),
               NULL);
  if (verdict != NULL && verdict->value != NULL)
    up_value_view_set_maths(self->value, maths);
  else if (verdict != NULL && verdict->basis == UP_CHESS_NO_VALUE)
    up_value_view_set_placeholder(self->value, _("No value"), _("Value: none"));
  else if (verdict != NULL || found->error != NULL)
    up_value_view_set_placeholder(self->value, _("Unknown"), _("Value: unknown"));
  else
    up_value_view_set_placeholder(self->value, "…", _("Value pending"));
}

static char *meaning_text(const UpChessFindings *found) {
  const UpSide mover = up_chess_turn(up_position_men(found->position));
  g_autofree char *status =
      found->survey != NULL ? up_chess_status_text(found->survey->status, mover) : NULL;
  g_autofree char *meaning =
      found->verdict != NULL ? up_verdict_meaning(found->verdict, found->winner) : NULL;

  if (status != NULL && meaning != NULL)
    return g_strjoin(" ", status, meaning, NULL);
  return status != NULL ? g_steal_pointer(&status) : g_steal_pointer(&meaning);
}

static char *basis_text(const UpChessFindings *found) {
  if (found->verdict != NULL)
    return up_verdict_basis(found->verdict);
  if (found->error != NULL)
    return up_error_sentence(found->error);
  return g_strdup(found->slow ? _("Searching for the value…") : "");
}

static void conceal(UpChessValuePanel *self) {
  up_value_view_set_placeholder(self->value, "?", _("Value hidden"));
  up_label_show(self->headline, NULL);
  up_label_show(self->meaning, NULL);
  up_label_show(self->basis, _("Page Down reveals it."));
}

static void update(UpChessValuePanel *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);

  gtk_widget_set_visible(GTK_WIDGET(self), found.position != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->retry),
                         found.error != NULL && up_error_is_passing(found.error));
  if (found.position == NULL)
    return;
  if (up_workbench_scene(self->models->workbench) == UP_SCENE_CONCEALED) {
    conceal(self);
    return;
  }

  g_autofree char *headline =
      found.verdict != NULL ? up_verdict_headline(found.verdict, found.winner) : g_strdup("");
  g_autofree char *meaning = meaning_text(&found);
  g_autofree char *basis = basis_text(&found);
  show_value(self, &found);
  up_label_show(self->headline, headline);
  up_label_show(self->meaning, meaning);
  up_label_show(self->basis, basis);
}

static void retry_clicked(UpChessValuePanel *self) {
  up_analyst_retry(self->models->analyst);
}

void up_chess_value_panel_bind(UpChessValuePanel *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->analyst, update, self);
}

static void up_chess_value_panel_class_init(G_GNUC_UNUSED UpChessValuePanelClass *klass) {
}

static void up_chess_value_panel_init(UpChessValuePanel *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", false, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "chess-value");
  self->value = g_object_new(UP_TYPE_VALUE_VIEW, "caption", _("Value"), "centred", true, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->value), "value");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->value));
  self->headline = up_box_add_words(self, "verdict", true);
  self->meaning = up_box_add_words(self, "detail", true);
  self->basis = up_box_add_words(self, "basis", true);
  self->retry = up_box_add_button(self, _("Try Again"), G_CALLBACK(retry_clicked), self);
}
