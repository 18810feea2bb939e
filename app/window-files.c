#include "app/window-private.h"

#include "app/dialogs.h"
#include "app/export-dialog.h"
#include "app/wording.h"
#include "engine/document/format.h"
#include "engine/games/registry.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpDocument *document;
  guint64 revision;
  char *path;
} Save;

static void report(UpWindow *self, const char *heading, const char *path, const GError *error,
                   const char *comfort) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *why = up_error_sentence(error);
  g_autofree char *body = g_strdup_printf(
      "“%s”\n\n%s%s%s", name, why, comfort != NULL ? "\n\n" : "", comfort != NULL ? comfort : "");

  up_dialog_tell(GTK_WINDOW(self), heading, body);
}

static void run_sequel(UpWindow *self) {
  UpSequelFunc sequel = self->sequel;

  self->sequel = NULL;
  if (sequel != NULL)
    sequel(self);
}

/* Saving */

static void save_free(gpointer data) {
  Save *save = data;

  up_document_unref(save->document);
  g_free(save->path);
  g_free(save);
}

static void save_in_thread(GTask *task, gpointer window G_GNUC_UNUSED, gpointer data,
                           GCancellable *cancellable G_GNUC_UNUSED) {
  const Save *save = data;
  GError *error = NULL;

  if (up_document_save(save->document, save->path, &error))
    g_task_return_boolean(task, true);
  else
    g_task_return_error(task, error);
}

static void save_ended(GObject *window, GAsyncResult *result, gpointer data) {
  UpWindow *self = UP_WINDOW(window);
  const Save *save = data;
  UpSequelFunc sequel = self->sequel;
  g_autoptr(GError) error = NULL;

  self->saving = false;
  self->sequel = NULL;
  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    up_window_update_file_actions(self);
    report(self, _("Could Not Save the Document"), save->path, error,
           _("Your work is still open. Try saving it somewhere else."));
    return;
  }

  up_workbench_mark_saved(self->models.workbench, save->revision, save->path);
  up_gallery_remember(save->path);
  /* There may have been more edits while the file was being written. */
  if (sequel != NULL)
    up_window_guard(self, sequel);
}

static void save_to(GtkWindow *window, const char *path) {
  UpWindow *self = UP_WINDOW(window);
  const UpHistory *history = up_workbench_history(self->models.workbench);

  if (path == NULL) {
    self->sequel = NULL;
    return;
  }

  Save *save = g_new(Save, 1);
  *save = (Save){up_document_ref(up_history_document(history)), up_history_revision(history),
                 g_strdup(path)};
  g_autoptr(GTask) task = g_task_new(self, NULL, save_ended, save);
  g_task_set_task_data(task, save, save_free);
  self->saving = true;
  up_window_update_file_actions(self);
  g_task_run_in_thread(task, save_in_thread);
}

static void choose_and_save(UpWindow *self) {
  g_autofree char *name = up_workbench_name(self->models.workbench);

  up_dialog_choose_target(GTK_WINDOW(self), _("Save Document"), name, UP_DOCUMENT_SUFFIX,
                          up_workbench_path(self->models.workbench), save_to);
}

static void save_document(UpWindow *self) {
  const char *path = up_workbench_path(self->models.workbench);

  if (path != NULL)
    save_to(GTK_WINDOW(self), path);
  else
    choose_and_save(self);
}

static void guard_answered(GtkWindow *window, UpAnswer answer) {
  UpWindow *self = UP_WINDOW(window);

  if (answer == UP_ANSWER_SAVE)
    save_document(self);
  else if (answer == UP_ANSWER_DISCARD)
    run_sequel(self);
  else
    self->sequel = NULL;
}

void up_window_guard(UpWindow *self, UpSequelFunc sequel) {
  bool asking = self->sequel != NULL;

  self->sequel = sequel;
  if (asking || self->saving)
    return;
  if (up_history_is_modified(up_workbench_history(self->models.workbench))) {
    g_autofree char *name = up_workbench_name(self->models.workbench);
    up_dialog_ask_to_save(GTK_WINDOW(self), name, guard_answered);
  } else {
    run_sequel(self);
  }
}

/* Opening */

static void show_loaded(UpWindow *self) {
  g_autoptr(UpDocument) document = g_steal_pointer(&self->loaded);
  g_autofree char *path = g_steal_pointer(&self->loaded_path);

  if (path != NULL)
    up_gallery_remember(path);
  up_workbench_open(self->models.workbench, document, path);
}

/* Takes both, and either may be NULL, as for up_workbench_open(). */
static void replace_document(UpWindow *self, UpDocument *document, char *path) {
  g_clear_pointer(&self->loaded, up_document_unref);
  g_free(self->loaded_path);
  self->loaded = document;
  self->loaded_path = path;
  up_task_abandon(&self->loading);
  up_window_guard(self, show_loaded);
}

static void load_ended(gpointer document, const GError *error, gpointer data) {
  UpWindow *self = data;

  if (document != NULL && ((UpDocument *)document)->is_imported)
    replace_document(self, document, NULL);
  else if (document != NULL)
    replace_document(self, document, g_steal_pointer(&self->loading_path));
  else
    report(self, _("Could Not Open the Document"), self->loading_path, error,
           g_file_test(self->loading_path, G_FILE_TEST_EXISTS) ? _("The file has not been changed.")
                                                               : NULL);
}

void up_window_load(UpWindow *self, const char *path) {
  UpJobSpec spec = up_document_load_job(path);

  g_free(self->loading_path);
  self->loading_path = g_canonicalize_filename(path, NULL);
  up_jobs_start(self->models.jobs, &self->loading, &spec, load_ended, self);
}

static void open_chosen(GtkWindow *window, const char *path) {
  if (path != NULL)
    up_window_load(UP_WINDOW(window), path);
}

UP_ACTION(new_document) {
  replace_document(self, NULL, NULL);
}

UP_ACTION(new_game) {
  const UpRuleset *game = up_ruleset_find(g_variant_get_string(parameter, NULL));

  if (game != NULL) {
    g_autoptr(UpPosition) example = up_ruleset_example(game);
    g_autoptr(UpSum) sum = up_sum_new(&example, 1);
    replace_document(self, up_document_new_for_sum(sum), NULL);
  }
}

UP_ACTION(open_document) {
  up_dialog_choose_document(GTK_WINDOW(self), open_chosen);
}

UP_ACTION(open_path) {
  up_window_load(self, g_variant_get_bytestring(parameter));
}

UP_ACTION(save) {
  save_document(self);
}

UP_ACTION(save_as) {
  choose_and_save(self);
}

UP_ACTION(export) {
  up_export_dialog_open(GTK_WINDOW(self), &self->models, up_stage_window(self->stage),
                        up_stage_space_room(self->stage));
}

void up_window_add_file_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "new", .activate = new_document},
      {.name = "new-game", .activate = new_game, .parameter_type = "s"},
      {.name = "open", .activate = open_document},
      {.name = "open-path", .activate = open_path, .parameter_type = "ay"},
      {.name = "save", .activate = save},
      {.name = "save-as", .activate = save_as},
      {.name = "export", .activate = export},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_file_actions(UpWindow *self) {
  bool open = self->scene != UP_SCENE_GALLERY;

  up_window_enable(self, "save", open && !self->saving);
  up_window_enable(self, "save-as", open && !self->saving);
  up_window_enable(self, "export", self->scene == UP_SCENE_DESK);
}
