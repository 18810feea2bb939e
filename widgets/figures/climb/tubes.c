#include "widgets/figures/climb/tubes.h"

#include <glib/gi18n-lib.h>

/* Where one step takes the eye, in units. */
#define MAIN ((UpPoint){1, 0})
#define SIDE ((UpPoint){-0.62, -0.5})
#define STAIR ((UpPoint){0, -1.5})

#define MOST_UNIT 11.0
#define MARGIN 14.0
#define FOOT 30.0 /* of the room, for the mating room */
#define PIECE 16.0
#define TYPE_SIZE 8.5

/* In steps. */
#define SHEET_MARGIN 1.5
#define SHEET_DEPTH 4.5
#define OPEN_END 4.0

typedef struct {
  UpSketch *sketch;
  const UpEmbedding *embedding;
  UpFrame frame;
  double bore;
} Tubes;

static UpPoint along(UpPoint from, UpPoint step, double count) {
  return (UpPoint){from.x + count * step.x, from.y + count * step.y};
}

static UpPoint project(UpCoord square) {
  const double level = (double)(square.y - square.z);
  const UpPoint on_main = along((UpPoint){0}, MAIN, (level + (double)square.x) / 2);

  return along(along(on_main, SIDE, (level - (double)square.x) / 2), STAIR, (double)square.z);
}

static UpPoint projected_cell(const UpEmbedding *embedding, guint cell) {
  return project(up_embedding_cell(embedding, cell)->square);
}

static UpPoint point_of(const Tubes *tubes, guint cell) {
  return up_frame_point(tubes->frame, projected_cell(tubes->embedding, cell));
}

static UpFrame fit(const UpEmbedding *embedding, UpRect room) {
  UpRect extent = up_rect_around(projected_cell(embedding, 0), 0, 0);

  for (guint cell = 0; cell < embedding->cells->len; cell++)
    extent = up_rect_union(extent, up_rect_around(projected_cell(embedding, cell), 5, 3));
  extent.width += embedding->open_ends->len > 0 ? OPEN_END : 0;

  const double unit = MIN(MOST_UNIT, MIN(room.width / extent.width, room.height / extent.height));
  return (UpFrame){along(up_rect_centre(room), up_rect_centre(extent), -unit), unit};
}

/* Under a branching layer. */
static void draw_sheet(const Tubes *tubes, guint node) {
  g_autoptr(GArray) diagonal = up_main_diagonal(tubes->embedding, node);
  const double unit = tubes->frame.scale;

  if (diagonal->len == 0)
    return;

  const bool is_open = up_finite_tree_node(tubes->embedding->tree, node)->has_more;
  const UpPoint last = point_of(tubes, g_array_index(diagonal, guint, diagonal->len - 1));
  const UpPoint left =
      along(point_of(tubes, g_array_index(diagonal, guint, 0)), MAIN, -(1 + SHEET_MARGIN) * unit);
  const UpPoint right = along(last, MAIN, (is_open ? OPEN_END : SHEET_MARGIN) * unit);
  const UpPoint corners[] = {
      along(left, SIDE, -SHEET_MARGIN * unit), along(right, SIDE, -SHEET_MARGIN * unit),
      along(right, SIDE, SHEET_DEPTH * unit), along(left, SIDE, SHEET_DEPTH * unit)};

  up_sketch_polygon(tubes->sketch, corners, G_N_ELEMENTS(corners),
                    (UpStyle){.fill = UP_ROLE_SHADE, .stroke = UP_ROLE_RULE, .width = 0.5});
  for (guint i = 1; i <= 3 && is_open; i++)
    up_sketch_dot(tubes->sketch, along(last, MAIN, tubes->bore / 2 + i * unit * 0.9),
                  tubes->bore / 5, (UpStyle){.fill = UP_ROLE_INK});
}

/* From the cell before `first`. */
static void draw_stretch(const Tubes *tubes, guint first, guint last, UpStyle style) {
  up_sketch_line(tubes->sketch,
                 point_of(tubes, up_embedding_cell(tubes->embedding, first)->previous),
                 point_of(tubes, last), style);
}

static UpCoord step_into(const UpEmbedding *embedding, guint cell) {
  const UpChannelCell *own = up_embedding_cell(embedding, cell);

  return up_coord_subtract(own->square, up_embedding_cell(embedding, own->previous)->square);
}

/* Into the cell with the next number. */
static bool goes_straight_on(const UpEmbedding *embedding, guint cell) {
  return cell + 1 < embedding->cells->len &&
         up_embedding_cell(embedding, cell + 1)->previous == cell &&
         up_coord_equal(step_into(embedding, cell), step_into(embedding, cell + 1));
}

static void draw_pipes(const Tubes *tubes) {
  const UpEmbedding *embedding = tubes->embedding;
  const UpStyle coats[] = {{.stroke = UP_ROLE_INK, .width = tubes->bore * 1.3},
                           {.stroke = UP_ROLE_LEFT_PALE, .width = tubes->bore}};

  for (guint coat = 0; coat < G_N_ELEMENTS(coats); coat++)
    for (guint first = 1, last = 1; first < embedding->cells->len; first = ++last) {
      while (goes_straight_on(embedding, last))
        last++;
      draw_stretch(tubes, first, last, coats[coat]);
    }
  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    if (up_finite_tree_node(embedding->tree, node)->n_children == 0)
      up_sketch_dot(tubes->sketch,
                    point_of(tubes, g_array_index(embedding->node_cells, guint, node)),
                    tubes->bore * 0.7, (UpStyle){.fill = UP_ROLE_RIGHT});
}

static void draw_man(const Tubes *tubes, UpMan man, UpPoint centre, double size) {
  up_sketch_dot(tubes->sketch, centre, size * 0.55,
                (UpStyle){.fill = man.kind == UP_KING ? UP_ROLE_WIN : UP_ROLE_WHITE_MAN,
                          .stroke = UP_ROLE_RULE,
                          .width = 0.5});
  up_sketch_piece(tubes->sketch, up_piece_of_man(man), up_rect_around(centre, size, size));
}

/* One who has gone beyond the listed cells is shown past the dots. */
static void draw_bishop(const Tubes *tubes, const UpChess *chess, guint node) {
  g_autoptr(GArray) diagonal = up_main_diagonal(tubes->embedding, node);
  const UpMan bishop = {UP_BISHOP, UP_RIGHT};
  const double size = MIN(PIECE * 0.8, 3 * tubes->bore);

  for (guint i = 0; i < diagonal->len; i++) {
    const guint cell = g_array_index(diagonal, guint, i);
    const UpCoord square = up_embedding_cell(tubes->embedding, cell)->square;
    guint64 steps = 0;

    if (up_man_equal(up_chess_at(chess, square), bishop))
      draw_man(tubes, bishop, point_of(tubes, cell), size);
    else if (i + 1 == diagonal->len &&
             up_man_equal(
                 up_chess_cast(chess, square,
                               up_direction_between((UpCoord){0}, (UpCoord){1, 1, 0}, &steps))
                     .man,
                 bishop))
      draw_man(tubes, bishop,
               along(point_of(tubes, cell), MAIN, (OPEN_END + 1) * tubes->frame.scale), size);
  }
}

static void draw_room(const Tubes *tubes, UpRect room) {
  const UpRect box = {up_rect_right(room) - FOOT, up_rect_bottom(room) - FOOT + 6, FOOT - 6,
                      FOOT - 6};

  up_sketch_box(tubes->sketch, box, 3,
                (UpStyle){.fill = UP_ROLE_DARK_SQUARE, .stroke = UP_ROLE_INK, .width = 1.2});
  up_sketch_piece(tubes->sketch, UP_PIECE_WHITE_KING, up_rect_grow(box, -3));
  up_sketch_label(tubes->sketch,
                  up_type_text(_("The room where Black mates in 2"), UP_FACE_TEXT, TYPE_SIZE),
                  (UpPoint){box.x - 5, up_rect_centre(box).y}, UP_ANCHOR_RIGHT, UP_ROLE_INK);
  up_sketch_label(tubes->sketch, up_type_text(_("Schematic"), UP_FACE_ITALIC, TYPE_SIZE),
                  (UpPoint){room.x, up_rect_centre(box).y}, UP_ANCHOR_LEFT, UP_ROLE_MUTED);
}

static void draw_play(const Tubes *tubes, const UpClimbMoment *moment) {
  const double side = MAX(tubes->bore, tubes->frame.scale);

  for (guint cell = up_moment_stage(moment)->cell; cell != 0;
       cell = up_embedding_cell(tubes->embedding, cell)->previous)
    draw_stretch(tubes, cell, cell, (UpStyle){.stroke = UP_ROLE_WIN, .width = tubes->bore});
  for (guint i = 0; i < moment->choices->len; i++)
    up_sketch_dot(tubes->sketch, point_of(tubes, g_array_index(moment->choices, guint, i)),
                  tubes->bore * 0.35, (UpStyle){.fill = UP_ROLE_ACCENT});
  for (guint cell = 0; cell < tubes->embedding->cells->len; cell++)
    up_sketch_part(tubes->sketch, up_item(UP_CLIMB_CELL, cell),
                   up_rect_around(point_of(tubes, cell), side, side));
}

void up_tubes_draw(UpSketch *sketch, const UpEmbedding *embedding, const UpClimbMoment *moment,
                   UpRect room) {
  const UpRect inner = {room.x + MARGIN, room.y + MARGIN, room.width - 2 * MARGIN,
                        room.height - MARGIN - FOOT};
  const UpFrame frame = fit(embedding, inner);
  const Tubes tubes = {sketch, embedding, frame, CLAMP(frame.scale * 1.1, 1.2, 7)};
  const UpStage start = {embedding->chess, .cell = 0};
  const UpStage *stage = moment != NULL ? up_moment_stage(moment) : &start;

  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    draw_sheet(&tubes, node);
  draw_pipes(&tubes);
  if (moment != NULL)
    draw_play(&tubes, moment);
  for (guint node = 0; node < up_finite_tree_size(embedding->tree); node++)
    draw_bishop(&tubes, stage->chess, node);
  draw_man(&tubes, (UpMan){UP_KING, UP_RIGHT}, point_of(&tubes, stage->cell), PIECE);
  draw_room(&tubes, room);
}
