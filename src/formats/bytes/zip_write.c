#include "formats/bytes/zip_write.h"

#include "formats/bytes/late_zip.h"

enum { CHUNK = 1 << 15, QUICK_COMPRESSION = 3, FIRST_OF_JANUARY_1980 = 1 << 5 | 1 };

static bool write_member(zip_t *zip, const Member *member, bool dated)
{
    zip_source_t *source = zip_source_buffer(zip, member->bytes.data, member->bytes.length, 0);
    zip_int64_t index = source ? zip_file_add(zip, member->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    if (!dated && zip_file_set_dostime(zip, (zip_uint64_t)index, 0, FIRST_OF_JANUARY_1980, 0) != 0)
        return false;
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

static bool write_zip(const Members *members, bool dated, Text *zip_bytes, Error *error)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_TRUNCATE, NULL) : NULL;
    bool written = zip != NULL;
    if (zip)
        zip_source_keep(source); /* to be read after the zip has closed */
    for (int i = 0; written && i < members->list.count; i++)
        written = write_member(zip, &members->list.items[i], dated);
    written = written && zip_close(zip) == 0;
    if (!written)
        zip_discard(zip);
    written = written && read_source(source, zip_bytes);
    zip_source_free(source);
    return written || error_set(error, _("the zip file could not be made"));
}

bool zip_write_members(const Members *members, Text *zip_bytes, Error *error)
{
    return write_zip(members, true, zip_bytes, error);
}

bool zip_write_undated(const Members *members, Text *zip_bytes, Error *error)
{
    return write_zip(members, false, zip_bytes, error);
}
