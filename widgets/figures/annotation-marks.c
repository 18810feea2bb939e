#include "widgets/figures/annotation-marks.h"

#include "engine/games/chomp/bar.h"
#include "widgets/figures/arrow.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/monoid/address.h"

#include <math.h>

#define RING_OPACITY 0.9
#define ARROW_OPACITY 0.75
#define DRAFT_FADE 0.65

/* A mark is in proportion to its part, but a distant square is too small for that. */
#define LEAST_SIZE 7.0
#define RING_WIDTH 0.08 /* this and the next are in sizes */
#define ARROW_WIDTH 0.17

/* Sites and their rectangles */

static UpSite piece_site(const UpPart *part) {
  const UpPlace place = up_place_at(part->index);

  return (UpSite){UP_SITE_PIECE, part->term, {place.row, place.column, place.layer}};
}

UpSite up_part_site(const UpPart *part) {
  const guint term = part->term;

  switch (part->kind) {
  case UP_PART_TERM:
    return (UpSite){UP_SITE_VALUE, term, {0}};
  case UP_PART_OPTION:
    return (UpSite){
        part->side == UP_LEFT ? UP_SITE_LEFT_OPTION : UP_SITE_RIGHT_OPTION, term, {part->index}};
  case UP_PART_CELL:
    return (UpSite){UP_SITE_CELL, term, {part->index}};
  case UP_PART_HEAP:
    return (UpSite){UP_SITE_HEAP, term, {part->index}};
  case UP_PART_COUNTER:
    return (UpSite){UP_SITE_COUNTER, term, {part->index, part->counter}};
  case UP_PART_SLICE:
  case UP_PART_CUT:
    return (UpSite){UP_SITE_SLICE, term, {part->index}};
  case UP_PART_VERTEX:
    return (UpSite){UP_SITE_VERTEX, term, {part->index}};
  case UP_PART_LINK:
    return (UpSite){UP_SITE_EDGE, term, {part->index}};
  case UP_PART_SQUARE:
    return (UpSite){UP_SITE_SQUARE, term, {part->index, part->counter}};
  case UP_PART_PIECE:
    return piece_site(part);
  case UP_PART_ELEMENT:
    return (UpSite){UP_SITE_ELEMENT, term, {part->index}};
  case UP_PART_POINT:
    return (UpSite){UP_SITE_POINT,
                    term,
                    {up_address_rank(part->index, 0), up_address_rank(part->index, 1),
                     up_address_rank(part->index, 2)}};
  case UP_PART_SPOT:
    return (UpSite){UP_SITE_SPOT, term, {part->index}};
  case UP_PART_NODE:
    return (UpSite){UP_SITE_NODE, term, {part->index}};
  case UP_PART_STICK:
    return (UpSite){UP_SITE_STICK, term, {part->index}};
  default:
    return (UpSite){0};
  }
}

static guint hash_site(gconstpointer key) {
  const UpSite *site = key;

  guint hash = site->term;

  for (guint i = 0; i < UP_SITE_MAX_NUMBERS; i++)
    hash = hash * 1021 + (guint)site->numbers[i];
  return hash;
}

static gboolean same_site(gconstpointer a, gconstpointer b) {
  return up_site_equal(a, b);
}

typedef struct {
  GHashTable *rects; /* from each site that is sought, to its UpRect */
  const UpSumItem *item;
} Search;

static void consider_part(const UpPart *part, UpRect rect, gpointer data) {
  const Search *search = data;
  const UpBoardKind *kind = up_board_kind(search->item->view.position->ruleset);
  const UpSite site =
      kind->site != NULL ? kind->site(search->item->board, part) : up_part_site(part);
  UpRect *found = g_hash_table_lookup(search->rects, &site);

  if (found != NULL && part->kind != UP_PART_CUT &&
      up_site_fits(&site, search->item->view.position))
    *found = up_rect_move(rect, (UpPoint){search->item->rect.x, search->item->rect.y});
}

static void search_board(GHashTable *rects, const UpSumItem *item) {
  const UpRect all = {0, 0, item->board->size.width, item->board->size.height};
  Search search = {rects, item};

  consider_part(&(UpPart){UP_PART_TERM, .term = item->view.term}, all, &search);
  up_figure_list_parts(item->board, all, consider_part, &search);
}

/* A board with places out of view draws the marks that stay on it. */
static bool is_drawn_by_board(const UpSumLayout *layout, const UpAnnotation *mark) {
  for (guint i = 0; i < layout->n_terms && mark->from.term == mark->to.term; i++)
    if (layout->items[i].view.term == mark->from.term)
      return up_board_kind(layout->items[i].view.position->ruleset)->site != NULL;
  return false;
}

static bool touches_term(const UpSumLayout *layout, const UpPlacedMark *marks, guint n_marks,
                         guint term) {
  for (guint i = 0; i < n_marks; i++)
    if ((marks[i].mark.from.term == term || marks[i].mark.to.term == term) &&
        !is_drawn_by_board(layout, &marks[i].mark))
      return true;
  return false;
}

void up_place_marks(const UpSumLayout *layout, UpPlacedMark *marks, guint n_marks) {
  g_autoptr(GHashTable) rects = g_hash_table_new_full(hash_site, same_site, NULL, g_free);

  for (guint i = 0; i < n_marks; i++) {
    g_hash_table_insert(rects, &marks[i].mark.from, g_new0(UpRect, 1));
    g_hash_table_insert(rects, &marks[i].mark.to, g_new0(UpRect, 1));
  }
  for (guint i = 0; i < layout->n_terms; i++)
    if (touches_term(layout, marks, n_marks, layout->items[i].view.term))
      search_board(rects, &layout->items[i]);
  for (guint i = 0; i < n_marks; i++) {
    if (is_drawn_by_board(layout, &marks[i].mark))
      continue;
    marks[i].from = *(UpRect *)g_hash_table_lookup(rects, &marks[i].mark.from);
    marks[i].to = *(UpRect *)g_hash_table_lookup(rects, &marks[i].mark.to);
  }
}

GArray *up_place_annotations(const UpSumLayout *layout, const UpAnnotations *list, guint ply) {
  GArray *placed = g_array_new(false, false, sizeof(UpPlacedMark));

  for (guint i = 0; i < up_annotations_count(list); i++) {
    const UpPlacedMark mark = {.mark = *up_annotations_get(list, i)};

    if (mark.mark.ply == ply)
      g_array_append_val(placed, mark);
  }
  if (placed->len > 0)
    up_place_marks(layout, &g_array_index(placed, UpPlacedMark, 0), placed->len);
  return placed;
}

/* Drawing */

UpRole up_pen_role(UpPen pen) {
  return pen == UP_PEN_RED ? UP_ROLE_RIGHT : pen == UP_PEN_BLUE ? UP_ROLE_LEFT : UP_ROLE_NEUTRAL;
}

static double size_of(UpRect rect) {
  return CLAMP(MIN(rect.width, rect.height), LEAST_SIZE, UP_CELL_SIZE);
}

static bool is_typed(UpSiteKind kind) {
  return kind == UP_SITE_VALUE || kind == UP_SITE_LEFT_OPTION || kind == UP_SITE_RIGHT_OPTION;
}

/* A circle round a counter would look like the counter's own rim. */
static bool is_boxed(UpSiteKind kind) {
  return is_typed(kind) || kind == UP_SITE_SLICE || kind == UP_SITE_COUNTER;
}

/* The middle of the ring's line: just inside a part that has neighbours, and around any other. */
static UpRect ring_rect(UpSiteKind kind, UpRect rect, double width) {
  const UpPoint centre = up_rect_centre(rect);

  rect = up_rect_around(centre, MAX(rect.width, LEAST_SIZE), MAX(rect.height, LEAST_SIZE));
  switch (kind) {
  case UP_SITE_COUNTER:
    return rect;
  case UP_SITE_SLICE:
    return up_rect_grow(rect, -MIN(2.2 * width, size_of(rect) / 4));
  case UP_SITE_CELL:
  case UP_SITE_SQUARE:
  case UP_SITE_COORD:
  case UP_SITE_PIECE:
  case UP_SITE_HEAP:
    return up_rect_grow(rect, -0.6 * width);
  default:
    return up_rect_grow(rect, width / 2);
  }
}

/* Right's is dashed, since in greyscale his colour is Left's. */
static void draw_ring(UpCanvas *canvas, const UpPlacedMark *placed, double fade) {
  const UpAnnotation *mark = &placed->mark;
  const double width = RING_WIDTH * (size_of(placed->from) + UP_CELL_SIZE) / 2;
  const UpRect ring = ring_rect(mark->from.kind, placed->from, width);
  const double radius =
      is_boxed(mark->from.kind) ? size_of(ring) / 4 : MIN(ring.width, ring.height) / 2;
  const double outer = canvas->opacity;

  canvas->opacity *= fade * RING_OPACITY;
  up_canvas_rounded(canvas, ring, radius);
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_PAPER, .width = 1.6 * width});
  up_canvas_rounded(canvas, ring, radius);
  up_canvas_paint(canvas, (UpStyle){.stroke = up_pen_role(mark->pen),
                                    .width = width,
                                    .dash = mark->pen == UP_PEN_RED ? 3.4 * width : 0});
  canvas->opacity = outer;
}

/* A heap's row starts with its size. An arrow to its middle would seem to mean a counter. */
static UpRect target_rect(UpSiteKind kind, UpRect rect) {
  return kind == UP_SITE_HEAP ? (UpRect){rect.x, rect.y, rect.height, rect.height} : rect;
}

/* An arrow keeps off lettering: this is the share of its run that lies within such a part. */
static double share_within(UpSiteKind kind, UpRect rect, UpPoint run) {
  if (!is_typed(kind) && kind != UP_SITE_ELEMENT && kind != UP_SITE_NODE && kind != UP_SITE_POINT &&
      kind != UP_SITE_HEAP)
    return 0;
  return 0.5 / MAX(1, MAX(fabs(run.x) / rect.width, fabs(run.y) / rect.height));
}

static void draw_arrow(UpCanvas *canvas, const UpPlacedMark *placed, double fade) {
  const UpAnnotation *mark = &placed->mark;
  const UpRect tail = target_rect(mark->from.kind, placed->from);
  const UpRect head = target_rect(mark->to.kind, placed->to);
  const UpPoint from = up_rect_centre(tail);
  const UpPoint to = up_rect_centre(head);
  const UpPoint run = {to.x - from.x, to.y - from.y};
  const double size = (size_of(tail) + size_of(head)) / 2;
  const double spare = MAX(0, 1 - size / MAX(size, hypot(run.x, run.y)));
  const double start = MIN(spare / 2, share_within(mark->from.kind, tail, run));
  const double end = MIN(spare / 2, share_within(mark->to.kind, head, run));

  up_draw_arrow(canvas, (UpPoint){from.x + start * run.x, from.y + start * run.y},
                (UpPoint){to.x - end * run.x, to.y - end * run.y}, ARROW_WIDTH * size,
                up_pen_role(mark->pen), fade * ARROW_OPACITY);
}

static void draw_mark(UpCanvas *canvas, const UpPlacedMark *placed, double fade) {
  if (placed->from.width > 0 && placed->to.width > 0)
    (up_annotation_is_ring(&placed->mark) ? draw_ring : draw_arrow)(canvas, placed, fade);
}

static void draw_marks(UpCanvas *canvas, const GArray *placed, bool rings) {
  for (guint i = 0; i < placed->len; i++)
    if (up_annotation_is_ring(&g_array_index(placed, UpPlacedMark, i).mark) == rings)
      draw_mark(canvas, &g_array_index(placed, UpPlacedMark, i), 1);
}

void up_draw_annotations(UpCanvas *canvas, const GArray *placed) {
  draw_marks(canvas, placed, true);
  draw_marks(canvas, placed, false);
}

void up_draw_draft_annotation(UpCanvas *canvas, const UpPlacedMark *draft) {
  draw_mark(canvas, draft, DRAFT_FADE);
}
