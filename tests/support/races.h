/* ThreadSanitizer makes a search some twelve times slower. A long case is left to the other builds
 * if it runs on one thread, or shares out its work just as a shorter case does. */
#pragma once

#include <stdbool.h>

static inline bool test_looks_for_races(void) {
#ifdef __SANITIZE_THREAD__
  return true;
#else
  return false;
#endif
}
