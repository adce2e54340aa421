/* No one font has every character, so a line is cut into runs that one font each can draw. For each
 * character the fonts are asked in order: the skin's own, the shipped typeface, the fallbacks found
 * so far, and last the system, whose answer joins the fallbacks. A family with no bold face stays
 * plain, because SDL_ttf's thickening runs the strokes of Chinese together. */
#include "render/canvas/fonts.h"

#include "base/paths.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "render/canvas/system_fonts.h"

enum { OWN, REGULAR, BOLD, DISPLAY, FIRST_FALLBACK };
enum { FILE_COUNT_LIMIT = 32, SIZES_KEPT = 24, TRIAL_PIXELS = 14 };

/* packaging/font.cmake puts them there. */
static const char *const typefaces[FIRST_FALLBACK] = {[REGULAR] = "fonts/Inter-Regular.otf",
                                                      [BOLD] = "fonts/Inter-SemiBold.otf",
                                                      [DISPLAY] = "fonts/Comfortaa-Bold.ttf"};

typedef struct {
    FontFile file;
    bool bold; /* a fallback that was chosen for bold text */
} FontSource;

typedef struct {
    int source, pixels;
    TTF_Font *font;
    bool is_idle; /* since the last fonts_close_idle() */
} OpenFont;

struct Fonts {
    Text own;
    Strings shipped;     /* listed at once, so that no frame has to look for them */
    SystemFonts *system; /* NULL until it is needed */
    ARRAY(FontSource) sources;
    ARRAY(OpenFont) open;
    Ints hopeless;        /* characters that no font has */
    const char *language; /* the code of the one that the fallbacks were chosen for */
    bool real;
};

static void close_all(Fonts *fonts)
{
    for (int i = 0; i < fonts->open.count; i++)
        if (fonts->open.items[i].font)
            TTF_CloseFont(fonts->open.items[i].font);
    fonts->open.count = 0;
}

/* NULL if it cannot be opened. */
static TTF_Font *open_font(Fonts *fonts, int source, int pixels)
{
    if (source == OWN && !fonts->own.length)
        return NULL;
    for (int i = 0; i < fonts->open.count; i++) {
        OpenFont *open = &fonts->open.items[i];
        if (open->source == source && open->pixels == pixels) {
            open->is_idle = false;
            return open->font;
        }
    }
    TTF_Font *font =
        source == OWN
            ? TTF_OpenFontRW(SDL_RWFromConstMem(fonts->own.data, (int)fonts->own.length), 1, pixels)
            : font_file_open(&fonts->sources.items[source].file, pixels);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    ARRAY_PUSH(&fonts->open, (OpenFont){.source = source, .pixels = pixels, .font = font});
    return font;
}

/* NULL if the source lacks the character. */
static TTF_Font *font_with(Fonts *fonts, int source, int pixels, uint32_t character)
{
    TTF_Font *font = open_font(fonts, source, pixels);
    return font && TTF_GlyphIsProvided32(font, character) ? font : NULL;
}

static bool has_source(const Fonts *fonts, FontSource source)
{
    for (int i = FIRST_FALLBACK; i < fonts->sources.count; i++) {
        const FontSource *known = &fonts->sources.items[i];
        if (string_equals(known->file.path, source.file.path) &&
            known->file.index == source.file.index && known->bold == source.bold)
            return true;
    }
    return false;
}

static TTF_Font *fallback_for(Fonts *fonts, Face face, uint32_t character)
{
    for (int i = FIRST_FALLBACK; i < fonts->sources.count; i++) {
        if (fonts->sources.items[i].bold != face.bold)
            continue;
        TTF_Font *font = font_with(fonts, i, face.pixels, character);
        if (font)
            return font;
    }
    if (fonts->sources.count == FILE_COUNT_LIMIT)
        return NULL;
    if (!fonts->system)
        fonts->system = system_fonts_new();
    FontFile file = system_fonts_match(fonts->system, face.bold, character);
    FontSource fresh = {.file = file.path ? file : font_file_choose(&fonts->shipped, character),
                        .bold = face.bold};
    if (!fresh.file.path || has_source(fonts, fresh)) {
        free(fresh.file.path);
        return NULL;
    }
    ARRAY_PUSH(&fonts->sources, fresh);
    return font_with(fonts, fonts->sources.count - 1, face.pixels, character);
}

static TTF_Font *font_for(Fonts *fonts, Face face, uint32_t character)
{
    int text = face.bold ? BOLD : REGULAR;
    const int choices[] = {OWN, face.display ? DISPLAY : text, text};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        TTF_Font *font = font_with(fonts, choices[i], face.pixels, character);
        if (font)
            return font;
    }
    if (!ints_contain(&fonts->hopeless, (int)character)) {
        TTF_Font *fallback = fallback_for(fonts, face, character);
        if (fallback)
            return fallback;
        ARRAY_PUSH(&fonts->hopeless, (int)character);
    }
    return open_font(fonts, text, face.pixels); /* for its empty box */
}

Fonts *fonts_new(Slice own_font)
{
    Fonts *fonts = NEW(Fonts);
    fonts->shipped = font_files_shipped();
    TTF_Init(); /* if it fails, no font opens */
    text_add_bytes(&fonts->own, own_font.data, own_font.length);
    for (int i = 0; i < FIRST_FALLBACK; i++) {
        char *path = typefaces[i] ? path_shipped(typefaces[i]) : NULL;
        ARRAY_PUSH(&fonts->sources, (FontSource){.file = {.path = path}});
    }
    fonts->real = font_for(fonts, (Face){.pixels = TRIAL_PIXELS}, 'a') != NULL;
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    if (!fonts)
        return;
    close_all(fonts);
    for (int i = 0; i < fonts->sources.count; i++)
        free(fonts->sources.items[i].file.path);
    system_fonts_free(fonts->system);
    ARRAY_FREE(&fonts->sources);
    ARRAY_FREE(&fonts->open);
    ARRAY_FREE(&fonts->hopeless);
    text_free(&fonts->own);
    strings_free(&fonts->shipped);
    free(fonts);
    TTF_Quit();
}

void fonts_close_idle(Fonts *fonts)
{
    for (int i = fonts->open.count - 1; i >= 0; i--) {
        OpenFont *open = &fonts->open.items[i];
        if (open->is_idle && open->font) {
            TTF_CloseFont(open->font);
            ARRAY_REMOVE(&fonts->open, i);
        } else {
            open->is_idle = true;
        }
    }
}

bool fonts_prefer(const Fonts *fonts, Slice own_font)
{
    return slices_equal(text_slice(&fonts->own), own_font);
}

bool fonts_are_real(const Fonts *fonts)
{
    return fonts->real;
}

static void follow_language(Fonts *fonts)
{
    if (string_equals(fonts->language, translate_code_in_use()))
        return;
    fonts->language = translate_code_in_use();
    if (fonts->sources.count > FIRST_FALLBACK)
        close_all(fonts);
    while (fonts->sources.count > FIRST_FALLBACK) {
        free(ARRAY_LAST(&fonts->sources).file.path);
        fonts->sources.count--;
    }
}

static bool stands_alone(Face face, uint32_t character)
{
    return face.tabular && character >= '0' && character <= '9';
}

/* Takes from text the characters that one call can draw, and returns their font. */
static TTF_Font *next_run(Fonts *fonts, Face face, Slice *text, bool *is_figure)
{
    uint32_t first = utf8_next(text);
    TTF_Font *font = font_for(fonts, face, first);
    *is_figure = stands_alone(face, first);
    while (text->length && !*is_figure) {
        Slice ahead = *text;
        uint32_t character = utf8_next(&ahead);
        if (stands_alone(face, character) || font_for(fonts, face, character) != font)
            break;
        *text = ahead;
    }
    return font;
}

static void draw_run(TTF_Font *font, Face face, const char *run, SDL_Surface *line, int x)
{
    SDL_Surface *drawn = TTF_RenderUTF8_Blended(font, run, pixels_rgb(0xFFFFFF));
    if (!drawn)
        return;
    int baseline = line->h / 2 + (face.pixels * 3 + 4) / 8; /* a capital is 3/4 of the size */
    pixels_lay(line, drawn, pixels_bounds(drawn), x, baseline - TTF_FontAscent(font));
    SDL_FreeSurface(drawn);
}

/* Lays the text out in runs of one font each, drawing them on line if it is not NULL. */
static int lay_out(Fonts *fonts, Face face, const char *text, SDL_Surface *line)
{
    follow_language(fonts);
    if (fonts->open.count > SIZES_KEPT)
        close_all(fonts);
    int x = 0;
    for (Slice rest = slice_of(text); rest.length;) {
        const char *start = rest.data;
        bool is_figure;
        TTF_Font *font = next_run(fonts, face, &rest, &is_figure);
        if (!font)
            continue;
        char *run = slice_copy((Slice){start, (size_t)(rest.data - start)});
        int width = 0;
        TTF_SizeUTF8(font, run, &width, NULL);
        int room = width;
        if (is_figure)
            TTF_SizeUTF8(font, "0", &room, NULL);
        if (line && width)
            draw_run(font, face, run, line, x + (room - width) / 2);
        free(run);
        x += room;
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
