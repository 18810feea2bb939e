/* Labels the moves of the man who is chosen on an unbounded board with the values that they leave.
 */
#pragma once

#include "app/models.h"

/* It works for as long as the models live. */
void up_board_labels_bind(UpModels *models);
