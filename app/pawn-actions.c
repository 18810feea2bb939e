/* The actions of pawn boards. */
#include "app/window-private.h"

#include "app/dialogs.h"
#include "engine/chess/notation.h"
#include "engine/games/pawns/pawns.h"

#include <glib/gi18n-lib.h>

static const UpSumBlock *block_of(const UpWindow *self) {
  return up_workbench_block(self->models.workbench);
}

static bool is_pawn_board(const UpPosition *term) {
  return term != NULL && term->ruleset == &up_pawns;
}

/* The selected board as it is on view, with the player whose turn it is. */
static UpSetup *copy_setup(const UpSumBlock *block) {
  UpSetup *setup = up_setup_copy(up_pawns_setup(up_sum_block_shown(block)->terms[block->selected]));
  const UpSide turn = block->mode == UP_MODE_PLAY ? up_play_to_move(block->play) : block->first;

  if (!setup->has_passant)
    setup->turn = turn;
  return setup;
}

static char *say_copied(const UpSetup *setup, const char *what) {
  g_autofree char *note = up_setup_size_note(setup);

  return note != NULL ? g_strdup_printf("%s: %s", what, note) : g_strdup(what);
}

static void copy_pawn_fen(UpWindow *self) {
  g_autoptr(UpSetup) setup = copy_setup(block_of(self));
  g_autofree char *notice = say_copied(setup, _("Copied the FEN"));

  up_window_copy_text(self, up_setup_to_fen(setup), NULL, notice);
}

static void copy_pawn_latex(UpWindow *self) {
  g_autoptr(UpSetup) setup = copy_setup(block_of(self));
  g_autofree char *notice = say_copied(setup, _("Copied the LaTeX"));
  g_autoptr(GError) error = NULL;
  char *line = up_setup_to_latex(setup, &error);

  up_window_copy_text(self, line, error, notice);
}

UP_ACTION(copy_fen) {
  if (up_window_shows_chess(self))
    up_window_copy_chess(self, UP_FORMAT_FEN);
  else
    copy_pawn_fen(self);
}

UP_ACTION(copy_latex) {
  if (up_window_shows_chess(self))
    up_window_copy_chess(self, UP_FORMAT_LATEX);
  else
    copy_pawn_latex(self);
}

static bool has_kings(const UpPosition *term) {
  return is_pawn_board(term) && up_position_pawns(term)->kings != UP_KINGS_ABSENT;
}

static bool has_stray_kings(const UpPosition *term) {
  return has_kings(term) && up_position_pawns(term)->kings != UP_KINGS_IN_TREBUCHET;
}

/* Those that leave the sum without a value go first. Then a trebuchet's go, if it is selected. */
static guint find_kings(const UpSumBlock *block) {
  for (guint term = 0; term < block->sum->n_terms; term++)
    if (has_stray_kings(block->sum->terms[term]))
      return term;
  return block->selected;
}

UP_ACTION(remove_kings) {
  const guint term = find_kings(block_of(self));
  g_autoptr(UpPosition) bare = up_pawns_without_kings(block_of(self)->sum->terms[term]);

  up_workbench_edit(self->models.workbench, up_sum_block_replace_term(block_of(self), term, bare),
                    UP_CHANGE_STEP);
}

static int bound_named(GtkBuilder *form, const char *name) {
  GtkSpinButton *button = GTK_SPIN_BUTTON(gtk_builder_get_object(form, name));

  gtk_spin_button_update(button);
  return gtk_spin_button_get_value_as_int(button);
}

static void compose_answered(GtkWindow *window, GtkBuilder *form) {
  g_autofree char *expression = g_strdup_printf(
      "Compose(%s, %d, %d, %d)",
      gtk_editable_get_text(GTK_EDITABLE(gtk_builder_get_object(form, "value"))),
      bound_named(form, "files"), bound_named(form, "ranks"), bound_named(form, "pawns"));

  up_expression_line_enter(UP_WINDOW(window)->line, expression);
}

UP_ACTION(compose) {
  g_autoptr(GtkBuilder) form = gtk_builder_new_from_resource("/org/upstar/Upstar/ui/compose.ui");

  up_dialog_ask_form(GTK_WINDOW(self), _("Compose to a Value"),
                     _("Find the smallest pawn positions that have it."), form, _("C_ompose"),
                     compose_answered);
}

UP_ACTION(show_examples) {
  up_expression_line_enter(self->line, "PawnExamples()");
}

void up_window_add_pawn_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "copy-fen", .activate = copy_fen},
      {.name = "copy-chessboard", .activate = copy_latex},
      {.name = "remove-kings", .activate = remove_kings},
      {.name = "compose", .activate = compose},
      {.name = "pawn-examples", .activate = show_examples},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_pawn_actions(UpWindow *self) {
  const UpSumBlock *block = block_of(self);
  const bool is_selected =
      is_pawn_board(up_workbench_selection(self->models.workbench)) || up_window_shows_chess(self);
  const bool is_presenting = up_workbench_is_presenting(self->models.workbench);

  up_window_enable(self, "copy-fen", is_selected);
  up_window_enable(self, "copy-chessboard", is_selected);
  up_window_enable(self, "remove-kings",
                   block->sum->n_terms > 0 && has_kings(block->sum->terms[find_kings(block)]));
  up_window_enable(self, "compose", !is_presenting);
  up_window_enable(self, "pawn-examples", !is_presenting);
}
