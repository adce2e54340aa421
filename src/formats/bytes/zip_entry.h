/* Unpacking one entry of a zip, without trusting the size that it claims. */
#pragma once

#include "base/error.h"

#include <zip.h>

/* It stops soon after `room` bytes, so the caller can tell an entry that is too large. */
bool zip_entry_read(zip_t *zip, zip_uint64_t index, size_t room, Text *bytes, Error *error);
