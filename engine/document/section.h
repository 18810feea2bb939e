/* One group of a document's key file, as pages and kinds of block read and write it.
 *
 * A section keeps its first fault, and from then on its readers return their fallbacks, so callers
 * need few error paths. It also tracks the keys that were read: one that nobody asks for is a
 * fault, because saving would drop it. A section belongs to one thread. */
#pragma once

#include "engine/document/block.h"

/* What stands between the words of a list. */
#define UP_SECTION_SPACES " \t"

/* A copy of `text` that a section gives back unchanged: valid UTF-8, with no form feed. */
char *up_plain_text(const char *text);

/* The start of a text from a file, short and clean enough to quote in a message. */
char *up_excerpt(const char *text);

/* Begins a group in `file`, which must outlive the section. */
UpSection *up_section_create(GKeyFile *file, const char *name);

/* Opens a group for reading. It is a fault if there is none, or if it has a key twice. */
UpSection *up_section_open(GKeyFile *file, const char *name);

/* Frees the section. Fails with its first fault, or for a key that was not read. */
bool up_section_close(UpSection *section, GError **error);

bool up_section_failed(const UpSection *section);

/* Both put the group and the key before the message. The second takes `error`. */
void up_section_fail(UpSection *section, const char *key, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void up_section_take_error(UpSection *section, const char *key, GError *error);

/* True after a fault, or once the worker has halted, whose reason then names this key. */
bool up_section_should_stop(UpSection *section, const char *key, UpWorker *worker);

/* It is a fault if the key is missing. Never NULL. */
char *up_section_get_text(UpSection *section, const char *key);

bool up_section_has(const UpSection *section, const char *key);

/* It is a fault if the key is missing, or the number out of range. Falls back on `least`. */
guint up_section_get_number(UpSection *section, const char *key, guint least, guint most);

/* `names` ends with NULL. A choice is an index into it, and flags have a bit for each index. These
 * two fall back, with no fault, if the key is missing. */
guint up_section_get_choice(UpSection *section, const char *key, const char *const *names,
                            guint fallback);
guint up_section_get_flags(UpSection *section, const char *key, const char *const *names,
                           guint fallback);

void up_section_set_text(UpSection *section, const char *key, const char *text);
void up_section_set_number(UpSection *section, const char *key, guint number);
void up_section_set_flags(UpSection *section, const char *key, const char *const *names,
                          guint flags);
