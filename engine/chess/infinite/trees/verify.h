/* Checks a position that was built from a tree, by the rules of chess. */
#pragma once

#include "engine/chess/infinite/drive/drive.h"
#include "engine/chess/infinite/trees/embedding.h"

/* It passes if White's plan mates against every reply of Black's, if Black can reach every leaf,
 * and if he is mated nowhere but in the channels. Figure 14 must also pass for Black, and in space
 * Black's room must hold a mate in two. It returns White's drive, or fails and names the fault. It
 * may halt. */
UpDrive *up_embedding_verify(UpWorker *worker, const UpEmbedding *embedding, GError **error);
