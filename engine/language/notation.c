#include "engine/language/notation.h"

#include <string.h>

/* In LaTeX a group keeps an arrow or a star from being spaced as a relation or an operator. */
static const char *const symbols[][3] = {
    [UP_SYMBOL_NEGATIVE] = {"-", "−", "-"},
    [UP_SYMBOL_PLUS_MINUS] = {"+-", "±", "{\\pm}"},
    [UP_SYMBOL_UP] = {"^", "↑", "{\\uparrow}"},
    [UP_SYMBOL_DOWN] = {"v", "↓", "{\\downarrow}"},
    [UP_SYMBOL_DOUBLE_UP] = {"^^", "⇑", "{\\Uparrow}"},
    [UP_SYMBOL_DOUBLE_DOWN] = {"vv", "⇓", "{\\Downarrow}"},
    [UP_SYMBOL_STAR] = {"*", "∗", "{\\ast}"},
    [UP_SYMBOL_TINY] = {"Tiny", "⧾", "{\\boldsymbol{+}}"},
    [UP_SYMBOL_MINY] = {"Miny", "⧿", "{\\boldsymbol{-}}"},
    [UP_SYMBOL_OPEN_BRACE] = {"{", "{", "\\{"},
    [UP_SYMBOL_CLOSE_BRACE] = {"}", "}", "\\}"},
    [UP_SYMBOL_OPEN_PARENTHESIS] = {"(", "(", "("},
    [UP_SYMBOL_CLOSE_PARENTHESIS] = {")", ")", ")"},
    [UP_SYMBOL_OPEN_BRACKET] = {"[", "[", "["},
    [UP_SYMBOL_CLOSE_BRACKET] = {"]", "]", "]"},
    [UP_SYMBOL_OPEN_ANGLE] = {"<", "⟨", "\\langle{}"},
    [UP_SYMBOL_CLOSE_ANGLE] = {">", "⟩", "\\rangle{}"},
    [UP_SYMBOL_ELLIPSIS] = {"...", "…", "{\\ldots}"},
    [UP_SYMBOL_OMEGA] = {"w", "ω", "{\\omega}"},
    [UP_SYMBOL_TIMES] = {"*", "·", "{\\cdot}"},
    [UP_SYMBOL_ORDINAL_PLUS] = {"+", "+", "+"},
    [UP_SYMBOL_UPPER_BOUND] = {"at most ", "at most ", "\\text{at most }"},
    [UP_SYMBOL_COMMA] = {",", ",", ","},
    [UP_SYMBOL_PLUS] = {"+", "+", "+"},
    [UP_SYMBOL_MINUS] = {"-", "−", "-"},
    [UP_SYMBOL_NATURAL_PLUS] = {"(+)", "⊕", "\\oplus"},
    [UP_SYMBOL_NATURAL_TIMES] = {"(*)", "⊗", "\\otimes"},
    [UP_SYMBOL_EQUAL] = {"=", "=", "="},
    [UP_SYMBOL_LESS] = {"<", "<", "<"},
    [UP_SYMBOL_GREATER] = {">", ">", ">"},
    [UP_SYMBOL_AT_MOST] = {"<=", "≤", "\\leq"},
    [UP_SYMBOL_IN] = {"in", "∈", "\\in"},
    [UP_SYMBOL_NOT_IN] = {"not in", "∉", "\\notin"},
    [UP_SYMBOL_CONFUSED] = {"||", "‖", "\\parallel"},
};

static const char *const raised_digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
static const char *const lowered_digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

const char *up_symbol_text(UpSymbol symbol, UpNotation notation) {
  return symbols[symbol][notation];
}

static void put_symbol(UpWriter *writer, UpSymbol symbol, bool is_lone) {
  bool between = symbol >= UP_SYMBOL_PLUS && !is_lone;

  if (between)
    g_string_append_c(writer->text, ' ');
  g_string_append(writer->text, up_symbol_text(symbol, writer->notation));
  if (between || (symbol == UP_SYMBOL_COMMA && writer->notation != UP_NOTATION_ASCII))
    g_string_append_c(writer->text, ' ');
}

static void put_digits(UpWriter *writer, const char *digits) {
  if (writer->small_digits == NULL) {
    g_string_append(writer->text, digits);
    return;
  }
  for (const char *digit = digits; g_ascii_isdigit(*digit); digit++)
    g_string_append(writer->text, writer->small_digits[*digit - '0']);
}

static const char *vulgar_fraction(const char *numerator, const char *denominator) {
  static const char *const fractions[][3] = {
      {"1", "2", "½"}, {"1", "4", "¼"}, {"3", "4", "¾"}, {"1", "8", "⅛"},
      {"3", "8", "⅜"}, {"5", "8", "⅝"}, {"7", "8", "⅞"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(fractions); i++)
    if (g_str_equal(fractions[i][0], numerator) && g_str_equal(fractions[i][1], denominator))
      return fractions[i][2];
  return NULL;
}

static void put_fraction(UpWriter *writer, const char *numerator, const char *denominator) {
  const char *vulgar = vulgar_fraction(numerator, denominator);

  if (writer->notation == UP_NOTATION_LATEX)
    g_string_append_printf(writer->text, "\\frac{%s}{%s}", numerator, denominator);
  else if (writer->notation == UP_NOTATION_UNICODE && vulgar != NULL)
    g_string_append(writer->text, vulgar);
  else
    g_string_append_printf(writer->text, "%s/%s", numerator, denominator);
}

static void put_latex_word(GString *text, const char *word) {
  const char *end = word;

  while (g_ascii_isalnum(*end))
    end++;
  g_string_append(text, *end == '\0' ? "\\mathrm{" : "\\texttt{");
  for (const char *c = word; *c != '\0'; c++) {
    if (strchr("#$%&_{}\\^~", *c) != NULL)
      g_string_append_printf(text, "\\symbol{%d}", *c);
    else
      g_string_append_c(text, *c);
  }
  g_string_append_c(text, '}');
}

static void put_bars(UpWriter *writer, guint n_bars) {
  static const char *const before[] = {"", " ", " \\mathrel{"};
  static const char *const after[] = {"", " ", "} "};

  if (writer->notation == UP_NOTATION_LATEX && n_bars == 1) {
    g_string_append(writer->text, " \\mid ");
  } else if (writer->notation == UP_NOTATION_UNICODE && n_bars == 2) {
    g_string_append(writer->text, " ‖ ");
  } else {
    g_string_append(writer->text, before[writer->notation]);
    for (guint i = 0; i < n_bars; i++)
      g_string_append_c(writer->text, '|');
    g_string_append(writer->text, after[writer->notation]);
  }
}

/* What plain text puts before and after a script. */
static const char *script_bracket(UpNotation notation, UpScriptStyle style, bool closing) {
  static const char *const brackets[][2][2] = {
      [UP_SCRIPT_GENERAL] = {{"(", ")"}, {"(", ")"}},
      [UP_SCRIPT_POWER] = {{"<", ">"}, {"", ""}},
      [UP_SCRIPT_INDEX] = {{"(", ")"}, {"", ""}},
      [UP_SCRIPT_ARGUMENT] = {{"(", ")"}, {"(", ")"}},
      [UP_SCRIPT_BARE] = {{"", ""}, {"", ""}},
      [UP_SCRIPT_DEGREE] = {{"^", ""}, {"", ""}},
      [UP_SCRIPT_LETTER] = {{"^", ""}, {"^", ""}},
  };

  if (notation == UP_NOTATION_LATEX)
    return closing ? "}" : "{";
  return brackets[style][notation][closing];
}

static void open_script(UpWriter *writer, bool raised, UpScriptStyle style) {
  bool small = style == UP_SCRIPT_POWER || style == UP_SCRIPT_INDEX || style == UP_SCRIPT_DEGREE;

  if (writer->notation == UP_NOTATION_LATEX || style == UP_SCRIPT_GENERAL)
    g_string_append_c(writer->text, raised ? '^' : '_');
  g_string_append(writer->text, script_bracket(writer->notation, style, false));
  if (writer->notation == UP_NOTATION_UNICODE && small)
    writer->small_digits = raised ? raised_digits : lowered_digits;
}

void up_writer_put(UpWriter *writer, const UpMathsToken *token) {
  switch (token->kind) {
  case UP_MATHS_DIGITS:
    put_digits(writer, token->text);
    break;
  case UP_MATHS_FRACTION:
    put_fraction(writer, token->text, token->denominator);
    break;
  case UP_MATHS_WORD:
  case UP_MATHS_VARIABLE:
    if (writer->notation == UP_NOTATION_LATEX && token->kind == UP_MATHS_WORD)
      put_latex_word(writer->text, token->text);
    else
      g_string_append(writer->text, token->text);
    break;
  case UP_MATHS_SYMBOL:
    put_symbol(writer, token->symbol, token->is_lone);
    break;
  case UP_MATHS_BARS:
    put_bars(writer, token->n_bars);
    break;
  case UP_MATHS_SUBSCRIPT:
  case UP_MATHS_SUPERSCRIPT:
    open_script(writer, token->kind == UP_MATHS_SUPERSCRIPT, token->script);
    break;
  case UP_MATHS_END_SCRIPT:
    g_string_append(writer->text, script_bracket(writer->notation, token->script, true));
    writer->small_digits = NULL;
    break;
  }
}

char *up_maths_to_text(const UpMaths *maths, UpNotation notation) {
  UpWriter writer = {.notation = notation, .text = g_string_new(NULL)};

  for (guint i = 0; i < maths->n_tokens; i++)
    up_writer_put(&writer, &maths->tokens[i]);
  return g_string_free(writer.text, FALSE);
}

char *up_digits(mpz_srcptr integer) {
  char *digits = g_malloc(mpz_sizeinbase(integer, 10) + 2);

  mpz_get_str(digits, 10, integer);
  if (digits[0] == '-')
    memmove(digits, digits + 1, strlen(digits));
  return digits;
}

void up_text_shorten(GString *text, UpNotation notation, guint limit) {
  const char *ellipsis = up_symbol_text(UP_SYMBOL_ELLIPSIS, notation);
  glong room = (glong)limit - g_utf8_strlen(ellipsis, -1);

  if (g_utf8_strlen(text->str, -1) <= limit)
    return;
  g_string_truncate(text, g_utf8_offset_to_pointer(text->str, MAX(room, 0)) - text->str);
  if (room >= 0)
    g_string_append(text, ellipsis);
}
