#include "formats/bytes/archive.h"

#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/bytes/zip_entry.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

enum { GZIP_WINDOW = 16 + MAX_WBITS, CHUNK = 1 << 15, MEMBER_LIMIT = 400000 };

bool archive_is_zip(Slice bytes)
{
    return slice_starts_with_nocase(bytes, "PK\3\4") || slice_starts_with_nocase(bytes, "PK\5\6");
}

static bool is_gzip(const unsigned char *bytes, size_t length)
{
    return length >= 2 && bytes[0] == 0x1F && bytes[1] == 0x8B;
}

bool archive_is_gzip(Slice bytes)
{
    return is_gzip((const unsigned char *)bytes.data, bytes.length);
}

void archive_gzip(Text *bytes)
{
    enum { USUAL_MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = (const Bytef *)bytes->data, .avail_in = (uInt)bytes->length};
    Text packed = {0};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
                              USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    while (status == Z_OK) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        text_add_bytes(&packed, chunk, sizeof chunk - stream.avail_out);
    }
    deflateEnd(&stream);
    text_free(bytes);
    *bytes = packed;
}

bool archive_gunzip(Text *bytes, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)bytes->data, .avail_in = (uInt)bytes->length};
    if (!is_gzip(stream.next_in, stream.avail_in))
        return true;
    Text plain = {0};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && plain.length <= FILE_LIMIT) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        text_add_bytes(&plain, chunk, sizeof chunk - stream.avail_out);
        if (status == Z_STREAM_END && is_gzip(stream.next_in, stream.avail_in))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    text_free(bytes);
    *bytes = plain;
    if (plain.length > FILE_LIMIT)
        return file_too_large(error);
    if (status != Z_STREAM_END)
        return error_set(error, _("the gzip data is damaged or cut short"));
    return true;
}

static bool add_member(Members *members, const char *name, Text bytes, Error *error)
{
    members->bytes += bytes.length;
    size_t length = bytes.length; /* many small members must not keep their spare room */
    Text fitted = {.data = text_take(&bytes), .length = length, .capacity = length + 1};
    ARRAY_PUSH(&members->list, (Member){.name = string_copy(name), .bytes = fitted});
    if (members->bytes > FILE_LIMIT)
        return file_too_large(error);
    return true;
}

static bool escapes(const char *name)
{
    if (*name == '/' || *name == '\\' || (*name && name[1] == ':'))
        return true;
    for (const char *part = name; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length == 2 && strncmp(part, "..", 2) == 0)
            return true;
        part += length;
    }
    return false;
}

static bool read_member(zip_t *zip, zip_uint64_t index, const char *name, Members *members,
                        Error *error)
{
    Text bytes = {0};
    if (!zip_entry_read(zip, index, FILE_LIMIT - members->bytes, &bytes, error))
        return error_prefix(error, name);
    return add_member(members, name, bytes, error);
}

typedef struct {
    zip_uint64_t index;
    const char *raw;
    const char *standard; /* as the zip standard reads it: UTF-8, or else code page 437 */
} ZipName;
typedef ARRAY(ZipName) ZipNames;

/* By the standard name, so that a level's number does not hang on a guess. */
static int compare_names(const void *a, const void *b)
{
    const ZipName *first = a, *second = b;
    return string_compare_naturally(first->standard, second->standard);
}

static bool list_zip(zip_t *zip, ZipNames *names, Error *error)
{
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > MEMBER_LIMIT)
        return error_set(error, _("it holds more than the limit of %d files"), MEMBER_LIMIT);
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        const char *name = string_or(zip_get_name(zip, i, 0), "");
        const char *raw = string_or(zip_get_name(zip, i, ZIP_FL_ENC_RAW), "");
        if (escapes(name))
            return error_set(error, _("the entry %s points outside its folder"), name);
        bool wanted = *path_name(name) && *path_name(name) != '.' && !strstr(name, "__MACOSX/");
        if (wanted)
            ARRAY_PUSH(names, (ZipName){.index = i, .raw = raw, .standard = name});
    }
    if (names->count)
        qsort(names->items, (size_t)names->count, sizeof *names->items, compare_names);
    return true;
}

/* Windows writes names in its own code page, and does not say which. NULL if all are UTF-8. */
static char *encoding_of_names(const ZipNames *names, const char *named)
{
    Text legacy = {0};
    for (int i = 0; i < names->count; i++)
        if (!utf8_is_valid(slice_of(names->items[i].raw)))
            text_add_format(&legacy, "%s\n", names->items[i].raw);
    char *encoding = NULL;
    if (legacy.length)
        encoding = named ? string_copy(named) : encoding_guess(slice_of(legacy.data));
    text_free(&legacy);
    return encoding;
}

/* NULL if the name does not fit the encoding. */
static char *decode_name(const char *raw, const char *encoding)
{
    Text name = {0};
    text_add(&name, raw);
    int misfit_line = utf8_is_valid(slice_of(raw)) ? 0 : encoding_decode(&name, encoding);
    if (!misfit_line)
        return text_take(&name);
    text_free(&name);
    return NULL;
}

static bool read_members(zip_t *zip, const char *encoding, Members *members, Error *error)
{
    ZipNames names = {0};
    bool read = list_zip(zip, &names, error);
    string_take(&members->name_encoding, encoding_of_names(&names, encoding));
    for (int i = 0; read && i < names.count; i++) {
        const ZipName *name = &names.items[i];
        char *decoded = decode_name(name->raw, members->name_encoding);
        if (!decoded && encoding)
            read = error_set(error, _("the name %s is not in the encoding %s"), name->standard,
                             encoding);
        else if (decoded && escapes(decoded))
            read = error_set(error, _("the entry %s points outside its folder"), decoded);
        else
            read =
                read_member(zip, name->index, string_or(decoded, name->standard), members, error);
        free(decoded);
    }
    ARRAY_FREE(&names);
    return read;
}

bool archive_read_zip(Slice bytes, Members *members, Error *error)
{
    return archive_read_zip_as(bytes, NULL, members, error);
}

static zip_t *open_zip(Slice bytes, Error *error)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.length, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        error_set(error, _("the zip file is damaged (%s)"), zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return zip;
}

bool archive_read_zip_as(Slice bytes, const char *encoding, Members *members, Error *error)
{
    zip_t *zip = open_zip(bytes, error);
    if (!zip)
        return false;
    bool read = read_members(zip, encoding, members, error);
    zip_discard(zip);
    return read;
}

struct Zip {
    zip_t *handle;
    ZipNames names;
    size_t unpacked; /* in all, which stays within FILE_LIMIT */
};

Zip *archive_open_zip(Slice bytes, Strings *names, Error *error)
{
    Zip *zip = NEW(Zip);
    zip->handle = open_zip(bytes, error);
    bool listed = zip->handle && list_zip(zip->handle, &zip->names, error);
    char *encoding = encoding_of_names(&zip->names, NULL);
    for (int i = 0; listed && i < zip->names.count; i++) {
        char *name = decode_name(zip->names.items[i].raw, encoding);
        ARRAY_PUSH(names, name ? name : string_copy(zip->names.items[i].standard));
        if (name && escapes(name))
            listed = error_set(error, _("the entry %s points outside its folder"), name);
    }
    free(encoding);
    if (listed)
        return zip;
    archive_close_zip(zip);
    return NULL;
}

bool archive_unpack(Zip *zip, int name_index, Text *bytes, Error *error)
{
    zip_uint64_t index = zip->names.items[name_index].index;
    size_t room = FILE_LIMIT - zip->unpacked;
    if (!zip_entry_read(zip->handle, index, room, bytes, error))
        return false;
    zip->unpacked += MIN(bytes->length, room);
    if (bytes->length > room)
        return file_too_large(error);
    return true;
}

void archive_close_zip(Zip *zip)
{
    if (!zip)
        return;
    if (zip->handle)
        zip_discard(zip->handle);
    ARRAY_FREE(&zip->names);
    free(zip);
}

static bool read_file(const char *folder, const char *name, Members *members, Error *error)
{
    char *path = path_join(folder, name);
    Text bytes = {0};
    bool is_regular = system_file_info(path).is_regular;
    bool read = is_regular && file_read(path, &bytes, error);
    free(path);
    if (!is_regular)
        return true;
    if (!read)
        return false;
    if (!add_member(members, name, bytes, error))
        return error_prefix(error, folder);
    return true;
}

bool archive_read_files(const char *folder, const Strings *names, Members *members, Error *error)
{
    for (int i = 0; i < names->count; i++)
        if (!read_file(folder, names->items[i], members, error))
            return false;
    return true;
}

void members_free(Members *members)
{
    for (int i = 0; i < members->list.count; i++) {
        free(members->list.items[i].name);
        text_free(&members->list.items[i].bytes);
    }
    ARRAY_FREE(&members->list);
    free(members->name_encoding);
    *members = (Members){0};
}
