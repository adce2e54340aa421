/* What a skin.ini says. */
#pragma once

#include "formats/bytes/ini.h"
#include "skin/load/skin_names.h"

enum { VARIANT_LIMIT = 32, USUAL_FPS = 8 };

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
    bool names_transparent;     /* if only as "none" */
    SDL_Color transparent;      /* the colour that is not drawn, if its own alpha is set */
    int scaling, walls, pieces; /* -1 where it is silent */
    int common_sheet;           /* 1 if its only picture gives every role that [sprites] does not */
    SDL_Color colors[COLOR_COUNT]; /* transparent where it is silent */
    ARRAY(SpriteLine) sprites;     /* these two have at most one line for each role */
    ARRAY(AnimationLine) animations;
} SkinIni;

SkinIni skin_ini_read(Text *bytes, const char *where, Strings *problems);
void skin_ini_free(SkinIni *ini);
bool skin_ini_changes_sprites(const SkinIni *ini); /* says more than a name and an author */
const AnimationLine *skin_ini_animation(const SkinIni *ini, Role role); /* NULL if it has none */

IniKey skin_ini_key(const char *section, const char *name); /* for rewriting its line */
