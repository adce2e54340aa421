/* Level files, for the tests of formats/ and above. What these return is freed when a test ends. */
#pragma once

#include "formats/read.h"

Collection *pack_of(const char *text);
Collection *pack_at(const char *path);
const char *refusal_of(const char *text); /* why the file is not read at all */
