#include "engine/base/memory.h"

#include <glib/gi18n-lib.h>
#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* The number in a cgroup's limit file, which may be missing or say "max". */
static guint64 read_limit(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  guint64 limit = 0;

  if (g_file_get_contents(path, &text, NULL, NULL) &&
      g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, G_MAXUINT64, &limit, NULL))
    return limit;
  return G_MAXUINT64;
}

static guint64 least_limit_on_path(const char *mount, const char *group, const char *name) {
  g_autofree char *path = g_strdup(group);
  guint64 least = G_MAXUINT64;

  for (char *end = path + strlen(path); end != NULL; end = strrchr(path, '/')) {
    *end = '\0';
    g_autofree char *folder = g_build_filename(mount, path, NULL);
    const guint64 limit = read_limit(folder, name);
    least = MIN(least, limit);
  }
  return least;
}

guint64 up_cgroup_memory(const char *root, const char *membership) {
  g_auto(GStrv) lines = g_strsplit(membership, "\n", -1);
  g_autofree char *version_1_mount = g_build_filename(root, "memory", NULL);
  guint64 least = G_MAXUINT64;

  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
    if (g_strv_length(fields) != 3)
      continue;

    g_auto(GStrv) controllers = g_strsplit(fields[1], ",", -1);
    guint64 limit = G_MAXUINT64;
    if (controllers[0] == NULL)
      limit = least_limit_on_path(root, fields[2], "memory.max");
    else if (g_strv_contains((const char *const *)controllers, "memory"))
      limit = least_limit_on_path(version_1_mount, fields[2], "memory.limit_in_bytes");
    least = MIN(least, limit);
  }
  return least;
}

/* Field `index` of /proc/self/statm in bytes, or 0 on a system without it. */
static guint64 mapped_bytes(guint index) {
  g_autofree char *text = NULL;
  if (!g_file_get_contents("/proc/self/statm", &text, NULL, NULL))
    return 0;

  g_auto(GStrv) fields = g_strsplit(text, " ", -1);
  if (g_strv_length(fields) <= index)
    return 0;
  return g_ascii_strtoull(fields[index], NULL, 10) * (guint64)sysconf(_SC_PAGESIZE);
}

static guint64 room_under(int resource, guint statm_field) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return G_MAXUINT64;

  const guint64 used = mapped_bytes(statm_field);
  return limit.rlim_cur > used ? limit.rlim_cur - used : 0;
}

guint64 up_address_space_left(void) {
  const guint64 all = room_under(RLIMIT_AS, 0);
  const guint64 data = room_under(RLIMIT_DATA, 5);
  return MIN(all, data);
}

/* glibc reserves 128 MB of addresses to start a thread's own heap. Where that fails, it spends a
 * page on each of the thread's allocations. */
void up_heap_fit_rlimit(void) {
#ifdef M_ARENA_MAX
  if (room_under(RLIMIT_AS, 0) != G_MAXUINT64)
    mallopt(M_ARENA_MAX, 1);
#endif
}

guint64 up_default_memory(void) {
  g_autofree char *membership = NULL;
  const guint64 machine = (guint64)sysconf(_SC_PHYS_PAGES) * (guint64)sysconf(_SC_PAGESIZE);
  const guint64 address_space = up_address_space_left();
  guint64 cgroup = G_MAXUINT64;

  if (g_file_get_contents("/proc/self/cgroup", &membership, NULL, NULL))
    cgroup = up_cgroup_memory("/sys/fs/cgroup", membership);

  const guint64 allowed = MIN(address_space, cgroup);
  return MIN(machine, allowed) / 2;
}

/* The power of 1024 that a suffix such as "M", "MB" or "MiB" names, or -1. */
static int unit_power(const char *suffix) {
  static const char units[] = "KMGT";

  if (*suffix == '\0' || g_ascii_strcasecmp(suffix, "B") == 0)
    return 0;

  const char *unit = strchr(units, g_ascii_toupper(*suffix));
  const char *rest = suffix + 1;
  if (unit == NULL ||
      !(*rest == '\0' || g_ascii_strcasecmp(rest, "B") == 0 || g_ascii_strcasecmp(rest, "iB") == 0))
    return -1;
  return (int)(unit - units) + 1;
}

bool up_memory_parse(const char *text, guint64 *bytes, GError **error) {
  char *end = NULL;
  const double amount = g_ascii_strtod(text, &end);
  const bool is_decimal = end > text && end == text + strspn(text, "0123456789.");
  const int power = unit_power(end + strspn(end, " "));

  if (!is_decimal || power < 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("“%s” is not a size of memory, such as 512M or 4G"), text);
    return false;
  }

  const double total = amount * (double)(G_GUINT64_CONSTANT(1) << 10 * power);
  if (total < UP_LEAST_MEMORY || total > 0x1p43) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("the memory budget “%s” is not between 4M and 8T"), text);
    return false;
  }
  *bytes = (guint64)total;
  return true;
}
