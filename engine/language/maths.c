#include "engine/language/maths.h"

#include "engine/language/notation.h"

struct UpMathsBuilder {
  UpMaths maths; /* first, since the finished builder is the UpMaths */
  GArray *tokens;
  GArray *open_scripts; /* of UpScriptStyle */
  GStringChunk *texts;
};

UpMathsBuilder *up_maths_builder_new(void) {
  UpMathsBuilder *builder = g_atomic_rc_box_new0(UpMathsBuilder);

  builder->tokens = g_array_new(FALSE, FALSE, sizeof(UpMathsToken));
  builder->open_scripts = g_array_new(FALSE, FALSE, sizeof(UpScriptStyle));
  builder->texts = g_string_chunk_new(64);
  return builder;
}

void up_maths_add_token(UpMathsBuilder *builder, const UpMathsToken *token) {
  GArray *open = builder->open_scripts;
  UpMathsToken copy = *token;

  if (copy.text != NULL)
    copy.text = g_string_chunk_insert(builder->texts, copy.text);
  if (copy.denominator != NULL)
    copy.denominator = g_string_chunk_insert(builder->texts, copy.denominator);

  if (copy.kind == UP_MATHS_SUBSCRIPT || copy.kind == UP_MATHS_SUPERSCRIPT) {
    g_array_append_val(open, copy.script);
  } else if (copy.kind == UP_MATHS_END_SCRIPT) {
    g_assert(open->len > 0);
    copy.script = g_array_index(open, UpScriptStyle, open->len - 1);
    g_array_set_size(open, open->len - 1);
  }
  g_array_append_val(builder->tokens, copy);
}

void up_maths_add_symbol(UpMathsBuilder *builder, UpSymbol symbol) {
  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_SYMBOL, .symbol = symbol});
}

void up_maths_add_word(UpMathsBuilder *builder, const char *text) {
  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_WORD, .text = text});
}

void up_maths_add_variable(UpMathsBuilder *builder, const char *text) {
  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_VARIABLE, .text = text});
}

void up_maths_add_rational(UpMathsBuilder *builder, mpq_srcptr number) {
  bool whole = mpz_cmp_ui(mpq_denref(number), 1) == 0;
  g_autofree char *numerator = up_digits(mpq_numref(number));
  g_autofree char *denominator = whole ? NULL : up_digits(mpq_denref(number));

  if (mpq_sgn(number) < 0)
    up_maths_add_symbol(builder, UP_SYMBOL_NEGATIVE);
  up_maths_add_token(builder, &(UpMathsToken){.kind = whole ? UP_MATHS_DIGITS : UP_MATHS_FRACTION,
                                              .text = numerator,
                                              .denominator = denominator});
}

void up_maths_add_maths(UpMathsBuilder *builder, const UpMaths *maths) {
  for (guint i = 0; i < maths->n_tokens; i++)
    up_maths_add_token(builder, &maths->tokens[i]);
  builder->maths.cut |= maths->cut;
}

static void close_scripts(UpMathsBuilder *builder) {
  while (builder->open_scripts->len > 0)
    up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_END_SCRIPT});
}

void up_maths_cut(UpMathsBuilder *builder) {
  close_scripts(builder);
  up_maths_add_symbol(builder, UP_SYMBOL_ELLIPSIS);
  builder->maths.cut = true;
}

UpMaths *up_maths_builder_finish(UpMathsBuilder *builder) {
  close_scripts(builder);
  builder->maths.n_tokens = builder->tokens->len;
  builder->maths.tokens = (const UpMathsToken *)builder->tokens->data;
  return &builder->maths;
}

UpMaths *up_maths_new_rational(mpq_srcptr number) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_rational(builder, number);
  return up_maths_builder_finish(builder);
}

UpMaths *up_maths_new_word(const char *text) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_word(builder, text);
  return up_maths_builder_finish(builder);
}

UpMaths *up_maths_new_variable(const char *text) {
  UpMathsBuilder *builder = up_maths_builder_new();

  up_maths_add_variable(builder, text);
  return up_maths_builder_finish(builder);
}

UpMaths *up_maths_ref(const UpMaths *maths) {
  return g_atomic_rc_box_acquire((UpMaths *)maths);
}

static void clear_builder(gpointer data) {
  UpMathsBuilder *builder = data;

  g_array_unref(builder->tokens);
  g_array_unref(builder->open_scripts);
  g_string_chunk_free(builder->texts);
}

void up_maths_unref(UpMaths *maths) {
  g_atomic_rc_box_release_full(maths, clear_builder);
}
