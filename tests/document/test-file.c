/* Reading and replacing files. Each test runs inside an empty folder of its own. */
#include "engine/document/file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  NOBODY = 65534
};

static void run_in_folder(gconstpointer body) {
  g_autofree char *folder = g_dir_make_tmp("upstar-XXXXXX", NULL);

  g_assert_cmpint(g_chdir(folder), ==, 0);
  ((GTestFunc)body)();

  g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
    g_assert_false(g_str_has_prefix(name, ".upstar"));
    g_assert_cmpint(g_remove(name), ==, 0);
  }
  g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void replace(const char *path, const char *text) {
  g_autoptr(GError) error = NULL;

  up_file_replace(path, text, strlen(text), &error);
  g_assert_no_error(error);
}

static void assert_holds(const char *path, const char *text) {
  g_autoptr(GBytes) bytes = up_file_read(path, NULL);

  g_assert_nonnull(bytes);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

static void assert_not_replaced(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;

  g_assert_false(up_file_replace(path, "the new text", 12, &error));
  g_assert_nonnull(strstr(error->message, cause));
}

static void assert_not_read(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;

  g_assert_null(up_file_read(path, &error));
  g_assert_nonnull(strstr(error->message, cause));
}

static guint mode_of(const char *path) {
  struct stat status;

  g_assert_cmpint(stat(path, &status), ==, 0);
  return status.st_mode & ACCESSPERMS;
}

static void test_permissions(void) {
  umask(027);
  replace("file", "old");
  g_assert_cmpuint(mode_of("file"), ==, 0640);

  g_assert_cmpint(g_chmod("file", 0606), ==, 0);
  replace("file", "new");
  g_assert_cmpuint(mode_of("file"), ==, 0606);
  assert_holds("file", "new");
}

static void test_links(void) {
  g_assert_cmpint(g_mkdir("folder", 0700), ==, 0);
  g_assert_cmpint(symlink("../target", "folder/inner"), ==, 0);
  g_assert_cmpint(symlink("folder/inner", "outer"), ==, 0);

  replace("outer", "made through a dangling link");
  replace("outer", "new");
  assert_holds("target", "new");
  g_assert_true(g_file_test("outer", G_FILE_TEST_IS_SYMLINK));
  g_assert_true(g_file_test("folder/inner", G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint(g_remove("folder/inner"), ==, 0);

  g_assert_cmpint(symlink("loop", "loop"), ==, 0);
  assert_not_replaced("loop", "symbolic links");
}

/* The limit on a file's size stops a write halfway, as a full disk does. */
static void test_failed_write(void) {
  struct rlimit usual;

  replace("file", "old");
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max}), ==, 0);
  assert_not_replaced("file", "too large");
  assert_not_replaced("other", "too large");
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);

  assert_holds("file", "old");
  g_assert_false(g_file_test("other", G_FILE_TEST_EXISTS));
}

static void test_read_only(void) {
  bool root = geteuid() == 0;

  replace("locked", "old");
  replace("open", "old");
  g_assert_cmpint(g_chmod("locked", 0444) | g_chmod("open", 0666) | g_chmod(".", 0555), ==, 0);
  if (root && setresuid(NOBODY, NOBODY, 0) != 0) {
    g_test_skip("Root may write anywhere, and cannot become another user here");
    return;
  }
  assert_not_replaced("locked", "read-only");
  assert_not_replaced("open", "Permission denied");
  if (root)
    g_assert_cmpint(setresuid(0, 0, 0), ==, 0);

  g_assert_cmpint(g_chmod(".", 0700), ==, 0);
  assert_holds("locked", "old");
  assert_holds("open", "old");
}

static void test_not_files(void) {
  g_assert_cmpint(mkfifo("pipe", 0600), ==, 0);
  assert_not_read("pipe", "not an ordinary file");
  assert_not_replaced("pipe", "not an ordinary file");
  assert_not_read(".", "folder");
  assert_not_replaced(".", "folder");
  assert_not_read("absent", "No such file");
  assert_not_replaced("absent/file", "No such file");
}

static void test_size_limit(void) {
  replace("file", "");
  g_assert_cmpint(truncate("file", UP_LIMIT_TEXT_BYTES), ==, 0);
  g_autoptr(GBytes) bytes = up_file_read("file", NULL);
  g_assert_cmpuint(g_bytes_get_size(bytes), ==, UP_LIMIT_TEXT_BYTES);

  g_assert_cmpint(truncate("file", UP_LIMIT_TEXT_BYTES + 1), ==, 0);
  assert_not_read("file", "limit of 32 MB");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/file/permissions", test_permissions, run_in_folder);
  g_test_add_data_func("/file/links", test_links, run_in_folder);
  g_test_add_data_func("/file/failed-write", test_failed_write, run_in_folder);
  g_test_add_data_func("/file/read-only", test_read_only, run_in_folder);
  g_test_add_data_func("/file/not-files", test_not_files, run_in_folder);
  g_test_add_data_func("/file/size-limit", test_size_limit, run_in_folder);
  return g_test_run();
}
