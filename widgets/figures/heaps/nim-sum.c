#include "widgets/figures/heaps/nim-sum.h"

#include "engine/games/heaps/sequence.h"
#include "engine/rules/heaps.h"
#include "widgets/figures/numerals.h"

#define BIT_WIDTH 8.0
#define GAP 10.0
#define VALUE_WIDTH 22.0
#define DIGIT_WIDTH 5.0

enum {
  LARGEST_NIM_HEAP = (1 << 20) - 1,
  LARGEST_HEAP = 5000,
  FEWEST_BITS = 3,
};

static bool is_nim(const UpPosition *position) {
  return up_heaps_rule(position)->kind == UP_HEAPS_ANY;
}

guint up_nim_sum_overlays(const UpPosition *position) {
  if (up_heaps_rule(position) == NULL || up_heaps_count(position) > UP_MOST_SUMMED_HEAPS)
    return 0;
  for (guint heap = 0; heap < up_heaps_count(position); heap++)
    if (mpz_cmp_ui(up_heaps_size(position, heap),
                   is_nim(position) ? LARGEST_NIM_HEAP : LARGEST_HEAP) > 0)
      return 0;
  return UP_VIEW_NIM_SUM;
}

GBytes *up_nim_sum_chart(UpWorker *worker, const UpChartCall *call) {
  const UpSequence sequence = up_sequence_for(worker, call->position, UP_SEQUENCE_NORMAL);
  guint32 values[UP_MOST_SUMMED_HEAPS] = {0};

  for (guint heap = 0; heap < up_heaps_count(call->position); heap++)
    values[heap] =
        up_sequence_at(&sequence, (guint32)mpz_get_ui(up_heaps_size(call->position, heap)));
  return g_bytes_new(values, up_heaps_count(call->position) * sizeof *values);
}

/* False until the chart comes. Nim needs none. */
static bool find_values(const UpTermView *view, guint32 values[UP_MOST_SUMMED_HEAPS]) {
  const guint count = up_heaps_count(view->position);
  gsize bytes = 0;
  const guint32 *chart = view->chart != NULL ? g_bytes_get_data(view->chart, &bytes) : NULL;

  if (is_nim(view->position)) {
    for (guint heap = 0; heap < count; heap++)
      values[heap] = (guint32)mpz_get_ui(up_heaps_size(view->position, heap));
  } else if (chart != NULL && bytes == count * sizeof *chart) {
    memcpy(values, chart, bytes);
  } else {
    return false;
  }
  return true;
}

/* By the heaps at the start, so that play moves nothing. */
static guint count_bits(const UpTermView *view) {
  guint32 values[UP_MOST_SUMMED_HEAPS] = {0};
  gulong all = 0;

  for (guint heap = 0; is_nim(view->start) && heap < up_heaps_count(view->start); heap++)
    if (mpz_cmp_ui(up_heaps_size(view->start, heap), LARGEST_NIM_HEAP) <= 0)
      all |= mpz_get_ui(up_heaps_size(view->start, heap));
  for (guint heap = find_values(view, values) ? up_heaps_count(view->position) : 0; heap-- > 0;)
    all |= values[heap];
  return MAX(is_nim(view->start) ? FEWEST_BITS : FEWEST_BITS + 1, g_bit_storage(all));
}

/* For the value as a nimber. */
static double value_width(guint n_bits) {
  return VALUE_WIDTH + DIGIT_WIDTH * (0.3 * n_bits);
}

double up_nim_sum_width(const UpTermView *view) {
  if (!(view->look.overlays & up_nim_sum_overlays(view->position)) ||
      up_heaps_count(view->position) == 0)
    return 0;
  return GAP + value_width(count_bits(view)) + count_bits(view) * BIT_WIDTH;
}

static void draw_row(UpCanvas *canvas, UpNumerals *numerals, UpRect row, guint n_bits,
                     guint32 value, UpRole role) {
  g_autoptr(UpForm) nimber = up_form_new_number_up_star(NULL, 0, value);
  g_autoptr(UpLabel) label =
      up_label_new_worth(&(UpWorth){.form = nimber}, false, &(UpTypeStyle){.size = 10});

  up_canvas_label_within(canvas, label,
                         (UpRect){row.x + GAP, row.y, value_width(n_bits) - 7, row.height},
                         UP_ANCHOR_RIGHT, role);
  for (guint bit = 0; bit < n_bits; bit++)
    up_canvas_label(canvas, up_numeral(numerals, value >> bit & 1),
                    (UpPoint){up_rect_right(row) - (bit + 0.5) * BIT_WIDTH, up_rect_centre(row).y},
                    UP_ANCHOR_CENTRE, value >> bit & 1 ? UP_ROLE_INK : UP_ROLE_RULE);
}

/* A column with an odd number of ones is lit. */
void up_nim_sum_draw(const UpTermView *view, UpCanvas *canvas, UpRect first_row) {
  const guint count = up_heaps_count(view->position);
  const guint n_bits = count_bits(view);
  const UpRect last_row = up_rect_move(first_row, (UpPoint){0, count * first_row.height});
  g_autoptr(UpNumerals) numerals = up_numerals_new(UP_FACE_TEXT, 10);
  guint32 values[UP_MOST_SUMMED_HEAPS] = {0};
  guint32 sum = 0;

  if (!find_values(view, values) || (view->show & UP_SHOW_HIDDEN))
    return;
  for (guint heap = 0; heap < count; heap++)
    sum ^= values[heap];
  for (guint bit = 0; bit < n_bits; bit++)
    if (sum >> bit & 1)
      up_canvas_rounded(canvas,
                        (UpRect){up_rect_right(first_row) - (bit + 1) * BIT_WIDTH + 0.5,
                                 first_row.y + 1, BIT_WIDTH - 1,
                                 (count + 1) * first_row.height - 2},
                        2);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_TINT + 1});
  for (guint heap = 0; heap < count; heap++)
    draw_row(canvas, numerals, up_rect_move(first_row, (UpPoint){0, heap * first_row.height}),
             n_bits, values[heap], UP_ROLE_MUTED);
  up_canvas_line(canvas, (UpPoint){last_row.x + GAP, last_row.y},
                 (UpPoint){up_rect_right(last_row), last_row.y});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = 0.6});
  draw_row(canvas, numerals, last_row, n_bits, sum, UP_ROLE_INK);
}
