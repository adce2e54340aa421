#include "formats/archive.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

enum { GZIP_WINDOW = 16 + MAX_WBITS, CHUNK = 1 << 15, MEMBER_LIMIT = 400000 };

bool archive_is_zip(Slice bytes)
{
    return slice_starts_with(bytes, "PK\3\4") || slice_starts_with(bytes, "PK\5\6");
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
    return status == Z_STREAM_END || error_set(error, _("the gzip data is damaged or cut short"));
}

static bool add_member(Members *members, const char *name, Text bytes, Error *error)
{
    members->bytes += bytes.length;
    size_t length = bytes.length; /* many small members must not keep their spare room */
    ARRAY_PUSH(&members->list,
               (Member){string_copy(name), {text_take(&bytes), length, length + 1}});
    return members->bytes <= FILE_LIMIT || file_too_large(error);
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

static bool read_member(zip_t *zip, const char *name, Members *members, Error *error)
{
    zip_file_t *file = zip_fopen(zip, name, 0);
    if (!file)
        return error_set(error, "%s: %s", name, zip_strerror(zip));
    Text bytes = {0};
    char chunk[CHUNK];
    zip_int64_t got = 0;
    while (members->bytes + bytes.length <= FILE_LIMIT &&
           (got = zip_fread(file, chunk, sizeof chunk)) > 0)
        text_add_bytes(&bytes, chunk, (size_t)got);
    if (got < 0)
        error_set(error, "%s: %s", name, zip_file_strerror(file));
    zip_fclose(file);
    return add_member(members, name, bytes, error) && got >= 0;
}

static bool list_zip(zip_t *zip, Strings *names, Error *error)
{
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > MEMBER_LIMIT)
        return error_set(error, _("it holds more than the limit of %d files"), MEMBER_LIMIT);
    for (zip_int64_t i = 0; i < count; i++) {
        const char *name = string_or(zip_get_name(zip, (zip_uint64_t)i, 0), "");
        if (escapes(name))
            return error_set(error, _("the entry %s points outside its folder"), name);
        bool wanted = *path_name(name) && *path_name(name) != '.' && !strstr(name, "__MACOSX/");
        if (wanted)
            ARRAY_PUSH(names, string_copy(name));
    }
    strings_sort(names);
    return true;
}

bool archive_read_zip(Slice bytes, Members *members, Error *error)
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
    if (!zip)
        return false;
    Strings names = {0};
    bool read = list_zip(zip, &names, error);
    for (int i = 0; read && i < names.count; i++)
        read = read_member(zip, names.items[i], members, error);
    strings_free(&names);
    zip_discard(zip);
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
    members->bytes = 0;
}
