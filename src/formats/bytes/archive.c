#include "formats/bytes/archive.h"

#include "base/utf8.h"
#include "formats/bytes/encoding.h"
#include "formats/bytes/late_zip.h"

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW = 16 + MAX_WBITS, CHUNK = 1 << 15, MEMBER_LIMIT = 400000 };

bool archive_is_zip(Slice bytes)
{
    return slice_starts_with_nocase(bytes, "PK\3\4") || slice_starts_with_nocase(bytes, "PK\5\6");
}

bool archive_is_gzip(Slice bytes)
{
    return slice_starts_with_nocase(bytes, "\x1F\x8B");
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
    if (!archive_is_gzip(text_slice(bytes)))
        return true;
    Text plain = {0};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && plain.length <= FILE_LIMIT) {
        Bytef chunk[CHUNK];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        text_add_bytes(&plain, chunk, sizeof chunk - stream.avail_out);
        if (status == Z_STREAM_END &&
            archive_is_gzip((Slice){(const char *)stream.next_in, stream.avail_in}))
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

static bool check_stays_inside(const char *name, ZipOptions options, Error *error)
{
    /* On Unix a backslash is a letter like others. */
    const char *separators = options.keeps_unix_names && strchr(name, '/') ? "/" : "/\\";
    bool escapes = *name == '/' || *name == '\\' || (*name && name[1] == ':');
    for (const char *part = name; *part; part += strspn(part, separators)) {
        escapes |= strspn(part, ".") == 2 && strcspn(part, "/\\") == 2;
        part += strcspn(part, separators);
    }
    return !escapes || error_set(error, _("the entry %s points outside its folder"), name);
}

typedef struct {
    zip_uint64_t index;
    const char *raw;
    const char *standard; /* as the zip standard reads it: UTF-8, or else code page 437 */
    bool is_in_code_page;
} ZipEntry;

struct Zip {
    zip_t *handle;
    ARRAY(ZipEntry) entries;
    char *name_encoding; /* NULL if all are UTF-8 */
    int limit_mb;
    size_t unpacked; /* in all */
};

/* By the standard name, so that a level's number does not hang on a guess. */
static int compare_entries(const void *a, const void *b)
{
    const ZipEntry *first = a, *second = b;
    return string_compare_naturally(first->standard, second->standard);
}

static bool list_entries(Zip *zip, ZipOptions options, Error *error)
{
    zip_int64_t count = zip_get_num_entries(zip->handle, 0);
    if (count > MEMBER_LIMIT)
        return error_set(error, _("it holds more than the limit of %d files"), MEMBER_LIMIT);
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        const char *name = string_or(zip_get_name(zip->handle, i, 0), "");
        const char *raw = string_or(zip_get_name(zip->handle, i, ZIP_FL_ENC_RAW), "");
        if (!check_stays_inside(name, options, error))
            return false;
        zip_uint8_t system = ZIP_OPSYS_DOS;
        zip_file_get_external_attributes(zip->handle, i, 0, &system, NULL);
        bool is_kept =
            utf8_is_valid(slice_of(raw)) || (options.keeps_unix_names && system == ZIP_OPSYS_UNIX);
        if (*path_name(name) && *path_name(name) != '.' && !strstr(name, "__MACOSX/"))
            ARRAY_PUSH(
                &zip->entries,
                (ZipEntry){.index = i, .raw = raw, .standard = name, .is_in_code_page = !is_kept});
    }
    ARRAY_SORT(&zip->entries, compare_entries);
    return true;
}

/* Windows writes names in its own code page, and does not say which. */
static bool decode_names(Zip *zip, ZipOptions options, Strings *names, Error *error)
{
    const char *named = options.encoding;
    Text legacy = {0};
    for (int i = 0; i < zip->entries.count; i++)
        if (zip->entries.items[i].is_in_code_page)
            text_add_format(&legacy, "%s\n", zip->entries.items[i].raw);
    if (legacy.length)
        zip->name_encoding = named ? string_copy(named) : encoding_detect(&legacy);
    text_free(&legacy);
    for (int i = 0; i < zip->entries.count; i++) {
        ZipEntry entry = zip->entries.items[i];
        Text name = {0};
        text_add(&name, entry.raw);
        bool fits = !entry.is_in_code_page || !encoding_decode(&name, zip->name_encoding);
        ARRAY_PUSH(names, string_copy(fits ? text_string(&name) : entry.standard));
        text_free(&name);
        if (!fits && named)
            return error_set(error, _("the name %s is not in the encoding %s"), entry.standard,
                             named);
        if (!check_stays_inside(ARRAY_LAST(names), options, error))
            return false;
    }
    return true;
}

Zip *archive_open_zip(Slice bytes, ZipOptions options, Strings *names, Error *error)
{
    Zip *zip = NEW(Zip);
    zip->limit_mb = options.limit_mb ? options.limit_mb : FILE_LIMIT_MB;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.length, 0, &cause);
    int flags = ZIP_RDONLY | (options.is_strict ? ZIP_CHECKCONS : 0);
    zip->handle = source ? zip_open_from_source(source, flags, &cause) : NULL;
    if (!zip->handle) {
        error_set(error, _("the zip file is damaged (%s)"), zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    if (zip->handle && list_entries(zip, options, error) &&
        decode_names(zip, options, names, error))
        return zip;
    archive_close_zip(zip);
    return NULL;
}

/* The size that an entry claims is not trusted. */
bool archive_unpack(Zip *zip, int name_index, Text *bytes, Error *error)
{
    zip_file_t *file = zip_fopen_index(zip->handle, zip->entries.items[name_index].index, 0);
    if (!file)
        return error_set(error, "%s", zip_strerror(zip->handle));
    size_t limit = (size_t)zip->limit_mb << 20;
    zip_int64_t got = 1;
    while (got > 0 && zip->unpacked <= limit) {
        char chunk[CHUNK];
        got = zip_fread(file, chunk, sizeof chunk);
        text_add_bytes(bytes, chunk, (size_t)MAX(got, 0));
        zip->unpacked += (size_t)MAX(got, 0);
    }
    if (got < 0)
        error_set(error, _("the zip file is damaged (%s)"), zip_file_strerror(file));
    else if (got > 0)
        error_set(error, _("it holds more than the limit of %d MB"), zip->limit_mb);
    if (got)
        text_free(bytes);
    zip_fclose(file);
    return !got;
}

void archive_close_zip(Zip *zip)
{
    if (!zip)
        return;
    zip_discard(zip->handle);
    ARRAY_FREE(&zip->entries);
    free(zip->name_encoding);
    free(zip);
}

bool archive_read_zip(Slice bytes, const char *encoding, Members *members, Error *error)
{
    Strings names = {0};
    Zip *zip = archive_open_zip(bytes, (ZipOptions){.encoding = encoding}, &names, error);
    bool read = zip != NULL;
    if (zip)
        string_set(&members->name_encoding, zip->name_encoding);
    for (int i = 0; read && i < names.count; i++) {
        Text unpacked = {0};
        if (archive_unpack(zip, i, &unpacked, error))
            read = add_member(members, names.items[i], unpacked, error);
        else
            read = error_prefix(error, names.items[i]);
    }
    archive_close_zip(zip);
    strings_free(&names);
    return read;
}

bool archive_read_files(const char *folder, const Strings *names, Members *members, Error *error)
{
    bool read = true;
    for (int i = 0; read && i < names->count; i++) {
        char *path = path_join(folder, names->items[i]);
        Text bytes = {0};
        if (system_file_info(path).is_regular)
            read =
                file_read(path, &bytes, error) &&
                (add_member(members, names->items[i], bytes, error) || error_prefix(error, folder));
        free(path);
    }
    return read;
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
