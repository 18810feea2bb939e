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

static bool is_free(const UpGridRegions *self, const UpGrid *grid, guint region, guint cell) {
  return self->numbers[cell] == region + 1 && grid->cells[cell] == UP_CELL_EMPTY;
}

static UpPoint centroid(const UpGrid *grid, const GArray *cells) {
  UpPoint mean = {0, 0};
  for (guint i = 0; i < cells->len; i++) {
    UpPoint centre = up_rect_centre(up_grid_cell_rect(grid, g_array_index(cells, guint, i)));
    mean = (UpPoint){mean.x + centre.x / cells->len, mean.y + centre.y / cells->len};
  }
  return mean;
}

/* The widest run of the region's empty cells, and of those the nearest to its middle. A region that
 * has none gets a strip along the foot of its most central cell. */
static UpRect find_room(const UpGridRegions *self, const UpGrid *grid, guint region,
                        const GArray *cells) {
  UpPoint middle = centroid(grid, cells);
  UpRect best = {0};
  double best_score = -INFINITY;
  for (guint i = 0; i < cells->len; i++) {
    guint cell = g_array_index(cells, guint, i);
    guint most = MIN(WIDEST_VALUE, grid->columns - cell % grid->columns);
    guint run = 0;
    while (run < most && is_free(self, grid, region, cell + run))
      run++;
    UpRect room = up_grid_cell_rect(grid, cell);
    room.width *= MAX(run, 1);
    UpPoint centre = up_rect_centre(room);
    double score = 1e5 * run - hypot(centre.x - middle.x, centre.y - middle.y);
    if (score > best_score) {
      best_score = score;
      best = run > 0 ? up_rect_grow(room, -2.5)
                     : (UpRect){room.x + 1.5, up_rect_bottom(room) - 9.5, room.width - 3, 8.2};
    }
  }
  return best;
}

UpGridRegions *up_grid_regions_new(const UpGridBoard *board) {
  const UpBoardView *view = board->view;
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
    tag->room = find_room(self, board->grid, i, cells);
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
