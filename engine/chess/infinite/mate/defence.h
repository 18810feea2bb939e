/* The value of a position with Black to move, as the supremum of what his moves leave. Each move is
 * searched in a field of its own. */
#pragma once

#include "engine/chess/infinite/mate/inquiry.h"

/* Whether Black is to move, and has an endless ray. */
bool up_can_announce(const UpInquiry *inquiry, const UpMateField *field);

/* Never NULL. */
UpFinding *up_value_defences(UpInquiry *inquiry, const UpMateField *field);
