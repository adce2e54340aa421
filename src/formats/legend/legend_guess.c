/* Each way to give the symbols meanings is counted out: one player to a board, as many boxes as
 * goals, and only floor outside the walls. The likeliest are then played, as far as proofs go. */
#include "formats/legend/legend_guess.h"

#include "base/utf8.h"
#include "core/level.h"
#include "core/stuck.h"
#include "formats/legend/unknown_boards.h"

enum { MOST_PLAYED = 48, BOARDS_PLAYED = 3, MOST_SOLVED = 6, MOST_FLOORS = 3 };

typedef struct {
    const UnknownBoards *unknowns;
    char cells[MOST_UNKNOWN_SYMBOLS + 1];
    int likelihood;
} TrialLegend;

typedef ARRAY(TrialLegend) TrialLegends;

static int count_of(const TrialLegend *trial, const UnknownBoard *board, const char *cells)
{
    int count = 0;
    for (int i = 0; i < trial->unknowns->symbol_count; i++)
        count += strchr(cells, trial->cells[i]) ? board->counts[i] : 0;
    return count;
}

/* A file may have a faulty level or two. */
static bool adds_up(const TrialLegend *trial)
{
    int total = trial->unknowns->boards.count, faulty = 0;
    for (int i = 0; i < total && 5 * faulty <= total; i++) {
        const UnknownBoard *board = &trial->unknowns->boards.items[i];
        int boxes = count_of(trial, board, "$");
        faulty +=
            count_of(trial, board, "@+") != 1 || !boxes || boxes != count_of(trial, board, ".+");
    }
    return total && 5 * faulty <= total;
}

static int familiarity(uint32_t symbol, char cell)
{
    static const struct {
        char cell;
        const char *symbols;
    } hints[] = {{'#', "1WwXx"}, {'-', "0"}, {'@', "&PpMmSs"}, {'$', "BbCc*Oo"}, {'.', "GgTtXx"}};
    if (legend_usual_cell(symbol) == cell)
        return 6;
    for (int i = 0; symbol <= INT8_MAX && i < COUNT_OF(hints); i++)
        if (hints[i].cell == cell && strchr(hints[i].symbols, (int)symbol))
            return 3;
    return 0;
}

static int total_of(const UnknownBoards *unknowns, int symbol)
{
    int total = 0;
    for (int board = 0; board < unknowns->boards.count; board++)
        total += unknowns->boards.items[board].counts[symbol];
    return total;
}

static int likelihood_of(const TrialLegend *trial)
{
    const UnknownBoards *unknowns = trial->unknowns;
    int likelihood = 0, most_pieces = 0;
    for (int i = 0; i < unknowns->symbol_count; i++) {
        likelihood += familiarity(unknowns->symbols[i], trial->cells[i]);
        likelihood -= trial->cells[i] == '+';
        if (!strchr("#-", trial->cells[i]))
            most_pieces = MAX(most_pieces, total_of(unknowns, i));
    }
    /* Floor is what a level has most of. A rare symbol that adds nothing is a box on a goal. */
    for (int i = 0; i < unknowns->symbol_count; i++)
        if (trial->cells[i] == '-' && !unknowns->outside[i])
            likelihood += total_of(unknowns, i) > most_pieces ? 2 : -2;
    return likelihood;
}

static void try_meanings(TrialLegend trial, int next, TrialLegends *found)
{
    const UnknownBoards *unknowns = trial.unknowns;
    if (next == unknowns->symbol_count) {
        if (!adds_up(&trial))
            return;
        trial.likelihood = likelihood_of(&trial);
        ARRAY_PUSH(found, trial);
        return;
    }
    bool is_floor = unknowns->outside[next] || unknowns->symbols[next] == ' ';
    for (const char *cell = is_floor ? "-" : "-.$*@+"; *cell; cell++) {
        int uses = 0;
        for (int i = 0; i < next; i++)
            uses += trial.cells[i] == *cell;
        trial.cells[next] = *cell;
        if (uses < (*cell == '-' ? MOST_FLOORS : 1))
            try_meanings(trial, next + 1, found);
    }
}

static int compare_trials(const void *left, const void *right)
{
    const TrialLegend *a = left, *b = right;
    if (a->likelihood != b->likelihood)
        return b->likelihood - a->likelihood;
    return a->unknowns != b->unknowns ? (a->unknowns < b->unknowns ? -1 : 1)
                                      : strcmp(a->cells, b->cells);
}

/* NULL if it cannot be played. */
static SokLevel *level_of(const TrialLegend *trial, int board)
{
    char *rows = string_copy(trial->unknowns->boards.items[board].rows);
    for (char *c = rows; *c; c++)
        if (*c != '\n')
            *c = (char)(trial->cells[*c - 'a'] == '-' ? ' ' : trial->cells[*c - 'a']);
    char *cropped = sok_board_crop(rows);
    SokLevel *level = sok_level_new(cropped, &(SokFault){0});
    free(cropped);
    free(rows);
    return level;
}

static bool is_plainly_lost(const SokPosition *start)
{
    bool *live = sok_stuck_live_cells(&start->grid);
    SokCells culprits = {0};
    bool lost = sok_stuck_check(start, live, &culprits) != SOK_STUCK_NO;
    free(culprits.items);
    free(live);
    return lost;
}

static bool may_be_won(const TrialLegend *trial, bool (*is_lost)(const SokPosition *))
{
    int tried = MIN(trial->unknowns->boards.count, BOARDS_PLAYED), lost = 0;
    for (int i = 0; i < tried; i++) {
        SokLevel *level = level_of(trial, i);
        lost += !level || is_lost(&level->start);
        sok_level_free(level);
    }
    return 2 * lost < tried;
}

static int compare_meanings(const void *a, const void *b)
{
    return (int)((const Meaning *)a)->symbol - (int)((const Meaning *)b)->symbol;
}

static Guess guess_of(const TrialLegends *playable)
{
    const TrialLegend *best = &playable->items[0];
    Guess guess = {0};
    for (int i = 0; i < best->unknowns->symbol_count; i++) {
        Meaning meaning = {.symbol = best->unknowns->symbols[i], .cell = best->cells[i]};
        bool doubtful = false;
        for (int other = 1; other < playable->count; other++)
            doubtful |= playable->items[other].unknowns == best->unknowns &&
                        playable->items[other].cells[i] != meaning.cell;
        if (meaning.symbol != ' ')
            guess.legend.meanings[guess.legend.count++] = meaning;
        if (doubtful && legend_usual_cell(meaning.symbol) != meaning.cell)
            guess.doubtful.meanings[guess.doubtful.count++] = meaning;
    }
    qsort(guess.legend.meanings, (size_t)guess.legend.count, sizeof(Meaning), compare_meanings);
    qsort(guess.doubtful.meanings, (size_t)guess.doubtful.count, sizeof(Meaning), compare_meanings);
    return guess;
}

static bool has_only_usual_symbols(const UnknownBoards *unknowns)
{
    for (int i = 0; i < unknowns->symbol_count; i++)
        if (!legend_usual_cell(unknowns->symbols[i]))
            return false;
    return true;
}

bool legend_guess(Slice text, ReadOptions read_options, Guess *guess)
{
    UnknownBoardsList walls = unknown_boards_find(text);
    TrialLegends all = {0}, playable = {0};
    for (int i = 0; i < walls.count; i++)
        if (!has_only_usual_symbols(&walls.items[i]))
            try_meanings((TrialLegend){.unknowns = &walls.items[i], .cells = "#"}, 1, &all);
    ARRAY_SORT(&all, compare_trials);
    for (int i = 0, solved = 0; i < MIN(all.count, MOST_PLAYED) && solved < MOST_SOLVED; i++) {
        if (!may_be_won(&all.items[i], is_plainly_lost))
            continue;
        solved++;
        if (!read_options.is_lost || may_be_won(&all.items[i], read_options.is_lost))
            ARRAY_PUSH(&playable, all.items[i]);
    }
    bool found = playable.count > 0;
    if (found)
        *guess = guess_of(&playable);
    ARRAY_FREE(&all);
    ARRAY_FREE(&playable);
    unknown_boards_free(&walls);
    return found;
}

bool legend_propose(const Guess *guess, Error *error)
{
    Text quoted = {0}, doubtful = {0};
    char *text = legend_text(&guess->legend);
    for (const char *c = text; *c; c++)
        text_add_format(&quoted, *c == '\'' ? "'\\%c'" : "%c", *c);
    for (int i = 0; i < guess->doubtful.count; i++) {
        text_add(&doubtful, i ? " " : "");
        utf8_add(&doubtful, guess->doubtful.meanings[i].symbol);
    }
    if (doubtful.length)
        error_set(
            error,
            _("its symbols are not the usual ones; try --legend '%s' (%s could be read another way)"),
            quoted.data, doubtful.data);
    else
        error_set(error, _("its symbols are not the usual ones; try --legend '%s'"), quoted.data);
    text_free(&quoted);
    text_free(&doubtful);
    free(text);
    return false;
}
