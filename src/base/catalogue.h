/* One language's messages: a gettext .mo file made by scripts/compile-language. It is read here and
 * not by libintl, which translates nothing unless the system has generated a locale. */
#pragma once

#include "base/text.h"

typedef struct Catalogue Catalogue;

Catalogue *catalogue_read(const char *path); /* NULL if it is not a whole one */
void catalogue_free(Catalogue *catalogue);

/* These give NULL for what the catalogue lacks. */
const char *catalogue_find(const Catalogue *catalogue, const char *message);
const char *catalogue_find_plural(const Catalogue *catalogue, const char *one, int count);
char *catalogue_header(const Catalogue *catalogue, const char *field); /* the caller frees it */
