/* A block that holds a figure of the language, such as GameTree(G), and how it is looked at. */
#pragma once

#include "engine/document/document.h"
#include "engine/document/settings.h"
#include "engine/language/figures.h"

/* Read the fields freely, and change none. */
typedef struct {
  UpBlock block;
  UpResult *figure;
  UpSettings *settings;
} UpFigureBlock;

extern const UpBlockKind up_figure_block_kind;

/* Takes new references. NULL stands for the figure's own settings. */
UpBlock *up_figure_block_new(const UpResult *figure, const UpSettings *settings);

/* The same block, borrowed; or NULL if it is of another kind. */
const UpFigureBlock *up_block_as_figure(const UpBlock *block);

/* The block that shows a game or a figure. A plain thermograph is part of its game's block. */
UpBlock *up_block_new_for_result(const UpResult *result);

/* The page's first figure block, borrowed, or NULL. */
const UpFigureBlock *up_page_find_figure(const UpPage *page);

/* The position that stands for a page, borrowed: its first sum as on view, or else the subject of
 * its first figure; or NULL. */
const UpSum *up_page_subject(const UpPage *page);
