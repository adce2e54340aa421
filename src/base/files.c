#include "base/files.h"

bool file_too_large(Error *error)
{
    return error_set(error, _("it holds more than the limit of %d MB"), FILE_LIMIT_MB);
}

bool file_read(const char *path, Text *bytes, Error *error)
{
    if (!system_read_file(string_equals(path, "-") ? NULL : path, FILE_LIMIT, bytes)) {
        error_set(error, _("%s: cannot be read (%s)"), path, error_of_system());
        text_free(bytes);
        return false;
    }
    if (bytes->length > FILE_LIMIT) {
        text_free(bytes);
        file_too_large(error);
        return error_prefix(error, path);
    }
    return true;
}

static bool cannot_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot be written (%s)"), path, error_of_system());
}

bool file_write(const char *path, Slice bytes, Error *error)
{
    if (string_equals(path, "-")) {
        if (fwrite(bytes.data, 1, bytes.length, stdout) != bytes.length)
            return cannot_write(_("standard output"), error);
    } else if (!system_replace_file(path, bytes)) {
        return cannot_write(path, error);
    }
    return true;
}

static bool make_with_parents(const char *path, bool is_private, Error *error)
{
    if (system_file_info(path).is_folder)
        return true;
    char *parent = path_parent(path);
    bool ready = string_equals(parent, path) || make_with_parents(parent, is_private, error);
    free(parent);
    if (!ready)
        return false;
    if (!system_make_folder(path, is_private))
        return cannot_write(path, error);
    return true;
}

bool folder_make(const char *path, Error *error)
{
    char *data = system_data_folder(), *config = system_config_folder();
    bool is_private = path_is_within(path, data) || path_is_within(path, config);
    free(config);
    free(data);
    return make_with_parents(path, is_private, error);
}
