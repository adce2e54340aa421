#include "render/fonts.h"

#include "base/utf8.h"
#include "render/tiny_font.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

enum { REGULAR, BOLD, FILE_COUNT_LIMIT = 16, SIZES_KEPT = 24, LAST_ASCII = 0x7F };

typedef struct {
    char *path; /* NULL for the skin's own */
    int index;
} FontFile;

typedef struct {
    int file, pixels;
    TTF_Font *font;
} OpenFont;

struct Fonts {
    Text own;
    FcConfig *config;
    ARRAY(FontFile) files; /* regular, bold, then the fallbacks */
    ARRAY(OpenFont) open;
    Ints hopeless; /* characters that no font has */
    bool real;
};

/* Chinese and Japanese share characters, and shape them differently. Each face of these families
 * claims both languages, and not every system has a rule that tells them apart. */
static void prefer_simplified_chinese(FcPattern *pattern)
{
    FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)"zh-cn");
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"Noto Sans CJK SC");
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"Source Han Sans SC");
}

static FontFile match(Fonts *fonts, bool bold, uint32_t character)
{
    if (!fonts->config)
        fonts->config = FcInitLoadConfigAndFonts();
    FontFile file = {string_copy(""), 0};
    if (!fonts->config)
        return file;
    FcPattern *pattern = FcPatternCreate();
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"DejaVu Sans");
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"sans-serif");
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcCharSet *wanted = FcCharSetCreate();
    FcCharSetAddChar(wanted, character);
    FcPatternAddCharSet(pattern, FC_CHARSET, wanted);
    FcPatternAddBool(pattern, FC_COLOR, FcFalse);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    if (character > LAST_ASCII) /* any fallback may later be asked for Chinese */
        prefer_simplified_chinese(pattern);
    FcConfigSubstitute(fonts->config, pattern, FcMatchPattern); /* says what sans-serif means */
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *found = FcFontMatch(fonts->config, pattern, &result);
    FcChar8 *path;
    FcCharSet *covered;
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch &&
        FcPatternGetCharSet(found, FC_CHARSET, 0, &covered) == FcResultMatch &&
        FcCharSetHasChar(covered, character)) {
        string_set(&file.path, (const char *)path);
        FcPatternGetInteger(found, FC_INDEX, 0, &file.index);
    }
    if (found)
        FcPatternDestroy(found);
    FcCharSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return file;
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
        source->path ? TTF_OpenFontIndex(source->path, pixels, source->index)
                     : TTF_OpenFontRW(SDL_RWFromConstMem(fonts->own.data, (int)fonts->own.length),
                                      1, pixels);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    ARRAY_PUSH(&fonts->open, (OpenFont){file, pixels, font});
    return font;
}

Fonts *fonts_new(Slice own_font)
{
    enum { TRIAL_PIXELS = 15 };
    Fonts *fonts = NEW(Fonts);
    if (TTF_Init() != 0)
        return fonts;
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
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    ARRAY_FREE(&fonts->files);
    ARRAY_FREE(&fonts->open);
    ARRAY_FREE(&fonts->hopeless);
    text_free(&fonts->own);
    free(fonts);
    TTF_Quit();
}

bool fonts_are_real(const Fonts *fonts)
{
    return fonts->real;
}

static TTF_Font *font_for(Fonts *fonts, Face face, uint32_t character)
{
    TTF_Font *usual = open_font(fonts, face.bold ? BOLD : REGULAR, face.pixels);
    if (!usual || TTF_GlyphIsProvided32(usual, character))
        return usual;
    for (int i = 0; i < fonts->hopeless.count; i++)
        if (fonts->hopeless.items[i] == (int)character)
            return usual;
    for (int file = BOLD + 1; file < FILE_COUNT_LIMIT; file++) {
        bool fresh = file == fonts->files.count;
        if (fresh)
            ARRAY_PUSH(&fonts->files, match(fonts, false, character));
        if (fresh && !*fonts->files.items[file].path) {
            free(fonts->files.items[--fonts->files.count].path);
            break;
        }
        TTF_Font *font = open_font(fonts, file, face.pixels);
        if (font && TTF_GlyphIsProvided32(font, character))
            return font;
        if (fresh)
            break;
    }
    ARRAY_PUSH(&fonts->hopeless, (int)character);
    return usual;
}

/* Lays the text out in runs of one font each, drawing them on line if it is not NULL. */
static int lay_out(Fonts *fonts, Face face, const char *text, SDL_Surface *line)
{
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
        SDL_Surface *drawn =
            line && width ? TTF_RenderUTF8_Blended(font, run, (SDL_Color){255, 255, 255, 255})
                          : NULL;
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
    return fonts->real ? lay_out(fonts, face, text, NULL)
                       : tiny_font_lay_out(text, face.pixels, NULL);
}

SDL_Surface *fonts_draw(Fonts *fonts, Face face, const char *text)
{
    SDL_Surface *line = pixels_new(fonts_measure(fonts, face, text), (face.pixels * 3 + 3) / 4 * 2);
    if (fonts->real)
        lay_out(fonts, face, text, line);
    else
        tiny_font_lay_out(text, face.pixels, line);
    return line;
}
