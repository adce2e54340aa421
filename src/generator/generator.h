/* New levels. A room is varied again and again, keeping each change that lets the backward search
 * find a harder start, until the level rates as asked. Without a deadline, all work is bounded by
 * counts. */
#pragma once

#include "base/error.h"
#include "base/hash_map.h"
#include "base/random.h"
#include "formats/model/collection.h"
#include "generator/rating.h"

enum { GENERATOR_MOST_BOXES = 12, GENERATOR_LEAST_SIDE = 5, GRADE_COUNT = 7 };

typedef struct {
    Difficulty difficulty;
    int width, height; /* the largest board, walls included; 0 to leave it open */
    int boxes;         /* likewise */
    int grade; /* from 1 to GRADE_COUNT, a narrow band of ratings in place of the difficulty */
} LevelRequest;

/* Begin with the request and the seed, and the rest zero. */
typedef struct {
    LevelRequest request;
    Random random;
    const atomic_bool *cancel;
    double deadline; /* by system_seconds(), or 0; from then on the hardest level so far will do */
    HashMap made;    /* fingerprints */
} Generator;

/* A level unlike those before it, with its solution, par and rating, but no title. */
bool generator_next(Generator *generator, Entry *entry, Error *error);
void generator_free(Generator *generator);

int generator_grade_of(int rating); /* the nearest */
