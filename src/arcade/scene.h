/* A maze for Beans, and its text: "rows,cols", then rows of 1 wall, 0 bean, A player, M monster. */
#pragma once

#include "base/error.h"
#include "core/grid.h"

typedef struct {
    SokGrid grid;
    int player;
    Ints monsters, beans; /* cells */
    char *name;           /* from a comment above the size; may be NULL */
    char *rows;           /* its identity, whatever the layout of the file */
} Scene;

/* From clean UTF-8. NULL with an error that names the line and the column. */
Scene *scene_parse(Slice text, Error *error);
void scene_free(Scene *scene);
