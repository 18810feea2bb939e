/* Says what a search's verdict rests on, or how far it looked. */
#pragma once

#include "engine/chess/infinite/mate/finding.h"

/* Fills in the words and the details of the finding's verdict. If the winner is Black they speak of
 * the board as it was before it was reversed. */
void up_finding_put_in_words(UpFinding *finding, guint dimensions, UpSide winner);
