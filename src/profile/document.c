#include "profile/document.h"

#include "base/files.h"
#include "base/system.h"
#include "base/translate.h"
#include "formats/read.h"
#include "formats/write.h"

#include <errno.h>

bool pack_is_editable(const Pack *pack)
{
    if (!pack || pack->origin != PACK_PLAYERS || !system_file_info(pack->path).is_regular)
        return false;
    const char *extension = path_extension(pack->path);
    return string_equals_nocase(extension, ".sok") || string_equals_nocase(extension, ".xsb");
}

bool pack_replace(Pack *pack, const Collection *levels, Error *error)
{
    bool done =
        levels->entries.count
            ? collection_save(levels, pack->path, error)
            : remove(pack->path) == 0 || error_set(error, "%s: %s", pack->path, error_of_system());
    pack_load(pack);
    return done;
}

Document document_new(const char *path, const char *pack_title)
{
    return (Document){path ? string_copy(path) : path_user_data("levels/My levels.sok"),
                      string_copy(string_or(pack_title, _("My levels"))), entry_new("", NULL)};
}

Document document_open(const Pack *pack, int index)
{
    bool own = pack_is_editable(pack);
    Document document = document_new(own ? pack->path : NULL, NULL);
    if (!pack)
        return document;
    entry_free(&document.entry);
    document.entry = entry_copy(&pack->collection->entries.items[index]);
    if (!own) {
        string_set(&document.entry.title,
                   pack_text(pack, pack->collection->entries.items[index].title));
        return document;
    }
    document.stored_board = string_copy(document.entry.board);
    document.index = index;
    document.stamp = pack->stamp;
    return document;
}

void document_free(Document *document)
{
    free(document->path);
    free(document->pack_title);
    free(document->stored_board);
    entry_free(&document->entry);
}

void document_set_board(Document *document, const char *board)
{
    Entry *old = &document->entry;
    if (string_equals(old->board, board))
        return;
    /* Solutions and par belong to the old board. */
    Entry entry = entry_new(board, old->title);
    entry.author = string_copy(old->author);
    Text notes = {0};
    for (Slice rest = slice_of(old->notes), line; slice_next_line(&rest, &line);)
        if (!slice_starts_with(line, "Par:") && !slice_starts_with(line, "Computed rating:"))
            text_add_format(&notes, "%s%.*s", notes.length ? "\n" : "", (int)line.length,
                            line.data);
    entry.notes = notes.data;
    entry_free(old);
    *old = entry;
}

bool document_changed_on_disk(const Document *document)
{
    return document->stored_board && system_file_info(document->path).exists &&
           path_stamp(document->path) != document->stamp;
}

bool document_save(Document *document, Error *error)
{
    if (!*document->entry.board)
        return error_set(error, _("There is nothing to save yet."));
    bool exists = system_file_info(document->path).size > 0;
    Collection *levels = exists ? collection_load(document->path, error) : collection_new();
    if (!levels)
        return false;
    if (!exists)
        levels->title = string_copy(document->pack_title);
    int index = document->stored_board ? pack_find_board(&(Pack){.collection = levels},
                                                         document->stored_board, document->index)
                                       : -1;
    bool saved = true;
    if (index < 0) {
        index = levels->entries.count;
        saved = collection_add(levels, entry_copy(&document->entry), error);
    } else {
        entry_free(&levels->entries.items[index]);
        levels->entries.items[index] = entry_copy(&document->entry);
    }
    saved = saved && collection_save(levels, document->path, error);
    collection_free(levels);
    if (!saved)
        return false;
    string_set(&document->stored_board, document->entry.board);
    document->index = index;
    document->stamp = path_stamp(document->path);
    return true;
}

/* A draft is a pack titled with the name of the file that it is meant for. Its first level is the
 * work, and its second, if it has one, is the stored level that the work replaces. */
static char *draft_path(void)
{
    return path_user_data("draft.sok");
}

bool draft_exists(void)
{
    char *path = draft_path();
    bool exists = system_file_info(path).exists;
    free(path);
    return exists;
}

bool draft_save(const Document *document, Error *error)
{
    Collection *draft = collection_new();
    draft->title = string_copy(path_name(document->path));
    collection_add(draft, entry_copy(&document->entry), NULL);
    if (document->stored_board)
        collection_add(draft, entry_new(document->stored_board, NULL), NULL);
    char *path = draft_path();
    bool saved = !*document->entry.board || collection_save(draft, path, error);
    free(path);
    collection_free(draft);
    return saved;
}

bool draft_load(Document *document)
{
    char *path = draft_path(), *folder = path_user_data("levels");
    Collection *draft = collection_load(path, NULL);
    if (draft) {
        string_take(&path, path_join(folder, path_name(string_or(draft->title, "My levels.sok"))));
        char *title = path_stem(path);
        *document = (Document){string_copy(path), title, entry_copy(&draft->entries.items[0]),
                               .stamp = path_stamp(path)};
        if (draft->entries.count > 1)
            document->stored_board = string_copy(draft->entries.items[1].board);
    }
    bool loaded = draft;
    collection_free(draft);
    free(folder);
    free(path);
    return loaded;
}

void draft_discard(void)
{
    char *path = draft_path();
    remove(path);
    free(path);
}
