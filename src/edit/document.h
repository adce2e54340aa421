/* A level being edited, and the pack of the player's that it is saved in. */
#pragma once

#include "profile/library/library.h"

typedef struct {
    char *path, *pack_title; /* the title is for a file that does not exist yet */
    Entry entry;
    Entry original; /* as it was opened: its games and par return when its board does */
    /* As it was last opened or saved. Its board finds its place in the file, and is NULL if it has
     * none yet. Only what differs from it is the editor's to write. */
    Entry baseline;
    int index;
    uint64_t stamp; /* of the file, when it was last read or written */
} Document;

/* A level of a pack that is not editable becomes a copy in "My levels". So does a new one, for a
 * NULL pack. */
Document document_open(const Pack *pack, int index);
Document document_new(const char *path, const char *pack_title);
void document_free(Document *document);

void document_set_board(Document *document, const char *board);
bool document_changed_on_disk(const Document *document);
bool document_save(Document *document, Error *error); /* the file's other bytes stay as they are */

bool pack_is_own(const Pack *pack);      /* the player's, in a format that holds everything */
bool pack_is_editable(const Pack *pack); /* and not read-only */
