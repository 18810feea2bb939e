#include "app/inspector/result-row.h"

#include "app/wording.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "widgets/painting.h"
#include "widgets/value-view.h"

#include <glib/gi18n-lib.h>

struct _UpResultRow {
  GtkBox parent_instance;
  const UpModels *models;
  GtkLabel *caption;
  UpValueView *value;
  GtkLabel *excuse;
  GtkWidget *menu;
  UpTask *task;
  UpResult *result;
};

G_DEFINE_FINAL_TYPE(UpResultRow, up_result_row, GTK_TYPE_BOX)

/* A minus after the point belongs to the digit before it, so it is raised. */
static UpMaths *uptimal_maths(const char *text) {
  UpMathsBuilder *builder = up_maths_builder_new();
  const char *point = strchr(text, '.');

  for (const char *c = text; *c != '\0'; c++) {
    const bool raised = *c == '-' && c > point;

    if (raised)
      up_maths_add_word(builder, "⁻");
    else if (*c == '-' || *c == '*')
      up_maths_add_symbol(builder, *c == '*' ? UP_SYMBOL_STAR : UP_SYMBOL_NEGATIVE);
    else
      up_maths_add_word(builder, (char[]){*c, '\0'});
  }
  return up_maths_builder_finish(builder);
}

/* A list is shown without its brackets. */
static UpMaths *bare_maths(const UpResult *result) {
  if (result->kind == UP_RESULT_STRING)
    return uptimal_maths(result->text);
  if (result->kind != UP_RESULT_LIST)
    return up_result_to_maths(result, UP_VALUE_VIEW_LIMIT);
  if (result->n_items == 0)
    return up_maths_new_word(_("none"));

  UpMathsBuilder *builder = up_maths_builder_new();
  for (guint i = 0; i < result->n_items; i++) {
    g_autoptr(UpMaths) item =
        up_result_to_maths(result->items[i], MAX(UP_VALUE_VIEW_LIMIT / result->n_items, 40));

    if (i > 0)
      up_maths_add_symbol(builder, UP_SYMBOL_COMMA);
    up_maths_add_maths(builder, item);
  }
  return up_maths_builder_finish(builder);
}

static void show(UpResultRow *self, const char *excuse) {
  g_autoptr(UpMaths) maths = self->result != NULL ? bare_maths(self->result) : NULL;

  if (maths != NULL)
    up_value_view_set_maths(self->value, maths);
  else
    up_value_view_set_placeholder(self->value, "…", gtk_label_get_text(self->caption));
  gtk_widget_set_visible(GTK_WIDGET(self->value), excuse == NULL);
  up_label_show(self->excuse, excuse);
  gtk_widget_set_sensitive(self->menu, self->result != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "result.open",
                                self->result != NULL && up_result_is_game(self->result));
}

/* The column is of a text that the user never saw. */
static char *reason(const GError *error) {
  const char *colon = up_error_column(error) != 0 ? strstr(error->message, ": ") : NULL;
  g_autoptr(GError) bare =
      g_error_new_literal(error->domain, error->code, colon != NULL ? colon + 2 : error->message);

  return up_error_sentence(bare);
}

static void answered(gpointer result, const GError *error, gpointer data) {
  UpResultRow *self = data;
  g_autofree char *excuse = error != NULL ? reason(error) : NULL;

  self->result = result;
  show(self, excuse);
}

static void forget(UpResultRow *self) {
  up_task_abandon(&self->task);
  g_clear_pointer(&self->result, up_result_unref);
}

void up_result_row_reset(UpResultRow *self, const char *caption) {
  g_autofree char *name = g_strdup_printf(_("Copy or Open: %s"), caption);

  forget(self);
  gtk_label_set_text(self->caption, caption);
  g_object_set(self->value, "caption", caption, NULL);
  up_widget_set_name(gtk_widget_get_first_child(self->menu), name);
  show(self, NULL);
}

void up_result_row_ask(UpResultRow *self, const UpJobSpec *spec) {
  forget(self);
  up_jobs_start(self->models->jobs, &self->task, spec, answered, self);
}

void up_result_row_excuse(UpResultRow *self, const char *sentence) {
  forget(self);
  show(self, sentence);
}

UpResultRow *up_result_row_new(const UpModels *models) {
  UpResultRow *self = g_object_new(UP_TYPE_RESULT_ROW, NULL);

  self->models = models;
  return self;
}

static void open_result(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED) {
  UpResultRow *self = UP_RESULT_ROW(widget);
  g_autoptr(UpResult) result = up_result_ref(self->result);

  up_workbench_open_result(self->models->workbench, result);
}

static void copy_result(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  UpResultRow *self = UP_RESULT_ROW(widget);
  const UpNotation notation = g_str_has_suffix(action, "latex")     ? UP_NOTATION_LATEX
                              : g_str_has_suffix(action, "unicode") ? UP_NOTATION_UNICODE
                                                                    : UP_NOTATION_ASCII;
  g_autoptr(GError) error = NULL;

  if (self->result == NULL)
    return;

  g_autofree char *text = up_result_to_text(self->result, notation, &error);
  g_autofree char *why = text == NULL ? up_error_sentence(error) : NULL;
  if (text != NULL)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  up_workbench_notice(self->models->workbench, text != NULL ? _("Copied the result") : why);
}

static void up_result_row_dispose(GObject *object) {
  forget(UP_RESULT_ROW(object));
  G_OBJECT_CLASS(up_result_row_parent_class)->dispose(object);
}

static void up_result_row_class_init(UpResultRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_result_row_dispose;
  gtk_widget_class_install_action(widget_class, "result.open", NULL, open_result);
  gtk_widget_class_install_action(widget_class, "result.copy-ascii", NULL, copy_result);
  gtk_widget_class_install_action(widget_class, "result.copy-unicode", NULL, copy_result);
  gtk_widget_class_install_action(widget_class, "result.copy-latex", NULL, copy_result);
  g_type_ensure(UP_TYPE_VALUE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/result-row.ui");
  gtk_widget_class_bind_template_child(widget_class, UpResultRow, caption);
  gtk_widget_class_bind_template_child(widget_class, UpResultRow, value);
  gtk_widget_class_bind_template_child(widget_class, UpResultRow, excuse);
  gtk_widget_class_bind_template_child(widget_class, UpResultRow, menu);
}

static void up_result_row_init(UpResultRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
