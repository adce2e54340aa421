#include "core/game.h"

#include "base/text.h"

struct SokGame {
    SokPosition position;
    Text letters;
    ARRAY(bool) joined; /* per move: it belongs to the gesture of the move before */
    int moves, pushes;
    int rewound_from; /* 0 unless the last thing done was a rewind */
};

SokGame *sok_game_new(const SokLevel *level)
{
    SokGame *game = NEW(SokGame);
    game->position = sok_position_copy(&level->start);
    return game;
}

void sok_game_free(SokGame *game)
{
    if (!game)
        return;
    sok_position_free(&game->position);
    text_free(&game->letters);
    ARRAY_FREE(&game->joined);
    free(game);
}

static void forget_undone(SokGame *game)
{
    text_truncate(&game->letters, (size_t)game->moves);
    game->joined.count = game->moves;
    game->rewound_from = 0;
}

static SokStep record_step(SokGame *game, SokDirection direction, bool joined)
{
    SokStep step = sok_position_step(&game->position, direction);
    if (step == SOK_STEP_BLOCKED)
        return step;
    forget_undone(game);
    text_add_char(&game->letters, sok_move_letter(direction, step));
    ARRAY_PUSH(&game->joined, joined);
    game->moves++;
    game->pushes += step == SOK_STEP_PUSH;
    return step;
}

SokStep sok_game_step(SokGame *game, SokDirection direction)
{
    return record_step(game, direction, false);
}

int sok_game_play(SokGame *game, const char *letters)
{
    int played = 0;
    while (letters[played] && !sok_game_is_solved(game)) {
        SokStep step = record_step(game, sok_move_direction(letters[played]), played > 0);
        if (step == SOK_STEP_BLOCKED)
            break;
        played++;
    }
    return played;
}

static void replay_move(SokGame *game)
{
    char letter = game->letters.data[game->moves];
    sok_position_step(&game->position, sok_move_direction(letter));
    game->moves++;
    game->pushes += sok_move_is_push(letter);
}

static void take_back_move(SokGame *game)
{
    char letter = game->letters.data[game->moves - 1];
    SokStep step = sok_move_is_push(letter) ? SOK_STEP_PUSH : SOK_STEP_WALK;
    sok_position_step_back(&game->position, sok_move_direction(letter), step);
    game->moves--;
    game->pushes -= sok_move_is_push(letter);
}

void sok_game_seek(SokGame *game, int moves)
{
    moves = CLAMP(moves, 0, sok_game_length(game));
    game->rewound_from = 0;
    while (game->moves < moves)
        replay_move(game);
    while (game->moves > moves)
        take_back_move(game);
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
    return move > 0 && move < game->joined.count && game->joined.items[move];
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
    int moves = game->moves + 1;
    while (moves < sok_game_length(game) && !sok_move_is_push(game->letters.data[moves - 1]))
        moves++;
    return seek_if_different(game, moves);
}

bool sok_game_is_solved(const SokGame *game)
{
    return sok_position_is_solved(&game->position, game->pushes);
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
    forget_undone(game);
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
            SokStep step = record_step(game, sok_move_direction(*c), game->moves > gesture_start);
            if (step == SOK_STEP_BLOCKED)
                break;
        }
    }
    sok_game_seek(game, current);
    game->rewound_from = rewound_from > game->moves ? rewound_from : 0;
}
