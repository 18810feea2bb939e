/* The board at one step of a mating tree, beside the plies round that step. */
#include "widgets/figures/infinite/diagram.h"
#include "widgets/figures/mates/tree-exhibit.h"
#include "widgets/figures/mates/words.h"
#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>

#define BOARD ((UpRect){-250, 0, 236, 230})
#define CHIP ((UpSize){52, 15})
#define NUMBER_WIDTH 24.0
#define ACROSS 3.0
#define DOWN 6.0

enum {
  N_ROWS = 11,
  N_COLUMNS = 4,
  MOST_ARROWS = 8,
  MOST_STACKED_MEN = 40,
};

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const UpTreeStop *stop = up_tree_stop((const UpTreeExhibit *)exhibit, part->term);
  const UpTreeReply *reply = up_tree_reply(stop, part->index);

  return up_sentence(reply->length > 0 ? _("$1, and then mate in $2") : _("$1, which mates"),
                     up_maths_new_word(reply->text), up_say_count(reply->length), NULL);
}

/* A crowded stack could not be read, so only the squares round the hunted king are drawn. */
static UpBox narrowed(UpBox box, const UpChess *chess, UpSide hunted) {
  UpCoord king;

  if (box.low.z == box.high.z || up_chess_n_listed(chess) <= MOST_STACKED_MEN ||
      !up_chess_king(chess, hunted, &king))
    return box;
  return up_box_grown(up_box_grown((UpBox){king, king}, 1, 3), 2, 2);
}

static void draw_board(UpSketch *sketch, const UpTreeExhibit *self) {
  const UpTreeStop *shown = up_tree_stop(self, up_exhibit_step(&self->exhibit));
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  UpChessMove arrows[MOST_ARROWS];
  const guint n_arrows = shown->replies->len <= MOST_ARROWS ? shown->replies->len : 0;

  for (guint ply = 0; ply + 1 < self->path->len; ply++) {
    const UpTreeStop *stop = up_tree_stop(self, ply);

    g_array_append_vals(line, &up_tree_reply(stop, stop->taken)->move, 1);
  }
  for (guint i = 0; i < n_arrows; i++)
    arrows[i] = up_tree_reply(shown, i)->move;

  const UpPosition *start = up_tree_stop(self, 0)->position;
  const UpChessDiagram diagram = {.box = narrowed(up_chess_line_box(start, line),
                                                  up_position_men(shown->position),
                                                  up_opponent(self->winner)),
                                  .names = up_position_chess(shown->position)->layers,
                                  .arrows = arrows,
                                  .n_arrows = n_arrows};
  up_sketch_figure(sketch, up_chess_diagram_new(up_position_men(shown->position), &diagram), BOARD);
}

static guint rows_of(const UpTreeStop *stop) {
  return (stop->replies->len + N_COLUMNS - 1) / N_COLUMNS;
}

static UpRect chip_at(guint row, guint index) {
  const guint line = row + index / N_COLUMNS;

  return (UpRect){NUMBER_WIDTH + index % N_COLUMNS * (CHIP.width + ACROSS),
                  line * (CHIP.height + DOWN), CHIP.width, CHIP.height};
}

static void draw_chip(UpSketch *sketch, const UpTreeExhibit *self, UpPart part, UpRect rect) {
  const UpTreeStop *stop = up_tree_stop(self, part.term);
  const UpTreeReply *reply = up_tree_reply(stop, part.index);
  const bool is_taken = part.index == stop->taken;
  const bool is_defence = up_chess_turn(up_position_men(stop->position)) != self->winner;
  g_autofree char *length = g_strdup_printf("%u", reply->length);
  UpStyle style = UP_STYLE_PLAIN;

  if (is_taken && part.term + 1 == up_exhibit_step(&self->exhibit))
    style = UP_STYLE_CHOSEN;
  else if (is_taken)
    style = (UpStyle){.fill = UP_ROLE_SHADE, .stroke = UP_ROLE_INK, .width = 0.8};
  up_sketch_box(sketch, rect, 3, style);
  up_sketch_label_within(
      sketch, up_type_text(reply->text, is_defence ? UP_FACE_TEXT : UP_FACE_BOLD, 10),
      (UpRect){rect.x + 4, rect.y, rect.width - (is_defence ? 16 : 8), rect.height}, UP_ANCHOR_LEFT,
      UP_ROLE_INK);
  if (is_defence)
    up_sketch_label(sketch, up_type_text(length, UP_FACE_TEXT, 7.5),
                    (UpPoint){up_rect_right(rect) - 3, up_rect_centre(rect).y}, UP_ANCHOR_RIGHT,
                    UP_ROLE_MUTED);
  up_sketch_part(sketch, part, rect);
}

/* From the move before, along the gap above a row, and down to each of its chips. */
static void draw_twigs(UpSketch *sketch, UpRect parent, guint row, guint count) {
  const UpStyle style = {.stroke = UP_ROLE_MUTED, .width = 0.8};
  const UpPoint top = {up_rect_centre(parent).x, up_rect_bottom(parent)};
  const double level = chip_at(row, 0).y - DOWN / 2;

  up_sketch_line(sketch, top, (UpPoint){top.x, level}, style);
  for (guint i = 0; i < MIN(count, N_COLUMNS); i++) {
    const double x = up_rect_centre(chip_at(row, i)).x;

    up_sketch_line(sketch, (UpPoint){top.x, level}, (UpPoint){x, level}, style);
    up_sketch_line(sketch, (UpPoint){x, level}, (UpPoint){x, level + DOWN / 2}, style);
  }
}

/* The list turns a page at a time, so that a move stays where it was clicked. */
static guint first_ply(const UpTreeExhibit *self) {
  guint first = 0;
  guint rows = 0;

  for (guint ply = 0; ply <= up_exhibit_step(&self->exhibit); ply++) {
    rows += rows_of(up_tree_stop(self, ply));
    if (rows > N_ROWS && ply > 0) {
      first = ply - 1;
      rows = rows_of(up_tree_stop(self, first)) + rows_of(up_tree_stop(self, ply));
    }
  }
  return first;
}

static void draw_plies(UpSketch *sketch, const UpTreeExhibit *self) {
  const UpSide starter = up_chess_turn(up_position_men(up_tree_stop(self, 0)->position));
  const guint first = first_ply(self);
  UpRect parent = {0};

  for (guint ply = first, row = 0; ply + 1 < self->path->len; ply++) {
    const UpTreeStop *stop = up_tree_stop(self, ply);
    g_autofree char *number = up_chess_move_number(ply, starter);
    const UpRect start = chip_at(row, 0);

    if (row + rows_of(stop) > N_ROWS && ply > up_exhibit_step(&self->exhibit)) {
      up_sketch_label(sketch, up_type_text("…", UP_FACE_TEXT, 10),
                      (UpPoint){up_rect_centre(parent).x, start.y}, UP_ANCHOR_CENTRE, UP_ROLE_INK);
      return;
    }
    if (ply > first)
      draw_twigs(sketch, parent, row, stop->replies->len);
    up_sketch_label(sketch, up_type_text(number, UP_FACE_TEXT, 9),
                    (UpPoint){start.x - 4, up_rect_centre(start).y}, UP_ANCHOR_RIGHT,
                    UP_ROLE_MUTED);
    for (guint i = 0; i < stop->replies->len; i++)
      draw_chip(sketch, self, up_item(ply, i), chip_at(row, i));
    parent = chip_at(row, stop->taken);
    row += rows_of(stop);
  }
}

UpFigure *up_mating_tree_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  draw_board(sketch, (const UpTreeExhibit *)exhibit);
  draw_plies(sketch, (const UpTreeExhibit *)exhibit);
  up_sketch_reserve(sketch, chip_at(N_ROWS, N_COLUMNS - 1));
  return up_sketch_finish(sketch);
}
