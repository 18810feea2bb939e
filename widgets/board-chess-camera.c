/* Moving the view of an unbounded board. While it moves only the board is drawn again, and the
 * document gets the camera once it rests. */
#include "widgets/board-chess.h"

#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/chess/infinite/notation/squares.h"
#include "widgets/figures/layers/steering.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ZOOM_STEP 1.25
#define BUTTON_ZOOM_STEP 1.5
#define KEY_PAN 0.2 /* of the view */
#define READABLE_PITCH 32.0

enum {
  REST_MILLISECONDS = 200
};

static UpChessMotion *motion_of(const UpBoardView *self) {
  return &up_board_chess_input(self)->motion;
}

static bool has_camera(const UpBoardView *self) {
  return up_board_is_filled(self) && up_board_chess_position(self) != NULL;
}

static const UpLens *lens_of(const UpBoardView *self) {
  return up_chess_board_lens(up_board_chess_figure(self));
}

static bool is_afar(const UpBoardView *self) {
  return up_chess_board_is_simple(up_board_chess_figure(self));
}

/* A motion lapses with its page, and when something else gives the block another camera. */
static bool is_moving(const UpBoardView *self) {
  const UpChessMotion *motion = motion_of(self);
  const UpSumBlock *block = self->scene.block;

  return up_camera_is_set(&motion->camera) && motion->page == self->scene.page &&
         (motion->start == block->sum || up_camera_is_set(&block->camera));
}

UpCamera up_board_chess_camera(const UpBoardView *self) {
  return is_moving(self) ? motion_of(self)->camera : self->scene.block->camera;
}

void up_board_chess_stop(UpBoardView *self) {
  UpChessMotion *motion = motion_of(self);

  g_clear_handle_id(&motion->resting, g_source_remove);
  g_clear_pointer(&motion->start, up_sum_unref);
  motion->camera = (UpCamera){0};
}

static void tell_host(UpBoardView *self, UpCamera camera) {
  up_board_chess_stop(self);
  self->host->edit(up_sum_block_set_camera(self->scene.block, &camera), UP_CHANGE_VIEW,
                   self->host_data);
}

void up_board_chess_rest(UpBoardView *self) {
  motion_of(self)->is_panning = false;
  if (is_moving(self) && has_camera(self))
    tell_host(self, motion_of(self)->camera);
  else
    up_board_chess_stop(self);
}

static gboolean rested(gpointer data) {
  UpBoardView *self = data;

  motion_of(self)->resting = 0;
  if (!motion_of(self)->is_panning && gtk_widget_get_root(data) != NULL)
    up_board_chess_rest(self);
  return G_SOURCE_REMOVE;
}

void up_board_chess_look_through(UpBoardView *self, UpCamera camera) {
  UpChessMotion *motion = motion_of(self);

  up_board_chess_stop(self);
  motion->camera = camera;
  motion->page = self->scene.page;
  motion->start = up_sum_ref(self->scene.block->sum);
  motion->resting = g_timeout_add(REST_MILLISECONDS, rested, self);
  up_board_lay_out(self);
}

static UpCamera present_camera(const UpBoardView *self) {
  return up_chess_board_camera(up_board_chess_figure(self));
}

/* The ground moves so far in the figure. */
static void slide(UpBoardView *self, UpPoint by) {
  const UpLens *lens = lens_of(self);
  const double scale = (lens->is_flipped ? -1 : 1) / lens->pitch;

  up_board_chess_look_through(self,
                              up_camera_moved(present_camera(self), -scale * by.x, scale * by.y));
}

static void slide_pixels(UpBoardView *self, double x, double y) {
  if (up_board_is_in_space(self))
    up_board_space_drag(self, (UpPoint){x, y}, self->shifted || self->dragging == NULL);
  else
    slide(self, (UpPoint){x / self->placement.scale, y / self->placement.scale});
}

void up_board_chess_pan(UpBoardView *self, UpPoint offset) {
  UpChessMotion *motion = motion_of(self);
  const UpPoint before = motion->is_panning ? motion->dragged : (UpPoint){0};

  if (!has_camera(self) ||
      (!motion->is_panning && hypot(offset.x, offset.y) < UP_LEAST_DRAG_PIXELS))
    return;
  motion->is_panning = true;
  motion->dragged = offset;
  slide_pixels(self, offset.x - before.x, offset.y - before.y);
}

static void zoom(UpBoardView *self, double factor, UpPoint still) {
  up_board_chess_look_through(self,
                              up_chess_board_zoomed(up_board_chess_figure(self), factor, still));
}

/* About the keyboard's place, or else the middle. */
static void zoom_in_place(UpBoardView *self, double factor) {
  const UpAim aim = self->keyboard ? up_board_aim_at_focus(self) : (UpAim){0};
  UpCoord square;

  zoom(self, factor,
       aim.part.kind == UP_PART_COORD && up_board_chess_aimed(self, aim, &square)
           ? up_lens_centre(lens_of(self), square)
           : up_chess_board_middle(up_board_chess_figure(self)));
}

static void centre_on(UpBoardView *self, UpCamera camera, UpCoord square) {
  up_board_chess_look_through(self,
                              (UpCamera){square, .files = camera.files, .ranks = camera.ranks});
}

/* How far an interval must move to lie within another. */
static double shortfall(double start, double length, double low, double room) {
  return MAX(low - start, MIN(0, low + room - start - length));
}

void up_board_chess_reveal(UpBoardView *self, UpCoord square) {
  if (up_board_is_in_space(self))
    up_board_space_reveal(self, square, true);
  if (!has_camera(self) || up_board_is_in_space(self))
    return;

  const UpLens *lens = lens_of(self);
  const UpRect rect = up_lens_square(lens, square);
  const UpPoint by = {shortfall(rect.x, rect.width, lens->rect.x, lens->rect.width),
                      shortfall(rect.y, rect.height, lens->rect.y, lens->rect.height)};
  if (square.z != lens->origin.z || fabs(by.x) > lens->rect.width || fabs(by.y) > lens->rect.height)
    centre_on(self, present_camera(self), square);
  else if (hypot(by.x, by.y) > 0.5)
    slide(self, by);
}

bool up_board_chess_latest_square(const UpBoardView *self, UpCoord *square) {
  const UpPlay *play = self->scene.block->play;
  const guint ply = up_play_ply(play);
  g_autoptr(UpPlay) before = up_play_go_to(play, MAX(ply, 1) - 1);
  const UpMove *named = up_play_next_move(before);
  UpChessMove move;

  if (named == NULL ||
      !up_chess_position_read_move(up_play_position(before)->terms[0], named->text, &move, NULL))
    return false;
  *square = ply > 0 ? move.to : move.from;
  return true;
}

/* A move a little way out is shown with its neighbours, and a far one in the middle. */
void up_board_chess_follow(UpBoardView *self) {
  UpChessMotion *motion = motion_of(self);
  const bool must_follow = motion->must_follow && motion->followed_page == self->scene.page + 1;
  UpCoord square;

  motion->must_follow = false;
  motion->followed_page = self->scene.page + 1;
  up_board_space_refreshed(self, must_follow);
  if (!must_follow || !has_camera(self) || up_board_is_in_space(self) ||
      !up_board_is_playing(self) || !up_board_chess_latest_square(self, &square))
    return;

  const UpLens *lens = lens_of(self);
  if (up_lens_shows(lens, square) && up_rect_contains(lens->rect, up_lens_centre(lens, square)))
    return;

  const UpBox around = up_box_grown((UpBox){square, square}, 1, 2);
  up_board_chess_reveal(self, around.low);
  up_board_chess_reveal(self, around.high);
  up_board_chess_reveal(self, square);
}

/* From afar it also comes near enough for the men to be seen. */
static void go_to(UpBoardView *self, UpCoord square) {
  UpCamera camera = present_camera(self);
  const double pitch = lens_of(self)->pitch;

  if (is_afar(self)) {
    camera.files = MAX(UP_LEAST_CAMERA_SIDE, camera.files * pitch / READABLE_PITCH);
    camera.ranks = MAX(UP_LEAST_CAMERA_SIDE, camera.ranks * pitch / READABLE_PITCH);
  }
  if (up_board_is_in_space(self))
    up_board_space_look(self,
                        up_orbit_with_active(up_board_space_close_up(self, square), square.z));
  else
    centre_on(self, camera, square);
  up_board_chess_focus(self, square);
  up_board_chess_rest(self);
}

/* By its numbers; or by its name, which is written as a pawn's move to it is. */
static bool read_square(const UpChessGame *game, const char *text, UpCoord *square,
                        GError **error) {
  const guint dimensions = up_chess_dimensions(game->study.chess);
  g_autofree char *name = g_strstrip(g_strdup(text));
  const char *rest = name;
  UpWrittenMove written = {0};

  if (!up_chess_scan_move(&rest, dimensions, game->layers, &written, NULL) || *rest != '\0')
    return up_chess_read_square(text, dimensions, square, error) && up_coord_check(*square, error);
  *square = written.move.to;
  return up_coord_check(*square, error);
}

static bool accept_square(UpBoardView *self, const UpPart *part G_GNUC_UNUSED, const char *answer,
                          GError **error) {
  UpCoord square;

  if (!read_square(up_position_chess(up_board_chess_position(self)), answer, &square, error))
    return false;
  go_to(self, square);
  return true;
}

static void ask_for_square(UpBoardView *self, const UpPart *button) {
  const bool is_flat = up_chess_dimensions(up_board_chess(self)) == 2;

  up_board_chess_rest(self);
  self->host->prompt(
      &(UpBoardPrompt){is_flat ? _("Square, such as e4 or 5,1000000") : _("Square, such as 5,4,0"),
                       "", _("Go"), accept_square},
      button, self->host_data);
}

/* The frame first; and from there, all the listed men as well. */
static void fit(UpBoardView *self) {
  const UpPosition *position = up_board_chess_position(self);
  const UpBox frame = up_first_layer(position);
  const UpBox hull = up_box_grown(up_chess_hull(up_board_chess(self)), 1, 2);
  const UpCamera shown = up_board_chess_camera(self);
  const UpCamera framed = up_camera_on_box(frame);
  UpBox all = frame;

  if (!up_box_is_empty(hull))
    all = up_box_including(up_box_including(frame, (UpCoord){hull.low.x, hull.low.y, frame.low.z}),
                           (UpCoord){hull.high.x, hull.high.y, frame.low.z});
  tell_host(self, !up_camera_is_set(&shown) || up_camera_equal(&shown, &framed)
                      ? up_camera_on_box(all)
                      : framed);
  up_board_lay_out(self);
}

void up_board_chess_press_button(UpBoardView *self, const UpPart *button) {
  UpCoord square;

  if (!has_camera(self))
    return;
  if (button->index <= UP_CHESS_FIT && up_board_is_in_space(self))
    up_board_space_press_button(self, button->index);
  else if (button->index == UP_CHESS_ZOOM_IN || button->index == UP_CHESS_ZOOM_OUT)
    zoom_in_place(self,
                  button->index == UP_CHESS_ZOOM_IN ? BUTTON_ZOOM_STEP : 1 / BUTTON_ZOOM_STEP);
  else if (button->index == UP_CHESS_FIT)
    fit(self);
  else if (button->index == UP_CHESS_GO_TO)
    ask_for_square(self, button);
  else if (up_chess_board_square(up_board_chess_figure(self), button, &square))
    go_to(self, square);
  else
    gtk_widget_error_bell(GTK_WIDGET(self));
}

bool up_board_view_change_layer(UpBoardView *self, int steps) {
  if (!up_board_is_in_space(self) || self->scene.large)
    return false;
  up_board_space_change_layer(self, steps);
  return true;
}

/* A square counts if its middle is on view. */
UpBox up_board_view_window(UpBoardView *self) {
  if (!has_camera(self) || up_board_is_in_space(self))
    return UP_EMPTY_BOX;

  const UpLens *lens = lens_of(self);
  const double margin = MIN(lens->pitch, MIN(lens->rect.width, lens->rect.height)) / 2;
  return up_lens_cropped(*lens, up_rect_grow(lens->rect, -margin)).box;
}

/* The keys */

static bool button_for_key(guint key, UpChessButton *button) {
  const guint32 sign = gdk_keyval_to_unicode(gdk_keyval_to_lower(key));

  *button = sign == '-'                  ? UP_CHESS_ZOOM_OUT
            : sign == '+' || sign == '=' ? UP_CHESS_ZOOM_IN
            : sign == '0'                ? UP_CHESS_FIT
            : key == GDK_KEY_Home        ? UP_CHESS_WHITE_KING
            : key == GDK_KEY_End         ? UP_CHESS_BLACK_KING
                                         : UP_CHESS_GO_TO;
  return *button != UP_CHESS_GO_TO || sign == 'g';
}

/* From afar there is no square to step from, so the arrows need no Ctrl. */
bool up_board_chess_camera_key(UpBoardView *self, guint key, GdkModifierType state) {
  const UpPoint way = up_board_key_direction(key);
  UpChessButton button;

  if (!has_camera(self))
    return false;
  if (up_board_is_in_space(self) && up_board_space_key(self, key, state))
    return true;

  const UpLens *lens = lens_of(self);
  if ((way.x != 0 || way.y != 0) && (state == GDK_CONTROL_MASK || (state == 0 && is_afar(self)))) {
    slide(self,
          (UpPoint){-KEY_PAN * way.x * lens->rect.width, -KEY_PAN * way.y * lens->rect.height});
    return true;
  }
  if (state == 0 && (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down))
    return up_board_view_change_layer(self, key == GDK_KEY_Page_Up ? 1 : -1);
  if ((state & ~GDK_SHIFT_MASK) != 0 || !button_for_key(key, &button))
    return false;
  up_board_chess_press_button(self, &(UpPart){UP_PART_BUTTON, .index = button});
  return true;
}

/* The wheel, the middle button and two fingers */

static gboolean scrolled(UpBoardView *self, double x, double y, GtkEventController *wheel) {
  const GdkModifierType state = gtk_event_controller_get_current_event_state(wheel);

  if (!has_camera(self))
    return GDK_EVENT_PROPAGATE;
  x = up_wheel_pixels(wheel, x);
  y = up_wheel_pixels(wheel, y);
  if (up_board_is_in_space(self))
    up_board_space_scroll(self, (UpPoint){x, y}, state);
  else if (state & GDK_CONTROL_MASK)
    zoom(self, pow(ZOOM_STEP, -y / UP_NOTCH_PIXELS), up_board_chess_point(self, self->pointer));
  else if (state & GDK_SHIFT_MASK)
    slide_pixels(self, -y, -x);
  else
    slide_pixels(self, -x, -y);
  return GDK_EVENT_STOP;
}

static void middle_dragged(UpBoardView *self, double x, double y) {
  up_board_chess_pan(self, (UpPoint){x, y});
}

static void pinch_began(UpBoardView *self) {
  motion_of(self)->pinched = 1;
}

static void pinched(UpBoardView *self, double scale, GtkGesture *gesture) {
  UpChessMotion *motion = motion_of(self);
  UpPoint pixel = self->pointer;

  if (!has_camera(self) || scale <= 0)
    return;
  gtk_gesture_get_bounding_box_center(gesture, &pixel.x, &pixel.y);
  if (up_board_is_in_space(self))
    up_board_space_pinch(self, scale / motion->pinched, pixel);
  else
    zoom(self, scale / motion->pinched, up_board_chess_point(self, pixel));
  motion->pinched = scale;
}

void up_board_chess_add_controllers(UpBoardView *self) {
  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *middle = gtk_gesture_drag_new();
  GtkGesture *pinch = gtk_gesture_zoom_new();

  gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(middle), GDK_BUTTON_MIDDLE);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scrolled), self);
  g_signal_connect_swapped(middle, "drag-update", G_CALLBACK(middle_dragged), self);
  g_signal_connect_swapped(middle, "drag-end", G_CALLBACK(up_board_chess_rest), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_began), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(pinched), self);
  gtk_widget_add_controller(GTK_WIDGET(self), wheel);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(middle));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));
}
