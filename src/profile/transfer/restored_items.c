#include "profile/transfer/restored_items.h"

#include "base/files.h"
#include "base/paths.h"
#include "profile/library/growing_packs.h"

static void add_solution_file(RestoredItem *pack, const Members *members)
{
    for (int end = (int)strlen(pack->name); end > (int)strlen("levels/"); end--) {
        if (pack->name[end] && pack->name[end] != '.')
            continue;
        char *name = string_format("%.*s.sol", end, pack->name);
        Member *solution = backup_find(members, name);
        free(name);
        if (solution) {
            ARRAY_PUSH(&pack->files, solution);
            pack->stem_length = MIN(pack->stem_length, end);
            return;
        }
    }
}

bool restored_item_is_on(const RestoredItem *item, const char *shelf)
{
    return path_is_within(item->name, shelf);
}

static bool is_growing(const RestoredItem *item)
{
    return restored_item_is_on(item, "levels") && !item->is_folder &&
           pack_is_growing(path_name(item->name));
}

/* The members are sorted, so those of one folder come together. */
static void add_to_items(Restore *restore, const Members *members, Member *member)
{
    const char *name = member->name;
    size_t length = strcspn(name, "/");
    if (name[length] && backup_is_shelf((Slice){name, length}))
        length += 1 + strcspn(name + length + 1, "/");
    else if (!backup_is_draft(name))
        return;
    RestoredItem *last = restore->items.count ? &ARRAY_LAST(&restore->items) : NULL;
    if (last && name[length] && strncmp(last->files.items[0]->name, name, length + 1) == 0) {
        ARRAY_PUSH(&last->files, member);
        return;
    }
    RestoredItem item = {.name = slice_copy((Slice){name, length}),
                         .is_folder = name[length] == '/'};
    item.stem_length = (int)(item.is_folder ? length : length - strlen(path_extension(name)));
    ARRAY_PUSH(&item.files, member);
    if (restored_item_is_on(&item, "levels") && !item.is_folder && !is_growing(&item) &&
        !string_equals(path_extension(name), ".sol"))
        add_solution_file(&item, members);
    ARRAY_PUSH(&restore->items, item);
}

/* It depends on the disk as well as the system: a stick allows no more than Windows does. */
static bool allows_any_name(void)
{
    char *probe = path_user_data(".any name?");
    bool allowed = !system_is_separator('\\') && system_replace_file(probe, slice_of(""));
    system_remove_file(probe);
    free(probe);
    return allowed;
}

/* Where the item, or one of its files, goes: "name.sok" for number 1, then "name 2.sok". */
static char *path_for(const Restore *restore, const RestoredItem *item, const char *name,
                      int number)
{
    char *numbered = number == 1 ? string_copy(name)
                                 : string_format("%.*s %d%s", item->stem_length, name, number,
                                                 name + item->stem_length);
    char *path = path_user_data("");
    for (const char *rest = numbered; *rest; rest += strspn(rest, "/")) {
        char *part = slice_copy((Slice){rest, strcspn(rest, "/")});
        rest += strlen(part);
        if (!restore->any_name_is_legal)
            string_take(&part, path_legal_name(part));
        string_take(&path, path_join(path, part));
        free(part);
    }
    free(numbered);
    return path;
}

static bool holds_the_same(const char *path, const Text *wanted)
{
    Text bytes = {0};
    bool same = system_file_info(path).is_regular &&
                file_read_up_to(path, wanted->length, &bytes, NULL) &&
                slices_equal(text_slice(&bytes), text_slice(wanted));
    text_free(&bytes);
    return same;
}

bool skin_file_is_called(const char *file_name, bool is_folder, const char *id)
{
    char *stem = is_folder ? string_copy(file_name) : path_stem(file_name);
    bool called = string_equals_nocase(stem, id);
    free(stem);
    return called;
}

/* As "wood.zip" would with the folder "Wood". */
static bool shares_name_with_own_skin(const Restore *restore, const RestoredItem *item,
                                      const char *path)
{
    char *id = item->is_folder ? string_copy(path_name(path)) : path_stem(path);
    bool shares = false;
    for (int i = 0; i < restore->own_skins.count; i++) {
        const char *own = restore->own_skins.items[i];
        shares |= skin_file_is_called(own, true, id) || skin_file_is_called(own, false, id);
    }
    free(id);
    return shares;
}

/* Whether the place is free, or holds the item itself, perhaps with some files missing. */
static bool fits(const Restore *restore, const RestoredItem *item, int number)
{
    int same = 0, different = 0;
    for (int i = 0; i < item->files.count && !different; i++) {
        const Member *file = item->files.items[i];
        char *path = path_for(restore, item, file->name, number);
        if (holds_the_same(path, &file->bytes))
            same++;
        else if (system_file_info(path).exists)
            different++;
        free(path);
    }
    char *place = path_for(restore, item, item->name, number);
    bool taken =
        system_file_info(place).exists ||
        (restored_item_is_on(item, "skins") && shares_name_with_own_skin(restore, item, place));
    free(place);
    return !different && (same || !taken);
}

static bool write_item(Restore *restore, RestoredItem *item)
{
    int number = 1;
    while (!fits(restore, item, number))
        number++;
    bool written = true, is_new = false;
    for (int i = 0; written && i < item->files.count; i++) {
        const Member *file = item->files.items[i];
        char *path = path_for(restore, item, file->name, number);
        if (!system_file_info(path).exists) {
            is_new = true;
            written = file_write_with_folder(path, text_slice(&file->bytes), restore->error);
        }
        free(path);
    }
    restore->report->added += is_new;
    restore->report->renamed += is_new && number > 1;
    char *place = path_for(restore, item, item->name, number);
    string_set(&item->new_name, path_name(place));
    free(place);
    return written;
}

static bool merge_growing_pack(Restore *restore, RestoredItem *item)
{
    char *path = path_user_data(item->name);
    Text own = {0};
    bool readable = system_file_info(path).is_regular && file_read(path, &own, NULL);
    size_t old_length = own.length;
    bool done = true;
    if (!readable ||
        !growing_pack_merge(item->new_name, &own, text_slice(&item->files.items[0]->bytes)))
        done = write_item(restore, item);
    else if (own.length > old_length)
        done = file_write_with_folder(path, text_slice(&own), restore->error);
    text_free(&own);
    free(path);
    return done;
}

RestoredItem *restore_find_pack(const Restore *restore, const char *file_name)
{
    for (int i = 0; i < restore->items.count; i++) {
        RestoredItem *item = &restore->items.items[i];
        if (restored_item_is_on(item, "levels") && string_equals(path_name(item->name), file_name))
            return item;
    }
    return NULL;
}

bool restored_item_is_renamed(const RestoredItem *item)
{
    return !string_equals(item->new_name, path_name(item->name));
}

bool restored_item_write(Restore *restore, RestoredItem *item)
{
    return is_growing(item) ? merge_growing_pack(restore, item) : write_item(restore, item);
}

static void collect_items(Restore *restore, Members *members)
{
    for (int i = 0; i < members->list.count; i++)
        add_to_items(restore, members, &members->list.items[i]);
    /* A .sol file that goes with a pack is not restored by itself as well. */
    for (int i = 0; i < restore->items.count; i++) {
        const RestoredItem *pack = &restore->items.items[i];
        if (pack->is_folder || pack->files.count == 1)
            continue;
        RestoredItem *solution = restore_find_pack(restore, path_name(pack->files.items[1]->name));
        string_set(&solution->new_name, path_name(solution->name));
    }
}

Restore restore_new(Members *members, RestoreReport *report, Error *error)
{
    Restore restore = {.any_name_is_legal = allows_any_name(), .report = report, .error = error};
    char *skins = path_user_data("skins");
    system_list_folder(skins, &restore.own_skins);
    free(skins);
    collect_items(&restore, members);
    return restore;
}

void restore_free(Restore *restore)
{
    for (int i = 0; i < restore->items.count; i++) {
        free(restore->items.items[i].name);
        free(restore->items.items[i].new_name);
        ARRAY_FREE(&restore->items.items[i].files);
    }
    ARRAY_FREE(&restore->items);
    strings_free(&restore->own_skins);
}
