#include "engine/chess/infinite/notation/losses.h"

#include "engine/chess/notation-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  LONGEST_LIST = 200 /* bytes */
};

void up_losses_add(UpLosses *losses, UpLoss loss, const char *format, ...) {
  va_list arguments;

  losses->gravest = MAX(losses->gravest, loss);
  losses->names = losses->names != NULL ? g_string_append(losses->names, "; ") : g_string_new(NULL);
  va_start(arguments, format);
  g_string_append_vprintf(losses->names, format, arguments);
  va_end(arguments);
}

bool up_losses_settle(const UpLosses *losses, UpLoss tolerated, char **note, GError **error) {
  if (losses->gravest > tolerated)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("infinite chess here does not support: %s"),
                losses->names->str);
  else if (losses->gravest != UP_LOSS_NONE)
    *note = g_strdup_printf(_("Not supported, and left out: %s."), losses->names->str);
  return losses->gravest <= tolerated;
}

void up_losses_clear(UpLosses *losses) {
  if (losses->names != NULL)
    g_string_free(losses->names, TRUE);
}

static bool is_listed(const char *list, const char *word) {
  const gsize length = strlen(word);

  for (const char *at = list; length > 0 && (at = strstr(at, word)) != NULL; at++)
    if ((at == list || at[-1] == ' ') && (at[length] == ',' || at[length] == '\0'))
      return true;
  return false;
}

void up_list_word(GString *list, const char *word, gsize length) {
  g_autofree char *excerpt = up_chess_excerpt(word, length);

  if (is_listed(list->str, excerpt) || is_listed(list->str, "…"))
    return;
  if (list->len > 0)
    g_string_append(list, ", ");
  g_string_append(list, list->len < LONGEST_LIST ? excerpt : "…");
}
