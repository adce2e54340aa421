#include "base/catalogue.h"

#include "base/system.h"

/* A .mo file begins with these words. Each table holds a length and an offset for every message,
 * in the sorted order of the originals. */
enum { MO_MAGIC = 0, MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ENTRY = 8 };
enum { LARGEST_FILE = 16 << 20 };
static const uint32_t mo_magic = 0x950412DE;

/* The table gives a form for 0 to 199. Beyond that a rule looks only at the last two digits, but
 * for the few that single out round thousands or millions, which then count as round hundreds. */
enum { PLURAL_PERIOD = 100 };

struct Catalogue {
    Text bytes;
};

static size_t word_at(const Catalogue *catalogue, size_t offset)
{
    uint32_t word = 0;
    if (offset + sizeof word <= catalogue->bytes.length)
        memcpy(&word, catalogue->bytes.data + offset, sizeof word);
    return word;
}

static Slice string_at(const Catalogue *catalogue, size_t table, size_t index)
{
    size_t entry = word_at(catalogue, table) + index * MO_ENTRY;
    Slice file = {.data = catalogue->bytes.data, .length = catalogue->bytes.length};
    Slice string = slice_from(file, word_at(catalogue, entry + sizeof(uint32_t)));
    string.length = MIN(string.length, word_at(catalogue, entry));
    return string;
}

/* All the forms of a translation, with a NUL after each. Empty if there is none. */
static Slice look_up(const Catalogue *catalogue, const char *message)
{
    size_t low = 0, high = word_at(catalogue, MO_COUNT);
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = strcmp(message, string_at(catalogue, MO_ORIGINALS, middle).data);
        if (order == 0)
            return string_at(catalogue, MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return slice_of("");
}

/* The last translation ends the file. Half a format string must not reach printf. */
static bool is_whole(const Catalogue *catalogue)
{
    size_t count = word_at(catalogue, MO_COUNT);
    if (word_at(catalogue, MO_MAGIC) != mo_magic || count == 0)
        return false;
    size_t entry = word_at(catalogue, MO_TRANSLATIONS) + (count - 1) * MO_ENTRY;
    size_t length = word_at(catalogue, entry), start = word_at(catalogue, entry + sizeof(uint32_t));
    return start > entry && start + length < catalogue->bytes.length;
}

Catalogue *catalogue_read(const char *path)
{
    Catalogue *catalogue = NEW(Catalogue);
    bool read = system_read_file(path, LARGEST_FILE, &catalogue->bytes);
    if (read && is_whole(catalogue))
        return catalogue;
    catalogue_free(catalogue);
    return NULL;
}

void catalogue_free(Catalogue *catalogue)
{
    text_free(&catalogue->bytes);
    free(catalogue);
}

const char *catalogue_find(const Catalogue *catalogue, const char *message)
{
    if (!*message) /* its translation is the header */
        return NULL;
    return string_or(look_up(catalogue, message).data, NULL);
}

static int plural_form(const Catalogue *catalogue, int count)
{
    Slice table = look_up(catalogue, "Plural-Table");
    size_t place = (size_t)llabs(count);
    if (place >= PLURAL_PERIOD)
        place = PLURAL_PERIOD + place % PLURAL_PERIOD;
    return place < table.length ? table.data[place] - '0' : 0;
}

const char *catalogue_find_plural(const Catalogue *catalogue, const char *one, int count)
{
    Slice forms = look_up(catalogue, one);
    for (int form = plural_form(catalogue, count); form > 0; form--)
        forms = slice_from(forms, strlen(forms.data) + 1);
    return string_or(forms.data, NULL);
}

char *catalogue_header(const Catalogue *catalogue, const char *field)
{
    for (Slice rest = look_up(catalogue, ""), line; slice_next_line(&rest, &line);) {
        Slice after = slice_from(line, strlen(field));
        if (slice_starts_with_nocase(line, field) && slice_starts_with_nocase(after, ":"))
            return slice_copy(slice_trim(slice_from(after, 1)));
    }
    return NULL;
}
