#pragma once

#define UP_CENSUS_EXHIBITS(EXHIBIT)                                                                \
  EXHIBIT(up_number_tree_exhibit)                                                                  \
  EXHIBIT(up_census_exhibit)                                                                       \
  EXHIBIT(up_form_grid_exhibit)                                                                    \
  EXHIBIT(up_hasse_diagram_exhibit)                                                                \
  EXHIBIT(up_birthday_chart_exhibit)                                                               \
  EXHIBIT(up_stop_bars_exhibit)
