/* HasseDiagram(day). The choice is a value, and so is the `index` of a part. */
#include "widgets/figures/board.h"
#include "widgets/figures/census/day-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_DAY = 2,
  MOST_NAMED = 100, /* more values than this are drawn as dots */
};

#define NAMED_PITCH ((UpSize){72, 39})
#define DOTTED_PITCH ((UpSize){7.6, 8.6})
#define DOT_RADIUS 2.7
#define LEAST_ROOM ((UpRect){-135, -170, 270, 340})
#define LEGEND_WIDTH 120.0

typedef struct {
  UpDayExhibit day;
  UpHasse *hasse;
  bool has_choice;
  guint chosen;
  guint n_related[UP_CONFUSED + 1]; /* values, by how they stand to the chosen one */
} HasseDiagram;

static bool is_dotted(const HasseDiagram *self) {
  return self->day.census->n_values > MOST_NAMED;
}

static UpRelation relation_of(const HasseDiagram *self, guint value) {
  return up_poset_compare(self->hasse->poset, value, self->chosen);
}

static UpMaths *tell_day(const HasseDiagram *self) {
  const UpCensus *census = self->day.census;
  const char *pattern =
      census->day == 0 ? _("Only 0 is born on day 0, so there is nothing to compare it with.")
      : is_dotted(self)
          ? _("The $1 values born by day $2 lie on $3 levels, with a dot for each. Their $4 lines "
              "would hide them, so only those of a chosen value are drawn.")
          : _("Of the $1 values born by day $2, one is greater than another if lines lead down "
              "from it to the other. If no such path joins two values, they are confused.");

  return up_sentence(pattern, up_say_count(census->n_values), up_say_count(census->day),
                     up_say_count(self->hasse->poset->n_ranks),
                     up_say_count(self->hasse->poset->covers->len), NULL);
}

static UpMaths *tell_choice(const HasseDiagram *self) {
  return up_sentence(
      _("Among the values born by day $1, $2 has $3 above it, $4 below it and $5 "
        "confused with it. Two values are confused if the first player wins their "
        "difference."),
      up_say_count(self->day.census->day), up_say_census_value(self->day.census, self->chosen),
      up_say_count(self->n_related[UP_GREATER]), up_say_count(self->n_related[UP_LESS]),
      up_say_count(self->n_related[UP_CONFUSED]), NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  HasseDiagram *self = (HasseDiagram *)exhibit;
  const HasseDiagram *earlier = (const HasseDiagram *)call->earlier;

  if (!up_day_exhibit_start(&self->day, call, USUAL_DAY, error))
    return false;

  const UpCensus *census = self->day.census;
  self->hasse = earlier != NULL && earlier->day.census == census
                    ? up_hasse_ref(earlier->hasse)
                    : up_census_hasse(call->worker, census);
  if (self->hasse == NULL)
    return false;

  self->has_choice = up_census_find_value(census, up_choice_of(exhibit), &self->chosen);
  if (self->has_choice) {
    for (guint i = 0; i < census->n_values; i++)
      self->n_related[relation_of(self, i)]++;
    exhibit->spotlight = up_item(0, self->chosen);
    g_ptr_array_add(exhibit->offers,
                    up_offer_open(up_sentence(_("Open the Value"), NULL),
                                  up_result_new_value(census->values[self->chosen].form)));
    g_ptr_array_add(exhibit->offers, up_offer_clear(exhibit));
  }
  exhibit->sentence = self->has_choice && census->day > 0 ? tell_choice(self) : tell_day(self);
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const HasseDiagram *self = (const HasseDiagram *)exhibit;
  UpForm *value = self->day.census->values[part->index].form;
  UpForm *chosen = self->day.census->values[self->chosen].form;

  g_ptr_array_add(offers, up_offer_value(exhibit, value));
  if (self->has_choice && value != chosen)
    g_ptr_array_add(offers,
                    up_offer_form_figure(up_sentence(_("Compare $1 with $2"), up_say_form(value),
                                                     up_say_form(chosen), NULL),
                                         "Comparison", value, chosen));
  up_example_offer(&self->day, part, offers);
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  static const char *const patterns[] = {[UP_EQUAL] = N_("$1, born on day $2"),
                                         [UP_GREATER] = N_("$1, which is greater than $3"),
                                         [UP_LESS] = N_("$1, which is less than $3"),
                                         [UP_CONFUSED] = N_("$1, which is confused with $3")};
  const HasseDiagram *self = (const HasseDiagram *)exhibit;
  const UpCensus *census = self->day.census;

  return up_sentence(_(patterns[self->has_choice ? relation_of(self, part->index) : UP_EQUAL]),
                     up_say_census_value(census, part->index),
                     up_say_count(census->values[part->index].birthday),
                     up_say_census_value(census, self->chosen), NULL);
}

static UpSize pitch_of(const HasseDiagram *self) {
  return is_dotted(self) ? DOTTED_PITCH : NAMED_PITCH;
}

static double height_of(const HasseDiagram *self, guint row) {
  return ((self->hasse->poset->n_ranks - 1) / 2.0 - row) * pitch_of(self).height;
}

static UpPoint place_of(const HasseDiagram *self, guint index) {
  const UpSpot *spot = &g_array_index(self->hasse->spots, UpSpot, index);

  return (UpPoint){spot->x * pitch_of(self).width, height_of(self, spot->row)};
}

/* A dot is too small for dashes. As with their pieces, Left's are solid and Right's outlined. */
static UpStyle style_for(const HasseDiagram *self, UpRelation relation) {
  const UpSide side = relation == UP_GREATER ? UP_LEFT : UP_RIGHT;

  if (relation == UP_EQUAL)
    return UP_STYLE_CHOSEN;
  if (relation == UP_CONFUSED)
    return (UpStyle){.fill = is_dotted(self) ? UP_ROLE_RULE : UP_ROLE_SHADE};
  return is_dotted(self) ? up_side_style(side, 0.9) : up_side_box_style(side);
}

static UpStyle style_by_age(const HasseDiagram *self, bool is_new) {
  if (is_new)
    return is_dotted(self) ? (UpStyle){.fill = UP_ROLE_RULE} : UP_STYLE_PLAIN;
  return (UpStyle){is_dotted(self) ? UP_ROLE_ACCENT : UP_ROLE_TINT + 2, UP_ROLE_ACCENT,
                   .width = 1.4};
}

/* They keep the shape in a picture that is too small for the dots. */
static void add_levels(const HasseDiagram *self, UpSketch *sketch) {
  const UpPoset *poset = self->hasse->poset;
  g_autofree guint *widths = g_new0(guint, poset->n_ranks);

  for (guint i = 0; i < poset->size; i++)
    widths[poset->rank[i]]++;
  for (guint row = 0; row < poset->n_ranks; row++)
    up_sketch_box(sketch,
                  up_rect_around((UpPoint){0, height_of(self, row)},
                                 widths[row] * DOTTED_PITCH.width, DOTTED_PITCH.height - 1),
                  DOT_RADIUS, (UpStyle){.fill = UP_ROLE_SHADE});
}

static void add_link(const HasseDiagram *self, UpSketch *sketch, const UpHasseLink *link) {
  const UpCover cover = link->cover;
  UpStyle style = {.stroke = UP_ROLE_MUTED, .width = 0.9};

  if (is_dotted(self) &&
      !(self->has_choice && (cover.lower == self->chosen || cover.upper == self->chosen)))
    return;
  if (self->has_choice) {
    const UpRelation lower = relation_of(self, cover.lower);
    const UpRelation upper = relation_of(self, cover.upper);

    style = (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.5};
    if (lower == UP_EQUAL || lower == UP_GREATER)
      style = (UpStyle){.stroke = UP_ROLE_LEFT, .width = 1.5};
    if (upper == UP_EQUAL || upper == UP_LESS)
      style = (UpStyle){.stroke = UP_ROLE_RIGHT, .width = 1.5, .dash = 4};
  }
  up_sketch_line(sketch, place_of(self, link->lower), place_of(self, link->upper), style);
}

static void add_value(const HasseDiagram *self, UpSketch *sketch, guint value) {
  const UpCensus *census = self->day.census;
  const UpPoint at = place_of(self, value);
  const guint rank = self->hasse->poset->rank[value];
  const UpStyle style = self->has_choice ? style_for(self, relation_of(self, value))
                                         : style_by_age(self, value >= census->n_older);

  if (is_dotted(self)) {
    up_sketch_dot(sketch, at, style.stroke != UP_ROLE_NONE ? DOT_RADIUS : 0.7 * DOT_RADIUS, style);
    if (rank == 0 || rank + 1 == self->hasse->poset->n_ranks)
      up_sketch_label(sketch, up_type_maths(up_say_census_value(census, value), 12),
                      (UpPoint){at.x + 9, at.y}, UP_ANCHOR_LEFT, UP_ROLE_INK);
    up_sketch_part(sketch, up_item(0, value),
                   up_rect_around(at, DOTTED_PITCH.width, DOTTED_PITCH.height));
    return;
  }

  UpLabel *name = up_type_maths(up_say_census_value(census, value), 12);
  const UpRect box = up_rect_around(at, MAX(name->box.width + 9, 26), 22);
  up_sketch_box(sketch, box, 7, style);
  up_sketch_label(sketch, name, at, UP_ANCHOR_CENTRE, UP_ROLE_INK);
  up_sketch_part(sketch, up_item(0, value), box);
}

static void add_legend(const HasseDiagram *self, UpSketch *sketch, UpPoint at) {
  static const char *const captions[] = {[UP_EQUAL] = N_("Chosen"),
                                         [UP_GREATER] = N_("Greater: $1"),
                                         [UP_LESS] = N_("Less: $1"),
                                         [UP_CONFUSED] = N_("Confused: $1")};
  const UpCensus *census = self->day.census;

  up_sketch_reserve(sketch, (UpRect){at.x, at.y - 10, LEGEND_WIDTH, 0});
  for (UpRelation relation = UP_EQUAL; self->has_choice && relation <= UP_CONFUSED; relation++)
    up_sketch_key(
        sketch, (UpPoint){at.x, at.y + 18 * relation}, style_for(self, relation),
        up_sentence(_(captions[relation]), up_say_count(self->n_related[relation]), NULL));
  if (self->has_choice)
    return;
  up_sketch_key(sketch, at, style_by_age(self, true),
                up_sentence(_("Born on day $1: $2"), up_say_count(census->day),
                            up_say_count(census->n_values - census->n_older), NULL));
  if (census->n_older > 0)
    up_sketch_key(sketch, (UpPoint){at.x, at.y + 18}, style_by_age(self, false),
                  up_sentence(_("Born earlier: $1"), up_say_count(census->n_older), NULL));
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const HasseDiagram *self = (const HasseDiagram *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  const GArray *links = self->hasse->links;
  const double top = height_of(self, self->hasse->poset->n_ranks - 1);

  if (aspect > 0)
    up_sketch_reserve(sketch, LEAST_ROOM);
  if (is_dotted(self))
    add_levels(self, sketch);
  for (guint i = 0; i < links->len; i++)
    add_link(self, sketch, &g_array_index(links, UpHasseLink, i));
  for (guint i = 0; i < self->day.census->n_values; i++)
    add_value(self, sketch, i);
  if (self->has_choice && is_dotted(self))
    up_sketch_dot(sketch, place_of(self, self->chosen), 2 * DOT_RADIUS, UP_STYLE_CHOSEN);
  add_legend(self, sketch, (UpPoint){up_rect_right(LEAST_ROOM), top});
  return up_sketch_finish(sketch);
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((HasseDiagram *)exhibit)->hasse, up_hasse_unref);
  up_day_exhibit_clear(exhibit);
}

const UpExhibitKind up_hasse_diagram_exhibit = {
    .name = "HasseDiagram",
    .title = N_("Order of Values"),
    .hint = N_("Higher values are better for Left. Click one to see what is above it, below it and "
               "confused with it."),
    .size = sizeof(HasseDiagram),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
