/* The registry: one exhibit for each function of engine/language/figures.c. */
#include "widgets/figures/exhibit.h"

/* clang-format off */
#define EXHIBITS(EXHIBIT)               \
  EXHIBIT(up_thermograph_exhibit)       \
  EXHIBIT(up_simplification_exhibit)    \
  EXHIBIT(up_comparison_exhibit)        \
  EXHIBIT(up_game_tree_exhibit)         \
  EXHIBIT(up_moves_exhibit)             \
  EXHIBIT(up_play_lengths_exhibit)      \
  EXHIBIT(up_build_thermograph_exhibit) \
  EXHIBIT(up_cooling_exhibit)           \
  EXHIBIT(up_thermographs_exhibit)      \
  EXHIBIT(up_imagined_switch_exhibit)   \
  EXHIBIT(up_scale_exhibit)             \
  EXHIBIT(up_number_tree_exhibit)       \
  EXHIBIT(up_census_exhibit)            \
  EXHIBIT(up_form_grid_exhibit)         \
  EXHIBIT(up_hasse_diagram_exhibit)     \
  EXHIBIT(up_birthday_chart_exhibit)    \
  EXHIBIT(up_stop_bars_exhibit)         \
  EXHIBIT(up_portrait_exhibit)          \
  EXHIBIT(up_arithmetic_exhibit)        \
  EXHIBIT(up_colouring_exhibit)         \
  EXHIBIT(up_grundy_plot_exhibit)       \
  EXHIBIT(up_stealing_exhibit)          \
  EXHIBIT(up_mirror_exhibit)            \
  EXHIBIT(up_monoid_order_exhibit)      \
  EXHIBIT(up_layers_exhibit)            \
  EXHIBIT(up_mate_plot_exhibit)         \
  EXHIBIT(up_mating_tree_exhibit)       \
  EXHIBIT(up_chess_figures_exhibit)     \
  EXHIBIT(up_chess_climb_exhibit)       \
  EXHIBIT(up_computable_climb_exhibit)  \
  EXHIBIT(up_compose_exhibit)           \
  EXHIBIT(up_pawn_examples_exhibit)
/* clang-format on */

#define DECLARE(kind) extern const UpExhibitKind kind;
#define LIST(kind) &(kind),

EXHIBITS(DECLARE)

const UpExhibitKind *const *up_exhibit_kinds(void) {
  static const UpExhibitKind *const kinds[] = {EXHIBITS(LIST) NULL};

  return kinds;
}

const UpExhibitKind *up_exhibit_kind_of(const UpResult *figure) {
  const UpExhibitKind *const *kind = up_exhibit_kinds();

  while (*kind != NULL &&
         (figure->kind != UP_RESULT_FIGURE || !g_str_equal((*kind)->name, figure->text)))
    kind++;
  return *kind;
}
