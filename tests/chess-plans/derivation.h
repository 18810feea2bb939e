/* What a position's plan alone derives, with no search beside it. */
#pragma once

#include "engine/games/chess/position.h"
#include "tests/language/ask.h"

#define FIGURE(id) "Example(\"evans-hamkins-" id "\")"

/* From an expression of the language. */
UpPosition *position_of(UpEngine *engine, const char *expression);

UpChessVerdict *derived(UpEngine *engine, const UpPosition *position);

/* The value in ASCII, or else the reason. */
char *verdict_to_text(const UpChessVerdict *verdict);
