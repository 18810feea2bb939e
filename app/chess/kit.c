#include "app/chess/kit.h"

typedef struct {
  UpPointingFunc follow;
  gpointer view;
} Follower;

GtkLabel *up_box_add_words(gpointer box, const char *css_class, bool is_centred) {
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "max-width-chars", 1, "xalign", is_centred ? 0.5 : 0.0, "justify",
                                 is_centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);

  gtk_widget_add_css_class(GTK_WIDGET(label), css_class);
  gtk_box_append(box, GTK_WIDGET(label));
  return label;
}

GtkButton *up_box_add_button(gpointer box, const char *label, GCallback clicked, gpointer view) {
  GtkButton *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", false, NULL);

  g_signal_connect_swapped(button, "clicked", clicked, view);
  gtk_box_append(box, GTK_WIDGET(button));
  return button;
}

bool up_models_play_chess(const UpModels *models, UpChessMove move) {
  const UpSumBlock *block = up_workbench_block(models->workbench);
  g_autoptr(UpMove) named =
      up_chess_position_name_move(up_analyst_get(models->analyst).position, move);

  if (up_referee_get(models->referee).turn == UP_TURN_THINKING)
    return false;
  up_workbench_group(models->workbench, true);
  if (block->mode != UP_MODE_PLAY) {
    g_autoptr(UpBlock) playing = up_sum_block_set_mode(block, UP_MODE_PLAY);

    up_workbench_edit(models->workbench, up_sum_block_go_to(up_block_as_sum(playing), 0),
                      UP_CHANGE_STEP);
  }

  const bool was_played = up_referee_play(models->referee, named, NULL);
  up_workbench_group(models->workbench, false);
  return was_played;
}

void up_models_ghost_chess(const UpModels *models, const UpChessMove *move) {
  const UpPosition *position = up_analyst_get(models->analyst).position;
  g_autoptr(UpMove) named =
      move != NULL && position != NULL ? up_chess_position_name_move(position, *move) : NULL;

  up_pointer_set_ghost(models->pointer, named);
}

static void pointing_changed(GtkEventController *controller, GParamSpec *spec, Follower *follower) {
  gboolean is_within = false;

  g_object_get(controller, spec->name, &is_within, NULL);
  follower->follow(follower->view, gtk_event_controller_get_widget(controller), is_within);
}

void up_widget_follow_pointing(GtkWidget *widget, UpPointingFunc follow, gpointer view) {
  Follower *follower = g_memdup2(&(Follower){follow, view}, sizeof(Follower));
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *focus = gtk_event_controller_focus_new();

  g_object_set_data_full(G_OBJECT(widget), "follower", follower, g_free);
  g_signal_connect(motion, "notify::contains-pointer", G_CALLBACK(pointing_changed), follower);
  g_signal_connect(focus, "notify::contains-focus", G_CALLBACK(pointing_changed), follower);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, focus);
}
