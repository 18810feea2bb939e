/* ThreadSanitizer cannot see GLib's locks, which are futexes in an uninstrumented library. The
 * linker sends our calls through these wrappers, which tell it what the locks order. */

#include <glib.h>
#include <sanitizer/tsan_interface.h>

void __real_g_mutex_lock(GMutex *mutex);
void __real_g_mutex_unlock(GMutex *mutex);
void __real_g_cond_wait(GCond *cond, GMutex *mutex);
gboolean __real_g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time);
void __real_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear);
gboolean __real_g_atomic_ref_count_dec(gatomicrefcount *count);

void __wrap_g_mutex_lock(GMutex *mutex);
void __wrap_g_mutex_unlock(GMutex *mutex);
void __wrap_g_cond_wait(GCond *cond, GMutex *mutex);
gboolean __wrap_g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time);
void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear);
gboolean __wrap_g_atomic_ref_count_dec(gatomicrefcount *count);

void __wrap_g_mutex_lock(GMutex *mutex) {
  __real_g_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex) {
  __tsan_release(mutex);
  __real_g_mutex_unlock(mutex);
}

void __wrap_g_cond_wait(GCond *cond, GMutex *mutex) {
  __tsan_release(mutex);
  __real_g_cond_wait(cond, mutex);
  __tsan_acquire(mutex);
}

gboolean __wrap_g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time) {
  __tsan_release(mutex);
  const gboolean signalled = __real_g_cond_wait_until(cond, mutex, end_time);
  __tsan_acquire(mutex);
  return signalled;
}

/* Dropping the last reference comes after every other thread's use of the object. */

static _Thread_local GDestroyNotify pending_clear;

static void acquire_and_clear(gpointer box) {
  __tsan_acquire(box);
  if (pending_clear != NULL)
    pending_clear(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear) {
  __tsan_release(box);
  pending_clear = clear;
  __real_g_atomic_rc_box_release_full(box, acquire_and_clear);
}

gboolean __wrap_g_atomic_ref_count_dec(gatomicrefcount *count) {
  __tsan_release(count);
  const gboolean was_last = __real_g_atomic_ref_count_dec(count);
  if (was_last)
    __tsan_acquire(count);
  return was_last;
}
