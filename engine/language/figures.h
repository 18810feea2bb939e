/* Results that are figures. */
#pragma once

#include "engine/language/result.h"

/* The game that a figure is about, borrowed: its first argument, unless that is no game. */
const UpSum *up_figure_subject(const UpResult *figure);
