/* The library's index and search, with 2,000 packs of 50 levels. Run it in an empty folder. */
#include "base/files.h"
#include "play/campaign/library_index.h"

enum { PACKS = 2000, LEVELS = 50 };

static bool put_packs(void)
{
    char *folder = path_user_data("levels");
    bool written = folder_make(folder, NULL);
    for (int pack = 0; written && pack < PACKS; pack++) {
        char *path = string_format("%s/pack %d.sok", folder, pack);
        FILE *file = fopen(path, "w");
        for (int level = 0; file && level < LEVELS; level++)
            fprintf(file, "; Room %d of %d\n#######\n#     #\n#@$ . #\n#######\n\n", level, pack);
        written = file && fclose(file) == 0;
        free(path);
    }
    free(folder);
    return written;
}

static double report(const char *what, double began)
{
    printf("%-44s %6.3f s\n", what, system_seconds() - began);
    return system_seconds();
}

int main(void)
{
    char *here = system_absolute_path(".");
    setenv("XDG_DATA_HOME", here, 1);
    free(here);
    if (!put_packs())
        return 1;
    Library library = {0};
    Tasks tasks = {0};
    double began = system_seconds();
    library_scan(&library);
    Task *task = library_index_start(&tasks, &library);
    began = report("finding 2,000 packs, and starting the index", began);
    while (!task_result(task))
        system_sleep(0.001);
    began = report("indexing their 100,000 levels", began);
    const LibraryIndex *indexed = task_result(task);
    int found = 0;
    for (int i = 0; i < indexed->count; i++)
        found += library_index_mentions(&indexed->items[i], "49 of 1999");
    report("a search that reads every title", began);
    tasks_free(&tasks);
    library_free(&library);
    return found != 1;
}
