/* An error is a value that carries one sentence for the user. Libraries neither print nor exit. */
#pragma once

#include "base/text.h"
#include "base/translate.h"

typedef struct {
    char message[768];
} Error;

/* Both accept a NULL error and return false, so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_prefix(Error *error, const char *where); /* "where: message" */

const char *error_of_system(void); /* errno in words, translated where it is a common one */
