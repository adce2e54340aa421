/* A skin's own files as they lie, and what its skin.ini says of them. Nothing is decoded. */
#pragma once

#include "formats/archive.h"

/* A line of [sprites] or [animation]. */
typedef struct {
    char *key, *value;
} SourceLine;
typedef ARRAY(SourceLine) SourceLines;

typedef struct {
    char *path;
    bool is_folder, is_zip; /* if neither, it is its own only file */
    Strings names;          /* all of a zip's, the top of a folder, and any that skin.ini uses */
    Members members;        /* of a zip */
    char *ini;              /* the name of skin.ini, or NULL */
    char *name, *author, *licence, *base;
    SourceLines sprites, animations;
    bool sets_looks; /* skin.ini does more than describe it */
} SkinSource;

bool skin_source_open(SkinSource *source, const char *path, Error *error);
void skin_source_close(SkinSource *source);

bool skin_source_read(const SkinSource *source, const char *name, Text *bytes, Error *error);

/* The name as skin.ini would give it, or NULL if the file is outside the folder of skin.ini. */
const char *skin_source_relative(const SkinSource *source, const char *name);
/* The name of the file that a value of [sprites] uses, or NULL. `rest` gets what follows it. */
const char *skin_source_file_of(const SkinSource *source, const char *value, const char **rest);
bool skin_source_uses(const SkinSource *source, const char *name); /* skin.ini names the file */

const char *source_lines_find(const SourceLines *lines, const char *key); /* its value, or NULL */
bool skin_source_is_credit(const char *name); /* a licence, or a list of authors */
