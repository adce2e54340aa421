/* An Update is one flat record that serves every table. The list of fields below gives each of its
 * members a name in SQL, so a statement says what it takes and a query what it gives:
 *
 *     DELETE FROM puzzle_lines WHERE id = :id               takes update.id
 *     SELECT game AS name, score AS number FROM scores      gives update.name and update.number
 */
#include "profile/store/update.h"

#include "core/reverse.h"

typedef struct {
    const char *name;
    enum { HOLDS_TEXT, HOLDS_BOOL, HOLDS_INT, HOLDS_INT64 } type;
    size_t offset;
} UpdateField;

static const UpdateField fields[] = {
    {"puzzle", HOLDS_TEXT, offsetof(Update, puzzle)},
    {"letters", HOLDS_TEXT, offsetof(Update, moves)},
    {"name", HOLDS_TEXT, offsetof(Update, name)},
    {"board", HOLDS_TEXT, offsetof(Update, board)},
    {"title", HOLDS_TEXT, offsetof(Update, title)},
    {"date", HOLDS_TEXT, offsetof(Update, date)},
    {"id", HOLDS_INT64, offsetof(Update, id)},
    {"number", HOLDS_INT, offsetof(Update, number)},
    {"yields", HOLDS_BOOL, offsetof(Update, yields)},
    {"piece", HOLDS_INT64, offsetof(Update, line.chunk)},
    {"reverse", HOLDS_BOOL, offsetof(Update, line.reverse)},
    {"helped", HOLDS_BOOL, offsetof(Update, line.helped)},
    {"game_helped", HOLDS_BOOL, offsetof(Update, line.game_helped)},
    {"position", HOLDS_INT, offsetof(Update, line.position)},
    {"rewound_from", HOLDS_INT, offsetof(Update, line.rewound_from)},
    {"time", HOLDS_INT64, offsetof(Update, line.time)},
    {"origin", HOLDS_INT, offsetof(Update, solution.origin)},
    {"credit", HOLDS_INT, offsetof(Update, solution.credit)},
    {"kept", HOLDS_BOOL, offsetof(Update, solution.kept)},
    {"moves", HOLDS_INT, offsetof(Update, solution.measures.of[SOK_MEASURE_MOVES])},
    {"pushes", HOLDS_INT, offsetof(Update, solution.measures.of[SOK_MEASURE_PUSHES])},
    {"box_lines", HOLDS_INT, offsetof(Update, solution.measures.of[SOK_MEASURE_BOX_LINES])},
    {"box_changes", HOLDS_INT, offsetof(Update, solution.measures.of[SOK_MEASURE_BOX_CHANGES])},
    {"pushing_sessions", HOLDS_INT,
     offsetof(Update, solution.measures.of[SOK_MEASURE_PUSHING_SESSIONS])},
    {"player_lines", HOLDS_INT, offsetof(Update, solution.measures.of[SOK_MEASURE_PLAYER_LINES])},
};

static const UpdateField *field_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (string_equals(fields[i].name, name))
            return &fields[i];
    return NULL;
}

sqlite3_stmt *update_bind(const Update *update, Database *database, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql, NULL);
    for (int i = 1; statement && i <= sqlite3_bind_parameter_count(statement); i++) {
        const UpdateField *field = field_named(sqlite3_bind_parameter_name(statement, i) + 1);
        const void *value = (const char *)update + field->offset;
        if (field->type == HOLDS_TEXT)
            sqlite3_bind_text(statement, i, *(char *const *)value, -1, SQLITE_STATIC);
        else if (field->type == HOLDS_INT64)
            sqlite3_bind_int64(statement, i, *(const int64_t *)value);
        else if (field->type == HOLDS_INT)
            sqlite3_bind_int(statement, i, *(const int *)value);
        else
            sqlite3_bind_int(statement, i, *(const bool *)value);
    }
    return statement;
}

Update update_from_row(sqlite3_stmt *row)
{
    Update update = {0};
    for (int i = 0; i < sqlite3_column_count(row); i++) {
        const UpdateField *field = field_named(sqlite3_column_name(row, i));
        if (!field)
            continue;
        void *value = (char *)&update + field->offset;
        if (field->type == HOLDS_TEXT)
            string_take(value, database_copy_text(row, i));
        else if (field->type == HOLDS_INT64)
            *(int64_t *)value = sqlite3_column_int64(row, i);
        else if (field->type == HOLDS_INT)
            *(int *)value = sqlite3_column_int(row, i);
        else
            *(bool *)value = sqlite3_column_int(row, i);
    }
    if (!update.moves)
        update.moves = string_copy("");
    return update;
}

Updates updates_of_puzzle(Database *database, const char *sql, const SokPuzzle *puzzle,
                          bool reverse)
{
    Updates rows = {0};
    Update wanted = {.puzzle = puzzle->board, .line.reverse = reverse};
    sqlite3_stmt *row = update_bind(&wanted, database, sql);
    while (database_next_row(database, row)) {
        ARRAY_PUSH(&rows, update_from_row(row));
        sok_moves_turn(ARRAY_LAST(&rows).moves, sok_symmetry_inverse(puzzle->symmetry));
    }
    return rows;
}

Update update_for_board(const char *board, const SokPuzzle *puzzle, const char *title, bool yields)
{
    return (Update){.kind = UPDATE_BOARD,
                    .yields = yields,
                    .board = string_copy(board),
                    .puzzle = string_copy(puzzle->board),
                    .title = string_copy(title)};
}

char *update_name_with_comment(const char *name, const char *comment)
{
    return comment ? string_format("%s\n%s", string_or(name, ""), comment) : string_copy(name);
}

void update_split_name(const char *stored, char **name, char **comment)
{
    size_t length = strcspn(string_or(stored, ""), "\n");
    *name = length ? slice_copy((Slice){stored, length}) : NULL;
    *comment = stored && stored[length] ? string_copy(stored + length + 1) : NULL;
}

static char *forward_letters(const SokLevel *level, const char *moves)
{
    if (!sok_is_reverse_game(moves))
        return sok_moves_parse(moves, NULL, NULL);
    SokReverseGame game;
    if (!sok_reverse_parse(moves, &game, NULL))
        return NULL;
    bool solved = sok_reverse_replay(&level->start, &game).verdict == SOK_VERDICT_SOLVED;
    char *letters = solved ? sok_reverse_to_forward(game.letters) : NULL;
    sok_reverse_free(&game);
    return letters;
}

bool update_set_solution(Update *update, const SokLevel *level, const SokPuzzle *puzzle,
                         const char *moves)
{
    char *letters = forward_letters(level, moves);
    if (!letters || sok_moves_replay(&level->start, letters).verdict != SOK_VERDICT_SOLVED) {
        free(letters);
        return false;
    }
    sok_moves_turn(letters, puzzle->symmetry);
    update->kind = UPDATE_SOLUTION;
    string_set(&update->puzzle, puzzle->board);
    string_take(&update->moves, letters);
    update->solution.measures = sok_moves_measure(letters, false);
    return true;
}

void update_free(Update *update)
{
    char *strings[] = {update->board, update->puzzle, update->name,
                       update->title, update->moves,  update->date};
    for (int i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
}

void updates_free(Updates *updates)
{
    ARRAY_FREE_EACH(updates, update_free);
}

static bool is_game_in_progress(const Update *update)
{
    return update->kind == UPDATE_LINE && update->line.position != NO_POSITION;
}

static bool outdates(const Update *later, const Update *earlier)
{
    switch (later->kind) {
    case UPDATE_BOARD:
        return earlier->kind == UPDATE_BOARD && !later->yields &&
               string_equals(later->board, earlier->board);
    case UPDATE_LINE:
    case UPDATE_NO_LINE:
        return is_game_in_progress(earlier) && later->id == earlier->id;
    case UPDATE_SCORE:
    case UPDATE_PLACE:
        return later->kind == earlier->kind && string_equals(later->name, earlier->name) &&
               (later->kind == UPDATE_PLACE || later->number >= earlier->number);
    default:
        return false;
    }
}

void updates_add(Updates *updates, Update update)
{
    bool outdated = false;
    for (int i = updates->count - 1; update.kind != UPDATE_CHUNK && i >= 0; i--) {
        if (!outdates(&update, &updates->items[i]))
            continue;
        outdated = true;
        update_free(&updates->items[i]);
        ARRAY_REMOVE(updates, i);
    }
    /* A row that was never written need not be deleted. */
    if (!(outdated && update.kind == UPDATE_NO_LINE))
        ARRAY_PUSH(updates, update);
}
