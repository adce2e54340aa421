/* Fontconfig would read every font of the system at the first start, with the player waiting. The
 * fonts that Windows brings for each script are few and keep their file names, so they are listed.
 */
#include "render/canvas/system_fonts.h"

#include "base/languages.h"
#include "base/paths.h"
#include "base/translate.h"

enum { LAST_ASCII = 0x7F };

static const struct {
    const char *locale; /* how that of a language which prefers it begins */
    const char *file, *bold_file;
} known[] = {
    {"en", "segoeui.ttf", "segoeuib.ttf"},  {"zh_CN", "msyh.ttc", "msyhbd.ttc"},
    {"zh_TW", "msjh.ttc", "msjhbd.ttc"},    {"ja", "YuGothM.ttc", "YuGothB.ttc"},
    {"ko", "malgun.ttf", "malgunbd.ttf"},   {"hi", "Nirmala.ttc", "Nirmala.ttc"},
    {"hi", "Nirmala.ttf", "NirmalaB.ttf"},  {"th", "LeelawUI.ttf", "LeelaUIb.ttf"},
    {"en", "seguisym.ttf", "seguisym.ttf"},
};

struct SystemFonts {
    char *folder;
};

SystemFonts *system_fonts_new(void)
{
    SystemFonts *fonts = NEW(SystemFonts);
    fonts->folder = path_join(string_or(system_variable("WINDIR"), "C:/Windows"), "Fonts");
    return fonts;
}

void system_fonts_free(SystemFonts *fonts)
{
    if (fonts)
        free(fonts->folder);
    free(fonts);
}

/* Among the fonts for that locale, or with NULL among all. */
static FontFile first_with(const SystemFonts *fonts, const char *locale, bool bold,
                           uint32_t character)
{
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (locale && !slice_starts_with_nocase(slice_of(locale), known[i].locale))
            continue;
        FontFile file = {.path =
                             path_join(fonts->folder, bold ? known[i].bold_file : known[i].file)};
        if (font_file_has(&file, character))
            return file;
        free(file.path);
    }
    return (FontFile){0};
}

FontFile system_fonts_match(SystemFonts *fonts, bool bold, uint32_t character)
{
    if (character <= LAST_ASCII)
        return (FontFile){0}; /* the screens are laid out for the shipped font */
    FontFile file =
        first_with(fonts, language_with_code(translate_code_in_use())->locale, bold, character);
    if (!file.path)
        file = first_with(fonts, NULL, bold, character);
    if (!file.path && bold)
        file = first_with(fonts, NULL, false, character);
    return file;
}
