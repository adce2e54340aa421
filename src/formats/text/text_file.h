/* A text file that is to be changed in places. Its lines are read as clean UTF-8, but a line that
 * is kept is written as the bytes that it was, and a new one in the file's own manner. */
#pragma once

#include "base/error.h"

typedef struct {
    Text bytes;     /* without the gzip wrapping */
    Text text;      /* as encoding_normalize() gives it */
    char *encoding; /* NULL for UTF-8 */
    bool gzipped;
    const char *line_end;
    int line_count;
    Ints byte_starts, text_starts; /* of each line, and of the end */
} TextFile;

/* The next version of a file, as it is put together. */
typedef struct {
    const TextFile *file;
    Text lines;        /* in the file's encoding */
    bool in_paragraph; /* the last of them is not blank */
    bool ends_open;    /* it has no line end */
    bool lacks_character;
} Splice;

bool text_file_open(TextFile *file, Text bytes, Error *error); /* takes the bytes */
void text_file_free(TextFile *file);
Slice text_file_line(const TextFile *file, int number); /* from 1; empty if there is none */
bool text_file_is_blank(const TextFile *file, int number);

void splice_keep(Splice *splice, int first, int end);
void splice_add(Splice *splice, const char *lines);
void splice_end_paragraph(Splice *splice); /* with a blank line, unless one is there */
bool splice_to_bytes(const Splice *splice, Text *bytes, Error *error);
void splice_free(Splice *splice);
