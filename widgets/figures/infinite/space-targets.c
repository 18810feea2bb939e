/* Where the chosen man of a board in space may go, and where a king may not. They lie over all the
 * layers, so that no man hides one from the pointer. */
#include "widgets/figures/arrow.h"
#include "widgets/figures/infinite/board-private.h"

#include <math.h>

/* In squares, and then the least in sizes of the type. */
#define DOT_RADIUS 0.16
#define RING_RADIUS 0.36
#define CROSS_REACH 0.11
#define LINE_WIDTH 0.06
#define LEAST_SIDE 1.8
#define LEAST_LABELLED_PITCH 1.2

enum {
  MOST_STEPS = 200 /* of one slide */
};

static void add_target(const UpChessBoard *self, GArray *targets, UpCoord square,
                       UpSpaceTargetKind kind) {
  const UpOrbit *orbit = up_layers_figure_settled(self->space.layers);
  UpSpaceTarget target = {square, .kind = kind};

  if (!up_space_board_locate(self, square, &target.at))
    return;
  /* In a flat view three layers share each square, so the higher and the lower have its corners. */
  if (orbit->arrangement == UP_FLAT && square.z != orbit->active) {
    const double aside =
        (square.z > orbit->active ? 0.3 : -0.3) * up_layers_figure_pitch(self->space.layers);

    target.at = (UpPoint){target.at.x + aside, target.at.y - aside};
    target.is_aside = true;
  }
  g_array_append_val(targets, target);
}

GArray *up_space_board_targets(const UpChessBoard *self) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  GArray *targets = g_array_new(false, false, sizeof(UpSpaceTarget));

  for (guint i = 0; gesture != NULL && i < gesture->n_slides; i++) {
    const UpSlide *slide = &gesture->slides[i];
    const UpBox reach = up_box_grown(self->space.box, slide->last == 1 ? 1 : 0, 3);
    UpSlide seen = *slide;

    if (!up_slide_clip(&seen, &reach))
      continue;
    for (guint64 steps = seen.first; steps <= seen.last && steps - seen.first < MOST_STEPS; steps++)
      add_target(self, targets, up_slide_move(slide, steps).to,
                 steps == slide->last && slide->captured.kind != UP_NO_MAN ? UP_TARGET_CAPTURE
                                                                           : UP_TARGET_MOVE);
  }
  for (guint i = 0; gesture != NULL && i < gesture->n_forbidden; i++)
    add_target(self, targets, gesture->forbidden[i], UP_TARGET_FORBIDDEN);
  return targets;
}

static void trace_target(UpCanvas *canvas, const UpSpaceTarget *target, double side) {
  const UpPoint at = target->at;
  const double reach = CROSS_REACH * side;

  if (target->kind != UP_TARGET_FORBIDDEN) {
    up_canvas_circle(canvas, at,
                     (target->kind == UP_TARGET_MOVE ? DOT_RADIUS : RING_RADIUS) * side);
    return;
  }
  up_canvas_line(canvas, (UpPoint){at.x - reach, at.y - reach},
                 (UpPoint){at.x + reach, at.y + reach});
  up_canvas_line(canvas, (UpPoint){at.x - reach, at.y + reach},
                 (UpPoint){at.x + reach, at.y - reach});
}

static void draw_target(UpCanvas *canvas, const UpSpaceTarget *target, double side) {
  const UpRole role = target->kind == UP_TARGET_FORBIDDEN ? UP_ROLE_LOSS : UP_ROLE_ACCENT;

  side *= target->is_aside ? 0.7 : 1;
  trace_target(canvas, target, side);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_WHITE_MAN, .width = 1.9 * LINE_WIDTH * side});
  trace_target(canvas, target, side);
  up_canvas_paint(canvas, (UpStyle){target->kind == UP_TARGET_MOVE ? role : UP_ROLE_NONE, role,
                                    .width = LINE_WIDTH * side});
}

static const UpChessLabel *label_for(const UpChessGesture *gesture, UpCoord square) {
  for (guint i = 0; i < gesture->labels->len; i++) {
    const UpChessLabel *label = &g_array_index(gesture->labels, UpChessLabel, i);

    if (up_chess_move_equal(label->move, (UpChessMove){gesture->origin, square}))
      return label;
  }
  return NULL;
}

/* Where every move leaves the same, and none is best, labels would only hide the men. */
static bool labels_tell(const UpChessGesture *gesture) {
  const GArray *labels = gesture != NULL ? gesture->labels : NULL;

  for (guint i = 0; labels != NULL && i < labels->len; i++) {
    const UpChessLabel *label = &g_array_index(labels, UpChessLabel, i);

    if (label->is_best || !g_str_equal(label->text, g_array_index(labels, UpChessLabel, 0).text))
      return true;
  }
  return false;
}

static void draw_threat(const UpChessBoard *self, UpCanvas *canvas, UpChessMove threat,
                        double side) {
  UpPoint from;
  UpPoint to;

  up_space_board_locate(self, threat.from, &from);
  up_space_board_locate(self, threat.to, &to);
  if (up_clip_line(self->stage, &from, &to) && hypot(to.x - from.x, to.y - from.y) > 1)
    up_draw_arrow(canvas, from, to, 0.14 * side, UP_ROLE_LOSS, 0.9);
}

void up_space_board_draw_targets(const UpChessBoard *self, UpCanvas *canvas) {
  const UpChessGesture *gesture = up_board_gesture(self->view);
  const double pitch = up_layers_figure_pitch(self->space.layers);
  const double side = MAX(pitch, LEAST_SIDE * self->plate.type);
  const bool has_labels = pitch >= LEAST_LABELLED_PITCH * self->plate.type && labels_tell(gesture);
  g_autoptr(GArray) targets = up_space_board_targets(self);

  for (guint i = 0; i < targets->len; i++) {
    const UpSpaceTarget *target = &g_array_index(targets, UpSpaceTarget, i);
    const UpChessLabel *label = has_labels ? label_for(gesture, target->square) : NULL;

    if (label != NULL)
      up_chess_label_draw(label, canvas, target->at, side * (target->is_aside ? 0.6 : 0.9));
    else
      draw_target(canvas, target, side);
  }
  if (gesture != NULL && gesture->has_threat)
    draw_threat(self, canvas, gesture->threat, side);
}
