#include "edit/intake.h"

#include "base/files.h"
#include "edit/pack_file.h"
#include "profile/readings.h"

bool intake_begin(Intake *intake, const char *path, Error *error)
{
    *intake = (Intake){0};
    ChosenReading chosen = readings_recall(path);
    Reading reading = {.encoding = chosen.encoding, .legend = chosen.legend};
    bool read = collections_load(path, reading, &intake->packs, error);
    chosen_reading_free(&chosen);
    if (read)
        intake->shelf = shelf_open(&intake->packs);
    return read;
}

bool intake_is_done(const Intake *intake)
{
    return intake->stored == intake->packs.count;
}

bool intake_store_next(Intake *intake, Library *library, Error *error)
{
    char *path = shelf_store(intake->shelf, intake->packs.items[intake->stored], error);
    if (!path)
        return false;
    if (!intake->first)
        intake->first = library_visit(library, path);
    intake->stored++;
    free(path);
    return true;
}

void intake_free(Intake *intake)
{
    shelf_free(intake->shelf);
    collections_free(&intake->packs);
}

/* Frees the intake. */
static Pack *store_all(Intake *intake, Library *library, Error *error)
{
    bool sound = true;
    while (sound && !intake_is_done(intake))
        sound = intake_store_next(intake, library, error);
    intake_free(intake);
    return sound ? intake->first : NULL;
}

Pack *intake_file(Library *library, const char *path, Error *error)
{
    if (library_holds(path))
        return library_visit(library, path);
    Intake intake;
    if (intake_begin(&intake, path, error))
        return store_all(&intake, library, error);
    intake_free(&intake);
    return NULL;
}

Pack *intake_pasted(Library *library, Collection *pasted, int *index, Error *error)
{
    *index = 0;
    if (pasted->title && pasted->entries.count > 1) {
        Intake intake = {0};
        ARRAY_PUSH(&intake.packs, pasted);
        intake.shelf = shelf_open(&intake.packs);
        return store_all(&intake, library, error);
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
