/* Whatever is printed reads back as itself, and whatever is typed gets an answer or an error. */
#include "engine/games/registry.h"
#include "engine/language/names.h"
#include "engine/rules/literal.h"
#include "tests/language/ask.h"

#include <string.h>

#define PICK(random, choices) ((choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))])

static void write_atom(GString *text, GRand *random) {
  static const char *const numbers[] = {
      "",    "",     "",    "0",    "1",  "-1",   "2",
      "1/2", "-3/4", "5/4", "-7/8", "12", "3/16", "-123456789012345678901234567890"};
  static const char *const smalls[] = {
      "",         "",          "",         "^",           "v",       "^^",   "vv",
      "^3",       "v12",       "^<2>",     "v<3>",        "^[2]",    "v[3]", "Tiny(2)",
      "Miny(12)", "Tiny(1/2)", "Miny(1*)", "Tiny({2|1})", "Miny(1^)"};
  static const char *const stars[] = {"", "", "*", "*2", "*3"};
  gsize before = text->len;

  g_string_append(text, PICK(random, numbers));
  const char *small = PICK(random, smalls);
  bool word = g_ascii_isupper(*small);
  g_string_append(text, small);
  g_string_append(text, word ? "" : PICK(random, stars));
  g_string_append(text, text->len == before ? "0" : "");
}

static void write_form(GString *text, GRand *random, guint depth);

static void write_options(GString *text, GRand *random, guint depth) {
  static const guint counts[] = {0, 1, 1, 1, 1, 2, 3};
  guint count = PICK(random, counts);

  for (guint i = 0; i < count; i++) {
    g_string_append(text, i > 0 ? "," : "");
    write_form(text, random, depth - 1);
  }
}

static void write_form(GString *text, GRand *random, guint depth) {
  int shape = depth > 0 ? g_rand_int_range(random, 0, 8) : 0;

  if (shape < 2) {
    write_atom(text, random);
    return;
  }
  g_string_append(text, shape == 2 ? "+-{" : shape == 3 ? "-{" : "{");
  write_options(text, random, depth);
  if (shape > 2) {
    g_string_append_c(text, '|');
    write_options(text, random, depth);
  }
  g_string_append_c(text, '}');
}

static char *random_form(GRand *random) {
  GString *text = g_string_new(NULL);

  write_form(text, random, g_rand_int_range(random, 0, 6));
  return g_string_free(text, FALSE);
}

static void assert_same_form(const UpForm *a, const UpForm *b) {
  g_assert_cmpint(a->kind, ==, b->kind);
  g_assert_true(mpq_equal(a->number, b->number));
  g_assert_cmpint(a->ups, ==, b->ups);
  g_assert_cmpuint(a->nimber, ==, b->nimber);
  if (a->argument != NULL)
    assert_same_form(a->argument, b->argument);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT && a->kind == UP_FORM_BRACES; side++) {
    g_assert_cmpuint(a->n_listed[side], ==, b->n_listed[side]);
    for (guint32 i = 0; i < a->n_listed[side]; i++)
      assert_same_form(a->listed[side][i], b->listed[side][i]);
  }
}

/* As a value if `resolve` is set, and otherwise literally. */
static void check_read_back(UpEngine *engine, const char *typed, bool resolve) {
  g_autoptr(UpResult) first = ask_result(engine, typed, resolve);
  UpForm *form = up_position_form(first->sum->terms[0]);

  for (UpNotation notation = UP_NOTATION_ASCII; notation <= UP_NOTATION_LATEX; notation++) {
    g_autofree char *text = up_form_to_text(form, notation, NULL);
    g_autoptr(UpResult) second = ask_result(engine, text, resolve);
    g_autofree char *again = up_sum_to_text(second->sum, NULL);
    g_autofree char *ascii = up_sum_to_text(first->sum, NULL);
    g_autoptr(UpMaths) maths = up_form_to_maths(form, G_MAXINT);
    g_autofree char *typeset = up_maths_to_text(maths, notation);

    g_assert_cmpstr(again, ==, ascii);
    g_assert_cmpuint(second->sum->n_terms, ==, 1);
    assert_same_form(form, up_position_form(second->sum->terms[0]));
    g_assert_cmpstr(typeset, ==, text);
    g_assert_false(maths->cut);
  }
}

static void test_forms(gconstpointer resolve) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint i = 0; i < 500; i++) {
    g_autofree char *typed = random_form(random);

    check_read_back(engine, typed, resolve != NULL);
  }
}

/* The reader takes a short cut to a typed value, which must agree with solving the literal form. */
static void test_short_cut(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (guint i = 0; i < 300; i++) {
    g_autofree char *typed = random_form(random);
    g_autofree char *through_form = g_strdup_printf("CanonicalForm(%s)", typed);
    g_autofree char *direct = ask_text(engine, typed);
    g_autofree char *solved = ask_text(engine, through_form);

    g_assert_cmpstr(direct, ==, solved);
  }
}

static gpointer read_sum(UpWorker *worker, gpointer text, GError **error) {
  return up_read_sum(worker, text, error);
}

static UpSum *ask_sum(UpEngine *engine, const char *text, GError **error) {
  UpJobSpec spec = {
      .run = read_sum, .data = (gpointer)text, .free_result = (GDestroyNotify)up_sum_unref};

  return up_engine_run(engine, &spec, error);
}

static UpPosition *random_term(UpEngine *engine, GRand *random) {
  guint n_rulesets = g_strv_length((char **)up_rulesets());

  if (g_rand_int_range(random, 0, 4) == 0)
    return up_ruleset_example(up_rulesets()[g_rand_int_range(random, 0, (gint32)n_rulesets)]);

  g_autofree char *typed = random_form(random);
  g_autoptr(UpResult) result = ask_result(engine, typed, false);
  return up_position_ref(result->sum->terms[0]);
}

static void test_sums(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint i = 0; i < 200; i++) {
    g_autoptr(GPtrArray) terms = g_ptr_array_new_with_free_func((GDestroyNotify)up_position_unref);

    while (terms->len < i % 5)
      g_ptr_array_add(terms, random_term(engine, random));

    g_autoptr(UpSum) sum = up_sum_new((UpPosition *const *)terms->pdata, terms->len);
    g_autofree char *text = up_sum_to_text(sum, NULL);
    g_autoptr(UpSum) read = ask_sum(engine, text, NULL);
    g_assert_nonnull(read);
    g_assert_cmpuint(read->n_terms, ==, sum->n_terms);
    for (guint term = 0; term < sum->n_terms; term++) {
      g_autofree char *before = up_position_to_text(sum->terms[term], NULL);
      g_autofree char *after = up_position_to_text(read->terms[term], NULL);

      g_assert_cmpstr(before, ==, after);
    }
  }
}

static void test_only_sums(void) {
  static const char *const texts[] = {"G := 1", "Outcome(1)", "[1]", "Open(\"a\")", ""};
  g_autoptr(UpEngine) engine = test_engine_new(1);

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(ask_sum(engine, texts[i], &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
}

/* Text that is accepted means what its echo means, and any other gets a column within it. */
static void check_typed(UpEngine *engine, const char *text) {
  g_autoptr(GError) error = NULL;
  UpRequest request = {.text = text, .length = -1, .resolve = true};
  g_autoptr(UpEvaluation) evaluation = ask(engine, &request, &error);

  if (evaluation == NULL) {
    g_assert_cmpuint(up_error_column(error), >=, 1);
    g_assert_cmpuint(up_error_column(error), <=, g_utf8_strlen(text, -1) + 1);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return;
  }

  g_autofree char *printed = up_result_to_text(evaluation->result, UP_NOTATION_ASCII, NULL);
  g_autofree char *echoed = ask_text(engine, evaluation->echo);
  g_assert_cmpstr(printed, ==, echoed);
}

static void test_random_text(void) {
  static const char *const pieces[] = {
      "0", "1",  "2",     "1/2",  "½",     "^",      "v",          "↑",         "*",     "∗",
      "{", "}",  "|",     "||",   ",",     "(",      ")",          "[",         "]",     "+",
      "-", "+-", "·",     " ",    " * ",   ".",      "_",          "²",         "₂",     "<2>",
      "<", "==", "\"",    "$",    "\\",    "\\ast",  "\\frac",     "\\uparrow", "\\mid", "Tiny",
      "⧿", "/",  "{1|0}", "(1*)", ".Mean", "Nim(2)", "\\mathrel{", "\\mathrm{"};
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GRand) random = g_rand_new_with_seed(4);

  for (guint i = 0; i < 6000; i++) {
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint piece = 0; piece <= i % 5; piece++)
      g_string_append(text, PICK(random, pieces));
    check_typed(engine, text->str);
  }
}

static void test_names(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GArray) names = up_names();

  g_assert_cmpuint(names->len, >, 0);
  for (guint i = 0; i < names->len; i++) {
    const UpName *name = &g_array_index(names, UpName, i);
    bool whole = name->kind == UP_NAME_EXAMPLE || name->kind == UP_NAME_CONSTANT;
    UpRequest request = {.text = whole ? name->usage : name->name, .length = -1};
    g_autoptr(GError) error = NULL;
    g_autoptr(UpEvaluation) evaluation = ask(engine, &request, &error);

    g_assert_nonnull(strstr(name->usage, name->name));
    g_assert_cmpstr(name->summary, !=, "");
    if (whole)
      g_assert_no_error(error);
    else
      g_assert_null(strstr(error->message, "not known"));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/read-back/values", "resolve", test_forms);
  g_test_add_data_func("/read-back/literal-forms", NULL, test_forms);
  g_test_add_func("/read-back/short-cut", test_short_cut);
  g_test_add_func("/read-back/sums", test_sums);
  g_test_add_func("/read-back/only-sums", test_only_sums);
  g_test_add_func("/read-back/random-text", test_random_text);
  g_test_add_func("/read-back/names", test_names);
  return g_test_run();
}
