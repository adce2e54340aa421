#include "mod/mod.h"

#include "formats/format.h"
#include "skin/load/skin_finder.h"
#include "skin/load/skin_load.h"
#include "skin/manage/own_skins.h"
#include "skin/manage/skin_export.h"
#include "skin/manage/skin_install.h"

/* A zip is read at any depth but a folder only at its top, so a folder's subfolders are tried. */
static char *find_part(const char *path, bool (*is_part)(const char *path))
{
    char *real = system_absolute_path(path);
    if (is_part(real))
        return real;
    Strings names = {0};
    system_list_folder(real, &names);
    char *part = NULL;
    for (int i = 0; !part && i < names.count; i++) {
        part = path_join(real, names.items[i]);
        if (!system_file_info(part).is_folder || !is_part(part))
            string_set(&part, NULL);
    }
    strings_free(&names);
    free(real);
    return part;
}

char *mod_find_skin(const char *path)
{
    char *skin = find_part(path, skin_is_evident);
    char *levels = skin ? find_part(path, skin_holds_levels) : NULL;
    if (!levels)
        string_set(&skin, NULL);
    free(levels);
    return skin;
}

bool mod_is_at(const char *path)
{
    char *skin = mod_find_skin(path);
    bool is_mod = skin != NULL;
    free(skin);
    return is_mod;
}

const char *mod_skin_of(const Library *library, const Pack *pack)
{
    const char *skin = pack_marks_get(&library->marks, pack->id, MARK_MOD);
    char *entry = skin ? skin_own_entry(skin) : NULL;
    bool is_there = entry != NULL;
    free(entry);
    return is_there ? skin : NULL;
}

bool mod_brought_skin(const Library *library, const char *skin)
{
    for (int i = 0; i < library->marks.count; i++)
        if (string_equals(library->marks.items[i].key, MARK_MOD) &&
            string_equals(library->marks.items[i].value, skin))
            return true;
    return false;
}

static bool is_version_of_one(const Pack *pack, const PackArray *coming)
{
    for (int i = 0; i < coming->count; i++) {
        Pack *other = coming->items[i];
        if (pack_load(other) && string_equals(pack->name, other->name) &&
            string_equals(pack->author, other->author))
            return true;
    }
    return false;
}

/* The skin of an earlier version: its mod has a pack of the same title and author, and either came
 * in a file of the same name or has the same skin. */
static char *earlier_skin(Library *library, const PackArray *coming, const char *source,
                          const char *file_name)
{
    for (int i = 0; i < library->packs.count; i++) {
        Pack *pack = library->packs.items[i];
        const char *skin = mod_skin_of(library, pack);
        if (skin && pack_load(pack) && is_version_of_one(pack, coming) &&
            (string_equals(pack_marks_get(&library->marks, pack->id, MARK_MOD_FILE), file_name) ||
             skin_is_installed_as(source, skin)))
            return string_copy(skin);
    }
    return NULL;
}

/* The new skin takes the old one's name, by which packs and settings know it. */
static bool replace_skin(const char *old, const char *newer, Error *error)
{
    char *place = skin_own_entry(old), *folder = skin_own_entry(newer);
    char *in_trash = own_skin_delete(old, error);
    bool replaced =
        in_trash && (system_move_file(folder, place) ||
                     error_set(error, _("%s: cannot be written (%s)"), place, error_of_system()));
    if (!in_trash)
        system_remove_tree(folder);
    free(in_trash);
    free(folder);
    free(place);
    return replaced;
}

/* Returns its name among the player's skins. */
static char *install_skin(Library *library, const char *path, const PackArray *packs, Error *error)
{
    char *source = mod_find_skin(path);
    char *name = earlier_skin(library, packs, source, path_name(path));
    if (!name) {
        name = skin_install_named(source, path, error);
    } else if (!skin_is_installed_as(source, name)) {
        char *newer = skin_install_named(source, path, error);
        if (!newer || !replace_skin(name, newer, error))
            string_set(&name, NULL);
        free(newer);
    }
    free(source);
    return name;
}

bool mod_install(Library *library, const char *path, PackInstall *install, Error *error)
{
    char *levels = find_part(path, skin_holds_levels);
    bool done = pack_install_begin(install, string_or(levels, path), error);
    free(levels);
    while (done && !pack_install_is_done(install))
        pack_install_store_next(install, library);
    done = done && (install->stored.count || pack_install_is_whole(install, error));
    library_scan(library);
    char *real = system_absolute_path(path);
    char *skin = done ? install_skin(library, real, &install->stored, error) : NULL;
    done = skin != NULL;
    for (int i = 0; done && i < install->stored.count; i++) {
        const char *id = install->stored.items[i]->id;
        done = pack_marks_put(&library->marks, id, MARK_LOOK, skin, error) &&
               pack_marks_put(&library->marks, id, MARK_MOD, skin, error) &&
               pack_marks_put(&library->marks, id, MARK_MOD_FILE, path_name(real), error);
    }
    library_scan(library);
    free(real);
    free(skin);
    return done;
}

static void add_credit(Text *credits, const char *key, const char *value)
{
    if (!string_is_empty(value))
        text_add_format(credits, "%s: %s\n", key, value);
}

bool mod_write(const Collection *pack, const char *skin_id, const char *path, Error *error)
{
    Skin *skin = skin_load(skin_id, NULL, error);
    if (!skin)
        return false;
    Member levels = {.name = path_name_for_title(pack->title, 1, ".sok")};
    char *text = collection_write(pack, FORMAT_SOK, false);
    text_add(&levels.bytes, text);
    free(text);
    Member credits = {.name = string_copy("CREDITS.txt")};
    add_credit(&credits.bytes, "Levels", pack->title);
    add_credit(&credits.bytes, "Author", pack->author);
    add_credit(&credits.bytes, "\nSkin", skin->name);
    add_credit(&credits.bytes, "Author", skin->author);
    add_credit(&credits.bytes, "Licence", skin->licence);
    Members files = {.bytes = levels.bytes.length + credits.bytes.length};
    ARRAY_PUSH(&files.list, levels);
    ARRAY_PUSH(&files.list, credits);
    bool written = skin_export_with(skin, files, path, error);
    skin_free(skin);
    return written;
}

static PackArray packs_marked(Library *library, const char *key, const char *skin)
{
    library_scan(library);
    char *path = skin_find(skin, NULL, NULL);
    PackArray packs = {0};
    for (int i = 0; i < library->packs.count; i++) {
        Pack *pack = library->packs.items[i];
        if (skin_is_at(pack_marks_get(&library->marks, pack->id, key), NULL, path))
            ARRAY_PUSH(&packs, pack);
    }
    free(path);
    return packs;
}

Label mod_removal_warning(Library *library, const char *skin)
{
    PackArray packs = packs_marked(library, MARK_MOD, skin);
    Label warning = {0}, name = skin_summarise(skin, NULL).name;
    if (packs.count == 1) {
        pack_load(packs.items[0]);
        warning =
            label(_("The skin %s and the pack “%s” are one mod, and both will go into the trash."),
                  name.text, pack_name(packs.items[0]));
    } else if (packs.count) {
        warning =
            label(_("The skin %s and its %d packs are one mod, and all will go into the trash."),
                  name.text, packs.count);
    }
    ARRAY_FREE(&packs);
    return warning;
}

static bool trash_skin(LibraryChange *last, const char *skin, Error *error)
{
    char *home = skin_own_entry(skin), *in_trash = own_skin_delete(skin, error);
    bool trashed = in_trash != NULL;
    if (trashed)
        library_change_note_trashed(last, home, in_trash);
    free(in_trash);
    free(home);
    return trashed;
}

bool mod_remove(LibraryChange *last, Library *library, const char *skin, Error *error)
{
    PackArray packs = packs_marked(library, MARK_MOD, skin);
    PackArray dressed = packs_marked(library, MARK_LOOK, skin);
    library_change_free(last);
    bool done = trash_skin(last, skin, error);
    /* A later skin may take the same name, and must not become their look. */
    for (int i = 0; done && i < dressed.count; i++)
        done = library_change_also_mark(last, library, dressed.items[i], MARK_LOOK, NULL, error);
    for (int i = 0; done && i < packs.count; i++)
        done = library_change_also_remove(last, library, packs.items[i], error);
    library_scan(library);
    ARRAY_FREE(&dressed);
    ARRAY_FREE(&packs);
    return done;
}
