#include "app/wording.h"

#include <glib/gi18n-lib.h>

char *up_error_sentence(const GError *error) {
  g_autofree char *message = g_utf8_make_valid(error->message, -1);
  GString *sentence = g_string_new(NULL);

  if (*message != '\0') {
    g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(message)));
    g_string_append(sentence, g_utf8_next_char(message));
    if (strchr(".?!", sentence->str[sentence->len - 1]) == NULL)
      g_string_append_c(sentence, '.');
  }
  return g_string_free(sentence, false);
}

char *up_page_caption(const char *title, guint index) {
  return *title != '\0' ? g_strdup(title) : g_strdup_printf(_("Page %u"), index + 1);
}
