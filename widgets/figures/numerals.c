#include "widgets/figures/numerals.h"

struct UpNumerals {
  UpFace face;
  double size;
  GHashTable *labels;
};

UpNumerals *up_numerals_new(UpFace face, double size) {
  const UpNumerals numerals = {
      face, size, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)up_label_free)};

  return g_memdup2(&numerals, sizeof numerals);
}

void up_numerals_free(UpNumerals *numerals) {
  g_hash_table_unref(numerals->labels);
  g_free(numerals);
}

const UpLabel *up_numeral(UpNumerals *numerals, guint number) {
  UpLabel *label = g_hash_table_lookup(numerals->labels, GUINT_TO_POINTER(number));

  if (label == NULL) {
    g_autofree char *text = g_strdup_printf("%u", number);

    label = up_label_new_text(text, numerals->face, &(UpTypeStyle){.size = numerals->size});
    g_hash_table_insert(numerals->labels, GUINT_TO_POINTER(number), label);
  }
  return label;
}

guint up_numerals_stride(guint length, guint most_marks) {
  guint stride = 1;

  for (guint i = 0; length / stride > most_marks; i++)
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  return stride;
}
