/* A draft is a pack titled with the name of the file that it is meant for. Its first level is the
 * work. The document's baseline follows if it has one, and then its original, under that title. */
#include "edit/draft.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "formats/read.h"

#include <errno.h>

static const char index_key[] = "Index:", original_title[] = "Original";

/* The lock has a file of its own, because saving replaces the draft's. It is never removed: an
 * editor that had just opened it would then hold a lock that no other can see. */
static bool hold(Draft *draft, const char *name)
{
    char *lock_name = string_format(".%s.lock", name), *lock_path = path_user_data(lock_name);
    draft->path = path_user_data(name);
    draft->lock = system_lock_file(lock_path);
    free(lock_path);
    free(lock_name);
    return draft->lock;
}

void draft_release(Draft *draft)
{
    system_unlock_file(draft->lock);
    free(draft->path);
    *draft = (Draft){0};
}

void draft_discard(Draft *draft)
{
    if (draft->lock)
        system_remove_file(draft->path);
    draft_release(draft);
}

static bool hold_unused(Draft *draft, Error *error)
{
    char *folder = path_user_data("");
    bool possible = folder_make(folder, error);
    free(folder);
    for (int number = 1; possible; number++) {
        char *name = number == 1 ? string_copy("draft.sok") : string_format("draft-%d.sok", number);
        bool held = hold(draft, name);
        if (!held && errno != EWOULDBLOCK) {
            error_set(error, _("%s: cannot be written (%s)"), draft->path, error_of_system());
            possible = false;
        }
        free(name);
        if (held && !system_file_info(draft->path).exists)
            return true;
        draft_release(draft);
    }
    return false;
}

bool draft_save(Draft *draft, const Document *document, Error *error)
{
    if (!*document->entry.board)
        return true;
    if (!draft->lock && !hold_unused(draft, error))
        return false;
    Collection *levels = collection_new();
    levels->title = string_copy(path_name(document->path));
    collection_add(levels, entry_copy(&document->entry), NULL);
    if (document->baseline.board) {
        Entry stored = entry_copy(&document->baseline);
        entry_set_note(&stored, index_key, label("%d", document->index).text);
        collection_add(levels, stored, NULL);
    }
    if (*document->original.board) {
        Entry original = entry_copy(&document->original);
        string_set(&original.title, original_title);
        collection_add(levels, original, NULL);
    }
    bool saved = pack_file_create(draft->path, levels, error);
    collection_free(levels);
    return saved;
}

static Document document_of(const Collection *levels)
{
    char *path = library_own_path(path_name(string_or(levels->title, "My levels.sok")));
    const Entry *work = &levels->entries.items[0], *original = work;
    Document document = {.path = path, .pack_title = path_stem(path), .stamp = path_stamp(path)};
    for (int i = 1; i < levels->entries.count; i++) {
        const Entry *entry = &levels->entries.items[i];
        if (i + 1 == levels->entries.count && string_equals(entry->title, original_title)) {
            original = entry;
            continue;
        }
        entry_free(&document.baseline);
        document.baseline = entry_copy(entry);
        char *index = entry_note(entry, index_key);
        if (index)
            string_to_int(index, 0, COLLECTION_LEVEL_LIMIT, &document.index);
        free(index);
    }
    document.entry = entry_copy(work);
    document.original = entry_copy(original);
    return document;
}

/* Holds and reads the file of that name in the data folder, if it is a draft that is waiting. */
static bool take_waiting(const char *name, Draft *draft, Document *document)
{
    if (!slice_starts_with_nocase(slice_of(name), "draft") ||
        !string_equals(path_extension(name), ".sok"))
        return false;
    bool waiting = hold(draft, name) && system_file_info(draft->path).is_regular;
    Collection *levels = waiting ? collection_load(draft->path, NULL) : NULL;
    if (!levels) {
        draft_release(draft);
        return false;
    }
    *document = document_of(levels);
    collection_free(levels);
    return true;
}

static Strings data_names(void)
{
    char *folder = path_user_data("");
    Strings names = {0};
    system_list_folder(folder, &names);
    free(folder);
    return names;
}

static bool carries_on(const Document *waiting, const Document *opened)
{
    if (!*opened->entry.board)
        return true;
    return waiting->baseline.board &&
           string_equals(waiting->baseline.board, opened->baseline.board) &&
           string_equals(path_name(waiting->path), path_name(opened->path));
}

bool draft_adopt(Draft *draft, Document *document)
{
    Strings names = data_names();
    for (int i = 0; !draft->lock && i < names.count; i++) {
        Document waiting;
        if (!take_waiting(names.items[i], draft, &waiting))
            continue;
        if (carries_on(&waiting, document)) {
            document_free(document);
            *document = waiting;
        } else {
            document_free(&waiting);
            draft_release(draft);
        }
    }
    strings_free(&names);
    return draft->lock;
}

bool draft_exists(void)
{
    Draft draft = {0};
    Document document = document_new(NULL, NULL);
    bool exists = draft_adopt(&draft, &document);
    document_free(&document);
    draft_release(&draft);
    return exists;
}

bool drafts_move_to_packs(Strings *packs, Error *error)
{
    Strings names = data_names();
    bool all_moved = true;
    for (int i = 0; i < names.count; i++) {
        Draft draft = {0};
        Document waiting;
        if (!take_waiting(names.items[i], &draft, &waiting))
            continue;
        string_set(&waiting.baseline.board, NULL);
        if (document_save(&waiting, error)) {
            ARRAY_PUSH(packs, string_copy(waiting.path));
            draft_discard(&draft);
        } else {
            all_moved = false;
            draft_release(&draft);
        }
        document_free(&waiting);
    }
    strings_free(&names);
    return all_moved;
}
