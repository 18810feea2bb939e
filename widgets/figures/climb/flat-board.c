/* The flat board of a climb, with its channels tinted and the king's trail. */
#include "widgets/figures/climb/moment.h"
#include "widgets/figures/infinite/plate.h"

enum {
  /* A frame of this size is shown whole. */
  MOST_FILES = 30,
  MOST_RANKS = 24,

  /* Of a larger one, so much is shown round the king, and moves by whole strides. */
  FILES = 22,
  RANKS = 16,
  STRIDE = 4,
};

typedef struct {
  UpFigure figure;
  const UpClimbMoment *moment;
  UpPlate plate;
} Board;

/* The start of a stretch of some length that lies round a point, and in a range if it can. */
static gint64 start_round(gint64 point, gint64 length, gint64 low, gint64 high) {
  const gint64 start = point / STRIDE * STRIDE + (STRIDE - length) / 2;

  return MAX(low, MIN(start, high - length + 1));
}

static UpBox box_on_view(const UpClimbMoment *moment) {
  const UpBox frame = moment->ascent->embedding->frame;
  const UpCoord king = up_moment_square(moment, up_moment_stage(moment)->cell);
  const UpCoord low = {start_round(king.x, FILES, frame.low.x, frame.high.x),
                       start_round(king.y, RANKS, frame.low.y, frame.high.y), 0};

  if (moment->is_whole ||
      (frame.high.x - frame.low.x < MOST_FILES && frame.high.y - frame.low.y < MOST_RANKS))
    return frame;
  return (UpBox){low, up_coord_add(low, (UpCoord){FILES - 1, RANKS - 1, 0})};
}

static void tint_channels(const Board *self, UpCanvas *canvas) {
  const UpEmbedding *embedding = self->moment->ascent->embedding;

  for (guint cell = 0; cell < embedding->cells->len; cell++) {
    const UpCoord square = up_embedding_cell(embedding, cell)->square;

    up_plate_light(&self->plate, canvas, square, UP_ROLE_WIN, 0.7);
    if (embedding->style == UP_BY_BOTH)
      up_plate_light(&self->plate, canvas, up_coord_subtract(embedding->centre, square),
                     UP_ROLE_WIN, 0.7);
  }
  for (guint cell = up_moment_stage(self->moment)->cell; cell != UP_NO_CELL;
       cell = up_embedding_cell(embedding, cell)->previous)
    up_plate_light(&self->plate, canvas, up_moment_square(self->moment, cell), UP_ROLE_ACCENT, 0.3);
}

/* From afar, where the men are blocks, the channels are lines. */
static void trace_channels(const Board *self, UpCanvas *canvas) {
  const UpEmbedding *embedding = self->moment->ascent->embedding;
  const UpLens *lens = &self->plate.lens;

  for (guint cell = 1; cell < embedding->cells->len; cell++) {
    const UpChannelCell *to = up_embedding_cell(embedding, cell);
    const UpCoord from = up_embedding_cell(embedding, to->previous)->square;

    up_canvas_line(canvas, up_lens_centre(lens, from), up_lens_centre(lens, to->square));
    if (embedding->style == UP_BY_BOTH)
      up_canvas_line(canvas, up_lens_centre(lens, up_coord_subtract(embedding->centre, from)),
                     up_lens_centre(lens, up_coord_subtract(embedding->centre, to->square)));
  }
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_GOLD, .width = MAX(lens->pitch, 0.7)});
  up_canvas_move_to(
      canvas,
      up_lens_centre(lens, up_moment_square(self->moment, up_moment_stage(self->moment)->cell)));
  for (guint cell = up_moment_stage(self->moment)->cell; cell != UP_NO_CELL;
       cell = up_embedding_cell(embedding, cell)->previous)
    up_canvas_line_to(canvas, up_lens_centre(lens, up_moment_square(self->moment, cell)));
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = MAX(lens->pitch, 2)});
}

/* Dots over the square above a leaf whose children are not built. */
static void mark_open_ends(const Board *self, UpCanvas *canvas) {
  const UpEmbedding *embedding = self->moment->ascent->embedding;

  for (guint index = 0; index < up_finite_tree_size(embedding->tree); index++) {
    const UpFiniteNode *node = up_finite_tree_node(embedding->tree, index);
    const UpCoord above =
        up_coord_add(up_embedding_node_cell(embedding, index)->square, (UpCoord){0, 1, 0});

    if (node->n_children > 0 || !node->has_more || !up_lens_shows(&self->plate.lens, above))
      continue;

    const UpRect rect = up_plate_mark_rect(&self->plate, above);
    up_canvas_rounded(canvas, rect, rect.width / 5);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_PAPER});
    for (guint i = 1; i <= 3; i++)
      up_canvas_circle(canvas, (UpPoint){up_rect_centre(rect).x, rect.y + i * rect.height / 4},
                       rect.width / 12);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_INK});
  }
}

static void ring_choices(const Board *self, UpCanvas *canvas) {
  const GArray *choices = self->moment->choices;

  for (guint i = 0; i < choices->len; i++) {
    const UpRect rect = up_plate_mark_rect(
        &self->plate, up_moment_square(self->moment, g_array_index(choices, guint, i)));

    up_canvas_circle(canvas, up_rect_centre(rect), 0.55 * rect.width);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_PAPER, .width = rect.width / 4});
    up_canvas_circle(canvas, up_rect_centre(rect), 0.55 * rect.width);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = rect.width / 8});
  }
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const Board *self = (const Board *)figure;
  const UpPlate *plate = &self->plate;

  up_plate_draw_squares(plate, canvas);
  if (!plate->is_simple)
    tint_channels(self, canvas);
  up_plate_draw_men(plate, canvas, NULL);
  if (plate->is_simple)
    trace_channels(self, canvas);
  else
    mark_open_ends(self, canvas);
  if (self->moment->ply > 0)
    up_plate_draw_arrow(plate, canvas, up_moment_stage(self->moment)->move, UP_ROLE_ACCENT, 0.8);
  ring_choices(self, canvas);
  up_plate_draw_edge(plate, canvas, figure->size);
  up_plate_draw_names(plate, canvas);
}

static void clear(UpFigure *figure) {
  up_plate_clear(&((Board *)figure)->plate);
}

void up_moment_draw_flat(UpSketch *sketch, const UpClimbMoment *moment, UpRect room) {
  static const UpFigureKind kind = {.draw = draw, .clear = clear};
  Board *board = up_figure_alloc(&kind, sizeof *board);
  const UpLens *lens = &board->plate.lens;

  board->moment = moment;
  board->figure.size = up_plate_init_on_box(&board->plate, up_moment_stage(moment)->chess,
                                            box_on_view(moment), false, true);

  const UpFrame frame = up_sketch_figure(sketch, &board->figure, room);
  for (guint cell = 0; cell < moment->ascent->embedding->cells->len; cell++)
    if (!board->plate.is_simple && up_lens_shows(lens, up_moment_square(moment, cell)))
      up_sketch_part(sketch, up_item(UP_CLIMB_CELL, cell),
                     up_frame_rect(frame, up_lens_square(lens, up_moment_square(moment, cell))));
}
