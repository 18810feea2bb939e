#include "engine/chess/infinite/trees/tiles.h"

/* A row of text for each rank, from the highest. In it the layers stand side by side, from the
 * lowest, with a space between them. */
typedef struct {
  UpCoord first; /* the square of the first letter */
  const char *const *ranks;
} Drawing;

/* clang-format off */
static const char *const stair[] = {
    "P.P",
    "P.P",
    "pPp",
    "PpP",
    ".P.",
    NULL,
};

static const char *const climbed[] = {
    "P.P",
    "PPP",
    "p.p",
    "PpP",
    ".P.",
    NULL,
};

static const char *const entry[] = {
    "....P....... ...P.P...... ..P.P..PPpP. .P.P..PP.PpP ..P.P..PPpP. ...P.P...... ....P.......",
    "...PPP...... ...P.P...... .PPPPPPPpP.. .P.P.PP.PpP. .PPPPPPPpP.. ...P.P...... ...PPP......",
    "..PPPP...... .P.PBP...... .PPPPPPpP... .PBPPP.PpP.. .PPPPPPpP... .P.PBP...... ..PPPP......",
    ".PPPP....... .P.P.P...... .PPPPPpP.... .P.PP.PpP... .PPPPPpP.... .P.P.P...... .PPPP.......",
    ".PPP........ .PBP........ .PPPPpP..... ..PPbPpP.... .PPPPpP..... .PBP........ .PPP........",
    "..P......... .P.P........ ..PPpP...... .PP.PpP..... ..PPpP...... .P.P........ ..P.........",
    ".....P...... ..P......... .PP.Pp...... .P.PpP...... ....P....... P........... .....P......",
    "..P.P....... ..P......... .P..pP...... .P..P....... ............ ...P........ ............",
    "..P.P....... ..pPp....... .P.pP....... ..P.P....... ............ ..P......... ............",
    "..pPp....... ..PpP....... ...P........ ............ ............ ............ ............",
    "..PpP....... ...P........ ............ ............ ............ ............ ............",
    "...P........ ............ ............ ............ ............ ............ ............",
    NULL,
};

static const char *const diagonal[] = {
    ".PPpP. PP.PpP .PPpP.",
    NULL,
};

static const char *const junction[] = {
    "........... .PpPP.PPpP. PpP.PPP.PpP .PpPP.PPpP. ...........",
    "........... ..P..PPpP.. .PpP.P.PpP. ..P..PPpP.. ...........",
    ".....P..... .....PpP... ..P.P.PpP.. .....PpP... .....P.....",
    "........... ...P.pP.... ..PP.PpP... ...P.pP.... ...........",
    "........... ..PPpP..... .PP.PpP.... ..PPpP..... ...........",
    NULL,
};

static const char *const side[] = {
    ".PpPP. PpP.PP .PpPP.",
    NULL,
};

static const char *const foot[] = {
    "...... ...... ...... P.P...",
    "...... ...... P.P... P.P...",
    "...... P..... P.PP.. pP....",
    "P.P... .p.... pP.PP. Pp.P..",
    "...... .PpPP. PpP.PP .PpPP.",
    NULL,
};

static const char *const room[] = {
    "..... .p... .....",
    ".p... ...p. .p...",
    "p...p ..pP. p...p",
    ".p... ..Kp. ...p.",
    NULL,
};
/* clang-format on */

static const Drawing drawings[UP_N_TILES] = {
    [UP_TILE_STAIR] = {{-1, 1, 0}, stair},        [UP_TILE_CLIMBED] = {{-1, 1, 0}, climbed},
    [UP_TILE_ENTRY] = {{-3, 5, -3}, entry},       [UP_TILE_MAIN] = {{-2, 0, -1}, diagonal},
    [UP_TILE_JUNCTION] = {{-5, 2, -2}, junction}, [UP_TILE_SIDE] = {{-3, 0, -1}, side},
    [UP_TILE_FOOT] = {{-3, 4, -2}, foot},         [UP_TILE_ROOM] = {{-2, 3, -1}, room},
};

GArray *up_tile_men(UpTile tile) {
  const Drawing *drawing = &drawings[tile];
  GArray *men = g_array_new(FALSE, FALSE, sizeof(UpPlaced));

  for (gint64 row = 0; drawing->ranks[row] != NULL; row++) {
    UpCoord square = {drawing->first.x, drawing->first.y - row, drawing->first.z};

    for (const char *letter = drawing->ranks[row]; *letter != '\0'; letter++) {
      const UpPlaced placed = {square, up_man_of_letter(*letter)};

      if (placed.man.kind != UP_NO_MAN)
        g_array_append_val(men, placed);
      square.x = *letter == ' ' ? drawing->first.x : square.x + 1;
      square.z += *letter == ' ';
    }
  }
  return men;
}
