/* What a skin.ini says. */
#pragma once

#include "base/label.h"
#include "skin/load/skin.h"

enum { VARIANT_LIMIT = 32 };

typedef struct {
    Sprite sprite;
    int variant; /* from 0, so that of floor-2 is 1 */
} Role;

/* A line of [sprites]. */
typedef struct {
    Role role;
    char *file;
    SDL_Rect part;
    bool has_part;
    int line;
} SpriteLine;

/* A line of [animation]. */
typedef struct {
    Role role;
    int frames, milliseconds, line;
    int gap; /* pixels between two frames */
} AnimationLine;

typedef struct {
    char *name, *author, *licence, *base;
    int base_line;
    bool names_transparent;        /* if only as "none" */
    SDL_Color transparent;         /* the colour that is not drawn, if its own alpha is set */
    int scaling, walls, pieces;    /* -1 where it is silent */
    bool common_sheet;             /* its only picture gives every role that [sprites] does not */
    SDL_Color colors[COLOR_COUNT]; /* transparent where it is silent */
    ARRAY(SpriteLine) sprites;     /* these two have at most one line for each role */
    ARRAY(AnimationLine) animations;
} SkinIni;

SkinIni skin_ini_read(Text *bytes, const char *where, Strings *problems);
void skin_ini_free(SkinIni *ini);
bool skin_ini_changes_sprites(const SkinIni *ini); /* says more than a name and an author */
const AnimationLine *skin_ini_animation(const SkinIni *ini, Role role); /* NULL if it has none */

/* "floor" or "floor-2", in any letter case. The variant may be past VARIANT_LIMIT. */
bool skin_role_parse(const char *name, Role *role);
Label skin_role_name(Role role);
bool skin_roles_equal(Role a, Role b);
/* A value of [sprites]. Returns the file, with "/" for each backslash. */
char *skin_part_parse(const char *value, SDL_Rect *part, bool *has_part);
