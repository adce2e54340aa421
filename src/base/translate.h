/* Translations, from gettext catalogues. The compiled catalogue is read here and not by libintl,
 * which ignores every language whose locale the system has not generated. */
#pragma once

#include <stdbool.h>

#define _(message) translate(message)
#define N_(message) (message) /* marks a table's entry for extraction */

#ifdef __GNUC__
#define KEEPS_FORMAT(index) __attribute__((format_arg(index)))
#else
#define KEEPS_FORMAT(index)
#endif

/* "en", "zh", or "auto" to follow the system. Returns false if the catalogue cannot be read. */
bool translate_use(const char *language);

/* The results stay valid when the language changes, and any thread may ask. */
const char *translate(const char *message) KEEPS_FORMAT(1);
const char *translate_plural(const char *one, const char *many, int count) KEEPS_FORMAT(1)
    KEEPS_FORMAT(2);
