#include "app/board-tools.h"

#include "engine/rules/rectangle.h"
#include "widgets/figures/graph/gesture.h"
#include "widgets/painting.h"
#include "widgets/thumbnail.h"

#include <glib/gi18n-lib.h>

struct _UpBoardTools {
  GtkBox parent_instance;
  const UpModels *models;
  GtkBox *kinds;
  GtkMenuButton *size;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkWidget *add_heap;
  GtkWidget *tidy;
  GtkWidget *rotate;
  GtkWidget *regions;
  const UpRuleset *ruleset; /* whose kinds are shown */
  bool updating;
};

G_DEFINE_FINAL_TYPE(UpBoardTools, up_board_tools, GTK_TYPE_BOX)

guint up_term_n_tools(const UpPosition *term) {
  if (term->ruleset->shape == UP_SHAPE_GRAPH)
    return up_graph_n_tools(up_position_graph(term)->rules);
  return term->ruleset->shape == UP_SHAPE_GRID ? term->ruleset->grid->n_kinds : 0;
}

static const char *tool_title(const UpPosition *term, guint tool) {
  if (term->ruleset->shape != UP_SHAPE_GRAPH)
    return _(term->ruleset->grid->kinds[tool].title);

  const UpGraphRules *rules = up_position_graph(term)->rules;
  return up_graph_tool_title(rules, up_graph_tool(rules, tool));
}

const char *up_term_tool_help(const UpPosition *term, guint tool) {
  if (term->ruleset->shape != UP_SHAPE_GRAPH)
    return NULL;

  const UpGraphRules *rules = up_position_graph(term)->rules;
  return up_graph_tool_help(rules, up_graph_tool(rules, tool));
}

static void list_kinds(UpBoardTools *self, const UpPosition *term) {
  const UpRuleset *ruleset = term != NULL ? term->ruleset : NULL;

  if (ruleset == self->ruleset)
    return;
  self->ruleset = ruleset;
  up_box_clear(self->kinds);
  for (guint kind = 0; ruleset != NULL && kind < up_term_n_tools(term); kind++) {
    const char *title = tool_title(term, kind);
    const char *help = up_term_tool_help(term, kind);
    g_autofree char *tooltip = g_strdup_printf("%s (%u)%s%s", title, kind + 1,
                                               help != NULL ? "\n" : "", help != NULL ? help : "");
    GtkWidget *button = gtk_toggle_button_new();

    gtk_button_set_child(GTK_BUTTON(button), up_thumbnail_new_for_tool(ruleset, kind));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)kind);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_widget_set_focus_on_click(button, false);
    up_widget_set_name(button, title);
    gtk_box_append(self->kinds, button);
  }
}

static void show_size(UpBoardTools *self, const UpPosition *term) {
  UpExtent extent = up_rectangle_extent(term);
  UpExtent limit = up_rectangle_limit(term->ruleset);
  g_autofree char *label = g_strdup_printf("%u × %u", extent.rows, extent.columns);

  if (g_strcmp0(gtk_menu_button_get_label(self->size), label) != 0)
    gtk_menu_button_set_label(self->size, label);
  self->updating = true;
  gtk_widget_set_sensitive(GTK_WIDGET(self->rows), limit.rows > 1);
  gtk_spin_button_set_range(self->rows, 1, limit.rows);
  gtk_spin_button_set_range(self->columns, 1, limit.columns);
  gtk_spin_button_set_value(self->rows, extent.rows);
  gtk_spin_button_set_value(self->columns, extent.columns);
  self->updating = false;
}

static void update(UpBoardTools *self) {
  const UpPosition *term = up_workbench_selection(self->models->workbench);
  bool rectangle = term != NULL && up_is_rectangle(term);
  bool graph = term != NULL && term->ruleset->shape == UP_SHAPE_GRAPH;

  list_kinds(self, term);
  gtk_widget_set_visible(GTK_WIDGET(self->kinds), term != NULL && up_term_n_tools(term) > 0);
  gtk_widget_set_visible(self->tidy, graph);
  gtk_widget_set_visible(self->rotate, !graph);
  gtk_widget_set_visible(self->regions, !graph);
  gtk_widget_set_visible(GTK_WIDGET(self->size), rectangle);
  gtk_widget_set_visible(self->add_heap, term != NULL && term->ruleset->shape == UP_SHAPE_HEAPS);
  if (rectangle)
    show_size(self, term);
}

static void size_changed(UpBoardTools *self) {
  if (self->updating || self->models == NULL || !gtk_widget_get_visible(GTK_WIDGET(self->size)))
    return;

  UpExtent extent = up_rectangle_extent(up_workbench_selection(self->models->workbench));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.grow", "(ii)",
                             gtk_spin_button_get_value_as_int(self->rows) - (int)extent.rows,
                             gtk_spin_button_get_value_as_int(self->columns) - (int)extent.columns);
  /* The size may have been refused. */
  update(self);
}

void up_board_tools_bind(UpBoardTools *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
}

static void up_board_tools_class_init(UpBoardToolsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/board-tools.ui");
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, kinds);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, size);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, rows);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, columns);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, add_heap);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, tidy);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, rotate);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, regions);
  gtk_widget_class_bind_template_callback(widget_class, size_changed);
}

static void up_board_tools_init(UpBoardTools *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
