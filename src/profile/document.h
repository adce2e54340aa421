/* A level being edited, and the pack of the player's that it is saved in. Until then it is kept as
 * a draft, so that a crash loses nothing. */
#pragma once

#include "profile/library.h"

typedef struct {
    char *path, *pack_title; /* the title is for a file that does not exist yet */
    Entry entry;
    char *stored_board; /* by which its place in the file is found; NULL if it has none yet */
    int index;
    uint64_t stamp; /* of the file, when it was last read or written */
} Document;

/* A level of any other pack becomes a copy in "My levels". So does a new one, for a NULL pack. */
Document document_open(const Pack *pack, int index);
Document document_new(const char *path, const char *pack_title);
void document_free(Document *document);

void document_set_board(Document *document, const char *board);
bool document_changed_on_disk(const Document *document);
bool document_save(Document *document, Error *error); /* the file's other levels stay as they are */

bool draft_exists(void);
bool draft_load(Document *document);
bool draft_save(const Document *document, Error *error);
void draft_discard(void);

bool pack_is_editable(const Pack *pack); /* the player's own, in a format that holds everything */
/* Saves the changed levels as the pack. A pack with no levels is deleted. */
bool pack_replace(Pack *pack, const Collection *levels, Error *error);
