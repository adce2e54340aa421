/* Packing files into a zip. */
#pragma once

#include "formats/bytes/archive.h"

bool zip_write_members(const Members *members, Text *zip_bytes, Error *error);
/* With no dates, so that the same members always give the same bytes. */
bool zip_write_undated(const Members *members, Text *zip_bytes, Error *error);
