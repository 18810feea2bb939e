#include "app/window-private.h"

#include "app/wording.h"
#include "engine/games/impartial/version.h"
#include "engine/games/registry.h"
#include "engine/rules/editing.h"
#include "engine/rules/heaps.h"
#include "widgets/figures/board-kind.h"

enum {
  MOST_GROWTH = 1 << 24 /* beyond every limit on a side */
};

static const struct {
  const char *action;
  UpViewFlags flag;
} toggles[] = {
    {"show-regions", UP_VIEW_REGIONS},
    {"show-coordinates", UP_VIEW_COORDINATES},
    {"show-legal-moves", UP_VIEW_LEGAL_MOVES},
    {"show-winning-moves", UP_VIEW_WINNING_MOVES},
    {"show-thermograph", UP_VIEW_THERMOGRAPH},
    {"flip-thermograph", UP_VIEW_THERMOGRAPH_FLIPPED},
    {"show-facts", UP_VIEW_FACTS},
    {"show-moves", UP_VIEW_MOVES},
    {"show-operators", UP_VIEW_OPERATORS},
    {"show-why", UP_VIEW_WHY},
    {"show-colouring", UP_VIEW_COLOURING},
    {"show-grundy", UP_VIEW_GRUNDY},
    {"show-heat-map", UP_VIEW_HEAT_MAP},
    {"show-golden-lines", UP_VIEW_GOLDEN_LINES},
    {"count-from-one", UP_VIEW_FROM_ONE},
    {"show-nim-sum", UP_VIEW_NIM_SUM},
    {"show-heap-sizes", UP_VIEW_HEAP_SIZES},
    {"show-pairs", UP_VIEW_PAIRS},
    {"flip-board", UP_VIEW_FROM_BLACK},
    {"follow-king", UP_VIEW_FOLLOW_KING},
    {"show-key-moves", UP_VIEW_KEY_MOVES},
};

/* The values of the actions that choose one of two, in the order of their enums. */
static const char *const modes[] = {"edit", "play"};
static const char *const sides[] = {"left", "right"};
static const char *const players[] = {"human", "computer"};

static guint choice(const char *const *names, GVariant *parameter) {
  return g_str_equal(g_variant_get_string(parameter, NULL), names[1]);
}

static const UpSumBlock *block_of(const UpWindow *self) {
  return up_workbench_block(self->models.workbench);
}

static const UpPosition *selection_of(const UpWindow *self) {
  return up_workbench_selection(self->models.workbench);
}

static void edit(UpWindow *self, UpBlock *block) {
  up_workbench_edit(self->models.workbench, block, UP_CHANGE_STEP);
}

/* Takes the reference to `position`. */
static void replace_selection(UpWindow *self, UpPosition *position) {
  g_autoptr(UpPosition) taken = position;

  edit(self, up_sum_block_replace_term(block_of(self), block_of(self)->selected, taken));
}

/* Terms */

UP_ACTION(choose_game) {
  up_stage_choose_game(self->stage);
}

UP_ACTION(add_game) {
  const UpRuleset *game = up_ruleset_find(g_variant_get_string(parameter, NULL));

  if (game != NULL) {
    g_autoptr(UpPosition) example = up_ruleset_example(game);
    g_autoptr(UpSum) sum = up_sum_new(&example, 1);
    up_workbench_add_sum(self->models.workbench, sum);
  }
}

UP_ACTION(remove_term) {
  edit(self, up_sum_block_remove_term(block_of(self), block_of(self)->selected));
}

UP_ACTION(duplicate) {
  edit(self,
       up_sum_block_insert_term(block_of(self), block_of(self)->selected + 1, selection_of(self)));
}

UP_ACTION(negate) {
  replace_selection(self, selection_of(self)->ruleset->negate(selection_of(self)));
}

UP_ACTION(rotate) {
  replace_selection(self, up_editing_of(selection_of(self))->rotate(selection_of(self)));
}

UP_ACTION(to_chess) {
  g_autoptr(UpResult) tree = up_result_new_position(block_of(self)->sum);
  g_autoptr(UpResult) figure = up_result_new_figure("ChessClimb", &tree, 1);

  up_workbench_open_result(self->models.workbench, figure);
}

UP_ACTION(tidy) {
  replace_selection(self, up_editing_of(selection_of(self))->tidy(selection_of(self)));
}

UP_ACTION(clear) {
  const UpRuleset *ruleset = selection_of(self)->ruleset;

  replace_selection(self, ruleset->read(ruleset, &(UpArgument){.string = ""}, 1, NULL));
}

UP_ACTION(grow) {
  UpExtent extent = up_position_extent(selection_of(self));
  g_autoptr(GError) error = NULL;
  int rows;
  int columns;

  g_variant_get(parameter, "(ii)", &rows, &columns);
  rows = MAX(1, (int)extent.rows + CLAMP(rows, -MOST_GROWTH, MOST_GROWTH));
  columns = MAX(1, (int)extent.columns + CLAMP(columns, -MOST_GROWTH, MOST_GROWTH));
  if (rows == (int)extent.rows && columns == (int)extent.columns)
    return;

  UpPosition *resized =
      up_editing_of(selection_of(self))->resize(selection_of(self), rows, columns, 0, 0, &error);
  if (resized != NULL) {
    replace_selection(self, resized);
  } else {
    g_autofree char *sentence = up_error_sentence(error);
    up_workbench_notice(self->models.workbench, sentence);
  }
}

UP_ACTION(add_heap) {
  mpz_t one;

  mpz_init_set_ui(one, 1);
  replace_selection(self,
                    up_heaps_set(selection_of(self), up_heaps_count(selection_of(self)), one));
  mpz_clear(one);
}

UP_ACTION(run_command) {
  up_stage_run_command(self->stage, (guint)g_variant_get_int32(parameter));
}

UP_ACTION(widen) {
  up_stage_widen(self->stage, CLAMP(g_variant_get_int32(parameter), -UP_MOST_SPAN, UP_MOST_SPAN));
}

UP_ACTION(choose_tool) {
  const UpRuleset *ruleset = selection_of(self)->ruleset;
  int kind = g_variant_get_int32(parameter);

  if (kind >= 0 && kind < (int)up_term_n_tools(selection_of(self)))
    up_workbench_set_tool(self->models.workbench, ruleset, kind);
}

static void toggle_impartial(GSimpleAction *action G_GNUC_UNUSED, GVariant *state G_GNUC_UNUSED,
                             gpointer window) {
  replace_selection(window, up_position_other_version(selection_of(window)));
}

static void toggle_misere(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, gpointer window) {
  edit(window, up_sum_block_set_misere(block_of(window), g_variant_get_boolean(state)));
}

static void toggle_view(GSimpleAction *action, GVariant *state, gpointer window) {
  for (guint i = 0; i < G_N_ELEMENTS(toggles); i++)
    if (g_str_equal(toggles[i].action, g_action_get_name(G_ACTION(action))))
      edit(window,
           up_sum_block_set_view(block_of(window), toggles[i].flag, g_variant_get_boolean(state)));
}

UP_ACTION(clear_marks) {
  edit(self, up_sum_block_clear_marks(block_of(self)));
}

/* Play */

UP_ACTION(set_mode) {
  edit(self, up_sum_block_set_mode(block_of(self), choice(modes, parameter)));
  if (block_of(self)->mode == UP_MODE_PLAY && up_expression_line_has_focus(self->line))
    up_stage_focus(self->stage);
}

UP_ACTION(set_first) {
  edit(self, up_sum_block_set_first(block_of(self), choice(sides, parameter)));
}

UP_ACTION(set_left_player) {
  edit(self, up_sum_block_set_player(block_of(self), UP_LEFT, choice(players, parameter)));
}

UP_ACTION(set_right_player) {
  edit(self, up_sum_block_set_player(block_of(self), UP_RIGHT, choice(players, parameter)));
}

static void go_to(UpWindow *self, guint ply) {
  edit(self, up_sum_block_go_to(block_of(self), ply));
}

UP_ACTION(go_to_move) {
  go_to(self, g_variant_get_uint32(parameter));
}

UP_ACTION(first_move) {
  go_to(self, 0);
}

UP_ACTION(previous_move) {
  go_to(self, up_play_ply(block_of(self)->play) - 1);
}

UP_ACTION(next_move) {
  go_to(self, up_play_ply(block_of(self)->play) + 1);
}

UP_ACTION(last_move) {
  go_to(self, G_MAXUINT);
}

UP_ACTION(take_variation) {
  g_autoptr(GPtrArray) moves = up_play_variations(block_of(self)->play);
  guint index = g_variant_get_uint32(parameter);

  if (index < moves->len)
    up_referee_play(self->models.referee, moves->pdata[index], NULL);
}

UP_ACTION(restart) {
  edit(self, up_sum_block_restart(block_of(self)));
}

UP_ACTION(think) {
  up_referee_think(self->models.referee);
}

UP_ACTION(fast_forward) {
  const UpChessFindings found = up_analyst_get(self->models.analyst);

  up_referee_fast_forward(self->models.referee, found.position, found.verdict, found.winner);
}

UP_ACTION(guess) {
  up_referee_guess(self->models.referee);
}

void up_window_add_board_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "choose-game", .activate = choose_game},
      {.name = "add-game", .activate = add_game, .parameter_type = "s"},
      {.name = "remove", .activate = remove_term},
      {.name = "duplicate", .activate = duplicate},
      {.name = "negate", .activate = negate},
      {.name = "impartial", .state = "false", .change_state = toggle_impartial},
      {.name = "misere", .state = "false", .change_state = toggle_misere},
      {.name = "rotate", .activate = rotate},
      {.name = "to-chess", .activate = to_chess},
      {.name = "tidy", .activate = tidy},
      {.name = "clear", .activate = clear},
      {.name = "clear-marks", .activate = clear_marks},
      {.name = "grow", .activate = grow, .parameter_type = "(ii)"},
      {.name = "add-heap", .activate = add_heap},
      {.name = "command", .activate = run_command, .parameter_type = "i"},
      {.name = "widen", .activate = widen, .parameter_type = "i"},
      {.name = "tool", .activate = choose_tool, .parameter_type = "i", .state = "0"},
      {.name = "mode", .activate = set_mode, .parameter_type = "s", .state = "''"},
      {.name = "first", .activate = set_first, .parameter_type = "s", .state = "''"},
      {.name = "left-player", .activate = set_left_player, .parameter_type = "s", .state = "''"},
      {.name = "right-player", .activate = set_right_player, .parameter_type = "s", .state = "''"},
      {.name = "go-to-move", .activate = go_to_move, .parameter_type = "u", .state = "uint32 0"},
      {.name = "first-move", .activate = first_move},
      {.name = "previous-move", .activate = previous_move},
      {.name = "next-move", .activate = next_move},
      {.name = "last-move", .activate = last_move},
      {.name = "variation", .activate = take_variation, .parameter_type = "u"},
      {.name = "restart", .activate = restart},
      {.name = "think", .activate = think},
      {.name = "fast-forward", .activate = fast_forward},
      {.name = "guess", .activate = guess},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  for (guint i = 0; i < G_N_ELEMENTS(toggles); i++) {
    GActionEntry entry = {.name = toggles[i].action, .state = "false", .change_state = toggle_view};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  }
}

static void update_edit_actions(UpWindow *self, bool editing) {
  const UpPosition *term = editing ? selection_of(self) : NULL;
  const UpEditing *edits = up_editing_of(term);
  bool has_tools = up_term_n_tools(term) > 0;

  up_window_enable(self, "choose-game", editing && self->scene == UP_SCENE_DESK);
  up_window_enable(self, "remove", term != NULL);
  up_window_enable(self, "duplicate", term != NULL && term->ruleset->open == NULL);
  up_window_enable(self, "negate", term != NULL && term->ruleset->negate != NULL);
  up_window_enable(self, "impartial", term != NULL && up_position_has_versions(term));
  up_window_set_state(self, "impartial",
                      g_variant_new_boolean(term != NULL && term->ruleset->partizan != NULL));
  up_window_enable(self, "rotate", edits->rotate != NULL);
  up_window_enable(self, "grow", edits->resize != NULL);
  up_window_enable(self, "tidy", edits->tidy != NULL && !edits->is_tidy(term));
  up_window_enable(self, "clear", edits->is_blank != NULL && !edits->is_blank(term));
  up_window_enable(self, "command", edits->commands != NULL);
  up_window_enable(self, "to-chess", term != NULL && term->ruleset->shape == UP_SHAPE_TREE);
  up_window_enable(self, "tool", has_tools);
  up_window_enable(self, "add-heap", term != NULL && term->ruleset->shape == UP_SHAPE_HEAPS);
  if (term != NULL && has_tools)
    up_window_set_state(
        self, "tool",
        g_variant_new_int32(up_workbench_tool(self->models.workbench, term->ruleset)));
}

static void update_play_actions(UpWindow *self, bool playing) {
  const UpSumBlock *block = block_of(self);
  UpTurn turn = up_referee_get(self->models.referee).turn;
  bool after_start = playing && up_play_ply(block->play) > 0;
  bool before_end = playing && up_play_next_move(block->play) != NULL;

  up_window_set_state(self, "first", g_variant_new_string(sides[block->first]));
  up_window_set_state(self, "left-player", g_variant_new_string(players[block->players[UP_LEFT]]));
  up_window_set_state(self, "right-player",
                      g_variant_new_string(players[block->players[UP_RIGHT]]));
  up_window_set_state(self, "go-to-move", g_variant_new_uint32(up_play_ply(block->play)));
  up_window_enable(self, "first-move", after_start);
  up_window_enable(self, "previous-move", after_start);
  up_window_enable(self, "next-move", before_end);
  up_window_enable(self, "last-move", before_end);
  up_window_enable(self, "restart", after_start || before_end);
  up_window_enable(self, "think", turn == UP_TURN_PAUSED || turn == UP_TURN_TOO_LARGE);
  up_window_enable(self, "fast-forward",
                   turn != UP_TURN_NONE && up_analyst_get(self->models.analyst).can_fast_forward);
  up_window_enable(self, "guess", turn == UP_TURN_TOO_LARGE);
}

void up_window_update_board_actions(UpWindow *self) {
  const UpSumBlock *block = block_of(self);
  bool open =
      self->scene != UP_SCENE_GALLERY && up_workbench_figure(self->models.workbench) == NULL;

  up_window_enable(self, "mode", open);
  up_window_enable(self, "widen", open);
  up_window_enable(self, "clear-marks",
                   open && up_annotations_has_ply(block->annotations, up_sum_block_ply(block)));
  up_window_enable(self, "misere", open && up_sum_can_be_misere(block->sum));
  up_window_set_state(self, "misere", g_variant_new_boolean(block->is_misere));
  up_window_set_state(self, "mode", g_variant_new_string(modes[block->mode]));
  for (guint i = 0; i < G_N_ELEMENTS(toggles); i++) {
    bool for_play = (toggles[i].flag & (UP_VIEW_LEGAL_MOVES | UP_VIEW_WINNING_MOVES)) != 0;
    bool applies = !block->is_misere || (toggles[i].flag & UP_VIEWS_OF_ANY_ENDING);
    up_window_enable(self, toggles[i].action,
                     applies && (for_play ? block->mode == UP_MODE_PLAY : open));
    up_window_set_state(self, toggles[i].action,
                        g_variant_new_boolean((up_sum_block_view(block) & toggles[i].flag) != 0));
  }
  update_edit_actions(self, open && block->mode == UP_MODE_EDIT);
  update_play_actions(self, block->mode == UP_MODE_PLAY);
}
