/* The squares and the men of a plate: as pieces, or as coloured blocks when they are small. */
#include "widgets/figures/board.h"
#include "widgets/figures/chess/chessboard.h"
#include "widgets/figures/infinite/plate.h"

#include <math.h>

#define LIFTED_OPACITY 0.25

/* In sizes of the type. */
#define LEAST_BLOCK 0.16
#define LONE_MAN 1.6
#define ROW_WIDTH 0.2

enum {
  MOST_LONE_MEN = 48, /* so few are drawn as pieces, however small their squares */
  MOST_ROWS = 64,     /* of one pattern, that are drawn as lines */
};

void up_plate_draw_squares(const UpPlate *plate, UpCanvas *canvas) {
  const UpLens *lens = &plate->lens;
  const UpBox box = lens->box;
  UpRect rect = {0};

  up_lens_box(lens, box, &rect);
  if (plate->is_simple) {
    up_canvas_rect(canvas, rect);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_DARK_SQUARE, .crisp = true});
    return;
  }

  const UpChessboard board = {.lowest = {(int)(box.low.x & 1), (int)(box.low.y & 1)},
                              .files = (int)(box.high.x - box.low.x) + 1,
                              .ranks = (int)(box.high.y - box.low.y) + 1,
                              .is_flipped = lens->is_flipped};
  const UpFrame outer =
      up_canvas_enter(canvas, (UpPoint){rect.x, rect.y}, lens->pitch / UP_CELL_SIZE);
  up_chessboard_draw_squares(&board, canvas);
  up_canvas_leave(canvas, outer);
}

/* A stride with a small factor would meet a pattern in the same phase every time. */
static gint64 stride_for(const UpPlate *plate) {
  const double least = LEAST_BLOCK * plate->type / plate->lens.pitch;

  if (!plate->is_simple || least <= 2)
    return 1;

  gint64 stride = (gint64)ceil(exp2(ceil(2 * log2(least)) / 2));
  while (stride > 5 && (stride % 2 == 0 || stride % 3 == 0 || stride % 5 == 0))
    stride++;
  return stride;
}

/* Blocks start at multiples of the stride, so that they hold the same men as the view moves. */
static UpRaster raster_for(const UpPlate *plate, UpBox box) {
  const gint64 stride = stride_for(plate);
  const UpWide left = up_wide_floor(box.low.x, stride);
  const UpWide bottom = up_wide_floor(box.low.y, stride);

  return (UpRaster){{(gint64)(left * stride), (gint64)(bottom * stride), box.low.z},
                    (guint)(up_wide_floor(box.high.x, stride) - left) + 1,
                    (guint)(up_wide_floor(box.high.y, stride) - bottom) + 1,
                    stride};
}

static void draw_pieces(const UpLens *lens, UpCanvas *canvas, const UpRaster *raster,
                        const UpMan *men, const UpCoord *lifted) {
  for (guint row = 0; row < raster->rows; row++)
    for (guint column = 0; column < raster->columns; column++, men++) {
      const UpCoord square = up_coord_add(raster->low, (UpCoord){column, row, 0});

      if (men->kind != UP_NO_MAN)
        up_draw_man(canvas, *men, up_lens_square(lens, square),
                    lifted != NULL && up_coord_equal(*lifted, square) ? LIFTED_OPACITY : 1);
    }
}

static UpRole role_of(UpMan man) {
  return man.kind == UP_NO_MAN ? UP_ROLE_NONE
         : man.side == UP_LEFT ? UP_ROLE_WHITE_MAN
                               : UP_ROLE_BLACK_MAN;
}

static void draw_blocks(const UpLens *lens, UpCanvas *canvas, const UpRaster *raster,
                        const UpMan *men) {
  const gsize count = (gsize)raster->columns * raster->rows;
  const double side = lens->pitch * (double)raster->stride;
  const UpRect low = up_lens_square(lens, raster->low);
  const UpSize size = {side * raster->columns, side * raster->rows};
  g_autofree guint8 *roles = g_new(guint8, count);

  for (guint row = 0; row < raster->rows; row++) {
    guint8 *line =
        roles + (gsize)(lens->is_flipped ? row : raster->rows - 1 - row) * raster->columns;

    for (guint column = 0; column < raster->columns; column++)
      line[lens->is_flipped ? raster->columns - 1 - column : column] = role_of(*men++);
  }
  up_canvas_mosaic(canvas, &(UpMosaic){raster->columns, raster->rows, roles},
                   (UpRect){lens->is_flipped ? up_rect_right(low) - size.width : low.x,
                            lens->is_flipped ? low.y : up_rect_bottom(low) - size.height,
                            size.width, size.height});
}

/* A pattern along one vector is thinner than a block, which would miss it. */
static void draw_rows(const UpPlate *plate, const UpLens *lens, UpCanvas *canvas,
                      const UpPattern *pattern) {
  for (guint i = 0; pattern->n_vectors == 1 && i < pattern->n_men;
       i += 1 + pattern->n_men / MOST_ROWS) {
    const UpPlaced *base = &pattern->men[i];
    guint64 first = 0;
    guint64 last = UP_ENDLESS;

    if (!up_box_clip(&lens->box, base->square, pattern->vectors[0], &first, &last))
      continue;
    up_canvas_line(canvas,
                   up_lens_centre(lens, up_coord_along(base->square, pattern->vectors[0], first)),
                   up_lens_centre(lens, up_coord_along(base->square, pattern->vectors[0], last)));
    up_canvas_paint(canvas,
                    (UpStyle){.stroke = role_of(base->man), .width = ROW_WIDTH * plate->type});
  }
}

static void draw_all(const UpPlate *plate, const UpLens *lens, UpCanvas *canvas,
                     const UpChess *chess, const UpCoord *lifted) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  const UpRaster raster = raster_for(plate, lens->box);
  g_autofree UpMan *men = g_new(UpMan, (gsize)raster.columns * raster.rows);

  up_chess_paint(chess, &raster, men);
  if (!plate->is_simple) {
    draw_pieces(lens, canvas, &raster, men, lifted);
    return;
  }
  for (guint i = patterns->len; raster.stride > 1 && i-- > 0;)
    draw_rows(plate, lens, canvas, patterns->pdata[i]);
  draw_blocks(lens, canvas, &raster, men);
}

typedef struct {
  const UpPlate *plate;
  UpCanvas *canvas;
} Easel;

static void draw_lone_man(const UpPlaced *placed, gpointer data) {
  const Easel *easel = data;
  const UpPlate *plate = easel->plate;
  const double side = LONE_MAN * plate->type;

  up_draw_man(easel->canvas, placed->man,
              up_rect_around(up_lens_centre(&plate->lens, placed->square), side, side), 1);
}

void up_plate_draw_men(const UpPlate *plate, UpCanvas *canvas, const UpCoord *lifted) {
  Easel easel = {plate, canvas};

  draw_all(plate, &plate->lens, canvas, plate->chess, lifted);
  if (!plate->is_simple)
    return;
  if (plate->n_listed_on_view <= MOST_LONE_MEN)
    up_chess_visit_listed(plate->chess, plate->lens.box, draw_lone_man, &easel);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    UpPlaced king = {.man = {UP_KING, side}};

    if (up_chess_king(plate->chess, side, &king.square) && up_lens_shows(&plate->lens, king.square))
      draw_lone_man(&king, &easel);
  }
}

/* The lens is moved the other way, unless that would take it beyond the limit. */
void up_plate_draw_ghost(const UpPlate *plate, UpCanvas *canvas, const UpChess *ghost,
                         UpCoord offset) {
  const double outer = canvas->opacity;
  UpLens lens = plate->lens;

  lens.origin = up_coord_subtract(lens.origin, offset);
  if (!up_coord_check(lens.origin, NULL))
    return;
  lens = up_lens_cropped(lens, lens.rect);
  canvas->opacity *= UP_GHOST_OPACITY;
  draw_all(plate, &lens, canvas, ghost, NULL);
  canvas->opacity = outer;
}
