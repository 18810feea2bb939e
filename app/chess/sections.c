#include "app/chess/sections.h"

#include "app/chess/kit.h"
#include "app/chess/move-list.h"
#include "app/chess/plot-view.h"
#include "app/inspector/fold-button.h"
#include "app/wording.h"
#include "engine/language/sentence.h"
#include "widgets/figures/mates/words.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

struct _UpChessSections {
  GtkBox parent_instance;
  const UpModels *models;
  GtkLabel *paper;
  GtkWidget *basis_open;
  GtkWidget *basis;
  GtkLabel *details;
  GtkButton *widen;
  GtkButton *browse;
  GtkLabel *other;
  GtkWidget *moves_open;
  UpChessMoveList *moves;
  GtkWidget *plot_open;
  GtkWidget *plot;
  GtkLabel *ray;
  UpMatePlotView *plot_view;
  GtkButton *open_plot;
};

G_DEFINE_FINAL_TYPE(UpChessSections, up_chess_sections, GTK_TYPE_BOX)

static char *paper_text(const UpChessFindings *found) {
  if (found->entry == NULL)
    return NULL;

  const UpPaperEntry *entry = found->entry;
  const char *remark = up_paper_remark(entry, 0, found->winner == UP_LEFT ? found->verdict : NULL);
  g_autoptr(UpMaths) maths = up_paper_say_claim(entry, 0);
  g_autofree char *claim = up_maths_to_text(maths, UP_NOTATION_UNICODE);

  return g_strchomp(g_strdup_printf(_("Evans and Hamkins, %s: %s. %s"), _(entry->title), claim,
                                    remark != NULL ? remark : ""));
}

/* At most one side can have a value. */
static char *other_text(const UpChessFindings *found) {
  const char *name = up_colour_name(up_opponent(found->winner));

  if (found->verdict->value != NULL)
    return g_strdup_printf(_("%s’s value: none, on the same basis."), name);
  if (found->other == NULL && found->error == NULL)
    return g_strdup_printf(_("%s’s value: …"), name);

  g_autofree char *why =
      found->other != NULL ? up_verdict_basis(found->other) : up_error_sentence(found->error);
  return g_strdup_printf(found->other != NULL && found->other->basis == UP_CHESS_NO_VALUE
                             ? _("%s’s value: none. %s")
                             : _("%s’s value: unknown. %s"),
                         name, why);
}

static void show_basis(UpChessSections *self, const UpChessFindings *found, bool has_tools) {
  const UpChessVerdict *verdict = found->verdict;
  const bool has_tree = verdict->tree != NULL;
  g_autofree char *other = other_text(found);

  up_label_show(self->details, verdict->details);
  gtk_widget_set_visible(GTK_WIDGET(self->widen),
                         has_tools && up_analyst_wider_reach(self->models->analyst) > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->browse), has_tools && has_tree);
  up_label_show(self->other, has_tools ? other : NULL);
}

static void show_plot(UpChessSections *self, const UpChessFindings *found) {
  g_autoptr(GPtrArray) announcements = up_chess_announcements(found->verdict);
  const UpChessAnnouncement *greatest = announcements->pdata[0];
  g_autofree char *ray = up_slide_text(found->position, &greatest->ray);

  up_label_show(self->ray, ray);
  up_mate_plot_view_show(self->plot_view, found->verdict);
}

static void update(UpChessSections *self) {
  UpWorkbench *workbench = self->models->workbench;
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  const guint view = up_workbench_block(workbench)->view;
  const bool has_tools = !up_workbench_is_presenting(workbench);
  const bool has_plot = found.verdict != NULL && found.verdict->announcements->len > 0;
  const bool shows_plot = has_plot && (view & UP_VIEW_THERMOGRAPH);
  g_autofree char *paper = paper_text(&found);

  gtk_widget_set_visible(GTK_WIDGET(self), found.position != NULL &&
                                               up_workbench_scene(workbench) != UP_SCENE_CONCEALED);
  up_label_show(self->paper, paper);
  gtk_widget_set_visible(self->basis_open, has_tools);
  /* A slide has no room for both. */
  gtk_widget_set_visible(self->basis, found.verdict != NULL && (view & UP_VIEW_FACTS) &&
                                          (has_tools || !shows_plot));
  gtk_widget_set_visible(self->moves_open, has_tools);
  gtk_widget_set_visible(self->plot_open, has_tools && has_plot);
  gtk_widget_set_visible(self->plot, shows_plot);
  gtk_widget_set_visible(GTK_WIDGET(self->open_plot), has_tools);
  if (found.verdict != NULL)
    show_basis(self, &found, has_tools);
  if (has_plot)
    show_plot(self, &found);
}

static void open_figure(UpChessSections *self, const char *name) {
  const UpPosition *position = up_analyst_get(self->models->analyst).position;
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *const *)&position, 1);
  g_autoptr(UpResult) game = up_result_new_position(sum);
  g_autoptr(UpResult) figure = up_result_new_figure(name, &game, 1);

  up_workbench_open_result(self->models->workbench, figure);
}

static void browse_clicked(UpChessSections *self) {
  open_figure(self, "MatingTree");
}

static void open_plot_clicked(UpChessSections *self) {
  open_figure(self, "MatePlot");
}

static void widen_clicked(UpChessSections *self) {
  up_analyst_widen(self->models->analyst);
}

void up_chess_sections_bind(UpChessSections *self, const UpModels *models, GCallback opened,
                            gpointer view) {
  GtkWidget *const headings[] = {self->basis_open, self->moves_open, self->plot_open};

  self->models = models;
  for (guint i = 0; i < G_N_ELEMENTS(headings); i++)
    g_signal_connect_swapped(headings[i], "clicked", opened, view);
  up_chess_move_list_bind(self->moves, models);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->analyst, update, self);
}

static void up_chess_sections_class_init(G_GNUC_UNUSED UpChessSectionsClass *klass) {
}

static GtkWidget *add_heading(UpChessSections *self, const char *title, const char *action) {
  GtkWidget *heading =
      g_object_new(UP_TYPE_FOLD_BUTTON, "title", title, "action-name", action, NULL);

  gtk_box_append(GTK_BOX(self), heading);
  return heading;
}

static GtkWidget *add_contents(UpChessSections *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class(box, "contents");
  gtk_box_append(GTK_BOX(self), box);
  return box;
}

static void add_basis(UpChessSections *self) {
  self->basis_open = add_heading(self, _("Basis"), "win.show-facts");
  self->basis = add_contents(self);
  self->details = up_box_add_words(self->basis, "remark", false);
  self->widen =
      up_box_add_button(self->basis, _("Search a Larger Window"), G_CALLBACK(widen_clicked), self);
  self->browse =
      up_box_add_button(self->basis, _("Browse the Mating Tree"), G_CALLBACK(browse_clicked), self);
  self->other = up_box_add_words(self->basis, "remark", false);
}

static void add_plot(UpChessSections *self) {
  self->plot_open = add_heading(self, _("Announcement"), "win.show-thermograph");
  self->plot = add_contents(self);
  self->ray = up_box_add_words(self->plot, "remark", true);
  self->plot_view = g_object_new(UP_TYPE_MATE_PLOT_VIEW, NULL);
  gtk_box_append(GTK_BOX(self->plot), GTK_WIDGET(self->plot_view));
  self->open_plot =
      up_box_add_button(self->plot, _("Open the Plot"), G_CALLBACK(open_plot_clicked), self);
}

static void up_chess_sections_init(UpChessSections *self) {
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", false, "hexpand", false,
               NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "chess-sections");
  self->paper = up_box_add_words(self, "caption-note", false);
  gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  self->moves_open = add_heading(self, _("Moves"), "win.show-moves");
  self->moves = g_object_new(UP_TYPE_CHESS_MOVE_LIST, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->moves));
  add_basis(self);
  add_plot(self);
}
