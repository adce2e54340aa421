/* The scenes of Beans that the player can choose from: the shipped ones, then his own. */
#pragma once

#include "arcade/scene.h"

Strings scenes_list(void);             /* paths */
char *scenes_find(const char *wanted); /* a path, or a listed file's name; NULL for the first */
Scene *scene_load(const char *path, Error *error); /* it always has a name */
