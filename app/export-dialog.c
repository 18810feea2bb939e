#include "app/export-dialog.h"

#include "app/dialogs.h"
#include "app/wording.h"
#include "widgets/figures/export.h"
#include "widgets/figures/page-figure.h"
#include "widgets/figures/thermograph-figure.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  PREVIEW_PIXELS = 1000
};

/* In the order of the dialog's list. */
typedef enum {
  SUBJECT_PAGE,
  SUBJECT_BOARD,
  SUBJECT_FRAME, /* this and the next are of an unbounded board */
  SUBJECT_WINDOW,
  SUBJECT_THERMOGRAPH,
  SUBJECT_DRAWING, /* this and the next are of a figure block */
  SUBJECT_ALL_STEPS,
} Subject;

static const UpExportFormat formats[] = {UP_EXPORT_PDF, UP_EXPORT_SVG, UP_EXPORT_PNG,
                                         UP_EXPORT_TIKZ};

/* All that a thread needs to draw a figure, which it must make for itself. */
typedef struct {
  UpPage *page;
  guint block;
  UpPageFacts *facts;
  Subject subject;
  UpBox window;
  UpSize room;
  UpExportOptions options;
  char *path; /* NULL for a preview */
} Order;

struct _UpExportDialog {
  AdwWindow parent_instance;
  GtkWidget *subject;
  GtkWidget *format;
  GtkSwitch *greyscale;
  GtkSwitch *values;
  GtkPicture *preview;
  GtkLabel *message;
  GtkWidget *confirm;

  UpJobs *jobs;
  UpWorkbench *workbench;
  UpPage *page;
  guint block;
  UpBox window;
  UpSize room;
  UpPageNeeds needs; /* that the next three are for */
  UpTask *solving;
  UpPageFacts *facts;
  GError *error;
  GCancellable *previewing;
};

G_DEFINE_FINAL_TYPE(UpExportDialog, up_export_dialog, ADW_TYPE_WINDOW)

static void order_free(gpointer data) {
  Order *order = data;

  up_page_unref(order->page);
  up_page_facts_unref(order->facts);
  g_free(order->path);
  g_free(order);
}

static UpFigure *order_figure(const Order *order) {
  if (order->subject == SUBJECT_PAGE)
    return up_page_figure_new(order->page, order->facts);

  if (order->subject >= SUBJECT_DRAWING)
    return up_exhibits_figure_new(order->facts->blocks[order->block].exhibits,
                                  order->subject != SUBJECT_DRAWING);

  const UpSumBlock *block = up_block_as_sum(order->page->blocks[order->block]);
  const UpSumFacts *facts = order->facts->blocks[order->block].sum;
  if (order->subject == SUBJECT_WINDOW && order->room.width > 0)
    return up_block_view_figure_new(block, order->room, &order->facts->blocks[order->block]);
  if (order->subject == SUBJECT_WINDOW)
    return up_block_window_figure_new(block, order->window, &order->facts->blocks[order->block]);
  if (order->subject != SUBJECT_THERMOGRAPH)
    return up_block_term_figure_new(block, block->selected, &order->facts->blocks[order->block]);

  g_assert(facts != NULL);
  UpThermographStyle style = {.flipped = (block->view & UP_VIEW_THERMOGRAPH_FLIPPED) != 0};
  return up_thermograph_figure_new(facts->analysis, &style);
}

static void preview_in_thread(GTask *task, gpointer dialog G_GNUC_UNUSED, gpointer data,
                              GCancellable *cancellable G_GNUC_UNUSED) {
  const Order *order = data;
  g_autoptr(UpFigure) figure = order_figure(order);
  GError *error = NULL;
  g_autoptr(GBytes) png = up_figure_export(figure, &order->options, &error);
  GdkTexture *texture = png != NULL ? gdk_texture_new_from_bytes(png, &error) : NULL;

  if (texture != NULL)
    g_task_return_pointer(task, texture, g_object_unref);
  else
    g_task_return_error(task, error);
}

static void export_in_thread(GTask *task, gpointer dialog G_GNUC_UNUSED, gpointer data,
                             GCancellable *cancellable G_GNUC_UNUSED) {
  const Order *order = data;
  g_autoptr(UpFigure) figure = order_figure(order);
  GError *error = NULL;

  if (up_figure_export_file(figure, &order->options, order->path, &error))
    g_task_return_boolean(task, true);
  else
    g_task_return_error(task, error);
}

/* Of the button that is down, in a box of them. Between two choices it is the first. */
static guint chosen_index(GtkWidget *box) {
  guint index = 0;

  for (GtkWidget *button = gtk_widget_get_first_child(box); button != NULL;
       button = gtk_widget_get_next_sibling(button), index++)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)))
      return index;
  return 0;
}

static Subject subject_of(UpExportDialog *self) {
  return chosen_index(self->subject);
}

static UpExportFormat format_of(UpExportDialog *self) {
  return formats[chosen_index(self->format)];
}

static bool has_optional_values(UpExportDialog *self) {
  return subject_of(self) <= SUBJECT_WINDOW && up_page_find_sum(self->page, NULL) != NULL;
}

static UpPageNeeds needs_of(UpExportDialog *self) {
  return (UpPageNeeds){
      .values = has_optional_values(self) ? gtk_switch_get_active(self->values)
                                          : subject_of(self) == SUBJECT_THERMOGRAPH,
      .steps = subject_of(self) == SUBJECT_ALL_STEPS ? UP_STEPS_ALL : UP_STEPS_ON_VIEW,
  };
}

static GTask *task_new(UpExportDialog *self, const char *path, GAsyncReadyCallback ended) {
  GTask *task = g_task_new(self, path == NULL ? self->previewing : NULL, ended, NULL);
  Order order = {
      .page = up_page_ref(self->page),
      .block = self->block,
      .facts = up_page_facts_ref(self->facts),
      .subject = subject_of(self),
      .window = self->window,
      .room = self->room,
      .options = {UP_EXPORT_PNG, gtk_switch_get_active(self->greyscale),
                  path == NULL ? PREVIEW_PIXELS : 0},
      .path = g_strdup(path),
  };

  if (path != NULL && !up_export_format_for_path(path, &order.options.format))
    order.options.format = format_of(self);
  g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
  return task;
}

/* In place of the preview, unless it is NULL. */
static void show_message(UpExportDialog *self, const char *message) {
  up_label_show(self->message, message);
  gtk_widget_set_visible(GTK_WIDGET(self->preview), message == NULL);
}

static void preview_ended(GObject *dialog, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  UpExportDialog *self = UP_EXPORT_DIALOG(dialog);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkPaintable) picture = g_task_propagate_pointer(G_TASK(result), &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_autofree char *why = error != NULL ? up_error_sentence(error) : NULL;
  gtk_picture_set_paintable(self->preview, picture);
  show_message(self, why);
}

/* Why the figure cannot be drawn as things stand, or NULL. */
static char *find_obstacle(UpExportDialog *self) {
  const UpSumBlock *block =
      self->block < self->page->n_blocks ? up_block_as_sum(self->page->blocks[self->block]) : NULL;
  bool plot = subject_of(self) == SUBJECT_THERMOGRAPH;

  if ((plot || subject_of(self) == SUBJECT_BOARD) && (block == NULL || block->sum->n_terms == 0))
    return g_strdup(_("This page has no board."));
  if (self->facts == NULL) {
    bool avoidable = has_optional_values(self) && self->needs.values;
    g_autofree char *why = self->error != NULL ? up_error_sentence(self->error)
                                               : g_strdup(_("Searching for the values…"));
    return g_strjoin("\n", why, avoidable ? _("Turn Values off to export without them.") : NULL,
                     NULL);
  }
  if (plot && self->facts->blocks[self->block].sum->analysis == NULL)
    return g_strdup(_("This value is too large to have its thermograph drawn."));
  return NULL;
}

static void cancel_preview(UpExportDialog *self) {
  g_cancellable_cancel(self->previewing);
  g_clear_object(&self->previewing);
}

static void facts_found(gpointer facts, const GError *error, gpointer data);

static void seek_facts(UpExportDialog *self) {
  UpPageNeeds needs = needs_of(self);
  bool asked = self->solving != NULL || self->facts != NULL || self->error != NULL;

  if (asked && needs.values == self->needs.values && needs.steps == self->needs.steps)
    return;

  UpJobSpec spec = up_page_facts_job(self->page, needs);
  self->needs = needs;
  g_clear_pointer(&self->facts, up_page_facts_unref);
  g_clear_error(&self->error);
  up_jobs_start(self->jobs, &self->solving, &spec, facts_found, self);
}

static void update(UpExportDialog *self) {
  if (self->page == NULL)
    return;
  seek_facts(self);

  g_autofree char *obstacle = find_obstacle(self);
  cancel_preview(self);
  show_message(self, obstacle);
  gtk_widget_set_sensitive(self->confirm, obstacle == NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->values), has_optional_values(self));
  if (obstacle == NULL) {
    self->previewing = g_cancellable_new();
    g_autoptr(GTask) task = task_new(self, NULL, preview_ended);
    g_task_run_in_thread(task, preview_in_thread);
  }
}

static void facts_found(gpointer facts, const GError *error, gpointer data) {
  UpExportDialog *self = data;

  self->facts = facts;
  self->error = error != NULL ? g_error_copy(error) : NULL;
  update(self);
}

static void export_ended(GObject *dialog, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  UpExportDialog *self = UP_EXPORT_DIALOG(dialog);
  const Order *order = g_task_get_task_data(G_TASK(result));
  g_autofree char *name = g_filename_display_basename(order->path);
  g_autoptr(GError) error = NULL;

  g_application_release(g_application_get_default());
  if (g_task_propagate_boolean(G_TASK(result), &error)) {
    g_autofree char *notice = g_strdup_printf(_("Exported “%s”"), name);
    up_workbench_notice(self->workbench, notice);
    gtk_window_destroy(GTK_WINDOW(self));
  } else {
    g_autofree char *why = up_error_sentence(error);
    gtk_widget_set_sensitive(self->confirm, true);
    up_dialog_tell(GTK_WINDOW(self), _("Could Not Export"), why);
  }
}

static void target_chosen(GtkWindow *dialog, const char *path) {
  UpExportDialog *self = UP_EXPORT_DIALOG(dialog);

  if (path == NULL)
    return;

  g_autoptr(GTask) task = task_new(self, path, export_ended);
  gtk_widget_set_sensitive(self->confirm, false);
  g_application_hold(g_application_get_default());
  g_task_run_in_thread(task, export_in_thread);
}

static void confirmed(UpExportDialog *self) {
  g_autofree char *name = up_workbench_name(self->workbench);

  up_dialog_choose_target(GTK_WINDOW(self), _("Export to a File"), name,
                          up_export_suffix(format_of(self)), up_workbench_path(self->workbench),
                          target_chosen);
}

static void offer_subjects(UpExportDialog *self, const UpModels *models) {
  bool figure = up_workbench_figure(models->workbench) != NULL;
  bool steps = up_exhibitor_get(models->exhibitor).n_steps > 1;
  bool unbounded = !up_box_is_empty(self->window) || self->room.width > 0;
  const bool offered[] = {
      [SUBJECT_PAGE] = true,
      [SUBJECT_BOARD] = !figure && !unbounded,
      [SUBJECT_FRAME] = unbounded,
      [SUBJECT_WINDOW] = unbounded,
      [SUBJECT_THERMOGRAPH] =
          !figure && !unbounded && !up_workbench_block(models->workbench)->is_misere,
      [SUBJECT_DRAWING] = figure,
      [SUBJECT_ALL_STEPS] = steps,
  };
  Subject subject = SUBJECT_PAGE;

  for (GtkWidget *button = gtk_widget_get_first_child(self->subject); button != NULL;
       button = gtk_widget_get_next_sibling(button), subject++)
    gtk_widget_set_visible(button, offered[subject]);
}

void up_export_dialog_open(GtkWindow *parent, const UpModels *models, UpBox window, UpSize room) {
  UpExportDialog *self = g_object_new(UP_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  /* Most positions of infinite chess have no value that can be found. */
  gtk_switch_set_active(self->values, up_box_is_empty(window) && room.width <= 0);
  self->workbench = g_object_ref(models->workbench);
  self->page = up_page_ref(up_document_current_page(up_workbench_document(self->workbench)));
  self->block = up_workbench_block_index(self->workbench);
  self->window = window;
  self->room = room;
  self->jobs = g_object_ref(models->jobs);
  offer_subjects(self, models);
  update(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void up_export_dialog_unmap(GtkWidget *widget) {
  up_task_abandon(&UP_EXPORT_DIALOG(widget)->solving);
  cancel_preview(UP_EXPORT_DIALOG(widget));
  GTK_WIDGET_CLASS(up_export_dialog_parent_class)->unmap(widget);
}

static void up_export_dialog_dispose(GObject *object) {
  UpExportDialog *self = UP_EXPORT_DIALOG(object);

  g_clear_pointer(&self->page, up_page_unref);
  g_clear_pointer(&self->facts, up_page_facts_unref);
  g_clear_error(&self->error);
  g_clear_object(&self->workbench);
  g_clear_object(&self->jobs);
  G_OBJECT_CLASS(up_export_dialog_parent_class)->dispose(object);
}

static void up_export_dialog_class_init(UpExportDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_export_dialog_dispose;
  widget_class->unmap = up_export_dialog_unmap;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/upstar/Upstar/ui/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, subject);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, greyscale);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, values);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, message);
  gtk_widget_class_bind_template_child(widget_class, UpExportDialog, confirm);
  gtk_widget_class_bind_template_callback(widget_class, update);
  gtk_widget_class_bind_template_callback(widget_class, confirmed);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void up_export_dialog_init(UpExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  up_widget_mend_names(GTK_WIDGET(self));
}
