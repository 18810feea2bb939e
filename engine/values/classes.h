/* Which classes of games a value belongs to. Each test is of the canonical form. */
#pragma once

#include "engine/values/value.h"

/* 0 is one. */
bool up_value_is_nimber(const UpWorker *worker, UpValue g);

/* Its stops are equal, so it is a number plus an infinitesimal. */
bool up_value_is_numberish(UpWorker *worker, UpValue g);

/* Both its stops are 0. */
bool up_value_is_infinitesimal(UpWorker *worker, UpValue g);

/* In every follower, both players can move or neither can. */
bool up_value_is_all_small(UpWorker *worker, UpValue g);

/* {a | b} for numbers a > b. */
bool up_value_is_switch(UpWorker *worker, UpValue g);

/* Every line of play reaches a number after an even count of moves; or after an odd one. */
bool up_value_is_even_tempered(UpWorker *worker, UpValue g);
bool up_value_is_odd_tempered(UpWorker *worker, UpValue g);
