#include "engine/games/heaps/scan.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
  BLOCK = 64 /* pairs between two tests for a find */
};

typedef guint16 Lanes __attribute__((vector_size(16), aligned(2), may_alias));
typedef guint64 Halves __attribute__((vector_size(16)));

static inline Halves matches(const guint16 *a, const guint16 *b, guint16 sum) {
  return (Halves)((*(const Lanes *)a ^ *(const Lanes *)b) == sum);
}

static inline bool has_any(Halves halves) {
  return (halves[0] | halves[1]) != 0;
}

guint32 up_scan_portably(const guint16 *a, const guint16 *b, guint32 count, guint16 sum) {
  const guint32 width = sizeof(Lanes) / sizeof *a;
  gsize i = 0;

  for (; i + BLOCK <= count; i += BLOCK) {
    Halves found = {0, 0};

#pragma GCC unroll 8
    for (gsize j = 0; j < BLOCK; j += width)
      found |= matches(a + i + j, b + i + j, sum);
    if (has_any(found))
      break;
  }
  while (i + width <= count && !has_any(matches(a + i, b + i, sum)))
    i += width;
  while (i < count && (a[i] ^ b[i]) != sum)
    i++;
  return (guint32)i;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static inline __m256i wide_matches(const guint16 *a,
                                                                   const guint16 *b, __m256i sums) {
  return _mm256_cmpeq_epi16(_mm256_xor_si256(_mm256_loadu_si256((const __m256i *)a), sums),
                            _mm256_loadu_si256((const __m256i *)b));
}

__attribute__((target("avx2"))) static guint32 scan_with_avx2(const guint16 *a, const guint16 *b,
                                                              guint32 count, guint16 sum) {
  const guint32 width = sizeof(__m256i) / sizeof *a;
  const __m256i sums = _mm256_set1_epi16((short)sum);
  gsize i = 0;

  for (; i + BLOCK <= count; i += BLOCK) {
    __m256i found = _mm256_setzero_si256();

#pragma GCC unroll 4
    for (gsize j = 0; j < BLOCK; j += width)
      found = _mm256_or_si256(found, wide_matches(a + i + j, b + i + j, sums));
    if (_mm256_movemask_epi8(found) != 0)
      break;
  }
  for (; i + width <= count; i += width) {
    const guint bytes = (guint)_mm256_movemask_epi8(wide_matches(a + i, b + i, sums));

    if (bytes != 0)
      return (guint32)i + (guint)__builtin_ctz(bytes) / sizeof *a;
  }
  while (i < count && (a[i] ^ b[i]) != sum)
    i++;
  return (guint32)i;
}
#endif

UpScanFunc up_scan_choose(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2"))
    return scan_with_avx2;
#endif
  return up_scan_portably;
}
