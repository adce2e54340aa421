#include "profile/library/saved_read_options.h"

#include "base/paths.h"
#include "profile/library/pack_marks.h"

/* A file in the profile moves with it. */
static char *id_for(const char *path)
{
    char *absolute = system_absolute_path(path), *own = path_in_this_profile(absolute, "levels");
    if (own)
        string_set(&absolute, path_name(own));
    free(own);
    return absolute;
}

SavedReadOptions read_options_recall(const char *path)
{
    PackMarks marks = {0};
    pack_marks_load(&marks);
    char *id = marks.count ? id_for(path) : NULL;
    SavedReadOptions chosen = {.legend = string_copy(pack_marks_get(&marks, id, "legend")),
                               .encoding = string_copy(pack_marks_get(&marks, id, "encoding"))};
    pack_marks_free(&marks);
    free(id);
    return chosen;
}

bool read_options_remember(const char *path, ReadOptions read_options, Error *error)
{
    PackMarks marks = {0};
    char *id = id_for(path);
    bool saved = pack_marks_put(&marks, id, "legend", read_options.legend, error) &&
                 pack_marks_put(&marks, id, "encoding", read_options.encoding, error);
    pack_marks_free(&marks);
    free(id);
    return saved;
}

void saved_read_options_free(SavedReadOptions *chosen)
{
    free(chosen->legend);
    free(chosen->encoding);
}
