#include "profile/transfer/backup_zip.h"

#include "profile/library/pack_marks.h"

bool backup_is_shelf(Slice name)
{
    static const char *const shelves[] = {"levels", "scenes", "skins"};
    for (int i = 0; i < COUNT_OF(shelves); i++)
        if (name.length == strlen(shelves[i]) && memcmp(name.data, shelves[i], name.length) == 0)
            return true;
    return false;
}

bool backup_is_draft(const char *name)
{
    return slice_starts_with_nocase(slice_of(name), "draft") && !strchr(name, '/') &&
           string_equals(path_extension(name), ".sok");
}

bool backup_is_loose_file(const char *name)
{
    return backup_is_draft(name) || string_equals(name, PACK_MARKS_FILE) ||
           string_equals(name, BACKUP_AUTHOR);
}

bool backup_add(Members *members, const char *name, Text bytes, Error *error)
{
    members->bytes += bytes.length;
    ARRAY_PUSH(&members->list, (Member){.name = string_copy(name), .bytes = bytes});
    if (members->bytes > BACKUP_LIMIT)
        return error_set(error, _("it holds more than the limit of %d MB"), BACKUP_LIMIT_MB);
    return true;
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->name, ((const Member *)b)->name);
}

Member *backup_find(const Members *members, const char *name)
{
    Member wanted = {.name = (char *)name};
    return bsearch(&wanted, members->list.items, (size_t)members->list.count, sizeof wanted,
                   compare_members);
}

/* Some of Windows's tools put backslashes between folders. In a name that has a slash, a backslash
 * is a letter like others. */
static void straighten_slashes(char *name)
{
    if (strchr(name, '/'))
        return;
    for (char *c = strchr(name, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
}

/* The outermost folder that has a progress file, as "" or "backup/"; NULL if there is none. */
static char *top_folder(const Strings *names)
{
    char *top = NULL;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i], *file = path_name(name);
        if (string_equals(file, BACKUP_PROGRESS) && (!top || (size_t)(file - name) < strlen(top)))
            string_take(&top, slice_copy((Slice){name, (size_t)(file - name)}));
    }
    return top;
}

/* A backup has no hidden files, so any are a tool's, such as macOS's "._name" and ".DS_Store". */
static bool is_wanted(const char *name, const char *top)
{
    if (strncmp(name, top, strlen(top)) != 0)
        return false;
    name += strlen(top);
    return *path_name(name) && !strstr(name, "/.") && !strstr(name, "//");
}

static bool read_members(Zip *zip, Strings *names, Members *members, Error *error)
{
    for (int i = 0; i < names->count; i++)
        straighten_slashes(names->items[i]);
    char *top = top_folder(names);
    bool read = top || error_set(error, _("it is not a Boxman backup"));
    for (int i = 0; top && read && i < names->count; i++) {
        Text bytes = {0};
        if (is_wanted(names->items[i], top))
            read = archive_unpack(zip, i, &bytes, error) &&
                   backup_add(members, names->items[i] + strlen(top), bytes, error);
    }
    free(top);
    return read;
}

/* A name has no checksum, so only libzip's strict check finds damage to one. That check also
 * refuses the sound zips that other tools stream, so it is for those that begin as ours do. */
static bool is_as_we_wrote_it(Slice bytes)
{
    static const char plain_header[] = "PK\3\4\24\0\0\0";
    enum { NAME_AT = 30, HEADER_LENGTH = sizeof plain_header - 1 };
    return bytes.length > NAME_AT && memcmp(bytes.data, plain_header, HEADER_LENGTH) == 0 &&
           slice_starts_with_nocase(slice_from(bytes, NAME_AT), BACKUP_PROGRESS);
}

bool backup_zip_read(Slice zip_bytes, Members *members, Error *error)
{
    if (!archive_is_zip(zip_bytes))
        return error_set(error, _("it is not a Boxman backup"));
    ZipOptions options = {.limit_mb = BACKUP_LIMIT_MB,
                          .is_strict = is_as_we_wrote_it(zip_bytes),
                          .keeps_unix_names = true};
    Strings names = {0};
    Zip *zip = archive_open_zip(zip_bytes, options, &names, error);
    bool read = zip && read_members(zip, &names, members, error);
    archive_close_zip(zip);
    strings_free(&names);
    if (!read)
        return false;
    qsort(members->list.items, (size_t)members->list.count, sizeof(Member), compare_members);
    /* A zip of a running game's folder has its latest wins in the log, which is not read. */
    const Member *log = backup_find(members, BACKUP_PROGRESS "-wal");
    return !log || !log->bytes.length || error_set(error, _("it is not a Boxman backup"));
}
