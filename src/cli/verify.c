#include "cli/verify.h"

#include "cli/complain.h"
#include "cli/json.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "formats/faults.h"

#include <stdio.h>

static const char *const verdict_names[] = {"solved", "unsolved", "illegal"};

static bool is_better(SokOutcome a, SokOutcome b)
{
    if (a.verdict != b.verdict)
        return a.verdict < b.verdict;
    return a.moves != b.moves ? a.moves < b.moves : a.pushes < b.pushes;
}

/* The best of the level's stored games. The others are complained of if they are illegal. */
static SokOutcome replay_stored(const Call *call, const Entry *entry, int index,
                                const SokLevel *level)
{
    SokOutcome best = {.verdict = SOK_VERDICT_UNSOLVED};
    bool any = false;
    for (int i = 0; i < entry->games.count; i++) {
        const SavedGame *game = &entry->games.items[i];
        Error error;
        char *letters = moves_parse(game->moves, NULL, &error);
        SokOutcome outcome = letters ? sok_moves_replay(&level->start, letters)
                                     : (SokOutcome){.verdict = SOK_VERDICT_ILLEGAL};
        if (letters && outcome.verdict == SOK_VERDICT_ILLEGAL)
            error_set(&error, "move %d (%c) is blocked", outcome.moves + 1, letters[outcome.moves]);
        if (game->line && outcome.verdict == SOK_VERDICT_ILLEGAL)
            error_set(&error, "line %d: %s", game->line, error.message);
        if (outcome.verdict == SOK_VERDICT_ILLEGAL)
            complain(STATUS_NO, "%s: level %d: %s", call->words[0], index + 1, error.message);
        if (!any || is_better(outcome, best))
            best = outcome;
        any = true;
        free(letters);
    }
    if (!any)
        complain(STATUS_NO, "%s: level %d has no stored solution", call->words[0], index + 1);
    return best;
}

static SokOutcome verify(const Call *call, const Collection *collection, int index, char *letters)
{
    SokLevel *level = level_or_complain(call, collection, index);
    if (!level)
        return (SokOutcome){.verdict = SOK_VERDICT_ILLEGAL};
    SokOutcome outcome = letters
                             ? sok_moves_replay(&level->start, letters)
                             : replay_stored(call, &collection->entries.items[index], index, level);
    if (letters && outcome.verdict == SOK_VERDICT_ILLEGAL)
        complain(STATUS_NO, "move %d (%c) is blocked", outcome.moves + 1, letters[outcome.moves]);
    sok_level_free(level);
    return outcome;
}

static void print_outcome(const Call *call, int index, SokOutcome outcome)
{
    if (!call->options[OPTION_JSON]) {
        printf("level %d: %s, %d moves, %d pushes\n", index + 1, verdict_names[outcome.verdict],
               outcome.moves, outcome.pushes);
        return;
    }
    cJSON *object = json_for_level(index);
    json_add_text(object, "status", verdict_names[outcome.verdict]);
    json_add_int(object, "moves", outcome.moves);
    json_add_int(object, "pushes", outcome.pushes);
    json_print(object);
}

Status command_verify(const Call *call)
{
    char *letters = NULL;
    if (!option_moves(call, &letters))
        return STATUS_WRONG;
    Range range;
    Collection *collection = load_levels(call, &range);
    if (!collection) {
        free(letters);
        return STATUS_WRONG;
    }
    if (letters && !call->options[OPTION_LEVEL])
        range.last = range.first;
    Status status = STATUS_DONE;
    for (int i = range.first; i <= range.last; i++) {
        SokOutcome outcome = verify(call, collection, i, letters);
        print_outcome(call, i, outcome);
        if (outcome.verdict != SOK_VERDICT_SOLVED)
            status = STATUS_NO;
    }
    collection_free(collection);
    free(letters);
    return status;
}
