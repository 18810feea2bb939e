#pragma once

#define UP_MOVES_EXHIBITS(EXHIBIT) EXHIBIT(up_moves_exhibit)
