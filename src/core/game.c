#include "core/game.h"

#include "core/recording.h"
#include "core/reverse.h"
#include "core/walk.h"

#include <limits.h>

static SokGame *start_game(const SokLevel *level, SokPosition position, bool reverse)
{
    SokGame *game = NEW(SokGame);
    *game = (SokGame){.level = level,
                      .reverse = reverse,
                      .position = position,
                      .left = INT_MAX,
                      .top = INT_MAX,
                      .aside_from = NOT_ASIDE};
    const SokGrid *grid = &position.grid;
    uint64_t boxes = 0;
    for (int cell = 0; cell < grid->size; cell++) {
        if (!sok_grid_has(grid, cell, SOK_CELL_FLOOR))
            continue;
        if (sok_grid_has(grid, cell, SOK_CELL_BOX))
            boxes ^= recording_hash_of_box(cell);
        game->left = MIN(game->left, sok_grid_x(grid, cell));
        game->right = MAX(game->right, sok_grid_x(grid, cell));
        game->top = MIN(game->top, sok_grid_y(grid, cell));
        game->bottom = sok_grid_y(grid, cell);
    }
    game->tree = line_tree_new(boxes);
    ARRAY_PUSH(&game->path, (PathNode){.node = ROOT});
    return game;
}

SokGame *sok_game_new(const SokLevel *level)
{
    return start_game(level, sok_position_copy(&level->start), false);
}

SokGame *sok_game_new_reverse(const SokLevel *level)
{
    return start_game(level, sok_reverse_start(&level->start), true);
}

const SokLevel *sok_game_level(const SokGame *game)
{
    return game->level;
}

bool sok_game_is_reverse(const SokGame *game)
{
    return game->reverse;
}

void sok_game_free(SokGame *game)
{
    if (!game)
        return;
    sok_position_free(&game->position);
    line_tree_free(&game->tree);
    ARRAY_FREE(&game->path);
    text_free(&game->letters);
    text_free(&game->marked);
    text_free(&game->set_aside);
    free(game);
}

SokStep sok_game_step(SokGame *game, SokDirection direction)
{
    return recording_step(game, sok_move_letter(direction, SOK_STEP_WALK), false);
}

int sok_game_play(SokGame *game, const char *letters)
{
    int played = 0;
    while (letters[played] && !sok_game_is_solved(game)) {
        SokStep step = recording_step(game, letters[played], played > 0);
        if (step == SOK_STEP_BLOCKED)
            break;
        played++;
    }
    return played;
}

void sok_game_seek(SokGame *game, int moves)
{
    if (sok_game_is_aside(game) && moves > sok_game_length(game))
        recording_return_to_line(game);
    game->rewound_from = 0;
    recording_travel(game, CLAMP(moves, 0, sok_game_length(game)));
}

void sok_game_rewind(SokGame *game, int moves)
{
    int from = MAX(game->moves, game->rewound_from);
    sok_game_seek(game, moves);
    game->rewound_from = from > game->moves ? from : 0;
}

static bool seek_if_different(SokGame *game, int moves)
{
    if (moves < 0 || moves > sok_game_length(game) || moves == game->moves)
        return false;
    sok_game_seek(game, moves);
    return true;
}

static bool is_joined(const SokGame *game, int move)
{
    return move > 0 && move < sok_game_length(game) && game->marked.data[move] & JOINED;
}

bool sok_game_undo(SokGame *game)
{
    int moves = game->moves - 1;
    while (is_joined(game, moves))
        moves--;
    return seek_if_different(game, moves);
}

bool sok_game_redo(SokGame *game)
{
    /* Going on from the end of a walk aside means going on along the line. */
    if (sok_game_is_aside(game) && game->moves == sok_game_length(game))
        recording_return_to_line(game);
    int moves = game->moves + 1;
    while (is_joined(game, moves))
        moves++;
    return seek_if_different(game, game->rewound_from ? game->rewound_from : moves);
}

bool sok_game_undo_push(SokGame *game)
{
    int moves = game->moves - 1;
    while (moves > 0 && !sok_move_is_push(game->letters.data[moves]))
        moves--;
    return seek_if_different(game, moves);
}

bool sok_game_redo_push(SokGame *game)
{
    if (sok_game_is_aside(game))
        recording_return_to_line(game);
    int moves = game->moves + 1;
    while (moves < sok_game_length(game) && !sok_move_is_push(game->letters.data[moves - 1]))
        moves++;
    return seek_if_different(game, moves);
}

bool sok_game_is_solved(const SokGame *game)
{
    return !game->reverse && sok_position_is_solved(&game->position, game->pushes);
}

const SokPosition *sok_game_position(const SokGame *game)
{
    return &game->position;
}

int sok_game_moves(const SokGame *game)
{
    return game->moves;
}

int sok_game_pushes(const SokGame *game)
{
    return game->pushes;
}

int sok_game_length(const SokGame *game)
{
    return (int)game->letters.length;
}

int sok_game_extent(const SokGame *game)
{
    int line = sok_game_is_aside(game) ? game->aside_from + (int)game->set_aside.length : 0;
    return MAX(line, sok_game_length(game));
}

bool sok_game_is_aside(const SokGame *game)
{
    return game->aside_from != NOT_ASIDE;
}

int sok_game_rewound_from(const SokGame *game)
{
    return game->rewound_from;
}

const char *sok_game_history(const SokGame *game)
{
    return text_string(&game->letters);
}

char *sok_game_played(const SokGame *game)
{
    return slice_copy((Slice){sok_game_history(game), (size_t)game->moves});
}

char *sok_game_save(const SokGame *game)
{
    Text saved = {0};
    for (int move = 0; move < sok_game_length(game); move++) {
        bool continued = is_joined(game, move + 1);
        if (move == game->moves)
            text_add_char(&saved, '*');
        if (continued && !is_joined(game, move))
            text_add_char(&saved, '(');
        text_add_char(&saved, game->letters.data[move]);
        if (!continued && is_joined(game, move))
            text_add_char(&saved, ')');
        if (move + 1 == game->rewound_from)
            text_add_char(&saved, '>');
    }
    return text_take(&saved);
}

void sok_game_restore(SokGame *game, const char *saved)
{
    sok_game_seek(game, 0);
    int current = SOK_MOVES_LIMIT, rewound_from = 0;
    int gesture_start = SOK_MOVES_LIMIT; /* past every move, while no bracket is open */
    for (const char *c = saved; *c && strchr("lurdLURD*>()", *c); c++) {
        if (*c == '*') {
            current = game->moves;
        } else if (*c == '>') {
            rewound_from = game->moves;
        } else if (*c == '(') {
            gesture_start = game->moves;
        } else if (*c == ')') {
            gesture_start = SOK_MOVES_LIMIT;
        } else {
            SokStep step = recording_step(game, *c, game->moves > gesture_start);
            if (step == SOK_STEP_BLOCKED)
                break;
        }
    }
    sok_game_seek(game, MIN(current, game->moves));
    game->rewound_from = rewound_from > game->moves ? rewound_from : 0;
}

int sok_game_line(const SokGame *game)
{
    return game->tree.nodes.items[ARRAY_LAST(&game->path).node].line;
}

int sok_game_line_count(const SokGame *game)
{
    return game->tree.lines.count;
}

bool sok_game_has_line(const SokGame *game, int line)
{
    return game->tree.lines.items[line].leaf != NO_NODE;
}

int sok_game_line_revision(const SokGame *game, int line)
{
    return game->tree.lines.items[line].revision;
}

/* The position goes back only as far as the two lines are spelt alike. */
void sok_game_go_to_line(SokGame *game, int line)
{
    Text old = game->letters;
    game->letters = (Text){0};
    text_truncate(&game->marked, 0);
    game->path.count = 1;
    line_tree_prefer(&game->tree, game->tree.lines.items[line].leaf);
    recording_load_rest_of_line(game);
    Text new = game->letters;
    int shared = 0;
    while ((size_t)shared < MIN(old.length, new.length) && old.data[shared] == new.data[shared])
        shared++;
    game->letters = old;
    recording_travel(game, MIN(game->moves, shared));
    game->letters = new;
    text_free(&old);
    game->unchanged = MIN(game->unchanged, shared);
    sok_game_seek(game, sok_game_length(game));
}

bool sok_game_delete_line(SokGame *game, int line)
{
    if (line == sok_game_line(game) || !sok_game_has_line(game, line))
        return false;
    line_tree_delete_line(&game->tree, line);
    return true;
}

void sok_game_forks(const SokGame *game, SokCells *forks)
{
    forks->count = 0;
    for (int i = 1; i < game->path.count; i++)
        if (game->tree.nodes.items[game->path.items[i].node].sibling != NO_NODE)
            ARRAY_PUSH(forks, game->path.items[i - 1].moves);
}

static char *write_marks(Slice moves)
{
    char *marked = NEW_ARRAY(char, 2 * moves.length + 1), *next = marked;
    for (size_t i = 0; i < moves.length; i++) {
        if (moves.data[i] & JOINED)
            *next++ = '+';
        *next++ = move_without_mark(moves.data[i]);
    }
    return marked;
}

char *sok_game_line_marked(const SokGame *game, int line)
{
    const TreeLine *wanted = &game->tree.lines.items[line];
    Text moves = line_tree_moves_to(&game->tree, wanted->leaf);
    text_add_bytes(&moves, wanted->tail.data, wanted->tail.length);
    char *marked = write_marks((Slice){moves.data, moves.length});
    text_free(&moves);
    return marked;
}

char *sok_game_marked(const SokGame *game, int from, int to)
{
    return write_marks((Slice){text_string(&game->marked) + from, (size_t)(to - from)});
}

bool sok_game_add_marked(SokGame *game, const char *marked)
{
    if (marked[strspn(marked, "lurdLURD+")])
        return false;
    for (const char *c = marked; *c; c++) {
        if (*c == '+')
            continue;
        SokStep step = recording_step(game, *c, c > marked && c[-1] == '+');
        if (step == SOK_STEP_BLOCKED)
            return false;
    }
    return true;
}

int sok_game_take_unchanged(SokGame *game)
{
    int unchanged = game->unchanged;
    game->unchanged = sok_game_length(game);
    return unchanged;
}

/* The hash only proposed the node, so the two positions are compared whole. */
static char *join_at(const SokGame *forward, int node, const SokGame *backward, int *pushes)
{
    Text letters = line_tree_moves_to(&forward->tree, node);
    SokPosition position = sok_position_copy(&forward->level->start);
    *pushes = 0;
    for (size_t i = 0; i < letters.length; i++) {
        letters.data[i] = move_without_mark(letters.data[i]);
        sok_move_redo(&position, letters.data[i], false);
        *pushes += sok_move_is_push(letters.data[i]);
    }
    /* The walk after the last pull would only have to be walked back. */
    char *pulled = slice_copy(
        (Slice){backward->letters.data, (size_t)backward->path.items[backward->pushes].moves});
    int player = backward->tree.nodes.items[backward->path.items[backward->pushes].node].push /
                 SOK_DIRECTION_COUNT;
    player += sok_grid_offset(&position.grid, sok_move_direction(pulled[strlen(pulled) - 1]));
    bool same_boxes =
        memcmp(position.grid.cells, backward->position.grid.cells, (size_t)position.grid.size) == 0;
    char *walk = same_boxes ? sok_walk_to(&position, player) : NULL;
    char *rest = sok_reverse_to_forward(pulled);
    char *solution = walk ? string_format("%s%s%s", text_string(&letters), walk, rest) : NULL;
    free(rest);
    free(walk);
    free(pulled);
    sok_position_free(&position);
    text_free(&letters);
    return solution;
}

char *sok_game_meet(const SokGame *forward, const SokGame *backward, int *met)
{
    uint64_t boxes = backward->tree.nodes.items[backward->path.items[backward->pushes].node].boxes;
    char *best = NULL;
    for (int node = ROOT; backward->pushes && node < forward->tree.nodes.count; node++) {
        if (forward->tree.nodes.items[node].boxes != boxes ||
            !line_tree_holds(&forward->tree, node))
            continue;
        int pushes;
        char *solution = join_at(forward, node, backward, &pushes);
        if (solution && (!best || strlen(solution) < strlen(best))) {
            string_take(&best, solution);
            *met = pushes;
        } else {
            free(solution);
        }
    }
    return best;
}
