#include "app/dialogs.h"
#include "app/window-private.h"
#include "app/wording.h"

#include <glib/gi18n-lib.h>

#define ZOOM_FACTOR 1.25

static UpShowing showing_of(const UpWindow *self) {
  return up_exhibitor_get(self->models.exhibitor);
}

UP_ACTION(first_step) {
  up_exhibitor_go_to(self->models.exhibitor, 0);
}

UP_ACTION(previous_step) {
  up_exhibitor_go_to(self->models.exhibitor, showing_of(self).step - 1);
}

UP_ACTION(next_step) {
  up_exhibitor_go_to(self->models.exhibitor, showing_of(self).step + 1);
}

UP_ACTION(last_step) {
  up_exhibitor_go_to(self->models.exhibitor, UP_LAST_STEP);
}

UP_ACTION(animate) {
  up_exhibitor_animate(self->models.exhibitor, !showing_of(self).animating);
}

UP_ACTION(zoom_in) {
  up_lectern_zoom(up_stage_lectern(self->stage), ZOOM_FACTOR);
}

UP_ACTION(zoom_out) {
  up_lectern_zoom(up_stage_lectern(self->stage), 1 / ZOOM_FACTOR);
}

UP_ACTION(zoom_to_fit) {
  up_lectern_zoom(up_stage_lectern(self->stage), 0);
}

UP_ACTION(reset_figure) {
  UpWorkbench *workbench = self->models.workbench;

  up_workbench_edit(workbench, up_figure_block_new(up_workbench_figure(workbench)->figure, NULL),
                    UP_CHANGE_STEP);
}

UP_ACTION(retry_figure) {
  up_exhibitor_retry(self->models.exhibitor);
}

/* A figure's page follows the one that it was opened from, so closing it leads back there. */
UP_ACTION(close_figure) {
  const UpDocument *document = up_workbench_document(self->models.workbench);
  g_autoptr(UpDocument) back = up_document_turn_to(document, document->current - 1);

  up_workbench_apply(self->models.workbench, up_document_remove_page(back, document->current),
                     UP_CHANGE_STEP);
}

static void b_file_chosen(GtkWindow *window, const char *path) {
  UpWindow *self = UP_WINDOW(window);
  const UpExhibit *exhibit = showing_of(self).exhibit;
  g_autoptr(GError) error = NULL;

  if (path == NULL || exhibit == NULL || exhibit->kind->b_file == NULL)
    return;

  g_autofree char *name = g_filename_display_basename(path);
  const bool is_saved = up_exhibit_save_b_file(exhibit, path, &error);
  g_autofree char *words =
      is_saved ? g_strdup_printf(_("Exported “%s”"), name) : up_error_sentence(error);
  if (is_saved)
    up_workbench_notice(self->models.workbench, words);
  else
    up_dialog_tell(window, _("Could Not Export"), words);
}

UP_ACTION(export_b_file) {
  g_autofree char *name = up_workbench_name(self->models.workbench);

  up_dialog_choose_target(GTK_WINDOW(self), _("Export a B-File"), name, UP_B_FILE_SUFFIX,
                          up_workbench_path(self->models.workbench), b_file_chosen);
}

void up_window_add_figure_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "first-step", .activate = first_step},
      {.name = "previous-step", .activate = previous_step},
      {.name = "next-step", .activate = next_step},
      {.name = "last-step", .activate = last_step},
      {.name = "animate", .activate = animate},
      {.name = "export-b-file", .activate = export_b_file},
      {.name = "zoom-in", .activate = zoom_in},
      {.name = "zoom-out", .activate = zoom_out},
      {.name = "zoom-to-fit", .activate = zoom_to_fit},
      {.name = "reset-figure", .activate = reset_figure},
      {.name = "retry-figure", .activate = retry_figure},
      {.name = "close-figure", .activate = close_figure},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_figure_actions(UpWindow *self) {
  const UpDocument *document = up_workbench_document(self->models.workbench);
  const UpFigureBlock *block = up_workbench_figure(self->models.workbench);
  g_autoptr(UpSettings) own = up_settings_new();
  UpShowing showing = showing_of(self);

  up_window_enable(self, "first-step", showing.step > 0);
  up_window_enable(self, "previous-step", showing.step > 0);
  up_window_enable(self, "next-step", showing.step + 1 < showing.n_steps);
  up_window_enable(self, "last-step", showing.step + 1 < showing.n_steps);
  up_window_enable(self, "animate", showing.n_steps > 1);
  up_window_enable(self, "export-b-file",
                   showing.exhibit != NULL && showing.exhibit->kind->b_file != NULL);
  up_window_enable(self, "zoom-in", showing.exhibit != NULL);
  up_window_enable(self, "zoom-out", showing.exhibit != NULL);
  up_window_enable(self, "zoom-to-fit", showing.exhibit != NULL);
  up_window_enable(self, "reset-figure", block != NULL && !up_settings_equal(block->settings, own));
  up_window_enable(self, "retry-figure", showing.error != NULL);
  up_window_enable(self, "close-figure",
                   up_exhibitor_is_aside(self->models.exhibitor) ||
                       (block != NULL && document->current > 0 &&
                        up_document_current_page(document)->n_blocks == 1));
}
