/* Unsaved work, kept on disk so that a crash loses nothing. Each editor has a draft of its own and
 * holds a lock on it, so a draft that can be locked is one whose editor is gone. */
#pragma once

#include "base/system.h"
#include "edit/document.h"

/* A zeroed draft has no file until it is first saved. */
typedef struct {
    char *path;
    FileLock *lock;
} Draft;

bool draft_save(Draft *draft, const Document *document, Error *error);
void draft_discard(Draft *draft);
void draft_release(Draft *draft); /* leaves the file for another editor to adopt */

bool draft_exists(void); /* one that is waiting to be adopted */

/* Puts a waiting draft in the place of the document: one of the same level, or any if the document
 * is blank. */
bool draft_adopt(Draft *draft, Document *document);

/* Adds each waiting draft to its pack as a new level, and gives the paths of those packs. A draft
 * that cannot be added keeps waiting. */
bool drafts_move_to_packs(Strings *packs, Error *error);
