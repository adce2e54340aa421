#include "cli/progress.h"

#include "base/paths.h"
#include "cli/complain.h"
#include "cli/json.h"
#include "cli/levels.h"
#include "profile/exchange.h"
#include "profile/variations.h"

/* The moves that lead to the saved position, without the undone ones. NULL if there are none. */
static char *current_moves(Progress *progress, const char *board)
{
    SokLevel *level = sok_level_new(board, NULL);
    if (!level)
        return NULL;
    SokGame *game = sok_game_new(level);
    SokPuzzle puzzle = sok_puzzle_of(board);
    variations_free(variations_open(progress, &puzzle, game, &(bool){false}));
    free(puzzle.board);
    char *letters = sok_game_moves(game) ? sok_game_played(game) : NULL;
    sok_game_free(game);
    sok_level_free(level);
    return letters;
}

static void print_record(Progress *progress, const PlayedBoard *record, bool as_json)
{
    Standing standing = progress_standing(progress, record->board);
    bool alone = standing.solved && !standing.helped;
    char *current = current_moves(progress, record->board);
    if (as_json) {
        cJSON *object = cJSON_CreateObject();
        json_add_text(object, "title", string_or(record->title, ""));
        json_add_board(object, record->board);
        cJSON_AddBoolToObject(object, "solved", standing.solved);
        json_add_count(object, "best_moves", alone, standing.fewest_moves.moves);
        json_add_count(object, "best_pushes", alone, standing.fewest_pushes.pushes);
        json_add_text(object, "current", current);
        cJSON_AddBoolToObject(object, "helped", standing.helped);
        json_print(object);
    } else {
        printf("%s: ", string_or(record->title, "(untitled)"));
        if (standing.solved)
            printf("solved%s, best %d moves, %d pushes", standing.helped ? " with help" : "",
                   standing.fewest_moves.moves, standing.fewest_moves.pushes);
        else
            printf("not solved");
        if (current)
            printf("; %zu moves into a game", strlen(current));
        putchar('\n');
    }
    free(current);
}

static Status show(const Call *call, Progress *progress)
{
    PlayedBoards boards = progress_boards(progress);
    for (int i = 0; i < boards.count; i++)
        print_record(progress, &boards.items[i], call->options[OPTION_JSON]);
    if (!boards.count && !call->options[OPTION_JSON])
        complain(STATUS_DONE, "no level has been played yet");
    played_boards_free(&boards);
    return STATUS_DONE;
}

static Status export(const Call *call, Progress *progress)
{
    Error error;
    int levels;
    const char *output = call->options[OPTION_OUTPUT];
    if (!progress_export(progress, output, &levels, &error))
        return complain(STATUS_WRONG, "%s", error.message);
    return complain(STATUS_DONE, "solved levels written to %s: %d",
                    string_equals(output, "-") ? "standard output" : output, levels);
}

static Status import(const Call *call, Progress *progress)
{
    Collection *collection = load_file(call, call->words[1]);
    if (!collection)
        return STATUS_WRONG;
    Error error;
    ImportReport report;
    bool imported = progress_import_collection(store_path(progress_store(progress)), collection,
                                               &(ImportWatch){0}, &report, &error);
    collection_free(collection);
    if (!imported)
        return complain(STATUS_WRONG, "%s", error.message);
    printf("solutions read: %d; levels improved: %d; games that solve nothing: %d\n",
           report.solutions, report.improvements, report.rejected);
    return STATUS_DONE;
}

Status command_progress(const Call *call)
{
    bool has_output = call->options[OPTION_OUTPUT];
    bool exports = string_equals(call->words[0], "export") && !call->words[1] && has_output;
    bool imports = string_equals(call->words[0], "import") && call->words[1] && !has_output;
    if (!exports && !imports && (call->words[0] || has_output))
        return complain(STATUS_WRONG,
                        "usage: boxman progress [--json] | export -o OUT.sok | import FILE");
    char *path = path_user_data("progress.db");
    StoreState state;
    Error trouble;
    Progress *progress = progress_open(path, PATIENCE_OF_A_COMMAND, &state, &trouble);
    free(path);
    bool refused = state == STORE_NEWER || (imports && state == STORE_UNWRITABLE);
    if (state != STORE_OK)
        complain(STATUS_WRONG, "%s", trouble.message);
    Status status;
    if (refused)
        status = STATUS_WRONG;
    else if (exports)
        status = export(call, progress);
    else if (imports)
        status = import(call, progress);
    else
        status = show(call, progress);
    progress_close(progress);
    return status;
}
