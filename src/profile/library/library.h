/* The packs that the player can choose from. Finding them reads no file; a pack is read when it is
 * first needed, and again whenever its file has changed. */
#pragma once

#include "base/hash_map.h"
#include "formats/legend/read_options.h"
#include "formats/model/collection.h"
#include "profile/library/pack_marks.h"
#include "profile/progress/progress.h"

/* An id is one of these and a file's name, or else an absolute path. */
#define SHIPPED_PREFIX "shipped:"
#define PLAYERS_PREFIX "own:"

#define MARK_NAME "name"
#define MARK_HIDDEN "hidden"
#define MARK_FAVOURITE "favourite"
#define MARK_LOOK "look"         /* the skin that it is drawn in */
#define MARK_MOD "mod"           /* the skin that it was installed with */
#define MARK_MOD_FILE "mod_file" /* the name of the zip or folder that both came in */

typedef enum { PACK_SHIPPED, PACK_PLAYERS, PACK_SYSTEM, PACK_VISITING } PackOrigin;

typedef struct Pack {
    PackOrigin origin;
    char *id;                /* stays the same from run to run */
    char *path;              /* NULL for a pack that lives in memory */
    char *set;               /* which one-level files of the folder at path; or NULL */
    char *encoding, *legend; /* named for this run; NULL for what is remembered, or usual */
    char *name, *author;
    char *alias;            /* the name that the player gave it; or NULL */
    char *look;             /* what pack_look() found, */
    bool look_is_known;     /* until the next scan */
    Collection *collection; /* NULL until it is loaded, or if it cannot be */
    char *error;
    bool is_blank; /* its file is empty, and awaits a first level */
    uint64_t stamp;
    int revision;                         /* counts the loads */
    int solved, counted, solved_revision; /* among the levels counted so far */
} Pack;

typedef ARRAY(Pack *) PackArray;

/* A Pack stays at its address for as long as the library lives. */
typedef struct {
    ARRAY(Pack *) packs;
    ARRAY(Pack *) retired; /* their files have gone */
    HashMap numbers;       /* of the packs, from 1, by the hashes of their ids */
    PackMarks marks;       /* as they were when it was first used, or last scanned */
} Library;

void library_scan(Library *library);
void library_free(Library *library);
void library_forget_counts(Library *library); /* of solved levels, for another player */

Pack *library_find(Library *library, const char *id); /* without scanning; NULL if it is gone */
Pack *library_visit(Library *library, const char *path);
Pack *library_adopt(Library *library, const char *id, Collection *collection); /* takes it */

bool library_holds(const char *path); /* it lies among the shipped packs or the player's */

char *library_own_path(const char *file_name); /* where a pack of the player's lies */

Pack *pack_copy(const Pack *pack); /* in no library, so that another thread can load it */
void pack_free(Pack *copy);

bool pack_load(Pack *pack);                                       /* whether it has a collection */
void pack_set_read_options(Pack *pack, ReadOptions read_options); /* for every load from now on */
const char *pack_name(const Pack *pack);
const char *translate_pack_name(const char *name); /* only one that the game gives to packs */
const char *pack_text(const Pack *pack, const char *text); /* translated, if the pack ships */
/* Empty if the level has none, or only its own number. */
const char *pack_level_title(const Pack *pack, int index);
/* Counts on for a moment, so that a huge pack holds up no frame. Returns whether it is done. */
bool pack_count_solved(Pack *pack, Progress *progress, int progress_revision);
int pack_find_board(const Pack *pack, const char *board, int likely_index); /* or -1 */
