#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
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
    if (!error)
        return false;
    return error_set(error, "%s: %s", where, error->message);
}

const char *error_of_system(void)
{
    static const struct {
        int number;
        const char *words;
    } common[] = {
        {ENOENT, N_("there is no such file or folder")},
        {EACCES, N_("permission is denied")},
        {EISDIR, N_("it is a folder")},
        {ENOTDIR, N_("part of the path is not a folder")},
        {ENOSPC, N_("the disk is full")},
        {EROFS, N_("the disk is read-only")},
        {EBUSY, N_("another program is using it")},
    };
    for (int i = 0; i < COUNT_OF(common); i++)
        if (common[i].number == errno)
            return translate(common[i].words);
    return strerror(errno);
}
