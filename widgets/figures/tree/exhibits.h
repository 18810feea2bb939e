#pragma once

#define UP_TREE_EXHIBITS(EXHIBIT) EXHIBIT(up_game_tree_exhibit) EXHIBIT(up_play_lengths_exhibit)
