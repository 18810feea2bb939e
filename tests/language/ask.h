/* Evaluating text from the main thread of a test. */
#pragma once

#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "tests/support/support.h"

UpEvaluation *ask(UpEngine *engine, const UpRequest *request, GError **error);

/* The result of a text that must have one. `resolve` is as in UpRequest. */
UpResult *ask_result(UpEngine *engine, const char *text, bool resolve);

/* The text's resolved result, as it prints in ASCII. */
char *ask_text(UpEngine *engine, const char *text);

/* Asserts that the text is refused with this code, at this column. */
void assert_refused(UpEngine *engine, const char *text, gssize length, UpError code, guint column);
