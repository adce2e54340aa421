/* An index of every level in the library, made in the background. */
#pragma once

#include "base/task.h"
#include "profile/library/library.h"
#include "profile/progress/recent.h"

typedef struct {
    uint64_t key; /* its puzzle_key(); 0 if it cannot be played */
    char *words;  /* its title and author */
} IndexedLevel;

typedef struct {
    Pack *pack;
    Pack *copy; /* which the task reads, and then empties; it keeps the name and the author */
    ARRAY(IndexedLevel) levels;
    int difficulty; /* the mean */
} IndexedPack;

typedef ARRAY(IndexedPack) LibraryIndex;

/* Its result is a LibraryIndex, in the order of the library's packs at this moment. */
Task *library_index_start(Tasks *tasks, const Library *library);

bool library_index_mentions(const IndexedPack *pack, const char *query);
int library_index_percent_solved(const IndexedPack *pack, const SolvedKeys *solved);
int library_index_find(const IndexedPack *pack, uint64_t key); /* the level's index, or -1 */

/* The binary logarithm of the ways in which the boxes could stand on the floor. It is only a rough
 * guide, but needs no solution. */
int level_difficulty(const Entry *entry);
