/* In a mate the king's square is attacked, and each square beside it is attacked or holds one of
 * his own men. Call those squares his *field*. A man attacks no less of it on an empty board, so
 * there is no mate if no placing of the attackers, each as if alone, leaves as few of its squares
 * as the defender has men to fill. Nothing promotes, so material never grows. */
#include "engine/chess/infinite/value/material.h"

#include "engine/chess/infinite/moves.h"

enum {
  PLENTY = UP_N_LINES + 1, /* men of one kind can cover any field */
  /* From further off, a man attacks the field only along one line, as he can from nearer too. Two
   * lines from a square that both meet the field would be too far apart there. */
  FURTHEST = 3,
  MOST_COVERS = (2 * FURTHEST + 1) * (2 * FURTHEST + 1) * (2 * FURTHEST + 1),
  MOST_PLACINGS = 20000,
};

UpMaterial up_material_of(const UpChess *chess) {
  g_autoptr(GArray) listed = up_chess_listed(chess);
  const GPtrArray *patterns = up_chess_patterns(chess);
  UpMaterial material = {.dimensions = up_chess_dimensions(chess)};

  for (guint i = 0; i < listed->len; i++) {
    const UpMan man = g_array_index(listed, UpPlaced, i).man;

    material.counts[man.side][man.kind] += material.counts[man.side][man.kind] < PLENTY;
  }
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint j = 0; j < pattern->n_men; j++)
      material.counts[pattern->men[j].man.side][pattern->men[j].man.kind] = PLENTY;
  }
  return material;
}

void up_material_remove(UpMaterial *material, UpMan man) {
  guint8 *count = &material->counts[man.side][man.kind];

  *count -= man.kind != UP_NO_MAN && *count < PLENTY;
}

/* The parts of the field that one man can attack, none of them inside another. */
typedef struct {
  guint count;
  guint largest; /* in squares */
  guint32 parts[MOST_COVERS];
} Covers;

/* Bit 0 is the king's own square. */
static guint32 cover_from(UpMan man, UpCoord square, guint dimensions) {
  guint32 part = 0;

  for (guint i = 0; i <= up_n_lines(dimensions); i++) {
    guint64 steps = 0;
    const UpDirection direction =
        up_direction_between(square, i > 0 ? up_chess_steps[i - 1] : (UpCoord){0}, &steps);

    part |= (guint32)up_man_attacks(man, direction, steps) << i;
  }
  return part;
}

static void add_cover(Covers *covers, guint32 part) {
  guint n_kept = 0;

  for (guint i = 0; i < covers->count; i++)
    if ((part & ~covers->parts[i]) == 0)
      return;
  for (guint i = 0; i < covers->count; i++)
    if ((covers->parts[i] & ~part) != 0)
      covers->parts[n_kept++] = covers->parts[i];
  covers->parts[n_kept] = part;
  covers->count = n_kept + 1;
  covers->largest = MAX(covers->largest, (guint)__builtin_popcount(part));
}

static void find_covers(UpMan man, guint dimensions, Covers *covers) {
  const UpBox box = up_box_grown((UpBox){0}, FURTHEST, dimensions);

  covers->count = covers->largest = 0;
  for (gint64 z = box.low.z; z <= box.high.z; z++) {
    for (gint64 y = box.low.y; y <= box.high.y; y++) {
      for (gint64 x = box.low.x; x <= box.high.x; x++) {
        const guint32 part = cover_from(man, (UpCoord){x, y, z}, dimensions);

        if ((x != 0 || y != 0 || z != 0) && !(man.kind == UP_KING && (part & 1) != 0))
          add_cover(covers, part);
      }
    }
  }
}

typedef struct {
  Covers covers[UP_N_MAN_KINDS];
  guint8 kinds[UP_N_MAN_KINDS * PLENTY];
  guint n_men;
  guint needed; /* squares of the field */
  guint n_placings;
} Siege;

/* Places the men from one on. It gives up, and says true, after too many tries. */
static bool may_cover(Siege *siege, guint man, guint32 covered) {
  guint most = __builtin_popcount(covered);

  for (guint i = man; i < siege->n_men; i++)
    most += siege->covers[siege->kinds[i]].largest;
  if (most < siege->needed)
    return false;
  if (man == siege->n_men)
    return (covered & 1) != 0;
  if (++siege->n_placings > MOST_PLACINGS)
    return true;

  const Covers *covers = &siege->covers[siege->kinds[man]];
  for (guint i = 0; i < covers->count; i++)
    if (may_cover(siege, man + 1, covered | covers->parts[i]))
      return true;
  return false;
}

bool up_material_may_mate(const UpMaterial *material, UpSide side) {
  Siege siege = {.needed = up_n_lines(material->dimensions) + 1};

  for (guint kind = UP_KING; kind >= UP_PAWN; kind--) {
    const guint n_defenders = kind < UP_KING ? material->counts[up_opponent(side)][kind] : 0;

    siege.needed -= MIN(n_defenders, siege.needed);
    if (material->counts[side][kind] > 0)
      find_covers((UpMan){kind, side}, material->dimensions, &siege.covers[kind]);
    for (guint i = 0; i < material->counts[side][kind]; i++)
      siege.kinds[siege.n_men++] = kind;
  }
  return may_cover(&siege, 0, 0);
}
