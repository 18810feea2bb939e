#include "app/line-entry.h"

#include "app/completion.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_OFFERS = 4,
  /* GtkEntry silently drops what does not fit in its buffer. */
  FULL_BYTES = G_MAXUSHORT - 8,
};

struct _UpLineEntry {
  GtkBox parent_instance;
  GtkEditable *entry;
  GtkBox *offers;
  GtkLabel *comment;
  UpScope *scope;

  bool typed;   /* the text is the user's, and has not been entered */
  bool setting; /* the text is being changed from here */

  GPtrArray *history;
  guint recalled; /* an index into the history, or its length */
  char *draft;    /* what was there before the first Up */

  GArray *completions; /* of UpCompletion, or NULL */
  guint offering;
  int word_start;
  int word_end;
  guint next_completion;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE(UpLineEntry, up_line_entry, GTK_TYPE_BOX)

/* A complaint is shown whole. Anything else keeps to one line, so that the canvas stays still. */
static void set_wrapping(UpLineEntry *self, bool wrap) {
  gtk_label_set_wrap(self->comment, wrap);
  gtk_label_set_ellipsize(self->comment, wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
}

void up_line_entry_comment(UpLineEntry *self, const char *comment) {
  g_clear_pointer(&self->completions, g_array_unref);
  up_box_clear(self->offers);
  gtk_widget_set_visible(GTK_WIDGET(self->offers), false);
  gtk_entry_set_attributes(GTK_ENTRY(self->entry), NULL);
  gtk_widget_remove_css_class(GTK_WIDGET(self), "complaining");
  set_wrapping(self, false);
  up_label_show(self->comment, comment);
}

static void mark_character(UpLineEntry *self, guint index) {
  const char *text = gtk_editable_get_text(self->entry);
  guint length = g_utf8_strlen(text, -1);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

  if (length == 0)
    return;

  const char *start = g_utf8_offset_to_pointer(text, MIN(index, length - 1));
  PangoAttribute *marks[] = {pango_attr_background_new(0xc000, 0x1c00, 0x2800),
                             pango_attr_foreground_new(0xffff, 0xffff, 0xffff)};
  for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
    marks[i]->start_index = start - text;
    marks[i]->end_index = g_utf8_next_char(start) - text;
    pango_attr_list_insert(attributes, marks[i]);
  }
  gtk_entry_set_attributes(GTK_ENTRY(self->entry), attributes);
  gtk_editable_set_position(self->entry, (int)index);
}

void up_line_entry_complain(UpLineEntry *self, const char *complaint, guint column) {
  up_line_entry_comment(self, complaint);
  set_wrapping(self, true);
  gtk_widget_add_css_class(GTK_WIDGET(self), "complaining");
  self->typed = true;
  if (column > 0)
    mark_character(self, column - 1);
  else
    gtk_editable_set_position(self->entry, -1);
}

static void set_text(UpLineEntry *self, const char *text, bool typed) {
  self->setting = true;
  gtk_editable_set_text(self->entry, text);
  self->setting = false;
  self->typed = typed;
  up_line_entry_comment(self, "");
}

void up_line_entry_show(UpLineEntry *self, const char *text) {
  set_text(self, text, false);
  self->recalled = self->history->len;
}

static void remember(UpLineEntry *self, const char *text) {
  GPtrArray *history = self->history;

  if (history->len == 0 || !g_str_equal(history->pdata[history->len - 1], text))
    g_ptr_array_add(history, g_strdup(text));
  self->recalled = history->len;
  self->typed = false;
}

void up_line_entry_enter(UpLineEntry *self, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);

  set_text(self, valid, false);
  remember(self, valid);
  g_signal_emit(self, entered_signal, 0, text);
}

static void activated(UpLineEntry *self) {
  g_autofree char *text = g_strdup(gtk_editable_get_text(self->entry));

  if (strlen(text) >= FULL_BYTES) {
    up_line_entry_complain(self, _("That is too long for this line. Paste it on the board."), 0);
  } else if (text[strspn(text, " \t")] != '\0') {
    up_line_entry_comment(self, "");
    remember(self, text);
    gtk_editable_select_region(self->entry, 0, -1);
    g_signal_emit(self, entered_signal, 0, text);
  }
}

static void recall(UpLineEntry *self, int step) {
  guint n_lines = self->history->len;

  if (step < 0 ? self->recalled == 0 : self->recalled == n_lines)
    return;
  if (self->recalled == n_lines) {
    g_free(self->draft);
    self->draft = g_strdup(gtk_editable_get_text(self->entry));
    /* The last line is often still there. */
    if (n_lines > 1 && g_str_equal(self->draft, self->history->pdata[n_lines - 1]))
      step--;
  }
  self->recalled += step;
  set_text(self, self->recalled < n_lines ? self->history->pdata[self->recalled] : self->draft,
           true);
  gtk_editable_set_position(self->entry, -1);
}

static void complete(UpLineEntry *self, guint index) {
  const UpCompletion *completion = &g_array_index(self->completions, UpCompletion, index);
  bool alone = self->completions->len == 1;
  g_autofree char *word =
      g_strconcat(completion->name, completion->takes_arguments ? "(" : "", NULL);
  int position = self->word_start;

  self->setting = true;
  gtk_editable_delete_text(self->entry, position, self->word_end);
  gtk_editable_insert_text(self->entry, word, -1, &position);
  gtk_editable_set_position(self->entry, position);
  self->setting = false;
  self->word_end = position;
  self->next_completion = (index + 1) % self->completions->len;

  g_autofree char *help = g_strdup(completion->help);
  if (alone)
    up_line_entry_comment(self, help);
  else
    gtk_label_set_text(self->comment, help);
}

static void offer_clicked(GtkWidget *button, UpLineEntry *self) {
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
    index++;
  complete(self, index);
}

/* GTK moves the cursor only after it announces a change, so this waits for an idle moment. */
static gboolean offer_completions(gpointer data) {
  UpLineEntry *self = data;
  int cursor = gtk_editable_get_position(self->entry);
  guint length;
  g_autofree char *before = gtk_editable_get_chars(self->entry, 0, cursor);
  g_autoptr(GArray) found = up_completions(before, self->scope, &length);

  self->offering = 0;
  if (found->len == 0)
    return G_SOURCE_REMOVE;
  for (guint i = 0; i < MIN(found->len, MOST_OFFERS); i++) {
    GtkWidget *button = gtk_button_new_with_label(g_array_index(found, UpCompletion, i).name);
    gtk_widget_set_can_focus(button, false);
    gtk_widget_set_focus_on_click(button, false);
    gtk_widget_set_tooltip_text(button, _("Complete (Tab)"));
    g_signal_connect(button, "clicked", G_CALLBACK(offer_clicked), self);
    gtk_box_append(self->offers, button);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->offers), true);
  gtk_label_set_text(self->comment, g_array_index(found, UpCompletion, 0).help);
  self->completions = g_steal_pointer(&found);
  self->word_start = cursor - (int)length;
  self->word_end = cursor;
  self->next_completion = 0;
  return G_SOURCE_REMOVE;
}

static void text_changed(UpLineEntry *self) {
  if (self->setting)
    return;
  self->typed = true;
  up_line_entry_comment(self, "");
  if (self->offering == 0)
    self->offering = g_idle_add_full(G_PRIORITY_HIGH, offer_completions, self, NULL);
}

static gboolean key_pressed(UpLineEntry *self, guint key, guint code G_GNUC_UNUSED,
                            GdkModifierType state) {
  if ((state & gtk_accelerator_get_default_mod_mask()) != 0)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    recall(self, key == GDK_KEY_Up ? -1 : 1);
  else if (key == GDK_KEY_Tab && self->completions != NULL &&
           gtk_editable_get_position(self->entry) == self->word_end)
    complete(self, self->next_completion);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

bool up_line_entry_has_focus(UpLineEntry *self) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor(focus, GTK_WIDGET(self));
}

bool up_line_entry_is_typing(UpLineEntry *self) {
  return self->typed && up_line_entry_has_focus(self);
}

void up_line_entry_focus(UpLineEntry *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

void up_line_entry_set_scope(UpLineEntry *self, const UpScope *scope) {
  g_autoptr(UpScope) old = self->scope;

  self->scope = up_scope_ref(scope);
}

static void up_line_entry_dispose(GObject *object) {
  g_clear_handle_id(&UP_LINE_ENTRY(object)->offering, g_source_remove);
  G_OBJECT_CLASS(up_line_entry_parent_class)->dispose(object);
}

static void up_line_entry_finalize(GObject *object) {
  UpLineEntry *self = UP_LINE_ENTRY(object);

  g_clear_pointer(&self->scope, up_scope_unref);
  g_clear_pointer(&self->completions, g_array_unref);
  g_ptr_array_unref(self->history);
  g_free(self->draft);
  G_OBJECT_CLASS(up_line_entry_parent_class)->finalize(object);
}

static void up_line_entry_class_init(UpLineEntryClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_line_entry_dispose;
  G_OBJECT_CLASS(klass)->finalize = up_line_entry_finalize;
  entered_signal = g_signal_new("entered", UP_TYPE_LINE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/line-entry.ui");
  gtk_widget_class_bind_template_child(widget_class, UpLineEntry, entry);
  gtk_widget_class_bind_template_child(widget_class, UpLineEntry, offers);
  gtk_widget_class_bind_template_child(widget_class, UpLineEntry, comment);
  gtk_widget_class_bind_template_callback(widget_class, activated);
  gtk_widget_class_bind_template_callback(widget_class, text_changed);
  gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}

static void up_line_entry_init(UpLineEntry *self) {
  self->history = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}
