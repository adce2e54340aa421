#include "formats/text/pasted_moves.h"

#include "formats/bytes/encoding.h"
#include "formats/text/lines.h"

/* Wrapping may leave a line with nothing but a count or a bracket. */
static bool is_notation(Slice line)
{
    return line_is_moves(line) || slice_has_only(line, "0123456789()[]{}* \t");
}

/* "LURD" names the notation, and is also four pushes: it is a caption only above more. */
static bool is_caption(Slice line, Slice below)
{
    if (line.length == strlen("LURD") && strncmp(line.data, "LURD", line.length) == 0)
        return slice_has_any(below, "lurdLURD");
    return line_names_a_game(line) && !line_is_moves(line);
}

/* The moves that follow a caption on its own line, as in "Solution: rrU". */
static Slice moves_after_caption(Slice line)
{
    Slice caption, rest;
    slice_split(line, ':', &caption, &rest);
    return line_is_moves(rest) ? slice_trim(rest) : slice_of("");
}

char *pasted_moves(const char *text)
{
    Text clean = {0}, moves = {0};
    text_add(&clean, text);
    encoding_normalize(&clean);
    Lines lines = {.rest = slice_of(clean.data), .number = 1};
    bool only_moves = true;
    for (Slice line; only_moves && lines_next(&lines, &line);) {
        if (!moves.length && is_caption(line, lines.rest))
            line = moves_after_caption(line);
        only_moves = !line.length || is_notation(line);
        text_add_bytes(&moves, line.data, line.length);
    }
    text_free(&clean);
    if (only_moves && line_is_moves(slice_of(moves.data)))
        return text_take(&moves);
    text_free(&moves);
    return NULL;
}
