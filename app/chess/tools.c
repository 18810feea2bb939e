#include "app/chess/tools.h"

#include "app/overlay-tools.h"
#include "app/wording.h"
#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/rules/editing.h"
#include "widgets/figures/infinite/chess-board.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_LISTED_MOTIFS = 12
};

static const struct {
  const char *title;
  const char *arrow;
  UpCoord way; /* as the board is seen */
} ways[] = {
    {N_("Up"), "↑", {0, 1, 0}},
    {N_("Down"), "↓", {0, -1, 0}},
    {N_("Left"), "←", {-1, 0, 0}},
    {N_("Right"), "→", {1, 0, 0}},
    {N_("Up and Left"), "↖", {-1, 1, 0}},
    {N_("Up and Right"), "↗", {1, 1, 0}},
    {N_("Down and Left"), "↙", {-1, -1, 0}},
    {N_("Down and Right"), "↘", {1, -1, 0}},
    {N_("To Higher Layers"), "⊙", {0, 0, 1}},
    {N_("To Lower Layers"), "⊗", {0, 0, -1}},
};

/* They come before the board's own, whenever their actions are enabled. */
static const struct {
  const char *keys;
  const char *action;
} board_keys[] = {
    {"<Control>a", "win.select-frame"},
    {"Escape", "win.deselect"},
    {"Delete|BackSpace", "win.delete-box"},
    {"h", "win.flip-files"},
    {"v", "win.flip-ranks"},
    {"x", "win.swap-colours"},
    {"f", "win.fill-box"},
    {"t", "win.pass-turn"},
    {"Return|KP_Enter", "win.finish-repeat"},
};

struct _UpChessTools {
  GtkBox parent_instance;
  const UpModels *models;
  GtkWidget *board;
  GtkWidget *editing;
  GtkButton *turn;
  GtkWidget *layer;
  GtkWidget *fill;
  UpOverlayTools *overlays;
  GtkWidget *repeating;
  GtkBox *ways;
  GtkEntry *steps;
  GMenu *motifs;
  GMenu *commands;
  GMenuModel *selection_menu;
  GMenuModel *board_menu;
  GMenu *context_menu;
  GtkToggleButton *way_buttons[G_N_ELEMENTS(ways)];
  GPtrArray *patterns; /* that `motifs` lists, or NULL */
  guint commands_dimensions;
  bool updating;
  bool typing;
};

G_DEFINE_FINAL_TYPE(UpChessTools, up_chess_tools, GTK_TYPE_BOX)

GMenuModel *up_chess_tools_context_menu(UpChessTools *self) {
  return G_MENU_MODEL(self->context_menu);
}

static void append_numbered(GMenu *menu, const char *label, const char *action, guint number) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, action, "i", (int)number);
  g_menu_append_item(menu, item);
}

/* They differ only between a flat board and one in space. */
static void list_commands(UpChessTools *self, const UpPosition *position, guint dimensions) {
  const UpEditing *editing = up_editing_of(position);

  if (self->commands_dimensions == dimensions)
    return;
  self->commands_dimensions = dimensions;
  g_menu_remove_all(self->commands);
  for (guint i = 0; i < up_editing_n_commands(editing); i++)
    if (editing->commands[i].applies == NULL || editing->commands[i].applies(position))
      append_numbered(self->commands, _(editing->commands[i].title), "win.command", i);
}

static char *describe_motif(const UpMotif *motif, guint dimensions) {
  g_autofree char *corner = up_chess_name_square(motif->box.low, dimensions, NULL);
  g_autofree char *steps = up_steps_to_text(&motif->steps, dimensions);

  return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "End %u Piece From %s by %s",
                                     "End %u Pieces From %s by %s", motif->n_men),
                         motif->n_men, corner, steps);
}

/* The newest come first. */
static void list_motifs(UpChessTools *self, const UpChess *chess) {
  if (self->patterns == up_chess_patterns(chess))
    return;

  g_autoptr(GArray) motifs = up_chess_motifs(chess);
  g_clear_pointer(&self->patterns, g_ptr_array_unref);
  self->patterns = g_ptr_array_ref((GPtrArray *)up_chess_patterns(chess));
  g_menu_remove_all(self->motifs);
  for (guint i = motifs->len; i-- > 0 && motifs->len - i <= MOST_LISTED_MOTIFS;) {
    g_autofree char *label =
        describe_motif(&g_array_index(motifs, UpMotif, i), up_chess_dimensions(chess));

    append_numbered(self->motifs, label, "win.end-motif", i);
  }
}

static void show_editing(UpChessTools *self, const UpChess *chess) {
  const char *turn = up_chess_turn(chess) == UP_LEFT ? _("White Moves") : _("Black Moves");
  g_autofree char *fill =
      g_strdup_printf(_("Fill the Selection With the Last Piece Chosen: %s (F)"),
                      up_man_name(up_box_editor_filler(self->models->box_editor)));

  gtk_button_set_label(self->turn, turn);
  gtk_widget_set_tooltip_text(self->fill, fill);
  list_commands(self, up_workbench_selection(self->models->workbench), up_chess_dimensions(chess));
  list_motifs(self, chess);
  gtk_widget_set_visible(self->layer, up_chess_dimensions(chess) == 3);
}

/* Repeating */

static UpCoord way_on_board(const UpChessTools *self, guint index) {
  const UpSumBlock *block = up_workbench_block(self->models->workbench);
  const UpCoord way = ways[index].way;

  return up_sum_block_view(block) & UP_VIEW_FROM_BLACK ? (UpCoord){-way.x, -way.y, way.z} : way;
}

static void show_steps(UpChessTools *self, const UpChess *chess) {
  const UpStepSet *steps = up_box_editor_steps(self->models->box_editor);
  const GError *fault = up_box_editor_steps_fault(self->models->box_editor);
  g_autofree char *text = up_steps_to_text(steps, up_chess_dimensions(chess));
  g_autofree char *why = fault != NULL ? up_error_sentence(fault) : NULL;
  const bool is_flat = up_chess_dimensions(chess) == 2;
  const char *hint = is_flat ? _("Steps in Files and Ranks, as in 3,1; 0,-2")
                             : _("Steps in Files, Ranks and Layers, as in 0,1,1; 3,0,0");

  self->updating = true;
  for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
    gtk_toggle_button_set_active(self->way_buttons[i], up_steps_go(steps, way_on_board(self, i)));
    gtk_widget_set_visible(GTK_WIDGET(self->way_buttons[i]), ways[i].way.z == 0 || !is_flat);
  }
  if (!self->typing)
    gtk_editable_set_text(GTK_EDITABLE(self->steps), text);
  self->updating = false;
  up_widget_set_class(self->steps, "error", why != NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->steps), why != NULL ? why : hint);
}

static void way_toggled(UpChessTools *self, GtkToggleButton *button) {
  for (guint i = 0; i < G_N_ELEMENTS(ways) && !self->updating; i++)
    if (self->way_buttons[i] == button)
      up_box_editor_toggle_way(self->models->box_editor, way_on_board(self, i));
}

static void steps_typed(UpChessTools *self) {
  if (self->updating || !gtk_widget_get_visible(self->repeating))
    return;
  self->typing = true;
  up_box_editor_type_steps(self->models->box_editor,
                           gtk_editable_get_text(GTK_EDITABLE(self->steps)));
  self->typing = false;
}

static void steps_entered(UpChessTools *self) {
  up_box_editor_finish_repeat(self->models->box_editor);
}

static void update(UpChessTools *self) {
  const UpChess *chess = up_box_editor_board(self->models->box_editor);
  const bool is_repeating = up_box_editor_draft(self->models->box_editor)->is_repeating;
  const bool was_repeating = gtk_widget_get_visible(self->repeating);

  if (was_repeating && !is_repeating && gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
    gtk_widget_grab_focus(self->board);
  gtk_widget_set_visible(self->editing, !is_repeating);
  gtk_widget_set_visible(self->repeating, is_repeating);
  if (chess != NULL)
    (is_repeating ? show_steps : show_editing)(self, chess);
  if (is_repeating && !was_repeating)
    gtk_widget_grab_focus(GTK_WIDGET(self->steps));
}

static GtkShortcut *shortcut_new(const char *keys, const char *action) {
  return gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));
}

static void add_keys(UpChessTools *self) {
  GtkEventController *on_board = gtk_shortcut_controller_new();
  GtkEventController *on_steps = gtk_shortcut_controller_new();

  gtk_event_controller_set_propagation_phase(on_board, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS(board_keys); i++)
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(on_board),
                                         shortcut_new(board_keys[i].keys, board_keys[i].action));
  gtk_widget_add_controller(self->board, on_board);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(on_steps),
                                       shortcut_new("Escape", "win.deselect"));
  gtk_widget_add_controller(self->repeating, on_steps);
}

void up_chess_tools_bind(UpChessTools *self, const UpModels *models, GtkWidget *board) {
  self->models = models;
  self->board = board;
  add_keys(self);
  up_overlay_tools_bind(self->overlays, models);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->box_editor, update, self);
}

static void up_chess_tools_finalize(GObject *object) {
  UpChessTools *self = UP_CHESS_TOOLS(object);

  g_clear_pointer(&self->patterns, g_ptr_array_unref);
  g_clear_object(&self->context_menu);
  G_OBJECT_CLASS(up_chess_tools_parent_class)->finalize(object);
}

static void up_chess_tools_class_init(UpChessToolsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_chess_tools_finalize;
  g_type_ensure(UP_TYPE_OVERLAY_TOOLS);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/chess-tools.ui");
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, editing);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, turn);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, layer);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, fill);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, overlays);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, repeating);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, ways);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, steps);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, motifs);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, commands);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, selection_menu);
  gtk_widget_class_bind_template_child(widget_class, UpChessTools, board_menu);
  gtk_widget_class_bind_template_callback(widget_class, steps_typed);
  gtk_widget_class_bind_template_callback(widget_class, steps_entered);
}

static void up_chess_tools_init(UpChessTools *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
    self->way_buttons[i] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(ways[i].arrow), "tooltip-text",
                     _(ways[i].title), "focus-on-click", false, NULL);
    up_widget_set_name(self->way_buttons[i], _(ways[i].title));
    g_signal_connect_swapped(self->way_buttons[i], "toggled", G_CALLBACK(way_toggled), self);
    gtk_box_append(self->ways, GTK_WIDGET(self->way_buttons[i]));
  }
  self->context_menu = g_menu_new();
  g_menu_append_section(self->context_menu, NULL, self->selection_menu);
  g_menu_append_submenu(self->context_menu, _("P_osition"), self->board_menu);
}
