/* The registry: one exhibit for each function of engine/language/figures.c. */
#include "widgets/figures/census/exhibits.h"
#include "widgets/figures/exhibit.h"
#include "widgets/figures/heat/exhibits.h"
#include "widgets/figures/moves/exhibits.h"
#include "widgets/figures/reduction/exhibits.h"
#include "widgets/figures/tree/exhibits.h"

/* clang-format off */
#define EXHIBITS(EXHIBIT)         \
  EXHIBIT(up_thermograph_exhibit) \
  UP_REDUCTION_EXHIBITS(EXHIBIT)  \
  UP_TREE_EXHIBITS(EXHIBIT)       \
  UP_MOVES_EXHIBITS(EXHIBIT)      \
  UP_HEAT_EXHIBITS(EXHIBIT)       \
  UP_CENSUS_EXHIBITS(EXHIBIT)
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
