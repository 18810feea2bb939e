/* Edits of a pawn board. */
#include "engine/chess/notation.h"
#include "engine/games/pawns/pawns-private.h"

#include <glib/gi18n-lib.h>

/* An edit may make the last double step impossible. */
static UpPosition *finish(UpSetup *setup, GError **error) {
  setup->has_passant = setup->has_passant && up_setup_passant_is_possible(setup);
  return up_pawns_new(setup, error);
}

static void remove_men(UpSetup *setup, UpMan man) {
  for (guint cell = 0; cell < up_setup_n_cells(setup); cell++)
    if (up_man_is(setup->men[cell], man.kind, man.side))
      setup->men[cell] = (UpMan){0};
}

UpPosition *up_pawns_put(const UpPosition *position, UpSquare square, UpMan man, GError **error) {
  UpSetup *setup = up_setup_copy(up_pawns_setup(position));

  if (man.kind == UP_KING)
    remove_men(setup, man);
  up_setup_put(setup, square, man);
  return finish(setup, error);
}

UpPosition *up_pawns_shift(const UpPosition *position, UpSquare from, UpSquare to, GError **error) {
  UpSetup *setup = up_setup_copy(up_pawns_setup(position));
  const UpMan man = up_setup_at(setup, from);

  up_setup_put(setup, from, (UpMan){0});
  up_setup_put(setup, to, man);
  return finish(setup, error);
}

UpPosition *up_pawns_without_kings(const UpPosition *position) {
  UpSetup *setup = up_setup_copy(up_pawns_setup(position));

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    remove_men(setup, (UpMan){UP_KING, side});
  return finish(setup, NULL);
}

static UpExtent extent(const UpPosition *position) {
  const UpSetup *setup = up_pawns_setup(position);

  return (UpExtent){(guint)setup->ranks, (guint)setup->files};
}

static UpExtent limit(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return (UpExtent){UP_LIMIT_RANKS, UP_LIMIT_FILES};
}

static UpPosition *resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                          int column_shift, GError **error) {
  const UpSetup *old = up_pawns_setup(position);

  if (!up_setup_check_size(rows, columns, error))
    return NULL;

  UpSetup *setup = up_setup_new((int)rows, (int)columns);
  const int rank_shift = setup->ranks - old->ranks - row_shift;
  for (guint cell = 0; cell < up_setup_n_cells(setup); cell++) {
    const UpSquare square = up_setup_square(setup, cell);

    setup->men[cell] =
        up_setup_at(old, (UpSquare){square.file - column_shift, square.rank - rank_shift});
  }
  setup->turn = old->turn;
  setup->has_passant = old->has_passant;
  setup->passant = (UpSquare){old->passant.file + column_shift, old->passant.rank + rank_shift};
  return finish(setup, error);
}

static char *fen_of(const UpPosition *position) {
  return up_setup_to_fen(up_pawns_setup(position));
}

static UpPosition *read_answer(const UpPosition *position G_GNUC_UNUSED, const char *answer,
                               GError **error) {
  return up_pawns_read_text(answer, strlen(answer), error);
}

static UpPosition *clear_board(const UpPosition *position, const char *answer G_GNUC_UNUSED,
                               GError **error) {
  const UpSetup *setup = up_pawns_setup(position);

  return up_pawns_new(up_setup_new(setup->ranks, setup->files), error);
}

static const UpCommand commands[] = {
    {N_("FEN…"), N_("Read or Type the Position as a FEN"),
     N_("A FEN, a PGN, or the men, as in White: e2; Black: e5"), fen_of, .apply = read_answer},
    {N_("Clear"), N_("Take All the Men Off the Board"), .apply = clear_board},
    {0},
};

const UpEditing up_pawns_editing = {
    .commands = commands,
    .extent = extent,
    .limit = limit,
    .resize = resize,
};
