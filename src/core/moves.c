#include "core/moves.h"

#include "base/text.h"
#include "core/cells.h"
#include "core/run_length.h"

#include <ctype.h>

static SokFault strip_blanks(const char *notation, Text *coded)
{
    for (const char *c = notation; *c; c++) {
        if (*c == '[' || *c == ']')
            return (SokFault){.code = SOK_FAULT_REVERSE_GAME};
        if (*c == '{' || *c == '}')
            return (SokFault){.code = SOK_FAULT_PLAYER_CHANGE};
        if (strchr("lurdLURD0123456789()*", *c))
            text_add_char(coded, *c);
        else if (!isspace((unsigned char)*c))
            return (SokFault){.code = SOK_FAULT_NOT_A_MOVE, .character = (int)(c - notation) + 1};
    }
    return (SokFault){.code = SOK_FAULT_NONE};
}

static SokFault expand(Slice coded, Text *plain)
{
    size_t limit = SOK_MOVES_LIMIT + (size_t)slice_has_any(coded, "*");
    switch (run_length_expand(coded, limit, plain)) {
    case EXPANSION_TOO_LONG:
        return (SokFault){.code = SOK_FAULT_TOO_MANY_MOVES, .limit = SOK_MOVES_LIMIT};
    case EXPANSION_TOO_DEEP:
        return (SokFault){.code = SOK_FAULT_NESTED_TOO_DEEP, .limit = RUN_LENGTH_DEPTH_LIMIT};
    case EXPANSION_MALFORMED:
        return (SokFault){.code = SOK_FAULT_STRAY_COUNT_OR_BRACKET};
    default:
        return (SokFault){.code = SOK_FAULT_NONE};
    }
}

/* Returns the number of letters before the last mark, or of all if there is none. */
static int remove_marks(Text *plain)
{
    int count = 0, mark = -1;
    for (size_t i = 0; i < plain->length; i++) {
        if (plain->data[i] == '*')
            mark = count;
        else
            plain->data[count++] = plain->data[i];
    }
    text_truncate(plain, (size_t)count);
    return mark < 0 ? count : mark;
}

static SokFault decode(const char *notation, Text *letters, int *current)
{
    size_t bare = strspn(notation, "lurdLURD");
    if (!notation[bare] && bare <= SOK_MOVES_LIMIT) { /* as nearly all are, and much quicker */
        text_add_bytes(letters, notation, bare);
        *current = (int)bare;
        return (SokFault){.code = SOK_FAULT_NONE};
    }
    Text coded = {0};
    SokFault fault = strip_blanks(notation, &coded);
    if (fault.code == SOK_FAULT_NONE)
        fault = expand(slice_of(coded.data), letters);
    text_free(&coded);
    *current = remove_marks(letters);
    return fault;
}

char *sok_moves_parse(const char *notation, int *current, SokFault *fault)
{
    Text letters = {0};
    int mark;
    SokFault found = decode(notation, &letters, &mark);
    if (fault)
        *fault = found;
    if (found.code != SOK_FAULT_NONE) {
        text_free(&letters);
        return NULL;
    }
    if (current)
        *current = mark;
    return text_take(&letters);
}

SokOutcome sok_moves_replay(const SokPosition *start, char *letters)
{
    SokPosition position = sok_position_copy(start);
    SokOutcome outcome = {.verdict = SOK_VERDICT_UNSOLVED};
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

/* The box that moves is the one before the player, or in reverse the one behind him. */
void sok_move_redo(SokPosition *position, char letter, bool reverse)
{
    int offset = sok_grid_offset(&position->grid, sok_move_direction(letter));
    int box = position->player + (reverse ? -offset : offset);
    if (sok_move_is_push(letter))
        position->placed += move_box(&position->grid, box, box + offset);
    position->player += offset;
}

void sok_move_undo(SokPosition *position, char letter, bool reverse)
{
    int offset = sok_grid_offset(&position->grid, sok_move_direction(letter));
    int box = position->player + (reverse ? -offset : offset);
    if (sok_move_is_push(letter))
        position->placed += move_box(&position->grid, box, box - offset);
    position->player -= offset;
}
