/* Cutting a cake. A pointer anywhere on a slice means its nearest line. In Edit mode either side's
 * lines can be cut, and a cut can be mended. */
#include "widgets/board-view-private.h"

#include "engine/rules/cake.h"

#include <math.h>

typedef struct {
  const UpBoardView *view;
  UpAim aim;
  UpPart best;
  double least;
} Search;

static void consider_line(const UpPart *part, UpRect rect, gpointer data) {
  Search *search = data;
  const UpPart *aimed = &search->aim.part;
  UpPoint centre = up_rect_centre(rect);
  double distance =
      fabs(part->side == UP_LEFT ? centre.x - search->aim.point.x : centre.y - search->aim.point.y);
  bool usable =
      !up_board_is_playing(search->view) || up_board_may_use(search->view, part->term, part->side);

  if (part->kind == UP_PART_CUT && part->term == aimed->term && part->index == aimed->index &&
      usable && distance < search->least) {
    search->least = distance;
    search->best = *part;
  }
}

/* UP_PART_NONE if there is none. */
static UpPart line_meant(const UpBoardView *self, UpAim aim) {
  Search search = {.view = self, .aim = aim, .least = INFINITY};
  UpPart slice = {UP_PART_SLICE, aim.part.term, .index = aim.part.index};
  UpRect rect;

  if (self->keyboard && aim.part.kind == UP_PART_CUT)
    return aim.part;
  if ((aim.part.kind == UP_PART_CUT || aim.part.kind == UP_PART_SLICE) &&
      up_figure_part_rect(self->figure, &slice, &rect))
    up_figure_list_parts(self->figure, rect, consider_line, &search);
  return search.best;
}

void up_board_cake_edit_preview(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  UpPart line = line_meant(self, aim);

  if (line.kind == UP_PART_CUT)
    aim.part = line;
  up_board_edit_preview(self, aim, marks);
}

void up_board_cake_edit_press(UpBoardView *self, UpAim aim) {
  UpPart line = line_meant(self, aim);

  if (line.kind != UP_PART_CUT) {
    up_board_edit_press(self, aim);
    return;
  }

  const UpPosition *cake = self->sum->terms[line.term];
  g_autoptr(UpPosition) edited = line.counter > 0
                                     ? up_cake_cut(cake, line.side, line.index, line.counter)
                                     : up_cake_mend(cake, line.side, line.index);
  self->host->edit(up_sum_block_replace_term(self->scene.block, line.term, edited), UP_CHANGE_STEP,
                   self->host_data);
}

UpMove *up_board_cake_play_preview(const UpBoardView *self, UpAim aim) {
  UpPart line = line_meant(self, aim);

  if (!self->scene.human_to_move || line.kind != UP_PART_CUT ||
      !up_board_may_use(self, line.term, line.side))
    return NULL;

  UpMove move = up_cake_move(line.side, line.index, line.counter);
  g_autofree char *text = move.text;
  return up_board_own_move(self, &move, line.term);
}
