/* Positions that the player has named, for each board. */
#pragma once

#include "profile/progress.h"

typedef struct {
    char *name;
    char *game; /* from sok_game_save() */
    bool helped;
} Bookmark;

typedef ARRAY(Bookmark) Bookmarks;

Bookmarks bookmarks_load(Progress *progress, const char *board);
void bookmarks_free(Bookmarks *bookmarks);
void bookmark_save(Progress *progress, const char *board, const Bookmark *bookmark);
void bookmark_delete(Progress *progress, const char *board, const char *name);

