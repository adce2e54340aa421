#include "profile/backup_zip.h"

#include "formats/zip_entry.h"
#include "profile/pack_marks.h"

bool backup_is_shelf(Slice name)
{
    static const char *const shelves[] = {"levels", "scenes", "skins"};
    for (int i = 0; i < COUNT_OF(shelves); i++)
        if (name.length == strlen(shelves[i]) && memcmp(name.data, shelves[i], name.length) == 0)
            return true;
    return false;
}

bool backup_is_loose_file(const char *name)
{
    bool is_draft = slice_starts_with(slice_of(name), "draft") && !strchr(name, '/') &&
                    string_equals(path_extension(name), ".sok");
    return is_draft || string_equals(name, PACK_MARKS_FILE) || string_equals(name, "author.txt");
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
