/* Text as it comes from files, web pages and word processors, and the words that all the notations
 * have in common. */
#include "engine/chess/notation-private.h"

#include <string.h>

enum {
  EXCERPT_CHARACTERS = 24,
  ELLIPSIS = 0x2026,
  REPLACEMENT = 0xfffd,
  WHITE_KING = 0x2654,
};

static bool is_invisible(gunichar c) {
  const bool is_variation_selector = c >= 0xfe00 && c <= 0xfe0f;

  return is_variation_selector || g_unichar_type(c) == G_UNICODE_FORMAT;
}

static bool is_dash(gunichar c) {
  return g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == 0x2212;
}

static void append_clean(GString *clean, gunichar c) {
  if (c == '\r' || c == '\n')
    g_string_append_c(clean, '\n');
  else if (g_unichar_isspace(c))
    g_string_append_c(clean, ' ');
  else if (is_dash(c))
    g_string_append_c(clean, '-');
  else if (c == ELLIPSIS)
    g_string_append(clean, "...");
  else if (c == 0xd7)
    g_string_append_c(clean, 'x');
  else if (g_unichar_iscntrl(c) || !g_unichar_validate(c))
    g_string_append_unichar(clean, REPLACEMENT);
  else if (!is_invisible(c))
    g_string_append_unichar(clean, c);
}

/* Latin-1 is the encoding of the PGN standard, and Windows adds these three to it. */
static gunichar legacy_character(guchar byte) {
  if (byte == 0x85)
    return ELLIPSIS;
  return byte == 0x96 || byte == 0x97 ? '-' : byte;
}

/* Returns the number of bytes taken. */
static gsize append_character(GString *clean, const char *at, gsize room) {
  const gunichar c = g_utf8_get_char_validated(at, (gssize)MIN(room, 4));

  if (!g_unichar_validate(c)) {
    append_clean(clean, legacy_character((guchar)*at));
    return 1;
  }
  append_clean(clean, c);
  return (gsize)(g_utf8_next_char(at) - at);
}

static void append_bytes(GString *clean, const char *text, gsize length) {
  gsize i = 0;

  while (i < length) {
    const gsize start = i;

    while (i < length && text[i] >= ' ' && text[i] <= '~')
      i++;
    g_string_append_len(clean, text + start, (gssize)(i - start));
    if (i < length)
      i += append_character(clean, text + i, length - i);
  }
}

/* No notation needs a surrogate pair, so those are not joined. */
static void append_utf16(GString *clean, const guchar *bytes, gsize length) {
  const gsize high = bytes[0] == 0xff ? 1 : 0;

  for (gsize i = 2; i + 1 < length; i += 2)
    append_clean(clean, (gunichar)(bytes[i + high] << 8 | bytes[i + 1 - high]));
}

static bool is_utf16(const char *text, gsize length) {
  return length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
}

char *up_chess_text_clean(const char *text, gsize length) {
  GString *clean = g_string_sized_new(length);

  if (is_utf16(text, length))
    append_utf16(clean, (const guchar *)text, length);
  else
    append_bytes(clean, text, length);
  return g_string_free(clean, FALSE);
}

const char *up_chess_skip_space(const char *at) {
  while (*at == ' ' || *at == '\n')
    at++;
  return at;
}

const char *up_chess_skip_comment_lines(const char *at) {
  at = up_chess_skip_space(at);
  while (*at == '%' || *at == '#' || *at == ';')
    at = up_chess_skip_space(at + strcspn(at, "\n"));
  return at;
}

int up_chess_scan_number(const char **cursor) {
  gint64 number = 0;

  for (; g_ascii_isdigit(**cursor); (*cursor)++)
    number = MIN(number * 10 + (**cursor - '0'), UP_LIMIT_MOVE_COUNT + 1);
  return (int)number;
}

int up_chess_file_of_name(const char *name, gsize length) {
  int count = 0;

  if (length > 2)
    return -1;
  for (gsize i = 0; i < length; i++) {
    if (!g_ascii_islower(name[i]))
      return -1;
    count = count * 26 + (name[i] - 'a' + 1);
  }
  return count - 1;
}

bool up_chess_scan_square(const char **cursor, UpSquare *square) {
  const char *at = *cursor;

  while (g_ascii_islower(*at))
    at++;

  const int file = up_chess_file_of_name(*cursor, (gsize)(at - *cursor));

  if (file < 0 || *at < '1' || *at > '9')
    return false;
  *square = (UpSquare){file, up_chess_scan_number(&at) - 1};
  *cursor = at;
  return true;
}

bool up_chess_scan_figurine(const char **cursor, UpMan *man) {
  static const char letters[] = "KQRBNPkqrbnp";
  const gunichar c = g_utf8_get_char(*cursor);

  if (c < WHITE_KING || c >= WHITE_KING + strlen(letters))
    return false;
  *man = up_man_of_letter(letters[c - WHITE_KING]);
  *cursor = g_utf8_next_char(*cursor);
  return true;
}

char *up_chess_excerpt(const char *text, gsize length) {
  const char *end = text;

  for (int i = 0; i < EXCERPT_CHARACTERS && end < text + length; i++)
    end = g_utf8_next_char(end);
  return g_strdup_printf("%.*s%s", (int)(end - text), text, end < text + length ? "…" : "");
}

bool up_chess_refuse(GError **error, const char *format, const char *text, gsize length) {
  g_autofree char *excerpt = up_chess_excerpt(text, length);

  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, format, excerpt);
  return false;
}
