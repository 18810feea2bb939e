#include "engine/language/source.h"

#include "engine/language/evaluate.h"
#include "engine/language/notation.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  EXCERPT_CHARACTERS = 32
};

static char *column_prefix(guint column) {
  return g_strdup_printf(_("column %u: "), column);
}

/* The engine passes on a halt as a message alone, so the message is where the column is kept. */
guint up_error_column(const GError *error) {
  const char *digits = strpbrk(error->message, "123456789");

  if (digits == NULL)
    return 0;

  guint column = (guint)g_ascii_strtoull(digits, NULL, 10);
  g_autofree char *prefix = column_prefix(column);
  return g_str_has_prefix(error->message, prefix) ? column : 0;
}

void up_error_add_column(GError **error, guint column) {
  if (up_error_is_unknown(*error) || g_error_matches(*error, UP_ERROR, UP_ERROR_NO_VALUE) ||
      up_error_column(*error) != 0)
    return;

  g_autofree char *prefix = column_prefix(column);
  g_prefix_error_literal(error, prefix);
}

guint up_source_column(const UpSource *source, const char *place) {
  return (guint)g_utf8_strlen(source->text, place - source->text) + 1;
}

gpointer up_source_take_error(UpSource *source, const char *place, GError *error) {
  if (source->error != NULL) {
    g_error_free(error);
    return NULL;
  }
  up_error_add_column(&error, up_source_column(source, place));
  source->error = error;
  return NULL;
}

gpointer up_source_fail(UpSource *source, const char *place, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  GError *error = g_error_new_valist(UP_ERROR, UP_ERROR_INPUT, format, arguments);
  va_end(arguments);
  return up_source_take_error(source, place, error);
}

gpointer up_source_fail_limit(UpSource *source, const char *place, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  GError *error = g_error_new_valist(UP_ERROR, UP_ERROR_LIMIT, format, arguments);
  va_end(arguments);
  return up_source_take_error(source, place, error);
}

gpointer up_source_fail_nesting(UpSource *source, const char *place) {
  return up_source_fail_limit(source, place, _("this is nested beyond the limit of %d levels"),
                              UP_LIMIT_NESTING);
}

bool up_source_stopped(UpSource *source, const char *place) {
  if (source->halted_at == NULL && up_worker_should_stop(source->worker))
    source->halted_at = place;
  return source->error != NULL || source->halted_at != NULL;
}

bool up_source_finish(UpSource *source, GError **error) {
  const GError *halt = up_worker_error(source->worker);

  if (halt == NULL && source->error == NULL)
    return true;
  if (halt == NULL) {
    g_propagate_error(error, g_steal_pointer(&source->error));
    return false;
  }

  if ((halt->code == UP_ERROR_LIMIT || halt->code == UP_ERROR_INPUT) &&
      up_error_column(halt) == 0) {
    const char *place = source->halted_at != NULL ? source->halted_at : source->text;
    g_autofree char *prefix = column_prefix(up_source_column(source, place));

    up_worker_prefix_error(source->worker, prefix);
  }
  g_clear_error(&source->error);
  g_propagate_error(error, g_error_copy(up_worker_error(source->worker)));
  return false;
}

char *up_source_excerpt(const char *start, const char *end) {
  const char *cut = start;

  for (guint i = 0; i <= EXCERPT_CHARACTERS && cut < end; i++)
    cut = g_utf8_next_char(cut);

  GString *text = g_string_new_len(start, cut - start);
  up_text_shorten(text, UP_NOTATION_UNICODE, EXCERPT_CHARACTERS);
  return g_string_free(text, FALSE);
}
