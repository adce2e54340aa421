/* The items of a backup point at each other by name: a skin at its base, a draft at its pack, the
 * settings and the marks at a skin. So an item's target is placed first, and the pointer is
 * rewritten if the target has had to take a number. */
#include "profile/transfer/restore_files.h"

#include "formats/bytes/ini.h"
#include "formats/bytes/zip_write.h"
#include "formats/format.h"
#include "formats/read.h"
#include "profile/library/library.h"
#include "profile/settings.h"

static bool lies_in(const char *path, const char *folder_name)
{
    char *folder = path_parent(path);
    bool lies = string_equals(path_name(folder), folder_name);
    free(folder);
    return lies;
}

/* The backup's skin that an id means. A shipped skin of that name comes first. */
static RestoredItem *find_skin(const Restore *restore, const char *id, const RestoredItem *asker)
{
    char *shipped = path_shipped("skins");
    string_take(&shipped, path_join(shipped, id));
    bool may_be_ours = path_has_folder(id) ? lies_in(id, "skins") || lies_in(id, "..")
                                           : !system_file_info(shipped).exists;
    free(shipped);
    RestoredItem *found = NULL;
    for (int i = 0; may_be_ours && i < restore->items.count; i++) {
        RestoredItem *item = &restore->items.items[i];
        const char *name = path_name(item->name);
        if (item == asker || !restored_item_is_on(item, "skins"))
            continue;
        if (string_equals(name, path_name(id)) ||
            (!found && skin_file_is_called(name, item->is_folder, id)))
            found = item;
    }
    return found;
}

static bool place_item(Restore *restore, RestoredItem *item);

/* Restores the skin that the key names, and gives the key its new name. */
static bool follow_skin(Restore *restore, Text *ini, IniKey key, const RestoredItem *asker)
{
    char *id = ini_get(ini, key);
    RestoredItem *skin = id ? find_skin(restore, id, asker) : NULL;
    bool done = !skin || place_item(restore, skin);
    if (skin && done && restored_item_is_renamed(skin)) {
        bool by_stem = !skin->is_folder && skin_file_is_called(path_name(skin->name), false, id);
        string_take(&id, by_stem ? path_stem(skin->new_name) : string_copy(skin->new_name));
        done = ini_put_text(ini, key, id, restore->error);
    }
    free(id);
    return done;
}

static bool follow_base(Restore *restore, const RestoredItem *skin, Member *file)
{
    static const char *const tables[] = {"sprites", "animation", NULL};
    IniKey base = {.section = "skin", .name = "base", .tables = tables};
    return !string_equals_nocase(path_name(file->name), "skin.ini") ||
           follow_skin(restore, &file->bytes, base, skin);
}

/* It is packed again only if its base has a new name. */
static bool follow_base_in_zip(Restore *restore, const RestoredItem *skin, Text *zip)
{
    Members inside = {0};
    bool readable = archive_read_zip(text_slice(zip), NULL, &inside, NULL), done = true,
         changed = false;
    for (int i = 0; readable && done && i < inside.list.count; i++) {
        Member *file = &inside.list.items[i];
        char *before = string_copy(text_string(&file->bytes));
        done = follow_base(restore, skin, file);
        changed |= !string_equals(before, text_string(&file->bytes));
        free(before);
    }
    if (done && changed) {
        text_free(zip);
        done = zip_write_undated(&inside, zip, restore->error);
    }
    members_free(&inside);
    return done;
}

static bool follow_bases(Restore *restore, const RestoredItem *skin)
{
    Text *first = &skin->files.items[0]->bytes;
    if (!skin->is_folder)
        return !archive_is_zip(text_slice(first)) || follow_base_in_zip(restore, skin, first);
    bool done = true;
    for (int i = 0; done && i < skin->files.count; i++)
        done = follow_base(restore, skin, skin->files.items[i]);
    return done;
}

/* A draft's title is the name of the pack that it is meant for. */
static bool follow_drafts_pack(Restore *restore, Text *bytes)
{
    Collection *draft = collection_parse(text_slice(bytes), "", NULL);
    RestoredItem *pack = draft ? restore_find_pack(restore, draft->title) : NULL;
    bool done = !pack || place_item(restore, pack);
    if (pack && done && restored_item_is_renamed(pack)) {
        string_set(&draft->title, pack->new_name);
        char *text = collection_write(draft, FORMAT_SOK, false);
        text_truncate(bytes, 0);
        text_add(bytes, text);
        free(text);
    }
    collection_free(draft);
    return done;
}

/* What it points at goes first, so that it is compared with the player's as it will be written. */
static bool place_item(Restore *restore, RestoredItem *item)
{
    if (item->new_name)
        return true;
    item->new_name = string_copy(path_name(item->name)); /* which ends a circle of bases */
    if (restored_item_is_on(item, "skins") && !follow_bases(restore, item))
        return false;
    if (backup_is_draft(item->name) && !follow_drafts_pack(restore, &item->files.items[0]->bytes))
        return false;
    return restored_item_write(restore, item);
}

/* Version 1.0 knew a pack by its path. */
static void follow_place(const Restore *restore, Update *place)
{
    const RestoredItem *pack = NULL;
    if (slice_starts_with_nocase(slice_of(place->name), PLAYERS_PREFIX))
        pack = restore_find_pack(restore, place->name + strlen(PLAYERS_PREFIX));
    else if (strstr(place->name, "/boxman/levels/") && lies_in(place->name, "levels"))
        pack = restore_find_pack(restore, path_name(place->name));
    if (pack && restored_item_is_renamed(pack))
        string_take(&place->name, string_format("%s%s", PLAYERS_PREFIX, pack->new_name));
}

static bool write_if_missing(const Restore *restore, const Member *file)
{
    if (!file)
        return true;
    char *path = path_user_data(file->name);
    bool is_missing = !system_file_info(path).exists;
    bool done =
        !is_missing || file_write_with_folder(path, text_slice(&file->bytes), restore->error);
    restore->report->added += is_missing;
    free(path);
    return done;
}

static bool follow_looks(Restore *restore, Text *ini)
{
    PackMarks marks = pack_marks_parse(ini);
    bool done = true;
    for (int i = 0; done && i < marks.count; i++) {
        const PackMark *mark = &marks.items[i];
        const char *const tables[] = {mark->section, NULL};
        IniKey key = {.section = mark->section, .name = mark->key, .tables = tables};
        if (string_equals(mark->key, MARK_LOOK) || string_equals(mark->key, MARK_MOD))
            done = follow_skin(restore, ini, key, NULL);
    }
    pack_marks_free(&marks);
    return done;
}

static bool merge_marks(Restore *restore, Member *file)
{
    if (!file)
        return true;
    if (!follow_looks(restore, &file->bytes))
        return false;
    Strings old_ids = {0}, new_ids = {0};
    for (int i = 0; i < restore->items.count; i++) {
        const RestoredItem *item = &restore->items.items[i];
        if (!restored_item_is_on(item, "levels") || !restored_item_is_renamed(item))
            continue;
        /* A legend or an encoding is kept under the file's bare name. */
        static const char *const prefixes[] = {PLAYERS_PREFIX, ""};
        for (int j = 0; j < COUNT_OF(prefixes); j++) {
            ARRAY_PUSH(&old_ids, string_format("%s%s", prefixes[j], path_name(item->name)));
            ARRAY_PUSH(&new_ids, string_format("%s%s", prefixes[j], item->new_name));
        }
    }
    bool merged = (old_ids.count || write_if_missing(restore, file)) &&
                  pack_marks_merge(&file->bytes, &old_ids, &new_ids, restore->error);
    strings_free(&old_ids);
    strings_free(&new_ids);
    return merged;
}

static bool follow_player(Restore *restore, RestoredPlayer *player)
{
    static const char *const tables[] = {"keys", NULL};
    for (int i = 0; i < player->updates.count; i++)
        if (player->updates.items[i].kind == UPDATE_PLACE)
            follow_place(restore, &player->updates.items[i]);
    bool done = true;
    for (int i = 0; done && player->settings && i < SKINS_ON_LIMIT; i++) {
        Label name = settings_skin_key(i);
        IniKey skin = {.section = "window", .name = name.text, .tables = tables};
        done = follow_skin(restore, &player->settings->bytes, skin, NULL);
    }
    return done;
}

bool restore_files(Members *members, RestoredPlayers *players, RestoreReport *report, Error *error)
{
    Restore restore = restore_new(members, report, error);
    bool done = true;
    for (int i = 0; done && i < restore.items.count; i++)
        done = place_item(&restore, &restore.items.items[i]);
    for (int i = 0; done && i < players->count; i++)
        done = follow_player(&restore, &players->items[i]);
    done = done && merge_marks(&restore, backup_find(members, PACK_MARKS_FILE)) &&
           write_if_missing(&restore, backup_find(members, BACKUP_AUTHOR));
    restore_free(&restore);
    return done;
}
