/* A plate's diagram, and beside it the two values, the explanation and the lines. */
#include "widgets/figures/layers/chess-layers.h"
#include "widgets/figures/layers/figure.h"
#include "widgets/figures/mates/plate.h"
#include "widgets/figures/mates/subject.h"
#include "widgets/figures/mates/words.h"

#include <glib/gi18n-lib.h>

#define BOARD ((UpRect){-306, 0, 290, 262})
#define COLUMN 236.0
#define TYPE_SIZE 10.0
#define GAP 5.0
#define CHIP_HEIGHT 15.0

/* Once a move is made, it shows the layers near Black's king. */
static UpFigure *layered_diagram_new(const UpPosition *position, UpChessDiagram diagram) {
  const UpChessGame *game = up_position_chess(position);
  g_autoptr(GArray) marks = up_layer_items_new();
  UpOrbit orbit = {0};
  UpCoord king;

  if (diagram.n_arrows > 0 && up_chess_king(game->study.chess, UP_RIGHT, &king)) {
    const UpLayerItem arrow = {UP_ITEM_ARROW, up_locus(diagram.arrows->from),
                               up_locus(diagram.arrows->to), .role = UP_ROLE_ACCENT};

    g_array_append_val(marks, arrow);
    diagram.box = up_chess_box_near(king);
    orbit = (UpOrbit){.has_active = true, .active = king.z};
  }

  g_autoptr(UpLayers) layers =
      up_chess_layers_new(game->study.chess, game->layers, diagram.box, NULL);
  return up_layers_figure_new(layers, &orbit,
                              &(UpLayersOptions){.marks = marks, .is_bare = diagram.is_bare});
}

static UpFigure *marked_diagram_new(const UpPaperEntry *entry, const UpPosition *position,
                                    UpChessDiagram diagram) {
  if (up_chess_dimensions(up_position_men(position)) == 3)
    return layered_diagram_new(position, diagram);

  g_autoptr(GArray) emphasis = up_paper_emphasis(entry, true);
  UpChessMove arrow;

  diagram.names = up_position_chess(position)->layers;
  diagram.emphasis = (const UpCoord *)emphasis->data;
  diagram.n_emphasised = emphasis->len;
  if (diagram.arrows == NULL && up_paper_arrow(entry, &arrow)) {
    diagram.arrows = &arrow;
    diagram.n_arrows = 1;
  }
  return up_chess_diagram_new(up_position_men(position), &diagram);
}

UpFigure *up_paper_picture_new(const UpPaperEntry *entry, const UpPosition *position) {
  if (position == NULL)
    return entry->schematic();

  const UpCoord reach = {2, 2, 1};
  const UpBox box =
      up_chess_dimensions(up_position_men(position)) == 3
          ? (UpBox){up_coord_subtract(entry->focus, reach), up_coord_add(entry->focus, reach)}
          : up_chess_position_frame(position);
  return marked_diagram_new(entry, position, (UpChessDiagram){.box = box, .is_bare = true});
}

/* Once a move is made, its arrow takes the place of the paper's. */
static UpFigure *board_new(const UpPlate *plate) {
  if (plate->start == NULL)
    return plate->entry->schematic();

  const GArray *moves = up_plate_moves(plate);
  UpChessDiagram diagram = {.box = up_chess_position_frame(plate->start)};
  if (plate->ply > 0) {
    diagram.box = up_chess_line_box(plate->start, moves);
    diagram.arrows = &g_array_index(moves, UpChessMove, plate->ply - 1);
    diagram.n_arrows = 1;
  }
  return marked_diagram_new(plate->entry, plate->shown, diagram);
}

/* Each of these starts at a height, and returns where the next may. */

static double add_words(UpSketch *sketch, const char *text, UpFace face, double size, double y) {
  if (text == NULL)
    return y;

  UpLabel *label = up_label_new_text(text, face, &(UpTypeStyle){.size = size, .width = COLUMN});
  return up_rect_bottom(
             up_sketch_label(sketch, label, (UpPoint){0, y}, UP_ANCHOR_TOP_LEFT, UP_ROLE_INK)) +
         GAP;
}

static double add_value(UpSketch *sketch, const char *caption, UpMaths *value, UpPoint corner) {
  const UpRect box = {corner.x, corner.y, (COLUMN - GAP) / 2, 36};

  up_sketch_box(sketch, box, 4, (UpStyle){.fill = UP_ROLE_SHADE});
  up_sketch_label_within(sketch, up_type_text(caption, UP_FACE_ITALIC, 8.5),
                         (UpRect){box.x, box.y + 2, box.width, 11}, UP_ANCHOR_CENTRE, UP_ROLE_INK);
  up_sketch_label_within(sketch, up_type_maths(value, 14),
                         (UpRect){box.x + 4, box.y + 13, box.width - 8, 21}, UP_ANCHOR_CENTRE,
                         UP_ROLE_INK);
  return up_rect_bottom(box) + GAP;
}

static UpMaths *say_computed(const UpChessVerdict *verdict) {
  if (verdict == NULL)
    return up_maths_new_word("—");
  return verdict->value != NULL ? up_say_mate(verdict->value, verdict->is_bound)
                                : up_say_verdict(verdict);
}

static double add_values(UpSketch *sketch, const UpPlate *plate, double y) {
  const UpPaperEntry *entry = plate->entry;
  const UpChessVerdict *verdict = plate->verdict;
  g_autofree char *basis = verdict != NULL ? up_verdict_basis(verdict) : NULL;

  add_value(sketch, up_paper_is_bare_claim(entry) ? _("The authors’ claim") : _("In the paper"),
            up_paper_say_claim(entry, plate->number), (UpPoint){0, y});
  y = add_value(sketch, _("Computed"), say_computed(verdict), (UpPoint){(COLUMN + GAP) / 2, y});
  y = add_words(sketch, basis, UP_FACE_TEXT, TYPE_SIZE - 1.5, y);
  return add_words(sketch, up_paper_remark(entry, plate->number, verdict), UP_FACE_ITALIC,
                   TYPE_SIZE - 0.5, y);
}

static void add_lines(UpSketch *sketch, const UpPlate *plate, double y) {
  UpPoint at = {0, y};

  for (guint i = 0; i < plate->lines->len; i++) {
    UpLabel *label =
        up_type_text(_(g_array_index(plate->lines, UpPaperLine, i).title), UP_FACE_TEXT, 9);
    const double width = label->box.width + 2 * GAP;

    if (at.x > 0 && at.x + width > COLUMN)
      at = (UpPoint){0, at.y + CHIP_HEIGHT + GAP};

    const UpRect chip = {at.x, at.y, width, CHIP_HEIGHT};
    up_sketch_box(sketch, chip, 3, i == plate->line ? UP_STYLE_CHOSEN : UP_STYLE_PLAIN);
    up_sketch_label_within(sketch, label, chip, UP_ANCHOR_CENTRE, UP_ROLE_INK);
    up_sketch_part(sketch, up_item(1, i), chip);
    at.x += width + GAP;
  }
}

void up_plate_draw(UpSketch *sketch, const UpPlate *plate) {
  double y = add_words(sketch, _(plate->entry->title), UP_FACE_BOLD, 14, 0);

  up_sketch_figure(sketch, board_new(plate), BOARD);
  y = add_words(sketch, _(plate->entry->explanation), UP_FACE_TEXT, TYPE_SIZE, y);
  y = add_values(sketch, plate, y + 2);
  add_lines(sketch, plate, y + 2);
  up_sketch_reserve(sketch, (UpRect){0, 0, COLUMN, BOARD.height});
}
