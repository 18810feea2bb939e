#include "widgets/board-view-private.h"

#include "widgets/figures/board-kind.h"
#include "widgets/painting.h"

#include <math.h>

/* How much more a step aside counts than a step ahead, in the choice of the next part. */
#define SIDEWAYS_COST 3.0

#define ZOOM_STEP 1.25

static void release(UpBoardView *self) {
  const UpBoardShape *shape = g_steal_pointer(&self->dragging);

  if (shape != NULL && self->dragging_in_play)
    shape->play_release(self);
  else if (shape != NULL && shape->edit_release != NULL)
    shape->edit_release(self);
}

static void press(UpBoardView *self, UpAim aim) {
  const UpBoardShape *shape = up_board_shape_at(self, &aim.part);

  release(self);
  self->dragging_in_play = up_board_is_playing(self);
  if (self->dragging_in_play) {
    self->dragging = shape->play_drag != NULL ? shape : NULL;
    shape->play_press(self, aim);
  } else {
    self->dragging = shape->edit_drag != NULL ? shape : NULL;
    shape->edit_press(self, aim);
  }
}

static void select_term(UpBoardView *self, const UpPart *part) {
  if (part->kind != UP_PART_NONE && part->kind != UP_PART_ADD)
    self->host->edit(up_sum_block_select(self->scene.block, part->term), UP_CHANGE_VIEW,
                     self->host_data);
}

/* The pointer */

static bool is_shifted(gpointer controller) {
  return gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK;
}

/* After each layout GTK reports a motion, even of a pointer that lies still. */
static void pointer_moved(UpBoardView *self, double x, double y, GtkEventController *motion) {
  UpPoint before = self->on_surface;

  gdk_event_get_position(gtk_event_controller_get_current_event(motion), &self->on_surface.x,
                         &self->on_surface.y);
  bool moved = before.x != self->on_surface.x || before.y != self->on_surface.y;
  if (self->pointing && moved)
    self->keyboard = false;
  if (self->pointing && x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointing = true;
  self->pointer = (UpPoint){x, y};
  self->shifted = is_shifted(motion);
  up_board_update_marks(self);
}

static void pointer_left(UpBoardView *self) {
  self->pointing = false;
  up_board_update_marks(self);
}

static void drag_began(UpBoardView *self, double x, double y, GtkGestureDrag *gesture) {
  self->shifted = is_shifted(gesture);

  UpAim aim = up_board_aim_at_pixel(self, (UpPoint){x, y});
  up_board_annotate_cancel(self);
  self->keyboard = false;
  self->focus = aim.part;
  self->spent = aim.part;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  /* In this order, since a change of the selection would close a prompt that the press opens. */
  select_term(self, &aim.part);
  press(self, aim);
  up_board_update_marks(self);
}

UpPoint up_board_drag_point(GtkGestureDrag *gesture, double dx, double dy) {
  UpPoint start = {0};

  gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
  return (UpPoint){start.x + dx, start.y + dy};
}

static void drag_moved(UpBoardView *self, double dx, double dy, GtkGestureDrag *gesture) {
  if (self->dragging != NULL)
    (self->dragging_in_play ? self->dragging->play_drag : self->dragging->edit_drag)(
        self, up_board_drag_point(gesture, dx, dy), (UpPoint){dx, dy});
}

static void drag_ended(UpBoardView *self, double dx, double dy, GtkGestureDrag *gesture) {
  UpAim aim = up_board_aim_at_pixel(self, up_board_drag_point(gesture, dx, dy));
  const UpBoardShape *shape = up_board_shape_at(self, &aim.part);

  self->spent = aim.part;
  release(self);
  if (shape->play_drop != NULL && !up_part_equal(&aim.part, &self->focus))
    shape->play_drop(self, aim);
  up_board_view_refresh(self);
}

static void menu_clicked(UpBoardView *self, int n_presses G_GNUC_UNUSED, double x, double y) {
  UpAim aim = up_board_aim_at_pixel(self, (UpPoint){x, y});

  if (up_board_is_markable(self, (UpPoint){x, y}))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  select_term(self, &aim.part);
  self->host->menu(&(GdkRectangle){(int)x, (int)y, 1, 1}, self->host_data);
}

static bool shape_zooms(UpBoardView *self, const UpPart *part, double factor) {
  const UpBoardShape *shape = up_board_shape_at(self, part);

  return shape->zoom != NULL && shape->zoom(self, part, factor);
}

static gboolean wheeled(UpBoardView *self, double x G_GNUC_UNUSED, double y,
                        GtkEventController *wheel) {
  if (!(gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  const double notches = -up_wheel_pixels(wheel, y) / UP_NOTCH_PIXELS;
  const UpPart part = up_board_aim_at_pixel(self, self->pointer).part;
  const bool on_term = part.kind != UP_PART_NONE && part.kind != UP_PART_ADD;
  if (!on_term || up_board_kind(self->sum->terms[part.term]->ruleset)->span == NULL) {
    up_board_zoom(self, pow(ZOOM_STEP, notches), self->pointer);
  } else if (fabs(self->notches += notches) >= 1) {
    if (!shape_zooms(self, &part, pow(ZOOM_STEP, self->notches)))
      up_board_zoom_span(self, part.term, pow(ZOOM_STEP, self->notches));
    self->notches = 0;
  }
  return GDK_EVENT_STOP;
}

/* The keyboard */

typedef struct {
  const UpBoardView *view;
  UpPoint from;
  UpPoint direction; /* zero to find the first part of the selected term */
  UpPart best;
  double best_cost;
} Walk;

static bool takes_focus(const UpBoardView *self, const UpPart *part) {
  const UpBoardShape *shape = up_board_shape_at(self, part);

  if (shape->takes_focus != NULL)
    return shape->takes_focus(self, part);
  switch (part->kind) {
  case UP_PART_CELL:
  case UP_PART_HEAP:
  case UP_PART_AMOUNTS:
  case UP_PART_ADD:
    return true;
  case UP_PART_SHEET:
    return !up_board_is_playing(self);
  case UP_PART_VERTEX:
  case UP_PART_LINK:
    return up_board_is_playing(self);
  case UP_PART_CUT:
    return !up_board_is_playing(self) || up_board_may_use(self, part->term, part->side);
  case UP_PART_OPTION:
    return part->side == up_board_mover(self);
  case UP_PART_TERM:
    return !up_board_is_playing(self) &&
           self->sum->terms[part->term]->ruleset->shape == UP_SHAPE_FORM;
  default:
    return false;
  }
}

static void consider_part(const UpPart *part, UpRect rect, gpointer data) {
  Walk *walk = data;
  UpPoint centre = up_rect_centre(rect);
  UpPoint step = {centre.x - walk->from.x, centre.y - walk->from.y};
  double ahead = step.x * walk->direction.x + step.y * walk->direction.y;
  double aside = step.x * walk->direction.y - step.y * walk->direction.x;
  double cost = ahead + SIDEWAYS_COST * fabs(aside);

  if (walk->direction.x == 0 && walk->direction.y == 0)
    cost = part->kind == UP_PART_ADD || part->term != walk->view->scene.block->selected;
  else if (ahead < MIN(UP_CELL_SIZE, MIN(rect.width, rect.height)) / 2)
    return;
  if (cost < walk->best_cost && takes_focus(walk->view, part)) {
    walk->best = *part;
    walk->best_cost = cost;
  }
}

static bool focus_is_sound(const UpBoardView *self) {
  return up_board_aim_at_focus(self).part.kind != UP_PART_NONE && takes_focus(self, &self->focus);
}

static void go_home(UpBoardView *self) {
  const guint term = self->scene.block->selected;
  const UpBoardShape *shape = up_board_shape_at(self, &(UpPart){UP_PART_TERM, .term = term});

  if (shape->home != NULL) {
    self->focus = shape->home(self, term);
    self->keyboard = false;
  }
}

/* The first key only shows where the focus is. */
static void move_focus(UpBoardView *self, UpPoint direction) {
  if (!focus_is_sound(self))
    go_home(self);

  Walk walk = {.view = self, .best = self->focus, .best_cost = INFINITY};
  UpSize size = self->figure->size;
  bool sound = focus_is_sound(self);

  if (sound) {
    walk.from = up_board_aim_at_focus(self).point;
    walk.direction = direction;
  }
  if (!sound || (self->keyboard && (direction.x != 0 || direction.y != 0)))
    up_figure_list_parts(self->figure, (UpRect){0, 0, size.width, size.height}, consider_part,
                         &walk);
  self->keyboard = true;
  self->focus = walk.best;
  if (focus_is_sound(self))
    select_term(self, &self->focus);
  up_board_scroll_to(self, &self->focus);
  up_board_update_marks(self);
}

void up_board_show_focus(UpBoardView *self) {
  move_focus(self, (UpPoint){0});
}

static void press_focus(UpBoardView *self) {
  if (self->keyboard && focus_is_sound(self)) {
    press(self, up_board_aim_at_focus(self));
    release(self);
  }
  up_board_show_focus(self);
}

static void open_menu_at_focus(UpBoardView *self) {
  GdkRectangle at = up_board_view_locate(self, &self->focus);

  self->host->menu(&at, self->host_data);
}

UpPoint up_board_key_direction(guint key) {
  return (UpPoint){(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                   (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
}

static bool handle_key(UpBoardView *self, guint key) {
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    move_focus(self, up_board_key_direction(key));
    return true;
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    press_focus(self);
    return true;
  case GDK_KEY_Menu:
    open_menu_at_focus(self);
    return true;
  case GDK_KEY_Escape:
    if (!up_board_play_cancel(self))
      return false;
    up_board_update_marks(self);
    return true;
  default:
    return false;
  }
}

/* These go without Ctrl, since Ctrl and minus negates. Some layouts need Shift for them. */
static bool zoom_by_key(UpBoardView *self, guint key) {
  UpSize room = up_widget_room(GTK_WIDGET(self));
  guint32 sign = gdk_keyval_to_unicode(key);

  if (sign != '+' && sign != '=' && sign != '-' && sign != '0')
    return false;

  const double factor = sign == '0' ? 0 : sign == '-' ? 1 / ZOOM_STEP : ZOOM_STEP;
  if (!shape_zooms(self, &self->focus, factor) &&
      !up_board_zoom_span(self, self->scene.block->selected, factor))
    up_board_zoom(self, factor, (UpPoint){room.width / 2, room.height / 2});
  return true;
}

static gboolean key_pressed(UpBoardView *self, guint key, guint code G_GNUC_UNUSED,
                            GdkModifierType state) {
  if (self->focus.kind == UP_PART_NONE && self->sum->n_terms > 0)
    self->focus = (UpPart){UP_PART_TERM, .term = self->scene.block->selected};

  const UpBoardShape *shape = up_board_shape_at(self, &self->focus);
  state &= gtk_accelerator_get_default_mod_mask();
  if (up_board_annotate_key(self, key, state))
    return true;
  if (shape->key != NULL && shape->key(self, key, state))
    return true;
  if ((state & ~GDK_SHIFT_MASK) == 0 && zoom_by_key(self, key))
    return true;
  if (key == GDK_KEY_F10 && state == GDK_SHIFT_MASK)
    return handle_key(self, GDK_KEY_Menu);
  return state == 0 && handle_key(self, key);
}

static void focus_changed(UpBoardView *self) {
  if (self->keyboard)
    up_board_update_marks(self);
}

void up_board_add_controllers(UpBoardView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkGesture *menu = gtk_gesture_click_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(menu), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), self);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(wheeled), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_moved), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), self);
  g_signal_connect_swapped(menu, "pressed", G_CALLBACK(menu_clicked), self);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(focus_changed), NULL);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, wheel);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(menu));
  up_board_add_annotating(self);
  up_board_chess_add_controllers(self);
}
