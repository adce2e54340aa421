/* What a dropped or opened file is taken for, and installing it if it is a skin. */
#pragma once

#include "base/error.h"

typedef enum {
    CONTENTS_OTHER, /* levels, or something that reading it as levels will explain */
    CONTENTS_SKIN,  /* as it stands */
    CONTENTS_ART,   /* pictures that the workshop can make a skin of */
} Contents;

Contents skin_tell_contents(const char *path);

/* Copies what the skin uses into the player's folder, or nothing. Returns its name there. */
char *skin_install(const char *path, Error *error);
