/* Moves may stand behind any key or mark, so a line is searched for its longest run of them. That
 * finds words too. The proof is to play them: chance letters do not solve a level. */
#include "formats/text/game_owner.h"

#include "core/run_length.h"
#include "formats/model/saved_moves.h"

/* A few counts can stand for millions of moves, and a file could hold a million such lines. */
static bool is_cheap_to_replay(const char *moves)
{
    enum { MOST_GROWTH = 200 };
    if (!strpbrk(moves, "0123456789"))
        return true;
    Text coded = {0}, plain = {0};
    for (const char *c = moves; *c; c++)
        if (*c != ' ' && *c != '\t')
            text_add_char(&coded, *c);
    bool cheap =
        run_length_expand(text_slice(&coded), MOST_GROWTH * coded.length, &plain) == EXPANDED;
    text_free(&coded);
    text_free(&plain);
    return cheap;
}

bool game_owner_is_solved_by(GameOwner *owner, const char *moves)
{
    if (!owner->entry || owner->entry->error || !is_cheap_to_replay(moves))
        return false;
    if (!owner->start.grid.cells)
        owner->start = sok_position_from_text(owner->entry->board);
    char *solution = saved_moves_solution(moves, &owner->start);
    bool solved = solution != NULL;
    free(solution);
    return solved;
}

static Slice between(const char *start, const char *end)
{
    return (Slice){start, (size_t)(end - start)};
}

/* A key may be spelled with the same four letters, as in `"lurd": "rR"`. */
static bool follows_key(Slice rest)
{
    while (rest.length && strchr(" \t\"'", rest.data[0]))
        rest = slice_from(rest, 1);
    return rest.length && strchr(":=", rest.data[0]);
}

static Slice longest_run_of_moves(Slice line)
{
    Slice longest = {line.data, 0}, run = longest;
    for (Slice rest = line, word; line_next_word(&rest, &word);) {
        if (!line_is_moves(word) || follows_key(rest))
            continue;
        bool runs_on =
            run.length && slice_has_only(between(run.data + run.length, word.data), " \t");
        run = between(runs_on ? run.data : word.data, word.data + word.length);
        if (run.length > longest.length)
            longest = run;
    }
    return longest;
}

bool moves_find_in_line(Slice line, MovesInLine *found)
{
    enum { LONGER_THAN_A_WORD = 8 };
    Slice moves = longest_run_of_moves(line);
    if (!moves.length)
        return false;
    *found = (MovesInLine){.before = between(line.data, moves.data),
                           .moves = moves,
                           .after = between(moves.data + moves.length, line.data + line.length)};
    bool in_prose = line_has_text(found->after) ||
                    (line_has_text(found->before) && !slice_has_any(found->before, ":=.,>"));
    return !in_prose || moves.length >= LONGER_THAN_A_WORD;
}

char *moves_join_wrapped(Slice first, Lines *lines)
{
    Text moves = {0};
    text_add_bytes(&moves, first.data, first.length);
    Slice line;
    for (Lines ahead = *lines; lines_next(&ahead, &line); *lines = ahead) {
        MovesInLine next = {.moves = line};
        bool bare = line_is_moves(line);
        if (!bare && (line_is_hidden(line) || !moves_find_in_line(line, &next) ||
                      line_has_text(next.before) || line_has_text(next.after)))
            break;
        text_add_bytes(&moves, next.moves.data, next.moves.length);
    }
    return text_take(&moves);
}
