/* Positions that the player has named, for each puzzle. Their moves fit the board that is given. */
#pragma once

#include "profile/progress/progress.h"

#define BOOKMARK_BACKWARD "[]"

typedef struct {
    char *name;
    char *game; /* from sok_game_save(), after BOOKMARK_BACKWARD if it is a reverse game */
    bool helped;
} Bookmark;

typedef ARRAY(Bookmark) Bookmarks;

Bookmarks bookmarks_load(Progress *progress, const char *board);
void bookmarks_free(Bookmarks *bookmarks);
bool bookmark_is_backward(const Bookmark *bookmark);
const char *bookmark_moves(const Bookmark *bookmark); /* its game, without that prefix */

void bookmark_save(Progress *progress, const char *board, const Bookmark *bookmark);
void bookmark_delete(Progress *progress, const char *board, const char *name);
