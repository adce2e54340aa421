#pragma once

#include "base/files.h"
#include "formats/bytes/zip_write.h"
#include "support/support.h"

/* Frees the members, and returns the path. */
static inline const char *write_zip(const char *path, Members *members)
{
    Text zip = {0};
    assert_true(zip_write_members(members, &zip, NULL));
    assert_true(file_write(path, text_slice(&zip), NULL));
    text_free(&zip);
    members_free(members);
    return path;
}
