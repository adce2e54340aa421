#include "render/canvas/font_file.h"

#include "base/paths.h"

TTF_Font *font_file_open(const FontFile *file, int pixels)
{
    char *path = system_native_path(file->path);
    TTF_Font *font = TTF_OpenFontIndex(path, pixels, file->index);
    free(path);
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

Strings font_files_shipped(void)
{
    char *folder = path_shipped("fonts");
    Strings paths = {0};
    system_list_folder(folder, &paths);
    for (int i = 0; i < paths.count; i++)
        string_take(&paths.items[i], path_join(folder, paths.items[i]));
    free(folder);
    return paths;
}

FontFile font_file_choose(const Strings *shipped, uint32_t character)
{
    for (int i = 0; i < shipped->count; i++) {
        FontFile file = {.path = shipped->items[i]};
        if (font_file_has(&file, character)) {
            file.path = string_copy(file.path);
            return file;
        }
    }
    return (FontFile){0};
}
