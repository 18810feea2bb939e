/* Labels for whole numbers, each typeset once. They belong to the thread that made them. */
#pragma once

#include "widgets/figures/label.h"

typedef struct UpNumerals UpNumerals;

UpNumerals *up_numerals_new(UpFace face, double size);
void up_numerals_free(UpNumerals *numerals);

/* Borrowed. */
const UpLabel *up_numeral(UpNumerals *numerals, guint number);

/* The least of 1, 2, 5, 10, 20 and so on that makes at most so many marks on an axis. */
guint up_numerals_stride(guint length, guint most_marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpNumerals, up_numerals_free)
