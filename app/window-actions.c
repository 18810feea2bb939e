#include "app/window-private.h"

enum {
  SHORTCUT_ROWS = 12 /* in a column of the shortcuts window */
};

/* These work wherever the focus is. */
static const struct {
  const char *action;
  const char *keys[3];
} accelerators[] = {
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.show-shortcuts", {"<Control>question"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.export", {"<Control><Shift>e"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.focus-line", {"<Control>l"}},
    {"win.focus-board", {"<Control>b"}},
    {"win.show-pages", {"F9"}},
    {"win.add-page", {"<Control>t"}},
    {"win.duplicate-page", {"<Control><Shift>t"}},
    {"win.delete-page", {"<Control><Shift>w"}},
    {"win.rename-page", {"F2"}},
    {"win.move-page-up", {"<Control><Shift>Page_Up"}},
    {"win.move-page-down", {"<Control><Shift>Page_Down"}},
    {"win.present", {"F5"}},
    {"win.advance", {"Page_Down"}},
    {"win.go-back", {"Page_Up"}},
    {"win.stop", {"<Control>period"}},
    {"win.retry", {"<Control>Return"}},
    {"win.find-winner", {"<Control><Shift>Return"}},
    {"win.mode::edit", {"<Control>e"}},
    {"win.mode::play", {"<Control>p"}},
    {"win.choose-game", {"<Control>k"}},
    {"win.duplicate", {"<Control>d"}},
    {"win.negate", {"<Control>minus"}},
    {"win.rotate", {"<Control>r"}},
    {"win.repeat", {"<Control>r"}},
    {"win.end-patterns", {"<Control><Shift>r"}},
    {"win.frame-box", {"<Control><Alt>f"}},
    {"win.copy-icn", {"<Control><Alt>i"}},
    {"win.save-icn", {"<Control><Alt>s"}},
    {"win.tidy", {"<Control>j"}},
    {"win.clear-marks", {"<Control><Shift>k"}},
    {"win.show-regions", {"<Control>g"}},
    {"win.show-coordinates", {"<Control><Shift>g"}},
    {"win.show-colouring", {"<Control>1"}},
    {"win.show-grundy", {"<Control>2"}},
    {"win.show-heat-map", {"<Control>3"}},
    {"win.show-golden-lines", {"<Control>4"}},
    {"win.show-nim-sum", {"<Control>5"}},
    {"win.count-from-one", {"<Control>6"}},
    {"win.show-key-moves", {"<Control>7"}},
    {"win.flip-board", {"<Control><Shift>f"}},
    {"win.follow-king", {"<Control>8"}},
    {"win.rename-layer", {"<Control><Alt>n"}},
    {"win.stack-layer", {"<Control><Alt>d"}},
    {"win.paste-layer", {"<Control><Alt>v"}},
    {"win.copy-fen", {"<Control><Alt>c"}},
    {"win.copy-chessboard", {"<Control><Alt>x"}},
    {"win.remove-kings", {"<Control><Alt>k"}},
    {"win.compose", {"<Control><Shift>v"}},
    {"win.pawn-examples", {"<Control><Shift>x"}},
    {"win.show-legal-moves", {"<Control>m"}},
    {"win.show-winning-moves", {"<Control><Shift>m"}},
    {"win.flip-thermograph", {"<Control>f"}},
    {"win.first-move", {"<Alt>Home"}},
    {"win.previous-move", {"<Alt>Left"}},
    {"win.next-move", {"<Alt>Right"}},
    {"win.last-move", {"<Alt>End"}},
    {"win.fast-forward", {"<Control><Alt>End"}},
    {"win.restart", {"<Control><Shift>r"}},
    {"win.first-step", {"<Alt>Home"}},
    {"win.previous-step", {"<Alt>Left"}},
    {"win.next-step", {"<Alt>Right"}},
    {"win.last-step", {"<Alt>End"}},
    {"win.animate", {"<Alt>Return"}},
    {"win.reset-figure", {"<Control><Shift>r"}},
    {"win.retry-figure", {"<Control>Return"}},
    {"win.close-figure", {"<Alt>Up"}},
    {"win.zoom-in", {"<Control>plus", "<Control>equal"}},
    {"win.zoom-out", {"<Control>minus"}},
    {"win.zoom-to-fit", {"<Control>0"}},
    {"win.copy-value::unicode", {"<Control><Shift>c"}},
};

/* These give way to an entry that has the focus. */
static const struct {
  const char *action;
  const char *keys;
} bindings[] = {
    {"win.copy", "<Control>c"},
    {"win.cut", "<Control>x"},
    {"win.paste", "<Control>v"},
    {"win.escape", "Escape"},
};

static void add_shortcuts(UpWindow *self) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i].action,
                                          accelerators[i].keys);
  for (guint i = 0; i < G_N_ELEMENTS(bindings); i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(bindings[i].keys),
                         gtk_named_action_new(bindings[i].action)));
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static const UpDocument *document_of(const UpWindow *self) {
  return up_workbench_document(self->models.workbench);
}

static void apply(UpWindow *self, UpDocument *document) {
  up_workbench_apply(self->models.workbench, document, UP_CHANGE_STEP);
}

UP_ACTION(undo) {
  if (!up_expression_line_revert(self->line))
    up_workbench_undo(self->models.workbench);
}

UP_ACTION(redo) {
  up_workbench_redo(self->models.workbench);
}

UP_ACTION(add_page) {
  g_autoptr(UpPage) page = up_page_new_for_sum(NULL);
  const UpDocument *document = document_of(self);

  apply(self, up_document_insert_page(document, document->current + 1, page));
}

UP_ACTION(duplicate_page) {
  const UpDocument *document = document_of(self);

  apply(self, up_document_insert_page(document, document->current + 1,
                                      up_document_current_page(document)));
}

UP_ACTION(delete_page) {
  apply(self, up_document_remove_page(document_of(self), document_of(self)->current));
}

UP_ACTION(move_page_up) {
  guint page = document_of(self)->current;

  apply(self, up_document_move_page(document_of(self), page, page - 1));
}

UP_ACTION(move_page_down) {
  guint page = document_of(self)->current;

  apply(self, up_document_move_page(document_of(self), page, page + 1));
}

UP_ACTION(rename_page) {
  gtk_widget_set_visible(GTK_WIDGET(self->pages), true);
  up_pages_panel_rename(self->pages);
}

UP_ACTION(focus_line) {
  up_expression_line_focus(self->line);
}

UP_ACTION(focus_board) {
  up_stage_focus(self->stage);
}

UP_ACTION(stop) {
  up_jobs_stop(self->models.jobs);
}

UP_ACTION(escape) {
  if (up_workbench_is_presenting(self->models.workbench))
    up_workbench_set_scene(self->models.workbench, UP_SCENE_DESK);
  else
    up_jobs_stop(self->models.jobs);
}

UP_ACTION(retry) {
  up_appraiser_retry(self->models.appraiser);
}

UP_ACTION(find_winner) {
  up_appraiser_seek_outcome(self->models.appraiser);
}

/* GtkApplication's own help overlay is a window that waits unseen. GTK 4.8 offers such a window to
 * a screen reader that asks for a dialog which has just closed, and crashes. */
UP_ACTION(show_shortcuts) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/upstar/Upstar/ui/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

  /* GTK 4.8 shuffles the pages whenever a group is added, so all are read onto one page first. */
  g_object_set(gtk_builder_get_object(builder, "section"), "max-height", SHORTCUT_ROWS, NULL);
  gtk_window_set_transient_for(window, GTK_WINDOW(self));
  gtk_window_set_destroy_with_parent(window, true);
  gtk_window_set_hide_on_close(window, false);
  gtk_window_present(window);
}

void up_window_add_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "undo", .activate = undo},
      {.name = "redo", .activate = redo},
      {.name = "add-page", .activate = add_page},
      {.name = "duplicate-page", .activate = duplicate_page},
      {.name = "delete-page", .activate = delete_page},
      {.name = "move-page-up", .activate = move_page_up},
      {.name = "move-page-down", .activate = move_page_down},
      {.name = "rename-page", .activate = rename_page},
      {.name = "focus-line", .activate = focus_line},
      {.name = "focus-board", .activate = focus_board},
      {.name = "stop", .activate = stop},
      {.name = "escape", .activate = escape},
      {.name = "retry", .activate = retry},
      {.name = "find-winner", .activate = find_winner},
      {.name = "show-shortcuts", .activate = show_shortcuts},
  };
  g_autoptr(GPropertyAction) pages = g_property_action_new("show-pages", self->pages, "visible");

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(pages));
  add_shortcuts(self);
}

void up_window_update_actions(UpWindow *self) {
  const UpHistory *history = up_workbench_history(self->models.workbench);
  const UpDocument *document = document_of(self);
  UpAppraisal appraisal = up_appraiser_get(self->models.appraiser);
  bool desk = self->scene == UP_SCENE_DESK;

  up_window_enable(self, "undo", up_history_can_undo(history));
  up_window_enable(self, "redo", up_history_can_redo(history));
  up_window_enable(self, "add-page", desk);
  up_window_enable(self, "duplicate-page", desk);
  up_window_enable(self, "rename-page", desk);
  up_window_enable(self, "delete-page", desk && document->n_pages > 1);
  up_window_enable(self, "move-page-up", desk && document->current > 0);
  up_window_enable(self, "move-page-down", desk && document->current + 1 < document->n_pages);
  up_window_enable(self, "focus-line", !up_workbench_is_presenting(self->models.workbench));
  up_window_enable(self, "focus-board", self->scene != UP_SCENE_GALLERY);
  up_window_enable(self, "retry", appraisal.retriable);
  up_window_enable(self, "find-winner", appraisal.outcome == NULL && !appraisal.seeking_outcome);
}
