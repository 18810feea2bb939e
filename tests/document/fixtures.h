/* What the tests of documents share. Everything here asserts that it succeeds. */
#pragma once

#include "engine/document/format.h"
#include "tests/support/support.h"

UpSum *fixture_sum(UpWorker *worker, const char *text);

/* Plays the moves in `texts`, which spaces part, and replaces `*play`. */
void fixture_play(UpPlay **play, const char *texts);

/* Steps to `ply`, and replaces `*play`. */
void fixture_go_to(UpPlay **play, guint ply);

/* All that a document holds, as text. It is made without the writer, and so can check it. */
char *fixture_describe(const UpDocument *document);

char *fixture_sample_path(void);
char *fixture_sample_text(void);

/* The text of the sample document of a format version. */
GString *fixture_version_text(guint version);

/* That sample must not open with damage[0] replaced by damage[1], and must say damage[2]. */
void fixture_assert_damaged(UpWorker *worker, guint version, const char *const damage[3]);
