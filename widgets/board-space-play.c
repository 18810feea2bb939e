/* What moves by itself on a board in space: a man who has been played, and the view after a king.
 */
#include "widgets/board-chess.h"

#include "widgets/figures/layers/steering.h"

#include <math.h>

#define FLIGHT_SECONDS 0.28
#define GLIDE_SECONDS 0.45
#define MOST_PLIES_BEHIND 2.0

static UpSpaceMotion *motion_of(const UpBoardView *self) {
  return &up_board_chess_input(self)->space;
}

void up_board_space_stop_glide(UpBoardView *self) {
  motion_of(self)->glide_left = 0;
}

static void glide(UpBoardView *self, double seconds) {
  UpSpaceMotion *motion = motion_of(self);
  const UpOrbit *from = &motion->glide_from;
  UpOrbit orbit = motion->glide_to;

  motion->glide_left = MAX(0, motion->glide_left - seconds / GLIDE_SECONDS);

  const double left = motion->glide_left * motion->glide_left * (3 - 2 * motion->glide_left);
  orbit.centre = up_locus_between(orbit.centre, from->centre, left);
  orbit.span *= pow(from->span / orbit.span, left);
  if (orbit.spread > 0)
    orbit.spread *= pow(from->spread / orbit.spread, left);
  up_board_space_look(self, orbit);
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED) {
  UpBoardView *self = UP_BOARD_VIEW(widget);
  UpSpaceMotion *motion = motion_of(self);
  const gint64 now = gdk_frame_clock_get_frame_time(clock);
  const double seconds = motion->ticked > 0 ? (double)(now - motion->ticked) / G_USEC_PER_SEC : 0;

  motion->ticked = now;
  if (!up_board_is_in_space(self))
    motion->plies_behind = motion->glide_left = 0;
  motion->plies_behind = MAX(0, motion->plies_behind - seconds / FLIGHT_SECONDS);
  if (motion->glide_left > 0)
    glide(self, seconds);
  else
    up_board_update_marks(self);
  if (motion->plies_behind > 0 || motion->glide_left > 0)
    return G_SOURCE_CONTINUE;
  motion->tick = 0;
  return G_SOURCE_REMOVE;
}

static void start_ticking(UpBoardView *self) {
  UpSpaceMotion *motion = motion_of(self);

  if (motion->tick != 0)
    return;
  motion->ticked = 0;
  motion->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL);
}

/* The layer becomes the active one, so that those in front of it fade. */
static void glide_to(UpBoardView *self, UpCoord square) {
  UpSpaceMotion *motion = motion_of(self);
  const UpOrbit aim = motion->glide_to;

  motion->glide_from = *up_layers_figure_settled(up_board_view_layers(self));
  motion->glide_to = up_orbit_with_active(up_board_space_close_up(self, square), square.z);
  if (motion->glide_left > 0) {
    motion->glide_to.span = aim.span;
    motion->glide_to.spread = aim.spread;
  }
  motion->glide_left = 1;
  if (up_board_may_animate(self))
    start_ticking(self);
  else
    glide(self, GLIDE_SECONDS);
}

/* Black's king is the one who runs. */
static bool find_followed(const UpChess *chess, UpCoord *king) {
  return up_chess_king(chess, UP_RIGHT, king) || up_chess_king(chess, UP_LEFT, king);
}

/* A king in check is wanted next. */
static void reveal_play(UpBoardView *self) {
  const UpChess *chess = up_board_chess(self);
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  UpCoord square;

  if (up_chess_is_in_check(state, up_chess_turn(chess))
          ? up_chess_king(chess, up_chess_turn(chess), &square)
          : up_board_chess_latest_square(self, &square))
    up_board_space_reveal(self, square, false);
}

void up_board_space_refreshed(UpBoardView *self, bool has_changed) {
  UpSpaceMotion *motion = motion_of(self);
  const bool is_here = up_board_is_in_space(self) && motion->page == self->scene.page + 1;
  const bool follows = (self->scene.block->view & UP_VIEW_FOLLOW_KING) != 0;
  const bool has_moved = has_changed && up_board_is_playing(self);
  const bool starts_following = follows && !motion->follows;
  const guint ply = up_sum_block_ply(self->scene.block);
  UpCoord king;

  if (!is_here)
    motion->plies_behind = motion->glide_left = 0;
  else if (has_changed)
    motion->plies_behind =
        ply == motion->ply + 1 && !motion->is_dropped && up_board_may_animate(self)
            ? MIN(motion->plies_behind + 1, MOST_PLIES_BEHIND)
            : 0;
  motion->page = self->scene.page + 1;
  motion->follows = follows;
  motion->ply = ply;
  if (!is_here || !(has_changed || starts_following))
    return;
  if (motion->plies_behind > 0)
    start_ticking(self);
  if (follows && (has_moved || starts_following) && find_followed(up_board_chess(self), &king))
    glide_to(self, king);
  else if (has_moved)
    reveal_play(self);
  up_board_update_marks(self);
}
