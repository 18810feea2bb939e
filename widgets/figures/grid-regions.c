/* The independent regions of a grid: their tints, and where their values stand. */
#include "widgets/figures/grid-board.h"

#include <math.h>

#define VALUE_SIZE 9.0
#define LEAST_SHRINK 0.55

enum {
  WIDEST_VALUE = 4 /* in cells */
};

typedef struct {
  UpRect room;
  UpLabel *label; /* NULL if nothing is shown */
  UpRole role;
} Tag;

struct UpGridRegions {
  guint16 *numbers; /* for each cell: its region, from 1; or 0 */
  guint n_regions;
  Tag *tags;
};

static UpPoint centroid(const UpGrid *grid, const GArray *cells) {
  UpPoint mean = {0, 0};
  for (guint i = 0; i < cells->len; i++) {
    UpPoint centre = up_rect_centre(up_grid_cell_rect(grid, g_array_index(cells, guint, i)));
    mean = (UpPoint){mean.x + centre.x / cells->len, mean.y + centre.y / cells->len};
  }
  return mean;
}

/* The best room that starts at a cell, and how good it is: a run of the region's empty cells, or
 * else the line between two of its pieces. */
static UpRect room_at(const UpGridRegions *self, const UpGrid *grid, guint cell, guint *merit) {
  guint16 number = self->numbers[cell];
  guint most = MIN(WIDEST_VALUE, grid->columns - cell % grid->columns);
  guint run = 0;
  while (run < most && self->numbers[cell + run] == number &&
         grid->cells[cell + run] == UP_CELL_EMPTY)
    run++;
  UpRect room = up_grid_cell_rect(grid, cell);
  if (run > 0) {
    *merit = 1 + run;
    room.width *= run;
    return up_rect_grow(room, -2.5);
  }
  guint below = cell + grid->columns;
  bool across = most > 1 && self->numbers[cell + 1] == number;
  bool down = below < grid->rows * grid->columns && self->numbers[below] == number;
  UpPoint centre = up_rect_centre(room);
  *merit = across || down;
  if (across)
    centre.x += UP_CELL_SIZE / 2;
  else if (down)
    centre.y += UP_CELL_SIZE / 2;
  return up_rect_around(centre, 0.9 * UP_CELL_SIZE, 0.42 * UP_CELL_SIZE);
}

/* Of the best rooms, the nearest to the region's middle. */
static UpRect find_room(const UpGridRegions *self, const UpGrid *grid, const GArray *cells) {
  UpPoint middle = centroid(grid, cells);
  UpRect best = {0};
  double best_score = -INFINITY;
  for (guint i = 0; i < cells->len; i++) {
    guint merit = 0;
    UpRect room = room_at(self, grid, g_array_index(cells, guint, i), &merit);
    UpPoint centre = up_rect_centre(room);
    double score = 1e5 * merit - hypot(centre.x - middle.x, centre.y - middle.y);
    if (score > best_score) {
      best_score = score;
      best = room;
    }
  }
  return best;
}

UpGridRegions *up_grid_regions_new(const UpGridBoard *board) {
  const UpTermView *view = board->view;
  g_autoptr(GPtrArray) regions = up_grid_regions(view->position);
  if (regions->len < 2)
    return NULL;

  bool known = view->facts != NULL && view->facts->n_regions == regions->len;
  UpGridRegions *self = g_new(UpGridRegions, 1);
  self->numbers = g_new0(guint16, board->grid->rows * board->grid->columns);
  self->n_regions = regions->len;
  self->tags = g_new(Tag, regions->len);
  for (guint i = 0; i < regions->len; i++) {
    const GArray *cells = ((const UpRegion *)regions->pdata[i])->cells;
    for (guint j = 0; j < cells->len; j++)
      self->numbers[g_array_index(cells, guint, j)] = i + 1;

    Tag *tag = &self->tags[i];
    tag->room = find_room(self, board->grid, cells);
    UpTypeStyle style = {VALUE_SIZE, tag->room.width / LEAST_SHRINK, 2, .centred = true};
    tag->label = up_caption_new(&(UpWorth){.form = known ? view->facts->regions[i] : NULL},
                                view->show, false, &style, &tag->role);
  }
  return self;
}

void up_grid_regions_free(UpGridRegions *regions) {
  for (guint i = 0; i < regions->n_regions; i++)
    up_label_free(regions->tags[i].label);
  g_free(regions->tags);
  g_free(regions->numbers);
  g_free(regions);
}

UpRole up_grid_regions_tint(const UpGridRegions *regions, guint cell) {
  guint number = regions->numbers[cell];
  return number == 0 ? UP_ROLE_NONE : (UpRole)(UP_ROLE_TINT + (number - 1) % UP_N_TINTS);
}

void up_grid_regions_draw_values(const UpGridRegions *regions, UpCanvas *canvas) {
  UpRect view = up_rect_grow(up_canvas_view(canvas), UP_CELL_SIZE);
  for (guint i = 0; i < regions->n_regions; i++) {
    const Tag *tag = &regions->tags[i];
    if (tag->label == NULL || !up_rect_meets(tag->room, view))
      continue;
    UpRect box = tag->label->box;
    double scale = up_label_shrink(tag->label, tag->room);
    UpRect plate = up_rect_around(up_rect_centre(tag->room),
                                  scale * MAX(box.width, 0.8 * VALUE_SIZE), scale * box.height);
    up_canvas_rounded(canvas, up_rect_grow(plate, 1), 2);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_PAPER, UP_ROLE_RULE, .width = 0.3});
    up_canvas_label_within(canvas, tag->label, tag->room, UP_ANCHOR_CENTRE, tag->role);
  }
}
