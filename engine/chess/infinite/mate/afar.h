/* A position after an announcement too long to search: the mate's length is read off the mates with
 * the same man nearer by. */
#pragma once

#include "engine/chess/infinite/mate/inquiry.h"

/* A bound for the main line, with its first move. NULL unless a piece of Black's stands far out on
 * a ray along which the mates grow, and White is to move or Black is in check. */
UpFinding *up_inquire_from_afar(UpInquiry *inquiry, const UpChess *chess);
