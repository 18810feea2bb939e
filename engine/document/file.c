/* GLib's two ways to replace a file each fall short: g_file_set_contents_full() replaces a symbolic
 * link and resets the permissions, and g_file_replace() overwrites a link's target in place. */
#include "engine/document/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
  MOST_LINKS = 40,
  CHUNK_BYTES = 1 << 16,
};

static bool fail(GError **error, const char *message) {
  g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, message);
  return false;
}

static bool check_regular(const struct stat *status, GError **error) {
  if (S_ISDIR(status->st_mode))
    return fail(error, _("it is a folder, not a file"));
  return S_ISREG(status->st_mode) || fail(error, _("it is not an ordinary file"));
}

bool up_file_check_size(guint64 bytes, GError **error) {
  if (bytes <= UP_LIMIT_TEXT_BYTES)
    return true;
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("it is larger than the limit of %d MB for a file"),
              UP_LIMIT_TEXT_BYTES >> 20);
  return false;
}

static GBytes *read_all(int descriptor, GError **error) {
  struct stat status;

  if (fstat(descriptor, &status) != 0) {
    fail(error, g_strerror(errno));
    return NULL;
  }
  if (!check_regular(&status, error) || !up_file_check_size((guint64)status.st_size, error))
    return NULL;

  /* The size is only a hint: the file may be growing. */
  g_autoptr(GString) text = g_string_sized_new((gsize)status.st_size);
  g_autofree char *chunk = g_malloc(CHUNK_BYTES);
  while (up_file_check_size(text->len, error)) {
    gssize count = read(descriptor, chunk, CHUNK_BYTES);
    if (count == 0)
      return g_string_free_to_bytes(g_steal_pointer(&text));
    if (count > 0) {
      g_string_append_len(text, chunk, count);
    } else if (errno != EINTR) {
      fail(error, g_strerror(errno));
      break;
    }
  }
  return NULL;
}

GBytes *up_file_read(const char *path, GError **error) {
  /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
  int descriptor = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY, 0);

  if (descriptor < 0) {
    fail(error, g_strerror(errno));
    return NULL;
  }
  GBytes *bytes = read_all(descriptor, error);
  close(descriptor);
  return bytes;
}

/* Where a chain of symbolic links ends, whether or not a file is there yet. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path);

  for (guint i = 0; i < MOST_LINKS; i++) {
    g_autofree char *link = g_file_read_link(target, NULL);
    if (link == NULL)
      break;
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
  }
  return target;
}

/* Only root may give a file away, and some file systems have no modes, so this does what it can.
 * The old group's rights never pass to another group. */
static void copy_permissions(int descriptor, const struct stat *old) {
  mode_t mode = old->st_mode & ACCESSPERMS;

  if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
      fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
    mode = (mode & ~(mode_t)S_IRWXG) | (mode & S_IRWXO) << 3;
  fchmod(descriptor, mode);
}

/* Returns 0 or an errno value, and closes the descriptor. */
static int write_and_close(int descriptor, const char *bytes, gsize length) {
  int problem = 0;

  for (gsize done = 0; done < length && problem == 0;) {
    gssize count = write(descriptor, bytes + done, length - done);
    if (count >= 0)
      done += (gsize)count;
    else if (errno != EINTR)
      problem = errno;
  }
  if (problem == 0 && g_fsync(descriptor) != 0 && errno != EINVAL)
    problem = errno;
  if (close(descriptor) != 0 && problem == 0 && errno != EINTR)
    problem = errno;
  return problem;
}

/* Makes a rename durable. Not every folder allows it, and by now the file has been replaced. */
static void sync_folder(const char *folder) {
  int descriptor = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0) {
    g_fsync(descriptor);
    close(descriptor);
  }
}

bool up_file_replace(const char *path, gconstpointer bytes, gsize length, GError **error) {
  struct stat old;
  bool exists = stat(path, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail(error, g_strerror(errno));
  if (exists && !check_regular(&old, error))
    return false;
  if (exists && g_access(path, W_OK) != 0)
    return fail(error, errno == EACCES ? _("the file is read-only") : g_strerror(errno));

  g_autofree char *target = follow_links(path);
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, ".upstar-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
  if (descriptor < 0)
    return fail(error, g_strerror(errno));
  if (exists)
    copy_permissions(descriptor, &old);

  int problem = write_and_close(descriptor, bytes, length);
  if (problem == 0 && g_rename(temporary, target) != 0)
    problem = errno;
  if (problem != 0) {
    g_unlink(temporary);
    return fail(error, g_strerror(problem));
  }
  sync_folder(folder);
  return true;
}
