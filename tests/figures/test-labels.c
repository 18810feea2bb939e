#include "tests/figures/fixtures.h"
#include "tests/support/support.h"

static const char *first_latex(const UpLabel *label) {
  return g_array_index(label->lines, UpLabelLine, 0).latex;
}

static void test_values(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][2] = {
      {"-3/4", "${-}\\frac{3}{4}{}$"},
      {"^*", "${\\uparrow}{\\ast}{}$"},
      {"^<2>", "${\\uparrow}{}^{2}{}$"},
      {"{3||2|1}", "$\\{3\\,{\\vert}\\mkern-1mu{\\vert}\\,2\\,{\\vert}\\,1\\}{}$"},
      {"Nim(12345678901)", "${\\ast}12\\,345\\,678\\,901{}$"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpSumFacts) facts = fixture_facts(worker, cases[i][0]);
    g_autoptr(UpLabel) label = up_label_new_worth(&facts->worth, false, &(UpTypeStyle){.size = 10});
    g_assert_cmpstr(first_latex(label), ==, cases[i][1]);
    g_assert_false(label->folded);
  }
}

static void test_tiny_needs_no_font(void) {
  g_autoptr(UpLabel) tiny = up_label_new_symbol(UP_SYMBOL_TINY, 10);
  g_autoptr(UpLabel) miny = up_label_new_symbol(UP_SYMBOL_MINY, 10);
  g_assert_cmpuint(tiny->runs->len + miny->runs->len, ==, 0);
  g_assert_cmpfloat(tiny->ink.height, >, 2 * miny->ink.height);
}

static void test_wrap_and_fold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSumFacts) facts = fixture_facts(worker, "Clobber(\"xoxo|oxox|xo..\")");
  g_autoptr(UpLabel) row = up_label_new_worth(&facts->worth, false, &(UpTypeStyle){.size = 10});
  for (guint width = 80; width < 400; width += 37) {
    g_autoptr(UpLabel) whole =
        up_label_new_worth(&facts->worth, false, &(UpTypeStyle){10, .width = width});
    g_autoptr(UpLabel) folded =
        up_label_new_worth(&facts->worth, false, &(UpTypeStyle){10, width, .max_lines = 2});
    g_assert_false(whole->folded);
    g_assert_cmpuint(whole->runs->len, ==, row->runs->len);
    g_assert_cmpfloat(whole->box.width, <=, width);
    g_assert_true(folded->folded);
    g_assert_cmpuint(folded->lines->len, ==, 2);
    g_assert_cmpfloat(folded->box.width, <=, width + 2);
  }
}

static void assert_number(mpq_srcptr number, const char *latex) {
  g_autoptr(UpLabel) label = up_label_new_number(NULL, number, 6, 10);
  g_assert_cmpstr(first_latex(label), ==, latex);
}

static void test_long_numbers(void) {
  static const char *const cases[][2] = {
      {"999999", "$999999{}$"},
      {"1000000000000", "$10{}^{12}{}$"},
      {"-500000000001", "${-}5\\mkern1mu{\\cdot}\\mkern1mu10{}^{11}\\:{-}\\:1{}$"},
      {"36893488147419103231/2", "$2{}^{64}\\:{-}\\:\\frac{1}{2}{}$"},
      {"-3/1099511627776", "${-}3\\mbox{/}2{}^{40}{}$"},
      {"1099511627777/1099511627776", "$1\\:{+}\\:1\\mbox{/}2{}^{40}{}$"},
      {"87654321", "$87\\,654\\,321{}$"},
  };
  mpq_t number;
  mpq_init(number);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    mpq_set_str(number, cases[i][0], 10);
    assert_number(number, cases[i][1]);
  }
  mpq_set_ui(number, 1, 1);
  mpq_mul_2exp(number, number, 1000);
  assert_number(number, "$2{}^{1000}{}$");
  mpq_clear(number);
}

static void test_text_is_plain(void) {
  UpTypeStyle style = {.size = 10};
  g_autoptr(UpLabel) marked = up_label_new_text("<b>50%</b> & $x_1$ é", UP_FACE_TEXT, &style);
  g_autoptr(UpLabel) foreign = up_label_new_text("игра", UP_FACE_TEXT, &style);
  g_assert_cmpstr(first_latex(marked), ==,
                  "\\textless{}b\\textgreater{}50\\%\\textless{}/b\\textgreater{} \\& "
                  "\\$x\\_1\\$ \\'{e}");
  g_assert_null(first_latex(foreign));
}

static void test_long_paragraph(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < 10000; i++)
    g_string_append(text, "élan vital ");
  g_autoptr(UpLabel) label =
      up_label_new_text(text->str, UP_FACE_TEXT, &(UpTypeStyle){10, .width = 380});
  g_assert_cmpfloat(label->box.width, <=, 380);
  for (guint i = 0; i + 1 < label->lines->len; i++)
    g_assert_cmpfloat(g_array_index(label->lines, UpLabelLine, i).width, >, 340);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/labels/values", test_values);
  test_add_job("/labels/wrap-and-fold", test_wrap_and_fold);
  g_test_add_func("/labels/tiny-needs-no-font", test_tiny_needs_no_font);
  g_test_add_func("/labels/long-numbers", test_long_numbers);
  g_test_add_func("/labels/text-is-plain", test_text_is_plain);
  g_test_add_func("/labels/long-paragraph", test_long_paragraph);
  return g_test_run();
}
