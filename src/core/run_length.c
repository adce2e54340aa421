#include "core/run_length.h"

/* Makes the end of out, from start on, stand there `times` times. */
static bool repeat_tail(Text *out, size_t start, size_t times, size_t limit)
{
    size_t length = out->length - start;
    if (length && (start > limit || times > (limit - start) / length))
        return false;

    if (times < 2 || !length)
        return true;
    char *unit = alloc_copy(out->data + start, length);
    for (size_t i = 1; i < times; i++)
        text_add_bytes(out, unit, length);
    free(unit);
    return true;
}

Expansion run_length_expand(Slice coded, size_t limit, Text *out)
{
    struct {
        size_t start, times;
    } groups[RUN_LENGTH_DEPTH_LIMIT];
    int depth = 0;
    size_t count = 0;
    bool counted = false;
    for (size_t i = 0; i < coded.length; i++) {
        char c = coded.data[i];
        if (c >= '0' && c <= '9') {
            count = MIN(count * 10 + (size_t)(c - '0'), limit + 1);
            counted = true;
            continue;
        }
        size_t times = counted ? count : 1;
        if (times == 0 || (c == ')' && (counted || depth == 0)))
            return EXPANSION_MALFORMED;
        if (c == '(') {
            if (depth == RUN_LENGTH_DEPTH_LIMIT)
                return EXPANSION_TOO_DEEP;
            groups[depth].start = out->length;
            groups[depth].times = times;
            depth++;
        } else if (c == ')') {
            depth--;
            if (!repeat_tail(out, groups[depth].start, groups[depth].times, limit))
                return EXPANSION_TOO_LONG;
        } else {
            text_add_char(out, c);
            if (!repeat_tail(out, out->length - 1, times, limit))
                return EXPANSION_TOO_LONG;
        }
        count = 0;
        counted = false;
    }
    return counted || depth ? EXPANSION_MALFORMED : EXPANDED;
}

void run_length_encode(Slice plain, Text *out)
{
    for (size_t i = 0; i < plain.length;) {
        size_t run = 1;
        while (i + run < plain.length && plain.data[i + run] == plain.data[i])
            run++;
        if (run > 1)
            text_add_format(out, "%zu", run);
        text_add_char(out, plain.data[i]);
        i += run;
    }
}
