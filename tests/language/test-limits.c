/* Text and values at the limits, and beyond them. */
#include "tests/language/ask.h"
#include "tests/support/support.h"

#include <string.h>

static char *nest(const char *before, const char *middle, const char *after, guint times) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < times; i++)
    g_string_append(text, before);
  g_string_append(text, middle);
  for (guint i = 0; i < times; i++)
    g_string_append(text, after);
  return g_string_free(text, FALSE);
}

static UpForm *form_of_braces(UpForm *owned, guint copies) {
  g_autoptr(UpForm) inner = owned;
  UpForm *options[] = {inner, inner};

  return up_form_new_braces(options, copies, options, copies - 1);
}

static UpForm *tower(guint height, guint copies) {
  UpForm *form = up_form_new_number_up_star(NULL, 0, 1);

  for (guint i = 0; i < height; i++)
    form = form_of_braces(form, copies);
  return form;
}

static void test_nesting(void) {
  static const char *const nests[][3] = {{"{1|", "0", "}"},  {"(", "1", ")"},    {"[", "1", "]"},
                                         {"-", "1", ""},     {"", "1", ".Mean"}, {"+-(", "1", ")"},
                                         {"{0|-", "0", "}"}, {"{0|1+", "0", "}"}};
  g_autoptr(UpEngine) engine = test_engine_new(1);

  for (gsize i = 0; i < G_N_ELEMENTS(nests); i++) {
    g_autofree char *deepest = nest(nests[i][0], nests[i][1], nests[i][2], TEST_NESTING);
    g_autofree char *beyond = nest(nests[i][0], nests[i][1], nests[i][2], UP_LIMIT_NESTING + 1);
    g_autoptr(UpResult) result = ask_result(engine, deepest, false);
    g_autofree char *printed = up_result_to_text(result, UP_NOTATION_ASCII, NULL);
    UpRequest request = {.text = beyond, .length = -1};
    g_autoptr(GError) error = NULL;

    g_assert_nonnull(printed);
    if (!TEST_REACHES_NESTING_LIMIT)
      continue;
    g_assert_null(ask(engine, &request, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  }
}

static void test_deep_value(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autofree char *typed = nest("{1|", "0", "}", TEST_NESTING);
  g_autoptr(UpResult) value = ask_result(engine, typed, true);
  g_autofree char *ascii = up_form_to_text(value->form, UP_NOTATION_ASCII, NULL);

  g_assert_cmpuint(value->form->depth, ==, TEST_NESTING);
  for (UpNotation notation = UP_NOTATION_ASCII; notation <= UP_NOTATION_LATEX; notation++) {
    g_autofree char *text = up_form_to_text(value->form, notation, NULL);
    g_autofree char *call = g_strdup_printf("CanonicalForm(%s)", text);
    g_autofree char *again = ask_text(engine, call);

    g_assert_cmpstr(again, ==, ascii);
  }
}

static void test_unprintable(void) {
  g_autoptr(UpForm) deep = tower(UP_LIMIT_NESTING + 1, 1);
  g_autoptr(UpForm) wide = tower(200, 2);
  UpForm *forms[] = {deep, wide};

  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(UpMaths) maths = up_form_to_maths(forms[i], 100);
    g_autofree char *start = up_maths_to_text(maths, UP_NOTATION_UNICODE);

    g_assert_null(up_form_to_text(forms[i], UP_NOTATION_ASCII, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
    g_assert_true(maths->cut);
    g_assert_cmpint(g_utf8_strlen(start, -1), <=, 101);
    g_assert_true(g_str_has_suffix(start, "…"));
  }
}

static void test_folding_a_fraction(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(UpResult) value = ask_result(engine, "715827883/1073741824", true);
  g_autoptr(UpMaths) maths = up_form_to_maths(value->form, 11);
  g_autofree char *text = up_maths_to_text(maths, UP_NOTATION_UNICODE);

  g_assert_cmpstr(text, ==, "7158…/1073…");
}

static void test_folding(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(UpResult) value = ask_result(engine, "{123456789/1024Tiny(3/2)|-1Miny(12)}", true);
  g_autofree char *whole = up_form_to_text(value->form, UP_NOTATION_UNICODE, NULL);
  guint length = g_utf8_strlen(whole, -1);

  for (guint limit = 1; limit <= length; limit++) {
    g_autoptr(UpMaths) maths = up_form_to_maths(value->form, limit);
    g_autofree char *text = up_form_to_short_text(value->form, UP_NOTATION_UNICODE, limit);
    g_autofree char *start = g_utf8_substring(whole, 0, limit - 1);
    g_autofree char *folded = g_strconcat(start, "…", NULL);
    int open_scripts = 0;

    g_assert_cmpint(maths->cut, ==, limit < length);
    g_assert_cmpstr(text, ==, limit < length ? folded : whole);
    for (guint i = 0; i < maths->n_tokens; i++)
      open_scripts += (maths->tokens[i].kind == UP_MATHS_SUBSCRIPT) -
                      (maths->tokens[i].kind == UP_MATHS_END_SCRIPT);
    g_assert_cmpint(open_scripts, ==, 0);
  }
}

static void test_numbers(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autofree char *largest = nest("", "2", "0", 19728); /* 2^65536 is 2.003… × 10^19728 */
  g_autofree char *beyond = nest("", "3", "0", 19728);
  g_autofree char *doubled = g_strdup_printf("2·%s", largest);
  g_autofree char *printed = ask_text(engine, largest);

  g_assert_cmpstr(printed, ==, largest);
  assert_refused(engine, beyond, -1, UP_ERROR_LIMIT, 1);
  assert_refused(engine, doubled, -1, UP_ERROR_LIMIT, 2);
}

static void test_bytes(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autofree char *spaces = g_strnfill(UP_LIMIT_TEXT_BYTES + 1, ' ');

  assert_refused(engine, spaces, -1, UP_ERROR_LIMIT, 1);
  assert_refused(engine, "↑+\xff", -1, UP_ERROR_INPUT, 3);
  assert_refused(engine, "↑\xe2\x86", -1, UP_ERROR_INPUT, 2);
  assert_refused(engine, "1\0+1", 4, UP_ERROR_INPUT, 2);
  assert_refused(engine, "", -1, UP_ERROR_INPUT, 1);
}

static void test_long_sum(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autofree char *text = nest("1+", "1", "", 99999);
  g_autoptr(UpResult) position = ask_result(engine, text, false);
  g_autofree char *printed = ask_text(engine, text);

  g_assert_cmpuint(position->sum->n_terms, ==, 100000);
  g_assert_cmpstr(printed, ==, "100000");
}

static void test_tree_is_charged(void) {
  g_autoptr(UpEngine) engine = up_engine_new(1, 8 << 20, NULL);
  g_autofree char *text = nest("0+", "0", "", 1000000);

  assert_refused(engine, text, -1, UP_ERROR_MEMORY, 0);

  g_autofree char *next = ask_text(engine, "1+1");
  g_assert_cmpstr(next, ==, "2");
}

/* Each text is short, and what it makes is not. */
static void test_copies_are_charged(void) {
  g_autoptr(UpEngine) engine = up_engine_new(1, 8 << 20, NULL);
  g_autofree char *number = nest("", "1", "0", 19000);
  g_autofree char *options = g_strdup_printf("Size(LeftOptions(%s*5000))", number);
  g_autofree char *boards = nest("Domineering(64,64)+", "0", "", 3000);
  g_autofree char *deep = nest("{1|", "0", "}", 200);
  g_autofree char *negatives = g_strdup_printf("-(-(-(-(-(64·%s)))))", deep);
  const char *const texts[] = {options, boards, negatives};

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_refused(engine, texts[i], -1, UP_ERROR_MEMORY, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/limits/nesting", test_nesting);
  g_test_add_func("/limits/deep-value", test_deep_value);
  g_test_add_func("/limits/unprintable", test_unprintable);
  g_test_add_func("/limits/folding", test_folding);
  g_test_add_func("/limits/folding-a-fraction", test_folding_a_fraction);
  g_test_add_func("/limits/numbers", test_numbers);
  g_test_add_func("/limits/bytes", test_bytes);
  g_test_add_func("/limits/long-sum", test_long_sum);
  g_test_add_func("/limits/tree-is-charged", test_tree_is_charged);
  g_test_add_func("/limits/copies-are-charged", test_copies_are_charged);
  return g_test_run();
}
