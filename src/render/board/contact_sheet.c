#include "render/board/contact_sheet.h"

#include "render/board/board.h"

#include <math.h>

enum { CELL = 260, CAPTION = 40, MARGIN = 16, HEADING = 72, LARGEST_TILE = 32, LEAST_COLUMNS = 2 };

static void lay_centred(SDL_Surface *sheet, SDL_Surface *picture, SDL_Rect room)
{
    SDL_Rect part = {.w = MIN(picture->w, room.w), .h = MIN(picture->h, room.h)};
    pixels_lay(sheet, picture, part, room.x + (room.w - part.w) / 2,
               room.y + (room.h - part.h) / 2);
    SDL_FreeSurface(picture);
}

static void lay_text(SDL_Surface *sheet, Fonts *fonts, Face face, const char *text, SDL_Color color,
                     SDL_Rect room)
{
    SDL_Surface *line = fonts_draw(fonts, face, text);
    for (Pixel *pixel = pixels_begin(line); pixel < pixels_end(line); pixel++)
        *pixel = (Pixel){.r = color.r, .g = color.g, .b = color.b, .a = pixel->a};
    lay_centred(sheet, line, room);
}

SDL_Surface *contact_sheet_draw(const Collection *pack, Tiles *tiles, Fonts *fonts)
{
    const SDL_Color *colors = tiles_skin(tiles)->colors;
    int count = MIN(pack->entries.count, CONTACT_SHEET_LEVELS);
    int columns = MAX((int)ceil(sqrt(count)), LEAST_COLUMNS),
        rows = (count + columns - 1) / columns;
    int across = CELL + MARGIN, down = CELL + CAPTION;
    SDL_Surface *sheet = pixels_new(MARGIN + columns * across, HEADING + rows * down + MARGIN);
    SDL_Color paper = colors[COLOR_BACKGROUND];
    SDL_FillRect(sheet, NULL, SDL_MapRGB(sheet->format, paper.r, paper.g, paper.b));
    Label heading = label("%s%s%s", string_or(pack->title, ""), pack->author ? " · " : "",
                          string_or(pack->author, ""));
    lay_text(sheet, fonts, (Face){.pixels = 28, .display = true}, heading.text, colors[COLOR_TEXT],
             (SDL_Rect){.w = sheet->w, .h = HEADING});
    for (int i = 0; i < count; i++) {
        const Entry *entry = &pack->entries.items[i];
        SDL_Rect room = {.x = MARGIN + i % columns * across,
                         .y = HEADING + i / columns * down,
                         .w = CELL,
                         .h = CELL};
        SokPosition position = sok_position_from_text(entry->board);
        int tile = MIN(board_fit(tiles, &position.grid, room, 0).tile, LARGEST_TILE);
        lay_centred(sheet,
                    board_image(tiles, &position, tile, (PlayerMotion){.facing = SOK_DOWN}, false),
                    room);
        sok_position_free(&position);
        room.y += CELL;
        room.h = CAPTION;
        lay_text(sheet, fonts, (Face){.pixels = 15},
                 label("%d  %s", i + 1, string_or(entry->title, "")).text, colors[COLOR_TEXT],
                 room);
    }
    return sheet;
}
