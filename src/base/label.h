/* Text for one use, as in show(label("%d", count).text). It is cut short if it is too long. */
#pragma once

#include "base/text.h"

typedef struct {
    char text[400];
} Label;

Label label(const char *format, ...) PRINTF_LIKE(1);
