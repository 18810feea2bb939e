/* The search of two rows of Grundy values for a pair with a given nim-sum. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The first index at which a[i] ^ b[i] is `sum`, or `count` if there is none. */
typedef guint32 (*UpScanFunc)(const guint16 *a, const guint16 *b, guint32 count, guint16 sum);

guint32 up_scan_portably(const guint16 *a, const guint16 *b, guint32 count, guint16 sum);

/* The fastest that this processor can run. */
UpScanFunc up_scan_choose(void);
