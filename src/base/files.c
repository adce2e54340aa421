#include "base/files.h"

#include <errno.h>

bool file_too_large(Error *error)
{
    return error_set(error, _("it holds more than the limit of %d MB"), FILE_LIMIT_MB);
}

static bool is_same_file(FileInfo a, FileInfo b)
{
    return a.is_regular && b.is_regular && a.identity.device == b.identity.device &&
           a.identity.number == b.identity.number;
}

bool files_are_same(const char *a, const char *b)
{
    return is_same_file(system_file_info(a), system_file_info(b));
}

static bool is_progress_in(const char *folder, FileInfo file)
{
    static const char *const endings[] = {".db", ".db-wal", ".db-shm", "-unsaved.db"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char *live = string_format("%s/progress%s", folder, endings[i]);
        found |= is_same_file(file, system_file_info(live));
        free(live);
    }
    return found;
}

/* Only SQLite may touch these. Even to read one does harm: on POSIX, closing a file drops every
 * lock that the process has on it, and another process then deletes the log that is in use. */
bool file_is_live_progress(const char *path)
{
    FileInfo file = system_file_info(path);
    char *folder = path_user_data("."), *players = path_join(folder, "players");
    bool is_live = is_progress_in(folder, file);
    Strings numbers = {0};
    system_list_folder(players, &numbers);
    for (int i = 0; i < numbers.count; i++) {
        string_take(&folder, path_join(players, numbers.items[i]));
        is_live |= is_progress_in(folder, file);
    }
    strings_free(&numbers);
    free(players);
    free(folder);
    return is_live;
}

static bool refuse_live_progress(const char *path, Error *error)
{
    return error_set(error, _("%s: this is where Boxman keeps your progress, so it is left alone"),
                     path);
}

static FileInfo output;
static atomic_bool output_was_read;

void file_guard_output(const char *path)
{
    output = path && !string_equals(path, "-") ? system_file_info(path) : (FileInfo){0};
    output_was_read = false;
}

static bool read_up_to(const char *path, size_t limit, Text *bytes, Error *error)
{
    bool is_stdin = string_equals(path, "-");
    if (output.exists && is_same_file(system_file_info(is_stdin ? "/dev/stdin" : path), output))
        output_was_read = true;
    if (system_read_file(is_stdin ? NULL : path, limit, bytes))
        return true;
    error_set(error, _("%s: cannot be read (%s)"), path, error_of_system());
    text_free(bytes);
    return false;
}

bool file_read_up_to(const char *path, size_t limit, Text *bytes, Error *error)
{
    return file_is_live_progress(path) ? refuse_live_progress(path, error)
                                       : read_up_to(path, limit, bytes, error);
}

bool file_read_shipped(const char *path, Text *bytes, Error *error)
{
    return read_up_to(path, FILE_LIMIT, bytes, error);
}

bool file_read(const char *path, Text *bytes, Error *error)
{
    if (!file_read_up_to(path, FILE_LIMIT, bytes, error))
        return false;
    if (bytes->length <= FILE_LIMIT)
        return true;
    text_free(bytes);
    file_too_large(error);
    return error_prefix(error, path);
}

static bool cannot_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot be written (%s)"), path, error_of_system());
}

static bool may_replace(const char *path, Error *error)
{
    if (file_is_live_progress(path))
        return refuse_live_progress(path, error);
    if (output_was_read && is_same_file(system_file_info(path), output))
        return error_set(
            error, _("%s: this is also the input, which would be lost; name another file"), path);
    return true;
}

bool file_write(const char *path, Slice bytes, Error *error)
{
    if (string_equals(path, "-"))
        return fwrite(bytes.data, 1, bytes.length, stdout) == bytes.length ||
               cannot_write(_("standard output"), error);
    return may_replace(path, error) &&
           (system_replace_file(path, bytes) || cannot_write(path, error));
}

bool file_check_writable(const char *path, Error *error)
{
    if (string_equals(path, "-"))
        return true;
    if (!may_replace(path, error))
        return false;
    FileInfo file = system_file_info(path);
    if (file.is_folder || file.read_only) {
        errno = file.is_folder ? EISDIR : EACCES;
        return cannot_write(path, error);
    }
    if (file.exists && !file.is_regular)
        return true; /* to try a pipe would end it */
    /* Only a trial shows whether the folder takes a new file. */
    char *target = system_absolute_path(path), *folder = path_parent(target);
    char *trial = file.exists ? path_unused(folder, ".boxman", ".tmp") : string_copy(path);
    bool writable = system_replace_file(trial, slice_of("")) || cannot_write(path, error);
    if (writable)
        system_remove_file(trial);
    free(trial);
    free(folder);
    free(target);
    return writable;
}

static bool make_with_parents(const char *path, bool is_private, Error *error)
{
    if (system_file_info(path).is_folder)
        return true;
    char *parent = path_parent(path);
    bool ready = string_equals(parent, path) || make_with_parents(parent, is_private, error);
    free(parent);
    return ready && (system_make_folder(path, is_private) || cannot_write(path, error));
}

bool folder_make(const char *path, Error *error)
{
    char *data = system_data_folder(), *config = system_config_folder();
    bool is_private = path_is_within(path, data) || path_is_within(path, config);
    free(config);
    free(data);
    return make_with_parents(path, is_private, error);
}

bool file_write_with_folder(const char *path, Slice bytes, Error *error)
{
    char *folder = path_parent(path);
    bool written = folder_make(folder, error) && file_write(path, bytes, error);
    free(folder);
    return written;
}

char *trash_put(const char *path, Error *error)
{
    char *trash = path_user_data("trash"), *stem = path_stem(path);
    char *in_trash = path_unused(trash, stem, path_extension(path));
    bool moved = folder_make(trash, error) && (system_move_file(path, in_trash) ||
                                               error_set(error, "%s: %s", path, error_of_system()));
    if (!moved)
        string_set(&in_trash, NULL);
    free(stem);
    free(trash);
    return in_trash;
}
