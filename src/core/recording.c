#include "core/recording.h"

#include "base/random.h"
#include "core/reverse.h"

uint64_t recording_hash_of_box(int cell)
{
    return random_next(&(Random){(uint64_t)cell});
}

static void cut_line(SokGame *game, int length)
{
    text_truncate(&game->letters, (size_t)length);
    text_truncate(&game->marked, (size_t)length);
    game->unchanged = MIN(game->unchanged, length);
}

/* Gives letters whatever has been added to marked. */
static void spell_out(SokGame *game)
{
    size_t from = game->letters.length;
    text_add_bytes(&game->letters, text_string(&game->marked) + from, game->marked.length - from);
    for (size_t i = from; i < game->letters.length; i++)
        game->letters.data[i] = move_without_mark(game->letters.data[i]);
}

void recording_load_rest_of_line(SokGame *game)
{
    const LineTree *tree = &game->tree;
    int node = ARRAY_LAST(&game->path).node;
    while (tree->nodes.items[node].child != NO_NODE) {
        node = tree->nodes.items[node].child;
        line_tree_add_moves_of(tree, node, &game->marked);
        ARRAY_PUSH(&game->path, (PathNode){.node = node, .moves = (int)game->marked.length});
    }
    const Text *tail = &tree->lines.items[tree->nodes.items[node].line].tail;
    text_add_bytes(&game->marked, tail->data, tail->length);
    spell_out(game);
    game->aside_from = NOT_ASIDE;
}

void recording_travel(SokGame *game, int moves)
{
    const char *letters = game->letters.data;
    for (; game->moves < moves; game->moves++) {
        sok_move_redo(&game->position, letters[game->moves], game->reverse);
        game->pushes += sok_move_is_push(letters[game->moves]);
    }
    for (; game->moves > moves; game->moves--) {
        sok_move_undo(&game->position, letters[game->moves - 1], game->reverse);
        game->pushes -= sok_move_is_push(letters[game->moves - 1]);
    }
}

void recording_return_to_line(SokGame *game)
{
    if (game->moves > game->aside_from)
        recording_travel(game, game->aside_from);
    cut_line(game, game->aside_from);
    text_add_bytes(&game->marked, game->set_aside.data, game->set_aside.length);
    spell_out(game);
    game->aside_from = NOT_ASIDE;
}

static void record_walk(SokGame *game, char move)
{
    bool has_pushes_ahead = game->pushes + 1 < game->path.count;
    if (!has_pushes_ahead) {
        line_tree_set_tail(&game->tree, game->tree.nodes.items[ARRAY_LAST(&game->path).node].line,
                           game->moves - ARRAY_LAST(&game->path).moves, move);
    } else if (game->aside_from == NOT_ASIDE) {
        game->aside_from = game->moves;
        text_truncate(&game->set_aside, 0);
        text_add(&game->set_aside, game->marked.data + game->moves);
    }
    cut_line(game, game->moves);
    text_add_char(&game->marked, move);
    spell_out(game);
}

/* The position has already changed; `from` is where the player stood. */
static void record_push(SokGame *game, char move, int from)
{
    PathNode last = game->path.items[game->pushes];
    SokDirection direction = sok_move_direction(move_without_mark(move));
    int offset = sok_grid_offset(&game->position.grid, direction);
    int box = game->reverse ? from - offset : from + offset;
    uint64_t boxes = game->tree.nodes.items[last.node].boxes ^ recording_hash_of_box(box) ^
                     recording_hash_of_box(box + offset);
    cut_line(game, game->moves);
    text_add_char(&game->marked, move);
    Slice moves = slice_from((Slice){game->marked.data, game->marked.length}, (size_t)last.moves);
    int node = line_tree_push(&game->tree, last.node, from * SOK_DIRECTION_COUNT + (int)direction,
                              boxes, moves);
    game->path.count = game->pushes + 1;
    ARRAY_PUSH(&game->path, (PathNode){.node = node, .moves = game->moves + 1});
    recording_load_rest_of_line(game);
}

static SokStep jump(SokGame *game, SokDirection direction)
{
    const SokGrid *grid = &game->position.grid;
    int x = sok_grid_x(grid, game->position.player) + sok_direction_x(direction);
    int y = sok_grid_y(grid, game->position.player) + sok_direction_y(direction);
    if (x < game->left || x > game->right || y < game->top || y > game->bottom)
        return SOK_STEP_BLOCKED;
    game->position.player = sok_grid_cell(grid, x, y);
    return SOK_STEP_WALK;
}

static SokStep try_move(SokGame *game, char letter)
{
    if (!game->reverse)
        return sok_position_step(&game->position, sok_move_direction(letter));
    if (game->pushes == 0 && !sok_move_is_push(letter))
        return jump(game, sok_move_direction(letter));
    return sok_reverse_step(&game->position, letter);
}

SokStep recording_step(SokGame *game, char letter, bool joined)
{
    int from = game->position.player;
    SokStep step = try_move(game, letter);
    if (step == SOK_STEP_BLOCKED)
        return step;
    letter = sok_move_letter(sok_move_direction(letter), step);
    char move = (char)(joined ? letter | JOINED : letter);
    if (game->moves <= game->aside_from && text_string(&game->letters)[game->moves] != letter)
        recording_return_to_line(game);
    if (text_string(&game->letters)[game->moves] == letter)
        game->marked.data[game->moves] = move;
    else if (step == SOK_STEP_WALK)
        record_walk(game, move);
    else
        record_push(game, move, from);
    game->moves++;
    game->pushes += step == SOK_STEP_PUSH;
    game->rewound_from = 0;
    return step;
}
