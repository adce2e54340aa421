#include "render/tiny_font.h"

#include "base/utf8.h"

#include <ctype.h>

enum { COLUMNS = 3, ROWS = 5 };

/* One octal digit a row, from the top. */
static const char characters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:-+/?%";
static const unsigned short glyphs[] = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655,
    044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552,
    055775, 055255, 055222, 071247, 075557, 026227, 061247, 061216, 055711, 074616, 034757,
    071222, 075757, 075716, 000002, 000024, 002020, 000700, 002720, 011244, 061202, 051245,
};

int tiny_font_lay_out(const char *text, int pixels, SDL_Surface *line)
{
    int dot = MAX((pixels + 2) / 7, 1), x = 0;
    for (Slice rest = slice_of(text); rest.length; x += (COLUMNS + 1) * dot) {
        uint32_t code = utf8_next(&rest);
        const char *known = line && code < 0x80 ? strchr(characters, toupper((int)code)) : NULL;
        for (int i = 0; known && i < COLUMNS * ROWS; i++) {
            SDL_Rect square = {x + i % COLUMNS * dot,
                               (line->h - ROWS * dot) / 2 + i / COLUMNS * dot, dot, dot};
            if (glyphs[known - characters] >> (COLUMNS * ROWS - 1 - i) & 1)
                SDL_FillRect(line, &square, UINT32_MAX);
        }
    }
    return x;
}
