#include "base/translate.h"

#include "base/paths.h"

#include <stdatomic.h>

/* Offsets in a .mo file, which lists its messages in sorted order. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ENTRY = 8 };
static const uint32_t mo_magic = 0x950412DE;

/* The language belongs to the process, as it does in gettext. */
static Text chinese;
static atomic_bool use_chinese;

static size_t word_at(size_t offset)
{
    uint32_t word = 0;
    if (offset + sizeof word <= chinese.length)
        memcpy(&word, chinese.data + offset, sizeof word);
    return word;
}

static const char *string_at(size_t table, size_t index)
{
    size_t offset = word_at(word_at(table) + index * MO_ENTRY + sizeof(uint32_t));
    return offset < chinese.length ? chinese.data + offset : "";
}

static const char *look_up(const char *message)
{
    if (!use_chinese || !*message)
        return NULL;
    size_t low = 0, high = word_at(MO_COUNT);
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = strcmp(message, string_at(MO_ORIGINALS, middle));
        if (order == 0)
            return string_at(MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

/* Whether an entry such as zh_CN.UTF-8 names the language. */
static bool entry_is(const char *entry, const char *language)
{
    return strcspn(entry, "_-.@:") == strlen(language) &&
           slice_starts_with(slice_of(entry), language);
}

/* In a list such as fr:zh_CN:en, the first language that we have decides. */
static bool prefers_chinese(const char *list)
{
    for (const char *entry = list; *entry; entry += strspn(entry, ":")) {
        if (entry_is(entry, "zh"))
            return true;
        if (entry_is(entry, "en") || entry_is(entry, "C") || entry_is(entry, "POSIX"))
            return false;
        entry += strcspn(entry, ":");
    }
    return false;
}

bool translate_use(const char *language)
{
    if (string_equals(language, "auto"))
        language = system_languages();
    bool wanted = prefers_chinese(language);
    if (wanted && !chinese.length) {
        char *path = path_shipped("locale/zh_CN.mo");
        system_read_file(path, SIZE_MAX, &chinese);
        free(path);
    }
    use_chinese = wanted && word_at(0) == mo_magic;
    return use_chinese == wanted;
}

const char *translate(const char *message)
{
    return string_or(look_up(message), message);
}

const char *translate_plural(const char *one, const char *many, int count)
{
    /* Chinese has one form for every count. */
    return string_or(look_up(one), count == 1 ? one : many);
}
