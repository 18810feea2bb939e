#include "app/stage.h"

#include "app/board-tools.h"
#include "app/chess/tools.h"
#include "app/page-words.h"
#include "app/play-bar.h"
#include "app/stage-prompts.h"
#include "app/wording.h"
#include "engine/rules/graph/graph.h"
#include "engine/rules/grid.h"
#include "widgets/board-view.h"
#include "widgets/figures/board-kind.h"
#include "widgets/layers/orbit-bar.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

struct _UpStage {
  GtkBox parent_instance;
  const UpModels *models;
  UpBoardTools *tools;
  UpChessTools *chess_tools;
  UpPlayBar *play_bar;
  UpPageWords *words;
  GtkWidget *back;
  GtkWidget *next_sum;
  GtkWidget *frame; /* around the canvas and of its size, to hold its popovers */
  UpBoardView *board;
  UpOrbitBar *orbit_bar;
  GtkLabel *rules;
  UpLectern *lectern;
  GMenuModel *board_menu;
};

G_DEFINE_FINAL_TYPE(UpStage, up_stage, GTK_TYPE_BOX)

static UpWorkbench *workbench_of(gpointer stage) {
  return UP_STAGE(stage)->models->workbench;
}

static void host_point(const UpMove *move, gpointer data) {
  up_pointer_set_aim(UP_STAGE(data)->models->pointer, move);
}

static void host_choose_man(const UpCoord *square, gpointer data) {
  up_pointer_set_man(UP_STAGE(data)->models->pointer, square);
}

static const GArray *legal_rays(const UpModels *models, UpTurn turn) {
  const UpChessSurvey *survey = up_analyst_get(models->analyst).survey;
  const bool is_wanted = (up_workbench_block(models->workbench)->view & UP_VIEW_LEGAL_MOVES) &&
                         (turn == UP_TURN_HUMAN || turn == UP_TURN_PAUSED);

  return is_wanted && survey != NULL ? survey->slides : NULL;
}

static UpBoardScene host_scene(gpointer data) {
  const UpModels *models = UP_STAGE(data)->models;
  UpAppraisal appraisal = up_appraiser_get(models->appraiser);
  UpRuling ruling = up_referee_get(models->referee);
  bool concealed = up_workbench_scene(models->workbench) == UP_SCENE_CONCEALED;
  UpAdvice advice = concealed ? (UpAdvice){0} : up_adviser_get(models->adviser);
  bool hides_values = concealed && !up_workbench_block(models->workbench)->is_misere;

  return (UpBoardScene){
      .block = up_workbench_block(models->workbench),
      .page = up_workbench_document(models->workbench)->current,
      .terms = concealed ? NULL : appraisal.terms,
      .charts = concealed ? NULL : up_charter_get(models->charter),
      .show = (hides_values ? UP_SHOW_HIDDEN : 0) | (appraisal.pending ? UP_SHOW_PENDING : 0),
      .large = up_workbench_is_presenting(models->workbench),
      .human_to_move = ruling.turn == UP_TURN_HUMAN,
      .legal = ruling.legal,
      .winning = concealed ? NULL : ruling.winning,
      .key_moves = {advice.key_moves[UP_LEFT], advice.key_moves[UP_RIGHT]},
      .ghost = up_pointer_ghost(models->pointer),
      .draft = up_box_editor_draft(models->box_editor),
      .move_labels = concealed ? NULL : up_pointer_labels(models->pointer),
      .legal_rays = legal_rays(models, ruling.turn),
  };
}

static guint8 host_tool(const UpRuleset *ruleset, gpointer data) {
  return up_workbench_tool(workbench_of(data), ruleset);
}

static void host_choose_tool(const UpRuleset *ruleset, guint8 tool, gpointer data) {
  up_workbench_set_tool(workbench_of(data), ruleset, tool);
}

static void host_edit(UpBlock *block, UpChange change, gpointer data) {
  up_workbench_edit(workbench_of(data), block, change);
}

static void host_group(bool open, gpointer data) {
  up_workbench_group(workbench_of(data), open);
}

static void host_move(const UpMove *move, gpointer data) {
  if (!up_referee_play(UP_STAGE(data)->models->referee, move, NULL))
    gtk_widget_error_bell(data);
}

static void host_ask(const UpPart *part, gpointer data) {
  UpStage *self = data;
  GdkRectangle at = up_board_view_locate(self->board, part);

  up_prompt_for_part(self->models, part, self->frame, &at);
}

static void host_command(guint index, const UpPart *part, gpointer data) {
  UpStage *self = data;
  GdkRectangle at = up_board_view_locate(self->board, part);

  up_prompt_for_command(self->models, index, self->frame, &at);
}

static void host_prompt(const UpBoardPrompt *prompt, const UpPart *part, gpointer data) {
  UpStage *self = data;

  up_prompt_for_board(self->models, self->board, prompt, part, self->frame);
}

static void host_refuse(const GError *error, gpointer data) {
  g_autofree char *sentence = up_error_sentence(error);

  up_workbench_notice(workbench_of(data), sentence);
}

static void host_select_box(UpBox box, gpointer data) {
  up_box_editor_select(UP_STAGE(data)->models->box_editor, box);
}

static void host_lift_box(gpointer data) {
  up_box_editor_lift(UP_STAGE(data)->models->box_editor);
}

static void host_drop_box(UpCoord to, gpointer data) {
  up_box_editor_drop(UP_STAGE(data)->models->box_editor, to);
}

static bool edits_chess(const UpStage *self) {
  return up_box_editor_board(self->models->box_editor) != NULL;
}

static void host_menu(const GdkRectangle *at, gpointer data) {
  UpStage *self = data;
  GtkPopover *menu = GTK_POPOVER(gtk_popover_menu_new_from_model(
      edits_chess(self) ? up_chess_tools_context_menu(self->chess_tools) : self->board_menu));

  up_popover_open(menu, self->frame, at);
}

static const UpBoardHost host = {
    .scene = host_scene,
    .tool = host_tool,
    .choose_tool = host_choose_tool,
    .edit = host_edit,
    .group = host_group,
    .move = host_move,
    .ask = host_ask,
    .command = host_command,
    .prompt = host_prompt,
    .refuse = host_refuse,
    .menu = host_menu,
    .point = host_point,
    .select_box = host_select_box,
    .lift_box = host_lift_box,
    .drop_box = host_drop_box,
    .choose_man = host_choose_man,
};

void up_stage_choose_game(UpStage *self) {
  host_ask(&(UpPart){.kind = UP_PART_ADD}, self);
}

void up_stage_run_command(UpStage *self, guint index) {
  GtkWidget *button = edits_chess(self) ? GTK_WIDGET(self->chess_tools)
                                        : up_board_tools_command_button(self->tools, index);

  if (button != NULL)
    up_prompt_for_command(self->models, index, button, NULL);
}

void up_stage_widen(UpStage *self, int steps) {
  up_board_view_widen(self->board, steps);
}

UpBox up_stage_window(UpStage *self) {
  return up_board_view_window(self->board);
}

UpSize up_stage_space_room(UpStage *self) {
  return up_board_view_layers(self->board) != NULL && gtk_widget_get_visible(self->frame)
             ? up_widget_room(GTK_WIDGET(self->board))
             : (UpSize){0};
}

bool up_stage_change_layer(UpStage *self, int steps) {
  if (up_workbench_figure(workbench_of(self)) != NULL)
    return !up_workbench_is_presenting(workbench_of(self)) &&
           up_lectern_change_layer(self->lectern, steps);
  return !up_workbench_is_presenting(workbench_of(self)) &&
         gtk_widget_is_focus(GTK_WIDGET(self->board)) &&
         up_board_view_change_layer(self->board, steps);
}

void up_stage_focus(UpStage *self) {
  if (up_workbench_figure(workbench_of(self)) != NULL)
    up_lectern_focus(self->lectern);
  else
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

UpLectern *up_stage_lectern(UpStage *self) {
  return self->lectern;
}

static guint next_sum_index(UpStage *self) {
  return up_workbench_next_block(workbench_of(self),
                                 up_workbench_block_index(workbench_of(self)) + 1);
}

static void show_next_sum(UpStage *self) {
  up_workbench_choose_block(workbench_of(self), next_sum_index(self));
}

static void update_words(UpStage *self) {
  const UpPage *page = up_document_current_page(up_workbench_document(workbench_of(self)));
  const UpSumBlock *block = up_workbench_block(workbench_of(self));
  /* A game on a slide needs the room more than the gallery's explanation does. */
  const bool skips_first = up_workbench_is_presenting(workbench_of(self)) &&
                           block->mode == UP_MODE_PLAY && up_paper_is_explanation(page->blocks[0]);

  up_page_words_show(self->words, page, skips_first ? 1 : 0);
  up_widget_set_class(self, "dense", up_sum_chess(block->sum) != NULL);
  gtk_widget_set_visible(self->back, up_exhibitor_is_aside(self->models->exhibitor));
  gtk_widget_set_visible(self->next_sum,
                         next_sum_index(self) != up_workbench_block_index(workbench_of(self)));
}

static char *twist_markup(bool applies, const char *name, const char *rule) {
  return applies ? g_markup_printf_escaped(" <b>%s:</b> %s", name, rule) : g_strdup("");
}

static bool places_stones(const UpPosition *term) {
  return term->ruleset->shape == UP_SHAPE_GRAPH
             ? !up_graph_cuts_edges(up_position_graph(term)->rules)
             : term->ruleset->grid != NULL && term->ruleset->grid->style == UP_MOVES_PLACE;
}

/* What the pointer does, or NULL. */
static const char *help_for(UpWorkbench *workbench, const UpPosition *term) {
  const UpRuleset *ruleset = term->ruleset;
  const UpBoardKind *kind = up_board_kind(ruleset);
  const UpMode mode = up_workbench_block(workbench)->mode;
  const char *own = kind->help != NULL ? kind->help(ruleset, mode) : NULL;

  if ((up_term_overlays(term) & UP_VIEW_FOLLOW_KING) && mode == UP_MODE_PLAY)
    return _("Click a man, and then a dot in any layer. Drag the ground to turn the stack.");
  if (mode == UP_MODE_PLAY && ruleset->partizan != NULL && places_stones(term))
    return _("Where both colours fit, Shift and a click places the other player’s.");
  if (own == NULL && mode == UP_MODE_EDIT && kind->tool_help != NULL && up_term_n_tools(term) > 0)
    return kind->tool_help(ruleset, up_workbench_tool(workbench, ruleset));
  return own;
}

static char *rules_markup(UpWorkbench *workbench) {
  const UpPosition *term = up_workbench_selection(workbench);
  const UpSumBlock *block = up_workbench_block(workbench);

  if (term == NULL)
    return g_markup_escape_text(_("Add a game, or type a position or a value below."), -1);

  const char *help = help_for(workbench, term);
  g_autofree char *more =
      help != NULL ? g_markup_printf_escaped("\n<i>%s</i>", help) : g_strdup("");
  g_autofree char *rules =
      g_markup_printf_escaped("<b>%s.</b> %s", _(term->ruleset->title), _(term->ruleset->rules));
  g_autofree char *impartial = twist_markup(term->ruleset->partizan != NULL, _("Impartial"),
                                            _("either player may make the moves of both."));
  g_autofree char *misere =
      twist_markup(block->is_misere, _("Misère"), _("here whoever moves last loses instead."));
  return g_strconcat(rules, impartial, misere, more, NULL);
}

static void update_rules(UpStage *self, bool hidden) {
  g_autofree char *markup = rules_markup(workbench_of(self));

  if (g_strcmp0(gtk_label_get_label(self->rules), markup) != 0)
    gtk_label_set_markup(self->rules, markup);
  gtk_widget_set_visible(GTK_WIDGET(self->rules), !hidden);
}

static void update(UpStage *self) {
  bool playing = up_workbench_block(workbench_of(self))->mode == UP_MODE_PLAY;
  bool presenting = up_workbench_is_presenting(workbench_of(self));
  bool figure = up_workbench_figure(workbench_of(self)) != NULL;
  bool has_tools = !playing && !presenting && !figure;
  GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self));
  bool swapped = figure != gtk_widget_get_visible(GTK_WIDGET(self->lectern));

  up_board_view_refresh(self->board);
  gtk_widget_set_visible(GTK_WIDGET(self->lectern), figure);
  gtk_widget_set_visible(self->frame, !figure);
  gtk_widget_set_visible(GTK_WIDGET(self->tools), has_tools && !edits_chess(self));
  gtk_widget_set_visible(GTK_WIDGET(self->chess_tools), has_tools && edits_chess(self));
  gtk_widget_set_visible(GTK_WIDGET(self->play_bar), playing);
  up_orbit_bar_show(self->orbit_bar,
                    presenting || figure ? NULL : up_board_view_layers(self->board));
  if (focused != NULL && (swapped || !gtk_widget_get_visible(focused)))
    up_stage_focus(self);
  /* A slide's title stands at the top. At the desk the tools do, so that they never move. */
  gtk_box_reorder_child_after(GTK_BOX(self), GTK_WIDGET(self->words),
                              presenting ? NULL : GTK_WIDGET(self->play_bar));
  update_words(self);
  update_rules(self, presenting || figure);
}

void up_stage_bind(UpStage *self, const UpModels *models) {
  self->models = models;
  up_board_view_set_host(self->board, &host, self);
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->appraiser, up_board_view_refresh, self->board);
  UP_FOLLOW(models->analyst, up_board_view_refresh, self->board);
  UP_FOLLOW(models->adviser, up_board_view_refresh, self->board);
  UP_FOLLOW(models->box_editor, up_board_view_refresh, self->board);
  UP_FOLLOW(models->charter, up_board_view_refresh, self->board);
  UP_FOLLOW(models->referee, up_board_view_refresh, self->board);
  g_signal_connect_object(models->pointer, "ghosted", G_CALLBACK(up_board_view_refresh),
                          self->board, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->orbit_bar, "changed", G_CALLBACK(up_board_view_set_orbit),
                           self->board);
  up_lectern_bind(self->lectern, models);
  up_board_tools_bind(self->tools, models);
  up_chess_tools_bind(self->chess_tools, models, GTK_WIDGET(self->board));
  up_play_bar_bind(self->play_bar, models);
}

/* These keys work while the focus is on the canvas or its tools. */
static void add_bindings(GtkWidgetClass *klass) {
  static const struct {
    guint key;
    int rows;
    int columns;
  } arrows[] = {
      {GDK_KEY_Up, -1, 0}, {GDK_KEY_Down, 1, 0}, {GDK_KEY_Left, 0, -1}, {GDK_KEY_Right, 0, 1}};

  for (guint i = 0; i < G_N_ELEMENTS(arrows); i++)
    gtk_widget_class_add_binding_action(klass, arrows[i].key, GDK_SHIFT_MASK, "win.grow", "(ii)",
                                        arrows[i].rows, arrows[i].columns);
  for (int kind = 0; kind < 9; kind++)
    gtk_widget_class_add_binding_action(klass, GDK_KEY_1 + kind, 0, "win.tool", "i", kind);
  for (int command = 0; command < 9; command++)
    gtk_widget_class_add_binding_action(klass, GDK_KEY_1 + command, GDK_ALT_MASK, "win.command",
                                        "i", command);
  gtk_widget_class_add_binding_action(klass, GDK_KEY_Delete, 0, "win.remove", NULL);
}

static void up_stage_class_init(UpStageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(UP_TYPE_BOARD_TOOLS);
  g_type_ensure(UP_TYPE_BOARD_VIEW);
  g_type_ensure(UP_TYPE_CHESS_TOOLS);
  g_type_ensure(UP_TYPE_LECTERN);
  g_type_ensure(UP_TYPE_ORBIT_BAR);
  g_type_ensure(UP_TYPE_PAGE_WORDS);
  g_type_ensure(UP_TYPE_PLAY_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/stage.ui");
  gtk_widget_class_bind_template_child(widget_class, UpStage, tools);
  gtk_widget_class_bind_template_child(widget_class, UpStage, chess_tools);
  gtk_widget_class_bind_template_child(widget_class, UpStage, play_bar);
  gtk_widget_class_bind_template_child(widget_class, UpStage, words);
  gtk_widget_class_bind_template_child(widget_class, UpStage, back);
  gtk_widget_class_bind_template_child(widget_class, UpStage, next_sum);
  gtk_widget_class_bind_template_child(widget_class, UpStage, frame);
  gtk_widget_class_bind_template_child(widget_class, UpStage, board);
  gtk_widget_class_bind_template_child(widget_class, UpStage, orbit_bar);
  gtk_widget_class_bind_template_child(widget_class, UpStage, rules);
  gtk_widget_class_bind_template_child(widget_class, UpStage, lectern);
  gtk_widget_class_bind_template_child(widget_class, UpStage, board_menu);
  gtk_widget_class_bind_template_callback(widget_class, show_next_sum);
  add_bindings(widget_class);
}

static void up_stage_init(UpStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
