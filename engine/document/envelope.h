/* The outside of a .upstar file, which is the same in every version: its encoding, its first
 * section with the version, and its end mark. */
#pragma once

#include "engine/base/engine.h"

#define UP_ENVELOPE_HEAD "Upstar"
#define UP_ENVELOPE_VERSION_KEY "Version"
#define UP_ENVELOPE_END "End"

/* The key file in `text`, if that is a whole document of a version that this release reads. */
GKeyFile *up_envelope_open(UpWorker *worker, const char *text, gsize length, GError **error);

/* Adds the end mark to the text of `file`. */
char *up_envelope_seal(GKeyFile *file, GError **error);

/* Says before the message of bad input that the document is damaged. */
void up_envelope_report_damage(GError **error);
