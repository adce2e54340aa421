#include "edit/pack_install.h"

#include "base/paths.h"
#include "edit/pack_file.h"
#include "profile/library/saved_read_options.h"

bool pack_install_begin(PackInstall *install, const char *path, Error *error)
{
    *install = (PackInstall){0};
    SavedReadOptions chosen = read_options_recall(path);
    ReadOptions read_options = {.encoding = chosen.encoding, .legend = chosen.legend};
    bool read = collections_load(path, read_options, &install->packs, error);
    saved_read_options_free(&chosen);
    if (read)
        install->folder = pack_folder_open(&install->packs);
    return read;
}

static int count_tried(const PackInstall *install)
{
    return install->stored.count + install->refusals.count;
}

bool pack_install_is_done(const PackInstall *install)
{
    return count_tried(install) == install->packs.count;
}

void pack_install_store_next(PackInstall *install, Library *library)
{
    const Collection *pack = install->packs.items[count_tried(install)];
    Error cause;
    char *path = NULL;
    if (collection_count_playable(pack))
        path = pack_folder_store(&install->folder, pack, &cause);
    else
        error_set(&cause, "%s", pack->entries.items[0].error);
    if (path)
        ARRAY_PUSH(&install->stored, library_visit(library, path));
    else if (strstr(cause.message, pack->title))
        ARRAY_PUSH(&install->refusals, string_copy(cause.message));
    else
        ARRAY_PUSH(&install->refusals, string_format("%s: %s", pack->title, cause.message));
    free(path);
}

bool pack_install_is_whole(const PackInstall *install, Error *error)
{
    enum { MOST_NAMED = 4 };
    int count = install->refusals.count;
    if (!count)
        return true;
    Text causes = {0};
    for (int i = 0; i < count && i <= MOST_NAMED; i++)
        text_add_format(&causes, "%s%s", i ? "; " : "",
                        i < MOST_NAMED ? install->refusals.items[i] : "…");
    error_set(error,
              translate_plural("%d pack was not added. %s", "%d packs were not added. %s", count),
              count, causes.data);
    text_free(&causes);
    return false;
}

void pack_install_free(PackInstall *install)
{
    pack_folder_free(&install->folder);
    collections_free(&install->packs);
    ARRAY_FREE(&install->stored);
    strings_free(&install->refusals);
}

/* Frees the install. */
static Pack *store_all(PackInstall *install, Library *library, Error *error)
{
    while (!pack_install_is_done(install))
        pack_install_store_next(install, library);
    pack_install_is_whole(install, error);
    Pack *first = install->stored.count ? install->stored.items[0] : NULL;
    pack_install_free(install);
    return first;
}

Pack *pack_install_file(Library *library, const char *path, Error *error)
{
    if (library_holds(path))
        return library_visit(library, path);
    PackInstall install;
    if (pack_install_begin(&install, path, error))
        return store_all(&install, library, error);
    pack_install_free(&install);
    return NULL;
}

Pack *pack_install_pasted(Library *library, Collection *pasted, int *index, Error *error)
{
    *index = 0;
    if (pasted->title && pasted->entries.count > 1) {
        PackInstall install = {0};
        ARRAY_PUSH(&install.packs, pasted);
        install.folder = pack_folder_open(&install.packs);
        return store_all(&install, library, error);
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
