#include "edit/intake.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "formats/read.h"
#include "formats/write.h"
#include "profile/readings.h"

static bool file_holds(const char *path, const char *text)
{
    if (system_file_info(path).size != strlen(text))
        return false;
    Text bytes = {0};
    bool same = file_read(path, &bytes, NULL) && string_equals(bytes.data, text);
    text_free(&bytes);
    return same;
}

/* The path of a file in the folder that holds exactly this pack, or NULL. */
static char *find_copy(const char *folder, const Collection *collection)
{
    char *text = collection_write(collection, FORMAT_SOK, false);
    char *path = NULL;
    Strings names = {0};
    system_list_folder(folder, &names);
    for (int i = 0; !path && i < names.count; i++) {
        path = path_join(folder, names.items[i]);
        if (!file_holds(path, text))
            string_set(&path, NULL);
    }
    strings_free(&names);
    free(text);
    return path;
}

/* Stores the pack under its title, unless it is there already. */
static Pack *store(Library *library, const Collection *collection, Error *error)
{
    char *folder = path_user_data("levels");
    char *path = find_copy(folder, collection);
    bool stored = path;
    if (!stored) {
        path = path_unused(folder, collection->title, ".sok");
        stored = pack_file_create(path, collection, error);
    }
    Pack *pack = stored ? library_visit(library, path) : NULL;
    free(path);
    free(folder);
    return pack;
}

Pack *intake_file(Library *library, const char *path, Error *error)
{
    if (library_holds(path))
        return library_visit(library, path);
    Collections packs = {0};
    Pack *first = NULL;
    ChosenReading chosen = readings_recall(path);
    bool done = collections_load(
        path, (Reading){.encoding = chosen.encoding, .legend = chosen.legend}, &packs, error);
    chosen_reading_free(&chosen);
    for (int i = 0; done && i < packs.count; i++) {
        Pack *pack = store(library, packs.items[i], error);
        first = first ? first : pack;
        done = pack;
    }
    collections_free(&packs);
    return done ? first : NULL;
}

Pack *intake_pasted(Library *library, Collection *pasted, int *index, Error *error)
{
    *index = 0;
    if (pasted->title && pasted->entries.count > 1) {
        Pack *pack = store(library, pasted, error);
        collection_free(pasted);
        return pack;
    }
    char *path = path_user_data("levels/Pasted.sok");
    PackFile *file = pack_file_open(path, _("Pasted"), error);
    bool saved = file;
    if (file) {
        const Collection *all = pack_file_levels(file);
        const Entry *entries = pasted->entries.items;
        *index = pasted->entries.count > 1 ? -1 : collection_find_board(all, entries[0].board, 0);
        if (*index < 0) {
            *index = all->entries.count;
            saved = pack_file_append(file, entries, pasted->entries.count, error);
        }
    }
    Pack *pack = saved ? library_visit(library, path) : NULL;
    pack_file_free(file);
    collection_free(pasted);
    free(path);
    return pack;
}
