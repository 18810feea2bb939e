#include "engine/document/section.h"

#include "engine/base/halt.h"

#include <glib/gi18n-lib.h>

enum {
  EXCERPT_CHARACTERS = 100
};

struct UpSection {
  GKeyFile *file;
  char *name;
  GStrv keys;         /* in the file's order; NULL when writing */
  GHashTable *unread; /* borrows from `keys` */
  GError *fault;
};

/* GKeyFile does not escape a form feed, and skips one at the start of a value. */
char *up_plain_text(const char *text) {
  return g_strdelimit(g_utf8_make_valid(text, -1), "\f\v", '\n');
}

char *up_excerpt(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *excerpt = g_string_new(NULL);
  const char *at = valid;

  for (guint i = 0; i < EXCERPT_CHARACTERS && *at != '\0'; i++, at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(excerpt, g_unichar_iscntrl(character) ? ' ' : character);
  }
  if (*at != '\0')
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, false);
}

UpSection *up_section_create(GKeyFile *file, const char *name) {
  UpSection *section = g_new0(UpSection, 1);

  section->file = file;
  section->name = g_strdup(name);
  section->unread = g_hash_table_new(g_str_hash, g_str_equal);
  return section;
}

UpSection *up_section_open(GKeyFile *file, const char *name) {
  UpSection *section = up_section_create(file, name);

  section->keys = g_key_file_get_keys(file, name, NULL, NULL);
  if (section->keys == NULL) {
    g_set_error(&section->fault, UP_ERROR, UP_ERROR_INPUT, _("the section [%s] is missing"), name);
    return section;
  }
  for (char **key = section->keys; *key != NULL; key++) {
    if (!g_hash_table_add(section->unread, *key))
      up_section_fail(section, *key, _("this key is given twice"));
  }
  return section;
}

bool up_section_close(UpSection *section, GError **error) {
  for (char **key = section->keys; key != NULL && *key != NULL; key++) {
    if (g_hash_table_contains(section->unread, *key))
      up_section_fail(section, *key, _("this key does not belong here"));
  }

  bool sound = section->fault == NULL;
  if (!sound)
    g_propagate_error(error, section->fault);
  g_hash_table_unref(section->unread);
  g_strfreev(section->keys);
  g_free(section->name);
  g_free(section);
  return sound;
}

bool up_section_failed(const UpSection *section) {
  return section->fault != NULL;
}

static char *place_of(const UpSection *section, const char *key) {
  g_autofree char *excerpt = up_excerpt(key);
  return g_strdup_printf("[%s] %s: ", section->name, excerpt);
}

void up_section_take_error(UpSection *section, const char *key, GError *error) {
  if (up_section_failed(section)) {
    g_error_free(error);
    return;
  }
  g_autofree char *place = place_of(section, key);
  g_propagate_prefixed_error(&section->fault, error, "%s", place);
}

void up_section_fail(UpSection *section, const char *key, const char *format, ...) {
  if (up_section_failed(section))
    return;

  va_list arguments;
  va_start(arguments, format);
  up_section_take_error(section, key,
                        g_error_new_valist(UP_ERROR, UP_ERROR_INPUT, format, arguments));
  va_end(arguments);
}

bool up_section_should_stop(UpSection *section, const char *key, UpWorker *worker) {
  if (!up_section_failed(section) && up_worker_should_stop(worker)) {
    g_autofree char *place = place_of(section, key);
    up_worker_prefix_error(worker, place);
    section->fault = g_error_copy(up_worker_error(worker));
  }
  return up_section_failed(section);
}

bool up_section_has(const UpSection *section, const char *key) {
  return g_key_file_has_key(section->file, section->name, key, NULL);
}

char *up_section_get_text(UpSection *section, const char *key) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_key_file_get_string(section->file, section->name, key, &error);

  g_hash_table_remove(section->unread, key);
  if (g_error_matches(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE))
    up_section_fail(section, key, _("a backslash must be written twice"));
  else if (error != NULL)
    up_section_fail(section, key, _("this key is missing"));
  return up_section_failed(section) ? g_strdup("") : g_steal_pointer(&text);
}

guint up_section_get_number(UpSection *section, const char *key, guint least, guint most) {
  g_autofree char *text = up_section_get_text(section, key);
  guint64 number = 0;

  if (g_ascii_string_to_unsigned(g_strstrip(text), 10, least, most, &number, NULL))
    return (guint)number;

  g_autofree char *excerpt = up_excerpt(text);
  up_section_fail(section, key, _("“%s” is not a whole number from %u to %u"), excerpt, least,
                  most);
  return least;
}

static guint find_name(UpSection *section, const char *key, const char *const *names,
                       const char *name) {
  for (guint i = 0; names[i] != NULL; i++) {
    if (g_str_equal(names[i], name))
      return i;
  }

  g_autofree char *excerpt = up_excerpt(name);
  g_autofree char *known = g_strjoinv(", ", (char **)names);
  up_section_fail(section, key, _("“%s” is not one of: %s"), excerpt, known);
  return 0;
}

guint up_section_get_choice(UpSection *section, const char *key, const char *const *names,
                            guint fallback) {
  if (!up_section_has(section, key))
    return fallback;

  g_autofree char *text = up_section_get_text(section, key);
  return find_name(section, key, names, g_strstrip(text));
}

guint up_section_get_flags(UpSection *section, const char *key, const char *const *names,
                           guint fallback) {
  if (!up_section_has(section, key))
    return fallback;

  g_autofree char *text = up_section_get_text(section, key);
  char *rest = NULL;
  guint flags = 0;
  for (char *word = strtok_r(text, UP_SECTION_SPACES, &rest);
       word != NULL && !up_section_failed(section); word = strtok_r(NULL, UP_SECTION_SPACES, &rest))
    flags |= 1U << find_name(section, key, names, word);
  return flags;
}

void up_section_set_text(UpSection *section, const char *key, const char *text) {
  g_key_file_set_string(section->file, section->name, key, text);
}

void up_section_set_number(UpSection *section, const char *key, guint number) {
  g_key_file_set_uint64(section->file, section->name, key, number);
}

void up_section_set_flags(UpSection *section, const char *key, const char *const *names,
                          guint flags) {
  g_autoptr(GString) words = g_string_new(NULL);

  for (guint i = 0; names[i] != NULL; i++) {
    if ((flags >> i & 1) != 0)
      g_string_append_printf(words, words->len > 0 ? " %s" : "%s", names[i]);
  }
  up_section_set_text(section, key, words->str);
}
