#include "app/inspector/operators-panel.h"

#include "app/inspector/query.h"
#include "app/inspector/result-row.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_PARAMETERS = 2,
  MOST_INCENTIVES = 256,
};

/* Expressions are as for up_query_job(). */

static const struct {
  const char *title;
  const char *caption;
  const char *expression;
  struct {
    const char *word; /* before its entry; NULL if there is no such parameter */
    const char *name;
    const char *initial;
  } parameters[MOST_PARAMETERS];
} operators[] = {
    {N_("Cool"), N_("Cooled"), "Cool(G, A)", {{N_("by"), N_("Cool by"), "1"}}},
    {N_("Heat"), N_("Heated"), "Heat(G, A)", {{N_("by"), N_("Heat by"), "1"}}},
    {N_("Overheat"),
     N_("Overheated"),
     "Overheat(G, A, B)",
     {{N_("from"), N_("Overheat from"), "1*"}, {N_("to"), N_("Overheat to"), "1"}}},
    {N_("Norton Product"),
     N_("Norton product"),
     "NortonProduct(G, A)",
     {{N_("with"), N_("Unit"), "^"}}},
    {N_("Ordinal Sum"), N_("Ordinal sum"), "G : A", {{N_("with"), N_("Game on top"), "1"}}},
};

static const struct {
  const char *caption;
  const char *expression;
  bool lists_options;
} facts[] = {
    {N_("Frozen"), "Freeze(G)", false},
    {N_("Reduced canonical form"), "ReducedCanonicalForm(G)", false},
    {N_("Left’s incentives"), "LeftIncentives(G)", true},
    {N_("Right’s incentives"), "RightIncentives(G)", true},
    {N_("Atomic weight"), "AtomicWeight(G)", false},
    {N_("Uptimal notation"), "UptimalExpansion(G)", false},
};

static const struct {
  const char *title;
  const char *function;
} classes[] = {
    {N_("Number"), "IsNumber"},
    {N_("Integer"), "IsInteger"},
    {N_("Numberish"), "IsNumberish"},
    {N_("Nimber"), "IsNimber"},
    {N_("Infinitesimal"), "IsInfinitesimal"},
    {N_("All-small"), "IsAllSmall"},
    {N_("Hot"), "IsHot"},
    {N_("Switch"), "IsSwitch"},
    {N_("Even-tempered"), "IsEvenTempered"},
    {N_("Odd-tempered"), "IsOddTempered"},
};

struct _UpOperatorsPanel {
  GtkBox parent_instance;
  const UpModels *models;
  GtkDropDown *choice;
  GtkBox *parameters;
  GtkBox *results;
  GtkGrid *tests;

  GtkWidget *forms[G_N_ELEMENTS(operators)]; /* each holds an operator's words and entries */
  GtkEditable *entries[G_N_ELEMENTS(operators)][MOST_PARAMETERS];
  UpResultRow *applied;
  UpResultRow *facts[G_N_ELEMENTS(facts)];
  GtkLabel *classes[G_N_ELEMENTS(classes)];

  UpForm *value; /* that was last asked about; NULL while folded, or if it is not known */
  UpTask *testing;
};

G_DEFINE_FINAL_TYPE(UpOperatorsPanel, up_operators_panel, GTK_TYPE_BOX)

static void apply_operator(UpOperatorsPanel *self) {
  const guint chosen = gtk_drop_down_get_selected(self->choice);
  const char *texts[MOST_PARAMETERS + 1] = {NULL};

  for (guint i = 0; i < G_N_ELEMENTS(operators); i++)
    gtk_widget_set_visible(self->forms[i], i == chosen);
  for (guint i = 0; i < MOST_PARAMETERS && self->entries[chosen][i] != NULL; i++)
    texts[i] = gtk_editable_get_text(self->entries[chosen][i]);
  up_result_row_reset(self->applied, _(operators[chosen].caption));
  if (self->value == NULL)
    return;

  const UpJobSpec spec = up_query_job(operators[chosen].expression, self->value, texts);
  up_result_row_ask(self->applied, &spec);
}

static void ask_fact(UpOperatorsPanel *self, guint index) {
  up_result_row_reset(self->facts[index], _(facts[index].caption));
  if (self->value == NULL)
    return;
  if (facts[index].lists_options &&
      MIN(up_form_n_options(self->value, UP_LEFT), up_form_n_options(self->value, UP_RIGHT)) >
          MOST_INCENTIVES) {
    up_result_row_excuse(self->facts[index], _("There are too many to list here."));
    return;
  }

  const UpJobSpec spec = up_query_job(facts[index].expression, self->value, NULL);
  up_result_row_ask(self->facts[index], &spec);
}

/* `answers` is a list of truths, or NULL if they are not known. */
static void show_classes(UpOperatorsPanel *self, const UpResult *answers) {
  for (guint i = 0; i < G_N_ELEMENTS(classes); i++) {
    const bool holds = answers != NULL && answers->items[i]->truth;
    const char *title = _(classes[i].title);
    g_autofree char *text = g_strconcat(answers == NULL ? "?"
                                        : holds         ? "✓"
                                                        : "✗",
                                        " ", title, NULL);
    g_autofree char *name = g_strdup_printf(answers == NULL ? _("%s: unknown")
                                            : holds         ? _("%s: yes")
                                                            : _("%s: no"),
                                            title);

    gtk_label_set_text(self->classes[i], text);
    up_widget_set_name(self->classes[i], name);
    up_widget_set_class(self->classes[i], "holds", holds);
  }
}

static void classes_found(gpointer result, const GError *error G_GNUC_UNUSED, gpointer data) {
  g_autoptr(UpResult) answers = result;

  show_classes(data, answers);
}

static void ask_classes(UpOperatorsPanel *self) {
  up_task_abandon(&self->testing);
  show_classes(self, NULL);
  if (self->value == NULL)
    return;

  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(classes); i++)
    g_string_append_printf(list, "%s%s(G)", i == 0 ? "[" : ", ", classes[i].function);
  g_string_append_c(list, ']');

  const UpJobSpec spec = up_query_job(list->str, self->value, NULL);
  up_jobs_start(self->models->jobs, &self->testing, &spec, classes_found, self);
}

static void ask_all(UpOperatorsPanel *self) {
  ask_classes(self);
  apply_operator(self);
  for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
    ask_fact(self, i);
}

static void update(UpOperatorsPanel *self) {
  const UpSumFacts *total = up_appraiser_get(self->models->appraiser).total;
  const bool wanted =
      (up_workbench_block(self->models->workbench)->view & UP_VIEW_OPERATORS) != 0 &&
      up_workbench_scene(self->models->workbench) != UP_SCENE_CONCEALED;
  UpForm *value = wanted && total != NULL ? total->worth.form : NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), wanted);
  if (value == self->value)
    return;
  g_clear_pointer(&self->value, up_form_unref);
  self->value = value != NULL ? up_form_ref(value) : NULL;
  ask_all(self);
}

static void add_form(UpOperatorsPanel *self, guint index) {
  GtkBox *form = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

  for (guint i = 0; i < MOST_PARAMETERS && operators[index].parameters[i].word != NULL; i++) {
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", operators[index].parameters[i].initial,
                                    "hexpand", true, "width-chars", 1, "max-width-chars", 1, NULL);

    up_widget_set_name(entry, _(operators[index].parameters[i].name));
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(apply_operator), self);
    gtk_box_append(form, gtk_label_new(_(operators[index].parameters[i].word)));
    gtk_box_append(form, entry);
    self->entries[index][i] = GTK_EDITABLE(entry);
  }
  self->forms[index] = GTK_WIDGET(form);
  gtk_box_append(self->parameters, GTK_WIDGET(form));
  gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->choice)),
                         _(operators[index].title));
}

static UpResultRow *add_result(UpOperatorsPanel *self) {
  UpResultRow *row = up_result_row_new(self->models);

  gtk_box_append(self->results, GTK_WIDGET(row));
  return row;
}

void up_operators_panel_bind(UpOperatorsPanel *self, const UpModels *models) {
  self->models = models;
  for (guint i = 0; i < G_N_ELEMENTS(operators); i++)
    add_form(self, i);
  self->applied = add_result(self);
  for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
    self->facts[i] = add_result(self);
  for (guint i = 0; i < G_N_ELEMENTS(classes); i++) {
    self->classes[i] =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_grid_attach(self->tests, GTK_WIDGET(self->classes[i]), (int)i % 2, (int)i / 2, 1, 1);
  }
  ask_all(self);
  g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(apply_operator), self);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->appraiser, update, self);
}

static void up_operators_panel_dispose(GObject *object) {
  UpOperatorsPanel *self = UP_OPERATORS_PANEL(object);

  up_task_abandon(&self->testing);
  g_clear_pointer(&self->value, up_form_unref);
  G_OBJECT_CLASS(up_operators_panel_parent_class)->dispose(object);
}

static void up_operators_panel_class_init(UpOperatorsPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = up_operators_panel_dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/upstar/Upstar/ui/operators-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, UpOperatorsPanel, choice);
  gtk_widget_class_bind_template_child(widget_class, UpOperatorsPanel, parameters);
  gtk_widget_class_bind_template_child(widget_class, UpOperatorsPanel, results);
  gtk_widget_class_bind_template_child(widget_class, UpOperatorsPanel, tests);
}

static void up_operators_panel_init(UpOperatorsPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
