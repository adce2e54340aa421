/* Short ways to put progress in, and to look at it. What these return is freed when a test ends. */
#pragma once

#include "profile/progress/solutions.h"
#include "profile/progress/variations.h"
#include "support/support.h"

static inline void win_as(Progress *progress, const char *board, const char *letters, Origin origin)
{
    Solution solution = {
        .letters = later(string_copy(letters)),
        .facts = {.origin = origin, .credit = origin == ORIGIN_OWN ? CREDIT_OWN : CREDIT_HELPED}};
    require(solution_add(progress, level_of(board), "Won", &solution, true));
}

/* One window's visit to a level. */
typedef struct {
    const char *board;
    SokGame *game;
    Variations *variations;
    bool helped;
} Visit;

static inline Visit visit_begin(Progress *progress, const char *board)
{
    Visit visit = {.board = board, .game = game_of(board)};
    SokPuzzle puzzle = sok_puzzle_of(board);
    visit.variations = variations_open(progress, &puzzle, visit.game, &visit.helped);
    free(puzzle.board);
    return visit;
}

static inline void visit_save(const Visit *visit)
{
    variations_save(visit->variations, (Saving){.board = visit->board, .title = "Left"});
}

static inline void visit_end(const Visit *visit)
{
    variations_save(visit->variations,
                    (Saving){.board = visit->board, .title = "Left", .leaving = true});
    variations_free(visit->variations);
}

static inline SokGame *stored_game(Progress *progress, const char *board)
{
    Visit visit = visit_begin(progress, board);
    variations_free(visit.variations);
    return visit.game;
}

static inline const char *stored_position(Progress *progress, const char *board)
{
    return later(sok_game_played(stored_game(progress, board)));
}

/* Parted by spaces, in the order of solutions_load(). */
static inline const char *stored_solutions(Progress *progress, const char *board)
{
    Solutions solutions = solutions_load(progress, board);
    Text all = {0};
    for (int i = 0; i < solutions.count; i++)
        text_add_format(&all, "%s%s", i ? " " : "", solutions.items[i].letters);
    solutions_free(&solutions);
    return later(text_take(&all));
}
