/* INI files through inih, with every bad line reported and none costing more than itself. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *section, *name, *value;
    int line;
} IniSetting;

/* Returns false, with the cause, to reject the setting. */
typedef bool IniHandler(void *context, const IniSetting *setting, Error *cause);

/* Normalises bytes. Adds "file: line N: cause" to problems for each line that was left out. */
void ini_read(Text *bytes, const char *file, IniHandler *handler, void *context, Strings *problems);

/* The index of value among the NULL-ended names, or -1 with the cause. */
int ini_choose(const IniSetting *setting, const char *const *names, Error *cause);
