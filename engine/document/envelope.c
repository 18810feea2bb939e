#include "engine/document/envelope.h"

#include "engine/base/halt.h"
#include "engine/document/file.h"
#include "engine/document/format.h"
#include "engine/document/section.h"

#include <glib/gi18n-lib.h>

#define HEAD_LINE "[" UP_ENVELOPE_HEAD "]"
#define END_LINE "[" UP_ENVELOPE_END "]"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* What a GKeyFile holds for each line, beside the text itself. */
enum {
  BYTES_PER_LINE = 400
};

/* Text that need not end with a zero byte. */
typedef struct {
  const char *start;
  gsize length;
} Span;

static bool starts_with(Span span, const char *prefix) {
  return span.length >= strlen(prefix) && memcmp(span.start, prefix, strlen(prefix)) == 0;
}

static Span skip(Span span, gsize count) {
  return (Span){span.start + count, span.length - count};
}

static gsize count_lines(Span span) {
  gsize lines = 1;

  for (gsize i = 0; i < span.length; i++)
    lines += span.start[i] == '\n' ? 1 : 0;
  return lines;
}

static Span trim_end(Span span) {
  while (span.length > 0 && g_ascii_isspace(span.start[span.length - 1]))
    span.length--;
  return span;
}

static Span skip_comments(Span span) {
  bool in_comment = false;

  for (; span.length > 0; span = skip(span, 1)) {
    char byte = span.start[0];
    in_comment = byte == '#' || (in_comment && byte != '\n');
    if (!in_comment && !g_ascii_isspace(byte))
      break;
  }
  return span;
}

/* A text or a title that ends in "[End]" is no mark: the mark has a line to itself. */
static bool has_end_mark(Span span) {
  for (gsize end = span.length, start = end; start > 0; start--) {
    if (span.start[start - 1] != '\n')
      continue;
    Span line = skip_comments((Span){span.start + start, end - start});
    if (line.length > 0)
      return starts_with(line, END_LINE);
    end = start - 1;
  }
  return false;
}

void up_envelope_report_damage(GError **error) {
  if (error != NULL && g_error_matches(*error, UP_ERROR, UP_ERROR_INPUT))
    g_prefix_error_literal(error, _("the document is damaged: "));
}

G_GNUC_PRINTF(2, 3) static bool damaged(GError **error, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(UP_ERROR, UP_ERROR_INPUT, format, arguments));
  va_end(arguments);
  up_envelope_report_damage(error);
  return false;
}

static bool cut_short(GError **error) {
  return damaged(error, _("it is cut short: its last line should be %s"), END_LINE);
}

static bool check_head(Span text, GError **error) {
  Span head = skip_comments(text);

  if (starts_with(head, HEAD_LINE))
    return true;
  if (head.length > 0 && head.length < strlen(HEAD_LINE) &&
      memcmp(head.start, HEAD_LINE, head.length) == 0)
    return cut_short(error);

  if (text.length == 0)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, _("the file is empty"));
  else
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("this is not an Upstar document: it does not start with %s"), HEAD_LINE);
  return false;
}

static bool check_version(GKeyFile *file, GError **error) {
  guint64 version = g_key_file_get_uint64(file, UP_ENVELOPE_HEAD, UP_ENVELOPE_VERSION_KEY, NULL);

  if (version <= UP_DOCUMENT_VERSION || version > G_MAXINT)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              _("the document needs a newer Upstar: its format is version %d, and this release "
                "reads up to version %d"),
              (int)version, UP_DOCUMENT_VERSION);
  return false;
}

/* The checks go from the cause that explains the most: a cut may also split a line or a letter. */
static bool parse(GKeyFile *file, Span text, GError **error) {
  const char *valid_end = NULL;
  g_autoptr(GError) syntax = NULL;
  bool valid = g_utf8_validate_len(text.start, text.length, &valid_end);
  bool parsed = valid && g_key_file_load_from_data(file, text.start, text.length,
                                                   G_KEY_FILE_KEEP_TRANSLATIONS, &syntax);

  if (parsed && !check_version(file, error))
    return false;
  if (!has_end_mark(text))
    return cut_short(error);
  if (!valid) {
    gsize line = count_lines((Span){text.start, (gsize)(valid_end - text.start)});
    return damaged(error, _("line %u is not UTF-8 text"), (guint)line);
  }
  if (!parsed) {
    g_autofree char *excerpt = up_excerpt(syntax->message);
    return damaged(error, "%s", excerpt);
  }
  return true;
}

/* The text in UTF-8 with line feeds, if it is in UTF-16 or ends its lines with CR alone. */
static GString *convert(Span text) {
  if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff")) {
    gsize length = 0;
    g_autofree char *narrow =
        g_convert(text.start, (gssize)text.length, "UTF-8", "UTF-16", NULL, &length, NULL);
    return narrow != NULL ? g_string_new_len(narrow, (gssize)length) : NULL;
  }
  if (count_lines(text) > 1)
    return NULL;

  GString *copy = g_string_new_len(text.start, (gssize)text.length);
  g_strdelimit(copy->str, "\r", '\n');
  return copy;
}

GKeyFile *up_envelope_open(UpWorker *worker, const char *text, gsize length, GError **error) {
  Span span = {text, length};

  if (!up_file_check_size(length, error))
    return NULL;
  g_autoptr(GString) converted = convert(span);
  if (converted != NULL)
    span = (Span){converted->str, converted->len};
  span = trim_end(starts_with(span, BYTE_ORDER_MARK) ? skip(span, strlen(BYTE_ORDER_MARK)) : span);
  if (!check_head(span, error))
    return NULL;
  if (!up_worker_charge(worker, 3 * span.length + BYTES_PER_LINE * count_lines(span))) {
    g_propagate_error(error, g_error_copy(up_worker_error(worker)));
    return NULL;
  }

  g_autoptr(GKeyFile) file = g_key_file_new();
  return parse(file, span, error) ? g_steal_pointer(&file) : NULL;
}

char *up_envelope_seal(GKeyFile *file, GError **error) {
  g_autofree char *body = g_key_file_to_data(file, NULL, NULL);
  g_autofree char *text = g_strconcat(body, "\n" END_LINE "\n", NULL);

  return up_file_check_size(strlen(text), error) ? g_steal_pointer(&text) : NULL;
}
