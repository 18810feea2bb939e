#include "widgets/figures/sum-figure.h"

#include "engine/rules/literal.h"
#include "widgets/figures/annotation-marks.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/sum-layout.h"

#include <glib/gi18n-lib.h>

#define PLUS_SIZE 13.0
#define SLOT_TYPE_SIZE 8.0

enum {
  THUMBNAIL_TERMS = 4
};

typedef struct {
  UpFigure figure;
  UpSum *sum;
  UpPlay *play;
  UpSum *before; /* the last move; or NULL */
  UpAnnotations *all_marks;
  GPtrArray *played;
  UpSumLayout layout;
  GArray *annotations; /* of UpPlacedMark */
  UpPlacedMark draft;
  UpSumMarks marks; /* what it points to is its own */
  bool empty;       /* its one term is a zero that stands for none, and is no part */
} SumFigure;

static UpPoint origin_of(const UpSumItem *item) {
  return (UpPoint){item->rect.x, item->rect.y};
}

static void draw_caption(UpCanvas *canvas, const UpCaption *caption) {
  const UpLabel *label = caption->label;
  if (label == NULL)
    return;
  if (caption->role == UP_ROLE_ACCENT) {
    UpRect box = up_rect_around(up_rect_centre(caption->room), label->box.width + label->size,
                                1.25 * label->size);
    up_canvas_rounded(canvas, box, 0.25 * label->size);
    up_canvas_paint(canvas, (UpStyle){.stroke = caption->role, .width = 0.05 * label->size});
  }
  up_canvas_label_within(canvas, label, caption->room, UP_ANCHOR_CENTRE, caption->role);
}

static void draw_slot(const SumFigure *self, UpCanvas *canvas, UpRect rect) {
  double zoom = self->layout.zoom;
  bool hovered = self->marks.hover.kind == UP_PART_ADD;
  UpRole role = hovered ? UP_ROLE_ACCENT : UP_ROLE_MUTED;
  g_autoptr(UpLabel) label =
      up_label_new_text(_("Add…"), UP_FACE_SANS, &(UpTypeStyle){.size = SLOT_TYPE_SIZE * zoom});
  up_canvas_rounded(canvas, rect, 4 * zoom);
  up_canvas_paint(canvas, (UpStyle){.stroke = hovered ? role : UP_ROLE_RULE,
                                    .width = 0.5 * zoom,
                                    .dash = hovered ? 0 : 2 * zoom});
  up_canvas_label_within(canvas, label, up_rect_grow(rect, -3 * zoom), UP_ANCHOR_CENTRE, role);
}

static void draw_tag(UpCanvas *canvas, const UpSumItem *item, guint number) {
  const bool is_impartial = item->view.position->ruleset->partizan != NULL;
  const UpRect room = up_rect_grow(item->tag, is_impartial ? -0.1 * item->tag.height : 0);
  g_autofree char *text = !is_impartial       ? g_strdup_printf("%u", number)
                          : item->is_numbered ? g_strdup_printf(_("%u: impartial"), number)
                                              : g_strdup(_("impartial"));

  up_canvas_rounded(canvas, room, room.height / 2);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_MUTED});
  up_canvas_text_within(canvas, text, UP_FACE_SANS, 0.65 * item->tag.height, room, UP_ANCHOR_CENTRE,
                        UP_ROLE_PAPER);
}

/* A form whose options are not written out has no place to show a move, so all of it is lit. */
static bool hides_ghost(const UpTermView *view) {
  return view->position->ruleset->shape == UP_SHAPE_FORM && !(view->show & UP_SHOW_OPTIONS) &&
         up_board_has_move(view, view->marks->ghost);
}

static void draw_item(const SumFigure *self, UpCanvas *canvas, guint index, const UpLabel *plus) {
  const UpSumLayout *layout = &self->layout;
  const UpSumItem *item = &layout->items[index];
  const UpPart *selected = &self->marks.selected;
  double zoom = layout->zoom;

  if (index > 0)
    up_canvas_label(canvas, plus, (UpPoint){item->column.x - UP_SUM_GAP * zoom / 2, item->axis},
                    UP_ANCHOR_CENTRE, item->board != NULL ? UP_ROLE_INK : UP_ROLE_RULE);
  if (item->board == NULL) {
    draw_slot(self, canvas, item->rect);
    return;
  }
  if (layout->n_terms > 1 && selected->kind == UP_PART_TERM && selected->term == index) {
    up_canvas_rounded(canvas, up_rect_grow(item->column, 2.7 * zoom), 5 * zoom);
    up_canvas_paint(canvas, (UpStyle){UP_ROLE_SHADE, UP_ROLE_ACCENT, .width = 0.5 * zoom});
  }
  if (hides_ghost(&item->view)) {
    up_canvas_rounded(canvas, item->rect, 3 * zoom);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  }
  if (up_rect_meets(item->rect, up_canvas_view(canvas)))
    up_canvas_figure(canvas, item->board, origin_of(item));
  if (item->tag.height > 0)
    draw_tag(canvas, item, index + 1);
  draw_caption(canvas, &item->caption);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const SumFigure *self = (const SumFigure *)figure;
  const UpSumLayout *layout = &self->layout;
  g_autoptr(UpLabel) plus = up_label_new_symbol(UP_SYMBOL_PLUS, PLUS_SIZE * layout->zoom);
  UpRect focus;

  for (guint i = 0; i < layout->n_items; i++)
    draw_item(self, canvas, i, plus);
  draw_caption(canvas, &layout->total);
  draw_caption(canvas, &layout->verdict);
  draw_caption(canvas, &layout->note);
  up_draw_annotations(canvas, self->annotations);
  up_draw_draft_annotation(canvas, &self->draft);
  if (up_figure_part_rect(figure, &self->marks.focus, &focus)) {
    up_canvas_rounded(canvas, focus, 2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_PAPER, .width = 2.4});
    up_canvas_rounded(canvas, focus, 2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 1.4});
  }
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const UpSumLayout *layout = &((const SumFigure *)figure)->layout;
  for (guint i = 0; i < layout->n_items; i++) {
    const UpSumItem *item = &layout->items[i];
    if (item->board == NULL) {
      visit(&(UpPart){.kind = UP_PART_ADD}, item->rect, data);
    } else if (!((const SumFigure *)figure)->empty && up_rect_meets(item->column, area)) {
      visit(&(UpPart){UP_PART_TERM, .term = i}, item->column, data);
      up_figure_list_parts_at(item->board, origin_of(item), area, visit, data);
    }
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const UpSumLayout *layout = &((const SumFigure *)figure)->layout;
  if (part->kind == UP_PART_ADD)
    return g_strdup(_("Add a game"));
  const UpSumItem *item = &layout->items[part->term];
  if (part->kind != UP_PART_TERM)
    return up_figure_describe(item->board, part);
  return g_strdup_printf(_("%s, game %u of %u"), _(item->view.position->ruleset->title),
                         part->term + 1, layout->n_terms);
}

static void free_move(const UpMove *move) {
  if (move != NULL)
    up_move_free((UpMove *)move);
}

static void free_moves(const UpMoveList *list) {
  if (list != NULL)
    up_move_list_free((UpMoveList *)list);
}

static void clear_marks(const UpSumMarks *marks) {
  free_move(marks->ghost);
  free_move(marks->chosen);
  g_free((UpPart *)marks->targets);
  g_bytes_unref(marks->gesture);
  if (marks->fall.before != NULL)
    up_position_unref(marks->fall.before);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    free_moves(marks->legal[side]);
    free_moves(marks->winning[side]);
  }
}

static void clear(UpFigure *figure) {
  SumFigure *self = (SumFigure *)figure;
  for (guint i = 0; i < self->layout.n_terms; i++) {
    UpSumItem *item = &self->layout.items[i];
    up_figure_free(item->board);
    up_label_free(item->caption.label);
    g_bytes_unref(item->view.chart);
    if (item->view.facts != NULL)
      up_term_facts_unref((UpTermFacts *)item->view.facts);
  }
  g_free(self->layout.items);
  up_label_free(self->layout.total.label);
  up_label_free(self->layout.verdict.label);
  up_label_free(self->layout.note.label);
  clear_marks(&self->marks);
  g_array_unref(self->annotations);
  g_ptr_array_unref(self->played);
  g_clear_pointer(&self->play, up_play_unref);
  g_clear_pointer(&self->before, up_sum_unref);
  up_annotations_unref(self->all_marks);
  up_sum_unref(self->sum);
}

static const UpFigureKind kind = {draw, list_parts, describe, clear};

/* With nothing else to show, the empty sum is drawn as its value. */
static UpSum *sum_to_draw(const UpSumView *view) {
  if (view->sum->n_terms > 0 || view->show & UP_SHOW_ADD_SLOT)
    return up_sum_ref(view->sum);
  g_autoptr(UpForm) zero = up_form_new_number_up_star(NULL, 0, 0);
  g_autoptr(UpPosition) position = up_literal_new(zero);
  return up_sum_new(&position, 1);
}

static UpSum *sum_before(const UpPlay *play) {
  if (up_play_ply(play) == 0)
    return NULL;

  g_autoptr(UpPlay) before = up_play_go_to(play, up_play_ply(play) - 1);
  return up_sum_ref(up_play_position(before));
}

UpFigure *up_sum_figure_new(const UpSumView *view) {
  SumFigure *self = up_figure_alloc(&kind, sizeof *self);
  UpSumLayout *layout = &self->layout;
  bool empty = view->sum->n_terms == 0;
  self->empty = empty;
  self->sum = sum_to_draw(view);
  self->all_marks = up_annotations_ref(view->annotations);

  const UpSum *start = self->sum;
  if (view->play != NULL && !empty) {
    /* The history at its start holds every move of the line, and the first position. */
    self->play = up_play_go_to(view->play, 0);
    self->played = up_play_line(self->play);
    g_ptr_array_set_size(self->played, up_play_ply(view->play));
    self->before = sum_before(view->play);
    start = up_play_position(self->play);
    g_assert(view->first_term + self->sum->n_terms <= start->n_terms);
  } else {
    self->played = g_ptr_array_new();
  }

  layout->show = empty ? view->show & ~(UP_SHOW_VALUES | UP_SHOW_TOTAL) : view->show;
  layout->sum = self->sum;
  layout->n_terms = self->sum->n_terms;
  layout->n_items = layout->n_terms + (view->show & UP_SHOW_ADD_SLOT ? 1 : 0);
  layout->items = g_new0(UpSumItem, layout->n_items);
  for (guint i = 0; i < layout->n_terms; i++) {
    UpSumItem *item = &layout->items[i];
    bool known = !empty && view->terms != NULL && view->terms[i] != NULL;
    GBytes *chart = !empty && view->charts != NULL ? view->charts[i] : NULL;
    const UpRect *sheet =
        view->sheets != NULL ? g_hash_table_lookup(view->sheets, self->sum->terms[i]) : NULL;
    item->view = (UpTermView){
        .position = self->sum->terms[i],
        .start = start->terms[self->play != NULL ? view->first_term + i : i],
        .before = self->before != NULL ? self->before->terms[view->first_term + i] : NULL,
        .term = view->first_term + i,
        .follows_plus = i > 0,
        .show = layout->show,
        .is_alone = layout->n_terms == 1,
        .sheet = sheet != NULL ? *sheet : (UpRect){0},
        .facts = known ? up_term_facts_ref(view->terms[i]) : NULL,
        .look = view->look,
        .chart = chart != NULL ? g_bytes_ref(chart) : NULL,
        .played = self->played,
        .play = self->play,
        .marks = &self->marks,
        .annotations = self->all_marks,
        .ply = view->ply};
    item->board = up_board_kind(item->view.position->ruleset)->new_board(&item->view);
  }
  self->figure.size = view->look.room.width > 0 ? up_sum_lay_out_filled(layout)
                                                : up_sum_lay_out(layout, view->total, view->aspect);
  self->annotations = up_place_annotations(layout, view->annotations, view->ply);
  return &self->figure;
}

static UpMoveList *copy_moves(const UpMoveList *list) {
  if (list == NULL)
    return NULL;
  UpMoveList *copy = up_move_list_new(list->moves->len);
  for (guint i = 0; i < list->moves->len; i++) {
    UpMove move = *up_move_list_get(list, i);
    move.text = g_strdup(move.text);
    up_move_list_take(copy, move);
  }
  return copy;
}

static void place_draft(SumFigure *self) {
  UpPlacedMark *draft = &self->draft;

  *draft = (UpPlacedMark){.mark = self->marks.draft};
  if (draft->mark.from.kind == UP_SITE_NONE)
    return;
  up_place_marks(&self->layout, draft, 1);
  if (draft->mark.to.kind == UP_SITE_NONE)
    draft->to = up_rect_around(self->marks.draft_end, draft->from.width, draft->from.height);
}

void up_sum_figure_set_marks(UpFigure *figure, const UpSumMarks *marks) {
  g_assert(figure->kind == &kind);
  UpSumMarks *own = &((SumFigure *)figure)->marks;
  clear_marks(own);
  *own = *marks;
  own->ghost = marks->ghost != NULL ? up_move_copy(marks->ghost) : NULL;
  own->chosen = marks->chosen != NULL ? up_move_copy(marks->chosen) : NULL;
  own->fall.before = marks->fall.before != NULL ? up_position_ref(marks->fall.before) : NULL;
  own->gesture = marks->gesture != NULL ? g_bytes_ref(marks->gesture) : NULL;
  own->targets = g_memdup2(marks->targets, marks->n_targets * sizeof(UpPart));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    own->legal[side] = copy_moves(marks->legal[side]);
    own->winning[side] = copy_moves(marks->winning[side]);
  }
  place_draft((SumFigure *)figure);
}

const UpFigure *up_sum_figure_board(const UpFigure *figure, guint term, UpPoint *origin) {
  g_assert(figure->kind == &kind);
  const UpSumItem *item = &((const SumFigure *)figure)->layout.items[term];
  *origin = origin_of(item);
  return item->board;
}

UpSite up_sum_figure_site(const UpFigure *figure, const UpPart *part, const UpPoint *point) {
  g_assert(figure->kind == &kind);
  const UpSumLayout *layout = &((const SumFigure *)figure)->layout;
  const UpSumItem *item = part->term < layout->n_terms ? &layout->items[part->term] : NULL;
  const UpBoardKind *board = item != NULL ? up_board_kind(item->view.position->ruleset) : NULL;
  const UpSite site = up_part_site(part);
  UpPlacedMark ring = {.mark = {.from = site, .to = site}};

  if (board != NULL && board->site != NULL)
    return board->site(item->board, part);
  if (site.kind != UP_SITE_NONE)
    up_place_marks(layout, &ring, 1);
  if (site.kind == UP_SITE_VALUE && point != NULL && !up_rect_contains(ring.from, *point))
    return (UpSite){0};
  return ring.from.width > 0 ? site : (UpSite){0};
}

UpSheet up_sum_figure_sheet(const UpFigure *figure, guint term) {
  g_assert(figure->kind == &kind);
  const UpSumItem *item = &((const SumFigure *)figure)->layout.items[term];
  UpRect sheet = up_graph_board_sheet(item->board);
  return (UpSheet){sheet, {item->rect.x - sheet.x, item->rect.y - sheet.y}};
}

UpFigure *up_thumbnail_figure_new(const UpSum *sum, double aspect) {
  return up_orbit_thumbnail_figure_new(sum, &(UpOrbit){0}, aspect);
}

UpFigure *up_orbit_thumbnail_figure_new(const UpSum *sum, const UpOrbit *orbit, double aspect) {
  g_autoptr(UpSum) first = up_sum_new(sum->terms, MIN(sum->n_terms, THUMBNAIL_TERMS));
  return up_sum_figure_new(&(UpSumView){
      .sum = first, .show = UP_SHOW_CROPPED, .aspect = aspect, .look.camera.orbit = *orbit});
}
