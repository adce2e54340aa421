/* Putting packs into the player's folder. One that is there already is used again. */
#pragma once

#include "edit/shelf.h"
#include "profile/library.h"

/* The packs of one file, stored one at a time so that the window can show how far it is. */
typedef struct {
    Collections packs;
    Shelf *shelf;
    int stored;
    Pack *first; /* NULL until it is stored */
} Intake;

bool intake_begin(Intake *intake, const char *path, Error *error); /* free it either way */
bool intake_store_next(Intake *intake, Library *library, Error *error);
bool intake_is_done(const Intake *intake);
void intake_free(Intake *intake);

/* All at once. Each returns the first pack. */
Pack *intake_file(Library *library, const char *path, Error *error);
Pack *intake_pasted(Library *library, Collection *pasted, int *index, Error *error); /* takes it */
