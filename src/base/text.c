#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>

static char *make_room(Text *text, size_t extra)
{
    if (!text->data || text->length + extra >= text->capacity) {
        text->capacity = MAX(text->length + extra + 1, text->capacity + text->capacity / 2 + 16);
        text->data = alloc_resize(text->data, text->capacity);
    }
    char *room = text->data + text->length;
    text->length += extra;
    text->data[text->length] = '\0';
    return room;
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    if (length)
        memcpy(make_room(text, length), bytes, length);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char c)
{
    *make_room(text, 1) = c;
}

static void add_formatted(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length > 0)
        vsnprintf(make_room(text, (size_t)length), (size_t)length + 1, format, arguments);
}

void text_add_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

Slice text_slice(const Text *text)
{
    return (Slice){.data = text_string(text), .length = text->length};
}

char *text_take(Text *text)
{
    char *string = alloc_resize(text->data, text->length + 1);
    string[text->length] = '\0';
    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

Slice slice_of(const char *string)
{
    return string ? (Slice){.data = string, .length = strlen(string)} : (Slice){.data = ""};
}

Slice slice_from(Slice slice, size_t start)
{
    start = MIN(start, slice.length);
    return (Slice){slice.data + start, slice.length - start};
}

Slice slice_until(Slice slice, const char *end)
{
    return (Slice){slice.data, (size_t)(end - slice.data)};
}

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c;
}

Slice slice_trim_end(Slice slice)
{
    while (slice.length && is_blank(slice.data[slice.length - 1]))
        slice.length--;
    return slice;
}

Slice slice_trim(Slice slice)
{
    while (slice.length && is_blank(slice.data[0]))
        slice = slice_from(slice, 1);
    return slice_trim_end(slice);
}

bool slice_split(Slice slice, char separator, Slice *before, Slice *after)
{
    const char *found = memchr(slice.data, separator, slice.length);
    *before = found ? slice_until(slice, found) : slice;
    *after = slice_from(slice, before->length + 1);
    return found;
}

bool slice_next_line(Slice *rest, Slice *line)
{
    if (!rest->length)
        return false;
    slice_split(*rest, '\n', line, rest);
    return true;
}

bool slice_starts_with_nocase(Slice slice, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == slice.length || lower(slice.data[i]) != lower(prefix[i]))
            return false;
    return true;
}

bool slice_has_any(Slice slice, const char *characters)
{
    for (; *characters; characters++)
        if (memchr(slice.data, *characters, slice.length))
            return true;
    return false;
}

bool slice_has_only(Slice slice, const char *characters)
{
    bool allowed[UINT8_MAX + 1] = {false};
    for (; *characters; characters++)
        allowed[(unsigned char)*characters] = true;
    for (size_t i = 0; i < slice.length; i++)
        if (!allowed[(unsigned char)slice.data[i]])
            return false;
    return true;
}

int slice_count(Slice slice, char c)
{
    int count = 0;
    for (size_t i = 0; i < slice.length; i++)
        count += slice.data[i] == c;
    return count;
}

bool slices_equal(Slice a, Slice b)
{
    return a.length == b.length && (!a.length || memcmp(a.data, b.data, a.length) == 0);
}

char *slice_copy(Slice slice)
{
    char *copy = NEW_ARRAY(char, slice.length + 1);
    memcpy(copy, slice.data, slice.length);
    return copy;
}

char *string_copy(const char *string)
{
    return string ? slice_copy(slice_of(string)) : NULL;
}

char *string_format(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text_take(&text);
}

Label label(const char *format, ...)
{
    Label made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void string_take(char **owner, char *value)
{
    free(*owner);
    *owner = value;
}

void string_set(char **owner, const char *value)
{
    string_take(owner, string_copy(value));
}

bool string_is_empty(const char *string)
{
    return !string || !*string;
}

const char *string_or(const char *string, const char *fallback)
{
    return string_is_empty(string) ? fallback : string;
}

bool string_equals(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

bool string_equals_nocase(const char *a, const char *b)
{
    return strlen(a) == strlen(b) && slice_starts_with_nocase(slice_of(a), b);
}

bool string_to_int(const char *string, int low, int high, int *value)
{
    char *end;
    errno = 0;
    long parsed = strtol(string, &end, 10);
    if (errno || end == string || *end || parsed < low || parsed > high)
        return false;
    *value = (int)parsed;
    return true;
}

uint64_t string_hash(const char *string)
{
    uint64_t hash = 0xcbf29ce484222325U; /* FNV-1a */
    for (; *string; string++)
        hash = (hash ^ (unsigned char)*string) * 0x100000001b3U;
    return hash;
}

int string_compare_naturally(const char *whole_a, const char *whole_b)
{
    const char *a = whole_a, *b = whole_b;
    while (*a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            char *end_a, *end_b;
            unsigned long long x = strtoull(a, &end_a, 10), y = strtoull(b, &end_b, 10);
            if (x != y)
                return x < y ? -1 : 1;
            a = end_a;
            b = end_b;
        } else if (lower(*a) == lower(*b)) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return lower(*a) != lower(*b) ? lower(*a) - lower(*b) : strcmp(whole_a, whole_b);
}

static int compare_naturally(const void *a, const void *b)
{
    return string_compare_naturally(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    ARRAY_SORT(strings, compare_naturally);
}

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->items[i]);
    ARRAY_FREE(strings);
}
