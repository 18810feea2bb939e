#pragma once

#define UP_REDUCTION_EXHIBITS(EXHIBIT)
