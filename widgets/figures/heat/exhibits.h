#pragma once

/* clang-format off */
#define UP_HEAT_EXHIBITS(EXHIBIT)       \
  EXHIBIT(up_build_thermograph_exhibit) \
  EXHIBIT(up_cooling_exhibit)           \
  EXHIBIT(up_thermographs_exhibit)      \
  EXHIBIT(up_imagined_switch_exhibit)   \
  EXHIBIT(up_scale_exhibit)
/* clang-format on */
