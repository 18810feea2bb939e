#include "app/chess/plan-layout.h"

#include <glib.h>
#include <stdbool.h>

enum {
  INDENT = 2
};

/* Only spaces are replaced, so the text means the same. */
char *up_plan_lay_out(const char *plan) {
  GString *text = g_string_new(NULL);
  int depth = 0;

  for (const char *at = plan; *at != '\0'; at++) {
    const bool closes = at[1] == '}';

    depth += (*at == '{') - closes;
    if (*at == ' ' && at > plan &&
        (closes || at[-1] == '{' || at[-1] == ';' ||
         (at[-1] == '}' && !g_str_has_prefix(at, " else"))))
      g_string_append_printf(text, "\n%*s", INDENT * depth, "");
    else
      g_string_append_c(text, *at);
  }
  return g_string_free(text, FALSE);
}
