#include "app/pages-panel.h"

#include "app/preview.h"
#include "app/wording.h"
#include "widgets/painting.h"
#include "widgets/prompt.h"
#include "widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

struct _UpPagesPanel {
  GtkBox parent_instance;
  const UpModels *models;
  GtkAdjustment *scroll;
  GtkListBox *list;
  GMenuModel *page_menu;
  bool updating;
};

G_DEFINE_FINAL_TYPE(UpPagesPanel, up_pages_panel, GTK_TYPE_BOX)

static const UpDocument *document_of(const UpPagesPanel *self) {
  return up_workbench_document(self->models->workbench);
}

static GtkListBoxRow *row_of(GtkEventController *controller) {
  return GTK_LIST_BOX_ROW(gtk_event_controller_get_widget(controller));
}

static GdkContentProvider *drag_prepare(GtkEventController *source) {
  return gdk_content_provider_new_typed(GTK_TYPE_LIST_BOX_ROW, row_of(source));
}

static void drag_began(GtkEventController *source) {
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(row_of(source)));

  gtk_drag_source_set_icon(GTK_DRAG_SOURCE(source), picture, 0, 0);
}

static gboolean dropped(UpPagesPanel *self, const GValue *value, double x G_GNUC_UNUSED,
                        double y G_GNUC_UNUSED, GtkEventController *target) {
  int from = gtk_list_box_row_get_index(g_value_get_object(value));
  int to = gtk_list_box_row_get_index(row_of(target));

  if (from < 0)
    return false;
  up_workbench_apply(self->models->workbench, up_document_move_page(document_of(self), from, to),
                     UP_CHANGE_STEP);
  return true;
}

static void open_at_current(UpPagesPanel *self, GtkPopover *popover) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)document_of(self)->current);
  GdkRectangle at = {0, 0, gtk_widget_get_width(GTK_WIDGET(self)), 1};
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self), &bounds))
    at.y = (int)CLAMP(bounds.origin.y + bounds.size.height / 2, 0,
                      gtk_widget_get_height(GTK_WIDGET(self)));
  gtk_popover_set_position(popover, GTK_POS_RIGHT);
  up_popover_open(popover, GTK_WIDGET(self), &at);
}

static void menu_clicked(UpPagesPanel *self, int n_presses G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                         double y G_GNUC_UNUSED, GtkEventController *click) {
  gtk_list_box_select_row(self->list, row_of(click));
  open_at_current(self, GTK_POPOVER(gtk_popover_menu_new_from_model(self->page_menu)));
}

static void add_controllers(UpPagesPanel *self, GtkWidget *row) {
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);
  GtkGesture *click = gtk_gesture_click_new();

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  g_signal_connect(source, "prepare", G_CALLBACK(drag_prepare), NULL);
  g_signal_connect(source, "drag-begin", G_CALLBACK(drag_began), NULL);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(menu_clicked), self);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
}

static GtkListBoxRow *append_row(UpPagesPanel *self) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append(GTK_BOX(box), up_thumbnail_new());
  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                            "single-line-mode", true, "max-width-chars", 1, NULL));
  add_controllers(self, row);
  gtk_list_box_append(self->list, row);
  return GTK_LIST_BOX_ROW(row);
}

static void fill_row(UpPagesPanel *self, GtkListBoxRow *row, const UpPage *page, guint index) {
  GtkWidget *box = gtk_list_box_row_get_child(row);
  GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(box));
  UpThumbnail *thumbnail = UP_THUMBNAIL(gtk_widget_get_first_child(box));
  const UpSumBlock *sum = up_page_find_sum(page, NULL);
  const UpFigureBlock *block = sum == NULL ? up_page_find_figure(page) : NULL;
  g_autofree char *caption = block != NULL && page->title[0] == '\0'
                                 ? g_strdup(_(up_exhibit_kind_of(block->figure)->title))
                                 : up_page_caption(page->title, index);

  up_thumbnail_set_sum(thumbnail, up_page_subject(page));
  up_thumbnail_set_orbit(thumbnail, sum != NULL ? &sum->camera.orbit : &(UpOrbit){0});
  up_preview_figure(thumbnail, self->models->jobs, block != NULL ? block->figure : NULL);
  if (!g_str_equal(gtk_label_get_text(label), caption)) {
    gtk_label_set_text(label, caption);
    up_widget_set_name(row, caption);
  }
}

/* The rows are all of one height, and a new one has none yet. */
static void scroll_to_current(UpPagesPanel *self) {
  if (self->models == NULL)
    return;

  const UpDocument *document = document_of(self);
  double pitch = gtk_adjustment_get_upper(self->scroll) / document->n_pages;
  gtk_adjustment_clamp_page(self->scroll, document->current * pitch,
                            (document->current + 1) * pitch);
}

static void update(UpPagesPanel *self) {
  const UpDocument *document = document_of(self);
  GtkListBoxRow *row;

  self->updating = true;
  for (guint i = 0; i < document->n_pages; i++) {
    row = gtk_list_box_get_row_at_index(self->list, (int)i);
    fill_row(self, row != NULL ? row : append_row(self), document->pages[i], i);
  }
  while ((row = gtk_list_box_get_row_at_index(self->list, (int)document->n_pages)) != NULL)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  row = gtk_list_box_get_row_at_index(self->list, (int)document->current);
  if (!gtk_list_box_row_is_selected(row)) {
    gtk_list_box_select_row(self->list, row);
    scroll_to_current(self);
  }
  self->updating = false;
}

static void adopt_exhibit(UpPagesPanel *self) {
  const UpExhibit *exhibit = up_exhibitor_get(self->models->exhibitor).exhibit;
  const UpFigureBlock *block = up_workbench_figure(self->models->workbench);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)document_of(self)->current);

  if (exhibit != NULL && block != NULL && row != NULL)
    up_preview_adopt(UP_THUMBNAIL(gtk_widget_get_first_child(gtk_list_box_row_get_child(row))),
                     block->figure, exhibit);
}

static void row_selected(UpPagesPanel *self, GtkListBoxRow *row) {
  if (row != NULL && !self->updating)
    up_workbench_apply(self->models->workbench,
                       up_document_turn_to(document_of(self), gtk_list_box_row_get_index(row)),
                       UP_CHANGE_VIEW);
}

static void title_answered(UpPagesPanel *self, const char *title, GtkPopover *prompt) {
  const UpDocument *document = document_of(self);

  gtk_popover_popdown(prompt);
  up_workbench_apply(self->models->workbench,
                     up_document_set_title(document, document->current, title), UP_CHANGE_STEP);
}

void up_pages_panel_rename(UpPagesPanel *self) {
  UpPrompt *prompt = up_prompt_new(_("Page title"),
                                   up_document_current_page(document_of(self))->title, _("Rename"));

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(title_answered), self);
  open_at_current(self, GTK_POPOVER(prompt));
  UP_FOLLOW(self->models->workbench, gtk_popover_popdown, prompt);
}

void up_pages_panel_bind(UpPagesPanel *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->exhibitor, adopt_exhibit, self);
}

static void up_pages_panel_class_init(UpPagesPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/pages-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, UpPagesPanel, scroll);
  gtk_widget_class_bind_template_child(widget_class, UpPagesPanel, list);
  gtk_widget_class_bind_template_child(widget_class, UpPagesPanel, page_menu);
  gtk_widget_class_bind_template_callback(widget_class, row_selected);
  gtk_widget_class_bind_template_callback(widget_class, scroll_to_current);
}

static void up_pages_panel_init(UpPagesPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
