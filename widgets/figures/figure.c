#include "widgets/figures/figure.h"

typedef struct {
  UpRect area;
  UpPartFunc visit;
  gpointer data;
} Filter;

typedef struct {
  UpPoint point;
  UpPart part;
  UpRect rect;
  bool found;
} Search;

gpointer up_figure_alloc(const UpFigureKind *kind, gsize bytes) {
  UpFigure *figure = g_malloc0(bytes);
  figure->kind = kind;
  return figure;
}

void up_figure_free(UpFigure *figure) {
  if (figure != NULL && figure->kind->clear != NULL)
    figure->kind->clear(figure);
  g_free(figure);
}

bool up_part_equal(const UpPart *a, const UpPart *b) {
  return a->kind == b->kind && a->term == b->term && a->index == b->index &&
         a->counter == b->counter && a->side == b->side && a->layer == b->layer;
}

static void visit_if_in_area(const UpPart *part, UpRect rect, gpointer data) {
  const Filter *filter = data;
  if (up_rect_meets(rect, filter->area))
    filter->visit(part, rect, filter->data);
}

void up_figure_list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  Filter filter = {area, visit, data};
  if (figure->kind->list_parts != NULL)
    figure->kind->list_parts(figure, area, visit_if_in_area, &filter);
}

static void keep_if_at_point(const UpPart *part, UpRect rect, gpointer data) {
  Search *search = data;
  if (up_rect_contains(rect, search->point))
    search->part = *part;
}

UpPart up_figure_part_at(const UpFigure *figure, UpPoint point) {
  Search search = {.point = point};
  up_figure_list_parts(figure, up_rect_around(point, 1, 1), keep_if_at_point, &search);
  return search.part;
}

static void keep_if_equal(const UpPart *part, UpRect rect, gpointer data) {
  Search *search = data;
  if (up_part_equal(part, &search->part)) {
    search->rect = rect;
    search->found = true;
  }
}

bool up_figure_part_rect(const UpFigure *figure, const UpPart *part, UpRect *rect) {
  Search search = {.part = *part};
  if (part->kind != UP_PART_NONE)
    up_figure_list_parts(figure, (UpRect){0, 0, figure->size.width, figure->size.height},
                         keep_if_equal, &search);
  *rect = search.rect;
  return search.found;
}

char *up_figure_describe(const UpFigure *figure, const UpPart *part) {
  UpRect rect;
  if (figure->kind->describe == NULL || !up_figure_part_rect(figure, part, &rect))
    return NULL;
  return figure->kind->describe(figure, part);
}

typedef struct {
  UpPoint origin;
  UpPartFunc visit;
  gpointer data;
} Relay;

static void relay_part(const UpPart *part, UpRect rect, gpointer data) {
  const Relay *relay = data;
  relay->visit(part, up_rect_move(rect, relay->origin), relay->data);
}

void up_figure_list_parts_at(const UpFigure *figure, UpPoint origin, UpRect area, UpPartFunc visit,
                             gpointer data) {
  up_figure_list_parts(figure, up_rect_move(area, (UpPoint){-origin.x, -origin.y}), relay_part,
                       &(Relay){origin, visit, data});
}
