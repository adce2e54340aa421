/* The languages on offer: English, and one for each catalogue in the shipped locale folder. */
#pragma once

#include "base/catalogue.h"

typedef struct {
    char *locale; /* the file's name, such as "pt_BR" */
    char *code;   /* for --lang and settings.ini: "pt", or the locale if an earlier one took that */
    char *name;   /* in its own words, from the header's X-Language-Name */
    Strings font_families; /* those that shape its script well, from X-Font-Families */
    Catalogue *catalogue;  /* NULL for English */
} Language;

typedef ARRAY(Language) Languages;

/* English comes first. The first call reads the folder, and so must not race with another; the
 * result never changes and lasts as long as the process. */
const Languages *languages_all(void);

const Language *language_with_code(const char *code); /* NULL if there is none */

/* The first that we have of a list such as "fr:pt_BR.UTF-8:en", or else English. */
const Language *language_preferred(const char *list);
