#include "app/window-private.h"

enum {
  WINDOW_MANAGER_PATIENCE_MS = 400
};

/* With no window manager to grant the request, the window takes the screen's size by itself. */
static void check_fullscreen(gpointer data) {
  UpWindow *self = data;
  GtkWindow *window = GTK_WINDOW(self);
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
  GdkRectangle screen = up_window_screen(self);

  self->fullscreen_check = 0;
  if (gdk_surface_get_width(surface) >= screen.width &&
      gdk_surface_get_height(surface) >= screen.height)
    return;
  gtk_window_unfullscreen(window);
  gtk_window_get_default_size(window, &self->desk_width, &self->desk_height);
  gtk_window_set_default_size(window, screen.width, screen.height);
}

void up_window_fill_screen(UpWindow *self, bool fill) {
  g_clear_handle_id(&self->fullscreen_check, g_source_remove);
  if (fill) {
    gtk_window_fullscreen(GTK_WINDOW(self));
    self->fullscreen_check = g_timeout_add_once(WINDOW_MANAGER_PATIENCE_MS, check_fullscreen, self);
    return;
  }

  gtk_window_unfullscreen(GTK_WINDOW(self));
  if (self->desk_width > 0)
    gtk_window_set_default_size(GTK_WINDOW(self), self->desk_width, self->desk_height);
  self->desk_width = 0;
}

UP_ACTION(present) {
  UpWorkbench *workbench = self->models.workbench;

  up_workbench_set_scene(workbench, up_workbench_is_presenting(workbench) ? UP_SCENE_DESK
                                                                          : UP_SCENE_CONCEALED);
}

static void turn_page(UpWindow *self, int step) {
  const UpDocument *document = up_workbench_document(self->models.workbench);

  up_workbench_apply(self->models.workbench,
                     up_document_turn_to(document, document->current + step), UP_CHANGE_VIEW);
}

/* A page of text alone has nothing to reveal. */
static bool has_values(const UpWindow *self) {
  return up_workbench_selection(self->models.workbench) != NULL;
}

static bool can_reveal(const UpWindow *self) {
  return self->scene == UP_SCENE_CONCEALED && has_values(self);
}

static bool can_conceal(const UpWindow *self) {
  return self->scene == UP_SCENE_REVEALED && has_values(self);
}

/* Takes a figure's step, if it has one that way. */
static bool take_step(UpWindow *self, const char *action) {
  bool possible = g_action_group_get_action_enabled(G_ACTION_GROUP(self), action);

  if (possible)
    g_action_group_activate_action(G_ACTION_GROUP(self), action, NULL);
  return possible;
}

/* The values are hidden before the page turns, so that the next page's are never shown. */
UP_ACTION(advance) {
  if (take_step(self, "next-step") || up_stage_change_layer(self->stage, -1))
    return;
  if (can_reveal(self)) {
    up_workbench_set_scene(self->models.workbench, UP_SCENE_REVEALED);
    return;
  }
  if (self->scene == UP_SCENE_REVEALED)
    up_workbench_set_scene(self->models.workbench, UP_SCENE_CONCEALED);
  turn_page(self, 1);
}

/* Undoes one advance. */
UP_ACTION(go_back) {
  if (take_step(self, "previous-step") || up_stage_change_layer(self->stage, 1))
    return;
  if (can_conceal(self)) {
    up_workbench_set_scene(self->models.workbench, UP_SCENE_CONCEALED);
    return;
  }
  turn_page(self, -1);
  if (self->scene == UP_SCENE_CONCEALED)
    up_workbench_set_scene(self->models.workbench, UP_SCENE_REVEALED);
}

void up_window_add_present_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "present", .activate = present},
      {.name = "advance", .activate = advance},
      {.name = "go-back", .activate = go_back},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_present_actions(UpWindow *self) {
  const UpDocument *document = up_workbench_document(self->models.workbench);
  UpShowing showing = up_exhibitor_get(self->models.exhibitor);

  up_window_enable(self, "present", self->scene != UP_SCENE_GALLERY);
  up_window_enable(self, "advance",
                   showing.step + 1 < showing.n_steps || can_reveal(self) ||
                       document->current + 1 < document->n_pages);
  up_window_enable(self, "go-back", showing.step > 0 || can_conceal(self) || document->current > 0);
}
