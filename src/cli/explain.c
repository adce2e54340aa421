#include "cli/explain.h"

#include "base/system.h"
#include "base/translate.h"
#include "cli/complain.h"
#include "cli/json.h"
#include "cli/levels.h"
#include "cli/options.h"
#include "play/coach/reasons.h"
#include "solver/coach/losing_push.h"
#include "solver/coach/verdict.h"

enum { USUAL_SECONDS = 10 };
static const double explaining_seconds = 0.5;

static const char *const winnability_names[] = {[WINNABILITY_UNKNOWN] = "unknown",
                                                [WINNABILITY_WINNABLE] = "winnable",
                                                [WINNABILITY_LOST] = "lost"};

static const char *const reason_names[REASON_COUNT] = {
    [REASON_CORNER] = "corner",
    [REASON_WALL] = "wall",
    [REASON_NO_ROUTE] = "no_route",
    [REASON_FROZEN] = "frozen",
    [REASON_FEW_GOALS] = "few_goals",
    [REASON_SEALED_ROOM] = "sealed_room",
    [REASON_GOAL_CUT_OFF] = "goal_cut_off",
    [REASON_SEARCH] = "search",
    [REASON_NO_RETURN] = "no_return",
};

typedef struct {
    const SokLevel *level;
    const char *letters;
    SokPosition position;
    Knowledge knowledge;

    Winnability winnability;
    Label text;
    Explanation explanation;
    int losing_move; /* counted from 1; 0 if it is not proved */
    char *solution;
    Idea idea;
    Ints goal_order;
} Finding;

static Limits at_most(double seconds, Limits limits, double deadline)
{
    limits = limits_time_share(limits, deadline, 1);
    limits.seconds = MIN(limits.seconds, seconds);
    return limits;
}

static void explain_loss(Finding *finding, Limits limits, double deadline)
{
    Limits explaining = limits;
    explaining.seconds = explaining_seconds;
    finding->explanation = explanation_find(&finding->position, &finding->knowledge, explaining);
    finding->text = reasons_why_lost(&finding->explanation);
    LosingPush turning =
        losing_push_find(finding->level, finding->letters, true, &finding->knowledge,
                         limits_time_share(limits, deadline, 1));
    finding->losing_move = turning.certain ? turning.moves + 1 : 0;
}

static void explain_win(Finding *finding, Limits limits, double deadline)
{
    if (sok_position_is_solved(&finding->position, strpbrk(finding->letters, "LURD") != NULL)) {
        finding->solution = string_copy("");
        finding->text = label("%s", _("This level is solved."));
        return;
    }
    finding->solution = known_solutions_follow(&finding->knowledge.solutions, &finding->position);
    finding->idea = idea_find(&finding->position, finding->solution,
                              at_most(explaining_seconds, limits, deadline));
    finding->goal_order = idea_goal_order(&finding->position, finding->solution);
    finding->text = reasons_idea(&finding->idea);
}

static void find(Finding *finding, const Entry *entry, Limits limits)
{
    double deadline = limits_deadline(limits);
    char *stored = entry_solution(entry, finding->level);
    if (stored)
        known_solutions_add(&finding->knowledge.solutions, &finding->level->start, stored);
    free(stored);
    finding->winnability =
        verdict_find(finding->level, finding->letters, &finding->knowledge, limits);
    if (finding->winnability == WINNABILITY_LOST)
        explain_loss(finding, limits, deadline);
    else if (finding->winnability == WINNABILITY_WINNABLE)
        explain_win(finding, limits, deadline);
    else
        finding->text = label("%s", _("The solver could not decide in the time it had."));
}

static void add_cells(cJSON *object, const char *name, const SokGrid *grid, const Ints *cells)
{
    cJSON *list = cJSON_AddArrayToObject(object, name);
    for (int i = 0; i < cells->count; i++) {
        int place[] = {sok_grid_x(grid, cells->items[i]), sok_grid_y(grid, cells->items[i])};
        cJSON_AddItemToArray(list, cJSON_CreateIntArray(place, COUNT_OF(place)));
    }
}

static void print_json(const Finding *finding, int index, double seconds)
{
    const SokGrid *grid = &finding->position.grid;
    cJSON *object = json_for_level(index);
    json_add_text(object, "status", winnability_names[finding->winnability]);
    json_add_text(object, "text", finding->text.text);
    if (finding->winnability == WINNABILITY_LOST) {
        json_add_text(object, "reason", reason_names[finding->explanation.reason]);
        add_cells(object, "boxes", grid, &finding->explanation.boxes);
        add_cells(object, "goals", grid, &finding->explanation.goals);
        json_add_count(object, "losing_move", finding->losing_move, finding->losing_move);
    } else if (finding->winnability == WINNABILITY_WINNABLE) {
        json_add_text(object, "solution", finding->solution);
        add_cells(object, "goal_order", grid, &finding->goal_order);
    }
    json_add_seconds(object, seconds);
    json_print(object);
}

static void print_cells(const char *name, const SokGrid *grid, const int *cells, int count)
{
    if (!count || cells[0] == SOK_NO_CELL)
        return;
    printf("%s:", name);
    for (int i = 0; i < count; i++)
        printf(" [%d, %d]", sok_grid_x(grid, cells[i]), sok_grid_y(grid, cells[i]));
    putchar('\n');
}

/* The two characters that stand either side of a cell. */
static const char *brackets_of(const Finding *finding, int cell)
{
    if (cell == finding->idea.box || ints_contain(&finding->explanation.boxes, cell))
        return "[]";
    if (cell == finding->idea.cell || ints_contain(&finding->explanation.goals, cell))
        return "()";
    if (ints_contain(&finding->explanation.room, cell))
        return "::";
    return ints_contain(&finding->idea.later, cell) ? " !" : "  ";
}

static void print_board(const Finding *finding)
{
    const SokGrid *grid = &finding->position.grid;
    char *board = sok_position_to_text(&finding->position);
    printf("\n    ");
    for (int x = 0; x < grid->width; x++)
        printf("%2d ", x % 100);
    int y = 0;
    for (Slice rest = slice_of(board), row; slice_next_line(&rest, &row); y++) {
        printf("\n%3d ", y);
        for (int x = 0; x < (int)row.length; x++) {
            const char *brackets = brackets_of(finding, sok_grid_cell(grid, x, y));
            printf("%c%c%c", brackets[0], row.data[x], brackets[1]);
        }
    }
    printf("\n\nCells are [x, y], from 0. Marks: [box] (goal or cell) :room:\n");
    free(board);
}

static void print_plain(const Finding *finding, int index, double seconds)
{
    const SokGrid *grid = &finding->position.grid;
    const Explanation *explanation = &finding->explanation;
    printf("level %d: %s, %.3f s\n%s\n", index + 1, winnability_names[finding->winnability],
           seconds, finding->text.text);
    print_board(finding);
    print_cells("boxes", grid, explanation->boxes.items, explanation->boxes.count);
    print_cells("goals", grid, explanation->goals.items, explanation->goals.count);
    if (finding->losing_move)
        printf("losing move: %d\n", finding->losing_move);
    print_cells("box", grid, &finding->idea.box, 1);
    print_cells("cell", grid, &finding->idea.cell, 1);
    print_cells("goal order", grid, finding->goal_order.items, finding->goal_order.count);
    if (!string_is_empty(finding->solution))
        printf("solution: %s\n", finding->solution);
}

static Status explain_level(const Call *call, const Collection *collection, int index,
                            char *letters, Limits limits)
{
    double began = system_seconds();
    SokLevel *level = level_or_complain(call, collection, index);
    Finding finding = {.level = level, .letters = string_or(letters, "")};
    if (!level || !position_after_moves(level, letters, &finding.position)) {
        sok_level_free(level);
        return STATUS_NO;
    }
    find(&finding, &collection->entries.items[index], limits);
    if (call->options[OPTION_JSON])
        print_json(&finding, index, system_seconds() - began);
    else
        print_plain(&finding, index, system_seconds() - began);
    explanation_free(&finding.explanation);
    idea_free(&finding.idea);
    ARRAY_FREE(&finding.goal_order);
    free(finding.solution);
    knowledge_free(&finding.knowledge);
    sok_position_free(&finding.position);
    sok_level_free(level);
    return finding.winnability == WINNABILITY_WINNABLE ? STATUS_DONE : STATUS_NO;
}

Status command_explain(const Call *call)
{
    Limits limits = {.seconds = USUAL_SECONDS, .threads = 1};
    char *letters = NULL;
    Range range = {0};
    bool understood = option_seconds(call, &limits.seconds) &&
                      option_int(call, OPTION_THREADS, 1, SOLVER_THREAD_LIMIT, &limits.threads) &&
                      option_moves(call, &letters);
    Collection *collection = understood ? load_levels(call, &range) : NULL;
    Status status = STATUS_WRONG;
    limits.cancel = system_catch_interrupt();
    system_release_large_blocks();
    if (collection && range.first != range.last)
        complain(STATUS_WRONG, "explain takes one level: add --level N");
    else if (collection)
        status = explain_level(call, collection, range.first, letters, limits);
    collection_free(collection);
    free(letters);
    return status;
}
