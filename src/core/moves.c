#include "core/moves.h"

#include "core/run_length.h"

#include <ctype.h>

static bool strip_blanks(const char *notation, Text *coded, Error *error)
{
    for (const char *c = notation; *c; c++) {
        if (*c == '[' || *c == ']')
            return error_set(error, _("this is a reverse-mode game, which cannot be played"));
        if (*c == '{' || *c == '}')
            return error_set(error, _("this game changes player, and cannot be played"));
        if (strchr("lurdLURD0123456789()*", *c))
            text_add_char(coded, *c);
        else if (!isspace((unsigned char)*c))
            return error_set(error, _("character %d is not a move: use l, u, r and d"),
                             (int)(c - notation) + 1);
    }
    return true;
}

static bool expand(Slice coded, Text *plain, Error *error)
{
    size_t limit = SOK_MOVES_LIMIT + (size_t)slice_has_any(coded, "*");
    switch (run_length_expand(coded, limit, plain)) {
    case EXPANSION_TOO_LONG:
        return error_set(error, _("the moves are past the limit of 10 million"));
    case EXPANSION_TOO_DEEP:
        return error_set(error, _("groups are nested past the limit of %d"),
                         RUN_LENGTH_DEPTH_LIMIT);
    case EXPANSION_MALFORMED:
        return error_set(error, _("a count or a bracket in the moves has nothing to go with"));
    default:
        return true;
    }
}

char *sok_moves_parse(const char *notation, int *current, Error *error)
{
    size_t bare = strspn(notation, "lurdLURD");
    if (!notation[bare] && bare <= SOK_MOVES_LIMIT) { /* as nearly all are, and much quicker */
        if (current)
            *current = (int)bare;
        return string_copy(notation);
    }
    Text coded = {0}, plain = {0};
    bool parsed =
        strip_blanks(notation, &coded, error) && expand(slice_of(coded.data), &plain, error);
    text_free(&coded);
    if (!parsed) {
        text_free(&plain);
        return NULL;
    }
    int count = 0, mark = -1;
    for (size_t i = 0; i < plain.length; i++) {
        if (plain.data[i] == '*')
            mark = count;
        else
            plain.data[count++] = plain.data[i];
    }
    text_truncate(&plain, (size_t)count);
    if (current)
        *current = mark < 0 ? count : mark;
    return text_take(&plain);
}

SokOutcome sok_moves_replay(const SokPosition *start, char *letters)
{
    SokPosition position = sok_position_copy(start);
    SokOutcome outcome = {SOK_VERDICT_UNSOLVED, 0, 0};
    for (char *letter = letters; *letter; letter++) {
        SokDirection direction = sok_move_direction(*letter);
        SokStep step = sok_position_step(&position, direction);
        if (step == SOK_STEP_BLOCKED) {
            outcome.verdict = SOK_VERDICT_ILLEGAL;
            break;
        }
        *letter = sok_move_letter(direction, step);
        outcome.moves++;
        outcome.pushes += step == SOK_STEP_PUSH;
    }
    if (outcome.verdict != SOK_VERDICT_ILLEGAL && sok_position_is_solved(&position, outcome.pushes))
        outcome.verdict = SOK_VERDICT_SOLVED;
    sok_position_free(&position);
    return outcome;
}
