#pragma once

#define UP_TREE_EXHIBITS(EXHIBIT)
