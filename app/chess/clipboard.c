/* An unbounded chess board in and out: its boxes on the clipboard, and its text for other programs.
 * Text is read and written in jobs, since a position may have a million men. */
#include "app/window-private.h"

#include "app/dialogs.h"
#include "app/wording.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/document/file.h"
#include "engine/document/format.h"
#include "engine/games/chess/exchange.h"

#include <glib/gi18n-lib.h>

typedef enum {
  TO_CLIPBOARD,
  TO_CLIP, /* the clipboard, from which it can be pasted as a box again */
  TO_CUT,  /* the same, and then the box is emptied */
  TO_FILE,
} Destination;

static const struct {
  const char *suffix;
  const char *title;
  const char *copied;
  const char *saved;
} formats[] = {
    [UP_FORMAT_ICN] = {UP_ICN_SUFFIX, N_("Save as ICN"), N_("Copied the ICN"), N_("Saved the ICN")},
    [UP_FORMAT_FEN] = {UP_FEN_SUFFIX, N_("Save as FEN"), N_("Copied the FEN"), N_("Saved the FEN")},
    [UP_FORMAT_LATEX] = {".tex", N_("Save as LaTeX"), N_("Copied the LaTeX"),
                         N_("Saved the LaTeX")},
};

/* A text that is being asked about, written or saved. */
struct UpChessExport {
  UpPosition *position;
  UpChessFormat format;
  Destination destination;
  UpBox cut_off;   /* empty for all the men */
  UpBox offers[2]; /* the selection and the frame */
  char *path;
};

typedef struct {
  char *text;
  char *note;
} Written;

static void export_free(gpointer data) {
  UpChessExport *export = data;

  up_position_unref(export->position);
  g_free(export->path);
  g_free(export);
}

static UpChessExport *export_copy(const UpChessExport *export) {
  UpChessExport *copy = g_memdup2(export, sizeof *export);

  up_position_ref(copy->position);
  copy->path = g_strdup(export->path);
  return copy;
}

static void written_free(gpointer data) {
  Written *written = data;

  g_free(written->text);
  g_free(written->note);
  g_free(written);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Written, written_free)

static const UpChess *chess_of(const UpPosition *position) {
  return up_position_chess(position)->study.chess;
}

/* As it is on view, in either mode; or NULL. */
static const UpPosition *shown_board(const UpWindow *self) {
  const UpSumBlock *block = up_workbench_block(self->models.workbench);
  const UpSum *sum = up_sum_block_shown(block);

  return sum->n_terms > 0 && up_position_chess(sum->terms[block->selected]) != NULL
             ? sum->terms[block->selected]
             : NULL;
}

bool up_window_shows_chess(const UpWindow *self) {
  return shown_board(self) != NULL;
}

/* Writing */

static bool save_line(const char *path, const char *text, GError **error) {
  g_autofree char *line = g_strconcat(text, "\n", NULL);

  return up_file_replace(path, line, strlen(line), error);
}

static gpointer write_text(UpWorker *worker G_GNUC_UNUSED, gpointer data, GError **error) {
  const UpChessExport *export = data;
  g_autoptr(Written) written = g_new0(Written, 1);

  written->text = up_chess_position_export(
      export->position, export->format, up_box_is_empty(export->cut_off) ? NULL : &export->cut_off,
      &written->note, error);
  if (written->text == NULL ||
      (export->path != NULL && !save_line(export->path, written->text, error)))
    return NULL;
  return g_steal_pointer(&written);
}

static void forget_clip(UpWindow *self) {
  g_clear_pointer(&self->clip.chess, up_chess_unref);
  g_clear_object(&self->clip_content);
}

static void tell_written(UpWindow *self, Written *written) {
  const UpChessExport *export = self->export;
  const char *deed = _(export->destination == TO_FILE ? formats[export->format].saved
                                                      : formats[export->format].copied);
  g_autofree char *notice =
      written->note != NULL ? g_strdup_printf("%s: %s", deed, written->note) : g_strdup(deed);

  if (export->destination == TO_FILE)
    up_workbench_notice(self->models.workbench, notice);
  else
    up_window_copy_text(self, g_steal_pointer(&written->text), NULL, notice);
}

static void keep_clip(UpWindow *self, Written *written) {
  const UpChessExport *export = self->export;
  UpBoxEditor *editor = self->models.box_editor;
  const bool cuts =
      export->destination == TO_CUT && up_box_editor_board(editor) == chess_of(export->position);

  up_window_copy_text(self, g_steal_pointer(&written->text), NULL,
                      cuts ? _("Cut the selection") : _("Copied the selection"));
  forget_clip(self);
  self->clip = (UpChessClip){up_chess_ref(chess_of(export->position)), export->cut_off};
  g_set_object(&self->clip_content,
               gdk_clipboard_get_content(gtk_widget_get_clipboard(GTK_WIDGET(self))));
  if (cuts) {
    up_box_editor_select(editor, export->cut_off);
    up_box_editor_delete(editor);
  }
}

static void text_written(gpointer result, const GError *error, gpointer data) {
  UpWindow *self = data;
  g_autoptr(Written) written = result;
  g_autofree char *why = written == NULL ? up_error_sentence(error) : NULL;

  if (written == NULL && self->export->destination == TO_FILE)
    up_dialog_tell(GTK_WINDOW(self), _("Could Not Save the Position"), why);
  else if (written == NULL)
    up_window_copy_text(self, NULL, error, NULL);
  else if (self->export->destination == TO_CLIP || self->export->destination == TO_CUT)
    keep_clip(self, written);
  else
    tell_written(self, written);
}

static void start_writing(UpWindow *self) {
  const UpJobSpec spec = {.run = write_text,
                          .data = export_copy(self->export),
                          .free_data = export_free,
                          .free_result = written_free,
                          .priority = UP_PRIORITY_URGENT};

  up_jobs_start(self->models.jobs, &self->exporting, &spec, text_written, self);
}

static void path_chosen(GtkWindow *window, const char *path) {
  UpWindow *self = UP_WINDOW(window);

  if (path != NULL) {
    self->export->path = g_strdup(path);
    start_writing(self);
  }
}

static void deliver(UpWindow *self) {
  g_autofree char *name = up_workbench_name(self->models.workbench);

  if (self->export->destination == TO_FILE)
    up_dialog_choose_target(GTK_WINDOW(self), _(formats[self->export->format].title), name,
                            formats[self->export->format].suffix,
                            up_workbench_path(self->models.workbench), path_chosen);
  else
    start_writing(self);
}

/* The cut-off */

static const char *const offer_names[] = {"selection", "frame"};

static GtkCheckButton *choice(GtkBuilder *form, const char *name) {
  return GTK_CHECK_BUTTON(gtk_builder_get_object(form, name));
}

static GtkEditable *corners(GtkBuilder *form) {
  return GTK_EDITABLE(gtk_builder_get_object(form, "corners"));
}

static void cut_off_chosen(GtkWindow *window, GtkBuilder *form) {
  UpWindow *self = UP_WINDOW(window);
  UpChessExport *export = self->export;
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(offer_names); i++)
    if (gtk_check_button_get_active(choice(form, offer_names[i])))
      export->cut_off = export->offers[i];
  if (!up_box_is_empty(export->cut_off) ||
      up_chess_read_box(gtk_editable_get_text(corners(form)),
                        up_chess_dimensions(chess_of(export->position)), &export->cut_off, &error))
    deliver(self);
  else
    text_written(NULL, error, self);
}

static char *box_text(const UpChessExport *export, UpBox box) {
  GString *text = g_string_new(NULL);

  up_box_print(box, up_chess_dimensions(chess_of(export->position)), text);
  return g_string_free(text, FALSE);
}

static void ask_for_cut_off(UpWindow *self) {
  g_autoptr(GtkBuilder) form = gtk_builder_new_from_resource("/org/upstar/Upstar/ui/cut-off.ui");
  UpChessExport *export = self->export;
  const char *const titles[] = {_("The selection"), _("The frame")};

  export->offers[0] = up_box_editor_draft(self->models.box_editor)->selection;
  export->offers[1] = up_frame_on_view(up_workbench_block(self->models.workbench));
  for (guint i = G_N_ELEMENTS(offer_names); i-- > 0;) {
    const bool exists = !up_box_is_empty(export->offers[i]);
    g_autofree char *box = box_text(export, export->offers[i]);
    g_autofree char *label = g_strdup_printf("%s (%s)", titles[i], box);

    gtk_check_button_set_label(choice(form, offer_names[i]), label);
    gtk_widget_set_visible(GTK_WIDGET(choice(form, offer_names[i])), exists);
    if (exists) {
      gtk_check_button_set_active(choice(form, offer_names[i]), true);
      gtk_editable_set_text(corners(form), box);
    }
  }
  up_dialog_ask_form(GTK_WINDOW(self), _("Where to Cut Off?"),
                     _("Other programs know no endless pattern and no layers. Only the pieces in "
                       "this box are written."),
                     form, export->destination == TO_FILE ? _("_Save") : _("C_opy"),
                     cut_off_chosen);
}

static void start_export(UpWindow *self, UpChessFormat format, Destination destination,
                         UpBox cut_off) {
  const UpPosition *position = shown_board(self);

  up_task_abandon(&self->exporting);
  g_clear_pointer(&self->export, export_free);
  self->export = export_copy(
      &(UpChessExport){(UpPosition *)position, format, destination, .cut_off = cut_off});
  if (up_box_is_empty(cut_off) && (up_chess_patterns(chess_of(position))->len > 0 ||
                                   up_chess_dimensions(chess_of(position)) == 3))
    ask_for_cut_off(self);
  else
    deliver(self);
}

void up_window_copy_chess(UpWindow *self, UpChessFormat format) {
  start_export(self, format, TO_CLIPBOARD, UP_EMPTY_BOX);
}

void up_window_save_chess(UpWindow *self, UpChessFormat format) {
  start_export(self, format, TO_FILE, UP_EMPTY_BOX);
}

/* Boxes */

void up_window_copy_box(UpWindow *self, bool cuts) {
  start_export(self, UP_FORMAT_ICN, cuts ? TO_CUT : TO_CLIP,
               up_box_editor_draft(self->models.box_editor)->selection);
}

bool up_window_paste_box(UpWindow *self) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));

  if (self->clip.chess == NULL || gdk_clipboard_get_content(clipboard) != self->clip_content ||
      up_box_editor_board(self->models.box_editor) == NULL)
    return false;
  up_box_editor_start_paste(self->models.box_editor, &self->clip);
  up_stage_focus(self->stage);
  up_workbench_notice(self->models.workbench, _("Click, or press Return, to put the pieces down"));
  return true;
}

/* Pasted text */

static gpointer read_text(UpWorker *worker G_GNUC_UNUSED, gpointer text, GError **error) {
  return up_chess_position_read(text, strlen(text), UP_LOSS_RULE, error);
}

static void text_read(gpointer result, const GError *error, gpointer data) {
  UpWindow *self = data;
  g_autoptr(UpPosition) board = result;

  if (board != NULL) {
    g_autoptr(UpPage) page = up_page_new_for_import(board);

    up_workbench_add_page(self->models.workbench, page);
  } else {
    g_autofree char *why = up_error_sentence(error);

    up_dialog_tell(GTK_WINDOW(self), _("Could Not Paste the Position"), why);
  }
}

/* Beside an unbounded board, even a pawn ending is meant as one. */
bool up_window_paste_chess(UpWindow *self, const char *text) {
  UpChessFormat format;

  if (!up_text_is_infinite_chess(text, strlen(text)) &&
      !(up_window_shows_chess(self) && up_chess_text_format(text, strlen(text), &format)))
    return false;
  if (up_window_paste_layer(self, text))
    return true;

  const UpJobSpec spec = {.run = read_text,
                          .data = g_strdup(text),
                          .free_data = g_free,
                          .free_result = (GDestroyNotify)up_position_unref,
                          .priority = UP_PRIORITY_URGENT};
  up_jobs_start(self->models.jobs, &self->pasting, &spec, text_read, self);
  return true;
}

void up_window_clear_chess_clipboard(UpWindow *self) {
  up_task_abandon(&self->exporting);
  g_clear_pointer(&self->export, export_free);
  forget_clip(self);
}
