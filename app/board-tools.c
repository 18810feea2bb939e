#include "app/board-tools.h"

#include "app/overlay-tools.h"
#include "engine/rules/editing.h"
#include "widgets/figures/board-kind.h"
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
  GtkBox *commands;
  UpOverlayTools *overlays;
  GtkWidget *add_heap;
  GtkWidget *pawns;
  GtkWidget *to_chess;
  GtkWidget *tidy;
  GtkWidget *rotate;
  GtkWidget *regions;
  const UpRuleset *ruleset; /* whose kinds are shown */
  bool updating;
};

G_DEFINE_FINAL_TYPE(UpBoardTools, up_board_tools, GTK_TYPE_BOX)

static guint n_buttons(const UpPosition *term) {
  return term != NULL && !up_board_kind(term->ruleset)->draws_tools ? up_term_n_tools(term) : 0;
}

static void list_kinds(UpBoardTools *self, const UpPosition *term) {
  const UpRuleset *ruleset = self->ruleset;

  up_box_clear(self->kinds);
  for (guint kind = 0; kind < n_buttons(term); kind++) {
    const UpBoardKind *board = up_board_kind(ruleset);
    const char *title = board->tool_title(ruleset, kind);
    const char *help = board->tool_help != NULL ? board->tool_help(ruleset, kind) : NULL;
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

static void list_commands(UpBoardTools *self, const UpEditing *editing) {
  up_box_clear(self->commands);
  for (guint i = 0; i < up_editing_n_commands(editing); i++) {
    g_autofree char *tooltip = g_strdup_printf("%s (Alt+%u)", _(editing->commands[i].hint), i + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(editing->commands[i].title),
                                     "tooltip-text", tooltip, "focus-on-click", false, NULL);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)i);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.command");
    gtk_box_append(self->commands, button);
  }
}

GtkWidget *up_board_tools_command_button(UpBoardTools *self, guint index) {
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->commands));

  for (guint i = 0; i < index && button != NULL; i++)
    button = gtk_widget_get_next_sibling(button);
  return button;
}

static void show_commands(UpBoardTools *self, const UpPosition *term) {
  const UpEditing *editing = up_editing_of(term);

  gtk_widget_set_visible(GTK_WIDGET(self->commands), editing->commands != NULL);
  for (guint i = 0; i < up_editing_n_commands(editing); i++)
    gtk_widget_set_visible(up_board_tools_command_button(self, i),
                           editing->commands[i].applies == NULL ||
                               editing->commands[i].applies(term));
}

static void show_size(UpBoardTools *self, const UpPosition *term) {
  UpExtent extent = up_position_extent(term);
  UpExtent limit = up_editing_of(term)->limit(term->ruleset);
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
  const UpRuleset *ruleset = term != NULL ? term->ruleset : NULL;
  const UpEditing *editing = up_editing_of(term);
  bool rectangle = term != NULL && editing->extent != NULL;

  if (ruleset != self->ruleset) {
    self->ruleset = ruleset;
    list_kinds(self, term);
    list_commands(self, editing);
  }
  show_commands(self, term);
  gtk_widget_set_visible(GTK_WIDGET(self->kinds), n_buttons(term) > 0);
  gtk_widget_set_visible(self->pawns, term != NULL && term->ruleset->shape == UP_SHAPE_PAWNS);
  gtk_widget_set_visible(self->to_chess, term != NULL && term->ruleset->shape == UP_SHAPE_TREE);
  gtk_widget_set_visible(self->tidy, editing->tidy != NULL);
  gtk_widget_set_visible(self->rotate, editing->rotate != NULL);
  gtk_widget_set_visible(self->regions, (up_term_overlays(term) & UP_VIEW_REGIONS) != 0);
  gtk_widget_set_visible(GTK_WIDGET(self->size), rectangle);
  gtk_widget_set_visible(self->add_heap, term != NULL && term->ruleset->shape == UP_SHAPE_HEAPS);
  if (rectangle)
    show_size(self, term);
}

static void size_changed(UpBoardTools *self) {
  if (self->updating || self->models == NULL || !gtk_widget_get_visible(GTK_WIDGET(self->size)))
    return;

  UpExtent extent = up_position_extent(up_workbench_selection(self->models->workbench));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.grow", "(ii)",
                             gtk_spin_button_get_value_as_int(self->rows) - (int)extent.rows,
                             gtk_spin_button_get_value_as_int(self->columns) - (int)extent.columns);
  /* The size may have been refused. */
  update(self);
}

void up_board_tools_bind(UpBoardTools *self, const UpModels *models) {
  self->models = models;
  up_overlay_tools_bind(self->overlays, models);
  UP_FOLLOW(models->workbench, update, self);
}

static void up_board_tools_class_init(UpBoardToolsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_OVERLAY_TOOLS);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/board-tools.ui");
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, kinds);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, size);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, rows);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, columns);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, commands);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, overlays);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, add_heap);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, pawns);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, to_chess);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, tidy);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, rotate);
  gtk_widget_class_bind_template_child(widget_class, UpBoardTools, regions);
  gtk_widget_class_bind_template_callback(widget_class, size_changed);
}

static void up_board_tools_init(UpBoardTools *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
