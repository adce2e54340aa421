#include "formats/bytes/zip_entry.h"

bool zip_entry_read(zip_t *zip, zip_uint64_t index, size_t room, Text *bytes, Error *error)
{
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return error_set(error, "%s", zip_strerror(zip));
    char chunk[1 << 15];
    zip_int64_t got = 0;
    do {
        got = zip_fread(file, chunk, sizeof chunk);
        text_add_bytes(bytes, chunk, (size_t)MAX(got, 0));
    } while (got > 0 && bytes->length <= room);
    if (got < 0) {
        error_set(error, "%s", zip_file_strerror(file));
        text_free(bytes);
    }
    zip_fclose(file);
    return got >= 0;
}
