/* A board that can be played. Its text is its identity: XSB rows with floor as spaces, cropped to
 * what is drawn, each ended by a newline. */
#pragma once

#include "fault.h"
#include "position.h"

SOK_BEGIN_DECLS

typedef struct {
    char *board;
    SokPosition start;
} SokLevel;

typedef struct {
    int width, height, players, boxes, goals;
} SokCensus;

SokLevel *sok_level_new(const char *board, SokFault *fault); /* NULL if it cannot be played */
void sok_level_free(SokLevel *level);

SokCensus sok_board_census(const char *board);
bool sok_board_is_playable(const char *board, SokFault *fault);
char *sok_board_crop(const char *rows); /* drops the indent, trailing blanks and empty outer rows */

/* One of the eight ways to turn and mirror a board; 0 leaves it as it is. */
enum {
    SOK_BOARD_MIRROR_X = 1,
    SOK_BOARD_MIRROR_Y = 2,
    SOK_BOARD_TRANSPOSE = 4,
    SOK_BOARD_SYMMETRIES = 8
};
char *sok_board_transform(const char *board, int symmetry);

/* Equal for boards that differ only by turning, mirroring, the player's first steps, or what lies
 * out of his reach. */
uint64_t sok_board_fingerprint(const char *board);

SOK_END_DECLS
