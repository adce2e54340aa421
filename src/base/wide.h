/* Windows only: between our UTF-8 and the UTF-16 of its calls. Results are the caller's. */
#pragma once

#include "base/text.h"

#include <wchar.h>

wchar_t *wide_from_utf8(const char *string);
char *wide_to_utf8(const wchar_t *string);

wchar_t *wide_from_path(const char *path); /* absolute, and good at any length */
char *wide_to_path(const wchar_t *path);   /* with "/", and without the prefix of a long one */
