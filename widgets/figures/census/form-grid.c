/* FormGrid(). The choice is a form, or a value, which stands for its canonical form. The `index` of
 * a part is a form. */
#include "engine/language/print.h"
#include "widgets/figures/census/day-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  DAY = 2,
  SIDE = 16,
};

#define CELL ((UpSize){44, 21})
#define TYPE 13.0
#define HEADER_WIDTH 58.0
#define BORDER_STYLE ((UpStyle){.stroke = UP_ROLE_INK, .width = 1.1, .crisp = true})

typedef enum {
  STEP_ALL,
  STEP_UNDOMINATED,
  STEP_CANONICAL,
  N_STEPS,
} Step;

typedef struct {
  UpExhibit exhibit;
  UpCensus *census;
  guint sets[2][SIDE]; /* of the rows and of the columns, by UpSide */
  bool has_choice;
  guint chosen;
} FormGrid;

/* The day before has one value of each outcome. Counting in binary, with the option that a player
 * likes best as the highest bit, brings together the sets that differ only in dominated options. */
static void order_sets(FormGrid *self, UpSide side) {
  const UpCensus *census = self->census;
  guint bits[UP_OUTCOME_N + 1] = {[UP_OUTCOME_P] = 1, [UP_OUTCOME_N] = 2};

  bits[side == UP_LEFT ? UP_OUTCOME_L : UP_OUTCOME_R] = 3;
  for (guint set = 0; set < SIDE; set++) {
    guint place = 0;

    for (guint i = 0; i < census->n_older; i++)
      place |= (census->sets[set].members >> i & 1) << bits[census->values[i].outcome];
    self->sets[side][place] = set;
  }
}

static guint form_at(const FormGrid *self, guint row, guint column) {
  return up_census_form_of(self->census, self->sets[UP_LEFT][row], self->sets[UP_RIGHT][column]);
}

static const UpCensusValue *value_of(const FormGrid *self, guint form) {
  return &self->census->values[self->census->value_of[form]];
}

static bool is_undominated(const FormGrid *self, guint form) {
  return up_census_options(self->census, form, UP_LEFT)->is_antichain &&
         up_census_options(self->census, form, UP_RIGHT)->is_antichain;
}

static bool is_shown(const FormGrid *self, guint form) {
  const Step step = up_exhibit_step(&self->exhibit);

  return step == STEP_ALL || (step == STEP_UNDOMINATED && is_undominated(self, form)) ||
         value_of(self, form)->canonical == form;
}

static bool find_form(const UpCensus *census, const char *word, guint *found) {
  guint value = 0;

  if (up_census_find_value(census, word, &value)) {
    *found = census->values[value].canonical;
    return true;
  }
  for (*found = 0; *word != '\0' && *found < census->n_forms; ++*found) {
    g_autoptr(UpForm) literal = up_census_literal(census, *found);
    g_autofree char *name = up_word_for(literal);

    if (g_str_equal(name, word))
      return true;
  }
  return false;
}

static UpMaths *tell_step(const FormGrid *self) {
  static const char *const patterns[] = {
      [STEP_ALL] = N_("Each player may have any set of the $1 values born by day 1 as options. "
                      "That makes $2 forms, but they have only $3 values between them."),
      [STEP_UNDOMINATED] = N_("An option can go if its owner has another that is at least as good. "
                              "That leaves $4 sets for each player, and $5 forms, which still have "
                              "all $3 values."),
      [STEP_CANONICAL] = N_("Bypassing the reversible options too leaves $3 forms, one for each "
                            "value. These are the canonical forms."),
  };
  const UpCensus *census = self->census;

  return up_sentence(_(patterns[up_exhibit_step(&self->exhibit)]), up_say_count(census->n_older),
                     up_say_count(census->n_forms), up_say_count(census->n_values),
                     up_say_count(census->n_antichains),
                     up_say_count((guint64)census->n_antichains * census->n_antichains), NULL);
}

static UpMaths *tell_choice(const FormGrid *self) {
  const UpCensus *census = self->census;
  const UpCensusValue *value = value_of(self, self->chosen);
  g_autoptr(UpForm) literal = up_census_literal(census, self->chosen);

  UpMaths *count = up_sentence(
      ngettext("Of the $2 forms, only one has the value $3, and there are $4 values in all.",
               "Of the $2 forms, $1 have the value $3, and there are $4 values in all.",
               value->n_forms),
      up_say_count(value->n_forms), up_say_count(census->n_forms), up_say_form(value->form),
      up_say_count(census->n_values), NULL);
  const char *pattern = value->canonical == self->chosen ? _("$2 is in canonical form. $3")
                        : is_undominated(self, self->chosen)
                            ? _("$1 has a reversible option, and simplifies to $2. $3")
                            : _("$1 has a dominated option, and simplifies to $2. $3");

  return up_sentence(pattern, up_say_form(literal), up_say_census_form(census, value->canonical),
                     count, NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  FormGrid *self = (FormGrid *)exhibit;

  self->census = up_census_new(call->worker, DAY);
  if (self->census == NULL)
    return false;
  g_assert(self->census->n_sets == SIDE);
  order_sets(self, UP_LEFT);
  order_sets(self, UP_RIGHT);
  exhibit->n_steps = N_STEPS;

  self->has_choice = find_form(self->census, up_choice_of(exhibit), &self->chosen);
  exhibit->sentence = self->has_choice && up_exhibit_step(exhibit) == STEP_ALL ? tell_choice(self)
                                                                               : tell_step(self);
  if (self->has_choice) {
    g_autoptr(UpForm) literal = up_census_literal(self->census, self->chosen);

    exhibit->spotlight = up_item(0, self->chosen);
    g_ptr_array_add(exhibit->offers, up_offer_simplification(literal));
    g_ptr_array_add(exhibit->offers, up_offer_clear(exhibit));
  }
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const FormGrid *self = (const FormGrid *)exhibit;
  g_autoptr(UpForm) literal = up_census_literal(self->census, part->index);
  g_autofree char *word = up_word_for(literal);

  if (!self->has_choice || part->index != self->chosen)
    g_ptr_array_add(
        offers, up_offer_choice(exhibit,
                                up_sentence(_("Show the Forms of $1"),
                                            up_say_form(value_of(self, part->index)->form), NULL),
                                word));
  g_ptr_array_add(offers, up_offer_simplification(literal));
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const FormGrid *self = (const FormGrid *)exhibit;

  return up_sentence("$1. $2", up_say_census_form(self->census, part->index),
                     up_maths_new_word(up_outcome_verdict(value_of(self, part->index)->outcome)),
                     NULL);
}

static UpRect cell_at(guint row, guint column) {
  return (UpRect){column * CELL.width, row * CELL.height, CELL.width, CELL.height};
}

static UpRole tint_of(UpOutcome outcome) {
  static const UpRole tints[] = {[UP_OUTCOME_P] = UP_ROLE_PAPER,
                                 [UP_OUTCOME_L] = UP_ROLE_TINT + 3,
                                 [UP_OUTCOME_R] = UP_ROLE_TINT + 5,
                                 [UP_OUTCOME_N] = UP_ROLE_TINT};

  return tints[outcome];
}

/* Without its outer braces, as the books write it where room is short. */
static UpLabel *type_value(UpForm *value) {
  g_autoptr(UpMaths) whole = up_say_form(value);
  const guint n_braces = value->kind == UP_FORM_BRACES;
  UpMathsBuilder *builder = up_maths_builder_new();

  for (guint i = n_braces; i + n_braces < whole->n_tokens; i++)
    up_maths_add_token(builder, &whole->tokens[i]);
  return up_type_maths(up_maths_builder_finish(builder), TYPE);
}

static void add_cell(const FormGrid *self, UpSketch *sketch, guint row, guint column) {
  const guint form = form_at(self, row, column);
  const UpCensusValue *value = value_of(self, form);
  const bool is_lit = self->has_choice && value == value_of(self, self->chosen);
  const UpRect cell = cell_at(row, column);
  const UpRole fill = is_lit             ? UP_ROLE_HIGHLIGHT
                      : self->has_choice ? UP_ROLE_NONE
                                         : tint_of(value->outcome);

  up_sketch_box(sketch, cell, 0, (UpStyle){.fill = fill, .stroke = UP_ROLE_RULE, .width = 0.25});
  if (is_shown(self, form))
    up_sketch_label_within(
        sketch, type_value(value->form), (UpRect){cell.x + 3, cell.y, cell.width - 6, cell.height},
        UP_ANCHOR_CENTRE, self->has_choice && !is_lit ? UP_ROLE_MUTED : UP_ROLE_INK);
  up_sketch_part(sketch, up_item(0, form), cell);
}

/* Between cells whose values differ. */
static void add_borders(const FormGrid *self, UpSketch *sketch, guint row, guint column) {

  const UpCensusValue *value = value_of(self, form_at(self, row, column));
  const UpRect cell = cell_at(row, column);
  const UpPoint corner = {cell.x, cell.y};

  if (row > 0 && value != value_of(self, form_at(self, row - 1, column)))
    up_sketch_line(sketch, corner, (UpPoint){up_rect_right(cell), cell.y}, BORDER_STYLE);
  if (column > 0 && value != value_of(self, form_at(self, row, column - 1)))
    up_sketch_line(sketch, corner, (UpPoint){cell.x, up_rect_bottom(cell)}, BORDER_STYLE);
  if (self->has_choice && form_at(self, row, column) == self->chosen)
    up_sketch_box(sketch, up_rect_grow(cell, -1), 2,
                  (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 2});
}

static UpLabel *type_set(const UpCensus *census, const UpOptionSet *set) {
  UpForm *options[UP_CENSUS_MOST_OPTIONS];
  const guint count = up_census_list(census, set, options);
  UpMathsBuilder *builder = up_maths_builder_new();

  if (count == 0)
    up_maths_add_word(builder, _("none"));
  for (guint i = 0; i < count; i++) {
    g_autoptr(UpMaths) option = up_say_form(options[i]);

    if (i > 0)
      up_maths_add_word(builder, ",");
    up_maths_add_maths(builder, option);
  }
  return up_type_maths(up_maths_builder_finish(builder), TYPE - 1.5);
}

static void add_header(const FormGrid *self, UpSketch *sketch, UpSide side, guint place) {
  const UpOptionSet *set = &self->census->sets[self->sets[side][place]];
  const UpRect room =
      side == UP_LEFT ? (UpRect){-HEADER_WIDTH, place * CELL.height, HEADER_WIDTH - 2, CELL.height}
                      : up_rect_move(cell_at(0, place), (UpPoint){0, -CELL.height - 1});
  const bool is_dropped = up_exhibit_step(&self->exhibit) != STEP_ALL && !set->is_antichain;

  if (self->has_choice && set == up_census_options(self->census, self->chosen, side))
    up_sketch_box(sketch, up_rect_grow(room, -1), 3, up_side_box_style(side));
  up_sketch_label_within(sketch, type_set(self->census, set), up_rect_grow(room, -3),
                         side == UP_LEFT ? UP_ANCHOR_RIGHT : UP_ANCHOR_CENTRE,
                         is_dropped ? UP_ROLE_RULE : up_side_role(side));
}

static void add_legend(const FormGrid *self, UpSketch *sketch) {
  static const UpOutcome outcomes[] = {UP_OUTCOME_L, UP_OUTCOME_R, UP_OUTCOME_N, UP_OUTCOME_P};
  UpPoint at = {0, SIDE * CELL.height + 14};
  UpStyle swatch = UP_STYLE_PLAIN;

  if (self->has_choice) {
    swatch.fill = UP_ROLE_HIGHLIGHT;
    up_sketch_key(sketch, at, swatch,
                  up_sentence(_("Forms of $1: $2"), up_say_form(value_of(self, self->chosen)->form),
                              up_say_count(value_of(self, self->chosen)->n_forms), NULL));
  }
  for (guint i = 0; i < G_N_ELEMENTS(outcomes) && !self->has_choice; i++) {
    swatch.fill = tint_of(outcomes[i]);
    at.x = up_sketch_key(sketch, at, swatch, up_sentence(up_outcome_verdict(outcomes[i]), NULL));
  }
  up_sketch_reserve(sketch, up_rect_around(at, 0, 20));
}

static UpFigure *draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const FormGrid *self = (const FormGrid *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  const UpRect grid = {0, 0, SIDE * CELL.width, SIDE * CELL.height};

  for (guint i = 0; i < SIDE * SIDE; i++)
    add_cell(self, sketch, i / SIDE, i % SIDE);
  up_sketch_box(sketch, grid, 0, BORDER_STYLE);
  for (guint i = 0; i < SIDE * SIDE; i++)
    add_borders(self, sketch, i / SIDE, i % SIDE);
  for (guint i = 0; i < 2 * SIDE; i++)
    add_header(self, sketch, i / SIDE, i % SIDE);

  up_sketch_label(sketch, up_type_text(_("Right’s options"), UP_FACE_BOLD, 11),
                  (UpPoint){grid.width / 2, -CELL.height - 8}, UP_ANCHOR_CENTRE, UP_ROLE_RIGHT);
  up_sketch_label_within(sketch,
                         up_label_new_text(_("Left’s\noptions"), UP_FACE_BOLD,
                                           &(UpTypeStyle){.size = 11, .centred = true}),
                         (UpRect){-HEADER_WIDTH, -32, HEADER_WIDTH - 5, 30}, UP_ANCHOR_RIGHT,
                         UP_ROLE_LEFT);
  add_legend(self, sketch);
  return up_sketch_finish(sketch);
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((FormGrid *)exhibit)->census, up_census_unref);
}

const UpExhibitKind up_form_grid_exhibit = {
    .name = "FormGrid",
    .title = N_("Forms Born by Day 2"),
    .hint = N_("Each cell is the form with its row’s options for Left and its column’s for Right. "
               "Click a cell to light all the forms of its value, and again to simplify it."),
    .size = sizeof(FormGrid),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
