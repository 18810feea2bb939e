#include "app/chess/score.h"

#include "widgets/figures/mates/words.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  PLIES_AROUND = 40, /* the list reaches about this far to each side of the current move */
  VARIATION_PLIES = 12,
  MOST_VARIATIONS = 12, /* of one move */
  HEIGHT = 130,
};

/* White's move and Black's answer, or else one variation. Rows are used again, so that a button
 * which has the focus keeps it. */
typedef struct {
  GtkWidget *box;
  GtkWidget *pair;
  GtkLabel *number;
  GtkButton *moves[2];
  GtkButton *variation;
  guint ply; /* that the variation starts from */
  guint index;
} Row;

struct _UpChessScore {
  GtkBox parent_instance;
  const UpModels *models;
  GtkAdjustment *scroll;
  GtkBox *list;
  GArray *rows;
  guint n_used;
  guint current; /* the row of the current move */
  UpPlay *play;  /* as listed */
};

G_DEFINE_FINAL_TYPE(UpChessScore, up_chess_score, GTK_TYPE_BOX)

/* The variation becomes the current line. */
static void variation_clicked(UpChessScore *self, GtkButton *button) {
  const Row *row = (const Row *)self->rows->data;

  while (row->variation != button)
    row++;

  g_autoptr(UpBlock) fork =
      up_sum_block_go_to(up_workbench_block(self->models->workbench), row->ply);
  g_autoptr(GPtrArray) moves = up_play_variations(up_block_as_sum(fork)->play);
  up_workbench_edit(self->models->workbench,
                    up_sum_block_move(up_block_as_sum(fork), moves->pdata[row->index], NULL),
                    UP_CHANGE_STEP);
}

static GtkButton *add_button(gpointer box, GType type, PangoEllipsizeMode ellipsize) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", ellipsize,
                                  "max-width-chars", 1, NULL);
  GtkButton *button = g_object_new(type, "child", label, "has-frame", false, "hexpand", true, NULL);

  gtk_box_append(box, GTK_WIDGET(button));
  return button;
}

static Row row_new(UpChessScore *self) {
  Row row = {
      .box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
      .pair = g_object_new(GTK_TYPE_BOX, "homogeneous", true, NULL),
      .number = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 4, NULL),
  };

  gtk_box_append(GTK_BOX(row.box), GTK_WIDGET(row.number));
  gtk_box_append(GTK_BOX(row.box), row.pair);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    row.moves[side] = add_button(row.pair, GTK_TYPE_TOGGLE_BUTTON, PANGO_ELLIPSIZE_MIDDLE);
  row.variation = add_button(row.box, GTK_TYPE_BUTTON, PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class(GTK_WIDGET(row.number), "remark");
  gtk_widget_add_css_class(GTK_WIDGET(row.variation), "variation");
  g_signal_connect_swapped(row.variation, "clicked", G_CALLBACK(variation_clicked), self);
  gtk_box_append(self->list, row.box);
  return row;
}

static void write_button(GtkButton *button, const char *text, const char *name) {
  gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)), text);
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), name);
  up_widget_set_name(button, name);
}

/* An empty place keeps its room. */
static void clear_move(GtkButton *button, const char *text) {
  write_button(button, text, _("No move"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), NULL);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), false);
  gtk_widget_set_sensitive(GTK_WIDGET(button), false);
}

static Row *add_row(UpChessScore *self, bool is_variation) {
  if (self->n_used == self->rows->len) {
    const Row fresh = row_new(self);

    g_array_append_val(self->rows, fresh);
  }

  Row *row = &g_array_index(self->rows, Row, self->n_used++);
  gtk_widget_set_visible(row->box, true);
  gtk_widget_set_visible(row->pair, !is_variation);
  gtk_widget_set_visible(GTK_WIDGET(row->variation), is_variation);
  gtk_label_set_text(row->number, "");
  return row;
}

static UpSide starter_of(const UpChessScore *self) {
  return up_workbench_block(self->models->workbench)->first;
}

static void list_move(UpChessScore *self, GtkButton *button, const UpPlay *after) {
  const UpMove *move = up_play_last_move(after);
  const bool is_guess = up_referee_was_guess(self->models->referee, after);
  g_autofree char *number = up_chess_move_number(up_play_ply(after) - 1, starter_of(self));
  g_autofree char *text = g_strconcat(move->text, is_guess ? " ?" : "", NULL);
  g_autofree char *name =
      g_strdup_printf(is_guess ? _("%s%s, only a guess") : "%s%s", number, move->text);

  write_button(button, text, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", up_play_ply(after));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.go-to-move");
  gtk_widget_set_sensitive(GTK_WIDGET(button), true);
}

static char *variation_text(const UpChessScore *self, const UpPlay *fork, const UpMove *move) {
  GString *text = g_string_new(NULL);
  UpPlay *walk = up_play_move(fork, move, NULL);

  up_score_append(text, move->text, up_play_ply(fork), starter_of(self), true);
  for (guint i = 1; i < VARIATION_PLIES && up_play_next_move(walk) != NULL; i++) {
    g_autoptr(UpPlay) before = walk;

    up_score_append(text, up_play_next_move(before)->text, up_play_ply(before), starter_of(self),
                    false);
    walk = up_play_go_to(before, up_play_ply(before) + 1);
  }
  if (up_play_next_move(walk) != NULL)
    g_string_append(text, " …");
  up_play_unref(walk);
  return g_string_free(text, FALSE);
}

/* The first of the moves that were tried is the current line's own. */
static void list_variations(UpChessScore *self, const UpPlay *fork) {
  g_autoptr(GPtrArray) moves = up_play_variations(fork);

  for (guint i = 1; i < MIN(moves->len, MOST_VARIATIONS + 1); i++) {
    Row *row = add_row(self, true);
    g_autofree char *line = variation_text(self, fork, moves->pdata[i]);
    g_autofree char *text = g_strdup_printf("(%s)", line);
    g_autofree char *name = g_strdup_printf(_("Variation %s"), line);

    row->ply = up_play_ply(fork);
    row->index = i;
    write_button(row->variation, text, name);
  }
}

/* Lists the moves of one number, and returns the history after them. */
static UpPlay *list_pair(UpChessScore *self, const UpPlay *start) {
  const Row row = *add_row(self, false);
  const guint first = up_play_ply(start);
  g_autofree char *number =
      g_strdup_printf("%u.", (first + (starter_of(self) == UP_RIGHT)) / 2 + 1);
  UpPlay *walk = up_play_ref(start);

  gtk_label_set_text(row.number, number);
  if (first < up_play_ply(self->play))
    self->current = self->n_used - 1;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    if (up_play_to_move(walk) != side || up_play_next_move(walk) == NULL) {
      clear_move(row.moves[side], side == UP_LEFT ? "…" : "");
      continue;
    }

    g_autoptr(UpPlay) before = walk;
    walk = up_play_go_to(before, up_play_ply(before) + 1);
    list_move(self, row.moves[side], walk);
    list_variations(self, before);
  }
  return walk;
}

/* The rows are all of one height, and a new one has none yet. */
static void scroll_to_current(UpChessScore *self) {
  GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(self->list));
  const double height = first != NULL ? gtk_widget_get_allocated_height(first) : 0;

  gtk_adjustment_clamp_page(self->scroll, self->current * height, (self->current + 2) * height);
}

static gboolean scroll_in_frame(GtkWidget *self, G_GNUC_UNUSED GdkFrameClock *clock,
                                G_GNUC_UNUSED gpointer data) {
  scroll_to_current(UP_CHESS_SCORE(self));
  return G_SOURCE_REMOVE;
}

/* The range changes during a layout, which is too late for that frame to scroll. */
static void range_changed(GtkWidget *self) {
  gtk_widget_add_tick_callback(self, scroll_in_frame, NULL, NULL);
}

static void list_moves(UpChessScore *self) {
  const guint ply = up_play_ply(self->play);
  const guint skipped = (ply - MIN(ply, PLIES_AROUND)) / 2 * 2;
  UpPlay *walk = up_play_go_to(self->play, skipped - (skipped > 0 && starter_of(self) == UP_RIGHT));

  self->n_used = 0;
  self->current = 0;
  while (up_play_next_move(walk) != NULL && up_play_ply(walk) < ply + PLIES_AROUND) {
    g_autoptr(UpPlay) before = walk;

    walk = list_pair(self, before);
  }
  up_play_unref(walk);
  for (guint i = self->n_used; i < self->rows->len; i++)
    gtk_widget_set_visible(g_array_index(self->rows, Row, i).box, false);
  scroll_to_current(self);
}

static void update(UpChessScore *self) {
  const UpSumBlock *block = up_workbench_block(self->models->workbench);
  const bool shows = block->mode == UP_MODE_PLAY && up_sum_chess(block->sum) != NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  if (!shows || block->play == self->play)
    return;
  g_clear_pointer(&self->play, up_play_unref);
  self->play = up_play_ref(block->play);
  list_moves(self);
}

void up_chess_score_bind(UpChessScore *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
}

static void up_chess_score_finalize(GObject *object) {
  g_clear_pointer(&UP_CHESS_SCORE(object)->play, up_play_unref);
  g_array_unref(UP_CHESS_SCORE(object)->rows);
  G_OBJECT_CLASS(up_chess_score_parent_class)->finalize(object);
}

static void up_chess_score_class_init(UpChessScoreClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_chess_score_finalize;
}

static void up_chess_score_init(UpChessScore *self) {
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  self->list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                            GTK_ALIGN_START, NULL);

  GtkScrolledWindow *scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "min-content-height", HEIGHT, NULL);
  self->scroll = gtk_scrolled_window_get_vadjustment(scroller);
  g_signal_connect_object(self->scroll, "changed", G_CALLBACK(range_changed), self,
                          G_CONNECT_SWAPPED);
  gtk_widget_add_css_class(GTK_WIDGET(scroller), "move-list");
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", false, "visible", false,
               NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(scroller));
}
