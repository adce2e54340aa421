#include "profile/backup_zip.h"

#include "formats/zip_entry.h"

enum { CHUNK = 1 << 15, QUICK_COMPRESSION = 3 };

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
    return slice_starts_with(slice_of(name), "draft") && !strchr(name, '/') &&
           string_equals(path_extension(name), ".sok");
}

bool backup_add(Members *members, const char *name, Text bytes, Error *error)
{
    members->bytes += bytes.length;
    ARRAY_PUSH(&members->list, (Member){.name = string_copy(name), .bytes = bytes});
    if (members->bytes > BACKUP_LIMIT)
        return error_set(error, _("it holds more than the limit of %d MB"), BACKUP_LIMIT_MB);
    return true;
}

const Member *backup_find(const Members *members, const char *name)
{
    for (int i = 0; i < members->list.count; i++)
        if (string_equals(members->list.items[i].name, name))
            return &members->list.items[i];
    return NULL;
}

static bool write_member(zip_t *zip, const Member *member)
{
    zip_source_t *source = zip_source_buffer(zip, member->bytes.data, member->bytes.length, 0);
    zip_int64_t index = source ? zip_file_add(zip, member->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, QUICK_COMPRESSION) ==
           0;
}

static bool read_source(zip_source_t *source, Text *bytes)
{
    if (zip_source_open(source) < 0)
        return false;
    char chunk[CHUNK];
    zip_int64_t got = 0;
    do {
        got = zip_source_read(source, chunk, sizeof chunk);
        text_add_bytes(bytes, chunk, (size_t)MAX(got, 0));
    } while (got > 0);
    zip_source_close(source);
    return got == 0;
}

bool backup_zip_write(const Members *members, Text *zip_bytes, Error *error)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_TRUNCATE, NULL) : NULL;
    bool written = zip != NULL;
    if (zip)
        zip_source_keep(source); /* to be read after the zip has closed */
    for (int i = 0; written && i < members->list.count; i++)
        written = write_member(zip, &members->list.items[i]);
    written = written && zip_close(zip) == 0;
    if (!written)
        zip_discard(zip);
    written = written && read_source(source, zip_bytes);
    zip_source_free(source);
    if (!written)
        return error_set(error, _("the zip file could not be made"));
    return true;
}

static bool leads_out(const char *name)
{
    if (!*name || strchr("/\\", *name) || name[1] == ':')
        return true;
    for (const char *part = name; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length <= 2 && strspn(part, ".") == length)
            return true;
        part += length;
    }
    return false;
}

static bool read_member(zip_t *zip, zip_uint64_t index, Members *members, Error *error)
{
    const char *name = string_or(zip_get_name(zip, index, 0), "");
    if (leads_out(name))
        return error_set(error, _("the entry %s points outside its folder"), name);
    if (name[strlen(name) - 1] == '/')
        return true;
    Text bytes = {0};
    Error fault;
    if (!zip_entry_read(zip, index, BACKUP_LIMIT - members->bytes, &bytes, &fault))
        return error_set(error, _("the zip file is damaged (%s)"), fault.message);
    return backup_add(members, name, bytes, error);
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->name, ((const Member *)b)->name);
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

static bool is_foreign(Slice bytes)
{
    if (!archive_is_zip(bytes))
        return true;
    zip_t *zip = open_zip(bytes, 0, NULL);
    bool foreign = zip && zip_name_locate(zip, BACKUP_PROGRESS, 0) < 0;
    zip_discard(zip);
    return foreign;
}

bool backup_zip_read(Slice zip_bytes, Members *members, Error *error)
{
    if (is_foreign(zip_bytes))
        return error_set(error, _("it is not a Boxman backup"));
    /* A name has no checksum, so only this strict check finds damage to one. */
    zip_t *zip = open_zip(zip_bytes, ZIP_CHECKCONS, error);
    if (!zip)
        return false;
    bool read = true;
    for (zip_int64_t i = 0; read && i < zip_get_num_entries(zip, 0); i++)
        read = read_member(zip, (zip_uint64_t)i, members, error);
    zip_discard(zip);
    if (read)
        qsort(members->list.items, (size_t)members->list.count, sizeof(Member), compare_members);
    return read;
}
