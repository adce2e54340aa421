#include "cli/options.h"

#include "base/files.h"
#include "base/languages.h"
#include "cli/arguments.h"
#include "cli/complain.h"
#include "formats/bytes/encoding.h"
#include "formats/legend/legend.h"
#include "formats/model/faults.h"
#include "solver/coach/losing_push.h"

#include <errno.h>

static bool malformed(const Call *call, Option option, const char *wanted)
{
    complain(STATUS_WRONG, "%s takes %s, not \"%s\"", option_name(option), wanted,
             call->options[option]);
    return false;
}

bool option_int(const Call *call, Option option, int low, int high, int *value)
{
    if (!call->options[option] || string_to_int(call->options[option], low, high, value))
        return true;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a number from %d to %d", low, high);
    return malformed(call, option, wanted);
}

bool option_choice(const Call *call, Option option, const char *choices, int *index)
{
    const char *given = call->options[option], *choice = choices;
    if (!given)
        return true;
    for (int i = 0; *choice; i++) {
        size_t length = strcspn(choice, "|");
        if (strlen(given) == length && strncmp(given, choice, length) == 0) {
            *index = i;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    return malformed(call, option, choices);
}

bool option_seconds(const Call *call, double *seconds)
{
    const char *given = call->options[OPTION_TIME_LIMIT];
    if (!given)
        return true;
    char *end;
    *seconds = strtod(given, &end);
    if (!*end && *seconds > 0)
        return true;
    return malformed(call, OPTION_TIME_LIMIT, "a number of seconds above 0");
}

bool option_seed(const Call *call, uint64_t *seed)
{
    const char *given = call->options[OPTION_SEED];
    if (!given)
        return true;
    char *end;
    errno = 0;
    *seed = strtoull(given, &end, 10);
    if (*given && !*end && !errno)
        return true;
    return malformed(call, OPTION_SEED, "a whole number");
}

/* What --moves gives, or NULL if that cannot be read. */
static char *moves_notation(const Call *call, Error *error)
{
    const char *given = call->options[OPTION_MOVES];
    Text notation = {0};
    bool read = true;
    if (!string_equals(given, "-"))
        text_add(&notation, given);
    else if (string_equals(call->words[0], "-"))
        read = error_set(error, "standard input cannot hold both the file and the moves");
    else
        read = file_read("-", &notation, error);
    encoding_normalize(&notation);
    if (read)
        return text_take(&notation);
    text_free(&notation);
    return NULL;
}

bool option_moves(const Call *call, char **letters)
{
    if (!call->options[OPTION_MOVES])
        return true;
    Error error;
    char *notation = moves_notation(call, &error);
    *letters = notation ? moves_parse(notation, NULL, &error) : NULL;
    free(notation);
    if (!*letters)
        complain(STATUS_WRONG, "--moves: %s", error.message);
    return *letters != NULL;
}

bool option_moves_either_way(const Call *call, SavedMoves *moves)
{
    if (!call->options[OPTION_MOVES])
        return true;
    Error error;
    char *notation = moves_notation(call, &error);
    bool parsed = notation && saved_moves_parse(notation, moves, &error);
    free(notation);
    if (!parsed)
        complain(STATUS_WRONG, "--moves: %s", error.message);
    return parsed;
}

static bool parse_range(const char *given, int *first, int *last)
{
    char *copy = string_copy(given), *dash = *copy ? strchr(copy + 1, '-') : NULL;
    if (dash)
        *dash = '\0';
    bool parsed = string_to_int(copy, INT32_MIN, INT32_MAX, first) &&
                  string_to_int(dash ? dash + 1 : copy, *first, INT32_MAX, last);
    free(copy);
    return parsed;
}

bool option_level_range(const Call *call, int *first, int *last)
{
    const char *given = call->options[OPTION_LEVEL];
    if (!given || parse_range(given, first, last))
        return true;
    return malformed(call, OPTION_LEVEL, "a level's number, or a range such as 3-7");
}

bool option_read_options(const Call *call, ReadOptions *read_options)
{
    const char *given = call->options[OPTION_ENCODING];
    *read_options = (ReadOptions){
        .encoding = given, .legend = call->options[OPTION_LEGEND], .is_lost = start_is_surely_lost};
    if (read_options->legend && !legend_parse(read_options->legend, &(Legend){0}, NULL))
        return malformed(call, OPTION_LEGEND,
                         "SYMBOL=CELL,… with each symbol once, and cells from # - . $ * @ +");
    if (!given || encoding_is_known(given))
        return true;
    return malformed(call, OPTION_ENCODING, "a name from `iconv -l`, such as GBK or WINDOWS-1251");
}

char *language_choices(void)
{
    const Languages *languages = languages_all();
    Text codes = {0};
    for (int i = 0; i < languages->count; i++)
        text_add_format(&codes, "%s%s", i ? "|" : "", languages->items[i].code);
    return text_take(&codes);
}
