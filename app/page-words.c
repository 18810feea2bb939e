#include "app/page-words.h"

#include "engine/document/text-block.h"
#include "widgets/painting.h"

enum {
  MOST_HEIGHT = 260
};

struct _UpPageWords {
  GtkWidget parent_instance;
  GtkWidget *scroller;
  GtkWidget *box;
  GtkLabel *title;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE(UpPageWords, up_page_words, GTK_TYPE_WIDGET)

void up_page_words_show(UpPageWords *self, const UpPage *page, guint first) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = first; i < page->n_blocks; i++)
    if (up_block_text(page->blocks[i]) != NULL)
      g_string_append_printf(text, text->len > 0 ? "\n%s" : "%s", up_block_text(page->blocks[i]));
  up_label_show(self->title, *page->title != '\0' ? page->title : NULL);
  up_label_show(self->text, text->len > 0 ? text->str : NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), text->len > 0 || *page->title != '\0');
}

static GtkSizeRequestMode up_page_words_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void up_page_words_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                                  int *natural_baseline G_GNUC_UNUSED) {
  UpPageWords *self = UP_PAGE_WORDS(widget);
  int wanted = 0;

  gtk_widget_measure(self->scroller, orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(self->box, orientation, for_size, NULL, &wanted, NULL, NULL);
  *natural = MAX(*minimum, MIN(wanted, MOST_HEIGHT));
}

static void up_page_words_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(UP_PAGE_WORDS(widget)->scroller, width, height, baseline, NULL);
}

static void up_page_words_dispose(GObject *object) {
  g_clear_pointer(&UP_PAGE_WORDS(object)->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(up_page_words_parent_class)->dispose(object);
}

static void up_page_words_class_init(UpPageWordsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_page_words_dispose;
  widget_class->get_request_mode = up_page_words_get_request_mode;
  widget_class->measure = up_page_words_measure;
  widget_class->size_allocate = up_page_words_size_allocate;
}

static GtkLabel *add_label(UpPageWords *self, const char *css_class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class(label, css_class);
  gtk_box_append(GTK_BOX(self->box), label);
  return GTK_LABEL(label);
}

static void up_page_words_init(UpPageWords *self) {
  self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  self->title = add_label(self, "page-title");
  self->text = add_label(self, "page-words");
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->box, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}
