#include "app/dialogs.h"

#include "engine/document/format.h"
#include "widgets/figures/export.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWindow *parent;
  UpAnswerFunc answered;
  UpAnswer answer;
  UpFormFunc accepted;
  GtkBuilder *form;
  UpPathFunc chosen;
  const char *suffix;
  char *path;
} Request;

static Request *request_new(Request fields) {
  g_object_ref(fields.parent);
  return g_memdup2(&fields, sizeof fields);
}

static void request_free(Request *request) {
  g_object_unref(request->parent);
  g_clear_object(&request->form);
  g_free(request->path);
  g_free(request);
}

static AdwMessageDialog *message_new(GtkWindow *parent, const char *heading, const char *body,
                                     const char *dismissal) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));

  adw_message_dialog_add_response(dialog, "close", dismissal);
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

static void add_response(AdwMessageDialog *dialog, const char *id, const char *label,
                         AdwResponseAppearance appearance) {
  adw_message_dialog_add_response(dialog, id, label);
  adw_message_dialog_set_response_appearance(dialog, id, appearance);
}

static void present(AdwMessageDialog *dialog) {
  up_widget_mend_names(GTK_WIDGET(dialog));
  gtk_window_present(GTK_WINDOW(dialog));
}

void up_dialog_tell(GtkWindow *parent, const char *heading, const char *body) {
  present(message_new(parent, heading, body, _("_Close")));
}

static void deliver_answer(gpointer data) {
  Request *request = data;

  request->answered(request->parent, request->answer);
  request_free(request);
}

/* The answer may destroy the parent, which the dialog still uses until it has closed. */
static void save_answered(Request *request, const char *response) {
  request->answer = g_str_equal(response, "save")      ? UP_ANSWER_SAVE
                    : g_str_equal(response, "discard") ? UP_ANSWER_DISCARD
                                                       : UP_ANSWER_CANCEL;
  g_idle_add_once(deliver_answer, request);
}

void up_dialog_ask_to_save(GtkWindow *parent, const char *name, UpAnswerFunc answered) {
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes. They will be lost unless you save them."), name);
  AdwMessageDialog *dialog = message_new(parent, _("Save Changes?"), body, _("_Cancel"));

  add_response(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  add_response(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(save_answered),
                           request_new((Request){parent, .answered = answered}));
  present(dialog);
}

static void form_answered(Request *request, const char *response) {
  if (g_str_equal(response, "accept"))
    request->accepted(request->parent, request->form);
  request_free(request);
}

void up_dialog_ask_form(GtkWindow *parent, const char *heading, const char *body, GtkBuilder *form,
                        const char *verb, UpFormFunc accepted) {
  AdwMessageDialog *dialog = message_new(parent, heading, body, _("_Cancel"));
  GtkWidget *child = GTK_WIDGET(gtk_builder_get_object(form, "form"));

  adw_message_dialog_set_extra_child(dialog, child);
  add_response(dialog, "accept", verb, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "accept");
  g_signal_connect_swapped(
      dialog, "response", G_CALLBACK(form_answered),
      request_new((Request){parent, .accepted = accepted, .form = g_object_ref(form)}));
  present(dialog);
  /* The search for the first field starts from the focus, which the dialog has just placed. */
  gtk_window_set_focus(GTK_WINDOW(dialog), NULL);
  gtk_widget_child_focus(child, GTK_DIR_TAB_FORWARD);
}

static void finish_choosing(Request *request, const char *response) {
  request->chosen(request->parent, g_str_equal(response, "use") ? request->path : NULL);
  request_free(request);
}

/* The chooser asked about the name as typed, and not about the one with the suffix. */
static void ask_to_replace(Request *request) {
  g_autofree char *name = g_filename_display_basename(request->path);
  g_autofree char *body = g_strdup_printf(_("A file named “%s” exists already."), name);
  AdwMessageDialog *dialog = message_new(request->parent, _("Replace File?"), body, _("_Cancel"));

  add_response(dialog, "use", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(finish_choosing), request);
  present(dialog);
}

static bool lacks_suffix(const char *path, const char *suffix) {
  g_autofree char *lower = g_ascii_strdown(path, -1);
  UpExportFormat format;

  /* The name of an export may ask for another format. */
  return !g_str_has_suffix(lower, suffix) &&
         (!up_export_format_for_path(suffix, &format) || !up_export_format_for_path(path, &format));
}

static void chooser_answered(GtkFileChooser *chooser, int response, Request *request) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  g_autofree char *path = file != NULL ? g_file_get_path(file) : NULL;
  bool renamed = path != NULL && request->suffix != NULL && lacks_suffix(path, request->suffix);

  g_object_unref(chooser);
  request->path = renamed ? g_strconcat(path, request->suffix, NULL) : g_strdup(path);
  if (file != NULL && path == NULL)
    up_dialog_tell(request->parent, _("Cannot Use That Place"),
                   _("Upstar works with files on this computer only."));
  if (renamed && g_file_test(request->path, G_FILE_TEST_EXISTS))
    ask_to_replace(request);
  else
    finish_choosing(request, "use");
}

static void add_filter(GtkFileChooserNative *chooser, const char *name,
                       const char *const *patterns) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern(filter, *patterns);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
}

static void run_chooser(GtkFileChooserNative *chooser, Request request) {
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
  g_signal_connect(chooser, "response", G_CALLBACK(chooser_answered), request_new(request));
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void up_dialog_choose_document(GtkWindow *parent, UpPathFunc chosen) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      _("Open Document"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  add_filter(chooser, _("Documents and Chess Positions"),
             (const char *[]){"*" UP_DOCUMENT_SUFFIX, "*" UP_FEN_SUFFIX, "*.pgn", "*.epd",
                              "*" UP_ICN_SUFFIX, NULL});
  add_filter(chooser, _("All Files"), (const char *[]){"*", NULL});
  run_chooser(chooser, (Request){parent, .chosen = chosen});
}

void up_dialog_choose_target(GtkWindow *parent, const char *title, const char *name,
                             const char *suffix, const char *beside, UpPathFunc chosen) {
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *stem = g_strdup(name);

  if (g_str_has_suffix(stem, UP_DOCUMENT_SUFFIX))
    stem[strlen(stem) - strlen(UP_DOCUMENT_SUFFIX)] = '\0';
  g_autofree char *offer = g_strconcat(stem, suffix, NULL);
  if (beside != NULL) {
    g_autofree char *directory = g_path_get_dirname(beside);
    g_autoptr(GFile) folder = g_file_new_for_path(directory);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
  }
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), offer);
  run_chooser(chooser, (Request){parent, .chosen = chosen, .suffix = suffix});
}
