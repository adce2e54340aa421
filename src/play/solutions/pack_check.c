#include "play/solutions/pack_check.h"

#include "base/system.h"
#include "base/translate.h"
#include "play/solutions/par_search.h"
#include "solver/coach/losing_push.h"

typedef enum { UNPLAYABLE, UNWINNABLE, UNDECIDED, WINNABLE } LevelVerdict;

enum { MOST_NAMED = 12 };
static const double seconds_for_verdicts = 5, seconds_for_pars = 5, seconds_for_a_par = 0.3;

/* A level gets at most half of the time that is left, so a hard one does not starve the rest. */
static LevelVerdict judge(Entry *entry, double deadline, const atomic_bool *cancel)
{
    SokLevel *level = entry_level(entry, NULL);
    if (!level)
        return UNPLAYABLE;
    char *stored = entry_solution(entry, level);
    SolveStatus status = stored ? SOLVE_SOLVED : SOLVE_TIMEOUT;
    if (!stored && start_is_surely_lost(&level->start))
        status = SOLVE_UNSOLVABLE;
    else if (!stored && system_seconds() < deadline)
        status = par_search_for(entry, level, ANY_SOLUTION,
                                limits_time_share((Limits){.cancel = cancel}, deadline, 0.5));
    free(stored);
    sok_level_free(level);
    if (status == SOLVE_SOLVED)
        return WINNABLE;
    return status == SOLVE_UNSOLVABLE ? UNWINNABLE : UNDECIDED;
}

static Label warning_text(LevelVerdict verdict, int count, const char *numbers)
{
    if (verdict == UNPLAYABLE)
        return label(
            translate_plural("Level %s cannot be played.", "Levels %s cannot be played.", count),
            numbers);
    if (verdict == UNWINNABLE)
        return label(translate_plural("Level %s cannot be won.", "Levels %s cannot be won.", count),
                     numbers);
    return label(translate_plural("Level %s has no known solution.",
                                  "Levels %s have no known solution.", count),
                 numbers);
}

static void add_warning(Text *warnings, const LevelVerdict *verdicts, int count,
                        LevelVerdict wanted)
{
    Text numbers = {0};
    int found = 0;
    for (int i = 0; i < count && found <= MOST_NAMED; i++) {
        if (verdicts[i] != wanted)
            continue;
        if (found == MOST_NAMED)
            text_add(&numbers, "…");
        else
            text_add_format(&numbers, "%s%d", found ? ", " : "", i + 1);
        found++;
    }
    if (found)
        text_add_format(warnings, "%s%s", warnings->length ? "\n" : "",
                        warning_text(wanted, found, numbers.data).text);
    text_free(&numbers);
}

char *pack_check(Collection *levels, const atomic_bool *cancel)
{
    int count = levels->entries.count;
    LevelVerdict *verdicts = NEW_ARRAY(LevelVerdict, count);
    double deadline = system_seconds() + seconds_for_verdicts;
    for (int i = 0; i < count && !*cancel; i++)
        verdicts[i] = judge(&levels->entries.items[i], deadline, cancel);
    deadline = system_seconds() + seconds_for_pars;
    for (int i = 0; i < count && system_seconds() < deadline && !*cancel; i++)
        if (verdicts[i] == WINNABLE)
            par_search(&levels->entries.items[i],
                       (Limits){.seconds = seconds_for_a_par, .cancel = cancel});
    Text warnings = {0};
    for (LevelVerdict verdict = UNPLAYABLE; verdict < WINNABLE; verdict++)
        add_warning(&warnings, verdicts, count, verdict);
    free(verdicts);
    return warnings.data;
}
