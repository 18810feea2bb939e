#include "app/window-private.h"

#include "app/chess/board-labels.h"
#include "engine/document/format.h"
#include "engine/games/registry.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  DEFAULT_WIDTH = 1200,
  DEFAULT_HEIGHT = 780,
  LONGEST_HOLD_US = 30000,
  HOLD_STEP_US = 500,
};

G_DEFINE_FINAL_TYPE(UpWindow, up_window, ADW_TYPE_APPLICATION_WINDOW)

static GSimpleAction *find_action(UpWindow *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void up_window_enable(UpWindow *self, const char *action, bool enabled) {
  g_simple_action_set_enabled(find_action(self, action), enabled);
}

void up_window_set_state(UpWindow *self, const char *action, GVariant *state) {
  g_simple_action_set_state(find_action(self, action), state);
}

GdkRectangle up_window_screen(UpWindow *self) {
  GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(self));
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
  g_autoptr(GdkMonitor) first = g_list_model_get_item(gdk_display_get_monitors(display), 0);
  GdkMonitor *monitor =
      surface != NULL ? gdk_display_get_monitor_at_surface(display, surface) : NULL;
  GdkRectangle screen = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};

  if (monitor != NULL || first != NULL)
    gdk_monitor_get_geometry(monitor != NULL ? monitor : first, &screen);
  return screen;
}

static void update_title(UpWindow *self) {
  UpWorkbench *workbench = self->models.workbench;
  g_autofree char *name = up_workbench_name(workbench);
  bool modified = up_history_is_modified(up_workbench_history(workbench));
  g_autofree char *marked = g_strconcat(modified ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat(marked, " – Upstar", NULL);
  bool open = self->scene != UP_SCENE_GALLERY;

  gtk_label_set_text(self->title, open ? marked : "Upstar");
  gtk_window_set_title(GTK_WINDOW(self), open ? title : "Upstar");
}

static void change_scene(UpWindow *self, UpScene scene) {
  bool presenting = up_workbench_is_presenting(self->models.workbench);
  bool was_presenting = gtk_widget_has_css_class(GTK_WIDGET(self), "presenting");
  bool opened = self->scene == UP_SCENE_GALLERY;

  self->scene = scene;
  gtk_widget_set_visible(GTK_WIDGET(self->gallery), scene == UP_SCENE_GALLERY);
  gtk_widget_set_visible(self->desk, scene != UP_SCENE_GALLERY);
  gtk_widget_set_visible(self->header, !presenting);
  gtk_widget_set_visible(GTK_WIDGET(self->line), !presenting);
  gtk_widget_set_visible(self->pages_pane, !presenting);
  up_widget_set_class(self, "presenting", presenting);
  if (presenting != was_presenting)
    up_window_fill_screen(self, presenting);

  if (scene == UP_SCENE_GALLERY)
    up_gallery_focus(self->gallery);
  else if (presenting != was_presenting || (opened && !up_expression_line_has_focus(self->line)))
    up_stage_focus(self->stage);
}

static gboolean keep_holding(gpointer data) {
  UpWindow *self = data;

  g_usleep(HOLD_STEP_US);
  if (g_get_monotonic_time() >= self->hold_until)
    self->hold = 0;
  return self->hold != 0;
}

/* An edit empties the value at once, and most answers come a few milliseconds later. Holding the
 * next frame back until then shows the old position with its value, and next the new one with its
 * own, with no blank between. Input and answers share this priority, and drawing yields. */
static void hold_frame(UpWindow *self, bool hold) {
  if (!hold) {
    g_clear_handle_id(&self->hold, g_source_remove);
  } else if (self->hold == 0) {
    self->hold_until = g_get_monotonic_time() + LONGEST_HOLD_US;
    self->hold = g_idle_add_full(G_PRIORITY_DEFAULT, keep_holding, self, NULL);
  }
}

static void update(UpWindow *self) {
  UpScene scene = up_workbench_scene(self->models.workbench);
  UpAppraisal appraisal = up_appraiser_get(self->models.appraiser);
  UpShowing showing = up_exhibitor_get(self->models.exhibitor);
  UpChessFindings found = up_analyst_get(self->models.analyst);
  bool figure = up_workbench_figure(self->models.workbench) != NULL;

  if (scene != self->scene)
    change_scene(self, scene);
  gtk_widget_set_visible(GTK_WIDGET(self->inspector), !figure);
  gtk_widget_set_visible(self->modes, scene != UP_SCENE_GALLERY && !figure);
  update_title(self);
  up_window_update_actions(self);
  up_window_update_board_actions(self);
  up_window_update_chess_actions(self);
  up_window_update_clipboard_actions(self);
  up_window_update_figure_actions(self);
  up_window_update_file_actions(self);
  up_window_update_layer_actions(self);
  up_window_update_pawn_actions(self);
  up_window_update_present_actions(self);
  hold_frame(self, (appraisal.pending && !appraisal.slow) || (showing.pending && !showing.slow) ||
                       (found.pending && !found.slow) ||
                       up_charter_is_imminent(self->models.charter) ||
                       up_adviser_get(self->models.adviser).is_imminent);
}

static void forget_toast(UpWindow *self) {
  self->toast = NULL;
}

static void show_notice(UpWindow *self, const char *sentence) {
  g_autofree char *markup = g_markup_escape_text(sentence, -1);
  AdwToast *toast = adw_toast_new(markup);

  if (self->toast != NULL)
    adw_toast_dismiss(self->toast);
  self->toast = toast;
  g_signal_connect_swapped(toast, "dismissed", G_CALLBACK(forget_toast), self);
  adw_toast_overlay_add_toast(self->toasts, toast);
  up_widget_mend_names(GTK_WIDGET(self->toasts));
}

static void list_games(GMenu *menu) {
  for (guint impartial = 0; impartial < 2; impartial++) {
    g_autoptr(GMenu) family = g_menu_new();

    for (const UpRuleset *const *game = up_rulesets(); *game != NULL; game++) {
      g_autofree char *action = g_strconcat("win.new-game::", (*game)->name, NULL);
      if (up_ruleset_is_impartial(*game) == impartial)
        g_menu_append(family, _((*game)->title), action);
    }
    g_menu_append_submenu(menu, impartial ? _("Impartial Games") : _("Partizan Games"),
                          G_MENU_MODEL(family));
  }
}

UP_ACTION(enter) {
  up_expression_line_enter(self->line, g_variant_get_string(parameter, NULL));
}

static void bind_models(UpWindow *self, UpJobs *jobs) {
  UpModels *models = &self->models;

  models->jobs = g_object_ref(jobs);
  models->workbench = up_workbench_new();
  models->appraiser = up_appraiser_new(jobs, models->workbench);
  models->adviser = up_adviser_new(jobs, models->workbench, models->appraiser);
  models->analyst = up_analyst_new(jobs, models->workbench);
  models->charter = up_charter_new(jobs, models->workbench);
  models->referee = up_referee_new(jobs, models->workbench);
  models->pointer = up_pointer_new(models->workbench);
  models->box_editor = up_box_editor_new(jobs, models->workbench);
  models->exhibitor = up_exhibitor_new(jobs, models->workbench);

  up_board_labels_bind(models);
  up_stage_bind(self->stage, models);
  up_inspector_bind(self->inspector, models);
  up_pages_panel_bind(self->pages, models);
  up_expression_line_bind(self->line, models);
  up_gallery_bind(self->gallery, models);

  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->appraiser, update, self);
  UP_FOLLOW(models->adviser, update, self);
  UP_FOLLOW(models->box_editor, update, self);
  UP_FOLLOW(models->charter, update, self);
  UP_FOLLOW(models->referee, update, self);
  UP_FOLLOW(models->analyst, update, self);
  UP_FOLLOW(models->exhibitor, update, self);
  g_signal_connect_object(models->workbench, "notice", G_CALLBACK(show_notice), self,
                          G_CONNECT_SWAPPED);
}

/* No expression ends in the documents' suffix, so such an argument is a file even if it is lost. */
static bool is_file(const char *argument) {
  return g_str_has_suffix(argument, UP_DOCUMENT_SUFFIX) ||
         g_file_test(argument, G_FILE_TEST_IS_REGULAR);
}

UpWindow *up_window_new(GtkApplication *application, UpJobs *jobs, const char *argument) {
  UpWindow *self = g_object_new(UP_TYPE_WINDOW, "application", application, NULL);
  GdkRectangle screen = up_window_screen(self);

  gtk_window_set_default_size(GTK_WINDOW(self), MIN(DEFAULT_WIDTH, screen.width),
                              MIN(DEFAULT_HEIGHT, screen.height));
  list_games(self->new_games);
  g_action_map_add_action_entries(
      G_ACTION_MAP(self),
      &(GActionEntry){.name = "enter", .activate = enter, .parameter_type = "s"}, 1, self);
  up_window_add_actions(self);
  up_window_add_board_actions(self);
  up_window_add_chess_actions(self);
  up_window_add_clipboard_actions(self);
  up_window_add_figure_actions(self);
  up_window_add_file_actions(self);
  up_window_add_layer_actions(self);
  up_window_add_pawn_actions(self);
  up_window_add_present_actions(self);
  bind_models(self, jobs);
  update(self);

  up_gallery_focus(self->gallery);
  if (argument != NULL && is_file(argument))
    up_window_load(self, argument);
  else if (argument != NULL)
    up_expression_line_enter(self->line, argument);
  return self;
}

static void destroy_window(UpWindow *self) {
  gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean up_window_close_request(GtkWindow *window) {
  up_window_guard(UP_WINDOW(window), destroy_window);
  return GDK_EVENT_STOP;
}

static void up_window_dispose(GObject *object) {
  UpWindow *self = UP_WINDOW(object);

  hold_frame(self, false);
  up_task_abandon(&self->loading);
  up_task_abandon(&self->pasting);
  up_window_clear_chess_clipboard(self);
  g_clear_handle_id(&self->fullscreen_check, g_source_remove);
  G_OBJECT_CLASS(up_window_parent_class)->dispose(object);
}

static void up_window_finalize(GObject *object) {
  UpWindow *self = UP_WINDOW(object);

  g_clear_pointer(&self->loaded, up_document_unref);
  g_free(self->loading_path);
  g_free(self->loaded_path);
  g_clear_object(&self->models.exhibitor);
  g_clear_object(&self->models.box_editor);
  g_clear_object(&self->models.pointer);
  g_clear_object(&self->models.referee);
  g_clear_object(&self->models.charter);
  g_clear_object(&self->models.analyst);
  g_clear_object(&self->models.adviser);
  g_clear_object(&self->models.appraiser);
  g_clear_object(&self->models.workbench);
  g_clear_object(&self->models.jobs);
  G_OBJECT_CLASS(up_window_parent_class)->finalize(object);
}

static void up_window_class_init(UpWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_window_dispose;
  G_OBJECT_CLASS(klass)->finalize = up_window_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = up_window_close_request;

  g_type_ensure(UP_TYPE_EXPRESSION_LINE);
  g_type_ensure(UP_TYPE_GALLERY);
  g_type_ensure(UP_TYPE_INSPECTOR);
  g_type_ensure(UP_TYPE_PAGES_PANEL);
  g_type_ensure(UP_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, UpWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, header);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, modes);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, title);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, desk);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, new_games);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, gallery);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, pages_pane);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, inspector);
  gtk_widget_class_bind_template_child(widget_class, UpWindow, line);
}

static void up_window_init(UpWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  up_widget_mend_names(self->header);
}
