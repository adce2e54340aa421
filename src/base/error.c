#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    if (!error)
        return false;
    Error raw;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw.message, sizeof raw.message, format, arguments);
    va_end(arguments);
    /* Messages quote file names and titles, which must not steer a terminal. */
    char *printable = utf8_printable(slice_of(raw.message));
    memcpy(error->message, printable, strlen(printable) + 1);
    free(printable);
    return false;
}

bool error_prefix(Error *error, const char *where)
{
    return error && error_set(error, "%s: %s", where, error->message);
}
