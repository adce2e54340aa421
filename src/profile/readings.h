/* The legend and the encoding that the player has chosen for a file. */
#pragma once

#include "base/error.h"
#include "formats/reading.h"

typedef struct {
    char *legend, *encoding; /* NULL where none was chosen */
} ChosenReading;

ChosenReading readings_recall(const char *path);
bool readings_remember(const char *path, Reading reading, Error *error);
void chosen_reading_free(ChosenReading *chosen);
