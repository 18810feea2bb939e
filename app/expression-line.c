#include "app/expression-line.h"

#include "app/line-entry.h"
#include "app/reading.h"
#include "app/wording.h"
#include "engine/language/figures.h"
#include "engine/language/print.h"
#include "widgets/painting.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>

struct _UpExpressionLine {
  GtkBox parent_instance;
  const UpModels *models;
  UpLineEntry *entry;
  GtkWidget *result_row;
  UpValueView *result_view;
  GtkLabel *basis;
  GtkLabel *warning;
  GtkWidget *open_result;
  GtkWidget *progress_row;
  GtkLabel *progress;

  UpSum *sum;       /* on the canvas */
  UpResult *figure; /* in its place, or NULL */
  UpScope *scope;
  UpResult *result;
  UpTask *reading;
  bool applying; /* the line itself is changing the canvas */
};

G_DEFINE_FINAL_TYPE(UpExpressionLine, up_expression_line, GTK_TYPE_BOX)

static void show_position(UpExpressionLine *self) {
  g_autofree char *text =
      self->figure != NULL ? up_result_short_text(self->figure) : up_sum_short_text(self->sum);

  up_line_entry_show(self->entry, text != NULL ? text : "");
  if (text == NULL)
    up_line_entry_comment(self->entry, _("The position is too long to show here."));
}

static void show_result(UpExpressionLine *self, const UpResult *result) {
  g_autoptr(UpResult) old = self->result;
  g_autoptr(UpResult) shown = result != NULL ? up_result_to_show(result) : NULL;
  g_autoptr(UpMaths) maths =
      result != NULL ? up_result_to_maths(result, UP_VALUE_VIEW_LIMIT) : NULL;

  self->result = result != NULL ? up_result_ref(result) : NULL;
  up_value_view_set_maths(self->result_view, maths);
  up_label_show(self->basis, result != NULL ? result->basis : NULL);
  up_label_show(self->warning, result != NULL ? result->warning : NULL);
  gtk_widget_set_visible(self->open_result, shown != NULL);
  gtk_widget_set_visible(self->result_row, result != NULL);
}

static void close_result(UpExpressionLine *self) {
  show_result(self, NULL);
}

static void open_result(UpExpressionLine *self) {
  g_autoptr(UpResult) result = up_result_to_show(self->result);

  if (result->kind == UP_RESULT_FIGURE)
    up_workbench_open_result(self->models->workbench, result);
  else
    up_workbench_set_sum(self->models->workbench, result->sum);
}

/* An answer to an earlier line must not stand beside another position, or replace a later edit. */
static void follow_workbench(UpExpressionLine *self) {
  const UpSum *sum = up_sum_block_shown(up_workbench_block(self->models->workbench));
  const UpFigureBlock *block = up_workbench_figure(self->models->workbench);
  const UpResult *figure = block != NULL ? block->figure : NULL;

  if (sum == self->sum && figure == self->figure)
    return;
  g_clear_pointer(&self->figure, up_result_unref);
  self->figure = figure != NULL ? up_result_ref(figure) : NULL;
  g_clear_pointer(&self->sum, up_sum_unref);
  self->sum = up_sum_ref(sum);
  up_task_abandon(&self->reading);
  close_result(self);
  if (!self->applying && !up_line_entry_is_typing(self->entry))
    show_position(self);
}

/* A figure replaces a figure or an empty page, and a position a position. Else it gets a page. */
static void open_on_canvas(UpExpressionLine *self, const UpResult *result) {
  UpWorkbench *workbench = self->models->workbench;
  g_autoptr(UpBlock) block = up_block_new_for_result(result);

  self->applying = true;
  up_workbench_group(workbench, true);
  if (up_block_as_figure(block) != NULL)
    up_workbench_edit(workbench, g_steal_pointer(&block), UP_CHANGE_STEP);
  else if (!up_workbench_open_example(workbench, up_block_as_sum(block)->sum))
    up_workbench_set_sum(workbench, up_block_as_sum(block)->sum);
  if (block != NULL && result->kind == UP_RESULT_FIGURE)
    up_workbench_edit(
        workbench, up_sum_block_set_view(up_workbench_block(workbench), UP_VIEW_THERMOGRAPH, true),
        UP_CHANGE_STEP);
  up_workbench_group(workbench, false);
  self->applying = false;
}

static void bind_name(UpExpressionLine *self, const UpEvaluation *evaluation) {
  g_autoptr(UpScope) old = self->scope;

  self->scope = up_scope_bind(old, evaluation->name, evaluation->result);
  up_line_entry_set_scope(self->entry, self->scope);
}

static void complain(UpExpressionLine *self, const GError *error) {
  g_autofree char *why = up_error_sentence(error);
  g_autofree char *unknown = g_strdup_printf(_("Unknown. %s"), why);

  if (up_workbench_scene(self->models->workbench) == UP_SCENE_GALLERY)
    up_line_entry_focus(self->entry);
  up_line_entry_complain(self->entry, up_error_is_unknown(error) ? unknown : why,
                         up_error_column(error));
}

/* What has been computed takes the canvas only if that is free, or shows the last of its kind. */
static bool takes_canvas(const UpExpressionLine *self, const UpResult *result,
                         const UpResult *shown) {
  if (result->kind == UP_RESULT_POSITION || result->kind == UP_RESULT_FIGURE)
    return true;
  if (self->figure != NULL)
    return g_strcmp0(self->figure->text, shown->text) == 0;
  return self->sum->n_terms == 0;
}

static void line_read(gpointer data, const GError *error, gpointer user_data) {
  UpExpressionLine *self = user_data;
  g_autoptr(UpEvaluation) evaluation = data;

  if (evaluation == NULL) {
    complain(self, error);
    return;
  }

  const UpResult *result = evaluation->result;
  g_autofree char *echo = g_strdup_printf(_("Read as %s"), evaluation->echo);
  if (evaluation->name != NULL)
    bind_name(self, evaluation);
  g_autoptr(UpResult) shown = up_result_to_show(result);
  if (shown != NULL && takes_canvas(self, result, shown))
    open_on_canvas(self, shown);
  else
    show_result(self, result);
  if (!up_line_entry_is_typing(self->entry))
    up_line_entry_comment(self->entry, echo);
}

static void entered(UpExpressionLine *self, const char *text) {
  UpJobSpec spec = up_reading_job(text, self->scope);

  close_result(self);
  up_jobs_start(self->models->jobs, &self->reading, &spec, line_read, self);
}

static char *count_text(guint64 count) {
  if (count < 10000)
    return g_strdup_printf("%u", (guint)count);
  if (count < 1000000)
    /* Translators: thousands. */
    return g_strdup_printf(_("%uk"), (guint)(count / 1000));
  /* Translators: millions. */
  return g_strdup_printf(_("%.1fM"), (double)count / 1e6);
}

static void show_progress(UpExpressionLine *self) {
  UpProgress progress;
  bool busy = up_jobs_progress(self->models->jobs, &progress);
  g_autofree char *nodes = count_text(progress.nodes);
  g_autofree char *text = progress.nodes > 0
                              ? g_strdup_printf(_("%s positions, %.0f s"), nodes, progress.seconds)
                              : g_strdup_printf(_("%.0f s"), progress.seconds);

  gtk_label_set_text(self->progress, text);
  gtk_widget_set_visible(self->progress_row, busy);
}

static gboolean escape(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                       gpointer data G_GNUC_UNUSED) {
  return up_expression_line_revert(UP_EXPRESSION_LINE(widget));
}

void up_expression_line_bind(UpExpressionLine *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, follow_workbench, self);
  g_signal_connect_object(models->jobs, "progress", G_CALLBACK(show_progress), self,
                          G_CONNECT_SWAPPED);
  follow_workbench(self);
}

void up_expression_line_enter(UpExpressionLine *self, const char *text) {
  up_line_entry_enter(self->entry, text);
}

bool up_expression_line_revert(UpExpressionLine *self) {
  bool typing = up_line_entry_is_typing(self->entry);

  if (typing)
    show_position(self);
  return typing;
}

void up_expression_line_focus(UpExpressionLine *self) {
  up_line_entry_focus(self->entry);
}

bool up_expression_line_has_focus(UpExpressionLine *self) {
  return up_line_entry_has_focus(self->entry);
}

const UpScope *up_expression_line_scope(const UpExpressionLine *self) {
  return self->scope;
}

const UpResult *up_expression_line_result(const UpExpressionLine *self) {
  return self->result;
}

static void up_expression_line_dispose(GObject *object) {
  UpExpressionLine *self = UP_EXPRESSION_LINE(object);

  up_task_abandon(&self->reading);
  g_clear_pointer(&self->sum, up_sum_unref);
  g_clear_pointer(&self->figure, up_result_unref);
  g_clear_pointer(&self->scope, up_scope_unref);
  g_clear_pointer(&self->result, up_result_unref);
  G_OBJECT_CLASS(up_expression_line_parent_class)->dispose(object);
}

static void up_expression_line_class_init(UpExpressionLineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_expression_line_dispose;
  g_type_ensure(UP_TYPE_LINE_ENTRY);
  g_type_ensure(UP_TYPE_VALUE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/upstar/Upstar/ui/expression-line.ui");
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, entry);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, result_row);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, result_view);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, basis);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, warning);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, open_result);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, progress_row);
  gtk_widget_class_bind_template_child(widget_class, UpExpressionLine, progress);
  gtk_widget_class_bind_template_callback(widget_class, entered);
  gtk_widget_class_bind_template_callback(widget_class, close_result);
  gtk_widget_class_bind_template_callback(widget_class, open_result);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

static void up_expression_line_init(UpExpressionLine *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
