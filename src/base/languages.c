#include "base/languages.h"

#include "base/paths.h"

static Languages found;

/* Among those found so far; or NULL. */
static const Language *found_with_code(const char *code)
{
    for (int i = 0; found.items && i < found.count; i++)
        if (string_equals(found.items[i].code, code))
            return &found.items[i];
    return NULL;
}

/* The beginning of string, up to any of the stops. */
static char *copy_until(const char *string, const char *stops)
{
    return slice_copy((Slice){.data = string, .length = strcspn(string, stops)});
}

static Strings read_font_families(const Catalogue *catalogue)
{
    Strings families = {0};
    char *list = catalogue_header(catalogue, "X-Font-Families");
    for (Slice rest = slice_of(list), family; rest.length;) {
        slice_split(rest, ',', &family, &rest);
        ARRAY_PUSH(&families, slice_copy(slice_trim(family)));
    }
    free(list);
    return families;
}

static void add_language(const char *folder, const char *locale)
{
    char *path = string_format("%s/%s.mo", folder, locale);
    Catalogue *catalogue = catalogue_read(path);
    free(path);
    if (!catalogue)
        return;
    Language language = {.locale = string_copy(locale),
                         .code = copy_until(locale, "_@"),
                         .name = catalogue_header(catalogue, "X-Language-Name"),
                         .font_families = read_font_families(catalogue),
                         .catalogue = catalogue};
    if (found_with_code(language.code))
        string_set(&language.code, locale);
    if (string_is_empty(language.name))
        string_set(&language.name, locale);
    ARRAY_PUSH(&found, language);
}

const Languages *languages_all(void)
{
    if (found.count)
        return &found;
    ARRAY_PUSH(&found, (Language){.locale = "en", .code = "en", .name = "English"});
    char *folder = path_shipped("locale");
    Strings files = {0};
    system_list_folder(folder, &files); /* sorted, so pt.mo comes before pt_BR.mo */
    for (int i = 0; i < files.count; i++) {
        char *locale = path_stem(files.items[i]);
        if (string_equals(path_extension(files.items[i]), ".mo"))
            add_language(folder, locale);
        free(locale);
    }
    strings_free(&files);
    free(folder);
    return &found;
}

const Language *language_with_code(const char *code)
{
    languages_all();
    return found_with_code(code);
}

/* The catalogue for the entry's own country is best, and any of its language will do. */
static const Language *language_of_entry(const char *entry)
{
    char *locale = copy_until(entry, ".@:"), *bare = copy_until(entry, "_-.@:");
    const Language *language = language_with_code(locale);
    if (!language)
        language = language_with_code(bare);
    if (string_equals(bare, "C") || string_equals(bare, "POSIX"))
        language = language_with_code("en");
    free(bare);
    free(locale);
    return language;
}

const Language *language_preferred(const char *list)
{
    for (const char *entry = list; *entry; entry += strspn(entry, ":")) {
        const Language *language = language_of_entry(entry);
        if (language)
            return language;
        entry += strcspn(entry, ":");
    }
    return language_with_code("en");
}
