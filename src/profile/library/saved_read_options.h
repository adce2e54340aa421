/* The legend and the encoding that the player has chosen for a file. */
#pragma once

#include "base/error.h"
#include "formats/legend/read_options.h"

typedef struct {
    char *legend, *encoding; /* NULL where none was chosen */
} SavedReadOptions;

SavedReadOptions read_options_recall(const char *path);
bool read_options_remember(const char *path, ReadOptions read_options, Error *error);
void saved_read_options_free(SavedReadOptions *chosen);
