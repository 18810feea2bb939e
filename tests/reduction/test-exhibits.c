#include "engine/language/evaluate.h"
#include "engine/search/solve.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"

#define ASPECT 1.8

static const char *const figures[] = {
    "Simplification({^,*|^,0})",
    "Simplification({-1,{0|0},{2|{0|}},0|{|},{1|3}})",
    "Simplification({1,2,3,4,5,6,7,8,9,10,11,12|{0||0|-2},v*})",
    "Simplification(Domineering(2,2))",
    "Simplification(Domineering(3,4))",
    "Simplification(Amazons(\"x...|....|..o.\"))",
    "Simplification(^ + *)",
    "Simplification({{5|*2000}|*})",
    "Simplification({123456789012345678901234567891/1024,1,2|-1/1125899906842624,3})",
    "Simplification(Sum())",
    "Simplification(*1000000)",
    "Simplification({*1000000|*999999})",
    "Comparison(Domineering(2,3), Clobber(\"xxo\"))",
    "Comparison(^, 1/1024)",
    "Comparison(Sum(), 0)",
    "Comparison(64 * Clobber(\"xo\"), Tiny(2))",
};

static UpExhibit *compute(UpWorker *worker, const UpResult *figure, const UpSettings *settings) {
  g_autoptr(GError) error = NULL;
  UpExhibit *exhibit = up_exhibit_compute(&(UpExhibitCall){worker, figure, settings, NULL}, &error);

  g_assert_no_error(error);
  return exhibit;
}

static UpExhibit *show(UpWorker *worker, const char *text, guint step) {
  g_autoptr(UpEvaluation) read = up_evaluate(worker, &(UpRequest){text, .length = -1}, NULL);
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) settings = up_settings_with_step(plain, step);

  return compute(worker, read->result, settings);
}

static void assert_sentence(const UpExhibit *exhibit, const char *pattern) {
  g_autofree char *text = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);

  if (!g_pattern_match_simple(pattern, text))
    g_error("“%s” is not “%s”", text, pattern);
}

static void test_sentences(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *figure;
    guint step;
    const char *pattern;
  } cases[] = {
      {"Simplification({^,*|^,0})", 1,
       "Right’s option ↑ is dominated: its sibling 0 is better for Right, since 0 < ↑.*"},
      {"Simplification({^,*|^,0})", 2,
       "Left’s option ↑ is reversible: Right * to ∗, * since G > ∗. * from there: 0."},
      {"Simplification({^,*|^,0})", 3, "*canonical form. It is called ↑∗ (up-star). Every order*"},
      {"Simplification({{1,1|0}|-5})", 1,
       "In {1,*1*0}, Left’s option 1 is dominated: * is equal to it*"},
      {"Simplification({1/4|1})", 1, "By the simplicity rule, {¼*1} is ½:*"},
      {"Simplification({0||0|-2})", 1, "*It is called ⧾₂ (a tiny).*"},
      {"Simplification(Domineering(3,3))", 0, "*each option stands for its value.*"},
      {"Simplification(Domineering(3,3))", 1, "*its sibling 1 (after b3-b2)*with 4 more*"},
      {"Simplification(*1000000)", 0, "G is in canonical form already*"},
      {"Simplification(Nim(5000))", 0, "A player has more than 1024 options*"},
      {"Comparison(^, *)", 0, "To see why G ? H*"},
      {"Comparison(1, 0)", 1, "Left wins moving first, by the move from 1 to 0 in G.*"},
      {"Comparison(1, 0)", 2, "Right has no move*"},
      {"Comparison(*, *)", 2, "Right loses moving first*is met by*"},
      {"Comparison(v, 0)", 3, "Right wins G − H whoever starts, so G < H*"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpExhibit) exhibit = show(worker, cases[i].figure, cases[i].step);

    assert_sentence(exhibit, cases[i].pattern);
  }
}

/* Returns how many offers are of play. */
static guint check_doubters_lose(UpWorker *worker, const UpExhibit *exhibit) {
  guint count = 0;

  for (guint i = 0; i < exhibit->offers->len; i++) {
    const UpOffer *offer = exhibit->offers->pdata[i];

    if (offer->play) {
      g_assert_cmpint(up_solve_wins_first(worker, offer->opened->sum, offer->first), !=,
                      offer->user == offer->first);
      g_assert_nonnull(offer->challenge);
      count++;
    } else if (offer->opened != NULL) {
      g_autoptr(UpSettings) settings = up_settings_new();
      g_autoptr(UpExhibit) opened = compute(worker, offer->opened, settings);

      g_assert_cmpstr(opened->kind->name, ==, "Comparison");
    }
  }
  return count;
}

typedef struct {
  const UpFigure *figure;
  GArray *rects;
} Survey;

static void check_part(const UpPart *part, UpRect rect, gpointer data) {
  const Survey *survey = data;
  g_autofree char *description = up_figure_describe(survey->figure, part);

  g_assert_nonnull(description);
  for (guint i = 0; i < survey->rects->len; i++)
    g_assert_false(up_rect_meets(rect, g_array_index(survey->rects, UpRect, i)));
  g_array_append_val(survey->rects, rect);
}

/* It fits a small screen, all its ink is inside it, and its parts are apart and described. */
static void check_drawing(const UpFigure *figure) {
  const UpRect whole = {0, 0, figure->size.width, figure->size.height};
  const UpRect ink = up_figure_ink(figure);
  g_autoptr(GArray) rects = g_array_new(FALSE, FALSE, sizeof(UpRect));

  g_assert_cmpfloat(whole.width, <, 940);
  g_assert_cmpfloat(whole.height, <, 500);
  g_assert_true(up_rect_contains(up_rect_grow(whole, 1), (UpPoint){ink.x, ink.y}));
  g_assert_true(
      up_rect_contains(up_rect_grow(whole, 1), (UpPoint){up_rect_right(ink), up_rect_bottom(ink)}));
  up_figure_list_parts(figure, whole, check_part, &(Survey){figure, rects});
  g_assert_cmpuint(rects->len, >, 0);
}

static void test_every_step(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint i = 0; i < G_N_ELEMENTS(figures); i++) {
    UpSize size = {0, 0};

    g_test_message("%s", figures[i]);
    for (guint step = 0, n_steps = 1; step < n_steps; step++) {
      g_autoptr(UpExhibit) exhibit = show(worker, figures[i], step);
      g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, ASPECT);

      n_steps = exhibit->n_steps;
      size = step == 0 ? figure->size : size;
      g_assert_cmpfloat_with_epsilon(figure->size.width, size.width, 1e-6);
      g_assert_cmpfloat_with_epsilon(figure->size.height, size.height, 1e-6);
      check_drawing(figure);
      g_assert_cmpuint(check_doubters_lose(worker, exhibit), >=, step > 0);
    }
  }
}

static void test_paper_wastes_no_room(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) strike = show(worker, "Simplification({^,*|^,0})", 1);
  g_autoptr(UpExhibit) bypass = show(worker, "Simplification({^,*|^,0})", 2);
  g_autoptr(UpFigure) shallow = strike->kind->draw(strike, 0);
  g_autoptr(UpFigure) deep = bypass->kind->draw(bypass, 0);

  g_assert_cmpfloat(shallow->size.height, <, deep->size.height);
  check_drawing(shallow);
}

/* Takes the exhibit, and does what a click on the part does. */
static UpExhibit *click(UpWorker *worker, UpExhibit *owned, guint index) {
  g_autoptr(UpExhibit) exhibit = owned;
  g_autoptr(GPtrArray) offers =
      up_exhibit_offers_at(exhibit, &(UpPart){UP_PART_ITEM, .index = index});
  const UpOffer *first = offers->pdata[0];
  g_autoptr(UpSettings) fresh = up_settings_new();

  return first->opened != NULL ? compute(worker, first->opened, fresh)
                               : compute(worker, exhibit->figure, first->settings);
}

static void test_choosing(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) exhibit = click(worker, show(worker, "Simplification({^,*|^,0})", 0), 1);

  assert_sentence(exhibit, "Left’s option ↑ is reversible*");
  exhibit = click(worker, exhibit, 3);
  assert_sentence(exhibit, "Right’s option ↑ is dominated*");
  exhibit = click(worker, exhibit, 0);
  assert_sentence(exhibit, "*↑∗*yours at step 4, and the usual one at step 4.");
  g_assert_cmpstrv(exhibit->settings->choices,
                   ((const char *const[]){"2:bypass:L1", "3:strike:R1", "4:name:G", NULL}));

  g_autoptr(UpSettings) start = up_settings_with_step(exhibit->settings, 0);
  g_autoptr(UpExhibit) again = click(worker, compute(worker, exhibit->figure, start), 3);
  g_assert_cmpstrv(again->settings->choices, ((const char *const[]){"2:strike:R1", NULL}));
}

static void test_opening_an_option(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) option =
      click(worker, show(worker, "Simplification(Domineering(3,3))", UP_LAST_STEP), 1);
  g_autoptr(UpSum) expected = fixture_sum(worker, "Domineering(\".#.|.#.|...\")");

  g_assert_cmpstr(option->kind->name, ==, "Simplification");
  g_assert_cmpuint(option->n_steps, >, 1);
  g_assert_cmpuint(up_solve_value(worker, option->figure->items[0]->sum), ==,
                   up_solve_value(worker, expected));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/reduction/sentences", test_sentences);
  test_add_job("/reduction/every-step", test_every_step);
  test_add_job("/reduction/paper", test_paper_wastes_no_room);
  test_add_job("/reduction/choosing", test_choosing);
  test_add_job("/reduction/opening-an-option", test_opening_an_option);
  return g_test_run();
}
