/* Answers as JSON objects, each on one line. docs/command-line.md lists their members. */
#pragma once

#include "engine/language/result.h"

/* Fails if the result is too long to print in ASCII. */
char *up_json_of_result(const UpResult *result, GError **error);

char *up_json_of_error(const GError *error);
