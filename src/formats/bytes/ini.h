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

/* `tables` lists the sections whose names are their own, and ends with NULL; it may be NULL. A name
 * outside those is the same setting in whichever section it stands. */
typedef struct {
    const char *section, *name;
    const char *const *tables;
} IniKey;

char *ini_get(const Text *file, IniKey key); /* or NULL; the caller frees it */

/* Rewrites or adds the key's line, and keeps all the others. A NULL value takes it out. */
void ini_put(Text *file, IniKey key, const char *value);
/* The same for any text. If it would not be read back as it is, the file is left alone. */
bool ini_put_text(Text *file, IniKey key, const char *text, Error *error);
char *ini_quote(const char *text); /* if it needs quotes; the caller frees it */
