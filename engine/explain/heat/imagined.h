/* The switch that a player imagines who sums a game up by its mean m and its temperature t. */
#pragma once

#include "engine/values/value.h"

/* The value of {m + t | m - t}, which has the same mean and temperature as g. It is m∗ for a tepid
 * game. For a number it is that number: t is negative, and g is the simplest between the two. */
UpValue up_value_imagined_switch(UpWorker *worker, UpValue g);
