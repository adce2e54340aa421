#include "render/canvas/system_fonts.h"

#include "base/languages.h"
#include "base/translate.h"

#include <fontconfig/fontconfig.h>

enum { LAST_ASCII = 0x7F };

struct SystemFonts {
    FcConfig *config; /* NULL if it cannot be loaded */
};

SystemFonts *system_fonts_new(void)
{
    SystemFonts *fonts = NEW(SystemFonts);
    fonts->config = FcInitLoadConfigAndFonts();
    return fonts;
}

void system_fonts_free(SystemFonts *fonts)
{
    if (fonts && fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
}

static void prefer_language(FcPattern *pattern, const Language *language)
{
    if (!language->catalogue)
        return;
    char *tag = string_copy(language->locale), *underscore = strchr(tag, '_');
    if (underscore)
        *underscore = '-';
    FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)tag);
    free(tag);
    for (int i = 0; i < language->font_families.count; i++)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)language->font_families.items[i]);
}

/* Languages may share characters and shape them differently. The one in use decides, or if it names
 * no fonts, the others that we have. Families are named as well as languages, because one face may
 * claim several, and not every system has a rule that tells them apart. */
static void prefer_languages(FcPattern *pattern)
{
    const Language *in_use = language_with_code(translate_code_in_use());
    prefer_language(pattern, in_use);
    if (in_use->font_families.count)
        return;
    const Languages *all = languages_all();
    for (int i = 0; i < all->count; i++)
        if (&all->items[i] != in_use)
            prefer_language(pattern, &all->items[i]);
}

static FcPattern *describe_wanted(bool bold, uint32_t character)
{
    FcPattern *pattern = FcPatternCreate();
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"DejaVu Sans");
    FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)"sans-serif");
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPatternAddCharSet(pattern, FC_CHARSET, characters);
    FcCharSetDestroy(characters);
    FcPatternAddBool(pattern, FC_COLOR, FcFalse);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    if (character > LAST_ASCII) /* any fallback may later be asked for another script */
        prefer_languages(pattern);
    return pattern;
}

FontFile system_fonts_match(SystemFonts *fonts, bool bold, uint32_t character)
{
    FcConfig *config = fonts->config;
    if (!config)
        return (FontFile){0};
    FcPattern *pattern = describe_wanted(bold, character);
    FcConfigSubstitute(config, pattern, FcMatchPattern); /* says what sans-serif means */
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *found = FcFontMatch(config, pattern, &result);
    FontFile file = {0};
    FcChar8 *path;
    FcCharSet *covered;
    if (found && FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch &&
        FcPatternGetCharSet(found, FC_CHARSET, 0, &covered) == FcResultMatch &&
        FcCharSetHasChar(covered, character)) {
        file.path = string_copy((const char *)path);
        FcPatternGetInteger(found, FC_INDEX, 0, &file.index);
    }
    if (found)
        FcPatternDestroy(found);
    FcPatternDestroy(pattern);
    return file;
}
