#include "base/label.h"

#include <stdarg.h>
#include <stdio.h>

Label label(const char *format, ...)
{
    Label made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}
