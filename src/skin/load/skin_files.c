/* Hides from the rest of the loader whether a skin is a folder, a zip or one picture. It also keeps
 * two lists: the names that have been read, so that the rest can be reported as unused, and the
 * paths that the skin depends on, so that saving one reloads it.
 *
 * A skin may come from a stranger. No path in its skin.ini may lead outside it, by ".." or by a
 * link. */
#include "skin/load/skin_files.h"

enum { DEEPEST_LISTED = 16 };

/* The stamp is taken before the file is read, so that a change during the reading is noticed. */
static void watch(Skin *skin, const char *path)
{
    if (names_contain(&skin->watched, path))
        return;
    ARRAY_PUSH(&skin->watched, string_copy(path));
    skin->stamp += skin_file_stamp(path);
}

static bool open_file(SkinFiles *files, Error *error)
{
    FileInfo info = system_file_info(files->path);
    if (info.exists && !info.is_regular) /* reading a pipe may never end */
        return error_set(error, _("%s: it is neither a file nor a folder"), files->path);
    if (!file_read(files->path, &files->bytes, error))
        return false;
    files->kind = archive_is_zip(text_slice(&files->bytes)) ? SOURCE_ZIP : SOURCE_PICTURE;
    if (files->kind == SOURCE_PICTURE) {
        ARRAY_PUSH(&files->names, string_copy(path_name(files->path)));
        return true;
    }
    files->zip = archive_open_zip(text_slice(&files->bytes), (ZipOptions){0}, &files->names, error);
    if (!files->zip)
        return error_prefix(error, files->path);
    for (int i = 0; i < files->names.count; i++)
        for (char *slash = strchr(files->names.items[i], '\\'); slash; slash = strchr(slash, '\\'))
            *slash = '/';
    return true;
}

/* It may have any name, even skin.ini. */
static void find_jsoko_ini(SkinFiles *files)
{
    enum { MOST_TRIED = 8, LARGEST_INI = 1 << 16 };
    for (int i = 0, tried = 0; i < files->names.count && tried < MOST_TRIED; i++) {
        const char *name = files->names.items[i];
        if (!name_has_extension(name, ".ini"))
            continue;
        tried++;
        Text bytes = {0};
        char *where = skin_files_where(files, name);
        bool is_read = skin_files_read(files, name, &bytes, NULL) && bytes.length <= LARGEST_INI;
        JsokoIni *ini = is_read ? jsoko_ini_read(&bytes, where) : NULL;
        if (ini && !files->jsoko) {
            files->jsoko = ini;
            files->jsoko_name = string_copy(name);
        } else {
            files->has_more_jsoko |= ini != NULL;
            jsoko_ini_free(ini);
            skin_files_forget(files, name);
        }
        free(where);
        text_free(&bytes);
    }
}

static void find_ini(SkinFiles *files)
{
    for (int i = 0; i < files->names.count; i++) {
        const char *name = files->names.items[i];
        bool is_nearer = !files->ini || strlen(name) < strlen(files->ini);
        if (is_nearer && string_equals_nocase(path_name(name), "skin.ini") &&
            !string_equals(name, files->jsoko_name))
            string_set(&files->ini, name);
    }
    files->root = slice_copy(name_folder(string_or(files->ini, string_or(files->jsoko_name, ""))));
}

/* Once links are followed. */
static bool lies_within(const char *path, const char *folder)
{
    char *real_path = system_absolute_path(path), *real_folder = system_absolute_path(folder);
    bool is_within = path_is_within(real_path, real_folder);
    free(real_folder);
    free(real_path);
    return is_within;
}

bool skin_files_open(SkinFiles *files, const char *path, Skin *skin, Error *error)
{
    *files = (SkinFiles){.path = string_copy(path), .kind = SOURCE_FOLDER, .owns_skin = !skin};
    files->skin = skin ? skin : NEW(Skin);
    char *shipped = path_shipped("skins");
    files->is_shipped = lies_within(path, shipped);
    free(shipped);
    watch(files->skin, path);
    if (system_file_info(path).is_folder) {
        system_list_folder(path, &files->names);
    } else if (!open_file(files, error)) {
        skin_files_close(files);
        return false;
    }
    if (!files->is_shipped)
        find_jsoko_ini(files);
    find_ini(files);
    return true;
}

bool skin_files_hold_one_skin(const SkinFiles *files, Error *error)
{
    return !files->has_more_jsoko ||
           error_set(
               error,
               _("%s: it holds several of JSoko's skins. Put each in a folder of its own, and open that"),
               files->path);
}

void skin_files_close(SkinFiles *files)
{
    archive_close_zip(files->zip);
    text_free(&files->bytes);
    strings_free(&files->names);
    strings_free(&files->used);
    free(files->path);
    free(files->ini);
    free(files->jsoko_name);
    jsoko_ini_free(files->jsoko);
    free(files->root);
    if (files->owns_skin)
        skin_free(files->skin);
    *files = (SkinFiles){0};
}

static char *name_under(const char *folder, const char *name)
{
    return *folder ? path_join(folder, name) : string_copy(name);
}

/* The very name if it is there, else one in another letter case, else NULL. */
static const char *best_match(const Strings *names, const char *wanted)
{
    const char *match = NULL;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (string_equals(name, wanted) || (!match && string_equals_nocase(name, wanted)))
            match = name;
    }
    return match;
}

/* Every folder on the way is watched, so that a file that is missing shows once it is there. */
static char *find_in_folder(SkinFiles *files, const Strings *parts)
{
    char *name = string_copy("");
    for (int i = 0; name && i < parts->count; i++) {
        char *folder = path_join(files->path, name);
        Strings listed = {0};
        watch(files->skin, folder);
        system_list_folder(folder, &listed);
        const char *match = best_match(&listed, parts->items[i]);
        string_take(&name, match ? name_under(name, match) : NULL);
        strings_free(&listed);
        free(folder);
    }
    return name;
}

static char *find_member(const SkinFiles *files, const Strings *parts)
{
    char *wanted = string_copy(files->root);
    for (int i = 0; i < parts->count; i++)
        string_take(&wanted, name_under(wanted, parts->items[i]));
    string_set(&wanted, best_match(&files->names, wanted));
    return wanted;
}

static Strings split_path(const char *path)
{
    Strings parts = {0};
    for (const char *rest = path; *rest; rest += strspn(rest, "/\\")) {
        Slice part = {.data = rest, .length = strcspn(rest, "/\\")};
        if (!slices_equal(part, slice_of(".")))
            ARRAY_PUSH(&parts, slice_copy(part));
        rest += part.length;
    }
    return parts;
}

char *skin_files_find(SkinFiles *files, const char *written, Error *error)
{
    if (files->is_shipped && names_contain(&files->names, written))
        return string_copy(written); /* which spares start-up a listing for each line */
    Strings parts = split_path(written);
    bool is_absolute = strspn(written, "/\\") || (written[0] && written[1] == ':');
    bool leaves = is_absolute || names_contain(&parts, "..");
    bool in_folder = files->kind == SOURCE_FOLDER;
    char *name = NULL;
    if (!leaves)
        name = in_folder ? find_in_folder(files, &parts) : find_member(files, &parts);
    strings_free(&parts);
    char *path = name && in_folder ? path_join(files->path, name) : NULL;
    if (leaves || (path && !lies_within(path, files->path))) {
        string_set(&name, NULL);
        error_set(error, _("%s is outside the skin's folder"), written);
    } else if (!name) {
        error_set(error, _("the skin has no file called %s"), written);
    }
    free(path);
    return name;
}

static bool read_from_folder(SkinFiles *files, const char *name, Text *bytes, Error *error)
{
    char *path = path_join(files->path, name);
    watch(files->skin, path);
    bool read;
    if (!system_file_info(path).is_regular)
        read = error_set(error, _("it is not a file"));
    else if (files->is_shipped)
        read = file_read_shipped(path, bytes, error);
    else
        read = file_read_up_to(path, FILE_LIMIT, bytes, error);
    free(path);
    if (read && bytes->length > FILE_LIMIT)
        return file_too_large(error);
    return read;
}

bool skin_files_read(SkinFiles *files, const char *name, Text *bytes, Error *error)
{
    if (!skin_files_was_read(files, name))
        ARRAY_PUSH(&files->used, string_copy(name));
    if (files->kind == SOURCE_FOLDER)
        return read_from_folder(files, name, bytes, error);
    if (files->kind == SOURCE_PICTURE) {
        text_add_bytes(bytes, files->bytes.data, files->bytes.length);
        return true;
    }
    for (int i = 0; i < files->names.count; i++)
        if (string_equals(files->names.items[i], name))
            return archive_unpack(files->zip, i, bytes, error);
    return error_set(error, _("the skin has no file called %s"), name);
}

bool skin_files_is_in_root(const SkinFiles *files, const char *name)
{
    return slices_equal(name_folder(name), slice_of(files->root));
}

bool skin_files_was_read(const SkinFiles *files, const char *name)
{
    return names_contain(&files->used, name);
}

void skin_files_forget(SkinFiles *files, const char *name)
{
    for (int i = files->used.count - 1; i >= 0; i--) {
        if (string_equals(files->used.items[i], name)) {
            free(files->used.items[i]);
            ARRAY_REMOVE(&files->used, i);
        }
    }
}

char *skin_files_where(const SkinFiles *files, const char *name)
{
    return path_join(files->path, files->kind == SOURCE_PICTURE ? "" : name);
}

void skin_files_note_problem(const SkinFiles *files, int line, const char *name, const char *cause)
{
    Error about, problem;
    error_set(&about, "%s", cause);
    if (name && line)
        error_prefix(&about, name);
    problem = about;
    if (line)
        error_set(&problem, _("line %d: %s"), line, about.message);
    char *where = skin_files_where(files, line ? string_or(files->ini, "skin.ini") : name);
    error_prefix(&problem, where);
    ARRAY_PUSH(&files->skin->problems, string_copy(problem.message));
    free(where);
}

static void list_under(const SkinFiles *files, const char *folder, int depth, Strings *all)
{
    Strings listed = {0};
    char *path = path_join(files->path, folder);
    system_list_folder(path, &listed);
    for (int i = 0; i < listed.count && all->count < MOST_LISTED; i++) {
        char *name = name_under(folder, listed.items[i]), *child = path_join(path, listed.items[i]);
        bool descends = system_file_info(child).is_folder && depth < DEEPEST_LISTED &&
                        lies_within(child, files->path) && !lies_within(path, child);
        if (descends)
            list_under(files, name, depth + 1, all);
        else
            ARRAY_PUSH(all, string_copy(name));
        free(child);
        free(name);
    }
    strings_free(&listed);
    free(path);
}

Strings skin_files_list_all(const SkinFiles *files)
{
    Strings all = {0};
    if (files->kind == SOURCE_FOLDER)
        list_under(files, "", 0, &all);
    else
        for (int i = 0; i < files->names.count; i++)
            ARRAY_PUSH(&all, string_copy(files->names.items[i]));
    return all;
}

Strings skin_files_list_credits(const SkinFiles *files)
{
    Strings all = skin_files_list_all(files), credits = {0};
    for (int i = 0; i < all.count; i++) {
        char *path = path_join(files->path, all.items[i]);
        if (skin_is_credit_name(all.items[i]) &&
            (files->kind != SOURCE_FOLDER ||
             (lies_within(path, files->path) && system_file_info(path).is_regular)))
            ARRAY_PUSH(&credits, string_copy(all.items[i]));
        free(path);
    }
    strings_free(&all);
    return credits;
}

bool skin_folder_write(const char *folder, const char *name, Slice bytes, Error *error)
{
    char *path = path_join(folder, name);
    bool written = file_write_with_folder(path, bytes, error);
    free(path);
    return written;
}
