/* How much memory this process may use. */
#pragma once

#include "engine/base/error.h"

enum {
  UP_LEAST_MEMORY = 4 << 20
};

/* Half of the least of: the machine's memory, the cgroup's limit, the room under the rlimits. */
guint64 up_default_memory(void);

/* The address space left under RLIMIT_AS and RLIMIT_DATA, or G_MAXUINT64. */
guint64 up_address_space_left(void);

/* Under RLIMIT_AS, makes all threads share one heap. Call it before starting any. */
void up_heap_fit_rlimit(void);

/* The least memory limit on the cgroups named in `membership` (the text of /proc/self/cgroup) and
 * on their ancestors, under the mount point `root`; or G_MAXUINT64. Reads cgroup v1 and v2. */
guint64 up_cgroup_memory(const char *root, const char *membership);

/* Reads a size such as "512M", "4G", "1.5GiB" or "8000000". Units are powers of 1024. */
bool up_memory_parse(const char *text, guint64 *bytes, GError **error);
