/* Packing files into a zip. */
#pragma once

#include "formats/archive.h"

bool zip_write_members(const Members *members, Text *zip_bytes, Error *error);
