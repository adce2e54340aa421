#include "edit/document.h"

#include "base/files.h"
#include "base/system.h"
#include "base/translate.h"
#include "edit/carry.h"
#include "edit/designer.h"
#include "edit/pack_file.h"
#include "formats/read.h"

bool pack_is_own(const Pack *pack)
{
    if (!pack || pack->origin != PACK_PLAYERS || !system_file_info(pack->path).is_regular)
        return false;
    const char *extension = path_extension(pack->path);
    return string_equals_nocase(extension, ".sok") || string_equals_nocase(extension, ".xsb");
}

bool pack_is_editable(const Pack *pack)
{
    if (!pack_is_own(pack) || system_file_info(pack->path).read_only)
        return false;
    PackFile *file = pack_file_open(pack->path, NULL, NULL);
    bool is_text = file;
    pack_file_free(file);
    return is_text;
}

Document document_new(const char *path, const char *pack_title)
{
    Entry entry = entry_new("", NULL);
    entry.author = designer_name();
    return (Document){.path = path ? string_copy(path) : path_user_data("levels/My levels.sok"),
                      .pack_title = string_copy(string_or(pack_title, _("My levels"))),
                      .entry = entry,
                      .original = entry_new("", NULL)};
}

Document document_open(const Pack *pack, int index)
{
    bool own = pack_is_editable(pack);
    Document document = document_new(own ? pack->path : NULL, NULL);
    if (!pack)
        return document;
    entry_free(&document.entry);
    document.entry = entry_copy(&pack->collection->entries.items[index]);
    entry_free(&document.original);
    document.original = entry_copy(&document.entry);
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
    entry_free(&document->original);
}

static void copy_note(const Entry *from, Entry *to, const char *key)
{
    char *note = entry_note(from, key), *old = entry_note(to, key);
    if (!string_equals(note, old))
        entry_set_note(to, key, note);
    free(note);
    free(old);
}

void document_set_board(Document *document, const char *board)
{
    Entry *old = &document->entry;
    if (string_equals(old->board, board))
        return;
    Entry entry = entry_redrawn(&document->original, board);
    string_set(&entry.title, old->title);
    string_set(&entry.author, old->author);
    copy_note(old, &entry, "Tip:");
    entry_free(old);
    *old = entry;
}

bool document_changed_on_disk(const Document *document)
{
    return document->stored_board && system_file_info(document->path).exists &&
           path_stamp(document->path) != document->stamp;
}

/* The solution in a .sol file comes with the level each time it is read. */
static void leave_out_solution_beside(const char *path, Entry *entry)
{
    Entry beside = {0};
    entry_load_solution_beside(path, &beside);
    for (int i = entry->games.count - 1; beside.games.count && i >= 0; i--) {
        SavedGame *game = &entry->games.items[i];
        if (!string_equals(game->moves, beside.games.items[0].moves))
            continue;
        saved_game_free(game);
        ARRAY_REMOVE(&entry->games, i);
        break;
    }
    entry_free(&beside);
}

static void take_new_work(const Document *document, Entry *wanted)
{
    const Entry *entry = &document->entry;
    copy_note(entry, wanted, "Par:");
    copy_note(entry, wanted, "Tip:");
    for (int i = 0; i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        if (entry_find_game(wanted, game->moves) < 0)
            entry_add_game(wanted, game->title, game->moves);
    }
}

static bool replace_level(const Document *document, const PackFile *file, int index, Error *error)
{
    const Collection *levels = pack_file_levels(file);
    const Entry *stored = &levels->entries.items[index];
    /* While the board is the same, the file's games are, even those added since it was opened. */
    bool redrawn = !string_equals(stored->board, document->entry.board);
    Entry wanted = entry_copy(redrawn ? &document->entry : stored);
    string_set(&wanted.title, document->entry.title);
    string_set(&wanted.author, document->entry.author);
    if (!redrawn)
        take_new_work(document, &wanted);
    if (levels->entries.count == 1 && (redrawn || wanted.games.count != stored->games.count))
        leave_out_solution_beside(document->path, &wanted);
    bool replaced = pack_file_replace(file, index, &wanted, error);
    entry_free(&wanted);
    return replaced;
}

bool document_save(Document *document, Error *error)
{
    if (!*document->entry.board)
        return error_set(error, _("There is nothing to save yet."));
    PackFile *file = pack_file_open(document->path, document->pack_title, error);
    if (!file)
        return false;
    const Collection *levels = pack_file_levels(file);
    int index = document->stored_board
                    ? collection_find_board(levels, document->stored_board, document->index)
                    : -1;
    bool saved = index < 0 ? pack_file_append(file, &document->entry, 1, error)
                           : replace_level(document, file, index, error);
    if (saved) {
        string_set(&document->stored_board, document->entry.board);
        document->index = index < 0 ? levels->entries.count : index;
        document->stamp = path_stamp(document->path);
    }
    pack_file_free(file);
    return saved;
}
