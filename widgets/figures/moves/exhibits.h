#pragma once

#define UP_MOVES_EXHIBITS(EXHIBIT)
