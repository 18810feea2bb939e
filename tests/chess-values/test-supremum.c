#include "engine/chess/infinite/value/supremum.h"
#include "engine/ordinals/expression.h"

/* At the distances 1 to 4, and then 100. */
static GArray *samples_of(const char *values) {
  g_auto(GStrv) texts = g_strsplit(values, " ", -1);
  GArray *samples = up_chess_samples_new();

  for (guint i = 0; texts[i] != NULL; i++) {
    const UpChessSample sample = {i < 4 ? i + 1 : 100, up_ordinal_read(texts[i], NULL)};

    g_array_append_val(samples, sample);
  }
  return samples;
}

static void assert_ordinal(UpOrdinal *owned, const char *expected) {
  g_autoptr(UpOrdinal) value = owned;
  g_autofree char *text = value != NULL ? up_ordinal_to_text(value) : NULL;

  g_assert_cmpstr(text, ==, expected);
}

static void test_supremum(void) {
  static const char *const cases[][2] = {
      {"7 7 7 7 7", "7"},
      {"0 1 2 3 99", "w"},
      {"w+2 w+4 w+6 w+8 w+200", "w*2"},
      {"w+5 w*2 w*3+9 w*4+1 w*100", "w^2"},
      {"w^2*3+w w^2*3+w*2 w^2*3+w*3 w^2*3+w*4 w^2*3+w*100", "w^2*4"},
      {"w^3+5 w^3+w w^3+w*2 w^3+w*3 w^3+w*99", "w^3+w^2"},
      {"1 2 3 4 50", NULL},
      {"1 4 9 16 10000", NULL},
      {"100 99 98 97 1", NULL},
      {"7 7 7 7 8", NULL},
      {"w 2 3 4 100", NULL},
      {"w+1 w+2 w+3 w+4 w", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GArray) samples = samples_of(cases[i][0]);

    assert_ordinal(up_chess_supremum((const UpChessSample *)samples->data, samples->len),
                   cases[i][1]);
  }
}

static void test_extrapolation(void) {
  static const char *const cases[][2] = {
      {"3 5 7", "2001"},   {"w+4 w*2+4 w*3+4", "w*1000+4"}, {"3 5 8", NULL}, {"9 8 7", NULL},
      {"w w+1 w+2", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GArray) samples = samples_of(cases[i][0]);

    assert_ordinal(up_chess_extrapolate((const UpChessSample *)samples->data, samples->len, 1000),
                   cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/supremum/samples", test_supremum);
  g_test_add_func("/supremum/extrapolation", test_extrapolation);
  return g_test_run();
}
