/* Strings: a growable one, a borrowed slice, and the helpers that libc lacks. All are UTF-8. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#if defined __MINGW32__ /* where plain "printf" means Microsoft's, which has no %zu */
#define PRINTF_LIKE(index) __attribute__((format(__MINGW_PRINTF_FORMAT, index, (index) + 1)))
#elif defined __GNUC__
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

/* Owns its bytes and keeps them NUL-terminated. A zeroed Text is empty. */
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

typedef struct {
    const char *data;
    size_t length;
} Slice;

/* Text for one use, as in show(label("%d", count).text). It is cut short if it is too long. */
typedef struct {
    char text[400];
} Label;

typedef ARRAY(char *) Strings;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_add_char(Text *text, char c);
void text_add_format(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_truncate(Text *text, size_t length);
const char *text_string(const Text *text);
Slice text_slice(const Text *text);
char *text_take(Text *text); /* the caller frees the result; text is left empty */
void text_free(Text *text);

Slice slice_of(const char *string);
Slice slice_from(Slice slice, size_t start);
Slice slice_until(Slice slice, const char *end); /* which points into it */
Slice slice_trim(Slice slice);
Slice slice_trim_end(Slice slice);
/* At the first separator. If there is none it returns false, and all of the slice is `before`. */
bool slice_split(Slice slice, char separator, Slice *before, Slice *after);
bool slice_next_line(Slice *rest, Slice *line);
bool slice_starts_with_nocase(Slice slice, const char *prefix); /* in any ASCII letter case */
bool slice_has_any(Slice slice, const char *characters);
bool slice_has_only(Slice slice, const char *characters);
int slice_count(Slice slice, char c);
bool slices_equal(Slice a, Slice b);
char *slice_copy(Slice slice);

char *string_copy(const char *string); /* NULL gives NULL */
char *string_format(const char *format, ...) PRINTF_LIKE(1);
void string_set(char **owner, const char *value);
void string_take(char **owner, char *value);
bool string_is_empty(const char *string);                        /* NULL or "" */
bool string_equals(const char *a, const char *b);                /* NULL equals "" */
const char *string_or(const char *string, const char *fallback); /* fallback if it is empty */
bool string_equals_nocase(const char *a, const char *b);
bool string_to_int(const char *string, int low, int high, int *value);
uint64_t string_hash(const char *string);
int string_compare_naturally(const char *a, const char *b); /* "2" comes before "10" */

Label label(const char *format, ...) PRINTF_LIKE(1);

void strings_sort(Strings *strings); /* naturally */
void strings_free(Strings *strings);
