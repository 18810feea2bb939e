#include "app/stage-prompts.h"

#include "app/card.h"
#include "app/chess/plan-layout.h"
#include "app/reading.h"
#include "app/wording.h"
#include "engine/games/games.h"
#include "engine/games/ordinal-nim.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/editing.h"
#include "engine/rules/grid.h"
#include "engine/rules/heaps.h"
#include "widgets/figures/ordinals/staircase-board.h"
#include "widgets/painting.h"
#include "widgets/prompt.h"

#include <glib/gi18n-lib.h>

enum {
  GAMES_IN_ROW = 8,
  MOST_GAMES_HEIGHT = 380,
};

typedef struct {
  const UpModels *models;
  GtkPopover *popover;
  GdkRectangle at;
  guint term;
  guint heap;
  UpSide side;
  bool retyping; /* the answer takes the place of `term` */
  const UpCommand *command;
  UpBoardView *board;
  UpPart part;
  bool (*accept)(UpBoardView *board, const UpPart *part, const char *answer, GError **error);
  UpTask *reading;
} Question;

static void question_free(gpointer data) {
  Question *question = data;

  up_task_abandon(&question->reading);
  g_free(question);
}

/* The question is about the page as it is, so any change to the page closes it. */
static Question *ask(Question fields, gpointer popover, GtkWidget *parent) {
  Question *question = g_memdup2(&fields, sizeof fields);

  question->popover = popover;
  g_object_set_data_full(popover, "question", question, question_free);
  up_popover_open(popover, parent, fields.at.width > 0 ? &question->at : NULL);
  UP_FOLLOW(fields.models->workbench, gtk_popover_popdown, popover);
  return question;
}

static const UpSumBlock *block_of(const Question *question) {
  return up_workbench_block(question->models->workbench);
}

static const UpPosition *term_of(const Question *question) {
  return up_sum_block_shown(block_of(question))->terms[question->term];
}

/* A command that changes the men of an unbounded board changes them all, so marks would be left on
 * squares that mean nothing. */
static bool strands_marks(const Question *question, const UpPosition *edited) {
  return question->command != NULL && up_sum_chess(block_of(question)->sum) != NULL &&
         !up_chess_equal(up_position_men(term_of(question)), up_position_men(edited));
}

/* Takes the reference to `edited`. An unbounded board that gets another frame is shown in it. */
static void replace_term(const Question *question, UpPosition *edited) {
  g_autoptr(UpPosition) taken = edited;
  const UpSumBlock *before = block_of(question);
  g_autoptr(UpBlock) replaced = up_sum_block_replace_term(before, question->term, taken);
  g_autoptr(UpBlock) after = strands_marks(question, taken)
                                 ? up_sum_block_clear_marks(up_block_as_sum(replaced))
                                 : up_block_ref(replaced);
  const bool reframes = up_sum_has_camera(before->sum) &&
                        !up_box_equal(up_first_layer(term_of(question)), up_first_layer(taken));

  up_workbench_edit(question->models->workbench,
                    reframes ? up_sum_block_set_camera(up_block_as_sum(after), &(UpCamera){0})
                             : up_block_ref(after),
                    UP_CHANGE_STEP);
}

/* Games and typed values */

static void value_read(gpointer result, const GError *error, gpointer data) {
  Question *question = data;
  g_autoptr(UpEvaluation) evaluation = result;
  g_autofree char *why = NULL;
  const UpSum *sum = up_reading_sum(evaluation, error, &why);

  /* A prompt that has closed lingers for a moment, and its page may have changed. */
  if (!gtk_widget_get_visible(GTK_WIDGET(question->popover)))
    return;
  if (sum == NULL)
    up_prompt_refuse(UP_PROMPT(question->popover), why);
  else if (question->retyping)
    up_workbench_replace_term(question->models->workbench, question->term, sum);
  else
    up_workbench_add_sum(question->models->workbench, sum);
}

static void value_answered(Question *question, const char *text) {
  UpJobSpec spec = up_reading_job(text, NULL);

  up_jobs_start(question->models->jobs, &question->reading, &spec, value_read, question);
}

static void ask_for_text(Question fields, const char *text, const char *verb, GtkWidget *parent) {
  UpPrompt *prompt = up_prompt_new(_("Value or position"), text, verb);

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(value_answered),
                           ask(fields, prompt, parent));
}

static void ask_for_value(Question *games) {
  gtk_popover_popdown(games->popover);
  ask_for_text(*games, "", _("Add"), gtk_widget_get_parent(GTK_WIDGET(games->popover)));
}

static void ask_for_term(Question fields, GtkWidget *parent) {
  g_autoptr(UpSum) alone = up_sum_new(&block_of(&fields)->sum->terms[fields.term], 1);
  g_autofree char *text = up_sum_short_text(alone);

  fields.retyping = true;
  ask_for_text(fields, text != NULL ? text : "", _("Set"), parent);
}

static void ask_for_game(Question fields, GtkWidget *parent) {
  GtkFlowBox *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", true, "min-children-per-line", GAMES_IN_ROW,
                                   "max-children-per-line", GAMES_IN_ROW, NULL);
  GtkWidget *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", cards, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "propagate-natural-height", true, "max-content-height", MOST_GAMES_HEIGHT, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
  UpCard *values = up_card_new_for_values();

  gtk_widget_add_css_class(popover, "games");
  up_widget_set_name(cards, _("Games"));
  up_card_add_games(cards, false, "win.add-game");
  up_card_add_games(cards, true, "win.add-game");
  up_flow_box_add(cards, GTK_WIDGET(values));
  g_signal_connect_swapped(values, "clicked", G_CALLBACK(ask_for_value),
                           ask(fields, popover, parent));
}

/* Ordinals */

static void refuse_answer(const Question *question, const GError *error) {
  g_autofree char *sentence = up_error_sentence(error);

  up_prompt_refuse(UP_PROMPT(question->popover), sentence);
}

static bool is_editing(const Question *question) {
  return block_of(question)->mode == UP_MODE_EDIT;
}

static UpSide mover_of(const Question *question) {
  return up_play_to_move(block_of(question)->play);
}

/* Takes the move's text. */
static void play_answer(const Question *question, UpMove move) {
  g_autofree char *text = move.text;
  g_autoptr(GError) error = NULL;

  move.term = question->term;
  if (text != NULL && !up_referee_play(question->models->referee, &move, &error))
    refuse_answer(question, error);
}

/* An ω in a heap of ordinary Nim comes here too. */
static void ordinal_answered(Question *question, const char *text) {
  const UpPosition *term = term_of(question);
  g_autoptr(UpPosition) position =
      term->ruleset == &up_nim ? up_ordinal_heaps_from_nim(term) : up_position_ref(term);
  const UpOrdinalHeaps *nim = up_position_as_ordinal_heaps(position);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpOrdinal) size = up_ordinal_read(text, &error);

  if (size == NULL)
    refuse_answer(question, error);
  else if (is_editing(question))
    replace_term(question, up_ordinal_heaps_set(nim, question->heap, size));
  else if (up_ordinal_compare(size, nim->heaps[question->heap]) >= 0)
    up_prompt_refuse(UP_PROMPT(question->popover), _("A move must leave a smaller ordinal."));
  else
    play_answer(question, up_ordinal_heaps_move(mover_of(question), question->heap, size));
}

static void remove_ordinal(Question *question) {
  replace_term(question, up_ordinal_heaps_remove(up_position_as_ordinal_heaps(term_of(question)),
                                                 question->heap));
}

static void ask_for_ordinal(Question fields, GtkWidget *parent) {
  const UpOrdinalHeaps *nim = up_position_as_ordinal_heaps(term_of(&fields));
  g_autofree char *size = up_ordinal_to_text(nim->heaps[fields.heap]);
  UpPrompt *prompt = is_editing(&fields)
                         ? up_prompt_new(_("Ordinal in the heap, as in w*2+1"), size, _("Set"))
                         : up_prompt_new(_("Ordinal to leave, as in 7 or w+3"), size, _("Move"));
  GtkWidget *remove = is_editing(&fields) && nim->n_heaps > 1
                          ? up_prompt_add_button(prompt, _("Remove Heap"))
                          : NULL;
  Question *question = ask(fields, prompt, parent);

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(ordinal_answered), question);
  if (remove != NULL)
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_ordinal), question);
}

static void square_answered(Question *question, const char *text) {
  const UpStaircase *bar = up_position_as_staircase(term_of(question));
  g_auto(UpOrdinalPlace) square = {0};
  g_autoptr(GError) error = NULL;

  if (is_editing(question) && up_ordinal_place_read(text, &square, NULL) &&
      !up_ordinal_place_is_poison(square)) {
    replace_term(question, &up_staircase_toggle(bar, square)->position);
    return;
  }
  up_ordinal_place_clear(&square);
  if (up_staircase_read_bite(bar, text, &square, &error))
    play_answer(question, up_staircase_move(mover_of(question), square));
  else
    refuse_answer(question, error);
}

/* It suggests the first of the squares that some dots stand for. */
static void ask_for_square(Question fields, guint piece, GtkWidget *parent) {
  const UpStaircase *start = up_position_as_staircase(block_of(&fields)->sum->terms[fields.term]);
  const UpStaircase *bar = up_position_as_staircase(term_of(&fields));
  g_autoptr(GArray) rows = up_slots_down(start, bar);
  g_autoptr(GArray) columns = up_slots_across(start, bar);
  g_autofree char *first = up_ordinal_place_to_text(
      (UpOrdinalPlace){up_slot(rows, up_place_at(piece).row)->first,
                       up_slot(columns, up_place_at(piece).column)->first});
  UpPrompt *prompt = is_editing(&fields)
                         ? up_prompt_new(_("Square to carve away or fill"), first, _("Set"))
                         : up_prompt_new(_("Square to bite"), first, _("Move"));

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(square_answered),
                           ask(fields, prompt, parent));
}

/* Heaps */

static void remove_heap(Question *question) {
  replace_term(question, up_heaps_remove(term_of(question), question->heap));
}

/* Where there are amounts, a move is asked for as one of them, and otherwise as what it leaves. */
static bool has_amounts(const Question *question) {
  return up_heaps_amounts(term_of(question), UP_LEFT) != NULL;
}

static bool leave_counters(const Question *question, mpz_srcptr size) {
  UpMove move = up_heaps_move(up_play_to_move(block_of(question)->play), question->heap, size);
  g_autofree char *text = move.text;

  move.term = question->term;
  return text != NULL && up_referee_play(question->models->referee, &move, NULL);
}

static bool take_counters(const Question *question, mpz_ptr amount) {
  mpz_sub(amount, up_heaps_size(term_of(question), question->heap), amount);
  return mpz_sgn(amount) >= 0 && leave_counters(question, amount);
}

static void split_answered(Question *question, const char *text) {
  const UpSumBlock *block = block_of(question);
  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  g_autofree char *parts = g_strjoinv("", words);
  g_autofree char *name =
      g_strdup_printf("%u:h%u=%s", question->term + 1, question->heap + 1, parts);
  g_autoptr(UpMove) move =
      up_sum_read_move(up_sum_block_shown(block), up_play_to_move(block->play), name, NULL);

  if (move == NULL || !up_referee_play(question->models->referee, move, NULL))
    up_prompt_refuse(UP_PROMPT(question->popover),
                     _("No move leaves that. Type a number, or two as in 12+7."));
}

static void size_answered(Question *question, const char *text) {
  const char *refusal = NULL;
  mpz_t size;

  if (term_of(question)->ruleset == &up_nim && is_editing(question) && up_text_has_omega(text)) {
    ordinal_answered(question, text);
    return;
  }
  mpz_init(size);
  if (!g_ascii_isdigit(*text) || mpz_set_str(size, text, 10) != 0)
    refusal = _("Type a whole number, in digits.");
  else if (mpz_sizeinbase(size, 2) > UP_LIMIT_NUMBER_BITS)
    refusal = _("That is beyond the limit of 65,536 bits for a number.");
  else if (block_of(question)->mode == UP_MODE_EDIT)
    replace_term(question, up_heaps_set(term_of(question), question->heap, size));
  else if (has_amounts(question))
    refusal = take_counters(question, size) ? NULL
                                            : _("No move takes that many counters from this heap.");
  else if (!leave_counters(question, size))
    refusal = _("No move leaves that many counters in this heap.");
  mpz_clear(size);
  if (refusal != NULL)
    up_prompt_refuse(UP_PROMPT(question->popover), refusal);
}

static void ask_for_size(Question fields, GtkWidget *parent) {
  bool editing = block_of(&fields)->mode == UP_MODE_EDIT;
  mpz_srcptr size = up_heaps_size(term_of(&fields), fields.heap);
  g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(size, 10) + 2), 10, size);
  const UpHeapRule *rule = up_heaps_rule(term_of(&fields));
  const bool splits = !editing && rule != NULL && rule->splits;
  UpPrompt *prompt =
      editing  ? up_prompt_new(_("Counters in the heap"), digits, _("Set"))
      : splits ? up_prompt_new(_("Counters to leave, as in 19 or 12+7"), digits, _("Move"))
      : has_amounts(&fields) ? up_prompt_new(_("Counters to take"), "", _("Move"))
                             : up_prompt_new(_("Counters to leave"), digits, _("Move"));
  GtkWidget *remove = editing && up_heaps_count(term_of(&fields)) > 1
                          ? up_prompt_add_button(prompt, _("Remove Heap"))
                          : NULL;
  Question *question = ask(fields, prompt, parent);

  g_signal_connect_swapped(prompt, "answered",
                           splits ? G_CALLBACK(split_answered) : G_CALLBACK(size_answered),
                           question);
  if (remove != NULL)
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_heap), question);
}

static void amounts_answered(Question *question, const char *text) {
  g_autoptr(GError) error = NULL;
  UpPosition *edited = up_heaps_set_amounts(term_of(question), question->side, text, &error);
  g_autofree char *refusal = edited == NULL ? up_error_sentence(error) : NULL;

  if (edited != NULL)
    replace_term(question, edited);
  else
    up_prompt_refuse(UP_PROMPT(question->popover), refusal);
}

static void ask_for_amounts(Question fields, GtkWidget *parent) {
  g_autofree char *amounts = up_heaps_amounts_text(term_of(&fields), fields.side, ", ");
  UpPrompt *prompt = up_prompt_new(fields.side == UP_LEFT ? _("Amounts that Left may take")
                                                          : _("Amounts that Right may take"),
                                   amounts, _("Set"));

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(amounts_answered),
                           ask(fields, prompt, parent));
}

/* Typed moves */

static void move_answered(Question *question, const char *text) {
  const UpSumBlock *block = block_of(question);
  const UpSum *shown = up_sum_block_shown(block);
  g_autofree char *name =
      shown->n_terms > 1 ? g_strdup_printf("%u:%s", question->term + 1, text) : g_strdup(text);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpMove) move = up_sum_read_move(shown, up_play_to_move(block->play), name, &error);

  if (move == NULL || !up_referee_play(question->models->referee, move, &error)) {
    g_autofree char *why = up_error_sentence(error);

    up_prompt_refuse(UP_PROMPT(question->popover), why);
  }
}

static void ask_for_move(Question fields, GtkWidget *parent) {
  UpPrompt *prompt = up_prompt_new(_("Member to take, as in 8 or w*6+3"), "", _("Move"));

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(move_answered),
                           ask(fields, prompt, parent));
}

/* Grids */

static void explain_refusal(Question fields, guint cell) {
  UpWorkbench *workbench = fields.models->workbench;
  const UpPosition *grid = term_of(&fields);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpPosition) painted =
      up_grid_paint(grid, cell, up_workbench_tool(workbench, grid->ruleset), &error);

  if (painted == NULL) {
    g_autofree char *sentence = up_error_sentence(error);
    up_workbench_notice(workbench, sentence);
  }
}

void up_prompt_for_part(const UpModels *models, const UpPart *part, GtkWidget *parent,
                        const GdkRectangle *at) {
  Question fields = {models, .at = *at, .term = part->term, .heap = part->index,
                     .side = part->side};

  if (part->kind == UP_PART_ADD)
    ask_for_game(fields, parent);
  else if (part->kind == UP_PART_TERM)
    ask_for_term(fields, parent);
  else if (part->kind == UP_PART_PIECE)
    ask_for_square(fields, part->index, parent);
  else if (part->kind == UP_PART_HEAP && term_of(&fields)->ruleset == &up_ordinal_nim)
    ask_for_ordinal(fields, parent);
  else if (part->kind == UP_PART_HEAP)
    ask_for_size(fields, parent);
  else if (part->kind == UP_PART_AMOUNTS)
    ask_for_amounts(fields, parent);
  else if (part->kind == UP_PART_MOVE)
    ask_for_move(fields, parent);
  else if (part->kind == UP_PART_CELL)
    explain_refusal(fields, part->index);
}

/* Commands */

/* Returns a sentence if the command refuses. */
static char *apply_command(const Question *question, const char *answer) {
  g_autoptr(GError) error = NULL;
  UpPosition *edited = question->command->apply(term_of(question), answer, &error);

  if (edited == NULL)
    return up_error_sentence(error);
  replace_term(question, edited);
  return NULL;
}

static void command_answered(Question *question, const char *text) {
  g_autofree char *refusal = apply_command(question, text);

  if (refusal != NULL)
    up_prompt_refuse(UP_PROMPT(question->popover), refusal);
}

void up_prompt_for_command(const UpModels *models, guint index, GtkWidget *parent,
                           const GdkRectangle *at) {
  const UpPosition *term = up_workbench_selection(models->workbench);
  const UpEditing *editing = up_editing_of(term);

  if (index >= up_editing_n_commands(editing))
    return;

  const UpCommand *command = &editing->commands[index];
  const Question fields = {models, .at = at != NULL ? *at : (GdkRectangle){0},
                           .term = up_workbench_block(models->workbench)->selected,
                           .command = command};
  if (command->applies != NULL && !command->applies(term))
    return;
  if (command->question == NULL) {
    g_autofree char *refusal = apply_command(&fields, NULL);

    if (refusal != NULL)
      up_workbench_notice(models->workbench, refusal);
    return;
  }

  g_autofree char *answer = command->answer(term);
  g_autofree char *lines = command->is_long ? up_plan_lay_out(answer) : NULL;
  UpPrompt *prompt = lines != NULL ? up_prompt_new_long(_(command->question), lines, _("Set"))
                                   : up_prompt_new(_(command->question), answer, _("Set"));
  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(command_answered),
                           ask(fields, prompt, parent));
}

/* A board's own questions */

static void board_answered(Question *question, const char *text) {
  g_autoptr(GError) error = NULL;

  if (!gtk_widget_get_visible(GTK_WIDGET(question->popover)))
    return;
  if (question->accept(question->board, &question->part, text, &error)) {
    gtk_popover_popdown(question->popover);
    return;
  }

  g_autofree char *refusal = up_error_sentence(error);
  up_prompt_refuse(UP_PROMPT(question->popover), refusal);
}

void up_prompt_for_board(const UpModels *models, UpBoardView *board, const UpBoardPrompt *words,
                         const UpPart *part, GtkWidget *parent) {
  const Question fields = {models, .at = up_board_view_locate(board, part), .board = board,
                           .part = *part, .accept = words->accept};
  UpPrompt *prompt = up_prompt_new(words->question, words->answer, words->verb);

  g_signal_connect_swapped(prompt, "answered", G_CALLBACK(board_answered),
                           ask(fields, prompt, parent));
}
