#include "render/skin_save.h"

#include "base/system_tree.h"
#include "render/skin_shelf.h"

bool skin_saves_in_place(const ArtPack *pack, const char *skin_in_use)
{
    char *shipped = path_shipped("skins"), *shelf = path_user_data("skins");
    char *parent = path_parent(pack->path);
    char *in_use = string_is_empty(skin_in_use) ? NULL : skin_find(skin_in_use, NULL, NULL);
    string_take(&shelf, system_absolute_path(shelf));
    bool is_players = string_equals(parent, shelf) ||
                      (string_equals(pack->path, in_use) && !string_equals(parent, shipped));
    free(in_use);
    free(parent);
    free(shelf);
    free(shipped);
    return pack->is_folder && is_players;
}

static bool write_ini(const SkinPlan *plan, const char *folder, const char *name, Error *error)
{
    char *ini = skin_plan_ini(plan, error), *path = path_join(folder, name);
    bool written = ini && file_write(path, slice_of(ini), error);
    free(path);
    free(ini);
    return written;
}

/* The file may have been edited since the plan was made, and those edits must stay. */
static bool save_in_place(const SkinPlan *plan, const ArtPack *pack, Error *error)
{
    const char *name = string_or(art_pack_ini_name(pack), "skin.ini");
    char *path = path_join(pack->path, name);
    Text latest = {0};
    bool read = !system_file_info(path).exists || file_read(path, &latest, error);
    bool saved =
        read && skin_plan_put(plan, &latest, error) && file_write(path, text_slice(&latest), error);
    text_free(&latest);
    free(path);
    return saved;
}

/* A zip may hold names that this system's files cannot have. */
static char *legal_path(const char *name)
{
    Text path = {0};
    for (const char *rest = name; *rest; rest += strspn(rest, "/\\")) {
        size_t length = strcspn(rest, "/\\");
        char *part = slice_copy((Slice){rest, length}), *legal = path_legal_name(part);
        text_add_format(&path, "%s%s", path.length ? "/" : "", legal);
        free(legal);
        free(part);
        rest += length;
    }
    return text_take(&path);
}

/* file_write() waits for the disk, which takes too long for thousands of spare pictures. */
static bool write_quickly(const char *path, Slice bytes, Error *error)
{
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool written = file && SDL_RWwrite(file, bytes.data, 1, bytes.length) == bytes.length;
    bool closed = file && SDL_RWclose(file) == 0;
    if (!written || !closed)
        return error_set(error, _("%s: cannot be written (%s)"), path, SDL_GetError());
    return true;
}

typedef struct {
    const ArtPack *pack;
    const char *folder;
    size_t bytes;
} Copy;

/* A spare file is left out if it cannot be read, or would make the skin too large to share. */
static bool copy_file(Copy *copy, const char *name, bool is_spare, Error *error)
{
    char *path = legal_path(name);
    string_take(&path, path_join(copy->folder, path));
    char *parent = path_parent(path);
    Text bytes = {0};
    bool wanted = !system_file_info(path).exists && (!is_spare || copy->bytes < FILE_LIMIT);
    bool read = wanted && art_pack_read(copy->pack, name, &bytes, error);
    copy->bytes += bytes.length;
    bool done = is_spare || !wanted;
    if (read && !is_spare)
        done = folder_make(parent, error) && file_write(path, text_slice(&bytes), error);
    else if (read && copy->bytes < FILE_LIMIT)
        done = folder_make(parent, error) && write_quickly(path, text_slice(&bytes), error);
    text_free(&bytes);
    free(parent);
    free(path);
    return done;
}

static bool copy_spares(Copy *copy, const Strings *names, Error *error)
{
    for (int i = 0; i < names->count; i++)
        if (!copy_file(copy, names->items[i], true, error))
            return false;
    return true;
}

static bool fill_folder(const SkinPlan *plan, const ArtPack *pack, const char *folder, Error *error)
{
    Copy copy = {.pack = pack, .folder = folder};
    SkinPlan renamed = *plan; /* owns only the names of its files */
    bool done = folder_make(folder, error);
    for (int role = 0; role < SPRITE_COUNT; role++) {
        const char *file = plan->roles[role].file;
        int index = art_pack_find(pack, file);
        renamed.roles[role].file = file ? legal_path(file) : NULL;
        if (done && index >= 0)
            done = copy_file(&copy, pack->pictures.items[index], false, error);
    }
    done = done &&
           write_ini(&renamed, folder, string_or(art_pack_ini_name(pack), "skin.ini"), error) &&
           copy_spares(&copy, &pack->extras, error) && copy_spares(&copy, &pack->pictures, error);
    for (int role = 0; role < SPRITE_COUNT; role++)
        free(renamed.roles[role].file);
    return done;
}

char *skin_save(const SkinPlan *plan, const ArtPack *pack, const char *skin_in_use, Error *error)
{
    if (skin_saves_in_place(pack, skin_in_use))
        return save_in_place(plan, pack, error) ? string_copy(pack->path) : NULL;
    /* It is put together in a hidden folder, so that the gallery never shows half a skin. */
    char *target = skin_unused_folder(string_or(plan->name, pack->title));
    char *shelf = path_parent(target);
    char *draft = string_format("%s/.%s.tmp", shelf, path_name(target));
    system_remove_tree(draft);
    bool saved = fill_folder(plan, pack, draft, error);
    if (saved && !system_move_file(draft, target))
        saved = error_set(error, _("%s: cannot be written (%s)"), target, error_of_system());
    if (!saved) {
        system_remove_tree(draft);
        string_set(&target, NULL);
    }
    free(draft);
    free(shelf);
    return target;
}
