#include "engine/chess/infinite/value/reversal.h"

static UpCoord reversed(UpCoord square) {
  return (UpCoord){square.x, -square.y, square.z};
}

UpChessMove up_chess_move_reversed(UpChessMove move) {
  return (UpChessMove){reversed(move.from), reversed(move.to)};
}

static UpMan recoloured(UpMan man) {
  return man.kind == UP_NO_MAN ? man : (UpMan){man.kind, up_opponent(man.side)};
}

static void reverse_slide(UpSlide *slide) {
  guint64 steps = 0;

  slide->from = reversed(slide->from);
  slide->direction =
      up_direction_between((UpCoord){0}, reversed(up_chess_steps[slide->direction]), &steps);
  slide->mover = recoloured(slide->mover);
  slide->captured = recoloured(slide->captured);
}

static UpMatingTree *reversed_tree(const UpMatingTree *tree) {
  g_autoptr(GArray) turned = g_array_sized_new(FALSE, FALSE, sizeof(UpMatingBranch), 1);
  UpMatingTree *copy = up_mating_tree_new();

  for (guint node = 0; node < up_mating_tree_size(tree); node++) {
    guint count = 0;
    const UpMatingBranch *branches = up_mating_tree_branches(tree, node, &count);

    g_array_set_size(turned, count);
    for (guint i = 0; i < count; i++)
      g_array_index(turned, UpMatingBranch, i) =
          (UpMatingBranch){up_chess_move_reversed(branches[i].move), branches[i].node};
    up_mating_tree_add(copy, (const UpMatingBranch *)turned->data, count);
  }
  return copy;
}

void up_chess_verdict_reverse(UpChessVerdict *verdict) {
  g_autoptr(UpMatingTree) tree = verdict->tree;

  for (guint i = 0; i < verdict->line->len; i++) {
    UpChessMove *move = &g_array_index(verdict->line, UpChessMove, i);

    *move = up_chess_move_reversed(*move);
  }
  for (guint i = 0; i < verdict->announcements->len; i++)
    reverse_slide(&g_array_index(verdict->announcements, UpChessAnnouncement, i).ray);
  verdict->tree = tree != NULL ? reversed_tree(tree) : NULL;
}
