/* Messages in the player's language. */
#pragma once

#include <stdbool.h>

#define _(message) translate(message)
#define N_(message) (message) /* marks a table's entry for extraction */

#ifdef __GNUC__
#define KEEPS_FORMAT(index) __attribute__((format_arg(index)))
#else
#define KEEPS_FORMAT(index)
#endif

/* Takes a Language's code, or "auto" to follow the system. An unknown one gives false and English.
 */
bool translate_use(const char *code);
const char *translate_code_in_use(void);               /* never "auto" */
const char *translate_language_name(const char *code); /* as Settings shows it; takes "auto" too */

/* The results stay valid when the language changes, and any thread may ask. */
const char *translate(const char *message) KEEPS_FORMAT(1);
const char *translate_plural(const char *one, const char *many, int count) KEEPS_FORMAT(1)
    KEEPS_FORMAT(2);
