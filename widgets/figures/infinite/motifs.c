/* The patterns of a board as its editor shows them: their squares are tinted, and each first copy
 * has an outline, with an arrow for each step. */
#include "engine/chess/infinite/repeat.h"
#include "widgets/figures/infinite/plate.h"

#define TINT_OPACITY 0.35
#define ARROW_OPACITY 0.85

void up_plate_tint_patterns(const UpPlate *plate, UpCanvas *canvas) {
  const UpBox box = plate->lens.box;
  const double outer = canvas->opacity;

  if (plate->is_simple || up_chess_patterns(plate->chess)->len == 0)
    return;
  for (gint64 y = box.low.y; y <= box.high.y; y++)
    for (gint64 x = box.low.x; x <= box.high.x; x++)
      if (up_chess_pattern_at(plate->chess, (UpCoord){x, y, box.low.z}).kind != UP_NO_MAN)
        up_canvas_rect(canvas, up_lens_square(&plate->lens, (UpCoord){x, y, box.low.z}));
  canvas->opacity *= TINT_OPACITY;
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_NEUTRAL, .crisp = true});
  canvas->opacity = outer;
}

static void draw_motif(const UpPlate *plate, UpCanvas *canvas, const UpMotif *motif) {
  UpRect rect;

  if (!up_lens_box(&plate->lens, motif->box, &rect))
    return;
  up_canvas_rect(canvas, rect);
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = UP_ROLE_NEUTRAL, .width = 0.16 * plate->type, .crisp = true});

  const UpCoord middle = up_lens_square_at(&plate->lens, up_rect_centre(rect));
  for (guint i = 0; i < motif->steps.count && !plate->is_simple; i++)
    if (motif->steps.steps[i].x != 0 || motif->steps.steps[i].y != 0)
      up_plate_draw_arrow(plate, canvas,
                          (UpChessMove){middle, up_coord_add(middle, motif->steps.steps[i])},
                          UP_ROLE_NEUTRAL, ARROW_OPACITY);
}

void up_plate_draw_motifs(const UpPlate *plate, UpCanvas *canvas) {
  g_autoptr(GArray) motifs = up_chess_motifs(plate->chess);

  for (guint i = 0; i < motifs->len; i++)
    draw_motif(plate, canvas, &g_array_index(motifs, UpMotif, i));
}
