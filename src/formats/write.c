#include "formats/write.h"

#include "base/files.h"

char *collection_write(const Collection *collection, Format format, bool run_length)
{
    const FormatInfo *info = format_info(format);
    Text out = {0};
    if (run_length && info->write_run_length)
        info->write_run_length(collection, &out);
    else
        info->write(collection, &out);
    return text_take(&out);
}

bool collection_save(const Collection *collection, const char *path, Error *error)
{
    char *text = collection_write(collection, FORMAT_SOK, false), *folder = path_parent(path);
    bool saved = folder_make(folder, error) && file_write(path, slice_of(text), error);
    free(folder);
    free(text);
    return saved;
}
