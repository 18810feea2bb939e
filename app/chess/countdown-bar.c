#include "app/chess/countdown-bar.h"

#include "app/chess/kit.h"
#include "app/chess/trail.h"
#include "widgets/figures/mates/words.h"
#include "widgets/painting.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_DISTANCE = 3,
  MOST_DISTANCE = 9999, /* a longer slide is typed as a move */
  PLIES_RECALLED = 2000,
};

struct _UpCountdownBar {
  GtkBox parent_instance;
  const UpModels *models;
  UpTrail *trail;
  GtkWidget *announcing;
  GtkSpinButton *distance;
  GtkButton *announce;
  GtkWidget *fast_forward;
  guint wished; /* the distance that the user last set */
  bool is_pointed_at;
};

G_DEFINE_FINAL_TYPE(UpCountdownBar, up_countdown_bar, GTK_TYPE_BOX)

/* The greatest that is open to the user, or NULL. */
static const UpChessAnnouncement *announcement_of(const UpCountdownBar *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  const UpTurn turn = up_referee_get(self->models->referee).turn;

  if (found.verdict == NULL || (turn != UP_TURN_HUMAN && turn != UP_TURN_PAUSED))
    return NULL;
  return up_chess_usual_announcement(found.position, found.verdict);
}

static bool find_move(const UpCountdownBar *self, UpChessMove *move) {
  const UpChessAnnouncement *announcement = announcement_of(self);
  const guint64 distance = (guint64)gtk_spin_button_get_value_as_int(self->distance);

  if (announcement == NULL)
    return false;
  *move = up_slide_move(&announcement->ray, MAX(distance, up_chess_least_announced(announcement)));
  return up_coord_check(move->to, NULL);
}

static void show_announcement(UpCountdownBar *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  UpChessMove move;
  const bool can_announce = find_move(self, &move);
  g_autofree char *text = can_announce ? up_chess_move_text(found.position, move) : NULL;
  g_autofree char *label = can_announce ? g_strdup_printf(_("Announce %s"), text) : NULL;

  gtk_label_set_text(GTK_LABEL(gtk_button_get_child(self->announce)),
                     can_announce ? label : _("Announce"));
  up_widget_set_name(self->announce, can_announce ? label : _("Announce"));
  gtk_widget_set_sensitive(GTK_WIDGET(self->announce), can_announce);
  up_widget_set_class(self->announce, "suggested-action", can_announce && !found.can_fast_forward);
  if (self->is_pointed_at)
    up_models_ghost_chess(self->models, can_announce ? &move : NULL);
}

static void distance_changed(UpCountdownBar *self) {
  self->wished = (guint)gtk_spin_button_get_value_as_int(self->distance);
  show_announcement(self);
}

/* The user's own distance comes back once a ray allows it. */
static void fit_distance(UpCountdownBar *self) {
  const UpChessAnnouncement *announcement = announcement_of(self);
  const guint wished = self->wished;
  if (announcement == NULL)
    return;

  const double least = (double)up_chess_least_announced(announcement);
  GtkAdjustment *range = gtk_spin_button_get_adjustment(self->distance);
  if (least == gtk_adjustment_get_lower(range))
    return;
  gtk_spin_button_set_range(self->distance, least, MAX(least, MOST_DISTANCE));
  gtk_spin_button_set_value(self->distance, wished);
  self->wished = wished;
}

/* The values that the game has had, without repeats, from the one before the present back. */
static GPtrArray *earlier_values(const UpCountdownBar *self, const char *present,
                                 bool *was_transfinite) {
  UpPlay *walk = up_play_ref(up_workbench_block(self->models->workbench)->play);
  const char *later = present;
  GPtrArray *values = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < PLIES_RECALLED && up_play_ply(walk) > 0; i++) {
    g_autoptr(UpPlay) after = walk;
    walk = up_play_go_to(after, up_play_ply(after) - 1);

    const UpChessVerdict *verdict =
        up_analyst_recall(self->models->analyst, up_play_position(walk));
    g_autofree char *brief = verdict != NULL ? up_verdict_brief(verdict) : NULL;
    if (brief == NULL || g_str_equal(brief, later))
      continue;
    *was_transfinite |= verdict->value != NULL && !up_ordinal_is_finite(verdict->value);
    later = brief;
    g_ptr_array_add(values, g_steal_pointer(&brief));
  }
  up_play_unref(walk);
  return values;
}

static void show_values(UpCountdownBar *self, const UpChessVerdict *verdict) {
  const bool concealed = up_workbench_scene(self->models->workbench) == UP_SCENE_CONCEALED;
  bool is_transfinite =
      verdict != NULL && verdict->value != NULL && !up_ordinal_is_finite(verdict->value);
  g_autofree char *present = verdict != NULL ? up_verdict_brief(verdict) : g_strdup("…");
  g_autoptr(GPtrArray) earlier = earlier_values(self, present, &is_transfinite);

  if (concealed)
    g_ptr_array_set_size(earlier, 0);
  up_trail_show(self->trail, earlier, concealed ? "" : present);
  gtk_widget_set_visible(self->announcing, is_transfinite);
}

static void update(UpCountdownBar *self) {
  const UpChessFindings found = up_analyst_get(self->models->analyst);
  const bool shows =
      found.position != NULL && up_workbench_block(self->models->workbench)->mode == UP_MODE_PLAY;

  gtk_widget_set_visible(GTK_WIDGET(self), shows);
  if (!shows)
    return;
  /* In large type, the values need a row to themselves. */
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self),
                                 up_workbench_is_presenting(self->models->workbench)
                                     ? GTK_ORIENTATION_VERTICAL
                                     : GTK_ORIENTATION_HORIZONTAL);
  show_values(self, found.verdict);
  fit_distance(self);
  show_announcement(self);
  up_widget_set_class(self->fast_forward, "suggested-action", found.can_fast_forward);
}

static void announce(UpCountdownBar *self) {
  UpChessMove move;

  gtk_spin_button_update(self->distance);
  if (!find_move(self, &move) || !up_models_play_chess(self->models, move))
    gtk_widget_error_bell(GTK_WIDGET(self));
}

static gboolean key_pressed(UpCountdownBar *self, guint key) {
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  announce(self);
  return GDK_EVENT_STOP;
}

static void follow_pointing(gpointer view, G_GNUC_UNUSED GtkWidget *widget, bool is_within) {
  UpCountdownBar *self = view;

  self->is_pointed_at = is_within;
  if (is_within)
    show_announcement(self);
  else
    up_models_ghost_chess(self->models, NULL);
}

void up_countdown_bar_bind(UpCountdownBar *self, const UpModels *models) {
  self->models = models;
  UP_FOLLOW(models->workbench, update, self);
  UP_FOLLOW(models->analyst, update, self);
  UP_FOLLOW(models->referee, update, self);
}

static void up_countdown_bar_class_init(G_GNUC_UNUSED UpCountdownBarClass *klass) {
}

static void add_announcing(UpCountdownBar *self, GtkBox *controls) {
  GtkEventController *keys = gtk_event_controller_key_new();

  self->announcing = g_object_new(GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);
  self->distance = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(1, MOST_DISTANCE, 1));
  self->wished = USUAL_DISTANCE;
  gtk_spin_button_set_value(self->distance, USUAL_DISTANCE);
  gtk_editable_set_width_chars(GTK_EDITABLE(self->distance), 3);
  up_widget_set_name(self->distance, _("Distance"));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->distance), _("The Distance of the Slide"));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self->distance), keys);
  g_signal_connect_swapped(self->distance, "value-changed", G_CALLBACK(distance_changed), self);
  gtk_box_append(GTK_BOX(self->announcing), GTK_WIDGET(self->distance));
  self->announce = up_box_add_button(self->announcing, _("Announce"), G_CALLBACK(announce), self);
  g_object_set(gtk_button_get_child(self->announce), "ellipsize", PANGO_ELLIPSIZE_END,
               "width-chars", 12, "max-width-chars", 13, NULL);
  up_widget_follow_pointing(self->announcing, follow_pointing, self);
  gtk_box_append(controls, self->announcing);
}

static void up_countdown_bar_init(UpCountdownBar *self) {
  GtkBox *controls = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL);

  g_object_set(self, "spacing", 6, "visible", false, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "countdown-bar");
  self->trail = g_object_new(UP_TYPE_TRAIL, "hexpand", true, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->trail));
  add_announcing(self, controls);
  self->fast_forward =
      g_object_new(GTK_TYPE_BUTTON, "label", _("Fast-Forward"), "tooltip-text",
                   _("Play On to the Next Announcement, or to Mate"), "focus-on-click", false,
                   "valign", GTK_ALIGN_CENTER, "action-name", "win.fast-forward", NULL);
  gtk_box_append(controls, self->fast_forward);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(controls));
}
