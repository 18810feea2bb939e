/* Reading and replacing whole files, for documents and exports. Any thread may call these.
 *
 * Messages name the cause but not the path, which the caller knows best how to show. */
#pragma once

#include "engine/base/error.h"

/* Fails, naming the limit, beyond UP_LIMIT_TEXT_BYTES. */
bool up_file_check_size(guint64 bytes, GError **error);

/* Reads a regular file of at most UP_LIMIT_TEXT_BYTES. */
GBytes *up_file_read(const char *path, GError **error);

/* Creates or replaces a file in one step, and returns once the new bytes are on the disk. It writes
 * through symbolic links, keeps the permissions, and refuses a file that is read-only. On failure
 * the old file is whole, and no other is left behind. */
bool up_file_replace(const char *path, gconstpointer bytes, gsize length, GError **error);
