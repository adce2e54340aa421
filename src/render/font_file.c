#include "render/font_file.h"

#include "base/paths.h"

TTF_Font *font_file_open(const FontFile *file, int pixels)
{
    char *path = system_native_path(file->path);
    TTF_Font *font = TTF_OpenFontIndex(path, pixels, file->index);
    free(path);
    if (font && file->thicken)
        TTF_SetFontStyle(font, TTF_STYLE_BOLD);
    return font;
}

bool font_file_has(const FontFile *file, uint32_t character)
{
    enum { ANY_SIZE = 15 };
    TTF_Font *font = font_file_open(file, ANY_SIZE);
    if (!font)
        return false;
    bool has = TTF_GlyphIsProvided32(font, character);
    TTF_CloseFont(font);
    return has;
}

static FontFile main_font(bool bold)
{
    FontFile file = {.path =
                         path_shipped(bold ? "fonts/DejaVuSans-Bold.ttf" : "fonts/DejaVuSans.ttf")};
    if (bold && !system_file_info(file.path).exists) {
        string_take(&file.path, path_shipped("fonts/DejaVuSans.ttf"));
        file.thicken = true;
    }
    return file;
}

FontFile font_file_shipped(bool bold, uint32_t character)
{
    FontFile file = main_font(bold);
    if (font_file_has(&file, character))
        return file;
    char *folder = path_shipped("fonts");
    Strings names = {0};
    system_list_folder(folder, &names);
    bool found = false;
    for (int i = 0; !found && i < names.count; i++) {
        FontFile other = {.path = path_join(folder, names.items[i]), .thicken = bold};
        found = font_file_has(&other, character);
        free(found ? file.path : other.path);
        if (found)
            file = other;
    }
    strings_free(&names);
    free(folder);
    return file;
}
