#include "tests/support/support.h"

typedef struct {
  TestBody body;
  gpointer data;
} Call;

UpEngine *test_engine_new(guint threads) {
  g_autoptr(GError) error = NULL;
  UpEngine *engine = up_engine_new(threads, 512 << 20, &error);

  g_assert_no_error(error);
  return engine;
}

static gpointer run_call(UpWorker *worker, gpointer data, G_GNUC_UNUSED GError **error) {
  const Call *call = data;

  call->body(worker, call->data);
  return data;
}

void test_run(UpEngine *engine, TestBody body, gpointer data) {
  Call call = {body, data};
  g_autoptr(GError) error = NULL;

  up_engine_run(engine, &(UpJobSpec){.run = run_call, .data = &call}, &error);
  g_assert_no_error(error);
}

static void run_on_new_engine(gconstpointer data) {
  g_autoptr(UpEngine) engine = test_engine_new(2);

  test_run(engine, ((const Call *)data)->body, NULL);
}

void test_add_job(const char *path, TestBody body) {
  g_test_add_data_func_full(path, g_memdup2(&(Call){body, NULL}, sizeof(Call)), run_on_new_engine,
                            g_free);
}
