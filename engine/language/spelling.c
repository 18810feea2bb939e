#include "engine/language/token.h"

#include <string.h>

enum {
  AT_MOST = UP_IF_LESS | UP_IF_EQUAL,
  AT_LEAST = UP_IF_GREATER | UP_IF_EQUAL,
  UNEQUAL = UP_IF_LESS | UP_IF_GREATER | UP_IF_CONFUSED,
  LESS_OR_CONFUSED = UP_IF_LESS | UP_IF_CONFUSED,
  GREATER_OR_CONFUSED = UP_IF_GREATER | UP_IF_CONFUSED,
};

/* In each table a spelling comes before any that it starts with. The commonest are first. */
static const UpSpelling ascii[] = {
    {",", UP_TOKEN_COMMA, 0},
    {"|>", UP_TOKEN_RELATION, GREATER_OR_CONFUSED},
    {"|", UP_TOKEN_BARS, 1},
    {"{", UP_TOKEN_OPEN_BRACE, 0},
    {"}", UP_TOKEN_CLOSE_BRACE, 0},
    {"*", UP_TOKEN_STAR, 0},
    {"^", UP_TOKEN_UPS, 1},
    {"-", UP_TOKEN_MINUS, 0},
    {"+-", UP_TOKEN_PLUS_MINUS, 0},
    {"+/-", UP_TOKEN_PLUS_MINUS, 0},
    {"+−", UP_TOKEN_PLUS_MINUS, 0},
    {"+/−", UP_TOKEN_PLUS_MINUS, 0},
    {"+", UP_TOKEN_PLUS, 0},
    {"(", UP_TOKEN_OPEN_PARENTHESIS, 0},
    {")", UP_TOKEN_CLOSE_PARENTHESIS, 0},
    {"[", UP_TOKEN_OPEN_BRACKET, 0},
    {"]", UP_TOKEN_CLOSE_BRACKET, 0},
    {"\"", UP_TOKEN_QUOTE, 0},
    {"...", UP_TOKEN_ELLIPSIS, 0},
    {".", UP_TOKEN_DOT, 0},
    {"_", UP_TOKEN_UNDERSCORE, 0},
    {"/", UP_TOKEN_SLASH, 0},
    {":=", UP_TOKEN_ASSIGN, 0},
    {":", UP_TOKEN_COLON, 0},
    {"==", UP_TOKEN_RELATION, UP_IF_EQUAL},
    {"=", UP_TOKEN_RELATION, UP_IF_EQUAL},
    {"!=", UP_TOKEN_RELATION, UNEQUAL},
    {"<=", UP_TOKEN_RELATION, AT_MOST},
    {"<>", UP_TOKEN_RELATION, UP_IF_CONFUSED},
    {"<|", UP_TOKEN_RELATION, LESS_OR_CONFUSED},
    {"<", UP_TOKEN_RELATION, UP_IF_LESS},
    {">=", UP_TOKEN_RELATION, AT_LEAST},
    {">", UP_TOKEN_RELATION, UP_IF_GREATER},
    {0},
};

static const UpSpelling unicode[] = {
    {"∗", UP_TOKEN_STAR, 0},
    {"↑", UP_TOKEN_UPS, 1},
    {"↓", UP_TOKEN_UPS, -1},
    {"−", UP_TOKEN_MINUS, 0},
    {"‖", UP_TOKEN_BARS, 2},
    {"⇑", UP_TOKEN_UPS, 2},
    {"⇓", UP_TOKEN_UPS, -2},
    {"±", UP_TOKEN_PLUS_MINUS, 0},
    {"⧾", UP_TOKEN_TINY, 1},
    {"⧿", UP_TOKEN_TINY, -1},
    {"⤊", UP_TOKEN_UPS, 3},
    {"⤋", UP_TOKEN_UPS, -3},
    {"⟰", UP_TOKEN_UPS, 4},
    {"⟱", UP_TOKEN_UPS, -4},
    {"⋆", UP_TOKEN_STAR, 0},
    {"★", UP_TOKEN_STAR, 0},
    {"–", UP_TOKEN_MINUS, 0},
    {"—", UP_TOKEN_MINUS, 0},
    {"‐", UP_TOKEN_MINUS, 0},
    {"‑", UP_TOKEN_MINUS, 0},
    {"‒", UP_TOKEN_MINUS, 0},
    {"∣", UP_TOKEN_BARS, 1},
    {"│", UP_TOKEN_BARS, 1},
    {"∥", UP_TOKEN_BARS, 2},
    {"⦀", UP_TOKEN_BARS, 3},
    {"·", UP_TOKEN_TIMES, 0},
    {"⋅", UP_TOKEN_TIMES, 0},
    {"×", UP_TOKEN_TIMES, 0},
    {"∅", UP_TOKEN_NOTHING, 0},
    {"…", UP_TOKEN_ELLIPSIS, 0},
    {"“", UP_TOKEN_QUOTE, 0},
    {"”", UP_TOKEN_QUOTE, 0},
    {"„", UP_TOKEN_QUOTE, 0},
    {"≔", UP_TOKEN_ASSIGN, 0},
    {"∶", UP_TOKEN_COLON, 0},
    {"≠", UP_TOKEN_RELATION, UNEQUAL},
    {"≤", UP_TOKEN_RELATION, AT_MOST},
    {"⩽", UP_TOKEN_RELATION, AT_MOST},
    {"≥", UP_TOKEN_RELATION, AT_LEAST},
    {"⩾", UP_TOKEN_RELATION, AT_LEAST},
    {"⧏", UP_TOKEN_RELATION, LESS_OR_CONFUSED},
    {"⧐", UP_TOKEN_RELATION, GREATER_OR_CONFUSED},
    {"≹", UP_TOKEN_RELATION, UP_IF_CONFUSED},
    {0},
};

/* A command ends where its letters do, so \le is not found in \left. */
static const UpSpelling latex[] = {
    {"\\{", UP_TOKEN_OPEN_BRACE, 0},
    {"\\}", UP_TOKEN_CLOSE_BRACE, 0},
    {"\\mid", UP_TOKEN_BARS, 1},
    {"\\mathrel{", UP_TOKEN_BAR_GROUP, 0},
    {"\\ast", UP_TOKEN_STAR, 0},
    {"\\uparrow", UP_TOKEN_UPS, 1},
    {"\\downarrow", UP_TOKEN_UPS, -1},
    {"\\Uparrow", UP_TOKEN_UPS, 2},
    {"\\Downarrow", UP_TOKEN_UPS, -2},
    {"\\frac", UP_TOKEN_FRACTION, 0},
    {"\\tfrac", UP_TOKEN_FRACTION, 0},
    {"\\dfrac", UP_TOKEN_FRACTION, 0},
    {"\\pm", UP_TOKEN_PLUS_MINUS, 0},
    {"\\boldsymbol{+}", UP_TOKEN_TINY, 1},
    {"\\boldsymbol{-}", UP_TOKEN_TINY, -1},
    {"\\star", UP_TOKEN_STAR, 0},
    {"\\lbrace", UP_TOKEN_OPEN_BRACE, 0},
    {"\\rbrace", UP_TOKEN_CLOSE_BRACE, 0},
    {"\\vert", UP_TOKEN_BARS, 1},
    {"\\|", UP_TOKEN_BARS, 2},
    {"\\Vert", UP_TOKEN_BARS, 2},
    {"\\parallel", UP_TOKEN_BARS, 2},
    {"\\colon", UP_TOKEN_COLON, 0},
    {"\\cdot", UP_TOKEN_TIMES, 0},
    {"\\times", UP_TOKEN_TIMES, 0},
    {"\\emptyset", UP_TOKEN_NOTHING, 0},
    {"\\varnothing", UP_TOKEN_NOTHING, 0},
    {"\\ldots", UP_TOKEN_ELLIPSIS, 0},
    {"\\dots", UP_TOKEN_ELLIPSIS, 0},
    {"\\ne", UP_TOKEN_RELATION, UNEQUAL},
    {"\\neq", UP_TOKEN_RELATION, UNEQUAL},
    {"\\le", UP_TOKEN_RELATION, AT_MOST},
    {"\\leq", UP_TOKEN_RELATION, AT_MOST},
    {"\\ge", UP_TOKEN_RELATION, AT_LEAST},
    {"\\geq", UP_TOKEN_RELATION, AT_LEAST},
    {"\\lhd", UP_TOKEN_RELATION, LESS_OR_CONFUSED},
    {"\\rhd", UP_TOKEN_RELATION, GREATER_OR_CONFUSED},
    {"\\mathrm{", UP_TOKEN_WORD, 0},
    {"\\text{", UP_TOKEN_WORD, 0},
    {"\\operatorname{", UP_TOKEN_WORD, 0},
    {"\\ ", UP_TOKEN_SILENT, 0},
    {"\\,", UP_TOKEN_SILENT, 0},
    {"\\:", UP_TOKEN_SILENT, 0},
    {"\\;", UP_TOKEN_SILENT, 0},
    {"\\!", UP_TOKEN_SILENT, 0},
    {"\\(", UP_TOKEN_SILENT, 0},
    {"\\)", UP_TOKEN_SILENT, 0},
    {"\\[", UP_TOKEN_SILENT, 0},
    {"\\]", UP_TOKEN_SILENT, 0},
    {"\\quad", UP_TOKEN_SILENT, 0},
    {"\\left", UP_TOKEN_SILENT, 0},
    {"\\middle", UP_TOKEN_SILENT, 0},
    {"\\right", UP_TOKEN_SILENT, 0},
    {"\\big", UP_TOKEN_SILENT, 0},
    {"\\bigl", UP_TOKEN_SILENT, 0},
    {"\\bigm", UP_TOKEN_SILENT, 0},
    {"\\bigr", UP_TOKEN_SILENT, 0},
    {"\\Big", UP_TOKEN_SILENT, 0},
    {"\\Bigl", UP_TOKEN_SILENT, 0},
    {"\\Bigm", UP_TOKEN_SILENT, 0},
    {"\\Bigr", UP_TOKEN_SILENT, 0},
    {"\\displaystyle", UP_TOKEN_SILENT, 0},
    {0},
};

static const UpSpelling words[] = {
    {"up", UP_TOKEN_UPS, 1},    {"down", UP_TOKEN_UPS, -1},  {"star", UP_TOKEN_STAR, 0},
    {"tiny", UP_TOKEN_TINY, 1}, {"miny", UP_TOKEN_TINY, -1}, {0},
};

const UpSpelling *up_spelling_find(const char *text, const char **end) {
  const UpSpelling *table = *text == '\\' ? latex : (guchar)*text < 0x80 ? ascii : unicode;

  for (const UpSpelling *spelling = table; spelling->text != NULL; spelling++) {
    gsize length = 0;

    while (spelling->text[length] != '\0' && spelling->text[length] == text[length])
      length++;
    if (spelling->text[length] != '\0' ||
        (g_ascii_isalpha(text[length - 1]) && g_ascii_isalpha(text[length])))
      continue;
    *end = text + length;
    return spelling;
  }
  return NULL;
}

const UpSpelling *up_spelling_find_word(UpSpan word) {
  gsize length = word.end - word.start;

  for (const UpSpelling *spelling = words; spelling->text != NULL; spelling++)
    if (strlen(spelling->text) == length &&
        g_ascii_strncasecmp(spelling->text, word.start, length) == 0)
      return spelling;
  return NULL;
}

/* Zero-width marks and variation selectors come along with pasted symbols. */
static bool is_invisible(gunichar c) {
  return g_unichar_type(c) == G_UNICODE_FORMAT || c == 0xFE0E || c == 0xFE0F;
}

const char *up_skip_blank(const char *text, bool *spaced) {
  *spaced = false;
  for (;;) {
    const char *next = g_utf8_next_char(text);

    if (*text == '\\') {
      const UpSpelling *spelling = up_spelling_find(text, &next);

      if (spelling == NULL || spelling->kind != UP_TOKEN_SILENT)
        return text;
    } else if ((guchar)*text < 0x80) {
      if (!g_ascii_isspace(*text) && *text != '$')
        return text;
      *spaced |= *text != '$';
    } else if (g_unichar_isspace(g_utf8_get_char(text))) {
      *spaced = true;
    } else if (!is_invisible(g_utf8_get_char(text))) {
      return text;
    }
    text = next;
  }
}
