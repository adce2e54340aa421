/* Opening level select with many packs of the player's. Run it in an empty folder. */
#include "profile/library/library.h"
#include "base/files.h"

#include <time.h>

static bool put_pack(const char *folder, int number)
{
    char *path = string_format("%s/pack %d.sok", folder, number);
    FILE *file = fopen(path, "w");
    free(path);
    if (!file)
        return false;
    fputs("#####\n#@$.#\n#####\n", file);
    return fclose(file) == 0;
}

static double seconds_to_scan(Library *library)
{
    clock_t began = clock();
    library_scan(library);
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

int main(void)
{
    static const int counts[] = {5000, 10000, 20000, 40000};
    char *here = system_absolute_path(".");
    setenv("XDG_DATA_HOME", here, 1);
    free(here);
    char *folder = path_user_data("levels");
    bool written = folder_make(folder, NULL);
    for (int i = 0, made = 0; written && i < COUNT_OF(counts); i++) {
        while (written && made < counts[i])
            written = put_pack(folder, made++);
        Library library = {0};
        double first = seconds_to_scan(&library);
        double again = seconds_to_scan(&library);
        printf("level select, %5d packs  %5.2f s of CPU, and %5.2f s to open it again\n", made,
               first, again);
        library_free(&library);
    }
    if (!written)
        perror(folder);
    free(folder);
    return !written;
}
