#include "widgets/figures/readout.h"

#include <math.h>

enum {
  TEMPERATURE_LABEL = 2, /* after the walls', which are by UpSide */
  N_LABELS,
};

struct UpReadout {
  const UpPlot *plot;
  double x[2]; /* by UpSide */
  double y;
  bool parted;   /* the walls differ here */
  GArray *ticks; /* of UpTick */
  double row;    /* the height of the labels */
  double scale;
};

static UpRole role_of(const UpReadout *self, UpSide side) {
  return self->parted ? up_side_role(side) : UP_ROLE_INK;
}

/* The temperature stands at the axis, and each wall's value outside that wall; but a label on the
 * line goes inside rather than cover its wall. It takes the labels, of which any may be NULL. */
static void place_labels(UpReadout *self, UpLabel *const labels[N_LABELS], UpAxisRoom room) {
  double em = self->plot->type_size;
  double wanted = 0;
  double space = room.high - room.low;
  for (guint i = 0; i < N_LABELS; i++) {
    wanted += labels[i] != NULL ? labels[i]->box.width + 0.8 * em : 0;
    space -= labels[i] != NULL ? room.gap : 0;
  }
  self->scale = CLAMP(space / wanted, 0.05, 1);

  for (guint i = 0; i < N_LABELS; i++) {
    if (labels[i] == NULL)
      continue;
    UpTick tick = {labels[i], 0, (labels[i]->box.width + 0.8 * em) * self->scale, 0,
                   UP_ROLE_ACCENT};
    if (i != TEMPERATURE_LABEL) {
      double outward = (i == UP_LEFT) != self->plot->flipped ? -1 : 1;
      /* Below the line a wall may slope outwards, by as much as half the plate's height. */
      double clearance =
          0.5 * em + (labels[TEMPERATURE_LABEL] == NULL ? labels[i]->box.height / 2 : 0);
      double edge = self->x[i] + outward * (tick.extent + clearance - 0.2 * em);
      if (labels[TEMPERATURE_LABEL] == NULL && (edge < room.low || edge > room.high))
        outward = -outward;
      tick.at = MAX(1, self->x[i] + outward * (tick.extent / 2 + clearance));
      tick.role = role_of(self, i);
    }
    up_axis_add(self->ticks, tick, room, INFINITY);
  }
}

UpReadout *up_readout_new(const UpPlot *plot, const UpThermograph *thermograph,
                          mpq_srcptr temperature, bool for_pointer) {
  UpReadout *self = g_new(UpReadout, 1);
  UpLabel *labels[N_LABELS] = {NULL};
  double em = plot->type_size;
  UpRect frame = plot->frame;
  mpq_t values[2];

  *self =
      (UpReadout){plot, .y = MAX(frame.y, up_plot_y(plot, temperature)), .ticks = up_axis_new()};
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    mpq_init(values[side]);
    up_wall_at(&thermograph->wall[side], temperature, values[side]);
    self->x[side] = up_plot_x(plot, values[side]);
    if (side == UP_LEFT || !mpq_equal(values[UP_LEFT], values[UP_RIGHT]))
      labels[side] = up_plot_number(plot, NULL, values[side]);
  }
  mpq_clears(values[UP_LEFT], values[UP_RIGHT], NULL);
  self->parted = labels[UP_RIGHT] != NULL;

  if (for_pointer) {
    labels[TEMPERATURE_LABEL] = up_plot_number(plot, "t", temperature);
    self->row = self->y + (self->y > 2.4 * em ? -1.4 : 1.4) * em;
    place_labels(self, labels, (UpAxisRoom){1, plot->size.width - 1, 0.3 * em});
  } else {
    self->row = MIN(self->y, up_rect_bottom(frame) - 0.4 * em);
    place_labels(self, labels, (UpAxisRoom){frame.x - 0.4 * em, up_rect_right(frame), 0.3 * em});
  }
  return self;
}

void up_readout_draw(const UpReadout *readout, UpCanvas *canvas) {
  const UpPlot *plot = readout->plot;
  double em = plot->type_size;
  double width = UP_PLOT_AXIS_WIDTH * em;

  up_canvas_line(canvas, (UpPoint){plot->frame.x, readout->y},
                 (UpPoint){up_rect_right(plot->frame), readout->y});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = width, .crisp = true});
  for (guint i = 0; i < readout->ticks->len; i++) {
    const UpTick *tick = &g_array_index(readout->ticks, UpTick, i);
    UpRect plate = up_rect_around((UpPoint){tick->centre, readout->row}, tick->extent,
                                  (tick->label->box.height + 0.3 * em) * readout->scale);
    up_canvas_rounded(canvas, plate, 0.3 * em);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_PAPER, tick->role, .width = width});
    up_canvas_label_within(canvas, tick->label, up_rect_grow(plate, -0.15 * em * readout->scale),
                           UP_ANCHOR_CENTRE, tick->role);
  }
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    up_plot_draw_dot(plot, canvas, (UpPoint){readout->x[side], readout->y}, role_of(readout, side));
}

void up_readout_free(UpReadout *readout) {
  g_array_unref(readout->ticks);
  g_free(readout);
}
