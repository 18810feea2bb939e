#include "app/completion.h"

#include "engine/language/names.h"

static void completion_clear(gpointer data) {
  UpCompletion *completion = data;

  g_free(completion->name);
  g_free(completion->help);
}

static const char *last_word(const char *text) {
  const char *word = text + strlen(text);
  bool quoted = false;

  for (const char *c = text; *c != '\0'; c++)
    quoted ^= *c == '"';
  while (!quoted && word > text && (g_ascii_isalnum(word[-1]) || word[-1] == '_'))
    word--;
  return g_ascii_isalpha(*word) ? word : "";
}

static bool starts_with(const char *name, const char *word) {
  return *word != '\0' && g_ascii_strncasecmp(name, word, strlen(word)) == 0;
}

GArray *up_completions(const char *before, const UpScope *scope, guint *length) {
  GArray *found = g_array_new(false, false, sizeof(UpCompletion));
  g_autoptr(GArray) names = up_names();
  const char *word = last_word(before);

  g_array_set_clear_func(found, completion_clear);
  *length = strlen(word);
  for (guint i = 0; i < up_scope_size(scope); i++) {
    if (starts_with(up_scope_name(scope, i), word)) {
      UpCompletion completion = {g_strdup(up_scope_name(scope, i)), g_strdup(""), false};
      g_array_append_val(found, completion);
    }
  }
  for (guint i = 0; i < names->len; i++) {
    const UpName *name = &g_array_index(names, UpName, i);
    if (name->kind != UP_NAME_EXAMPLE && starts_with(name->name, word)) {
      UpCompletion completion = {g_strdup(name->name),
                                 g_strconcat(name->usage, " — ", name->summary, NULL),
                                 name->kind != UP_NAME_CONSTANT};
      g_array_append_val(found, completion);
    }
  }
  return found;
}
