#include "widgets/figures/mates/plot.h"

#include "widgets/figures/axis.h"
#include "widgets/figures/ordinals/ordinal-label.h"

#include <glib/gi18n-lib.h>

#define TYPE_SIZE 10.0
#define TICK 3.0
#define DOT_RADIUS 2.6
#define HEADROOM 0.78  /* of the height, that the samples take */
#define RUN_OUT 0.88   /* the same for the width */
#define FAR_FACTOR 4.0 /* a gap of more than so many usual ones is broken */
#define BROKEN_GAP 2.5 /* and is drawn as long as so many */

typedef struct {
  UpPoint at;
  bool follows_break;
} Spot;

static const UpChessSample *sample_at(const UpChessAnnouncement *announcement, guint index) {
  return &g_array_index(announcement->samples, UpChessSample, index);
}

/* For a supremum of head + ω^(e+1): the coefficient of ω^e in a value, or 0 below the head. */
static double height_of(const UpOrdinal *value, const UpOrdinal *supremum) {
  gulong degree = 0;

  if (supremum->n_terms == 0 ||
      !up_ordinal_get_ui(supremum->terms[supremum->n_terms - 1].exponent, G_MAXUINT, &degree))
    return 0;
  for (guint i = 0; i < value->n_terms; i++) {
    gulong own = 0;

    if (up_ordinal_get_ui(value->terms[i].exponent, G_MAXUINT, &own) && own + 1 == degree)
      return i + 1 >= supremum->n_terms ? mpz_get_d(value->terms[i].coefficient) : 0;
  }
  return 0;
}

static double gap_before(const UpChessAnnouncement *announcement, guint index) {
  return (double)(sample_at(announcement, index)->steps -
                  (index > 0 ? sample_at(announcement, index - 1)->steps : 0));
}

static double least_gap(const UpChessAnnouncement *announcement) {
  double least = gap_before(announcement, 0);

  for (guint i = 1; i < announcement->samples->len; i++)
    least = i == 1 ? gap_before(announcement, i) : MIN(least, gap_before(announcement, i));
  return least;
}

/* A broken gap shrinks along both axes alike, so a straight line stays straight. */
static Spot *place_spots(const UpChessAnnouncement *announcement, UpSize size) {
  const guint n = announcement->samples->len;
  const double usual = least_gap(announcement);
  Spot *spots = g_new(Spot, n);
  UpPoint at = {0, 0};
  double before = 0;
  double lowest = 0;
  double highest = 1;

  for (guint i = 0; i < n; i++) {
    const double gap = gap_before(announcement, i);
    const double shrink = gap > FAR_FACTOR * usual ? BROKEN_GAP * usual / gap : 1;
    const double height = height_of(sample_at(announcement, i)->value, announcement->supremum);

    at = (UpPoint){at.x + shrink * gap, at.y + shrink * (height - before)};
    before = height;
    spots[i] = (Spot){at, shrink < 1};
    lowest = MIN(lowest, at.y);
    highest = MAX(highest, at.y);
  }
  for (guint i = 0; i < n; i++)
    spots[i].at =
        (UpPoint){RUN_OUT * size.width * spots[i].at.x / at.x,
                  -HEADROOM * size.height * (spots[i].at.y - lowest) / (highest - lowest)};
  return spots;
}

static void draw_break(UpSketch *sketch, UpPoint at) {
  const UpStyle ink = {.stroke = UP_ROLE_INK, .width = 0.7};

  for (int side = -1; side <= 1; side += 2)
    up_sketch_line(sketch, (UpPoint){at.x + side * 1.4 - 2, at.y + TICK + side * 0.6},
                   (UpPoint){at.x + side * 1.4 + 2, at.y - TICK + side * 0.6}, ink);
}

static void draw_frame(UpSketch *sketch, const UpChessAnnouncement *announcement, UpSize size) {
  const UpStyle ink = {.stroke = UP_ROLE_INK, .width = 0.8, .crisp = true};
  const UpPoint top = {0, -size.height};
  g_autoptr(UpOrdinal) omega = up_ordinal_new_omega();
  const bool is_finite = up_ordinal_compare(announcement->supremum, omega) <= 0;

  up_sketch_line(sketch, (UpPoint){0, 0}, (UpPoint){size.width, 0}, ink);
  up_sketch_line(sketch, (UpPoint){0, 0}, top, ink);
  up_sketch_line(sketch, top, (UpPoint){size.width, top.y},
                 (UpStyle){.stroke = UP_ROLE_GOLD, .width = 1.2, .dash = 4});
  up_sketch_label(sketch, up_ordinal_label_new(announcement->supremum, TYPE_SIZE + 1),
                  (UpPoint){-2 * TICK, top.y}, UP_ANCHOR_RIGHT, UP_ROLE_INK);
  up_sketch_label(sketch, up_type_text(_("supremum"), UP_FACE_ITALIC, TYPE_SIZE),
                  (UpPoint){size.width, top.y - 1}, (UpAnchor){1, 1}, UP_ROLE_MUTED);
  up_sketch_label(sketch,
                  up_type_text(is_finite ? _("mate in") : _("value"), UP_FACE_ITALIC, TYPE_SIZE),
                  (UpPoint){0, top.y - 1}, (UpAnchor){0, 1}, UP_ROLE_INK);
  up_sketch_label(sketch, up_type_text(_("distance of the slide"), UP_FACE_ITALIC, TYPE_SIZE),
                  (UpPoint){size.width / 2, TICK + 1.4 * TYPE_SIZE}, UP_ANCHOR_TOP, UP_ROLE_INK);
}

/* A label that would crowd those before it is left out. */
static void draw_ticks(UpSketch *sketch, GArray *axis, bool is_upright) {
  for (guint i = 0; i < axis->len; i++) {
    UpTick *tick = &g_array_index(axis, UpTick, i);
    const UpPoint at = is_upright ? (UpPoint){0, tick->at} : (UpPoint){tick->at, 0};
    const UpPoint end = is_upright ? (UpPoint){-TICK, at.y} : (UpPoint){at.x, TICK};

    up_sketch_line(sketch, at, end, (UpStyle){.stroke = UP_ROLE_INK, .width = 0.7});
    up_sketch_label(sketch, g_steal_pointer(&tick->label),
                    is_upright ? (UpPoint){-2 * TICK, tick->centre} : (UpPoint){tick->centre, TICK},
                    is_upright ? UP_ANCHOR_RIGHT : UP_ANCHOR_TOP, UP_ROLE_INK);
  }
}

static void draw_scales(UpSketch *sketch, const UpChessAnnouncement *announcement,
                        const Spot *spots, UpSize size) {
  const guint n = announcement->samples->len;
  g_autoptr(GArray) across = up_axis_new();
  g_autoptr(GArray) upright = up_axis_new();

  for (guint turn = 0; turn < n; turn++) {
    const guint i = (turn + n - 1) % n;
    const UpChessSample *sample = sample_at(announcement, i);
    g_autofree char *steps = g_strdup_printf("%" G_GUINT64_FORMAT, sample->steps);
    UpLabel *distance = up_type_text(steps, UP_FACE_TEXT, TYPE_SIZE);
    UpLabel *value = up_ordinal_label_new(sample->value, TYPE_SIZE);

    up_axis_add(across, (UpTick){distance, spots[i].at.x, distance->box.width, 0, UP_ROLE_INK},
                (UpAxisRoom){-size.width, 2 * size.width, TICK}, 0.5);
    up_axis_add(upright, (UpTick){value, spots[i].at.y, TYPE_SIZE, 0, UP_ROLE_INK},
                (UpAxisRoom){-size.height, TYPE_SIZE, 0}, 0.5);
  }
  draw_ticks(sketch, across, false);
  draw_ticks(sketch, upright, true);
}

static void draw_curve(UpSketch *sketch, const Spot *spots, guint n) {
  for (guint i = 0; i < n; i++) {
    const UpPoint from = i > 0 ? spots[i - 1].at : (UpPoint){0, 0};
    const UpPoint to = spots[i].at;

    up_sketch_line(sketch, (UpPoint){to.x, 0}, to, UP_STYLE_RULE);
    if (i > 0)
      up_sketch_line(sketch, from, to,
                     (UpStyle){.stroke = UP_ROLE_ACCENT,
                               .width = 1.2,
                               .dash = spots[i].follows_break ? 2 : 0});
    if (spots[i].follows_break)
      draw_break(sketch, (UpPoint){(from.x + to.x) / 2, 0});
    if (spots[i].follows_break && from.y - to.y > 2 * TICK)
      draw_break(sketch, (UpPoint){0, (from.y + to.y) / 2});
  }
}

void up_mate_plot_draw(UpSketch *sketch, const UpChessAnnouncement *announcement, UpSize size) {
  const guint n = announcement->samples->len;
  g_autofree Spot *spots = place_spots(announcement, size);

  draw_curve(sketch, spots, n);
  draw_frame(sketch, announcement, size);
  draw_scales(sketch, announcement, spots, size);
  for (guint i = 0; i < n; i++) {
    up_sketch_dot(sketch, spots[i].at, DOT_RADIUS, (UpStyle){.fill = UP_ROLE_ACCENT});
    up_sketch_part(sketch, up_item(0, i),
                   up_rect_around(spots[i].at, 4 * DOT_RADIUS, 4 * DOT_RADIUS));
  }
}

char *up_mate_plot_describe(const UpChessAnnouncement *announcement) {
  GString *text = g_string_new(_("Plot of value against distance:"));
  g_autofree char *supremum = up_ordinal_words(announcement->supremum);

  for (guint i = 0; i < announcement->samples->len; i++) {
    g_autofree char *steps =
        g_strdup_printf("%" G_GUINT64_FORMAT, sample_at(announcement, i)->steps);
    g_autofree char *value = up_ordinal_words(sample_at(announcement, i)->value);

    g_string_append_printf(text, _(" %s leaves %s;"), steps, value);
  }
  g_string_append_printf(text, _(" the supremum is %s"), supremum);
  return g_string_free(text, FALSE);
}
