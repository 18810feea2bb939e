#pragma once

#define UP_GRAPH_GAMES(GAME)
