/* The actions that edit the active layer of a board in space. */
#include "app/window-private.h"

#include "app/dialogs.h"
#include "app/wording.h"
#include "engine/chess/infinite/notation/squares.h"
#include "engine/games/chess/exchange.h"
#include "engine/games/chess/layer-edits.h"

#include <glib/gi18n-lib.h>

static UpBoxEditor *editor_of(const UpWindow *self) {
  return self->models.box_editor;
}

static bool edits_space(const UpWindow *self) {
  const UpChess *chess = up_box_editor_board(editor_of(self));

  return chess != NULL && up_chess_dimensions(chess) == 3;
}

static gint64 active_layer(const UpWindow *self) {
  return up_frame_on_view(up_workbench_block(self->models.workbench)).low.z;
}

static const UpPosition *position_of(const UpWindow *self) {
  return up_workbench_selection(self->models.workbench);
}

/* The format has one %s, for the active layer's name or number. */
static char *heading(const UpWindow *self, const char *format) {
  const char *name =
      up_layer_name(up_position_chess(position_of(self))->layers, active_layer(self));
  g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, active_layer(self));

  return g_strdup_printf(format, name != NULL ? name : number);
}

static void refuse(UpWindow *self, const GError *error) {
  g_autofree char *sentence = up_error_sentence(error);

  up_workbench_notice(self->models.workbench, sentence);
}

/* Takes the reference. Where there is no edit, the error says why. */
static void finish(UpWindow *self, UpPosition *edited, const GError *error) {
  if (edited != NULL)
    up_window_replace_chess(self, edited);
  else
    refuse(self, error);
}

static GtkEditable *field(GtkBuilder *form, const char *name) {
  return GTK_EDITABLE(gtk_builder_get_object(form, name));
}

static void name_given(GtkWindow *window, GtkBuilder *form) {
  UpWindow *self = UP_WINDOW(window);
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(field(form, "form"))));
  g_autoptr(GError) error = NULL;

  if (!edits_space(self))
    return;

  UpPosition *edited =
      up_chess_position_name_layer(position_of(self), active_layer(self), name, &error);
  finish(self, edited, error);
}

UP_ACTION(rename_layer) {
  g_autoptr(GtkBuilder) form = gtk_builder_new_from_resource("/org/upstar/Upstar/ui/layer-name.ui");
  const char *name =
      up_layer_name(up_position_chess(position_of(self))->layers, active_layer(self));
  g_autofree char *title = heading(self, _("Rename Layer %s"));

  gtk_editable_set_text(field(form, "form"), name != NULL ? name : "");
  up_dialog_ask_form(GTK_WINDOW(self), title, _("A Greek name also serves in moves, as in αe4."),
                     form, _("_Rename"), name_given);
  gtk_widget_grab_focus(GTK_WIDGET(field(form, "form")));
}

static void stack_given(GtkWindow *window, GtkBuilder *form) {
  UpWindow *self = UP_WINDOW(window);
  GtkSpinButton *copies = GTK_SPIN_BUTTON(field(form, "copies"));
  GtkCheckButton *endless = GTK_CHECK_BUTTON(gtk_builder_get_object(form, "endless"));
  g_autoptr(GError) error = NULL;
  UpCoord step;

  if (!edits_space(self))
    return;
  gtk_spin_button_update(copies);

  const guint64 count = gtk_check_button_get_active(endless)
                            ? UP_ENDLESS
                            : (guint64)gtk_spin_button_get_value_as_int(copies);
  UpPosition *edited =
      up_chess_read_square(gtk_editable_get_text(field(form, "offset")), 3, &step, &error)
          ? up_chess_position_stack_layer(position_of(self), active_layer(self), step, count,
                                          &error)
          : NULL;
  finish(self, edited, error);
}

UP_ACTION(stack_layer) {
  g_autoptr(GtkBuilder) form =
      gtk_builder_new_from_resource("/org/upstar/Upstar/ui/layer-stack.ui");
  g_autofree char *title = heading(self, _("Duplicate Layer %s"));

  up_dialog_ask_form(GTK_WINDOW(self), title,
                     _("Each copy lies so many files, ranks and layers from the last. An offset of "
                       "0,1,1 makes a stair."),
                     form, _("_Duplicate"), stack_given);
  gtk_widget_grab_focus(GTK_WIDGET(field(form, "offset")));
}

/* Pasting */

static gpointer read_layer(UpWorker *worker G_GNUC_UNUSED, gpointer text, GError **error) {
  return up_chess_position_read(text, strlen(text), UP_LOSS_RULE, error);
}

/* The pieces keep their files and ranks. */
static void paste_in_place(UpWindow *self, const UpChessClip *clip) {
  if (clip->box.low.z != clip->box.high.z) {
    up_workbench_notice(self->models.workbench, _("Only a flat board can be pasted into a layer."));
    return;
  }
  up_box_editor_start_paste(editor_of(self), clip);
  up_box_editor_drop(editor_of(self),
                     (UpCoord){clip->box.low.x, clip->box.low.y, active_layer(self)});
  up_box_editor_select(editor_of(self), UP_EMPTY_BOX);
}

static void layer_read(gpointer result, const GError *error, gpointer data) {
  UpWindow *self = data;
  g_autoptr(UpPosition) position = result;

  if (position == NULL) {
    refuse(self, error);
    return;
  }

  UpChess *chess = up_position_chess(position)->study.chess;
  const UpChessClip clip = {chess, up_chess_hull(chess)};
  if (up_chess_patterns(chess)->len > 0)
    up_workbench_notice(self->models.workbench,
                        _("An endless pattern cannot be pasted into a layer."));
  else if (up_box_is_empty(clip.box))
    up_workbench_notice(self->models.workbench, _("The pasted board has no pieces."));
  else if (edits_space(self))
    paste_in_place(self, &clip);
}

bool up_window_paste_layer(UpWindow *self, const char *text) {
  if (!edits_space(self))
    return false;

  const UpJobSpec spec = {.run = read_layer,
                          .data = g_strdup(text),
                          .free_data = g_free,
                          .free_result = (GDestroyNotify)up_position_unref,
                          .priority = UP_PRIORITY_URGENT};
  up_jobs_start(self->models.jobs, &self->pasting, &spec, layer_read, self);
  return true;
}

static void text_arrived(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(UpWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  if (text == NULL)
    up_workbench_notice(self->models.workbench, _("The clipboard holds no text."));
  else
    up_window_paste_layer(self, text);
}

UP_ACTION(paste_layer) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));

  if (self->clip.chess != NULL && gdk_clipboard_get_content(clipboard) == self->clip_content)
    paste_in_place(self, &self->clip);
  else
    gdk_clipboard_read_text_async(clipboard, NULL, text_arrived, g_object_ref(self));
}

static const GActionEntry actions[] = {
    {.name = "rename-layer", .activate = rename_layer},
    {.name = "stack-layer", .activate = stack_layer},
    {.name = "paste-layer", .activate = paste_layer},
};

void up_window_add_layer_actions(UpWindow *self) {
  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_layer_actions(UpWindow *self) {
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    up_window_enable(self, actions[i].name, edits_space(self));
}
