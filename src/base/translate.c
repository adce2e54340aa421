#include "base/translate.h"

#include "base/languages.h"
#include "base/system.h"

/* The language belongs to the process, as it does in gettext. NULL stands for English. */
static const Language *_Atomic in_use;

bool translate_use(const char *code)
{
    const Language *language = string_equals(code, "auto") ? language_preferred(system_languages())
                                                           : language_with_code(code);
    in_use = language;
    return language != NULL;
}

const char *translate_code_in_use(void)
{
    const Language *language = in_use;
    return language ? language->code : "en";
}

const char *translate_language_name(const char *code)
{
    const Language *language = language_with_code(code);
    return language ? language->name : _("System");
}

static const Catalogue *catalogue_in_use(void)
{
    const Language *language = in_use;
    return language ? language->catalogue : NULL;
}

const char *translate(const char *message)
{
    const Catalogue *catalogue = catalogue_in_use();
    return catalogue ? string_or(catalogue_find(catalogue, message), message) : message;
}

const char *translate_plural(const char *one, const char *many, int count)
{
    const Catalogue *catalogue = catalogue_in_use();
    const char *english = count == 1 ? one : many;
    return catalogue ? string_or(catalogue_find_plural(catalogue, one, count), english) : english;
}
