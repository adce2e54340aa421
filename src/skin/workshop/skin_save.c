#include "skin/workshop/skin_save.h"

#include "base/utf8.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/workshop/skin_originals.h"

bool skin_saves_in_place(const ArtPack *pack, const char *skin_in_use)
{
    char *shipped = path_shipped("skins"), *shelf = path_user_data("skins");
    char *parent = path_parent(pack->path);
    string_take(&shelf, system_absolute_path(shelf));
    bool is_players = string_equals(parent, shelf) || (skin_is_at(skin_in_use, NULL, pack->path) &&
                                                       !string_equals(parent, shipped));
    free(parent);
    free(shelf);
    free(shipped);
    return pack->files->kind == SOURCE_FOLDER && is_players;
}

/* The file may have been edited since the plan was made, and those edits must stay. */
static bool save_in_place(const SkinPlan *plan, const ArtPack *pack, Error *error)
{
    const char *name = string_or(pack->ini, "skin.ini");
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
} PackCopy;

/* A spare file is left out if it cannot be read, or would make the skin too large to share. */
static bool copy_file(PackCopy *copy, const char *name, bool is_spare, Error *error)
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
        done = file_write_with_folder(path, text_slice(&bytes), error);
    else if (read && copy->bytes < FILE_LIMIT)
        done = folder_make(parent, error) && write_quickly(path, text_slice(&bytes), error);
    text_free(&bytes);
    free(parent);
    free(path);
    return done;
}

static bool copy_spares(PackCopy *copy, const Strings *names, Error *error)
{
    for (int i = 0; i < names->count; i++)
        if (!copy_file(copy, names->items[i], true, error))
            return false;
    return true;
}

/* Points the choice at the name of the copy, which `names` keeps. */
static bool copy_chosen(PackCopy *copy, RoleChoice *choice, Strings *names, Error *error)
{
    if (!choice->file)
        return true;
    int index = art_pack_find(copy->pack, choice->file);
    ARRAY_PUSH(names, legal_path(choice->file));
    choice->file = ARRAY_LAST(names);
    return index < 0 || copy_file(copy, copy->pack->pictures.items[index], false, error);
}

/* Music goes by its name alone. */
static bool copy_music(const SkinPlan *plan, const PackCopy *copy, Error *error)
{
    if (!plan->music || !plan->plays_music)
        return true;
    Label name = label("music%s", path_extension(plan->music));
    Text bytes = {0};
    bool copied = art_pack_read(copy->pack, plan->music, &bytes, error) &&
                  skin_folder_write(copy->folder, name.text, text_slice(&bytes), error);
    text_free(&bytes);
    return copied;
}

/* A broken file that happens to bear the name of a role, a sound or the font would be a problem
 * of the new skin. A problem begins with the path of its file. */
static void drop_broken_spares(const char *folder)
{
    Skin *skin = skin_load(folder, NULL, NULL);
    Strings names = {0};
    system_list_folder(folder, &names);
    for (int i = 0; skin && i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        char *ending = string_format("%s/%s: ", path_name(folder), names.items[i]);
        bool is_broken = false;
        for (int problem = 0; problem < skin->problems.count; problem++)
            is_broken |= strstr(skin->problems.items[problem], ending) &&
                         !names_contain(&skin->blemishes, skin->problems.items[problem]);
        if (is_broken && !string_equals_nocase(names.items[i], "skin.ini"))
            system_remove_file(path);
        free(ending);
        free(path);
    }
    strings_free(&names);
    skin_free(skin);
}

static bool fill_folder(const SkinPlan *plan, const ArtPack *pack, const char *folder, Error *error)
{
    PackCopy copy = {.pack = pack, .folder = folder};
    SkinPlan renamed = *plan; /* owns nothing */
    Strings names = {0};
    bool done = folder_make(folder, error);
    for (Sprite role = 0; role < SPRITE_COUNT; role++)
        for (int variant = 0; variant < PLAN_VARIANTS; variant++)
            done &= copy_chosen(&copy, &renamed.roles[role][variant], &names, error);
    char *ini = done ? skin_plan_ini(&renamed, error) : NULL;
    const char *ini_name = string_or(pack->ini, "skin.ini");
    done = ini && skin_folder_write(folder, ini_name, slice_of(ini), error) &&
           copy_spares(&copy, &pack->extras, error) && copy_spares(&copy, &pack->pictures, error);
    free(ini);
    strings_free(&names);
    if (!done || !copy_music(plan, &copy, error))
        return false;
    drop_broken_spares(folder);
    skin_originals_record(folder, pack);
    return true;
}

/* How many lines of the text the loader finds fault with; `last` gets the last such problem. */
static int count_bad_lines(const ArtPack *pack, const char *ini, Error *last)
{
    Skin *skin = skin_load_draft(pack->path, ini, NULL);
    bool is_one_picture = pack->files->kind == SOURCE_PICTURE; /* no path has the ini */
    int count = 0;
    for (int i = 0; skin && i < skin->problems.count; i++) {
        if (!is_one_picture && !string_contains_nocase(skin->problems.items[i], "skin.ini: "))
            continue;
        if (names_contain(&skin->blemishes, skin->problems.items[i]))
            continue;
        error_set(last, "%s", skin->problems.items[i]);
        count++;
    }
    skin_free(skin);
    return count;
}

/* Faults that the pack's own skin.ini had must not cost the modder their work. */
static bool is_sound(const SkinPlan *plan, const ArtPack *pack, Error *error)
{
    if (!skin_plan_has_choices(plan) && !plan->on_common_sheet && !plan->ini)
        return error_set(error, _("No role has a picture yet."));
    char *ini = skin_plan_ini(plan, error);
    int before = plan->ini ? count_bad_lines(pack, plan->ini, NULL) : 0;
    Error problem;
    bool sound = ini != NULL;
    if (sound && count_bad_lines(pack, ini, &problem) > before)
        sound = error_set(error, "%s", problem.message);
    free(ini);
    return sound;
}

char *skin_save(const SkinPlan *plan, const ArtPack *pack, const char *skin_in_use, Error *error)
{
    if (!is_sound(plan, pack, error))
        return NULL;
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
