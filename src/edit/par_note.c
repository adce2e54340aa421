#include "edit/par_note.h"

static const char own_title[] = "Designer's solution";

static SokOutcome outcome_of(const Entry *entry, const char *letters)
{
    SokLevel *level = letters ? entry_level(entry, NULL) : NULL;
    SokOutcome outcome = {.verdict = SOK_VERDICT_ILLEGAL};
    char *copy = string_copy(letters);
    if (level && slice_has_only(slice_of(copy), "lurdLURD"))
        outcome = sok_moves_replay(&level->start, copy);
    free(copy);
    sok_level_free(level);
    return outcome;
}

bool par_note_lower(Entry *entry, Par result)
{
    Par old = par_of(entry), par = result;
    if (old.moves)
        par = (Par){MIN(old.moves, result.moves), MIN(old.pushes, result.pushes)};
    bool lowered = !old.moves || par.moves < old.moves || par.pushes < old.pushes;
    if (lowered)
        entry_set_note(entry, "Par:", label("%d/%d", par.moves, par.pushes).text);
    return lowered;
}

bool par_note_offer(Entry *entry, const char *letters)
{
    SokOutcome run = outcome_of(entry, letters);
    if (run.verdict != SOK_VERDICT_SOLVED || !par_note_lower(entry, (Par){run.moves, run.pushes}))
        return false;
    if (entry_find_game(entry, letters) < 0)
        entry_add_game(entry, "Solution", letters);
    return true;
}

bool par_note_keep_own(Entry *entry, const char *letters)
{
    SokOutcome run = outcome_of(entry, letters);
    if (run.verdict != SOK_VERDICT_SOLVED || entry_find_game(entry, letters) >= 0)
        return false;
    par_note_lower(entry, (Par){run.moves, run.pushes});
    Par par = par_of(entry);
    for (int i = entry->games.count - 1; i >= 0; i--) {
        SavedGame *game = &entry->games.items[i];
        if (!string_equals(game->title, own_title))
            continue;
        SokOutcome old = outcome_of(entry, game->moves);
        bool holds_par = (old.moves == par.moves && run.moves > par.moves) ||
                         (old.pushes == par.pushes && run.pushes > par.pushes);
        if (holds_par)
            continue;
        saved_game_free(game);
        ARRAY_REMOVE(&entry->games, i);
    }
    entry_add_game(entry, own_title, letters);
    return true;
}
