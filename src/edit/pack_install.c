#include "edit/pack_install.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "profile/library/saved_read_options.h"

bool pack_install_begin(PackInstall *pack_install, const char *path, Error *error)
{
    *pack_install = (PackInstall){0};
    SavedReadOptions chosen = read_options_recall(path);
    ReadOptions read_options = {.encoding = chosen.encoding, .legend = chosen.legend};
    bool read = collections_load(path, read_options, &pack_install->packs, error);
    saved_read_options_free(&chosen);
    if (read)
        pack_install->destination = pack_folder_open(&pack_install->packs);
    return read;
}

bool pack_install_is_done(const PackInstall *pack_install)
{
    return pack_install->stored == pack_install->packs.count;
}

bool pack_install_store_next(PackInstall *pack_install, Library *library, Error *error)
{
    char *path = pack_folder_store(pack_install->destination,
                                   pack_install->packs.items[pack_install->stored], error);
    if (!path)
        return false;
    if (!pack_install->first)
        pack_install->first = library_visit(library, path);
    pack_install->stored++;
    free(path);
    return true;
}

void pack_install_free(PackInstall *pack_install)
{
    pack_folder_free(pack_install->destination);
    collections_free(&pack_install->packs);
}

/* Frees the intake. */
static Pack *store_all(PackInstall *pack_install, Library *library, Error *error)
{
    bool sound = true;
    while (sound && !pack_install_is_done(pack_install))
        sound = pack_install_store_next(pack_install, library, error);
    pack_install_free(pack_install);
    return sound ? pack_install->first : NULL;
}

Pack *pack_install_file(Library *library, const char *path, Error *error)
{
    if (library_holds(path))
        return library_visit(library, path);
    PackInstall pack_install;
    if (pack_install_begin(&pack_install, path, error))
        return store_all(&pack_install, library, error);
    pack_install_free(&pack_install);
    return NULL;
}

Pack *pack_install_pasted(Library *library, Collection *pasted, int *index, Error *error)
{
    *index = 0;
    if (pasted->title && pasted->entries.count > 1) {
        PackInstall pack_install = {0};
        ARRAY_PUSH(&pack_install.packs, pasted);
        pack_install.destination = pack_folder_open(&pack_install.packs);
        return store_all(&pack_install, library, error);
    }
    char *path = path_user_data("levels/Pasted.sok");
    PackFile *file = pack_file_open(path, N_("Pasted"), error);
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
