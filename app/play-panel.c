#include "app/play-panel.h"

#include "app/chess/score.h"
#include "app/wording.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/sudden.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  MOVES_AROUND = 60 /* the list reaches about this far to each side of the current move; even */
};

struct _UpPlayPanel {
  GtkBox parent_instance;
  const UpModels *models;
  GtkLabel *left_name;
  GtkLabel *right_name;
  GtkButton *left_starts;
  GtkButton *right_starts;
  GtkWidget *starts_title;
  GtkWidget *starts;
  UpChessScore *score;
  GtkWidget *scroller;
  GtkAdjustment *scroll;
  GtkGrid *moves;
  GtkWidget *variations_row;
  GtkFlowBox *variations;
  GtkEditable *typed;
  GtkLabel *refusal;
  UpPlay *play; /* as listed */
  guint row;    /* of the current move */
};

G_DEFINE_FINAL_TYPE(UpPlayPanel, up_play_panel, GTK_TYPE_BOX)

static void set_action(GtkWidget *button, const char *action, guint target) {
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

/* Buttons are used again, so that one which has the focus keeps it. */
static GtkWidget *move_button(UpPlayPanel *self, int place) {
  GtkWidget *button = gtk_grid_get_child_at(self->moves, place % 2, place / 2);

  if (button == NULL) {
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkWidget *term = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(term, "term-number");
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    gtk_box_append(box, term);
    button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", false, NULL);
    gtk_grid_attach(self->moves, button, place % 2, place / 2, 1, 1);
  }
  return button;
}

/* Chess counts White's move and Black's answer as one. */
static char *move_number(const UpPlay *after) {
  const guint ply = up_play_ply(after);

  if (up_sum_sudden_rules(up_play_position(after)) == NULL)
    return g_strdup_printf("%u.", ply);
  return up_play_last_move(after)->side == UP_LEFT ? g_strdup_printf("%u.", ply / 2 + 1)
                                                   : g_strdup_printf("%u…", (ply + 1) / 2);
}

/* In a sum, the number that the move's board has on the canvas comes after the move. */
static void list_move(UpPlayPanel *self, int place, const UpPlay *after) {
  const UpMove *move = up_play_last_move(after);
  bool guess = up_referee_was_guess(self->models->referee, after);
  guint ply = up_play_ply(after);
  g_autofree char *text = up_sum_move_name(up_play_position(after), move);
  g_autofree char *bare = g_strndup(move->text, strcspn(move->text, UP_MOVE_LAYOUT_MARK));
  g_autofree char *shown =
      up_sum_is_short(up_play_position(after)) ? g_strdup(bare) : up_respell_ordinals(bare);
  g_autofree char *number = move_number(after);
  g_autofree char *label =
      g_markup_printf_escaped("<small>%s</small> %s%s", number, shown, guess ? " ?" : "");
  g_autofree char *term =
      up_play_position(after)->n_terms > 1 ? g_strdup_printf("%u", move->term + 1) : NULL;
  g_autofree char *name = g_strdup_printf(
      guess ? _("Move %u, by %s: %s, only a plausible move") : _("Move %u, by %s: %s"), ply,
      up_sum_player(up_play_position(after), move->side), text);
  GtkWidget *button = move_button(self, place);
  GtkWidget *box = gtk_button_get_child(GTK_BUTTON(button));

  gtk_label_set_markup(GTK_LABEL(gtk_widget_get_first_child(box)), label);
  up_label_show(GTK_LABEL(gtk_widget_get_last_child(box)), term);
  gtk_widget_set_tooltip_text(button, name);
  up_widget_set_name(button, name);
  up_widget_set_class(button, "left", move->side == UP_LEFT);
  up_widget_set_class(button, "right", move->side == UP_RIGHT);
  set_action(button, "win.go-to-move", ply);
}

/* The rows are all of one height, and a new one has none yet. */
static void scroll_to_current(UpPlayPanel *self) {
  GtkWidget *first = gtk_grid_get_child_at(self->moves, 0, 0);
  double height = first != NULL ? gtk_widget_get_allocated_height(first) : 0;

  gtk_adjustment_clamp_page(self->scroll, self->row * height, (self->row + 1) * height);
}

static void list_moves(UpPlayPanel *self) {
  guint ply = up_play_ply(self->play);
  guint first = (ply - MIN(ply, MOVES_AROUND)) / 2 * 2;
  UpPlay *walk = up_play_go_to(self->play, first);
  int place = 0;

  for (; up_play_next_move(walk) != NULL && place < 2 * MOVES_AROUND; place++) {
    g_autoptr(UpPlay) before = walk;
    walk = up_play_go_to(before, up_play_ply(before) + 1);
    list_move(self, place, walk);
  }
  up_play_unref(walk);
  for (GtkWidget *spare; (spare = gtk_grid_get_child_at(self->moves, place % 2, place / 2));
       place++)
    gtk_grid_remove(self->moves, spare);
  self->row = (MAX(ply - first, 1) - 1) / 2;
  scroll_to_current(self);
}

/* The first variation is the current line's own. */
static void list_variations(UpPlayPanel *self) {
  g_autoptr(GPtrArray) moves = up_play_variations(self->play);

  up_flow_box_clear(self->variations);
  for (guint i = 1; i < moves->len; i++) {
    g_autofree char *text = up_sum_move_name(up_play_position(self->play), moves->pdata[i]);
    GtkWidget *button = gtk_button_new_with_label(text);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_MIDDLE);
    set_action(button, "win.variation", i);
    up_flow_box_add(self->variations, button);
  }
  gtk_widget_set_visible(self->variations_row, moves->len > 1);
}

/* A legal move serves as the example, since each game writes its moves in its own way. */
static void suggest_move(UpPlayPanel *self) {
  const UpSum *sum = up_play_position(self->play);
  g_autoptr(UpMoveList) moves = up_sum_list_moves(sum, up_play_to_move(self->play), 1);
  g_autofree char *example =
      moves->moves->len > 0 ? up_sum_move_name(sum, up_move_list_get(moves, 0)) : NULL;
  g_autofree char *hint =
      example != NULL ? g_strdup_printf(_("Type a move, such as %s"), example) : NULL;

  gtk_entry_set_placeholder_text(GTK_ENTRY(self->typed), hint != NULL ? hint : "");
}

static void name_player(GtkLabel *label, GtkButton *starts, const char *name) {
  if (g_str_equal(gtk_label_get_text(label), name))
    return;

  g_autofree char *spoken = g_strdup_printf(_("%s Starts"), name);
  gtk_label_set_text(label, name);
  gtk_button_set_label(starts, name);
  up_widget_set_name(starts, spoken);
}

/* Infinite chess has a list of its own, and its position says who starts. */
static void show_history(UpPlayPanel *self, bool is_chess) {
  GtkWidget *const others[] = {self->starts_title, self->starts, self->scroller,
                               self->variations_row};

  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    gtk_widget_set_visible(others[i], !is_chess);
  if (is_chess)
    return;
  list_moves(self);
  list_variations(self);
}

static void update(UpPlayPanel *self) {
  const UpSumBlock *block = up_workbench_block(self->models->workbench);

  if (block->mode != UP_MODE_PLAY || block->play == self->play)
    return;
  g_clear_pointer(&self->play, up_play_unref);
  self->play = up_play_ref(block->play);
  name_player(self->left_name, self->left_starts, up_sum_player(block->sum, UP_LEFT));
  name_player(self->right_name, self->right_starts, up_sum_player(block->sum, UP_RIGHT));
  show_history(self, up_sum_chess(block->sum) != NULL);
  suggest_move(self);
  up_label_show(self->refusal, NULL);
}

static void move_typed(UpPlayPanel *self) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->typed)));
  g_autoptr(GError) error = NULL;
  g_autoptr(UpMove) move = up_sum_read_bare_move(up_play_position(self->play),
                                                 up_play_to_move(self->play), text, &error);

  if (up_referee_get(self->models->referee).turn == UP_TURN_THINKING) {
    up_label_show(self->refusal, _("It is the computer’s turn."));
  } else if (move != NULL && up_referee_play(self->models->referee, move, &error)) {
    gtk_editable_set_text(self->typed, "");
  } else {
    g_autofree char *why = up_error_sentence(error);
    up_label_show(self->refusal, why);
  }
}

void up_play_panel_bind(UpPlayPanel *self, const UpModels *models) {
  self->models = models;
  up_chess_score_bind(self->score, models);
  UP_FOLLOW(models->workbench, update, self);
}

static void up_play_panel_finalize(GObject *object) {
  g_clear_pointer(&UP_PLAY_PANEL(object)->play, up_play_unref);
  G_OBJECT_CLASS(up_play_panel_parent_class)->finalize(object);
}

static void up_play_panel_class_init(UpPlayPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = up_play_panel_finalize;
  g_type_ensure(UP_TYPE_CHESS_SCORE);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/upstar/Upstar/ui/play-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, left_name);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, right_name);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, left_starts);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, right_starts);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, starts_title);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, starts);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, score);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, scroll);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, moves);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, variations_row);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, variations);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, typed);
  gtk_widget_class_bind_template_child(widget_class, UpPlayPanel, refusal);
  gtk_widget_class_bind_template_callback(widget_class, move_typed);
  gtk_widget_class_bind_template_callback(widget_class, scroll_to_current);
}

static void up_play_panel_init(UpPlayPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
