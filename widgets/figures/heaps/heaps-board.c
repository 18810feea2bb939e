/* Heaps, one in each row: its size and its counters, or else a pile and its digits. Where the
 * players have amounts to take, or the game has a rule to show, that comes first. */
#include "engine/rules/heaps.h"
#include "widgets/figures/heaps/nim-sum.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PITCH 13.0
#define ROW 17.0
#define LABEL_WIDTH 18.0
#define COLUMN_GAP 12.0
#define TYPE_SIZE 10.0
#define STEADY_MARGIN 6.0
#define AMOUNTS_ROW 14.0
#define AMOUNTS_TYPE_SIZE 8.5

enum {
  MOST_COUNTERS = 40,
  MOST_DIGITS = 60,
  MOST_AMOUNTS_BYTES = 48,
  FEWEST_IN_COLUMN = 12,
};

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  guint n_heaps;
  guint n_rows; /* with the place for a new heap */
  guint rows_in_column;
  double row_width;
  double margin;
  double table_width;  /* of the nim-sum */
  UpLabel *amounts[2]; /* NULL in a game without them; the first alone for a rule */
  double top;          /* of the first heap */
} HeapsBoard;

/* More than MOST_COUNTERS stands for a pile. A heap that is not there is empty. */
static guint count_in(const UpPosition *position, guint heap) {
  if (heap >= up_heaps_count(position))
    return 0;
  mpz_srcptr size = up_heaps_size(position, heap);
  return mpz_cmp_ui(size, MOST_COUNTERS) > 0 ? MOST_COUNTERS + 1 : mpz_get_ui(size);
}

static UpLabel *size_label(const UpPosition *position, guint heap) {
  mpq_t size;
  mpq_init(size);
  mpq_set_z(size, up_heaps_size(position, heap));
  UpLabel *label = up_label_new_number(NULL, size, MOST_DIGITS, TYPE_SIZE);
  mpq_clear(size);
  return label;
}

static UpRect row_rect(const HeapsBoard *self, guint heap) {
  guint column = heap / self->rows_in_column;
  return (UpRect){self->margin + column * (self->row_width + COLUMN_GAP),
                  self->top + heap % self->rows_in_column * ROW, self->row_width, ROW};
}

static UpRect amounts_rect(const HeapsBoard *self, UpSide side) {
  return (UpRect){self->margin, self->margin + side * AMOUNTS_ROW,
                  self->figure.size.width - 2 * self->margin, AMOUNTS_ROW};
}

static char *amounts_phrase(const UpPosition *position, UpSide side) {
  const UpHeapRule *rule = up_heaps_rule(position);
  g_autofree char *list =
      rule != NULL ? up_heap_rule_text(rule, ", ") : up_heaps_amounts_text(position, side, ", ");
  if (rule != NULL && rule->kind == UP_HEAPS_CODE)
    return g_strdup_printf(strlen(list) > MOST_AMOUNTS_BYTES ? _("Code %.*s…") : _("Code %.*s"),
                           (int)MOST_AMOUNTS_BYTES, list);
  if (rule != NULL && *list == '\0')
    return g_strdup(_("Nothing can be taken"));
  if (*list == '\0')
    return g_strdup(side == UP_LEFT ? _("Left takes nothing") : _("Right takes nothing"));
  if (strlen(list) > MOST_AMOUNTS_BYTES + strlen("…"))
    memcpy(g_strrstr_len(list, MOST_AMOUNTS_BYTES, " ") + 1, "…", sizeof "…");
  return g_strdup_printf(rule != NULL      ? _("A move takes %s")
                         : side == UP_LEFT ? _("Left takes %s")
                                           : _("Right takes %s"),
                         list);
}

/* For editing they lie in boxes, which invite a click. */
static void draw_amounts(const HeapsBoard *self, UpCanvas *canvas, UpSide side) {
  const UpPart *hover = &self->view->marks->hover;
  UpRect row = up_rect_grow(amounts_rect(self, side), -0.8);
  bool hovered = up_board_has_part(self->view, hover, UP_PART_AMOUNTS) && hover->side == side;
  if (self->view->show & UP_SHOW_HANDLES) {
    up_canvas_rounded(canvas, row, 3);
    up_canvas_paint(canvas, (UpStyle){.fill = hovered ? UP_ROLE_CELL : UP_ROLE_NONE,
                                      .stroke = hovered ? UP_ROLE_ACCENT : UP_ROLE_RULE,
                                      .width = 0.4});
  }
  up_canvas_label(canvas, self->amounts[side], (UpPoint){row.x + 4, up_rect_centre(row).y},
                  UP_ANCHOR_LEFT,
                  self->amounts[UP_RIGHT] != NULL ? up_side_role(side) : UP_ROLE_INK);
}

static UpRect counter_rect(const HeapsBoard *self, guint heap, guint counter) {
  UpRect row = row_rect(self, heap);
  return (UpRect){row.x + LABEL_WIDTH + counter * PITCH, row.y, PITCH, ROW};
}

static UpPoint counter_centre(const HeapsBoard *self, guint heap, guint counter) {
  return up_rect_centre(counter_rect(self, heap, counter));
}

static bool has_free_place(const HeapsBoard *self, guint count) {
  return self->view->show & UP_SHOW_HANDLES && count < MOST_COUNTERS;
}

/* Some counters of a heap that is no pile. */
typedef struct {
  guint first;
  guint end;
} Run;

static Run taken_by(const HeapsBoard *self, const UpMove *move) {
  const guint count = count_in(self->view->position, move->cells[0]);
  guint heap = 0;
  Run taken = {0};
  mpz_t before;
  mpz_t after;

  mpz_inits(before, after, NULL);
  if (move->text != NULL && up_heaps_parse_move(move->text, &heap, before, after) &&
      mpz_cmp_ui(before, count) <= 0 && mpz_cmp_ui(after, count - mpz_get_ui(before)) <= 0)
    taken = (Run){mpz_get_ui(before), count - mpz_get_ui(after)};
  mpz_clears(before, after, NULL);
  return taken;
}

/* The counters that would go at a click, or the one that would come. */
static Run faded_in(const HeapsBoard *self, guint heap) {
  const UpSumMarks *marks = self->view->marks;
  const UpMove *dragged = up_board_gesture(self->view);
  const UpMove *ghost = dragged != NULL ? dragged : marks->ghost;

  if (up_board_has_move(self->view, ghost) && ghost->cells[0] == heap)
    return taken_by(self, ghost);
  if (up_board_has_part(self->view, &marks->hover, UP_PART_COUNTER) && marks->hover.index == heap &&
      (self->view->show & UP_SHOW_HANDLES))
    return (Run){marks->hover.counter, G_MAXUINT};
  return (Run){0};
}

static void draw_counter(const HeapsBoard *self, UpCanvas *canvas, guint heap, guint counter,
                         bool faded) {
  double outer = canvas->opacity;
  canvas->opacity *= faded ? UP_GHOST_OPACITY : 1;
  up_canvas_piece(canvas, UP_PIECE_COUNTER,
                  up_rect_around(counter_centre(self, heap, counter), PITCH, PITCH));
  canvas->opacity = outer;
}

static void draw_place(UpCanvas *canvas, UpPoint centre, bool inviting, UpRole role) {
  up_canvas_circle(canvas, centre, 0.36 * PITCH);
  up_canvas_paint(canvas, (UpStyle){.stroke = role, .width = 0.5, .dash = 1.4});
  if (inviting) {
    up_canvas_line(canvas, (UpPoint){centre.x - 2, centre.y}, (UpPoint){centre.x + 2, centre.y});
    up_canvas_line(canvas, (UpPoint){centre.x, centre.y - 2}, (UpPoint){centre.x, centre.y + 2});
    up_canvas_paint(canvas, (UpStyle){.stroke = role, .width = 0.6});
  }
}

static void draw_heap(const HeapsBoard *self, UpCanvas *canvas, guint heap) {
  const UpTermView *view = self->view;
  UpRect row = row_rect(self, heap);
  guint count = count_in(view->position, heap);
  g_autoptr(UpLabel) label = size_label(view->position, heap);

  if (count > MOST_COUNTERS) {
    up_canvas_piece(canvas, UP_PIECE_PILE, (UpRect){row.x + 1, row.y + 1, ROW - 2, ROW - 2});
    up_canvas_label_within(
        canvas, label, (UpRect){row.x + LABEL_WIDTH + 2, row.y, row.width - LABEL_WIDTH - 2, ROW},
        UP_ANCHOR_LEFT, UP_ROLE_INK);
    return;
  }
  up_canvas_label(canvas, label, (UpPoint){row.x + LABEL_WIDTH - 5, row.y + ROW / 2},
                  UP_ANCHOR_RIGHT, UP_ROLE_INK);
  const Run faded = faded_in(self, heap);
  for (guint counter = 0; counter < count; counter++)
    draw_counter(self, canvas, heap, counter, counter >= faded.first && counter < faded.end);
  /* Once a heap has split, the rows are no longer those of the start. */
  guint at_start = self->n_heaps == up_heaps_count(view->start) ? count_in(view->start, heap) : 0;
  for (guint counter = count; at_start <= MOST_COUNTERS && counter < at_start; counter++)
    draw_place(canvas, counter_centre(self, heap, counter), false, UP_ROLE_RULE);
  if (has_free_place(self, count) && faded.first == count && faded.end > count)
    draw_counter(self, canvas, heap, count, true);
  else if (has_free_place(self, count))
    draw_place(canvas, counter_centre(self, heap, count), true, UP_ROLE_RULE);
}

/* A legal move is a dot under the first counter that it takes. A winning one rings all of them. */
static void mark_taken(UpCanvas *canvas, UpRect taken, UpSide side, bool wins) {
  if (wins) {
    up_canvas_rounded(canvas, (UpRect){taken.x, taken.y + 1.5, taken.width, ROW - 3}, PITCH / 2);
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_WIN, .width = 1.6});
  } else {
    UpPoint dot = {taken.x + PITCH / 2 + (side == UP_LEFT ? -1.5 : 1.5), taken.y + ROW - 1.3};
    up_canvas_circle(canvas, dot, 0.9);
    up_canvas_paint(canvas, up_side_style(side, 0.4));
  }
}

static UpRect run_rect(const HeapsBoard *self, guint heap, Run run) {
  return up_rect_union(counter_rect(self, heap, run.first), counter_rect(self, heap, run.end - 1));
}

/* To take from either end of a row is one move. */
static void mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins) {
  const HeapsBoard *self = (const HeapsBoard *)figure;
  const UpHeapRule *rule = up_heaps_rule(self->view->position);
  const guint heap = move->cells[0];
  const guint count = count_in(self->view->position, heap);
  const Run run = taken_by(self, move);

  if (count > MOST_COUNTERS && wins)
    mark_taken(canvas, row_rect(self, heap), move->side, wins);
  if (count > MOST_COUNTERS || run.first >= run.end)
    return;
  mark_taken(canvas, run_rect(self, heap, run), move->side, wins);
  if (rule != NULL && rule->splits && run.first > 0 && run.end == count)
    mark_taken(canvas, run_rect(self, heap, (Run){0, count - run.first}), move->side, wins);
}

/* A move that splits a heap leaves its second part in the next row. */
static bool was_left_by(const UpMove *move, guint heap) {
  guint played = 0;
  mpz_t before;
  mpz_t after;

  if (move == NULL || heap != move->cells[0] + 1)
    return move != NULL && heap == move->cells[0];
  mpz_inits(before, after, NULL);

  const bool splits = up_heaps_parse_move(move->text, &played, before, after) &&
                      mpz_sgn(before) > 0 && mpz_sgn(after) > 0;
  mpz_clears(before, after, NULL);
  return splits;
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const HeapsBoard *self = (const HeapsBoard *)figure;
  const UpTermView *view = self->view;
  const UpPart *hover = &view->marks->hover;
  const UpMove *last = up_board_last_move(view);
  UpRect seen = up_canvas_view(canvas);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT && self->amounts[side] != NULL; side++)
    draw_amounts(self, canvas, side);
  if (self->n_rows == 0) {
    draw_place(canvas, up_rect_centre(row_rect(self, 0)), false, UP_ROLE_RULE);
    return;
  }
  for (guint heap = 0; heap < self->n_rows; heap++) {
    UpRect row = row_rect(self, heap);
    if (!up_rect_meets(row, seen))
      continue;
    bool hovered = up_board_has_part(view, hover, UP_PART_HEAP) && hover->index == heap;
    if (hovered || was_left_by(last, heap)) {
      up_canvas_rounded(canvas, row, 3);
      up_canvas_paint(canvas, (UpStyle){.fill = hovered ? UP_ROLE_CELL : UP_ROLE_HIGHLIGHT});
    }
    if (heap < self->n_heaps)
      draw_heap(self, canvas, heap);
    else
      draw_place(canvas, counter_centre(self, heap, 0), true,
                 hovered ? UP_ROLE_ACCENT : UP_ROLE_RULE);
  }
  if (self->table_width > 0)
    up_nim_sum_draw(view, canvas,
                    (UpRect){up_rect_right(row_rect(self, 0)), self->top, self->table_width, ROW});
  up_board_mark_moves(view, figure, canvas, mark_move);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const HeapsBoard *self = (const HeapsBoard *)figure;
  guint term = self->view->term;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (self->amounts[side] != NULL && self->view->show & UP_SHOW_HANDLES)
      visit(&(UpPart){UP_PART_AMOUNTS, term, .side = side}, amounts_rect(self, side), data);
  for (guint heap = 0; heap < self->n_rows; heap++) {
    if (!up_rect_meets(row_rect(self, heap), area))
      continue;
    visit(&(UpPart){UP_PART_HEAP, term, .index = heap}, row_rect(self, heap), data);
    guint count = count_in(self->view->position, heap);
    if (heap == self->n_heaps || count > MOST_COUNTERS)
      continue;
    for (guint counter = 0; counter < count + has_free_place(self, count); counter++)
      visit(&(UpPart){UP_PART_COUNTER, term, heap, .counter = counter},
            counter_rect(self, heap, counter), data);
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const HeapsBoard *self = (const HeapsBoard *)figure;
  if (part->kind == UP_PART_AMOUNTS)
    return amounts_phrase(self->view->position, part->side);
  if (part->index == self->n_heaps)
    return g_strdup(_("New heap"));
  mpz_srcptr size = up_heaps_size(self->view->position, part->index);
  g_autofree char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(size, 10) + 2), 10, size);
  if (part->kind == UP_PART_HEAP)
    return g_strdup_printf(_("Heap %u, of size %s"), part->index + 1, digits);
  if (mpz_cmp_ui(size, part->counter) == 0)
    return g_strdup_printf(_("New counter in heap %u"), part->index + 1);
  return g_strdup_printf(_("Heap %u, counter %u of %s"), part->index + 1, part->counter + 1,
                         digits);
}

/* By the heaps at the start, so that play moves nothing; and in steps, so that edits seldom do. */
static double find_row_width(const UpTermView *view) {
  guint longest = 0;
  gsize digits = 0;
  for (guint heap = 0; heap < up_heaps_count(view->start); heap++) {
    guint count = count_in(view->start, heap);
    if (count > MOST_COUNTERS)
      digits = MAX(digits, MIN(MOST_DIGITS, mpz_sizeinbase(up_heaps_size(view->start, heap), 10)));
    else
      longest = MAX(longest, count);
    if (count_in(view->position, heap) <= MOST_COUNTERS)
      longest = MAX(longest, count_in(view->position, heap));
  }
  if (view->show & UP_SHOW_HANDLES)
    longest = MIN(MOST_COUNTERS, (longest / 4 + 1) * 4);
  /* A digit is half an em wide, and a sixth of one follows every third. */
  return LABEL_WIDTH + MAX(longest * PITCH, 4 + digits * TYPE_SIZE * (0.5 + 1.0 / 18));
}

static void clear(UpFigure *figure) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    g_clear_pointer(&((HeapsBoard *)figure)->amounts[side], up_label_free);
}

static void lay_out_amounts(HeapsBoard *self, UpSide last) {
  for (UpSide side = UP_LEFT; side <= last; side++) {
    g_autofree char *phrase = amounts_phrase(self->view->position, side);
    self->amounts[side] =
        up_label_new_text(phrase, UP_FACE_SANS, &(UpTypeStyle){.size = AMOUNTS_TYPE_SIZE});
    self->row_width = MAX(self->row_width, self->amounts[side]->box.width + 10);
  }
  self->top += (last + 1) * AMOUNTS_ROW + 2;
}

static UpFigure *new_board(const UpTermView *view) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  HeapsBoard *self = up_figure_alloc(&kind, sizeof *self);
  self->view = view;
  self->n_heaps = up_heaps_count(view->position);
  self->n_rows = self->n_heaps + (view->show & UP_SHOW_HANDLES ? 1 : 0);
  self->row_width = find_row_width(view);
  self->margin = view->show & UP_SHOW_STEADY ? STEADY_MARGIN : 0;
  self->top = self->margin;
  if (up_heaps_amounts(view->position, UP_LEFT) != NULL)
    lay_out_amounts(self, UP_RIGHT);
  else if (up_heaps_shows_rule(view->position))
    lay_out_amounts(self, UP_LEFT);
  self->table_width = up_nim_sum_width(view);

  guint n_rows = self->table_width > 0 ? self->n_heaps + 1 : MAX(self->n_rows, 1);
  double square = sqrt(n_rows * (self->row_width + COLUMN_GAP) / ROW);
  guint n_columns = self->table_width > 0 ? 1 : ceil(n_rows / MAX(FEWEST_IN_COLUMN, square));
  self->rows_in_column = (n_rows + n_columns - 1) / n_columns;
  self->figure.size =
      (UpSize){up_rect_right(row_rect(self, n_rows - 1)) + self->table_width + self->margin,
               self->top + self->rows_in_column * ROW + self->margin};
  return &self->figure;
}

static const char *help(const UpRuleset *ruleset, UpMode mode) {
  g_autoptr(UpPosition) example = up_ruleset_example(ruleset);
  const UpHeapRule *rule = up_heaps_rule(example);

  return mode == UP_MODE_PLAY && rule != NULL && rule->kind == UP_HEAPS_CODE
             ? _("Click a counter, or drag across several, to take them.")
             : NULL;
}

const UpBoardKind up_heaps_board_kind = {
    .new_board = new_board,
    .has_lettering = true,
    .help = help,
    .overlays = up_nim_sum_overlays,
    .charted = UP_VIEW_NIM_SUM,
    .chart = up_nim_sum_chart,
};
