/* Reading the values of options, and the input that subcommands share. */
#include "cli/cli.h"

#include "base/files.h"
#include "formats/encoding.h"
#include "formats/faults.h"

#include <errno.h>
#include <stdarg.h>

Status complain(Status status, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    error_prefix(&error, "boxman");
    fflush(stdout);
    fprintf(stderr, "%s\n", error.message);
    return status;
}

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
    for (int i = 0; given && *choice; i++) {
        size_t length = strcspn(choice, "|");
        if (strlen(given) == length && strncmp(given, choice, length) == 0) {
            *index = i;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    return !given || malformed(call, option, choices);
}

bool option_seconds(const Call *call, double *seconds)
{
    const char *given = call->options[OPTION_TIME_LIMIT];
    char *end = NULL;
    if (given)
        *seconds = strtod(given, &end);
    return !given || (!*end && *seconds > 0) ||
           malformed(call, OPTION_TIME_LIMIT, "a number of seconds above 0");
}

bool option_seed(const Call *call, uint64_t *seed)
{
    const char *given = call->options[OPTION_SEED];
    char *end = NULL;
    errno = 0;
    if (given)
        *seed = strtoull(given, &end, 10);
    return !given || (*given && !*end && !errno) || malformed(call, OPTION_SEED, "a whole number");
}

bool option_moves(const Call *call, char **letters)
{
    const char *given = call->options[OPTION_MOVES];
    if (!given)
        return true;
    Text notation = {0};
    Error error;
    bool read = true;
    if (!string_equals(given, "-"))
        text_add(&notation, given);
    else if (string_equals(call->words[0], "-"))
        read = error_set(&error, "standard input cannot hold both the file and the moves");
    else
        read = file_read("-", &notation, &error);
    encoding_normalize(&notation);
    *letters = read ? moves_parse(text_string(&notation), NULL, &error) : NULL;
    text_free(&notation);
    return *letters || !complain(STATUS_WRONG, "--moves: %s", error.message);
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

Collection *load_levels(const Call *call, Range *range)
{
    const char *wanted = call->options[OPTION_LEVEL];
    int first = 1, last = 0;
    if (wanted && !parse_range(wanted, &first, &last) &&
        !malformed(call, OPTION_LEVEL, "a level's number, or a range such as 3-7"))
        return NULL;
    Error error;
    Collection *collection = collection_load(call->words[0], &error);
    if (!collection) {
        complain(STATUS_WRONG, "%s", error.message);
        return NULL;
    }
    int count = collection->entries.count;
    if (first < 1 || last > count) {
        complain(STATUS_WRONG, "%s: there is no level %d; it has levels 1 to %d", call->words[0],
                 first < 1 ? first : last, count);
        collection_free(collection);
        return NULL;
    }
    *range = (Range){first - 1, (wanted ? last : count) - 1};
    return collection;
}

bool position_after_moves(const SokLevel *level, char *letters, SokPosition *position)
{
    *position = sok_position_copy(&level->start);
    for (int i = 0; letters && letters[i]; i++) {
        SokDirection direction = sok_move_direction(letters[i]);
        SokStep step = sok_position_step(position, direction);
        if (step == SOK_STEP_BLOCKED) {
            sok_position_free(position);
            return !complain(STATUS_NO, "--moves: move %d (%c) is blocked", i + 1, letters[i]);
        }
        letters[i] = sok_move_letter(direction, step);
    }
    return true;
}

SokLevel *level_or_complain(const Call *call, const Collection *collection, int index)
{
    Error error;
    SokLevel *level = entry_level(&collection->entries.items[index], &error);
    if (!level)
        complain(STATUS_NO, "%s: level %d: %s", call->words[0], index + 1, error.message);
    return level;
}
