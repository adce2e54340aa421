/* Putting packs into the player's folder. Each returns the first, and reuses one already there. */
#pragma once

#include "profile/library.h"

Pack *intake_file(Library *library, const char *path, Error *error);
Pack *intake_pasted(Library *library, Collection *pasted, int *index, Error *error); /* takes it */
