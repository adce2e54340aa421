/* Gzip, zip and folders: the wrappings that levels and skins come in. */
#pragma once

#include "base/files.h"

typedef struct {
    char *name; /* within the archive or folder */
    Text bytes;
} Member;

/* Together the members stay within FILE_LIMIT. */
typedef struct {
    ARRAY(Member) list; /* in the order of their names */
    size_t bytes;
    char *name_encoding; /* what a zip's names were read as; NULL for UTF-8 */
} Members;

bool archive_is_zip(Slice bytes);
bool archive_is_gzip(Slice bytes);
void archive_gzip(Text *bytes);                 /* in place */
bool archive_gunzip(Text *bytes, Error *error); /* in place; leaves other data alone */
/* The encoding is that of the names that are not UTF-8. If it is NULL, it is detected. */
bool archive_read_zip(Slice bytes, const char *encoding, Members *members, Error *error);

typedef struct {
    const char *encoding;  /* as above */
    int limit_mb;          /* on all that is unpacked; 0 for FILE_LIMIT_MB */
    bool is_strict;        /* each entry's header must agree with the zip's directory */
    bool keeps_unix_names; /* as the bytes that they are, UTF-8 or not */
} ZipOptions;

/* A zip of which only some members are wanted. It borrows its bytes. Folders and hidden files are
 * not among the names. NULL if it is damaged, or if a name leads out of its folder. */
typedef struct Zip Zip;
Zip *archive_open_zip(Slice bytes, ZipOptions options, Strings *names, Error *error);
bool archive_unpack(Zip *zip, int name_index, Text *bytes, Error *error);
void archive_close_zip(Zip *zip); /* accepts NULL */

bool archive_read_files(const char *folder, const Strings *names, Members *members, Error *error);
void members_free(Members *members);
