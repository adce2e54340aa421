#include "render/canvas/font_file.h"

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

FontFile font_file_shipped(bool bold, uint32_t character)
{
    char *folder = path_shipped("fonts");
    Strings names = {0};
    system_list_folder(folder, &names);
    FontFile file = {.thicken = bold};
    for (int i = 0; !file.path && i < names.count; i++) {
        file.path = path_join(folder, names.items[i]);
        if (!font_file_has(&file, character))
            string_set(&file.path, NULL);
    }
    strings_free(&names);
    free(folder);
    return file;
}
