/* From a file, a folder or bytes to a collection. A format is told by content, never by name. */
#pragma once

#include "formats/legend/legend_guess.h"
#include "formats/model/collection.h"

typedef ARRAY(Collection *) Collections;

/* Each returns NULL with an error that names the file. A zip or folder gives all its levels. */
Collection *collection_load(const char *path, Error *error);
Collection *collection_parse(Slice bytes, const char *name, Error *error);

/* Bytes that do not fit a named encoding are an error. In a zip or folder it is for the names and
 * the files that are not UTF-8. */
Collection *collection_load_as(const char *path, ReadOptions read_options, Error *error);

/* For a single file that has no playable level as it stands. */
bool collection_guess_legend(const char *path, ReadOptions read_options, Guess *guess);

bool collection_needs_encoding(const char *path); /* a single file, which is refused without one */

/* A single file as a legend sees it, line for line. Empty if it cannot be read. */
Text collection_source_text(const char *path);

/* Adds the game of the .sol file that lies beside path, as loading a one-level file does. */
void entry_load_solution_beside(const char *path, Entry *entry);

/* The one-level files of a folder that share a set name, with their .sol files. */
Collection *collection_load_set(const char *folder, const char *set, Error *error);

/* A file's name without its extension and final number: "microban01_0042.sok" is "microban01". */
char *collection_set_name(const char *file_name);

/* Like collection_load(), but keeps the packs of a zip or folder apart. Each has a title. */
bool collections_load(const char *path, ReadOptions read_options, Collections *packs, Error *error);
void collections_free(Collections *packs);
