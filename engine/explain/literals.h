/* Sums of typed values. */
#pragma once

#include "engine/rules/literal.h"
#include "engine/rules/sum.h"

/* The form as a sum of one literal position. */
UpSum *up_sum_of_form(UpForm *form);

/* Whether every term is literal, as in the empty sum. */
bool up_sum_is_literal(const UpSum *sum);
