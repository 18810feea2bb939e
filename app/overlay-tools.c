#include "app/overlay-tools.h"

#include "widgets/figures/board-kind.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

static const struct {
  UpViewFlags flag;
  const char *title;
  const char *action;
} overlays[] = {
    {UP_VIEW_COLOURING, N_("Crosses and Circles"), "win.show-colouring"},
    {UP_VIEW_GRUNDY, N_("Grundy Values"), "win.show-grundy"},
    {UP_VIEW_HEAT_MAP, N_("Heat Map"), "win.show-heat-map"},
    {UP_VIEW_GOLDEN_LINES, N_("Golden-Ratio Lines"), "win.show-golden-lines"},
    {UP_VIEW_NIM_SUM, N_("Binary Nim-Sum"), "win.show-nim-sum"},
    {UP_VIEW_HEAP_SIZES, N_("Heap Sizes"), "win.show-heap-sizes"},
    {UP_VIEW_PAIRS, N_("Layers and Pairs"), "win.show-pairs"},
    {UP_VIEW_FROM_ONE, N_("Count From 1"), "win.count-from-one"},
};

struct _UpOverlayTools {
  GtkBox parent_instance;
  const UpModels *models;
  GtkWidget *zoom;
  GtkWidget *flip;
  GtkWidget *follow;
  GtkWidget *menu;
  GtkWidget *checks[G_N_ELEMENTS(overlays)];
};

G_DEFINE_FINAL_TYPE(UpOverlayTools, up_overlay_tools, GTK_TYPE_BOX)

static void set_title(GtkWidget *button, const char *title) {
  gtk_widget_set_tooltip_text(button, title);
  up_widget_set_name(button, title);
}

static void name_zoom_buttons(UpOverlayTools *self, bool of_points) {
  set_title(gtk_widget_get_first_child(self->zoom),
            of_points ? _("More Points") : _("More Squares"));
  set_title(gtk_widget_get_last_child(self->zoom),
            of_points ? _("Fewer Points") : _("Fewer Squares"));
}

static void update(UpOverlayTools *self) {
  const UpPosition *term = up_workbench_selection(self->models->workbench);
  const bool is_misere = up_workbench_block(self->models->workbench)->is_misere;
  const guint offered = up_term_overlays(term) & (is_misere ? UP_VIEWS_OF_ANY_ENDING : G_MAXUINT);
  const bool is_endless = term != NULL && up_board_kind(term->ruleset)->span != NULL;
  bool has_any = false;

  for (guint i = 0; i < G_N_ELEMENTS(overlays); i++) {
    gtk_widget_set_visible(self->checks[i], (offered & overlays[i].flag) != 0);
    has_any |= (offered & overlays[i].flag) != 0;
  }
  name_zoom_buttons(self, is_endless && up_board_kind(term->ruleset)->spans_points);
  gtk_widget_set_visible(self->zoom, is_endless);
  gtk_widget_set_visible(self->menu, has_any);
  gtk_widget_set_visible(self->flip, (offered & UP_VIEW_FROM_BLACK) != 0);
  gtk_widget_set_visible(self->follow,
                         (offered & UP_VIEW_FOLLOW_KING) != 0 &&
                             up_workbench_block(self->models->workbench)->mode == UP_MODE_PLAY);
  gtk_widget_set_visible(GTK_WIDGET(self), has_any || is_endless ||
                                               (offered & UP_VIEW_FROM_BLACK) ||
                                               gtk_widget_get_visible(self->follow));
}

void up_overlay_tools_bind(UpOverlayTools *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
}

static void up_overlay_tools_class_init(UpOverlayToolsClass *klass G_GNUC_UNUSED) {
}

static GtkWidget *zoom_button_new(const char *icon, int steps) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "focus-on-click", false, NULL);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", steps);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.widen");
  return button;
}

static GtkWidget *add_toggle(UpOverlayTools *self, const char *icon, const char *title,
                             const char *action) {
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "focus-on-click",
                                   false, "action-name", action, NULL);

  set_title(button, title);
  gtk_box_append(GTK_BOX(self), button);
  return button;
}

static void up_overlay_tools_init(UpOverlayTools *self) {
  GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);

  self->zoom = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(self->zoom), zoom_button_new("zoom-out-symbolic", 1));
  gtk_box_append(GTK_BOX(self->zoom), zoom_button_new("zoom-in-symbolic", -1));
  gtk_box_append(GTK_BOX(self), self->zoom);

  self->flip =
      add_toggle(self, "object-flip-vertical-symbolic", _("Flip the Board"), "win.flip-board");
  self->follow =
      add_toggle(self, "find-location-symbolic", _("Follow the King"), "win.follow-king");

  for (guint i = 0; i < G_N_ELEMENTS(overlays); i++) {
    self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(overlays[i].title),
                                   "action-name", overlays[i].action, NULL);
    gtk_box_append(GTK_BOX(list), self->checks[i]);
  }
  self->menu = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Show"), "tooltip-text",
                            _("Choose What Is Drawn on the Board"), "popover",
                            g_object_new(GTK_TYPE_POPOVER, "child", list, NULL), NULL);
  up_widget_set_name(self->menu, _("Overlays"));
  gtk_box_append(GTK_BOX(self), self->menu);
}
