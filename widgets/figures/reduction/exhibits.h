#pragma once

#define UP_REDUCTION_EXHIBITS(EXHIBIT)                                                             \
  EXHIBIT(up_simplification_exhibit)                                                               \
  EXHIBIT(up_comparison_exhibit)
