/* Writes tokens of mathematics as text, one at a time. Private to the language. */
#pragma once

#include "engine/language/maths.h"

typedef struct {
  UpNotation notation;
  GString *text;
  const char *const *small_digits; /* while inside a script that Unicode raises or lowers */
} UpWriter;

void up_writer_put(UpWriter *writer, const UpMathsToken *token);

/* The decimal digits of the integer's magnitude. */
char *up_digits(mpz_srcptr integer);

/* Leaves at most `limit` characters, the last of which are an ellipsis if any were removed. */
void up_text_shorten(GString *text, UpNotation notation, guint limit);
