/* Misère play of positions that have an UpHeapRule. */
#pragma once

#include "engine/rules/impartial.h"

/* For a game that has up_heaps_solver. */
extern const UpMisereRules up_heaps_misere;
