#include "formats/bytes/late_zip.h"

#include "base/late_library.h"

#ifdef BOXMAN_ZIP_FILE
#define REAL(name) LATE(BOXMAN_ZIP_FILE, name)

/* clang-format off */
zip_t *zip_open_from_source(zip_source_t *source, int flags, zip_error_t *error)
    { return REAL(zip_open_from_source)(source, flags, error); }
int zip_close(zip_t *zip) { return REAL(zip_close)(zip); }
void zip_discard(zip_t *zip) { REAL(zip_discard)(zip); }
const char *zip_strerror(zip_t *zip) { return REAL(zip_strerror)(zip); }
zip_int64_t zip_get_num_entries(zip_t *zip, zip_flags_t flags)
    { return REAL(zip_get_num_entries)(zip, flags); }
const char *zip_get_name(zip_t *zip, zip_uint64_t index, zip_flags_t flags)
    { return REAL(zip_get_name)(zip, index, flags); }
int zip_file_get_external_attributes(zip_t *zip, zip_uint64_t index, zip_flags_t flags,
                                     zip_uint8_t *system, zip_uint32_t *attributes)
    { return REAL(zip_file_get_external_attributes)(zip, index, flags, system, attributes); }
zip_file_t *zip_fopen_index(zip_t *zip, zip_uint64_t index, zip_flags_t flags)
    { return REAL(zip_fopen_index)(zip, index, flags); }
zip_int64_t zip_fread(zip_file_t *file, void *bytes, zip_uint64_t size)
    { return REAL(zip_fread)(file, bytes, size); }
int zip_fclose(zip_file_t *file) { return REAL(zip_fclose)(file); }
const char *zip_file_strerror(zip_file_t *file) { return REAL(zip_file_strerror)(file); }
zip_int64_t zip_file_add(zip_t *zip, const char *name, zip_source_t *source, zip_flags_t flags)
    { return REAL(zip_file_add)(zip, name, source, flags); }
int zip_file_set_dostime(zip_t *zip, zip_uint64_t index, zip_uint16_t time, zip_uint16_t date,
                         zip_flags_t flags)
    { return REAL(zip_file_set_dostime)(zip, index, time, date, flags); }
int zip_set_file_compression(zip_t *zip, zip_uint64_t index, zip_int32_t method, zip_uint32_t level)
    { return REAL(zip_set_file_compression)(zip, index, method, level); }
zip_source_t *zip_source_buffer(zip_t *zip, const void *bytes, zip_uint64_t size, int frees)
    { return REAL(zip_source_buffer)(zip, bytes, size, frees); }
zip_source_t *zip_source_buffer_create(const void *bytes, zip_uint64_t size, int frees,
                                       zip_error_t *error)
    { return REAL(zip_source_buffer_create)(bytes, size, frees, error); }
int zip_source_open(zip_source_t *source) { return REAL(zip_source_open)(source); }
zip_int64_t zip_source_read(zip_source_t *source, void *bytes, zip_uint64_t size)
    { return REAL(zip_source_read)(source, bytes, size); }
int zip_source_close(zip_source_t *source) { return REAL(zip_source_close)(source); }
void zip_source_keep(zip_source_t *source) { REAL(zip_source_keep)(source); }
void zip_source_free(zip_source_t *source) { REAL(zip_source_free)(source); }
void zip_error_init(zip_error_t *error) { REAL(zip_error_init)(error); }
const char *zip_error_strerror(zip_error_t *error) { return REAL(zip_error_strerror)(error); }
void zip_error_fini(zip_error_t *error) { REAL(zip_error_fini)(error); }
/* clang-format on */
#endif
