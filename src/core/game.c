#include "core/game.h"

struct Game {
    Position position;
    Text letters;
    ARRAY(bool) joined; /* per move: it belongs to the gesture of the move before */
    int moves, pushes;
    int rewound_from; /* 0 unless the last thing done was a rewind */
};

Game *game_new(const Level *level)
{
    Game *game = NEW(Game);
    game->position = position_copy(&level->start);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    position_free(&game->position);
    text_free(&game->letters);
    ARRAY_FREE(&game->joined);
    free(game);
}

static void forget_undone(Game *game)
{
    text_truncate(&game->letters, (size_t)game->moves);
    game->joined.count = game->moves;
    game->rewound_from = 0;
}

static Step record_step(Game *game, Direction direction, bool joined)
{
    Step step = position_step(&game->position, direction);
    if (step == STEP_BLOCKED)
        return step;
    forget_undone(game);
    text_add_char(&game->letters, move_letter(direction, step));
    ARRAY_PUSH(&game->joined, joined);
    game->moves++;
    game->pushes += step == STEP_PUSH;
    return step;
}

Step game_step(Game *game, Direction direction)
{
    return record_step(game, direction, false);
}

int game_play(Game *game, const char *letters)
{
    int played = 0;
    while (letters[played] && !game_is_solved(game) &&
           record_step(game, move_direction(letters[played]), played > 0) != STEP_BLOCKED)
        played++;
    return played;
}

void game_seek(Game *game, int moves)
{
    moves = CLAMP(moves, 0, game_length(game));
    game->rewound_from = 0;
    while (game->moves < moves)
        game->pushes +=
            position_step(&game->position, move_direction(game->letters.data[game->moves++])) ==
            STEP_PUSH;
    while (game->moves > moves) {
        char letter = game->letters.data[--game->moves];
        position_step_back(&game->position, move_direction(letter),
                           move_is_push(letter) ? STEP_PUSH : STEP_WALK);
        game->pushes -= move_is_push(letter);
    }
}

void game_rewind(Game *game, int moves)
{
    int from = MAX(game->moves, game->rewound_from);
    game_seek(game, moves);
    game->rewound_from = from > game->moves ? from : 0;
}

static bool seek_if_different(Game *game, int moves)
{
    if (moves < 0 || moves > game_length(game) || moves == game->moves)
        return false;
    game_seek(game, moves);
    return true;
}

static bool is_joined(const Game *game, int move)
{
    return move > 0 && move < game->joined.count && game->joined.items[move];
}

bool game_undo(Game *game)
{
    int moves = game->moves - 1;
    while (is_joined(game, moves))
        moves--;
    return seek_if_different(game, moves);
}

bool game_redo(Game *game)
{
    int moves = game->moves + 1;
    while (is_joined(game, moves))
        moves++;
    return seek_if_different(game, game->rewound_from ? game->rewound_from : moves);
}

bool game_undo_push(Game *game)
{
    int moves = game->moves - 1;
    while (moves > 0 && !move_is_push(game->letters.data[moves]))
        moves--;
    return seek_if_different(game, moves);
}

bool game_redo_push(Game *game)
{
    int moves = game->moves + 1;
    while (moves < game_length(game) && !move_is_push(game->letters.data[moves - 1]))
        moves++;
    return seek_if_different(game, moves);
}

bool game_is_solved(const Game *game)
{
    return position_is_solved(&game->position, game->pushes);
}

const Position *game_position(const Game *game)
{
    return &game->position;
}

int game_moves(const Game *game)
{
    return game->moves;
}

int game_pushes(const Game *game)
{
    return game->pushes;
}

int game_length(const Game *game)
{
    return (int)game->letters.length;
}

const char *game_history(const Game *game)
{
    return text_string(&game->letters);
}

char *game_played(const Game *game)
{
    return slice_copy((Slice){game_history(game), (size_t)game->moves});
}

char *game_save(const Game *game)
{
    Text saved = {0};
    for (int move = 0; move < game_length(game); move++) {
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

void game_restore(Game *game, const char *saved)
{
    game_seek(game, 0);
    forget_undone(game);
    int current = MOVES_LIMIT, gesture = MOVES_LIMIT, rewound_from = 0;
    for (const char *c = saved; *c; c++) {
        if (*c == '*')
            current = game->moves;
        else if (*c == '>')
            rewound_from = game->moves;
        else if (*c == '(' || *c == ')')
            gesture = *c == '(' ? game->moves : MOVES_LIMIT;
        else if (!strchr("lurdLURD", *c) ||
                 record_step(game, move_direction(*c), game->moves > gesture) == STEP_BLOCKED)
            break;
    }
    game_seek(game, current);
    game->rewound_from = rewound_from > game->moves ? rewound_from : 0;
}
