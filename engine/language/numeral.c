/* How numbers are written: 3, 3/4, 0.75, ¾, 1¾ and \frac{3}{4}. */
#include "engine/language/token.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  /* A longer numeral is refused unread. The smallest number has one decimal for each bit. */
  MOST_DIGITS = UP_LIMIT_NUMBER_BITS
};

static const gunichar raised_digits[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
static const gunichar lowered_digits[] = U"₀₁₂₃₄₅₆₇₈₉";

/* Those that are not dyadic are here so that they are refused for the right reason. */
static const char *const vulgar_fractions[][3] = {
    {"½", "1", "2"}, {"¼", "1", "4"}, {"¾", "3", "4"}, {"⅛", "1", "8"}, {"⅜", "3", "8"},
    {"⅝", "5", "8"}, {"⅞", "7", "8"}, {"⅓", "1", "3"}, {"⅔", "2", "3"}, {"⅕", "1", "5"},
};

static int find_digit(const gunichar *digits, gunichar c) {
  for (int digit = 0; digit < 10; digit++)
    if (digits[digit] == c)
      return digit;
  return -1;
}

static int digit_value(const char *text) {
  if (g_ascii_isdigit(*text))
    return *text - '0';
  return MAX(find_digit(raised_digits, g_utf8_get_char(text)),
             find_digit(lowered_digits, g_utf8_get_char(text)));
}

const char *up_skip_digits(const char *text) {
  while (g_ascii_isdigit(*text))
    text++;
  return text;
}

const char *up_skip_small_digits(const char *text, bool raised) {
  while ((guchar)*text >= 0x80 &&
         find_digit(raised ? raised_digits : lowered_digits, g_utf8_get_char(text)) >= 0)
    text = g_utf8_next_char(text);
  return text;
}

gint64 up_digits_count(UpSpan digits) {
  gint64 count = 0;

  for (const char *c = digits.start; c < digits.end && count <= G_MAXUINT32;
       c = g_utf8_next_char(c))
    count = count * 10 + digit_value(c);
  return count;
}

static const char *skip_spaces(const char *text) {
  while (*text == ' ')
    text++;
  return text;
}

/* An argument of \frac: one digit, or digits in braces. NULL if it is neither. */
static const char *scan_latex_argument(const char *text, UpSpan *digits) {
  text = skip_spaces(text);
  if (g_ascii_isdigit(*text)) {
    *digits = (UpSpan){text, text + 1};
    return digits->end;
  }
  if (*text != '{')
    return NULL;

  const char *start = skip_spaces(text + 1);
  *digits = (UpSpan){start, up_skip_digits(start)};
  text = skip_spaces(digits->end);
  return digits->end > start && *text == '}' ? text + 1 : NULL;
}

static UpSpan span_of(const char *text) {
  return (UpSpan){text, text + strlen(text)};
}

/* A fraction that may follow a whole number: ½ or \frac12. NULL if there is none. */
static const char *scan_set_fraction(const char *text, UpNumeral *numeral) {
  UpSpan numerator;
  UpSpan denominator;
  const char *end = NULL;

  if (*text == '\\') {
    const UpSpelling *spelling = up_spelling_find(text, &end);

    if (spelling == NULL || spelling->kind != UP_TOKEN_FRACTION)
      return NULL;
    end = scan_latex_argument(end, &numerator);
    end = end != NULL ? scan_latex_argument(end, &denominator) : NULL;
  }
  for (gsize i = 0; (guchar)*text >= 0x80 && i < G_N_ELEMENTS(vulgar_fractions); i++) {
    if (strncmp(text, vulgar_fractions[i][0], strlen(vulgar_fractions[i][0])) == 0) {
      numerator = span_of(vulgar_fractions[i][1]);
      denominator = span_of(vulgar_fractions[i][2]);
      end = g_utf8_next_char(text);
    }
  }
  if (end != NULL) {
    numeral->numerator = numerator;
    numeral->denominator = denominator;
  }
  return end;
}

/* A slash and the digits after it. NULL if there are none. */
static const char *scan_denominator(const char *text, UpSpan *digits) {
  gunichar slash = g_utf8_get_char(text);

  if (slash != '/' && slash != U'⁄' && slash != U'∕')
    return NULL;
  text = skip_spaces(g_utf8_next_char(text));
  if (!g_ascii_isdigit(*text))
    return NULL;
  *digits = (UpSpan){text, up_skip_digits(text)};
  return digits->end;
}

const char *up_scan_numeral(const char *text, UpNumeral *numeral) {
  UpSpan digits = {text, up_skip_digits(text)};
  const char *after = digits.end > text ? skip_spaces(digits.end) : text;
  const char *end = NULL;

  *numeral = (UpNumeral){0};
  if (digits.end > text && (end = scan_denominator(after, &numeral->denominator)) != NULL) {
    numeral->numerator = digits;
    return end;
  }
  numeral->whole = digits;
  if (*digits.end == '.' && g_ascii_isdigit(digits.end[1])) {
    numeral->decimals = (UpSpan){digits.end + 1, up_skip_digits(digits.end + 1)};
    return numeral->decimals.end;
  }
  end = scan_set_fraction(after, numeral);
  return end != NULL ? end : digits.end;
}

/* False if there are too many digits. */
static bool read_integer(UpSpan digits, mpz_ptr integer) {
  if (digits.end - digits.start < 10) {
    mpz_set_ui(integer, (gulong)up_digits_count(digits));
    return true;
  }

  g_autoptr(GString) plain = g_string_new(NULL);
  for (const char *c = digits.start; c < digits.end && plain->len <= MOST_DIGITS;
       c = g_utf8_next_char(c))
    g_string_append_c(plain, (char)('0' + digit_value(c)));
  return plain->len <= MOST_DIGITS && mpz_set_str(integer, plain->str, 10) == 0;
}

/* Sets `number` to what follows the whole part, not in lowest terms. */
static bool read_fraction(const UpNumeral *numeral, mpq_ptr number) {
  if (numeral->numerator.start != NULL)
    return read_integer(numeral->numerator, mpq_numref(number)) &&
           read_integer(numeral->denominator, mpq_denref(number));
  if (!read_integer(numeral->decimals, mpq_numref(number)))
    return false;
  mpz_ui_pow_ui(mpq_denref(number), 10, numeral->decimals.end - numeral->decimals.start);
  return true;
}

static void fail_too_long(UpSource *source, const char *place) {
  up_source_fail_limit(source, place, _("this number is beyond the limit of %d bits"),
                       UP_LIMIT_NUMBER_BITS);
}

bool up_check_number(UpSource *source, const char *place, mpq_srcptr number) {
  if (mpz_sizeinbase(mpq_numref(number), 2) <= UP_LIMIT_NUMBER_BITS &&
      mpz_sizeinbase(mpq_denref(number), 2) <= UP_LIMIT_NUMBER_BITS)
    return true;
  fail_too_long(source, place);
  return false;
}

bool up_token_number(UpSource *source, const UpToken *token, mpq_ptr number) {
  mpz_t whole;

  /* Nearly every numeral is a short integer. */
  if (token->numeral.whole.end == token->span.end && token->span.end - token->span.start < 10) {
    mpq_set_ui(number, (gulong)up_digits_count(token->numeral.whole), 1);
    return true;
  }

  mpz_init(whole);
  bool fits = read_integer(token->numeral.whole, whole) && read_fraction(&token->numeral, number);
  mpz_addmul(mpq_numref(number), whole, mpq_denref(number));
  mpz_clear(whole);

  if (!fits) {
    fail_too_long(source, token->span.start);
    return false;
  }
  if (mpz_sgn(mpq_denref(number)) == 0) {
    up_source_fail(source, token->span.start, _("a fraction cannot have the denominator 0"));
    return false;
  }
  mpq_canonicalize(number);
  if (mpz_popcount(mpq_denref(number)) != 1) {
    g_autofree char *text = up_source_excerpt(token->span.start, token->span.end);

    up_source_fail(source, token->span.start,
                   _("%s is not a short game, since its denominator is not a power of two"), text);
    return false;
  }
  return up_check_number(source, token->span.start, number);
}
