#include "profile/transfer/backup_zip.h"

#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/bytes/zip_entry.h"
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

static const char *raw_name(zip_t *zip, zip_uint64_t index)
{
    return string_or(zip_get_name(zip, index, ZIP_FL_ENC_RAW), "");
}

static bool is_in_a_code_page(zip_t *zip, zip_uint64_t index)
{
    zip_uint8_t system = ZIP_OPSYS_DOS;
    zip_file_get_external_attributes(zip, index, 0, &system, NULL);
    return system != ZIP_OPSYS_UNIX && !utf8_is_valid(slice_of(raw_name(zip, index)));
}

/* Windows writes names in its own code page, and does not say which. Some of its tools also put
 * backslashes between folders; in a name that has a slash, a backslash is a letter like others. */
static Strings read_names(zip_t *zip)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    Text sample = {0};
    for (zip_uint64_t i = 0; i < count; i++)
        if (is_in_a_code_page(zip, i))
            text_add_format(&sample, "%s\n", raw_name(zip, i));
    char *code_page = sample.length ? encoding_guess(text_slice(&sample)) : NULL;
    Strings names = {0};
    for (zip_uint64_t i = 0; i < count; i++) {
        Text name = {0};
        text_add(&name, raw_name(zip, i));
        encoding_decode(&name, is_in_a_code_page(zip, i) ? code_page : NULL);
        bool has_backslashes = !strchr(text_string(&name), '/');
        for (size_t at = 0; has_backslashes && at < name.length; at++)
            if (name.data[at] == '\\')
                name.data[at] = '/';
        ARRAY_PUSH(&names, text_take(&name));
    }
    free(code_page);
    text_free(&sample);
    return names;
}

static bool leads_out(const char *name)
{
    if (!*name || strchr("/\\", *name) || name[1] == ':')
        return true;
    for (const char *part = name; *part; part += strspn(part, "/")) {
        if (strspn(part, ".") == 2 && strcspn(part, "/\\") == 2)
            return true;
        part += strcspn(part, "/");
    }
    return false;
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

static bool read_members(zip_t *zip, Members *members, Error *error)
{
    Strings names = read_names(zip);
    char *top = top_folder(&names);
    bool read = top || error_set(error, _("it is not a Boxman backup"));
    for (int i = 0; top && read && i < names.count; i++) {
        const char *name = names.items[i];
        Text bytes = {0};
        Error fault;
        if (leads_out(name))
            read = error_set(error, _("the entry %s points outside its folder"), name);
        else if (!is_wanted(name, top))
            continue;
        else if (zip_entry_read(zip, (zip_uint64_t)i, BACKUP_LIMIT - members->bytes, &bytes,
                                &fault))
            read = backup_add(members, name + strlen(top), bytes, error);
        else
            read = error_set(error, _("the zip file is damaged (%s)"), fault.message);
    }
    free(top);
    strings_free(&names);
    return read;
}

static zip_t *open_zip(Slice bytes, int flags, Error *error)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.length, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY | flags, &cause) : NULL;
    if (!zip) {
        error_set(error, _("the zip file is damaged (%s)"), zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return zip;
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
    zip_t *zip = open_zip(zip_bytes, is_as_we_wrote_it(zip_bytes) ? ZIP_CHECKCONS : 0, error);
    bool read = zip && read_members(zip, members, error);
    zip_discard(zip);
    if (!read)
        return false;
    qsort(members->list.items, (size_t)members->list.count, sizeof(Member), compare_members);
    /* A zip of a running game's folder has its latest wins in the log, which is not read. */
    const Member *log = backup_find(members, BACKUP_PROGRESS "-wal");
    return !log || !log->bytes.length || error_set(error, _("it is not a Boxman backup"));
}
