#include "app/wording.h"

#include "engine/language/print.h"
#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_SHOWN = 10000 /* characters of a position's text */
};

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

/* A form's text can be vast, so it is never written just to be measured. */
char *up_sum_short_text(const UpSum *sum) {
  g_autofree char *text = NULL;

  for (guint i = 0; i < sum->n_terms; i++) {
    UpForm *form = up_position_form(sum->terms[i]);
    g_autoptr(UpMaths) start = form != NULL ? up_form_to_maths(form, LONGEST_SHOWN) : NULL;
    if (start != NULL && start->cut)
      return NULL;
  }
  text = sum->n_terms > 0 ? up_sum_to_text(sum, NULL) : g_strdup("");
  return text != NULL && strlen(text) <= LONGEST_SHOWN ? g_steal_pointer(&text) : NULL;
}
