#include "widgets/prompt.h"

#include "widgets/painting.h"

struct _UpPrompt {
  GtkPopover parent_instance;
  GtkLabel *question;
  GtkEditable *entry;
  GtkWidget *page;
  GtkTextView *lines;
  GtkLabel *reason;
  GtkBox *buttons;
  GtkButton *confirm;
};

static guint answered_signal;

G_DEFINE_FINAL_TYPE(UpPrompt, up_prompt, GTK_TYPE_POPOVER)

UpPrompt *up_prompt_new(const char *question, const char *text, const char *verb) {
  UpPrompt *self = g_object_new(UP_TYPE_PROMPT, NULL);

  gtk_label_set_text(self->question, question);
  up_widget_set_name(self->entry, question);
  gtk_editable_set_text(self->entry, text);
  gtk_button_set_label(self->confirm, verb);
  return self;
}

UpPrompt *up_prompt_new_long(const char *question, const char *text, const char *verb) {
  UpPrompt *self = up_prompt_new(question, "", verb);

  gtk_widget_set_visible(GTK_WIDGET(self->entry), false);
  gtk_widget_set_visible(self->page, true);
  up_widget_set_name(self->lines, question);

  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->lines);
  GtkTextIter start;
  gtk_text_buffer_set_text(buffer, text, -1);
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_place_cursor(buffer, &start);
  return self;
}

void up_prompt_refuse(UpPrompt *self, const char *reason) {
  gtk_label_set_text(self->reason, reason);
  gtk_widget_set_visible(GTK_WIDGET(self->reason), true);
}

GtkWidget *up_prompt_add_button(UpPrompt *self, const char *label) {
  GtkWidget *button = gtk_button_new_with_label(label);

  gtk_box_prepend(self->buttons, button);
  return button;
}

static char *copy_answer(const UpPrompt *self) {
  char *text = NULL;

  if (!gtk_widget_get_visible(self->page))
    return g_strdup(gtk_editable_get_text(self->entry));
  g_object_get(gtk_text_view_get_buffer(self->lines), "text", &text, NULL);
  return text;
}

static void confirmed(UpPrompt *self) {
  g_autofree char *text = g_strstrip(copy_answer(self));

  g_signal_emit(self, answered_signal, 0, text);
}

static gboolean key_pressed(UpPrompt *self, guint key, guint code G_GNUC_UNUSED,
                            GdkModifierType state) {
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (state & GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;
  confirmed(self);
  return GDK_EVENT_STOP;
}

static void up_prompt_class_init(UpPromptClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  answered_signal = g_signal_new("answered", UP_TYPE_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/prompt.ui");
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, question);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, entry);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, page);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, lines);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, reason);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, buttons);
  gtk_widget_class_bind_template_child(widget_class, UpPrompt, confirm);
  gtk_widget_class_bind_template_callback(widget_class, confirmed);
  gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}

static void up_prompt_init(UpPrompt *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
