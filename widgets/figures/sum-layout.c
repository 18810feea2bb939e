#include "widgets/figures/sum-layout.h"

#include "engine/language/print.h"
#include "engine/language/sentence.h"
#include "engine/rules/literal.h"
#include "engine/rules/sudden.h"
#include "widgets/figures/board-kind.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PAGE_WIDTH 400.0

/* At a zoom of 1. */
#define CAPTION_SIZE 10.0
#define TOTAL_SIZE 12.0
#define VERDICT_SIZE 9.0
#define NOTE_SIZE 7.5
#define NOTE_WIDTH 210.0
#define CAPTION_WIDTH 110.0
#define CAPTION_GAP 3.0
#define CAPTION_DRIFT 6.0
#define TAG_SIZE 11.0
#define IMPARTIAL_TAG_WIDTH 44.0
#define ROW_GAP 10.0
#define SLOT_SIZE 26.0
#define STEADY_CAPTION_HEIGHT 16.0
#define STEADY_COLUMN_WIDTH 44.0
#define STEADY_LONE_WIDTH 120.0
#define STEADY_MARGIN 3.0

/* Many small boards count as one of at most this size, or their labels would dwarf them. */
#define CROWD_EXTENT 280.0

/* A label in fixed room shrinks this far before it wraps, and then folds. */
#define LEAST_SHRINK 0.6

enum {
  CAPTION_LINES = 8,
  CAPTION_DIGITS = 24,
  COMPARED_CHARACTERS = 400,
};

static bool is_steady(const UpSumLayout *layout) {
  return layout->show & UP_SHOW_STEADY;
}

/* Large boards are shown at a small scale, so their labels must be larger. */
static double choose_zoom(const UpSumLayout *layout) {
  double extent = 0;
  double area = 0;
  for (guint i = 0; i < layout->n_terms; i++) {
    UpSize size = layout->items[i].board->size;
    extent = MAX(extent, MAX(size.height, size.width / 1.6));
    area += (size.width + UP_SUM_GAP) * (size.height + UP_SUM_GAP);
  }
  if (!is_steady(layout))
    return CLAMP(extent / PAGE_WIDTH, 1, 3);
  return CLAMP(MAX(extent, MIN(sqrt(area / 1.5), CROWD_EXTENT)) / 150, 0.8, 3.6);
}

/* A form that is written as its value needs no caption. */
static bool speaks_for_itself(const UpTermView *view, const UpWorth *worth) {
  UpForm *form = up_position_form(view->position);
  if (form == NULL || worth == NULL || worth->form == NULL ||
      view->show & (UP_SHOW_OPTIONS | UP_SHOW_HIDDEN))
    return false;
  g_autofree char *typed = up_form_to_short_text(form, UP_NOTATION_ASCII, COMPARED_CHARACTERS);
  g_autofree char *value =
      up_form_to_short_text(worth->form, UP_NOTATION_ASCII, COMPARED_CHARACTERS);
  return g_str_equal(typed, value);
}

/* Tall enough for a fraction, so that the captions in a row share a baseline. */
static UpRect natural_room(const UpLabel *label) {
  if (label == NULL)
    return (UpRect){0};
  return (UpRect){0, 0, label->box.width, MAX(label->box.height, 1.5 * label->size)};
}

/* The room's size is set, and not yet its place. */
static UpCaption make_caption(const UpSumLayout *layout, const UpWorth *worth, bool equals,
                              double width, guint max_lines) {
  bool steady = is_steady(layout);
  double size = equals ? TOTAL_SIZE : CAPTION_SIZE;
  UpTypeStyle style = {layout->zoom * size, steady ? width / LEAST_SHRINK : width,
                       steady ? 2 : max_lines, .centred = true};
  UpCaption caption;
  caption.label = up_caption_new(worth, layout->show, equals, &style, &caption.role);
  /* The value of a long Hackenbush stalk has hundreds of digits, and powers tell more than a fold.
   */
  if (!equals && caption.role == UP_ROLE_INK && worth != NULL && worth->form != NULL &&
      up_form_is_number(worth->form) && caption.label->folded) {
    up_label_free(caption.label);
    caption.label = up_label_new_number(NULL, worth->form->number, CAPTION_DIGITS, style.size);
  }
  caption.room = steady ? (UpRect){0, 0, width, STEADY_CAPTION_HEIGHT * style.size / CAPTION_SIZE}
                        : natural_room(caption.label);
  return caption;
}

static bool has_equation(const UpTermView *view) {
  return up_board_kind(view->position->ruleset)->equation != NULL;
}

/* A lone board that writes its own sum underneath needs no total beside it. */
static bool shows_total(const UpSumLayout *layout) {
  return layout->show & UP_SHOW_TOTAL && !(layout->n_terms == 1 && layout->show & UP_SHOW_VALUES &&
                                           has_equation(&layout->items[0].view));
}

static void write_equation(const UpSumLayout *layout, UpSumItem *item, double width) {
  g_autoptr(UpMaths) equation = up_board_kind(item->view.position->ruleset)->equation(&item->view);
  const bool steady = is_steady(layout);

  if (equation == NULL)
    return;
  up_label_free(item->caption.label);
  item->caption.label = up_label_new_maths(
      equation, &(UpTypeStyle){layout->zoom * CAPTION_SIZE, steady ? width / LEAST_SHRINK : width,
                               steady ? 2 : CAPTION_LINES, .centred = true});
  if (!steady)
    item->caption.room = natural_room(item->caption.label);
}

static void measure_term(const UpSumLayout *layout, UpSumItem *item) {
  const UpWorth *worth = item->view.facts != NULL ? &item->view.facts->worth : NULL;
  bool lone = layout->n_terms == 1;
  double least = is_steady(layout) ? (lone ? STEADY_LONE_WIDTH : STEADY_COLUMN_WIDTH)
                                   : (lone ? 0.7 * PAGE_WIDTH : CAPTION_WIDTH);

  item->rect = (UpRect){0, 0, item->board->size.width, item->board->size.height};
  item->is_numbered = layout->show & UP_SHOW_NUMBERS && !lone;
  if (item->is_numbered || item->view.position->ruleset->partizan != NULL)
    item->tag =
        (UpRect){0, 0,
                 (item->view.position->ruleset->partizan != NULL ? IMPARTIAL_TAG_WIDTH : TAG_SIZE) *
                     layout->zoom,
                 TAG_SIZE * layout->zoom};
  if (layout->show & UP_SHOW_VALUES && !(lone && shows_total(layout))) {
    const double width = MAX(item->rect.width, least * layout->zoom);

    item->caption = make_caption(layout, worth, false, width, lone ? 0 : CAPTION_LINES);
    if (has_equation(&item->view))
      write_equation(layout, item, width);
    if (speaks_for_itself(&item->view, worth)) {
      g_clear_pointer(&item->caption.label, up_label_free);
      if (!is_steady(layout))
        item->caption.room = (UpRect){0};
    }
  }
  /* A lone board's caption may pass under the slot beside it. */
  item->column.width = lone && is_steady(layout) ? item->rect.width
                                                 : MAX(item->rect.width, item->caption.room.width);
  item->column.width = MAX(item->column.width, item->tag.width);
}

static void move_item(UpSumItem *item, UpPoint by) {
  item->rect = up_rect_move(item->rect, by);
  item->column = up_rect_move(item->column, by);
  item->tag = up_rect_move(item->tag, by);
  item->caption.room = up_rect_move(item->caption.room, by);
  item->axis += by.y;
}

static bool has_ground(const UpSumItem *item) {
  const UpPosition *position = item->view.position;
  return position != NULL && position->ruleset->shape == UP_SHAPE_GRAPH &&
         up_position_graph(position)->rules->has_ground;
}

/* Centres the board on (0, 0), in a row whose tallest board has that height; but a board with a
 * ground stands at the bottom of the row. Captions share a line, unless one would then float far
 * below its board. */
static void stack_item(const UpSumLayout *layout, UpSumItem *item, double tallest) {
  UpRect *room = &item->caption.room;
  double spare = (tallest - item->rect.height) / 2;
  UpPoint centre = {0, has_ground(item) ? spare : 0};
  bool near = has_ground(item) || spare <= CAPTION_DRIFT * layout->zoom;

  item->axis = 0;
  item->rect = up_rect_around(centre, item->rect.width, item->rect.height);
  item->column = up_rect_around(centre, item->column.width, item->rect.height);
  room->x = -room->width / 2;
  room->y = (near ? tallest : item->rect.height) / 2 +
            (is_steady(layout) ? 0 : CAPTION_GAP * layout->zoom);
  if (room->height > 0)
    item->column.height = up_rect_bottom(*room) - item->column.y;
  item->tag.x = -item->tag.width / 2;
  item->tag.y = item->rect.y - item->tag.height;
  item->column.y -= item->tag.height;
  item->column.height += item->tag.height;
}

/* Places the items from `first` up to `end` on one axis, centred on x = 0, and returns their
 * bounds. A row after the first starts with its plus sign. */
static UpRect place_row(UpSumLayout *layout, guint first, guint end, double top) {
  double gap = UP_SUM_GAP * layout->zoom;
  UpRect row = {0, top, first == 0 ? -gap : 0, 0};
  double tallest = 0;
  double above = 0;
  for (guint i = first; i < end; i++) {
    const UpSumItem *item = &layout->items[i];
    row.width += gap + item->column.width;
    tallest = MAX(tallest, item->rect.height);
    above = MAX(above, item->rect.height / 2 + item->tag.height);
  }
  row.x = -row.width / 2;

  double x = row.x + (first == 0 ? 0 : gap);
  for (guint i = first; i < end; i++) {
    UpSumItem *item = &layout->items[i];
    stack_item(layout, item, tallest);
    move_item(item, (UpPoint){x + item->column.width / 2, top + above});
    row.height = MAX(row.height, up_rect_bottom(item->column) - top);
    x += item->column.width + gap;
  }
  return row;
}

/* The slot stays beside the last term. */
static UpRect place_rows(UpSumLayout *layout, double width) {
  double gap = UP_SUM_GAP * layout->zoom;
  UpRect bounds = {0};
  layout->n_rows = 0;
  for (guint first = 0, end = 0; first < layout->n_items; first = end, layout->n_rows++) {
    double used = (first == 0 ? 0 : gap) + layout->items[end++].column.width;
    while (end < layout->n_items && used + gap + layout->items[end].column.width <= width)
      used += gap + layout->items[end++].column.width;
    if (end == layout->n_terms && end < layout->n_items)
      end = end - first > 1 ? end - 1 : end + 1;
    double top = first == 0 ? 0 : up_rect_bottom(bounds) + ROW_GAP * layout->zoom;
    bounds = up_rect_union(bounds, place_row(layout, first, end, top));
  }
  return bounds;
}

/* The width at which the rows can be shown largest. A further row must be clearly better, and
 * a second most of all, since one row reads as an equation. */
static double choose_width(UpSumLayout *layout, double aspect) {
  if (layout->n_terms <= 1)
    return INFINITY;
  if (aspect <= 0)
    return PAGE_WIDTH * layout->zoom * MAX(1, sqrt(layout->n_items / 40.0));

  double best = INFINITY;
  double best_scale = 0;
  double width = INFINITY;
  while (width > UP_CELL_SIZE) {
    UpRect bounds = place_rows(layout, width);
    double scale = MIN(aspect / bounds.width, 1 / bounds.height);
    if (scale > (isinf(best) ? 1.25 : 1.08) * best_scale) {
      best = width;
      best_scale = scale;
    }
    width = 0.94 * MIN(width, bounds.width);
  }
  return best;
}

static UpRect place_below(UpCaption *caption, UpRect bounds, double centre, double gap) {
  if (caption->room.height == 0)
    return bounds;
  caption->room.x = centre - caption->room.width / 2;
  caption->room.y = up_rect_bottom(bounds) + gap;
  return up_rect_union(bounds, caption->room);
}

/* On paper a short total ends the row, as in an equation. */
static UpRect place_total(UpSumLayout *layout, const UpWorth *worth, UpRect bounds, double centre) {
  double zoom = layout->zoom;
  bool steady = is_steady(layout);
  double width = MAX(bounds.width, (steady ? STEADY_LONE_WIDTH : 0.8 * PAGE_WIDTH) * zoom);
  if (layout->n_terms == 1 && !steady && speaks_for_itself(&layout->items[0].view, worth))
    return bounds;
  layout->total = make_caption(layout, worth, true, width, 0);

  UpRect *room = &layout->total.room;
  if (steady || layout->total.label == NULL || layout->total.label->lines->len > 1 ||
      (worth != NULL && (worth->why != NULL || worth->game_value != NULL)) || layout->n_rows > 1 ||
      bounds.width + room->width > PAGE_WIDTH * zoom)
    return place_below(&layout->total, bounds, centre, steady ? 0 : ROW_GAP * zoom);
  room->x = up_rect_right(bounds) + 0.3 * UP_SUM_GAP * zoom;
  room->y = layout->items[0].axis - room->height / 2;
  return up_rect_union(bounds, *room);
}

static UpRect place_verdict(UpSumLayout *layout, const UpSumFacts *total, UpRect bounds,
                            double centre) {
  UpCaption *verdict = &layout->verdict;
  UpTypeStyle style = {.size = VERDICT_SIZE * layout->zoom};
  verdict->role = UP_ROLE_MUTED;
  if (total != NULL && total->is_misere && !(layout->show & UP_SHOW_HIDDEN))
    verdict->label =
        up_label_new_text(total->outcome == UP_OUTCOME_N ? _("Misère play: first player wins")
                                                         : _("Misère play: second player wins"),
                          UP_FACE_TEXT, &style);
  else if (total != NULL && up_worth_is_known(&total->worth) && !(layout->show & UP_SHOW_HIDDEN) &&
           up_sum_fault(layout->sum) == NULL)
    verdict->label =
        up_label_new_text(up_sum_verdict(layout->sum, total->outcome), UP_FACE_TEXT, &style);
  if (is_steady(layout)) {
    verdict->room = (UpRect){0, 0, STEADY_LONE_WIDTH * layout->zoom, 1.3 * style.size};
    return place_below(verdict, bounds, centre, 0);
  }
  verdict->room = natural_room(verdict->label);
  return place_below(verdict, bounds, up_rect_centre(bounds).x, 1.4 * CAPTION_GAP * layout->zoom);
}

static UpRect place_note(UpSumLayout *layout, const UpSumFacts *total, UpRect bounds) {
  const char *clauses[] = {total->worth.why, up_sum_assumption(layout->sum)};
  g_autofree char *basis =
      total->worth.basis != NULL ? up_basis_sentence(total->worth.basis) : NULL;
  g_autoptr(GString) text = g_string_new(basis);

  for (guint i = 0; i < G_N_ELEMENTS(clauses); i++) {
    g_autofree char *sentence = clauses[i] != NULL ? up_clause_sentence(clauses[i]) : NULL;

    if (sentence != NULL)
      g_string_append_printf(text, text->len > 0 ? " %s" : "%s", sentence);
  }
  if (text->len == 0)
    return bounds;
  layout->note.role = UP_ROLE_MUTED;
  layout->note.label = up_label_new_text(
      text->str, UP_FACE_ITALIC,
      &(UpTypeStyle){NOTE_SIZE * layout->zoom, MAX(bounds.width, NOTE_WIDTH), .centred = true});
  layout->note.room = natural_room(layout->note.label);
  return place_below(&layout->note, bounds, up_rect_centre(bounds).x, 0);
}

/* The least rectangle around `bounds` that has this centre. */
static UpRect balance(UpRect bounds, UpPoint centre) {
  return up_rect_around(centre, 2 * MAX(centre.x - bounds.x, up_rect_right(bounds) - centre.x),
                        2 * MAX(centre.y - bounds.y, up_rect_bottom(bounds) - centre.y));
}

UpSize up_sum_lay_out(UpSumLayout *layout, const UpSumFacts *total, double aspect) {
  layout->zoom = choose_zoom(layout);
  for (guint i = 0; i < layout->n_terms; i++)
    measure_term(layout, &layout->items[i]);
  if (layout->n_items > layout->n_terms) {
    UpSumItem *slot = &layout->items[layout->n_terms];
    slot->rect = slot->column = (UpRect){0, 0, SLOT_SIZE * layout->zoom, SLOT_SIZE * layout->zoom};
  }

  UpRect bounds = place_rows(layout, choose_width(layout, aspect));
  bool centred = layout->n_terms == 1 && is_steady(layout);
  UpPoint centre = up_rect_centre(centred ? layout->items[0].rect : bounds);
  if (centred)
    bounds = up_rect_union(bounds, layout->items[0].caption.room);
  if (shows_total(layout))
    bounds = place_total(layout, total != NULL ? &total->worth : NULL, bounds, centre.x);
  if (layout->show & UP_SHOW_VERDICT)
    bounds = place_verdict(layout, total, bounds, centre.x);
  if (total != NULL && layout->show & UP_SHOW_TOTAL && !is_steady(layout))
    bounds = place_note(layout, total, bounds);
  if (centred)
    bounds = balance(bounds, centre);
  if (is_steady(layout))
    bounds = up_rect_grow(bounds, STEADY_MARGIN * layout->zoom);

  UpPoint shift = {-bounds.x, -bounds.y};
  for (guint i = 0; i < layout->n_items; i++)
    move_item(&layout->items[i], shift);
  layout->total.room = up_rect_move(layout->total.room, shift);
  layout->verdict.room = up_rect_move(layout->verdict.room, shift);
  layout->note.room = up_rect_move(layout->note.room, shift);
  return (UpSize){bounds.width, bounds.height};
}

UpSize up_sum_lay_out_filled(UpSumLayout *layout) {
  UpSumItem *item = &layout->items[0];
  const UpSize size = item->board->size;

  g_assert(layout->n_items == 1);
  layout->zoom = 1;
  layout->n_rows = 1;
  item->rect = item->column = (UpRect){0, 0, size.width, size.height};
  return size;
}
