#include "render/skin_intake.h"

#include "base/system_tree.h"
#include "formats/read.h"
#include "render/sheet.h"
#include "render/skin_layer.h"
#include "render/skin_shelf.h"
#include "render/skin_source.h"

/* So many pictures named for sprites are no accident, whatever else lies beside them. */
enum { CONVINCING_SPRITES = 3, MAIN_SPRITES = 6, SEARCH_DEPTH = 6, SEARCHED_FILES = 20000 };

static bool has_extension(const char *name, const char *const *extensions)
{
    while (*extensions && !string_equals_nocase(path_extension(name), *extensions))
        extensions++;
    return *extensions != NULL;
}

static bool is_level_name(const char *name)
{
    return has_extension(name, (const char *const[]){".sok", ".xsb", ".slc", NULL});
}

static bool is_sound_or_font(const char *name)
{
    return has_extension(name, (const char *const[]){".wav", ".ogg", ".mp3", ".ttf", ".otf", NULL});
}

static bool has_stem(const char *name, const char *const *stems, int count)
{
    char *stem = path_stem(name);
    bool found = false;
    for (int i = 0; i < count; i++)
        found |= string_equals_nocase(stem, stems[i]);
    free(stem);
    return found;
}

static bool names_a_sprite(const char *name)
{
    char *stem = path_stem(name), *dash = strrchr(stem, '-');
    if (dash && dash[1] && slice_has_only(slice_of(dash + 1), "0123456789"))
        *dash = '\0'; /* a variant */
    bool found =
        has_stem(name, sprite_names, SPRITE_COUNT) || has_stem(stem, sprite_names, SPRITE_COUNT);
    free(stem);
    return found;
}

static bool names_a_sound_or_font(const char *name)
{
    static const char *const others[] = {"music", "font"};
    return is_sound_or_font(name) &&
           (has_stem(name, sound_names, SOUND_COUNT) || has_stem(name, others, COUNT_OF(others)));
}

typedef struct {
    int pictures, sprites, sounds_and_fonts, level_files;
    const char *picture; /* the last */
} Census;

static Census take_census(const SkinSource *source)
{
    Census census = {0};
    for (int i = 0; i < source->names.count; i++) {
        const char *name = source->names.items[i];
        census.level_files += is_level_name(name);
        census.sounds_and_fonts += names_a_sound_or_font(name);
        if (!skin_is_image_name(name))
            continue;
        census.pictures++;
        census.sprites += names_a_sprite(name);
        census.picture = name;
    }
    return census;
}

static bool file_holds_a_level(const SkinSource *source, const char *name)
{
    Text bytes = {0};
    if (!skin_source_read(source, name, &bytes, NULL))
        return false;
    Collection *levels = collection_parse(&bytes, name, NULL);
    bool found = false;
    for (int i = 0; levels && i < levels->entries.count; i++)
        found |= !levels->entries.items[i].error;
    collection_free(levels);
    return found;
}

/* By content, for levels come under any name. A row of hashes in a readme is not a level. */
static bool holds_a_level(const SkinSource *source)
{
    for (int i = 0; i < source->names.count; i++) {
        const char *name = source->names.items[i];
        if (!skin_is_image_name(name) && !is_sound_or_font(name) &&
            file_holds_a_level(source, name))
            return true;
    }
    return false;
}

static bool is_common_sheet(const SkinSource *source, const char *name)
{
    Text bytes = {0};
    bool fits =
        skin_source_read(source, name, &bytes, NULL) && sheet_check(text_slice(&bytes), NULL);
    text_free(&bytes);
    return fits;
}

typedef struct {
    int files_left;
    bool has_pictures, has_levels;
} Search;

/* By name alone, and not for long: the folder may be somebody's whole home. */
static void search_folder(const char *folder, int depth, Search *search)
{
    Strings names = {0};
    system_list_folder(folder, &names);
    for (int i = 0; i < names.count && search->files_left > 0; i++) {
        search->files_left--;
        char *path = path_join(folder, names.items[i]);
        if (skin_is_image_name(path))
            search->has_pictures = true;
        else if (is_level_name(path))
            search->has_levels = true;
        else if (depth < SEARCH_DEPTH)
            search_folder(path, depth + 1, search);
        free(path);
    }
    strings_free(&names);
}

static Contents tell_pack(const SkinSource *source)
{
    Census census = take_census(source);
    bool is_meant = source->ini || census.sprites >= CONVINCING_SPRITES;
    if (census.level_files && !source->sprites.count)
        return CONTENTS_OTHER;
    Search search = {.files_left = SEARCHED_FILES, .has_pictures = census.pictures > 0};
    if (source->is_folder)
        search_folder(source->path, 0, &search);
    if (!search.has_pictures && !source->ini && !census.sounds_and_fonts)
        return CONTENTS_OTHER;
    if (!is_meant && holds_a_level(source))
        return CONTENTS_OTHER;

    /* A pack of hundreds may well have a "wall.png", and is not a skin for that. */
    bool has_sprites = census.sprites && (source->ini || census.sprites >= MAIN_SPRITES ||
                                          census.sprites * 3 >= census.pictures);
    if (has_sprites || source->sprites.count)
        return CONTENTS_SKIN;
    if (census.pictures == 1 && is_common_sheet(source, census.picture))
        return CONTENTS_SKIN;
    if (source->sets_looks || (census.sounds_and_fonts && !search.has_pictures))
        return CONTENTS_SKIN;
    return search.has_pictures && !search.has_levels ? CONTENTS_ART : CONTENTS_OTHER;
}

static bool is_zip_or_picture(const char *path)
{
    Text start = {0};
    bool is_zip = system_read_file(path, 0, &start) && archive_is_zip(text_slice(&start));
    text_free(&start);
    return is_zip || skin_is_image_name(path);
}

Contents skin_tell_contents(const char *path)
{
    FileInfo info = system_file_info(path);
    SkinSource source;
    bool may_be = info.is_folder || (info.is_regular && is_zip_or_picture(path));
    if (!may_be || !skin_source_open(&source, path, NULL))
        return CONTENTS_OTHER;
    Contents contents = CONTENTS_ART;
    if (source.is_folder || source.is_zip)
        contents = tell_pack(&source);
    else if (is_common_sheet(&source, source.names.items[0]))
        contents = CONTENTS_SKIN;
    skin_source_close(&source);
    return contents;
}

/* Where in the installed folder a file goes, or NULL. A zip's sprites may lie at any depth, but a
 * folder's only at its top. */
static char *installed_name(const SkinSource *source, const char *name)
{
    if (!source->is_folder && !source->is_zip)
        return string_copy("common-sheet.png");
    const char *relative = skin_source_relative(source, name);
    if (skin_source_uses(source, name) || (relative && skin_source_is_credit(name)))
        return string_copy(relative);
    bool is_spare = skin_is_image_name(name) && source->sprites.count && !names_a_sprite(name);
    bool belongs = skin_is_image_name(name) || is_sound_or_font(name) ||
                   skin_source_is_credit(name) || string_equals(name, source->ini);
    return belongs && !is_spare ? path_legal_name(path_name(name)) : NULL;
}

static bool copy_file(const SkinSource *source, const char *name, const char *folder, Error *error)
{
    char *installed = installed_name(source, name);
    if (!installed)
        return true;
    char *path = path_join(folder, installed), *parent = path_parent(path);
    Text bytes = {0};
    bool copied = skin_source_read(source, name, &bytes, error) && folder_make(parent, error) &&
                  file_write(path, text_slice(&bytes), error);
    text_free(&bytes);
    free(parent);
    free(path);
    free(installed);
    return copied;
}

char *skin_install(const char *path, Error *error)
{
    SkinSource source;
    if (!skin_source_open(&source, path, error))
        return NULL;
    char *title = source.is_folder ? string_copy(path_name(source.path)) : path_stem(path);
    char *folder = skin_unused_folder(title);
    bool copied = folder_make(folder, error);
    for (int i = 0; copied && i < source.names.count; i++)
        copied = copy_file(&source, source.names.items[i], folder, error);
    if (!copied)
        system_remove_tree(folder);
    char *name = copied ? string_copy(path_name(folder)) : NULL;
    free(folder);
    free(title);
    skin_source_close(&source);
    return name;
}
