/* Suprema and extrapolations, from samples written out. */
#include "engine/chess/infinite/value/supremum.h"
#include "engine/ordinals/expression.h"

/* The values are parted by spaces. */
static GArray *samples_of(const char *values, const guint64 *steps) {
  g_auto(GStrv) words = g_strsplit(values, " ", -1);
  GArray *samples = up_chess_samples_new();

  for (guint i = 0; words[i] != NULL; i++)
    g_array_append_vals(samples, &(UpChessSample){steps[i], up_ordinal_read(words[i], NULL)}, 1);
  return samples;
}

/* Takes the ordinal. NULL stands for unknown. */
static void assert_ordinal(UpOrdinal *owned, const char *expected) {
  g_autoptr(UpOrdinal) found = owned;
  g_autofree char *text = found != NULL ? up_ordinal_to_text(found) : NULL;

  g_assert_cmpstr(text, ==, expected);
}

static void test_supremum(void) {
  static const guint64 steps[UP_LEAST_SAMPLES] = {2, 4, 6, 8, 100};
  static const char *const cases[][2] = {
      {"7 7 7 7 7", "7"},
      {"0 1 2 3 49", "w"},
      {"w*2 w*2+3 w*2+6 w*2+9 w*2+147", "w*3"},
      {"w^2+w+9 w^2+w*2 w^2+w*3+1 w^2+w*4+7 w^2+w*50", "w^2*2"},
      {"5 w^2+w w^2*2 w^2*3 w^2*49", "w^3"},
      {"1 2 3 4 51", NULL},
      {"1 2 3 4 4", NULL},
      {"7 7 7 7 8", NULL},
      {"7 7 8 7 7", NULL},
      {"4 16 36 64 10000", NULL},
      {"98 96 94 92 0", NULL},
      {"w w^2 w^3 w^4 w^50", NULL},
      {"1 2 w 4 50", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GArray) samples = samples_of(cases[i][0], steps);

    assert_ordinal(up_chess_supremum((const UpChessSample *)samples->data, samples->len),
                   cases[i][1]);
  }
}

static void test_extrapolation(void) {
  static const guint64 steps[] = {5, 6, 7};
  static const char *const cases[][2] = {
      {"3 4 5", "998"},    {"w^2+w*5+2 w^2+w*7+2 w^2+w*9+2", "w^2+w*1995+2"},
      {"3 4 6", NULL},     {"5 4 3", NULL},
      {"w w+1 w+2", NULL},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GArray) samples = samples_of(cases[i][0], steps);

    assert_ordinal(up_chess_extrapolate((const UpChessSample *)samples->data, samples->len, 1000),
                   cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/supremum/of-samples", test_supremum);
  g_test_add_func("/supremum/extrapolation", test_extrapolation);
  return g_test_run();
}
