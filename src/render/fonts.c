#include "render/fonts.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "render/system_fonts.h"

enum { REGULAR, BOLD, FIRST_FALLBACK };
enum { FILE_COUNT_LIMIT = 16, SIZES_KEPT = 24 };

typedef struct {
    int file, pixels;
    TTF_Font *font;
} OpenFont;

struct Fonts {
    Text own;
    Strings shipped;
    SystemFonts *system;   /* NULL until it is needed */
    ARRAY(FontFile) files; /* regular, bold, then the fallbacks; the skin's own has no path */
    ARRAY(OpenFont) open;
    Ints hopeless;        /* characters that no font has */
    const char *language; /* the code of the one that the fallbacks were chosen for */
    bool real;
};

static FontFile match(Fonts *fonts, bool bold, uint32_t character)
{
    if (!fonts->system)
        fonts->system = system_fonts_new();
    FontFile file = system_fonts_match(fonts->system, bold, character);
    return file.path ? file : font_file_choose(&fonts->shipped, bold, character);
}

static void close_all(Fonts *fonts)
{
    for (int i = 0; i < fonts->open.count; i++)
        if (fonts->open.items[i].font)
            TTF_CloseFont(fonts->open.items[i].font);
    fonts->open.count = 0;
}

static TTF_Font *open_font(Fonts *fonts, int file, int pixels)
{
    for (int i = 0; i < fonts->open.count; i++)
        if (fonts->open.items[i].file == file && fonts->open.items[i].pixels == pixels)
            return fonts->open.items[i].font;
    const FontFile *source = &fonts->files.items[file];
    TTF_Font *font =
        source->path ? font_file_open(source, pixels)
                     : TTF_OpenFontRW(SDL_RWFromConstMem(fonts->own.data, (int)fonts->own.length),
                                      1, pixels);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);

    ARRAY_PUSH(&fonts->open, (OpenFont){.file = file, .pixels = pixels, .font = font});
    return font;
}

Fonts *fonts_new(Slice own_font)
{
    enum { TRIAL_PIXELS = 15 };
    Fonts *fonts = NEW(Fonts);
    TTF_Init(); /* if it fails, no font opens */
    fonts->shipped = font_files_shipped();
    text_add_bytes(&fonts->own, own_font.data, own_font.length);
    ARRAY_PUSH(&fonts->files, (FontFile){0});
    ARRAY_PUSH(&fonts->files, (FontFile){0});
    if (!own_font.length || !open_font(fonts, REGULAR, TRIAL_PIXELS)) {
        close_all(fonts);
        fonts->files.items[REGULAR] = match(fonts, false, 'a');
        fonts->files.items[BOLD] = match(fonts, true, 'a');
    }
    fonts->real = open_font(fonts, REGULAR, TRIAL_PIXELS) && open_font(fonts, BOLD, TRIAL_PIXELS);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    close_all(fonts);
    for (int i = 0; i < fonts->files.count; i++)
        free(fonts->files.items[i].path);
    system_fonts_free(fonts->system);
    ARRAY_FREE(&fonts->files);
    ARRAY_FREE(&fonts->open);
    ARRAY_FREE(&fonts->hopeless);
    strings_free(&fonts->shipped);
    text_free(&fonts->own);
    free(fonts);
    TTF_Quit();
}

bool fonts_are_real(const Fonts *fonts)
{
    return fonts->real;
}

static void drop_last_file(Fonts *fonts)
{
    free(ARRAY_LAST(&fonts->files).path);
    fonts->files.count--;
}

/* NULL if the file lacks the character. */
static TTF_Font *font_with(Fonts *fonts, int file, int pixels, uint32_t character)
{
    TTF_Font *font = open_font(fonts, file, pixels);
    return font && TTF_GlyphIsProvided32(font, character) ? font : NULL;
}

static TTF_Font *fallback_for(Fonts *fonts, int pixels, uint32_t character)
{
    for (int file = FIRST_FALLBACK; file < fonts->files.count; file++) {
        TTF_Font *font = font_with(fonts, file, pixels, character);
        if (font)
            return font;
    }
    if (fonts->files.count == FILE_COUNT_LIMIT)
        return NULL;
    FontFile fresh = match(fonts, false, character);
    for (int file = FIRST_FALLBACK; file < fonts->files.count; file++) {
        const FontFile *tried = &fonts->files.items[file];
        if (string_equals(tried->path, fresh.path) && tried->index == fresh.index) {
            free(fresh.path);
            return NULL;
        }
    }
    ARRAY_PUSH(&fonts->files, fresh);
    return font_with(fonts, fonts->files.count - 1, pixels, character);
}

static TTF_Font *font_for(Fonts *fonts, Face face, uint32_t character)
{
    TTF_Font *usual = open_font(fonts, face.bold ? BOLD : REGULAR, face.pixels);
    if (!usual || TTF_GlyphIsProvided32(usual, character))
        return usual;
    for (int i = 0; i < fonts->hopeless.count; i++)
        if (fonts->hopeless.items[i] == (int)character)
            return usual;
    TTF_Font *fallback = fallback_for(fonts, face.pixels, character);
    if (fallback)
        return fallback;
    ARRAY_PUSH(&fonts->hopeless, (int)character);
    return usual;
}

static void follow_language(Fonts *fonts)
{
    if (string_equals(fonts->language, translate_code_in_use()))
        return;
    fonts->language = translate_code_in_use();
    if (fonts->files.count > FIRST_FALLBACK)
        close_all(fonts);
    while (fonts->files.count > FIRST_FALLBACK)
        drop_last_file(fonts);
}

/* Lays the text out in runs of one font each, drawing them on line if it is not NULL. */
static int lay_out(Fonts *fonts, Face face, const char *text, SDL_Surface *line)
{
    SDL_Color white = pixels_rgb(0xFFFFFF);
    follow_language(fonts);
    if (fonts->open.count > SIZES_KEPT)
        close_all(fonts);
    int x = 0;
    for (Slice rest = slice_of(text); rest.length;) {
        const char *start = rest.data;
        TTF_Font *font = font_for(fonts, face, utf8_next(&rest));
        for (Slice ahead = rest; ahead.length && font_for(fonts, face, utf8_next(&ahead)) == font;)
            rest = ahead;
        if (!font)
            break;
        char *run = slice_copy((Slice){start, (size_t)(rest.data - start)});
        int width = 0;
        TTF_SizeUTF8(font, run, &width, NULL);
        SDL_Surface *drawn = line && width ? TTF_RenderUTF8_Blended(font, run, white) : NULL;
        if (drawn) {
            int baseline =
                line->h / 2 + (face.pixels * 3 + 4) / 8; /* a capital is 3/4 of the size */
            pixels_lay(line, drawn, pixels_bounds(drawn), x, baseline - TTF_FontAscent(font));
        }
        SDL_FreeSurface(drawn);
        free(run);
        x += width;
    }
    return x;
}

int fonts_measure(Fonts *fonts, Face face, const char *text)
{
    return lay_out(fonts, face, text, NULL);
}

SDL_Surface *fonts_draw(Fonts *fonts, Face face, const char *text)
{
    SDL_Surface *line = pixels_new(fonts_measure(fonts, face, text), (face.pixels * 3 + 3) / 4 * 2);
    lay_out(fonts, face, text, line);
    return line;
}
