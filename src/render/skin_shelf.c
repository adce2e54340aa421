#include "render/skin_shelf.h"

#include "render/skin_layer.h"

enum { EXPORT_SIZE = 192 };

/* The name that a file or folder on a shelf goes by; NULL if it cannot be a skin. */
static char *shelf_name(const char *folder, const char *file)
{
    char *path = path_join(folder, file);
    FileInfo info = system_file_info(path);
    free(path);
    if (info.is_folder)
        return string_copy(file);
    bool named_well =
        skin_is_image_name(file) || string_equals_nocase(path_extension(file), ".zip");
    return info.is_regular && named_well ? path_stem(file) : NULL;
}

static char *find_on_shelf(char *folder, const char *id, const char *passed_over)
{
    Strings files = {0};
    char *found = NULL;
    system_list_folder(folder, &files);
    for (int i = 0; !found && i < files.count; i++) {
        char *name = shelf_name(folder, files.items[i]), *path = path_join(folder, files.items[i]);
        if (name && (string_equals_nocase(name, id) || string_equals(files.items[i], id)))
            found = system_absolute_path(path);
        if (string_equals(found, passed_over))
            string_set(&found, NULL);
        free(path);
        free(name);
    }
    strings_free(&files);
    free(folder);
    return found;
}

char *skin_find(const char *id, const char *asker, Error *error)
{
    char *path = find_on_shelf(path_shipped("skins"), id, NULL);
    if (!path)
        path = find_on_shelf(path_user_data("skins"), id, asker);
    if (!path && asker)
        path = find_on_shelf(path_parent(asker), id, NULL);
    if (path)
        return path;
    char *given = asker && !system_path_is_absolute(id) ? path_join(asker, id) : string_copy(id);
    char *moved = system_file_info(given).exists ? NULL : path_in_this_profile(id, "skins");
    if (moved)
        string_take(&given, moved);
    if (system_file_info(given).exists)
        path = system_absolute_path(given);
    else
        error_set(error, _("there is no skin called %s"), id);
    free(given);
    return path;
}

char *skin_lasting_id(const char *id)
{
    if (!path_has_folder(id))
        return string_copy(id);
    char *path = skin_find(id, NULL, NULL);
    if (!path)
        return string_copy(id);
    char *shelved = find_on_shelf(path_shipped("skins"), path_name(path), NULL);
    if (!shelved)
        shelved = find_on_shelf(path_user_data("skins"), path_name(path), NULL);
    if (string_equals(shelved, path))
        string_set(&path, path_name(shelved));
    free(shelved);
    return path;
}

Strings skin_list(void)
{
    Strings names = {0};
    ARRAY_PUSH(&names, string_copy(SKIN_DEFAULT));
    char *folders[] = {path_shipped("skins"), path_user_data("skins")};
    for (int shelf = 0; shelf < COUNT_OF(folders); shelf++) {
        Strings files = {0};
        system_list_folder(folders[shelf], &files);
        for (int i = 0; i < files.count; i++) {
            char *name = shelf_name(folders[shelf], files.items[i]);
            for (int other = 0; name && other < names.count; other++)
                if (string_equals_nocase(name, names.items[other]))
                    string_set(&name, NULL);
            if (name)
                ARRAY_PUSH(&names, name);
        }
        strings_free(&files);
        free(folders[shelf]);
    }
    return names;
}

static bool is_on_a_shelf(const char *name)
{
    char *found = find_on_shelf(path_shipped("skins"), name, NULL);
    if (!found)
        found = find_on_shelf(path_user_data("skins"), name, NULL);
    bool is_there = found != NULL;
    free(found);
    return is_there;
}

char *skin_unused_folder(const char *title)
{
    char *shelf = path_user_data("skins"), *folder = path_unused(shelf, title, "");
    char *stem = string_copy(path_name(folder));
    for (int copy = 2; is_on_a_shelf(path_name(folder)); copy++) {
        char *name = string_format("%s %d", stem, copy);
        string_take(&folder, path_join(shelf, name));
        free(name);
    }
    free(stem);
    free(shelf);
    return folder;
}

bool skin_recognize(const char *path)
{
    if (skin_is_image_name(path))
        return true;
    Strings names = {0};
    Text bytes = {0};
    Members members = {0};
    if (system_file_info(path).is_regular)
        file_read(path, &bytes, NULL);
    else
        system_list_folder(path, &names);
    if (archive_is_zip((Slice){bytes.data, bytes.length}))
        archive_read_zip((Slice){bytes.data, bytes.length}, &members, NULL);
    for (int i = 0; i < members.list.count; i++)
        ARRAY_PUSH(&names, string_copy(members.list.items[i].name));
    bool images = false, levels = false;
    for (int i = 0; i < names.count; i++) {
        const char *extension = path_extension(names.items[i]);
        images |= skin_is_image_name(names.items[i]) ||
                  string_equals_nocase(path_name(names.items[i]), "skin.ini");
        levels |= strlen(extension) == 4 && string_contains_nocase(".sok .xsb .slc", extension);
    }
    members_free(&members);
    text_free(&bytes);
    strings_free(&names);
    return images && !levels;
}

static bool write_into(const char *folder, const char *name, Slice bytes, Error *error)
{
    char *legal = path_legal_name(name), *path = path_join(folder, legal);
    bool written = file_write(path, bytes, error);
    free(path);
    free(legal);
    return written;
}

char *skin_install(const char *path, Error *error)
{
    Skin *scratch = NEW(Skin);
    SkinLayer layer;
    char *shelf = path_user_data("skins"), *name = NULL;
    if (skin_layer_open(&layer, path, scratch, error)) {
        char *stem =
            system_file_info(path).is_folder ? string_copy(path_name(path)) : path_stem(path);
        char *target = NULL, *taken = NULL;
        /* No two skins may go by one name, whatever their kind or shelf. */
        for (int copy = 1; !target || taken; copy++) {
            string_take(&name, copy > 1 ? string_format("%s %d", stem, copy) : string_copy(stem));
            string_take(&target, path_unused(shelf, name, ""));
            string_set(&name, path_name(target));
            string_take(&taken, find_on_shelf(path_shipped("skins"), name, NULL));
            if (!taken)
                taken = find_on_shelf(string_copy(shelf), name, NULL);
        }
        bool copied = folder_make(target, error);
        for (int i = 0; copied && i < layer.files.list.count; i++) {
            const Member *file = &layer.files.list.items[i];
            /* The file's own bytes: skin.ini may have been re-encoded, which does it no harm. */
            copied = write_into(target, layer.is_sheet ? "common-sheet.png" : path_name(file->name),
                                (Slice){file->bytes.data, file->bytes.length}, error);
        }
        if (!copied)
            string_set(&name, NULL);
        free(target);
        free(stem);
        skin_layer_close(&layer);
    }
    skin_free(scratch);
    free(shelf);
    return name;
}

static bool export_ini(const Skin *skin, const char *folder, Error *error)
{
    Text ini = {0};
    Error name;
    error_set(&name, "%s", path_name(folder));
    text_add_format(
        &ini,
        "; Save a picture in this folder, and the running game shows it.\n[skin]\nname = %s\nauthor =\nscaling = %s\nwalls = %s\n\n[colors]\n",
        name.message, skin->pixel_art ? "pixel" : "smooth", skin->raised_walls ? "raised" : "flat");
    for (int i = 0; i < COLOR_COUNT; i++)
        text_add_format(&ini, "%s = #%02x%02x%02x\n", color_names[i], skin->colors[i].r,
                        skin->colors[i].g, skin->colors[i].b);
    bool written = write_into(folder, "skin.ini", slice_of(ini.data), error);
    text_free(&ini);
    return written;
}

bool skin_export(const Skin *skin, const char *folder, Error *error)
{
    Strings present = {0};
    system_list_folder(folder, &present);
    bool is_empty = present.count == 0;
    strings_free(&present);
    if (!is_empty)
        return error_set(error, _("%s is not empty, and is left as it is"), folder);
    bool done = folder_make(folder, error) && export_ini(skin, folder, error);
    for (int i = 0; done && i < SPRITE_COUNT; i++) {
        const Picture *picture = skin_picture(skin, i);
        if (!picture_exists(picture))
            continue;
        SDL_Surface *drawn = picture->svg ? picture_draw(picture, EXPORT_SIZE, true, false) : NULL;
        char *path = string_format("%s/%s.png", folder, sprite_names[i]);
        done = picture_save_png(drawn ? drawn : picture->pixels, path, error);
        free(path);
        SDL_FreeSurface(drawn);
    }
    for (int i = 0; done && i < SOUND_COUNT; i++) {
        char *name = string_format("%s.wav", sound_names[i]);
        if (skin->sounds[i].length)
            done = write_into(folder, name, (Slice){skin->sounds[i].data, skin->sounds[i].length},
                              error);
        free(name);
    }
    return done &&
           (!skin->font.length ||
            write_into(folder, "font.ttf", (Slice){skin->font.data, skin->font.length}, error));
}
