/* The small things stored with progress: bookmarks, high scores, and where the player was. */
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

int high_score(Progress *progress, const char *game);
void high_score_offer(Progress *progress, const char *game, int score);

/* A level and the pack that it was reached through. */
typedef struct {
    char *pack; /* a Pack's id */
    int index;
    char *board;
    char *title; /* the pack's, untranslated */
} Place;

/* The last place in one pack, or with NULL in any. Its board is NULL if there is none. */
Place place_load(Progress *progress, const char *pack);
void place_save(Progress *progress, const Place *place);
void place_free(Place *place);
