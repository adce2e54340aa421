#include "edit/pack_change.h"

#include "base/files.h"
#include "edit/pack_file.h"

char *pack_begin(const char *name, Error *error)
{
    char *folder = path_user_data("levels"), *path = path_unused(folder, name, ".sok");
    if (!file_write_with_folder(path, slice_of(""), error))
        string_set(&path, NULL);
    free(folder);
    return path;
}

/* It loads the pack, so the pack is as its file is even when this fails. */
static bool check_unchanged(Pack *pack, Error *error)
{
    int revision = pack->revision;
    bool is_usable = pack_load(pack) || pack->is_blank;
    if (!is_usable || pack->revision != revision)
        return error_set(
            error, _("The file had changed on disk, so nothing was done. It has been read again."));
    return true;
}

bool pack_rename_level(Pack *pack, int index, const char *title, Error *error)
{
    PackFile *file = check_unchanged(pack, error) ? pack_file_open(pack->path, NULL, error) : NULL;
    if (!file)
        return false;
    const Collection *levels = pack_file_levels(file);
    bool done = true;
    if (index < levels->entries.count) {
        Entry entry = entry_copy(&levels->entries.items[index]);
        string_set(&entry.title, title);
        done = pack_file_replace(file, index, &entry, error);
        entry_free(&entry);
    }
    pack_file_free(file);
    pack_load(pack);
    return done;
}

static bool rearrange(const PackFile *file, int *index, PackChange change, Error *error)
{
    int count = pack_file_levels(file)->entries.count;
    int from = *index, to = change == CHANGE_EARLIER ? from - 1 : from + 1;
    if (from >= count)
        return true;
    if (change == CHANGE_DELETE)
        return pack_file_remove_level(file, from, error);
    if (change != CHANGE_DUPLICATE && (to < 0 || to == count))
        return true;
    bool done = change == CHANGE_DUPLICATE ? pack_file_duplicate(file, from, error)
                                           : pack_file_swap_with_next(file, MIN(from, to), error);
    if (done)
        *index = to;
    return done;
}

bool pack_change(Pack *pack, int *index, PackChange change, Error *error)
{
    if (!check_unchanged(pack, error))
        return false;
    bool goes = change == CHANGE_DELETE_PACK;
    PackFile *file = goes ? NULL : pack_file_open(pack->path, NULL, error);
    bool done =
        goes ? pack_file_delete(pack->path, error) : file && rearrange(file, index, change, error);
    pack_file_free(file);
    pack_load(pack);
    return done;
}

bool pack_move_level(Pack *from, int index, Pack *to, Error *error)
{
    PackFile *target = pack_file_open(to->path, pack_name(to), error);
    bool added =
        target && pack_file_append(target, &from->collection->entries.items[index], 1, error);
    pack_file_free(target);
    pack_load(to);
    bool is_last = from->collection->entries.count == 1;
    return added && pack_change(from, &index, is_last ? CHANGE_DELETE_PACK : CHANGE_DELETE, error);
}
