/* The table of level formats. A format is a row of it, and the files that the row names. */
#pragma once

#include "formats/model/collection.h"

/* A row's number. Only a format that other code asks for needs a name here. */
typedef enum { FORMAT_XSB, FORMAT_SOK, FORMAT_SLC, FORMAT_MAP } Format;

typedef struct {
    const char *name;              /* as `convert --to` takes it */
    bool (*recognize)(Slice text); /* NULL for plain text, which has no mark to be known by */
    bool (*read)(Slice text, Collection *collection, Error *error);
    void (*write)(const Collection *collection, bool run_length, Text *out);
    bool has_run_length;
} FormatInfo;

int format_count(void);
const FormatInfo *format_info(Format format);
const FormatInfo *format_of(Slice text); /* SOK, unless another format recognizes the text */
char *format_names(void);                /* "xsb|sok|...", in the order of the rows */

/* The bytes of a file. Reading them gives back all that the format can hold. */
char *collection_write(const Collection *collection, Format format, bool run_length);
