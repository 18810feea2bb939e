#pragma once

#define UP_HEAT_EXHIBITS(EXHIBIT)
